#![no_main]

use fewest::input::Input;
use fewest::job::{Verb, sudoku::Check};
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
    let mut check = Check::default();
    check.boards.format = options.format;
    if let Ok(mut records) = Input::new(bytes).and_then(|input| check.read(input, &limits())) {
        while let Some(share) = records.share(64) {
            match Check::verdicts(share) {
                Ok(verdicts) => in_bulk.extend_from_slice(verdicts.valid()),
                Err(share) => {
                    let boards = share.records().into_iter().map(|record| record.puzzle);
                    in_bulk.extend(boards.map(|board| board.is_ok_and(|board| board.is_valid())));
                }
            }
        }
    }
    let one_by_one = boards.iter().map(|board| board.as_ref().is_some_and(Board::is_valid));
    assert_eq!(in_bulk, one_by_one.collect::<Vec<_>>());

    for board in boards.iter().flatten().filter(|board| board.size() <= 9).take(RECORDS) {
        let _ = board.solve(&limits());
    }
});
