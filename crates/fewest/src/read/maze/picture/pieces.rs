//! Which of a picture's pieces of wall are the maze.
//!
//! Small pieces are captions and specks. Of the large ones, a bare ring round a walled maze is the
//! border of a page or the table under it, and a strip beside one is a ruled line or a toolbar.

use std::ops::Range;

use super::bitmap::{Bitmap, Pixel};
use super::frame::Frame;
use super::outline::{Outline, is_walled};
use super::shape::passage_width;

/// A large piece is at least a quarter as long as the longest.
const LARGE: usize = 4;
/// A strip is this many times as long as it is wide.
const STRIP: usize = 8;
/// A ring holds a maze if it has at most this many times the maze's area.
const ROOMY_RING: usize = 10;
/// Rings within rings: a table, the page on it, and a double border.
const MOST_RINGS: usize = 4;

/// Pixels of one kind that touch.
#[derive(Clone, Debug)]
struct Piece {
    frame: Frame,
    /// The row and column of one of its pixels.
    seed: (usize, usize),
    /// Its unbroken stretches along rows.
    runs: usize,
}

impl Piece {
    fn is_strip(&self) -> bool {
        self.frame.longer_side() >= STRIP * self.frame.rows.len().min(self.frame.cols.len())
    }

    /// Whether it crosses a row about twice at most, and so has no walls branching off it.
    fn is_bare(&self) -> bool {
        4 * self.runs <= 9 * self.frame.rows.len()
    }
}

/// The frame round the large pieces of wall, if there is any wall.
pub(super) fn frame_of_walls(bitmap: &mut Bitmap) -> Option<Frame> {
    let whole = Frame::whole(bitmap);
    if is_walled(bitmap, &whole) { Some(whole) } else { frame_of(&large_pieces(bitmap)) }
}

/// The picture without the rings and strips round its maze, if it has any.
///
/// Where the maze `has_ends` of its own, a ring one passage away is its outer wall. Without ends it
/// cannot be, because it has no opening.
pub(super) fn without_surround(bitmap: &Bitmap, has_ends: bool) -> Option<Bitmap> {
    let mut bitmap = bitmap.clone();
    let mut pieces = large_pieces(&mut bitmap);
    let mut rings = Vec::new();
    while rings.len() < MOST_RINGS
        && let Some(ring) = outer_ring(&mut bitmap, &pieces)
    {
        erase(&mut bitmap, &ring);
        pieces = large_pieces(&mut bitmap);
        for outsider in pieces.extract_if(.., |piece| !ring.frame.surrounds(&piece.frame)) {
            erase(&mut bitmap, &outsider);
        }
        rings.push(ring.frame);
    }
    let has_strips = erase_strips(&mut bitmap, &mut pieces) > 0;
    let maze = frame_of(&pieces)?;
    let is_frame = |ring: &Frame| {
        ring.area() <= ROOMY_RING * maze.area()
            && !(has_ends && is_one_passage_out(&bitmap, ring, &maze))
    };
    let is_surrounded = rings.last().map_or(has_strips, is_frame);
    (is_surrounded && Outline::of(&bitmap, &maze).is_some()).then_some(bitmap)
}

/// Erases the strips that lie apart from the other pieces, and returns how many there were.
fn erase_strips(bitmap: &mut Bitmap, pieces: &mut Vec<Piece>) -> usize {
    let rest = frame_of(pieces.iter().filter(|piece| !piece.is_strip()));
    let Some(rest) = rest.filter(|_| pieces.iter().any(Piece::is_strip)) else { return 0 };
    let Some(passage) = passage_width(bitmap, &rest) else { return 0 };
    // A strip within a passage of the rest may be one of the maze's outer walls.
    let is_apart = |piece: &mut Piece| gap_between(&piece.frame, &rest) > 3 * passage / 2;
    let strips: Vec<_> = pieces.extract_if(.., is_apart).collect();
    strips.iter().for_each(|strip| erase(bitmap, strip));
    strips.len()
}

/// The largest piece, if it is bare and closes round others.
fn outer_ring(bitmap: &mut Bitmap, pieces: &[Piece]) -> Option<Piece> {
    let ring = pieces.iter().max_by_key(|piece| piece.frame.area()).filter(|it| it.is_bare())?;
    let inner = frame_of(pieces.iter().filter(|piece| ring.frame.surrounds(&piece.frame)))?;
    let row = inner.rows.start - 1;
    let col = inner.cols.clone().find(|&col| bitmap.at(row, col) == Pixel::Open)?;
    let moat = flood(bitmap, (row, col), Pixel::Flooded).frame;
    unflood(bitmap, Pixel::Open);
    (ring.frame.surrounds(&moat) && moat.surrounds(&inner)).then(|| ring.clone())
}

