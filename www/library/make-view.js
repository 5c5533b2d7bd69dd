// Makes a bot's `view` from the tables of src/game/bot_view.rs. The library and the workshop's
// sandbox share it. It knows no rule: it only looks things up.

/** @import { BotView, Cell, State, WholeOptions } from "./crosstail.js" */
/** @typedef {{ state: State, seat: number, deadly: number[] }} Moment */

/** The columns of the terrain's table. A fifth says whether a snake can lie in the cell. */
const STEP_COLUMNS = ["up", "down", "left", "right"];
const [OPEN_COLUMN, COLUMNS] = [4, 5];

/**
 * @param {Moment} moment
 * @param {WholeOptions} rules
 * @param {Int16Array} terrain
 * @param {BotView["mark"]} mark
 * @returns {BotView}
 */
export function makeView({ state: { seed: _, ...state }, seat, deadly }, rules, terrain, mark) {
  const { seed: _seed, pilots: _pilots, ...options } = rules;
  const { width, height } = state;
  /** Made when first needed. @type {Uint8Array | undefined} */
  let isDeadly;

  /** A cell's number, or -1 if it is not on the board. @param {Readonly<Cell> | null} cell */
  function numberOf(cell) {
    if (!cell) return -1;
    const x = cell[0];
    const y = cell[1];
    const isWhole = Number.isInteger(x) && Number.isInteger(y);
    return isWhole && x >= 0 && x < width && y >= 0 && y < height ? y * width + x : -1;
  }

  /** @type {BotView["next"]} */
  function next(cell, direction) {
    const column = STEP_COLUMNS.indexOf(direction);
    if (column < 0) {
      const [option, accepts] = ["direction", "up, down, left or right"];
      const error = new Error(`${option} must be ${accepts}`);
      throw Object.assign(error, { code: "bad-value", option, accepts });
    }
    const from = numberOf(cell);
    const to = from < 0 ? -1 : terrain[from * COLUMNS + column];
    return to < 0 ? null : [to % width, Math.floor(to / width)];
  }

  /** @type {BotView["is_free"]} */
  function is_free(cell) {
    if (!isDeadly) {
      isDeadly = new Uint8Array(width * height);
      for (const body of deadly) isDeadly[body] = 1;
    }
    const at = numberOf(cell);
    return at >= 0 && terrain[at * COLUMNS + OPEN_COLUMN] === 1 && isDeadly[at] === 0;
  }

  return Object.assign(state, { seat, me: state.snakes[seat], options, next, is_free, mark });
}
