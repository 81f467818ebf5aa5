//! The replay page: one HTML file that holds its style, its script and the recording.

mod data;

use serde_json::{Value, json};

use super::narrate::Summary;
use super::phrases::Phrases;
use super::{Language, Recording, Replay};
use crate::Error;

const TEMPLATE: &str = include_str!("page.html");
const VIEWS: &str = include_str!("views.html");
const STYLES: [&str; 5] = [
    include_str!("page.css"),
    include_str!("player.css"),
    include_str!("search.css"),
    include_str!("sudoku.css"),
    include_str!("lesson.css"),
];
/// The script's modules, each after those that it imports.
const MODULES: [&str; 24] = [
    include_str!("dom.js"),
    include_str!("phrases.js"),
    include_str!("theme.js"),
    include_str!("timeline.js"),
    include_str!("code.js"),
    include_str!("marks.js"),
    include_str!("figure.js"),
    include_str!("layers.js"),
    include_str!("wheels.js"),
    include_str!("ground.js"),
    include_str!("maze.js"),
    include_str!("shelves.js"),
    include_str!("graph.js"),
    include_str!("queue.js"),
    include_str!("tables.js"),
    include_str!("words.js"),
    include_str!("search.js"),
    include_str!("race.js"),
    include_str!("sudoku.js"),
    include_str!("board.js"),
    include_str!("lesson.js"),
    include_str!("player.js"),
    include_str!("replay.js"),
    include_str!("main.js"),
];

/// What the page plays. `types.d.ts` describes it.
pub(super) fn data(replay: &Replay, language: Language) -> Result<Value, Error> {
    let phrases = replay.phrases(language);
    let summary = Summary::of(replay, &phrases);
    let search = match &replay.0 {
        Recording::Search(search) => search,
        Recording::Check(check) => return Ok(told(data::of_check(check), summary, &phrases)),
    };
    let mut data = told(data::of_search(search)?, summary, &phrases);
    if let Some(rival) = &search.rival {
        let phrases = Phrases::new(language, &rival.topics());
        data["rival"] =
            told(data::of_search(rival)?, Summary::of_search(rival, &phrases), &phrases);
    }
    Ok(data)
}

fn told(run: Value, summary: Summary, phrases: &Phrases) -> Value {
    let Summary { title, task, conclusion, work, points } = summary;
    let mut data = json!({
        "conclusion": conclusion,
        "phrases": phrases.by_key,
        "points": points,
        "task": task,
        "title": title,
        "work": work,
    });
    data["run"] = run;
    data
}

/// The page that plays `data`.
pub(super) fn holding(data: &Value, language: Language) -> String {
    let script = format!("<script type=\"module\">\n{}</script>", MODULES.map(inline).concat());
    // The user's text goes in last, so that nothing in it is taken for a slot.
    TEMPLATE
        .replacen(r#"lang="en""#, &format!(r#"lang="{}""#, language.name()), 1)
        .replacen("<!-- style -->", &format!("<style>\n{}</style>", STYLES.concat()), 1)
        .replacen("<!-- views -->", VIEWS, 1)
        .replacen("<!-- script -->", &script, 1)
        .replacen("<!-- data -->", &embedded(data), 1)
}

/// A module without its imports, each of which is one line, to stand in one scope with the others.
fn inline(module: &str) -> String {
    let is_import = |line: &&str| line.starts_with("import ");
    module.lines().filter(|line| !is_import(line)).flat_map(|line| [line, "\n"]).collect()
}

/// `data` as an element that nothing inside it can close.
fn embedded(data: &Value) -> String {
    let json = data.to_string().replace('<', "\\u003c");
    format!(r#"<script id="data" type="application/json">{json}</script>"#)
}
