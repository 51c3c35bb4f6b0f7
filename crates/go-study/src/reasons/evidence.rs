//! The two positions that a mistake chose between, and who owns what in each.

use go_doc::{Color, Size};
use go_nn::{Board, Spot, Spots};
use go_play::{Analysis, EngineError, EnginePosition};

use super::{Mistake, Witness};

/// The ownership may show less of a loss than the leads do. This share must still be accounted for.
const LEAST_SEEN: f32 = 0.6;
/// With so many visits, the position after the reply is judged by itself.
const WELL_TRIED: u32 = 4;
/// A line that shows no capture is cut off here.
const LONGEST_LINE: usize = 5;
/// A move this near to an earlier one goes on with the same fight.
pub const SAME_FIGHT: usize = 2;

/// How far each point is one side's, from -1 to 1.
#[derive(Clone)]
pub struct Ownership {
    side: Color,
    by_spot: [f32; Spot::COUNT],
}

impl Ownership {
    /// `None` from an engine that gives none.
    pub fn of(analysis: &Analysis, size: Size) -> Option<Self> {
        if analysis.ownership.len() != size.area() {
            return None;
        }
        let mut by_spot = [0.0; Spot::COUNT];
        for (point, &owner) in size.points().zip(&analysis.ownership) {
            by_spot[Spot::from(point).index()] = owner;
        }
        Some(Self { side: analysis.turn, by_spot })
    }

    pub fn table(&self, color: Color) -> [f32; Spot::COUNT] {
        self.by_spot.map(|owner| if color == self.side { owner } else { -owner })
    }

    /// A side's expected points, less its opponent's.
    pub fn sum(&self, color: Color, spots: Spots) -> f32 {
        let sum: f32 = spots.iter().map(|spot| self.by_spot[spot.index()]).sum();
        if color == self.side { sum } else { -sum }
    }

    /// The mean. Stones with a hold near 1 live, and near -1 die.
    pub fn hold(&self, color: Color, spots: Spots) -> f32 {
        self.sum(color, spots) / spots.len().max(1) as f32
    }
}

/// The position after one of the two moves. The opponent is to play.
#[derive(Clone)]
pub struct Branch {
    pub position: EnginePosition,
    pub board: Board,
    /// What the search expects.
    pub line: Vec<Spot>,
    /// After the opponent's reply, where the search has tried one well.
    pub ownership: Ownership,
    /// The network's first impression, before any reply.
    pub glanced: Ownership,
    /// The mean over all the replies that were tried.
    pub searched: Ownership,
}

impl Branch {
    async fn search(
        witness: &Witness,
        position: EnginePosition,
        board: Board,
        visits: u32,
    ) -> Result<Option<Self>, EngineError> {
        let glance = witness.look(&position, 1, None).await?;
        let analysis = witness.look(&position, visits, None).await?;
        let line = analysis.best().into_iter().flat_map(|best| &best.line);
        let line = line.map(|&action| action.into()).collect();
        // A search's ownership is a mean over all that it tried, the replies that fail among them.
        let outcome = match analysis.best().filter(|reply| reply.visits >= WELL_TRIED) {
            Some(reply) => witness.look(&position.after(reply.action), reply.visits, None).await?,
            None => analysis.clone(),
        };
        let size = position.start.grid().size();
        let [Some(ownership), Some(glanced), Some(searched)] =
            [outcome, glance, analysis].map(|found| Ownership::of(&found, size))
        else {
            return Ok(None);
        };
        Ok(Some(Self { position, board, line, ownership, glanced, searched }))
    }

    /// A side's hold on its stones. It has none on those that have just been taken.
    pub fn hold(&self, owner: Color, stones: Spots) -> f32 {
        if stones.meets(self.board.stones(owner)) {
            self.ownership.hold(owner, stones)
        } else {
            -1.0
        }
    }

    pub fn reply(&self) -> Spot {
        self.line.first().copied().unwrap_or(Spot::PASS)
    }
}

