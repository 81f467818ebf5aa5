//! A list that is added to without a branch: write the next slot, then count it or not.

/// `len` items, followed by slots that may be written before it is known whether they count.
#[derive(Default)]
pub(super) struct List<Item> {
    slots: Vec<Item>,
    pub(super) len: usize,
}

impl<Item: Copy + Default> List<Item> {
    #[inline]
    pub(super) fn items(&self) -> &[Item] {
        &self.slots[..self.len]
    }

    /// The items and the slots after them: at least `slots` in all.
    #[inline]
    pub(super) fn room(&mut self, slots: usize) -> &mut [Item] {
        if self.slots.len() < slots {
            self.slots.resize(slots + slots / 8, Item::default());
        }
        &mut self.slots
    }

    #[inline]
    pub(super) fn extend(&mut self, items: &[Item]) {
        let added = self.len..self.len + items.len();
        self.len = added.end;
        self.room(added.end)[added].copy_from_slice(items);
    }
}
