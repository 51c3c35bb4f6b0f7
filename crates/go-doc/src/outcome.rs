mod words;

use std::fmt;

use crate::Color;

/// How a game ended. It displays as SGF's `RE` spells it: `B+R`, `W+2.5`, `0`.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// This side won, by this margin.
    Win(Color, Margin),
    /// A draw, or jigo.
    Draw,
    /// No result, as after a triple ko.
    Void,
}

/// How a game was won.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub enum Margin {
    /// By this many points in the count.
    Points(f64),
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Time,
    /// The loser forfeited the game.
    Forfeit,
    /// No margin is given, as in a win by a row.
    Unknown,
}

impl Outcome {
    /// Reads a result in SGF's short or long spelling (`W+R`, `W+Resign`), in any letter case.
    /// `None` for any other text; [`Outcome::from_words`] reads more.
    ///
    /// ```
    /// use go_doc::{Color, Margin, Outcome};
    ///
    /// assert_eq!(Outcome::parse("B+0.5"), Some(Outcome::Win(Color::Black, Margin::Points(0.5))));
    /// assert_eq!(Outcome::parse("White+Resign").unwrap().to_string(), "W+R");
    /// assert_eq!(Outcome::parse("Jigo"), Some(Outcome::Draw));
    /// assert_eq!(Outcome::parse("?"), None);
    /// ```
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_lowercase();
        let (winner, margin) = match text.split_once('+') {
            Some(("b" | "black", margin)) => (Color::Black, margin.trim()),
            Some(("w" | "white", margin)) => (Color::White, margin.trim()),
            _ if ["0", "draw", "jigo"].contains(&text.as_str()) => return Some(Outcome::Draw),
            _ => return (text == "void").then_some(Outcome::Void),
        };
        let margin = match margin {
            "" => Margin::Unknown,
            "r" | "res" | "resign" | "resignation" => Margin::Resignation,
            "t" | "time" => Margin::Time,
            "f" | "forfeit" => Margin::Forfeit,
            _ => Margin::Points(margin.parse().ok().filter(|n: &f64| n.is_finite() && *n >= 0.0)?),
        };
        Some(Outcome::Win(winner, margin))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Draw => f.write_str("0"),
            Outcome::Void => f.write_str("Void"),
            Outcome::Win(winner, margin) => {
                f.write_str(if *winner == Color::Black { "B+" } else { "W+" })?;
                match margin {
                    Margin::Points(points) => write!(f, "{points}"),
                    Margin::Resignation => f.write_str("R"),
                    Margin::Time => f.write_str("T"),
                    Margin::Forfeit => f.write_str("F"),
                    Margin::Unknown => Ok(()),
                }
            }
        }
    }
}
