//! The fast ways through a file give what the ordinary one gives.

use fastrand::Rng;

use super::{PUZZLE, SOLUTION, reader, records};
use crate::cpu;
use crate::input::{Input, Record};
use crate::read::input::line::Line;
use crate::read::sudoku::layout::Layout;
use crate::read::sudoku::{Verdicts, bulk};
use crate::sudoku::random_board;
use crate::sudoku::{Board, ReadOptions, Shape, check_lines};

const LAYOUTS: [&str; 13] = [
    "{}\n",
    "{}\r\n",
    "# next\n{}\n\n",
    "{} 7.2\n",
    "{},{solution}\n",
    "\"{}\";\"{solution}\"\r\n",
    "12,{},{solution}\n",
    "00015097c6c3 {}  7.2\n",
    "a\t\t{}\n",
    "  {}\n",
    "12345678901234567890 {}\n",
    ":0000:x:{}:213::\n",
    "| 7 | {} |\n",
];

/// Lines in one layout, with some bytes changed, dropped or added after the first lines.
fn damaged_file(rng: &mut Rng, layout: &str, lines: usize) -> String {
    let line = |_| {
        layout
            .replace("{}", &random_board(rng, Shape::CLASSIC).to_string())
            .replace("{solution}", SOLUTION)
    };
    let mut bytes = (0..lines).map(line).collect::<String>().into_bytes();
    for _ in 0..lines / 8 {
        let (at, byte) =
            (rng.usize(200..bytes.len()), rng.choice(*b"\n\n ,;\t#\"/:x0-Z+").unwrap());
        match rng.u8(..3) {
            0 => bytes[at] = byte,
            1 => bytes.insert(at, byte),
            _ => drop(bytes.drain(at..bytes.len().min(at + rng.usize(1..4)))),
        }
    }
    String::from_utf8(bytes).unwrap()
}

fn verdicts(records: impl IntoIterator<Item = Record<Board>>) -> Verdicts {
    let mut verdicts = Verdicts::default();
    records
        .into_iter()
        .for_each(|record| verdicts.push(record.puzzle.map(|board| board.check_stepwise(|_| ()))));
    verdicts
}

#[test]
fn framed_lines_agree_with_ordinary_reading_at_every_vector_level() {
    let mut rng = Rng::with_seed(81);
    for layout in LAYOUTS {
        let text = damaged_file(&mut rng, layout, 600);
        let learnt =
            Layout::of(&mut Input::sample(&text, 1, false), &ReadOptions::default()).unwrap();
        let expected = verdicts(learnt.records(Line::split(&text, 1)));
        assert!((8..200).contains(&expected.errors().len()), "{layout:?}");
        for level in cpu::all_levels() {
            assert!(
                bulk::check_text(level, &learnt, text.as_bytes(), 1) == expected,
                "{layout:?} at {level:?}"
            );
        }
    }
}

#[test]
fn every_byte_that_is_no_cell_is_an_error() {
    let strays = (0..=u8::MAX).filter(|byte| !b".0123456789_*?xX-\n".contains(byte));
    for stray in strays {
        let mut text = format!("{PUZZLE}\n").repeat(3).into_bytes();
        text[82 + 1 + usize::from(stray) % 79] = stray;
        let verdicts = check_lines(&text, 1).unwrap();
        assert_eq!(verdicts.valid(), [true, false, true], "byte {stray}");
        assert_eq!(verdicts.errors()[0].1.line(), Some(2), "byte {stray}");
    }
}

#[test]
fn batches_of_any_size_hold_the_same_records() {
    let text = damaged_file(&mut Rng::with_seed(7), "7,{},{solution}\n", 2_000);
    let expected = records(&text);
    for count in [0, 50, usize::MAX] {
        let batches = || {
            let mut reader = reader(&text, &ReadOptions::default()).unwrap();
            std::iter::from_fn(move || reader.next_batch(count))
        };
        assert!(
            batches().flat_map(|batch| batch.records()).eq(expected.iter().cloned()),
            "{count}"
        );
        assert!(
            Verdicts::join(batches().map(|batch| batch.check()).collect())
                == verdicts(expected.clone())
        );
    }
}

#[test]
fn threads_keep_positions_and_line_numbers() {
    let text = format!("{}short\n{PUZZLE}", format!("{PUZZLE}\n").repeat(120_000));
    let verdicts = check_lines(&text, 3).unwrap();
    let (position, error) = &verdicts.errors()[0];
    assert_eq!((*position, error.line()), (120_000, Some(120_001)));
    assert!(verdicts == check_lines(&text, 1).unwrap() && verdicts.valid().len() == 120_002);
}
