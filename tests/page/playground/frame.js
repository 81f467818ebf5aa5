// What all the puzzles share: the address, the replay, generating, stopping, languages and screens.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import {
  assertFitsPhone,
  attributeOf,
  countOf,
  englishOn,
  fewest,
  open,
  press,
  scratchFile,
  textOf,
  textsOf,
  until,
  valueOf,
} from "../harness.js";
import { answers, play } from "./actions.js";

const KINDS = ["maze", "lock", "graph", "sudoku"];

test("it opens on a maze whose wave is spreading", async (context) => {
  const page = await open(context, process.env.PLAYGROUND);
  await answers(page, /^\d+ moves$/);
  await page.waitForSelector("#editor canvas");
  await page.click("#make");
  await until(page, "#made", /^Seed/);
  const picture = await page.$eval("#editor canvas", (canvas) => canvas.toDataURL());
  await page.waitForFunction(
    (old) => document.querySelector("#editor canvas").toDataURL() !== old,
    {},
    picture,
  );
});

test("the address keeps the puzzle, and a damaged one is told", async (context) => {
  const page = await play(context, "graph");
  await page.waitForFunction(() => location.hash.startsWith("#graph="));
  const first = await page.evaluate(() => location.hash);
  await page.type("#pasted", "Москва Тверь\nТверь Псков");
  await answers(page, "2 moves");
  await page.waitForFunction((first) => location.hash !== first, {}, first);
  const hash = await page.evaluate(() => location.hash);
  const linked = await play(context, "graph", "", "2 moves", { hash });
  assert.deepEqual(await textsOf(linked, ".node span"), ["Москва", "Тверь", "Псков"]);
  const cut = await play(context, "graph", "", "", { hash: hash.slice(0, -9) });
  await until(cut, "#refusal", /damaged/);
});

test("the replay is of the edited puzzle, forward and back", async (context) => {
  const page = await play(context, "maze", "S#E\n...\n", "4 moves");
  await page.click("#modes [value=replay]");
  await page.waitForSelector("#slider");
  const events = fewest(["maze", "explain"], "S#E\n...\n").length;
  await press(page, "End");
  assert.equal(await textOf(page, "#sentence"), "The shortest path takes 4 moves.");
  await press(page, "ArrowLeft");
  assert.equal(await valueOf(page, "#slider"), `${events - 1}`);
  await page.click("[name=depth-first]");
  await until(page, ".lane h3", /^Breadth-first.*Depth-first/);
});

test("a seed gives the command's puzzles and worksheets", async (context) => {
  const page = await play(context, "sudoku");
  await page.type("[name=seed]", "12\n");
  const [{ puzzle }] = fewest(["sudoku", "generate", "--seed", "12"]);
  await until(page, "#editor .clue", [...puzzle.replaceAll(".", "")].join(" "));
  await until(page, "#detail", RegExp(`^Rating ${fewest(["sudoku", "rate"], puzzle)[0].rating}`));
  await page.evaluate(() => {
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => ((window.pages ??= []).push(blob), address(blob));
  });
  for (const kind of ["lock", "maze"]) {
    await page.click(`#puzzles [value=${kind}]`);
    await page.waitForSelector(`.${kind}-desk`);
    await page.type("[name=seed]", "12");
    await page.click("#print");
    await page.waitForSelector("#made .key");
    const [sheet, key] = [scratchFile("html"), scratchFile("html")];
    fewest([kind, "generate", "--seed", "12", "-n", "4", "--html", sheet, "--key", key]);
    const pages = await page.evaluate(() =>
      Promise.all(window.pages.splice(0).map((it) => it.text())),
    );
    assert.deepEqual(
      pages,
      [sheet, key].map((file) => readFileSync(file, "utf8")),
    );
  }
});

test("long work leaves the page alive, and can be stopped", async (context) => {
  const page = await play(context, "sudoku");
  await page.type("[name=clues]", "20");
  await page.type("[name=number]", "1000");
  await page.click("#print");
  await page.waitForSelector("#stop", { visible: true });
  await page.click("[name='sudoku.solve']");
  await answers(page, "Solved");
  await page.click("#stop");
  await until(page, "#made", "Stopped.");
  await page.waitForSelector("#stop", { hidden: true });
});

test("the language and the theme are remembered", async (context) => {
  const page = await play(context, "lock", "", "6 moves");
  await page.click("#language");
  await page.click("#theme");
  await answers(page, "6 ходов");
  await page.reload();
  await answers(page, "6 ходов");
  assert.deepEqual(
    [await attributeOf(page, "html", "lang"), await countOf(page, "html.dark")],
    ["ru", 1],
  );
});

test("every puzzle fits a phone, all in Russian, edited and replayed", async (context) => {
  const page = await play(context, "maze", "", "", { isPhone: true });
  await page.click("#language");
  for (const kind of KINDS) {
    await page.click("#modes [value=edit]");
    await page.click(`#puzzles [value=${kind}]`);
    await page.waitForSelector(`.${kind}-desk`);
    await answers(page, /[а-я]/);
    await assertFitsPhone(page);
    assert.deepEqual(await englishOn(page), []);
    for (const label of await textsOf(page, ".fields span")) assert.match(label, /[а-я]/);
    await page.click("#modes [value=replay]");
    await page.waitForSelector("#slider");
    await assertFitsPhone(page);
    assert.deepEqual(await englishOn(page), []);
  }
});

test("both languages have the same phrases, with the same gaps", () => {
  const gaps = (language) =>
    Object.entries(JSON.parse(readFileSync(`web/words/${language}.json`))).map(([key, phrase]) => [
      key,
      phrase.match(/\{\w+/g)?.sort(),
    ]);
  assert.deepEqual(gaps("ru"), gaps("en"));
});
