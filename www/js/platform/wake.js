// Keeps the screen awake while snakes move.

/** @type {{ featurePolicy?: { allowsFeature(name: string): boolean } } & Document} */
const { featurePolicy } = document;
/** Asking in a frame that lacks the permission would log an error in the host's console. */
const mayAsk = featurePolicy?.allowsFeature("screen-wake-lock") ?? true;

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let isWanted = false;
/** Safari refuses without a gesture, so a refusal holds until the next one. */
let isRefused = false;

function refuse() {
  [lock, isRefused] = [undefined, true];
  return undefined;
}

function update() {
  if (mayAsk && isWanted && !isRefused && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(refuse);
  } else {
    lock?.then((held) => held?.release());
    lock = undefined;
  }
}

/** @param {boolean} isRunning */
export function keepAwake(isRunning) {
  isRefused &&= isRunning;
  isWanted = isRunning;
  update();
}

for (const gesture of ["keydown", "pointerup", "touchend"]) {
  addEventListener(gesture, () => {
    isRefused = false;
    update();
  });
}
document.addEventListener("visibilitychange", update);
