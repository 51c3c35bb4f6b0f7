//! Positions written as diagrams, and moves as vertices.
#![allow(dead_code, reason = "each test file uses a part")]

use go_doc::{Action, Color, Game, Illegal, Point, RuleSet, Size};

pub struct Board(pub Game);

fn rows(text: &str) -> Vec<String> {
    text.lines().map(|line| line.replace(' ', "")).filter(|row| !row.is_empty()).collect()
}

/// Black to play, under Japanese rules.
pub fn diagram(text: &str) -> Board {
    diagram_under(RuleSet::Japanese, text)
}

pub fn diagram_under(rules: impl Into<go_doc::Rules>, text: &str) -> Board {
    let rows = rows(text);
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let mut game = Game::new(size, rules.into());
    let stone = |p: Point| match rows[p.y as usize].as_bytes()[p.x as usize] {
        b'X' => Some(Color::Black),
        b'O' => Some(Color::White),
        _ => None,
    };
    game.set_up(size.points().map(|p| (p, stone(p))), None);
    Board(game)
}

pub fn action(size: Size, vertex: &str) -> Action {
    if vertex == "pass" { Action::Pass } else { Action::Place(size.parse_vertex(vertex).unwrap()) }
}

impl Board {
    pub fn point(&self, vertex: &str) -> Point {
        self.0.position().grid().size().parse_vertex(vertex).unwrap()
    }

    /// Plays moves separated by spaces, up to the first that is refused.
    pub fn play(&mut self, moves: &str) -> Result<(), Illegal> {
        let size = self.0.position().grid().size();
        moves.split(' ').try_for_each(|vertex| self.0.play(action(size, vertex)))
    }

    #[track_caller]
    pub fn shows(&self, text: &str) {
        assert_eq!(self.0.position().grid().to_string(), rows(text).join("\n"));
    }

    pub fn captures(&self) -> (u32, u32) {
        let captures = self.0.position().captures();
        (captures.black, captures.white)
    }
}
