// A live page. The host draws every view, and knows every rule: this only shows and reports.

import { tendBoard } from "./board.js";
import { restartClocks, stopClocks } from "./clocks.js";
import { holdSwipes, listen } from "./input.js";
import { Link } from "./link.js";
import { morphChildren } from "./morph.js";
import { changing, guardPresses } from "./presses.js";

/** A link that is back sooner than this isn't worth a word. */
const BLIP_MS = 700;

const root = /** @type {HTMLElement} */ (document.getElementById("view"));
const lostBar = /** @type {HTMLElement} */ (document.getElementById("link"));
/** The elements that have had their focus or their buzz. */
const greeted = new WeakSet();
let lostTimer = 0;
let shownPath = "";
/** @type {Element | null} What had the focus before a question took it. */
let asker = null;

/** @param {string} path */
function followPath(path) {
  const isNew = shownPath !== "" && path !== shownPath;
  shownPath = path;
  if (path !== location.pathname) {
    if (isNew) history.pushState(null, "", path);
    // The join code stays, for whoever this browser is handed to.
    else history.replaceState(null, "", path + location.search);
  }
  if (isNew) {
    scrollTo(0, 0);
    document.querySelector("main")?.focus({ preventScroll: true });
  }
}

function greetNewcomers() {
  for (const element of root.querySelectorAll("[autofocus], [data-buzz]")) {
    if (greeted.has(element) || !(element instanceof HTMLElement)) continue;
    greeted.add(element);
    if (element.hasAttribute("autofocus")) element.focus();
    else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }
}

/** @param {string} html */
function onView(html) {
  clearTimeout(lostTimer);
  lostTimer = 0;
  lostBar.hidden = true;
  if (!document.getElementById("dialog")) asker = document.activeElement;
  const template = document.createElement("template");
  template.innerHTML = html;
  changing(() => morphChildren(root, template.content));
  const hasLostFocus = document.activeElement === document.body;
  if (hasLostFocus && asker instanceof HTMLElement) asker.focus({ preventScroll: true });
  const { title, path } = document.getElementById("app")?.dataset ?? {};
  if (title) document.title = title;
  if (path) followPath(path);
  greetNewcomers();
  tendBoard();
  holdSwipes();
  restartClocks();
}

/** @param {number} milliseconds */
function onLag(milliseconds) {
  for (const element of root.querySelectorAll("[data-lag]")) element.textContent = `${milliseconds} ms`;
}

function onLost() {
  stopClocks();
  if (!lostTimer) lostTimer = setTimeout(() => (lostBar.hidden = false), BLIP_MS);
}

const link = new Link(root.dataset.token ?? "", { onView, onLag, onLost });
guardPresses();
listen((words, fields) => link.send(words, fields, document.getElementById("behind")?.dataset.for));
addEventListener("popstate", () => link.send(`go ${location.pathname}`));
document.documentElement.dataset.started = "";
