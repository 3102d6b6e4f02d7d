//! The table of best play.

use number_bomb::{MAX_NUMBER, Size, page, parse_number, table};
use wasm_bindgen::prelude::*;

use crate::{
    clock::run_slice,
    input::{self, Options},
    output::{JsResult, field_error, to_error, to_js},
    room,
};

/// What a large table leaves free as it grows, so that its rows can still be drawn and listed if
/// memory runs out: enough for a picture of the explorer.
const ROOM_TO_READ: usize = 24 << 20;
/// This many calls fit in what every large allocation leaves free.
const SHORT_LIST: usize = 10_000;

#[wasm_bindgen(js_name = checkRules, unchecked_return_type = "wire.Rules")]
pub fn check_rules(options: &Options) -> JsResult {
    to_js(&options.rules()?)
}

/// Reads the option `text` as any whole number. Its errors name no option.
#[wasm_bindgen(js_name = readNumber, unchecked_return_type = "wire.Exact")]
pub fn read_number(options: &Options) -> JsResult {
    let text = input::text("text", &options.require("text")?)?;
    to_js(&parse_number(&text, 0..=MAX_NUMBER).map_err(to_error)?)
}

/// Reads the option `name` as a size.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(options: &Options, name: &str) -> JsResult<u64> {
    options.number(name, 1..=MAX_NUMBER)
}

/// For refusing a bad `maxCalls` before the work that it cuts short.
#[wasm_bindgen(js_name = checkMaxCalls)]
pub fn check_max_calls(options: &Options) -> JsResult<()> {
    options.max_calls().map(drop)
}

#[wasm_bindgen]
pub struct Table(pub(crate) table::Table);

#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<Table> {
        Ok(Table(table::Table::new(options.rules()?)))
    }

    /// Works towards `target` for one slice. Errors blame the option `field`.
    pub fn advance(&mut self, target: u64, field: &str) -> JsResult<Option<f64>> {
        let is_large = self.0.memory_at(0) > ROOM_TO_READ as u64 && !self.0.covers(target);
        let _room = page::set_aside(if is_large { ROOM_TO_READ } else { 0 })
            .map_err(|error| field_error(field, error))?;
        run_slice(&mut self.0.towards(target)).map_err(|error| field_error(field, error))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Status")]
    pub fn status(&self) -> JsResult {
        to_js(&page::Status::from(&self.0))
    }

    /// The bytes that the table takes once it has at least `n` rows.
    pub fn memory(&self, n: u64) -> f64 {
        self.0.memory_at(n) as f64
    }

    /// Best play at the option `n`, which the table must cover.
    #[wasm_bindgen(unchecked_return_type = "wire.Solution")]
    pub fn solution(&self, options: &Options) -> JsResult {
        let (n, max_calls): (Size, _) = (options.parse("n")?, options.max_calls()?);
        let listed = n.get().min(max_calls as u64) as usize;
        if listed > SHORT_LIST {
            // A list that doubles its way to a length has held up to four times that on the way.
            room::check(4 * listed * size_of::<u64>())?;
        }
        let solution = self.0.solution(n, max_calls);
        to_js(&solution.expect("the size is covered"))
    }

    #[wasm_bindgen(js_name = bestSeats, unchecked_return_type = "number[]")]
    pub fn best_seats(&self, n: u64) -> JsResult {
        to_js(&self.0.best_seats(n))
    }

    #[wasm_bindgen(js_name = isBest)]
    pub fn is_best(&self, n: u64, call: u64) -> bool {
        self.0.is_best(n, call)
    }

    #[wasm_bindgen(js_name = countsAfter, unchecked_return_type = "wire.Exact[] | null")]
    pub fn counts_after(&self, n: u64, call: u64) -> JsResult {
        to_js(&Size::new(n).ok().and_then(|n| self.0.counts_after(n, call)))
    }
}
