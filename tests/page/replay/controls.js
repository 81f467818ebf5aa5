// The player, the address, and the page on other screens and for other readers.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  STILL,
  assertFitsPhone,
  attributeOf,
  countOf,
  englishOn,
  open,
  press,
  textOf,
  textsOf,
  until,
  valueOf,
} from "../harness.js";
import { explain, shownOn, stepOf } from "./recording.js";

const lock = (...options) => explain("lock", ["--target", "12", "--slots", "5", ...options]);

test("a layer forward or back stops with exactly one layer in the queue", async (context) => {
  const page = await open(context, lock().file);
  const queue = async () => (await shownOn(page)).queue.join(" ");
  await page.click("#layer-forward");
  assert.equal(await queue(), "00");
  await press(page, "Shift+ArrowRight");
  assert.equal(await queue(), "10 40 01 04");
  await page.click("#layer-forward");
  assert.equal(await queue(), "20 11 14 30 41 44 02 03");
  await page.click("#forward");
  await page.click("#layer-back");
  await press(page, "Shift+ArrowLeft");
  assert.equal(await queue(), "10 40 01 04");
});

test("playing runs to the end, and a step pauses it", async (context) => {
  const { file, events } = lock();
  const page = await open(context, file);
  await press(page, " ");
  assert.equal(await textOf(page, "#play"), "Pause");
  await page.click("#back");
  assert.equal(await textOf(page, "#play"), "Play");
  await page.select("#speed", "20");
  await page.click("#play");
  await until(page, "#sentence", "The shortest path takes 3 moves.");
  assert.deepEqual([await stepOf(page), await textOf(page, "#play")], [events.length, "Play"]);
});

test("the address keeps the step", async (context) => {
  const { file, events } = lock();
  const page = await open(context, file, { hash: "#step=7" });
  assert.equal(await stepOf(page), 7);
  await page.click("#forward");
  await page.waitForFunction(() => location.hash === "#step=8");
  await page.evaluate(() => (location.hash = "#step=99999"));
  await page.waitForFunction((last) => location.hash === `#step=${last}`, {}, events.length);
  assert.equal(await stepOf(page), events.length);
});

test("Russian numbers take the right form of the noun", async (context) => {
  const page = await open(context, lock("--lang", "ru").file);
  const rates = [
    "1 шаг/с",
    "2 шага/с",
    "5 шагов/с",
    "10 шагов/с",
    "20 шагов/с",
    "50 шагов/с",
    "по слоям",
  ];
  assert.deepEqual(await textsOf(page, "#speed option"), rates);
  assert.equal(await attributeOf(page, "html", "lang"), "ru");
});

test("the theme follows the system, until another is chosen", async (context) => {
  const page = await open(context, lock().file, { media: ["prefers-color-scheme: dark"] });
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL());
  const darkPicture = await picture();
  assert.equal(await scheme(), "dark");
  await page.click("#theme");
  assert.equal(await scheme(), "light");
  assert.ok((await picture()) !== darkPicture, "the figure is drawn again");
  await page.reload();
  assert.equal(await scheme(), "light");
});

test("the wheels are still under reduced motion", async (context) => {
  for (const [moving, media] of [[STILL], []].entries()) {
    const page = await open(context, lock().file, { hash: "#step=2", media });
    const animations = await page.evaluate(() => {
      document.querySelector("#forward").click();
      return document.getAnimations().length;
    });
    assert.equal(animations, moving);
  }
});

test("every page fits a phone and labels its controls", async (context) => {
  const pages = [
    lock("--lang", "ru"),
    explain("maze", ["--fewest-breaks", "--lang", "ru"], "S#E\n"),
    explain("graph", ["--from", "a", "--to", "b"], `a b\na ${"c".repeat(200)}\n`),
    explain("sudoku", ["--lang", "ru"], "123456789".padEnd(81, ".")),
  ];
  for (const { file } of pages) {
    await assertFitsPhone(await open(context, file, { isPhone: true, hash: "#step=4" }));
  }
});

test("after a click on a control, the keys still work the replay", async (context) => {
  const page = await open(context, lock().file);
  await page.click("#theme");
  await press(page, "ArrowRight");
  await press(page, " ");
  assert.equal(await textOf(page, "#play"), "Pause");
  assert.equal(await countOf(page, "html.dark"), 1);
  await page.click("#first");
  await press(page, "ArrowRight");
  assert.equal(await stepOf(page), 1);
});

test("a long search starts a layer at a time", async (context) => {
  const page = await open(context, explain("lock", ["--target", "3333"]).file);
  assert.equal(await valueOf(page, "#speed"), "layer");
});

test("a Russian page has no English", async (context) => {
  const page = await open(context, lock("--lang", "ru", "--depth-first").file, { hash: "#step=9" });
  assert.deepEqual(await englishOn(page), []);
});
