//! JavaScript options as the solver's validated types.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

use js_sys::{Array, Number, Reflect, Uint8Array};
use number_bomb::{
    NumberError, OutOfMemory, Rules,
    page::{self, InputError},
    parse_number,
};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::output::{JsResult, field_error};

#[wasm_bindgen]
extern "C" {
    /// An object of named options. A missing option and `null` mean the same.
    #[wasm_bindgen(typescript_type = "object")]
    pub type Options;

    #[wasm_bindgen(js_name = String)]
    fn stringify(value: &JsValue) -> JsValue;

    type TextEncoder;
    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;
    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsValue) -> Uint8Array;
}

impl Options {
    /// The option's value, unless it is missing.
    pub fn get(&self, name: &str) -> Option<JsValue> {
        let value = Reflect::get(self, &name.into()).ok();
        value.filter(|value| !value.is_null() && !value.is_undefined())
    }

    pub fn require(&self, name: &str) -> JsResult {
        self.get(name)
            .ok_or_else(|| field_error(name, InputError::MissingOption))
    }

    /// A required option, read by its type's `FromStr`.
    pub fn parse<T: FromStr<Err: Serialize + Display>>(&self, name: &str) -> JsResult<T> {
        parse(name, &self.require(name)?)
    }

    pub fn parse_or_default<T>(&self, name: &str) -> JsResult<T>
    where
        T: FromStr<Err: Serialize + Display> + Default,
    {
        self.get(name)
            .map_or(Ok(T::default()), |value| parse(name, &value))
    }

    /// A required whole number within `range`.
    pub fn number(&self, name: &str, range: RangeInclusive<u64>) -> JsResult<u64> {
        number(name, &self.require(name)?, range)
    }

    pub fn number_or(&self, name: &str, range: RangeInclusive<u64>, default: u64) -> JsResult<u64> {
        self.get(name)
            .map_or(Ok(default), |value| number(name, &value, range))
    }

    /// A boolean that is `false` when missing.
    pub fn flag(&self, name: &str) -> JsResult<bool> {
        let flag = self.get(name).map_or(Some(false), |value| value.as_bool());
        flag.ok_or_else(|| wrong_type(name, "true or false"))
    }

    /// A required array or typed array. Errors name the item, as in `piles[3]`.
    pub fn list<T>(
        &self,
        name: &str,
        read: impl Fn(&str, &JsValue) -> JsResult<T>,
    ) -> JsResult<Vec<T>> {
        let value = self.require(name)?;
        if !Array::is_array(&value) && !js_sys::ArrayBuffer::is_view(&value) {
            return Err(wrong_type(name, "an array"));
        }
        let (items, mut list) = (Array::from(&value), Vec::new());
        let room = page::reserve_exact(&mut list, items.length() as usize);
        room.map_err(|error| field_error(name, error))?;
        for (index, item) in items.into_iter().enumerate() {
            // Formatting a name for each of a million items is slow, so only a bad one gets its own.
            list.push(read(name, &item).or_else(|_| read(&format!("{name}[{index}]"), &item))?);
        }
        Ok(list)
    }

    /// `maxCalls`: the most calls to list.
    pub fn max_calls(&self) -> JsResult<usize> {
        Ok(self.number_or("maxCalls", 0..=1_000_000, 1_000)? as usize)
    }

    /// `players`, `goal` and `ties`.
    pub fn rules(&self) -> JsResult<Rules> {
        let rules = Rules::new(self.parse("players")?)
            .with_goal(self.parse_or_default("goal")?)
            .with_ties(self.parse_or_default("ties")?);
        (rules.canonical()).map_err(|error| field_error("ties", error))
    }
}

pub fn parse<T: FromStr<Err: Serialize + Display>>(name: &str, value: &JsValue) -> JsResult<T> {
    text(name, value)?
        .parse()
        .map_err(|error| field_error(name, error))
}

pub fn number(name: &str, value: &JsValue, range: RangeInclusive<u64>) -> JsResult<u64> {
    // The usual case, without a round trip through a string.
    if let Some(number) = value.as_f64() {
        let whole = number as u64;
        if whole as f64 == number && number <= Number::MAX_SAFE_INTEGER && range.contains(&whole) {
            return Ok(whole);
        }
    }
    parse_number(&text(name, value)?, range).map_err(|error| field_error(name, error))
}

/// A string, number or bigint as text, so that all three meet the same parser.
pub fn text(name: &str, value: &JsValue) -> JsResult<String> {
    let number = value.as_f64();
    if number.is_none() && !value.is_string() && !value.is_bigint() {
        return Err(wrong_type(name, "a string, a number or a bigint"));
    }
    let text = copy_text(&stringify(value)).map_err(|error| field_error(name, error))?;
    match number.filter(|number| number.is_finite()) {
        Some(number) if number > Number::MAX_SAFE_INTEGER => {
            Err(field_error(name, InputError::InexactNumber { text }))
        }
        Some(number) if number.fract() > 0.0 => {
            Err(field_error(name, NumberError::Fractional { text }))
        }
        _ => Ok(text),
    }
}

/// wasm-bindgen's own conversion would trap on a paste that does not fit in memory.
fn copy_text(text: &JsValue) -> Result<String, OutOfMemory> {
    let encoded = TextEncoder::new().encode(text);
    let mut bytes = page::filled(encoded.length() as usize, 0)?;
    encoded.copy_to(&mut bytes);
    Ok(String::from_utf8(bytes).expect("a TextEncoder writes UTF-8"))
}

fn wrong_type(name: &str, expected: &'static str) -> JsValue {
    field_error(name, InputError::WrongType { expected })
}
