//! Games played out call by call: their chances, their bounds and their review.

use number_bomb::habits::{Habit, Habit::*, HabitError, HabitTable, Seating};
use number_bomb::page::party::{Answer, Ends, Game, Host, Move, Opener, Round, Span};
use number_bomb::{Goal, NumberError, Ties};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{RngAlgorithm, TestRng};

fn span(low: u32, high: u32) -> Span {
    Span::new(low, high).unwrap()
}

fn party(habits: &[Habit]) -> Seating {
    Seating::new(habits, Goal::Avoid, Ties::HurtNext).unwrap()
}

fn seatings(habits: &'static [Habit]) -> impl Strategy<Value = Seating> {
    let goals = select(&[Goal::Avoid, Goal::Find]);
    let ties = select(&[Ties::HurtNext, Ties::HelpNext]);
    (prop::collection::vec(select(habits), 2..=6), goals, ties)
        .prop_map(|(habits, goal, ties)| Seating::new(&habits, goal, ties).unwrap())
}

/// A table with any mix of teams, passes and weights, and its numbers, which start at 10.
fn real_tables(habits: &'static [Habit]) -> impl Strategy<Value = (Seating, Span)> {
    use prop::{collection::vec, option};
    let extras = (
        vec(0..3u8, 6),
        vec(0..3u32, 3),
        option::of(vec(0..4u32, 14)),
    );
    (seatings(habits), extras, 1..=14usize).prop_map(|(seating, extras, size)| {
        let (teams, mut passes, weights) = extras;
        passes.resize(seating.habits().len(), 0);
        let seating = seating.with_teams(&teams[..passes.len()]).unwrap();
        let mut seating = seating.with_passes(&passes).unwrap();
        if let Some(mut weights) = weights {
            weights[size / 2] += 1;
            seating = seating.with_weights(&weights[..size]).unwrap();
        }
        (seating, span(10, 9 + size as u32))
    })
}

fn play(game: &mut Game, host: Host, made: Move) {
    match made {
        Move::Call(call) => game.call(call, host.answer(call)).unwrap(),
        Move::Pass => game.pass().unwrap(),
    }
}

/// The share of games in which each seat is hit, over `repeats` games for every draw.
/// The bots' choices come from `draw`.
fn hit_rates(
    start: &Game,
    table: &mut HabitTable,
    repeats: u32,
    mut draw: impl FnMut(&Game) -> u64,
) -> Vec<f64> {
    let weights = start.seating().weights();
    let games = weights.map_or(start.left().size(), |all| all.iter().sum()) * repeats;
    let mut hits = vec![0; table.seating().habits().len()];
    for hidden in 0..games {
        let (mut game, host) = (start.clone(), Host::new(start, hidden.into()));
        while game.hit().is_none() {
            let made = game.bot_move(table, draw(&game)).unwrap();
            play(&mut game, host, made);
        }
        hits[game.mover()] += 1;
    }
    hits.iter()
        .map(|&hits| f64::from(hits) / f64::from(games))
        .collect()
}

