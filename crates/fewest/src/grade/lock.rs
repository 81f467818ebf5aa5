//! Grading an answer to a lock.

use std::convert::Infallible;

use super::claim::{Notation, Step, Steps};
use super::referee::{self, Referee};
use super::rubric::Rubric;
use super::verdict::Grade;
use crate::lock::{Combination, Lock};
use crate::read::input::Input;
use crate::read::lock::{ReadOptions, Reader};
use crate::read::text::cursor::Cursor;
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
        self.verify_with(answer, &Rubric::default(), limits)
    }

    /// As [`Lock::verify`], by a [`Rubric`].
    pub fn verify_with(
        &self,
        answer: &str,
        rubric: &Rubric,
        limits: &Limits,
    ) -> Result<Grade, Limit> {
        referee::grade(&Turns { lock: self, rubric }, answer, limits)
    }
}

struct Turns<'a> {
    lock: &'a Lock,
    rubric: &'a Rubric,
}

impl Notation for Turns<'_> {
    type State = Combination;
    type Move = Infallible;
    type Style = ();

    #[inline]
    fn step(&self, cursor: &mut Cursor<'_>, (): &mut (), steps: &mut Steps<Self>) -> Option<()> {
        let is_quoted = cursor.eat("\"");
        let state =
            self.lock.wheels().parse_bytes(cursor.take_while(char::is_alphanumeric).as_bytes())?;
        (!is_quoted || cursor.eat("\"")).then(|| steps.push(Step::To(state)))
    }

    fn is_start(&self, state: Combination) -> bool {
        state == self.lock.start()
    }
}

impl Referee for Turns<'_> {
    type Spent = usize;
    type Distance = usize;

    fn rubric(&self) -> &Rubric {
        self.rubric
    }

    fn starts(&self) -> impl Iterator<Item = Combination> {
        std::iter::once(self.lock.start())
    }

    fn is_goal(&self, state: Combination) -> bool {
        state == self.lock.target()
    }

    fn name(&self, state: Combination) -> String {
        self.lock.wheels().code(state).to_string()
    }

    fn is_puzzle(&self, text: &str) -> bool {
        let reader =
            Reader::new(Input::sample(&format!("{text}\n"), 1, false), &ReadOptions::default())
                .map(Vec::from_iter);
        reader.is_ok_and(
            |records| matches!(&records[..], [only] if only.puzzle.as_ref() == Ok(self.lock)),
        )
    }

    fn set_out(&self, start: Combination) -> Result<usize, &'static str> {
        match self.lock.is_deadend(start) {
            true => Err(self.say("is a deadend", "тупик")),
            false => Ok(self.rubric.measure.counts_start().into()),
        }
    }

    fn after(&self, _: Combination, by: Infallible) -> Combination {
        match by {}
    }

    fn pay(&self, from: Combination, to: Combination, moves: usize) -> Result<usize, String> {
        let wheels = self.lock.wheels();
        let (before, after, slots) = (wheels.digits(from), wheels.digits(to), wheels.slots());
        let mut turned = (0..slots.len()).filter(|&wheel| before[wheel] != after[wheel]);
        let wheel =
            turned.next().ok_or(self.say("turns no wheel", "не поворачивает ни одного колеса"))?;
        let (gap, number) = (before[wheel].abs_diff(after[wheel]), wheel + 1);
        match (turned.count() + 1, gap.min(slots[wheel] - gap)) {
            (1, 1) if self.lock.is_deadend(to) => {
                Err(self.say("enters a deadend", "ведёт в тупик").into())
            }
            (1, 1) => Ok(moves + 1),
            (1, gap) => Err(self.say(
                format!("turns wheel {number} by {gap} slots"),
                format!("поворачивает колесо {number} сразу на {gap}"),
            )),
            (wheels, _) => Err(self.say(
                format!("turns {wheels} wheels at once"),
                format!("поворачивает несколько колёс сразу: {wheels}"),
            )),
        }
    }

    fn score(&self, moves: usize) -> usize {
        moves
    }

    fn best(&self, limits: &Limits) -> Result<Option<(usize, usize)>, Limit> {
        let length = |moves| moves + usize::from(self.rubric.measure.counts_start());
        Ok(self
            .lock
            .solve(limits)
            .settled()?
            .map(|path| (length(path.distance()), length(path.distance()))))
    }

    fn remaining(
        &self,
        state: Combination,
        _: usize,
        limits: &Limits,
    ) -> Result<Option<f64>, Limit> {
        let path = self.lock.started_at(state).solve(limits).settled()?;
        Ok(path.map(|path| path.distance() as f64))
    }
}
