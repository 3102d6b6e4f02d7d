//! The pocket rule against games played out call by call.

use number_bomb::habits::{Friends, HabitError, pocket_rule};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// The share of games lost by one who keeps to `step`, over every seat and every hidden number,
/// `repeats` times. Given how many numbers are left, `friend` says how many lie below its call.
fn losses(
    players: u32,
    size: u32,
    step: u32,
    repeats: u32,
    mut friend: impl FnMut(u32) -> u32,
) -> f64 {
    let games = players * size * repeats;
    let mut lost = 0;
    for game in 0..games {
        let (hidden, own_seat) = (1 + game % size, game / size % players);
        let (mut low, mut high) = (1, size);
        for seat in (0..players).cycle() {
            let left = high - low + 1;
            let call = if seat == own_seat {
                low + step.min(left.div_ceil(2)) - 1
            } else {
                low + friend(left)
            };
            if call == hidden {
                lost += u32::from(seat == own_seat);
                break;
            }
            (low, high) = if call < hidden {
                (call + 1, high)
            } else {
                (low, call - 1)
            };
        }
    }
    f64::from(lost) / f64::from(games)
}

#[test]
fn against_the_middle_it_is_the_least_best_step_when_every_number_is_played_out() {
    for players in 2..=12 {
        for size in [1, 2, 3, 7, 20, 63, 100] {
            let rule = pocket_rule(players as usize, size, Friends::Middle).unwrap();
            let played = |step| losses(players, size, step, 1, |left| (left - 1) / 2);
            let best_step = (1..=size).min_by(|&a, &b| played(a).total_cmp(&played(b)));
            assert_eq!(Some(rule.step), best_step, "{players} players on {size}");
            assert_eq!(rule.chance, played(rule.step));
            assert_eq!(rule.middle_chance, played(size));
            assert!(rule.best_chance <= rule.chance + 1e-15);
        }
    }
}

#[test]
fn against_random_friends_it_agrees_with_a_simulation() {
    let mut random = TestRng::from_seed(RngAlgorithm::XorShift, &[7; 16]);
    for (players, size) in [(2, 100), (3, 100), (6, 100), (12, 30), (4, 1000)] {
        let rule = pocket_rule(players as usize, size, Friends::Random).unwrap();
        let repeats = 120_000 / (players * size);
        for (step, chance) in [(rule.step, rule.chance), (size, rule.middle_chance)] {
            let played = losses(players, size, step, repeats, |left| {
                random.next_u32() % left
            });
            // Four standard errors of 120,000 games.
            let error = 4.0 * (chance * (1.0 - chance) / 120_000.0).sqrt();
            assert!(
                (played - chance).abs() < error,
                "{players} players: {played} against {chance}"
            );
        }
    }
}

#[test]
fn on_a_hundred_numbers_it_gives_the_figures_of_the_manual() {
    let row = |players, friends| {
        let rule = pocket_rule(players, 100, friends).unwrap();
        let chances = [rule.chance, rule.best_chance, rule.middle_chance];
        let percents = chances.map(|chance| format!("{:.2}", 100.0 * chance));
        format!("{} {}", rule.step, percents.join(" "))
    };
    assert_eq!(row(2, Friends::Random), "2 40.22 40.22 47.34");
    assert_eq!(row(3, Friends::Random), "3 27.31 27.31 31.38");
    assert_eq!(row(4, Friends::Random), "4 21.49 21.42 23.54");
    assert_eq!(row(5, Friends::Random), "7 17.69 17.61 19.04");
    assert_eq!(row(6, Friends::Random), "10 15.06 15.00 15.97");
    assert!(row(3, Friends::Middle).ends_with(" 26.67 19.67 33.33"));
}

#[test]
fn tables_beyond_its_limits_are_refused() {
    for (players, size) in [(1, 100), (13, 100), (3, 0), (3, 1001)] {
        let refused = pocket_rule(players, size, Friends::Random);
        assert!(matches!(refused, Err(HabitError::Number(_))));
    }
    assert!(pocket_rule(12, 1000, Friends::Random).is_ok());
}
