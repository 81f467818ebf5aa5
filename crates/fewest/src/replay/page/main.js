// Builds the page for its recording, and keeps it in step with the theme and the window.

import { find, make } from "./dom.js";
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

function start() {
  const { run } = data;
  find("stage").append(find(run.kind, HTMLTemplateElement).content);
  translate();
  showSummary();
  const player = new Player(run.kind === "search" ? searchView(run) : checkView(run));
  followTheme(() => player.show());
  addEventListener("resize", () => player.show());
}

start();
