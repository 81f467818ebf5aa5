//! Hints from what a player has written, right or wrong.

use super::{assert_sound, board, examples, generated};
use crate::Limits;
use crate::sudoku::{Board, Ending, Mark, Mistake, Solution};

fn mark(board: &Board, cell: usize, value: u8) -> Mark {
    Mark { row: cell / board.size(), col: cell % board.size(), value }
}

fn first_blank(board: &Board) -> usize {
    board.cells().iter().position(|&value| value == 0).unwrap()
}

#[test]
fn a_hint_goes_on_from_the_players_entries_and_marks() {
    let example = examples().find(|example| example.technique == "XY-wing").unwrap();
    let (clues, whole) = (&example.board, example.walk());
    for (step, position) in whole.steps().iter().zip(whole.positions()) {
        let entries = position.cells().iter().zip(clues.cells()).map(|(value, clue)| value - clue);
        let game = clues.clone().with_game(entries.collect(), position.marks().unwrap().to_vec());
        assert_eq!(game.unwrap().hint(&Limits::new()).steps(), std::slice::from_ref(step));
    }
}

#[test]
fn a_wrong_entry_and_a_wrongly_struck_mark_are_named() {
    let (clues, solution) = generated("3x3", 1).next().unwrap();
    let (entered, struck) =
        (first_blank(&clues), clues.cells().iter().rposition(|&at| at == 0).unwrap());
    let (mut entries, mut marks) = (vec![0; 81], vec![!0; 81]);
    entries[entered] = solution.cells()[entered] % 9 + 1;
    marks[struck] = !(1 << (solution.cells()[struck] - 1));
    let mistakes = vec![
        Mistake::Entered(mark(&clues, entered, entries[entered])),
        Mistake::Struck(mark(&clues, struck, solution.cells()[struck])),
    ];
    let hint = clues.with_game(entries, marks).unwrap().hint(&Limits::new());
    assert_eq!((hint.steps(), hint.ending()), (&[][..], &Ending::Mistaken(mistakes)));
}

#[test]
fn a_wrong_digit_among_the_clues_is_a_suspect() {
    for (clues, solution) in generated("3x3", 6) {
        let (cell, mut cells) = (first_blank(&clues), clues.cells().to_vec());
        for wrong in (1..=9).filter(|&value| value != solution.cells()[cell]) {
            cells[cell] = wrong;
            let board = clues.with_cells(&cells);
            let hint = board.hint(&Limits::new());
            let Ending::Unsolvable { conflicts, suspects } = hint.ending() else {
                panic!("{board}")
            };
            assert_eq!(conflicts, &board.conflicts());
            assert!(suspects.contains(&Mistake::Entered(mark(&board, cell, wrong))), "{board}");
        }
    }
}

#[test]
fn two_separate_clashes_leave_no_suspect() {
    let hint = board("11............22").hint(&Limits::new());
    assert!(matches!(hint.ending(), Ending::Unsolvable { suspects, .. } if suspects.is_empty()));
}

#[test]
fn where_the_clues_have_several_solutions_only_the_players_work_is_suspected() {
    let mut entries = vec![0; 16];
    (entries[0], entries[8]) = (1, 1);
    let game = board("..343412..434321").with_game(entries, vec![!0; 16]).unwrap();
    let hint = game.hint(&Limits::new());
    let Ending::Unsolvable { suspects, .. } = hint.ending() else { panic!("{hint:?}") };
    assert_eq!(suspects, &[0, 8].map(|cell| Mistake::Entered(mark(&game, cell, 1))));
}

#[test]
fn with_several_solutions_the_steps_keep_to_all_of_them() {
    for example in
        examples().filter(|it| it.wording.starts_with("loop") || it.wording.starts_with("bug"))
    {
        let mut cells = example.board.cells().to_vec();
        *cells.iter_mut().find(|value| **value != 0).unwrap() = 0;
        let board = example.board.with_cells(cells);
        let Solution::Multiple(one, other) = board.solve(&Limits::new()) else { panic!("{board}") };
        let walkthrough = board.hints(&Limits::new());
        assert_eq!(walkthrough.ending(), &Ending::Multiple);
        [one, other].iter().for_each(|solution| assert_sound(&walkthrough, solution));
    }
}
