//! The adapter for x86-64 processors with AVX2, which is found at run time.

#![allow(unsafe_code, reason = "intrinsics need proof of processor support")]

use std::arch::x86_64::*;

use super::Simd;

/// Proof that the processor has AVX2 and its bit instructions: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(in crate::table) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Avx2> {
        let found = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        found.then_some(Avx2(()))
    }
}

impl Simd for Avx2 {
    type Vector = __m256i;
    const LANES: usize = 8;

    #[inline(always)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { enabled(work) }
    }

    #[inline(always)]
    fn splat(self, value: i32) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_set1_epi32(value) }
    }

    #[inline(always)]
    fn load(self, values: &[i32]) -> __m256i {
        // SAFETY: `self` proves AVX2, the slice has 32 bytes, and the load needs no alignment.
        unsafe { _mm256_loadu_si256(values[..8].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i, values: &mut [i32]) {
        // SAFETY: `self` proves AVX2, the slice has 32 bytes, and the store needs no alignment.
        unsafe { _mm256_storeu_si256(values[..8].as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn add(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn min(self, a: __m256i, b: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_min_epi32(a, b) }
    }

    #[inline(always)]
    fn reverse(self, vector: __m256i) -> __m256i {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_permutevar8x32_epi32(vector, _mm256_setr_epi32(7, 6, 5, 4, 3, 2, 1, 0)) }
    }

    #[inline(always)]
    fn greater(self, a: __m256i, b: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpgt_epi32(a, b))) as u32 as u64 }
    }
}
