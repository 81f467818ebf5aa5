//! Taking out of a typed or pasted graph what is no part of it, before its form is told.
//!
//! Each step looks at the sample and, only if it finds work there, rewrites the input. Lines keep
//! their numbers.

mod answer;
mod comments;
mod typing;

use super::{adjacency, arrows, dimacs, matrix, pasted, prose};
use crate::Error;
use crate::graph::read::sample::Sample;
use crate::graph::read::separator::Separator;
use crate::graph::read::{Format, ReadOptions};
use crate::input::Input;

/// The sample of `input`, once that is tidy.
pub(super) fn sample(input: &mut Input<'_>, options: &ReadOptions) -> Result<Sample, Error> {
    let mut sample = Sample::take(input)?;
    if comments::are_in_dot(sample.text()) {
        let text = comments::removed(&input.rest_of_input()?.text);
        return sample.rewritten(input, text);
    }
    if typing::has_full_stops(&sample) && is_typed(&sample, options) && !is_table(&sample) {
        let text = typing::without_full_stops(input.window());
        if text.matches('.').count() < input.window().matches('.').count() {
            input.note("full stops at the ends of lines were dropped");
        }
        sample = sample.rewritten(input, text)?;
    }
    // In lists of neighbours, `output: a` is a node like any other.
    let is_list = || options.format == Some(Format::Adjacency) || adjacency::resembles(&sample);
    let answer = answer::heading(&sample)
        .filter(|&line| is_typed(&sample, options) && (answer::is_plain(line) || !is_list()));
    if let Some(heading) = answer {
        input.note(prose::skipped_from(heading));
        let text = sample.above(heading.number).flat_map(|line| [line.text, "\n"]).collect();
        sample = sample.rewritten(input, text)?;
    }
    if typing::is_itemised(&sample) && is_typed(&sample, options) && !matrix::resembles(&sample) {
        typing::refuse_lists(&sample)?;
        input.note("the numbers or bullets that open the lines were skipped");
        let text = typing::without_markers(&input.rest_of_input()?.text);
        sample = sample.rewritten(input, text)?;
    }
    Ok(sample)
}

/// Whether `sample` is in none of the forms that have their own rules for text beside the graph.
fn is_typed(sample: &Sample, options: &ReadOptions) -> bool {
    options.format != Some(Format::Json)
        && dimacs::problem_line(sample).is_none()
        && !pasted::resembles(sample)
}

/// Whether `sample` has cells, which are saved as they are meant.
fn is_table(sample: &Sample) -> bool {
    Separator::of(&sample.lines()) != Separator::Spaces
        && !adjacency::resembles(sample)
        && !arrows::resembles(sample)
}
