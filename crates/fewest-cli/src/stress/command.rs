//! A whole program: a process for each case, with the input on its standard input.

use std::time::Duration;

use fewest::Error;
use fewest::stress::{Answer, Case, Kind, Program, Response};

use super::protocol;
use super::toolchain::Launch;

/// The characters of an unreadable answer that are kept to show.
const SHOWN: usize = 200;

pub(super) struct WholeProgram<'a>(pub(super) &'a Launch);

impl Program for WholeProgram<'_> {
    fn run(&mut self, case: &Case, limit: Duration) -> Result<Response, Error> {
        let (launch, mut process) = (self.0, self.0.start()?);
        process.send(case.to_string());
        let is_contest = case.problem().signature().returns == Some(Kind::Word);
        Ok(match process.finish(launch.allowance(limit))? {
            Ok(ended) if !ended.status.success() => launch.crash(&ended.crash(launch.language)),
            Ok(ended) if is_contest => Response::Answered(all_printed(&ended.output)),
            Ok(ended) => Response::Answered(last_line(&ended.output)),
            Err(stopped) => stopped,
        })
    }
}

/// A contest's judge reads everything.
fn all_printed(output: &str) -> Answer {
    match output.trim_start_matches('\u{feff}').trim() {
        "" => Answer::Nothing,
        text => {
            text.parse().map_or_else(|_| Answer::Other(text.replace("\r\n", "\n")), Answer::Number)
        }
    }
}

/// The answer on the last line that is not blank. Earlier lines are the program's own business.
fn last_line(output: &str) -> Answer {
    let Some(line) = output.trim_end().lines().next_back() else { return Answer::Nothing };
    let line = line.trim_start_matches('\u{feff}').trim();
    let json = line.to_ascii_lowercase().parse().ok().map(|value| protocol::answer(&value));
    let json = json.filter(|answer| !matches!(answer, Answer::Other(_) | Answer::Nothing));
    let answer = line.parse().map(Answer::Number).ok().or(json);
    answer.unwrap_or_else(|| Answer::Other(line.chars().take(SHOWN).collect()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_is_the_last_line_that_is_not_blank() {
        let cases = [
            ("queue: 3\n-1\r\n\n", Answer::Number(-1)),
            ("6.0", Answer::Number(6)),
            (" True\n", Answer::Truth(true)),
            ("[[0, 1], [1, 2]]\n", Answer::List("[[0,1],[1,2]]".to_owned())),
            ("\n", Answer::Nothing),
            ("6\nanswer: 6\n", Answer::Other("answer: 6".to_owned())),
        ];
        cases.into_iter().for_each(|(output, expected)| assert_eq!(last_line(output), expected));
    }
}
