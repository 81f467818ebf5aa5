#![no_main]

use fewest::input::Input;
use fewest::sudoku::{Board, Format, ReadOptions, Reader};
use fewest_fuzz::{RECORDS, forced, limits};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_last() else { return };
    let mut options = ReadOptions::default();
    options.format = forced(Format::ALL, choice);
    let open = || Input::new(bytes).and_then(|input| Reader::new(input, &options));
    let boards: Vec<_> = open().into_iter().flatten().map(|record| record.puzzle.ok()).collect();

    // The bulk path must see the same boards as the careful one.
    let mut in_bulk = Vec::new();
    if let Ok(mut reader) = open() {
        while let Some(batch) = reader.next_batch(64) {
            in_bulk.extend_from_slice(batch.check().valid());
        }
    }
    let one_by_one = boards.iter().map(|board| board.as_ref().is_some_and(Board::is_valid));
    assert_eq!(in_bulk, one_by_one.collect::<Vec<_>>());

    for board in boards.iter().flatten().filter(|board| board.size() <= 9).take(RECORDS) {
        let _ = board.solve(&limits());
    }
    let board: Board = ".....1..1.43.31.".parse().unwrap();
    let _ = board.verify(&String::from_utf8_lossy(bytes), &limits());
});
