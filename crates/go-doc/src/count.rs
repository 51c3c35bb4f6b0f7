use std::collections::BTreeSet;

use crate::regions::{Regions, reach};
use crate::{
    ByColor, Color, Conditions, GameInfo, GoRules, Grid, Margin, Outcome, Point, Position, Scoring,
    false_eyes, seki,
};

/// One side's points, item by item. An item that the rules do not count is 0.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[non_exhaustive]
pub struct Tally {
    /// The surrounded points, those under dead stones included.
    pub territory: u32,
    /// Living stones on the board, under area scoring.
    pub stones: u32,
    /// Stones captured in play and the opponent's dead stones, under territory scoring.
    pub prisoners: u32,
    /// The komi, which is always in White's tally. It is negative if Black receives it.
    pub komi: f64,
    /// Points for the opponent's handicap stones.
    pub compensation: u32,
}

impl Tally {
    /// The sum of the items.
    pub fn total(&self) -> f64 {
        let items = [self.territory, self.stones, self.prisoners, self.compensation];
        items.into_iter().map(f64::from).sum::<f64>() + self.komi
    }
}

/// The count of a finished position, as the players mark its dead stones.
///
/// ```
/// use go_doc::{Action, Count, Field, Game, GameInfo, Size};
///
/// let size = Size::new(5, 5).unwrap();
/// let mut info = GameInfo::default();
/// info.set(Field::Rules, "Japanese");
/// info.set(Field::Komi, "6.5");
///
/// // . . X O .
/// // . . X O .
/// // . . X O .    Black has ten points, and White five and the komi.
/// // . . X O .
/// // . . X O .
/// let mut game = Game::new(size, info.rules());
/// for vertex in ["C1", "D1", "C2", "D2", "C3", "D3", "C4", "D4", "C5", "D5"] {
///     game.play(Action::Place(size.parse_vertex(vertex).unwrap()))?;
/// }
/// let count = Count::new(game.position(), &info);
/// assert_eq!(count.tallies().black.territory, 10);
/// assert_eq!(count.outcome().to_string(), "W+1.5");
/// # Ok::<(), go_doc::Illegal>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Count {
    position: Position,
    rules: GoRules,
    komi: f64,
    handicap: u32,
    dead: BTreeSet<Point>,
    territory: Vec<(Point, Color)>,
}

impl Count {
    /// Starts with every stone alive, under the rules, komi and handicap that `info` states.
    pub fn new(position: &Position, info: &GameInfo) -> Self {
        Self::under(position, &Conditions::stated(info, position.grid().size()))
    }

    /// Starts with every stone alive, under a record's
    /// [`conditions`](crate::GameTree::conditions).
    pub fn under(position: &Position, conditions: &Conditions) -> Self {
        let mut count = Self {
            position: position.clone(),
            rules: conditions.rules,
            komi: conditions.komi,
            handicap: conditions.handicap,
            dead: BTreeSet::new(),
            territory: vec![],
        };
        count.survey();
        count
    }

    /// Marks the group on a point dead, or alive again: its chain and those that share its eyes.
    /// A point with no stone is ignored.
    ///
    /// ```
    /// use go_doc::{Color, Count, Game, GameInfo, Point, RuleSet, Size};
    ///
    /// // . . X O .
    /// // . . X O .
    /// // O . X O .    The white stone on the left cannot live.
    /// // . . X O .
    /// // . . X O .
    /// let mut game = Game::new(Size::new(5, 5)?, RuleSet::Japanese.into());
    /// let invader = Point::new(0, 2);
    /// game.set_up((0..5).map(|y| (Point::new(2, y), Some(Color::Black))), None);
    /// game.set_up((0..5).map(|y| (Point::new(3, y), Some(Color::White))), None);
    /// game.set_up([(invader, Some(Color::White))], None);
    ///
    /// let mut count = Count::new(game.position(), &GameInfo::default());
    /// assert_eq!(count.tallies().black.territory, 0);
    ///
    /// count.toggle(invader);
    /// assert_eq!(count.tallies().black.territory, 10);
    /// assert_eq!(count.tallies().black.prisoners, 1);
    /// # Ok::<(), go_doc::SizeError>(())
    /// ```
    pub fn toggle(&mut self, point: Point) {
        let grid = self.position.grid();
        if grid.get(point).is_none() {
            return;
        }
        let regions = Regions::new(grid);
        let group = reach(regions.at(point), |region| regions.allies(region));
        let chains = group.iter().map(|&region| &regions.all[region]).filter(|r| r.stone.is_some());
        let revive = self.is_dead(point);
        for &stone in chains.flat_map(|chain| &chain.points) {
            if revive {
                self.dead.remove(&stone);
            } else {
                self.dead.insert(stone);
            }
        }
        self.survey();
    }

