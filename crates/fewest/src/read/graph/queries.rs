//! Many queries on one graph: a start and a goal on each line, in a table, or in JSON.
//!
//! A name may hold spaces or commas, so a line is cut wherever that leaves two of the graph's nodes.

use std::sync::Arc;

use super::item::unquoted;
use super::problem::Problem;
use crate::Error;
use crate::error::quote;
use crate::graph::{Graph, Node};
use crate::read::compete::{Entry, Opened, Records, grammar};
use crate::read::input::Input;
use crate::read::input::line::{Line, decoded};
use crate::read::record::Record;
use crate::read::text::margin::{is_space, trim, words};
use crate::read::text::paste::{Argument, Cases, Role};
use crate::read::text::row::Row;
use crate::read::text::table::Table;

type Pair = (Node, Node);

const ARGUMENTS: [Argument; 2] = [
    end(&["start", "from", "source", "src", "origin", "s", "u", "откуда"]),
    end(&["goal", "to", "target", "dst", "destination", "end", "t", "v", "куда"]),
];
/// What may stand between the two names of a line, beside space.
const JOINTS: [&str; 4] = [",", ";", "->", "→"];

const FORMATS: [Entry<Arc<Problem>, Pair>; 1] =
    [Entry { names: &["queries"], meaning: "queries", signature: None, open }];

const fn end(names: &'static [&'static str]) -> Argument {
    Argument { names, role: Role::Needed, fits: |value| value.is_scalar() }
}

/// Starts reading the queries of `input` on the graph of `problem`.
pub(crate) fn node_pairs<'a>(
    input: Input<'a>,
    problem: &Arc<Problem>,
) -> Result<Records<'a, Pair>, Error> {
    let help = "write a start and a goal on each line, as in `Omsk Kazan`";
    Records::open(
        input,
        &FORMATS,
        None,
        problem,
        Error::new("the input has no query").with_help(help),
    )
}

fn open(input: &mut Input<'_>, problem: &Arc<Problem>) -> Opened<Pair> {
    if input.peek()?.trim_start_matches(|c| is_space(c) || c == '[').starts_with('{') {
        return objects(problem.clone());
    }
    let is_query = |line: Line<'_>| pair(line, problem.graph()).is_ok();
    let is_header = |row: &Row| {
        let has = |argument: &Argument| row.fields().any(|field| argument.is_named(field));
        ARGUMENTS.iter().all(has) && !is_query(row.line())
    };
    match Table::under_header(input, is_header, is_query)? {
        Some(table) => rows(table, problem.clone()),
        None => lines(problem.clone()),
    }
}

fn objects(problem: Arc<Problem>) -> Opened<Pair> {
    let mut cases = Cases::new(&ARGUMENTS);
    grammar(move |input, records| {
        cases.read(input, |case| {
            let end = |index| {
                let value = case.need(index)?;
                let name = value.text().unwrap_or(value.raw().into());
                node(&name, problem.graph()).map_err(|error| case.blame(value, error))
            };
            records.push_back(case.record(|| Ok((end(0)?, end(1)?))));
        })
    })
}

fn rows(mut table: Table, problem: Arc<Problem>) -> Opened<Pair> {
    let columns: Vec<_> = table.columns(&ARGUMENTS)?.into_iter().flatten().collect();
    let id = table.column("id");
    grammar(move |input, records| {
        let Some(checked) = table.next_row(input)?.map(|row| row.map(drop)) else {
            return Ok(false);
        };
        let row = table.row();
        let end = |at| node(row.get(at), problem.graph()).map_err(|error| row.blame(at, error));
        let pair = checked.and_then(|()| Ok((end(columns[0])?, end(columns[1])?)));
        records.push_back(row.record(id, pair));
        Ok(true)
    })
}

fn lines(problem: Arc<Problem>) -> Opened<Pair> {
    let mut has_queries = false;
    grammar(move |input, records| {
        let Some(line) = input.next_line()? else { return Ok(false) };
        let is_title = || {
            let named =
                words(line.text).map(|it| ARGUMENTS.iter().position(|end| end.is_named(it)));
            trim(line.text).ends_with(':') || named.eq([Some(0), Some(1)])
        };
        let is_margin = || line.is_blank() || line.is_comment() || line.is_fence();
        let pair = pair(line, problem.graph());
        if pair.is_ok() || !is_margin() && (has_queries || !is_title()) {
            has_queries = true;
            records.push_back(Record::new(line.number, pair));
        }
        Ok(true)
    })
}

fn node(name: &str, graph: &Graph) -> Result<Node, Error> {
    graph.node(decoded(name)?)
}

/// The only start and goal that `line` can be cut into, as it is or else without its brackets.
fn pair(line: Line<'_>, graph: &Graph) -> Result<Pair, Error> {
    let whole = trim(line.text);
    let inside = whole.trim_end_matches([',', ';']);
    let listed = inside.strip_prefix(['[', '(']).and_then(|rest| rest.strip_suffix([']', ')']));
    let (bare, find) =
        (listed.map_or(inside, trim), |it| graph.find(it).or_else(|| graph.find(unquoted(it))));
    for text in [whole, bare] {
        let mut fits = cuts(text).filter_map(|[start, goal]| find(start).zip(find(goal)));
        let Some(first) = fits.next() else { continue };
        let several = "this line can be cut into a start and a goal in several ways";
        let fault = || line.fault(several).with_help("put each name in double quotes");
        return fits.all(|other| other == first).then_some(first).ok_or_else(fault);
    }
    // The likeliest cut shows which name is unknown.
    let is_name = |name: &&str| {
        let has_joint = JOINTS.iter().any(|joint| name.contains(joint)) || name.contains('\t');
        !has_joint && (words(name).count() == 1 || bare.contains([',', ';', '\t', '>']))
    };
    let mut names = cuts(bare).find(|cut| cut.iter().all(is_name)).into_iter().flatten();
    let unknown = names.find_map(|name| Some(line.blame(name, node(unquoted(name), graph).err()?)));
    Err(unknown.unwrap_or_else(|| {
        let error = Error::new(format!("{} is not two nodes of the graph", quote(bare)));
        line.blame(bare, error.with_help("write a start and a goal on each line"))
    }))
}

/// Each way to cut `text` in two at a joint or a space.
fn cuts(text: &str) -> impl Iterator<Item = [&str; 2]> {
    text.char_indices().filter_map(move |(at, c)| {
        let (before, rest) = text.split_at(at);
        let joined = JOINTS.iter().find_map(|joint| rest.strip_prefix(joint));
        let after = joined.or((is_space(c) && !before.ends_with(is_space)).then_some(rest))?;
        Some([trim(before), trim(after)])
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
