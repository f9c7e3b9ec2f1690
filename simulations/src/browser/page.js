// What the tests ask of a page. It is sent ahead of every script that they run there.
/* exported all, textOf, named, pointOf, overflowing */

const all = (selector) => [...document.querySelectorAll(selector)];

const textOf = (element) => element.innerText.replace(/\s+/g, " ").trim();

const nameOf = (control) => control.getAttribute("aria-label") ?? textOf(control.labels?.[0] ?? control);

/** The first control of that name that a person could use now. */
function named(name) {
  const isUsable = (control) => control.getClientRects().length && !control.closest("[inert], :disabled");
  return all("button, a, summary, input").filter(isUsable).find((control) => nameOf(control) === name);
}

/** The middle of an element, once it is on the screen, at rest, and under nothing else. */
function pointOf(element) {
  const movesIt = ({ playState, effect }) =>
    playState === "running" && effect.getTiming().iterations < Infinity && effect.target?.contains(element);
  if (!element || document.getAnimations().some(movesIt)) return null;
  const box = element.getBoundingClientRect();
  const point = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  if (element.contains(document.elementFromPoint(...point))) return point;
  element.scrollIntoView({ block: "center", behavior: "instant" });
  return null;
}

/** What sticks out of a screen of that width, if the page scrolls sideways. */
function overflowing(width) {
  if (document.documentElement.scrollWidth <= width) return [];
  const culprits = all("body *").filter((element) => element.getBoundingClientRect().right > width);
  return [document.body, ...culprits].slice(0, 8).map((element) => element.cloneNode().outerHTML);
}
