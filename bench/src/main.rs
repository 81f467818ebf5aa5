//! fewest beside its peers: the same work in the same run, with the answers checked.

mod check;
mod datasets;
mod generate;
mod graph;
mod harness;
mod judge;
mod lock;
mod maze;
mod paths;
mod prepared;
mod python;
mod rate;
mod search;
mod solve;

use clap::Parser;

use harness::Bench;

/// A table of the benchmark.
struct Group {
    name: &'static str,
    run: fn(&Bench),
}

const GROUPS: [Group; 13] = [
    Group { name: "lock", run: lock::run },
    Group { name: "check", run: check::run },
    Group { name: "solve", run: solve::run },
    Group { name: "rate", run: rate::run },
    Group { name: "maze", run: maze::run },
    Group { name: "prepared", run: prepared::run },
    Group { name: "graph", run: graph::run },
    Group { name: "paths", run: paths::run },
    Group { name: "search", run: search::run },
    Group { name: "generate", run: generate::run },
    Group { name: "datasets", run: datasets::run },
    Group { name: "judge", run: judge::run },
    Group { name: "python", run: python::run },
];

fn main() {
    let bench = Bench::parse();
    let names: Vec<_> = GROUPS.iter().map(|group| group.name).collect();
    if let Some(unknown) = bench.groups.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("no group `{unknown}`; the groups are {}", names.join(", "));
        std::process::exit(2);
    }
    for group in GROUPS.iter().filter(|group| bench.wants(group.name)) {
        bench.heading(group.name);
        (group.run)(&bench);
    }
}
