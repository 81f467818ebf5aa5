//! The data sets table: canonical forms beside the minlexing tool, and an audit beside its parts.
//!
//! `--peer minlex=FILE` names a ready build of dobrichev/sudoku-minlexing-tool. It reads a board a
//! line on standard input, and prints each again, followed by a line that starts with its form.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

use fastrand::Rng;
use fewest::generate::Generate;
use fewest::{Limits, sudoku};

use crate::harness::{Bench, output, peak_megabytes, run_quietly, seconds};

const SEED: u64 = 21;
const GENERATED: u64 = 20_000;
/// The boards of a file whose forms are timed, and of the audited one. All are disguised copies.
const FORMS: usize = 200_000;
const AUDITED: usize = 10_000_000;

type Cells = [u8; 81];

pub fn run(bench: &Bench) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let file = folder.path().join("boards.txt");
    let minimal = minimal_boards();
    write_copies(&minimal, FORMS, &file);
    forms(bench, "a minimal 9×9 board's canonical form", &file);
    let work = "the form of a board of 17 clues";
    match bench.data("sudoku/17-clue.txt") {
        Some(path) => {
            let text = fs::read_to_string(path).expect("the boards of 17 clues");
            let lines = text.lines().filter(|line| !line.starts_with('#'));
            let boards = lines.filter_map(|line| line.parse::<sudoku::Board>().ok());
            write_copies(&boards.map(|board| cells(&board)).collect::<Vec<_>>(), FORMS, &file);
            forms(bench, work, &file);
        }
        None => bench.skipped(work, "no --data"),
    }
    write_copies(&minimal, AUDITED, &file);
    audit(bench, &file);
}

fn cells(board: &sudoku::Board) -> Cells {
    board.cells().try_into().expect("a 9×9 board")
}

fn minimal_boards() -> Vec<Cells> {
    let generator = sudoku::Generator::new(Default::default(), SEED).expect("a possible request");
    let items = generator.items(0..GENERATED, &Limits::new());
    items.into_iter().map(|item| cells(item.expect("no item meets a limit").board())).collect()
}

/// Writes `count` lines: the `boards` again and again, each time under another symmetry.
fn write_copies(boards: &[Cells], count: usize, path: &Path) {
    let (mut rng, file) = (Rng::with_seed(SEED), File::create(path).expect("room for the boards"));
    let mut out = BufWriter::new(file);
    for board in boards.iter().cycle().take(count) {
        let [rows, cols] = [(); 2].map(|()| {
            let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
            rng.shuffle(&mut bands);
            bands.iter_mut().for_each(|band| rng.shuffle(band));
            bands
        });
        let (mut names, [down, across]) =
            (*b".123456789", if rng.bool() { [9, 1] } else { [1, 9] });
        rng.shuffle(&mut names[1..]);
        let mut line = [b'\n'; 82];
        for (cell, name) in line[..81].iter_mut().enumerate() {
            let (row, col) = (rows.as_flattened()[cell / 9], cols.as_flattened()[cell % 9]);
            *name = names[usize::from(board[row * down + col * across])];
        }
        out.write_all(&line).expect("room for the boards");
    }
    out.flush().expect("room for the boards");
}

fn fed<'a>(command: &'a mut Command, file: &Path) -> &'a mut Command {
    command.stdin(File::open(file).expect("the boards"))
}

/// Both are whole processes, which read the boards and print the forms.
fn forms(bench: &Bench, work: &str, file: &Path) {
    let Some(peer) = bench.peer("minlex") else {
        return bench.skipped(work, "no --peer minlex=FILE");
    };
    let (mut ours, mut theirs) =
        (bench.fewest("sudoku canonical --plain --threads 1"), Command::new(peer));
    let texts =
        [&mut ours, &mut theirs].map(|it| String::from_utf8(output(fed(it, file))).expect("text"));
    let our_forms: Vec<&str> = texts[0].lines().collect();
    // For each board it prints a paragraph, whose second line starts with the form.
    let form = |paragraph| Some(&str::lines(paragraph).nth(1)?[..81]);
    let their_forms: Vec<&str> = texts[1].split("\n\n").filter_map(form).collect();
    let pairs: HashSet<_> = our_forms.iter().zip(&their_forms).collect();
    for forms in [&our_forms, &their_forms] {
        assert_eq!(
            (forms.len(), HashSet::<_>::from_iter(forms).len()),
            (FORMS, pairs.len()),
            "{work}"
        );
    }
    let times = bench.race([&mut || run_quietly(fed(&mut ours, file)), &mut || {
        run_quietly(fed(&mut theirs, file))
    }]);
    bench.row(work, times[0] / FORMS as f64, "minlexing tool", times[1] / FORMS as f64, Some(2.0));
}

fn audit(bench: &Bench, file: &Path) {
    let command = |verb: &str| bench.fewest(&format!("sudoku {verb} --threads 1"));
    // Each of these takes many seconds, so one round is enough.
    let parts = ["solve --plain", "canonical --plain"];
    let parts = parts.map(|verb| seconds(|| run_quietly(fed(&mut command(verb), file))));
    let mut report = Vec::new();
    let whole = seconds(|| report = output(fed(&mut command("audit --json"), file)));
    let report: serde_json::Value = serde_json::from_slice(&report).expect("one JSON object");
    assert_eq!((&report["items"], &report["kept"]), (&AUDITED.into(), &GENERATED.into()));
    let ratio = whole / (parts[0] + parts[1]);
    bench.bounded(
        "auditing ten million boards, to solving and canonicalising them",
        ratio,
        2.0,
        "×",
    );
    let peak =
        peak_megabytes(&command("audit --json"), File::open(file).expect("the boards").into());
    bench.bounded("its peak memory, for each board", peak * 1e6 / AUDITED as f64, 64.0, "bytes");
}
