//! The reductions behind the plots agree with the rows they reduce.

use number_bomb::{
    Goal, MAX_NUMBER, Players, Rules, Size, Ties,
    job::Job,
    page::{Band, Density, Fold, Grid, RiskProfile, Spread, Survey},
    table::{CallTally, CallUses, Table},
};
use proptest::{prelude::*, sample::select};

fn table(rules: Rules, n: u64) -> Table {
    let mut table = Table::new(rules);
    table.extend(n).unwrap();
    table
}

fn usual(players: usize) -> Rules {
    Rules::new(Players::new(players).unwrap())
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let goals = select(&[Goal::Avoid, Goal::Find]);
    let ties = select(&[Ties::HurtNext, Ties::HelpNext, Ties::Lowest, Ties::Random]);
    (2..7usize, goals, ties).prop_map(|(k, goal, ties)| usual(k).with_goal(goal).with_ties(ties))
}

/// Fractions are read to a hundredth, and whole numbers exactly but for the order of sums.
fn is_near(table: &Table, a: f64, b: f64) -> bool {
    (a - b).abs() < if table.scale() == 1 { 1e-6 } else { 0.01 }
}

fn most_used(table: &Table, last: u64) -> CallUses {
    let mut tally = CallTally::new(table, last, 8);
    tally.over(table).finish().unwrap();
    tally.top()[0]
}

fn survey(rules: Rules) -> Survey {
    let table = table(rules, 10_000);
    Survey::new(&table, most_used(&table, Survey::last(&table)))
}

fn bands(table: &Table, n: Size, most: u64) -> Vec<Band> {
    let mut profile = RiskProfile::new(n, 1..=n.get(), most);
    profile.over(table).finish().unwrap();
    profile.bands().to_vec()
}

