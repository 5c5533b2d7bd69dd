// Unpacks and compiles a wasm that is further on in the page, while it downloads.

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/**
 * The bytes in the scripts of a class, as they arrive. A template of that class follows the last.
 * @param {string} name
 */
function piecesOf(name) {
  const pieces = document.getElementsByClassName(name);
  const hasEnded = () => pieces[pieces.length - 1]?.localName === "template";
  let next = 0;
  return new ReadableStream({
    start(stream) {
      function read() {
        // A piece is whole once the next has begun.
        for (; next < pieces.length - 1; next++)
          stream.enqueue(decode(`${pieces[next].textContent}`));
        if (!hasEnded()) return;
        observer.disconnect();
        stream.close();
      }
      const observer = new MutationObserver(read);
      observer.observe(document.body, { childList: true });
      if (hasEnded()) read();
    },
  });
}

/** @param {string} name The class of the elements that hold it, gzipped and in base64. */
export async function compile(name) {
  const wasm = piecesOf(name).pipeThrough(new DecompressionStream("gzip"));
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(wasm, { headers }));
}
