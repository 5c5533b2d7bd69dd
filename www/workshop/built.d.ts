// What scripts/release/workshop.mjs puts into the page.

/** The HTML of the sandbox's frame. */
export const SANDBOX: string;
/** The code of each file in starters/. */
export const STARTERS: Record<"random" | "greedy" | "flood" | "tail", string>;
