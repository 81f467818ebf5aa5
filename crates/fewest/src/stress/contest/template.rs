//! The layout of a contest's input: text with gaps, such as `{n} {m}\n{edges}`.

use crate::error::quote;
use crate::{Error, Language};

const ENDS: [&str; 2] = ["start", "goal"];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Piece {
    Text(String),
    Gap(&'static str),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Template(Vec<Piece>);

impl Template {
    pub(crate) fn of_graphs(text: &str, language: Language) -> Result<Self, Error> {
        Self::parse(text, &["n", "m"], &["edges", "matrix"], language)
    }

    pub(crate) fn of_mazes(text: &str, language: Language) -> Result<Self, Error> {
        Self::parse(text, &["rows", "cols"], &["grid", "cells"], language)
    }

    /// It may have the gaps `sizes` and the two ends, and must have one of `bodies`.
    fn parse(
        text: &str,
        sizes: &[&'static str],
        bodies: &[&'static str],
        language: Language,
    ) -> Result<Self, Error> {
        let gaps = [sizes, bodies, &ENDS].concat();
        let refusal = |english: String, russian: String| {
            let gaps = format!("{{{}}}", gaps.join("}, {"));
            let help =
                language.pick(format!("its gaps are {gaps}"), format!("в нём бывают {gaps}"));
            Error::new(language.pick(english, russian)).with_help(help)
        };
        let text = text.replace("\\n", "\n").replace("\\t", "\t");
        let (mut pieces, mut rest) = (Vec::new(), text.as_str());
        while let Some((before, opened)) = rest.split_once('{') {
            let found = opened
                .split_once('}')
                .and_then(|(name, after)| Some((*gaps.iter().find(|&&gap| gap == name)?, after)));
            let Some((gap, after)) = found else {
                let gap =
                    quote(rest[before.len()..].split_inclusive(['}', '\n']).next().unwrap_or(rest));
                return Err(refusal(
                    format!("the template cannot have {gap}"),
                    format!("в шаблоне не может быть {gap}"),
                ));
            };
            pieces.extend([Piece::Text(before.to_owned()), Piece::Gap(gap)]);
            rest = after;
        }
        pieces.push(Piece::Text(rest.to_owned()));
        let template = Self(pieces);
        let lacks_body = !bodies.iter().any(|body| template.has(body));
        let lone_end =
            ENDS.into_iter().find(|end| !template.has(end)).filter(|_| template.has_ends());
        match lacks_body.then_some(bodies[0]).or(lone_end) {
            Some(gap) => Err(refusal(
                format!("the template lacks {{{gap}}}"),
                format!("в шаблоне не хватает {{{gap}}}"),
            )),
            None => Ok(template),
        }
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.0.iter().any(|piece| matches!(piece, Piece::Gap(gap) if *gap == name))
    }

    pub(super) fn has_ends(&self) -> bool {
        ENDS.iter().any(|end| self.has(end))
    }

    /// The text with each gap's `value`, in whole lines.
    pub(super) fn fill(&self, value: impl Fn(&str) -> String) -> String {
        let pieces = self.0.iter().map(|piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Gap(gap) => value(gap),
        });
        let text: String = pieces.collect();
        if text.ends_with('\n') { text } else { text + "\n" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gaps_are_filled_and_the_last_line_is_ended() {
        let template = Template::of_graphs(r"1\n{n} {m}\n{edges}", Language::English).unwrap();
        assert_eq!(template.fill(str::to_uppercase), "1\nN M\nEDGES\n");
    }

    #[test]
    fn a_template_that_cannot_give_the_puzzle_is_refused() {
        for (text, message) in [
            ("{n} {k}\n{edges}", "the template cannot have `{k}`"),
            ("{n\n{edges", "the template cannot have `{n\\n`"),
            ("{n} {m}", "the template lacks {edges}"),
            ("{start}\n{edges}", "the template lacks {goal}"),
        ] {
            assert_eq!(
                Template::of_graphs(text, Language::English).unwrap_err().message(),
                message
            );
        }
    }
}
