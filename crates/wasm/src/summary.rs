//! Reductions of a table for the plots.

use std::convert::Infallible;

use js_sys::Uint8ClampedArray;
use number_bomb::{MAX_NUMBER, summary, table};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::{
    clock::run_slice,
    input::Options,
    output::{JsResult, to_js},
    table::Table,
};

fn never(error: Infallible) -> JsValue {
    match error {}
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

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(never)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Band[]")]
    pub fn result(&self) -> JsResult {
        to_js(&self.0.bands())
    }
}

#[wasm_bindgen]
pub struct CallTally(table::CallTally);

#[wasm_bindgen]
impl CallTally {
    #[wasm_bindgen(constructor)]
    pub fn new(table: &Table, last: u64) -> CallTally {
        CallTally(table::CallTally::new(&table.0, last))
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(never)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.CallUses[]")]
    pub fn result(&self) -> JsResult {
        to_js(&self.0.top(usize::MAX))
    }
}

#[wasm_bindgen(js_name = lastSurveyed)]
pub fn last_surveyed(table: &Table) -> u64 {
    summary::Survey::last(&table.0)
}

#[wasm_bindgen(unchecked_return_type = "wire.Survey")]
pub fn survey(table: &Table, call: u64) -> JsResult {
    to_js(&summary::Survey::new(&table.0, call))
}

#[wasm_bindgen]
pub struct Spread(summary::Spread);

#[wasm_bindgen]
impl Spread {
    #[wasm_bindgen(constructor)]
    pub fn new(table: &Table, last: u64) -> Spread {
        Spread(summary::Spread::new(&table.0, last))
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(never)
    }

    pub fn read(&self) -> f64 {
        self.0.read() as f64
    }

    #[wasm_bindgen(unchecked_return_type = "wire.SeatSpread[]")]
    pub fn seats(&self) -> JsResult {
        to_js(&self.0.seats())
    }
}

#[wasm_bindgen]
pub struct Density(summary::Density);

#[wasm_bindgen]
impl Density {
    #[wasm_bindgen(constructor)]
    pub fn new(
        first: u32,
        last: u32,
        width: u32,
        low: i32,
        high: i32,
        height: u32,
        seats: Vec<usize>,
    ) -> Density {
        let sizes = summary::Grid::new(first.into()..=last.into(), width.into());
        let offsets = summary::Grid::new(low.into()..=high.into(), height.into());
        Density(summary::Density::new(sizes, offsets, seats))
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(never)
    }

    /// The first size of each column, and of the one past the end.
    pub fn starts(&self) -> Vec<u32> {
        let sizes = self.0.sizes();
        (0..=sizes.cells())
            .map(|cell| sizes.start(cell) as u32)
            .collect()
    }

    pub fn extremes(&self) -> Vec<i32> {
        self.0.extremes().as_flattened().to_vec()
    }

    /// `colours` holds red, green and blue for each seat.
    pub fn paint(&self, colours: &[u8]) -> JsResult<ImageData> {
        let pixels = self.0.paint(colours.as_chunks().0);
        let width = self.0.sizes().cells() as u32;
        // An image made straight from the slice would be a view of memory that is about to be freed.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(&pixels[..]), width)
    }
}
