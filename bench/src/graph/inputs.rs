//! The graphs that are timed.

use std::io::{BufWriter, Write};

pub type Edge = (u32, u32);

const EDGES_PER_ID: usize = 16;
/// Graph500's chances, in 65,536ths and summed, that an edge falls in each quarter of the matrix.
const QUARTERS: [u16; 3] = [37_356, 49_807, 62_259];

/// Graph500's Kronecker graph on 2^`scale` shuffled ids, with its loops and repeated edges.
pub fn kronecker(scale: u32) -> Vec<Edge> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut ids: Vec<u32> = (0..1 << scale).collect();
    rng.shuffle(&mut ids);
    let mut edge = || {
        let (from, to) = (0..scale).fold((0, 0), |(from, to), _| {
            let draw = rng.u16(..);
            let quarter = QUARTERS.iter().filter(|&&bound| draw >= bound).count();
            (from << 1 | quarter >> 1, to << 1 | quarter & 1)
        });
        (ids[from], ids[to])
    };
    (0..EDGES_PER_ID << scale).map(|_| edge()).collect()
}

/// A square grid whose nodes are numbered row by row.
pub fn grid(side: u32) -> Vec<Edge> {
    let onward = |node: u32| {
        let right = (node % side + 1 < side).then_some((node, node + 1));
        let down = (node / side + 1 < side).then_some((node, node + side));
        right.into_iter().chain(down)
    };
    (0..side * side).flat_map(onward).collect()
}

pub fn write(edges: &[Edge], file: impl Write) {
    let mut file = BufWriter::new(file);
    let written = edges.iter().try_for_each(|(from, to)| writeln!(file, "{from} {to}"));
    written.and_then(|()| file.flush()).expect("room for the graph");
}