/// Whether `ring` lies as far from `maze` on every side as the next wall of the maze would.
fn is_one_passage_out(bitmap: &Bitmap, ring: &Frame, maze: &Frame) -> bool {
    let gaps = [
        maze.rows.start - ring.rows.start,
        maze.cols.start - ring.cols.start,
        ring.rows.end - maze.rows.end,
        ring.cols.end - maze.cols.end,
    ];
    let wall_at =
        |col| maze.rows.clone().take_while(|&row| bitmap.at(row, col) == Pixel::Wall).count();
    let thickness = maze.cols.clone().map(wall_at).filter(|&pixels| pixels > 0).min();
    passage_width(bitmap, maze).zip(thickness).is_some_and(|(passage, thickness)| {
        gaps.iter().all(|gap| gap.abs_diff(passage + thickness) <= 1 + passage / 8)
    })
}

/// The pixels between two frames, along the axis on which they are farther apart.
fn gap_between(one: &Frame, other: &Frame) -> usize {
    let gap = |one: &Range<usize>, other: &Range<usize>| {
        one.start.max(other.start).saturating_sub(one.end.min(other.end))
    };
    gap(&one.rows, &other.rows).max(gap(&one.cols, &other.cols))
}

fn frame_of<'a>(pieces: impl IntoIterator<Item = &'a Piece>) -> Option<Frame> {
    pieces.into_iter().map(|piece| piece.frame.clone()).reduce(|all, frame| all.join(&frame))
}

fn large_pieces(bitmap: &mut Bitmap) -> Vec<Piece> {
    let (mut pieces, mut longest) = (Vec::new(), 0);
    for index in 0..bitmap.pixels.len() {
        if bitmap.pixels[index] == Pixel::Wall {
            let piece = flood(bitmap, (index / bitmap.cols, index % bitmap.cols), Pixel::Flooded);
            longest = piece.frame.longer_side().max(longest);
            if LARGE * piece.frame.longer_side() >= longest {
                pieces.push(piece);
            }
        }
    }
    unflood(bitmap, Pixel::Wall);
    pieces.retain(|piece| LARGE * piece.frame.longer_side() >= longest);
    pieces
}

fn erase(bitmap: &mut Bitmap, piece: &Piece) {
    flood(bitmap, piece.seed, Pixel::Open);
}

/// Turns the piece at `seed` into pixels of another kind, a run at a time.
///
/// Walls hold together at their corners, so open pixels do not.
fn flood(bitmap: &mut Bitmap, seed: (usize, usize), into: Pixel) -> Piece {
    let kind = bitmap.at(seed.0, seed.1);
    let reach = usize::from(kind == Pixel::Wall);
    let (mut frame, mut runs) = (Frame::of_pixel(seed.0, seed.1), 0);
    let mut todo = vec![(seed.0 as u32, seed.1 as u32)];
    while let Some((row, col)) = todo.pop().map(|(row, col)| (row as usize, col as usize)) {
        let pixels = &mut bitmap.pixels[row * bitmap.cols..][..bitmap.cols];
        if pixels[col] != kind {
            continue;
        }
        let belongs = |pixel: &&Pixel| **pixel == kind;
        let run = col - pixels[..col].iter().rev().take_while(belongs).count()
            ..col + pixels[col..].iter().take_while(belongs).count();
        pixels[run.clone()].fill(into);
        let touched = run.start.saturating_sub(reach)..bitmap.cols.min(run.end + reach);
        for next in [row.wrapping_sub(1), row + 1].into_iter().filter(|&next| next < bitmap.rows) {
            let belongs = |col: usize| bitmap.at(next, col) == kind;
            let opens_run =
                |&col: &usize| belongs(col) && (col == touched.start || !belongs(col - 1));
            todo.extend(touched.clone().filter(opens_run).map(|col| (next as u32, col as u32)));
        }
        frame = frame.join(&Frame { rows: row..row + 1, cols: run });
        runs += 1;
    }
    Piece { frame, seed, runs }
}

fn unflood(bitmap: &mut Bitmap, kind: Pixel) {
    for pixel in &mut bitmap.pixels {
        *pixel = if *pixel == Pixel::Flooded { kind } else { *pixel };
    }
}
