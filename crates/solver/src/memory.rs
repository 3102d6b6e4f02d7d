//! Allocations that can be refused.
//!
//! A plain `Vec` aborts when memory runs out, which in WebAssembly loses every table. So whatever
//! grows with the input is allocated here, and `?` turns a refusal into the module's own error.

use std::collections::TryReserveError;

use serde::Serialize;

/// An allocation failed. This says nothing of the question asked, so it is never kept as a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("out of memory: could not get {bytes} more bytes; try a smaller size")]
#[serde(tag = "code", rename = "outOfMemory")]
pub struct OutOfMemory {
    /// The size of the failed request.
    pub bytes: u64,
}

/// What an allocation must leave free in WebAssembly, whose heap can really run dry. Small values
/// are allocated in the plain way, and so is the very message that reports a refusal.
const HEADROOM: usize = if cfg!(target_family = "wasm") {
    1 << 20
} else {
    0
};

/// Keeps `bytes` from every other use until the result is dropped.
pub fn set_aside(bytes: usize) -> Result<Vec<u8>, OutOfMemory> {
    let mut room = Vec::new();
    let refused = OutOfMemory {
        bytes: bytes as u64,
    };
    room.try_reserve_exact(bytes).map_err(|_| refused)?;
    // An allocation that is never used may be optimised away.
    Ok(std::hint::black_box(room))
}

/// Makes room for `extra` more items, and for more to come.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, extra: usize) -> Result<(), OutOfMemory> {
    grow(items, extra, Vec::try_reserve)
}

/// Makes room for just `extra` more items.
pub fn reserve_exact<T>(items: &mut Vec<T>, extra: usize) -> Result<(), OutOfMemory> {
    grow(items, extra, Vec::try_reserve_exact)
}

#[inline]
fn grow<T>(
    items: &mut Vec<T>,
    extra: usize,
    try_reserve: fn(&mut Vec<T>, usize) -> Result<(), TryReserveError>,
) -> Result<(), OutOfMemory> {
    if items.capacity() - items.len() >= extra {
        return Ok(());
    }
    let bytes = (items.len() as u64 + extra as u64).saturating_mul(size_of::<T>() as u64);
    // A small list may use the headroom, so that what is already computed can still be read.
    let _headroom = set_aside(if bytes < 4096 { 0 } else { HEADROOM })?;
    try_reserve(items, extra).map_err(|_| OutOfMemory { bytes })
}

/// Appends `item`.
#[inline]
pub fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), OutOfMemory> {
    reserve(items, 1)?;
    items.push(item);
    Ok(())
}

/// `len` copies of `item`.
pub fn filled<T: Clone>(len: usize, item: T) -> Result<Vec<T>, OutOfMemory> {
    collect(std::iter::repeat_n(item, len))
}

/// All of `items`.
pub fn collect<T>(items: impl IntoIterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let (mut items, mut all) = (items.into_iter(), Vec::new());
    let (least, most) = items.size_hint();
    reserve_exact(&mut all, least)?;
    if most == Some(least) {
        all.extend(items);
    } else {
        items.try_for_each(|item| push(&mut all, item))?;
    }
    Ok(all)
}
