//! The words that an answer may have around its number or its path, in English and Russian.
//!
//! Each list is closed. None of its words denies, bounds or doubts, so a span that needs any other
//! word is no claim.

use super::markup;
use crate::read::text::cursor::Cursor;

/// Words before a value: "so the shortest path is".
const LEADING: &str = "so thus therefore hence yes the a one my our final correct shortest optimal minimum minimal \
    fewest least total of to it here this that answer result solution path route way sequence directions \
    completed solved filled board grid sudoku number length distance cost required needed \
    да итак значит мой наш итоговый окончательный правильный кратчайший кратчайшего кратчайшее минимальное \
    минимальная минимальный ответ результат решение путь пути маршрут число количество длина расстояние стоимость за";
/// Words that end such a lead, as a colon does.
const LINKING: &str =
    "is are takes needs requires equals равен равна равно составляет нужно потребуется всего";
/// Words after a number, or in a lead: "6 moves", "the number of moves is".
const UNITS: &str = "moves steps turns edges hops cells squares nodes vertices units times km miles minutes \
    хода ходов шага шагов поворота поворотов ребра рёбер ребер клетки клеток вершины вершин раза км минуты минут";
/// The same after the number 1. Before a number they count steps, as in "Step 2".
const UNIT: &str = "move step turn edge hop cell square node unit time ход шаг поворот ребро клетка клетку вершина раз";
/// Units where the fewest walls are to be broken.
const WALLS: &str = "wall walls break breaks obstacle obstacles стена стену стены стен";
/// Words between two steps.
const JOINING: &str = "then and to start starting at from go move walk next finally затем потом далее и иди идти идём идем";

/// What may be said before "impossible".
const SUBJECTS: &str = "there it it's this the is are has maze lock puzzle sudoku board graph goal target exit destination \
    path solution answer final so thus therefore ответ цель выход замок лабиринт судоку здесь это";
const IMPOSSIBLE: [&str; 14] = [
    "impossible|infeasible|unreachable|unsolvable|none|inf|infinity|nopath",
    "no valid|such|possible|? path|route|solution|solutions|way exists|found|possible|?",
    "not possible|reachable|solvable|feasible",
    "cannot|can't be reached|opened|solved|unlocked",
    "does not exist",
    "doesn't exist",
    "невозможно|невозможен|нельзя|недостижимо|недостижима|недостижим|неразрешимо|неразрешима|нерешаемо",
    "пути|решения|решений|маршрута|выхода нет",
    "пути|решения|решений|маршрута не существует",
    "путь|решение не существует|найден|найдено",
    "открыть|дойти|решить невозможно|нельзя",
    "нет пути|решения|решений|маршрута|выхода",
    "no",
    "нет",
];
/// What may be said after it: "from the start to the goal".
const BETWEEN: &str = "from to between and the start s source goal e end exit target destination от до старта цели выхода";
/// Words that take a label back.
const DISOWNING: &str = "not no never cannot wrong incorrect if whether unless or maybe perhaps might could doubt \
    guess suppose assume example format write give put не нет неверный неправильный если или возможно пример например";
/// The closing words that some models are trained to add.
const COURTESY: &str = "i hope it is correct";