proptest! {
    #![proptest_config(crate::seeded(48))]

    #[test]
    fn playing_out_every_hidden_number_gives_the_stated_chances(
        seating in seatings(&[Perfect, Middle, Edge]),
        (low, size, mover) in (0..2000u32, 1..120u32, 0..2usize),
    ) {
        let mut game = Game::new(&seating, span(low, low + size - 1));
        game.give_turn(mover).unwrap();
        let mut table = HabitTable::new(seating);
        // Which of its best calls a bot takes must not matter, so long as it takes the same one
        // whatever is hidden.
        let rates = hit_rates(&game, &mut table, 1, |game| game.left().low().into());
        prop_assert_eq!(rates, game.advice(&mut table).unwrap().chances);
    }

    #[test]
    fn bots_with_teams_passes_and_weights_are_hit_as_often_as_stated(
        (seating, opening) in real_tables(&[Perfect, Perfect, Middle, Edge]),
        (mover, choice) in (0..2usize, any::<u32>()),
    ) {
        let mut game = Game::new(&seating, opening);
        game.give_turn(mover).unwrap();
        let mut table = HabitTable::new(seating);
        let rates = hit_rates(&game, &mut table, 1, |_| choice.into());
        prop_assert_eq!(&rates, &game.advice(&mut table).unwrap().chances);
        let scores = game.scores(&mut table, &[Round { first: mover, hit: 0 }]).unwrap();
        prop_assert_eq!(rates, scores.iter().map(|score| score.expected).collect::<Vec<_>>());
    }

    #[test]
    fn a_review_adds_up_and_its_luck_averages_zero(
        (seating, opening) in prop_oneof![
            (seatings(&[Perfect, Random, Middle, Edge]), (10..69u32).prop_map(|high| span(10, high))),
            real_tables(&[Perfect, Random, Middle, Edge]),
        ],
        draws in prop::collection::vec(any::<u32>(), 60),
    ) {
        let start = Game::new(&seating, opening);
        let mut table = HabitTable::new(seating.clone());
        let mut total_luck = vec![0.0; seating.habits().len()];
        for hidden in 0..seating.weights().map_or(opening.size(), |all| all.iter().sum()) {
            let (mut game, host) = (start.clone(), Host::new(&start, hidden.into()));
            while game.hit().is_none() {
                let draw = draws[game.turns().len()];
                let call = Move::Call(game.left().low() + draw % game.left().size());
                let passes = draw % 3 == 0 && game.passes()[game.mover()] > 0;
                play(&mut game, host, if passes { Move::Pass } else { call });
            }
            let review = game.review(&mut table).unwrap();
            // Up to 60 turns add a few roundings of 1e-16 each.
            for (number, seat) in review.seats.iter().enumerate() {
                prop_assert_eq!(seat.end, f64::from(number == game.mover()));
                prop_assert!((seat.start + seat.own_calls + seat.other_calls + seat.luck - seat.end).abs() < 1e-13);
                total_luck[number] += seat.luck;
            }
            for (call, turn) in review.calls.iter().zip(game.turns()) {
                prop_assert!(call.gave_up >= 0.0);
                prop_assert!(call.best_call != turn.call || call.paid.iter().all(|&paid| paid == 0.0));
                // Each of up to six seats may have had the table's tolerance rounded away.
                prop_assert!(call.paid.iter().sum::<f64>().abs() < 1e-11);
            }
        }
        prop_assert!(total_luck.iter().all(|luck| luck.abs() < 1e-11), "{total_luck:?}");
    }

    #[test]
    fn either_kind_of_host_tells_the_same_game(hidden in 0..100u64, draws in prop::collection::vec(any::<u32>(), 12)) {
        let opening = span(0, 99);
        let mut called = Game::new(&party(&[Perfect; 3]), opening);
        let host = Host::new(&called, hidden);
        let (mut included, mut excluded) = (called.clone(), called.clone());
        let mut said = (0, 99);
        for draw in draws {
            let call = called.left().low() + draw % called.left().size();
            match host.answer(call) {
                // After a call of 0, "0 to 99" says nothing new: that call must be entered as one.
                _ if call == 0 || call == 99 => break,
                Answer::Hit => break,
                Answer::Higher => said.0 = call,
                Answer::Lower => said.1 = call,
            }
            called.call(call, host.answer(call)).unwrap();
            included.announce(called.left(), Ends::Included).unwrap();
            excluded.announce(span(said.0, said.1), Ends::Excluded).unwrap();
            prop_assert_eq!(&included, &called);
            prop_assert_eq!(&excluded, &called);
        }
    }
}

