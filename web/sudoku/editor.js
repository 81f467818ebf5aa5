// Playing a Sudoku: digits, pencil marks, clues and hints.

import { SIDE, drawBoard } from "#views/board.js";
import { button, make, shape } from "#views/dom.js";
import { positionAfter } from "#views/lesson.js";
import { ARROWS, action, clamp, toolbox } from "../controls.js";
import { Refusal } from "../engine.js";
import { say } from "../language.js";
import { cellsOf, followed, solved, spelt, unplayed, written } from "./edits.js";
import { Status } from "./status.js";

let tool = "digit";

/** @type {Puzzle<BoardModel>} */
export const sudoku = {
  first: (ask) =>
    ask("generate", {
      seed: 1,
      options: Object.entries({ rating: "2.6-3.4", symmetry: "half-turn" }),
    }),
  editor: (desk) => new BoardEditor(desk),
};

/** @implements {Editor<BoardModel>} */
class BoardEditor {
  drawing = /** @type {SVGSVGElement} */ (
    shape("svg", { class: "drawing", tabindex: 0, role: "application" })
  );
  pad = make("div", "pad");
  advice = Object.assign(make("div", "hint"), { ariaLive: "polite" });
  spoken = Object.assign(make("p", "unseen"), { ariaLive: "polite" });
  status = new Status();
  answer = this.status.answer.bind(this.status);
  ownAnswer = () => spelt(this.desk.model());
  /** @type {{ board: BoardModel, run: LessonRun } | undefined} It is shown until the board changes. */
  hint;

  /** @param {Desk<BoardModel>} desk */
  constructor(desk) {
    this.desk = desk;
    this.cell = Math.max(0, cellsOf(desk.model()).indexOf(0));
    const wipe = () => ({ ...desk.model(), candidates: null });
    desk.tools.append(
      toolbox(["digit", "pencil", "clue"], tool, (chosen) => (tool = chosen)),
      action("sudoku.mark", () =>
        this.advise((run, board) => desk.edit({ ...board, marks: run.candidates })),
      ),
      action("sudoku.solve", () => desk.perform((ask) => this.solve(ask))),
      action("sudoku.restart", () => desk.edit(unplayed(desk.model()))),
      action("clear", () =>
        desk.edit(
          unplayed(
            wipe(),
            desk.model().clues.map(() => 0),
          ),
        ),
      ),
    );
    const hint = action("sudoku.hint", () =>
      this.advise((run, board, data) => this.showHint(run, board, data)),
    );
    hint.className = "primary";
    desk.root.append(
      make("div", "wide", this.drawing),
      make("div", "keypad", this.pad, hint, this.advice),
      this.spoken,
    );
    this.drawing.ariaLabel = say("advice.sudoku");
    this.drawing.onpointerdown = (event) => this.press(event);
    addEventListener("keydown", (event) => this.type(event), { signal: desk.signal });
  }

  draw() {
    const board = this.desk.model();
    const { symbols, marks } = board;
    if (this.hint?.board !== board) {
      this.hint = undefined;
      this.advice.replaceChildren();
    }
    const run = this.hint?.run;
    const own = { cells: cellsOf(board), candidates: marks.map((values) => new Set(values)) };
    const position = run?.steps[0] ? positionAfter(run, []) : own;
    // A single needs no candidates but the player's own.
    if (run?.steps[0]?.isSingle)
      position.candidates = own.candidates.map((values, cell) => this.withPlaced(values, cell));
    drawBoard(this.drawing, board, position, run?.steps[0], [
      ...this.status.clashing,
      ...(run?.faulty ?? []),
    ]);
    this.cell = Math.min(this.cell, board.clues.length - 1);
    const [y, x] = this.place.map((at) => at * SIDE);
    this.drawing.append(shape("rect", { class: "cursor", x, y, width: SIDE, height: SIDE, rx: 4 }));
    if (this.pad.dataset.symbols === `${symbols}`) return;
    this.pad.dataset.symbols = `${symbols}`;
    const keys = symbols.map((symbol, at) => button("", symbol, () => this.write(at + 1)));
    this.pad.replaceChildren(
      ...keys,
      Object.assign(
        button("", "⌫", () => this.write(0)),
        { ariaLabel: say("tool.erase") },
      ),
    );
  }

  /**
   * @param {Set<number>} values
   * @param {number} cell
   */
  withPlaced(values, cell) {
    const [[row, col, value]] = this.hint?.run.steps[0].place ?? [];
    return cell === row * this.size + col ? new Set([...values, value]) : values;
  }

  get size() {
    return this.desk.model().symbols.length;
  }

  get place() {
    return [Math.floor(this.cell / this.size), this.cell % this.size];
  }

  /** @param {number[]} place */
  goTo(place) {
    const [row, col] = place.map((at) => clamp(Math.floor(at), 0, this.size - 1));
    const board = this.desk.model();
    this.cell = row * this.size + col;
    this.spoken.textContent = `${row},${col} ${board.symbols[cellsOf(board)[this.cell] - 1] ?? ""}`;
    this.desk.redraw();
  }

  /** @param {PointerEvent} event */
  press({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      this.drawing.getScreenCTM()?.inverse(),
    );
    this.goTo([y / SIDE, x / SIDE]);
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const { key, code, shiftKey, target } = event;
    const isInField = target instanceof Element && target.matches("input, textarea, select");
    if (isInField || event.ctrlKey || event.metaKey || event.altKey) return;
    const symbols = this.desk.model().symbols.map((symbol) => symbol.toLowerCase());
    const digit = /^Digit(\d)$/.exec(code)?.[1];
    const value =
      symbols.indexOf(symbols.includes(key.toLowerCase()) ? key.toLowerCase() : `${digit}`) + 1;
    const step = ARROWS[key];
    if (step) this.goTo(this.place.map((at, axis) => at + step[axis]));
    else if (value > 0) this.write(value, shiftKey && digit !== key ? "pencil" : tool);
    else if (["Backspace", "Delete", "0", "."].includes(key)) this.write(0);
    else return;
    event.preventDefault();
  }

  /** @param {number} value */
  write(value, how = tool) {
    const board = written(this.desk.model(), how, this.cell, value);
    if (board !== this.desk.model()) this.desk.edit(board);
  }

  /**
   * Asks for the next step, and hands it on unless the board has changed since.
   * @param {(run: LessonRun, board: BoardModel, data: Data) => void} use
   */
  advise(use) {
    const board = this.desk.model();
    this.desk.perform(async (ask) => {
      const data = await ask("hint", { model: board });
      if (board === this.desk.model() && !this.desk.signal.aborted) use(data.run, board, data);
    });
  }

  /**
   * @param {LessonRun} run
   * @param {BoardModel} board
   * @param {Data} data
   */
  showHint(run, board, { conclusion }) {
    const [step] = run.steps;
    this.hint = { board, run };
    this.desk.redraw();
    if (!step) return this.advice.replaceChildren(make("p", "", conclusion));
    const chains = step.lines.map((lines) => make("pre", "", lines.join("\n")));
    const follow = action("sudoku.follow", () => this.desk.edit(followed(board, run)));
    this.advice.replaceChildren(
      make("b", "", step.headline),
      make("p", "", step.reason),
      ...chains,
      follow,
    );
  }

  /** @param {Ask} ask */
  async solve(ask) {
    const board = this.desk.model();
    const [{ status, solution }] = await ask("solve", { model: unplayed(board) });
    if (!solution) throw new Refusal({ message: say(`sudoku.${status}`) });
    if (board === this.desk.model() && !this.desk.signal.aborted)
      this.desk.edit(solved(board, solution));
  }
}
