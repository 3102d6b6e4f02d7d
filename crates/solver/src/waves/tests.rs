//! The search on made-up signals, whose waves are known.

use std::f64::consts::TAU;

use super::{Wave, WaveSearch};
use crate::job::{self, Job};

/// Noise that is even from −1 to 1, and the same on every run.
fn noise(seed: u64, n: u64) -> f64 {
    let mix = |x: u64| (x ^ x >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(mix(n + (seed << 40)))) as i64 as f64 / i64::MAX as f64
}

fn find(count: u64, signal: impl Fn(u64) -> f64) -> Option<Wave> {
    let mut search = WaveSearch::of(count..2 * count, 1000);
    let read = |first, out: &mut [i32]| {
        (first..)
            .zip(out)
            .for_each(|(n, value)| *value = (1000.0 * signal(n)).round() as i32);
    };
    job::in_pieces(|budget| search.step(&read, budget))
        .finish()
        .unwrap();
    search.spectrum(0).wave
}

#[test]
fn a_planted_wave_is_measured_well_below_the_spacing() {
    // The last two have more sizes than one transform takes.
    let cases = [
        (3_000, 7.3),
        (50_000, 2.04),
        (50_000, 4_321.0),
        (600_000, 33.333_3),
        (600_000, 51_000.0),
    ];
    for (seed, (count, length)) in (0..).zip(cases) {
        let wave = find(count, |n| {
            let trend = 500.0 + n as f64 / 50.0;
            trend + 3.0 * (TAU * n as f64 / length + 1.0).sin() + 8.0 * noise(seed, n)
        });
        let wave = wave.unwrap();
        // In turns over all the sizes, the transform's spacing is 1. The noise moves the smallest
        // case by about 0.02 turns, and its amplitude by about 0.12.
        let turns = |length| count as f64 / length;
        assert!(
            (turns(wave.length) - turns(length)).abs() < 0.06,
            "{wave:?}"
        );
        assert!((wave.amplitude - 3.0).abs() < 0.36, "{wave:?}");
    }
}

#[test]
fn the_shortest_wave_has_its_true_amplitude() {
    let wave = find(1000, |n| if n % 2 == 0 { 1.0 } else { -1.0 }).unwrap();
    assert_eq!(
        (wave.length, (wave.amplitude * 1000.0).round()),
        (2.0, 1000.0)
    );
}

#[test]
fn noise_alone_has_no_wave() {
    for (seed, count) in (0..60).zip([40, 700, 20_000].into_iter().cycle()) {
        assert_eq!(find(count, |n| 9.0 * noise(seed, n) + n as f64), None);
    }
    assert_eq!(find(600_000, |n| noise(0, n)), None);
}

#[test]
fn a_random_walk_is_seldom_taken_for_a_wave() {
    let has_wave = |&seed: &u64| {
        let steps = (0..8000).scan(0.0, |sum, n| {
            *sum += noise(seed, n);
            Some(*sum)
        });
        let walk: Vec<f64> = steps.collect();
        find(4000, |n| walk[n as usize]).is_some()
    };
    let mistakes = (0..100).filter(has_wave).count();
    assert!(mistakes <= 5, "{mistakes}");
}

#[test]
fn too_few_sizes_and_flat_offsets_have_no_wave() {
    for count in 0..40 {
        assert_eq!(find(count, |_| 5.0), None);
    }
}
