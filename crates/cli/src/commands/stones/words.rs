//! How a winner is written.

use std::{
    io::{self, Write},
    str::FromStr,
};

use number_bomb::stones::Player;

/// The words for a win of the first player and of the second, as a contest's judge wants them.
#[derive(Clone, Debug)]
pub struct Words([String; 2]);

impl Words {
    pub fn write(&self, out: &mut impl Write, winner: Player) -> io::Result<()> {
        out.write_all(self.0[usize::from(winner == Player::Second)].as_bytes())?;
        out.write_all(b"\n")
    }
}

impl Default for Words {
    fn default() -> Words {
        Words([Player::First, Player::Second].map(|player| player.name().into()))
    }
}

impl FromStr for Words {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Words, Self::Err> {
        let words: Vec<_> = text.split([',', '，']).map(str::trim).collect();
        match words[..] {
            [won, lost] if won != lost && !words.contains(&"") => {
                Ok(Words([won.into(), lost.into()]))
            }
            _ => Err("give two different words with a comma between, such as Yes,No"),
        }
    }
}
