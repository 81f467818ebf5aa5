//! Sudoku ratings: agreement with published ones, and speed beside skfr.
//!
//! `--peer skfr=FILE` names a ready skfr. It is run as `FILE --input=NAME`, reads `NAME.txt`, and
//! writes each board with ` ED=` and its rating to `NAME_rat.txt`.

use std::fs;
use std::path::Path;
use std::process::Command;

use fastrand::Rng;

use crate::harness::{Bench, output};

const GENERATED_BOARDS: &str = "sudoku generate --seed 1 -n 1000";

/// Boards on a line each, and their published ratings in tenths.
struct Published {
    boards: String,
    ratings: Vec<i32>,
}

pub fn run(bench: &Bench) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = folder.path().join("boards.txt");
    let ours = |threads: usize| {
        let mut command = bench.fewest(&format!("sudoku rate --plain --threads {threads}"));
        command.arg(&file);
        command
    };
    let rate = |boards: &str| {
        fs::write(&file, boards).expect("room for the boards");
        Vec::from_iter(text(&mut ours(0)).lines().map(tenths))
    };
    let [by_step, usual] = ["rated-by-step.txt", "rated.txt"].map(|name| {
        let published = read(&bench.data("sudoku")?.join(name));
        agreement(
            &format!("{name}, turned and renamed"),
            &published,
            &rate(&disguised(&published.boards)),
        );
        agreement(name, &published, &rate(&published.boards));
        Some(published)
    });
    if by_step.is_none() {
        bench.skipped("agreement with published ratings", "add `--data DIR`");
        rate(&text(&mut bench.fewest(GENERATED_BOARDS)));
    }
    match bench.peer("skfr") {
        Some(skfr) => against_skfr(bench, skfr, &file, &mut ours(1), usual.as_ref()),
        None => bench.skipped("against skfr", "add `--peer skfr=FILE`"),
    }
    bench.two_threads("`sudoku rate`", 1.6, ours);
}

fn against_skfr(
    bench: &Bench,
    skfr: &Path,
    file: &Path,
    ours: &mut Command,
    published: Option<&Published>,
) {
    let mut theirs = Command::new(fs::canonicalize(skfr).expect("a path to skfr"));
    theirs.current_dir(file.parent().expect("a folder")).arg("--input=boards");
    theirs.env("OMP_NUM_THREADS", "1");
    let [our_time, their_time] =
        bench.race([&mut || drop(output(ours)), &mut || drop(output(&mut theirs))]);
    let said = fs::read_to_string(file.with_file_name("boards_rat.txt")).expect("skfr's ratings");
    let rating = |line: &str| tenths(line.split(['=', '/']).nth(1).expect("a rating after ED="));
    let their_ratings = Vec::from_iter(said.lines().map(rating));
    let boards = text(ours).lines().count();
    assert_eq!(their_ratings.len(), boards, "skfr left boards unrated");
    let [ours, theirs] = [our_time, their_time].map(|time| time / boards as f64);
    bench.row("`sudoku rate`, one thread, per board", ours, "skfr", theirs, Some(5.0));
    if let Some(published) = published {
        agreement("skfr on the same file, for comparison", published, &their_ratings);
    }
}

fn text(command: &mut Command) -> String {
    String::from_utf8(output(command)).expect("text")
}

fn tenths(rating: &str) -> i32 {
    (rating.parse::<f64>().expect("a rating") * 10.0).round() as i32
}

/// A line has a hash, a board and a rating.
fn read(path: &Path) -> Published {
    let text = fs::read_to_string(path).expect("the rated boards");
    let column =
        |index| text.lines().map(move |line| line.split_whitespace().nth(index).expect("a column"));
    Published {
        boards: column(1).flat_map(|board| [board, "\n"]).collect(),
        ratings: column(2).map(tenths).collect(),
    }
}

/// Each board turned by a quarter, with its digits renamed at random.
fn disguised(boards: &str) -> String {
    let mut random = Rng::with_seed(1);
    let disguise = |board: &str| {
        let mut names = *b"0123456789";
        random.shuffle(&mut names[1..]);
        let turned = (0..81).map(|cell| board.as_bytes()[(8 - cell % 9) * 9 + cell / 9]);
        String::from_iter(turned.map(|digit| char::from(names[usize::from(digit - b'0')]))) + "\n"
    };
    boards.lines().map(disguise).collect()
}

fn agreement(work: &str, published: &Published, found: &[i32]) {
    assert_eq!(found.len(), published.ratings.len());
    let share = |below: i32, within: i32| {
        let pairs = published.ratings.iter().zip(found).filter(|&(&rating, _)| rating < below);
        let close = pairs.clone().filter(|&(rating, found)| (rating - found).abs() <= within);
        100.0 * close.count() as f64 / pairs.count() as f64
    };
    let [easy, exact, close] = [share(40, 0), share(i32::MAX, 0), share(i32::MAX, 5)];
    println!(
        "| {work}: equal below 4, equal, within 0.5 | {easy:.1}%, {exact:.1}%, {close:.1}% | | | | |"
    );
}
