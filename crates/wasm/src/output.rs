//! Rust results and errors as JavaScript values.

use std::fmt::Display;

use js_sys::{Array, Error, Number, Object, Reflect};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

pub type JsResult<T = JsValue> = Result<T, JsValue>;

/// Plain objects and arrays, with `None` as `null`. An integer becomes a number when that is
/// exact, and a bigint otherwise.
pub fn to_js(value: &impl Serialize) -> JsResult {
    let serialize = |bigints| {
        value.serialize(
            &Serializer::json_compatible().serialize_large_number_types_as_bigints(bigints),
        )
    };
    // The first attempt fails only on an integer past 2^53.
    serialize(false).or_else(|_| narrow(serialize(true)?))
}

/// Turns every bigint that a number can hold into that number.
fn narrow(value: JsValue) -> JsResult {
    if value.is_bigint() {
        let exact = i64::try_from(value.clone())
            .ok()
            .map(|integer| integer as f64);
        let safe = exact.filter(|number| number.abs() <= Number::MAX_SAFE_INTEGER);
        return Ok(safe.map_or(value, JsValue::from));
    }
    if let Some(array) = value.dyn_ref::<Array>() {
        for index in 0..array.length() {
            array.set(index, narrow(array.get(index))?);
        }
    } else if value.is_object() {
        for key in Object::keys(value.unchecked_ref::<Object>()) {
            Reflect::set(&value, &key, &narrow(Reflect::get(&value, &key)?)?)?;
        }
    }
    Ok(value)
}

/// An `Error` with the English message, and the `code` and details that the page translates.
pub fn to_error(error: impl Serialize + Display) -> JsValue {
    build_error(&error.to_string(), to_js(&error))
}

/// Like [`to_error`], naming the option at fault in the message and as `field`.
pub fn field_error(field: &str, error: impl Serialize + Display) -> JsValue {
    let error = build_error(&format!("{field}: {error}"), to_js(&error));
    Reflect::set(&error, &"field".into(), &field.into())
        .err()
        .unwrap_or(error)
}

fn build_error(message: &str, details: JsResult) -> JsValue {
    let details = details.unwrap_or_else(|error| error);
    Object::assign(
        Error::new(message).unchecked_ref::<Object>(),
        details.unchecked_ref(),
    )
    .into()
}