fn has(list: &str, word: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Takes a word, and returns it in lower case.
fn word(cursor: &mut Cursor<'_>) -> Option<String> {
    const LONGEST: usize = 32;
    let mut room = 0..LONGEST;
    let word = markup::skip(cursor)
        .take_while(|c| (c.is_alphabetic() || matches!(c, '\'' | '’')) && room.next().is_some());
    let is_whole =
        word.starts_with(char::is_alphabetic) && !cursor.rest().starts_with(char::is_alphanumeric);
    is_whole.then(|| word.to_lowercase().replace('’', "'"))
}

fn word_of(cursor: &mut Cursor<'_>, lists: &[&str]) -> bool {
    cursor
        .attempt(|cursor| word(cursor).filter(|word| lists.iter().any(|list| has(list, word))))
        .is_some()
}

/// Takes words that announce a value, through the `is`, `:` or `=` that ends them. Without one,
/// they may be a lone "yes", or name the number that follows, as in "distance 2".
pub(super) fn lead(cursor: &mut Cursor<'_>) -> Option<()> {
    let mut last = None;
    while let Some(word) =
        cursor.attempt(|it| word(it).filter(|word| has(LEADING, word) || has(UNITS, word)))
    {
        cursor.eat(",");
        last = Some(word);
    }
    let is_of_path = last.as_ref().is_some_and(|word| has("path route solution путь", word));
    let is_linked =
        word_of(cursor, &[LINKING]) || (is_of_path && word_of(cursor, &["has занимает"]));
    if is_linked {
        while word_of(cursor, &[LINKING]) {}
    }
    let is_signed = (last.is_some() || is_linked)
        && [":", "=", "—", "– ", "- "].iter().any(|sign| markup::skip(cursor).eat(sign));
    let stands_alone = last
        .is_some_and(|word| has("yes да length distance cost длина расстояние ответ за", &word));
    (is_linked || is_signed || stands_alone).then_some(())
}

/// Whether the `words` before a label such as `answer:` deny it, doubt it or only show a form.
pub(super) fn disown(words: &str) -> bool {
    let words = words.to_lowercase();
    let mut words = words.split(|c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '’'));
    words.any(|word| has(DISOWNING, word) || word.ends_with("n't") || word.ends_with("n’t"))
}

/// Takes what a number counts.
pub(super) fn unit(cursor: &mut Cursor<'_>, counts_walls: bool) -> bool {
    let is_unit =
        if counts_walls { word_of(cursor, &[WALLS]) } else { word_of(cursor, &[UNITS, UNIT]) };
    while is_unit && word_of(cursor, &["in total long всего"]) {}
    is_unit
}

/// Takes the word before the number of a step.
pub(super) fn step_label(cursor: &mut Cursor<'_>) -> bool {
    word_of(cursor, &["step move шаг ход"])
}

pub(super) fn joint(cursor: &mut Cursor<'_>) -> bool {
    word_of(cursor, &[JOINING])
}

/// Takes any of the words of `list`, which has spaces between them.
pub(super) fn any_of(cursor: &mut Cursor<'_>, list: &str) -> bool {
    word_of(cursor, &[list])
}

/// Takes a phrase that says that there is no path or no solution.
pub(super) fn impossible(cursor: &mut Cursor<'_>) -> Option<()> {
    loop {
        if IMPOSSIBLE
            .iter()
            .any(|pattern| cursor.attempt(|cursor| phrase(cursor, pattern)).is_some())
        {
            let has_ends = any_of(cursor, "from to between от до");
            while has_ends && word_of(cursor, &[BETWEEN]) {}
            return Some(());
        }
        word_of(cursor, &[SUBJECTS]).then_some(())?;
    }
}

/// Takes a word for each part of `pattern`. A part lists its words with `|`, and `?` is none.
fn phrase(cursor: &mut Cursor<'_>, pattern: &str) -> Option<()> {
    let mut takes = |part: &str| {
        let found = cursor.attempt(|cursor| {
            cursor.eat("_");
            word(cursor).filter(|word| part.split('|').any(|known| known == word))
        });
        found.is_some() || part.ends_with('?')
    };
    pattern.split(' ').all(&mut takes).then_some(())
}

/// Whether nothing is left but markup and the end of a sentence.
pub(super) fn is_end(mut cursor: Cursor<'_>) -> bool {
    for _ in 0..2 {
        while !markup::skip_all(&mut cursor)
            .take_while(|c| matches!(c, '"' | '\'' | '”' | '»'))
            .is_empty()
        {}
        let _ = cursor.eat(".") || cursor.eat("!");
        cursor.attempt(|cursor| phrase(cursor, COURTESY));
    }
    markup::skip_all(&mut cursor).is_done()
}
