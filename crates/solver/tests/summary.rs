//! The reductions behind the plots agree with the rows they reduce.

mod common;

use number_bomb::{
    Goal, MAX_NUMBER, Players, Rules, Size, Ties,
    job::Job,
    summary::{Band, Density, Grid, RiskProfile, Spread, Survey},
    table::Table,
};
use proptest::prelude::*;

fn table(rules: Rules, n: u64) -> Table {
    let mut table = Table::new(rules);
    table.extend(n).unwrap();
    table
}

fn usual(players: usize) -> Rules {
    Rules::new(Players::new(players).unwrap())
}

fn any_rules() -> impl Strategy<Value = Rules> {
    (2..7usize, any::<bool>(), any::<bool>()).prop_map(|(players, find, help)| Rules {
        goal: if find { Goal::Find } else { Goal::Avoid },
        ties: if help { Ties::HelpNext } else { Ties::HurtNext },
        ..usual(players)
    })
}

fn bands(table: &Table, n: Size, most: u64) -> Vec<Band> {
    let mut profile = RiskProfile::new(n, 1..=n.get(), most);
    profile.over(table).finish().unwrap();
    profile.bands().to_vec()
}

proptest! {
    #![proptest_config(common::seeded(40))]

    #[test]
    fn a_band_spans_its_calls(rules in any_rules(), n in 1..6000u64, most in 1..9u64) {
        let (table, size) = (table(rules, n), Size::new(n).unwrap());
        let best = table.solution(size, usize::MAX).unwrap();
        let mut next = 1;
        for band in bands(&table, size, most) {
            let calls = band.first..=band.last;
            let change = |call| table.counts_after(size, call).unwrap()[0] as i32 - best.counts[0] as i32;
            prop_assert_eq!(band.first, next);
            prop_assert_eq!(Some(band.least), calls.clone().map(change).min());
            prop_assert_eq!(Some(band.most), calls.clone().map(change).max());
            prop_assert_eq!(band.has_best, best.calls.iter().any(|call| calls.contains(call)));
            next = band.last + 1;
        }
        prop_assert_eq!(next, n + 1);
    }

    #[test]
    fn streaming_keeps_up_with_a_growing_table(rules in any_rules(), n in 2..9000u64, width in 1..50u64) {
        let seat = rules.players.get() - 1;
        let sizes = Grid::new(1..=n as i64, width);
        let mut table = Table::new(rules);
        let mut spread = Spread::new(&table, n);
        let mut density = Density::new(sizes, Grid::new(-9000..=9000, 30), vec![seat]);
        for target in [n / 2, n] {
            table.extend(target).unwrap();
            spread.over(&table).finish().unwrap();
            density.over(&table).finish().unwrap();
        }

        let offset = |n: i64| table.offsets(n as u64).unwrap()[seat] as i32;
        let column = |cell| (sizes.start(cell)..sizes.start(cell + 1)).map(offset);
        let extremes = (0..sizes.cells()).map(|c| [column(c).min().unwrap(), column(c).max().unwrap()]);
        prop_assert_eq!(density.extremes(), extremes.collect::<Vec<_>>());

        let values = (1..=n as i64).map(|n| f64::from(offset(n)));
        let mean = values.clone().sum::<f64>() / n as f64;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / n as f64;
        // The two ways of summing round differently, far below this.
        prop_assert!((spread.seats()[seat].mean - mean).abs() < 1e-6);
        prop_assert!((spread.seats()[seat].deviation - variance.sqrt()).abs() < 1e-6);
    }
}

#[test]
fn the_largest_size_is_profiled_through_the_period() {
    let bands = bands(
        &table(usual(3), MAX_NUMBER),
        Size::new(MAX_NUMBER).unwrap(),
        10,
    );
    assert_eq!(bands.len(), 10);
    assert!(bands[0].has_best && bands[9].has_best);
    assert_eq!((bands[9].least, bands[9].last), (0, MAX_NUMBER));
}

#[test]
fn each_row_lights_the_pixel_of_its_offset() {
    let table = table(usual(4), 20);
    let mut density = Density::new(Grid::new(1..=20, 99), Grid::new(-40..=40, 99), vec![1]);
    density.over(&table).finish().unwrap();
    let mut expected = vec![[0; 4]; 20 * 81];
    for n in 1..=20 {
        let from_top = (40 - table.offsets(n).unwrap()[1]) as usize;
        expected[from_top * 20 + n as usize - 1] = [10, 20, 30, 255];
    }
    assert_eq!(density.paint(&[[10, 20, 30]]), expected.into_flattened());
}

#[test]
fn the_three_player_survey_matches_the_published_one() {
    let published: serde_json::Value =
        serde_json::from_str(include_str!("../data/published.json")).unwrap();
    let published = &published["threePlayers"];
    let survey = Survey::new(&table(usual(3), 10_000), 12);
    let cycle = survey.cycle.unwrap();
    let name = |index: usize| {
        let extra = serde_json::json!(cycle.patterns[index].extra);
        let mut named = published["patterns"].as_object().unwrap().iter();
        named
            .find(|(_, counts)| **counts == extra)
            .unwrap()
            .0
            .as_str()
    };
    let names = |indices: &[usize]| indices.iter().copied().map(name).collect::<Vec<_>>();

    assert_eq!(
        published["cycle"],
        serde_json::json!(names(&cycle.positions))
    );
    assert_eq!(
        published["exceptions"],
        serde_json::json!(survey.usual.exceptions)
    );
    assert_eq!(
        published["countsLeftByUsualCall"],
        serde_json::json!(survey.usual.left)
    );
    assert_eq!(published["largestGap"], cycle.largest_gap);
    assert!(cycle.mover_never_worse);
    assert_eq!(cycle.mismatches.last(), Some(&510));
    let orbits: Vec<_> = survey
        .usual
        .orbits
        .unwrap()
        .iter()
        .map(|orbit| names(orbit).join(" "))
        .collect();
    assert_eq!(orbits, ["P0 P1 P2", "Q0 Q1 Q2", "R"]);
}

#[test]
fn a_survey_without_a_period_claims_none() {
    let survey = Survey::new(&table(usual(4), 10_000), 463);
    assert!(survey.cycle.is_none() && survey.usual.orbits.is_none());
    assert_eq!(survey.kinds[462], Some(3));
}
