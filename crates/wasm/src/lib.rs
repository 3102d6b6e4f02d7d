//! WebAssembly bindings: they convert values and hold no game logic.
//!
//! Only `www/solver/operations/` calls them, so they are free to change. Three rules hold throughout:
//!
//! - Long work has an `advance` that is one call of [`clock::run_slice`].
//! - A function that returns a `JsValue` names its type, from those that `crates/wire` declares.
//! - What grows with the input is allocated by `number_bomb::page`, or follows a [`room::check`].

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
mod room;
mod seating;
mod stones;
mod summary;
mod table;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const WIRE_TYPES: &str = r#"import type * as wire from "./wire.js";"#;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
