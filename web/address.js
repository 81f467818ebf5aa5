// The puzzle in the address: `#maze=` and its model as JSON, deflated, in base 64.

/** Browsers refuse much longer addresses. */
const LONGEST = 500_000;
/** Browsers limit how often the address may change, so it waits this many milliseconds. */
const DELAY = 150;
let timer = 0;

/**
 * @param {BlobPart} bytes
 * @param {CompressionStream | DecompressionStream} filter
 */
const through = (bytes, filter) => new Response(new Blob([bytes]).stream().pipeThrough(filter));

/**
 * @param {Kind} kind
 * @param {unknown} model
 * @param {() => void} onTooLarge
 */
export function keepInAddress(kind, model, onTooLarge) {
  clearTimeout(timer);
  const own = (timer = setTimeout(async () => {
    const packed = through(JSON.stringify(model), new CompressionStream("deflate"));
    const bytes = new Uint8Array(await packed.arrayBuffer());
    const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    if (own !== timer) return;
    const safe = text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    history.replaceState(null, "", safe.length > LONGEST ? `#${kind}` : `#${kind}=${safe}`);
    if (safe.length > LONGEST) onTooLarge();
  }, DELAY));
}

/** The kind of puzzle that the address names, and its model: `null` if that is damaged. */
export async function fromAddress() {
  const [kind, safe] = location.hash.slice(1).split("=");
  if (safe === undefined) return { kind };
  try {
    const text = atob(safe.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(text, (letter) => letter.charCodeAt(0));
    return { kind, model: await through(bytes, new DecompressionStream("deflate")).json() };
  } catch {
    return { kind, model: null };
  }
}
