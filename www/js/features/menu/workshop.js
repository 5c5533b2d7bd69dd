// The way to the bot workshop, which is a page of its own.

import { isRelease } from "../../core/load.js";
import { redraw } from "../../core/loop.js";
import { languageCode, t } from "../../core/text.js";
import { icon } from "../../ui/icons.js";
import { tile } from "../../ui/tiles.js";

const ADDRESS = "bots.html";

/** Only the release has the workshop, and a site may have copied the game alone. */
let isMissing = !isRelease;
/** Whether the game is its offline copy, and the workshop has none yet. */
let isOutOfReach = false;

/** A language that this page's address gave is not in the settings, so it must be passed on. */
const languageQuery = () =>
  new URLSearchParams(location.search).has("lang") ? `?lang=${languageCode}` : "";

async function open() {
  // From a disk, only going there can tell.
  const canAsk = !isMissing && location.protocol.startsWith("http");
  const reply = canAsk ? await fetch(ADDRESS, { method: "HEAD" }).catch(() => null) : null;
  isMissing ||= reply?.status === 404;
  isOutOfReach = !reply && !!navigator.serviceWorker?.controller && !(await caches.match(ADDRESS));
  if (isMissing || isOutOfReach) redraw();
  else location.assign(ADDRESS + languageQuery());
}

const hint = () =>
  t(isMissing ? "workshopMissing" : isOutOfReach ? "refusal-unreachable" : "workshopHint");

/** A frame keeps to the game that its site has embedded. */
export const workshopTile = () =>
  parent === window && tile(icon("pilot"), 2, [t("workshop"), hint()], open);
