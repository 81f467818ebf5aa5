//! Many queries on one graph: a start and a goal on each line, in a table, or in JSON.
//!
//! A name may hold spaces or commas, so a line is cut wherever that leaves two of the graph's nodes.

use std::sync::Arc;

use super::problem::Problem;
use crate::Error;
use crate::error::quote;
use crate::graph::{Graph, Node};
use crate::read::compete::{Entry, Grammar, Opened, Queue, Records};
use crate::read::input::Input;
use crate::read::input::line::{Line, decoded};
use crate::read::record::Record;
use crate::read::text::cursor::Cursor;
use crate::read::text::literal::Value;
use crate::read::text::margin::{is_space, trim, words};
use crate::read::text::paste::{Argument, Cases, Role};
use crate::read::text::row::Row;
use crate::read::text::table::Table;

type Pair = (Node, Node);

const ARGUMENTS: [Argument; 2] = [
    Argument {
        names: &["start", "from", "source", "src", "origin", "s", "u", "откуда"],
        role: Role::Needed,
        fits: |value| value.is_scalar(),
    },
    Argument {
        names: &["goal", "to", "target", "dst", "destination", "end", "t", "v", "куда"],
        role: Role::Needed,
        fits: |value| value.is_scalar(),
    },
];
/// What may stand between the two names of a line, beside space.
const JOINTS: [&str; 4] = [",", ";", "->", "→"];

const FORMATS: [Entry<Arc<Problem>, Pair>; 2] = [
    Entry {
        names: &["json"],
        meaning: "JSON objects",
        signature: Some(|text| {
            text.trim_start_matches(|c| is_space(c) || c == '[').starts_with('{')
        }),
        open: |_, problem| Ok(Some(Box::new(Objects(Cases::new(&ARGUMENTS), problem.clone())))),
    },
    Entry { names: &["lines"], meaning: "a query on each line", signature: Some(|_| true), open },
];

/// Starts reading the queries of `input` on the graph of `problem`.
pub(crate) fn node_pairs<'a>(
    input: Input<'a>,
    problem: &Arc<Problem>,
) -> Result<Records<'a, Pair>, Error> {
    let nothing = Error::new("the input has no query")
        .with_help("write a start and a goal on each line, as in `Omsk Kazan`");
    Records::open(input, &FORMATS, None, problem, nothing)
}

fn open(input: &mut Input<'_>, problem: &Arc<Problem>) -> Opened<Pair> {
    let graph = problem.graph();
    let is_query = |line: Line<'_>| pair(line, graph).is_ok();
    let is_header = |row: &Row| {
        let has = |argument: &Argument| row.fields().any(|field| argument.is_named(field));
        ARGUMENTS.iter().all(has) && !is_query(row.line())
    };
    let problem = problem.clone();
    let Some(table) = Table::under_header(input, is_header, is_query)? else {
        return Ok(Some(Box::new(Lines { problem, has_queries: false })));
    };
    let columns = table.columns(&ARGUMENTS)?.into_iter().flatten().collect();
    Ok(Some(Box::new(Rows { id: table.column("id"), table, columns, problem })))
}

struct Objects(Cases, Arc<Problem>);

impl Grammar<Pair> for Objects {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Pair>) -> Result<bool, Error> {
        self.0.read(input, |case| {
            let end = |index| {
                let value = case.need(index)?;
                node_of(value, self.1.graph()).map_err(|error| case.blame(value, error))
            };
            records.push_back(case.record(|| Ok((end(0)?, end(1)?))));
        })
    }
}

struct Rows {
    table: Table,
    columns: Vec<usize>,
    id: Option<usize>,
    problem: Arc<Problem>,
}

impl Grammar<Pair> for Rows {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Pair>) -> Result<bool, Error> {
        let Some(checked) = self.table.next_row(input)?.map(|row| row.map(drop)) else {
            return Ok(false);
        };
        let (row, graph) = (self.table.row(), self.problem.graph());
        let end = |at| graph.node(decoded(row.get(at))?).map_err(|error| row.blame(at, error));
        let pair = checked.and_then(|()| Ok((end(self.columns[0])?, end(self.columns[1])?)));
        records.push_back(row.record(self.id, pair));
        Ok(true)
    }
}

struct Lines {
    problem: Arc<Problem>,
    has_queries: bool,
}

impl Grammar<Pair> for Lines {
    fn read(&mut self, input: &mut Input<'_>, records: &mut Queue<Pair>) -> Result<bool, Error> {
        let Some(line) = input.next_line()? else { return Ok(false) };
        let pair = pair(line, self.problem.graph());
        let is_header = || {
            let names: Vec<_> = words(line.text).collect();
            names.len() == 2 && ARGUMENTS.iter().zip(names).all(|(end, name)| end.is_named(name))
        };
        let is_margin = || {
            let is_title = || trim(line.text).ends_with(':') || is_header();
            line.is_blank()
                || line.is_comment()
                || line.is_fence()
                || !self.has_queries && is_title()
        };
        if pair.is_ok() || !is_margin() {
            self.has_queries = true;
            records.push_back(Record::new(line.number, pair));
        }
        Ok(true)
    }
}

