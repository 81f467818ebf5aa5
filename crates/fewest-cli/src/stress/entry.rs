//! Which function of a file to call, and for which problem.

use fewest::stress::Problem;
use fewest::{Error, Language};

use super::outline::{Function, Outline};
use super::say::say;

/// The most functions that a message lists.
const LISTED: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry<'a> {
    pub(super) problem: Problem,
    pub(super) function: Function<'a>,
}

impl Entry<'_> {
    /// How the function must be declared.
    pub(super) fn declaration(&self, language: Language) -> String {
        let (name, wanted) = (self.function.name, parameter_names(self.problem));
        say!(
            language,
            "{name} must take ({wanted}), declared as on LeetCode",
            "{name} должна принимать ({wanted}) и быть объявлена, как на LeetCode",
        )
    }
}

/// `deadends, target`.
pub(super) fn parameter_names(problem: Problem) -> String {
    let names: Vec<_> = problem.signature().parameters.iter().map(|&(name, _)| name).collect();
    names.join(", ")
}

/// What the user has said.
pub(super) struct Wish<'a> {
    pub(super) problem: Option<Problem>,
    pub(super) function: Option<&'a str>,
    /// Whether a lone function with a name of the user's own is taken, as it is in Python.
    pub(super) takes_any_name: bool,
    pub(super) language: Language,
}

impl Wish<'_> {
    /// The function that was asked for, or else LeetCode's method, or else the only one.
    pub(super) fn choose<'a>(&self, outline: &Outline<'a>) -> Result<Entry<'a>, Error> {
        let language = self.language;
        let mut functions = outline.functions.clone();
        functions
            .sort_by_key(|function| (function.owner != Some("Solution"), function.owner.is_some()));
        if let Some(asked) = self.function {
            return self.by_name(asked, &functions);
        }
        functions.retain(|function| !function.name.starts_with('_') && function.name != "main");
        let Some(first) = functions.first() else {
            let message = say!(language, "it has no function", "в файле нет функций");
            return Err(Error::new(message).with_help(say!(
                language,
                "it needs LeetCode's method; a whole program runs after `--`, or with --stdin in \
                 `fewest graph stress` or `fewest maze stress`",
                "нужен метод с LeetCode; целую программу запускают после `--` или с --stdin в \
                 `fewest graph stress` и `fewest maze stress`",
            )));
        };
        if let Some(problem) = self.problem
            && let Some(&function) = functions.iter().find(|it| is_named_for(it, problem))
        {
            return Ok(Entry { problem, function });
        }
        if let Some(entry) = self.by_method(&functions, outline)? {
            return Ok(entry);
        }
        let peers: Vec<_> =
            functions.iter().copied().filter(|it| it.owner == first.owner).collect();
        // A class called Solution and a name in camel case are LeetCode's, so of another problem.
        let is_own =
            |it: &Function| it.owner != Some("Solution") && !it.name.contains(char::is_uppercase);
        match (self.problem, &peers[..]) {
            (Some(problem), &[function]) if self.takes_any_name && is_own(&function) => {
                Ok(Entry { problem, function })
            }
            _ => Err(self.unknown(&listing(&peers))),
        }
    }

    fn by_name<'a>(&self, asked: &str, functions: &[Function<'a>]) -> Result<Entry<'a>, Error> {
        let language = self.language;
        let (owner, name) = asked.rsplit_once('.').map_or((None, asked), |(a, b)| (Some(a), b));
        let named =
            functions.iter().filter(|it| it.name == name && (owner.is_none() || it.owner == owner));
        let Some(&function) = named.min_by_key(|it| it.owner.is_some()) else {
            let message =
                say!(language, "it has no function {asked}", "в файле нет функции {asked}");
            let all = listing(functions);
            let help = say!(
                language,
                "choose one with --function: {all}",
                "выберите через --function: {all}"
            );
            return Err(Error::new(message).with_help(help));
        };
        let problem = self.problem.or(problem_of(&function)).ok_or_else(|| self.unknown(name))?;
        Ok(Entry { problem, function })
    }

    /// The method of any known problem, which is refused if another problem was wished for.
    fn by_method<'a>(
        &self,
        functions: &[Function<'a>],
        outline: &Outline,
    ) -> Result<Option<Entry<'a>>, Error> {
        let language = self.language;
        let entry = |&function| Some(Entry { problem: problem_of(&function)?, function });
        let mut entries: Vec<_> = functions.iter().filter_map(entry).collect();
        // One that is never called is no helper of another.
        let is_called = |entry: &Entry| outline.find(&[entry.function.name]).count() > 1;
        if !entries.iter().all(is_called) {
            entries.retain(|entry| !is_called(entry));
        }
        let Some(&entry) = entries.first() else { return Ok(None) };
        let (name, number) = (entry.function.name, entry.problem.number());
        let (message, help) = match entries.iter().find(|other| other.problem != entry.problem) {
            _ if self.problem.is_some() => (
                say!(
                    language,
                    "it has {name}, which is another problem, LeetCode {number}",
                    "в файле {name}, а это другая задача, LeetCode {number}",
                ),
                say!(language, "run `fewest stress FILE`", "запустите `fewest stress ФАЙЛ`"),
            ),
            Some(Entry { function: Function { name: other, .. }, .. }) => (
                say!(
                    language,
                    "it has both {name} and {other}",
                    "в файле есть и {name}, и {other}"
                ),
                say!(language, "choose one with --function", "выберите одну через --function"),
            ),
            None => return Ok(Some(entry)),
        };
        Err(Error::new(message).with_help(help))
    }

    fn unknown(&self, names: &str) -> Error {
        let language = self.language;
        let Some(problem) = self.problem else {
            let methods =
                leetcode().map(|it| format!("{} ({})", it.signature().method, it.number()));
            let methods = methods.collect::<Vec<_>>().join(", ");
            let message = say!(
                language,
                "it has {names}, but the method of no known problem",
                "в файле есть {names}, но нет метода ни одной известной задачи",
            );
            return Error::new(message).with_help(say!(
                language,
                "they are {methods}; for one under another name, pass --problem and --function",
                "известны {methods}; если имя другое, укажите --problem и --function",
            ));
        };
        let (method, number) = (problem.signature().method, problem.number());
        let message = say!(
            language,
            "it has {names}, but not {method}, the method of LeetCode {number}",
            "в файле есть {names}, но нет {method}, метода задачи LeetCode {number}",
        );
        Error::new(message).with_help(say!(
            language,
            "if it does solve that problem, choose one with --function: {names}",
            "если это всё же та задача, выберите функцию через --function: {names}",
        ))
    }
}

fn leetcode() -> impl Iterator<Item = Problem> {
    Problem::ALL.iter().copied().filter(|problem| problem.number() > 0)
}

/// A `shortest_path(grid)` is not LeetCode's `shortestPath(grid, k)`.
fn problem_of(function: &Function) -> Option<Problem> {
    let can_take = |problem: Problem| function.parameters >= problem.signature().parameters.len();
    leetcode().find(|&problem| is_named_for(function, problem) && can_take(problem))
}

/// `openLock` and `open_lock` are one name.
fn is_named_for(function: &Function, problem: Problem) -> bool {
    function.name.replace('_', "").eq_ignore_ascii_case(problem.signature().method)
}

fn listing(functions: &[Function]) -> String {
    functions.iter().take(LISTED).map(|function| function.name).collect::<Vec<_>>().join(", ")
}
