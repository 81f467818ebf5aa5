//! The arguments of a pasted problem: the graph, its size, its nodes, a start and a goal.

use std::borrow::Cow;

use indexmap::IndexMap;

use super::shapes::{Hint, Shapes};
use super::sink::name;
use crate::Error;
use crate::read::graph::ReadOptions;
use crate::read::graph::draft::{Draft, Drafts};
use crate::read::graph::item::is_number;
use crate::read::graph::problem::Ends;
use crate::read::graph::way::Way;
use crate::read::text::literal::{Kind, Value};
use crate::read::text::paste::{Argument, Case, Change, Edit, Role};
use crate::read::text::scalar;
use crate::read::text::spelling::{is_same, is_slip};

/// Those that hold edges, then neighbours, then a matrix, and then any graph.
#[rustfmt::skip]
const NAMES: [&str; 22] = [
    "edges", "links", "edgelist", "connections", "roads", "рёбра", "ребра", "times", "flights",
    "adj", "adjlist", "adjacency", "adjacencylist", "rooms",
    "matrix", "isconnected", "adjmatrix", "adjacencymatrix",
    "graph", "граф", "elements", "network",
];

const SIZE: usize = 0;
const GRAPH: usize = 1;
const START: usize = 2;
const GOAL: usize = 3;
const NODES: usize = 4;
const DIRECTED: usize = 5;
const K: usize = 6;

pub(super) const ARGUMENTS: [Argument; 7] = [
    Argument {
        names: &["n", "numnodes"],
        role: Role::Optional,
        fits: |value| value.raw().parse::<u64>().is_ok(),
    },
    Argument { names: &NAMES, role: Role::Needed, fits: is_graph },
    Argument {
        names: &["source", "start", "src", "from", "startnode", "старт", "начало"],
        role: Role::Optional,
        fits: is_node,
    },
    Argument {
        names: &[
            "destination",
            "target",
            "goal",
            "end",
            "dst",
            "to",
            "endnode",
            "dest",
            "finish",
            "цель",
            "конец",
            "финиш",
        ],
        role: Role::Optional,
        fits: is_node,
    },
    Argument {
        names: &["nodes", "vertices", "v", "вершины"],
        role: Role::Keyword,
        fits: |value| value.is_list(),
    },
    Argument { names: &["directed"], role: Role::Keyword, fits: |value| value.is_scalar() },
    Argument { names: &["k"], role: Role::Keyword, fits: is_node },
];

pub(super) fn is_graph_name(name: &str) -> bool {
    ARGUMENTS[GRAPH].is_named(name)
}

fn is_node(value: Value<'_>) -> bool {
    (value.is_scalar() && !value.is_name())
        || (value.raw().starts_with('(') && value.items().all(Value::is_scalar))
}

/// A map is a graph, or holds one and its arguments. It is a case if it has an `id` or an `input`.
fn is_graph(value: Value<'_>) -> bool {
    let marks_case = |(key, it): (Value<'_>, Value<'_>)| match key.text().as_deref() {
        Some("id") => it.is_scalar() && value.get("graph").is_none_or(|it| !it.is_empty()),
        Some("input") => it.kind() == Kind::Map && inner_graph(it).is_some(),
        key => key.is_some_and(|key| {
            key != "edges" && is_slip(key, "edges") && it.items().any(Value::is_list)
        }),
    };
    match value.kind() {
        Kind::List => value.items().next().is_none_or(|first| !first.is_scalar()),
        Kind::Map => !value.entries().any(marks_case),
        _ => false,
    }
}

/// The entry of `map` that holds a graph, unless the map is itself a graph with a node so named.
fn inner_graph(map: Value<'_>) -> Option<(&'static str, Value<'_>)> {
    let has_arguments = || {
        map.entries()
            .any(|(key, value)| value.is_scalar() || key.text().is_some_and(|key| key == "nodes"))
    };
    let entries = map.entries().filter_map(|(key, value)| {
        let key = key.text()?;
        let place = NAMES.iter().position(|name| is_same(&key, name))?;
        let is_nested =
            value.items().chain(value.entries().map(|(_, it)| it)).any(|it| !it.is_scalar());
        (is_nested || (value.is_empty() && has_arguments())).then_some((place, value))
    });
    entries.min_by_key(|&(place, _)| place).map(|(place, value)| (NAMES[place], value))
}

fn hint(name: &str) -> Hint {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    match NAMES.iter().position(|known| is_same(stem, known)).map(|place| NAMES[place]) {
        Some("rooms" | "adjlist" | "adjacencylist") => Hint::Neighbours,
        Some("matrix" | "isconnected" | "adjmatrix" | "adjacencymatrix") => Hint::Matrix,
        Some("adj" | "adjacency" | "graph" | "граф") => Hint::Graph,
        Some("elements" | "network") | None => Hint::Nothing,
        Some(_) => Hint::Edges,
    }
}

