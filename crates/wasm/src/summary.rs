//! Reductions of a table for the plots.

use std::convert::Infallible;

use number_bomb::{MAX_NUMBER, summary};
use wasm_bindgen::prelude::*;

use crate::{
    clock::run_slice,
    input::Options,
    output::{JsResult, to_js},
    table::Table,
};

/// One slice of a job that cannot fail.
fn slice(mut step: impl FnMut() -> bool) -> bool {
    let Ok(done) = run_slice(|| Ok::<_, Infallible>(step()));
    done
}

#[wasm_bindgen]
pub struct RiskProfile(summary::RiskProfile);

#[wasm_bindgen]
impl RiskProfile {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<RiskProfile> {
        let first = options.number_or("first", 1..=MAX_NUMBER, 1)?;
        let last = options.number_or("last", 1..=MAX_NUMBER, MAX_NUMBER)?;
        let bands = options.number("bands", 1..=10_000)?;
        Ok(RiskProfile(summary::RiskProfile::new(
            options.parse("n")?,
            first..=last,
            bands,
        )))
    }

    pub fn advance(&mut self, table: &Table) -> bool {
        slice(|| self.0.advance(&table.0))
    }

    pub fn result(&self) -> JsResult {
        to_js(&self.0.bands())
    }
}
