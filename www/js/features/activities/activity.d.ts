// What one kind of game adds to the page. index.js lists them all.

import type { GameView, NextStep, PageView, Progress, ResultView, Title } from "../../types.js";
import type { Child } from "../../ui/dom.js";

export interface Activity {
  /** Its tile on the menu's home page. */
  tile?(progress: Progress): Child;
  pages?: Partial<Pages>;
  titles?: Partial<Titles>;
  /** The labels of the buttons that it puts on a result card. */
  nextSteps?: Partial<NextSteps>;
  /** The same, for the row of buttons that leads to it from other kinds of game. */
  invitations?: Partial<NextSteps>;
}

/** How one game is introduced. */
export interface Heading {
  text: string;
  /** The bar and the briefing leave a generic name out, such as Classic. */
  isGeneric?: boolean;
  hint?: string;
}

/** A function for each kind in a union. */
type ByKind<Union extends { kind: string }, Result> = {
  [Kind in Union["kind"]]: (value: Extract<Union, { kind: Kind }>) => Result;
};

export type Pages = ByKind<PageView, Child>;
export type Titles = ByKind<Title, Heading>;
export type NextSteps = Record<NextStep, (result: ResultView, game: GameView) => Child>;

/** One part of several activities as one object, so that `tsc` can name a kind that none has. */
export type Merged<Activities, Part extends string> = (
  Activities extends Record<Part, infer Own>
    ? (own: Own) => void
    : never
) extends (all: infer All) => void
  ? All
  : never;
