//! Grundy values and their periods, against the definitions.

use number_bomb::stones::{Amounts, Periods, Play, Repetition, StonesError};
use proptest::{collection::vec, prelude::*};

fn plain_values(set: &[u64], play: Play, length: usize) -> Vec<u16> {
    let mut values: Vec<u16> = Vec::new();
    for size in 0..length {
        let options: Vec<_> = (set.iter())
            .filter_map(|&take| Some(values[size.checked_sub(take as usize)?]))
            .collect();
        values.push(match play {
            Play::Normal => (0..).find(|value| !options.contains(value)).unwrap(),
            Play::Misere => u16::from(options.is_empty() || options.contains(&0)),
        });
    }
    values
}

/// The least shift under which the second half of `values` repeats, and where that begins.
fn plain_period(values: &[u16]) -> Option<(usize, usize)> {
    (1..values.len() / 4).find_map(|period| {
        let differs = |&n: &usize| values[n] != values[n + period];
        let start = (0..values.len() - period)
            .rfind(differs)
            .map_or(0, |n| n + 1);
        (start < values.len() / 2).then_some((start, period))
    })
}

fn finished(set: &[u64], play: Play, length: u64, work: u64) -> Result<Periods, StonesError> {
    let mut periods = Periods::new(Amounts::new(set.to_vec())?, play, length);
    super::run(&mut periods, work)?;
    Ok(periods)
}

fn pair(found: Option<Repetition>) -> Option<(usize, usize)> {
    found.map(|found| (found.start, found.period))
}

fn check(set: &[u64], play: Play, work: u64) {
    const LENGTH: usize = 6000;
    let periods = finished(set, play, 0, work).unwrap();
    let values = plain_values(set, play, LENGTH);
    for (size, &value) in (0..).zip(&values) {
        assert_eq!(periods.value(size), Some(value), "{set:?} at {size}");
    }
    let outcomes: Vec<_> = values.iter().map(|&value| value.min(1)).collect();
    assert_eq!(pair(periods.of_values()), plain_period(&values), "{set:?}");
    assert_eq!(
        pair(periods.of_outcomes()),
        plain_period(&outcomes),
        "{set:?}"
    );
}

proptest! {
    #![proptest_config(crate::seeded(128))]

    #[test]
    fn values_and_least_periods_agree_with_the_definitions(
        set in vec(1..20u64, 1..7),
        work in 0..500u64,
    ) {
        check(&set, Play::Normal, work);
        check(&set, Play::Misere, work);
    }
}

#[test]
fn sets_on_both_sides_of_the_mask_width_agree_with_the_definitions() {
    for largest in [62, 63, 64, 65] {
        check(&(1..=largest).collect::<Vec<_>>(), Play::Normal, 1000);
        check(&(3..=largest + 2).collect::<Vec<_>>(), Play::Normal, 1000);
    }
}

#[test]
fn values_past_one_byte_are_exact() {
    let set: Vec<_> = (1..=300).collect();
    let periods = finished(&set, Play::Normal, 0, u64::MAX).unwrap();
    assert_eq!(periods.value(301 * 1_000_000 + 300), Some(300));
}

#[test]
fn wins_and_losses_can_repeat_sooner_than_the_values() {
    let periods = finished(&[4, 6, 11, 14], Play::Normal, 0, 1).unwrap();
    assert_eq!(periods.of_values().unwrap().period, 34);
    assert_eq!(periods.of_outcomes().unwrap().period, 17);
}

#[test]
fn a_period_of_eight_million_is_proved() {
    let periods = finished(&[13, 24, 42, 53, 66], Play::Normal, 0, 1_000_000).unwrap();
    assert_eq!(periods.of_outcomes().unwrap().period, 8_265_820);
    assert_eq!(periods.of_values().unwrap().period, 8_265_820);
}

#[test]
fn values_still_come_when_the_period_is_out_of_reach() {
    let set = [2, 3, 1_000_000_000];
    let periods = finished(&set, Play::Normal, 1000, 1000).unwrap();
    assert_eq!((periods.of_values(), periods.of_outcomes()), (None, None));
    let values: Option<Vec<_>> = (0..1000).map(|size| periods.value(size)).collect();
    assert_eq!(values, Some(plain_values(&set, Play::Normal, 1000)));
    assert_eq!(periods.value(1_000_000_000), None);
    assert!(finished(&set, Play::Normal, 1_000_000_000, 1000).is_err());
}
