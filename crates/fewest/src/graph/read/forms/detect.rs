//! Telling the forms apart. Those that announce themselves are tried first.

use super::counted::Counted;
use super::{adjacency, arrows, dimacs, matrix, matrix_market, metis, pasted};
use crate::Error;
use crate::graph::read::sample::Sample;
use crate::graph::read::{Format, ReadOptions};

/// The reader that `sample` needs. `Json` stands for every form that is written with brackets.
pub(super) fn format(sample: &Sample, options: &ReadOptions) -> Result<Format, Error> {
    let describes_table = !options.columns.is_empty() || options.header.is_some();
    let format = match options.format {
        Some(Format::Edges | Format::Adjacency | Format::Matrix) if pasted::resembles(sample) => {
            Format::Json
        }
        Some(format) => format,
        None if describes_table => Format::Edges,
        None => by_content(sample)?,
    };
    if describes_table && !matches!(format, Format::Edges | Format::Csv) {
        let message = format!("--columns and --header are for tables, not for {}", format.name());
        return Err(Error::new(message));
    }
    Ok(format)
}

fn by_content(sample: &Sample) -> Result<Format, Error> {
    if let Some(foreign) = foreign_format(sample.first().text.trim()) {
        let error = Error::new(format!("this looks like {foreign}, which fewest does not read"));
        return Err(error.with_help("save it as a list of edges").on_line(sample.first().number));
    }
    Ok(if matrix_market::banner(sample).is_some() {
        Format::MatrixMarket
    } else if dimacs::problem_line(sample).is_some() {
        Format::Dimacs
    } else if pasted::resembles(sample) {
        Format::Json
    } else if adjacency::resembles(sample)
        || (Counted::of(sample).is_some() && !metis::resembles(sample))
    {
        Format::Adjacency
    } else if arrows::resembles(sample) {
        Format::Arrows
    } else if matrix::resembles(sample) {
        Format::Matrix
    } else if metis::resembles(sample) {
        Format::Metis
    } else {
        Format::Edges
    })
}

fn foreign_format(first_line: &str) -> Option<&'static str> {
    let openings = [
        ("<?xml", "XML"),
        ("<graphml", "GraphML"),
        ("<gexf", "GEXF"),
        ("*vertices", "Pajek"),
        ("*network", "Pajek"),
        ("graph [", "GML"),
        ("creator \"", "GML"),
    ];
    let line = first_line.to_lowercase();
    openings.into_iter().find(|(opening, _)| line.starts_with(opening)).map(|(_, name)| name)
}