fn node_of(value: Value<'_>, graph: &Graph) -> Result<Node, Error> {
    graph.node(decoded(value.text().as_deref().unwrap_or(value.raw()))?)
}

/// The only start and goal that `line` can be cut into.
fn pair(line: Line<'_>, graph: &Graph) -> Result<Pair, Error> {
    let whole = trim(line.text);
    let inside = whole.trim_end_matches([',', ';']);
    let listed = inside.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
    let node = |name| named(name, graph);
    let mut fits = cuts(whole).filter_map(|[start, goal]| node(start).zip(node(goal))).peekable();
    let bare = fits.peek().is_none().then(|| listed.map_or(inside, trim));
    let mut fits = fits.chain(
        bare.into_iter().flat_map(cuts).filter_map(|[start, goal]| node(start).zip(node(goal))),
    );
    let Some(first) = fits.next() else { return Err(fault(line, bare.unwrap_or(whole), graph)) };
    if fits.all(|other| other == first) {
        return Ok(first);
    }
    let error = Error::new("this line can be cut into a start and a goal in several ways");
    Err(line.blame(whole, error.with_help("put each name in double quotes")))
}

/// Each way to cut `text` in two at a joint or a space.
fn cuts(text: &str) -> impl Iterator<Item = [&str; 2]> {
    text.char_indices().filter_map(move |(at, c)| {
        let (before, rest) = text.split_at(at);
        let joined = JOINTS.iter().find_map(|joint| rest.strip_prefix(joint));
        let after =
            joined.or_else(|| (is_space(c) && !before.ends_with(is_space)).then_some(rest))?;
        Some([trim(before), trim(after)])
    })
}

/// The node with this name, which may be in quotes.
fn named(name: &str, graph: &Graph) -> Option<Node> {
    graph.find(name).or_else(|| graph.find(&unquoted(name)?.text()?))
}

fn unquoted(name: &str) -> Option<Value<'_>> {
    let mut cursor = Cursor::new(name, 1);
    name.starts_with(['"', '\'']).then(|| cursor.literal().ok())?.filter(|_| cursor.is_done())
}

/// Why no cut of `text` gives two nodes: the likeliest cut's unknown name, if there is such a cut.
fn fault(line: Line<'_>, text: &str, graph: &Graph) -> Error {
    let has_joint =
        |name: &&str| JOINTS.iter().any(|joint| name.contains(joint)) || name.contains('\t');
    let is_one_name =
        |name: &&str| words(name).count() == 1 || text.contains([',', ';', '\t', '>']);
    let cut = cuts(text).find(|cut| cut.iter().all(|name| is_one_name(name) && !has_joint(name)));
    let unknown = cut.into_iter().flatten().find_map(|name| {
        let value = unquoted(name).unwrap_or(Value::word(name));
        Some(line.blame(name, node_of(value, graph).err()?))
    });
    unknown.unwrap_or_else(|| {
        let error = Error::new(format!("{} is not two nodes of the graph", quote(text)));
        line.blame(text, error.with_help("write a start and a goal on each line"))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graph::Direction;

    fn read(text: &str) -> Vec<String> {
        let edges = [("a", "b"), ("New York", "New"), ("York a", "1"), ("x,y", "(0, 1)")];
        let graph = Graph::from_edges(Direction::Directed, edges).unwrap();
        let problem = Arc::new(Problem::from_parts(graph, Vec::new(), Vec::new()));
        let name = |node| problem.graph().name(node);
        let shown = |record: Record<Pair>| match record.puzzle {
            Ok((start, goal)) => format!("{}>{}", name(start), name(goal)),
            Err(error) => format!("{}: {}", record.line, error.message()),
        };
        node_pairs(Input::new(text.as_bytes()).unwrap(), &problem).unwrap().map(shown).collect()
    }

    #[test]
    fn a_query_is_the_same_however_it_is_written() {
        let forms = [
            "a b",
            "\u{feff}# trips\r\n\r\n  a \t b \r\n",
            "Trips:\nfrom to\na,b",
            "a -> b",
            "\"a\";\"b\";",
            "['a', 'b'],",
            "id,target,source,km\n7,b,a,3",
            "| from | to |\n|---|---|\n| a | b |",
            r#"{"goal": "b", "start": "a"}"#,
            r#"[{"from": "a", "to": "b"}]"#,
        ];
        forms.into_iter().for_each(|text| assert_eq!(read(text), ["a>b"], "{text}"));
    }

    #[test]
    fn names_may_hold_spaces_and_commas() {
        let read = read("New York b\nx,y,1\n(0, 1) a\n\"New York\" \"a\"");
        assert_eq!(read, ["New York>b", "x,y>1", "(0, 1)>a", "New York>a"]);
    }

    #[test]
    fn a_bad_line_keeps_its_place() {
        let expected = [
            "1: the graph has no node `to`",
            "2: `a b 1` is not two nodes of the graph",
            "3: this line can be cut into a start and a goal in several ways",
            "4: `#N/A` is not two nodes of the graph",
            "b>a",
        ];
        assert_eq!(read("to from\na b 1\nNew York a\n#N/A\nb a"), expected);
    }
}
