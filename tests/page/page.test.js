// One process, so that one browser serves every test.

import "./playground/editors.js";
import "./playground/frame.js";
import "./playground/intake.js";
import "./playground/maze.js";
import "./replay/controls.js";
import "./replay/lesson.js";
import "./replay/searches.js";
import "./replay/sudoku.js";
