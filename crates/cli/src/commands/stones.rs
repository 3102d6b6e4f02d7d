//! `number-bomb stones`

use std::{
    io::{self, BufRead, BufReader, Write},
    task::Poll,
};

use clap::Args;
use number_bomb::{
    MAX_NUMBER, NumberError, parse_number,
    stones::{Amounts, Batch, Checked, Code, Game, Kind, Layout, Play, StonesError},
};

use super::write_json;
use crate::error::Error;

#[derive(Debug, Args)]
#[command(after_help = r#"Layouts:
  lines    One position a line
  contest  The number of cases, then for each a count and that many piles
  single   A count, then that many piles
  pairs    The number of cases, then "n m" for each: a Bash pile with its own
           limit, or the two piles of Wythoff's game
  sets     Blocks of: a count and the amounts; the number of positions; a count
           and the piles for each. A lone 0 ends it. For subtraction games

Examples:
  echo 3 6 9 | number-bomb stones --game nim
  number-bomb stones --game bash --layout pairs < input.txt | diff - output.txt
  number-bomb stones --game octal --code .77 --layout contest < input.txt"#)]
pub struct StonesArgs {
    /// bash, nim, ordered-nim, subtraction, wythoff, fibonacci, staircase or octal
    #[arg(short, long)]
    game: Kind,
    /// The most that a move takes in Bash, or that the next move takes in Fibonacci Nim
    #[arg(long, value_name = "M", value_parser = limit, allow_hyphen_values = true)]
    max: Option<u64>,
    /// The amounts that a move of a subtraction game may take, such as "1 3 4"
    #[arg(long, value_name = "AMOUNTS", allow_hyphen_values = true)]
    set: Option<Amounts>,
    /// An octal game's code, such as .77 for Kayles or .137 for Dawson's chess
    #[arg(long)]
    code: Option<Code>,
    /// Whoever cannot move wins
    #[arg(long)]
    misere: bool,
    /// How the input is divided into positions. It is never guessed
    #[arg(short, long, default_value = "lines")]
    layout: Layout,
    /// Write one JSON object a line, with every winning move
    #[arg(long)]
    json: bool,
}

fn limit(text: &str) -> Result<u64, NumberError> {
    parse_number(text, 1..=MAX_NUMBER)
}

/// Why the options or the input are refused.
#[derive(Debug, thiserror::Error)]
pub enum BadInput {
    #[error("--game bash needs --max, or --layout pairs if each case states its own limit")]
    NoMax,
    #[error("--game subtraction needs --set, or --layout sets if the input states the amounts")]
    NoSet,
    #[error("--game octal needs --code, such as .77 for Kayles")]
    NoCode,
    #[error("--{option} has no use with --game {game} and --layout {layout}")]
    Unused {
        option: &'static str,
        game: Kind,
        layout: Layout,
    },
    #[error("line {line}: the text is not UTF-8; save it as UTF-8 or ASCII")]
    NotText { line: u64 },
    #[error(transparent)]
    Refused(StonesError),
}

impl From<StonesError> for Error {
    fn from(error: StonesError) -> Error {
        match error {
            StonesError::OutOfMemory { bytes } => {
                number_bomb::table::TableError::OutOfMemory { bytes }.into()
            }
            error => BadInput::Refused(error).into(),
        }
    }
}

impl StonesArgs {
    /// The game that the options describe. Each of them must have a part in it.
    fn game(mut self) -> Result<Game, Error> {
        let (game, layout) = (self.game, self.layout);
        layout.check(game)?;
        let chosen = match (layout.stand_in(game), game) {
            (Some(stand_in), _) => stand_in,
            (_, Kind::Bash) => Game::bash(self.max.take().ok_or(BadInput::NoMax)?)?,
            (_, Kind::Nim) => Game::nim(),
            (_, Kind::OrderedNim) => Game::ordered_nim(),
            (_, Kind::Subtraction) => Game::subtraction(self.set.take().ok_or(BadInput::NoSet)?),
            (_, Kind::Wythoff) => Game::wythoff(),
            (_, Kind::Fibonacci) => Game::fibonacci(self.max.take())?,
            (_, Kind::Staircase) => Game::staircase(),
            (_, Kind::Octal) => Game::octal(self.code.take().ok_or(BadInput::NoCode)?),
            (_, unknown) => unreachable!("{unknown} has no options"),
        };
        let left = [
            self.max.map(|_| "max"),
            self.set.map(|_| "set"),
            self.code.map(|_| "code"),
        ];
        if let Some(option) = left.into_iter().flatten().next() {
            return Err(BadInput::Unused {
                option,
                game,
                layout,
            }
            .into());
        }
        Ok(chosen.with_play(if self.misere {
            Play::Misere
        } else {
            Play::Normal
        }))
    }
}

pub fn stones(args: StonesArgs, out: &mut impl Write) -> Result<(), Error> {
    let (layout, json) = (args.layout, args.json);
    let mut batch = Batch::new(args.game()?, layout)?;
    if json {
        batch.find_all_moves();
    } else {
        batch.skip_moves();
    }
    let mut input = BufReader::with_capacity(1 << 16, io::stdin().lock());
    let (mut text, mut line) = (String::new(), 0);
    loop {
        match batch.advance(u64::MAX)? {
            Poll::Ready(Checked::Answer(_)) if json => {
                write_json(out, &batch.verdict())?;
            }
            Poll::Ready(Checked::Answer(answer)) => {
                out.write_all(answer.winner.name().as_bytes())?;
                out.write_all(b"\n")?;
            }
            Poll::Ready(Checked::NeedsText) => {
                // Whoever is typing, or driving this through a pipe, waits for the answers so far.
                if !input.buffer().contains(&b'\n') {
                    out.flush()?;
                }
                text.clear();
                line += 1;
                match input.read_line(&mut text) {
                    Ok(0) => batch.end(),
                    Ok(_) => batch.push(&text)?,
                    Err(error) if error.kind() == io::ErrorKind::InvalidData => {
                        return Err(BadInput::NotText { line }.into());
                    }
                    Err(error) => return Err(Error::Input(error)),
                }
            }
            Poll::Ready(Checked::End) => return Ok(()),
            Poll::Pending => {}
        }
    }
}
