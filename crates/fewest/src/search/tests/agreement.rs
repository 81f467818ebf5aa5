use std::collections::HashSet;

use super::Web;
use crate::search::plain::{self, Tree};
use crate::search::{Search, Space};
use crate::{Limit, Limits, Outcome, Path, Reason};

fn whole_tree(web: &Web) -> Tree<usize> {
    plain::breadth_first(web, web.starts(), |_| false, &Limits::new(), |_| ()).unwrap()
}

fn textbook_path(web: &Web) -> Outcome<Path<usize>> {
    plain::shortest_path(web, web.starts(), web.is_goal(), &Limits::new())
}

/// The distance of `outcome`, whose path must be legal and end at a goal.
fn checked_distance(web: &Web, outcome: Outcome<Path<usize>>) -> Outcome<usize> {
    outcome.map(|path| {
        assert!(web.is_walk(path.states()) && web.goals.contains(&path.states()[path.moves()]));
        path.distance()
    })
}

fn meet(web: &Web, search: &Search<Web>) -> Outcome<Path<usize>> {
    let moves_into = |&to: &usize| (0..web.moves.len()).filter(move |&from| web.has_move(from, to));
    search.meet_directed(web.goals.clone(), moves_into)
}

fn layered(search: &Search<impl Space<State = usize>>) -> Vec<(usize, usize)> {
    let mut entries = Vec::new();
    for layer in search.layers().map(Result::unwrap) {
        assert_eq!(layer.len(), layer.iter().count());
        entries.extend(layer.iter().map(|state| (state, layer.distance())));
    }
    entries
}

fn by_distance_then_number(tree: &Tree<usize>) -> Vec<(usize, usize)> {
    let mut entries: Vec<_> = tree.iter().map(|(&state, distance)| (state, distance)).collect();
    entries.sort_by_key(|&(state, distance)| (distance, state));
    entries
}

#[test]
fn the_hashed_search_finds_the_very_path_and_order_of_the_queue() {
    for web in Web::samples().chain([Web::random(1, 20_000)]) {
        let (tree, [search, _]) = (whole_tree(&web), web.searches());
        assert_eq!(search.solve(web.is_goal()), textbook_path(&web));
        let order: Vec<_> = tree.iter().map(|(&state, distance)| (state, distance)).collect();
        assert_eq!(layered(&search), order);
        assert_eq!(search.distances().unwrap().iter().collect::<Vec<_>>(), order);
    }
}

#[test]
fn states_with_equal_hashes_are_told_apart() {
    #[derive(Clone, PartialEq, Eq)]
    struct Alike(u32);
    impl std::hash::Hash for Alike {
        fn hash<Hasher>(&self, _: &mut Hasher) {}
    }
    let ring = Search::new([Alike(0)], |&Alike(n)| [Alike((n + 1) % 300), Alike((n + 299) % 300)]);
    let distances = ring.distances().unwrap();
    assert_eq!(distances.len(), 300);
    assert!((0..300).all(|n| distances.distance(&Alike(n)) == Some(n.min(300 - n) as usize)));
}

#[test]
fn the_numbered_search_finds_the_same_layers_and_as_short_a_path() {
    for web in Web::samples().chain((0..8).map(|seed| Web::random(seed, 20_000))) {
        let [_, search] = web.searches();
        assert_eq!(layered(&search), by_distance_then_number(&whole_tree(&web)));
        let found = checked_distance(&web, search.solve(web.is_goal()));
        assert_eq!(found, textbook_path(&web).map(|path| path.distance()));
    }
}

#[test]
fn previous_leads_back_along_a_shortest_path() {
    for web in Web::samples() {
        let tree = whole_tree(&web);
        for distances in web.searches().map(|search| search.distances().unwrap()) {
            assert_eq!(distances.len(), tree.iter().len());
            assert_eq!(distances.iter().count(), distances.len());
            for state in 0..=web.moves.len() {
                let path = distances.path_to(&state);
                assert_eq!(distances.distance(&state), tree.distance(&state));
                assert_eq!(path.as_ref().map(Path::moves), tree.distance(&state));
                assert!(path.is_none_or(|path| web.is_walk(path.states())));
            }
        }
    }
}

