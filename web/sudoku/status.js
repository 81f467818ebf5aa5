// What the banner says of a Sudoku. Its clues are solved and rated once, however it is played.

import { say, sayOr } from "../language.js";
import { cellsOf, unplayed } from "./edits.js";

export class Status {
  /** @type {Place[]} The cells that break a rule. */
  clashing = [];
  /** @type {{ clues?: number[], solved?: any, rated?: any }} */
  known = {};

  /** @type {Editor<BoardModel>["answer"]} */
  async answer(board, ask, tell) {
    const cells = cellsOf(board);
    const [{ conflicts }] = await ask("check", {
      model: unplayed({ ...board, candidates: null }, cells),
    });
    this.clashing = conflicts.flatMap((/** @type {{ cells: Place[] }} */ it) => it.cells);
    if (conflicts.length > 0) {
      const [{ symbol, unit, index }] = conflicts;
      const detail = say("sudoku.twice", { symbol, unit: say(`in.${unit}`, { indices: index }) });
      return tell({ headline: say("sudoku.invalid"), detail, isBad: true });
    }
    if (!cells.includes(0)) return tell({ headline: say("sudoku.full") });

    if (this.known.clues !== board.clues) this.known = { clues: board.clues };
    const [{ known }, asking] = [this, { model: unplayed(board) }];
    const { status } = (known.solved ??= (await ask("solve", asking))[0]);
    const headline = say(`sudoku.${status}`);
    tell({ headline, detail: ratingOf(known.rated), isBad: status !== "unique" });
    if (status !== "unique" || known.rated || board.symbols.length !== 9) return;
    [known.rated] = await ask("rate", asking);
    tell({ headline, detail: ratingOf(known.rated) });
  }
}

/** @param {{ rating?: number, technique?: string } | undefined} rated */
function ratingOf({ rating, technique = "" } = {}) {
  if (rating === undefined) return "";
  return say("sudoku.rating", {
    rating: rating.toFixed(1),
    technique: sayOr([`name.${technique}`], technique),
  });
}
