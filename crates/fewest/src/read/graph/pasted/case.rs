//! The arguments of a pasted problem: the graph, its size, its nodes, a start and a goal.

use indexmap::IndexMap;

use super::shapes::{Hint, Shapes};
use super::sink::{Entry, Nodes, name};
use crate::Error;
use crate::read::graph::ReadOptions;
use crate::read::graph::draft::{Draft, Drafts};
use crate::read::graph::item::is_number;
use crate::read::graph::problem::Ends;
use crate::read::graph::way::{Told, Way};
use crate::read::text::literal::{Kind, Value};
use crate::read::text::paste::Role::{Keyword, Needed, Optional};
use crate::read::text::paste::{Argument, Case, Change, Edit};
use crate::read::text::spelling::{is_same, is_slip};

/// Those that hold edges, then neighbours, then a matrix, and then any graph.
#[rustfmt::skip]
const NAMES: [&str; 22] = [
    "edges", "links", "edgelist", "connections", "roads", "рёбра", "ребра", "times", "flights",
    "adj", "adjlist", "adjacency", "adjacencylist", "rooms",
    "matrix", "isconnected", "adjmatrix", "adjacencymatrix",
    "graph", "граф", "elements", "network",
];
const STARTS: &[&str] = &["source", "start", "src", "from", "startnode", "старт", "начало"];
#[rustfmt::skip]
const GOALS: &[&str] = &[
    "destination", "target", "goal", "end", "dst", "to", "endnode", "dest", "finish",
    "цель", "конец", "финиш",
];

const GRAPH: usize = 1;

pub(super) const ARGUMENTS: [Argument; 7] = [
    Argument {
        names: &["n", "numnodes"],
        role: Optional,
        fits: |it| it.raw().parse::<u64>().is_ok(),
    },
    Argument { names: &NAMES, role: Needed, fits: is_graph },
    Argument { names: STARTS, role: Optional, fits: is_node },
    Argument { names: GOALS, role: Optional, fits: is_node },
    Argument {
        names: &["nodes", "vertices", "v", "вершины"],
        role: Keyword,
        fits: |it| it.is_list(),
    },
    Argument { names: &["directed"], role: Keyword, fits: |it| it.is_scalar() },
    Argument { names: &["k"], role: Keyword, fits: is_node },
];

pub(super) fn is_graph_name(name: &str) -> bool {
    ARGUMENTS[GRAPH].is_named(name)
}

fn is_node(value: Value<'_>) -> bool {
    let is_tuple = value.raw().starts_with('(') && value.items().all(Value::is_scalar);
    is_tuple || value.is_scalar() && !value.is_name()
}

/// A map is a graph, or holds one and its arguments. It is a case if it has an `id` or an `input`.
fn is_graph(value: Value<'_>) -> bool {
    let marks_case = |(key, it): Entry<'_>| match &*key.text().unwrap_or_default() {
        "id" => it.is_scalar() && value.get("graph").is_none_or(|it| !it.is_empty()),
        "input" => inner_graph(&it.entries().collect::<Vec<_>>()).is_some(),
        key => key != "edges" && is_slip(key, "edges") && it.items().any(Value::is_list),
    };
    !value.is_scalar()
        && value.items().next().is_none_or(|it| !it.is_scalar())
        && !value.entries().any(marks_case)
}

/// The one of `entries` that holds a graph, unless they are a graph with a node so named.
fn inner_graph<'t>(entries: &[Entry<'t>]) -> Option<(&'static str, Value<'t>)> {
    let is_called = |key: Value<'_>, name| key.text().is_some_and(|key| is_same(&key, name));
    let has_arguments = entries.iter().any(|&(key, it)| it.is_scalar() || is_called(key, "nodes"));
    let holds_graph = |value: Value<'_>| {
        let mut members = value.items().chain(value.entries().map(|(_, it)| it));
        members.any(|it| !it.is_scalar()) || value.is_empty() && has_arguments
    };
    let named = |name| entries.iter().find(|&&(key, it)| is_called(key, name) && holds_graph(it));
    NAMES.into_iter().find_map(|name| Some((name, named(name)?.1)))
}

fn hint(name: &str) -> Hint {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match NAMES.into_iter().find(|known| is_same(stem, known)) {
        Some("rooms" | "adjlist" | "adjacencylist") => Hint::Neighbours,
        Some("matrix" | "isconnected" | "adjmatrix" | "adjacencymatrix") => Hint::Matrix,
        Some("adj" | "adjacency" | "graph" | "граф") => Hint::Graph,
        Some("elements" | "network") | None => Hint::Nothing,
        Some(_) => Hint::Edges,
    }
}

