// The page of a search shows what the events say, at every step and in both directions.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import { expectedAfter, explain, nameOf, open, shownOn, textsOf } from "./harness.js";

const MAZE = "S.#\n.##\n#.E\n";
const TOLLS = "a -> c: 1\na -> b: 0\nb -> c: 0\nc -> d: 1\nd -> e: 1\nc -> a: 0\n";
const THIN = "+--+--+\n|S |  |\n+  +  +\n|    E|\n+--+--+\n";
const POND = "type octile\nheight 2\nwidth 3\nmap\n.W.\n...\n";
const ACROSS = ["--from", "0,0", "--to", "0,2", "--moves", "4"];
const SEARCHES = {
  "a lock": ["lock", ["--target", "11", "--slots", "3,2", "--deadends", "10"]],
  "a lock with a dead start": ["lock", ["--target", "1", "--deadends", "0"]],
  "a maze with no path": ["maze", [], MAZE],
  "a maze with diagonals": ["maze", ["--moves", "8"], MAZE],
  "a maze with thin walls": ["maze", [], THIN],
  "a maze with water": ["maze", ACROSS, POND],
  "a maze with water and the fewest breaks": ["maze", [...ACROSS, "--fewest-breaks"], POND],
  "a maze with a budget": ["maze", ["--break", "1"], MAZE],
  "a maze with the fewest breaks": ["maze", ["--fewest-breaks", "--lang", "ru"], MAZE],
  "a graph": ["graph", ["--from", "a", "--from", "e", "--to", "d"], "a c\na b\nb b\nb d\ne f\n"],
  "a 0-1 graph": ["graph", ["--from", "a", "--to", "e", "--weighted"], TOLLS],
};
/** What the marked pseudocode holds at each kind of event. */
const LINES = {
  enqueue: /push_|\[start\]/,
  dequeue: /pop_front/,
  discard: /continue/,
  skip: /continue/,
  back: /walk_back/,
  result: /return/,
};

for (const [title, command] of Object.entries(SEARCHES)) {
  test(`${title} follows its events forward and back`, async (context) => {
    const { file, events } = explain(...command);
    const page = await open(context, file);
    const frames = [await shownOn(page)];
    for (const [at, event] of events.entries()) {
      await page.keyboard.press("ArrowRight");
      const shown = await shownOn(page);
      const { queue, rows } = expectedAfter(events.slice(0, at + 1));
      assert.deepEqual([shown.queue, shown.length], [queue, queue.length]);
      assert.deepEqual(shown.rows, rows);
      assert.ok(shown.sentence.includes(nameOf(event.state) ?? ""), shown.sentence);
      assert.doesNotMatch(shown.sentence, /undefined|NaN|[{}]/);
      assert.match(shown.lines.join("\n"), LINES[event.event]);
      frames.push(shown);
    }
    assert.equal(await page.getAttribute("#slider", "max"), `${events.length}`);
    for (const frame of frames.reverse()) {
      assert.deepEqual(await shownOn(page), frame);
      await page.keyboard.press("ArrowLeft");
    }
  });
}

test("the exhausted lock is under 1 MB and shows both ends of its queue", async (context) => {
  const deadends = "8887,8889,8878,8898,8788,8988,7888,9888";
  const { file, events } = explain("lock", ["--target", "8888", "--deadends", deadends]);
  assert.ok(statSync(file).size < 1_000_000);
  const page = await open(context, file);
  for (const step of [70_001, 12_345, 40_000]) {
    await page.fill("#slider", `${step}`);
    const [shown, { queue, rows }] = [await shownOn(page), expectedAfter(events.slice(0, step))];
    const end = shown.queue.length / 2;
    assert.equal(shown.length, queue.length);
    assert.deepEqual(shown.queue, [...queue.slice(0, end), ...queue.slice(-end)]);
    const first = rows.findIndex(([name]) => name === shown.rows[0][0]);
    assert.deepEqual(shown.rows, rows.slice(first, first + shown.rows.length));
    assert.ok(shown.rows.some(([name]) => name === events[step - 1].state));
  }
  await page.keyboard.press("End");
  assert.equal(await page.getAttribute("#table", "aria-rowcount"), `${9991 + 1}`);
});

test("a wheel turns, and shows its arithmetic when it wraps", async (context) => {
  const page = await open(context, explain("lock", ["--target", "02"]).file, { hash: "#step=4" });
  assert.match(await page.textContent("#sentence"), /Wheel 1 back: \(0 − 1\) mod 10 = 9/);
  assert.deepEqual(await textsOf(page, ".drum :nth-child(3)"), ["9", "0"]);
});

test("pointing at a state shows its path", async (context) => {
  const page = await open(context, explain("maze", [], "S..\n##.\n..E\n").file);
  const pointed = () => page.textContent("#pointed");
  const { x, y, width, height } = await page.locator("#figure").boundingBox();
  await page.keyboard.press("End");
  await page.hover("#rows tr:has(th:text('(0,2)'))");
  assert.equal(await pointed(), "Distance 2: (0,0) → (0,1) → (0,2)");
  await page.mouse.move(x + width / 2, y + height / 6);
  assert.equal(await pointed(), "Distance 1: (0,0) → (0,1)");
  await page.focus("#scroller");
  await page.keyboard.press("ArrowUp");
  assert.equal(await pointed(), "Distance 0: (0,0)");
});

test("a thin wall stops a move, and a wandering path comes with the short one", async (context) => {
  const rooms = await open(context, explain("maze", [], THIN).file, { hash: "#step=3" });
  const { sentence, lines } = await shownOn(rooms);
  assert.equal(sentence, "Right. A wall stands between here and (0,1): skip it.");
  assert.deepEqual(lines, ["if wall_between(state, next): continue"]);

  const field = await open(context, explain("maze", ["--fewest-breaks"], "S.E\n...\n...\n").file);
  await field.keyboard.press("End");
  assert.match((await shownOn(field)).sentence, /takes 6 moves.* as few in 2 moves/);
  assert.equal(await field.locator("#legend .shortcut").count(), 1);
});

test("a node's name is text, whatever it holds", async (context) => {
  const names = ["</script><img onerror=alert(1) src=x>", "<!-- script --> {state} $&"];
  const graph = JSON.stringify({ [names[0]]: [names[1]] });
  const options = ["--from", names[0], "--to", names[1], "--input-format", "json"];
  const { file } = explain("graph", options, graph);
  const page = await open(context, file);
  await page.keyboard.press("End");
  assert.deepEqual(await textsOf(page, "#rows th"), names);
  assert.equal(await page.title(), `Breadth-first search from ${names[0]} to ${names[1]}`);
  assert.equal(await page.locator("img").count(), 0);
});

test("a graph too large for its edges is drawn as bands", async (context) => {
  const line = Array.from({ length: 500 }, (_, node) => `${node} ${node + 1}\n`).join("");
  const page = await open(context, explain("graph", ["--from", "0", "--to", "500"], line).file);
  await page.keyboard.press("End");
  assert.match(await page.textContent("#pointed"), /^Distance 500: 0 → 1 .* … .* → 500$/);
  assert.ok((await page.locator("#figure").boundingBox()).height < 1200);
});
