//! The names of the nodes. Numbered nodes keep no text and no hash table.

use std::borrow::Cow;
use std::ops::Range;

use super::dictionary::Dictionary;
use crate::error::quote;
use crate::nearest::nearest;

/// The most names that are compared with an unknown one to suggest the nearest.
const COMPARED: usize = 2_000_000;
/// Names listed when none is near the unknown one.
const LISTED: usize = 5;

pub(super) enum Names {
    /// Every number of a range.
    Range(Range<u32>),
    /// Numbers in ascending order.
    Numbers(Vec<u32>),
    Words(Dictionary),
}

impl Names {
    pub(super) fn len(&self) -> usize {
        match self {
            Self::Range(range) => range.len(),
            Self::Numbers(numbers) => numbers.len(),
            Self::Words(dictionary) => dictionary.len(),
        }
    }

    pub(super) fn get(&self, node: usize) -> Option<Cow<'_, str>> {
        let spell = |number: u32| Cow::Owned(itoa::Buffer::new().format(number).to_owned());
        (node < self.len()).then(|| match self {
            Self::Range(range) => spell(range.start + node as u32),
            Self::Numbers(numbers) => spell(numbers[node]),
            Self::Words(dictionary) => Cow::Borrowed(dictionary.get(node)),
        })
    }

    pub(super) fn find(&self, name: &str) -> Option<u32> {
        match self {
            Self::Range(range) => {
                small_number(name).filter(|id| range.contains(id)).map(|id| id - range.start)
            }
            Self::Numbers(numbers) => {
                numbers.binary_search(&small_number(name)?).ok().map(|node| node as u32)
            }
            Self::Words(dictionary) => dictionary.find(name),
        }
    }

    /// What to tell someone who asked for the `unknown` name.
    pub(super) fn advice(&self, unknown: &str) -> Option<String> {
        let (first, last) = (self.get(0)?, self.get(self.len() - 1)?);
        let nearest = self.nearest(unknown).and_then(|node| self.get(node));
        let suggestion = nearest.map(|name| format!("did you mean {}?", quote(&name)));
        Some(match (self, suggestion) {
            (Self::Words(_), Some(suggestion)) => suggestion,
            (Self::Words(dictionary), None) => {
                let some: Vec<_> = dictionary.iter().take(LISTED).map(quote).collect();
                let more = if self.len() > LISTED { ", …" } else { "" };
                format!("its nodes are {}{more}", some.join(", "))
            }
            (_, Some(suggestion)) => format!("{suggestion} Its nodes run from {first} to {last}"),
            (_, None) => format!("its nodes are numbers from {first} to {last}"),
        })
    }

    fn nearest(&self, unknown: &str) -> Option<usize> {
        let number = || unknown.trim().parse::<i64>().ok();
        match self {
            Self::Range(range) => {
                let id = number()?.clamp(range.start.into(), (range.end - 1).into());
                Some(id as usize - range.start as usize)
            }
            Self::Numbers(numbers) => {
                let wanted = number()?;
                let above = numbers.partition_point(|&id| i64::from(id) < wanted);
                let around = above.saturating_sub(1)..numbers.len().min(above + 1);
                around.min_by_key(|&node| wanted.abs_diff(numbers[node].into()))
            }
            Self::Words(dictionary) => {
                let words = || dictionary.iter().take(COMPARED);
                words().position(respelling_of(unknown)).or_else(|| {
                    dictionary.find(nearest(unknown.trim(), words())?).map(|node| node as usize)
                })
            }
        }
    }
}

/// A test for `name` in another spelling: a spreadsheet's `1.0` for `1`, or `(0, 1)` for `0,1`.
fn respelling_of(name: &str) -> impl Fn(&str) -> bool {
    fn bare(tuple: &str) -> impl Iterator<Item = char> {
        tuple.chars().filter(|c| !"()'\" ".contains(*c))
    }
    let value = name.parse::<f64>().ok();
    move |word| match value {
        Some(value) => word.parse() == Ok(value),
        None => word.starts_with('(') && bare(word).eq(bare(name)),
    }
}

/// The number that `name` spells, if it is below 2^31 and printing it gives `name` back.
pub(crate) fn small_number(name: &str) -> Option<u32> {
    match name.as_bytes() {
        b"0" => Some(0),
        [b'1'..=b'9', ..] => name.parse::<i32>().ok().map(i32::cast_unsigned),
        _ => None,
    }
}
