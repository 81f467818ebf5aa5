use super::*;
use crate::canonical::Split;
use crate::generate::Labelled;
use crate::generate::leaks::assert_alike;
use crate::random::Random;
use crate::sudoku::hint::Difficulty;
use crate::sudoku::{Level, Shape, Solution, Unit};

fn request(size: usize, clues: Option<usize>, symmetry: Symmetry) -> GenerateOptions {
    let shape = Shape::of_size(size).unwrap();
    GenerateOptions { shape, clues, symmetry, ..GenerateOptions::default() }
}

/// Items that are checked to have the clues, the symmetry and the one solution asked for.
fn items(options: &GenerateOptions, count: u64) -> Vec<Item> {
    let generator = Generator::new(options.clone(), 5).unwrap();
    let check = |item: Result<Item, Limit>| {
        let item = item.unwrap_or_else(|_| panic!("{options:?}"));
        let (board, cells) = (item.board(), item.board().cells());
        let is_whole =
            |orbit: &Vec<usize>| orbit.iter().all(|&at| (cells[at] == 0) == (cells[orbit[0]] == 0));
        assert!(generator.orbits.iter().all(is_whole), "{item}");
        assert!(options.clues.is_none_or(|clues| board.clues() == clues), "{item}");
        if options.broken.is_none() {
            assert_eq!(
                board.solve(&Limits::new()),
                Solution::Unique(item.solution().unwrap().clone())
            );
        }
        item
    };
    generator.items(0..count, &Limits::new().threads(1)).into_iter().map(check).collect()
}

/// The textbook twin of `hint::level`: whether the techniques up to `level` fill the board.
fn is_solved_at(board: &Board, level: Level) -> bool {
    let (shape, size) = (board.shape(), board.size());
    let cells_of =
        |unit, index| shape.cells_of(unit, index).map(|(row, col)| row * size + col).collect();
    let units: Vec<Vec<usize>> = Unit::ALL
        .iter()
        .flat_map(|&unit| (0..size).map(move |index| cells_of(unit, index)))
        .collect();
    let may_be = |&clue: &u8| if clue == 0 { (1 << size) - 1 } else { 1 << (clue - 1) };
    let mut marks: Vec<u64> = board.cells().iter().map(may_be).collect();
    let most = if level >= Level::Pairs { 2 } else { 1 };
    let sets: Vec<u64> = (1..1u64 << size).filter(|set| set.count_ones() <= most).collect();
    loop {
        let before = marks.clone();
        for (unit, &set) in units.iter().flat_map(|unit| sets.iter().map(move |set| (unit, set))) {
            let cells_where = |holds: &dyn Fn(u64) -> bool| {
                unit.iter().copied().filter(|&cell| holds(before[cell])).collect::<Vec<_>>()
            };
            let (naked, places) =
                (cells_where(&|may| may & !set == 0), cells_where(&|may| may & set != 0));
            if naked.len() == set.count_ones() as usize {
                unit.iter()
                    .filter(|cell| !naked.contains(cell))
                    .for_each(|&cell| marks[cell] &= !set);
            }
            if places.len() == set.count_ones() as usize {
                places.iter().for_each(|&cell| marks[cell] &= set);
            }
            if level >= Level::Locked && set.is_power_of_two() {
                let around =
                    units.iter().filter(|other| places.iter().all(|cell| other.contains(cell)));
                around
                    .flatten()
                    .filter(|cell| !unit.contains(cell))
                    .for_each(|&cell| marks[cell] &= !set);
            }
        }
        if marks == before {
            return marks.iter().all(|may| may.is_power_of_two());
        }
    }
}

fn plain_level(board: &Board) -> Option<Level> {
    Level::ALL.iter().copied().find(|&level| level == Level::Search || is_solved_at(board, level))
}

#[test]
fn no_orbit_of_a_minimal_board_can_go() {
    let kinds =
        [(4, None), (6, None), (6, Some(Level::Singles)), (9, None), (9, Some(Level::Locked))];
    for ((size, level), &symmetry) in
        Symmetry::ALL.iter().flat_map(|all| kinds.map(|kind| (kind, all)))
    {
        for item in items(&GenerateOptions { level, ..request(size, None, symmetry) }, 5) {
            for orbit in
                symmetry.orbits(size).iter().filter(|orbit| item.board().cells()[orbit[0]] != 0)
            {
                let mut cells = item.board().cells().to_vec();
                orbit.iter().for_each(|&cell| cells[cell] = 0);
                assert_eq!(
                    item.board().with_cells(cells).count(2, &Limits::new()),
                    Ok(2),
                    "{item}"
                );
            }
        }
    }
}

