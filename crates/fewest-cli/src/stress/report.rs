//! The result of testing one program, for a person.

use std::io::{self, Write};
use std::path::Path;

use fewest::Language;
use fewest::input::printable;
use fewest::job::stress::Tested;
use fewest::stress::{Answer, Failure, Mistake, Problem, Response, Shrunk};

use super::entry::parameter_names;
use super::explain;
use super::say::say;
use crate::console::Console;
use crate::status::counted;

/// The most earlier calls that a person is shown.
const CALLS_SHOWN: usize = 3;
/// The most bytes of an input that are shown, and the most characters of an answer.
const INPUT_SHOWN: usize = 100_000;
const ANSWER_SHOWN: usize = 1000;

/// A result, with the settings that led to it.
pub(super) struct Account<'a> {
    pub(super) tested: &'a Tested,
    pub(super) seed: u64,
    pub(super) saved: Option<&'a Path>,
    pub(super) language: Language,
}

impl Account<'_> {
    pub(super) fn tell(&self, console: &mut Console) -> io::Result<()> {
        let paragraphs = match &self.tested.report.failure {
            None => self.of_pass(),
            Some(failure) => self.of_failure(failure, console.has_colour()),
        };
        let paragraphs = paragraphs.iter().map(|text| text.trim_end_matches('\n'));
        let paragraphs: Vec<_> = paragraphs.filter(|text| !text.is_empty()).collect();
        writeln!(console, "{}", paragraphs.join("\n\n"))
    }

    fn of_pass(&self) -> Vec<String> {
        let &Self { tested, seed, language, .. } = self;
        let (count, number) = (tested.report.cases, tested.problem.number());
        let (verdict, cases) = (verdict(tested.report.verdict(), language), counted(count, "case"));
        let problem =
            if tested.names_problem { format!("LeetCode {number}, ") } else { String::new() };
        let headline = say!(
            language,
            "{verdict}: right on {cases} ({problem}seed {seed})\n\
             That is evidence, not proof. --seed and --cases try others.",
            "{verdict}: все ответы верны, тестов — {count} ({problem}seed {seed})\n\
             Это довод, а не доказательство. Другие тесты дадут --seed и --cases.",
        );
        let slow = tested.slow.iter().map(|&(cause, line)| slowness(cause, line, language));
        std::iter::once(headline).chain(slow).collect()
    }

    fn of_failure(&self, failure: &Failure, colour: bool) -> Vec<String> {
        let &Self { tested, seed, language, .. } = self;
        let (verdict, case) = (verdict(tested.report.verdict(), language), tested.report.cases);
        let mistake = failure.mistake.map(|mistake| mistake.advice(language));
        let explain =
            explain::command(&failure.case, self.saved.filter(|_| failure.after.is_empty()));
        let saved = self.saved.map(|path| printable(&path.to_string_lossy()).into_owned());
        let is_search = ![Problem::Sudoku, Problem::SudokuSolver].contains(&tested.problem);
        let is_endless = matches!(failure.response, Response::TimedOut | Response::OutOfMemory);
        let paragraphs = [
            Some(say!(language, "{verdict} on case {case} (seed {seed})", "{verdict} на тесте {case} (seed {seed})")),
            Some(input(failure, language)),
            Some(shrinking(failure, language)),
            Some(self.answers(failure)),
            (is_search && is_endless).then(|| say!(
                language,
                "A search is slow or endless if it visits a state many times, or keeps the visited in a list.\n\
                 Mark each state as it joins the queue, in a set or a table.",
                "Поиск идёт долго или вечно, если заходит в состояние много раз или хранит посещённые списком.\n\
                 Отмечайте состояние, когда ставите его в очередь, — в множестве или в таблице.",
            )),
            mistake.map(|advice| say!(language, "Likely mistake: {advice}.", "Вероятная ошибка: {advice}.")),
            Some(failure.evidence(language, colour)),
            explain.map(|command| say!(language, "Step by step:\n{command}", "По шагам:\n{command}")),
            saved.map(|path| say!(language, "Saved in {path}.", "Сохранено в {path}.")),
        ];
        paragraphs.into_iter().flatten().collect()
    }

    /// What was expected, and what came.
    fn answers(&self, failure: &Failure) -> String {
        let (language, error) = (self.language, self.tested.error.as_deref().unwrap_or_default());
        let got = match &failure.response {
            Response::Answered(answer) => shown(answer, language).replace("\\n", "\n          "),
            Response::Crashed(_) => {
                let lines = error
                    .lines()
                    .map(|line| format!("\n{}", printable(&line.replace('\t', "    "))));
                say!(language, "an error\n", "ошибка\n") + &lines.collect::<String>()
            }
            Response::TimedOut => say!(
                language,
                "{error}; if it is only slow, raise --timeout",
                "{error}; если программа просто медленная, увеличьте --timeout",
            ),
            Response::OutOfMemory => say!(
                language,
                "{error}; if it needs that much, raise --memory",
                "{error}; если столько и нужно, увеличьте --memory",
            ),
            _ => error.to_owned(),
        };
        let expected = shown(&failure.case.expected(), language);
        say!(
            language,
            "expected: {expected}\ngot:      {got}",
            "верно:    {expected}\nполучено: {got}"
        )
    }
}

