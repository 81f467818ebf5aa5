//! Turning the ids of an edge list into node numbers from 0, in place.
//!
//! Only ids that occur become nodes, and memory follows the number of edges, not the largest id.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use fearless_simd::dispatch;
use foldhash::{HashMap, HashSet};

use super::dictionary::Dictionary;
use super::names::Names;
use crate::{cpu, parallel};

pub(super) const WORD: u32 = 1 << 31;
pub(super) const NOBODY: u32 = u32::MAX;

/// Ids that one thread handles at a time.
const CHUNK: usize = 1 << 19;
/// Ids get a bit each, which stays in the cache, while that is at most this many for each mention.
const SPARSEST: usize = 16;

/// Numbers the nodes of a declared range, mentioned or not.
pub(super) fn within(ids: &mut [u32], range: Range<u32>) -> Names {
    if range.start != 0 {
        rename(ids, 1, |id| id - range.start);
    }
    Names::Range(range)
}

/// Numbers the nodes in ascending order of id. No id is a word.
pub(super) fn by_value(ids: &mut [u32], [least, greatest]: [u32; 2], threads: usize) -> Names {
    let span = (greatest - least) as usize + 1;
    if span / SPARSEST > ids.len() {
        return by_sparse_value(ids, threads);
    }
    let occurring = occurring(ids, least, span, threads);
    let mut numbers = Vec::new();
    // A node's number is the count of ids below it: those before its word, and those within.
    let mut ranks = Vec::with_capacity(occurring.len());
    for (first, word) in (least..).step_by(64).zip(occurring) {
        ranks.push((word, numbers.len() as u32));
        let mut rest = word;
        while rest != 0 {
            numbers.push(first + rest.trailing_zeros());
            rest &= rest - 1;
        }
    }
    if numbers.len() == span {
        return within(ids, least..greatest + 1);
    }
    parallel::map(threads, ids.chunks_mut(CHUNK), |ids| {
        // Every vector level has an instruction that counts bits; the baseline has none.
        dispatch!(cpu::level(), _ => rename_by_rank(ids, least, &ranks));
    });
    Names::Numbers(numbers)
}

/// A bit for each of the `span` ids from `least`, set if it is among `ids`.
fn occurring(ids: &[u32], least: u32, span: usize, threads: usize) -> Vec<u64> {
    let words: Vec<AtomicU64> = (0..span.div_ceil(64)).map(|_| AtomicU64::new(0)).collect();
    parallel::map(threads, ids.chunks(CHUNK), |ids| {
        let words = &words[..];
        for place in ids.iter().map(move |&id| (id - least) as usize) {
            let bit = 1 << (place % 64);
            // Reading first keeps the threads from taking cache lines from each other.
            let unset = words.get(place / 64).filter(|word| word.load(Relaxed) & bit == 0);
            if let Some(word) = unset {
                word.fetch_or(bit, Relaxed);
            }
        }
    });
    words.into_iter().map(AtomicU64::into_inner).collect()
}

/// `NOBODY` lies beyond the ranks, and so stays as it is.
#[inline(always)]
fn rename_by_rank(ids: &mut [u32], least: u32, ranks: &[(u64, u32)]) {
    for id in ids {
        let place = (*id - least) as usize;
        if let Some(&(word, before)) = ranks.get(place / 64) {
            *id = before + (word & ((1 << (place % 64)) - 1)).count_ones();
        }
    }
}

fn by_sparse_value(ids: &mut [u32], threads: usize) -> Names {
    let mut distinct = HashSet::default();
    for &id in ids.iter().filter(|&&id| id != NOBODY) {
        distinct.insert(id);
    }
    let mut numbers: Vec<u32> = distinct.into_iter().collect();
    numbers.sort_unstable();
    let nodes: HashMap<u32, u32> = numbers.iter().copied().zip(0..).collect();
    rename(ids, threads, |id| nodes[&id]);
    Names::Numbers(numbers)
}

/// Numbers the nodes in order of first mention, unless the words all turn out to be numbers too.
pub(super) fn by_mention(ids: &mut [u32], mut dictionary: Dictionary) -> Names {
    let mut numbers: HashMap<u32, u32> = HashMap::default();
    // The words are in order of first mention unless an id skips ahead of those that were met.
    let (mut next, mut skips) = (0, false);
    for id in ids.iter_mut().filter(|id| **id != NOBODY) {
        let spelt = || dictionary.intern(itoa::Buffer::new().format(*id));
        *id = if *id < WORD { *numbers.entry(*id).or_insert_with(spelt) } else { *id - WORD };
        (next, skips) = (next.max(*id + 1), skips | (*id > next));
    }
    let numeric = numeric_order(&dictionary);
    if numeric.is_none() && !skips {
        return Names::Words(dictionary);
    }
    let order = numeric.unwrap_or_else(|| {
        let mut met = vec![false; dictionary.len()];
        let mentions = ids.iter().copied().filter(|&id| id != NOBODY);
        mentions.filter(|&id| !std::mem::replace(&mut met[id as usize], true)).collect()
    });
    if order.is_sorted() {
        return Names::Words(dictionary);
    }
    let mut nodes = vec![0; order.len()];
    for (node, &word) in (0..).zip(&order) {
        nodes[word as usize] = node;
    }
    rename(ids, 1, |word| nodes[word as usize]);
    Names::Words(dictionary.reordered(&order))
}

/// The words in ascending order, if each is a number: huge, negative, zero-padded or a fraction.
fn numeric_order(dictionary: &Dictionary) -> Option<Vec<u32>> {
    let value = |word: &str| {
        let plain = word.bytes().all(|byte| byte.is_ascii_digit() || b"+-.".contains(&byte));
        // Whole numbers beyond 2^53 can be equal as floats, so the exact value breaks the tie.
        Some((word.parse::<f64>().ok().filter(|_| plain)?, word.parse::<i128>().ok()))
    };
    let keyed = (0..dictionary.len()).map(|word| Some((value(dictionary.get(word))?, word as u32)));
    let mut keyed: Vec<_> = keyed.collect::<Option<_>>()?;
    keyed.sort_by(|(one, _), (other, _)| one.0.total_cmp(&other.0).then(one.1.cmp(&other.1)));
    Some(keyed.into_iter().map(|(_, word)| word).collect())
}

fn rename(ids: &mut [u32], threads: usize, node_of: impl Fn(u32) -> u32 + Sync) {
    parallel::map(threads, ids.chunks_mut(CHUNK), |ids| {
        for id in ids {
            *id = if *id == NOBODY { NOBODY } else { node_of(*id) };
        }
    });
}
