//! WebAssembly bindings: they convert values and hold no game logic.
//!
//! Only `www/solver/operations/` calls them, so they are free to change.

#![allow(
    missing_docs,
    missing_debug_implementations,
    reason = "not a public interface"
)]

mod clock;
mod habits;
mod input;
mod output;
mod stones;
mod summary;
mod table;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
