//! `sudoku solve` as a whole process, beside a program around each peer.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Write};
use std::path::Path;

use super::boards::{self, Set};
use super::peers::{self, Tdoku};
use super::solve_all;
use crate::harness::{Bench, output, run_quietly, seconds};

/// A set is repeated up to about this much of fewest's solving, so that starting does not count.
const SECONDS: f64 = 0.03;

pub fn against_peers(bench: &Bench, set: &Set) {
    let repeats = (SECONDS / seconds(|| solve_all(&set.boards, 1))).ceil() as usize;
    let lines = set.boards.iter().map(|board| format!("{}\n", boards::classic(board)));
    let file = tempfile::NamedTempFile::new().expect("a scratch file");
    fs::write(&file, String::from_iter(lines).repeat(repeats)).expect("room for the boards");
    let mut command = bench.fewest("sudoku solve --plain --threads 1");
    command.arg(file.path());
    let printed = String::from_utf8(output(&mut command)).expect("text");
    command.stdout(std::process::Stdio::null());

    let with_crate = ("`sudoku` crate", bench.peer_program("solve", &[&file.path()]), 9.0);
    let with_tdoku = |tdoku| ("tdoku", bench.peer_program("solve", &[&file.path(), &tdoku]), 4.0);
    for (name, mut peer, target) in
        [with_crate].into_iter().chain(bench.peer("tdoku").map(with_tdoku))
    {
        let theirs = String::from_utf8(output(&mut peer)).expect("text");
        let agree = |(ours, theirs): (&str, &str)| match theirs {
            "unique" => ours.len() == 81,
            "unsolvable" => ["unsolvable", "invalid"].contains(&ours),
            _ => ours.ends_with(theirs),
        };
        assert_eq!(printed.lines().count(), theirs.lines().count());
        assert!(printed.lines().zip(theirs.lines()).all(agree), "{}: {name} differs", set.name);
        let [ours, theirs] = bench
            .race([&mut || run_quietly(&mut command), &mut || run_quietly(&mut peer)])
            .map(|time| time / (repeats * set.boards.len()) as f64);
        bench.row(&format!("{}, whole process", set.name), ours, name, theirs, Some(target));
    }
}

/// Prints each board's only solution, or a word. tdoku writes out none, so it always prints a word.
pub fn peer(file: &str, tdoku: Option<&String>) -> io::Result<()> {
    let tdoku = tdoku.map(|library| Tdoku::load(Path::new(library)));
    let mut input = BufReader::with_capacity(256 << 10, File::open(file)?);
    let mut output = BufWriter::with_capacity(64 << 10, io::stdout().lock());
    let (mut line, mut solutions) = (String::new(), [[0; 81]; 2]);
    while input.read_line(&mut line)? > 0 {
        let digits = boards::digits_of(&line);
        let count = match &tdoku {
            Some(tdoku) => tdoku.count_to_two(&peers::for_tdoku(&digits)),
            None => peers::for_crate(&digits).solutions_up_to_buffer(&mut solutions, 2),
        };
        match count {
            1 if tdoku.is_none() => output.write_all(&solutions[0].map(|digit| b'0' + digit))?,
            _ => output.write_all(["unsolvable", "unique", "multiple"][count].as_bytes())?,
        }
        output.write_all(b"\n")?;
        line.clear();
    }
    output.flush()
}
