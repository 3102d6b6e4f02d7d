//! Games at tables with habits, and the pocket rule.

use number_bomb::habits::{self, PocketRule};
use number_bomb::page;
use number_bomb::page::party::{self, Host, Move, Round, Span};
use wasm_bindgen::prelude::*;

use crate::{
    input::Options,
    output::{JsResult, to_error, to_js},
    seating::{HabitTable, blame, seating},
};

fn game_number(options: &Options, name: &str) -> JsResult<u32> {
    Ok(options.number(name, 0..=Span::MAX.into())? as u32)
}

fn span(options: &Options, low: &'static str, high: &str) -> JsResult<Span> {
    Span::new(game_number(options, low)?, game_number(options, high)?).map_err(blame(low))
}

fn rounds(options: &Options) -> JsResult<Vec<Round>> {
    if options.get("rounds").is_none() {
        return Ok(Vec::new());
    }
    options.list("rounds", |_, round| {
        let seat = |name| game_number(round.unchecked_ref(), name).map(|seat| seat as usize);
        Ok(Round {
            first: seat("first")?,
            hit: seat("hit")?,
        })
    })
}

#[wasm_bindgen(js_name = checkFlag)]
pub fn check_flag(options: &Options, name: &str) -> JsResult<bool> {
    options.flag(name)
}

/// From `players`, `n` and `friends`.
#[wasm_bindgen(js_name = findPocketRule, unchecked_return_type = "wire.PocketRule")]
pub fn find_pocket_rule(options: &Options) -> JsResult {
    let players = options.number("players", 2..=PocketRule::MAX_PLAYERS as u64)? as usize;
    let size = options.number("n", 1..=PocketRule::MAX_SIZE.into())? as u32;
    to_js(&habits::pocket_rule(players, size, options.parse("friends")?).map_err(to_error)?)
}

/// The option `call`: a number, or `pass`.
fn game_move(options: &Options) -> JsResult<Move> {
    if options.require("call")? == "pass" {
        return Ok(Move::Pass);
    }
    game_number(options, "call").map(Move::Call)
}

#[wasm_bindgen]
pub struct Game {
    game: party::Game,
    /// Present when the page, not a person, hides the number.
    host: Option<Host>,
}

#[wasm_bindgen]
impl Game {
    /// From the seating, `low`, `high` and, to hide a number, `draw`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Options) -> JsResult<Game> {
        let (seating, opening) = (seating(options)?, span(options, "low", "high")?);
        let game = party::Game::new(&seating, opening);
        habits::HabitTable::new(seating)
            .check_size(opening.size())
            .map_err(blame("high"))?;
        let draw = options
            .get("draw")
            .map(|_| options.number("draw", 0..=u64::MAX));
        let host = draw.transpose()?.map(|draw| Host::new(&game, draw));
        Ok(Game { game, host })
    }

    /// Takes `{ call, answer }`, `{ call: "pass" }`, `{ from, to, ends }` or `{ seat }`.
    /// A host gives its own answer.
    pub fn step(&mut self, step: &Options) -> JsResult<()> {
        if step.get("seat").is_some() {
            let seat = game_number(step, "seat")?;
            return self.game.give_turn(seat as usize).map_err(to_error);
        }
        if step.get("ends").is_some() {
            let bounds = span(step, "from", "to")?;
            return self
                .game
                .announce(bounds, step.parse("ends")?)
                .map_err(to_error);
        }
        let Move::Call(call) = game_move(step)? else {
            return self.game.pass().map_err(to_error);
        };
        let answer = match self.host {
            Some(host) => host.answer(call),
            None => step.parse("answer")?,
        };
        self.game.call(call, answer).map_err(blame("call"))
    }

    /// A draw near `draw` that hides the number `secret`.
    #[wasm_bindgen(js_name = drawHiding)]
    pub fn draw_hiding(&self, options: &Options) -> JsResult<f64> {
        let secret = game_number(options, "secret")?;
        let draw = Host::draw_hiding(&self.game, secret, options.number("draw", 0..=u64::MAX)?);
        Ok(draw.map_err(blame("secret"))? as f64)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Course")]
    pub fn course(&self) -> JsResult {
        to_js(&page::Course::new(&self.game))
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Advice")]
    pub fn advice(&self, table: &mut HabitTable) -> JsResult {
        to_js(&self.game.advice(&mut table.0).map_err(to_error)?)
    }

    #[wasm_bindgen(unchecked_return_type = "wire.Review")]
    pub fn review(&self, table: &mut HabitTable) -> JsResult {
        to_js(&self.game.review(&mut table.0).map_err(to_error)?)
    }

    /// With the earlier `rounds`.
    #[wasm_bindgen(unchecked_return_type = "wire.Score[]")]
    pub fn scores(&self, table: &mut HabitTable, options: &Options) -> JsResult {
        let scores = self.game.scores(&mut table.0, &rounds(options)?);
        to_js(&scores.map_err(to_error)?)
    }

    /// With the earlier `rounds`, and `opener`.
    #[wasm_bindgen(js_name = nightAfter, unchecked_return_type = "wire.Night | null")]
    pub fn night_after(&self, options: &Options) -> JsResult {
        to_js(
            &self
                .game
                .night_after(rounds(options)?, options.parse("opener")?),
        )
    }

    #[wasm_bindgen(js_name = botMove, unchecked_return_type = "wire.PartyMove")]
    pub fn bot_move(&self, table: &mut HabitTable, draw: f64) -> JsResult {
        let made = self.game.bot_move(&mut table.0, draw as u64);
        to_js(&made.map_err(to_error)?)
    }

    /// With `call`.
    #[wasm_bindgen(js_name = chancesAfter, unchecked_return_type = "number[]")]
    pub fn chances_after(&self, table: &mut HabitTable, options: &Options) -> JsResult {
        let chances = self.game.chances_after(&mut table.0, game_move(options)?);
        to_js(&chances.map_err(to_error)?)
    }
}
