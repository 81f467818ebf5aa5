//! The formats that read rows of text, and their competition for a sheet.

use super::alphabet::Alphabet;
use super::options::{FORMAT, Format};
use super::plan::{Fit, Plan};
use super::sheet::Sheet;
use super::{drawing, flat, matrix, thin};
use crate::{Choice, Error};

struct Grammar {
    format: Format,
    /// The reading in words, for a question.
    meaning: &'static str,
    read: fn(&Sheet, &Alphabet) -> Result<Fit, Error>,
}

/// From the most particular form to the most general, which takes any rows.
const GRAMMARS: [Grammar; 4] = [
    Grammar { format: Format::Thin, meaning: "rooms with thin walls", read: thin::read },
    Grammar { format: Format::Flat, meaning: "a square on one line", read: flat::read },
    Grammar { format: Format::Matrix, meaning: "cells with gaps between them", read: matrix::read },
    Grammar { format: Format::Drawing, meaning: "a cell for each character", read: drawing::read },
];

/// Every reading of `sheet`, of which there is at least one.
pub(super) fn readings(sheet: &Sheet, alphabet: &Alphabet) -> Result<Vec<Plan>, Error> {
    if sheet.width == 0 {
        return Err(Error::new("the maze has no cells"));
    }
    // A matrix may have nothing between its digits, and a list of lists is no drawing.
    let is_allowed = |format| match alphabet.options.format {
        None | Some(Format::Json) => true,
        Some(asked) => {
            format == asked
                || format == if sheet.is_separated() { Format::Matrix } else { Format::Drawing }
        }
    };
    let mut readings = Vec::new();
    for Grammar { format, meaning, read } in GRAMMARS.iter().filter(|it| is_allowed(it.format)) {
        let (plans, is_sure) = match read(sheet, alphabet)? {
            Fit::No => continue,
            Fit::Maybe(plans) => (plans, false),
            Fit::Sure(plans) => (plans, true),
        };
        readings.extend(plans);
        if !is_sure || readings.len() > 1 {
            let unnamed = readings.iter_mut().filter(|plan| plan.choice.is_none());
            unnamed.for_each(|plan| plan.choice = Some(Choice::new(meaning, FORMAT.to(format))));
        }
        if is_sure {
            break;
        }
    }
    Ok(readings)
}
