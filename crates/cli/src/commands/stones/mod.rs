//! `number-bomb stones`

mod generate;
mod words;

use std::{
    io::{self, BufRead, BufReader, IsTerminal, Read, Write},
    mem,
    task::Poll,
};

use clap::Args;
use number_bomb::{
    MAX_NUMBER, NumberError, parse_number,
    stones::{Amounts, Batch, Checked, Code, Game, Kind, Layout, Play, StonesError},
};

use self::{generate::GenerateArgs, words::Words};
use super::write_json;
use crate::error::Error;

/// The most bytes that are read at once, so that a line past the limit is never held whole.
const PIECE: usize = 1 << 16;

#[derive(Debug, Args)]
#[command(
    after_help = r#"A layout is a pattern: the words of one case, in order.
  cases           First only: the number of cases. Without it, they run to the end
  count           How many numbers the next list has
  piles, amounts  That list. With no count, the rest of the line
  pile, max       One pile; the limit on a move
  ground          A number that is in the count, and is no pile
  until-0         Last only: a case that starts with 0 ends the input

Or it is a name:
  lines    "piles": one position a line
  contest  "cases count piles"
  single   "count piles", just once
  pairs    "cases pile max" in Bash, "cases pile pile" in Wythoff's game
  sets     Blocks of "count amounts" and "cases count piles", until a lone 0

Examples:
  echo 3 6 9 | number-bomb stones --game nim
  number-bomb stones --game bash --layout pairs < input.txt | diff - output.txt
  number-bomb stones --game octal --code .77 --layout contest < input.txt
  number-bomb stones --game nim --layout "count piles until-0" < input.txt
  number-bomb stones --game nim --generate 1000 --answers want.txt > in.txt && ./mine < in.txt | diff - want.txt"#
)]
pub struct StonesArgs {
    /// bash, nim, ordered-nim, subtraction, wythoff, fibonacci, staircase or octal
    #[arg(short, long)]
    game: Kind,
    /// The most that a move takes in Bash, or that the next move takes in Fibonacci Nim
    #[arg(long, value_name = "M", value_parser = positive, allow_hyphen_values = true)]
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
    /// How the input is divided into positions. Without it, one a line, but a piped text that also
    /// fits a layout with counts is refused
    #[arg(short, long)]
    layout: Option<Layout>,
    /// Write one JSON object a line, with every winning move
    #[arg(long)]
    json: bool,
    /// The words for a win of the first player and of the second [default: first,second]
    #[arg(
        long,
        value_name = "WON,LOST",
        conflicts_with = "json",
        allow_hyphen_values = true
    )]
    words: Option<Words>,
    #[command(flatten)]
    random: GenerateArgs,
}

fn positive(text: &str) -> Result<u64, NumberError> {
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
    #[error(
        "--{option} has no use with --game {game} and --layout {}",
        argument(layout)
    )]
    Unused {
        option: &'static str,
        game: Kind,
        layout: Layout,
    },
    #[error("line {line}: the text is not UTF-8; save it as UTF-8 or ASCII")]
    NotText { line: usize },
    #[error(
        "the input reads in more than one way; say which is meant: {}, or --layout lines for one position a line",
        .0.iter().map(|layout| format!("--layout {}", argument(layout))).collect::<Vec<_>>().join(", ")
    )]
    NoLayout(Vec<Layout>),
    #[error("--layout single holds one case, not {cases}; give --generate 1, or --layout contest")]
    NotSingle { cases: u64 },
    #[error("--words has no use with --generate unless --answers names a file for them")]
    NoAnswers,
    #[error("{0}. Give a smaller --largest or --most-piles")]
    TooLarge(StonesError),
    #[error(transparent)]
    Refused(StonesError),
}

/// A layout as it is typed in a shell.
fn argument(layout: &Layout) -> String {
    match layout {
        Layout::Pattern(pattern) => format!("\"{pattern}\""),
        name => name.to_string(),
    }
}

