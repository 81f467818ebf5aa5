// The marks that figures are made of: states, rings, tags and text.
//
// Shape says what colour says: a white state is dashed, a grey one round, a black one solid and
// square, and a blocked one crossed out.

import { remSize } from "./dom.js";
import { GREY, NONE, REFUSED, WHITE } from "./timeline.js";

/** Below these heights in pixels, a state has no outline, and no label. */
const OUTLINED = 8;
const LABELLED = 13;
/** @type {Record<string, string | undefined>} The inks that would be too pale with no outline. */
export const DOT_INKS = { white: "white-dot", blocked: "bad" };

/**
 * Gives a canvas its size on the page, and wipes it.
 * @param {HTMLCanvasElement} canvas
 * @param {number} width
 * @param {number} height
 * @param {Say} say
 * @returns {Brush}
 */
export function brushOn(canvas, width, height, say) {
  canvas.style.height = `${height}px`;
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
  const style = getComputedStyle(canvas);
  /** @type {Record<string, string>} */
  const inks = {};
  const ink = (/** @type {string} */ name) => (inks[name] ??= style.getPropertyValue(`--${name}`));
  return { context, ink, rem: remSize(), say };
}

/**
 * The room that a figure may take, as the styles of its canvas give it.
 * @param {HTMLCanvasElement} canvas
 * @returns {Room}
 */
export function roomOf(canvas) {
  const [rem, style] = [remSize(), getComputedStyle(canvas)];
  const [reserved, least] = ["--reserved", "--least"].map((name) => style.getPropertyValue(name));
  // Unlike `innerHeight`, this holds still while a phone's toolbar slides away.
  const { clientHeight } = document.documentElement;
  const height = Math.max(Number(least) * rem, clientHeight - Number(reserved) * rem);
  return { width: canvas.clientWidth, height, rem };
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
export function isDot({ height }) {
  return height < OUTLINED;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Spot} spot
 */
export function drawDot(context, { x, y, width, height }) {
  context.fillRect(x - width / 2, y - height / 2, width, height);
}

/**
 * @param {Brush} brush
 * @param {Spot} spot
 * @param {number} colour
 * @param {string} fill
 * @param {string} label
 */
export function drawSpot(brush, spot, colour, fill, label) {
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
export function ring({ context, ink }, spot, colour, isDashed) {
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
 * A lettered tag on the corner of a spot, for a start or a goal.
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
  write(brush, brush.say(`tag.${end}`), { x, y }, 1.4 * radius, "on-tag");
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
    goals?.forEach((name) => tag(brush, spotOf(name), "goal"));
  };
}
