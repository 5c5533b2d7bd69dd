// Unpacks and compiles a wasm that is inside the page.

/** @param {string} name The class of the elements that hold it, gzipped and in base64. */
export async function compile(name) {
  const pieces = [...document.getElementsByClassName(name)];
  const text = atob(pieces.map((piece) => piece.textContent).join(""));
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const wasm = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}
