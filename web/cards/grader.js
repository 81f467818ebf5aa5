// Grades the user's own answer to the puzzle that is open.

import { find, make } from "#views/dom.js";
import { Engine } from "../engine.js";
import { reporting } from "../fault.js";
import { language, say } from "../language.js";

export class Grader {
  /** @type {Kind} */
  kind = "maze";
  /** @type {(() => string) | undefined} */
  ownAnswer;
  engine = new Engine();
  text = find("attempt", HTMLTextAreaElement);
  outcome = find("grade");

  /** @param {() => unknown} model */
  constructor(model) {
    this.model = model;
    find("grading").onsubmit = (event) => {
      event.preventDefault();
      this.grade();
    };
    this.text.onkeydown = (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      this.grade();
    };
  }

  /** @param {Kind} kind */
  turnTo(kind) {
    if (kind !== this.kind) this.text.value = "";
    this.kind = kind;
    this.text.placeholder = say(`grade.${kind}`);
  }

  /** A grade is for one model only. */
  forget() {
    this.engine.stop();
    this.outcome.replaceChildren();
  }

  grade(text = this.text.value) {
    this.text.value = text;
    const answer = text.trim() || this.ownAnswer?.();
    if (!answer) return this.text.focus();
    void reporting(this.outcome, async () => {
      const options = Object.entries({ answer, lang: language() });
      const ask = this.engine.afresh(this.kind);
      const [{ verdict, explanation }] = await ask("verify", { model: this.model(), options });
      const headline = make("b", "", say(`verdict.${verdict}`));
      this.outcome.append(
        make("p", verdict === "correct" ? "praise" : "fault", headline, ` ${explanation}`),
      );
      this.outcome.scrollIntoView({ block: "nearest" });
    });
  }
}
