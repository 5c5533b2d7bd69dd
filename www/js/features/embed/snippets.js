// The HTML that puts the game at an address into another site.

/** The fragments that the element has attributes for. */
const FRAGMENT = /^#(replay|race|room)=(.*)/;

/** What a frame may do only with its host's leave. */
const ALLOW = "fullscreen *; gamepad *; clipboard-write *; screen-wake-lock *";

/** @param {[name: string, value: string][]} attributes */
const markup = (attributes) =>
  attributes
    .map(
      ([name, value]) => ` ${name}="${value.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`,
    )
    .join("");

/** @param {URL} address */
export function frameSnippet(address) {
  // A frame that took on a dark host's colour scheme would not be see-through.
  const scheme = address.searchParams.get("background") === "none" ? ";color-scheme:normal" : "";
  const size = `width="640" height="560" style="border:0;max-width:100%${scheme}"`;
  return `<iframe${markup([["src", address.href]])} title="Crosstail" ${size} allow="${ALLOW}"></iframe>`;
}

/**
 * `title` already means a tooltip in HTML, and a comma in a name would split the `names` attribute.
 * @param {string} pair
 */
const fitsAttribute = (pair) => !/^title=|^names=.*%2C/i.test(pair);

/** Options that cannot be attributes stay in `src`. @param {URL} address */
export function elementSnippet(address) {
  const pairs = address.search.slice(1).split("&").filter(Boolean);
  const attributes = [...new URLSearchParams(pairs.filter(fitsAttribute).join("&"))];
  const src = new URL(address);
  src.search = pairs.filter((pair) => !fitsAttribute(pair)).join("&");
  const [, name, value] = FRAGMENT.exec(address.hash) ?? [];
  if (name) {
    attributes.push([name, value]);
    src.hash = "";
  }
  const script = new URL("embed.js", address).href;
  const isBesideScript = ["./", "index.html"].some((it) => new URL(it, script).href === src.href);
  if (!isBesideScript) attributes.unshift(["src", src.href]);
  return `<script${markup([["src", script]])}></script>\n<crosstail-game${markup(attributes)}></crosstail-game>`;
}