#[test]
fn simulated_games_with_random_seats_agree_with_the_stated_chances() {
    const REPEATS: u32 = 1000;
    let tables: [(&[Habit], Goal); 3] = [
        (&[Perfect, Random], Goal::Avoid),
        (&[Random, Perfect, Middle, Edge, Random], Goal::Avoid),
        (&[Perfect, Random, Perfect], Goal::Find),
    ];
    for (habits, goal) in tables {
        let seating = Seating::new(habits, goal, Ties::HurtNext).unwrap();
        let game = Game::new(&seating, span(1, 40));
        let mut table = HabitTable::new(seating);
        let stated = game.advice(&mut table).unwrap().chances;
        let mut rng = TestRng::deterministic_rng(RngAlgorithm::ChaCha);
        let rates = hit_rates(&game, &mut table, REPEATS, |_| rng.next_u64());
        for (rate, chance) in rates.iter().zip(stated) {
            // Four standard errors, which a true chance passes once in 16,000 seeds.
            let margin = 4.0 * (chance * (1.0 - chance) / f64::from(40 * REPEATS)).sqrt();
            assert!(
                (rate - chance).abs() < margin,
                "{habits:?}: {rate} against {chance}"
            );
        }
    }
}

#[test]
fn advice_is_in_the_numbering_of_the_table() {
    let seating = party(&[Perfect; 3]);
    let mut game = Game::new(&seating, span(1000, 9999));
    game.call(1011, Answer::Lower).unwrap();
    let mut table = HabitTable::new(seating);
    let advice = game.advice(&mut table).unwrap();
    let from_one = table.position(11, 0).unwrap();
    let shifted: Vec<_> = from_one
        .odds()
        .unwrap()
        .best_calls
        .iter()
        .map(|call| call + 999)
        .collect();
    assert_eq!(advice.best_calls, shifted);
    assert_eq!(advice.chances, [2.0 / 11.0, 5.0 / 11.0, 4.0 / 11.0]);
    assert_eq!(
        (advice.middle_call, advice.middle_risk),
        (1005, from_one.risks().unwrap()[5])
    );
    assert_eq!(advice.gain_over_middle, advice.middle_risk - 5.0 / 11.0);
    assert_eq!(
        game.chances_after(&mut table, Move::Call(shifted[0])),
        Ok(advice.chances)
    );
}

#[test]
fn a_review_of_three_numbers_matches_the_arithmetic() {
    // Calling 2 loses on one number of three. Calling 1 loses on 1, and on one of the other two.
    let seating = party(&[Perfect, Perfect]);
    let mut game = Game::new(&seating, span(1, 3));
    game.call(1, Answer::Higher).unwrap();
    let review = game.review(&mut HabitTable::new(seating)).unwrap();
    let (call, seat) = (&review.calls[0], review.seats[0]);
    assert_eq!(call.best_call, Move::Call(2));
    let sixths = [
        call.gave_up,
        call.paid[1],
        call.luck[0],
        seat.start,
        seat.own_calls,
        seat.end,
    ];
    assert_eq!(
        sixths.map(|chance| (chance * 6e9).round() / 1e9),
        [2.0, -2.0, -1.0, 2.0, 2.0, 3.0]
    );
}

#[test]
fn bounds_that_move_both_ends_count_two_calls() {
    for (ends, left) in [
        (Ends::Included, span(50, 88)),
        (Ends::Excluded, span(51, 87)),
    ] {
        let mut game = Game::new(&party(&[Perfect; 4]), span(1, 100));
        game.announce(span(50, 88), ends).unwrap();
        assert_eq!((game.left(), game.mover()), (left, 2));
    }
}

