#![no_main]

use fewest::input::Input;
use fewest::lock::{Format, Lock, ReadOptions, Reader};
use fewest::verify::Answers;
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
    let _ = Input::new(bytes).map(|input| Answers::new(input).count());
    let lock = Lock::parse(["0001"], "0002").unwrap();
    let _ = lock.verify(&String::from_utf8_lossy(bytes), &limits());
});
