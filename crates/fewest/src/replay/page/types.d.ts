// The data that `data.rs` writes, and the shapes that the page's modules share.

interface Data {
  title: string;
  task: string;
  conclusion: string;
  work: string;
  points: [heading: string, point: string][];
  phrases: Record<string, string>;
  run: SearchRun | CheckRun | LessonRun;
  /** Depth-first search on the same puzzle. */
  rival?: Data;
}

/** The phrase of a key, with its gaps filled. */
type Say = (key: string, values?: Record<string, string | number>) => string;

/** What a view says things with. */
interface Voice {
  say: Say;
  conclusion: string;
}

/** A state is a place in `names`. */
interface SearchRun {
  kind: "search";
  scene: LockScene | MazeScene | GraphScene;
  names: string[];
  starts: string[];
  /** `null` if the search is to reach all that it can. */
  goals: string[] | null;
  /** What the grey states wait in. */
  method: "queue" | "deque" | "heap" | "stack";
  /** With a heap, every distance from the least. A step then gives only a place in this list. */
  distances: string[] | null;
  steps: string;
  path: number[] | null;
  obstacle: "deadend" | "wall" | "budget";
}

interface LockScene {
  kind: "lock";
  slots: number[];
  /** The first few thousand. */
  deadends: string[];
  deadendCount: number;
}

interface Ground {
  cols: number;
  /** What it costs to enter each cell. */
  costs: number[] | null;
  /** A character per cell: `#` wall, `~` water, `.` open. */
  ground: string;
  /** A digit per cell, whose bits are its thin walls: right, left, down, up. */
  sides: string | null;
}

interface MazeScene extends Ground {
  kind: "maze";
  /** How often the maze is drawn: once for each number of broken walls. */
  floors: number;
  /** The path of `solve`, if it breaks as few walls as the search's in fewer moves. */
  shortcut: [row: number, col: number][] | null;
}

interface GraphScene {
  kind: "graph";
  directed: boolean;
  /** Left out of a graph that is too large to draw with its edges. */
  moves: [from: number, to: number, cost: string][] | null;
}

interface CheckRun {
  kind: "check";
  box: [rows: number, cols: number];
  cells: number[];
  symbols: string[];
  visits: [row: number, col: number, box: number][];
  /** What stops the check at the last visit. `unit` is a place in a visit. */
  clash: { unit: number; twin: [row: number, col: number] } | null;
}

type Place = [row: number, col: number];
type Mark = [row: number, col: number, value: number];

interface BoardFrame {
  box: [rows: number, cols: number];
  symbols: string[];
  clues: number[];
}

interface Position {
  cells: number[];
  candidates: Set<number>[];
}

interface LessonRun extends BoardFrame {
  kind: "lesson";
  /** The clues and the player's entries. */
  cells: number[];
  candidates: number[][];
  steps: LessonStep[];
  /** The cells that the conclusion blames. */
  faulty: Place[];
}

interface LessonStep {
  headline: string;
  reason: string;
  isSingle: boolean;
  place: Mark[];
  eliminate: Mark[];
  cells: Place[];
  candidates: Mark[];
  /** The kind is 0 for a row, 1 for a column and 2 for a box. */
  units: [kind: number, index: number][];
  chains: { marks: Mark[]; holds: boolean; causes: number[] }[][];
  /** Each chain as text. */
  lines: string[][];
}

/** One step of a search. */
interface Moment {
  action: number;
  state: number;
  distance: number;
}

/** All that is known after a step. The arrays are by state, with -1 for nothing. */
interface Frame {
  moment: Moment;
  /** The state that left the queue last. */
  current: number;
  /** The state that the step looks at from there. */
  neighbour: number;
  /** The distance that the step replaced. */
  replaced: number;
  colour: Uint8Array;
  distance: Int32Array;
  previous: Int32Array;
  queue: Moment[];
  /** The copy of each state that joined last. Any other is stale. */
  newest: Moment[];
  /** The grey and black states, in the order in which they were reached. */
  reached: number[];
  /** As much of the answer as has been walked back. */
  path: number[];
}

/** What is pointed at. It may have a name and be no state that the search met. */
interface Pointed {
  name: string | undefined;
  state: number;
  path: number[];
}

interface Point {
  x: number;
  y: number;
}

/** Where a state is drawn: its centre and its size. */
interface Spot extends Point {
  width: number;
  height: number;
}

/** A canvas, with the theme's colours and its unit of length. */
interface Brush {
  context: CanvasRenderingContext2D;
  ink: (name: string) => string;
  rem: number;
  say: Say;
}

/** A way to draw the states in a given room. */
interface Layout {
  height: number;
  spots: Spot[];
  label: (state: number, frame: Frame) => string;
  /** Whether the ground already shows which states are white or blocked. */
  hasGround?: boolean;
  /** For a layout that also has a place for the states that the search never met. */
  nameAt?: (x: number, y: number) => string | undefined;
  spotOf?: (name: string) => Spot;
  behind: (brush: Brush, frame: Frame) => void;
  above: (brush: Brush, frame: Frame) => void;
  /** Adds the way between two states to the canvas's path, if that is not a straight line. */
  link?: (context: CanvasRenderingContext2D, from: number, to: number) => void;
}

interface Room {
  width: number;
  height: number;
  rem: number;
}

/** What the player plays. */
interface View {
  last: number;
  /** The steps at which layers begin, in order. */
  stops: number[];
  /** Draws a step, and returns its sentence. */
  show: (step: number) => string;
}
