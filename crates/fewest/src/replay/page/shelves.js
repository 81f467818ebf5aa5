// Places for a graph's nodes that fit the room, with their names whole.
//
// Each band is a block of one or more columns. The blocks flow like words onto shelves, every other
// shelf from the right, so that a band always stands next to the one before it.

/** The sizes that are tried, as parts of the full one. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.62, 0.56];
/** At full size, in rem: a node's height, a letter's width, the gap for edges, a shelf's title. */
const [NODE_HEIGHT, LETTER, NODE_GAP, SHELF_TITLE] = [2, 0.73, 2, 1.5];
const ROW_PITCH = 1.45 * NODE_HEIGHT;

/** @typedef {{ states: number[], columns: number, rows: number, width: number }} Block */

/**
 * @param {string[]} names
 * @param {number[][]} bands
 * @param {Room} room
 */
export function placeNodes(names, bands, room) {
  const fullest = Math.max(...bands.map((states) => states.length));
  const heights = Array.from({ length: fullest }, (_, fewer) => fullest - fewer);
  const plans = SCALES.flatMap((scale) =>
    heights.map((rows) => plan(names, bands, room, scale, rows)),
  );
  const {
    shelves,
    widths,
    unit,
    height: needed,
  } = plans.find(({ height }) => height <= room.height) ??
  plans.reduce((best, next) => (next.height < best.height ? next : best));
  const height = Math.max(needed, Math.min(room.height, 2 * needed + 8 * room.rem));

  /** @type {Spot[]} */
  const spots = [];
  let top = 0;
  const boxes = shelves.flatMap(({ blocks, width, height: own }, shelf) => {
    const [tall, title] = [(own * height) / needed, SHELF_TITLE * unit];
    let left = 0;
    const placed = blocks.map(({ states, columns, rows, width: narrow }) => {
      const wide = (narrow * room.width) / width;
      const x = shelf % 2 === 0 ? left : room.width - left - wide;
      states.forEach((state, at) => {
        const column = at % columns;
        // Columns side by side are staggered, so that edges pass between their nodes.
        const row = Math.floor(at / columns) + (columns === 1 ? 0.5 : 0.35 + 0.3 * (column % 2));
        spots[state] = {
          x: x + ((column + 0.5) * wide) / columns,
          y: top + title + (row * (tall - title)) / rows,
          width: widths[state],
          height: NODE_HEIGHT * unit,
        };
      });
      left += wide;
      return { box: [x, top, wide, tall], title: { x: x + wide / 2, y: top + 0.6 * title } };
    });
    top += tall;
    return placed;
  });
  return { spots, height, boxes };
}

/**
 * The shelves at one size, where a column takes `mostRows` nodes if the width allows.
 * @param {string[]} names
 * @param {number[][]} bands
 * @param {Room} room
 * @param {number} scale
 * @param {number} mostRows
 */
function plan(names, bands, room, scale, mostRows) {
  const unit = scale * room.rem;
  const widthOf = (/** @type {string} */ name) =>
    Math.min(Math.max(NODE_HEIGHT, LETTER * [...name].length + 0.8) * unit, room.width - unit);
  const widths = names.map(widthOf);
  /** @type {{ blocks: Block[], width: number, height: number }[]} */
  const shelves = [];
  for (const states of bands) {
    const pitch = Math.max(...states.map((state) => widths[state])) + NODE_GAP * unit;
    const fitting = Math.max(1, Math.floor(room.width / pitch));
    const columns = Math.min(Math.ceil(states.length / mostRows), fitting);
    const [rows, width] = [Math.ceil(states.length / columns), columns * pitch];
    if ((shelves.at(-1)?.width ?? Infinity) + width > room.width) {
      shelves.push({ blocks: [], width: 0, height: 0 });
    }
    const shelf = shelves[shelves.length - 1];
    shelf.blocks.push({ states, columns, rows, width });
    shelf.width += width;
    shelf.height = Math.max(shelf.height, (SHELF_TITLE + rows * ROW_PITCH) * unit);
  }
  return { shelves, widths, unit, height: shelves.reduce((sum, { height }) => sum + height, 0) };
}
