//! The stone games.

use number_bomb::{
    MAX_NUMBER,
    page::{self, Board, InputError, Opening, Paste, Puzzle, WrittenMove},
    stones::{
        Amounts, Code, Game, Kind, Layout, Move, Periods, Play, Player, Solver, StonesError,
        Verdict, parse_list,
    },
};
use wasm_bindgen::prelude::*;

use crate::{
    clock::run_slice,
    input::{Options, number, parse, text},
    output::{JsResult, field_error, to_error, to_js},
};

/// The most values that one request returns.
const MAX_LENGTH: u64 = 10_000_000;

/// Names the option at fault. A want of memory is no option's fault.
fn blame(field: &str) -> impl Fn(StonesError) -> JsValue {
    move |error| match error {
        StonesError::OutOfMemory { .. } => to_error(error),
        error => field_error(field, error),
    }
}

/// An array of numbers, or the same as typed text, which `read` reads.
fn numbers<T>(
    options: &Options,
    name: &str,
    read: fn(&str) -> Result<T, StonesError>,
    make: fn(Vec<u64>) -> Result<T, StonesError>,
) -> JsResult<T> {
    let made = match options.require(name)? {
        typed if typed.is_string() => read(&text(name, &typed)?),
        _ => make(options.list(name, |name, item| number(name, item, 0..=MAX_NUMBER))?),
    };
    made.map_err(blame(name))
}

fn piles(options: &Options) -> JsResult<Vec<u64>> {
    numbers(options, "piles", parse_list, Ok)
}

fn optional_number(options: &Options, name: &str) -> JsResult<Option<u64>> {
    let read = |value| number(name, &value, 0..=MAX_NUMBER);
    options.get(name).map(read).transpose()
}

fn amounts(options: &Options) -> JsResult<Amounts> {
    numbers(options, "set", str::parse, Amounts::new)
}

fn code(options: &Options) -> JsResult<Code> {
    let expected = "a string, such as \".77\"";
    match options.require("code")?.is_string() {
        true => options.parse("code"),
        false => Err(field_error("code", InputError::WrongType { expected })),
    }
}

fn play(options: &Options) -> JsResult<Play> {
    Ok(match options.flag("misere")? {
        true => Play::Misere,
        false => Play::Normal,
    })
}

/// The game in `options`, less whatever a text in `layout` states itself.
fn game_for(options: &Options, layout: Layout) -> JsResult<Game> {
    let kind = options.parse("game")?;
    let game = match (layout.stand_in(kind), kind) {
        (Some(stand_in), _) => Ok(stand_in),
        (_, Kind::Bash) => Game::bash(options.number("max", 0..=MAX_NUMBER)?),
        (_, Kind::Nim) => Ok(Game::nim()),
        (_, Kind::OrderedNim) => Ok(Game::ordered_nim()),
        (_, Kind::Subtraction) => Ok(Game::subtraction(amounts(options)?)),
        (_, Kind::Wythoff) => Ok(Game::wythoff()),
        (_, Kind::Fibonacci) => Game::fibonacci(optional_number(options, "max")?),
        (_, Kind::Staircase) => Ok(Game::staircase()),
        (_, Kind::Octal) => Ok(Game::octal(code(options)?)),
        (_, unbound) => unreachable!("{unbound} has no binding"),
    };
    let game = game.map_err(blame("max"))?.with_play(play(options)?);
    game.check().map_err(blame("misere"))?;
    Ok(game)
}

fn game(options: &Options) -> JsResult<Game> {
    game_for(options, Layout::Lines)
}

/// The board that starts at `piles`, once `moves` have been played on it.
fn board(options: &Options) -> JsResult<Board> {
    let mut board = Board::new(game(options)?, piles(options)?).map_err(blame("piles"))?;
    let moves = text("moves", &options.require("moves")?)?;
    board.replay(&moves).map_err(blame("moves"))?;
    Ok(board)
}

/// Checks a typed move on the board, and returns its notation.
#[wasm_bindgen(js_name = writeStonesMove)]
pub fn write_move(options: &Options, pile: usize) -> JsResult<String> {
    let take = options.number("take", 1..=u64::MAX)?;
    let (both, left) = (options.flag("both")?, optional_number(options, "left")?);
    let made = board(options)?.apply(pile, take, both, left);
    Ok(WrittenMove::from(made.map_err(blame("take"))?).written)
}

/// The digits of the octal game `code`.
#[wasm_bindgen(js_name = codeDigits)]
pub fn code_digits(options: &Options) -> JsResult<Vec<u8>> {
    Ok(code(options)?.digits().to_vec())
}

#[wasm_bindgen(js_name = stonesOpening, unchecked_return_type = "wire.StonesOpening | null")]
pub fn opening(options: &Options) -> JsResult {
    to_js(&Opening::new(&game(options)?).map_err(to_error)?)
}

/// The puzzle that `seed` gives. In Bash without `max`, the seed gives that too.
#[wasm_bindgen(js_name = stonesPuzzle, unchecked_return_type = "wire.StonesPuzzle | null")]
pub fn puzzle(options: &Options) -> JsResult {
    let seed = options.number("seed", 0..=MAX_NUMBER)?;
    let puzzle = match (options.parse("game")?, options.get("max")) {
        (Kind::Bash, None) => Puzzle::bash(play(options)?, seed),
        _ => Puzzle::new(&game(options)?, seed),
    };
    to_js(&puzzle.map_err(to_error)?)
}

