//! The first examples of the documentation of 0.1.0, which every later version must compile.

use number_bomb::{Goal, Players, Rules, Size, Ties};

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[test]
fn solving_one_size() -> Outcome {
    use number_bomb::table::solve;

    let rules = Rules::new(Players::new(3).unwrap());
    let solution = solve(rules, "11".parse().unwrap()).unwrap();
    assert_eq!(solution.counts, [5, 4, 2]);

    let solution = solve(Rules::new(Players::new(3)?), Size::new(11)?)?;
    assert_eq!(solution.counts, [5, 4, 2]);
    Ok(())
}

#[test]
fn a_table_and_its_period() -> Outcome {
    use number_bomb::table::Table;

    let mut table = Table::new(Rules::new(Players::new(3)?));
    let n: Size = "10^18".parse()?;
    table.extend(n.get())?;

    let period = table.period().unwrap();
    assert_eq!((period.start, period.period), (511, 36));
    assert!(table.solution(n, 100).unwrap().calls.contains(&12));
    Ok(())
}

#[test]
fn odds_with_habits() -> Outcome {
    use number_bomb::habits::{Habit::*, Seating, odds};

    let habits = [Perfect, Random, Random, Random, Random];
    let odds = odds(Seating::new(&habits, Goal::Avoid, Ties::HurtNext)?, 100)?;
    assert_eq!(format!("{:.9}", odds.chances[0]), "0.175615619");
    assert_eq!(odds.calls, [6, 95]);
    Ok(())
}

#[test]
fn the_winner_of_nim() -> Outcome {
    use number_bomb::stones::{Game, Player, solve};

    let verdict = solve(Game::nim(), &[3, 6, 9])?;
    assert_eq!(verdict.winner, Player::First);
    assert_eq!((verdict.moves[0].pile, verdict.moves[0].take), (2, 4));
    Ok(())
}
