//! The sentences of a lesson.

use std::collections::BTreeMap;
use std::fmt::Display;

use super::Lesson;
use crate::replay::phrases::say;
use crate::sudoku::{Ending, Inference, Mark, Mistake, Step, Term, Unit};

/// The most links of a chain on one line.
const LINKS_TO_A_LINE: usize = 8;
/// The most mistakes that a sentence names. The drawing marks them all.
const MISTAKES_NAMED: usize = 8;

impl Lesson<'_> {
    /// One of its steps in a line: the technique, the rating, and what to do.
    pub fn headline(&self, step: &Step) -> String {
        let (technique, action) = (self.technique(step.technique), self.action(step));
        capitalised(&say!(
            self.phrases,
            "headline",
            technique = technique,
            rating = step.rating,
            action = action
        ))
    }

    /// Why one of its steps holds, in a sentence or two.
    pub fn reason(&self, step: &Step) -> String {
        let terms: Vec<_> = step.terms.iter().map(|(gap, term)| (*gap, self.term(term))).collect();
        let terms: Vec<_> = terms.iter().map(|(gap, text)| (*gap, text as &dyn Display)).collect();
        capitalised(&self.phrases.fill(&format!("why.{}", step.wording), &terms))
    }

    /// The chains of one of its steps, each as lines such as `(0,1)≠5 → (0,4)=5`. A line starts with
    /// the assumption, or with earlier conclusions.
    pub fn chains(&self, step: &Step) -> Vec<Vec<String>> {
        step.chains.iter().map(|chain| self.chain(chain)).collect()
    }

    /// Where the steps end, and why.
    pub fn conclusion(&self) -> String {
        let (phrases, steps) = (&self.phrases, self.walkthrough.steps());
        match self.walkthrough.ending() {
            Ending::Solved => match steps.iter().rev().max_by_key(|step| step.rating) {
                Some(Step { technique, rating, .. }) => {
                    let technique = self.technique(technique);
                    say!(
                        phrases,
                        "solved",
                        steps = steps.len(),
                        technique = technique,
                        rating = rating
                    )
                }
                None => say!(phrases, "full"),
            },
            Ending::Unfinished => {
                let end = self.walkthrough.end();
                say!(phrases, "unfinished", blanks = end.cells().len() - end.clues())
            }
            Ending::Multiple => say!(phrases, "multiple"),
            Ending::GaveUp(_) => say!(phrases, "gave-up"),
            Ending::Mistaken(all) => {
                say!(phrases, "mistaken", count = all.len(), mistakes = self.mistakes(all, "and"))
            }
            Ending::Unsolvable { conflicts, suspects } => {
                let fact = conflicts.first().map_or(say!(phrases, "unsolvable"), |conflict| {
                    let unit = self.units(&[(conflict.unit(), conflict.index())]);
                    let cells = self.cells(conflict.cells());
                    say!(phrases, "invalid", digit = conflict.symbol(), unit = unit, cells = cells)
                });
                let blame = if suspects.is_empty() { "no-culprit" } else { "culprit" };
                format!("{fact} {}", say!(phrases, blame, mistakes = self.mistakes(suspects, "or")))
            }
        }
    }

    fn technique(&self, technique: &str) -> String {
        say!(self.phrases, &format!("name.{technique}"))
    }

    /// What a step does. Digits that leave the same cells are named together.
    fn action(&self, step: &Step) -> String {
        if let [Mark { row, col, value }] = step.place[..] {
            return say!(self.phrases, "place", digit = self.symbol(value), cell = cell(row, col));
        }
        let mut by_value = BTreeMap::<u8, Vec<_>>::new();
        step.eliminate
            .iter()
            .for_each(|at| by_value.entry(at.value).or_default().push((at.row, at.col)));
        let mut by_cells = BTreeMap::<_, Vec<u8>>::new();
        by_value
            .into_iter()
            .for_each(|(value, cells)| by_cells.entry(cells).or_default().push(value));
        let clause = |(cells, values): (&Vec<_>, &Vec<u8>)| {
            say!(self.phrases, "from", digits = self.symbols(values), cells = self.cells(cells))
        };
        say!(
            self.phrases,
            "eliminate",
            marks = Vec::from_iter(by_cells.iter().map(clause)).join("; ")
        )
    }

    fn term(&self, term: &Term<(usize, usize), (Unit, usize)>) -> String {
        match term {
            Term::Digits(set) => {
                self.symbols(&Vec::from_iter((1..=64).filter(|value| set >> (value - 1) & 1 == 1)))
            }
            Term::Cells(cells) => self.cells(cells),
            Term::Units(units) => self.units(units),
        }
    }

    fn chain(&self, chain: &[Inference]) -> Vec<String> {
        let claim = |link: &Inference| {
            let (sign, gap) =
                if link.holds { ('=', self.phrases.by_key["or"]) } else { ('≠', ", ") };
            let mark =
                |at: &Mark| format!("{}{sign}{}", cell(at.row, at.col), self.symbol(at.value));
            Vec::from_iter(link.marks.iter().map(mark)).join(gap)
        };
        let (mut lines, mut on_line) = (Vec::<String>::new(), 0);
        for (index, link) in chain.iter().enumerate().skip(1) {
            if on_line % LINKS_TO_A_LINE == 0 || link.causes != [index - 1] {
                lines.push(
                    Vec::from_iter(link.causes.iter().map(|&at| claim(&chain[at]))).join(", "),
                );
                on_line = 1;
            }
            let means = link.technique.map(|name| format!(" [{}]", self.technique(name)));
            let line = lines.last_mut().expect("a line was begun");
            *line += &format!(" → {}{}", claim(link), means.unwrap_or_default());
            on_line += 1;
        }
        if lines.is_empty() { chain.iter().map(claim).collect() } else { lines }
    }

    fn mistakes(&self, mistakes: &[Mistake], conjunction: &str) -> String {
        let name = |mistake: &Mistake| {
            let Mark { row, col, value } = mistake.mark();
            say!(self.phrases, mistake.name(), digit = self.symbol(value), cell = cell(row, col))
        };
        let unnamed = mistakes.len().checked_sub(MISTAKES_NAMED).filter(|&count| count > 0);
        let more = unnamed.map(|count| say!(self.phrases, "more", count = count));
        self.listed(mistakes.iter().take(MISTAKES_NAMED).map(name).chain(more), conjunction)
    }

    fn symbol(&self, value: u8) -> &str {
        self.walkthrough.board().symbols().name(value)
    }

    fn symbols(&self, values: &[u8]) -> String {
        self.listed(values.iter().map(|&value| self.symbol(value).to_owned()), "and")
    }

    fn cells(&self, cells: &[(usize, usize)]) -> String {
        self.listed(cells.iter().map(|&(row, col)| cell(row, col)), "and")
    }

    /// Such as "in rows 1 and 4 and in box 2".
    fn units(&self, units: &[(Unit, usize)]) -> String {
        let kinds = Unit::ALL.into_iter().zip(["rows", "columns", "boxes"]);
        let of_kind = kinds.filter_map(|(kind, plural)| {
            let indices =
                Vec::from_iter(units.iter().filter(|it| it.0 == kind).map(|it| it.1.to_string()));
            let noun = if indices.len() > 1 { plural } else { kind.name() };
            let list = self.listed(indices.iter().cloned(), "and");
            indices.first().map(|_| say!(self.phrases, &format!("in.{noun}"), indices = list))
        });
        self.listed(of_kind, "and")
    }

    fn listed(&self, items: impl Iterator<Item = String>, conjunction: &str) -> String {
        match &Vec::from_iter(items)[..] {
            [] => String::new(),
            [only] => only.clone(),
            [most @ .., last] => most.join(", ") + self.phrases.by_key[conjunction] + last,
        }
    }
}

fn cell(row: usize, col: usize) -> String {
    format!("({row},{col})")
}

fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}
