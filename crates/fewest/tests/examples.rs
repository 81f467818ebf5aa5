//! The examples run, and their puzzles have the layers that the OEIS publishes.

#[path = "../examples/bridge_and_torch.rs"]
mod bridge_and_torch;
#[path = "../examples/eight_puzzle.rs"]
mod eight_puzzle;
#[path = "../examples/pancakes.rs"]
mod pancakes;
#[path = "../examples/pocket_cube.rs"]
mod pocket_cube;
#[path = "../examples/word_ladder.rs"]
mod word_ladder;

use fewest::search::{Search, Space};
use fewest::{Outcome, Reason};

use eight_puzzle::{HARDEST, SOLVED, slides};
use pancakes::Pancakes;
use pocket_cube::Cube;

fn layer_sizes(search: &Search<impl Space>) -> Vec<usize> {
    search.layers().map(|layer| layer.unwrap().len()).collect()
}

#[test]
fn every_example_runs() {
    bridge_and_torch::main().unwrap();
    eight_puzzle::main().unwrap();
    pancakes::main().unwrap();
    pocket_cube::main().unwrap();
    word_ladder::main();
}

#[test]
fn the_eight_puzzle_has_the_layers_of_a089473() {
    let published = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    assert_eq!(layer_sizes(&Search::new([SOLVED], slides)), published);
}

#[test]
fn the_hardest_tray_takes_31_slides_and_a_swapped_pair_is_impossible() {
    let search = Search::new([SOLVED], slides);
    assert_eq!(search.meet_undirected([HARDEST]).found().unwrap().distance(), 31);
    let swapped = [2, 1, 3, 4, 5, 6, 7, 8, 0];
    assert_eq!(search.meet_undirected([swapped]), Outcome::NoPath(Reason::Unreachable));
}

#[test]
fn the_pocket_cube_has_the_layers_of_a079761() {
    let published = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
    assert_eq!(
        layer_sizes(&Search::of([Cube::SOLVED], Cube::new().unwrap()).numbered()),
        published
    );
}

fn hardest_stacks<const HEIGHT: usize>() -> usize {
    let search = Search::of([Pancakes::<HEIGHT>::SORTED], Pancakes::<HEIGHT>).numbered();
    let sizes = layer_sizes(&search);
    assert_eq!(sizes.iter().sum::<usize>(), (1..=HEIGHT).product::<usize>());
    sizes[sizes.len() - 1]
}

#[test]
fn the_last_pancake_layers_are_a067607() {
    let found = [
        hardest_stacks::<1>(),
        hardest_stacks::<2>(),
        hardest_stacks::<3>(),
        hardest_stacks::<4>(),
        hardest_stacks::<5>(),
        hardest_stacks::<6>(),
        hardest_stacks::<7>(),
        hardest_stacks::<8>(),
        hardest_stacks::<9>(),
        hardest_stacks::<10>(),
    ];
    assert_eq!(found, [1, 1, 1, 3, 20, 2, 35, 455, 5804, 73232]);
}

#[test]
fn the_four_walkers_take_17_minutes_and_an_estimate_saves_states() {
    let [(blind, tried), (guided, fewer)] =
        [false, true].map(|guided| bridge_and_torch::plan(&[1, 2, 5, 10], guided).unwrap());
    assert_eq!((blind.distance(), guided.distance()), (17, 17));
    assert!(fewer < tried);
}

#[test]
fn every_shortest_word_ladder_is_listed() {
    let ladders = word_ladder::ladders("cold", "warm").found().unwrap();
    let mut ladders: Vec<_> = ladders.map(|ladder| ladder.states()[1..4].join(" ")).collect();
    ladders.sort();
    assert_eq!(
        ladders,
        [
            "cord card ward",
            "cord corm worm",
            "cord word ward",
            "cord word worm",
            "wold word ward",
            "wold word worm"
        ]
    );
    assert!(matches!(word_ladder::ladders("cold", "zinc"), Outcome::NoPath(Reason::Unreachable)));
}
