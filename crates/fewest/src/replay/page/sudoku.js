// The view of a Sudoku check. A filled cell takes three steps: find its box, look it up, add it.

import { checkListing, showListing } from "./code.js";
import { classes, find, heading, make, part } from "./dom.js";
import { showLegend } from "./phrases.js";

const PHASES = ["visit", "test", "add"];
const UNITS = ["row", "column", "box"];
const UNIT_GROUPS = ["page.rows", "page.columns", "page.boxes"];

/**
 * @typedef {object} Progress
 * @property {string} kind The kind of step.
 * @property {number[] | undefined} visit The row, column and box of the cell being checked.
 * @property {number} value Its value, or 0.
 * @property {number} added How many cells are in their sets.
 * @property {Set<number>[][]} sets By unit, and then by index.
 */

/**
 * @param {HTMLElement} root
 * @param {CheckRun} run
 * @param {Voice} voice
 * @returns {View}
 */
export function checkView(root, run, voice) {
  const { say } = voice;
  const last = PHASES.length * run.visits.length + 1;
  const markLines = showListing(root, checkListing(say, boxFormula(run, "r", "c")));
  const paintBoard = showBoard(run);
  showLegend(part(root, "legend"), say, ["waiting", "checked", "current", "lit", "clash"]);
  const startsRow = (/** @type {number} */ at) => run.visits[at][0] !== run.visits[at - 1]?.[0];
  return {
    last,
    stops: [...run.visits.keys()].filter(startsRow).map((at) => PHASES.length * at + 1),
    show(step) {
      const progress = progressAt(run, step, last);
      paintBoard(progress);
      showMasks(run, progress, say);
      showSets(run, progress, say);
      markLines(progress.kind);
      return describeCheck(run, progress, voice);
    },
  };
}

/**
 * @param {CheckRun} run
 * @param {string | number} row
 * @param {string | number} col
 */
function boxFormula({ box: [rows, cols] }, row, col) {
  return `(${row} // ${rows}) * ${rows} + ${col} // ${cols}`;
}

/**
 * @param {CheckRun} run
 * @param {number} step
 * @param {number} last
 * @returns {Progress}
 */
function progressAt({ visits, cells, symbols, clash }, step, last) {
  const added = Math.min(Math.floor(step / PHASES.length), visits.length - (clash ? 1 : 0));
  const valueAt = (/** @type {number[]} */ [row, col]) => cells[row * symbols.length + col];
  const sets = UNITS.map(() => symbols.map(() => new Set()));
  for (const visit of visits.slice(0, added)) {
    visit.forEach((index, unit) => sets[unit][index].add(valueAt(visit)));
  }
  let kind = PHASES[(step - 1) % PHASES.length] ?? "ready";
  if (step === last) kind = clash ? "invalid" : "valid";
  if (step === last - 1 && clash) kind = "clash";
  const visit = kind === "invalid" ? visits.at(-1) : visits[Math.floor((step - 1) / PHASES.length)];
  return { kind, visit, value: visit ? valueAt(visit) : 0, added, sets };
}

/**
 * Shows the board, and returns a function that lights it.
 * @param {CheckRun} run
 */
