// The daily challenge: its tile, and its calendar of earlier days.

import { dotted, languageCode, t } from "../../core/text.js";
import { button } from "../../ui/controls.js";
import { box, h, small } from "../../ui/dom.js";
import { icon, stars } from "../../ui/icons.js";
import { tile } from "../../ui/tiles.js";

/** @import { CalendarView, DayView } from "../../types.js" */

/** Days are counted from 1 January 1970, and day 4 was a Monday. */
const MONDAY = 4;

/** @type {(day: number, parts: Intl.DateTimeFormatOptions) => string} */
const dateText = (day, parts) =>
  new Date(day * 86_400_000).toLocaleDateString(languageCode, {
    timeZone: "UTC",
    calendar: "gregory",
    numberingSystem: "latn",
    ...parts,
  });

/** @param {string} date Such as `2026-12-01`. */
const shortDate = (date) => dateText(Date.parse(date) / 86_400_000, { dateStyle: "medium" });

/** @type {(day: DayView, index: number) => import("../../ui/dom.js").Child} */
const dayButton = ({ number, medal, isToday, isFuture }, index) =>
  button(
    [index + 1, medal && stars(medal)],
    { play: { day: number } },
    {
      class: isToday && "next",
      disabled: isFuture,
      style: `grid-column:${((number + 7 - MONDAY) % 7) + 1}`,
      "aria-label": dotted(dateText(number, { dateStyle: "long" }), medal && t(medal)),
    },
  );

/** @type {(way: "left" | "right", months: number, isPossible: boolean) => import("../../ui/dom.js").Child} */
const monthButton = (way, months, isPossible) =>
  button(
    icon(way),
    { menu: { turnCalendar: months } },
    {
      class: "bare mirrored",
      // A disabled button would drop the focus, on the way back to this month.
      "aria-disabled": !isPossible,
      "aria-label": t(months < 0 ? "earlierMonth" : "laterMonth"),
    },
  );

/** @param {{ calendar: CalendarView }} content */
const calendarPage = ({ calendar: { days, streak, hasEarlier, hasLater } }) => [
  box(
    "month",
    monthButton("left", -1, hasEarlier),
    h("b", {}, dateText(days[0].number, { year: "numeric", month: "long" })),
    monthButton("right", 1, hasLater),
  ),
  box(
    "calendar",
    [...Array(7).keys()].map((day) => small(dateText(MONDAY + day, { weekday: "narrow" }))),
    days.map(dayButton),
  ),
  h("b", { class: "record" }, icon("flame"), t(streak > 0 ? "streak" : "noStreak", streak)),
  small(t("streakHint")),
];

/** @satisfies {import("./activity.js").Activity} */
export const daily = {
  tile({ daily: { today, medal, streak } }) {
    const earned = box(
      "days",
      medal && stars(medal),
      streak > 0 && small(icon("flame"), t("streak", streak)),
    );
    return tile(icon("calendar"), 0, [t("mode-daily"), shortDate(today), earned], {
      play: { mode: "daily" },
    });
  },
  pages: { calendar: calendarPage },
  titles: { day: ({ date }) => ({ text: dotted(t("mode-daily"), shortDate(date)) }) },
  nextSteps: { calendar: () => [icon("calendar"), t("calendar")] },
};
