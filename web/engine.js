// The library, in workers that can be stopped.

import { find } from "#views/dom.js";
import { language, say } from "./language.js";

/** Work that takes longer than this many milliseconds offers to be stopped. */
const NOTICE = 400;

/** A request that got no answer. */
export class Refusal extends Error {
  /**
   * @param {Fault} fault
   * @param {boolean} isStop Whether it was the user who ended it.
   */
  constructor(fault, isStop = false) {
    super(fault.message);
    this.fault = fault;
    this.isStop = isStop;
  }
}

/** Work that gave way to newer work, and so has nothing to say. */
export class Superseded extends Error {}

/** @type {WebAssembly.Module} */
let module;
let workerAddress = "";
let noticeTimer = 0;
/** @type {Engine[]} */
const engines = [];

export async function loadLibrary() {
  const packed = Uint8Array.from(atob(find("module").textContent ?? ""), (it) => it.charCodeAt(0));
  const bytes = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  module = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  const source = new Blob([find("worker").textContent ?? ""], { type: "text/javascript" });
  workerAddress = URL.createObjectURL(source);
  find("stop").onclick = () =>
    engines.forEach((engine) => engine.stop(new Refusal({ message: say("stopped") }, true)));
}

function noticeWork() {
  if (engines.some(({ waiting }) => waiting.length > 0)) {
    noticeTimer ||= setTimeout(() => (find("busy").hidden = false), NOTICE);
  } else {
    clearTimeout(noticeTimer);
    [noticeTimer, find("busy").hidden] = [0, true];
  }
}

/** One line of work. Each part of the page has its own, so that none waits for another. */
export class Engine {
  /** @type {Worker | undefined} */
  worker;
  /** @type {{ resolve: (answer: unknown) => void, reject: (error: Error) => void }[]} */
  waiting = [];

  constructor() {
    engines.push(this);
  }

  /**
   * @param {Kind} puzzle
   * @returns {Ask}
   */
  about(puzzle) {
    return (verb, { input = new Uint8Array(), ...asking } = {}) =>
      new Promise((resolve, reject) => {
        const request = JSON.stringify({ puzzle, verb, lang: language(), ...asking });
        this.waiting.push({ resolve, reject });
        (this.worker ??= this.start()).postMessage({ request, input });
        noticeWork();
      });
  }

  /**
   * The same, in place of any work that is going on.
   * @param {Kind} puzzle
   */
  afresh(puzzle) {
    this.stop();
    return this.about(puzzle);
  }

  start() {
    const worker = new Worker(workerAddress);
    worker.postMessage(module);
    worker.onmessage = ({ data }) => {
      if (worker !== this.worker) return;
      const reply = JSON.parse(data) ?? { fault: { message: say("crashed") } };
      const asker = this.waiting.shift();
      if (reply.fault) asker?.reject(new Refusal(reply.fault));
      else asker?.resolve(reply.ok);
      noticeWork();
    };
    return worker;
  }

  /** @param {Error} reason */
  stop(reason = new Superseded()) {
    if (this.waiting.length === 0) return;
    this.worker?.terminate();
    this.worker = undefined;
    this.waiting.splice(0).forEach(({ reject }) => reject(reason));
    noticeWork();
  }
}
