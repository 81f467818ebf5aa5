//! The ways of writing a graph down, a file each, and the table that lists them.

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
mod lists;
mod matrix;
mod matrix_market;
mod metis;
mod pajek;
mod sets;
mod tgf;

use self::Entry::{Common, Rare, Signed};
use super::Format::{self, *};
use super::draft::Drafts;
use super::source::{Opening, Source};

pub(super) struct Grammar {
    /// The formats that ask for it, its own first.
    pub(super) formats: &'static [Format],
    pub(super) entry: Entry,
    pub(super) read: Read,
}

type Read = fn(&mut Source<'_, '_>) -> Drafts;

/// How a grammar comes to read an input whose format is not named.
#[derive(Clone, Copy)]
pub(super) enum Entry {
    /// By this signature, which leaves no other.
    Signed(fn(&Opening<'_>) -> bool),
    /// It competes, and its error is reported if it gets furthest.
    Common,
    /// It competes, but a file that it fails on is seldom its own.
    Rare,
}

const fn grammar(formats: &'static [Format], entry: Entry, read: Read) -> Grammar {
    Grammar { formats, entry, read }
}

/// Every form of text. JSON and pasted code are read a case at a time, by `pasted`.
pub(super) const GRAMMARS: &[Grammar] = &[
    grammar(&[MatrixMarket], Signed(matrix_market::is_signed), matrix_market::read),
    #[cfg(feature = "xml")]
    grammar(&[Graphml], Signed(|it| super::xml::has_root(it.text, "graphml")), graphml::read),
    #[cfg(feature = "xml")]
    grammar(&[Gexf], Signed(|it| super::xml::has_root(it.text, "gexf")), gexf::read),
    grammar(&[Dot, Arrows], Signed(dot::is_signed), dot::read),
    grammar(&[Gml], Signed(gml::is_signed), gml::read),
    grammar(&[Pajek], Signed(pajek::is_signed), pajek::read),
    grammar(&[Dimacs], Signed(dimacs::is_signed), dimacs::read),
    grammar(&[Adjlist], Signed(lists::is_from_networkx), lists::read_from_networkx),
    grammar(&[Konect], Signed(edge_list::is_konect), edge_list::read),
    grammar(&[Arrows], Signed(sets::is_signed), sets::read),
    grammar(&[Arrows, Adjacency], Common, |source| arrows::read(source, true)),
    grammar(&[Arrows, Adjacency], Common, |source| arrows::read(source, false)),
    grammar(&[Matrix], Common, matrix::read),
    grammar(&[Edges, Ncol, Csv, Contest, EndsFirst, EndsLast], Common, edge_list::read),
    grammar(&[Adjacency], Rare, lists::read),
    grammar(&[Adjacency], Rare, counted::read),
    grammar(&[Metis], Rare, metis::read),
    grammar(&[Lgl], Rare, lgl::read),
    grammar(&[Tgf], Rare, tgf::read),
];
