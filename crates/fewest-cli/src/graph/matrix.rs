//! `fewest graph matrix`.

use std::io::{self, Write};

use fewest::input::printable;
use fewest::job::graph::{Matrix, Tabled};

use super::show::{column_width, describe};
use crate::sheet::{CaseWriter, Show, Words};
use crate::status::counted;

/// The most distances that are held so that their columns can be lined up.
const LINED_UP: usize = 1 << 16;

impl Show<Matrix> for Words {
    fn tell(&self, answer: &Tabled<'_>, reply: &mut CaseWriter<'_, '_>) -> io::Result<()> {
        let (rows, columns) = (answer.matrix.rows().len(), answer.matrix.columns().len());
        let kind = if answer.graph.is_weighted() { "distances" } else { "moves" };
        let [from, to] = [rows, columns].map(|nodes| counted(nodes, "node"));
        reply.headline(format_args!("{kind} from {from}, a row each, to {to}"))?;
        let name = |node| printable(&answer.graph.name(node)).into_owned();
        let header: String =
            answer.matrix.columns().flat_map(|it| ["\t".into(), name(it)]).collect();
        let mut lines = Vec::new();
        let out: &mut dyn Write = if rows * columns <= LINED_UP { &mut lines } else { reply };
        writeln!(out, "{header}")?;
        answer.each_line(b'\t', "-", |node, text| {
            [name(node).as_bytes(), b"\t", text, b"\n"].iter().try_for_each(|it| out.write_all(it))
        })?;
        line_up(&String::from_utf8_lossy(&lines), reply)?;
        describe(answer.graph, reply)
    }
}

/// Writes `text`, whose fields have tabs between them, in columns.
fn line_up(text: &str, out: &mut impl Write) -> io::Result<()> {
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split('\t').collect()).collect();
    let width = |column: usize| column_width(lines.iter().map(|fields| fields[column]));
    let widths: Vec<usize> = (0..lines.first().map_or(0, Vec::len)).map(width).collect();
    for fields in &lines {
        write!(out, "{:1$}", fields[0], widths[0])?;
        for (field, width) in fields.iter().zip(&widths).skip(1) {
            write!(out, "  {field:>width$}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}
