// Keeps the browser's address and history in step with the page that the host shows.

let shownPath = "";
/** Whether the page on its way was asked for by Back or Forward. */
let isReturning = false;
/** @type {Map<string, number>} How far each page was scrolled when it was left. */
const scrolled = new Map();

/** Called before each view, while the last is still on the screen. */
export function noteScroll() {
  scrolled.set(shownPath, scrollY);
}

/**
 * @param {string} path
 * @param {boolean} wasSentOn Whether the last page has closed by itself, so that Back would only come here again.
 */
export function followPath(path, wasSentOn) {
  const isNew = shownPath !== "" && path !== shownPath;
  shownPath = path;
  if (path !== location.pathname && isNew && !wasSentOn) history.pushState(null, "", path);
  // The join code stays, for whoever this browser is handed to.
  else if (path !== location.pathname && (!isReturning || wasSentOn)) history.replaceState(null, "", path + location.search);
  if (isNew) {
    scrollTo(0, isReturning ? (scrolled.get(path) ?? 0) : 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
  if (path === location.pathname) isReturning = false;
}

/** @param {(path: string) => boolean} go Gives whether the host could be asked. */
export function followHistory(go) {
  // The browser would scroll before the page that it returns to is back.
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => (isReturning = go(location.pathname)));
}
