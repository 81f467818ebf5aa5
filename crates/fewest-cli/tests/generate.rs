//! `generate`: streams that never change, that `solve` reads back, and that keep to their limits.

mod common;

use common::{command, fewest, root, run};

/// A request for each way of making a puzzle, with the checksum of its first eight rows at seed 1.
/// These streams are pinned: a different one needs another `generator` number.
const PINNED: &[(&str, u64)] = &[
    ("lock generate", 0xf741_ee63_4dda_72ab),
    ("lock generate --deadends 9000", 0x9288_56b5_b20c_c4c2),
    ("lock generate --distance 22 --deadends 13", 0xbc2b_2d84_d479_5e23),
    ("lock generate --distance 60 --slots 10,7,6,2", 0xf781_0c1b_66db_6fcf),
    ("lock generate --distance 12 --wheels 16 --slots 16", 0xb63d_feee_90ab_858f),
    ("lock generate --unsolvable --deadends 100", 0xd21e_9159_afae_b819),
    ("lock generate --unsolvable --deadends 3", 0xbc74_4e7e_6567_fd40),
    ("lock generate --distance 10-30 --detour 2-8 --split test", 0x5405_7971_ea27_5e6c),
    ("maze generate --unsolvable --random-ends", 0x0bb7_0746_91b8_717b),
    ("maze generate --style scattered --unsolvable", 0x9188_a478_5a95_8075),
    ("maze generate --distance 20-29 --split validation", 0xcd95_f205_bb4f_0dce),
    ("sudoku generate --clues 28-32 --split test", 0xa834_bab6_d213_2a67),
    ("maze generate", 0x1bf1_d37f_d74e_8309),
    ("maze generate --size 30x30 --distance 110", 0xc82e_746e_63a5_52da),
    ("maze generate --size 15x20 --distance 120", 0xc008_e365_6ea1_b4d4),
    ("maze generate --style braided --unique-path", 0xd05d_869e_3c1c_7a9f),
    ("maze generate --style braided --distance 170", 0x0e53_b604_575c_0c23),
    ("maze generate --style braided --unsolvable", 0x508f_cbb0_b8c6_8d8e),
    ("maze generate --style scattered --walls 45", 0x7484_c44d_c92e_d591),
    ("maze generate --style scattered --distance 100 --unique-path", 0xcfaf_ca94_7686_cb66),
    ("maze generate --style scattered --distance 265", 0xed5b_4c7a_f5cb_14f1),
    ("sudoku generate", 0x2bbd_2ad8_a998_1ea8),
    ("sudoku generate --clues 23", 0x927e_0b6c_e711_fafe),
    ("sudoku generate --clues 40 --level pairs --symmetry half-turn", 0x3b90_fe4b_f9c0_9a06),
    ("sudoku generate --level locked --symmetry full", 0xa170_cc14_c785_e43e),
    ("sudoku generate --size 6 --symmetry diagonal", 0x59ac_84c5_fddc_a15c),
    ("sudoku generate --size 12 --level locked", 0x43eb_6694_7160_93c8),
    ("sudoku generate --size 25 --clues 400", 0xfd53_aa9c_1384_59c3),
    ("sudoku generate --broken", 0xeaa7_c82a_8988_532f),
    ("sudoku generate --broken --clues 81", 0x0206_6401_e012_5c4a),
];

/// FNV-1a.
fn checksum(text: &str) -> u64 {
    let mix = |sum: u64, byte| (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The line that `solve --plain` is to print for a row.
fn answer(row: &serde_json::Value) -> String {
    match row.get("distance") {
        Some(distance) => format!("{distance}\n"),
        None => format!("{}\n", row["answer"].as_str().unwrap()),
    }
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
        ("lock generate --detour 3", "is even"),
        ("maze generate --distance 9-3", "or a range"),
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

#[test]
fn what_the_first_generator_wrote_opens_whole() {
    let folder = root().join("crates/fewest-cli/tests/generator1");
    let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let rows: Vec<_> = paths.filter(|path| path.extension().unwrap() == "jsonl").collect();
    assert_eq!(rows.len(), 11);
    for path in rows {
        let puzzle = path.file_name().unwrap().to_str().unwrap().split('-').next().unwrap();
        let [rows, text] =
            ["jsonl", "txt"].map(|it| std::fs::read_to_string(path.with_extension(it)).unwrap());
        let answers: String = rows.lines().map(|row| answer(&row.parse().unwrap())).collect();
        let audit = fewest(&format!("{puzzle} audit --plain"), &rows).out;
        assert!(audit.contains("wrong_labels 0\n") && audit.contains("labelled 3\n"), "{path:?}");
        for input in [rows, text] {
            let solved = fewest(&format!("{puzzle} solve --plain"), input);
            assert_eq!((&solved.out, solved.err.as_str()), (&answers, ""), "{path:?}");
        }
    }
}

#[test]
fn distinct_items_keep_their_indices_and_run_out_with_a_note() {
    let request = "maze generate --seed 1 --size 7 --json";
    let (some, all) = (
        generated(&format!("{request} -n 30 --distinct")),
        generated(&format!("{request} -n 500")),
    );
    let forms = fewest("maze canonical --plain", &all).out;
    let mut seen = std::collections::HashSet::new();
    let firsts = all.lines().zip(forms.lines()).filter(|(_, form)| seen.insert(*form));
    assert!(some.lines().eq(firsts.map(|(row, _)| row).take(30)) && some.lines().count() == 30);

    let few = fewest("maze generate --seed 1 --size 5 -n 9 --distinct --json", "");
    assert!(few.code == 3 && few.json().len() == 2 && few.err.contains("after 2"), "{few:?}");
}

#[test]
fn a_split_holds_only_puzzles_whose_forms_say_so() {
    for (puzzle, split) in [("lock", "test"), ("maze", "validation"), ("sudoku", "train")] {
        let rows = generated(&format!("{puzzle} generate --seed 4 -n 12 --split {split}"));
        let forms = fewest(&format!("{puzzle} canonical --json"), rows).json();
        assert!(forms.len() == 12 && forms.iter().all(|form| form["split"] == split), "{forms:?}");
    }
}

#[test]
fn a_worksheet_that_would_lack_puzzles_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = common::command("lock generate -n 3 --seed 1 --max-states 1 --html w.html");
    let run = common::run(command.current_dir(&folder), "");
    assert!(run.code == 3 && !folder.path().join("w.html").exists(), "{run:?}");
}