#[wasm_bindgen]
pub struct StonesSolver {
    solver: Solver,
    board: Option<Board>,
}

#[wasm_bindgen]
impl StonesSolver {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<StonesSolver> {
        let solver = Solver::new(game(options)?);
        Ok(StonesSolver {
            solver,
            board: None,
        })
    }

    /// Turns to the position in `options`, keeping its tables if the game is the same.
    pub fn start(&mut self, options: &Options) -> JsResult<()> {
        self.solver.set_game(&game(options)?);
        let started = self.solver.start(&piles(options)?);
        started.map_err(blame("piles"))
    }

    /// The same for a board, with its few piles and the `moves` that have been played on them.
    #[wasm_bindgen(js_name = startBoard)]
    pub fn start_board(&mut self, options: &Options) -> JsResult<()> {
        let board = self.board.insert(board(options)?);
        board.start(&mut self.solver).map_err(blame("piles"))
    }

    pub fn advance(&mut self) -> JsResult<Option<f64>> {
        run_slice(&mut self.solver).map_err(blame("piles"))
    }

    fn verdict(&self) -> &Verdict {
        self.solver.verdict().expect("the solver is done")
    }

    /// 1 if the first player wins, the number of winning moves, then each one's pile and amount.
    /// A million moves cross to the page far sooner this way than as objects.
    pub fn packed(&self) -> JsResult<Vec<u64>> {
        let verdict = self.verdict();
        let head = [(verdict.winner == Player::First).into(), verdict.move_count];
        let moves = verdict
            .moves
            .iter()
            .flat_map(|made| [made.pile as u64, made.take]);
        page::collect(head.into_iter().chain(moves)).map_err(to_error)
    }

    /// Three more numbers for each move, unless all are plain: 1 if it takes from both piles, or 2
    /// and the two piles that it leaves.
    pub fn details(&self) -> JsResult<Vec<u64>> {
        let detail = |made: &Move| match made.leave {
            Some([left, right]) => [2, left, right],
            None => [made.both.into(), 0, 0],
        };
        let details = || self.verdict().moves.iter().map(detail);
        match details().all(|[kind, ..]| kind == 0) {
            true => Ok(Vec::new()),
            false => page::collect(details().flatten()).map_err(to_error),
        }
    }

    #[wasm_bindgen(unchecked_return_type = "wire.BoardReport")]
    pub fn turn(&mut self) -> JsResult {
        let report = self
            .board
            .take()
            .and_then(|board| board.report(&self.solver));
        to_js(&report.expect("the solver is done with a board"))
    }
}

#[wasm_bindgen]
pub struct StonesPeriods {
    periods: Periods,
    length: u64,
}

#[wasm_bindgen]
impl StonesPeriods {
    /// For the octal game `code`, or else for the subtraction game `set`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<StonesPeriods> {
        let length = options.number_or("length", 0..=MAX_LENGTH, 0)?;
        let periods = match (options.get("code"), options.get("set")) {
            (None, _) => Periods::new(amounts(options)?, play(options)?, length),
            (Some(_), None) => Periods::octal(code(options)?, length),
            (Some(_), Some(_)) => {
                let expected = "left out when there is a code";
                return Err(field_error("set", InputError::WrongType { expected }));
            }
        };
        Ok(StonesPeriods { periods, length })
    }

    pub fn advance(&mut self) -> JsResult<Option<f64>> {
        run_slice(&mut self.periods).map_err(blame("length"))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.FoundPeriods")]
    pub fn found(&self) -> JsResult {
        to_js(&page::FoundPeriods::from(&self.periods))
    }

    /// `length` values, from the size `first` on.
    pub fn values(&self, first: u32) -> JsResult<Vec<u16>> {
        let value = |offset| self.periods.value(u64::from(first) + offset);
        page::collect((0..self.length).map_while(value)).map_err(to_error)
    }
}

#[wasm_bindgen]
pub struct StonesBatch(Paste);

#[wasm_bindgen]
impl StonesBatch {
    /// Without a `layout`, the reader has chosen none.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<StonesBatch> {
        let layout = options.get("layout").map(|layout| parse("layout", &layout));
        let layout: Option<Layout> = layout.transpose()?;
        let (game, text) = (
            game_for(options, layout.unwrap_or(Layout::Lines))?,
            text("text", &options.require("text")?)?,
        );
        Paste::new(game, text, layout)
            .map(StonesBatch)
            .map_err(blame("layout"))
    }

    pub fn advance(&mut self) -> JsResult<Option<f64>> {
        run_slice(&mut self.0).map_err(to_error)
    }

    /// For each position, 1 if the first player wins.
    pub fn wins(&self) -> js_sys::Uint8Array {
        self.0.wins().into()
    }

    #[wasm_bindgen(unchecked_return_type = "wire.PasteReport")]
    pub fn report(&self) -> JsResult {
        to_js(self.0.report())
    }
}
