// What `crates/fewest-web` reads and writes, and the shapes that the playground's modules share.

type Kind = "maze" | "lock" | "graph" | "sudoku";

/** A model is never changed: an edit makes a new one, so that the old one can come back. */
interface MazeModel extends Ground {
  starts: Place[];
  goals: Place[];
  rules: Record<string, string>;
}

interface LockModel {
  slots: number[];
  start: string;
  target: string;
  deadends: string[];
}

type Edge = [from: number, to: number, weight: string];

interface GraphModel {
  directed: boolean;
  weighted: boolean;
  nodes: string[];
  edges: Edge[];
  starts: string[];
  goals: string[];
  /** As parts of the drawing's longer and shorter side. `null` if there are too many to draw. */
  places: [along: number, across: number][] | null;
}

interface BoardModel extends BoardFrame {
  entries: number[];
  marks: number[][];
  candidates: number[][] | null;
}

/** An option, by its name in the manual. */
type Setting = [name: string, value: string];

interface Asking {
  model?: unknown;
  options?: Setting[];
  input?: Uint8Array;
  seed?: number;
  number?: number;
}

/** Runs a verb. The answer is JSON, for most verbs a list of the objects that `--json` prints. */
type Ask = (verb: string, asking?: Asking) => Promise<any>;

interface Fault {
  message: string;
  help?: string | null;
  line?: number | null;
  /** The line before, at and after the place. */
  excerpt?: [string, string, string] | null;
  choices?: { meaning: string; option: Setting }[];
}

interface Reading {
  cases: { line: number; model?: unknown; fault?: Fault }[];
  hasMore: boolean;
  notes: string[];
}

interface Field {
  name: string;
  choices?: string[];
  default?: string | null;
  isSwitch?: boolean;
  /** What stands between the values, if there may be several. */
  separator?: string | null;
}

/** What the banner says. */
interface Verdict {
  headline: string;
  detail?: string;
  isBad?: boolean;
}

/** What an editor works with. */
interface Desk<Model> {
  root: HTMLElement;
  tools: HTMLElement;
  /** Raised when the editor is closed. */
  signal: AbortSignal;
  model: () => Model;
  /** Replaces the model. An edit that goes on from the last is undone with it. */
  edit: (model: Model, goesOn?: boolean) => void;
  /** Asks for a drawing in the next frame. */
  redraw: () => void;
  isHidden: () => boolean;
  /** Grades an answer, as if it had been typed. */
  attempt: (text: string) => void;
  /** Does work that the user asked for, and shows its fault if it has one. */
  perform: (work: (ask: Ask) => Promise<void>) => void;
}

interface Editor<Model> {
  draw: () => void;
  /** Solves a model, and tells what is found, perhaps in several steps. */
  answer: (model: Model, ask: Ask, tell: (verdict: Verdict) => void) => Promise<void>;
  /** What is graded when no answer is typed. */
  ownAnswer?: () => string;
}

interface Puzzle<Model> {
  /** The model to begin with. */
  first: (ask: Ask) => Promise<Model>;
  /** Adds what an editor needs to a model that was read, with the key of a note that says so. */
  complete?: (model: Model, ask: Ask) => Promise<[Model, string?]>;
  /** Makes a model here, for a puzzle that has no generator in the library. */
  invent?: { fields: Field[]; make: (options: Setting[], seed: number) => Model };
  editor: (desk: Desk<Model>) => Editor<Model>;
}
