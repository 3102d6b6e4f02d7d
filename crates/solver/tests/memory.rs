//! A table under an allocator that counts its memory, and can refuse it.

#![allow(unsafe_code, reason = "an allocator is an unsafe trait")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use number_bomb::{
    Players, Rules,
    table::{Table, TableError},
};

thread_local! {
    static HELD: Cell<isize> = const { Cell::new(0) };
    static PEAK: Cell<isize> = const { Cell::new(0) };
    /// How many more allocations succeed before one fails.
    static UNTIL_REFUSAL: Cell<usize> = const { Cell::new(usize::MAX) };
    /// Allocations of fewer bytes than this always succeed, and are not counted.
    static SMALLEST_REFUSED: Cell<usize> = const { Cell::new(0) };
}

struct Watched;

#[global_allocator]
static ALLOCATOR: Watched = Watched;

// SAFETY: every request is either refused or passed on unchanged to the system's allocator.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if layout.size() >= SMALLEST_REFUSED.get()
            && UNTIL_REFUSAL.replace(UNTIL_REFUSAL.get().wrapping_sub(1)) == 0
        {
            return std::ptr::null_mut();
        }
        HELD.set(HELD.get() + layout.size() as isize);
        PEAK.set(PEAK.get().max(HELD.get()));
        // SAFETY: the caller keeps the contract of `alloc`.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        HELD.set(HELD.get() - layout.size() as isize);
        // SAFETY: the pointer came from `System` with this layout.
        unsafe { System.dealloc(pointer, layout) }
    }
}

fn rules(players: usize) -> Rules {
    Rules::new(Players::new(players).unwrap())
}

#[test]
fn a_table_survives_the_failure_of_every_allocation() {
    for (players, last) in [(4, 400_000), (7, 20_000)] {
        let (mut table, mut undisturbed) = (Table::new(rules(players)), Table::new(rules(players)));
        undisturbed.extend(last).unwrap();

        // A failed step is tried again from its start, so each try lets one more allocation pass.
        let (mut failures, mut allowed) = (0, 0);
        loop {
            let before = table.reach();
            UNTIL_REFUSAL.set(allowed);
            let result = table.extend(last);
            UNTIL_REFUSAL.set(usize::MAX);
            let Err(error) = result else { break };
            assert!(matches!(error, TableError::OutOfMemory { bytes: 1.. }));
            assert!(table.reach() >= before);
            allowed = if table.reach() > before {
                0
            } else {
                allowed + 1
            };
            failures += 1;
        }
        assert!(failures > 20, "{failures}");
        assert!((0..=last).all(|n| table.offsets(n) == undisturbed.offsets(n)));
    }
}

#[test]
fn the_estimate_is_close_to_the_peak() {
    for (players, last) in [(4, 6_000_000), (8, 1_000_000)] {
        let before = HELD.get();
        PEAK.set(before);
        let mut table = Table::new(rules(players));
        table.extend(last / 4).unwrap();
        table.extend(last).unwrap();
        // A fifth either way allows for the last page, of 2 MB, and for the size of the segments.
        let ratio =
            (PEAK.get() - before) as f64 / Table::memory_estimate(rules(players), last) as f64;
        assert!((0.8..1.2).contains(&ratio), "{players} players: {ratio}");
    }
}

#[test]
fn odds_and_advice_survive_the_failure_of_every_allocation_that_grows() {
    use number_bomb::habits::{Habit::*, HabitError, HabitTable, Seating};
    use number_bomb::page::party::{Game, Span};

    let Rules { goal, ties, .. } = rules(3);
    let seating = Seating::new(&[Random, Perfect, Perfect], goal, ties).unwrap();
    let game = Game::new(&seating, Span::new(1, 600).unwrap());
    let expected = game.advice(&mut HabitTable::new(seating.clone())).unwrap();

    // Lists with an entry for each seat are too short to be worth refusing.
    SMALLEST_REFUSED.set(64);
    for allowed in 0.. {
        let mut table = HabitTable::new(seating.clone());
        UNTIL_REFUSAL.set(allowed);
        let result = game.advice(&mut table);
        UNTIL_REFUSAL.set(usize::MAX);
        let Err(error) = result else {
            assert!(allowed > 20, "{allowed}");
            break;
        };
        assert!(matches!(
            error,
            HabitError::NoRoomForOdds { megabytes: 1.. } | HabitError::OutOfMemory { bytes: 1.. }
        ));
        assert_eq!(game.advice(&mut table).unwrap(), expected);
    }
}

/// Refuses each large allocation of `run` in turn. After each refusal, the same `subject` must
/// come to the result of an undisturbed one.
fn survives<S, T: PartialEq + std::fmt::Debug>(
    subject: impl Fn() -> S,
    run: impl Fn(&mut S) -> Result<T, number_bomb::stones::StonesError>,
) {
    let expected = run(&mut subject());
    SMALLEST_REFUSED.set(2000);
    for allowed in 0.. {
        let mut subject = subject();
        UNTIL_REFUSAL.set(allowed);
        let result = run(&mut subject);
        let was_refused = UNTIL_REFUSAL.replace(usize::MAX) > allowed;
        if !was_refused {
            assert!(allowed > 0 && result.is_ok());
            break;
        }
        assert!(result.unwrap_err().to_string().starts_with("out of memory"));
        assert_eq!(run(&mut subject), expected);
    }
}

#[test]
fn stone_games_survive_the_failure_of_every_allocation_that_grows() {
    use number_bomb::{job::Job, page::Paste, stones::*};

    let found = |periods: &mut Periods| {
        periods
            .finish()
            .map(|()| (periods.of_values(), periods.of_outcomes()))
    };
    let set: Amounts = "4 9 28 33 37".parse().unwrap();
    survives(|| Periods::new(set.clone(), Play::Normal, 0), found);
    survives(|| Periods::octal(".156".parse().unwrap(), 0), found);

    for (game, piles) in [
        (Game::nim(), vec![1; 999]),
        (Game::subtraction(set.clone()), vec![1 << 40]),
        (Game::subtraction(set).with_play(Play::Misere), vec![900, 9]),
        (Game::octal(".77".parse().unwrap()), vec![9999]),
    ] {
        survives(
            || (Solver::new(game.clone()), false),
            |(solver, started)| {
                if !*started {
                    solver.start(&piles)?;
                    *started = true;
                }
                solver.finish()?;
                Ok(solver
                    .verdict()
                    .map(|verdict| (verdict.move_count, verdict.moves.last().copied())))
            },
        );
    }

    let piles = "1 2 3\n".repeat(400);
    survives(|| (), |()| parse_list(&piles));
    let text = format!(
        "301\n1200\n{}\n{}",
        piles.replace('\n', " "),
        "1 5\n".repeat(300)
    );
    survives(
        || Paste::new(Game::nim(), text.clone(), Layout::Contest).unwrap(),
        |paste| {
            paste.finish()?;
            Ok((paste.wins().len(), paste.report().answers[0]))
        },
    );
}
