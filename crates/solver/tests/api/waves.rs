//! The waves of real tables, against values found by separate programs.

use number_bomb::{
    Goal::{self, Avoid, Find},
    MAX_NUMBER, Players, Rules,
    Ties::{self, HelpNext, HurtNext, Random},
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
    assert!((turns - turns.round()).abs() < 1e-6, "{turns}");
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
