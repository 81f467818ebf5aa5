// The page of a search shows what the events say, at every step and in both directions.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { test } from "node:test";

import {
  DESKTOP,
  PHONE,
  attributeOf,
  boxOf,
  countOf,
  open,
  press,
  textOf,
  textsOf,
} from "../harness.js";
import { expectedAfter, explain, nameOf, shownOn, slideTo } from "./recording.js";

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
  "a maze with the fewest breaks": ["maze", ["--fewest-breaks"], MAZE],
  "a graph": ["graph", ["--from", "a", "--from", "e", "--to", "d"], "a c\na b\nb b\nb d\ne f\n"],
  "a 0-1 graph": ["graph", ["--from", "a", "--to", "e", "--weighted"], TOLLS],
  "a maze with no goal": ["maze", ["--no-goal"], MAZE],
};
/** What the marked pseudocode holds at each kind of event. */
const LINES = {
  enqueue: /push_|\[\(?start/,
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
      await press(page, "ArrowRight");
      const shown = await shownOn(page);
      const { queue, rows } = expectedAfter(events.slice(0, at + 1));
      assert.deepEqual([shown.queue, shown.length], [queue, queue.length]);
      assert.deepEqual(shown.rows, rows);
      assert.ok(shown.sentence.includes(nameOf(event.state) ?? ""), shown.sentence);
      assert.doesNotMatch(shown.sentence, /undefined|NaN|[{}]/);
      assert.match(shown.lines.join("\n"), LINES[event.event]);
      frames.push(shown);
    }
    assert.equal(await attributeOf(page, "#slider", "max"), `${events.length}`);
    for (const frame of frames.reverse()) {
      assert.deepEqual(await shownOn(page), frame);
      await press(page, "ArrowLeft");
    }
  });
}

test("the exhausted lock is under 1 MB and shows both ends of its queue", async (context) => {
  const deadends = "8887,8889,8878,8898,8788,8988,7888,9888";
  const { file, events } = explain("lock", ["--target", "8888", "--deadends", deadends]);
  assert.ok(statSync(file).size < 1_000_000);
  const page = await open(context, file);
  for (const step of [70_001, 12_345, 40_000]) {
    await slideTo(page, step);
    const [shown, { queue, rows }] = [await shownOn(page), expectedAfter(events.slice(0, step))];
    const end = shown.queue.length / 2;
    assert.equal(shown.length, queue.length);
    assert.deepEqual(shown.queue, [...queue.slice(0, end), ...queue.slice(-end)]);
    const first = rows.findIndex(([name]) => name === shown.rows[0][0]);
    assert.deepEqual(shown.rows, rows.slice(first, first + shown.rows.length));
    assert.ok(shown.rows.some(([name]) => name === events[step - 1].state));
  }
  await press(page, "End");
  assert.equal(await attributeOf(page, ".table", "aria-rowcount"), `${9991 + 1}`);
});

test("a wheel turns, and shows its arithmetic when it wraps", async (context) => {
  const page = await open(context, explain("lock", ["--target", "02"]).file, { hash: "#step=4" });
  assert.match(await textOf(page, "#sentence"), /Wheel 1 back: \(0 − 1\) mod 10 = 9/);
  assert.deepEqual(await textsOf(page, ".drum :nth-child(3)"), ["9", "0"]);
});

test("pointing at a state shows its path", async (context) => {
  const page = await open(context, explain("maze", [], "S..\n##.\n..E\n").file);
  const pointed = () => textOf(page, ".pointed");
  const { x, y, width, height } = await boxOf(page, ".picture");
  await press(page, "End");
  await page.hover(".rows [data-name='(0,2)']");
  assert.equal(await pointed(), "Distance 2: (0,0) → (0,1) → (0,2)");
  await page.mouse.move(x + width / 2, y + height / 6);
  assert.equal(await pointed(), "Distance 1: (0,0) → (0,1)");
  await page.focus(".scroller");
  await press(page, "ArrowUp");
  assert.equal(await pointed(), "Distance 0: (0,0)");
  await press(page, "ArrowDown");
  await press(page, "ArrowDown");
  assert.equal(await pointed(), "Distance 2: (0,0) → (0,1) → (0,2)");
  await page.mouse.click(x + width / 2, y + height / 2);
  assert.match(await pointed(), /^\(1,1\) is a wall/);
  await page.mouse.click(x + width / 2, y + (5 * height) / 6);
  assert.match(await pointed(), /^\(2,1\) is never reached/);
});

