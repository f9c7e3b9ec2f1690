// What the tests ask of a page. It is sent ahead of every script that they run there.
/* exported all, textOf, named, pointOf, overflowing, noteFaults, takeFaults */

const all = (selector) => [...document.querySelectorAll(selector)];

const textOf = (element) => element.innerText.replace(/\s+/g, " ").trim();

function nameOf(control) {
  const label = control.labels?.[0] ?? control;
  const picture = label.querySelector(".emblem");
  return control.getAttribute("aria-label") ?? textOf(label).replace(picture ? textOf(picture) : "", "").trim();
}

/** The first control of that name that a person could use now. */
function named(name) {
  const isUsable = (control) => control.getClientRects().length && !control.closest("[inert], :disabled");
  return all("button, a, summary, input").filter(isUsable).find((control) => nameOf(control) === name);
}

/** The middle of an element, once it is on the screen, at rest, and under nothing else. */
function pointOf(element) {
  const movesIt = ({ playState, effect }) =>
    playState === "running" && effect.getTiming().iterations < Infinity && effect.target?.contains(element);
  // A control of play never rests, but ignores what may be the second half of a double tap.
  const isTooSoon = element?.closest("[data-cell], [data-quick]") && document.getAnimations().some((it) => it.id === "rest");
  if (!element || isTooSoon || document.getAnimations().some(movesIt)) return null;
  const box = element.getBoundingClientRect();
  const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  if (element.contains(document.elementFromPoint(...point))) return point;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return null;
}

/** What sticks out of the screen, if the page scrolls sideways. */
function overflowing() {
  const width = document.documentElement.clientWidth;
  if (document.documentElement.scrollWidth <= width) return [];
  const culprits = all("body *").filter((element) => element.getBoundingClientRect().right > width);
  return [document.body, ...culprits].slice(0, 8).map((element) => element.cloneNode().outerHTML);
}

const notedFaults = () => JSON.parse(sessionStorage.faults ?? "[]");

/** WebKit shows its driver no console, so its faults are noted here, from the first look at each page. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults = JSON.stringify([...notedFaults(), fault]));
  onerror = (message) => void note(message);
  onunhandledrejection = (event) => void note(String(event.reason));
  document.onsecuritypolicyviolation = (event) => void note(event.violatedDirective);
}

function takeFaults() {
  const faults = notedFaults();
  sessionStorage.removeItem("faults");
  return faults;
}
