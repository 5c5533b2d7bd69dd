// What stands below the board, or beside it: a game's briefing, and how to start it. It keeps its
// size for the whole game, so that the board never moves.

import { view } from "../../core/loop.js";
import { t, translated } from "../../core/text.js";
import { button, iconButton } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { keyCluster } from "../../ui/keycaps.js";
import { rivalFace } from "../../ui/portraits.js";
import { challengeText } from "../activities/challenge.js";
import { headingOf } from "../activities/index.js";
import { boardButton } from "../leaderboards/standing.js";
import { halves, needsPress } from "./cover.js";
import { medalTargets } from "./result.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { GameView } from "../../types.js" */

/** A lone player has two sets of keys. The arrows are shown, unless they have chosen their own. */
const loneKeys = () =>
  keyCluster(view.settings.keys.slice(0, 4).join("") === "KeyWKeyAKeySKeyD" ? 1 : 0);

/** A touch pad is pushed, as a gamepad is. */
const device = () =>
  view.device === "touch" && view.settings.pad === "on" ? "gamepad" : view.device;

/** @param {GameView} game */
function howToStart({ steering }) {
  if (steering !== "directions") return box("how", t(`start-${steering}`));
  const hasKeys = view.device === "keys" && view.board.seats.some(({ isYou }) => isYou);
  return box("how", halves() ?? [hasKeys && loneKeys(), t(`start-${device()}`)]);
}

/** What is special about this game, if anything. @param {GameView} game */
export function briefing({ title, hint, medals, challenge, clock, steering }) {
  const { goal, seats, canReverse } = view.board;
  const heading = headingOf(title);
  const reversal = steering === "directions" ? device() : "cornered";
  const lines = [
    !heading.isGeneric && h("b", { class: "name" }, heading.text),
    challenge && h("b", { class: "record" }, challengeText({ ...challenge, verdict: null })),
    challenge?.hasSameBeans && small(t("sameBeans")),
    heading.hint && h("p", {}, heading.hint),
    hint
      ? h("p", {}, translated(hint))
      : goal > 0 && h("p", {}, t(clock ? "eatBeans" : "firstToBeans", goal)),
    canReverse && h("small", { class: "record" }, icon("wrap"), t(`reverse-${reversal}`)),
    medals && medalTargets(medals, seats.length > 1),
  ];
  return lines.some(Boolean) && box("briefing", lines);
}

/**
 * @param {GameView} game
 * @param {Child} hints What takes the place of how to start, once the game has.
 */
export function dock(game, hints) {
  const { isWaiting, canTune, duel, send } = game;
  return box(
    "dock",
    briefing(game),
    box(
      "prompt",
      box(
        "before",
        canTune && iconButton("sliders", "page-solo", { menu: { open: "solo" } }),
        send !== null && iconButton("share", "sendBest", { sendBest: send }),
        isWaiting && boardButton(),
      ),
      isWaiting ? !needsPress() && howToStart(game) : hints,
      box(
        "after",
        duel !== null &&
          button([rivalFace(duel), t("startDuel")], { next: "ladder" }, { class: "duel" }),
      ),
    ),
  );
}
