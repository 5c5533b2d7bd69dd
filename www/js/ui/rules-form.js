// The form of a game's rules. Rust says which fields there are, and what each takes.

import { send } from "../core/loop.js";
import { phrase, t } from "../core/text.js";
import { edit } from "../features/editor/actions.js";
import { button, choices, field, section, slider } from "./controls.js";
import { box, h, small } from "./dom.js";
import { badge } from "./icons.js";
import { mapPicture } from "./pictures.js";
import { mapName, SPEEDS, speedName, teamLetter, valueName } from "./rule-names.js";

/** @import { Child } from "./dom.js" */
/** @import { Control, Field, MapChoice, Pilot, RuleEdit, RulesForm } from "../types.js" */
/** @typedef {(name: string, value: unknown) => void} Edit */

/** A range that is too long for a slider offers these. */
const STEPS = [0, 10, 25, 50, 100];
const PILOTS = ["human", "novice", "greedy", "careful", "expert", "rival"];

/** @type {(control: Extract<Control, { kind: "seats" }>, edit: Edit) => Child} */
const seatFields = ({ pilots, teams, rivals }, edit) =>
  pilots.map((pilot, seat) => {
    const name = t("player", seat + 1);
    const [, kind, rung] = /** @type {string[]} */ (pilot.match(/(\D+)(\d?)/));
    const seatPilot = (/** @type {string} */ it) =>
      edit("pilots", pilots.with(seat, /** @type {Pilot} */ (it)));
    const pick = (/** @type {string} */ it) => seatPilot(it === "rival" ? "rival1" : it);
    const join = (/** @type {number} */ team) => edit("teams", teams.with(seat, team));
    return field(
      [badge(seat), name],
      [
        choices(name, PILOTS, kind, pick, (it) => phrase(it)),
        rung &&
          slider(
            t("ruleIs", name, t("rival")),
            [1, rivals],
            +rung,
            (it) => seatPilot(`rival${it}`),
            (it) => `${phrase(`rival${it}`)}`,
          ),
        teams.length > 2 &&
          choices(t("team", name), [...teams.keys()], teams[seat], join, (team) =>
            t("team", teamLetter(team)),
          ),
      ],
    );
  });

/** @type {(control: Extract<Control, { kind: "speed" }>, edit: Edit) => Child} */
function speedField({ value, least, most, ramp }, edit) {
  const values = [...Object.values(SPEEDS), ...(ramp ? [null] : [])];
  const pick = (/** @type {number | null} */ ms) => edit("speed", ms ?? "ramp");
  return field(
    t("option-speed"),
    [
      choices(t("option-speed"), values, value, pick, speedName),
      value !== null && slider(t("interval"), [least, most, 5], value, pick, speedName),
    ],
    value === null && t("rampHint"),
  );
}

/** @type {(value: string | null, maps: MapChoice[], edit: Edit) => Child} */
function mapField(value, maps, edit) {
  const choice = (
    /** @type {string | null} */ code,
    /** @type {string} */ rows,
    /** @type {string} */ name,
  ) =>
    button([mapPicture(rows), small(name)], () => edit("map", code ?? "none"), {
      "aria-pressed": code === value,
    });
  return h(
    "div",
    { class: "maps", role: "group", "aria-label": t("option-map") },
    choice(null, `${".".repeat(24)}\n`.repeat(18), t("noMap")),
    maps.map(({ code, rows, name }) => choice(code, rows, mapName(name ?? ""))),
  );
}

/** @type {(field: Field, maps: MapChoice[], edit: Edit) => Child} */
function ruleField({ name, control }, maps, edit) {
  const label = t(`option-${name}`);
  const pick = (/** @type {unknown} */ value) => edit(name, value);
  const nameOf = (/** @type {unknown} */ value) => valueName(name, `${value}`);
  if (control.kind === "seats") return seatFields(control, edit);
  if (control.kind === "speed") return speedField(control, edit);
  if (control.kind === "map") return mapField(control.value, maps, edit);
  const hint = phrase(`${name}-${control.value}-hint`) ?? phrase(`${name}-hint`);
  if (control.kind === "choice")
    return field(label, choices(label, control.choices, control.value, pick, nameOf), hint);
  const { least, most, value } = control;
  if (most > 4 && most < 200) return field(label, slider(label, [least, most], value, pick), hint);
  const all = most > 4 ? STEPS : [1, 2, 3, 4];
  const values = [...new Set([...all, value])].filter((it) => it >= least && it <= most);
  return field(label, choices(label, values, value, pick, nameOf), hint);
}

/** @type {(form: RulesForm, send: (edit: RuleEdit) => void) => Child} */
export function ruleFields({ fields, rounds, maps }, send) {
  /** @type {Edit} */
  const edit = (name, value) => send({ name, value: `${value}` });
  const seats = ["players", "pilots"];
  const board = ["map", "width", "height", "walls"];
  // Each field keeps its place, whichever others apply.
  const rows = (/** @type {(name: string) => boolean} */ isHere) =>
    fields
      .filter(({ name }) => isHere(name))
      .map((it) => box(`${it.name} contents`, ruleField(it, maps, edit)));
  const isRule = (/** @type {string} */ name) => ![...seats, ...board, "speed"].includes(name);
  return [
    section(
      t("seats"),
      rows((name) => seats.includes(name)),
      rounds !== null &&
        field(
          t("rounds"),
          slider(t("rounds"), [1, 9], rounds, (it) => edit("rounds", it)),
        ),
    ),
    section(
      t("boardSection"),
      rows((name) => board.includes(name)),
    ),
    section(
      t("rules"),
      rows((name) => name === "speed"),
      rows(isRule),
    ),
  ];
}
