//! Bash, Nim, ordered Nim and subtraction games.

use number_bomb::{
    MAX_NUMBER,
    stones::{
        Amounts, Batch, Board, Game, Kind, Move, Periods, Play, Player, Solver, StonesError,
        parse_list,
    },
    wire,
};
use wasm_bindgen::prelude::*;

use crate::{
    clock::run_slice,
    input::{Options, number, text},
    output::{JsResult, field_error, to_js},
};

/// The most values that one request returns.
const MAX_LENGTH: u64 = 10_000_000;

fn blame(field: &str) -> impl Fn(StonesError) -> JsValue {
    move |error| field_error(field, error)
}

/// An array of numbers, or the same as typed text.
fn numbers(options: &Options, name: &str) -> JsResult<Vec<u64>> {
    match options.require(name)?.as_string() {
        Some(text) => parse_list(&text).map_err(blame(name)),
        None => options.list(name, |name, item| number(name, item, 0..=MAX_NUMBER)),
    }
}

fn amounts(options: &Options) -> JsResult<Amounts> {
    Amounts::new(numbers(options, "set")?).map_err(blame("set"))
}

fn play(options: &Options) -> JsResult<Play> {
    Ok(match options.flag("misere")? {
        true => Play::Misere,
        false => Play::Normal,
    })
}

fn game(options: &Options) -> JsResult<Game> {
    let game = match options.parse("game")? {
        Kind::Bash => Game::bash(options.number("max", 0..=MAX_NUMBER)?).map_err(blame("max"))?,
        Kind::Nim => Game::nim(),
        Kind::OrderedNim => Game::ordered_nim(),
        Kind::Subtraction => Game::subtraction(amounts(options)?),
    };
    Ok(game.with_play(play(options)?))
}

/// Checks the move `pile`, `take` at `piles`, and returns the amount as it was understood.
#[wasm_bindgen(js_name = checkTake)]
pub fn check_take(options: &Options, pile: usize) -> JsResult<u64> {
    let take = options.number("take", 1..=MAX_NUMBER)?;
    let mut piles = numbers(options, "piles")?;
    let made = game(options)?.apply(&mut piles, Move { pile, take });
    made.map(|()| take).map_err(blame("take"))
}

#[wasm_bindgen]
pub struct StonesSolver {
    solver: Solver,
    board: Board,
}

#[wasm_bindgen]
impl StonesSolver {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<StonesSolver> {
        Ok(StonesSolver {
            solver: Solver::new(game(options)?),
            board: Board::default(),
        })
    }

    /// Turns to the position in `options`, keeping its tables if the game is the same. On a board
    /// the piles are few, and `moves` have been played on them.
    pub fn start(&mut self, options: &Options, moves: Option<String>) -> JsResult<()> {
        let game = game(options)?;
        if game != *self.solver.game() {
            self.solver = Solver::new(game);
        }
        let piles = numbers(options, "piles")?;
        let Some(moves) = moves else {
            return self.solver.start(&piles).map_err(blame("piles"));
        };
        self.board = Board::new(piles).map_err(blame("piles"))?;
        let replayed = self.board.replay(self.solver.game(), &moves);
        replayed.map_err(blame("moves"))?;
        let started = self.solver.start(self.board.piles());
        started.map_err(blame("piles"))
    }

    pub fn advance(&mut self) -> JsResult<Option<f64>> {
        run_slice(&mut self.solver).map_err(blame("piles"))
    }

    /// 1 if the first player wins, the number of winning moves, then each one's pile and amount.
    /// A million moves cross to the page far sooner this way than as objects.
    pub fn packed(&self) -> Vec<u64> {
        let verdict = self.solver.verdict().expect("the solver is done");
        let mut packed = vec![(verdict.winner == Player::First).into(), verdict.move_count];
        for winning in &verdict.moves {
            packed.extend([winning.pile as u64, winning.take]);
        }
        packed
    }

    #[wasm_bindgen(unchecked_return_type = "wire.BoardReport")]
    pub fn turn(&mut self) -> JsResult {
        let report = std::mem::take(&mut self.board).report(&self.solver);
        to_js(&report.expect("the solver is done"))
    }
}

#[wasm_bindgen]
pub struct StonesPeriods {
    periods: Periods,
    length: u64,
}

#[wasm_bindgen]
impl StonesPeriods {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<StonesPeriods> {
        let (amounts, play) = (amounts(options)?, play(options)?);
        let length = options.number_or("length", 0..=MAX_LENGTH, 0)?;
        let periods = Periods::new(amounts, play, length);
        Ok(StonesPeriods { periods, length })
    }

    pub fn advance(&mut self) -> JsResult<Option<f64>> {
        run_slice(&mut self.periods).map_err(blame("length"))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.FoundPeriods")]
    pub fn found(&self) -> JsResult {
        to_js(&wire::FoundPeriods::from(&self.periods))
    }

    /// `length` values, from the size `first` on.
    pub fn values(&self, first: u32) -> Vec<u16> {
        let value = |offset| self.periods.value(u64::from(first) + offset);
        (0..self.length).map_while(value).collect()
    }
}

#[wasm_bindgen]
pub struct StonesBatch(Batch);

#[wasm_bindgen]
impl StonesBatch {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<StonesBatch> {
        let (game, layout) = (game(options)?, options.parse("layout")?);
        let text = text("text", &options.require("text")?)?;
        Ok(StonesBatch(Batch::new(game, text, layout)))
    }

    pub fn advance(&mut self) -> JsResult<Option<f64>> {
        run_slice(&mut self.0).map_err(blame("text"))
    }

    /// For each position, 1 if the first player wins.
    pub fn wins(&self) -> Vec<u8> {
        let answers = self.0.answers().iter();
        answers
            .map(|answer| (answer.winner == Player::First).into())
            .collect()
    }

    /// The first `count` answers in full.
    #[wasm_bindgen(unchecked_return_type = "wire.BatchAnswer[]")]
    pub fn answers(&self, count: usize) -> JsResult {
        let answers = self.0.answers();
        to_js(&&answers[..count.min(answers.len())])
    }
}
