// Editing a maze with a pointer or the keyboard.

import { make } from "#views/dom.js";
import { routeVerdict } from "../answer.js";
import { ARROWS, clamp } from "../controls.js";
import { say } from "../language.js";
import {
  cellOf,
  cellsBetween,
  isSame,
  isWall,
  painted,
  rowsOf,
  withEnd,
  withThinWallToggled,
} from "./edits.js";
import { chosen, showToolbar } from "./toolbar.js";
import { drawMaze, endRadius } from "./view.js";

/** The milliseconds in which the wave crosses a new maze: so many for each move, up to a limit. */
const [PER_MOVE, SPREADING] = [60, 3000];
/** Beyond this many cells, tints would slow an edit down. */
const TINTED_CELLS = 90_000;
/** How near to its side a cell is pressed to mean a thin wall, as a part of the cell. */
const RIM = 0.25;
const ENDS = /** @type {const} */ (["starts", "goals"]);
const NOTHING = { distances: [], path: [], isShort: false };

/** @typedef {(places: Place[]) => void} Stroke What a tool does to the cells that it passes over. */

/** @implements {Editor<MazeModel>} */
export class MazeEditor {
  canvas = Object.assign(make("canvas", "picture canvas"), { tabIndex: 0, role: "application" });
  spoken = Object.assign(make("p", "unseen"), { ariaLive: "polite" });
  where = { corner: { x: 0, y: 0 }, side: 1 };
  /** @type {Pick<import("./view.js").Overlay, keyof NOTHING> & { maze?: MazeModel }} */
  found = NOTHING;
  /** @type {Place[]} The user's own path. */
  own = [];
  /** @type {{ stroke: Stroke, last: Place } | undefined} */
  dragging;
  /** When the wave began, once there is one. */
  began = matchMedia("(prefers-reduced-motion: reduce)").matches ? -Infinity : NaN;

  /** @param {Desk<MazeModel>} desk */
  constructor(desk) {
    const { canvas } = this;
    this.desk = desk;
    this.first = desk.model();
    this.cursor = this.first.starts[0];
    this.showRules = showToolbar(desk);
    canvas.ariaLabel = say("advice.maze");
    desk.root.append(canvas, this.spoken);
    canvas.onpointerdown = (event) => this.press(event);
    canvas.onpointermove = (event) => this.drag(event);
    canvas.onpointerup = canvas.onpointercancel = () => this.release();
    canvas.onkeydown = (event) => this.type(event);
    canvas.onfocus = canvas.onblur = desk.redraw;
  }

  /** @type {Editor<MazeModel>["answer"]} */
  async answer(maze, ask, tell) {
    const mayBreak = "break" in maze.rules || "fewest-breaks" in maze.rules;
    const isTinted = maze.ground.length <= TINTED_CELLS;
    const replies = Promise.all([
      ask("solve", { model: maze, options: [["nearest", `${!mayBreak}`]] }),
      isTinted ? ask("distances", { model: maze }) : [{ distances: [] }],
    ]);
    replies.catch(() => (this.found = NOTHING));
    const [[solved], [{ distances }]] = await replies;
    const path = solved.path ?? solved.nearest ?? [];
    this.found = { maze, distances: distances.flat(), path, isShort: !solved.path };
    if (Number.isNaN(this.began)) this.began = performance.now();
    const verdict = routeVerdict(solved, maze.costs !== null || maze.rules.moves === "octile");
    const breaks = mayBreak && solved.path ? say("answer.breaks", { walls: solved.breaks }) : "";
    tell({ ...verdict, detail: [verdict.detail, breaks].filter(Boolean).join(", ") });
  }

  draw() {
    const [{ desk, canvas, own }, maze] = [this, this.desk.model()];
    const { maze: solved } = this.found;
    const fits = solved?.cols === maze.cols && solved.ground.length === maze.ground.length;
    const found = fits && !desk.isHidden() ? this.found : NOTHING;
    const isNew = maze === this.first && found.distances.length > 0;
    const duration = Math.min(SPREADING, PER_MOVE * (found.path.length + 1));
    const spread = isNew ? Math.min(1, (performance.now() - this.began) / duration) : 1;
    const cursor = canvas.matches(":focus-visible") ? this.cursor : undefined;
    this.where = drawMaze(canvas, maze, { ...found, spread, own, cursor });
    this.showRules(maze);
    if (spread < 1) desk.redraw();
  }

  /**
   * The row and column under a pointer, with their fractions.
   * @param {PointerEvent} event
   */
  pointOf({ clientX, clientY }) {
    const [{ corner, side }, { left, top }] = [this.where, this.canvas.getBoundingClientRect()];
    return [(clientY - top - corner.y) / side, (clientX - left - corner.x) / side];
  }

