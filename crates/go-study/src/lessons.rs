//! Ten short problems that teach the rules. Black plays in each.

use go_doc::{Action, Color, Document, GameTree, Move, Node, Size};
use go_text::TextId;

use crate::Problem;
use crate::answer::{Verdict, mark_answer};

#[derive(Debug)]
pub struct Lesson {
    pub title: TextId,
    pub task: TextId,
    /// What the right answer shows.
    pub moral: TextId,
    /// Five rows: `X` is black and `O` white.
    board: [&'static str; 5],
    /// Each right answer, with any moves that follow it.
    answers: &'static [&'static str],
}

macro_rules! lessons {
    ($($title:ident $task:ident $moral:ident $board:expr, $answers:expr;)*) => {
        pub const LESSONS: &[Lesson] = &[$(Lesson {
            title: TextId::$title, task: TextId::$task, moral: TextId::$moral, board: $board, answers: &$answers,
        }),*];
    };
}

lessons! {
    LessonLiberties LessonLibertiesTask LessonLibertiesMoral
    [". . . . .",
     ". . . . .",
     ". . O . .",
     ". . . . .",
     ". . . . ."], ["C4", "B3", "D3", "C2"];

    LessonCapture LessonCaptureTask LessonCaptureMoral
    [". . . . .",
     ". . X . .",
     ". X O X .",
     ". . . . .",
     ". . . . ."], ["C2"];

    LessonChains LessonChainsTask LessonChainsMoral
    [". . . . .",
     ". . . . .",
     ". . X . .",
     ". X O X .",
     ". X O O ."], ["E1"];

    LessonAtari LessonAtariTask LessonAtariMoral
    [". . . . .",
     ". . O . .",
     ". O X . .",
     ". . O . .",
     ". . . . ."], ["D3"];

    LessonDouble LessonDoubleTask LessonDoubleMoral
    [". . X . .",
     ". X O . .",
     ". . . O X",
     ". . . X .",
     ". . . . ."], ["C3", "D4"];

    LessonSuicide LessonSuicideTask LessonSuicideMoral
    [". X X X .",
     "X O O O X",
     "X O . O X",
     "X O O O X",
     ". X X X ."], ["C3"];

    LessonKo LessonKoTask LessonKoMoral
    [". . . . .",
     ". X O . .",
     "X O . O .",
     ". X O . .",
     ". . . . ."], ["C3 D4 B3"];

    LessonEyes LessonEyesTask LessonEyesMoral
    [". . . . .",
     ". . . . .",
     "O O O O O",
     "X X X X X",
     "X . . . X"], ["C1"];

    LessonKill LessonKillTask LessonKillMoral
    [". . . . .",
     "X X X . .",
     "O O X X .",
     ". O O X .",
     ". . O X ."], ["A1"];

    LessonCounting LessonCountingTask LessonCountingMoral
    [". . X O .",
     ". . X O .",
     ". . . O .",
     ". . X O .",
     ". . X O ."], ["C3"];
}

impl Lesson {
    pub fn problem(&self) -> Option<Problem> {
        let size = Size::new(5, 5).ok()?;
        let mut tree = GameTree::new(size);
        let root = tree.root();
        let stones = self.board.iter().flat_map(|row| row.split(' ')).map(|cell| match cell {
            "X" => Some(Color::Black),
            "O" => Some(Color::White),
            _ => None,
        });
        tree.node_mut(root).setup =
            size.points().zip(stones).filter(|(_, stone)| stone.is_some()).collect();
        for answer in self.answers {
            let mut node = root;
            for (vertex, color) in answer.split(' ').zip(Color::BOTH.into_iter().cycle()) {
                let action = Action::Place(size.parse_vertex(vertex)?);
                node = tree.append(node, Node::from(Move { color, action }));
            }
            mark_answer(tree.node_mut(node), Some(Verdict::Right));
        }
        Problem::new(&Document::from(tree)).map(Problem::by_the_record)
    }
}
