//! Grading an answer to a lock.

use std::convert::Infallible;

use super::{Combination, Lock};
use crate::verify::Grade;
use crate::verify::claims::{Notation, Step, Steps};
use crate::verify::lexer;
use crate::verify::referee::{self, Referee, Score};
use crate::{Limit, Limits};

impl Lock {
    /// Grades an answer: a number of moves, a list of codes from the start, or "impossible".
    ///
    /// ```
    /// use fewest::{Limits, lock::Lock, verify::Verdict};
    /// let lock = Lock::parse(["01"], "02")?;
    /// assert_eq!(lock.verify("00 10 11 12 02", &Limits::new())?.verdict(), Verdict::Correct);
    /// assert_eq!(lock.verify("impossible", &Limits::new())?.verdict(), Verdict::Wrong);
    /// # Ok::<(), fewest::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// The search for the best answer gave up at one of the `limits`.
    pub fn verify(&self, answer: &str, limits: &Limits) -> Result<Grade, Limit> {
        referee::grade(self, answer, limits)
    }
}

impl Notation for Lock {
    type State = Combination;
    type Move = Infallible;

    fn read_steps(&self, text: &str, steps: &mut Steps<Self>) -> usize {
        let code = lexer::word(text);
        let state = self.wheels().parse_bytes(code.as_bytes());
        steps.extend(state.map(Step::To));
        state.map_or(0, |_| code.len())
    }
}

impl Referee for Lock {
    type Spent = u128;
    type Distance = usize;

    fn starts(&self) -> impl Iterator<Item = Combination> {
        std::iter::once(self.start())
    }

    fn is_goal(&self, state: Combination) -> bool {
        state == self.target()
    }

    fn name(&self, state: Combination) -> String {
        self.wheels().code(state).to_string()
    }

