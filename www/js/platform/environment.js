// Tells Rust when the window's size, focus, visibility or address changes, or another tab saves.

import { act, view } from "../core/loop.js";

const dark = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more), (forced-colors: active)");
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const handheld = matchMedia("(pointer: coarse)");

/** The shares of a frame on show at which the browser reports. */
const TENTHS = [...Array(11).keys()].map((count) => count / 10);

let [isInView, isMostlyInView] = [true, true];

/** @returns {import("../types.js").WindowState} */
export const readEnvironment = (hasFocus = document.hasFocus()) => ({
  width: innerWidth,
  height: innerHeight,
  isHandheld: handheld.matches,
  prefersDark: dark.matches,
  prefersContrast: contrast.matches,
  prefersReducedMotion: reducedMotion.matches,
  hasFocus,
  isHidden: document.hidden,
  isInView,
  isMostlyInView,
});

const report = () => act({ window: readEnvironment() });

/** Browsers refuse to change the address more than about three times a second for long. */
const ADDRESS_PAUSE = 400;
let addressChangedAt = -ADDRESS_PAUSE;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let addressTimer;

/** What a reload or the Back button brings back, beside the address. */
export const readHistory = () => ({
  isReload: history.state?.isOpened === true,
  draft: typeof history.state?.draft === "string" ? history.state.draft : null,
});

/**
 * A draft's address may lag behind its strokes, since a reload opens the stored draft by its ID.
 * @param {{ fragment: string, draft: string | null }} effect
 */
export function setFragment({ fragment, draft }) {
  clearTimeout(addressTimer);
  const isSameDraft = draft === readHistory().draft;
  if (fragment === location.hash && isSameDraft && readHistory().isReload) return;
  const wait = addressChangedAt + ADDRESS_PAUSE - performance.now();
  if (draft !== null && isSameDraft && wait > 0) {
    addressTimer = setTimeout(setFragment, wait, { fragment, draft });
    return;
  }
  addressChangedAt = performance.now();
  try {
    history.replaceState({ draft, isOpened: true }, "", location.href.split("#")[0] + fragment);
  } catch {
    // Some browsers refuse in a sandbox or a file.
  }
}

/** @param {IntersectionObserverEntry[]} entries */
function followScrolling(entries) {
  const { isIntersecting, intersectionRect } = entries[entries.length - 1];
  const wasMostlyInView = isMostlyInView;
  isInView = isIntersecting;
  // A frame may be taller than the window round it, whose size it cannot read.
  isMostlyInView = intersectionRect.height >= Math.min(innerHeight / 2, screen.height / 3);
  report();
  // Give the focus back so that Space scrolls the host. A paused game keeps it, for resuming.
  const awaitsKey = view.screen === "paused" && !document.activeElement?.matches("button,input");
  const isLeft = !isInView || (wasMostlyInView && !isMostlyInView && !view.holdsTouch);
  if (isLeft && !awaitsKey && document.hasFocus()) parent.focus();
}

let isRefreshDue = false;

/** An import in another tab sends an event for each of thousands of records. */
function refreshSoon() {
  if (isRefreshDue) return;
  isRefreshDue = true;
  setTimeout(() => {
    isRefreshDue = false;
    act("refresh");
  }, 50);
}

export function watchEnvironment() {
  if (!readHistory().isReload) setFragment({ fragment: location.hash, draft: null });
  for (const query of [dark, contrast, reducedMotion, handheld])
    query.addEventListener("change", report);
  for (const name of ["resize", "focus"]) addEventListener(name, report);
  addEventListener("blur", () => act({ window: readEnvironment(false) }));
  document.addEventListener("visibilitychange", report);
  // Nothing else tells a frame that it has been scrolled out of view.
  new IntersectionObserver(followScrolling, { threshold: TENTHS }).observe(document.body);

  addEventListener("hashchange", ({ newURL }) => {
    clearTimeout(addressTimer);
    act({ navigate: new URL(newURL).hash });
  });
  // A page restored by the Back button has missed the `storage` events since it was left.
  addEventListener("pageshow", () => act("refresh"));
  addEventListener("storage", refreshSoon);
  addEventListener("pagehide", () => act("unload"));
}
