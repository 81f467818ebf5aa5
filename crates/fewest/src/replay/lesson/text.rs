//! A lesson for the terminal.

use std::fmt::{self, Write};

use super::Lesson;
use crate::replay::phrases::say;
use crate::sudoku::{Board, Ending, Step};

impl Lesson<'_> {
    /// The steps with their reasons and drawings, in whole lines, and in `colour` if wanted. Where
    /// there are several steps, singles are not drawn.
    pub fn text(&self, colour: bool) -> String {
        let mut text = String::new();
        self.write_text(&mut text, colour).expect("a string takes any text");
        text
    }

    fn write_text(&self, text: &mut String, colour: bool) -> fmt::Result {
        let (steps, ending) = (self.walkthrough.steps(), self.walkthrough.ending());
        let (is_alone, mut has_key) = (steps.len() == 1, false);
        let (bold, plain) = if colour { ("\x1b[1m", "\x1b[0m") } else { ("", "") };
        for (number, (step, position)) in (1..).zip(steps.iter().zip(self.walkthrough.positions()))
        {
            let number = if is_alone { String::new() } else { format!("{number}. ") };
            let indent = " ".repeat(number.len());
            writeln!(text, "{number}{bold}{}{plain}", self.headline(step))?;
            writeln!(text, "{indent}{}", self.reason(step))?;
            self.write_chains(text, step, &indent)?;
            if is_alone || !is_single(step) {
                write!(text, "{}", position.draw().step(step).numbered().colour(colour))?;
                if !std::mem::replace(&mut has_key, true) {
                    writeln!(text, "{}", say!(self.phrases, "key"))?;
                }
            }
        }
        if *ending != Ending::Unfinished {
            writeln!(text, "{bold}{}{plain}", self.conclusion())?;
            self.write_end(text, &self.walkthrough.end(), colour)?;
        }
        Ok(())
    }

    /// Each chain opens with a dash.
    fn write_chains(&self, text: &mut String, step: &Step, indent: &str) -> fmt::Result {
        for chain in self.chains(step) {
            for (index, line) in chain.iter().enumerate() {
                writeln!(text, "{indent}{} {line}", if index == 0 { '-' } else { ' ' })?;
            }
        }
        Ok(())
    }

    fn write_end(&self, text: &mut String, end: &Board, colour: bool) -> fmt::Result {
        write!(text, "{}", end.draw().mark(self.faulty_cells()).numbered().colour(colour))
    }

    /// The cells that the ending blames.
    pub(super) fn faulty_cells(&self) -> Vec<(usize, usize)> {
        let (mistakes, conflicts) = match self.walkthrough.ending() {
            Ending::Mistaken(mistakes) => (&mistakes[..], &[][..]),
            Ending::Unsolvable { conflicts, suspects } if suspects.is_empty() => {
                (&[][..], &conflicts[..])
            }
            Ending::Unsolvable { suspects, .. } => (&suspects[..], &[][..]),
            _ => return Vec::new(),
        };
        let marks = mistakes.iter().map(|mistake| mistake.mark());
        let clashing = conflicts.iter().flat_map(|conflict| conflict.cells()).copied();
        marks.map(|mark| (mark.row, mark.col)).chain(clashing).collect()
    }
}

pub(super) fn is_single(step: &Step) -> bool {
    step.technique.ends_with(" single")
}
