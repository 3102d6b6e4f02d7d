//! The adapter for every other processor: plain arrays, which the compiler vectorises as it can.

use std::array::from_fn;

use super::Simd;

#[derive(Clone, Copy)]
pub(in crate::table) struct Portable;

impl Simd for Portable {
    type Vector = [i32; 4];
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(self, value: i32) -> [i32; 4] {
        [value; 4]
    }

    #[inline(always)]
    fn load(self, values: &[i32]) -> [i32; 4] {
        from_fn(|lane| values[lane])
    }

    #[inline(always)]
    fn store(self, vector: [i32; 4], values: &mut [i32]) {
        values[..4].copy_from_slice(&vector);
    }

    #[inline(always)]
    fn add(self, a: [i32; 4], b: [i32; 4]) -> [i32; 4] {
        from_fn(|lane| a[lane] + b[lane])
    }

    #[inline(always)]
    fn min(self, a: [i32; 4], b: [i32; 4]) -> [i32; 4] {
        from_fn(|lane| a[lane].min(b[lane]))
    }

    #[inline(always)]
    fn reverse(self, vector: [i32; 4]) -> [i32; 4] {
        from_fn(|lane| vector[3 - lane])
    }

    #[inline(always)]
    fn greater(self, a: [i32; 4], b: [i32; 4]) -> u64 {
        (0..4).fold(0, |mask, lane| mask | u64::from(a[lane] > b[lane]) << lane)
    }
}

/// What only the [bulk](super::bulk) kernels need.
impl Portable {
    #[inline(always)]
    pub(super) fn max(self, a: [i32; 4], b: [i32; 4]) -> [i32; 4] {
        from_fn(|lane| a[lane].max(b[lane]))
    }

    #[inline(always)]
    pub(super) fn multiply(self, a: [i32; 4], b: [i32; 4]) -> [i32; 4] {
        from_fn(|lane| a[lane] * b[lane])
    }

    /// Shifts each lane left, and then right with its sign.
    #[inline(always)]
    pub(super) fn shift(self, vector: [i32; 4], left: u32, right: u32) -> [i32; 4] {
        vector.map(|value| value << left >> right)
    }

    /// −1 in each lane where the two are equal, and 0 in the others.
    #[inline(always)]
    pub(super) fn equal(self, a: [i32; 4], b: [i32; 4]) -> [i32; 4] {
        from_fn(|lane| -i32::from(a[lane] == b[lane]))
    }

    #[inline(always)]
    pub(super) fn floats(self, lanes: [f32; 4]) -> [f32; 4] {
        lanes
    }

    #[inline(always)]
    pub(super) fn float_lanes(self, vector: [f32; 4]) -> [f32; 4] {
        vector
    }

    #[inline(always)]
    pub(super) fn convert(self, vector: [i32; 4]) -> [f32; 4] {
        vector.map(|value| value as f32)
    }

    #[inline(always)]
    pub(super) fn add_floats(self, a: [f32; 4], b: [f32; 4]) -> [f32; 4] {
        from_fn(|lane| a[lane] + b[lane])
    }

    #[inline(always)]
    pub(super) fn multiply_floats(self, a: [f32; 4], b: [f32; 4]) -> [f32; 4] {
        from_fn(|lane| a[lane] * b[lane])
    }
}
