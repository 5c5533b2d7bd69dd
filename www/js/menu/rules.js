// Every game option, for a custom game or a room.

import { choiceField, choices, field, primary, section, sliderField } from "../controls.js";
import { badge } from "../icons.js";
import { attempt } from "../notices.js";
import { teamLetter } from "../screen/names.js";
import { choose, isUpright, settings } from "../settings.js";
import { t } from "../text.js";
import { core } from "../wasm.js";
import { openPage } from "./dialog.js";
import { PILOTS, play } from "./modes.js";

/** @import { Rules } from "../core.js" */

const DEFAULT_INTERVAL = 125;

/**
 * @param {Rules} rules
 * @param {(change: Partial<Rules>) => void} change
 */
function seatFields({ players, pilots, teams }, change) {
  return pilots.map((pilot, seat) => {
    const name = t("player", seat + 1);
    const pick = (/** @type {typeof pilot} */ it) => change({ pilots: pilots.with(seat, it) });
    const join = (/** @type {number} */ team) => change({ teams: teams.with(seat, team) });
    const teamName = (/** @type {number} */ team) => t("team", teamLetter(team));
    return field(
      [badge(seat), name],
      [
        choices(name, ["human", ...PILOTS], pilot, pick),
        players > 2 && choices(t("team", name), [...teams.keys()], teams[seat], join, teamName),
      ],
    );
  });
}

/**
 * @param {Rules} rules
 * @param {number} rounds
 * @param {(rules: Partial<Rules>) => void} setRules
 * @param {(rounds: number) => void} setRounds
 * @param {boolean} isOnline A room needs two players and a fixed speed.
 */
export function ruleFields(rules, rounds, setRules, setRounds, isOnline) {
  const { players, walls, collisions, reverse, speed } = rules;
  const change = (/** @type {Partial<Rules>} */ part) =>
    void attempt(() => setRules({ ...rules, ...part }));
  const reseat = (/** @type {number} */ seats) =>
    change({
      players: seats,
      teams: undefined,
      pilots: Array.from(Array(seats), (_, seat) => rules.pilots[seat] ?? "human"),
      collisions: collisions === "none" || seats === 1 ? "own" : collisions,
    });
  /** @type {Rules["collisions"][]} */
  const contacts = ["own", players > 1 ? "all" : "none"];
  const [pace, reversing] = /** @type {const} */ ([
    speed === "ramp" ? "ramp" : "steady",
    reverse ? "on" : "off",
  ]);
  return [
    section(
      "seats",
      choiceField("players", [1, 2, 3, 4].slice(+isOnline), players, reseat, null, String),
      seatFields(rules, change),
      players > 1 && sliderField("rounds", [1, 9], rounds, setRounds),
    ),
    section(
      "rules",
      sliderField("width", [6, 128], rules.width, (width) => change({ width })),
      sliderField("height", [6, 128], rules.height, (height) => change({ height })),
      choiceField(
        "walls",
        ["solid", "wrap"],
        walls,
        (it) => change({ walls: it }),
        t(`${walls}Hint`),
      ),
      choiceField(
        "contact",
        contacts,
        collisions,
        (it) => change({ collisions: it }),
        t(`${collisions}Hint`),
      ),
      choiceField(
        "reverse",
        ["off", "on"],
        reversing,
        (it) => change({ reverse: it === "on" }),
        t(`reverse-${reversing}`),
      ),
      !isOnline &&
        choiceField(
          "speed",
          ["steady", "ramp"],
          pace,
          (it) => change({ speed: it === "ramp" ? it : DEFAULT_INTERVAL }),
          t(`${pace}Hint`),
        ),
      speed !== "ramp" &&
        sliderField("interval", [10, 1000, 5], speed, (it) => change({ speed: it }), " ms"),
    ),
  ];
}

function build() {
  const { options } = core.read_setup(settings.custom, isUpright());
  const keep = (/** @type {Partial<Rules>} */ rules) =>
    choose({ custom: core.read_setup(rules, false).query });
  return [
    ruleFields(options, settings.rounds, keep, (rounds) => choose({ rounds }), false),
    primary("play", () => play(settings.custom)),
  ];
}

export const openCustom = () => openPage({ title: "custom", build });
