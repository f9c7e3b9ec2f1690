// The board in play: aiming at a small cell, and moving over it with the arrows.

/** A mouse can hit a cell this wide at the first try. */
const EASY_CELL_PX = 28;

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let pointer = "";
addEventListener("pointerdown", (event) => (pointer = event.pointerType), true);

/** @returns {HTMLElement[]} */
function cells() {
  return [...document.querySelectorAll("[data-cell]")].filter((cell) => cell instanceof HTMLElement);
}

function stopAiming() {
  document.querySelector("[data-aimed]")?.removeAttribute("data-aimed");
}

/**
 * The Tab key stops at one cell, and not at each.
 * @param {HTMLElement | undefined} stop
 */
function stopAt(stop) {
  for (const cell of cells()) cell.tabIndex = cell === stop ? 0 : -1;
}

function showAimHint() {
  const isAiming = document.querySelector("[data-turn] > [data-aimed]") !== null;
  document.getElementById("aim-hint")?.toggleAttribute("data-shown", isAiming);
}

/** Called after each view. */
export function tendBoard() {
  const all = cells();
  if (all.some((cell) => !cell.hasAttribute("tabindex"))) stopAt(all[Math.floor(all.length / 2)]);
  if (document.querySelector("[data-aimed][class]")) stopAiming();
  showAimHint();
}

/**
 * @param {HTMLElement} cell
 * @param {MouseEvent} click
 * @returns {boolean} Whether the tap plays there.
 */
export function tapCell(cell, click) {
  const board = cell.parentElement?.dataset ?? {};
  const isKey = click.detail === 0;
  const isExact = isKey || (pointer === "mouse" && cell.offsetWidth >= EASY_CELL_PX);
  const needsAim = "aim" in board && !isExact && !("aimed" in cell.dataset);
  stopAiming();
  stopAt(cell);
  // A taken cell has a class. A player may aim while it is the opponent's turn.
  const isFree = !cell.className;
  if (isFree && (needsAim || ("aim" in board && !isExact && !board.turn))) cell.dataset.aimed = "";
  showAimHint();
  return isFree && !needsAim && Boolean(board.turn);
}

/**
 * @param {string} key
 * @returns {boolean} Whether it was an arrow, and there is a board.
 */
export function steer(key) {
  const all = cells();
  const at = all.findIndex((cell) => cell.tabIndex === 0);
  const step = STEPS[key];
  if (!step || at < 0) return false;
  const side = Math.sqrt(all.length);
  /** @type {(place: number) => number} */
  const within = (place) => Math.min(side - 1, Math.max(0, place));
  const moved = within(Math.floor(at / side) + step[1]) * side + within((at % side) + step[0]);
  const cell = all[document.activeElement === all[at] ? moved : at];
  stopAt(cell);
  cell?.focus();
  return true;
}
