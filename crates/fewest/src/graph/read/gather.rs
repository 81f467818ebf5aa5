//! Collecting edges, a block of lines on each thread, and making a graph of them.

use std::cell::RefCell;
use std::ops::Range;

use super::doubt::Doubt;
use super::marks::Marks;
use super::sample::is_ignored;
use super::{Problem, ReadOptions};
use crate::graph::Direction;
use crate::graph::edge_list::{Batch, EdgeList};
use crate::graph::weight::Weight;
use crate::input::{Block, Input, Line};
use crate::{Cancel, Error, Limits, parallel};

/// The most nodes that a header may declare beyond those that its edges could mention.
const MAX_UNMENTIONED: u64 = 1 << 24;

/// Whether the edges had weights, which may have been dropped unread.
#[derive(Clone, Copy, Debug, Default)]
struct Weighing {
    any_weight: bool,
    are_all_one: bool,
    first_line_without: Option<u64>,
    marks: Marks,
}

/// The edges of one block.
pub(super) struct Edges {
    pub(super) batch: Batch,
    pub(super) keep_weights: bool,
    weighing: Weighing,
}

impl Edges {
    pub(super) fn new(options: &ReadOptions) -> Self {
        let keep_weights = options.weighted;
        Self { batch: Batch::default(), keep_weights, weighing: Weighing::default() }
    }

    /// Adds the edge on `line`. Its weight is checked only if it is kept.
    pub(super) fn add(
        &mut self,
        [from, to]: [&str; 2],
        weight: Option<&str>,
        line: u64,
    ) -> Result<(), Error> {
        self.batch.edge(from, to);
        self.note_weight(weight.is_some(), line);
        weight.filter(|_| self.keep_weights).map_or(Ok(()), |weight| self.add_weight(weight))
    }

    #[inline]
    pub(super) fn add_weight(&mut self, weight: &str) -> Result<(), Error> {
        self.batch.weights.push(Weight::parse(weight)?);
        self.weighing.marks.add(weight);
        Ok(())
    }

    /// As [`add`](Self::add), with an error that points at the weight.
    pub(super) fn add_from(
        &mut self,
        line: Line<'_>,
        ends: [&str; 2],
        weight: Option<&str>,
    ) -> Result<(), Error> {
        self.add(ends, weight, line.number)
            .map_err(|error| line.blame(weight.unwrap_or_default(), error))
    }

    /// Records whether an edge on `line` has a weight.
    pub(super) fn note_weight(&mut self, has_weight: bool, line: u64) {
        if has_weight {
            self.weighing.any_weight = true;
        } else {
            self.weighing.first_line_without.get_or_insert(line);
        }
    }
}

/// A graph that has been read but not yet built.
pub(super) struct Draft {
    pub(super) list: EdgeList,
    /// The direction that the form implies or the file declares.
    pub(super) direction: Direction,
    pub(super) doubt: Option<Doubt>,
    weighing: Weighing,
}

impl Draft {
    pub(super) fn new(direction: Direction) -> Self {
        Self { list: EdgeList::default(), direction, doubt: None, weighing: Weighing::default() }
    }

    /// Says that the weights are the ones of a 0/1 matrix, so ignoring them needs no note.
    pub(super) fn weights_go_without_saying(&mut self) {
        self.weighing.are_all_one = true;
    }

