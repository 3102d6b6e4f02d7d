//! The adapter for WebAssembly built with simd128.

#![allow(unsafe_code, reason = "vector loads and stores take pointers")]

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
    fn store(self, vector: v128, values: &mut [i32]) {
        // SAFETY: the slice has 16 bytes, and the store needs no alignment.
        unsafe { v128_store(values[..4].as_mut_ptr().cast(), vector) }
    }

    #[inline(always)]
    fn add(self, a: v128, b: v128) -> v128 {
        i32x4_add(a, b)
    }

    #[inline(always)]
    fn min(self, a: v128, b: v128) -> v128 {
        i32x4_min(a, b)
    }

    #[inline(always)]
    fn reverse(self, vector: v128) -> v128 {
        i32x4_shuffle::<3, 2, 1, 0>(vector, vector)
    }

    #[inline(always)]
    fn greater(self, a: v128, b: v128) -> u64 {
        i32x4_bitmask(i32x4_gt(a, b)).into()
    }

    #[inline(always)]
    fn lower_bytes<const N: usize>(self, least: &mut [u8; N], values: &[u8; N]) {
        let least = least.as_chunks_mut::<16>().0;
        for (least, values) in least.iter_mut().zip(values.as_chunks::<16>().0) {
            // SAFETY: both arrays have 16 bytes, and neither a load nor a store needs alignment.
            unsafe {
                let values = v128_load(values.as_ptr().cast());
                let lower = u8x16_min(v128_load(least.as_ptr().cast()), values);
                v128_store(least.as_mut_ptr().cast(), lower);
            }
        }
    }
}

/// What only the [bulk](super::bulk) kernels need.
impl Simd128 {
    #[inline(always)]
    pub(super) fn max(self, a: v128, b: v128) -> v128 {
        i32x4_max(a, b)
    }

    #[inline(always)]
    pub(super) fn multiply(self, a: v128, b: v128) -> v128 {
        i32x4_mul(a, b)
    }

    /// Shifts each lane left, and then right with its sign.
    #[inline(always)]
    pub(super) fn shift(self, vector: v128, left: u32, right: u32) -> v128 {
        i32x4_shr(i32x4_shl(vector, left), right)
    }

    /// −1 in each lane where the two are equal, and 0 in the others.
    #[inline(always)]
    pub(super) fn equal(self, a: v128, b: v128) -> v128 {
        i32x4_eq(a, b)
    }

    #[inline(always)]
    pub(super) fn floats(self, lanes: [f32; 4]) -> v128 {
        // SAFETY: both types are 16 bytes, of which every pattern is valid.
        unsafe { std::mem::transmute(lanes) }
    }

    #[inline(always)]
    pub(super) fn float_lanes(self, vector: v128) -> [f32; 4] {
        // SAFETY: both types are 16 bytes, of which every pattern is valid.
        unsafe { std::mem::transmute(vector) }
    }

    #[inline(always)]
    pub(super) fn convert(self, vector: v128) -> v128 {
        f32x4_convert_i32x4(vector)
    }

    #[inline(always)]
    pub(super) fn add_floats(self, a: v128, b: v128) -> v128 {
        f32x4_add(a, b)
    }

    #[inline(always)]
    pub(super) fn multiply_floats(self, a: v128, b: v128) -> v128 {
        f32x4_mul(a, b)
    }
}
