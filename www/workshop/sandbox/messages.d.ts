// What the page and a bot's worker say to each other. The page trusts none of the replies.

import type { Forfeit } from "../types.js";

/** The first request. */
export interface Load {
  code: string;
  /** The options, as JSON. */
  rules: string;
  randomSeed: number;
  /** Whether anyone will read its logs and marks. */
  keepsNotes: boolean;
}

/** A moment as JSON, alone or with the terrain if that has changed. */
export type Ask = string | [moment: string, terrain: Int16Array];

/** What a bot logged and marked in one move. */
export interface Notes {
  lines: string[];
  /** The lines beyond the limit. */
  dropped: number;
  marks: [x: number, y: number, label: string][];
}

export interface Reply {
  answer?: string;
  forfeit?: Forfeit;
  notes?: Notes;
}
