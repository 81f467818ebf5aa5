// The tools of a graph, and a form that edits it by the names of its nodes.

import { make } from "#views/dom.js";
import { action, input, labelled, toolbox } from "../controls.js";
import { say } from "../language.js";
import { freePlace, withEdgeToggled, withNode } from "./edits.js";

const TOOLS = ["link", "move", "erase", "start", "goal", "walk"];

/** What is chosen, which outlasts the editor. */
export const chosen = { tool: "link", weight: "1" };

/**
 * Shows the toolbar and the form, and returns a function that sets them to the model.
 * @param {Desk<GraphModel>} desk
 * @param {() => void} onTool
 */
export function showToolbar(desk, onTool) {
  const tools = toolbox(TOOLS, chosen.tool, (tool) => {
    chosen.tool = tool;
    onTool();
  });
  const weight = input("weight", { type: "number", min: "0", step: "any", value: chosen.weight });
  weight.oninput = () => weight.valueAsNumber >= 0 && (chosen.weight = weight.value);
  const scale = labelled(say("graph.weight"), weight);
  const switches = /** @type {const} */ (["directed", "weighted"]).map((name) => {
    const box = input(name, { type: "checkbox" });
    box.onchange = () => desk.edit({ ...desk.model(), [name]: box.checked });
    return { name, box };
  });
  desk.tools.append(
    tools,
    ...switches.map(({ name, box }) => labelled(say(`option.${name}`), box)),
    scale,
  );
  desk.root.append(byNames(desk));
  return (/** @type {GraphModel} */ graph) => {
    switches.forEach(({ name, box }) => (box.checked = graph[name]));
    [scale.hidden, tools.hidden] = [!graph.weighted, graph.places === null];
  };
}

/** @param {Desk<GraphModel>} desk */
function byNames(desk) {
  const fields = ["from", "to"].map((end) =>
    input(end, {
      placeholder: say(`graph.${end}`),
      ariaLabel: say(`graph.${end}`),
      required: true,
    }),
  );
  const using =
    (/** @type {(graph: GraphModel, names: string[]) => GraphModel} */ change) => () => {
      const names = fields.map(({ value }) => value.trim());
      if (names.includes("")) return fields[names.indexOf("")].focus();
      const graph = names.reduce(
        (graph, name) => withNode(graph, name, freePlace(graph.places ?? [])),
        desk.model(),
      );
      desk.edit(change(graph, names));
    };
  const link = using((graph, [from, to]) =>
    withEdgeToggled(graph, graph.nodes.indexOf(from), graph.nodes.indexOf(to), chosen.weight),
  );
  const search = using((graph, [from, to]) => ({ ...graph, starts: [from], goals: [to] }));
  return make(
    "div",
    "row names",
    ...fields,
    action("graph.link", link),
    action("graph.search", search),
  );
}
