//! Turning the ids of an edge list into node numbers from 0, in place.
//!
//! Only ids that occur become nodes, and memory follows the number of edges, not the largest id.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::{HashMap, HashSet};

use super::edge_list::{NOBODY, WORD};
use super::memory;
use super::names::{Dictionary, Names};
use crate::parallel;

/// Ids that one thread handles at a time.
const CHUNK: usize = 1 << 19;
/// Ids are looked up in an array while it has at most this many slots for each mention.
const SPARSEST: usize = 4;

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
    let occurs: Vec<AtomicBool> = (0..span).map(|_| AtomicBool::new(false)).collect();
    parallel::map(threads, ids.chunks(CHUNK), |ids| {
        for flag in ids.iter().filter_map(|&id| occurs.get((id - least) as usize)) {
            // Reading first keeps the threads from taking cache lines from each other.
            if !flag.load(Ordering::Relaxed) {
                flag.store(true, Ordering::Relaxed);
            }
        }
    });
    let flags = (least..=greatest).zip(occurs);
    let numbers: Vec<u32> =
        flags.filter_map(|(id, flag)| flag.into_inner().then_some(id)).collect();
    if numbers.len() == span {
        return within(ids, least..greatest + 1);
    }
    let mut nodes = memory::zeros(span);
    for (node, &id) in (0..).zip(&numbers) {
        nodes[(id - least) as usize] = node;
    }
    rename(ids, threads, |id| nodes[(id - least) as usize]);
    Names::Numbers(numbers)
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
    for id in ids.iter_mut().filter(|id| **id != NOBODY) {
        let spelt = || dictionary.intern(itoa::Buffer::new().format(*id));
        *id = if *id < WORD { *numbers.entry(*id).or_insert_with(spelt) } else { *id - WORD };
    }
    let order = numeric_order(&dictionary).unwrap_or_else(|| {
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