/// The word for a verdict, or for `error`, which stands in for one.
pub(super) fn verdict(name: &'static str, language: Language) -> &'static str {
    let russian = match name {
        "passed" => "пройдено",
        "failed" => "неверный ответ",
        "crashed" => "сбой",
        "timeout" => "время вышло",
        _ => "не запущено",
    };
    language.pick(name, russian)
}

pub(super) fn shown(answer: &Answer, language: Language) -> String {
    if *answer == Answer::Nothing {
        return say!(language, "nothing", "ничего");
    }
    shortened(&answer.to_string(), ANSWER_SHOWN)
}

pub(super) fn shortened(text: &str, characters: usize) -> String {
    text.char_indices().nth(characters).map_or(text.into(), |(cut, _)| format!("{}…", &text[..cut]))
}

fn slowness(cause: Mistake, line: Option<u64>, language: Language) -> String {
    let place = line.map(|line| say!(language, ", on line {line}", ", строка {line}"));
    let (place, advice) = (place.unwrap_or_default(), cause.advice(language));
    say!(
        language,
        "Slower than it need be{place}: {advice}.",
        "Медленнее, чем нужно{place}: {advice}."
    )
}

fn input(failure: &Failure, language: Language) -> String {
    let problem = failure.case.problem();
    let heading = match (problem.number(), parameter_names(problem)) {
        (0, _) => say!(language, "Input:", "Ввод:"),
        (number, names) => {
            say!(
                language,
                "Input for LeetCode {number} ({names}):",
                "Тест для LeetCode {number} ({names}):"
            )
        }
    };
    let earlier = failure.after.iter().filter(|_| failure.after.len() <= CALLS_SHOWN);
    let calls: String = earlier.chain([&failure.case]).map(ToString::to_string).collect();
    if calls.len() <= INPUT_SHOWN {
        return format!("{heading}\n{calls}");
    }
    let start = shortened(&calls, ANSWER_SHOWN);
    say!(
        language,
        "{heading}\n{start}\n--save keeps all of it.",
        "{heading}\n{start}\nЦеликом его сохранит --save."
    )
}

fn shrinking(failure: &Failure, language: Language) -> String {
    let shrunk = match failure.shrunk {
        Shrunk::Fully => language.pick(
            "It was shrunk until no single simplification still fails.",
            "Тест уменьшен: после любого упрощения ошибка пропадает.",
        ),
        Shrunk::Partly => language.pick(
            "It was shrunk as far as time allowed.",
            "Тест уменьшен, насколько хватило времени.",
        ),
        _ => language.pick(
            "It did not fail when run again, so the program depends on chance or on time.",
            "При повторе ошибки не было: программа зависит от случая или от времени.",
        ),
    };
    let count = failure.after.len();
    let calls = counted(count, "earlier call");
    let saves = language.pick(", which --save keeps too", ", их тоже сохранит --save");
    let hidden = if count > CALLS_SHOWN { saves } else { "" };
    let state = say!(
        language,
        "\nThe last case is right alone, but fails after {calls}{hidden}.\n\
         LeetCode runs all cases in one process: look for state kept in a class attribute,\n\
         a static field, a global, a default argument or a cache.",
        "\nОтдельно последний тест проходит, а после предыдущих вызовов (их {count}{hidden}) — нет.\n\
         LeetCode запускает все тесты в одном процессе: поищите состояние в атрибуте класса,\n\
         статическом поле, глобальной переменной, аргументе по умолчанию или кэше.",
    );
    format!("{shrunk}{}", if count > 0 { &state } else { "" })
}
