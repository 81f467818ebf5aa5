use std::collections::BTreeSet;

use serde_json::Value;

use super::phrases::{Phrases, say, topics};
use super::{Language, Replay};
use crate::Limits;
use crate::graph::{Builder, Direction, Query};
use crate::lock::{Lock, Wheels};
use crate::maze::{Breaks, Cell, Grid, Maze, Moves, Rules};
use crate::sudoku::Board;

#[test]
fn both_languages_have_the_same_phrases_with_the_same_gaps() {
    let outline = |language, noun_forms: usize| {
        let mut outline = BTreeSet::new();
        for (topic, phrases) in topics(language) {
            for (key, phrase) in phrases {
                outline.insert((topic, key, ""));
                for gap in phrase.split(['{', '}']).skip(1).step_by(2) {
                    let parts: Vec<_> = gap.split('|').collect();
                    assert!(
                        matches!(parts[1..], [] | [""]) || parts.len() == 1 + noun_forms,
                        "{gap}"
                    );
                    outline.insert((topic, key, parts[0]));
                }
            }
        }
        outline
    };
    let (english, russian) = (outline(Language::English, 2), outline(Language::Russian, 3));
    assert_eq!(english.symmetric_difference(&russian).next(), None);
}

#[test]
fn a_noun_agrees_with_its_number() {
    let found =
        |language, moves| say!(Phrases::new(language, &["search"]), "found", distance = moves);
    let russian = [
        (0, "0 ходов"),
        (1, "1 ход"),
        (4, "4 хода"),
        (11, "11 ходов"),
        (21, "21 ход"),
        (112, "112 ходов"),
        (1022, "1\u{a0}022 хода"),
    ];
    for (moves, counted) in russian {
        assert_eq!(found(Language::Russian, moves), format!("Кратчайший путь — {counted}."));
    }
    for (moves, counted) in [(1, "1 move"), (21, "21 moves"), (1_000_001, "1,000,001 moves")] {
        assert_eq!(found(Language::English, moves), format!("The shortest path takes {counted}."));
    }
}

#[test]
fn the_locale_picks_the_language() {
    let cases = [
        ("", "en"),
        ("LANG=ru_RU.UTF-8", "ru"),
        ("LANG=rup_MK", "en"),
        ("LC_ALL= LC_MESSAGES=ru_UA LANG=en_GB", "ru"),
        ("LC_ALL=C.UTF-8 LANG=ru_RU LANGUAGE=ru", "en"),
        ("LANG=en_US LANGUAGE=kk:ru:en", "ru"),
    ];
    for (variables, expected) in cases {
        let variable = |name: &str| {
            let mut settings = variables.split(' ').filter_map(|setting| setting.split_once('='));
            settings.find(|&(known, _)| known == name).map(|(_, value)| value.to_owned())
        };
        assert_eq!(Language::of_variables(variable).name(), expected, "{variables}");
    }
}

/// Tells `replay` in every form, and returns its result event.
fn told_in_every_form(replay: &Replay) -> Value {
    for &language in Language::ALL {
        let [folded, full] =
            [false, true].map(|all| replay.narrate(language).in_full(all).to_string());
        for story in [&folded, &full] {
            assert!(story.contains(&replay.conclusion(language)) && story.contains("\n5. "));
        }
        assert!(!replay.html(language).unwrap().contains("\nimport "));
    }
    serde_json::from_str(&replay.events().last().unwrap()).unwrap()
}

#[test]
fn a_lock_is_explained_to_the_answer_that_solve_gives() {
    let (mut random, limits) = (fastrand::Rng::with_seed(1), Limits::new());
    for _ in 0..60 {
        let wheels = Wheels::new(&[random.usize(2..13), random.usize(2..6), 3]).unwrap();
        let mut any = || wheels.combination(random.u64(..wheels.states() as u64)).unwrap();
        let lock = Lock::new(wheels.clone(), any(), any(), [(); 12].map(|()| any())).unwrap();
        let result = told_in_every_form(&Replay::lock(&lock, &limits).unwrap());
        match lock.solve(&limits) {
            crate::Outcome::NoPath(reason) => assert_eq!(result["reason"], reason.name()),
            outcome => assert_eq!(result["distance"], outcome.found().unwrap().distance()),
        }
    }
}

#[test]
fn a_maze_is_explained_to_the_answer_that_solve_gives() {
    let (mut random, limits) = (fastrand::Rng::with_seed(2), Limits::new());
    for round in 0..120 {
        let breaks =
            [Breaks::None, Breaks::AtMost(0), Breaks::AtMost(2), Breaks::Fewest][round % 4];
        let moves = if random.bool() { Moves::Four } else { Moves::Eight };
        let walls = [(); 56].map(|()| random.u8(..3) == 0);
        let mut grid = Grid::from_bools(7, 8, &walls).unwrap();
        if round % 3 == 0 {
            grid = grid.with_water(|_| random.u8(..8) == 0);
        }
        if round % 3 < 2 && moves == Moves::Four {
            grid = grid.with_thin_walls(|_, _| random.u8(..8) == 0);
        }
        let maze = Maze::new(grid, [Cell::new(0, 0)])
            .and_then(|maze| maze.with_goals([Cell::new(6, 7)]))
            .and_then(|maze| maze.with_rules(Rules::new().with_moves(moves).with_breaks(breaks)))
            .unwrap();
        let result = told_in_every_form(&Replay::maze(&maze, &limits).unwrap());
        match maze.solve(&limits) {
            crate::Outcome::Found(path) if breaks == Breaks::Fewest => {
                assert_eq!(result["distance"], maze.breaks(&path));
            }
            crate::Outcome::NoPath(reason) => assert_eq!(result["reason"], reason.name()),
            outcome => assert_eq!(result["distance"], outcome.found().unwrap().moves()),
        }
    }
}

#[test]
fn a_graph_is_explained_to_the_answer_that_solve_gives() {
    let (mut random, limits) = (fastrand::Rng::with_seed(3), Limits::new());
    for round in 0..60 {
        let mut builder = Builder::new([Direction::Directed, Direction::Undirected][round % 2]);
        builder.node("0").unwrap().node("1").unwrap();
        for _ in 0..150 {
            let [from, to] = [(); 2].map(|()| random.usize(..50 + round).to_string());
            match round % 3 {
                0 => builder.edge(&from, &to),
                _ => builder.weighted_edge(&from, &to, random.u8(..2).into()),
            }
            .unwrap();
        }
        let graph = builder.build().unwrap();
        let query = Query::named(&graph, ["0"], ["1"]).unwrap();
        let result = told_in_every_form(&Replay::graph(&query, &limits).unwrap());
        let distance = query.solve(&limits).found().and_then(|path| path.distance().to_u64());
        assert_eq!(result["distance"].as_u64(), distance);
    }
}

#[test]
fn a_board_of_any_size_is_explained_to_the_answer_that_check_gives() {
    let mut random = fastrand::Rng::with_seed(4);
    for size in [4, 6, 9, 12, 16, 64].repeat(4) {
        let mut cells = vec![0; size * size];
        (0..size / 2)
            .for_each(|_| cells[random.usize(..size * size)] = size as u8 - random.u8(..2));
        let board = Board::new(crate::sudoku::Shape::of_size(size).unwrap(), cells).unwrap();
        assert_eq!(told_in_every_form(&Replay::sudoku(&board))["valid"], board.is_valid());
    }
}
