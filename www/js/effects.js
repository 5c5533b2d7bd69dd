// Performs the effects that Rust asks for: sounds, downloads, messages and moves of the focus.

import { focusNext, timeHold } from "./features/access/switches.js";
import { sendLink } from "./features/activities/share.js";
import { tellHost } from "./features/embed/host.js";
import { carry } from "./features/leaderboards/server.js";
import { driveSocket } from "./features/online/socket.js";
import { setFragment } from "./platform/environment.js";
import { download } from "./platform/files.js";
import { keepKey } from "./platform/keyboard.js";
import { playSound, vibrate } from "./platform/sound.js";
import { exportText } from "./platform/storage.js";
import { animate } from "./ui/animations.js";
import { boardLayer, focusStage, lessonLayer } from "./ui/canvas.js";
import { moveFocus, openPanel, pressFocused } from "./ui/focus.js";

/** @import { Effect } from "./types.js" */

/** @type {{ [Kind in Effect["kind"]]: (effect: Extract<Effect, { kind: Kind }>) => unknown }} */
const HANDLERS = {
  cue({ cue }) {
    animate(boardLayer, cue);
    playSound(cue);
    vibrate(cue);
  },
  lessonCue: ({ cue }) => animate(lessonLayer, cue),
  keepKey,
  takeFocus: focusStage,
  moveFocus: ({ direction }) => moveFocus(openPanel(), direction),
  pressFocused,
  focusNext,
  timeHold,
  tell: ({ message }) => tellHost(message),
  setFragment,
  export: (effect) => download(effect.name, exportText(effect)),
  share: ({ share }) => sendLink(share),
  fetch: ({ request }) => carry(request),
  socket: ({ order }) => driveSocket(order),
};

/** @param {Effect} effect */
export const perform = (effect) => void HANDLERS[effect.kind](/** @type {never} */ (effect));
