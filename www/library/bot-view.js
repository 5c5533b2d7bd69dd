// The build appends this to wasm-bindgen's crosstail.js, after freed.js and make-view.js.

/** @import { BotView, WholeOptions } from "./crosstail.js" */
/** @import { Moment } from "./make-view.js" */

// @ts-expect-error `Game` and `makeView` are declared in the file that this one ends.
const [GameClass, viewOfTables] = [Game, makeView];

/** @type {(seat: number) => [Moment, WholeOptions, Int16Array]} */
const botTables = GameClass.prototype.bot_tables;
// It is no part of the interface.
delete GameClass.prototype.bot_tables;

/** @type {(game: object, seat: number) => BotView} */
export function bot_view(game, seat) {
  if (!(game instanceof GameClass)) {
    const [option, accepts] = ["game", "a Game"];
    const error = new Error(`${option} must be ${accepts}`);
    throw Object.assign(error, { code: "bad-value", option, accepts });
  }
  return viewOfTables(...botTables.call(game, seat), () => undefined);
}