    fn fault_of_start(&self, start: Combination) -> Option<&'static str> {
        self.is_deadend(start).then_some("is a deadend")
    }

    fn after(&self, _: Combination, by: Infallible) -> Combination {
        match by {}
    }

    fn pay(&self, from: Combination, to: Combination, moves: &mut u128) -> Result<(), String> {
        let (before, after) = (self.wheels().digits(from), self.wheels().digits(to));
        let slots = self.wheels().slots();
        let mut turned = (0..slots.len()).filter(|&wheel| before[wheel] != after[wheel]);
        let wheel = turned.next().ok_or("turns no wheel")?;
        let gap = before[wheel].abs_diff(after[wheel]);
        match (turned.count(), gap.min(slots[wheel] - gap)) {
            (0, 1) if self.is_deadend(to) => return Err("enters a deadend".to_owned()),
            (0, 1) => *moves += 1,
            (0, gap) => return Err(format!("turns wheel {} by {gap} slots", wheel + 1)),
            (more, _) => return Err(format!("turns {} wheels at once", more + 1)),
        }
        Ok(())
    }

    fn score(&self, moves: &u128) -> Score {
        Score::Whole(*moves)
    }

    fn best(&self, limits: &Limits) -> Result<Option<(Score, usize)>, Limit> {
        let distance = self.solve(limits).settled()?.map(|path| path.distance());
        Ok(distance.map(|moves| (Score::Whole(moves as u128), moves)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::verify::Verdict::{self, *};

    const PATH: &str = "0000 1000 1100 1200 1201 1202 0202";

    fn verdict(answer: &str) -> (Verdict, Option<usize>) {
        let lock = Lock::parse(["0201", "0101", "0102", "1212", "2002"], "0202").unwrap();
        let grade = lock.verify(answer, &Limits::new()).unwrap();
        (grade.verdict(), grade.step())
    }

    #[test]
    fn a_right_answer_is_correct_however_it_is_written() {
        let codes: Vec<_> = PATH.split(' ').collect();
        let numbered: String =
            (1..).zip(&codes).map(|(n, code)| format!("{n}. {code}\n")).collect();
        for answer in [
            "6",
            "6.0",
            "**6**",
            "The answer is 6.",
            "Ответ: 6 ходов",
            "From 0000 to 0202 it takes 6 moves",
            "\\boxed{6}",
            "Not 5, I think. Use <answer> tags:\n<ANSWER>\n6\n</ANSWER>",
            "```text\n6\n```",
            "<answer>6</answer><answer>6</answer>",
            r#"{"answer": "<answer>6</answer>\n"}"#,
            PATH,
            &codes.join(" -> "),
            &codes.join("→"),
            &codes.join(","),
            &codes.join("-"),
            &codes.join(" to "),
            &codes.join(" \\rightarrow "),
            &codes.windows(2).map(|edge| edge.join(" -> ") + "\n").collect::<String>(),
            &format!("Path -> {}. It does not hit a deadend.", codes.join(" -> ")),
            "6. No shorter path exists.",
            "<answer>6",
            &format!("Go around the deadends: {PATH}"),
            "Think about it. The answer is 6.",
            &format!("Route -> {}", codes.join(" -> ")),
            &format!("{{\"route\": {codes:?}}}"),
            "6, avoiding the deadend 0102",
            "<think>4? No.</think>6",
            "\\boxed{\\text{6}}",
            &numbered,
            &format!("{codes:?}"),
            &format!("6 moves: {PATH}"),
            &format!("{{\"line\":1,\"distance\":6,\"path\":{codes:?}}}"),
        ] {
            assert_eq!(verdict(answer), (Correct, None), "{answer}");
        }
    }

    #[test]
    fn nonsense_and_two_answers_get_no_credit() {
        for answer in [
            "",
            "who knows",
            "6 or 7",
            "6, 7",
            "5-6",
            "6/2",
            "not 6",
            "more than 6",
            "up to 6",
            "at least 6",
            "6 or more",
            "about 6",
            "around 6 moves",
            "```\n6\n```\nFinal answer: -1",
            "```\n6\n```\nThe answer is impossible.",
            "6+",
            ">6",
            "6 is wrong",
            "```\n6\n```\nFinal answer: 7",
            "{\"answer\": 6, \"cut",
            "6 or impossible",
            "not impossible",
            "[]",
            "<answer>6</answer> <answer>7</answer>",
            "```\n6\n```\n```\n-1\n```",
            &format!("7 moves: {PATH}"),
            &format!("{PATH} or 0000 0001"),
        ] {
            assert_eq!(verdict(answer), (Malformed, None), "{answer}");
        }
    }

    #[test]
    fn the_first_bad_move_is_named() {
        for (answer, step) in [
            ("0000 0001 0002 0102 0202", 3),
            ("0000 1100", 1),
            ("0000 0002", 1),
            ("0000 0001 0001", 2),
            ("0000 -> 0001 -> 00x1", 2),
            ("0000,1000,110,1200", 2),
            (r#"["0000","1000","abcd","1200"]"#, 2),
            ("1000 1100", 1),
        ] {
            assert_eq!(verdict(answer), (Illegal, Some(step)), "{answer}");
        }
    }

    #[test]
    fn legal_answers_can_be_wrong_or_longer() {
        for answer in [
            "16",
            "-6",
            "6.5",
            "0202",
            "-1",
            "−1",
            "impossible",
            "There is no path.",
            "No route.",
            "пути нет",
            "нет",
            "NO_PATH",
            "It can’t be opened.",
            "null",
            "0000 9000",
            "[\"0000\"]",
        ] {
            assert_eq!(verdict(answer), (Wrong, None), "{answer}");
        }
        assert_eq!(verdict(&format!("0000 9000 {PATH}")), (Longer, None));
    }

    #[test]
    fn the_solver_s_answers_are_correct() {
        let mut random = fastrand::Rng::with_seed(8);
        for _ in 0..2000 {
            let slots: Vec<_> = (0..random.usize(1..4)).map(|_| random.usize(2..13)).collect();
            let count = random.usize(2..60);
            let codes: Vec<String> = (0..count)
                .map(|_| slots.iter().map(|&slots| random.digit(slots as u32)).collect())
                .collect();
            let lock = Lock::parse_with(&codes[2..], &codes[0], Some(&codes[1]), &slots).unwrap();
            let path = lock.solve(&Limits::new()).found().map(|path| {
                path.states().iter().map(|&state| lock.name(state)).collect::<Vec<_>>()
            });
            let answer = path.map_or("-1".to_owned(), |codes| format!("{codes:?}"));
            assert_eq!(
                lock.verify(&answer, &Limits::new()).unwrap().verdict(),
                Correct,
                "{lock:?} {answer}"
            );
        }
    }
}
