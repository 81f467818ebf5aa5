// Builds the page for its recording, and keeps it in step with the theme and the window.

import { find, make } from "./dom.js";
import { lessonView } from "./lesson.js";
import { data, translate } from "./phrases.js";
import { Player } from "./player.js";
import { searchView } from "./search.js";
import { checkView } from "./sudoku.js";

function showSummary() {
  document.title = find("title").textContent = data.title;
  find("task").textContent = data.task;
  find("work").textContent = `${data.conclusion} ${data.work}`;
  const points = data.points.map(([name, text]) => make("li", "", make("b", "", name), ` ${text}`));
  find("points").append(...points);
  find("summary").hidden = points.length === 0;
}

/** @param {() => void} redraw */
function followTheme(redraw) {
  const { classList } = document.documentElement;
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const setDark = (/** @type {boolean} */ isDark) => {
    classList.toggle("dark", isDark);
    redraw();
  };
  darkness.addEventListener("change", () => setDark(darkness.matches));
  find("theme").addEventListener("click", () => setDark(!classList.contains("dark")));
  setDark(darkness.matches);
}

/** @param {Data["run"]} run */
function viewOf(run) {
  if (run.kind === "search") return searchView(run);
  return run.kind === "check" ? checkView(run) : lessonView(run);
}

function start() {
  const { run } = data;
  find("stage").append(find(run.kind, HTMLTemplateElement).content);
  translate();
  showSummary();
  const player = new Player(viewOf(run));
  followTheme(() => player.show());
  addEventListener("resize", () => player.show());
}

start();