impl From<StonesError> for Error {
    fn from(error: StonesError) -> Error {
        match error {
            StonesError::OutOfMemory { bytes } => {
                number_bomb::table::TableError::OutOfMemory { bytes }.into()
            }
            StonesError::AmbiguousLayout { layouts } => BadInput::NoLayout(layouts).into(),
            error => BadInput::Refused(error).into(),
        }
    }
}

impl StonesArgs {
    /// The game's usual layout, unless that would state the rules that the options give.
    fn usual_layout(&self) -> Layout {
        let usual = Layout::usual(self.game);
        match usual.stand_in(self.game) {
            Some(_) if self.max.is_some() || self.set.is_some() => Layout::Contest,
            _ => usual,
        }
    }

    /// The game that the options describe. Each of them must have a part in it.
    fn take_game(&mut self, layout: Layout) -> Result<Game, Error> {
        let game = self.game;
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
            self.set.take().map(|_| "set"),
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

pub fn stones(mut args: StonesArgs, out: &mut impl Write) -> Result<(), Error> {
    let Some(cases) = args.random.generate else {
        return answer(args, out);
    };
    if args.words.is_some() && args.random.answers.is_none() {
        return Err(BadInput::NoAnswers.into());
    }
    let layout = args.layout.unwrap_or(args.usual_layout());
    let (game, words) = (args.take_game(layout)?, args.words.unwrap_or_default());
    args.random.write(game, layout, cases, &words, out)
}

/// Answers the positions on standard input.
fn answer(mut args: StonesArgs, out: &mut impl Write) -> Result<(), Error> {
    // Whoever types at a terminal sees each line answered, and so how it was read.
    let typed = io::stdin().is_terminal().then_some(Layout::Lines);
    let (layout, json) = (args.layout.or(typed), args.json);
    let mut batch = Batch::new(
        args.take_game(args.layout.unwrap_or(Layout::Lines))?,
        layout,
    )?;
    let words = args.words.unwrap_or_default();
    if json {
        batch.find_all_moves();
    } else {
        batch.skip_moves();
    }
    let mut input = BufReader::with_capacity(PIECE, io::stdin().lock());
    let (mut bytes, mut is_garbled) = (Vec::new(), false);
    loop {
        let checked = match batch.advance(u64::MAX) {
            Poll::Ready(Err(StonesError::OnLine { line, cause }))
                if is_garbled && cause.to_string().contains('\u{fffd}') =>
            {
                return Err(BadInput::NotText { line }.into());
            }
            checked => checked?,
        };
        match checked {
            Poll::Ready(Checked::Answer(_)) if json => {
                write_json(out, &batch.verdict())?;
            }
            Poll::Ready(Checked::Answer(answer)) => words.write(out, answer.winner)?,
            Poll::Ready(Checked::NeedsText) => {
                // Whoever is typing, or driving this through a pipe, waits for the answers so far.
                if !input.buffer().contains(&b'\n') {
                    out.flush()?;
                }
                let read = (&mut input)
                    .take(PIECE as u64)
                    .read_until(b'\n', &mut bytes);
                let has_ended = read.map_err(Error::Input)? == 0;
                let text = match str::from_utf8(&bytes) {
                    Ok(text) => text,
                    // The rest of a character that was cut comes with the next piece.
                    Err(cut) if cut.error_len().is_none() && !has_ended => {
                        bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid())
                    }
                    // The batch refuses this in its turn, after any answers that it has kept back.
                    Err(_) => {
                        is_garbled = true;
                        batch.push(&String::from_utf8_lossy(&mem::take(&mut bytes)))?;
                        continue;
                    }
                };
                batch.push_part(text)?;
                bytes.drain(..text.len());
                if has_ended {
                    batch.end();
                }
            }
            Poll::Ready(Checked::End) => return Ok(()),
            Poll::Pending => {}
        }
    }
}
