//! The 8-puzzle, described by a closure: slide tiles on a 3×3 tray until they are in order.

use fewest::Limit;
use fewest::search::Search;

/// The tiles row by row, with 0 for the gap.
pub(crate) type Tray = [u8; 9];

pub(crate) const SOLVED: Tray = [1, 2, 3, 4, 5, 6, 7, 8, 0];
/// One of the two trays that are furthest from solved.
pub(crate) const HARDEST: Tray = [8, 6, 7, 2, 5, 4, 3, 0, 1];

/// The squares beside each square.
const BESIDE: [&[usize]; 9] = [
    &[1, 3],
    &[0, 2, 4],
    &[1, 5],
    &[0, 4, 6],
    &[1, 3, 5, 7],
    &[2, 4, 8],
    &[3, 7],
    &[4, 6, 8],
    &[5, 7],
];

/// The trays that one slide makes.
pub(crate) fn slides(&tray: &Tray) -> impl Iterator<Item = Tray> + use<> {
    let gap = tray.iter().position(|&tile| tile == 0).expect("a tray has a gap");
    BESIDE[gap].iter().map(move |&square| {
        let mut next = tray;
        next.swap(gap, square);
        next
    })
}

pub(crate) fn main() -> Result<(), Limit> {
    // A slide can be undone, so the search can work from both ends.
    if let Some(path) = Search::new([HARDEST], slides).meet_undirected([SOLVED]).found() {
        let slid = path.states().windows(2).flat_map(|pair| {
            pair[0].into_iter().zip(pair[1]).find_map(|(was, now)| (was == 0).then_some(now))
        });
        println!("{HARDEST:?} takes {} slides: {:?}", path.distance(), slid.collect::<Vec<_>>());
    }
    println!("slides  trays");
    for layer in Search::new([SOLVED], slides).layers() {
        let layer = layer?;
        println!("{:6} {:6}", layer.distance(), layer.len());
    }
    Ok(())
}
