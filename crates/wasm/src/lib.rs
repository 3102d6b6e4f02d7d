//! WebAssembly bindings: they convert values and hold no game logic.
//!
//! Only `www/solver/operations/` calls them, so they are free to change. Two rules hold throughout:
//!
//! - Long work has an `advance` that is one call of [`clock::run_slice`].
//! - A function that returns a `JsValue` names its type, from those that `crates/wire` declares.

#![allow(
    missing_docs,
    missing_debug_implementations,
    reason = "not a public interface"
)]

// Without SIMD everything would work, only slower, and nobody would notice.
#[cfg(all(target_family = "wasm", not(target_feature = "simd128")))]
compile_error!("SIMD is off: add `-C target-feature=+simd128` to RUSTFLAGS");

mod clock;
mod habits;
mod input;
mod output;
mod stones;
mod summary;
mod table;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WIRE_TYPES: &str = r#"import type * as wire from "./wire.js";"#;

/// Less than this is too little for even the small values, which are allocated in the plain way.
const LEAST_MEMORY: usize = 4 << 20;

/// Throws a text, since building an error would need memory too.
#[wasm_bindgen(js_name = checkMemory)]
pub fn check_memory() -> Result<(), JsValue> {
    let room = number_bomb::memory::set_aside(LEAST_MEMORY);
    room.map(drop).map_err(|_| "out of memory".into())
}

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
