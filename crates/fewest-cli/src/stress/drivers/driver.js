// Calls a JavaScript or TypeScript solution. protocol.rs says how. The arguments are
// the number of parameters, and whether it answers in place. The solution's first line sets
// `fewestEntry` to a function that finds the one to call.

const { inspect } = require("node:util");
const { createInterface } = require("node:readline");

const FRAMES_SHOWN = 8;
const solution = require.resolve("./solution.js");
const [parameters, isInPlace] = process.argv.slice(2).map((word) => JSON.parse(word));

const write = process.stdout.write.bind(process.stdout);
const reply = (object) => write(`\x1efewest${JSON.stringify(object)}\n`);
process.stdout.write = () => true;
for (const name of Object.keys(console)) console[name] = () => {};

Object.assign(globalThis, require("./queues.js"));
const provided = new Set(Object.keys(globalThis));

/** Runs the file with nothing left of an earlier run, and returns what to say about it. */
function load() {
  for (const name of Object.keys(globalThis)) if (!provided.has(name)) delete globalThis[name];
  delete require.cache[solution];
  try {
    require(solution);
    return {};
  } catch (error) {
    const line = Number(/solution\.[jt]s:(\d+)/.exec(error?.stack)?.[1]);
    const fault = { what: String(error).split("\n")[0], line };
    return hasEntry() ? { notes: [{ note: "stopped", ...fault }] } : { refusal: "load", ...fault };
  }
}

function hasEntry() {
  try {
    return typeof globalThis.fewestEntry() === "function";
  } catch {
    return false;
  }
}

/** The value as JSON would have it, or undefined if JSON would make it another. */
function plain(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return Array.from(value, (item) => (typeof item === "string" ? item : shown(item)));
  }
  return Number.isSafeInteger(value) || typeof value === "boolean" ? value : undefined;
}

const shown = (value) => plain(value) ?? inspect(value);

function answer(given) {
  try {
    const returned = globalThis.fewestEntry()(...given);
    const value = isInPlace ? given[0] : returned;
    return { answer: value === undefined ? null : shown(value) };
  } catch (error) {
    const frames = String(error?.stack).match(/^ +at .*solution\.[jt]s.*/gm) ?? [];
    return { crash: [String(error), ...frames.slice(0, FRAMES_SHOWN)].join("\n") };
  }
}

reply({});
let loaded = null;
let given = [];
createInterface({ input: process.stdin }).on("line", (line) => {
  if (line === "reload") {
    loaded = null;
  } else if (given.push(JSON.parse(line)) === parameters) {
    loaded ??= load();
    reply(loaded.refusal ? loaded : { ...loaded, ...answer(given) });
    given = [];
  }
});
