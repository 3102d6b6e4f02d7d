//! A contest's input, with random cases.

use std::{fmt::Write, mem, ops::RangeInclusive};

use super::{
    dice::Dice,
    positions::{Shape, winner},
};
use crate::{
    MAX_NUMBER,
    number::check_range,
    stones::{
        Amounts, Game, Kind, Layout, MAX_PILES, Play, Player, Solver, StonesError, layout::Plan,
        pattern::Word, variant::Variant,
    },
};

/// How many tries a case has at the winner that was drawn for it. Some rules have none but wins
/// within the sizes, and in the usual ones at least one try in five succeeds.
const TRIES: usize = 40;
/// The most cases in a block of the layout `sets`.
const BLOCK: u64 = 50;
/// The most amounts in a set that is drawn, and the largest. Such sets soon repeat.
const SET: (u64, u64) = (5, 20);

/// How large a [`Generator`]'s cases may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sizes {
    /// The most piles in a case, where the game and the layout leave that open.
    pub piles: u64,
    /// The largest pile, and the largest limit on a move where each case states one.
    pub largest: u64,
}

impl Sizes {
    /// Up to six piles: of 10^18 for a game with a formula, of 1,000 for one that needs a table,
    /// and of 20 for one that needs a search.
    pub fn usual(game: &Game) -> Sizes {
        let largest = match (game.kind(), game.play) {
            (Kind::Subtraction, Play::Misere) => 20,
            (Kind::Subtraction | Kind::Octal, _) => 1000,
            _ => MAX_NUMBER,
        };
        Sizes { piles: 6, largest }
    }
}

/// One case of a [`Generator`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// Its lines, with those that the layout puts before or after it, such as the number of cases.
    pub text: String,
    /// Who wins it.
    pub winner: Player,
}

/// Random cases in a layout, about half of them lost where the rules and sizes allow. A seed gives
/// the same cases on every platform. A limit or amounts that the layout states are drawn too.
///
/// ```
/// use number_bomb::stones::{Game, Generator, Layout, Sizes};
///
/// let sizes = Sizes::usual(&Game::wythoff());
/// let cases = Generator::new(Game::wythoff(), Layout::Pairs, 100, sizes, 1)?;
/// let input: String = cases.map(|case| case.map(|case| case.text)).collect::<Result<_, _>>()?;
/// assert_eq!(input.lines().count(), 101);
/// # Ok::<(), number_bomb::stones::StonesError>(())
/// ```
#[derive(Debug)]
pub struct Generator {
    dice: Dice,
    solver: Solver,
    plan: Plan,
    shape: Shape,
    /// How many cases are yet to come: in all, and in this block. Most layouts are one block.
    left: u64,
    left_in_block: u64,
}

impl Generator {
    /// Starts on `cases` cases. Sizes that the solver could not answer are refused at once.
    pub fn new(
        game: Game,
        layout: Layout,
        cases: u64,
        sizes: Sizes,
        seed: u64,
    ) -> Result<Generator, StonesError> {
        let plan = layout.plan(game.kind())?;
        let left = check_range(cases, 1..=if plan.is_single { 1 } else { MAX_NUMBER })?;
        let shape = Shape {
            counts: pile_counts(&game, plan, check_range(sizes.piles, 1..=MAX_PILES as u64)?),
            largest: check_range(sizes.largest, 1..=MAX_NUMBER)?,
        };
        let mut solver = Solver::new(game);
        let hardest = vec![shape.largest; *shape.counts.end() as usize];
        winner(&mut solver, &hardest)?;
        Ok(Generator {
            dice: Dice::new(seed),
            solver,
            plan,
            shape,
            left,
            left_in_block: 0,
        })
    }

    /// How many piles a case may have.
    pub fn pile_counts(&self) -> RangeInclusive<u64> {
        self.shape.counts.clone()
    }

    fn case(&mut self) -> Result<Case, StonesError> {
        let (pattern, heading) = (self.plan.pattern, self.plan.heading);
        let mut text = String::new();
        if self.left_in_block == 0 {
            self.left_in_block = self.left;
            if !heading.is_empty() {
                self.left_in_block = self.left.min(self.dice.roll(1..=BLOCK));
                self.draw_rules(heading)?;
                self.write(&mut text, heading, &[]);
            }
            if pattern.counts_cases() {
                write_line(&mut text, &[self.left_in_block]);
            }
        }
        let (piles, winner) = self.position()?;
        self.write(&mut text, pattern.case(), &piles);
        (self.left, self.left_in_block) = (self.left - 1, self.left_in_block - 1);
        if self.left == 0 && pattern.ends_at_zero() {
            // A case of a fixed length is all zeros, as in `0 0`.
            let before_list = pattern.case().iter().take_while(|word| !word.is_list());
            write_line(&mut text, &vec![0; before_list.count().max(1)]);
        }
        Ok(Case { text, winner })
    }

