// A live page. The host draws every view, and knows every rule: this only shows and reports.

import { tendBoard } from "./board.js";
import { restartClocks, stopClocks } from "./clocks.js";
import { followHistory, followPath, noteScroll } from "./history.js";
import { holdSwipes, listen, settleFields } from "./input.js";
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
/** @type {Element | null} What had the focus before a question took it. */
let asker = null;

function greetNewcomers() {
  for (const element of root.querySelectorAll("[autofocus], [data-buzz]")) {
    if (greeted.has(element) || !(element instanceof HTMLElement)) continue;
    greeted.add(element);
    if (element.hasAttribute("autofocus")) element.focus();
    else if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
  }
}

/**
 * @param {string} html
 * @param {boolean} isFirst Whether it is the first of its socket.
 */
function onView(html, isFirst) {
  clearTimeout(lostTimer);
  lostTimer = 0;
  lostBar.hidden = true;
  if (!document.getElementById("dialog")) asker = document.activeElement;
  const template = document.createElement("template");
  template.innerHTML = html;
  noteScroll();
  changing(() => morphChildren(root, template.content));
  const hasLostFocus = document.activeElement === document.body;
  if (hasLostFocus && asker instanceof HTMLElement) asker.focus({ preventScroll: true });
  const { title, path, sentOn } = document.getElementById("app")?.dataset ?? {};
  if (title) document.title = title;
  if (path) followPath(path, sentOn !== undefined);
  if (isFirst) settleFields(send);
  greetNewcomers();
  tendBoard();
  holdSwipes();
  restartClocks();
  if (document.querySelector("[data-cue]")) import("./sound.js").then((sound) => sound.followCue());
}

/** @param {number} milliseconds */
function onLag(milliseconds) {
  for (const element of root.querySelectorAll("[data-lag]")) element.textContent = `${milliseconds} ms`;
}

function onLost() {
  stopClocks();
  if (!lostTimer) lostTimer = setTimeout(() => (lostBar.hidden = false), BLIP_MS);
}

/** @type {import("./input.js").Send} */
function send(tap) {
  return link.send(tap, document.getElementById("behind")?.dataset.for);
}

const link = new Link(root.dataset.token ?? "", { onView, onLag, onLost });
guardPresses();
listen(send);
if (location.pathname.startsWith("/host/")) import("./desk.js").then((desk) => desk.listenAtDesk());
followHistory((path) => link.send({ go: path }));
document.documentElement.dataset.started = "";
