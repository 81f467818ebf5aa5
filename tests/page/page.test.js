// One process, so that one browser serves every test.

import "./controls.js";
import "./lesson.js";
import "./searches.js";
import "./sudoku.js";
