//! How a question has gone. A wrong answer is followed by a hint, and the next by the answer.

use go_text::TextId;

/// What is worth remembering.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Achievement {
    Lesson(&'static str),
    Problem { key: String, outcome: Outcome, is_practice: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// At the first try, with no help.
    Solved,
    Failed,
    /// After it had been failed, or outside an exercise. It earns a tick, and changes no schedule.
    SolvedLater,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    #[default]
    None,
    Hint,
    Answer,
}

/// What is said beside a question.
#[derive(Debug, Clone, Copy, Default)]
pub struct Words {
    pub task: Option<TextId>,
    pub hint: Option<TextId>,
    pub success: Option<TextId>,
    pub failure: Option<TextId>,
}

/// How a person has fared with one question.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tries {
    pub help: Help,
    pub outcome: Option<Outcome>,
}

impl Tries {
    /// A question that needed help has to be asked again soon, as one that was failed does.
    pub fn give_help(&mut self) {
        self.help = if self.help == Help::None { Help::Hint } else { Help::Answer };
        self.note(false);
    }

    /// Once it is solved, further tries change nothing.
    pub fn note(&mut self, is_right: bool) {
        self.outcome = match (self.outcome, is_right) {
            (None, true) => Some(Outcome::Solved),
            (None, false) => Some(Outcome::Failed),
            (Some(Outcome::Failed), true) => Some(Outcome::SolvedLater),
            (outcome, _) => outcome,
        };
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.outcome, Some(Outcome::Solved | Outcome::SolvedLater))
    }
}
