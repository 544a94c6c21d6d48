// The player's own date.

const DAY = 86_400_000; // milliseconds

/** Counted from 1970. */
export const today = () => Math.floor((Date.now() - new Date().getTimezoneOffset() * 60_000) / DAY);

export const todayInFull = () => new Date(today() * DAY).toISOString();

/**
 * A timer for midnight would run late after the device has slept, so this looks now and then.
 * @param {() => void} action
 */
export function onNewDay(action) {
  let day = today();
  function look() {
    if (day === today()) return;
    day = today();
    action();
  }
  setInterval(look, 10_000);
  document.addEventListener("visibilitychange", look);
}
