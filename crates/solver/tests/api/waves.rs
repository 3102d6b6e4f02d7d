//! The waves of real tables, against values found by separate programs.

use std::f64::consts::TAU;

use number_bomb::{
    Goal::{self, Avoid, Find},
    MAX_NUMBER, Players, Rules,
    Ties::{self, HelpNext, HurtNext, Lowest, Random},
    job::Job,
    table::Table,
    waves::{self, Wave, WaveSearch},
};

fn table(players: usize, goal: Goal, ties: Ties, n: u64) -> Table {
    let rules = Rules::new(Players::new(players).unwrap());
    let mut table = Table::new(rules.with_goal(goal).with_ties(ties));
    table.extend(n).unwrap();
    table
}

fn strongest(players: usize, goal: Goal, ties: Ties, n: u64) -> Option<Wave> {
    waves::strongest(&table(players, goal, ties, n), n).unwrap()
}

/// A wave's length wanders, so where few turns are seen it depends on just which sizes are read.
/// Each tolerance is the last digit known, or else a twentieth of a turn over all the sizes.
#[test]
fn the_known_waves_are_found() {
    let known = [
        (4, Avoid, HurtNext, 1_000_000, 20.80013, 0.000_005, 4.5),
        (5, Avoid, HurtNext, 1_000_000, 7_384.0, 6.0, 256.0),
        (6, Avoid, HurtNext, 1_000_000, 35_850.0, 130.0, 3_056.0),
        (7, Avoid, HurtNext, 1 << 20, 161_000.0, 2_500.0, 17_000.0),
        (5, Find, HelpNext, 262_143, 140.90, 0.005, 22.0),
    ];
    for (players, goal, ties, n, length, tolerance, amplitude) in known {
        let wave = strongest(players, goal, ties, n).unwrap();
        assert!((wave.length - length).abs() < tolerance, "{wave:?}");
        assert!((wave.amplitude / amplitude - 1.0).abs() < 0.03, "{wave:?}");
    }
}

/// The known 9.6696 and 1.9 are those of the nearest frequency of a transform of 150,000 sizes.
#[test]
fn three_players_at_random_have_a_wave() {
    let wave = strongest(3, Avoid, Random, 100_000).unwrap();
    assert!((wave.length - 9.6696).abs() < 0.0003, "{wave:?}");
    assert!((wave.amplitude - 1.9).abs() < 0.3, "{wave:?}");
}

#[test]
fn four_helpful_players_who_want_the_number_have_none() {
    assert_eq!(strongest(4, Find, HelpNext, 262_143), None);
}

#[test]
fn a_periodic_table_has_a_wave_that_divides_its_period() {
    let turns = 36.0 / strongest(3, Avoid, HurtNext, MAX_NUMBER).unwrap().length;
    assert_eq!(turns, turns.round());
}

#[test]
fn with_a_period_each_wave_is_a_term_of_its_fourier_series() {
    for (players, ties) in [(24, Lowest), (7, Lowest), (3, HurtNext), (2, Random)] {
        let table = table(players, Avoid, ties, 3000);
        let period = table.period().unwrap();
        let length = period.period as f64;
        let amplitude = |turns: f64| {
            let sum = |wave: fn(f64) -> f64| -> f64 {
                let offset = |n| table.offsets(n).unwrap()[players - 1].to_f64();
                let term = |n| offset(n) * wave(TAU * turns * n as f64 / length);
                (2000..2000 + period.period).map(term).sum()
            };
            let copies = if 2.0 * turns == length { 1.0 } else { 2.0 };
            copies * sum(f64::cos).hypot(sum(f64::sin)) / length
        };
        let all = (1..=period.period / 2).map(|turns| amplitude(turns as f64));
        let highest = all.fold(0.0, f64::max);
        for n in [period.last_row_needed(), 3000, MAX_NUMBER] {
            let mut search = WaveSearch::new(&table, n);
            search.over(&table).finish().unwrap();
            let spectrum = search.spectrum(50);
            assert!((spectrum.wave.unwrap().amplitude - highest).abs() < 1e-9);
            let tallest = spectrum.amplitudes.iter().copied().fold(0.0, f32::max);
            assert_eq!(tallest, highest as f32);
            for wave in spectrum.peaks.iter().map(|peak| peak.wave) {
                let turns = (length / wave.length).round();
                assert_eq!(wave.length, length / turns);
                assert!((wave.amplitude - amplitude(turns)).abs() < 1e-9);
            }
        }
    }
}

#[test]
fn a_wave_does_not_depend_on_how_far_the_table_has_gone() {
    for (players, ties) in [(3, HurtNext), (24, Lowest), (3, Random), (4, Random)] {
        let further = table(players, Avoid, ties, 3000);
        for n in [60, 400, 1050, 1200] {
            let again = waves::strongest(&further, n).unwrap();
            assert_eq!(
                again,
                strongest(players, Avoid, ties, n),
                "{players} {ties} {n}"
            );
        }
    }
}

#[test]
fn the_spectrum_is_highest_in_the_column_of_the_wave() {
    let table = table(4, Avoid, HurtNext, 1_200_000);
    let mut search = WaveSearch::new(&table, 1_200_000);
    search.over(&table).finish().unwrap();
    let spectrum = search.spectrum(300);
    let wave = spectrum.wave.unwrap();
    let column = 300.0 * (wave.length / 2.0).ln() / (spectrum.longest / 2.0).ln();
    let highest = spectrum.amplitudes.iter().copied().fold(0.0, f32::max);
    assert_eq!(spectrum.amplitudes[column as usize], highest);
    // A wave that falls between two frequencies of the transform loses up to 15%.
    assert!((f64::from(highest) / wave.amplitude - 0.92).abs() < 0.1);
    assert!(spectrum.amplitudes.iter().all(|&amplitude| amplitude > 0.0));
}
