// A tournament that has been started. The latest one is stored, game by game.

import { markUnstored, resultOf, transact } from "./archive.js";
import { Series } from "./wasm.js";

/** @import { Bot, Setup } from "./types.js" */
/** @typedef {{ id: number, setup: Setup, bots: Bot[] }} Plan The ID is when it was started. */

export class Held {
  played = 0;
  /** The entrant whose games are listed. @type {number | null} */
  opened = null;

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    this.series = Series.ofTournament(plan.setup, plan.bots);
    this.table = this.series.table();
  }

  /** Brings the table up to date. */
  count() {
    [this.table, this.played] = [this.series.table(), this.series.score().played];
  }

  /** @param {number} game */
  codesOf = (game) => this.series.seating(game).map((at) => this.plan.bots[at].code);

  /** Stores all of it, in place of any other, or with `keepsLater` only of an earlier one. */
  async store({ keepsLater = false } = {}) {
    const isStored = await transact("tournament", "readwrite", async (store) => {
      const storedId = (await resultOf(store.get("plan")))?.id;
      if (keepsLater && storedId > this.plan.id) return;
      // Another tab may have played more games of this one.
      if (storedId !== this.plan.id) store.clear();
      store.put(this.plan, "plan");
      for (let game = 0; game < this.series.games(); game++) this.#put(store, game);
    });
    markUnstored("tournament", !isStored);
  }

  /** @param {number} game */
  async storeGame(game) {
    const isStored = await transact("tournament", "readwrite", (store) => this.#put(store, game));
    if (!isStored) markUnstored("tournament", true);
  }

  /** The key has the ID, as another tab may have started its own. @type {(store: IDBObjectStore, game: number) => void} */
  #put(store, game) {
    const saved = this.series.saved(game);
    if (saved) store.put({ game, saved }, [this.plan.id, game]);
  }

  /**
   * The stored tournament, if there is one. If that is the known one, it gains the games that
   * another tab has played. The known one also stays if storage cannot be read.
   * @param {Held | undefined} known
   */
  static async read(known) {
    let found = known;
    await transact("tournament", "readonly", async (store) => {
      /** @type {Plan | undefined} */
      const plan = await resultOf(store.get("plan"));
      if (plan?.id !== known?.plan.id) found = plan && new Held(plan);
      if (!found || found.series.unplayed().length === 0) return;
      const { id } = found.plan;
      const games = await resultOf(store.getAll(IDBKeyRange.bound([id], [id, Infinity])));
      for (const { game, saved } of games) found.series.restore(game, saved);
      found.count();
    });
    return found;
  }

  static async deleteStored() {
    await transact("tournament", "readwrite", (store) => store.clear());
    markUnstored("tournament", false);
  }
}
