//! A Sudoku check told cell by cell.

use std::fmt::{self, Formatter};

use super::{Facts, Ink, Voice};
use crate::input::printable;
use crate::replay::check::{Check, Visit};
use crate::replay::phrases::{Phrases, say};
use crate::sudoku::Unit;

/// A check of more cells than a classic board has is folded.
const SHORT_CHECK: usize = 81;
/// The cells that a folded check still tells at its start.
const OPENING: usize = 4;

pub(super) fn facts(check: &Check) -> Facts {
    let shape = check.board.shape();
    vec![
        ("size", shape.size().to_string()),
        ("cells", shape.area().to_string()),
        ("clues", check.board.clues().to_string()),
        ("sets", (Unit::ALL.len() * shape.size()).to_string()),
        ("formula", box_formula(check, "r", "c")),
        ("first", printable(check.symbol(1)).into_owned()),
    ]
}

fn box_formula(check: &Check, row: impl fmt::Display, col: impl fmt::Display) -> String {
    let (rows, cols) = (check.board.shape().box_rows(), check.board.shape().box_cols());
    format!("({row} // {rows}) * {rows} + {col} // {cols}")
}

pub(in crate::replay) fn conclusion(check: &Check, phrases: &Phrases) -> String {
    let Some(clash) = check.clash else { return say!(phrases, "valid") };
    let [first, second] = clash.cells.map(|(row, col)| format!("({row},{col})"));
    say!(
        phrases,
        "invalid",
        symbol = printable(check.symbol(clash.value)),
        place = say!(phrases, &format!("in.{}", clash.unit.name()), index = clash.index),
        first = first,
        second = second,
    )
}

pub(super) fn work(check: &Check, phrases: &Phrases) -> String {
    // The sets after the one that clashes are not looked in.
    let spared = check.clash.map_or(0, |clash| Unit::Box as usize - clash.unit as usize);
    let lookups = Unit::ALL.len() * check.visits.len() - spared;
    say!(
        phrases,
        "work",
        visits = check.visits.len(),
        clues = check.board.clues(),
        lookups = lookups
    )
}

pub(super) fn tell(check: &Check, voice: Voice<'_>, out: &mut Formatter<'_>) -> fmt::Result {
    let marked = check.clash.into_iter().flat_map(|clash| clash.cells);
    let drawing = check.board.draw().numbered().mark(marked).colour(voice.colour);
    writeln!(out, "{}", drawing.to_string().trim_end())?;
    let visits = &check.visits[..];
    let in_full = voice.in_full || visits.len() <= SHORT_CHECK;
    let (opening, rest) = visits.split_at(if in_full { visits.len() } else { OPENING });
    let (folded, last) = rest.split_at(rest.len().saturating_sub(1));
    opening.iter().try_for_each(|&visit| tell_visit(check, visit, voice, out))?;
    if !folded.is_empty() {
        writeln!(out, "\n{}", voice.paint(Ink::Faint, say!(voice.phrases, "folded")))?;
    }
    for row in folded.chunk_by(|one, next| one.cell().0 == next.cell().0) {
        writeln!(
            out,
            "{}",
            say!(voice.phrases, "layer", row = row[0].cell().0, cells = row.len())
        )?;
    }
    last.iter().try_for_each(|&visit| tell_visit(check, visit, voice, out))
}

fn tell_visit(
    check: &Check,
    visit: Visit,
    voice: Voice<'_>,
    out: &mut Formatter<'_>,
) -> fmt::Result {
    let (phrases, [row, col, box_index]) = (voice.phrases, visit.units);
    let (symbol, bit) = (printable(check.symbol(visit.value)), check.binary(visit.bit()));
    let formula = format!("{} = {box_index}", box_formula(check, row, col));
    let cell = format!("({row},{col})");
    let line = say!(phrases, "visit", cell = cell, symbol = symbol, formula = formula);
    writeln!(out, "\n{}", voice.paint(Ink::Strong, line))?;

    let names =
        Unit::ALL.map(|unit| say!(phrases, unit.name(), index = visit.units[unit as usize]));
    let bit_name = say!(phrases, "bit", symbol = symbol);
    let width =
        names.iter().chain([&bit_name]).map(|name| name.chars().count()).fold(0, usize::max);
    writeln!(out, "  {bit_name:width$}  {bit}")?;
    for (name, mask) in names.iter().zip(visit.masks) {
        let set = check.symbols(mask).join(", ");
        let line = format!("{name:width$}  {}  {{{}}}", check.binary(mask), printable(&set));
        let is_clash = mask & visit.bit() != 0;
        writeln!(out, "  {}", if is_clash { voice.paint(Ink::Red, line) } else { line })?;
    }
    let line = match check.clash.filter(|clash| clash.cells[1] == visit.cell()) {
        None => voice.paint(Ink::Green, format!("+ {}", say!(phrases, "add", symbol = symbol))),
        Some(clash) => {
            let mask = check.binary(visit.masks[clash.unit as usize]);
            let place = say!(phrases, &format!("in.{}", clash.unit.name()), index = clash.index);
            let said =
                say!(phrases, "clash", symbol = symbol, place = place, mask = mask, bit = bit);
            voice.paint(Ink::Red, format!("× {said}"))
        }
    };
    writeln!(out, "  {line}")
}
