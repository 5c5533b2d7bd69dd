// Lists the kinds of game, and gathers what each adds to the page.

import { campaign } from "./campaign.js";
import { challenge } from "./challenge.js";
import { daily } from "./daily.js";
import { freePlay, race } from "./free-play.js";
import { ladder } from "./ladder.js";
import { solo } from "./solo.js";
import { testRun } from "./test-run.js";

/** @import { Activity, Merged, Titles } from "./activity.js" */
/** @import { Progress, Title } from "../../types.js" */

/** In the order of their tiles on the home page. */
const ACTIVITIES = /** @type {const} */ ([
  solo,
  freePlay,
  ladder,
  campaign,
  race,
  daily,
  challenge,
  testRun,
]);

/** @type {readonly Activity[]} */
const all = ACTIVITIES;

/** @type {<Part extends keyof Activity>(part: Part) => Merged<(typeof ACTIVITIES)[number], Part>} */
const merged = (part) => Object.assign({}, ...all.map((activity) => activity[part]));

export const activityPages = merged("pages");
export const activitySteps = merged("nextSteps");
export const activityInvitations = merged("invitations");

/** @param {Progress} progress */
export const activityTiles = (progress) => all.map(({ tile }) => tile?.(progress));

/** @type {Titles} */
const TITLES = merged("titles");

/** @param {Title} title */
export const headingOf = (title) => TITLES[title.kind](/** @type {never} */ (title));

/** @param {Title} title */
export const titleOf = (title) => headingOf(title).text;
