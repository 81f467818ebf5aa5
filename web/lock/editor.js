// Editing a lock: dial a code, and make it a deadend, the start or the target.

import { button, make } from "#views/dom.js";
import { routeVerdict } from "../answer.js";
import { action, refill } from "../controls.js";
import { say } from "../language.js";
import { Dial } from "./dial.js";

const FIRST = {
  slots: [10, 10, 10, 10],
  start: "0000",
  target: "0202",
  deadends: ["0201", "0101", "0102", "1212", "2002"],
};
const LISTED_DEADENDS = 500;
/** Beyond this many combinations, counting those at each distance would slow an edit down. */
const COUNTED_STATES = 1e6;

/** @type {Puzzle<LockModel>} */
export const lock = { first: async () => FIRST, editor };

/**
 * @param {Desk<LockModel>} desk
 * @returns {Editor<LockModel>}
 */
function editor(desk) {
  /** @type {{ path: string[], layers: number[] }} */
  let found = { path: [], layers: [] };
  const toggle = (/** @type {string} */ code) => {
    const { deadends } = desk.model();
    const others = deadends.filter((other) => other !== code);
    desk.edit({
      ...desk.model(),
      deadends: others.length < deadends.length ? others : [...others, code],
    });
  };
  const dial = new Dial(desk.redraw);
  const uses = [
    action("lock.block", () => toggle(dial.code)),
    action("lock.start", () => desk.edit({ ...desk.model(), start: dial.code })),
    action("lock.target", () => desk.edit({ ...desk.model(), target: dial.code })),
  ];
  dial.text.onkeydown = ({ key }) => void (key === "Enter" && uses[0].click());
  const [path, deadends, layers] = ["codes route", "codes blocked", "layers"].map((style) =>
    make("div", style),
  );
  const titles = [path, deadends, layers].map(() => make("h2", ""));
  const clear = action("lock.clear", () => desk.edit({ ...desk.model(), deadends: [] }));
  const lists = make("div", "lists", titles[0], path, titles[1], deadends, titles[2], layers);
  desk.root.append(make("div", "dial", dial.wheels, dial.text, ...uses, clear), lists);

  const chip = (
    /** @type {string} */ style,
    /** @type {string} */ key,
    /** @type {string} */ code,
  ) =>
    Object.assign(
      button(style, code, () => toggle(code)),
      { title: say(key), value: code },
    );
  return {
    async answer(model, ask, tell) {
      const isCounted = model.slots.reduce((states, slots) => states * slots) <= COUNTED_STATES;
      const replies = Promise.all([
        ask("solve", { model }),
        isCounted ? ask("distances", { model }) : [{ states: [] }],
      ]);
      replies.catch(() => (found = { path: [], layers: [] }));
      const [[solved], [{ states }]] = await replies;
      found = { path: solved.path ?? [], layers: states.map(Number) };
      tell(routeVerdict(solved));
    },

    draw() {
      const model = desk.model();
      const { start, target, deadends: codes } = model;
      const shown = desk.isHidden() ? { path: [], layers: [] } : found;
      dial.show(model);
      uses.forEach((use) => (use.disabled = !dial.isValid));
      uses[0].textContent = say(codes.includes(dial.code) ? "lock.unblock" : "lock.block");
      titles[0].textContent = say("lock.path", { start, target });
      titles[1].textContent = say("lock.deadends", { count: codes.length });
      titles[2].textContent = shown.layers.length > 0 ? say("lock.layers") : "";
      refill(
        path,
        shown.path.map((code) => chip("step", "lock.block", code)),
      );
      const more = codes.length - LISTED_DEADENDS;
      refill(deadends, [
        ...codes.slice(-LISTED_DEADENDS).map((code) => chip("dead", "lock.unblock", code)),
        ...(more > 0 ? [make("span", "aside", say("page.more", { more }))] : []),
      ]);
      layers.replaceChildren(...bars(shown.layers, shown.path.length - 1));
    },
  };
}

/**
 * A bar for the combinations at each distance.
 * @param {number[]} layers
 * @param {number} distance That of the target.
 */
function bars(layers, distance) {
  const most = layers.reduce((most, count) => Math.max(most, count), 1);
  const every = Math.ceil(layers.length / 24);
  return layers.map((count, at) => {
    const bar = make("i", at === distance ? "has-target" : "");
    bar.style.height = `${(100 * count) / most}%`;
    const column = make(
      "div",
      "",
      make("span", "", bar),
      make("small", "", at % every ? "" : `${at}`),
    );
    return Object.assign(column, { title: say("lock.layer", { count, distance: at }) });
  });
}
