//! Tables with habits, teams, weights and passes.

use std::ops::RangeInclusive;

use number_bomb::habits::{self, Habit, HabitError, Outlook, Seating};
use number_bomb::page::party::Span;
use number_bomb::{Players, page};
use wasm_bindgen::prelude::*;

use crate::{
    clock::run_slice,
    input::{self, Options},
    output::{JsResult, field_error, to_error, to_js},
};

/// From `seats` (or else `players`, all perfect), `goal`, `ties`, `teams`, `passes` and `weights`.
/// Each list is an array, or text.
pub fn seating(options: &Options) -> JsResult<Seating> {
    let habits = match given(options, "seats") {
        None if options.get("players").is_some() => {
            vec![Habit::Perfect; options.parse::<Players>("players")?.get()]
        }
        Some(List::Text(text)) => {
            habits::parse_habits(&text).map_err(|error| field_error("seats", error))?
        }
        _ => options.list("seats", input::parse)?,
    };
    let goal = options.parse_or_default("goal")?;
    let page::SeatingTies(ties) = options.parse_or_default("ties")?;
    let mut seating = Seating::new(&habits, goal, ties).map_err(|error| match error {
        HabitError::Ties(error) => field_error("ties", error),
        error => field_error("seats", error),
    })?;

    if let Some(teams) = list(options, "teams", habits::parse_teams, input::text)? {
        seating = seating.with_teams(&teams).map_err(blame("teams"))?;
    }
    if let Some(passes) = list(options, "passes", habits::parse_passes, whole(u32::MAX))? {
        seating = seating.with_passes(&passes).map_err(blame("passes"))?;
    }
    if given(options, "weights").is_none() {
        return Ok(seating);
    }
    let numbers = numbers(options)?;
    let parse = |text: &str| habits::parse_weights(text, numbers.clone(), &seating);
    let weights = list(options, "weights", parse, whole(Seating::MAX_WEIGHT))?.unwrap_or_default();
    let (given, expected) = (weights.len(), numbers.count());
    if given != expected {
        return Err(blame("weights")(HabitError::WrongLength {
            given,
            expected,
        }));
    }
    seating.with_weights(&weights).map_err(blame("weights"))
}

enum List {
    Text(String),
    Items,
}

/// The form in which a list is given. Blank text, as from an empty field, gives none.
fn given(options: &Options, name: &str) -> Option<List> {
    match options.get(name)?.as_string() {
        Some(text) => (!text.trim().is_empty()).then_some(List::Text(text)),
        None => Some(List::Items),
    }
}

fn list<T>(
    options: &Options,
    name: &'static str,
    parse: impl Fn(&str) -> Result<Vec<T>, HabitError>,
    read_item: impl Fn(&str, &JsValue) -> JsResult<T>,
) -> JsResult<Option<Vec<T>>> {
    let read = |list| match list {
        List::Text(text) => parse(&text).map_err(blame(name)),
        List::Items => options.list(name, read_item),
    };
    given(options, name).map(read).transpose()
}

fn whole(max: u32) -> impl Fn(&str, &JsValue) -> JsResult<u32> {
    move |name, value| Ok(input::number(name, value, 0..=max.into())? as u32)
}

fn size(options: &Options) -> JsResult<u32> {
    Ok(options.number("n", 1..=habits::HabitTable::MAX_SIZE.into())? as u32)
}

/// A game's own numbers, `low` to `high`, or else 1 to `n`.
fn numbers(options: &Options) -> JsResult<RangeInclusive<u32>> {
    if options.get("high").is_none() {
        return Ok(1..=size(options)?);
    }
    let end = |name| whole(Span::MAX)(name, &options.require(name)?);
    let span = Span::new(end("low")?, end("high")?).map_err(blame("low"))?;
    Ok(span.low()..=span.high())
}

pub fn blame(field: &'static str) -> impl Fn(HabitError) -> JsValue {
    move |error| field_error(field, error)
}

/// A text that is the same for every spelling of one seating, and differs between seatings.
#[wasm_bindgen(js_name = seatingKey)]
pub fn seating_key(options: &Options) -> JsResult<String> {
    Ok(format!("{:?}", seating(options)?))
}

#[wasm_bindgen(js_name = checkSeating, unchecked_return_type = "wire.SeatingReport")]
pub fn check_seating(options: &Options) -> JsResult {
    to_js(&page::SeatingReport::from(&seating(options)?))
}

/// Refuses a seating that has chances at only one size.
#[wasm_bindgen(js_name = checkAnySize)]
pub fn check_any_size(options: &Options) -> JsResult<()> {
    given(options, "weights").map_or(Ok(()), |_| {
        Err(blame("weights")(HabitError::WeightsFixSize))
    })
}

#[wasm_bindgen]
pub struct HabitTable(pub(crate) habits::HabitTable);

#[wasm_bindgen]
impl HabitTable {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<HabitTable> {
        Ok(HabitTable(habits::HabitTable::new(seating(options)?)))
    }

    /// Reads the option `n` as a size that this table takes.
    pub fn size(&self, options: &Options) -> JsResult<u32> {
        let size = size(options)?;
        self.0.check_size(size).map_err(blame("n"))?;
        Ok(size)
    }

    /// The bytes that the table takes once it is filled to `size`.
    pub fn memory(&self, size: u32) -> f64 {
        self.0.memory_at(size) as f64
    }

    pub fn advance(&mut self, size: u32) -> JsResult<Option<f64>> {
        run_slice(&mut self.0.towards(size)).map_err(to_error)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.ListedOdds")]
    pub fn odds(&mut self, size: u32, options: &Options) -> JsResult {
        let odds = self.opening(size)?.odds().map_err(to_error)?;
        let has_passes = given(options, "passes").is_some();
        to_js(&page::ListedOdds::new(
            odds,
            options.max_calls()?,
            has_passes,
        ))
    }

    #[wasm_bindgen(js_name = chancesAfter, unchecked_return_type = "number[]")]
    pub fn chances_after(&mut self, size: u32, call: u32) -> JsResult {
        to_js(&self.opening(size)?.chances_after(call).map_err(to_error)?)
    }

    #[wasm_bindgen(js_name = chancesAfterPass, unchecked_return_type = "number[]")]
    pub fn chances_after_pass(&mut self, size: u32) -> JsResult {
        let chances = self.opening(size)?.chances_after_pass();
        to_js(&chances.ok_or(HabitError::NoSuchPasses).map_err(to_error)?)
    }

    pub fn chances(&mut self, size: u32) -> JsResult<Vec<f64>> {
        Ok(self.opening(size)?.chances())
    }

    #[wasm_bindgen(unchecked_return_type = "wire.SeatingOutlook")]
    pub fn outlook(&mut self, size: u32) -> JsResult {
        to_js(&page::SeatingOutlook::new(self.opening(size)?).map_err(to_error)?)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.SeatingStrips | null")]
    pub fn strips(&mut self, size: u32) -> JsResult {
        to_js(&page::SeatingStrips::new(self.opening(size)?).map_err(to_error)?)
    }

    fn opening(&mut self, size: u32) -> JsResult<Outlook<'_>> {
        self.0.position(size, 0).map_err(to_error)
    }
}
