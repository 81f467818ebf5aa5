//! A Sudoku's hints in words: as text with drawings, and as a page.

mod page;
#[cfg(test)]
mod tests;
mod text;
mod words;

use super::Language;
use super::phrases::Phrases;
use crate::sudoku::Walkthrough;

/// A [`Walkthrough`] told in one language.
///
/// ```
/// use fewest::replay::{Language, Lesson};
///
/// let board: fewest::sudoku::Board = "1..4.41.2..3.32.".parse()?;
/// let hint = board.hint(&fewest::Limits::new());
/// let (lesson, step) = (Lesson::new(&hint, Language::English), &hint.steps()[0]);
/// assert_eq!(lesson.headline(step), "Hidden single (1.2): put 2 in (0,1)");
/// assert!(lesson.reason(step).starts_with("The only place for 2 in box 0 is (0,1)"));
/// assert!(lesson.chains(step).is_empty());
/// assert_eq!(lesson.conclusion(), "7 blanks are left.");
/// assert!(lesson.text(false).contains("[.+2]"));
/// assert!(lesson.html().starts_with("<!doctype html>"));
/// # Ok::<(), fewest::Error>(())
/// ```
#[derive(Debug)]
pub struct Lesson<'a> {
    walkthrough: &'a Walkthrough,
    language: Language,
    phrases: Phrases,
}

impl<'a> Lesson<'a> {
    /// The lesson of `walkthrough`.
    pub fn new(walkthrough: &'a Walkthrough, language: Language) -> Self {
        Self { walkthrough, language, phrases: Phrases::new(language, &["hints"]) }
    }
}
