// Which game the bot plays, and against whom.

import { phrase, t } from "../js/core/text.js";
import { box, h } from "../js/ui/dom.js";
import { dropDown, labelled, tool } from "./controls.js";
import { redraw } from "./redraw.js";
import { botOf, current, myLevels, nameOf, starters, stored } from "./shelf.js";
import { say } from "./text.js";
import { catalogue } from "./wasm.js";

/** @import { Group, Option } from "./controls.js" */
/** @import { Codes } from "./play.js" */
/** @import { Catalogue, GameChoice, Mode, Pilot, Setup } from "./types.js" */

/** @type {Pilot[]} */
export const PILOTS = ["novice", "greedy", "careful", "expert"];
const LARGEST_SEED = 2 ** 32 - 1;

/** @type {(pilot: Pilot) => Option} */
const pilotOption = (pilot) => [`pilot:${pilot}`, pilotName(pilot)];

/** @type {(option: Option) => Option} */
const botOption = ([id, name]) => [`bot:${id}`, name];

/** @param {Pilot} pilot */
export const pilotName = (pilot) => (pilot === "human" ? say("you") : (phrase(pilot) ?? pilot));

/** A drop-down's value is a kind, a colon and the rest. @param {string} value */
const parts = (value) => [value.split(":", 1)[0], value.slice(value.indexOf(":") + 1)];

/** The fields that choose a game. The editor and the tournament each have a set. */
export class SetupForm {
  /** The game to begin with, and to go back to if one of My levels is deleted. */
  #mode;
  #game;
  #map = "";
  /** Empty for the game's own. */
  #opponent = "";
  /** @type {number | null} */
  #seed = null;
  /** The last catalogue, and its game as JSON. @type {[string, Catalogue] | undefined} */
  #known;
  #onChange;

  /**
   * @param {Mode} mode
   * @param {() => void} onChange
   */
  constructor(mode, onChange) {
    this.#mode = mode;
    this.#game = `mode:${mode}`;
    this.#onChange = onChange;
  }

  /** @returns {GameChoice} */
  get game() {
    const [kind, rest] = parts(this.#game);
    if (kind === "level") return { level: Number(rest) };
    if (kind === "mode") return { mode: [/** @type {Mode} */ (rest), this.#map || null] };
    const file = myLevels.find(([id]) => id === rest)?.[2];
    return file ? { file } : { mode: [this.#mode, this.#map || null] };
  }

  get catalogue() {
    const key = JSON.stringify(this.game);
    if (this.#known?.[0] !== key) this.#known = [key, catalogue(this.game)];
    return this.#known[1];
  }

  /** Fills in the fields as they were for an earlier game of a mode. @param {Setup} setup */
  restore({ game, seed }) {
    if ("mode" in game) [this.#game, this.#map] = [`mode:${game.mode[0]}`, game.mode[1] ?? ""];
    this.#seed = seed;
  }

  get #chosenOpponent() {
    const [kind, rest] = parts(this.#opponent);
    const isThere = kind === "pilot" || (kind === "bot" && botOf(rest));
    return isThere ? this.#opponent : `pilot:${this.catalogue.opponent ?? "greedy"}`;
  }

  /** The game with nobody seated. @returns {Setup} */
  get bare() {
    return { game: this.game, seed: this.#seed, players: [] };
  }

  /** The game of the bot in the editor. @returns {{ setup: Setup, codes: Codes }} */
  get seated() {
    const [setup, { opponentSeat }] = [this.bare, this.catalogue];
    const codes = [current.code];
    setup.players.push({ pilot: "bot", name: nameOf(current) });
    if (opponentSeat === null) return { setup, codes };
    const [kind, rest] = parts(this.#chosenOpponent);
    const bot = kind === "bot" ? botOf(rest) : null;
    if (bot) codes[opponentSeat] = bot.code;
    const pilot = bot ? "bot" : /** @type {Pilot} */ (rest);
    setup.players.push({ pilot, name: bot ? nameOf(bot) : "" });
    return { setup, codes };
  }

  /** @param {Mode[]} [modes] The only games to offer, for which no opponent is chosen. */
  fields(modes) {
    const { maps, opponentSeat } = this.catalogue;
    /** @type {Option[]} */
    const mapOptions = maps.map((name) => [name, phrase(`map-${name}`) ?? name]);
    const pickMap = (/** @type {string} */ map) => {
      this.#map = map;
      this.#onChange();
    };
    const { game } = this;
    const chosen = "mode" in game ? `mode:${game.mode[0]}` : this.#game;
    return box(
      "setup",
      dropDown("game", this.#games(modes), chosen, (game) => this.#pickGame(game)),
      maps.length > 0 &&
        dropDown("map", [["", [["", say("noMap")], ...mapOptions]]], this.#map, pickMap),
      !modes && opponentSeat !== null && this.#opponentField(),
      this.#seedField(),
    );
  }

  /** @param {string} game */
  #pickGame(game) {
    this.#game = game;
    const map = this.#map;
    this.#map = "";
    if (this.catalogue.maps.includes(map)) this.#map = map;
    if (this.catalogue.opponent) this.#opponent = "";
    this.#onChange();
  }

  /** @type {(only?: Mode[]) => Group[]} */
  #games(only) {
    const { modes, levels } = this.catalogue;
    /** @type {Group} */
    const presets = ["", (only ?? modes).map((mode) => [`mode:${mode}`, t(`mode-${mode}`)])];
    /** @type {(_: unknown, at: number) => Option} */
    const level = (_, at) => [
      `level:${at + 1}`,
      say("listed", { number: at + 1, title: phrase(`level${at + 1}`) ?? "" }),
    ];
    if (only) return [presets];
    return [
      presets,
      [say("myLevels"), myLevels.map(([id, title]) => [`mine:${id}`, title || say("untitled")])],
      [t("mode-campaign"), Array.from({ length: levels }, level)],
    ];
  }

  #opponentField() {
    /** @type {Group[]} */
    const groups = [
      ["", [["pilot:human", say("youByKeyboard")]]],
      [say("myBots"), stored.map(botOption)],
      [say("starters"), starters().map(botOption)],
      [say("pilots"), PILOTS.map(pilotOption)],
      [say("rivals"), this.catalogue.rivals.map(pilotOption)],
    ];
    return dropDown("against", groups, this.#chosenOpponent, (opponent) => {
      this.#opponent = opponent;
      this.#onChange();
    });
  }

  #seedField() {
    const setSeed = (/** @type {number | null} */ seed) => {
      this.#seed = seed;
      this.#onChange();
    };
    /** @param {{ target: HTMLInputElement }} event */
    const oninput = ({ target: { valueAsNumber: typed } }) =>
      setSeed(Number.isNaN(typed) ? null : Math.min(LARGEST_SEED, Math.max(0, Math.round(typed))));
    const value = this.#seed ?? this.catalogue.seed;
    // Once it is left, the field shows the seed that is used.
    const field = { type: "number", min: 0, max: LARGEST_SEED, value, oninput, onblur: redraw };
    return box(
      "seed-field",
      labelled("seed", h("input", field)),
      tool("shuffle", say("newSeed"), () => setSeed(1 + Math.floor(Math.random() * 9999))),
    );
  }
}
