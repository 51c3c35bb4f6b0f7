//! Where sieges start: a part of a person's game, or a group drawn at random, inside a wall.

use fastrand::Rng;
use go_doc::{Color, Grid, Point, Size};
use go_nn::{Board, Spot, Spots, Symmetry, TooLarge};

use crate::amateurs::Record;
use crate::game::replay;

const WALL: u8 = 2;
const FEWEST_STONES: usize = 4;

pub struct Enclosure {
    pub board: Board,
    /// The points inside the wall.
    pub open: Spots,
    pub defender: Color,
}

impl Enclosure {
    pub fn any(size: Size, records: &[Record], random: &mut Rng) -> Result<Self, TooLarge> {
        // A drawn group needs less room than a part of a game.
        let is_drawn = random.f32() < if size.area() > 115 { 0.35 } else { 0.8 };
        loop {
            let mut found = if is_drawn {
                drawn(size, random)
            } else {
                let record = &records[random.usize(..records.len())];
                let moves = random.usize(record.moves.len() / 3..record.moves.len());
                cut_out(replay(record, moves, random)?.board(), size, random)
            };
            if Color::BOTH.iter().all(|&color| found.board.stones(color).len() >= FEWEST_STONES) {
                for spot in found.board.wall_around(found.open).iter() {
                    found.board = found.board.after(spot, found.defender.opponent());
                }
                return Ok(found);
            }
        }
    }
}

/// The points of a rectangle that keeps these distances from the left, top, right and bottom.
fn inset(size: Size, [left, top, right, bottom]: [u8; 4]) -> Spots {
    let is_inside = |at: &Point| {
        at.x >= left && at.y >= top && at.x + right < size.width() && at.y + bottom < size.height()
    };
    size.points().filter(is_inside).collect()
}

/// A corner, a side or the middle of a game.
fn cut_out(game: &Board, size: Size, random: &mut Rng) -> Enclosure {
    let is_walled = [random.f32() < 0.25, random.f32() < 0.05, true, true];
    let walls = is_walled.map(|walled| if walled { WALL } else { 0 });
    let margins = walls.map(|wall| if wall > 0 { wall + random.u8(..=2) } else { 0 });
    let mut shift = |walled: bool, lines: u8| if walled { random.u8(..=19 - lines) } else { 0 };
    let (right, down) = (shift(is_walled[0], size.width()), shift(is_walled[1], size.height()));
    let symmetry = Symmetry::new(random.u8(..8));
    let mut board = Board::new(&Grid::new(size), None);
    for at in inset(size, margins).iter().filter_map(Spot::point) {
        let source = symmetry.point(Point::new(at.x + right, at.y + down), Size::NINETEEN);
        if let Some(color) = game.stone(source.into()) {
            board = board.after(at.into(), color);
        }
    }
    let depth = |color| {
        let points = board.stones(color).iter().filter_map(Spot::point);
        let sum: u32 = points.map(|at| u32::from(at.y + if is_walled[0] { 0 } else { at.x })).sum();
        sum as f32 / board.stones(color).len() as f32
    };
    let defender =
        if depth(Color::Black) < depth(Color::White) { Color::Black } else { Color::White };
    Enclosure { board, open: inset(size, walls), defender }
}

/// A group along the top, with gaps in its own outline and in the attacker's around it.
fn drawn(size: Size, random: &mut Rng) -> Enclosure {
    let is_side = size.width() > 12 && random.f32() < 0.7;
    let open = inset(size, [if is_side { WALL } else { 0 }, 0, WALL, WALL]);
    let left = if is_side { WALL + random.u8(1..=2) } else { random.u8(..8).saturating_sub(5) };
    let right = size.width() - WALL - random.u8(1..=3);
    let deepest = (size.height() - WALL - 2).min(6);
    let mut depth = random.u8(2..=deepest);
    let mut home = Spots::NONE;
    for x in left..right {
        home |= (0..depth).map(|y| Point::new(x, y)).collect();
        depth = depth.saturating_add_signed([-1, -1, 0, 0, 0, 0, 1][random.usize(..7)]);
        depth = depth.clamp(2, deepest);
    }
    let outline = home & (open - home).around();
    let ring = home.around() - home;
    let beyond = ring.widened() - ring - home;
    let defender = Color::BOTH[random.usize(..2)];
    let attacker = defender.opponent();
    let chances = [
        (ring, attacker, 0.65 + 0.3 * random.f32()),
        (beyond, attacker, 0.3),
        (outline, defender, 0.55 + 0.35 * random.f32()),
        (home - outline, defender, 0.3 * random.f32()),
        (home, attacker, 0.2 * random.f32()),
        (ring, defender, 0.15),
    ];
    let mut board = Board::new(&Grid::new(size), None);
    for (spots, color, chance) in chances {
        for at in (spots & open & board.empty()).iter().filter_map(Spot::point) {
            // Stones on the first line are rarer.
            let is_on_edge = at.y == 0 || at.x == 0;
            if random.f32() < if is_on_edge { chance * 0.45 } else { chance } {
                board = board.after(at.into(), color);
            }
        }
    }
    Enclosure { board, open, defender }
}
