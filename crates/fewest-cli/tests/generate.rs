//! `generate`: streams that never change, that `solve` reads back, and that keep to their limits.

mod common;

use common::{command, fewest, run};

/// A request for each way of making a puzzle, with the checksum of its first eight rows at seed 1.
/// These streams are promised for good: a different one needs another `generator` number.
const PINNED: &[(&str, u64)] = &[
    ("lock generate", 0x9046_c7a0_1797_c6b2),
    ("lock generate --deadends 9000", 0xa330_d4cf_f53e_59b2),
    ("lock generate --distance 22 --deadends 13", 0x11b8_212f_81dc_1947),
    ("lock generate --distance 60 --slots 10,7,6,2", 0x9534_13f0_da2c_4b20),
    ("lock generate --distance 12 --wheels 16 --slots 16", 0x75ca_0007_8b98_50de),
    ("lock generate --unsolvable --deadends 100", 0x77be_46bd_7991_f08f),
    ("lock generate --unsolvable --deadends 3", 0x1e18_7b0d_eef2_76b9),
    ("maze generate", 0x1bf1_d37f_d74e_8309),
    ("maze generate --size 30x30 --distance 110", 0xfc36_a07e_c7fb_ba0d),
    ("maze generate --size 15x20 --distance 120", 0xda53_2c7a_2a96_d0b8),
    ("maze generate --style braided --unique-path", 0xf6e5_d321_d99d_4c9a),
    ("maze generate --style braided --distance 170", 0x6180_f47d_ddfd_c908),
    ("maze generate --style braided --unsolvable", 0xbe3f_55ef_53a9_442c),
    ("maze generate --style scattered --walls 45", 0x11a8_dde8_2f71_906a),
    ("maze generate --style scattered --distance 100 --unique-path", 0x431a_eb61_0b03_4f27),
    ("maze generate --style scattered --distance 265", 0x8808_36ed_95cb_81c0),
    ("sudoku generate", 0x2bbd_2ad8_a998_1ea8),
    ("sudoku generate --clues 23", 0xd95f_36b1_dc2e_8f92),
    ("sudoku generate --clues 40 --level pairs --symmetry half-turn", 0xcf43_4607_f145_dc04),
    ("sudoku generate --level locked --symmetry full", 0x974d_3eb0_bf70_03c2),
    ("sudoku generate --size 6 --symmetry diagonal", 0x4923_4b28_4ca1_1849),
    ("sudoku generate --size 12 --level locked", 0x24b5_c929_65c1_bcbe),
    ("sudoku generate --size 25 --clues 400", 0x101c_ce76_cc39_282d),
    ("sudoku generate --broken", 0xdc35_3118_1562_51d5),
    ("sudoku generate --broken --clues 81", 0xef0f_7bb7_05a7_e686),
];

/// FNV-1a.
fn checksum(text: &str) -> u64 {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

fn generated(arguments: &str) -> String {
    let run = fewest(arguments, "");
    assert_eq!((run.code, run.err.as_str()), (0, ""), "{arguments}");
    run.out
}

#[test]
fn streams_are_pinned_at_any_vector_level_thread_count_and_skip() {
    for &(request, pinned) in PINNED {
        let request = format!("{request} --seed 1 --json");
        let whole = generated(&format!("{request} -n 8 --threads 1"));
        assert_eq!(checksum(&whole), pinned, "{request}");
        let head = generated(&format!("{request} -n 3 --threads 3"));
        let tail =
            run(command(&format!("{request} -n 5 --skip 3")).env("FEWEST_VECTORS", "avx2"), "");
        assert_eq!(head + &tail.out, whole, "{request}");
    }
}

#[test]
fn solve_reads_text_and_rows_and_agrees_with_their_answers() {
    for (request, _) in PINNED {
        let solve = request.split_once(' ').unwrap().0.to_owned() + " solve --plain";
        let rows = fewest(&format!("{request} --seed 2 -n 4 --json"), "");
        let answer = |row: &serde_json::Value| match row.get("distance") {
            Some(distance) => format!("{distance}\n"),
            None => format!("{}\n", row["answer"].as_str().unwrap()),
        };
        let answers: String = rows.json().iter().map(answer).collect();
        for input in [rows.out, generated(&format!("{request} --seed 2 -n 4"))] {
            let solved = fewest(&solve, input);
            assert_eq!((&solved.out, solved.err.as_str()), (&answers, ""), "{request}");
        }
    }
}

#[test]
fn solve_takes_the_boxes_from_a_sudoku_row() {
    let rows = fewest("sudoku generate --seed 1 --box 3x2 --json", "");
    let solved = fewest("sudoku solve --plain", &rows.out);
    assert_eq!(solved.out.trim_end(), rows.json()[0]["answer"]);
}

#[test]
fn the_rows_of_a_puzzle_have_one_schema() {
    let mut schemas = std::collections::BTreeMap::new();
    for (request, _) in PINNED {
        let row = fewest(&format!("{request} --seed 3 --json"), "").json().remove(0);
        let kind = |(key, value): (&String, _)| (key.clone(), std::mem::discriminant(value));
        let schema: Vec<_> = row.as_object().unwrap().iter().map(kind).collect();
        let first = schemas.entry(request.split(' ').next()).or_insert(schema.clone());
        assert_eq!(*first, schema, "{request}");
    }
}

#[test]
fn a_picked_seed_is_printed_and_gives_the_same_again() {
    let (first, second) = (fewest("sudoku generate", ""), fewest("sudoku generate", ""));
    let seed = first.err.split_whitespace().last().unwrap();
    assert_eq!(generated(&format!("sudoku generate --seed {seed}")), first.out);
    assert_ne!(first.out, second.out);
}

#[test]
fn an_item_at_a_limit_keeps_its_place() {
    let request = "sudoku generate --seed 1 -n 30 --clues 24";
    let (all, some) = (generated(request), fewest(&format!("{request} --max-states 81"), ""));
    let kept = some.out.lines().zip(all.lines()).filter(|(some, all)| some == all).count();
    let unknown = some.out.lines().filter(|&line| line == "unknown").count();
    assert!(kept > 0 && unknown > 0 && kept + unknown == 30 && some.code == 3, "{some:?}");

    let late = fewest("maze generate --seed 1 --skip 7 --timeout 0 --json", "");
    let row = r#"{"index":7,"seed":"1","generator":1,"limit":"timeout"}"#;
    assert_eq!((late.code, late.out.trim_end()), (3, row));
}

#[test]
fn impossible_requests_are_refused_with_the_reason() {
    for (request, reason) in [
        ("lock generate --distance 3 --unsolvable", "has no distance"),
        ("lock generate --wheels 3 --slots 10,6", "--slots lists 2"),
        ("maze generate --size 5x5 --distance 400", "distance of 400"),
        ("maze generate --size big", "not a size"),
        ("maze generate --walls 20", "--style scattered"),
        ("sudoku generate --clues 16", "at least 17"),
        ("sudoku generate --clues 82", "81 cells"),
        ("sudoku generate --clues 79 --level pairs", "singles solve"),
        ("sudoku generate --size 25", "--level"),
        ("sudoku generate --size 25 --clues 300 --level search", "singles, locked or pairs"),
        ("sudoku generate --box 1x5 --level locked", "lock no candidates"),
    ] {
        let run = fewest(request, "");
        assert!(
            run.code == 2 && run.out.is_empty() && run.err.contains(reason),
            "{request}: {run:?}"
        );
    }
}