    fn position(&mut self) -> Result<(Vec<u64>, Player), StonesError> {
        let (pattern, wanted) = (self.plan.pattern, Player::first_if(self.dice.one_in(2)));
        for _ in 0..TRIES {
            self.draw_rules(pattern.case())?;
            if let Some(piles) = (self.shape).draw_for(wanted, &mut self.solver, &mut self.dice)? {
                return Ok((piles, wanted));
            }
        }
        let piles = self.shape.draw(self.solver.game().kind(), &mut self.dice);
        winner(&mut self.solver, &piles).map(|winner| (piles, winner))
    }

    /// Draws the limit or the amounts, if `words` state them.
    fn draw_rules(&mut self, words: &[Word]) -> Result<(), StonesError> {
        let (dice, largest, game) = (&mut self.dice, self.shape.largest, self.solver.game());
        let drawn = if words.contains(&Word::Amounts) {
            let amounts = (0..dice.roll(1..=SET.0)).map(|_| dice.roll(1..=largest.min(SET.1)));
            Game::subtraction(Amounts::new(amounts.collect())?)
        } else if words.contains(&Word::Max) {
            let scale = dice.scale(largest);
            match (game.kind(), dice.roll(1..=scale)) {
                (Kind::Bash, max) => Game::bash(max)?,
                (_, max) => Game::fibonacci(Some(max))?,
            }
        } else {
            return Ok(());
        };
        self.solver.set_game(&drawn.with_play(game.play));
        Ok(())
    }

    /// Writes `words`. A list ends its line and, as contests have it, starts a new one but in `sets`.
    fn write(&mut self, text: &mut String, words: &[Word], mut piles: &[u64]) {
        // The first list of piles has all that the other words do not need.
        let mut spare = piles.len().saturating_sub(fewest_piles(words));
        let (mut fields, mut count_at) = (Vec::<Vec<u64>>::new(), None);
        for &word in words {
            let field = match (word, &self.solver.game().variant) {
                (Word::Count, _) => {
                    count_at = Some(fields.len());
                    vec![0]
                }
                (Word::Pile | Word::Piles, _) => {
                    let length = 1 + if word.is_list() {
                        mem::take(&mut spare)
                    } else {
                        0
                    };
                    piles.split_off(..length).expect("the shape fits").to_vec()
                }
                (Word::Ground, _) => vec![self.dice.roll(1..=self.shape.largest)],
                (_, Variant::Subtraction(amounts)) => amounts.as_slice().to_vec(),
                (_, &(Variant::Bash { max } | Variant::Fibonacci { max: Some(max) })) => vec![max],
                _ => unreachable!("the plan allows no {word} here"),
            };
            if let Some(at) = count_at.filter(|_| word.is_list() || word == Word::Ground) {
                fields[at][0] += field.len() as u64;
                count_at = count_at.filter(|_| !word.is_list());
            }
            fields.push(field);
        }

        let mut line = Vec::new();
        for (at, (&word, field)) in words.iter().zip(fields).enumerate() {
            line.extend(field);
            let opens_list = |next: &Word| next.is_list() || *next == Word::Ground;
            let runs_on = word == Word::Ground || !self.plan.heading.is_empty();
            if word.is_list() || (words.get(at + 1)).is_none_or(|next| opens_list(next) && !runs_on)
            {
                write_line(text, &mem::take(&mut line));
            }
        }
    }
}

impl Iterator for Generator {
    type Item = Result<Case, StonesError>;

    fn next(&mut self) -> Option<Self::Item> {
        (self.left > 0).then(|| self.case().inspect_err(|_| self.left = 0))
    }
}

/// One for each `pile`, and one for each list of them.
fn fewest_piles(words: &[Word]) -> usize {
    let holds_piles = |word: &&Word| matches!(word, Word::Pile | Word::Piles);
    words.iter().filter(holds_piles).count()
}

/// How many piles a case may have. The solver refuses a layout that cannot hold its game's number.
fn pile_counts(game: &Game, plan: Plan, most: u64) -> RangeInclusive<u64> {
    let fewest = fewest_piles(plan.pattern.case()) as u64;
    match game.theory().pile_count() {
        _ if !plan.has(Word::Piles) => fewest..=fewest,
        Some(fixed) => fewest.max(fixed as u64)..=fewest.max(fixed as u64),
        None => fewest..=fewest.max(most),
    }
}

fn write_line(text: &mut String, numbers: &[u64]) {
    for (at, number) in numbers.iter().enumerate() {
        let end = if at + 1 < numbers.len() { ' ' } else { '\n' };
        write!(text, "{number}{end}").expect("a string takes any text");
    }
}
