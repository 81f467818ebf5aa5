//! mkpath's JPS+, through the ready driver that `--peer mkpath=FILE` names.
//!
//! The driver is run as `FILE MAP SCENARIO`, on files in the Moving AI formats. Its first line has
//! two times in seconds, reading the files aside: to prepare the map, and to answer every query
//! with each cell of its path listed. Then comes each query's length, a line each, in full precision.

use std::fs;
use std::path::Path;
use std::process::Command;

use super::{Query, Run};
use crate::harness::output;
use crate::maze::maps::Map;

pub(super) fn run(driver: &Path, map: &Map, queries: &[Query]) -> Run {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let files = [("peer.map", map_text(map)), ("peer.map.scen", scenario_text(map, queries))];
    let paths = files.map(|(name, text)| {
        let path = folder.path().join(name);
        fs::write(&path, text).expect("room for the peer's input");
        path
    });
    let said = output(Command::new(driver).args(paths));
    let numbers: Vec<f64> = String::from_utf8_lossy(&said)
        .split_whitespace()
        .map(|number| number.parse().expect("only numbers from the driver"))
        .collect();
    let [preparing, searching, ref lengths @ ..] = numbers[..] else {
        panic!("the driver printed no times");
    };
    Run { preparing, searching, lengths: lengths.to_vec() }
}

fn map_text(map: &Map) -> String {
    let mut text = format!("type octile\nheight {}\nwidth {}\nmap\n", map.rows, map.cols);
    for row in map.walls.chunks(map.cols) {
        text.extend(row.iter().map(|&wall| if wall { '@' } else { '.' }).chain(['\n']));
    }
    text
}

fn scenario_text(map: &Map, queries: &[Query]) -> String {
    let line = |(start, goal): &Query| {
        let ends = format!("{}\t{}\t{}\t{}", start.col, start.row, goal.col, goal.row);
        format!("0\tpeer.map\t{}\t{}\t{ends}\t0\n", map.cols, map.rows)
    };
    "version 1\n".to_owned() + &queries.iter().map(line).collect::<String>()
}
