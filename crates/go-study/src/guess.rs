//! Guessing each next move of a game.

use go_doc::{Action, Color, Document, Illegal, Move, Point};

#[derive(Debug, Clone)]
pub struct Guess {
    document: Document,
    /// The side whose moves are guessed; `None` for both.
    side: Option<Color>,
    right: u32,
    asked: u32,
    /// The last guess, if it was wrong.
    miss: Option<Miss>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Miss {
    pub guessed: Point,
    pub played: Point,
}

impl Guess {
    /// Starts at the cursor or, when no move follows it, at the start; `None` without moves.
    pub fn new(record: &Document) -> Option<Self> {
        let mut guess =
            Self { document: record.clone(), side: None, right: 0, asked: 0, miss: None };
        if guess.is_over() {
            guess.document.seek(0);
        }
        guess.skip_passes();
        (!guess.is_over()).then_some(guess)
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn side(&self) -> Option<Color> {
        self.side
    }

    pub fn set_side(&mut self, side: Option<Color>) {
        self.side = side;
    }

    /// How many guesses were right, and how many were made.
    pub fn score(&self) -> (u32, u32) {
        (self.right, self.asked)
    }

    pub fn miss(&self) -> Option<Miss> {
        self.miss
    }

    pub fn is_over(&self) -> bool {
        self.next_stone().is_none()
    }

    /// Whether the next move is the other side's, and so for [`Guess::reply`] to show.
    pub fn awaits_reply(&self) -> bool {
        self.next_stone().zip(self.side).is_some_and(|((_, next), side)| next.color != side)
    }

    /// Scores a guess and shows the move that was played. An illegal guess does not count.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        let Some((_, played)) = self.next_stone().filter(|_| !self.awaits_reply()) else {
            return Ok(());
        };
        let is_right = played.point() == Some(point);
        if !is_right {
            self.document.game().check(Action::Place(point))?;
        }
        self.asked += 1;
        self.right += u32::from(is_right);
        self.miss = match played.point() {
            Some(played) if !is_right => Some(Miss { guessed: point, played }),
            _ => None,
        };
        self.advance();
        Ok(())
    }

    pub fn reply(&mut self) {
        if self.awaits_reply() {
            self.advance();
        }
    }

    fn advance(&mut self) {
        if let Some((depth, _)) = self.next_stone() {
            self.document.seek(depth);
            self.skip_passes();
        }
    }

    fn skip_passes(&mut self) {
        if let Some((depth, _)) = self.next_stone() {
            self.document.seek(depth - 1);
        }
    }

    /// The next move that places a stone, and its depth.
    fn next_stone(&self) -> Option<(usize, Move)> {
        let ahead = self.document.line().iter().enumerate().skip(self.document.depth() + 1);
        let mut moves =
            ahead.filter_map(|(depth, &id)| Some((depth, self.document.tree().node(id).played?)));
        moves.find(|(_, played)| played.point().is_some())
    }
}
