//! Pancake sorting, as a numbered space: flip the top of a stack until it is in order of size.

use fewest::Limit;
use fewest::search::{Numbered, Search, Space};

/// The size of each pancake as a hexadecimal digit, with the top one in the lowest four bits.
pub(crate) type Stack = u64;

/// Every digit in order.
const IN_ORDER: Stack = 0xfedc_ba98_7654_3210;
/// A 1 in every digit but the lowest.
const ONES_ABOVE: u64 = 0x1111_1111_1111_1110;

/// The stacks of `HEIGHT` pancakes, at most 15.
pub(crate) struct Pancakes<const HEIGHT: usize>;

impl<const HEIGHT: usize> Pancakes<HEIGHT> {
    pub(crate) const SORTED: Stack = top(IN_ORDER, HEIGHT);

    /// The stacks that one flip makes.
    pub(crate) fn flips(stack: Stack) -> impl Iterator<Item = Stack> {
        let mut flipped = digit(stack, 0);
        (1..HEIGHT).map(move |depth| {
            flipped = flipped << 4 | digit(stack, depth);
            stack - top(stack, depth + 1) + flipped
        })
    }
}

impl<const HEIGHT: usize> Space for Pancakes<HEIGHT> {
    type State = Stack;

    fn moves(&self, &stack: &Stack, visit: impl FnMut(Stack)) {
        Self::flips(stack).for_each(visit);
    }
}

/// A stack's number is its Lehmer code: from the bottom up, which of the sizes still unused comes
/// next. A flip leaves the bottom alone, so it tends to lead to a nearby number.
impl<const HEIGHT: usize> Numbered for Pancakes<HEIGHT> {
    fn state_count(&self) -> usize {
        (1..=HEIGHT).product()
    }

    fn number(&self, &stack: &Stack) -> usize {
        // Digit s holds how many sizes below s are unused.
        let mut smaller = IN_ORDER;
        (1..HEIGHT).rev().fold(0, |number, depth| {
            let size = digit(stack, depth) as usize;
            let choice = digit(smaller, size) as usize;
            smaller -= ONES_ABOVE << (4 * size);
            number * (depth + 1) + choice
        })
    }

    fn state(&self, mut number: usize) -> Stack {
        let choices: [usize; HEIGHT] = std::array::from_fn(|depth| {
            let choice = number % (depth + 1);
            number /= depth + 1;
            choice
        });
        let mut unused = IN_ORDER;
        choices.into_iter().rev().fold(0, |stack, choice| {
            let size = digit(unused, choice);
            unused = top(unused, choice) | unused >> (4 * choice + 4) << (4 * choice);
            stack << 4 | size
        })
    }
}

fn digit(stack: Stack, depth: usize) -> u64 {
    stack >> (4 * depth) & 0xf
}

/// The top `pancakes` of `stack`.
const fn top(stack: Stack, pancakes: usize) -> Stack {
    stack & ((1 << (4 * pancakes)) - 1)
}

pub(crate) fn main() -> Result<(), Limit> {
    const HEIGHT: usize = 9;
    println!("flips  stacks of {HEIGHT}  one of them, bottom first");
    for layer in Search::of([Pancakes::<HEIGHT>::SORTED], Pancakes::<HEIGHT>).numbered().layers() {
        let layer = layer?;
        let example = layer.iter().next().expect("a layer is never empty");
        println!("{:5} {:12}  {example:0HEIGHT$x}", layer.distance(), layer.len());
    }
    Ok(())
}
