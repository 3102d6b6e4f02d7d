//! Cuts long work into slices.

use number_bomb::job::{Budget, Job, Progress};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

/// Short enough to fit in a frame beside the page's own work when there is no worker.
const SLICE_MS: f64 = 4.0;
/// The work between two readings of the clock: little, so that a slice ends close to its time.
const STEP: u64 = Budget::MILLISECOND / 10;

#[wasm_bindgen]
extern "C" {
    /// The global of that name, which windows, workers and Node all have.
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

/// Advances `job` for one slice. Returns the share that is done, or nothing once all of it is.
pub fn run_slice<E>(job: &mut dyn Job<Error = E>) -> Result<Option<f64>, E> {
    let now = || PERFORMANCE.with(Performance::now);
    let end = now() + SLICE_MS;
    while let Progress::Running(share) = job.advance(&mut Budget::new(STEP))? {
        if now() >= end {
            return Ok(Some(share));
        }
    }
    Ok(None)
}
