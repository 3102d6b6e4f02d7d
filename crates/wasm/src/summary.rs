//! Reductions of a table for the plots.

use std::{convert::Infallible, ops::RangeInclusive};

use js_sys::Uint8ClampedArray;
use number_bomb::{MAX_NUMBER, page, table, waves};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::{
    clock::run_slice,
    input::Options,
    output::{JsResult, to_error, to_js},
    room,
    table::Table,
};

/// How many pixels a side of a picture may have.
const PIXELS: RangeInclusive<u64> = 1..=16_384;

/// How many of the most used calls the page shows.
const RANKED_CALLS: usize = 8;

/// The options `first` and `last`.
fn sizes(options: &Options) -> JsResult<RangeInclusive<i64>> {
    let size = |name| options.number(name, 0..=u32::MAX.into());
    Ok(size("first")? as i64..=size("last")? as i64)
}

fn never(error: Infallible) -> JsValue {
    match error {}
}

#[wasm_bindgen]
pub struct RiskProfile(page::RiskProfile);

#[wasm_bindgen]
impl RiskProfile {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<RiskProfile> {
        let first = options.number_or("first", 1..=MAX_NUMBER, 1)?;
        let last = options.number_or("last", 1..=MAX_NUMBER, MAX_NUMBER)?;
        let bands = options.number("bands", 1..=10_000)?;
        Ok(RiskProfile(page::RiskProfile::new(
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
        CallTally(table::CallTally::new(&table.0, last, RANKED_CALLS))
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(to_error)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.CallUses[]")]
    pub fn result(&self) -> JsResult {
        to_js(&self.0.top())
    }

    /// The survey of `table` around the most used call.
    #[wasm_bindgen(unchecked_return_type = "wire.Survey")]
    pub fn survey(&self, table: &Table) -> JsResult {
        room::check(0)?;
        to_js(&page::Survey::new(&table.0, self.0.top()[0]))
    }
}

/// Reads the option `n` as the size of a strip.
#[wasm_bindgen(js_name = checkStripSize)]
pub fn check_strip_size(options: &Options) -> JsResult<u32> {
    Ok(options.number("n", 1..=page::Strips::LONGEST)? as u32)
}

#[wasm_bindgen(unchecked_return_type = "wire.Strips | null")]
pub fn strips(table: &Table, options: &Options) -> JsResult {
    to_js(&page::Strips::new(table.0.rules(), options.parse("n")?))
}

#[wasm_bindgen(js_name = lastSurveyed)]
pub fn last_surveyed(table: &Table) -> u64 {
    page::Survey::last(&table.0)
}

#[wasm_bindgen]
pub struct Spread(page::Spread);

#[wasm_bindgen]
impl Spread {
    #[wasm_bindgen(constructor)]
    pub fn new(table: &Table, last: u64) -> Spread {
        Spread(page::Spread::new(&table.0, last))
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(never)
    }

    pub fn read(&self) -> f64 {
        self.0.read() as f64
    }

    pub fn records(&self) -> Vec<f64> {
        self.0.records().to_vec()
    }

    #[wasm_bindgen(unchecked_return_type = "wire.SeatSpread[]")]
    pub fn seats(&self) -> JsResult {
        to_js(&self.0.seats())
    }
}

#[wasm_bindgen]
pub struct Density {
    density: page::Density,
    pixels: usize,
}

#[wasm_bindgen]
impl Density {
    /// A picture of the sizes `first` to `last` in `width` columns, and of offsets in `height` rows.
    #[wasm_bindgen(constructor)]
    pub fn new(
        table: &Table,
        options: &Options,
        low: i32,
        high: i32,
        seats: Vec<usize>,
    ) -> JsResult<Density> {
        let across = match options.flag("logarithmic")? {
            true => page::Grid::logarithmic,
            false => page::Grid::new,
        };
        let sizes = across(sizes(options)?, options.number("width", PIXELS)?);
        let [low, high] = [low, high].map(|offset| i64::from(offset) * i64::from(table.0.scale()));
        let offsets = page::Grid::new(low..=high, options.number("height", PIXELS)?);
        let pixels = sizes.cells() * offsets.cells();
        room::check(pixels.saturating_mul(seats.len() * size_of::<u32>()))?;
        let density = page::Density::new(sizes, offsets, seats);
        Ok(Density { density, pixels })
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.density.over(&table.0)).map_err(never)
    }

    /// The first size of each column, and of the one past the end.
    pub fn starts(&self) -> Vec<u32> {
        let sizes = self.density.sizes();
        (0..=sizes.cells())
            .map(|cell| sizes.start(cell) as u32)
            .collect()
    }

    pub fn extremes(&self, table: &Table) -> Vec<f64> {
        let offset = |&scaled: &i32| f64::from(scaled) / f64::from(table.0.scale());
        self.density
            .extremes()
            .as_flattened()
            .iter()
            .map(offset)
            .collect()
    }

    /// `colours` holds red, green and blue for each seat.
    pub fn paint(&mut self, colours: &[u8]) -> JsResult<ImageData> {
        room::check(self.pixels * size_of::<[u8; 4]>())?;
        let width = self.density.sizes().cells() as u32;
        let pixels = self.density.paint(colours.as_chunks().0);
        // An image made straight from the slice would be a view of memory that changes.
        ImageData::new_with_js_u8_clamped_array(&Uint8ClampedArray::from(pixels), width)
    }
}

#[wasm_bindgen]
pub struct Fold(page::Fold);

#[wasm_bindgen]
impl Fold {
    /// A fold of the sizes `first` to `last`, which the table must cover, in `rows` by `columns`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options, seat: usize, width: f64) -> JsResult<Fold> {
        let rows = page::Grid::new(sizes(options)?, options.number("rows", PIXELS)?);
        let columns = options.number("columns", PIXELS)? as usize;
        // A sum and a count for each cell, and then its mean.
        let per_cell = size_of::<(i64, u32)>() + size_of::<f32>();
        room::check((rows.cells() * columns).saturating_mul(per_cell))?;
        Ok(Fold(page::Fold::new(seat, rows, width, columns)))
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(never)
    }

    pub fn means(&self, table: &Table) -> Vec<f32> {
        self.0.means(&table.0)
    }
}

#[wasm_bindgen]
pub struct WaveSearch(waves::WaveSearch);

#[wasm_bindgen]
impl WaveSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(table: &Table, n: u64) -> WaveSearch {
        WaveSearch(waves::WaveSearch::new(&table.0, n))
    }

    pub fn advance(&mut self, table: &Table) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.over(&table.0)).map_err(to_error)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Spectrum")]
    pub fn spectrum(&self, columns: usize) -> JsResult {
        to_js(&self.0.spectrum(columns))
    }
}