  /**
   * The cell that is nearest to a point.
   * @param {number[]} point
   * @returns {Place}
   */
  placeOf([row, col]) {
    const maze = this.desk.model();
    return [clamp(Math.floor(row), 0, rowsOf(maze) - 1), clamp(Math.floor(col), 0, maze.cols - 1)];
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button !== 0 || !event.isPrimary) return;
    const [point, maze] = [this.pointOf(event), this.desk.model()];
    const place = this.placeOf(point);
    const grabbed = this.grab(point);
    if (!grabbed && point.some((at, axis) => Math.floor(at) !== place[axis])) return;
    const [down, right] = [point[0] - place[0], point[1] - place[1]];
    const gaps = [1 - right, right, 1 - down, down];
    if (!grabbed && maze.sides && chosen.tool === "wall" && Math.min(...gaps) < RIM) {
      return this.editing()(withThinWallToggled(maze, place, gaps.indexOf(Math.min(...gaps))));
    }
    this.canvas.setPointerCapture(event.pointerId);
    this.dragging = { stroke: grabbed ?? this.strokeFrom(place), last: place };
    if (!grabbed) this.dragging.stroke([place]);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const [{ dragging }, point] = [this, this.pointOf(event)];
    if (!dragging) return void this.canvas.classList.toggle("can-grab", Boolean(this.grab(point)));
    const place = this.placeOf(point);
    if (!event.isPrimary || isSame(place, dragging.last)) return;
    dragging.stroke(cellsBetween(dragging.last, place));
    dragging.last = place;
  }

  release() {
    if (!this.dragging) return;
    this.cursor = this.dragging.last;
    this.dragging = undefined;
    if (chosen.tool === "walk" && this.own.length > 1) this.desk.attempt(JSON.stringify(this.own));
  }

  /** @param {KeyboardEvent} event */
  type(event) {
    const step = ARROWS[event.key];
    if (!step && event.key !== " " && event.key !== "Enter") return;
    event.preventDefault();
    const [down, right] = step ?? [0, 0];
    const place = this.placeOf([this.cursor[0] + down, this.cursor[1] + right]);
    if (!step || event.shiftKey) {
      this.dragging = { stroke: this.strokeFrom(place), last: place };
      this.dragging.stroke([place]);
      this.release();
    }
    this.cursor = place;
    this.spoken.textContent = `${place} ${isWall(this.desk.model(), place) ? say("tool.wall") : ""}`;
    this.desk.redraw();
  }

  /** A function that makes edits which are undone together. */
  editing() {
    let goesOn = false;
    return (/** @type {MazeModel} */ maze) => {
      if (maze === this.desk.model()) return;
      this.own = [];
      this.desk.edit(maze, goesOn);
      goesOn = true;
    };
  }

  /**
   * The stroke that drags the start or the goal at a point, if one is there.
   * @param {number[]} point
   * @returns {Stroke | undefined}
   */
  grab([row, col]) {
    const [{ side }, { model }, edit] = [this.where, this.desk, this.editing()];
    const isNear = (/** @type {Place} */ end) =>
      Math.hypot(end[0] + 0.5 - row, end[1] + 0.5 - col) * side <= endRadius(side);
    for (const ends of chosen.tool === "walk" ? [] : ENDS) {
      const index = model()[ends].findIndex(isNear);
      if (index >= 0)
        return (places) => edit(withEnd(model(), ends, places[places.length - 1], index));
    }
  }

  /**
   * The stroke of the chosen tool. One that begins on its own paint takes that paint away.
   * @param {Place} first
   * @returns {Stroke}
   */
  strokeFrom(first) {
    const [{ tool, cost }, { model }, edit] = [chosen, this.desk, this.editing()];
    if (tool === "walk") return (places) => this.walk(places);
    if (tool === "start" || tool === "goal") {
      return (places) => edit(withEnd(model(), `${tool}s`, places[places.length - 1]));
    }
    const paint = tool === "wall" ? "wall" : tool === "cost" ? cost : 1;
    const under = isWall(model(), first) ? "wall" : (model().costs?.[cellOf(model(), first)] ?? 1);
    const isPaintable = (/** @type {Place} */ place) => tool !== "cost" || !isWall(model(), place);
    return (places) =>
      edit(painted(model(), places.filter(isPaintable), paint === under ? 1 : paint));
  }

  /**
   * Takes the user's own path on to these cells, or back to one that it has.
   * @param {Place[]} places
   */
  walk(places) {
    const { starts, rules } = this.desk.model();
    for (const place of places) {
      const isStart = starts.some((start) => isSame(place, start));
      if (isStart || this.own.length === 0) this.own = [isStart ? place : starts[0]];
      const last = this.own[this.own.length - 1];
      const isNext =
        rules.moves !== "4" && place.every((at, axis) => Math.abs(at - last[axis]) <= 1);
      for (const next of isNext ? [place] : cellsBetween(last, place)) {
        const at = this.own.findIndex((earlier) => isSame(next, earlier));
        this.own = at < 0 ? [...this.own, next] : this.own.slice(0, at + 1);
      }
    }
    this.desk.redraw();
  }
}
