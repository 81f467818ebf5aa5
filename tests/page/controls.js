// The player, the address, and the page on other screens and for other readers.

import assert from "node:assert/strict";
import { test } from "node:test";

import { explain, open, shownOn, stepOf, textsOf } from "./harness.js";

const lock = (...options) => explain("lock", ["--target", "12", "--slots", "5", ...options]);

test("a layer forward or back stops with exactly one layer in the queue", async (context) => {
  const page = await open(context, lock().file);
  const queue = async () => (await shownOn(page)).queue.join(" ");
  await page.click("#layer-forward");
  assert.equal(await queue(), "00");
  await page.keyboard.press("Shift+ArrowRight");
  assert.equal(await queue(), "10 40 01 04");
  await page.click("#layer-forward");
  assert.equal(await queue(), "20 11 14 30 41 44 02 03");
  await page.click("#forward");
  await page.click("#layer-back");
  await page.keyboard.press("Shift+ArrowLeft");
  assert.equal(await queue(), "10 40 01 04");
});

test("playing runs to the end, and a step pauses it", async (context) => {
  const { file, events } = lock();
  const page = await open(context, file);
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.click("#back");
  assert.equal(await page.textContent("#play"), "Play");
  await page.selectOption("#speed", "20");
  await page.click("#play");
  await page.waitForSelector("#sentence:text('The shortest path takes 3 moves.')");
  assert.deepEqual([await stepOf(page), await page.textContent("#play")], [events.length, "Play"]);
});

test("the address keeps the step", async (context) => {
  const { file, events } = lock();
  const page = await open(context, file, { hash: "#step=7" });
  assert.equal(await stepOf(page), 7);
  await page.click("#forward");
  await page.waitForFunction(() => location.hash === "#step=8");
  await page.evaluate(() => (location.hash = "#step=99999"));
  await page.waitForFunction((last) => location.hash === `#step=${last}`, events.length);
  assert.equal(await stepOf(page), events.length);
});

test("Russian numbers take the right form of the noun", async (context) => {
  const page = await open(context, lock("--lang", "ru").file);
  const rates = ["1 шаг/с", "2 шага/с", "5 шагов/с", "20 шагов/с"];
  assert.deepEqual(await textsOf(page, "#speed option"), rates);
  assert.equal(await page.getAttribute("html", "lang"), "ru");
});

test("the theme follows the system, and can be switched", async (context) => {
  const page = await open(context, lock().file, { colorScheme: "dark" });
  const scheme = () => page.evaluate(() => getComputedStyle(document.body).colorScheme);
  const picture = () => page.evaluate(() => document.querySelector("canvas").toDataURL());
  const darkPicture = await picture();
  assert.equal(await scheme(), "dark");
  await page.click("#theme");
  assert.equal(await scheme(), "light");
  assert.ok((await picture()) !== darkPicture, "the figure is drawn again");
});

test("the wheels are still under reduced motion", async (context) => {
  for (const [reducedMotion, moving] of Object.entries({ reduce: 0, "no-preference": 1 })) {
    const page = await open(context, lock().file, { hash: "#step=2", reducedMotion });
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
    const viewport = { width: 360, height: 700 };
    const page = await open(context, file, { viewport, hash: "#step=4" });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
    const unlabelled = ":is(button, input, select, [role]):not([aria-label], [hidden], #play)";
    assert.equal(await page.locator(unlabelled).count(), 0);
  }
});
