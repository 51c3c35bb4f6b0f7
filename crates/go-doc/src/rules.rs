mod names;

use crate::RowRules;
pub(crate) use names::has_tax_or_button;

/// The game being played, and its rules.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// Go.
    Go(GoRules),
    /// A game that is won by a row of stones.
    Row(RowRules),
}

impl Rules {
    /// The rules of a row game; `None` for Go.
    pub const fn row(self) -> Option<RowRules> {
        if let Rules::Row(rules) = self { Some(rules) } else { None }
    }

    /// Whether a player may pass: only in Go and Renju.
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
    /// Which repetitions are forbidden.
    pub ko: KoRule,
    /// Whether a chain of two or more stones may take its own last liberty.
    pub suicide: bool,
    /// What is counted at the end.
    pub scoring: Scoring,
    /// What White receives for Black's handicap stones.
    pub compensation: Compensation,
}

/// Which repetitions of a position are forbidden.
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

/// What a side's points are made of.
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
    /// Nothing.
    None,
    /// A point for each stone of a handicap of two or more.
    EveryStone,
    /// A point for each stone after the first.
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
///
/// ```
/// use go_doc::{RuleSet, Scoring};
///
/// assert_eq!(RuleSet::Japanese.rules().scoring, Scoring::Territory);
/// assert_eq!(RuleSet::Japanese.komi(0), 6.5);
///
/// // Counting by area makes each handicap stone a point, so White is paid for them.
/// assert_eq!(RuleSet::Chinese.rules().compensation.points(4), 4);
/// assert_eq!(RuleSet::Aga.rules().compensation.points(4), 3);
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum RuleSet {
    /// Area scoring and positional superko. White gets a point for each handicap stone.
    Chinese,
    /// Territory scoring and simple ko.
    Japanese,
    /// Played and counted as [`RuleSet::Japanese`].
    Korean,
    /// The American Go Association's rules: area scoring and situational superko. White gets a
    /// point for each handicap stone after the first.
    Aga,
    /// Area scoring and situational superko, with suicide allowed.
    NewZealand,
    /// Area scoring and positional superko, with suicide allowed.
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

    /// How this rule set treats ko, suicide, scoring and handicap stones.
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
