// The queue, and the `distance` and `previous` tables. Only what can be seen is in the document.

import { classes, find, heading, make, remSize } from "./dom.js";
import { say } from "./phrases.js";
import { COLOUR_NAMES, NONE } from "./timeline.js";

/** The height of a row in rem, as `search.css` sets it, the rows drawn, and those above the view. */
const ROW_HEIGHT = 1.6;
const ROWS_DRAWN = 48;
const ROWS_ABOVE = 12;
/** The letters after which `search.css` cuts a name in the queue. */
const LONGEST_CHIP = 14;

/**
 * Shows as many states from each end of the queue as there is room for.
 * @param {SearchRun} run
 * @param {Frame} frame
 */
export function showQueue({ names, zeroOne }, { queue, moment, distance }) {
  const list = find("queue");
  const letters = queue.reduce((most, { state }) => Math.max(most, names[state].length), 1);
  const chipWidth = (0.57 * Math.min(letters, LONGEST_CHIP) + (zeroOne ? 2.5 : 1.5)) * remSize();
  const room = list.clientWidth / chipWidth;
  const chip = (/** @type {Moment} */ entry) => {
    const isNew = entry === moment;
    const style = classes({
      chip: true,
      new: isNew,
      stale: entry.distance > distance[entry.state],
    });
    const item = make("li", style, make("span", "", names[entry.state]));
    if (zeroOne) item.append(make("small", "", `${entry.distance}`));
    item.dataset.state = `${entry.state}`;
    return item;
  };
  const end = Math.max(1, Math.floor((room - 1) / 2));
  if (queue.length === 0) {
    list.replaceChildren(make("li", "gap", say("page.empty")));
  } else if (queue.length <= Math.max(room, 2)) {
    list.replaceChildren(...queue.map(chip));
  } else {
    const gap = make("li", "gap", say("page.more", { more: queue.length - 2 * end }));
    list.replaceChildren(...queue.slice(0, end).map(chip), gap, ...queue.slice(-end).map(chip));
  }
  find("length").textContent = `${queue.length}`;
}

/**
 * Draws the rows of the tables that are scrolled into view, or first scrolls to the row of `state`.
 * @param {SearchRun} run
 * @param {Frame} frame
 * @param {number} state
 */
export function showRows({ names }, frame, state = NONE) {
  const { reached, distance, previous, colour } = frame;
  const [scroller, height] = [find("scroller"), ROW_HEIGHT * remSize()];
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
      path: frame.path.includes(state),
    };
    const cells = [`${distance[state]}`, names[previous[state]] ?? "—"];
    const row = make("tr", classes(marks), name, ...cells.map((text) => make("td", "", text)));
    row.dataset.state = `${state}`;
    row.ariaRowIndex = `${first + offset + 2}`;
    return row;
  });
  const spacer = (/** @type {number} */ count) => {
    const row = Object.assign(make("tr", ""), { ariaHidden: "true" });
    row.style.height = `${count * height}px`;
    return row;
  };
  find("rows").replaceChildren(
    spacer(first),
    ...rows,
    spacer(reached.length - first - rows.length),
  );
  find("table").ariaRowCount = `${reached.length + 1}`;
  if (Math.abs(scroller.scrollTop - top) >= 1) scroller.scrollTop = top;
}
