//! The program's values in words.

use go_doc::{
    Assumption, Color, Field, Forbidden, GameInfo, Illegal, Margin, Outcome, RowRules, RuleSet,
    Rules,
};
use go_record::{Damage, ReadError, Warning};

use crate::{Text, Words};

impl Words {
    pub fn color(self, color: Color) -> &'static str {
        match (self.has_cells, color) {
            (true, Color::Black) => "X",
            (true, Color::White) => "O",
            (false, Color::Black) => self.get(Text::Black),
            (false, Color::White) => self.get(Text::White),
        }
    }

    /// A player's name and rank, or else the colour.
    pub fn player(self, info: &GameInfo, color: Color) -> String {
        let name = info.get(Field::Name(color)).unwrap_or(self.color(color));
        info.get(Field::Rank(color)).map_or(name.into(), |rank| format!("{name} {rank}"))
    }

    /// The players and the date, as far as the record names them.
    pub fn heading(self, info: &GameInfo) -> Vec<String> {
        let is_named = Color::BOTH.iter().any(|&color| info.get(Field::Name(color)).is_some());
        let player =
            |color| self.fill(Text::PlayerAs, &[&self.player(info, color), &self.color(color)]);
        let date = info.get(Field::Date).map(String::from);
        if is_named { Color::BOTH.map(player).into_iter().chain(date).collect() } else { vec![] }
    }

    /// A diagram's note on a move that it cannot show: "12 at 4", or without a place a pass.
    pub fn repeat(self, number: u32, at: Option<&str>) -> String {
        match at {
            Some(place) => self.fill(Text::RepeatAt, &[&number, &place]),
            None => self.fill(Text::RepeatPass, &[&number]),
        }
    }

    pub fn outcome(self, outcome: Outcome) -> String {
        let Outcome::Win(winner, margin) = outcome else {
            return self
                .get(if outcome == Outcome::Draw { Text::Draw } else { Text::NoResult })
                .into();
        };
        let (text, points) = match margin {
            Margin::Points(1.0) => (Text::WinsByPoint, 1.0),
            Margin::Points(points) => (Text::WinsByPoints, points),
            Margin::Resignation => (Text::WinsByResignation, 0.0),
            Margin::Time => (Text::WinsOnTime, 0.0),
            Margin::Forfeit => (Text::WinsByForfeit, 0.0),
            _ => (Text::Wins, 0.0),
        };
        self.fill(text, &[&self.color(winner), &points])
    }

    /// The recorded result in words, or as it stands if it is not in a known form.
    pub fn result(self, info: &GameInfo) -> Option<String> {
        info.outcome()
            .map(|outcome| self.outcome(outcome))
            .or(info.get(Field::Result).map(String::from))
    }

    pub fn rule_set(self, set: RuleSet) -> &'static str {
        self.get(match set {
            RuleSet::Chinese => Text::RulesChinese,
            RuleSet::Japanese => Text::RulesJapanese,
            RuleSet::Korean => Text::RulesKorean,
            RuleSet::Aga => Text::RulesAga,
            RuleSet::NewZealand => Text::RulesNewZealand,
            RuleSet::TrompTaylor => Text::RulesTrompTaylor,
            RuleSet::Ing => Text::RulesIng,
            other => return other.name(),
        })
    }

    /// The game and its rules, as the status bar names them.
    pub fn game(self, info: &GameInfo) -> String {
        let (game, variant) = match info.rules() {
            Rules::Row(RowRules::Freestyle) => (Text::GameGomoku, Some(Text::Freestyle)),
            Rules::Row(RowRules::ExactFive) => (Text::GameGomoku, Some(Text::ExactFive)),
            Rules::Row(RowRules::Renju) => (Text::GameRenju, None),
            Rules::Row(RowRules::CaroLeague) => (Text::GameCaro, Some(Text::CaroLeague)),
            Rules::Row(RowRules::TicTacToe) => (Text::GameTicTacToe, None),
            Rules::Row(_) => (Text::GameCaro, None),
            Rules::Go(rules) => {
                let set = info.rule_set().unwrap_or(RuleSet::nearest(rules));
                return self.fill(Text::RulesNamed, &[&self.rule_set(set)]);
            }
            _ => (Text::GameGo, None),
        };
        variant.map_or(self.get(game).into(), |variant| {
            self.fill(Text::PlayerAs, &[&self.get(game), &self.get(variant)])
        })
    }

    pub fn assumption(self, assumption: Assumption) -> String {
        match assumption {
            Assumption::NoRules(set) => self.fill(Text::AssumedNoRules, &[&self.rule_set(set)]),
            Assumption::UnknownRules(set) => {
                self.fill(Text::AssumedUnknownRules, &[&self.rule_set(set)])
            }
            Assumption::TaxOrButton => self.get(Text::AssumedNoTax).into(),
            Assumption::NoKomi(komi) => self.fill(Text::AssumedNoKomi, &[&komi]),
            Assumption::BadKomi(komi) => self.fill(Text::AssumedBadKomi, &[&komi]),
            Assumption::KomiInStones(komi) => self.fill(Text::AssumedKomiInStones, &[&komi]),
            Assumption::DoubtfulKomi { usual } => self.fill(Text::AssumedDoubtfulKomi, &[&usual]),
            Assumption::BadHandicap => self.get(Text::AssumedBadHandicap).into(),
            Assumption::Handicap(stones) => self.fill(Text::AssumedHandicap, &[&stones]),
            other => other.to_string(),
        }
    }

    /// How a row game is won or, for `None`, Go.
    pub fn rule_in_a_sentence(self, rules: Option<RowRules>) -> &'static str {
        self.get(match rules {
            None => Text::RuleGo,
            Some(RowRules::Freestyle) => Text::RuleFreestyle,
            Some(RowRules::ExactFive) => Text::RuleExactFive,
            Some(RowRules::Renju) => Text::RuleRenju,
            Some(RowRules::CaroLeague) => Text::RuleCaroLeague,
            Some(RowRules::TicTacToe) => Text::RuleTicTacToe,
            Some(_) => Text::RuleCaro,
        })
    }

    pub fn illegal(self, illegal: Illegal) -> &'static str {
        self.get(match illegal {
            Illegal::Occupied => Text::IllegalOccupied,
            Illegal::Suicide => Text::IllegalSuicide,
            Illegal::Ko => Text::IllegalKo,
            Illegal::Superko => Text::IllegalSuperko,
            Illegal::Forbidden(Forbidden::Overline) => Text::ForbiddenOverline,
            Illegal::Forbidden(Forbidden::DoubleFour) => Text::ForbiddenDoubleFour,
            Illegal::Forbidden(_) => Text::ForbiddenDoubleThree,
            Illegal::NoPassing => Text::IllegalNoPassing,
            Illegal::GameOver => Text::IllegalGameOver,
            _ => Text::IllegalOffBoard,
        })
    }

    pub fn read_error(self, error: &ReadError) -> String {
        match error {
            ReadError::Empty => self.get(Text::ErrorEmpty).into(),
            ReadError::NoGame => self.get(Text::ErrorNoGame).into(),
            ReadError::WebPage => self.get(Text::ErrorWebPage).into(),
            ReadError::Encrypted => self.get(Text::ErrorEncrypted).into(),
            ReadError::BoardSize(size) => self.fill(Text::ErrorBoardSize, &[size]),
            ReadError::OtherGame(game) => self.fill(Text::ErrorOtherGame, &[game]),
            ReadError::TooLarge => self.fill(Text::ErrorTooLarge, &[&(go_record::MAX_BYTES >> 20)]),
            ReadError::TooManyNodes => self.fill(Text::ErrorTooManyNodes, &[&go_record::MAX_NODES]),
            ReadError::TooManyValues => {
                self.fill(Text::ErrorTooManyValues, &[&go_record::MAX_VALUES])
            }
            ReadError::OtherArchive(kind) => self.fill(Text::ErrorOtherArchive, &[kind]),
            ReadError::BadArchive(cause) => self.fill(Text::ErrorBadArchive, &[cause]),
            ReadError::ArchiveTooLarge => {
                self.fill(Text::ErrorArchiveTooLarge, &[&(go_record::MAX_UNPACKED_BYTES >> 20)])
            }
            ReadError::Io(error) => self.io_error(error),
            other => other.to_string(),
        }
    }

    pub fn io_error(self, error: &std::io::Error) -> String {
        match error.kind() {
            std::io::ErrorKind::NotFound => self.get(Text::ErrorNotFound).into(),
            std::io::ErrorKind::PermissionDenied => self.get(Text::ErrorDenied).into(),
            std::io::ErrorKind::StorageFull => self.get(Text::ErrorDiskFull).into(),
            _ => error.to_string(),
        }
    }

    pub fn warning(self, warning: &Warning) -> String {
        let damage = match &warning.damage {
            Damage::CutInValue(name) => self.fill(Text::DamageCut, &[name]),
            Damage::Unclosed => self.get(Text::DamageUnclosed).into(),
            Damage::StrayText(text) => self.fill(Text::DamageStray, &[text]),
            Damage::MoveOffBoard(text) => self.fill(Text::DamageOffBoard, &[text]),
            Damage::SeveralMoves => self.get(Text::DamageSeveralMoves).into(),
            Damage::BadValue(text) => self.fill(Text::DamageBadValue, &[text]),
            Damage::Encoding => self.get(Text::DamageEncoding).into(),
            Damage::UnsupportedGame => self.get(Text::DamageUnsupported).into(),
            Damage::InArchive { .. } => return warning.to_string(),
            other => other.to_string(),
        };
        self.fill(Text::AtLine, &[&warning.line, &damage])
    }
}
