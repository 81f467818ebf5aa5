//! Grading what a contest program printed.

use super::Contest;
use crate::Language;
use crate::stress::Answer;
use crate::verify::{Grade, Rubric, Verdict};

/// A grade, whatever the puzzle.
pub(super) struct Ruling {
    pub(super) verdict: Verdict,
    explanation: String,
}

impl Ruling {
    /// Grades `answer` by `verify`, and explains the grade in `language`.
    pub(super) fn of<Distance: Copy>(
        answer: &Answer,
        contest: &Contest,
        language: Language,
        verify: impl Fn(&str, &Rubric) -> Grade<Distance>,
    ) -> Self {
        let rubric = Rubric { measure: contest.measure, language, ..Rubric::default() };
        let (first, rest) = lines(answer);
        let mut grade = verify(format!("{first}\n{rest}").trim(), &rubric);
        // A length above numbered nodes could be one more node. If it is none, both must be right.
        if grade.verdict() != Verdict::Correct && !rest.is_empty() && first.parse::<u64>().is_ok() {
            let is_one_node = rest.parse::<u64>().is_ok();
            grade = verify(&if is_one_node { format!("[\"{rest}\"]") } else { rest }, &rubric);
            if grade.verdict() == Verdict::Correct {
                grade = verify(&first, &rubric);
            }
        }
        Self { verdict: grade.verdict(), explanation: grade.explanation().to_owned() }
    }

    pub(super) fn is_correct(&self) -> bool {
        self.verdict == Verdict::Correct
    }

    pub(super) fn is_legal(&self) -> bool {
        matches!(self.verdict, Verdict::Correct | Verdict::Longer)
    }

    /// Why `answer` is not correct, unless it is a number, which the expected one refutes.
    pub(super) fn objection(&self, answer: &Answer, language: Language) -> Option<String> {
        let opening = language.pick("About the output", "О выводе программы");
        matches!(answer, Answer::Other(_)).then(|| format!("{opening}: {}.", self.explanation))
    }
}

/// The length that `answer` opens with, where a word for "no path" is -1.
pub(super) fn stated_length(answer: &Answer) -> Option<Answer> {
    let (first, _) = lines(answer);
    let length = if first.eq_ignore_ascii_case("impossible") { Ok(-1) } else { first.parse() };
    length.ok().map(Answer::Number)
}

/// The first line that says something, and the rest. A contest's `YES` says nothing that the rest
/// does not, and its `NO` says that there is no path.
fn lines(answer: &Answer) -> (String, String) {
    fn split(text: &str) -> (&str, &str) {
        let (first, rest) = text.trim().split_once('\n').unwrap_or((text, ""));
        (first.trim(), rest.trim())
    }
    let printed = match answer {
        Answer::Other(text) => text.clone(),
        Answer::Nothing => String::new(),
        answer => answer.to_string(),
    };
    let (first, rest) = match split(&printed) {
        (first, rest) if first.eq_ignore_ascii_case("yes") && !rest.is_empty() => split(rest),
        (first, rest) if first.eq_ignore_ascii_case("no") => ("impossible", rest),
        lines => lines,
    };
    (first.to_owned(), rest.to_owned())
}
