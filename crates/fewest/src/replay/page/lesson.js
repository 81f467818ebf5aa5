// The view of a Sudoku's hints. Each step is shown on the board as it was before the step.

import { drawBoard, unitsOf } from "./board.js";
import { button, classes, find, make, part } from "./dom.js";
import { showLegend } from "./phrases.js";

/**
 * @param {HTMLElement} root
 * @param {LessonRun} run
 * @param {Voice} voice
 * @returns {View}
 */
export function lessonView(root, run, { say, conclusion }) {
  const last = run.steps.length + 1;
  const markStep = showSteps(run);
  showLegend(part(root, "legend"), say, ["proving", "pattern", "denied", "placed", "struck"]);
  return {
    last,
    stops: run.steps.flatMap(({ isSingle }, at) => (isSingle ? [] : [at + 1])),
    show(number) {
      const step = run.steps[number - 1];
      const position = positionAfter(run, run.steps.slice(0, Math.max(number - 1, 0)));
      drawBoard(find("drawing", SVGSVGElement), run, position, step, step ? [] : run.faulty);
      const chain = (/** @type {string[]} */ lines) => make("li", "", lines.join("\n"));
      find("reason").textContent = step?.reason ?? conclusion;
      find("chains").replaceChildren(...(step?.lines ?? []).map(chain));
      markStep(number - 1);
      return step?.headline ?? (number === last || last === 1 ? conclusion : say("step.ready"));
    },
  };
}

/**
 * Lists the steps as buttons, and returns a function that marks one.
 * @param {LessonRun} run
 */
function showSteps({ steps }) {
  const items = steps.map(({ headline, isSingle }, at) => {
    const go = () => {
      find("slider", HTMLInputElement).valueAsNumber = at + 1;
      find("slider").dispatchEvent(new Event("input"));
    };
    return make("li", classes({ single: isSingle }), button("", headline, go));
  });
  const list = find("steps");
  list.append(...items);
  return (/** @type {number} */ current) => {
    items.forEach((item, at) => (item.ariaCurrent = at === current ? "step" : null));
    if (items[current]) list.scrollTop = items[current].offsetTop - list.clientHeight / 2;
  };
}

/**
 * @param {LessonRun} run
 * @param {LessonStep[]} steps
 * @returns {Position}
 */
export function positionAfter(run, steps) {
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
