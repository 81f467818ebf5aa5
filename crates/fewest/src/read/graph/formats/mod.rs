//! The ways of writing a graph down, a file each, and the table that lists them.

mod adjacency;
mod adjlist;
mod arrows;
mod contest;
mod counted;
mod dimacs;
mod dot;
mod edge_list;
#[cfg(feature = "xml")]
mod gexf;
mod gml;
#[cfg(feature = "xml")]
mod graphml;
mod lgl;
mod matrix;
mod matrix_market;
mod metis;
mod pajek;

use super::Format::{self, *};
use super::draft::Drafts;
use super::source::Source;

pub(super) struct Grammar {
    /// The formats that ask for it, its own first.
    pub(super) formats: &'static [Format],
    pub(super) entry: Entry,
    pub(super) read: fn(&mut Source<'_, '_>) -> Drafts,
}

/// How a grammar comes to read an input whose format is not named.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    /// By this signature, which leaves no other.
    Signed(fn(&Source<'_, '_>) -> bool),
    /// It competes, and its error is reported if it gets furthest.
    Common,
    /// It competes, but a file that it fails on is seldom its own.
    Rare,
}

const fn grammar(
    formats: &'static [Format],
    entry: Entry,
    read: fn(&mut Source<'_, '_>) -> Drafts,
) -> Grammar {
    Grammar { formats, entry, read }
}

/// Every form of text. JSON and pasted code are read a case at a time, by `pasted`.
pub(super) const GRAMMARS: &[Grammar] = &[
    grammar(&[MatrixMarket], Entry::Signed(matrix_market::is_signed), matrix_market::read),
    #[cfg(feature = "xml")]
    grammar(&[Graphml], Entry::Signed(graphml::is_signed), graphml::read),
    #[cfg(feature = "xml")]
    grammar(&[Gexf], Entry::Signed(gexf::is_signed), gexf::read),
    grammar(&[Dot, Arrows], Entry::Signed(dot::is_signed), dot::read),
    grammar(&[Gml], Entry::Signed(gml::is_signed), gml::read),
    grammar(&[Pajek], Entry::Signed(pajek::is_signed), pajek::read),
    grammar(&[Dimacs], Entry::Signed(dimacs::is_signed), dimacs::read),
    grammar(&[Adjlist], Entry::Signed(adjlist::is_signed), adjlist::read),
    grammar(&[Konect], Entry::Signed(edge_list::is_konect), edge_list::read),
    grammar(&[Arrows, Adjacency], Entry::Common, arrows::read),
    grammar(&[Matrix], Entry::Common, matrix::read),
    grammar(&[Edges, Ncol, Csv, Contest, EndsFirst, EndsLast], Entry::Common, edge_list::read),
    grammar(&[Adjacency], Entry::Rare, adjacency::read),
    grammar(&[Adjacency], Entry::Rare, counted::read),
    grammar(&[Metis], Entry::Rare, metis::read),
    grammar(&[Lgl], Entry::Rare, lgl::read),
];
