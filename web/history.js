// The models that a puzzle has been, for undoing.

const MOST_STEPS = 200;

export class History {
  /** @type {unknown[]} */
  models = [];
  at = -1;

  get model() {
    return this.models[this.at];
  }

  /**
   * @param {unknown} model
   * @param {boolean} goesOn Whether it takes the place of the last one, as within a stroke.
   */
  add(model, goesOn = false) {
    this.models = [...this.models.slice(0, goesOn ? this.at : this.at + 1), model];
    this.models = this.models.slice(-MOST_STEPS);
    this.at = this.models.length - 1;
  }

  /** @param {number} steps */
  canGo(steps) {
    return this.at + steps in this.models;
  }

  /** @param {number} steps */
  go(steps) {
    if (this.canGo(steps)) this.at += steps;
  }
}
