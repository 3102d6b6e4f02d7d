//! Cuts long work into slices.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Short enough to fit in a frame beside the page's own work when there is no worker.
const SLICE_MS: f64 = 4.0;

#[wasm_bindgen]
extern "C" {
    /// The global of that name, which windows, workers and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Repeats `step` until it returns `true` or the slice is spent, and says whether it finished.
pub fn run_slice<E>(mut step: impl FnMut() -> Result<bool, E>) -> Result<bool, E> {
    let now = || PERFORMANCE.with(Performance::now);
    let end = now() + SLICE_MS;
    loop {
        let done = step()?;
        if done || now() >= end {
            return Ok(done);
        }
    }
}