function showBoard({ cells, symbols, box: [rows, cols], visits, clash }) {
  const size = symbols.length;
  const board = find("board");
  const squares = cells.map((value) => make("td", "", symbols[value - 1] ?? ""));
  const top = make("tr", "", make("td", ""), ...symbols.map((_, at) => heading("col", `${at}`)));
  const line = (/** @type {string} */ _, /** @type {number} */ row) =>
    make("tr", "", heading("row", `${row}`), ...squares.slice(row * size, (row + 1) * size));
  board.append(make("thead", "", top), make("tbody", "", ...symbols.map(line)));
  board.style.setProperty("--size", `${size}`);
  const order = new Map(visits.map(([row, col], at) => [row * size + col, at]));
  return (/** @type {Progress} */ { kind, visit, added }) =>
    squares.forEach((square, cell) => {
      const [row, col] = [Math.floor(cell / size), cell % size];
      const units = [row, col, Math.floor(row / rows) * rows + Math.floor(col / cols)];
      const isCurrent = row === visit?.[0] && col === visit[1];
      const isTwin = row === clash?.twin[0] && col === clash.twin[1];
      square.ariaCurrent = isCurrent ? "location" : null;
      square.className = classes({
        checked: (order.get(cell) ?? Infinity) < added,
        lit: units.some((index, unit) => index === visit?.[unit]),
        current: isCurrent,
        clash: (kind === "clash" || kind === "invalid") && (isCurrent || isTwin),
        "box-right": (col + 1) % cols === 0,
        "box-bottom": (row + 1) % rows === 0,
      });
    });
}

/**
 * @param {CheckRun} run
 * @param {Set<number>} set
 */
function spellSet({ symbols }, set) {
  return `{${symbols.filter((_, at) => set.has(at + 1)).join(", ")}}`;
}

/**
 * The current cell's three sets as bits, the highest first, under the symbols that they stand for.
 * @param {CheckRun} run
 * @param {Progress} progress
 * @param {Say} say
 */
function showMasks(run, { kind, visit, value, sets }, say) {
  const values = run.symbols.map((_, at) => run.symbols.length - at);
  const symbols = values.map((value) => heading("col", run.symbols[value - 1]));
  const rows = UNITS.map((name, unit) => {
    const set = visit ? sets[unit][visit[unit]] : new Set();
    const bits = values.map((bit) => {
      const isAsked = bit === value && kind !== "visit";
      const isClash = isAsked && kind !== "add" && set.has(bit);
      const style = classes({ bit: true, on: set.has(bit), asked: isAsked, clash: isClash });
      return make("td", style, set.has(bit) ? "1" : "0");
    });
    const title = heading("row", say(name, { index: visit?.[unit] ?? "" }));
    return make("tr", "", title, ...bits, make("td", "set", spellSet(run, set)));
  });
  const top = make("tr", "", make("td", ""), ...symbols, make("td", ""));
  find("masks").replaceChildren(make("thead", "", top), make("tbody", "", ...rows));
}

/**
 * @param {CheckRun} run
 * @param {Progress} progress
 * @param {Say} say
 */
function showSets(run, { visit, sets }, say) {
  const tables = UNIT_GROUPS.map((group, unit) => {
    const rows = sets[unit].map((set, index) => {
      const cells = [heading("row", `${index}`), make("td", "", spellSet(run, set))];
      return make("tr", classes({ current: index === visit?.[unit] }), ...cells);
    });
    return make("table", "", make("caption", "", say(group)), make("tbody", "", ...rows));
  });
  find("sets").replaceChildren(...tables);
}

/**
 * @param {CheckRun} run
 * @param {Progress} progress
 * @param {Voice} voice
 */
function describeCheck(run, { kind, visit, value, sets }, { say, conclusion }) {
  if (kind === "ready") return say("step.ready");
  if (!visit || kind === "invalid") return conclusion;
  const [[row, col, box], symbol] = [visit, run.symbols[value - 1]];
  if (kind === "test") return say("step.test", { symbol, row, column: col, box });
  if (kind === "clash" && run.clash) {
    const [unit, index] = [run.clash.unit, visit[run.clash.unit]];
    const binary = (/** @type {Set<number>} */ set) =>
      run.symbols.map((_, at) => Number(set.has(run.symbols.length - at))).join("");
    const [mask, bit] = [sets[unit][index], new Set([value])].map(binary);
    return say(kind, { symbol, place: say(`in.${UNITS[unit]}`, { index }), mask, bit });
  }
  const formula = `${boxFormula(run, row, col)} = ${box}`;
  return say(kind, { cell: `(${row},${col})`, symbol, formula });
}
