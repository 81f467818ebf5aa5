//! What holds of generated puzzles, whatever the notation and the wrapping.

use crate::generate::Generate;
use crate::verify::{Require, Rubric, Verdict};
use crate::{Language, Limits, lock, maze, sudoku};

/// Each has `@` where the answer goes.
const WRAPPINGS: [&str; 16] = [
    "@",
    "**@**",
    "`@`",
    "The answer is @.",
    "There are 3 cells and 2 walls, so it is not impossible.\nFinal answer: @",
    "Let me see.\n\n**Final Answer:** @\n\nI hope that this helps.",
    "Ищем в ширину, 2 раза.\nОтвет: @",
    "### Answer\n\n```text\n@\n```\n",
    "First 7, then 8.\n#### @",
    "Step 1: search.\nThe final answer is:\n<answer>\n@\n</answer><|im_end|>",
    "So the answer is $\\boxed{\\text{@}}$.",
    "<think>Answer: 99</think>\n@</s>",
    "<thinking>impossible?</thinking><answer>@</answer>",
    "Here:\n```\n@\n```\nDone.",
    "Answer:\n@",
    "*@*",
];
const TOKENS: [&str; 12] =
    ["or", "not", "99", "R", "left", "0,0", "9999", "impossible", "maybe", "?", "Ж", "+"];

/// The verdict and the progress of a reply.
type Grader = dyn Fn(&str, &Rubric) -> (Verdict, f64);

/// A puzzle as text, its grader, and its right answer in several notations.
struct Case {
    text: String,
    grade: Box<Grader>,
    answers: Vec<String>,
}

fn lists(steps: &[String]) -> Vec<String> {
    let numbered =
        (1..).zip(steps).map(|(number, step)| format!("{number}. {step}")).collect::<Vec<_>>();
    let joined = [" ", ", ", " -> ", " → ", "\n"].map(|joint| steps.join(joint));
    [&joined[..], &[numbered.join("\n"), format!("{steps:?}")]].concat()
}

fn locks(count: u64) -> impl Iterator<Item = Case> {
    let generator = lock::Generator::new(lock::GenerateOptions::default(), 5).unwrap();
    (0..count).map(move |index| {
        let item = generator.item(index, &Limits::new()).unwrap();
        let lock = item.lock().clone();
        let codes: Vec<_> = item
            .path()
            .unwrap()
            .states()
            .iter()
            .map(|&it| lock.wheels().code(it).to_string())
            .collect();
        let answers = [lists(&codes), vec![(codes.len() - 1).to_string()]].concat();
        let grade = move |reply: &str, rubric: &Rubric| {
            lock.verify_with(reply, rubric, &Limits::new())
                .map(|it| (it.verdict(), it.progress()))
                .unwrap()
        };
        Case { text: item.to_string(), grade: Box::new(grade), answers }
    })
}

fn mazes(count: u64) -> impl Iterator<Item = Case> {
    let options = maze::GenerateOptions { rows: 9, cols: 9, ..Default::default() };
    let generator = maze::Generator::new(options, 5).unwrap();
    (0..count).map(move |index| {
        let item = generator.item(index, &Limits::new()).unwrap();
        let (maze, cells) = (item.maze().clone(), item.path().unwrap().states());
        let named = |names: [&str; 4]| {
            let side = |pair: &[maze::Cell]| {
                usize::from(pair[0].row == pair[1].row) * 2 + usize::from(pair[1] > pair[0])
            };
            cells.windows(2).map(|pair| names[side(pair)].to_owned()).collect::<Vec<_>>()
        };
        let letters = [
            ["U", "D", "L", "R"],
            ["N", "S", "W", "E"],
            ["В", "Н", "Л", "П"],
            ["↑", "↓", "←", "→"],
        ];
        let words = named(["up", "down", "left", "right"]);
        let counted: Vec<_> = words
            .chunk_by(|one, other| one == other)
            .map(|run| format!("{} {}", run[0], run.len()))
            .collect();
        let answers = [
            lists(&cells.iter().map(|cell| format!("({cell})")).collect::<Vec<_>>()),
            lists(&words),
            lists(&named(["вверх", "вниз", "влево", "вправо"])),
            letters.map(|letters| named(letters).concat()).to_vec(),
            vec![counted.join(", "), format!("{} moves", words.len())],
        ];
        let grade = move |reply: &str, rubric: &Rubric| {
            maze.verify_with(reply, rubric, &Limits::new())
                .map(|it| (it.verdict(), it.progress()))
                .unwrap()
        };
        Case { text: item.to_string(), grade: Box::new(grade), answers: answers.concat() }
    })
}