#[derive(Clone)]
pub struct Evidence {
    pub size: Size,
    pub mover: Color,
    /// Before the move.
    pub board: Board,
    /// The moves that led to it, the latest first, as far back as the sides took turns.
    pub recent: Vec<Spot>,
    pub played: Spot,
    pub best: Spot,
    /// The points that a reason has to account for.
    pub loss: f32,
    pub actual: Branch,
    pub better: Branch,
}

impl Evidence {
    pub async fn gather(witness: &Witness, mistake: &Mistake) -> Result<Option<Self>, EngineError> {
        let Ok(line) = mistake.before.line() else { return Ok(None) };
        let (mover, board) = (line.turn(), *line.board());
        let [played, best] = [mistake.played, mistake.best].map(Spot::from);
        let is_legal = |spot| spot == Spot::PASS || line.legal().contains(spot);
        if !is_legal(played) || !is_legal(best) {
            return Ok(None);
        }
        let search = |spot: Spot, visits| {
            let position = mistake.before.after(spot.into());
            Branch::search(witness, position, board.after(spot, mover), visits)
        };
        let Some(actual) = search(played, witness.visits[0]).await? else { return Ok(None) };
        let Some(better) = search(best, witness.visits[1]).await? else { return Ok(None) };
        let turns = [mover.opponent(), mover].into_iter().cycle();
        let recent = line.recent_moves().zip(turns).take_while(|((color, _), turn)| color == turn);
        let seen = better.ownership.sum(mover, board.points())
            - actual.ownership.sum(mover, board.points());
        Ok(Some(Self {
            size: line.size(),
            mover,
            board,
            recent: recent.map(|((_, spot), _)| spot).collect(),
            played,
            best,
            loss: seen.max(LEAST_SEEN * mistake.loss).min(mistake.loss),
            actual,
            better,
        }))
    }

    pub fn opponent(&self) -> Color {
        self.mover.opponent()
    }

    /// The branch in which a side gets its way, and then the other.
    pub fn branches_for(&self, color: Color) -> [&Branch; 2] {
        if color == self.mover {
            [&self.better, &self.actual]
        } else {
            [&self.actual, &self.better]
        }
    }

    /// Some points and all within so many steps of them, diagonal steps too.
    pub fn near(&self, spots: impl Into<Spots>, steps: usize) -> Spots {
        let points = self.board.points();
        (0..steps).fold(spots.into() & points, |near, _| near.widened() & points)
    }

    /// The part of the board that a move is about.
    pub fn surroundings(&self, spots: impl Into<Spots>) -> Spots {
        self.near(spots, if self.size.area() > Size::NINE.area() { 3 } else { 2 })
    }

    /// What the mover would have had on some points with the better move, beyond what it has.
    pub fn loss_on(&self, spots: Spots) -> f32 {
        self.better.ownership.sum(self.mover, spots) - self.actual.ownership.sum(self.mover, spots)
    }

    /// The points that the mistake loses, and those that it gains, by a change in ownership of at
    /// least so much.
    pub fn exchange(&self, least: f32) -> [Spots; 2] {
        [1.0, -1.0].map(|sign| {
            let changes = |&spot: &Spot| sign * self.loss_on(spot.into()) >= least;
            self.board.points().iter().filter(changes).collect()
        })
    }

    /// What the search expects after each move, until play turns elsewhere.
    pub fn local_lines(&self) -> [Vec<Spot>; 2] {
        [(&self.actual, self.actual.reply()), (&self.better, self.best)].map(|(branch, start)| {
            let mut fight = self.near(start, SAME_FIGHT);
            let mut line = vec![];
            for &spot in branch.line.iter().take(LONGEST_LINE) {
                if !fight.contains(spot) {
                    break;
                }
                fight |= self.near(spot, SAME_FIGHT);
                line.push(spot);
            }
            line
        })
    }
}
