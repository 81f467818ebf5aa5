#![no_main]

use fewest::input::Input;
use fewest::maze::{Format, Maze, Needs, Queries, ReadOptions, Reader};
use fewest_fuzz::{RECORDS, forced, limits};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_last() else { return };
    let mut options = ReadOptions::default();
    options.format = forced(Format::ALL, choice);
    options.needs = if choice > 200 { Needs::Nothing } else { Needs::StartAndGoal };
    let reader = Input::new(bytes).and_then(|input| Reader::new(input, &options));
    for maze in reader.into_iter().flatten().filter_map(|record| record.puzzle.ok()).take(RECORDS) {
        let _ = (maze.solve(&limits()), maze.count(&limits()), maze.distances(&limits()));
    }
    let maze: Maze = "S..\n.#E".parse().unwrap();
    let _ =
        Input::new(bytes).and_then(|input| Queries::new(input, maze.grid())).map(Iterator::count);
});