fn boards(count: u64) -> impl Iterator<Item = Case> {
    let generator = sudoku::Generator::new(sudoku::GenerateOptions::default(), 5).unwrap();
    (0..count).map(move |index| {
        let item = generator.item(index, &Limits::new()).unwrap();
        let board = item.board().clone();
        let sudoku::Solution::Unique(solved) = board.solve(&Limits::new()) else {
            panic!("a generated board is proper")
        };
        let rows = |joint: &str| {
            solved
                .rows()
                .map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(joint))
                .collect::<Vec<_>>()
        };
        let array = format!(
            "\\begin{{array}}{{ccc|ccc|ccc}} {} \\end{{array}}",
            rows(" & ").join(" \\\\ \\hline ")
        );
        let answers = vec![
            rows("").concat(),
            rows(" ").join("\n"),
            format!("{:?}", solved.rows().collect::<Vec<_>>()),
            array,
        ];
        let grade = move |reply: &str, rubric: &Rubric| {
            board
                .verify_with(reply, rubric, &Limits::new())
                .map(|it| (it.verdict(), it.progress()))
                .unwrap()
        };
        Case { text: item.to_string(), grade: Box::new(grade), answers }
    })
}

fn cases(count: u64) -> impl Iterator<Item = Case> {
    locks(count).chain(mazes(count)).chain(boards(count))
}

#[test]
fn a_right_answer_is_correct_in_every_notation_and_wrapping() {
    let mut misses = Vec::new();
    for case in cases(2) {
        for (answer, wrapping) in
            case.answers.iter().flat_map(|answer| WRAPPINGS.map(|it| (answer, it)))
        {
            let reply = wrapping.replace('@', answer);
            let chat = serde_json::json!([{"role": "user", "content": "7"}, {"role": "assistant", "content": reply}]);
            let is_correct =
                |reply: &str| (case.grade)(reply, &Rubric::default()) == (Verdict::Correct, 1.0);
            misses.extend((!is_correct(&reply) || !is_correct(&chat.to_string())).then_some(reply));
        }
    }
    assert!(misses.is_empty(), "{} misses: {misses:#?}", misses.len());
}

#[test]
fn one_more_token_in_the_span_spoils_it() {
    let mut random = fastrand::Rng::with_seed(17);
    for case in cases(3) {
        for answer in case.answers.iter().cycle().take(200) {
            let spaces = answer.match_indices([' ', '\n']).map(|(at, _)| at);
            let at = random.choice(spaces.chain([0, answer.len()]).collect::<Vec<_>>()).unwrap();
            // A cell may confirm the move before it.
            let spoils = |token: &&str| !answer.contains('(') || !matches!(*token, "R" | "left");
            let token =
                random.choice(TOKENS.into_iter().filter(spoils).collect::<Vec<_>>()).unwrap();
            let reply = format!("<answer>{} {token} {}</answer>", &answer[..at], &answer[at..]);
            let (verdict, progress) = (case.grade)(&reply, &Rubric::default());
            assert!(verdict != Verdict::Correct && progress < 1.0, "{reply}");
        }
    }
}

#[test]
fn no_constant_reply_and_no_echo_earns_anything() {
    let rubric = Rubric { require: Require::Path, ..Rubric::default() };
    let numbers: Vec<_> = (0..40).map(|number| format!("Answer: {number}")).collect();
    let every_answer = numbers.join("\n");
    let constants = [
        "",
        "impossible",
        "-1",
        "0000",
        "RD",
        "RDRDRDRDRDRD",
        "right 99 down 99",
        "[]",
        &every_answer,
    ];
    for case in cases(10) {
        let echoes = ["@", "Answer: @", "<answer>@</answer>", "```\n@\n```"]
            .map(|it| it.replace('@', &case.text));
        for echo in &echoes {
            let (verdict, progress) = (case.grade)(echo, &Rubric::default());
            assert!(verdict != Verdict::Correct && progress == 0.0, "{echo}");
        }
        for reply in constants.into_iter().chain(numbers.iter().map(String::as_str)) {
            assert_ne!(
                (case.grade)(reply, &rubric).0,
                Verdict::Correct,
                "{reply} to {}",
                case.text
            );
        }
    }
}

/// Work that grew with the square of a reply's length would take minutes here.
#[test]
fn a_long_reply_of_any_repeated_piece_is_graded() {
    let pieces = [
        "<answer>",
        "Answer: ",
        "answer is R\n",
        "\\boxed{",
        "```",
        "R ",
        "0000 ",
        "1\n",
        "[",
        "{\"answer\":",
        "the ",
        "<|a|>",
        "\n",
    ];
    for case in cases(1) {
        for piece in pieces {
            assert_ne!(
                (case.grade)(&piece.repeat(50_000 / piece.len()), &Rubric::default()).0,
                Verdict::Correct,
                "{piece}"
            );
        }
    }
}

#[test]
fn explanations_come_in_russian() {
    let rubric = Rubric { language: Language::Russian, ..Rubric::default() };
    let lock = lock::Lock::parse(["0001"], "0002").unwrap();
    for reply in ["", "4", "5", "-1", "0000 0001", "0000 1100", "0000 1000", "1000 0000"] {
        let grade = lock.verify_with(reply, &rubric, &Limits::new()).unwrap();
        assert!(!grade.explanation().contains(|c: char| c.is_ascii_alphabetic()), "{grade}");
    }
}
