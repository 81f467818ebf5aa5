// The way in: text that is typed or pasted, and files that are dropped or chosen.

import { button, find, make } from "#views/dom.js";
import { menu } from "../controls.js";
import { Engine, Refusal } from "../engine.js";
import { faultView, reporting, worded } from "../fault.js";
import { say } from "../language.js";
import { KINDS, PUZZLES } from "../puzzles.js";
import { isUnderstood, readAs } from "../reading.js";
import { Form } from "./form.js";

/** Typing is read once it has rested this many milliseconds. */
const REST = 300;
const MAX_BYTES = 64 << 20;

export class Intake {
  /** @type {Record<string, Field[]>} */
  fields = {};
  /** @type {Kind} */
  kind = "maze";
  /** @type {File | undefined} It is read in place of the text. */
  file;
  /** @type {string[]} The options that answered a question, and so go with that input. */
  answered = [];
  timer = 0;
  engine = new Engine();
  text = find("pasted", HTMLTextAreaElement);
  outcome = find("reading");
  form = new Form(find("read-fields"), () => this.read());
  /** @type {import("../fault.js").Remedies} */
  remedies = {
    choose: ([name, value]) => {
      this.form.set(name, value);
      this.answered.push(name);
      this.read();
    },
    form: this.form,
    locate: (fault) => select(this.text, fault),
  };

  /** @param {(kind: Kind, model?: unknown) => void} open */
  constructor(open) {
    this.open = open;
    const chooser = find("file", HTMLInputElement);
    find("browse").onclick = () => chooser.click();
    chooser.onchange = () => {
      if (chooser.files?.[0]) this.take(chooser.files[0]);
      chooser.value = "";
    };
    this.text.oninput = (event) => {
      const isPaste = event instanceof InputEvent && event.inputType === "insertFromPaste";
      if (isPaste) this.forgetAnswers();
      this.hold(undefined);
      clearTimeout(this.timer);
      this.timer = setTimeout(() => this.read(), isPaste ? 0 : REST);
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.receive(event, event.clipboardData));
  }

  /** @param {Kind} kind */
  turnTo(kind) {
    this.kind = kind;
    this.text.placeholder = say(`paste.${kind}`);
    if (!this.form.turnTo(kind, this.fields[kind])) return;
    this.outcome.replaceChildren();
    this.hold(this.file);
  }

  /**
   * Takes what is pasted or dropped anywhere, but for text that goes into a field.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  receive(event, data) {
    const isInField = event.target instanceof Element && event.target.matches("input, textarea");
    const [text, file] = [data?.getData("text/plain"), data?.files[0]];
    // A spreadsheet copies its cells both as text and as a picture.
    const isCells = event.type === "paste" && text?.includes("\t");
    const given = file && !isCells ? file : isInField ? undefined : text;
    if (!given) return;
    event.preventDefault();
    this.take(given);
  }

  /** @param {File | string} given */
  take(given) {
    this.forgetAnswers();
    this.text.value = given instanceof File ? "" : given;
    this.hold(given instanceof File ? given : undefined);
    this.read(given instanceof File && given.type.startsWith("image/") ? "maze" : this.kind);
  }

  /** @param {File | undefined} file */
  hold(file) {
    this.file = file;
    find("dropped").textContent = file?.name ?? say("paste.drop");
  }

  forgetAnswers() {
    this.answered.splice(0).forEach((name) => this.form.set(name, ""));
  }

  read(kind = this.kind) {
    const work = async () => {
      const ask = this.engine.afresh(kind);
      if (!this.file && this.text.value.trim() === "") return;
      const blob = this.file ?? new Blob([this.text.value]);
      if (blob.size > MAX_BYTES) throw new Refusal({ message: say("paste.large") });
      const input = new Uint8Array(await blob.arrayBuffer());
      const options = kind === this.kind ? this.form.settings() : [];
      const reading = await readAs(kind, ask, { input, options });
      await this.show(kind, reading, 0);
      if (!isUnderstood(reading)) await this.offerOthers(kind, input);
    };
    void reporting(this.outcome, work, this.remedies);
  }

  /**
   * Opens one of the cases that were read, or shows its fault.
   * @param {Kind} kind
   * @param {Reading} reading
   * @param {number} at
   */
  async show(kind, reading, at) {
    const { cases, notes } = reading;
    const { model, fault = { message: say("paste.empty") } } = cases[at] ?? {};
    const said = notes.map((note) => make("p", "aside", ...worded(note, this.remedies)));
    if (model) {
      const [whole, added] = (await PUZZLES[kind].complete?.(model, this.engine.about(kind))) ?? [
        model,
      ];
      this.open(kind, whole);
      if (added) said.push(make("p", "aside", say(added)));
    }
    const chooser = cases.length > 1 ? [this.chooser(kind, reading, at)] : [];
    this.outcome.replaceChildren(
      ...chooser,
      ...(model ? [] : [faultView(fault, this.remedies)]),
      ...said,
    );
    if (!model) this.outcome.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Kind} kind
   * @param {Reading} reading
   * @param {number} at
   */
  chooser(kind, reading, at) {
    const count = `${reading.cases.length}${reading.hasMore ? "+" : ""}`;
    const list = menu(
      "case",
      reading.cases.map(({ line }, at) => [
        `${at}`,
        say("paste.case", { number: at + 1, count, line }),
      ]),
    );
    Object.assign(list, { value: `${at}`, ariaLabel: say("paste.cases") });
    list.onchange = async () => {
      await reporting(this.outcome, () => this.show(kind, reading, Number(list.value)));
      this.outcome.querySelector("select")?.focus();
    };
    return list;
  }

  /**
   * Offers each other kind of puzzle that the input can be read as.
   * @param {Kind} tried
   * @param {Uint8Array} input
   */
  async offerOthers(tried, input) {
    const offers = make("div", "row");
    for (const kind of KINDS.filter((other) => other !== tried)) {
      const reading = await readAs(kind, this.engine.about(kind), { input });
      if (!isUnderstood(reading)) continue;
      const accept = () => void reporting(this.outcome, () => this.show(kind, reading, 0));
      offers.append(
        Object.assign(button("primary", say(`paste.as.${kind}`), accept), { value: kind }),
      );
    }
    if (offers.hasChildNodes()) this.outcome.prepend(offers);
  }
}

/**
 * Selects the place of a fault.
 * @param {HTMLTextAreaElement} area
 * @param {Fault} fault
 */
function select(area, { line, excerpt }) {
  const lines = area.value.split("\n");
  const [own = "", above] = [lines[Number(line) - 1], lines.slice(0, Number(line) - 1)];
  const top = above.reduce((length, text) => length + text.length + 1, 0);
  const [before, span] = excerpt ?? ["", own];
  const at = own.indexOf(before + span);
  area.focus();
  if (at < 0) area.setSelectionRange(top, top + own.length);
  else area.setSelectionRange(top + at + before.length, top + at + before.length + span.length);
}