#[test]
fn a_refused_step_names_its_cause_and_changes_nothing() {
    use HabitError::*;
    let mut game = Game::new(&party(&[Perfect; 3]), span(1, 100));
    game.announce(span(40, 60), Ends::Included).unwrap();
    let before = game.clone();
    let (low, high) = (40, 60);
    let refusals = [
        (
            game.call(61, Answer::Lower),
            CallOutOfPlay {
                call: 61,
                low,
                high,
            },
        ),
        (game.call(60, Answer::Higher), NothingHigher { call: 60 }),
        (game.call(40, Answer::Lower), NothingLower { call: 40 }),
        (
            game.announce(span(39, 50), Ends::Included),
            BoundsContradict { low, high },
        ),
        (
            game.announce(span(70, 80), Ends::Excluded),
            BoundsContradict { low, high },
        ),
        (
            game.announce(span(39, 61), Ends::Excluded),
            BoundsUnchanged { low, high },
        ),
        (
            game.announce(span(50, 51), Ends::Excluded),
            BoundsEmpty { low: 50, high: 51 },
        ),
        (
            game.announce(span(0, 0), Ends::Excluded),
            BoundsEmpty { low: 0, high: 0 },
        ),
        (game.pass(), NoSuchPasses),
        (game.give_turn(3), NoSuchSeat { players: 3 }),
    ];
    for (result, error) in refusals {
        assert_eq!(result, Err(error));
    }
    assert_eq!(game, before);
    assert_eq!(
        game.advice(&mut HabitTable::new(party(&[Edge; 3]))),
        Err(OtherSeating)
    );
    assert_eq!(Span::new(9, 1), Err(BackwardRange { low: 9, high: 1 }));

    game.call(44, Answer::Hit).unwrap();
    assert_eq!(game.call(44, Answer::Hit), Err(GameOver { call: 44 }));
}

#[test]
fn errors_serialize_with_one_code() {
    let json = |error: HabitError| serde_json::to_string(&error).unwrap();
    assert_eq!(
        json(HabitError::GameOver { call: 7 }),
        r#"{"code":"gameOver","call":7}"#
    );
    assert_eq!(
        json(NumberError::EmptyNumber.into()),
        r#"{"code":"emptyNumber"}"#
    );
}

#[test]
fn a_host_can_hide_any_number_in_play_and_no_other() {
    let game = &Game::new(&party(&[Perfect; 2]), span(40, 88));
    for (number, draw) in
        (40..=88).flat_map(|number| [0, 1 << 51, u64::MAX].map(|draw| (number, draw)))
    {
        let hiding = Host::draw_hiding(game, number, draw).unwrap();
        assert_eq!(Host::new(game, hiding).answer(number), Answer::Hit);
        assert!(hiding.abs_diff(draw) < 2 * 49);
    }
    assert!(Host::draw_hiding(game, 39, 0).is_err() && Host::draw_hiding(game, 89, 0).is_err());
}

#[test]
fn a_night_adds_up_each_rounds_odds_from_its_own_first_seat() {
    // Three who call the lowest of four numbers are hit 2, 1 and 1 times, from the first to call.
    let seating = party(&[Edge; 3]);
    let mut game = Game::new(&seating, span(1, 4));
    let mut table = HabitTable::new(seating);
    let mut scores = |game: &Game, earlier: &[Round]| {
        let scores = game.scores(&mut table, earlier)?.into_iter();
        Ok(scores
            .map(|score| (score.hits, score.expected))
            .collect::<Vec<_>>())
    };
    let earlier = [Round { first: 0, hit: 2 }];
    game.give_turn(2).unwrap();
    game.call(1, Answer::Higher).unwrap();
    game.call(2, Answer::Higher).unwrap();
    assert_eq!(
        scores(&game, &earlier),
        Ok(vec![(0, 0.5), (0, 0.25), (1, 0.25)])
    );
    assert_eq!(game.night_after(vec![], Opener::Loser), None);

    game.call(3, Answer::Hit).unwrap();
    assert_eq!(
        scores(&game, &earlier),
        Ok(vec![(0, 0.75), (1, 0.5), (1, 0.75)])
    );
    for (opener, first) in [(Opener::Loser, 1), (Opener::Rotate, 0)] {
        let night = game.night_after(earlier.to_vec(), opener).unwrap();
        assert_eq!(night.first, first);
        assert_eq!(night.rounds, [earlier[0], Round { first: 2, hit: 1 }]);
    }
    for (first, hit) in [(3, 0), (0, 3)] {
        let refused = scores(&game, &[Round { first, hit }]);
        assert_eq!(refused, Err(HabitError::NoSuchSeat { players: 3 }));
    }
}

