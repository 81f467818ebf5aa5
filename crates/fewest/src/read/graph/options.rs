//! What a caller can say about an input, where its content does not say it or says it wrongly.

use crate::graph::Direction;
use crate::named::named;
use crate::setting::{Choice, Setting, phrase};
use crate::{Cancel, Error, Limits};

/// A way of writing a graph down.
///
/// ```
/// use fewest::graph::Format;
/// assert_eq!("mtx".parse(), Ok(Format::MatrixMarket));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// An edge on every line, or in every item of a JSON or Python list. No line is a size.
    Edges,
    /// The numbers of nodes and edges, then an edge on each line. A start and a goal may stand
    /// above or below the edges.
    Contest,
    /// Contest input in which the first pair of nodes is the start and the goal.
    EndsFirst,
    /// Contest input in which the last pair of nodes is the start and the goal.
    EndsLast,
    /// A table with commas, semicolons, tabs or bars between its columns.
    Csv,
    /// `a -> b` and `a -- b`.
    Arrows,
    /// A node and then its neighbours on each line, or a JSON or Python list of neighbour lists.
    Adjacency,
    /// A square table with a row and a column for each node, as text or as nested lists.
    Matrix,
    /// JSON, Python literals and pasted problems.
    Json,
    /// Matrix Market coordinates.
    MatrixMarket,
    /// DIMACS arcs or edges.
    Dimacs,
    /// METIS neighbour lists.
    Metis,
    /// NetworkX's adjacency lists, with a line for each node or for each edge.
    Adjlist,
    /// A matrix in JSON with a key for each column, as pandas writes one by default.
    Transposed,
    /// Graphviz's language.
    Dot,
    /// GraphML.
    Graphml,
    /// Gephi's GEXF.
    Gexf,
    /// The Graph Modelling Language.
    Gml,
    /// Pajek's `.net`.
    Pajek,
    /// Two names and perhaps a weight on each line, which [`Edges`](Self::Edges) reads too.
    Ncol,
    /// A list of edges below KONECT's `% sym` or `% asym`.
    Konect,
    /// `# node`, and then a neighbour on each line.
    Lgl,
    /// The Trivial Graph Format: a line for each node, `#`, and a line for each edge.
    Tgf,
}

named!(
    Format,
    "input format",
    [
        Edges = "edges",
        Contest = "contest",
        EndsFirst = "ends-first",
        EndsLast = "ends-last",
        Csv = "csv",
        Arrows = "arrows",
        Adjacency = "adjacency",
        Matrix = "matrix",
        Json = "json",
        MatrixMarket = "mtx",
        Dimacs = "dimacs",
        Metis = "metis",
        Adjlist = "adjlist",
        Transposed = "transposed",
        Dot = "dot",
        Graphml = "graphml",
        Gexf = "gexf",
        Gml = "gml",
        Pajek = "pajek",
        Ncol = "ncol",
        Konect = "konect",
        Lgl = "lgl",
        Tgf = "tgf"
    ]
);

impl Format {
    /// The answer to a question that picks this format, which reads the input as `meaning`.
    pub(super) fn choice(self, meaning: &str) -> Choice {
        Choice::new(meaning, Setting::named("input-format").to(self.name()))
    }
}

/// How to read a graph. By default everything is decided by the content.
///
/// ```
/// use fewest::graph::{ReadOptions, Reader};
/// let mut options = ReadOptions::default();
/// options.weighted = true;
/// options.columns = vec!["a".into(), "b".into(), "hours".into()];
/// let input = fewest::input::Input::new("price,hours,a,b\n310,5.5,Omsk,Baku\n".as_bytes())?;
/// let graph = Reader::new(input, &options)?.next().unwrap().puzzle?.into_graph()?;
/// let (_, hours) = graph.edges_from(graph.node("Omsk")?).next().unwrap();
/// assert_eq!(hours.to_f64(), 5.5);
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The form of the input.
    pub format: Option<Format>,
    /// The direction of the edges, whatever the input declares.
    pub direction: Option<Direction>,
    /// Whether to keep the weights. Without them, distances count moves.
    pub weighted: bool,
    /// The columns that hold an edge's two ends and, if there is a third, its weight. Each is a
    /// name from the header, the name of an attribute, or a number from 1.
    pub columns: Vec<String>,
    /// Whether the first row of a table names its columns.
    pub header: Option<bool>,
    /// The most threads to read with; 0 means one per core.
    pub threads: usize,
    /// A flag that ends the reading with an error.
    pub cancel: Option<Cancel>,
}

impl ReadOptions {
    pub(super) fn check(&self) -> Result<(), Error> {
        if !matches!(self.columns.len(), 0 | 2 | 3) {
            let message = phrase![Setting::named("columns"), " takes two or three columns"];
            return Err(Error::saying(message).with_help("write FROM,TO or FROM,TO,WEIGHT"));
        }
        if self.header.is_some() && !matches!(self.format, None | Some(Format::Edges | Format::Csv))
        {
            return Err(Error::saying(phrase![Setting::named("header"), " is for tables only"]));
        }
        Ok(())
    }

    pub(super) fn thread_count(&self) -> usize {
        Limits::new().threads(self.threads).thread_count()
    }

    pub(super) fn check_cancel(&self) -> Result<(), Error> {
        match &self.cancel {
            Some(cancel) if cancel.is_raised() => Err(Error::new("the reading was cancelled")),
            _ => Ok(()),
        }
    }
}
