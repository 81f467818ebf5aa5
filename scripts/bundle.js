// Makes one page of `web/`, the shared views and a built module: node scripts/bundle.js WASM FILE

import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { buildSync } from "esbuild";

/** A page has to be small enough to send by mail. */
const MAX_BYTES = 3_000_000;

const [wasm, file] = process.argv.slice(2);
const source = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const text = (path) => readFileSync(source(path), "utf8");

function bundle(path) {
  const options = { bundle: true, charset: "utf8", format: "esm", minify: true, write: false };
  return buildSync({ entryPoints: [source(path)], ...options }).outputFiles[0].text;
}

const packed = gzipSync(readFileSync(wasm), { level: 9 }).toString("base64");
const slots = {
  style: `<style>${bundle("web/playground.css")}</style>`,
  views: text("crates/fewest/src/replay/page/views.html"),
  module: `<script id="module" type="application/gzip">${packed}</script>`,
  worker: `<script id="worker" type="text/plain">${bundle("web/worker.js")}</script>`,
  script: `<script type="module">${bundle("web/main.js")}</script>`,
};
const page = text("web/playground.html").replace(/<!-- (\w+) -->/g, (_, name) => slots[name]);
const bytes = Buffer.byteLength(page);
if (bytes > MAX_BYTES) throw new Error(`the page has ${bytes} bytes, and may have ${MAX_BYTES}`);
writeFileSync(file, page);
console.log(`${file}: ${(bytes / 1e6).toFixed(2)} MB`);
