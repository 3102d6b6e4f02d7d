//! Typed numbers: ordinary spellings agree, and bad ones name their cause.

use number_bomb::{MAX_NUMBER, NumberError, Size};
use proptest::prelude::*;

fn read(text: &str) -> Result<u64, NumberError> {
    text.parse().map(Size::get)
}

fn code(text: &str) -> String {
    let error = serde_json::to_value(read(text).unwrap_err()).unwrap();
    error["code"].as_str().unwrap().to_owned()
}

#[test]
fn ordinary_spellings_agree() {
    let spellings = "10000|10,000|10 000|10\u{a0}000|10\u{202f}000|10\u{2009}000|10\u{3000}000\
        |10_000|10'000|１００００|１０，０００|1e4|1E+4|1.0e4|10^4|10 ^ 4|10**4|10⁴|1×10^4|100^2\
        |1万|1萬|1 万|10千|+10000| 10000\r\n|\u{feff}10000|010000|10000.0|10,000.00|100000e-1";
    for text in spellings.split('|') {
        assert_eq!(read(text), Ok(10_000), "{text:?}");
    }
}

#[test]
fn units_and_powers_combine() {
    for (text, value) in [
        ("1.5万", 15_000),
        ("1万2千", 12_000),
        ("1万2000", 12_000),
        ("4千万", 40_000_000),
        ("4,000萬", 40_000_000),
        ("1億2000萬", 120_000_000),
        ("1万亿", 1_000_000_000_000),
        ("2.5*10^3", 2_500),
        ("1.234e3", 1_234),
        ("2^20", 1 << 20),
        ("10¹⁸", MAX_NUMBER),
        ("999,999,999,999,999,999", MAX_NUMBER - 1),
    ] {
        assert_eq!(read(text), Ok(value), "{text:?}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    for (expected, texts) in [
        ("emptyNumber", "| |\u{feff}"),
        ("tooSmall", "0|-0|0e9|0万"),
        ("negative", "-5|−5|－５|-1.5|-1e99"),
        ("fractional", "1.5|.5|0.001|1e-3|2^-1|1.00001万"),
        (
            "badGrouping",
            "1,00|1,0000|,100|100,|1,,000|1 2|0,100|1,000 000|1_0",
        ),
        ("ambiguousNumber", "1.000|1.500|1.000.000|1万5"),
        (
            "notANumber",
            "abc|12a|e|1e|^2|万|1万万|1千2000|1.2.3|NaN|Infinity|0x10|--1|.",
        ),
        (
            "tooLarge",
            "1000000000000000001|1e19|1e99999999999|9^99|99999999999999999999999",
        ),
    ] {
        for text in texts.split('|') {
            assert_eq!(code(text), expected, "{text:?}");
        }
    }
}

#[test]
fn a_long_input_is_quoted_in_part() {
    assert!(read(&"9".repeat(10_000)).unwrap_err().to_string().len() < 120);
}

proptest! {
    #![proptest_config(crate::seeded(2000))]

    #[test]
    fn grouping_keeps_the_value(n in 1..=MAX_NUMBER, separator in "[, _'，\u{a0}]") {
        let digits = n.to_string();
        let groups = digits.as_bytes().rchunks(3).rev();
        let groups: Vec<_> = groups.map(|group| str::from_utf8(group).unwrap()).collect();
        prop_assert_eq!(read(&groups.join(&separator)), Ok(n));
    }

    #[test]
    fn any_text_gives_a_size_or_a_reason(text in "[-+0-9eE^*.,_ 万亿千百⁴x]{0,12}") {
        match read(&text) {
            Ok(n) => prop_assert!((1..=MAX_NUMBER).contains(&n)),
            Err(error) => prop_assert!(error.to_string().contains(text.trim())),
        }
    }
}
