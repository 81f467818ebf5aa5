//! Which vector instructions the kernels use.
//!
//! The best level is found at run time, so one build serves every machine. The environment
//! variable `FEWEST_VECTORS` (`baseline`, `sse4.2`, `avx2`, `avx512` or `neon`) picks a lower one.

use std::sync::LazyLock;

use fearless_simd::Level;

/// The level that kernels run at.
pub(crate) fn level() -> Level {
    static CHOSEN: LazyLock<Level> = LazyLock::new(|| {
        let wanted = std::env::var("FEWEST_VECTORS").unwrap_or_default();
        let named = supported().into_iter().find(|&(name, _)| name == wanted);
        named.map_or_else(Level::new, |(_, level)| level)
    });
    *CHOSEN
}

/// Every level that this machine can run, by name, the lowest first.
fn supported() -> Vec<(&'static str, Level)> {
    #[cfg(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64"))]
    let best = Level::new();
    let levels = [
        ("baseline", Some(Level::baseline())),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx2", best.as_avx2().map(Level::Avx2)),
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        ("avx512", best.as_avx512().map(Level::Avx512)),
        #[cfg(target_arch = "aarch64")]
        ("neon", best.as_neon().map(Level::Neon)),
    ];
    levels.into_iter().filter_map(|(name, level)| Some((name, level?))).collect()
}

/// Starts to load `items[index]` into the cache. The index may be out of bounds.
#[inline(always)]
pub(crate) fn prefetch<Item>(items: &[Item], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, whatever the address, and every x86-64 has SSE.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}

/// The scalar fallback and every level that this machine can run.
#[cfg(test)]
pub(crate) fn all_levels() -> Vec<Level> {
    let vectors = supported().into_iter().map(|(_, level)| level);
    std::iter::once(Level::fallback()).chain(vectors).collect()
}
