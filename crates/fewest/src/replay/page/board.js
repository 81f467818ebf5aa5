// A Sudoku board as a drawing: its digits, its candidates, and the marks of a hint.

import { classes, shape } from "./dom.js";

/** The side of a cell, and the room for the numbers of rows and columns, in the drawing's units. */
export const SIDE = 60;
const MARGIN = 22;
/** Arrows past this many would hide the board, so the text alone gives the chains. */
const MOST_ARROWS = 60;

/**
 * @param {SVGSVGElement} drawing
 * @param {BoardFrame} run
 * @param {Position} position
 * @param {LessonStep | undefined} step
 * @param {Place[]} faulty
 */
export function drawBoard(drawing, run, position, step, faulty) {
  const side = run.symbols.length * SIDE + MARGIN + 2;
  drawing.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
  drawing.style.setProperty("--size", `${run.symbols.length}`);
  const head = {
    id: "head",
    viewBox: "0 0 6 6",
    refX: 5,
    refY: 3,
    markerWidth: 5,
    markerHeight: 5,
    orient: "auto",
  };
  drawing.replaceChildren(
    shape("marker", head, shape("path", { d: "M0 0 6 3 0 6Z" })),
    ...drawCells(run, step, faulty),
    ...drawRules(run),
    ...drawArrows(run, step),
    ...drawDigits(run, position, step),
  );
}

/**
 * The row, the column and the box of a cell.
 * @param {BoardFrame} run
 * @param {number} cell
 */
export function unitsOf({ box: [rows, cols], symbols }, cell) {
  const [row, col] = [Math.floor(cell / symbols.length), cell % symbols.length];
  return [row, col, Math.floor(row / rows) * rows + Math.floor(col / cols)];
}

/**
 * Where a candidate is written in its cell, and the room that it has.
 * @param {BoardFrame} run
 * @param {Mark} mark
 */
function markSpot({ symbols }, [row, col, value]) {
  const across = Math.ceil(Math.sqrt(symbols.length));
  const down = Math.ceil(symbols.length / across);
  const x = (col + (((value - 1) % across) + 0.5) / across) * SIDE;
  const y = (row + (Math.floor((value - 1) / across) + 0.5) / down) * SIDE;
  return { x, y, room: SIDE / Math.max(across, 3) };
}

/**
 * @param {BoardFrame} run
 * @param {LessonStep | undefined} step
 * @param {Place[]} faulty
 */
function drawCells(run, step, faulty) {
  const [proving, wrong] = [step?.cells ?? [], faulty].map((places) => new Set(places.map(String)));
  return run.clues.flatMap((_, cell) => {
    const homes = unitsOf(run, cell);
    const [row, col] = homes;
    const style = classes({
      named: step?.units.some(([kind, index]) => homes[kind] === index) ?? false,
      proving: proving.has(`${row},${col}`),
      struck: wrong.has(`${row},${col}`),
    });
    const box = { x: col * SIDE, y: row * SIDE, width: SIDE, height: SIDE };
    return style ? [shape("rect", { class: style, ...box })] : [];
  });
}

/** @param {BoardFrame} run */
function drawRules({ box: [rows, cols], symbols }) {
  const end = symbols.length * SIDE;
  const rules = [...symbols.keys(), symbols.length].flatMap((at) => [
    shape("path", { class: at % rows ? "thin" : "thick", d: `M0 ${at * SIDE}H${end}` }),
    shape("path", { class: at % cols ? "thin" : "thick", d: `M${at * SIDE} 0V${end}` }),
  ]);
  const numbers = symbols.flatMap((_, at) => [
    shape("text", { class: "index", x: (at + 0.5) * SIDE, y: -MARGIN / 2 }, `${at}`),
    shape("text", { class: "index", x: -MARGIN / 2, y: (at + 0.5) * SIDE }, `${at}`),
  ]);
  const isThick = (/** @type {Element} */ rule) => Number(rule.classList.contains("thick"));
  return [...rules.sort((one, other) => isThick(one) - isThick(other)), ...numbers];
}

/**
 * An arrow to each link of a chain from each of its causes, bent so that it clears those between.
 * @param {BoardFrame} run
 * @param {LessonStep | undefined} step
 */
function drawArrows(run, step) {
  const arrows = (step?.chains ?? []).flatMap((chain) =>
    chain.flatMap(({ marks, holds, causes }) =>
      causes.map((cause) => {
        const [from, to] = [chain[cause].marks[0], marks[0]].map((mark) => markSpot(run, mark));
        const [dx, dy] = [to.x - from.x, to.y - from.y];
        const length = Math.hypot(dx, dy) || 1;
        const [bend, gap] = [Math.min(0.25, 22 / length), Math.min(0.4, (0.5 * to.room) / length)];
        const start = [from.x + dx * gap, from.y + dy * gap];
        const middle = [from.x + dx / 2 + dy * bend, from.y + dy / 2 - dx * bend];
        const end = [to.x - dx * gap, to.y - dy * gap];
        const style = classes({ arrow: true, weak: !holds });
        return shape("path", { class: style, d: `M${start} Q${middle} ${end}` });
      }),
    ),
  );
  return arrows.length <= MOST_ARROWS ? arrows : [];
}

/**
 * @param {BoardFrame} run
 * @param {Position} position
 * @param {LessonStep | undefined} step
 */
function drawDigits(run, { cells, candidates }, step) {
  const denied = step?.chains.flat().flatMap(({ marks, holds }) => (holds ? [] : marks));
  // A later role wins over an earlier one.
  const marked = {
    pattern: step?.candidates,
    denied,
    struck: step?.eliminate,
    placed: step?.place,
  };
  const roles = new Map();
  for (const [role, marks] of Object.entries(marked))
    marks?.forEach((mark) => roles.set(`${mark}`, role));
  const width = Math.max(...run.symbols.map(({ length }) => length));
  const scale = Math.min(1, 1.6 / width);
  return cells.flatMap((value, cell) => {
    const [row, col] = unitsOf(run, cell);
    if (value) {
      const place = {
        x: (col + 0.5) * SIDE,
        y: (row + 0.5) * SIDE,
        "font-size": 0.6 * SIDE * scale,
      };
      const style = run.clues[cell] ? "clue" : "entry";
      return [shape("text", { class: style, ...place }, run.symbols[value - 1])];
    }
    return [...candidates[cell]].flatMap((value) => {
      const { x, y, room } = markSpot(run, [row, col, value]);
      const role = roles.get(`${row},${col},${value}`) ?? "";
      const place = { x, y, "font-size": 0.75 * room * scale };
      const digit = shape("text", { class: `candidate ${role}`, ...place }, run.symbols[value - 1]);
      return role
        ? [shape("circle", { class: role, cx: x, cy: y, r: 0.46 * room }), digit]
        : [digit];
    });
  });
}