proptest! {
    #![proptest_config(crate::seeded(40))]

    #[test]
    fn a_band_spans_its_calls(rules in any_rules(), n in 1..6000u64, most in 1..9u64) {
        let (table, size) = (table(rules, n), Size::new(n).unwrap());
        let best = table.solution(size, usize::MAX).unwrap();
        let mut next = 1;
        for band in bands(&table, size, most) {
            let calls = band.first..=band.last;
            let change = |call| table.counts_after(size, call).unwrap()[0].to_f64() - best.counts[0].to_f64();
            prop_assert_eq!(band.first, next);
            prop_assert!(is_near(&table, band.least, calls.clone().map(change).fold(f64::MAX, f64::min)));
            prop_assert!(is_near(&table, band.most, calls.clone().map(change).fold(f64::MIN, f64::max)));
            prop_assert!(!band.has_best || band.least == 0.0 || band.most == 0.0);
            prop_assert_eq!(band.has_best, best.calls.iter().any(|call| calls.contains(call)));
            next = band.last + 1;
        }
        prop_assert_eq!(next, n + 1);
    }

    #[test]
    fn streaming_keeps_up_with_a_growing_table(rules in any_rules(), n in 2..9000u64, width in 1..50u64, log: bool) {
        let seat = rules.players.get() - 1;
        let sizes = if log { Grid::logarithmic } else { Grid::new }(1..=n as i64, width);
        let mut table = Table::new(rules);
        let mut spread = Spread::new(&table, n);
        let blank = || Density::new(sizes, Grid::new(-9000..=9000, 30), vec![seat]);
        let (mut density, mut at_once) = (blank(), blank());
        for target in [n / 2, n] {
            table.extend(target).unwrap();
            spread.over(&table).finish().unwrap();
            density.over(&table).finish().unwrap();
            density.paint(&[[1, 2, 3]]);
        }
        at_once.over(&table).finish().unwrap();
        for colour in [[1, 2, 3], [4, 5, 6]] {
            prop_assert_eq!(density.paint(&[colour]), at_once.paint(&[colour]));
            prop_assert!(density.paint(&[colour]).as_chunks::<4>().0.iter().all(|p| p[3] == 0 || p[..3] == colour));
        }

        let offset = |n: i64| table.offsets(n as u64).unwrap()[seat].to_f64();
        prop_assert_eq!((sizes.start(0), sizes.start(sizes.cells())), (1, n as i64 + 1));
        prop_assert_eq!(density.extremes().len(), sizes.cells());
        for (cell, extremes) in density.extremes().iter().enumerate() {
            let first = sizes.start(cell);
            let column = (first..sizes.start(cell + 1).max(first + 1)).map(offset);
            let [least, most] = extremes.map(|scaled| f64::from(scaled) / f64::from(table.scale()));
            prop_assert!(is_near(&table, least, column.clone().fold(f64::MAX, f64::min)));
            prop_assert!(is_near(&table, most, column.fold(f64::MIN, f64::max)));
        }

        let values = (1..=n as i64).map(offset);
        let mean = values.clone().sum::<f64>() / n as f64;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / n as f64;
        prop_assert!(is_near(&table, spread.seats()[seat].mean, mean));
        prop_assert!(is_near(&table, spread.seats()[seat].deviation, variance.sqrt()));

        let records = spread.records().chunks(seat + 2);
        prop_assert_eq!(records.clone().next_back().unwrap()[0], n as f64);
        let furthest: Vec<f64> = (1..=n as i64).map(|n| offset(n).abs()).collect();
        for record in records {
            let expected = furthest[..record[0] as usize].iter().copied().fold(0.0, f64::max);
            prop_assert!(is_near(&table, record[seat + 1], expected));
        }
    }

    /// The width is in eighths, so that each size's column can be worked out in integers.
    #[test]
    fn a_fold_averages_by_phase(rules in any_rules(), n in 1..9000u64, eighths in 9..400u64, columns in 1..40u64) {
        let (table, rows) = (table(rules, n), Grid::new(1..=n as i64, 5));
        let mut fold = Fold::new(1, rows, eighths as f64 / 8.0, columns as usize);
        fold.over(&table).finish().unwrap();
        for (cell, mean) in fold.means(&table).into_iter().enumerate() {
            let (row, column) = (cell / columns as usize, cell as u64 % columns);
            let offsets: Vec<f64> = (rows.start(row) as u64..rows.start(row + 1) as u64)
                .filter(|n| 8 * n % eighths * columns / eighths == column)
                .map(|n| table.offsets(n).unwrap()[1].to_f64())
                .collect();
            let expected = offsets.iter().sum::<f64>() / offsets.len() as f64;
            prop_assert_eq!(mean.is_nan(), offsets.is_empty());
            // The means are 32-bit floats, of hundredths.
            prop_assert!(offsets.is_empty() || (f64::from(mean) - expected).abs() < 0.01);
        }
    }

    #[test]
    fn no_call_has_more_uses_than_the_usual_one(rules in any_rules()) {
        let (survey, table) = (survey(rules), table(rules, 10_000));
        let last = Survey::last(&table);
        let uses = |call: u64| (2 * call - 1..=last).filter(|&n| table.is_best(n, call)).count() as u64;
        prop_assert_eq!(survey.usual.uses, uses(survey.usual.call));
        prop_assert_eq!(Some(survey.usual.uses), (1..=last).map(uses).max());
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
    assert_eq!((bands[9].least, bands[9].last), (0.0, MAX_NUMBER));
}

#[test]
fn each_row_lights_the_pixel_of_its_offset() {
    let table = table(usual(4), 20);
    let mut density = Density::new(Grid::new(1..=20, 99), Grid::new(-40..=40, 99), vec![1]);
    density.over(&table).finish().unwrap();
    let mut expected = vec![[0; 4]; 20 * 81];
    for n in 1..=20 {
        let from_top = (40 - table.offsets(n).unwrap()[1].numerator()) as usize;
        expected[from_top * 20 + n as usize - 1] = [10, 20, 30, 255];
    }
    assert_eq!(density.paint(&[[10, 20, 30]]), expected.into_flattened());
}

#[test]
fn a_column_of_many_rows_lights_the_offsets_that_they_have() {
    // The offsets of four players are counted by their low bytes, and those of seven one by one.
    for players in [4, 7] {
        let table = table(usual(players), 9000);
        let offset = |n| table.offsets(n).unwrap()[2].to_integer().unwrap();
        let reach = (1..=9000).map(|n| offset(n).abs()).max().unwrap();
        let offsets = Grid::new(-reach..=reach, u64::MAX);
        let mut density = Density::new(Grid::new(1..=9000, 1), offsets, vec![2]);
        density.over(&table).finish().unwrap();
        let mut rows = vec![0; offsets.cells()];
        for n in 1..=9000 {
            rows[(reach - offset(n)) as usize] += 1;
        }
        let pixels = density.paint(&[[0; 3]]).as_chunks::<4>().0;
        let mut by_rows: Vec<_> = rows.iter().zip(pixels.iter().map(|p| p[3])).collect();
        by_rows.sort();
        assert!(by_rows.is_sorted_by_key(|&(_, opacity)| opacity));
        assert!(
            by_rows
                .iter()
                .all(|&(&rows, opacity)| (rows > 0) == (opacity > 0))
        );
    }
}

#[test]
fn dropping_rare_calls_early_leaves_the_most_used_as_they_are() {
    let (table, last) = (table(usual(4), 4_100_000), 4_100_000);
    let [quick, wide] = [8, 32].map(|wanted| {
        let mut tally = CallTally::new(&table, last, wanted);
        tally.over(&table).finish().unwrap();
        tally.top()
    });
    assert_eq!(quick, wide[..8]);
}

#[test]
fn the_three_player_survey_matches_the_published_one() {
    let published: serde_json::Value =
        serde_json::from_str(include_str!("../../data/published.json")).unwrap();
    let published = &published["threePlayers"];
    let survey = survey(usual(3));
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
    let survey = survey(usual(4));
    assert!(survey.cycle.is_none() && survey.usual.orbits.is_none());
    assert_eq!(survey.kinds[462], Some(3));
    assert_eq!((survey.usual.call, survey.usual.uses), (48, 204));
}
