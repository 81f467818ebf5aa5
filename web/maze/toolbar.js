// The tools and the rules of a maze.

import { action, input, labelled, menu, toolbox } from "../controls.js";
import { say } from "../language.js";
import { cleared } from "./edits.js";

const TOOLS = ["wall", "cost", "erase", "start", "goal", "walk"];
const BUDGETS = ["1", "2", "3", "5"];

/** What is chosen, which outlasts the editor. */
export const chosen = { tool: "wall", cost: 5 };

/**
 * Shows the toolbar, and returns a function that sets it to the model's rules.
 * @param {Desk<MazeModel>} desk
 */
export function showToolbar(desk) {
  const cost = input("cost", { type: "number", min: "0", step: "any", value: `${chosen.cost}` });
  cost.oninput = () => cost.valueAsNumber >= 0 && (chosen.cost = cost.valueAsNumber);
  const price = labelled(say("maze.price"), cost);
  const choose = (/** @type {string} */ tool) => {
    chosen.tool = tool;
    price.hidden = tool !== "cost";
  };
  choose(chosen.tool);

  const moves = menu(
    "moves",
    ["4", "8", "octile"].map((it) => [it, say(`maze.moves.${it}`)]),
  );
  const budgetOf = (/** @type {string} */ walls) =>
    /** @type {Setting} */ ([walls, say("maze.break", { walls })]);
  const breaks = menu("breaks", [
    ["", say("maze.solid")],
    ...BUDGETS.map(budgetOf),
    ["fewest", say("maze.fewest")],
  ]);
  [moves.ariaLabel, breaks.ariaLabel] = [say("option.moves"), say("option.break")];
  moves.onchange = breaks.onchange = () => {
    /** @type {Record<string, string>} */
    const rules = { moves: moves.value };
    if (breaks.value === "fewest") rules["fewest-breaks"] = "true";
    else if (breaks.value) rules.break = breaks.value;
    desk.edit({ ...desk.model(), rules });
  };
  const clear = action("clear", () => desk.edit(cleared(desk.model())));
  desk.tools.append(toolbox(TOOLS, chosen.tool, choose), price, moves, breaks, clear);

  return (/** @type {MazeModel} */ { rules }) => {
    const budget = rules["fewest-breaks"] ? "fewest" : (rules.break ?? "");
    const isListed = [...breaks.options].some(({ value }) => value === budget);
    if (!isListed) breaks.add(new Option(budgetOf(budget)[1], budget));
    [moves.value, breaks.value] = [rules.moves ?? "4", budget];
  };
}
