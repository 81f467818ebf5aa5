// Draws the states of a search wherever a layout puts them.

import { remSize } from "./dom.js";
import { DOT_INKS, drawDot, drawSpot, isDot, ring, segment } from "./marks.js";
import { BLACK, COLOUR_NAMES, GREY, NONE, REFUSED, WHITE } from "./timeline.js";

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
    const drawnColours = hasGround ? [GREY, BLACK] : [WHITE, GREY, BLACK, REFUSED];
    for (const colour of drawnColours) {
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
      for (const state of pair.filter((state) => drawnColours.includes(frame.colour[state]))) {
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
