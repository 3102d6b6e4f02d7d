//! Checks that there is memory for work that allocates in the plain way, where a refusal is a trap.

use number_bomb::page;
use wasm_bindgen::prelude::*;

use crate::output::{JsResult, to_error};

/// For the short lists and messages of any operation.
const SMALL_VALUES: usize = 2 << 20;

/// Fails as `outOfMemory` unless `bytes` can be had now, and small values beside them.
pub fn check(bytes: usize) -> JsResult<()> {
    // In two pieces, so that the gap left by a freed value of the same size will do.
    let _large = page::set_aside(bytes).map_err(to_error)?;
    page::set_aside(SMALL_VALUES).map(drop).map_err(to_error)
}

/// For the start, so that a device with no memory to spare gets one clear message.
#[wasm_bindgen(js_name = checkMemory)]
pub fn check_memory() -> JsResult<()> {
    check(SMALL_VALUES)
}
