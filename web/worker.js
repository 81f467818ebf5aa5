// Runs the library. The first message is its module, and each later one a request to answer.

/** @type {WebAssembly.Module} */
let module;
/** @type {any} The exports of `crates/fewest-web`. */
let library;

/** The module's imports. They serve a clock that the reader of workbooks links and never asks. */
function traps() {
  /** @type {Record<string, WebAssembly.ModuleImports>} */
  const imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] = () => {
      throw new Error(`the library called ${name}`);
    };
  }
  return imports;
}

/**
 * @param {string} request
 * @param {Uint8Array} input
 */
function answer(request, input) {
  library ??= new WebAssembly.Instance(module, traps()).exports;
  // Memory moves as it grows, so the buffer is found anew each time.
  const buffer = (/** @type {number} */ length) => {
    const address = library.buffer(length) >>> 0;
    return new Uint8Array(library.memory.buffer, address, length);
  };
  const head = new TextEncoder().encode(request);
  const bytes = buffer(head.length + input.length);
  bytes.set(head);
  bytes.set(input, head.length);
  return new TextDecoder().decode(buffer(library.answer(head.length)));
}

onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) return void (module = data);
  try {
    postMessage(answer(data.request, data.input));
  } catch {
    // A trap, as when memory runs out, leaves the instance unfit for more.
    library = undefined;
    postMessage(null);
  }
};