/// The readings of the graph of `case`.
pub(super) fn drafts(case: &Case<'_>, options: &ReadOptions) -> Drafts {
    let ((mut graph, edits), mut called) = (case.need_edited(GRAPH)?, case.name(GRAPH));
    let mut given = [None; ARGUMENTS.len()];
    for index in [SIZE, NODES, DIRECTED, K] {
        given[index] = case.get(index)?.filter(|value| !value.is_null());
    }
    let faults = [START, GOAL].map(|end| case.get(end).map(|value| given[end] = value).err());
    while let Some(inner) = inner_graph(graph) {
        for (key, value) in graph.entries() {
            let index = ARGUMENTS
                .iter()
                .position(|argument| key.text().is_some_and(|key| argument.is_named(&key)));
            index.into_iter().for_each(|index| given[index] = Some(value));
        }
        (called, graph) = inner;
    }
    // Numbers below a list with no size above it mean something else in each problem.
    if given[SIZE].is_none()
        && graph.is_list()
        && case.name(START).is_empty()
        && given[START].is_some_and(|it| is_number(it.raw()))
    {
        (given[START], given[GOAL]) = (None, None);
    }
    match given[K] {
        Some(k) if given[START].is_some() => {
            let error =
                Error::new("`k` seems to limit the stops, and fewest finds paths of any length");
            return Err(case.blame(k, error.with_help("leave it out for the shortest path of all")));
        }
        k => given[START] = given[START].or(k.filter(|_| called == "times")),
    }
    let size = given[SIZE].or(given[NODES].filter(|nodes| nodes.is_scalar()));
    let listed = given[NODES]
        .into_iter()
        .flat_map(|nodes| nodes.items().chain(nodes.entries().map(|(id, _)| id)));
    let nodes = listed.map(|node| {
        let id = node
            .items()
            .next()
            .filter(|_| node.items().any(|part| part.kind() == Kind::Map || part.raw() == "{}"));
        name(id.unwrap_or(node))
            .ok_or_else(|| case.blame(node, Error::new("this node has no `id` or `name`")))
    });
    let nodes = nodes.collect::<Result<Vec<_>, _>>()?;
    if let Some(listed) =
        given[NODES].filter(|_| nodes.iter().collect::<foldhash::HashSet<_>>().len() < nodes.len())
    {
        return Err(case.blame(listed, Error::new("two of these nodes have the same name")));
    }
    let shapes = Shapes { text: case.text(), options, nodes: &nodes };
    let mut drafts = if edits.is_empty() {
        shapes.read(graph, hint(called))?
    } else {
        vec![edited(graph, &edits, case, &shapes)?]
    };

    let weights =
        case.other("weights").or(case.other("costs")).filter(|it| it.is_list() && options.weighted);
    if let Some(weights) = weights.filter(|_| !drafts[0].facts.any_weight) {
        return Err(case.blame(
            weights,
            Error::new("write each of these weights after the two nodes of its edge"),
        ));
    }
    let directed = given[DIRECTED].map(|value| {
        let truth = value.text().and_then(|text: Cow<'_, str>| {
            scalar::truth(&text).or(scalar::whole(&text).map(|it| it != 0))
        });
        truth.ok_or_else(|| case.blame(value, Error::new("expected true or false")))
    });
    // LeetCode's flights and signals go one way.
    let directed = directed.transpose()?.or(matches!(called, "times" | "flights").then_some(true));
    for draft in &mut drafts {
        draft.way = directed.map_or(draft.way, Way::of);
        let names = |end: Option<_>| {
            end.filter(|end: &Value<'_>| !end.is_null())
                .map(|end| ends(end, draft))
                .unwrap_or_default()
        };
        draft.ends =
            Ends { starts: names(given[START]), goals: names(given[GOAL]), faults: faults.clone() };
        if let Some(size) = size.filter(|_| draft.list.fits(&(0..1 << 31))) {
            let count = size.raw().parse().map_err(|_| Error::new("expected the number of nodes"));
            let firsts: &[u32] = if called == "times" { &[1, 0] } else { &[0, 1] };
            count
                .and_then(|count| draft.declare(count, firsts))
                .map_err(|error| case.blame(size, error))?;
        }
    }
    Ok(drafts)
}

/// The nodes that `end` names. A tuple is one among tuples, and otherwise several.
fn ends(end: Value<'_>, draft: &Draft) -> Vec<String> {
    let whole = name(end).filter(|name| end.is_scalar() || draft.list.has_word(name));
    let several =
        || end.items().map(|it| name(it).unwrap_or(it.raw().into()).into_owned()).collect();
    whole.map_or_else(several, |name| vec![name.into_owned()])
}

/// The dict `graph` after `edits` that set or add to the neighbours of its keys.
fn edited<'t>(
    graph: Value<'t>,
    edits: &[&Edit<'t>],
    case: &Case<'t>,
    shapes: &Shapes<'_>,
) -> Result<Draft, Error> {
    let listed = |list: Value<'t>| -> Vec<_> {
        let plain = list.items().chain(list.is_scalar().then_some(list)).map(|item| (item, None));
        plain.chain(list.entries().map(|(next, data)| (next, Some(data)))).collect()
    };
    let mut lists: IndexMap<_, _> =
        graph.entries().map(|(key, list)| (name(key), (key, listed(list)))).collect();
    for &edit in edits {
        let key = *edit
            .keys
            .first()
            .filter(|_| graph.kind() == Kind::Map || graph.is_empty())
            .ok_or_else(|| case.refuse(edit))?;
        let (_, list) = lists.entry(name(key)).or_insert((key, Vec::new()));
        match (&edit.keys[1..], edit.change) {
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
            list.iter().try_for_each(|&(item, data)| {
                if data.is_some() {
                    sink.link(&node, item, data)
                } else {
                    sink.neighbour(&node, item)
                }
            })
        })
    })
}