#[test]
fn symmetries_map_a_cell_where_their_names_say() {
    let images = |symmetry: &Symmetry| symmetry.orbits(9).swap_remove(1);
    let expected: [&[usize]; 7] = [
        &[1],
        &[1, 79],
        &[1, 17, 63, 79],
        &[1, 7],
        &[1, 73],
        &[1, 9],
        &[1, 7, 9, 17, 63, 71, 73, 79],
    ];
    assert_eq!(Symmetry::ALL.iter().map(images).collect::<Vec<_>>(), expected);
}

#[test]
fn clue_counts_are_exact_under_each_symmetry_or_refused() {
    for (&symmetry, clues) in
        Symmetry::ALL.iter().flat_map(|all| (28..=81).map(move |clues| (all, clues)))
    {
        let options = request(9, Some(clues), symmetry);
        if matches!(symmetry, Symmetry::QuarterTurn | Symmetry::Full) && clues % 4 > 1 {
            assert!(Generator::new(options, 1).is_err());
        } else {
            items(&options, 1);
        }
    }
    items(&request(9, Some(22), Symmetry::None), 8);
}

#[test]
fn measured_levels_are_those_of_the_textbook_rules() {
    for item in [(6, 60), (8, 30), (9, 150)]
        .iter()
        .flat_map(|&(size, count)| items(&request(size, None, Symmetry::None), count))
    {
        assert_eq!(item.level(), plain_level(item.board()), "{item}");
        assert_eq!(item.stuck() == 0, item.level() == Some(Level::Singles), "{item}");
    }
}

#[test]
fn a_level_is_met_exactly_with_few_clues_or_many() {
    for &level in Level::ALL {
        for (size, clues) in [(9, None), (9, Some(26)), (9, Some(50)), (10, None)] {
            let options =
                GenerateOptions { level: Some(level), ..request(size, clues, Symmetry::None) };
            assert_eq!(plain_level(items(&options, 1)[0].board()), Some(level), "{options:?}");
        }
    }
}

#[test]
fn grids_of_every_shape_are_filled_and_valid() {
    for (rows, columns) in
        (1..=64).flat_map(|rows| (1..=64 / rows).map(move |columns| (rows, columns)))
    {
        let Ok(shape) = Shape::new(rows, columns) else { continue };
        let board = Board::new(shape, grid::filled(shape, &mut Random::new(1, 0))).unwrap();
        assert!(board.is_solved_by(&board), "{board:?}");
    }
}

#[test]
fn every_4x4_grid_comes_out_and_singles_solve_all_its_puzzles() {
    let shape = Shape::of_size(4).unwrap();
    let grids = (0..10_000).map(|index| grid::filled(shape, &mut Random::new(1, index)));
    let grids = grids.collect::<std::collections::BTreeSet<_>>();
    assert_eq!(grids.len(), 288);
    // These are the two kinds of grid, from which relabelling and reordering give the rest.
    for text in ["1234341221434321", "1234341223414123"] {
        let (units, solution) = (Units::of(shape), text.bytes().map(|digit| digit - b'0'));
        let differences = |other: &Vec<u8>| {
            solution
                .clone()
                .zip(other)
                .rev()
                .fold(0, |all, (one, &two)| all << 1 | u16::from(one != two))
        };
        let rivals: Vec<u16> = grids.iter().map(differences).filter(|&cells| cells != 0).collect();
        for given in (0..=u16::MAX).filter(|given| rivals.iter().all(|cells| cells & given != 0)) {
            let cells: Vec<u8> = solution
                .clone()
                .zip(0..)
                .map(|(digit, at)| digit * (given >> at & 1) as u8)
                .collect();
            assert_eq!(Difficulty::of(units, &cells).level, Level::Singles);
        }
    }
}

#[test]
fn a_broken_board_breaks_one_rule_alone() {
    for (fault, unit) in [Fault::Row, Fault::Column, Fault::Box].into_iter().zip(Unit::ALL) {
        for (size, clues) in [(4, None), (6, Some(36)), (9, None), (9, Some(81))] {
            let options =
                GenerateOptions { broken: Some(fault), ..request(size, clues, Symmetry::HalfTurn) };
            for item in items(&options, 8) {
                let mut units: Vec<_> =
                    item.board().conflicts().iter().map(|at| at.unit()).collect();
                units.dedup();
                assert_eq!((units, item.fault()), (vec![unit], Some(unit)), "{item}");
            }
        }
    }
}