#[test]
fn each_number_owns_as_many_draws_as_it_weighs() {
    let seating = party(&[Perfect; 2]).with_weights(&[0, 2, 0, 3, 0]).unwrap();
    let game = Game::new(&seating, span(10, 14));
    let hidden = |draw| (10..=14).find(|&call| Host::new(&game, draw).answer(call) == Answer::Hit);
    assert_eq!([5, 6, 7, 8, 9].map(hidden), [11, 11, 13, 13, 13].map(Some));
    for number in [11, 13] {
        let draw = Host::draw_hiding(&game, number, 1 << 51).unwrap();
        assert_eq!(hidden(draw), Some(number));
    }
    let refusal = HabitError::NoWeightLeft { low: 12, high: 12 };
    assert_eq!(Host::draw_hiding(&game, 12, 0), Err(refusal));
}

#[test]
fn an_answer_that_leaves_no_weight_is_refused_in_the_numbering_of_the_table() {
    let seating = party(&[Perfect; 2]).with_weights(&[1, 1, 0, 0, 1]).unwrap();
    let mut game = Game::new(&seating, span(10, 14));
    let before = game.clone();
    let refusal = Err(HabitError::NoWeightLeft { low: 12, high: 13 });
    assert_eq!(game.announce(span(12, 13), Ends::Included), refusal);
    assert_eq!(game, before);
    game.call(11, Answer::Higher).unwrap();
    assert_eq!(game.call(14, Answer::Lower), refusal);
    game.call(12, Answer::Hit).unwrap();
    let review = game.review(&mut HabitTable::new(seating)).unwrap();
    assert_eq!(review.seats[1].end, 1.0);
}

#[test]
fn with_one_number_left_only_the_pass_is_best() {
    let seating = party(&[Perfect; 2]).with_passes(&[1, 0]).unwrap();
    let mut game = Game::new(&seating, span(7, 7));
    let mut table = HabitTable::new(seating);
    let advice = game.advice(&mut table).unwrap();
    assert!(advice.pass && advice.best_calls.is_empty());
    assert_eq!((advice.pass_risk, advice.best_risk), (Some(0.0), 0.0));
    assert_eq!(advice.gain_over_middle, 1.0);
    assert_eq!(game.bot_move(&mut table, 5), Ok(Move::Pass));
    game.call(7, Answer::Hit).unwrap();
    let call = &game.review(&mut table).unwrap().calls[0];
    assert_eq!((call.best_call, call.gave_up), (Move::Pass, 1.0));
}

#[test]
fn a_seat_with_an_ally_is_advised_and_judged_by_its_teams_chance() {
    let seating = party(&[Perfect; 3]).with_teams(&["b", "b", "a"]).unwrap();
    let start = Game::new(&seating, span(1, 100));
    let mut table = HabitTable::new(seating);
    let advice = start.advice(&mut table).unwrap();
    assert!(advice.for_team);
    assert_eq!(advice.chances, [0.32, 0.24, 0.44]);
    assert_eq!(advice.best_risk, 0.56);
    for (call, risk) in (1..).zip(advice.risks) {
        let mut game = start.clone();
        game.call(call, Answer::Hit).unwrap();
        let judged = &game.review(&mut table).unwrap().calls[0];
        assert_eq!(judged.for_team, risk > 0.56);
        // The team's chance is a sum of two rounded ones.
        assert!(risk == 0.56 || (judged.gave_up - (risk - 0.56)).abs() < 1e-15);
    }
}