test("a thin wall stops a move, and a wandering path comes with the short one", async (context) => {
  const rooms = await open(context, explain("maze", [], THIN).file, { hash: "#step=3" });
  const { sentence, lines } = await shownOn(rooms);
  assert.equal(sentence, "Right. A wall stands between here and (0,1): skip it.");
  assert.deepEqual(lines, ["if wall_between(state, next): continue"]);

  const field = await open(context, explain("maze", ["--fewest-breaks"], "S.E\n...\n...\n").file);
  await press(field, "End");
  assert.match((await shownOn(field)).sentence, /takes 6 moves.* as few in 2 moves/);
  assert.equal(await countOf(field, ".legend .shortcut"), 1);
});

test("a node's name is text, whatever it holds", async (context) => {
  const names = ["</script><img onerror=alert(1) src=x>", "<!-- script --> {state} $&"];
  const graph = JSON.stringify({ [names[0]]: [names[1]] });
  const options = ["--from", names[0], "--to", names[1], "--input-format", "json"];
  const { file } = explain("graph", options, graph);
  const page = await open(context, file);
  await press(page, "End");
  assert.deepEqual(await textsOf(page, ".rows th"), names);
  assert.equal(await page.title(), `Breadth-first search from ${names[0]} to ${names[1]}`);
  assert.equal(await countOf(page, "img"), 0);
});

test("a graph too large for its edges is drawn as bands", async (context) => {
  const line = Array.from({ length: 500 }, (_, node) => `${node} ${node + 1}\n`).join("");
  const page = await open(context, explain("graph", ["--from", "0", "--to", "500"], line).file);
  await press(page, "End");
  assert.match(await textOf(page, ".pointed"), /^Distance 500: 0 → 1 .* … .* → 500$/);
  assert.ok((await boxOf(page, ".picture")).height < 1200);
});

test("a lock lists its deadends, and a resting mouse gives way to the path", async (context) => {
  const page = await open(context, explain("lock", ["--target", "3", "--deadends", "1,5"]).file);
  assert.deepEqual(await textsOf(page, ".dead"), ["1", "5"]);
  await page.hover(".dead");
  assert.match(await textOf(page, ".pointed"), /^1 is a deadend/);
  const maze = await open(context, explain("maze", [], "S.E\n").file);
  await maze.hover(".picture");
  await press(maze, "End");
  assert.equal(await textOf(maze, ".pointed"), "Distance 2: (0,0) → (0,1) → (0,2)");
});

test("the middle of a long queue can be opened", async (context) => {
  const { file, events } = explain("lock", ["--target", "333"]);
  const page = await open(context, file, { hash: "#step=900" });
  await page.click(".gap button");
  assert.deepEqual((await shownOn(page)).queue, expectedAfter(events.slice(0, 900)).queue);
});

test("a heap is shown nearest first, with exact distances", async (context) => {
  const roads = "a b 0.3\na c 0.1\nc b 0.1\nb d 0.1\n";
  const { file } = explain("graph", ["--from", "a", "--to", "d", "--weighted"], roads);
  const page = await open(context, file, { hash: "#step=4" });
  assert.deepEqual((await shownOn(page)).queue, ["c", "b"]);
  await press(page, "End");
  assert.equal(await textOf(page, ".pointed"), "Distance 0.3: a → c → b → d");
});

test("depth-first search runs beside breadth-first search", async (context) => {
  const page = await open(context, explain("maze", ["--depth-first"], "SE\n..\n").file);
  await press(page, "End");
  const paths = ["Distance 1: (0,0) → (0,1)", "Depth 3: (0,0) → (1,0) → (1,1) → (0,1)"];
  assert.deepEqual(await textsOf(page, ".pointed"), paths);
});

test("thirty named nodes fit the window, and on a phone a tap's words are in sight", async (context) => {
  const edges = Array.from({ length: 29 }, (_, at) => `station-${at >> 1} station-${at + 1}\n`);
  const { file } = explain("graph", ["--from", "station-0", "--to", "station-29"], edges.join(""));
  const picture = await boxOf(await open(context, file), ".picture");
  assert.ok(picture.y + picture.height < DESKTOP.height);
  const page = await open(context, file, { isPhone: true, hash: "#step=5" });
  await page.tap(".rows [data-name='station-1']");
  const { y, height } = await boxOf(page, ".pointed");
  assert.ok(y > 0 && y + height < PHONE.height);
  assert.equal(await textOf(page, ".pointed"), "Distance 1: station-0 → station-1");
});
