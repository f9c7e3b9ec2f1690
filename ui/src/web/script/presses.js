// Keeps a press from landing on something that it wasn't meant for.
//
// A control that has just appeared, moved, changed or been pressed rests for a moment, and ignores presses.
// A control of play never rests. That is a cell, or one marked `data-quick`, such as a key of the keypad.

/** The longest that Windows, by default, counts two clicks as one double click. */
const REST_MS = 500;
/** A control that has shifted by less is still under the finger. */
const MOVED_PX = 6;
/** The two halves of a double tap land this close. */
const SAME_SPOT_PX = 24;
/** Someone who was typing has stopped once no key has come for this long. */
const TYPING_PAUSE_MS = 1000;
const CONTROLS = "button, a, [data-do]:not(form)";

/** @type {MouseEvent | null} The last press, unless that was one of play. */
let lastPress = null;
/** @type {Element | null} What it pressed. */
let lastControl = null;
/** @type {number | null} When the last key came that was meant for a field. */
let typedAt = null;

/** @param {Element} control */
const isQuick = (control) => control.closest("[data-cell], [data-quick]") !== null;

/** @type {WeakMap<Element, Animation>} */
const rests = new WeakMap();

/**
 * A rest is an animation of nothing, so that it ends by itself and goes with its element.
 * @param {Element} control
 */
export function rest(control) {
  rests.get(control)?.cancel();
  rests.set(control, control.animate(null, { id: "rest", duration: REST_MS }));
}

/** What each control says and does, and where it is. */
function survey() {
  const controls = [...document.querySelectorAll(CONTROLS)].filter((control) => !isQuick(control));
  return new Map(
    controls.map((control) => {
      const words = control.getAttribute("href") ?? control.closest("[data-do]")?.getAttribute("data-do");
      const isUsable = !control.closest("[inert], :disabled");
      return [control, { meaning: `${isUsable} ${words} ${control.textContent}`, box: control.getBoundingClientRect() }];
    }),
  );
}

/**
 * Changes the page, and rests each control that is no longer what or where it was.
 * @param {() => void} change
 */
export function changing(change) {
  const before = survey();
  change();
  for (const [control, { meaning, box }] of survey()) {
    const old = before.get(control);
    const hasMoved = old && Math.hypot(box.x - old.box.x, box.y - old.box.y) > MOVED_PX;
    if (old?.meaning !== meaning || hasMoved) rest(control);
  }
}

/**
 * Whatever the first half of a double tap has uncovered, a board included, isn't what the second was for.
 * @param {MouseEvent} press
 */
function isSecondHalf(press) {
  if (!lastPress || press.detail === 0 || lastPress.detail === 0) return false;
  const apart = Math.hypot(press.clientX - lastPress.clientX, press.clientY - lastPress.clientY);
  return apart < SAME_SPOT_PX && press.timeStamp - lastPress.timeStamp < REST_MS;
}

/** @param {MouseEvent} press A tap or a click, or the one that a key makes. */
function onPress(press) {
  const control = press.target instanceof Element ? press.target.closest(CONTROLS) : null;
  // Enter in a field presses its form's button, wherever that has moved to.
  const isFromField = press.detail === 0 && document.activeElement instanceof HTMLInputElement;
  if (!control || isFromField) return;
  const isEscape = press.detail === 0 && control.matches("[data-key=Escape]");
  const isResting = rests.get(control)?.playState === "running" && !isEscape;
  // An older browser lets the keyboard reach what is inert.
  if (isSecondHalf(press) || isResting || control.closest("[inert]")) {
    press.preventDefault();
    press.stopImmediatePropagation();
  } else if (isQuick(control)) {
    // Whoever plays on has seen the keypad's Answer key, and may want the next hint at once.
    const wakened = [...(control.parentElement?.children ?? []), lastControl];
    for (const other of wakened) if (other) rests.get(other)?.cancel();
    lastPress = lastControl = null;
  } else {
    lastPress = press;
    lastControl = control;
    rest(control);
  }
}

/**
 * Whether a key is the rest of a line, whose field the page has taken away in mid-word.
 * @param {KeyboardEvent} event
 */
function isLeftOver(event) {
  const isInField = event.target instanceof HTMLInputElement;
  const goesOn = typedAt !== null && event.timeStamp - typedAt < TYPING_PAUSE_MS;
  const leavesField = event.key === "Tab" || event.key === "Escape";
  typedAt = (isInField || goesOn) && !leavesField ? event.timeStamp : null;
  return typedAt !== null && !isInField;
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const isInField = event.target instanceof HTMLInputElement;
  const isHeldPress = event.repeat && (event.key === "Enter" || (event.key === " " && !isInField));
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (isHeldPress || (!isShortcut && isLeftOver(event))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}

/** It must come before any other listener. */
export function guardPresses() {
  addEventListener("click", onPress, true);
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", () => (typedAt = null), true);
}