    /// The rest of `input`, with `read` taking each line that has content.
    pub(super) fn of_lines(
        input: &mut Input<'_>,
        options: &ReadOptions,
        direction: Direction,
        read: impl Fn(Line<'_>, &mut Edges) -> Result<(), Error> + Sync,
    ) -> Result<Self, Error> {
        let mut draft = Self::new(direction);
        draft.read_blocks(input, Input::next_block, options, |block, edges| {
            block.lines().filter(|&line| !is_ignored(line)).try_for_each(|line| read(line, edges))
        })?;
        Ok(draft)
    }

    /// Adds what `read` finds in each block that `cut` gives.
    ///
    /// The first error in the file is returned.
    pub(super) fn read_blocks<'a>(
        &mut self,
        input: &mut Input<'a>,
        mut cut: impl FnMut(&mut Input<'a>) -> Result<Option<Block>, Error>,
        options: &ReadOptions,
        read: impl Fn(&Block, &mut Edges) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        let input = RefCell::new(input);
        let blocks = std::iter::from_fn(|| cut(&mut input.borrow_mut()).transpose());
        let parse = |block: Result<Block, Error>| {
            let (block, mut edges) = (block?, Edges::new(options));
            read(&block, &mut edges).map(|()| (block, edges))
        };
        parallel::in_order(threads(options), blocks, parse, |parsed| {
            let (block, edges) = parsed?;
            input.borrow_mut().recycle(block);
            self.append(edges, options)
        })
    }

    pub(super) fn append(&mut self, edges: Edges, options: &ReadOptions) -> Result<(), Error> {
        if options.cancel.as_ref().is_some_and(Cancel::is_raised) {
            return Err(Error::new("the reading was cancelled"));
        }
        let Weighing { any_weight, first_line_without, marks, .. } = &mut self.weighing;
        marks.merge(edges.weighing.marks);
        *any_weight |= edges.weighing.any_weight;
        *first_line_without = first_line_without.or(edges.weighing.first_line_without);
        self.list.append(edges.batch)
    }

    /// Makes the nodes `0..nodes`, or `1..=nodes` if an edge mentions the last of those.
    pub(super) fn declare(&mut self, nodes: u64) -> Result<(), Error> {
        for first in [0, 1] {
            let ids = declared_nodes(first, nodes, self.list.edge_count() as u64)?;
            if self.list.fits(&ids) {
                self.list.declare(ids);
                return Ok(());
            }
        }
        Err(Error::new(format!("the ids of the edges do not fit {nodes} nodes")))
    }

    /// Checks that the file holds the number of edges that `header` promises.
    pub(super) fn check_count(&self, promised: u64, header: Line<'_>) -> Result<(), Error> {
        let found = self.list.edge_count() as u64;
        if found == promised {
            return Ok(());
        }
        let cause = if found < promised { "it may be cut off" } else { "correct the header" };
        let message = format!("the header promises {promised} edges, but the file has {found}");
        Err(header.blame(header.text, Error::new(message).with_help(cause)))
    }

    pub(super) fn finish(
        self,
        options: &ReadOptions,
        mut note: impl FnMut(&str),
    ) -> Result<Problem, Error> {
        let Weighing { any_weight, are_all_one, first_line_without, marks } = self.weighing;
        marks.check(&mut note)?;
        match (options.weighted, any_weight, first_line_without) {
            (false, true, _) if !are_all_one => {
                note("the weights were ignored; --weighted uses them")
            }
            (true, false, Some(_)) => note("the edges have no weights, so each weighs 1"),
            (true, true, Some(line)) => {
                let error = Error::new("an edge has no weight, though others have");
                return Err(error.with_help("give it one, or drop --weighted").on_line(line));
            }
            _ => {}
        }
        let direction = options.direction.unwrap_or(self.direction);
        let weighted = options.weighted && any_weight;
        let graph = self.list.into_graph(direction, weighted, threads(options))?;
        Ok(Problem::new(graph, self.doubt))
    }
}

/// The ids of the `nodes` nodes, counted from `first`, that a header declares beside `edges` edges.
///
/// Memory for them is taken only after that many edges have been found.
pub(super) fn declared_nodes(first: u32, nodes: u64, edges: u64) -> Result<Range<u32>, Error> {
    let most = crate::graph::Graph::MAX_NODES as u64;
    if nodes > most || edges > most {
        return Err(crate::graph::edge_list::too_large());
    }
    if nodes > 2 * edges + MAX_UNMENTIONED {
        let error = Error::new(format!("{nodes} nodes are too many for only {edges} edges"));
        return Err(error.with_help(format!("at most {MAX_UNMENTIONED} nodes may have no edge")));
    }
    Ok(first..first + nodes as u32)
}

fn threads(options: &ReadOptions) -> usize {
    Limits::new().threads(options.threads).thread_count()
}
