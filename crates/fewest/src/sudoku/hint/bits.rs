//! Small sets as the bits of a word.

/// The members of a set, from the lowest.
#[inline]
pub(super) fn ones(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| lowest(set));
        set &= set.wrapping_sub(1);
        member
    })
}

/// The lowest member of a set that has one.
#[inline]
pub(super) fn lowest(set: u64) -> usize {
    set.trailing_zeros() as usize
}

#[inline]
pub(super) fn count(set: u64) -> usize {
    set.count_ones() as usize
}

#[inline]
pub(super) fn is_single(set: u64) -> bool {
    (set != 0) & !has_several(set)
}

#[inline]
pub(super) fn is_pair(set: u64) -> bool {
    is_single(set & set.wrapping_sub(1))
}

#[inline]
pub(super) fn has_several(set: u64) -> bool {
    set & set.wrapping_sub(1) != 0
}

#[inline]
pub(super) fn has_at_most(set: u64, most: usize) -> bool {
    (0..most).fold(set, |rest, _| rest & rest.wrapping_sub(1)) == 0
}

/// Visits each choice of `size` indices from `among` whose sets have at most `most` members between
/// them, with those members. Sets with fewer than two members are singles, and take no part.
///
/// Subsets, fish and wings are all this search, over different sets.
#[inline]
pub(super) fn tight_choices<Stop>(
    among: u64,
    set_of: impl Fn(usize) -> u64,
    (size, most): (usize, usize),
    mut visit: impl FnMut(u64, u64) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let fits = |index| has_several(set_of(index)) & has_at_most(set_of(index), most);
    let among = ones(among).fold(0, |kept, index| kept | u64::from(fits(index)) << index);
    extend_choice(among, &set_of, (size, most), (0, 0), &mut visit)
}

fn extend_choice<Stop>(
    mut among: u64,
    set_of: &impl Fn(usize) -> u64,
    (missing, most): (usize, usize),
    (chosen, members): (u64, u64),
    visit: &mut impl FnMut(u64, u64) -> Result<(), Stop>,
) -> Result<(), Stop> {
    while !has_at_most(among, missing - 1) {
        let index = lowest(among);
        among &= among - 1;
        let (chosen, members) = (chosen | 1 << index, members | set_of(index));
        if !has_at_most(members, most) {
            continue;
        }
        match missing {
            1 => visit(chosen, members)?,
            _ => extend_choice(among, set_of, (missing - 1, most), (chosen, members), visit)?,
        }
    }
    Ok(())
}