    /// Replaces the set of dead stones. Empty points are ignored.
    pub fn set_dead(&mut self, stones: impl IntoIterator<Item = Point>) {
        let grid = self.position.grid();
        self.dead = stones.into_iter().filter(|&point| grid.get(point).is_some()).collect();
        self.survey();
    }

    /// Whether the point has a stone that is marked dead.
    pub fn is_dead(&self, point: Point) -> bool {
        self.dead.contains(&point)
    }

    /// The position being counted, with its dead stones still on it.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the count is by area or by territory.
    pub fn scoring(&self) -> Scoring {
        self.rules.scoring
    }

    /// The surrounded points that count, those under dead stones included.
    pub fn territory(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.territory.iter().copied()
    }

    /// Each side's points, with the dead stones as now marked.
    pub fn tallies(&self) -> ByColor<Tally> {
        let stones = |color, dead| {
            let matches = |&(point, stone): &_| stone == color && self.is_dead(point) == dead;
            self.position.grid().stones().filter(matches).count() as u32
        };
        let mut tallies = ByColor::from_fn(|color| {
            let territory = self.territory().filter(|&(_, owner)| owner == color).count() as u32;
            let mut tally = Tally { territory, ..Tally::default() };
            match self.rules.scoring {
                Scoring::Area => tally.stones = stones(color, false),
                Scoring::Territory => {
                    let captured = self.position.captures()[color];
                    tally.prisoners = captured.saturating_add(stones(color.opponent(), true));
                }
            }
            tally
        });
        tallies.white.komi = self.komi;
        tallies.white.compensation = self.rules.compensation.points(self.handicap);
        tallies
    }

    /// Who wins and by how many points, or a draw if the totals are equal.
    pub fn outcome(&self) -> Outcome {
        let tallies = self.tallies();
        // Rounded, so that a komi such as 6.1 leaves no binary dust in the result.
        let lead = ((tallies.black.total() - tallies.white.total()) * 1000.0).round() / 1000.0;
        if lead == 0.0 {
            return Outcome::Draw;
        }
        let winner = if lead > 0.0 { Color::Black } else { Color::White };
        Outcome::Win(winner, Margin::Points(lead.abs()))
    }

    fn survey(&mut self) {
        let played = self.position.grid();
        let mut living = played.clone();
        self.dead.iter().for_each(|&point| living.set(point, None));
        let regions = Regions::new(&living);
        let excluded = match self.rules.scoring {
            Scoring::Area => vec![false; regions.all.len()],
            Scoring::Territory => seki::find(&regions, played),
        };
        self.territory.clear();
        for (index, region) in regions.all.iter().enumerate() {
            if let (None, Some(owner), false) =
                (region.stone, regions.owner(index), excluded[index])
            {
                self.territory.extend(region.points.iter().map(|&point| (point, owner)));
            }
        }
        if self.rules.scoring == Scoring::Territory {
            self.leave_out_false_eyes(&living);
        }
    }

    fn leave_out_false_eyes(&mut self, living: &Grid) {
        for color in Color::BOTH {
            let own = self.territory().filter(|&(_, owner)| owner == color);
            let filled = false_eyes::find(living, color, &own.map(|(point, _)| point).collect());
            self.territory.retain(|(point, _)| !filled.contains(point));
        }
    }
}
