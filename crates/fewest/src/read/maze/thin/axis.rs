//! The lines that thin walls stand on, along one axis of their drawing.

use std::ops::Range;

/// Evenly spaced lines along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    first: usize,
    pub(super) pitch: usize,
    pub(super) rooms: usize,
}

impl Axis {
    /// The widest even spacing that passes through every place at which a line `is_drawn`.
    pub(super) fn through(is_drawn: &[bool]) -> Option<Self> {
        let places = (0..is_drawn.len()).filter(|&place| is_drawn[place]);
        let (first, last) = (places.clone().next()?, places.clone().next_back()?);
        let pitch = places.fold(0, |pitch, place| greatest_common_divisor(pitch, place - first));
        Some(Self { first, pitch, rooms: (last - first).checked_div(pitch)? })
    }

    /// The widest spacing that also passes through each of `places` between the outer lines.
    pub(super) fn divided_at(self, places: impl Iterator<Item = usize>) -> Self {
        let length = self.pitch * self.rooms;
        let offsets = places.filter_map(|place| place.checked_sub(self.first));
        let inner = offsets.filter(|&offset| offset < length);
        let pitch = inner.fold(self.pitch, greatest_common_divisor);
        Self { first: self.first, pitch, rooms: length / pitch }
    }

    pub(super) fn line(self, index: u32) -> usize {
        self.first + index as usize * self.pitch
    }

    /// The places between the two lines of a room.
    pub(super) fn inside(self, room: u32) -> Range<usize> {
        self.line(room) + 1..self.line(room + 1)
    }

    pub(super) fn has_line_at(self, place: usize) -> bool {
        let offset =
            place.checked_sub(self.first).filter(|offset| offset / self.pitch <= self.rooms);
        offset.is_some_and(|offset| offset % self.pitch == 0)
    }

    /// The room that holds `place`, or the nearest one.
    pub(super) fn room_at(self, place: usize) -> u32 {
        (place.saturating_sub(self.first + 1) / self.pitch).min(self.rooms - 1) as u32
    }

    pub(super) fn has_inner_line_at(self, place: usize) -> bool {
        self.has_line_at(place) && place != self.first && place != self.line(self.rooms as u32)
    }
}

fn greatest_common_divisor(one: usize, other: usize) -> usize {
    if other == 0 { one } else { greatest_common_divisor(other, one % other) }
}
