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
    fn add(self, a: [i32; 4], b: [i32; 4]) -> [i32; 4] {
        from_fn(|lane| a[lane] + b[lane])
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
