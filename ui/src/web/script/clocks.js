// Counts down between views. The host alone decides when time is up.

const TICK_MS = 100;
const LOW_MS = 10000;

let viewAt = 0;
let timer = 0;

/** What has been typed when a party's round ends is the answer. */
function sendTyped() {
  const form = document.querySelector("#typing:valid");
  if (!(form instanceof HTMLFormElement)) return;
  form.dispatchEvent(new Event("submit", { bubbles: true, cancelable: true }));
  form.reset();
}

/**
 * @param {HTMLElement} element
 * @param {number} left
 */
function show(element, left) {
  const { show: form, of: whole, fleeting } = element.dataset;
  const seconds = Math.ceil(left / 1000);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const text = form === "clock" ? clock : String(seconds);
  if (form && element.textContent !== text) element.textContent = text;
  if (form === "clock") element.classList.toggle("low", left < LOW_MS);
  if (whole) element.style.transform = `scaleX(${left / Number(whole)})`;
  if (fleeting !== undefined && left === 0) element.remove();
  if (left === 0 && element.matches("[data-timed] > *")) sendTyped();
}

function tick() {
  for (const element of document.querySelectorAll("[data-left]")) {
    if (!(element instanceof HTMLElement)) continue;
    const passed = "running" in element.dataset ? performance.now() - viewAt : 0;
    show(element, Math.max(0, Number(element.dataset.left) - passed));
  }
  if (document.querySelector("[data-running]")) timer = setTimeout(tick, TICK_MS);
}

/** Starts from the times in the view that has just come. */
export function restartClocks() {
  clearTimeout(timer);
  viewAt = performance.now();
  tick();
}

/** @returns {string} The milliseconds of a party's round that have passed on this screen, which leaves out the link's delay. */
export function timeTaken() {
  const bar = document.querySelector("[data-timed] > *");
  if (!(bar instanceof HTMLElement)) return "";
  const left = Math.max(0, Number(bar.dataset.left) - (performance.now() - viewAt));
  return String(Math.round(Number(bar.dataset.of) - left));
}

export function stopClocks() {
  clearTimeout(timer);
  for (const element of document.querySelectorAll("[data-fleeting]")) element.remove();
}
