//! A game about to begin, with who plays it.

use go_app::{NewGame, Text, Words};
use go_doc::{Color, Field, GameTree};
use go_play::{Seat, Terms};

#[derive(Debug, Clone)]
pub struct Setup {
    pub game: NewGame,
    pub terms: Terms,
}

pub const TIC_TAC_TOE_LEVELS: [Text; 3] =
    [Text::LevelEasy, Text::LevelStandard, Text::LevelPerfect];

impl From<NewGame> for Setup {
    fn from(game: NewGame) -> Self {
        Self { game, terms: Terms { black: Seat::Person, white: Seat::Person, time: None } }
    }
}

impl Setup {
    /// Two people with no clock need nobody to run their game.
    pub fn is_match(&self) -> bool {
        self.terms != Self::from(self.game.clone()).terms
    }

    pub fn tree(&self, words: Words) -> GameTree {
        let mut tree = self.game.tree();
        let is_tic_tac_toe = self.game.row_rules == Some(go_doc::RowRules::TicTacToe);
        let info = tree.info_mut();
        for color in Color::BOTH {
            let name = match self.terms.seat(color) {
                Seat::Person => continue,
                Seat::Computer { level } => {
                    match TIC_TAC_TOE_LEVELS.get(usize::from(*level) - 1).filter(|_| is_tic_tac_toe)
                    {
                        Some(&name) => words.fill(Text::ComputerNamed, &[&words.get(name)]),
                        None => {
                            words.fill(Text::ComputerNamed, &[&words.fill(Text::LevelOf, &[level])])
                        }
                    }
                }
                Seat::Engine { command } => program_name(command).into(),
            };
            info.set(Field::Name(color), name);
        }
        if let Some(control) = self.terms.time {
            info.set(Field::Time, control.main().to_string());
            control.overtime().into_iter().for_each(|overtime| info.set(Field::Overtime, overtime));
        }
        tree
    }
}

/// The last part of the program's path, without its options.
fn program_name(command: &str) -> &str {
    let path = command.split(" -").next().unwrap_or(command);
    path.rsplit(['/', '\\']).next().unwrap_or(path).trim_matches([' ', '"', '\''])
}
