//! A request from the page, and the job that it names. `web/types.d.ts` has the same shapes.

use fewest::generate::Generate;
use fewest::input::Input;
use fewest::job::{self, Decoding, Explained, Generates, Options, Verb};
use fewest::replay::{Language, Lesson, Worksheet};
use fewest::{Error, Limits};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Value, json};

use crate::model::{self, Model};
use crate::reply;

/// The puzzles of one input that the page offers to choose from.
const MAX_RECORDS: usize = 100;

#[derive(Deserialize)]
struct Request<'a> {
    puzzle: &'a str,
    verb: &'a str,
    /// Each option by its name in the manual, once for each of its values.
    #[serde(default)]
    options: Vec<(String, String)>,
    #[serde(borrow)]
    model: Option<&'a RawValue>,
    lang: Option<&'a str>,
    #[serde(default)]
    seed: u64,
    /// How many puzzles a worksheet has.
    #[serde(default)]
    number: u64,
}

/// The reply to a request: `{"ok": ...}` or `{"fault": ...}`.
pub(crate) fn answer(request: &[u8], input: &[u8]) -> String {
    let request = serde_json::from_slice::<Request<'_>>(request).map_err(reply::damaged);
    match request.and_then(|request| request.dispatch(input)) {
        Ok(json) => format!(r#"{{"ok":{json}}}"#),
        Err(error) => json!({ "fault": reply::fault(&error) }).to_string(),
    }
}

impl Request<'_> {
    fn dispatch(&self, input: &[u8]) -> Result<String, Error> {
        use job::{graph, lock, maze, sudoku};
        use model::{Board, Graph, Lock, Maze};
        match (self.puzzle, self.verb) {
            ("lock", "read") => self.read::<lock::Solve, Lock>(input),
            ("lock", "solve") => self.json::<lock::Solve, Lock>(),
            ("lock", "distances") => self.json::<lock::Distances, Lock>(),
            ("lock", "verify") => self.json::<lock::Verify, Lock>(),
            ("lock", "explain") => self.explain::<lock::Explain, Lock>(),
            ("lock", "fields") => {
                Ok(fields::<lock::Locks, lock::Generate>(&["target", "deadends"]))
            }
            ("lock", _) => self.generating::<lock::Generate, Lock>(|it| it.lock()),

            ("maze", "read") => self.read::<maze::Solve, Maze>(input),
            ("maze", "read-ground") => self.ground(input),
            ("maze", "solve") => self.json::<maze::Solve, Maze>(),
            ("maze", "distances") => self.json::<maze::Distances, Maze>(),
            ("maze", "verify") => self.json::<maze::Verify, Maze>(),
            ("maze", "explain") => self.explain::<maze::Explain, Maze>(),
            ("maze", "fields") => Ok(fields::<maze::Mazes, maze::Generate>(&[])),
            ("maze", _) => self.generating::<maze::Generate, Maze>(|it| it.maze()),

            ("graph", "read") => self.read::<graph::Solve, Graph>(input),
            ("graph", "solve") => self.json::<graph::Solve, Graph>(),
            ("graph", "distances") => self.json::<graph::Distances, Graph>(),
            ("graph", "verify") => self.json::<graph::Verify, Graph>(),
            ("graph", "explain") => self.explain::<graph::Explain, Graph>(),
            ("graph", "fields") => {
                Ok(json!({ "read": reading::<graph::Graphs>(&["from"]) }).to_string())
            }
            ("graph", _) => self.admit::<Graph>(),

            ("sudoku", "read") => self.read::<sudoku::Solve, Board>(input),
            ("sudoku", "solve") => self.json::<sudoku::Solve, Board>(),
            ("sudoku", "check") => self.json::<sudoku::Check, Board>(),
            ("sudoku", "rate") => self.json::<sudoku::Rate, Board>(),
            ("sudoku", "verify") => self.json::<sudoku::Verify, Board>(),
            ("sudoku", "explain") => self.explain::<sudoku::Explain, Board>(),
            ("sudoku", "hint") => self.run::<sudoku::Hint, Board>(|hinted| {
                Ok(Lesson::new(&hinted.walkthrough, self.language()?).page_data())
            }),
            ("sudoku", "fields") => Ok(fields::<sudoku::Boards, sudoku::Generate>(&[])),
            ("sudoku", _) => self.generating::<sudoku::Generate, Board>(|it| it.board()),
            (puzzle, _) => Err(Error::new(format!("there is no puzzle `{puzzle}`"))),
        }
    }

    /// The options of a verb, and those that say how bytes become text.
    fn options<Asked: Options>(&self) -> Result<(Asked, Decoding), Error> {
        let (mut asked, mut decoding) = (Asked::default(), Decoding::default());
        for (name, value) in &self.options {
            if !(asked.set(name, value)? || decoding.set(name, value)?) {
                return Err(Error::new(format!("there is no option `{name}`")));
            }
        }
        Ok((asked, decoding))
    }

    fn language(&self) -> Result<Language, Error> {
        self.lang.map_or(Ok(Language::English), str::parse)
    }

    fn model<Held: Model>(&self) -> Result<Held, Error> {
        serde_json::from_str(self.model.map_or("null", RawValue::get)).map_err(reply::damaged)
    }

    /// What `tell` makes of a verb's answer for the model.
    fn run<Asked: Verb, Held: Model<Puzzle = Asked::Puzzle>>(
        &self,
        tell: impl FnOnce(Asked::Answer<'_>) -> Result<String, Error>,
    ) -> Result<String, Error> {
        let (verb, _) = self.options::<Asked>()?;
        verb.check()?;
        let puzzle = self.model::<Held>()?.build()?;
        tell(verb.run((&puzzle).into(), &Limits::new())?)
    }

    /// The objects that `--json` prints.
    fn json<Asked: Verb, Held: Model<Puzzle = Asked::Puzzle>>(&self) -> Result<String, Error> {
        self.run::<Asked, Held>(|answer| reply::json(&answer))
    }

    fn explain<Asked, Held>(&self) -> Result<String, Error>
    where
        Asked: for<'a> Verb<Answer<'a> = Explained>,
        Held: Model<Puzzle = Asked::Puzzle>,
    {
        self.run::<Asked, Held>(|explained| explained.replay.page_data(self.language()?))
    }

    fn read<Asked: Verb, Held: Model<Puzzle = Asked::Puzzle>>(
        &self,
        input: &[u8],
    ) -> Result<String, Error> {
        let (verb, decoding) = self.options::<Asked>()?;
        verb.check()?;
        let records = verb.read(decoding.apply(Input::new(input)?)?, &Limits::new())?;
        Ok(reply::records::<Held>(records, MAX_RECORDS).to_string())
    }

    /// Reads mazes that may lack their ends, which the page then lets one place.
    fn ground(&self, input: &[u8]) -> Result<String, Error> {
        let (mazes, decoding) = self.options::<job::maze::Mazes>()?;
        let records =
            mazes.read(decoding.apply(Input::new(input)?)?, fewest::maze::Needs::Nothing)?;
        Ok(reply::records::<model::Maze>(records, MAX_RECORDS).to_string())
    }

    /// The verbs of a puzzle that has a generator. `puzzle_of` takes the puzzle from an item.
    fn generating<Asked: Generates, Held: Model>(
        &self,
        puzzle_of: fn(&<Asked::Generator as Generate>::Item) -> &Held::Puzzle,
    ) -> Result<String, Error> {
        let generator = || self.options::<Asked>()?.0.generator(self.seed);
        match self.verb {
            "generate" => {
                Ok(json!(Held::of(puzzle_of(&generator()?.item(0, &Limits::new())?))?).to_string())
            }
            "worksheet" => {
                Worksheet::check_size(self.number)?;
                let generator = generator()?;
                let mut worksheet = Worksheet::new(self.seed, self.language()?);
                for index in 0..self.number {
                    worksheet.add(Asked::exercise(&generator.item(index, &Limits::new())?))?;
                }
                Ok(json!({ "key": worksheet.key(), "sheet": worksheet.html() }).to_string())
            }
            _ => self.admit::<Held>(),
        }
    }

    /// A model from an address may be anything. This gives it back only if it is a puzzle.
    fn admit<Held: Model>(&self) -> Result<String, Error> {
        if self.verb != "admit" {
            return Err(Error::new(format!("{} has no verb `{}`", self.puzzle, self.verb)));
        }
        let model = self.model::<Held>()?;
        model.build().map(|_| json!(model).to_string())
    }
}

/// The options of reading, but for those that the page's editor `replaces`.
fn reading<Reading: Options>(replaces: &[&str]) -> Vec<Value> {
    [reply::fields::<Reading>(replaces), reply::fields::<Decoding>(&[])].concat()
}

/// The same, and the options of generating. A page makes no data sets.
fn fields<Reading: Options, Making: Options>(replaces: &[&str]) -> String {
    let generate = reply::fields::<Making>(&["split"]);
    json!({ "generate": generate, "read": reading::<Reading>(replaces) }).to_string()
}
