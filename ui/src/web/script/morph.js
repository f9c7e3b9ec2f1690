// Changes the page into a new view in place, so that focus, typing and animations go on.

/** Attributes that the browser or this script sets, which stay when a view lacks them. */
const OURS = ["open", "tabindex", "data-aimed", "data-on"];

/**
 * @param {Node | null} node
 * @returns {string}
 */
function idOf(node) {
  return (node instanceof Element && node.getAttribute("id")) || "";
}

/**
 * Once a field has been touched, the browser no longer has it follow its attributes.
 * @param {Element} old
 * @param {Element} next
 */
function followField(old, next) {
  /** @type {(name: string) => boolean} */
  const changes = (name) => old.getAttribute(name) !== next.getAttribute(name);
  if (old instanceof HTMLOptionElement && changes("selected")) old.selected = next.hasAttribute("selected");
  if (!(old instanceof HTMLInputElement)) return;
  // What is being typed is newer than any view.
  if (changes("value") && (old !== document.activeElement || old.type === "range")) old.value = next.getAttribute("value") ?? "";
  // A line that was refused comes back, after a number that tells it from the last.
  if (changes("data-returned") && !old.value) old.value = (next.getAttribute("data-returned") ?? "").replace(/^\d+ /, "");
}

/**
 * @param {Element} old
 * @param {Element} next
 */
function copyAttributes(old, next) {
  followField(old, next);
  for (const name of old.getAttributeNames()) {
    if (!next.hasAttribute(name) && !OURS.includes(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
}

/**
 * @param {Node} old
 * @param {Node} next
 */
function morph(old, next) {
  if (old instanceof Element && next instanceof Element) {
    copyAttributes(old, next);
    // The script fills in a running clock.
    if (!old.matches("[data-show][data-running], [data-lag]")) morphChildren(old, next);
  } else if (old.nodeValue !== next.nodeValue) {
    old.nodeValue = next.nodeValue;
  }
}

/**
 * Children are paired by id, and those with none by their order.
 * @param {Element} parent
 * @param {Element | DocumentFragment} model
 */
export function morphChildren(parent, model) {
  const wanted = new Set([...model.children].map(idOf));
  /** @type {Map<string, Element>} */
  const named = new Map();
  for (const child of [...parent.children].filter(idOf)) {
    if (wanted.has(idOf(child))) named.set(idOf(child), child);
    else child.remove();
  }
  let at = parent.firstChild;
  const removeOne = () => {
    const gone = at;
    at = gone?.nextSibling ?? null;
    gone?.remove();
  };
  for (const next of [...model.childNodes]) {
    const old = idOf(next) ? named.get(idOf(next)) : idOf(at) ? null : at;
    if (old?.nodeName !== next.nodeName) {
      parent.insertBefore(next, at);
      continue;
    }
    // Moving an element would take its focus away, so what is before it goes instead.
    while (at && at !== old && !idOf(at)) removeOne();
    if (at === old) at = old.nextSibling;
    else parent.insertBefore(old, at);
    morph(old, next);
  }
  while (at) removeOne();
}
