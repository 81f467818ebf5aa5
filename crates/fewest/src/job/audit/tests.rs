use super::*;
use crate::input::Input;
use crate::job::verb::Verb;
use crate::job::{lock, maze, sudoku};

fn audited<Asked: Verb<Puzzle: Auditable>>(text: &str, against: &str, limits: &Limits) -> Report {
    let read =
        |text| Asked::default().read(Input::new(str::as_bytes(text)).unwrap(), limits).unwrap();
    let (mut audit, mut records) = (Audit::new(), read(text));
    audit.examine(|size| records.share(size), limits, drop).unwrap();
    if !against.is_empty() {
        let mut records = read(against);
        audit.against(7, |size| records.share(size), limits).unwrap();
    }
    audit.finish()
}

fn findings(report: &Report) -> Vec<(u64, &'static str, Option<u64>)> {
    report.findings().map(|it| (it.line, it.flaw.name(), it.same_as)).collect()
}

const BOARDS: &str = "puzzle,solution
..4.4...2.....1.,1234341221434321
..4.4...2.....1.,1243432121343412
..3.3...2.....1.,1234342121434312
1...............,1234341221434321
11..............,invalid
12....3.........,
12.....9........,1234341221434321
.234341221434321,1234341221434321
";

#[test]
fn each_flaw_is_found_on_its_line_at_any_thread_count() {
    for threads in [1, 3] {
        let limits = Limits::new().threads(threads);
        let report = audited::<sudoku::Canonical>(BOARDS, "\n.324241331424231\n", &limits);
        let expected = [
            (2, "wrong_labels", None),
            (3, "duplicates", Some(2)),
            (4, "equivalent", Some(2)),
            (5, "ambiguous", None),
            (7, "unsolvable", None),
            (8, "errors", None),
            (9, "leaked", Some(2)),
        ];
        assert_eq!(findings(&report), expected);
        assert_eq!((report.items(), report.count(Flaw::Equivalent), report.labelled()), (8, 2, 6));
        assert_eq!(report.difficulty(), Some(("clues", [1, 4, 4, 4, 15])));
    }
}

#[test]
fn the_cleaned_set_keeps_its_header_and_the_first_sound_item_of_each_class() {
    let (report, mut text) = (audited::<sudoku::Canonical>(BOARDS, "", &Limits::new()), Vec::new());
    report.copy_kept(Input::new(BOARDS.as_bytes()).unwrap(), &mut text).unwrap();
    let lines: Vec<&str> = BOARDS.lines().collect();
    assert!(str::from_utf8(&text).unwrap().lines().eq([0, 2, 5, 8].map(|line| lines[line])));
}

#[test]
fn the_best_constant_answer_is_the_commonest_distance_or_none() {
    let mazes = "S.E\n\nS..E\n\nS.E.\n\nS#E\n";
    let report = audited::<maze::Canonical>(mazes, "", &Limits::new());
    assert_eq!(report.constant_answer(), Some(("2", 2)));
    let locks = "target,deadends,answer\n0001,0001,-1\n0002,0002,-1\n0003,,3\n";
    let report = audited::<lock::Canonical>(locks, "", &Limits::new());
    assert_eq!((report.constant_answer(), findings(&report)), (Some(("unsolvable", 2)), vec![]));
}

#[test]
fn an_item_at_a_limit_is_unknown_and_not_kept() {
    let report = audited::<sudoku::Canonical>(&".".repeat(36), "", &Limits::new().max_states(1));
    assert_eq!(
        (findings(&report), report.kept().next()),
        (vec![(1, "unknown", None)], Some(false))
    );
}

#[test]
fn a_title_is_kept_or_left_out_with_the_item_under_it() {
    let [one, two, three] = ["Maze 1\nS.E\n\n", "Maze 2\nE.S\n\n", "Maze 3\nS..E\n"];
    let (all, mut text) = ([one, two, three].concat(), Vec::new());
    let report = audited::<maze::Canonical>(&all, "", &Limits::new());
    report.copy_kept(Input::new(all.as_bytes()).unwrap(), &mut text).unwrap();
    assert_eq!(str::from_utf8(&text).unwrap(), [one, three].concat());
}
