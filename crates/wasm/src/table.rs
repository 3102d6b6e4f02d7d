//! The table of best play.

use number_bomb::{MAX_NUMBER, Rules, Size, summary, table};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{
    clock::run_slice,
    input::Options,
    output::{JsResult, field_error, to_js},
};

const DEFAULT_MAX_CALLS: u64 = 1_000;
const MAX_CALLS: u64 = 1_000_000;

#[wasm_bindgen(js_name = checkRules)]
pub fn check_rules(options: &Options) -> JsResult {
    to_js(&options.rules()?)
}

/// Reads the option `name` as a size.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(options: &Options, name: &str) -> JsResult<u64> {
    options.number(name, 1..=MAX_NUMBER)
}

#[wasm_bindgen]
pub struct Table(pub(crate) table::Table);

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Status {
    rules: Rules,
    reach: u64,
    limit: u64,
    period: Option<table::Period>,
    last_row_needed: Option<u64>,
}

#[wasm_bindgen]
impl Table {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<Table> {
        Ok(Table(table::Table::new(options.rules()?)))
    }

    /// Works towards `target` for one slice. Errors blame the option `field`.
    pub fn advance(&mut self, target: u64, field: &str) -> JsResult {
        let share = run_slice(&mut self.0.towards(target));
        share.map_err(|error| field_error(field, error))?;
        to_js(
            &self
                .0
                .advance(target)
                .map_err(|error| field_error(field, error))?,
        )
    }

    pub fn status(&self) -> JsResult {
        let (rules, period) = (self.0.rules(), self.0.period());
        to_js(&Status {
            rules,
            reach: self.0.reach(),
            limit: table::Table::limit(rules),
            period,
            last_row_needed: period.map(table::Period::last_row_needed),
        })
    }

    /// The bytes that the table takes once it has at least `n` rows.
    pub fn memory(&self, n: u64) -> f64 {
        self.0.memory_at(n) as f64
    }

    /// Best play at the option `n`, or `null` if the table does not cover it.
    pub fn solution(&self, options: &Options) -> JsResult {
        let max_calls = options.number_or("maxCalls", 0..=MAX_CALLS, DEFAULT_MAX_CALLS)?;
        to_js(&self.0.solution(options.parse("n")?, max_calls as usize))
    }

    #[wasm_bindgen(js_name = bestSeats)]
    pub fn best_seats(&self, n: u64) -> JsResult {
        let offsets = self.0.offsets(n).unwrap_or_default();
        to_js(&summary::best_seats(self.0.rules(), &offsets))
    }

    #[wasm_bindgen(js_name = countsAfter)]
    pub fn counts_after(&self, n: u64, call: u64) -> JsResult {
        to_js(&Size::new(n).ok().and_then(|n| self.0.counts_after(n, call)))
    }
}