/// The readings of the graph of `case`.
pub(super) fn drafts(case: &Case<'_>, told: Told, options: &ReadOptions) -> Drafts {
    let ((mut graph, edits), mut called) = (case.need_edited(GRAPH)?, case.name(GRAPH));
    let mut given: [_; ARGUMENTS.len()] = std::array::from_fn(|index| case.get(index));
    let mut entries: Vec<_> = graph.entries().collect();
    while let Some(inner) = inner_graph(&entries) {
        for (key, value) in entries {
            let index =
                key.text().and_then(|key| ARGUMENTS.iter().position(|it| it.is_named(&key)));
            index.into_iter().for_each(|index| given[index] = Ok(Some(value)));
        }
        ((called, graph), entries) = (inner, inner.1.entries().collect());
    }
    let [size, _, mut start, mut goal, listed, directed, k] =
        given.map(|it| Ok::<_, Error>(it?.filter(|it| !it.is_null())));
    let (size, listed, directed, k) = (size?, listed?, directed?, k?);
    // Numbers below a list with no size above it mean something else in each problem.
    let is_bare =
        case.name(GRAPH + 1).is_empty() && matches!(start, Ok(Some(it)) if is_number(it.raw()));
    if is_bare && size.is_none() && graph.is_list() && called == case.name(GRAPH) {
        (start, goal) = (Ok(None), Ok(None));
    }
    match (k, &start) {
        (Some(k), Ok(Some(_))) => {
            let error =
                Error::new("`k` seems to limit the stops, and fewest finds paths of any length");
            return Err(case.blame(k, error.with_help("leave it out for the shortest path of all")));
        }
        (Some(_), Ok(None)) if called == "times" => start = Ok(k),
        _ => {}
    }
    let shapes = Shapes { text: case.text(), options, nodes: &nodes(listed, case)? };
    let mut drafts = if edits.is_empty() {
        shapes.read(graph, hint(called))?
    } else {
        vec![edited(graph, &edits, case, shapes)?]
    };
    let weights = case.other("weights").or(case.other("costs")).filter(|it| it.is_list());
    if let Some(weights) = weights.filter(|_| options.weighted && !drafts[0].facts.any_weight) {
        let error = Error::new("write each of these weights after the two nodes of its edge");
        return Err(case.blame(weights, error));
    }
    let stated = |it: Value<'_>| it.text().and_then(|text| Way::stated("directed", &text));
    let unclear = |value| case.blame(value, Error::new("expected true or false"));
    let way = directed.map(|value| stated(value).ok_or_else(|| unclear(value))).transpose()?;
    // LeetCode's flights and signals go one way.
    let way = way.or(matches!(called, "times" | "flights").then_some(Way::Directed));
    let best = drafts.iter().map(|draft| draft.fit).max();
    for draft in drafts.iter_mut().filter(|draft| Some(draft.fit) == best) {
        let [starts, goals] = [&start, &goal]
            .map(|end| end.iter().flatten().flat_map(|&it| ends(it, draft)).collect());
        draft.ends = Ends { starts, goals, faults: [start.clone().err(), goal.clone().err()] };
        draft.way = way.unwrap_or(draft.way);
        // An edge's attributes may be called anything, so the graph's own key comes first.
        if directed.is_some() {
            draft.facts.ways.clear();
        } else {
            draft.told = told;
        }
        let size = size.or(listed.filter(|nodes| nodes.is_scalar()));
        if let Some(size) = size.filter(|_| draft.list.fits(&(0..1 << 31))) {
            let count = size.raw().parse().map_err(|_| Error::new("expected the number of nodes"));
            let firsts = if called == "times" { [1, 0] } else { [0, 1] };
            count.and_then(|it| draft.declare(it, &firsts)).map_err(|it| case.blame(size, it))?;
        }
    }
    Ok(drafts)
}

/// The names of the nodes that are `listed`, as values, as keys, or as NetworkX's `('a', {…})`.
fn nodes<'t>(listed: Option<Value<'t>>, case: &Case<'_>) -> Result<Nodes<'t>, Error> {
    let mut nodes = Nodes::default();
    for node in listed.into_iter().flat_map(|it| it.items().chain(it.entries().map(|(id, _)| id))) {
        let id = node.items().next().filter(|_| node.items().any(|it| it.kind() == Kind::Map));
        let fault = |message| case.blame(node, Error::new(message));
        if !nodes.insert(
            name(id.unwrap_or(node)).ok_or_else(|| fault("this node has no `id` or `name`"))?,
        ) {
            return Err(fault("two of these nodes have the same name"));
        }
    }
    Ok(nodes)
}

/// The nodes that `end` names. A tuple is one among tuples, and otherwise several.
fn ends(end: Value<'_>, draft: &Draft) -> Vec<String> {
    match name(end).filter(|name| end.is_scalar() || draft.list.has_word(name)) {
        Some(whole) => vec![whole.into_owned()],
        None => end.items().map(|it| name(it).unwrap_or(it.raw().into()).into_owned()).collect(),
    }
}

/// The dict `graph` after `edits` that set or add to the neighbours of its keys.
fn edited<'t>(
    graph: Value<'t>,
    edits: &[&Edit<'t>],
    case: &Case<'t>,
    shapes: Shapes<'_>,
) -> Result<Draft, Error> {
    let listed = |list: Value<'t>| -> Vec<_> {
        let plain = list.items().chain(list.is_scalar().then_some(list)).map(|item| (item, None));
        plain.chain(list.entries().map(|(next, data)| (next, Some(data)))).collect()
    };
    let mut lists: IndexMap<_, _> =
        graph.entries().map(|(key, it)| (name(key), (key, listed(it)))).collect();
    for &edit in edits {
        let keys =
            edit.keys.split_first().filter(|_| graph.kind() == Kind::Map || graph.is_empty());
        let (&key, inner) = keys.ok_or_else(|| case.refuse(edit))?;
        let (_, list) = lists.entry(name(key)).or_insert((key, Vec::new()));
        match (inner, edit.change) {
            ([], Change::Set(whole)) => *list = listed(whole),
            ([], Change::Append(item)) => list.push((item, None)),
            (&[next], Change::Set(data)) if list.iter().all(|(_, data)| data.is_some()) => {
                list.retain(|&(other, _)| name(other) != name(next));
                list.push((next, Some(data)));
            }
            _ => return Err(case.refuse(edit)),
        }
    }
    shapes.draft(Way::Directed, &|sink| {
        lists.values().try_for_each(|(key, list)| {
            let node = sink.node(*key)?;
            sink.edges.node(&node, key.raw());
            list.iter().try_for_each(|&(item, data)| match data {
                Some(_) => sink.link(&node, item, data),
                None => sink.neighbour(&node, item),
            })
        })
    })
}
