// The view of a Sudoku's hints. Each step is shown on the board as it was before the step.

import { classes, find, make } from "./dom.js";
import { data, say, showLegend } from "./phrases.js";

/** The side of a cell, and the room for the numbers of rows and columns, in the drawing's units. */
const SIDE = 60;
const MARGIN = 22;
/** Arrows past this many would hide the board, so the text alone gives the chains. */
const MOST_ARROWS = 60;

/** @typedef {{ cells: number[], candidates: Set<number>[] }} Position */

/**
 * @param {LessonRun} run
 * @returns {View}
 */
export function lessonView(run) {
  const last = run.steps.length + 1;
  const markStep = showSteps(run);
  showLegend(["proving", "pattern", "denied", "placed", "struck"]);
  const side = run.symbols.length * SIDE + MARGIN + 2;
  find("drawing", SVGSVGElement).setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${side} ${side}`);
  find("drawing", SVGSVGElement).style.setProperty("--size", `${run.symbols.length}`);
  return {
    last,
    stops: run.steps.flatMap(({ isSingle }, at) => (isSingle ? [] : [at + 1])),
    show(number) {
      const step = run.steps[number - 1];
      const faulty = step ? [] : run.faulty;
      const position = positionAfter(run, run.steps.slice(0, Math.max(number - 1, 0)));
      find("layers", SVGGElement).replaceChildren(
        ...drawCells(run, step, faulty),
        ...drawRules(run),
        ...drawArrows(run, step),
        ...drawDigits(run, position, step),
      );
      const chain = (/** @type {string[]} */ lines) => make("li", "", lines.join("\n"));
      find("reason").textContent = step?.reason ?? data.conclusion;
      find("chains").replaceChildren(...(step?.lines ?? []).map(chain));
      markStep(number - 1);
      return (
        step?.headline ?? (number === last || last === 1 ? data.conclusion : say("step.ready"))
      );
    },
  };
}

/**
 * Lists the steps as links, and returns a function that marks one.
 * @param {LessonRun} run
 */
function showSteps({ steps }) {
  const items = steps.map(({ headline, isSingle }, at) => {
    const link = Object.assign(make("a", "", headline), { href: `#step=${at + 1}` });
    // A page inside a notebook has no address, so the link moves the slider itself.
    link.addEventListener("click", (event) => {
      event.preventDefault();
      find("slider", HTMLInputElement).valueAsNumber = at + 1;
      find("slider").dispatchEvent(new Event("input"));
    });
    return make("li", classes({ single: isSingle }), link);
  });
  const list = find("steps");
  list.append(...items);
  return (/** @type {number} */ current) => {
    items.forEach((item, at) => (item.ariaCurrent = at === current ? "step" : null));
    if (items[current]) list.scrollTop = items[current].offsetTop - list.clientHeight / 2;
  };
}

/**
 * The row, the column and the box of a cell.
 * @param {LessonRun} run
 * @param {number} cell
 */
function unitsOf({ box: [rows, cols], symbols }, cell) {
  const [row, col] = [Math.floor(cell / symbols.length), cell % symbols.length];
  return [row, col, Math.floor(row / rows) * rows + Math.floor(col / cols)];
}

/**
 * @param {LessonRun} run
 * @param {LessonStep[]} steps
 * @returns {Position}
 */
function positionAfter(run, steps) {
  const size = run.symbols.length;
  const [cells, candidates] = [[...run.cells], run.candidates.map((values) => new Set(values))];
  const units = cells.map((_, cell) => unitsOf(run, cell));
  for (const { place, eliminate } of steps) {
    for (const [row, col, value] of eliminate) candidates[row * size + col].delete(value);
    for (const [row, col, value] of place) {
      const filled = row * size + col;
      cells[filled] = value;
      candidates[filled].clear();
      units.forEach((homes, cell) => {
        if (homes.some((home, kind) => home === units[filled][kind]))
          candidates[cell].delete(value);
      });
    }
  }
  return { cells, candidates };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.textContent = text;
  return element;
}

/**
 * Where a candidate is written in its cell, and the room that it has.
 * @param {LessonRun} run
 * @param {Mark} mark
 */
function spotOf({ symbols }, [row, col, value]) {
  const across = Math.ceil(Math.sqrt(symbols.length));
  const down = Math.ceil(symbols.length / across);
  const x = (col + (((value - 1) % across) + 0.5) / across) * SIDE;
  const y = (row + (Math.floor((value - 1) / across) + 0.5) / down) * SIDE;
  return { x, y, room: SIDE / Math.max(across, 3) };
}

/**
 * @param {LessonRun} run
 * @param {LessonStep | undefined} step
 * @param {Place[]} faulty
 */
function drawCells(run, step, faulty) {
  const [proving, wrong] = [step?.cells ?? [], faulty].map((places) => new Set(places.map(String)));
  return run.cells.flatMap((_, cell) => {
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

/** @param {LessonRun} run */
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
 * @param {LessonRun} run
 * @param {LessonStep | undefined} step
 */
function drawArrows(run, step) {
  const arrows = (step?.chains ?? []).flatMap((chain) =>
    chain.flatMap(({ marks, holds, causes }) =>
      causes.map((cause) => {
        const [from, to] = [chain[cause].marks[0], marks[0]].map((mark) => spotOf(run, mark));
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
 * @param {LessonRun} run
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
      const { x, y, room } = spotOf(run, [row, col, value]);
      const role = roles.get(`${row},${col},${value}`) ?? "";
      const place = { x, y, "font-size": 0.75 * room * scale };
      const digit = shape("text", { class: `candidate ${role}`, ...place }, run.symbols[value - 1]);
      return role
        ? [shape("circle", { class: role, cx: x, cy: y, r: 0.46 * room }), digit]
        : [digit];
    });
  });
}
