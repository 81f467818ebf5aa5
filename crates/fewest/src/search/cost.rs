//! The numbers that a search with costs can add.

use std::fmt::Debug;
use std::time::Duration;

/// The cost of a move or of a path, for [`Dijkstra`](super::Dijkstra).
///
/// Integers and [`Duration`] add exactly. Floats round as they always do.
///
/// ```
/// use fewest::search::{Cost, Dijkstra};
///
/// /// The fewest changes of train, and then the fewest minutes.
/// #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
/// struct Bother(u8, u32);
///
/// impl Cost for Bother {
///     const ZERO: Self = Self(0, 0);
///
///     fn checked_add(self, other: Self) -> Option<Self> {
///         Some(Self(self.0.checked_add(other.0)?, self.1.checked_add(other.1)?))
///     }
/// }
///
/// let trains = Dijkstra::new([0], |&stop| [(stop + 1, Bother(0, 9)), (stop + 2, Bother(1, 5))]);
/// assert_eq!(trains.solve(|&stop| stop == 2)?.found().unwrap().distance(), Bother(0, 18));
/// # Ok::<(), fewest::Error>(())
/// ```
pub trait Cost: Copy + PartialOrd + Debug {
    /// The cost of staying at the start.
    const ZERO: Self;

    /// The sum, unless it is too large for this type.
    fn checked_add(self, other: Self) -> Option<Self>;
}

macro_rules! exact_costs {
    ($zero:expr => $($exact:ty),*) => {$(
        impl Cost for $exact {
            const ZERO: Self = $zero;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                <$exact>::checked_add(self, other)
            }
        }
    )*};
}
exact_costs!(0 => u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize);
exact_costs!(Duration::ZERO => Duration);

macro_rules! float_costs {
    ($($float:ty),*) => {$(
        impl Cost for $float {
            const ZERO: Self = 0.0;

            #[inline]
            fn checked_add(self, other: Self) -> Option<Self> {
                Some(self + other).filter(|sum| sum.is_finite())
            }
        }
    )*};
}
float_costs!(f32, f64);
