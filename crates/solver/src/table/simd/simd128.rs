//! The adapter for WebAssembly built with simd128.

#![allow(unsafe_code, reason = "vector loads take pointers")]

use std::arch::wasm32::*;

use super::Simd;

#[derive(Clone, Copy)]
pub(in crate::table) struct Simd128;

impl Simd for Simd128 {
    type Vector = v128;
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(self, value: i32) -> v128 {
        i32x4_splat(value)
    }

    #[inline(always)]
    fn load(self, values: &[i32]) -> v128 {
        // SAFETY: the slice has 16 bytes, and the load needs no alignment.
        unsafe { v128_load(values[..4].as_ptr().cast()) }
    }

    #[inline(always)]
    fn add(self, a: v128, b: v128) -> v128 {
        i32x4_add(a, b)
    }

    #[inline(always)]
    fn reverse(self, vector: v128) -> v128 {
        i32x4_shuffle::<3, 2, 1, 0>(vector, vector)
    }

    #[inline(always)]
    fn greater(self, a: v128, b: v128) -> u64 {
        i32x4_bitmask(i32x4_gt(a, b)).into()
    }
}
