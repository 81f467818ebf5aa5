#![no_main]

use fewest::input::Input;
use fewest::lock::{Format, ReadOptions, Reader};
use fewest_fuzz::{RECORDS, forced, limits};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_last() else { return };
    let mut options = ReadOptions::default();
    options.format = forced(Format::ALL, choice);
    options.target_is_optional = choice > 200;
    let reader = Input::new(bytes).and_then(|input| Reader::new(input, &options));
    for lock in reader.into_iter().flatten().filter_map(|record| record.puzzle.ok()).take(RECORDS) {
        let _ = (lock.solve(&limits()), lock.count(&limits()), lock.distances(&limits()));
    }
});
