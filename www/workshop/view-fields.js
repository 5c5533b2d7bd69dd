// What a bot can read, for the guide and for completion. Each has its phrase in manual.js.

export const VIEW = /** @type {const} */ ([
  "me",
  "next",
  "is_free",
  "mark",
  "beans",
  "snakes",
  "seat",
  "width",
  "height",
  "tick",
  "rubble",
  "options",
  "time",
  "interval",
  "outcome",
  "winner",
  "eased",
]);

export const SNAKE = /** @type {const} */ ([
  "cells",
  "heading",
  "bean",
  "length",
  "owed",
  "eaten",
  "alive",
  "cause",
  "team",
  "pilot",
  "assisted",
]);

export const OPTIONS = /** @type {const} */ ([
  "players",
  "walls",
  "collisions",
  "growth",
  "grows",
  "food",
  "goal",
  "reverse",
]);

/** @type {Record<string, string | undefined>} */
export const SIGNATURES = {
  next: "(cell, direction)",
  is_free: "(cell)",
  mark: "(cell, label)",
};
