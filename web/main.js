// The playground: which puzzle is open and how it is shown, and what ties its parts together.

import { find, make } from "#views/dom.js";
import { followTheme } from "#views/theme.js";
import { fromAddress, keepInAddress } from "./address.js";
import { follow } from "./answer.js";
import { Grader } from "./cards/grader.js";
import { Intake } from "./cards/intake.js";
import { Maker } from "./cards/maker.js";
import { segments } from "./controls.js";
import { Engine, Refusal, loadLibrary } from "./engine.js";
import { reporting } from "./fault.js";
import { History } from "./history.js";
import { say, startSpeaking, switchLanguage } from "./language.js";
import { KINDS, PUZZLES } from "./puzzles.js";
import { watch } from "./watch.js";

const engine = new Engine();
const histories = Object.fromEntries(KINDS.map((kind) => [kind, new History()]));
/** @type {Kind} */
let kind = "maze";
/** @type {"edit" | "replay"} */
let mode = "edit";
/** Closes the editor or the replay. */
let closing = new AbortController();
/** What the open editor or replay does to be drawn again, and when the model has changed. */
let [redraw, refresh] = [() => {}, () => {}];

const model = () => histories[kind].model;
const isHidden = () => find("hide").ariaPressed === "true";
const grader = new Grader(model);
const [intake, maker] = [new Intake(open), new Maker(open)];

/**
 * Opens a puzzle, with a new model if there is one.
 * @param {Kind} wanted
 * @param {unknown} [fresh]
 */
function open(wanted, fresh) {
  if (fresh) histories[wanted].add(fresh);
  kind = wanted;
  closing.abort();
  closing = new AbortController();
  segments(find("puzzles"), "puzzle", KINDS, kind, (chosen) => void visit(chosen));
  segments(find("modes"), "mode", ["edit", "replay"], mode, (chosen) => {
    mode = chosen;
    open(kind);
  });
  document.title = `fewest: ${say(`puzzle.${kind}`)}`;
  find("desk").className = `${kind}-desk in-${mode}`;
  for (const id of ["tools", "editor", "refusal"]) find(id).replaceChildren();
  [intake, maker, grader].forEach((card) => card.turnTo(kind));
  if (mode === "edit") edit(closing.signal);
  else [redraw, refresh] = [watch(kind, model(), closing.signal), () => {}];
  changed();
}

/** @param {AbortSignal} signal */
function edit(signal) {
  const [history, own] = [histories[kind], kind];
  let frame = 0;
  redraw = () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (!signal.aborted) editor.draw();
    });
  };
  /** @type {Desk<unknown>} */
  const desk = {
    root: find("editor"),
    tools: find("tools"),
    signal,
    model: () => history.model,
    edit(next, goesOn) {
      history.add(next, goesOn);
      changed();
    },
    redraw,
    isHidden,
    attempt: (text) => grader.grade(text),
    perform: (work) => void reporting(find("refusal"), () => work(engine.afresh(own))),
  };
  const editor = PUZZLES[kind].editor(desk);
  find("advice").textContent = say(`advice.${kind}`);
  grader.ownAnswer = editor.ownAnswer;
  refresh = () => {
    follow(own, editor, desk);
    desk.redraw();
  };
}

function changed() {
  find("undo", HTMLButtonElement).disabled = !histories[kind].canGo(-1);
  find("redo", HTMLButtonElement).disabled = !histories[kind].canGo(1);
  grader.forget();
  refresh();
  const warn = () => find("refusal").replaceChildren(make("p", "aside", say("address.large")));
  keepInAddress(kind, model(), warn);
}

/** @param {number} steps */
function travel(steps) {
  histories[kind].go(steps);
  changed();
}

/**
 * Opens a puzzle as it was left, or with its first model.
 * @param {Kind} wanted
 */
function visit(wanted) {
  return reporting(find("refusal"), async () => {
    const ask = engine.afresh(wanted);
    open(wanted, histories[wanted].model ? undefined : await PUZZLES[wanted].first(ask));
  });
}

async function visitAddress() {
  const address = await fromAddress();
  const wanted = KINDS.find((known) => known === address.kind) ?? kind;
  if (address.model === undefined) return visit(wanted);
  try {
    open(wanted, await engine.afresh(wanted)("admit", { model: address.model }));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    await visit(wanted);
    find("refusal").append(make("p", "fault", say("address.damaged")));
  }
}

/** @param {KeyboardEvent} event */
function undoByKey(event) {
  const { target, code, ctrlKey, metaKey, shiftKey } = event;
  const isTyping =
    target instanceof Element && target.matches("textarea, input:not([type=checkbox])");
  // The code is the key's place, so this works in a Russian layout too.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : code.replace("Key", "");
  if (isTyping || mode !== "edit" || !(ctrlKey || metaKey) || !["Z", "Y"].includes(letter)) return;
  event.preventDefault();
  travel(letter === "Y" || shiftKey ? 1 : -1);
}

async function start() {
  startSpeaking();
  followTheme(find("theme"), () => redraw());
  await loadLibrary();
  for (const each of KINDS) {
    const { read, generate } = await engine.about(each)("fields");
    intake.fields[each] = read;
    maker.fields[each] = generate;
  }
  await visitAddress();
  find("undo").onclick = () => travel(-1);
  find("redo").onclick = () => travel(1);
  find("hide").onclick = () => {
    find("hide").ariaPressed = `${!isHidden()}`;
    find("answer").classList.toggle("is-hidden", isHidden());
    redraw();
  };
  find("language").onclick = () => {
    closing.abort();
    switchLanguage();
    open(kind);
  };
  addEventListener("keydown", undoByKey);
  addEventListener("resize", () => redraw());
  addEventListener("hashchange", visitAddress);
}

void start();
