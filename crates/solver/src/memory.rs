//! Allocations that can be refused.
//!
//! A plain `Vec` aborts when memory runs out, which in WebAssembly loses every table. So whatever
//! grows with the input is allocated here, and `?` turns a refusal into the module's own error.

use serde::Serialize;

/// An allocation failed. This says nothing of the question asked, so it is never kept as a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("out of memory: could not get {bytes} more bytes; try a smaller size")]
#[serde(tag = "code", rename = "outOfMemory")]
pub struct OutOfMemory {
    /// The size of the failed request.
    pub bytes: u64,
}

fn refused<T>(items: &[T], extra: usize) -> OutOfMemory {
    OutOfMemory {
        bytes: (items.len() as u64 + extra as u64).saturating_mul(size_of::<T>() as u64),
    }
}

/// Makes room for `extra` more items, and for more to come.
#[inline]
pub fn reserve<T>(items: &mut Vec<T>, extra: usize) -> Result<(), OutOfMemory> {
    items.try_reserve(extra).map_err(|_| refused(items, extra))
}

/// Makes room for just `extra` more items.
pub fn reserve_exact<T>(items: &mut Vec<T>, extra: usize) -> Result<(), OutOfMemory> {
    (items.try_reserve_exact(extra)).map_err(|_| refused(items, extra))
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
