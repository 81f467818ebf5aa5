// The `distance` and `previous` tables. Only what can be seen is in the document.

import { classes, heading, make, part, remSize } from "./dom.js";
import { COLOUR_NAMES, NONE, distanceText } from "./timeline.js";

/** The height of a row in rem, as `search.css` sets it, the rows drawn, and those above the view. */
const ROW_HEIGHT = 1.6;
const ROWS_DRAWN = 48;
const ROWS_ABOVE = 12;

/**
 * Draws the rows of the tables that are scrolled into view, or first scrolls to the row of `state`.
 * @param {HTMLElement} root
 * @param {SearchRun} run
 * @param {Frame} frame
 * @param {number} picked
 * @param {number} state
 */
export function showRows(root, run, frame, picked, state = NONE) {
  const { names } = run;
  const { reached, distance, previous, colour } = frame;
  const [scroller, height] = [part(root, "scroller"), ROW_HEIGHT * remSize()];
  const at = reached.indexOf(state);
  // The heading covers the first row's worth of the view.
  const lowest = (at + 2) * height - scroller.clientHeight;
  const wanted = at === NONE ? scroller.scrollTop : Math.max(scroller.scrollTop, lowest);
  const bottom = (reached.length + 1) * height - scroller.clientHeight;
  const top = Math.max(0, Math.min(wanted, bottom, at === NONE ? Infinity : at * height));
  const first = Math.max(0, Math.floor(top / height) - ROWS_ABOVE);
  const rows = reached.slice(first, first + ROWS_DRAWN).map((state, offset) => {
    const name = heading("row", names[state]);
    name.prepend(make("span", `sample ${COLOUR_NAMES[colour[state]]}`));
    const marks = {
      current: state === frame.current,
      neighbour: state === frame.neighbour,
      picked: state === picked,
      path: frame.path.includes(state),
    };
    const cells = [distanceText(run, distance[state]), names[previous[state]] ?? "—"];
    const row = make("tr", classes(marks), name, ...cells.map((text) => make("td", "", text)));
    row.dataset.name = row.title = names[state];
    row.ariaRowIndex = `${first + offset + 2}`;
    return row;
  });
  const spacer = (/** @type {number} */ count) => {
    const row = Object.assign(make("tr", ""), { ariaHidden: "true" });
    row.style.height = `${count * height}px`;
    return row;
  };
  part(root, "rows").replaceChildren(
    spacer(first),
    ...rows,
    spacer(reached.length - first - rows.length),
  );
  part(root, "table").ariaRowCount = `${reached.length + 1}`;
  if (Math.abs(scroller.scrollTop - top) >= 1) scroller.scrollTop = top;
}
