//! Digits and two initials as strokes, so that a PNG needs no font file.

use super::scene::{Label, Point, Stroke};

/// The pen's path through each glyph. A point is two digits: across from 0 to 4, down from 0 to 8.
const GLYPHS: [(char, &str); 13] = [
    ('0', "10 30 42 46 38 18 06 02 10"),
    ('1', "12 30 38"),
    ('2', "01 10 30 41 43 08 48"),
    ('3', "01 10 30 41 43 34 24 34 45 47 38 18 07"),
    ('4', "38 30 06 46"),
    ('5', "40 00 04 13 33 44 47 38 18 07"),
    ('6', "30 10 02 07 18 38 47 44 33 13 04"),
    ('7', "00 40 18"),
    ('8', "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34"),
    ('9', "18 38 46 41 30 10 01 04 15 35 44"),
    ('.', "28 28"),
    ('S', "41 30 10 01 03 14 34 45 47 38 18 07"),
    ('E', "40 00 04 34 04 08 48"),
];
/// Points from one glyph to the next.
const ADVANCE: f32 = 6.5;
/// Points in the size of a label, of which a glyph is 8 high.
const EM: f32 = 12.0;

pub(super) fn stroke(label: &Label) -> Stroke {
    let point = label.size / EM;
    let left = label.centre[0] - point * (ADVANCE * (label.text.len() - 1) as f32 + 4.0) / 2.0;
    let top = label.centre[1] - point * 4.0;
    let mut segments = Vec::new();
    for (index, c) in label.text.chars().enumerate() {
        let path = GLYPHS.iter().find(|(glyph, _)| *glyph == c).map_or("", |(_, path)| path);
        let place = |digits: &[u8]| {
            let [across, down] = [digits[0], digits[1]].map(|digit| f32::from(digit - b'0'));
            [left + point * (ADVANCE * index as f32 + across), top + point * down]
        };
        let points: Vec<Point> = path.as_bytes().chunks(3).map(place).collect();
        segments.extend(points.windows(2).map(|pair| [pair[0], pair[1]]));
    }
    Stroke { segments, width: (1.15 * point).max(1.0), colour: label.colour, opacity: 1.0 }
}
