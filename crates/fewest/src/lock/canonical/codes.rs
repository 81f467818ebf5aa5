//! A lock's target and deadends as seen from its start, and their images.

use crate::canonical::Form;
use crate::lock::Lock;

/// A wheel, and whether it is mirrored.
pub(super) type Placement = (usize, bool);

pub(super) struct Codes {
    pub(super) slots: Vec<u8>,
    /// The target and then each deadend: for each wheel, the forward turns from the start.
    digits: Vec<u8>,
}

impl Codes {
    pub(super) fn of(lock: &Lock) -> Self {
        let (slots, start) = (lock.wheels.slots().to_vec(), lock.wheels.digits(lock.start));
        let turns = |code| {
            let wheels = lock.wheels.digits(code).into_iter().zip(start).zip(&slots);
            wheels.map(|((digit, start), slots)| (digit + slots - start) % slots)
        };
        let digits = std::iter::once(lock.target).chain(lock.deadends()).flat_map(turns).collect();
        Self { slots, digits }
    }

    /// The target, then the deadends.
    pub(super) fn iter(&self) -> impl ExactSizeIterator<Item = &[u8]> {
        self.digits.chunks(self.slots.len())
    }

    /// The digit that stands for `digit` on the wheel, once that is placed.
    #[inline]
    pub(super) fn seen(&self, (wheel, is_mirrored): Placement, digit: u8) -> u8 {
        if is_mirrored && digit != 0 { self.slots[wheel] - digit } else { digit }
    }

    /// The target and then the sorted deadends, on the wheels in `order`.
    pub(super) fn image(&self, order: &[Placement]) -> Vec<u8> {
        let moved = self.iter().flat_map(|code| order.iter().map(|&it| self.seen(it, code[it.0])));
        let moved: Vec<u8> = moved.collect();
        let mut codes: Vec<&[u8]> = moved.chunks(order.len()).collect();
        codes[1..].sort_unstable();
        codes.concat()
    }

    /// The least image of all. The target comes first in it, so only the orders that make the
    /// target least are followed.
    pub(super) fn least_image(&self) -> Vec<u8> {
        let key = |it: &Placement| (self.slots[it.0], self.seen(*it, self.digits[it.0]));
        let longer = |order: Vec<Placement>| {
            let free = (0..self.slots.len()).filter(|&wheel| order.iter().all(|it| it.0 != wheel));
            let choices = free.flat_map(|wheel| [(wheel, false), (wheel, true)]);
            let least = choices.clone().map(|it| key(&it)).min();
            let best = choices.filter(|it| Some(key(it)) == least);
            best.map(|it| [&order[..], &[it]].concat()).collect::<Vec<_>>()
        };
        let extend = |orders: Vec<_>, _| orders.into_iter().flat_map(longer).collect();
        let orders = self.slots.iter().fold(vec![Vec::new()], extend);
        orders.iter().map(|order| self.image(order)).min().expect("the wheels have some order")
    }

    /// The form that `image` is.
    pub(super) fn spell(&self, image: &[u8]) -> Form {
        let mut slots = self.slots.clone();
        slots.sort_unstable();
        let mut text = slots.iter().map(u8::to_string).collect::<Vec<_>>().join(",");
        for (place, code) in image.chunks(slots.len()).enumerate() {
            text.push(if place < 2 { ' ' } else { ',' });
            text.extend(code.iter().filter_map(|&digit| char::from_digit(digit.into(), 36)));
        }
        Form(text)
    }
}
