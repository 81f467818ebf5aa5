//! The usual scalar checkers of an 81-character line. Both refuse a character that is no cell.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::Path;

pub type Line = [u8; 81];

/// A bitmask per unit, returning at the first clash. `None` for a stray character.
pub fn early_return(line: &Line) -> Option<bool> {
    let (mut rows, mut columns, mut boxes) = ([0_u16; 9], [0_u16; 9], [0_u16; 9]);
    for row in 0..9 {
        for column in 0..9 {
            let bit = match line[row * 9 + column] {
                b'.' | b'0' => continue,
                digit @ b'1'..=b'9' => 1 << (digit - b'1'),
                _ => return None,
            };
            let in_box = row / 3 * 3 + column / 3;
            if (rows[row] | columns[column] | boxes[in_box]) & bit != 0 {
                return Some(false);
            }
            rows[row] |= bit;
            columns[column] |= bit;
            boxes[in_box] |= bit;
        }
    }
    Some(true)
}

const STRAY: u64 = 1 << 9;
/// A word holds three columns, each in a field with room for the sum of its 27 cells.
const FIELD: usize = 20;
const FIELD_MASK: u64 = (1 << FIELD) - 1;

/// A character's bit in each of the three fields: none for a blank.
static BITS: [[u64; 256]; 3] = {
    let mut bits = [[0; 256]; 3];
    let mut entry = 0;
    while entry < 3 * 256 {
        let bit = match entry as u8 {
            b'.' | b'0' => 0,
            digit @ b'1'..=b'9' => 1 << (digit - b'1'),
            _ => STRAY,
        };
        bits[entry / 256][entry % 256] = bit << (entry / 256 * FIELD);
        entry += 1;
    }
    bits
};

/// No branches: a unit has a repeat when the sum of its bits is more than their union.
pub fn branch_free(line: &Line) -> Option<bool> {
    let union = |word: u64| (word | word >> FIELD | word >> (2 * FIELD)) & FIELD_MASK;
    let total =
        |word: u64| (word & FIELD_MASK) + (word >> FIELD & FIELD_MASK) + (word >> (2 * FIELD));
    let (mut sum, mut unions, mut seen) = (0, 0, 0);
    let mut columns = [0; 3];
    for band in line.as_chunks::<27>().0 {
        let mut boxes = [0; 3];
        for cells in band.as_chunks::<9>().0 {
            let mut row = 0;
            for (stack, cells) in cells.as_chunks::<3>().0.iter().enumerate() {
                let bit = |field: usize| BITS[field][usize::from(cells[field])];
                let three = bit(0) | bit(1) | bit(2);
                sum += three;
                row |= three;
                columns[stack] |= three;
                boxes[stack] |= three;
            }
            unions += union(row);
            seen |= row;
        }
        unions += union(boxes[0]) + union(boxes[1]) + union(boxes[2]);
    }
    unions += total(columns[0] + columns[1] + columns[2]);
    (union(seen) & STRAY == 0).then_some(unions == 3 * total(sum))
}

/// The verdicts of `check` on the lines of `text` that are not comments.
///
/// A line's end is looked for only after its board, as the layout allows.
pub fn check_text(mut text: &[u8], check: impl Fn(&Line) -> Option<bool>) -> Vec<bool> {
    let mut valid = Vec::with_capacity(text.len() / 82);
    while !text.is_empty() {
        if text[0] != b'#' {
            let (line, rest) = text.split_first_chunk().expect("81 characters");
            valid.push(check(line).expect("only digits and dots"));
            text = rest;
        }
        text = match text {
            [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => rest,
            _ => &text[memchr::memchr(b'\n', text).map_or(text.len(), |end| end + 1)..],
        };
    }
    valid
}

/// Touches every byte once, which no checker can beat.
pub fn only_read(text: &[u8]) -> u64 {
    text.as_chunks().0.iter().fold(0, |all, &word| all ^ u64::from_le_bytes(word))
}

/// A whole program around the early-return loop, buffered at both ends.
pub fn program(path: &Path) -> std::io::Result<()> {
    let mut input = BufReader::with_capacity(256 << 10, std::fs::File::open(path)?);
    let mut output = BufWriter::with_capacity(64 << 10, std::io::stdout().lock());
    let mut line = Vec::new();
    while input.read_until(b'\n', &mut line)? > 0 {
        if line[0] != b'#' {
            output.write_all(match line.first_chunk().and_then(early_return) {
                Some(true) => b"true\n",
                Some(false) => b"false\n",
                None => b"error\n",
            })?;
        }
        line.clear();
    }
    output.flush()
}
