// New puzzles: one for the editor, or a worksheet and its key for a class.

import { find, make } from "#views/dom.js";
import { Engine, Refusal } from "../engine.js";
import { reporting } from "../fault.js";
import { say } from "../language.js";
import { PUZZLES } from "../puzzles.js";
import { Form } from "./form.js";

const SEEDS = 1_000_000;
const EXERCISES = 4;
/** @type {Field} */
const SEED = { name: "seed" };
/** @type {Field} */
const NUMBER = { name: "number", default: `${EXERCISES}` };

export class Maker {
  /** @type {Record<string, Field[]>} */
  fields = {};
  /** @type {Kind} */
  kind = "maze";
  /** @type {string[]} The addresses of the last worksheet and its key. */
  pages = [];
  engine = new Engine();
  outcome = find("made");
  form = new Form(find("make-fields"), () => {});

  /** @param {(kind: Kind, model?: unknown) => void} open */
  constructor(open) {
    find("making").onsubmit = (event) => {
      event.preventDefault();
      this.run(async (ask, { options = [], seed = 0 }) => {
        const { invent, complete } = PUZZLES[this.kind];
        const made = invent?.make(options, seed) ?? (await ask("generate", { options, seed }));
        open(this.kind, (await complete?.(made, ask))?.[0] ?? made);
      });
    };
    find("print").onclick = () =>
      this.run(async (ask, asking) => {
        const { sheet, key } = await ask("worksheet", asking);
        this.pages.splice(0).forEach((address) => URL.revokeObjectURL(address));
        this.outcome.append(this.links("sheet", sheet), this.links("key", key));
      });
  }

  /** @param {Kind} kind */
  turnTo(kind) {
    const { invent } = PUZZLES[kind];
    this.kind = kind;
    find("print").hidden = invent !== undefined;
    const fields = invent ? [...invent.fields, SEED] : [...this.fields[kind], SEED, NUMBER];
    if (!this.form.turnTo(kind, fields)) return;
    this.engine.stop();
    this.outcome.replaceChildren();
  }

  /** @param {(ask: Ask, asking: Asking) => Promise<void>} work */
  run(work) {
    const seeded = async () => {
      const settings = this.form.settings();
      const own = (/** @type {Field} */ { name }, /** @type {number} */ usual) => {
        const text = settings.find(([given]) => given === name)?.[1].trim() ?? `${usual}`;
        if (/^\d{1,15}$/.test(text)) return Number(text);
        throw new Refusal({ message: say("make.whole", { name: say(`option.${name}`) }) });
      };
      const [seed, number] = [own(SEED, Math.floor(Math.random() * SEEDS)), own(NUMBER, EXERCISES)];
      const options = settings.filter(([name]) => name !== SEED.name && name !== NUMBER.name);
      await work(this.engine.afresh(this.kind), { options, seed, number });
      this.outcome.append(make("p", "aside", say("make.seed", { seed })));
    };
    void reporting(this.outcome, seeded, { form: this.form });
  }

  /**
   * @param {"sheet" | "key"} name
   * @param {string} html
   */
  links(name, html) {
    const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    this.pages.push(href);
    const download = `${this.kind}${name === "key" ? "-key" : ""}.html`;
    const open = Object.assign(make("a", name, say(`make.open.${name}`)), {
      href,
      target: "_blank",
    });
    return make(
      "p",
      "",
      open,
      " · ",
      Object.assign(make("a", "", say("make.save")), { href, download }),
    );
  }
}
