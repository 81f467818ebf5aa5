//! The least image of a board, by trying every symmetry.

use super::lines::Lines;

pub(super) fn least_image(lines: &Lines) -> Vec<u8> {
    let size = lines.shape().size();
    let [rows, cols] = lines.spans().map(|span| orders(size, span));
    let offsets: &[[usize; 2]] = if lines.transposes() { &[[0, 1], [1, 0]] } else { &[[0, 1]] };
    let mut images = Vec::new();
    for (rows, cols) in rows.iter().flat_map(|rows| cols.iter().map(move |cols| (rows, cols))) {
        for [for_rows, for_cols] in offsets {
            let rows = rows.iter().map(|row| row + for_rows * size);
            let cols = cols.iter().map(|col| col + for_cols * size);
            images.push(lines.image(&rows.chain(cols).collect::<Vec<_>>()));
        }
    }
    images.into_iter().min().expect("the board is one of its own images")
}

/// Every order of `size` lines that keeps each band of `span` together.
fn orders(size: usize, span: usize) -> Vec<Vec<usize>> {
    let longer = |order: Vec<usize>| {
        let band = (!order.len().is_multiple_of(span)).then(|| order[order.len() - 1] / span);
        let fits =
            |line: &usize| !order.contains(line) && band.is_none_or(|band| line / span == band);
        (0..size).filter(fits).map(|line| [&order[..], &[line]].concat()).collect::<Vec<_>>()
    };
    (0..size).fold(vec![Vec::new()], |orders, _| orders.into_iter().flat_map(longer).collect())
}
