//! How the verbs are given graphs, and the nodes to search between.

use crate::graph::{Direction, Format, Problem, ReadOptions, Reader};
use crate::input::Input;
use crate::job::options::{READING, exclude, options};
use crate::job::records::{Reads, Records};
use crate::setting::Phrase;
use crate::{Error, Limits};

options! {
    /// The options that all verbs on graphs have.
    pub struct Graphs {
        /// A node to start from; repeat it to start from the nearest of several.
        from: Vec<String> = "from".of("NODE"),
        /// Add up the weights of the edges, rather than count moves.
        weighted: bool = "weighted".under(READING),
        /// Follow each edge only from its first node to its second.
        directed: bool = "directed".under(READING),
        /// Follow each edge both ways.
        undirected: bool = "undirected".under(READING),
        /// The columns of a table that hold an edge, by name or by number from 1.
        columns: Vec<String> = "columns".list_of("FROM,TO[,WEIGHT]").under(READING),
        /// The first row of the table names its columns.
        header: bool = "header".under(READING),
        /// The first row of the table is an edge.
        no_header: bool = "no-header".under(READING),
        /// The form of the input.
        format: Option<Format> = "input-format".of("FORMAT").among(Format::ALL, Format::name)
            .default("found from its content").under(READING),
    }
}

options! {
    /// The goals of the verbs that have any.
    pub struct Goals {
        /// A node to reach; repeat it to reach the nearest of several.
        to: Vec<String> = "to".of("NODE"),
    }
}

impl Graphs {
    pub(super) fn check(&self) -> Result<(), Error> {
        exclude(("directed", self.directed), ("undirected", self.undirected))?;
        exclude(("header", self.header), ("no-header", self.no_header))
    }

    pub(super) fn read<'a>(
        &self,
        input: Input<'a>,
        limits: &Limits,
    ) -> Result<Records<'a, Problem>, Error> {
        let options = ReadOptions {
            format: self.format,
            direction: (self.directed.then_some(Direction::Directed))
                .or(self.undirected.then_some(Direction::Undirected)),
            weighted: self.weighted,
            columns: self.columns.clone(),
            header: (self.header || self.no_header).then_some(self.header),
            threads: limits.thread_count(),
            cancel: limits.cancel().cloned(),
        };
        Reader::new(input, &options).map(Records::new)
    }
}

impl Reads<Problem> for Reader<'_> {
    fn notes(&self) -> &[String] {
        self.notes()
    }

    fn phrases(&self) -> Vec<Phrase> {
        self.phrases.clone()
    }
}
