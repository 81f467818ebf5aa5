// Draws the states of a search wherever a layout puts them.

import { DOT_INKS, brushOn, drawDot, drawSpot, isDot, ring, roomOf, segment } from "./marks.js";
import { BLACK, COLOUR_NAMES, GREY, NONE, REFUSED, WHITE } from "./timeline.js";

export class Figure {
  /**
   * @param {HTMLCanvasElement} canvas
   * @param {(room: Room) => Layout} arrange
   * @param {Say} say
   */
  constructor(canvas, arrange, say) {
    this.canvas = canvas;
    this.arrange = arrange;
    this.say = say;
    this.room = roomOf(canvas);
    this.layout = arrange(this.room);
  }

  /**
   * @param {Frame} frame
   * @param {Pointed} pointed
   */
  draw(frame, pointed) {
    const [brush, { path }] = [this.clear(), frame];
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
    this.drawLinks(brush, pointed.path, "goal");
    this.drawLinks(brush, path, "path");
    for (const state of pointed.path.filter((state) => !isDot(spots[state]))) {
      drawState(state, COLOUR_NAMES[frame.colour[state]]);
    }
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
    if (pointed.name !== undefined) {
      ring(brush, this.layout.spotOf?.(pointed.name) ?? spots[pointed.state], "goal", false);
    }
    above(brush, frame);
  }

  /**
   * Fits the canvas to its room, and wipes it.
   * @returns {Brush}
   */
  clear() {
    const room = roomOf(this.canvas);
    if (room.width !== this.room.width || room.height !== this.room.height) {
      [this.room, this.layout] = [room, this.arrange(room)];
    }
    return brushOn(this.canvas, room.width, this.layout.height, this.say);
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
   * The name of the state under the pointer, which in a maze may be one that the search never met.
   * @param {MouseEvent} pointer
   * @param {string[]} names
   * @returns {string | undefined}
   */
  nameAt({ offsetX, offsetY }, names) {
    const SLACK = 2;
    if (this.layout.nameAt) return this.layout.nameAt(offsetX, offsetY);
    const isUnder = (/** @type {Spot | undefined} */ spot) =>
      spot !== undefined &&
      Math.abs(spot.x - offsetX) <= spot.width / 2 + SLACK &&
      Math.abs(spot.y - offsetY) <= spot.height / 2 + SLACK;
    return names[this.layout.spots.findIndex(isUnder)];
  }
}
