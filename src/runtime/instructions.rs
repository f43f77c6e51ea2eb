//! The vector instructions that this process may use: those of its processor, up to a cap.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use fearless_simd::Level;

/// A cap on the instruction set. It changes only the speed, and lets one machine test and time every level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Instructions {
    /// The code that Arm runs. On x86-64 it gets at most SSE4.2, whose vectors are as wide as those of NEON.
    Portable,
    Avx2,
    Avx512,
}

static CAP: AtomicU8 = AtomicU8::new(Instructions::Avx512 as u8);

impl Instructions {
    pub const NAMED: [(&str, Self); 3] =
        [("avx512", Self::Avx512), ("avx2", Self::Avx2), ("portable", Self::Portable)];

    /// Keeps all later work in this process from using anything above this level.
    pub fn set_as_cap(self) {
        CAP.store(self as u8, Relaxed);
    }

    /// Whether the cap allows this level. The processor may still lack it.
    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub(super) fn are_allowed(self) -> bool {
        self as u8 <= CAP.load(Relaxed)
    }
}

/// The level for `fearless_simd` to dispatch on: the best that the processor has and the cap allows.
#[inline]
#[expect(clippy::disallowed_methods, reason = "this is the function that applies the cap")]
pub fn simd_level() -> Level {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    if !Instructions::Avx512.are_allowed() {
        let avx2 = best.as_avx2().filter(|_| Instructions::Avx2.are_allowed()).map(Level::Avx2);
        return avx2.or(best.as_sse4_2().map(Level::Sse4_2)).unwrap_or(best);
    }
    best
}
