//! The vector kernels, written once over [`Simd`], which has a short adapter for each
//! instruction set. All of the crate's `unsafe` is in those adapters.
//!
//! The instructions are enabled only inside [`Simd::enable`], so kernels and all that stands between
//! them and that call are `#[inline(always)]`.
//!
//! The WebAssembly build is linked for size, so the compiler vectorises no loop of its own there.

#[cfg(target_arch = "x86_64")]
mod avx2;
pub(crate) mod bulk;
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub(super) use portable::Portable as Builtin;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub(super) use simd128::Simd128 as Builtin;

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug)]
pub(super) enum Path {
    /// Chosen at build time: simd128 in WebAssembly that enables it, and portable code elsewhere.
    Builtin,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
}

impl Path {
    pub fn fastest() -> Path {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = avx2::Avx2::detect() {
            return Path::Avx2(avx2);
        }
        Path::Builtin
    }
}

/// Vectors of `i32`. Holding a value of the type proves that the processor has its instructions.
///
/// The kernels take arrays of at most 64 values, a multiple of 8, and answer with one bit each.
pub(super) trait Simd: Copy + Send + Sync {
    type Vector: Copy;
    const LANES: usize;

    /// Runs `work`, an `#[inline(always)]` closure, as a function of its own with the instructions
    /// enabled.
    #[inline(never)]
    fn enable<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    fn splat(self, value: i32) -> Self::Vector;
    /// Reads the first `LANES` values.
    fn load(self, values: &[i32]) -> Self::Vector;
    /// Overwrites the first `LANES` values.
    fn store(self, vector: Self::Vector, values: &mut [i32]);
    fn add(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn min(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn reverse(self, vector: Self::Vector) -> Self::Vector;
    /// One bit for each lane, set where `a > b`.
    fn greater(self, a: Self::Vector, b: Self::Vector) -> u64;

    /// The places `p` where `values[p] ≤ limit`.
    #[inline(always)]
    fn at_most<const N: usize>(self, values: &[i32; N], limit: i32) -> u64 {
        let (mut above, limit) = (0, self.splat(limit));
        for v in 0..N / Self::LANES {
            let p = v * Self::LANES;
            above |= self.greater(self.load(&values[p..]), limit) << p;
        }
        complement(above, N)
    }

    /// The places `p` where `values[p] + extra ≤ limits[p]`.
    #[inline(always)]
    fn sums_at_most<const N: usize>(self, values: &[i32; N], extra: i32, limits: &[i32; N]) -> u64 {
        let (mut above, extra) = (0, self.splat(extra));
        for v in 0..N / Self::LANES {
            let p = v * Self::LANES;
            let sums = self.add(self.load(&values[p..]), extra);
            above |= self.greater(sums, self.load(&limits[p..])) << p;
        }
        complement(above, N)
    }

    /// The places `p` where `a[p] + b[N − 1 − p] ≤ limit`.
    #[inline(always)]
    fn mirrored_at_most<const N: usize>(self, a: &[i32; N], b: &[i32; N], limit: i32) -> u64 {
        let (mut above, limit) = (0, self.splat(limit));
        for v in 0..N / Self::LANES {
            let p = v * Self::LANES;
            let mirrored = self.reverse(self.load(&b[N - Self::LANES - p..]));
            above |= self.greater(self.add(self.load(&a[p..]), mirrored), limit) << p;
        }
        complement(above, N)
    }

    /// Lowers each `least[p]` to `values[p] + extra`. The length is a multiple of 16.
    #[inline(always)]
    fn lower(self, least: &mut [i32], values: &[i32], extra: i32) {
        let extra = self.splat(extra);
        let least = least[..values.len()].as_chunks_mut::<16>().0;
        for (least, values) in least.iter_mut().zip(values.as_chunks::<16>().0) {
            for v in 0..16 / Self::LANES {
                let p = v * Self::LANES;
                let sums = self.add(self.load(&values[p..]), extra);
                self.store(self.min(self.load(&least[p..]), sums), &mut least[p..]);
            }
        }
    }

    /// Lowers each `least[p]` to `values[p]`. The length is a multiple of 16.
    #[inline(always)]
    fn lower_bytes<const N: usize>(self, least: &mut [u8; N], values: &[u8; N]) {
        for p in 0..N {
            least[p] = least[p].min(values[p]);
        }
    }

    /// The least of `bound` and every `a[p] + b[b.len() − 1 − p]`. The lengths are equal.
    #[inline(always)]
    fn least_mirrored(self, a: &[i32], b: &[i32], bound: i32) -> i32 {
        let (a, b) = (a.chunks_exact(Self::LANES), b.rchunks_exact(Self::LANES));
        let rest = a.remainder().iter().zip(b.remainder().iter().rev());
        let mut least = self.splat(rest.map(|(a, b)| a + b).fold(bound, i32::min));
        for (a, b) in a.zip(b) {
            least = self.min(least, self.add(self.load(a), self.reverse(self.load(b))));
        }
        let mut lanes = [bound; 8];
        self.store(least, &mut lanes);
        lanes.into_iter().fold(bound, i32::min)
    }
}

#[inline(always)]
fn complement(mask: u64, width: usize) -> u64 {
    !mask & (u64::MAX >> (64 - width))
}

/// The places of the set bits, lowest first.
pub(super) struct Bits(pub u64);

impl Iterator for Bits {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then_some(self.0.trailing_zeros() as usize);
        self.0 &= self.0.wrapping_sub(1);
        place
    }
}
