// Turns taps, forms, keys and swipes into what the page has put in its `data-do`.

import { steer, tapCell } from "./board.js";
import { timeTaken } from "./clocks.js";

const SWIPE_PX = 24;
/** Asking an older browser for a selector that it lacks is an error. */
const KEYBOARD_FOCUS = CSS.supports("selector(:focus-visible)") ? ":focus-visible" : ":focus";

/** @typedef {(tap: unknown) => boolean} Send */

/**
 * @param {Event} event
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
function hit(event, selector) {
  const element = event.target instanceof Element ? event.target.closest(selector) : null;
  return element instanceof HTMLElement ? element : null;
}

/**
 * @param {string} attribute JSON, or one bare word.
 * @param {Record<string, unknown>} [fields] What each `$name` in it stands for.
 * @returns {unknown}
 */
function tapOf(attribute, fields = {}) {
  if (!attribute.startsWith("{")) return attribute;
  /** @type {Record<string, unknown>} */
  const known = { took: timeTaken(), ...fields };
  return JSON.parse(attribute, (_, value) => (typeof value === "string" && value[0] === "$" ? (known[value.slice(1)] ?? value) : value));
}

/**
 * @param {MouseEvent} event
 * @param {Send} send
 */
function onClick(event, send) {
  const element = hit(event, "[data-cell], [data-do]:not(form), a:not([data-load])");
  if (element instanceof HTMLAnchorElement) {
    const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (wantsNewTab) return;
    event.preventDefault();
    send({ go: element.pathname });
  } else if (element?.dataset.cell) {
    if (tapCell(element, event)) send({ cell: Number(element.dataset.cell) });
  } else if (element?.dataset.do) {
    send(tapOf(element.dataset.do));
  }
}

/**
 * @param {HTMLElement | null} form
 * @param {Send} send
 * @returns {boolean} Whether it is a form that goes through the socket.
 */
function sendForm(form, send) {
  if (!(form instanceof HTMLFormElement && form.dataset.do)) return false;
  const fields = Object.fromEntries(new FormData(form));
  // Emptied at once, the field loses none of the next line, and a second Enter has nothing to send.
  if (send(tapOf(form.dataset.do, fields)) && "empties" in form.dataset) form.reset();
  return true;
}

/**
 * A list whose choice can't be sent goes back to the one that holds.
 * @param {HTMLElement | null} list
 * @param {Send} send
 */
function sendChoice(list, send) {
  if (list instanceof HTMLSelectElement && !send(tapOf(list.value))) showChosen(list);
}

/** @param {HTMLSelectElement} list */
function showChosen(list) {
  for (const option of list.options) option.selected = option.defaultSelected;
}

/**
 * Called after a new socket's first view, since the last one may have lost something on its way.
 * @param {Send} send
 */
export function settleFields(send) {
  for (const list of document.querySelectorAll("select[data-acts]")) {
    if (list instanceof HTMLSelectElement) showChosen(list);
  }
  for (const field of document.querySelectorAll("form[data-eager] input")) {
    if (field instanceof HTMLInputElement && field.value !== field.defaultValue) sendForm(field.form, send);
  }
}

/**
 * Telex can turn a letter into another, so the key's place counts too.
 * @param {KeyboardEvent} event
 * @returns {HTMLElement | undefined}
 */
function controlFor(event) {
  const controls = [...document.querySelectorAll("[data-key]")]
    .filter((control) => control instanceof HTMLElement)
    .filter((control) => !control.closest("[inert]"));
  for (const name of [event.key, event.code.replace(/^(Key|Digit)/, "")]) {
    const key = name.toLowerCase();
    const found = controls.find((control) => control.dataset.key?.toLowerCase().split(" ").includes(key));
    if (found) return found;
  }
  return undefined;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isTyping = event.key !== "Escape" && hit(event, "input, select, textarea, [role=log]");
  const isOnControl = hit(event, "a, summary, button")?.matches(KEYBOARD_FOCUS);
  const presses = isOnControl && ["Enter", " "].includes(event.key);
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping || presses) return;
  const control = controlFor(event);
  // A key that is held down steps through a replay or erases, but never plays.
  if (control && (!event.repeat || "repeats" in control.dataset)) control.click();
  if (control || (!document.getElementById("dialog") && steer(event.key))) event.preventDefault();
}

/**
 * A swipe over a `data-swipe` sends its direction, as soon as that is clear.
 * @param {Send} send
 */
function followSwipes(send) {
  /** @type {{x: number, y: number} | null} */
  let start = null;
  addEventListener("pointerdown", (event) => {
    start = hit(event, "[data-swipe]") && event.isPrimary ? { x: event.clientX, y: event.clientY } : null;
  });
  addEventListener("pointerup", () => (start = null));
  addEventListener("pointermove", (event) => {
    if (!start) return;
    const across = event.clientX - start.x;
    const down = event.clientY - start.y;
    if (Math.hypot(across, down) < SWIPE_PX) return;
    if (Math.abs(across) > Math.abs(down)) send({ swipe: across > 0 ? "right" : "left" });
    else send({ swipe: down > 0 ? "down" : "up" });
    start = null;
  });
}

/** @param {Event} event */
function keepFromBrowser(event) {
  if (event.cancelable) event.preventDefault();
}

/** Called after each view. Chrome would take a fast swipe for a fling, and the next tap for stopping that. */
export function holdSwipes() {
  document.querySelector("[data-swipe]")?.addEventListener("touchmove", keepFromBrowser, { passive: false });
}

/** @param {Send} send */
export function listen(send) {
  // On the document, since iOS sends no click to the window for a plain element.
  document.addEventListener("click", (event) => onClick(event, send));
  document.addEventListener("keydown", onKey);
  document.addEventListener("submit", (event) => {
    if (sendForm(hit(event, "form"), send)) event.preventDefault();
  });
  document.addEventListener("input", (event) => {
    const slider = hit(event, "[type=range]");
    if (slider instanceof HTMLInputElement) send({ cell: slider.valueAsNumber });
    else sendForm(hit(event, "form[data-eager]"), send);
  });
  document.addEventListener("change", (event) => sendChoice(hit(event, "select[data-acts]"), send));
  followSwipes(send);
}
