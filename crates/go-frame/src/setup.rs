//! A game about to begin, with who plays it.

use go_app::{NewGame, Text, Words};
use go_doc::{Color, Field, GameTree, RuleSet, Size};
use go_play::{Challenge, Seat, Terms};

#[derive(Debug, Clone)]
pub struct Setup {
    pub game: NewGame,
    pub terms: Terms,
    /// The stones and moves that it goes on from, in place of the board of `game`.
    pub start: Option<GameTree>,
}

pub const TIC_TAC_TOE_LEVELS: [Text; 3] =
    [Text::LevelEasy, Text::LevelStandard, Text::LevelPerfect];

impl From<NewGame> for Setup {
    fn from(game: NewGame) -> Self {
        Self {
            game,
            terms: Terms { black: Seat::Person, white: Seat::Person, time: None },
            start: None,
        }
    }
}

pub fn computer_name(level: u8, is_tic_tac_toe: bool, words: Words) -> String {
    let named =
        TIC_TAC_TOE_LEVELS.get(usize::from(level.saturating_sub(1))).filter(|_| is_tic_tac_toe);
    let level =
        named.map_or_else(|| words.fill(Text::LevelOf, &[&level]), |&name| words.get(name).into());
    words.fill(Text::ComputerNamed, &[&level])
}

impl Setup {
    pub fn against_computer(
        Challenge { level, person, handicap }: Challenge,
        size: Size,
        rules: RuleSet,
    ) -> Self {
        let game = NewGame { handicap, komi: rules.komi(handicap), ..NewGame::even(size, rules) };
        let [black, white] = Color::BOTH
            .map(|color| if color == person { Seat::Person } else { Seat::Computer { level } });
        Self { game, terms: Terms { black, white, time: None }, start: None }
    }

    /// Two people with no clock need nobody to run their game.
    pub fn is_match(&self) -> bool {
        self.terms != Self::from(self.game.clone()).terms
    }

    pub fn tree(&self, words: Words) -> GameTree {
        let mut tree = self.start.clone().unwrap_or_else(|| self.game.tree());
        let is_tic_tac_toe = self.game.row_rules == Some(go_doc::RowRules::TicTacToe);
        let info = tree.info_mut();
        for color in Color::BOTH {
            let name = match self.terms.seat(color) {
                Seat::Person if self.game.names[color].trim().is_empty() => continue,
                Seat::Person => self.game.names[color].trim().into(),
                Seat::Computer { level } => computer_name(*level, is_tic_tac_toe, words),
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
pub fn program_name(command: &str) -> &str {
    let path = command.split(" -").next().unwrap_or(command);
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).trim_matches([' ', '"', '\'']);
    name.strip_suffix(" gtp").unwrap_or(name)
}
