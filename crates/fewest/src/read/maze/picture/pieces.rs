//! Which of a picture's pieces of wall are the maze.
//!
//! Small pieces are captions and specks. Of the large ones, a bare ring round a walled maze is the
//! border of a page or the table under it, and a strip beside one is a ruled line or a toolbar.

use super::bitmap::{Bitmap, Rect};

/// A large piece is at least a quarter as long as the longest.
const LARGE: usize = 4;
/// A strip is this many times as long as it is wide.
const STRIP: usize = 8;
/// A ring holds a maze if it has at most this many times the maze's area.
const ROOMY_RING: usize = 10;
/// Rings within rings: a table, the page on it, and a double border.
const MOST_RINGS: usize = 4;

/// Pixels of one kind that touch.
struct Piece {
    rect: Rect,
    /// Its unbroken stretches along rows.
    runs: usize,
}

/// The rectangle round the maze within any rings and strips, and that round all large pieces.
///
/// Where the maze `has_ends` of its own, a ring one passage away is its outer wall. Without ends it
/// cannot be, because it has no opening.
pub(super) fn bounds(bitmap: &Bitmap, has_ends: bool) -> [Option<Rect>; 2] {
    let (mut unseen, mut pieces, mut longest) = (bitmap.walls.clone(), Vec::new(), 0);
    for index in 0..unseen.len() {
        if unseen[index] {
            let piece =
                flood(&mut unseen, bitmap.cols, [index / bitmap.cols, index % bitmap.cols], 1);
            longest = piece.rect.longer_side().max(longest);
            pieces.extend((LARGE.pow(3) * piece.rect.longer_side() >= longest).then_some(piece));
        }
    }
    let (all, mut ring) = (bound(large(&pieces)), None);
    for _ in 0..MOST_RINGS {
        let Some(outer) = outer_ring(bitmap, &pieces) else { break };
        pieces.retain(|piece| outer.surrounds(&piece.rect));
        ring = Some(outer);
    }
    let is_strip = |piece: &Piece| piece.rect.longer_side() >= STRIP * piece.rect.shorter_side();
    let rest = bound(large(&pieces).filter(|piece| !is_strip(piece)));
    if let Some(rest) = rest.filter(|_| large(&pieces).any(is_strip))
        && let Some(passage) = bitmap.passage_width(&rest)
    {
        // A strip within a passage of the rest may be one of the maze's outer walls.
        let gap = |it: &Rect, axis: usize| {
            it.0[axis]
                .start
                .max(rest.0[axis].start)
                .saturating_sub(it.0[axis].end.min(rest.0[axis].end))
        };
        pieces.retain(|piece| gap(&piece.rect, 0).max(gap(&piece.rect, 1)) <= 3 * passage / 2);
    }
    let is_frame = |ring: &Rect, maze: &Rect| {
        ring.area() <= ROOMY_RING * maze.area()
            && !(has_ends && is_one_passage_out(bitmap, ring, maze))
    };
    let maze = bound(large(&pieces)).filter(|maze| ring.is_none_or(|ring| is_frame(&ring, maze)));
    [maze.filter(|maze| Some(maze) != all.as_ref()), all]
}

fn large(pieces: &[Piece]) -> impl Iterator<Item = &Piece> {
    let longest = pieces.iter().map(|piece| piece.rect.longer_side()).max().unwrap_or(0);
    pieces.iter().filter(move |piece| LARGE * piece.rect.longer_side() >= longest)
}

fn bound<'a>(pieces: impl Iterator<Item = &'a Piece>) -> Option<Rect> {
    pieces.map(|piece| piece.rect.clone()).reduce(|all, rect| all.join(&rect))
}

/// The largest piece, if it closes round others and has no walls branching off it, so that it
/// crosses a row about twice at most.
fn outer_ring(bitmap: &Bitmap, pieces: &[Piece]) -> Option<Rect> {
    let Piece { rect: ring, runs } = pieces.iter().max_by_key(|piece| piece.rect.area())?;
    let inner = bound(large(pieces).filter(|piece| ring.surrounds(&piece.rect)));
    let inner = inner.filter(|_| 4 * runs <= 9 * ring.0[0].len())?;
    let seed = inner.0[1]
        .clone()
        .map(|col| [inner.0[0].start - 1, col])
        .find(|&at| !bitmap.is_wall(at))?;
    let mut open: Vec<_> = bitmap.walls.iter().map(|is_wall| !is_wall).collect();
    let moat = flood(&mut open, bitmap.cols, seed, 0).rect;
    (ring.surrounds(&moat) && moat.surrounds(&inner)).then(|| ring.clone())
}

/// Whether `ring` lies as far from `maze` on every side as the next wall of the maze would.
fn is_one_passage_out(bitmap: &Bitmap, ring: &Rect, maze: &Rect) -> bool {
    let wall_at = |col| maze.0[0].clone().take_while(|&row| bitmap.is_wall([row, col])).count();
    let thickness = maze.0[1].clone().map(wall_at).filter(|&pixels| pixels > 0).min();
    bitmap.passage_width(maze).zip(thickness).is_some_and(|(passage, thickness)| {
        ring.margins(maze).iter().all(|gap| gap.abs_diff(passage + thickness) <= 1 + passage / 8)
    })
}

/// Clears the piece of `unseen` at `seed`, a run at a time. Walls hold together at their corners,
/// which is a `reach` of 1, and so open pixels do not.
fn flood(unseen: &mut [bool], cols: usize, seed: [usize; 2], reach: usize) -> Piece {
    let (mut piece, mut todo) = (Piece { rect: Rect::of_pixel(seed), runs: 0 }, vec![seed]);
    while let Some([row, col]) = todo.pop() {
        let pixels = &mut unseen[row * cols..][..cols];
        if !pixels[col] {
            continue;
        }
        let left = pixels[..col].iter().rev().take_while(|&&it| it).count();
        let run = col - left..col + pixels[col..].iter().take_while(|&&it| it).count();
        pixels[run.clone()].fill(false);
        let touched = run.start.saturating_sub(reach)..cols.min(run.end + reach);
        for next in
            [row.wrapping_sub(1), row + 1].into_iter().filter(|&it| it < unseen.len() / cols)
        {
            let pixels = &unseen[next * cols..];
            let opens_run =
                |&col: &usize| pixels[col] && (col == touched.start || !pixels[col - 1]);
            todo.extend(touched.clone().filter(opens_run).map(|col| [next, col]));
        }
        piece = Piece { rect: piece.rect.join(&Rect([row..row + 1, run])), runs: piece.runs + 1 };
    }
    piece
}
