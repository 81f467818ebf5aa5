//! Grading what a contest program printed.

use super::Contest;
use crate::Language;
use crate::stress::Answer;
use crate::verify::{Grade, Verdict};

/// A grade, whatever the puzzle.
pub(super) struct Ruling {
    pub(super) verdict: Verdict,
    explanation: String,
    step: Option<usize>,
}

impl Ruling {
    /// Grades `answer` by `verify`. A first line `YES` or a length may stand above the path, and
    /// then each part must be right.
    pub(super) fn of<Distance: Copy>(
        answer: &Answer,
        contest: &Contest,
        verify: impl Fn(&str) -> Grade<Distance>,
    ) -> Self {
        let printed = match answer {
            Answer::Other(text) => text.clone(),
            Answer::Nothing => String::new(),
            answer => answer.to_string(),
        };
        let (first, rest) = first_line(&printed);
        let (first, rest) = match first.to_ascii_uppercase().as_str() {
            "YES" if !rest.is_empty() => first_line(rest),
            "NO" => ("impossible", rest),
            _ => (first, rest),
        };
        let parts = match first.parse::<u64>() {
            Ok(length) => match length.checked_sub(contest.counts_start.into()) {
                // A path of one node is a lone number, which would be taken for a length.
                Some(0) if rest.parse::<u64>().is_ok() => vec!["0".into(), format!("[\"{rest}\"]")],
                Some(moves) => vec![moves.to_string(), rest.to_owned()],
                None => vec![String::new()],
            },
            Err(_) => vec![format!("{first}\n{rest}")],
        };
        let grades = parts.iter().enumerate().filter(|(nth, part)| *nth == 0 || !part.is_empty());
        // What is wrong with the path says more than that its length is wrong too.
        let mut grades: Vec<_> = grades.map(|(_, part)| verify(part)).collect();
        let fault = grades.iter().rposition(|grade| grade.verdict() != Verdict::Correct);
        let grade = grades.swap_remove(fault.unwrap_or(0));
        let explanation = grade.explanation().to_owned();
        Self { verdict: grade.verdict(), explanation, step: grade.step() }
    }

    pub(super) fn is_correct(&self) -> bool {
        self.verdict == Verdict::Correct
    }

    /// Why it is not correct, unless the expected length says all that there is to say.
    pub(super) fn objection(&self, language: Language) -> Option<String> {
        let russian = match (self.verdict, self.step) {
            (Verdict::Correct | Verdict::Wrong, _) => return None,
            (Verdict::Longer, _) => "Напечатанный путь допустим, но он не кратчайший.".to_owned(),
            (Verdict::Illegal, Some(step)) => format!("Ход {step} напечатанного пути недопустим."),
            (Verdict::Illegal, None) => "Напечатанный путь недопустим.".to_owned(),
            (Verdict::Malformed, _) => {
                "В выводе не удалось прочитать ни длину, ни путь.".to_owned()
            }
        };
        let english =
            format!("The output is graded `{}`: {}.", self.verdict.name(), self.explanation);
        Some(language.pick(english, russian))
    }
}

/// The first line that is not blank, and the rest, both trimmed.
fn first_line(text: &str) -> (&str, &str) {
    let (first, rest) = text.trim().split_once('\n').unwrap_or((text, ""));
    (first.trim(), rest.trim())
}
