// What a result card celebrates: its headline, who met whom, and the hat won or next to win.

import { view } from "../../core/loop.js";
import { dotted, phrase, t } from "../../core/text.js";
import { button } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { hatPicture, seatFace } from "../../ui/portraits.js";
import { nameOf } from "../local/names.js";
import { featText } from "./hats.js";

/** The campaign's hats, which its ending parades. */
const WORLD_HATS = /** @type {const} */ (["straw", "pirate", "miner", "saucer", "top"]);

/** The heading that takes the place of a plain outcome. */
export function headline() {
  const triumph = view.reward?.triumph;
  if (triumph?.kind === "rival") return t("triumph-rival", t(triumph.pilot));
  return triumph && t(`triumph-${triumph.kind}`);
}

/** What stands above the headline, where no medal does. */
export const trophy = () =>
  view.reward?.triumph?.kind === "best" && icon("best", { class: "trophy" });

export function finale() {
  const triumph = view.reward?.triumph;
  if (triumph?.kind !== "finale") return null;
  return box(
    "finale",
    box(
      "parade",
      WORLD_HATS.map((hat, place) => seatFace(Math.abs(place - 2), { hat }, "won")),
    ),
    h("p", {}, t("finale")),
    view.isLocked
      ? h("b", {}, t("starsOf", triumph.stars, triumph.most))
      : button([icon("star"), t("starsOf", triumph.stars, triumph.most)], {
          menu: { open: "campaign" },
        }),
  );
}

/** @param {number} seat */
function moodOf(seat) {
  const { winners = [] } = view.board.ending ?? {};
  return winners.includes(seat) ? "won" : "lost";
}

/** Two duellists face to face, with the rounds between them. */
export function versus() {
  const { seats, rounds } = view.board;
  const [one, other] = seats.map((wearer, seat) =>
    box(
      `seat${seat} duellist`,
      seatFace(seat, wearer, moodOf(seat)),
      h("small", { title: nameOf(seat) }, wearer.isYou ? t("you") : nameOf(seat)),
    ),
  );
  const score = rounds > 1 && h("b", {}, t("scoreline", seats[0].wins, seats[1].wins));
  return box("versus", one, score, other);
}

/** What the rival of a duel has to say of it. */
export function quip() {
  const { seats, ending } = view.board;
  const seat = seats.findIndex(({ rival }) => rival !== null);
  if (seats.length !== 2 || seat < 0 || !ending?.winners.length) return null;
  const line = phrase(`${seats[seat].pilot}-${moodOf(seat)}`);
  return h("q", { class: `quip of${seat}` }, line);
}

/** The words for a hat that has just been won. */
export function hatNews() {
  const prize = view.reward?.prize;
  return prize?.isEarned && t("hatWon", t(`hat-${prize.hat}`));
}

export function prize() {
  const { prize } = view.reward ?? {};
  if (!prize) return null;
  const { hat, feat, isEarned } = prize;
  if (!isEarned)
    return box(
      "prize",
      hatPicture(hat),
      small(dotted(t("nextHat", t(`hat-${hat}`)), featText(feat))),
    );
  const isWorn = view.hat === hat;
  return box(
    "prize won",
    hatPicture(hat),
    h("b", {}, hatNews()),
    button(
      [isWorn && icon("check"), t("wearHat")],
      { settings: { choose: { hat: isWorn ? null : hat } } },
      { "aria-pressed": isWorn },
    ),
  );
}