#[test]
fn wide_layers_give_the_same_answers_at_any_thread_count() {
    let web = (0..)
        .map(|seed| Web::random(seed, 150_000))
        .find(|web| web.searches()[1].layers().any(|layer| layer.unwrap().len() > 20_000));
    let web = web.unwrap();
    let expected = by_distance_then_number(&whole_tree(&web));
    let furthest = expected[expected.len() - 1].0;
    let answers = [1, 2, 5].map(|threads| {
        let [_, search] = web.searches();
        let search = search.limits(&Limits::new().threads(threads));
        assert_eq!(layered(&search), expected);
        let distances = search.distances().unwrap();
        let path = search.solve(|&state| state == furthest).found();
        assert_eq!(path, distances.path_to(&furthest));
        (0..web.moves.len()).map(|state| distances.previous(&state)).collect::<Vec<_>>()
    });
    assert!(answers.iter().all(|previous| *previous == answers[0]));
}

#[test]
fn both_ends_meet_on_a_shortest_path_of_a_directed_space() {
    for web in Web::samples() {
        let mut expected = textbook_path(&web).map(|path| path.distance());
        let goals_are_blocked = web.goals.iter().all(|&goal| web.blocked[goal]);
        if goals_are_blocked && expected == Outcome::NoPath(Reason::Unreachable) {
            expected = Outcome::NoPath(Reason::TargetBlocked);
        }
        assert_eq!(checked_distance(&web, meet(&web, &web.searches()[0])), expected);
    }
}

#[test]
fn both_ends_stop_when_a_wide_pocket_faces_an_endless_corridor() {
    // The negative numbers are a corridor; 0 to 9 are a room with no way out.
    let moves = |&n: &i64| if n < 0 { vec![n - 1, (n + 1).min(-1)] } else { (0..10).collect() };
    for (start, goal) in [(-1, 0), (0, -1)] {
        let search = Search::new([start], moves).limits(&Limits::new().max_states(50));
        assert_eq!(search.meet_undirected([goal]), Outcome::NoPath(Reason::Unreachable));
    }
}

#[test]
fn every_shortest_path_is_counted_and_listed_once() {
    for web in Web::samples() {
        let count = plain::count_paths(&web, web.starts(), web.is_goal(), &Limits::new()).unwrap();
        let shortest = textbook_path(&web).map(|path| path.distance());
        for search in web.searches() {
            assert_eq!(search.count(web.is_goal()).as_ref(), Ok(&count));
            let paths = search.shortest_paths(web.is_goal());
            assert_eq!(paths.clone().map(|paths| paths.distance()), shortest);
            let listed: Vec<_> = paths.found().into_iter().flatten().collect();
            assert_eq!(count.to_u64(), Some(listed.len() as u64));
            assert_eq!(listed.iter().collect::<HashSet<_>>().len(), listed.len());
            for path in listed {
                assert_eq!(checked_distance(&web, Outcome::Found(path)), shortest);
            }
        }
    }
}

#[test]
fn a_depth_limit_gives_up_only_where_states_lie_beyond_it() {
    for (web, depth) in Web::samples().zip((0..6).cycle()) {
        let tree = whole_tree(&web);
        let within = tree.iter().filter(|&(_, distance)| distance <= depth).count();
        let unlimited = textbook_path(&web).map(|path| path.distance());
        let expected = match unlimited {
            Outcome::Found(distance) if distance <= depth => unlimited.clone(),
            _ if within < tree.iter().len() => Outcome::GaveUp(Limit::Depth),
            _ => unlimited.clone(),
        };
        for search in web.searches().map(|search| search.max_depth(depth)) {
            assert_eq!(checked_distance(&web, search.solve(web.is_goal())), expected);
            assert_eq!(search.shortest_paths(web.is_goal()).map(|all| all.distance()), expected);
            assert_eq!(
                (layered(&search).len(), search.distances().unwrap().len()),
                (within, within)
            );
            // Two sides may exhaust the space, or fail to, where one alone would not.
            let met = checked_distance(&web, meet(&web, &search));
            match unlimited {
                Outcome::Found(_) => assert_eq!(met, expected),
                _ => assert_eq!(met.found(), None),
            }
        }
    }
}
