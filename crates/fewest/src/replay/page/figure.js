// Draws the states of a search wherever a layout puts them.
//
// Shape says what colour says: a white state is dashed, a grey one round, a black one solid and
// square, and a blocked one crossed out.

import { remSize } from "./dom.js";
import { BLACK, COLOUR_NAMES, GREY, NONE, REFUSED, WHITE } from "./timeline.js";

/** Below these heights in pixels, a state has no outline, and no label. */
const OUTLINED = 8;
const LABELLED = 13;
/** @type {Record<string, string | undefined>} The inks that would be too pale with no outline. */
const DOT_INKS = { white: "white-dot", blocked: "bad" };
/** The part of the window's height that is not for the figure, and the least that is, in rem. */
const RESERVED = 22.5;
const LEAST_HEIGHT = 20;

export class Figure {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(room: Room) => Layout} arrange
   */
  constructor(canvas, arrange) {
    this.canvas = canvas;
    this.arrange = arrange;
    this.room = this.measure();
    this.layout = arrange(this.room);
  }

  measure() {
    const rem = remSize();
    // Unlike `innerHeight`, this holds still while a phone's toolbar slides away.
    const { clientHeight } = document.documentElement;
    const height = Math.max(LEAST_HEIGHT * rem, clientHeight - RESERVED * rem);
    return { width: this.canvas.clientWidth, height, rem };
  }

  /**
   * @param {Frame} frame
   * @param {number[]} path
   */
  draw(frame, path) {
    const brush = this.clear();
    const { spots, hasGround, behind, above } = this.layout;
    behind(brush, frame);
    const drawState = (/** @type {number} */ state, /** @type {string} */ fill) =>
      drawSpot(brush, spots[state], frame.colour[state], fill, this.layout.label(state, frame));
    for (const colour of hasGround ? [GREY, BLACK] : [WHITE, GREY, BLACK, REFUSED]) {
      const fill = COLOUR_NAMES[colour];
      const states = [...spots.keys()].filter((state) => frame.colour[state] === colour);
      // Changing the ink costs more than a dot does, so the dots of a colour go together.
      brush.context.fillStyle = brush.ink(DOT_INKS[fill] ?? fill);
      for (const state of states) if (isDot(spots[state])) drawDot(brush.context, spots[state]);
      for (const state of states) if (!isDot(spots[state])) drawState(state, fill);
    }
    this.drawLinks(brush, path, "path");
    path.forEach((state) => drawState(state, "path"));
    if (frame.current !== NONE && frame.neighbour !== NONE) {
      const pair = [frame.current, frame.neighbour];
      this.drawLinks(brush, pair, "neighbour");
      for (const state of pair.filter((state) => !hasGround || frame.colour[state] !== REFUSED)) {
        drawState(state, COLOUR_NAMES[frame.colour[state]]);
      }
    }
    ring(brush, spots[frame.current], "current", false);
    ring(brush, spots[frame.neighbour], "neighbour", true);
    above(brush, frame);
  }

  /**
   * Fits the canvas to its room, and wipes it.
   * @returns {Brush}
   */
  clear() {
    const { canvas } = this;
    const room = this.measure();
    if (room.width !== this.room.width || room.height !== this.room.height) {
      [this.room, this.layout] = [room, this.arrange(room)];
    }
    canvas.style.height = `${this.layout.height}px`;
    canvas.width = room.width * devicePixelRatio;
    canvas.height = this.layout.height * devicePixelRatio;
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    context.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    const style = getComputedStyle(canvas);
    /** @type {Record<string, string>} */
    const inks = {};
    const ink = (/** @type {string} */ name) =>
      (inks[name] ??= style.getPropertyValue(`--${name}`));
    return { context, ink, rem: room.rem };
  }

  /**
   * @param {Brush} brush
   * @param {number[]} states
   * @param {string} colour
   */
  drawLinks({ context, ink }, states, colour) {
    const { spots, link } = this.layout;
    context.beginPath();
    states.slice(1).forEach((to, at) => {
      if (link) link(context, states[at], to);
      else segment(context, spots[states[at]], spots[to]);
    });
    context.strokeStyle = ink(colour);
    context.lineWidth = Math.min(4.5, Math.max(2, (spots[states[0]]?.height ?? 0) / 5));
    context.stroke();
  }

  /**
   * The state under the pointer, or `NONE`.
   * @param {MouseEvent} pointer
   */
  stateAt({ offsetX, offsetY }) {
    const SLACK = 2;
    return this.layout.spots.findIndex(
      (spot) =>
        spot !== undefined &&
        Math.abs(spot.x - offsetX) <= spot.width / 2 + SLACK &&
        Math.abs(spot.y - offsetY) <= spot.height / 2 + SLACK,
    );
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {{x: number, y: number}} from
 * @param {{x: number, y: number}} to
 */
export function segment(context, from, to) {
  context.moveTo(from.x, from.y);
  context.lineTo(to.x, to.y);
}

/**
 * Writes `text` around a point, cut short if it is wider than the point's `width`.
 * @param {Brush} brush
 * @param {string} text
 * @param {{x: number, y: number, width?: number}} point
 * @param {number} size
 * @param {string} colour
 */
export function write({ context, ink }, text, { x, y, width = Infinity }, size, colour) {
  const letters = [...text];
  const most = Math.max(2, Math.floor(width / (0.55 * size)));
  context.font = `600 ${size}px ${ink("mono")}`;
  context.fillStyle = ink(colour);
  const shown = letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : text;
  context.fillText(shown, x, y + size / 16, Number.isFinite(width) ? width : undefined);
}

/** @param {Spot} spot */
function isDot({ height }) {
  return height < OUTLINED;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} spot
 */
function drawDot(context, { x, y, width, height }) {
  context.fillRect(x - width / 2, y - height / 2, width, height);
}

/**
 * @param {Brush} brush
 * @param {Spot} spot
 * @param {number} colour
 * @param {string} fill
 * @param {string} label
 */
function drawSpot(brush, spot, colour, fill, label) {
  const { context, ink, rem } = brush;
  const { width, height } = spot;
  const [left, top] = [spot.x - width / 2, spot.y - height / 2];
  if (isDot(spot)) {
    context.fillStyle = ink(DOT_INKS[fill] ?? fill);
    return drawDot(context, spot);
  }
  context.beginPath();
  context.roundRect(left, top, width, height, colour === GREY ? height / 2 : height / 8);
  context.fillStyle = ink(fill);
  context.fill();
  if (colour === REFUSED) {
    segment(context, { x: left, y: top + height }, { x: left + width, y: top });
    if (!label) segment(context, { x: left, y: top }, { x: left + width, y: top + height });
  }
  context.setLineDash(colour === WHITE ? [3, 2] : []);
  context.strokeStyle = ink(colour === REFUSED ? "bad" : `${fill}-edge`);
  context.lineWidth = 1;
  context.stroke();
  context.setLineDash([]);
  if (label && height >= LABELLED) {
    const size = Math.min(1.8 * rem, 0.6 * height, (width - 2) / (0.6 * Math.min(4, label.length)));
    write(brush, label, { ...spot, width: width - 2 }, size, `on-${fill}`);
  }
}

/**
 * A ring around a spot, large enough to be found among thousands.
 * @param {Brush} brush
 * @param {Spot | undefined} spot
 * @param {string} colour
 * @param {boolean} isDashed
 */
function ring({ context, ink }, spot, colour, isDashed) {
  if (!spot) return;
  const [width, height] = [spot.width, spot.height].map((side) => Math.max(15, side + 6));
  context.beginPath();
  context.roundRect(spot.x - width / 2, spot.y - height / 2, width, height, 6);
  context.setLineDash(isDashed ? [6, 3] : []);
  context.strokeStyle = ink(colour);
  context.lineWidth = 3;
  context.stroke();
  context.setLineDash([]);
}

/**
 * A lettered tag on the corner of a spot: S on a start, G on a goal.
 * @param {Brush} brush
 * @param {Spot | undefined} spot
 * @param {"start" | "goal"} end
 */
export function tag(brush, spot, end) {
  if (!spot) return;
  const { context, ink, rem } = brush;
  const radius = Math.min(0.7 * rem, Math.max(0.5 * rem, spot.height / 4));
  const inside = (/** @type {number} */ place) => Math.max(radius, place - radius / 3);
  const [x, y] = [inside(spot.x - spot.width / 2), inside(spot.y - spot.height / 2)];
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = ink(end);
  context.fill();
  write(brush, end[0].toUpperCase(), { x, y }, 1.4 * radius, "on-tag");
}

/**
 * Tags the starts and goals of a puzzle whose states have names.
 * @param {SearchRun} run
 * @param {Spot[]} spots
 */
export function endTags({ names, starts, goals }, spots) {
  const numbers = new Map(names.map((name, state) => [name, state]));
  const spotOf = (/** @type {string} */ name) => spots[numbers.get(name) ?? NONE];
  return (/** @type {Brush} */ brush) => {
    starts.forEach((name) => tag(brush, spotOf(name), "start"));
    goals.forEach((name) => tag(brush, spotOf(name), "goal"));
  };
}
