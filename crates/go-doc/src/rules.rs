mod names;

use crate::RowRules;
pub(crate) use names::has_tax_or_button;

/// The game being played, and its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    Go(GoRules),
    Row(RowRules),
}

impl Rules {
    /// The rules of a row game; `None` for Go.
    pub const fn row(self) -> Option<RowRules> {
        if let Rules::Row(rules) = self { Some(rules) } else { None }
    }

    pub const fn allows_passing(self) -> bool {
        matches!(self, Rules::Go(_) | Rules::Row(RowRules::Renju))
    }

    /// Whether the game is Go, under any rules.
    pub const fn is_go(self) -> bool {
        matches!(self, Rules::Go(_))
    }

    /// Whether the game has captures and komi, and ends in a count.
    pub const fn is_counted(self) -> bool {
        matches!(self, Rules::Go(_))
    }

    /// Whether X and O are written in cells, in place of stones on lines.
    pub const fn is_played_in_cells(self) -> bool {
        matches!(self, Rules::Row(rules) if rules.is_caro() || matches!(rules, RowRules::TicTacToe))
    }
}

impl From<RowRules> for Rules {
    fn from(rules: RowRules) -> Self {
        Rules::Row(rules)
    }
}

/// The points on which the rule sets of Go differ. Start from [`RuleSet::rules`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct GoRules {
    pub ko: KoRule,
    /// Whether a chain of two or more stones may take its own last liberty.
    pub suicide: bool,
    pub scoring: Scoring,
    pub compensation: Compensation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum KoRule {
    /// A ko may not be retaken at once. Longer cycles are allowed.
    Simple,
    /// No move may repeat an earlier board.
    Positional,
    /// No move may repeat an earlier board with the same side to move.
    Situational,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scoring {
    /// Living stones and the points that they surround, in seki too.
    Area,
    /// Surrounded points outside seki, and prisoners.
    Territory,
}

/// What White receives for Black's handicap stones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Compensation {
    None,
    EveryStone,
    AllButFirst,
}

impl Compensation {
    /// The points for so many handicap stones.
    pub fn points(self, handicap: u32) -> u32 {
        match self {
            Compensation::EveryStone if handicap >= 2 => handicap,
            Compensation::AllButFirst => handicap.saturating_sub(1),
            _ => 0,
        }
    }
}

/// A named rule set of Go.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    Chinese,
    Japanese,
    Korean,
    Aga,
    NewZealand,
    TrompTaylor,
    /// Ing's rules, also called GOE. Their own ko rule is played as situational superko.
    Ing,
}

impl RuleSet {
    /// The rule sets on offer for a new game. Records may also name [`RuleSet::Ing`].
    pub const ALL: &[RuleSet] = &[
        RuleSet::Chinese,
        RuleSet::Japanese,
        RuleSet::Korean,
        RuleSet::Aga,
        RuleSet::NewZealand,
        RuleSet::TrompTaylor,
    ];

    pub const fn rules(self) -> GoRules {
        use {Compensation as C, KoRule::*, Scoring::*};
        let (ko, suicide, scoring, compensation) = match self {
            RuleSet::Chinese => (Positional, false, Area, C::EveryStone),
            RuleSet::Japanese | RuleSet::Korean => (Simple, false, Territory, C::None),
            RuleSet::Aga => (Situational, false, Area, C::AllButFirst),
            RuleSet::NewZealand => (Situational, true, Area, C::None),
            RuleSet::TrompTaylor => (Positional, true, Area, C::None),
            RuleSet::Ing => (Situational, true, Area, C::EveryStone),
        };
        GoRules { ko, suicide, scoring, compensation }
    }

    /// The usual komi in a game with this handicap; 0 is an even game.
    pub const fn komi(self, handicap: u32) -> f64 {
        match (self, handicap) {
            (RuleSet::NewZealand, 0) => 7.0,
            (RuleSet::NewZealand, _) => 0.0,
            (RuleSet::Japanese | RuleSet::Korean, 0) => 6.5,
            (_, 0) => 7.5,
            _ => 0.5,
        }
    }

    /// The name in SGF's `RU`.
    pub const fn name(self) -> &'static str {
        match self {
            RuleSet::Chinese => "Chinese",
            RuleSet::Japanese => "Japanese",
            RuleSet::Korean => "Korean",
            RuleSet::Aga => "AGA",
            RuleSet::NewZealand => "NZ",
            RuleSet::TrompTaylor => "Tromp-Taylor",
            RuleSet::Ing => "GOE",
        }
    }

    /// The rule set that is most like these rules.
    pub fn nearest(rules: GoRules) -> Self {
        match (rules.scoring, rules.suicide, rules.compensation) {
            (Scoring::Territory, ..) => RuleSet::Japanese,
            (_, false, Compensation::AllButFirst) => RuleSet::Aga,
            (_, false, _) => RuleSet::Chinese,
            (_, true, Compensation::EveryStone) => RuleSet::Ing,
            (_, true, _) if rules.ko == KoRule::Positional => RuleSet::TrompTaylor,
            (_, true, _) => RuleSet::NewZealand,
        }
    }
}

impl From<RuleSet> for Rules {
    fn from(set: RuleSet) -> Self {
        Rules::Go(set.rules())
    }
}
