#![no_main]

use fewest::graph::{Format, Query, ReadOptions, Reader};
use fewest::input::Input;
use fewest_fuzz::{RECORDS, forced, limits};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, bytes)) = data.split_last() else { return };
    let mut options = ReadOptions::default();
    options.format = forced(Format::ALL, choice / 2);
    options.weighted = choice % 2 == 1;
    options.threads = 1;
    let reader = Input::new(bytes).and_then(|input| Reader::new(input, &options));
    let records = reader.into_iter().flatten();
    let problems = records.flat_map(|record| record.puzzle.into_iter().chain(record.readings));
    let graphs = problems.filter_map(|problem| problem.into_graph().ok());
    for graph in graphs.take(RECORDS) {
        let last = graph.node_count().checked_sub(1).and_then(|index| graph.node_at(index));
        if let Ok(query) = Query::new(&graph, graph.node_at(0), last) {
            let _ = (query.solve(&limits()), query.count(&limits()), query.distances(&limits()));
        }
    }
});