#[test]
fn a_board_and_its_limit_are_the_same_alone_and_in_a_batch() {
    let generator = Generator::new(request(9, Some(23), Symmetry::None), 5).unwrap();
    let limits = Limits::new().max_states(3 * 81).threads(2);
    let alone: Vec<_> = (10..90).map(|index| generator.item(index, &limits)).collect();
    assert!(alone.contains(&Err(Limit::States)) && alone.iter().any(Result::is_ok));
    assert_eq!(generator.items(10..90, &limits), alone);
}

/// In these batches, a dead lane's candidates happen to add up to those of a filled board.
#[test]
fn a_dead_end_that_looks_solved_keeps_no_clue() {
    let generator = Generator::new(GenerateOptions::default(), 8).unwrap();
    let limits = Limits::new().threads(1);
    for (first, index) in [(38_500, 38_658), (38_656, 38_658), (56_932, 57_178), (57_088, 57_178)] {
        let batch = generator.items(first..first + 256, &limits);
        assert_eq!(batch[(index - first) as usize], generator.item(index, &limits));
    }
}

#[test]
fn a_rating_is_met_with_few_clues_or_many_and_goes_in_the_row() {
    for (range, clues) in [("4-4.4", None), ("2.6-3.4", Some(32)), ("1.0", Some(66)), ("7.1", None)]
    {
        let range: RatingRange = range.parse().unwrap();
        let options = GenerateOptions { rating: Some(range), ..request(9, clues, Symmetry::None) };
        for item in items(&options, 3) {
            let rating = item.board().rate(&Limits::new()).unwrap().rating;
            assert!((range.least..=range.most).contains(&rating), "{item}");
            assert_eq!(item.rating(), Some(rating));
            assert_eq!(crate::generate::Labelled::row(&item).last().unwrap().0, "rating");
        }
    }
}

#[test]
fn a_rating_that_no_board_will_have_is_refused() {
    for (size, range) in [(6, "4"), (9, "1.0"), (9, "1.3-1.4"), (9, "1.9"), (9, "11-12")] {
        let rating = Some(range.parse().unwrap());
        let options = GenerateOptions { rating, ..request(size, None, Symmetry::None) };
        assert!(Generator::new(options, 1).is_err(), "{range}");
    }
    assert!(["4.4-4", "4-", "hard"].iter().all(|text| text.parse::<RatingRange>().is_err()));
}

#[test]
fn a_range_gives_each_number_of_clues_that_the_symmetry_allows() {
    let options =
        GenerateOptions { max_clues: Some(38), ..request(9, Some(31), Symmetry::QuarterTurn) };
    let boards = Generator::new(options, 1).unwrap().items(0..40, &Limits::new());
    let clues = boards.into_iter().map(|item| item.unwrap().board().clues());
    assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(clues)), [32, 33, 36, 37]);
}

#[test]
fn a_split_is_the_same_alone_and_in_a_batch_and_other_clues_give_other_grids() {
    let limits = Limits::new();
    let request = |clues| GenerateOptions {
        split: Some(Split::Test),
        ..request(9, Some(clues), Symmetry::None)
    };
    let (generator, others) = (Generator::new(request(30), 5).unwrap(), items(&request(35), 6));
    for (item, other) in items(&request(30), 6).into_iter().zip(others) {
        assert_eq!(item.form(&limits).unwrap().split(), Split::Test);
        assert_ne!(item.solution(), other.solution());
        assert_eq!(generator.item(item.index(), &limits), Ok(item));
    }
}

#[test]
fn no_count_of_clues_or_digits_tells_whether_a_board_is_broken() {
    let features = |item: &Item| {
        let mut counts = vec![0; 10];
        item.board().cells().iter().for_each(|&digit| counts[usize::from(digit)] += 1);
        let mut sorted = counts[1..].to_vec();
        sorted.sort_unstable();
        let squares = sorted.iter().map(|count| count * count).sum();
        [counts, sorted, vec![squares]].concat()
    };
    let [sound, broken] = [None, Some(Fault::Any)].map(|broken| {
        let generator =
            Generator::new(GenerateOptions { broken, ..Default::default() }, 5).unwrap();
        Vec::from_iter(generator.items(0..2000, &Limits::new()).into_iter().map(Result::unwrap))
    });
    assert_alike(&sound, &broken, features, "broken boards");
}
