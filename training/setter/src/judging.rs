//! From a draft to a problem, if the solver proves it and the larger network agrees.

use go_doc::{Color, GameTree};
use go_engine::{Fate, built_in_network};
use go_nn::{Evaluator, Kernel, Network};

use crate::answers::{Answer, Setter, right_moves};
use crate::cutting::MOST_RIGHT;
use crate::draft::{Draft, Kind};
use crate::referee::Referee;
use crate::{labels, record};

/// The network must give the target's points to Black by this much after each right line.
const WON: f32 = 0.5;
/// And to White by this much after the natural wrong ones.
const LOST: f32 = 0.1;
/// The wrong lines that it is shown.
const CHECKED_FAILURES: usize = 3;

/// The positions that may be read for one move.
fn budget(draft: &Draft) -> u32 {
    if draft.kind == Kind::Chase { 1200 } else { 3000 }
}

pub struct Judges {
    pub built_in: Evaluator,
    larger: Evaluator,
}

impl Judges {
    pub fn new(larger: Network) -> Self {
        let evaluator = |network| Evaluator::new(network, Kernel::fastest());
        Self { built_in: evaluator(built_in_network()), larger: evaluator(larger.into()) }
    }

    /// The error names the test that it failed.
    pub fn problem(&mut self, draft: &Draft) -> Result<GameTree, &'static str> {
        let mut reader = draft.reader(&mut self.built_in, budget(draft)).ok_or("too much room")?;
        if reader.target() != draft.target {
            return Err("another group is at stake");
        }
        let right = right_moves(draft, &mut reader, &[], MOST_RIGHT).ok_or("no clear answer")?;
        // A stone far away may break a ladder.
        let far = draft.board.empty() - draft.nearby(&[]);
        let mut far = far.iter().filter(|&spot| draft.board.attempt(spot, Color::Black).is_some());
        let is_escape = draft.kind == Kind::Chase && !draft.is_attack();
        if is_escape && far.any(|spot| reader.comes_to(Fate::Lives, &[spot]) != Some(false)) {
            return Err("many answers");
        }
        let mut referee = Referee::new(&mut self.larger, draft);
        if right.iter().any(|spot| referee.hold(&[spot]) < 0.0) {
            return Err("the network doubts the first move");
        }
        let answers =
            Setter { draft, reader: &mut reader, referee: &mut referee }.answers(&[], right);
        let answers = answers.ok_or("no refutation")?;
        let (solving, failing): (Vec<&Answer>, _) = answers.iter().partition(|it| it.is_right());
        if solving.iter().any(|answer| referee.hold(&answer.line()) < WON) {
            return Err("the network doubts the answer");
        }
        let checked = failing.iter().take(CHECKED_FAILURES).chain(failing.last());
        if checked.into_iter().any(|answer| referee.hold(&answer.line()) > -LOST) {
            return Err("the network doubts a refutation");
        }

        let ranked = referee.ranked(&[], draft.nearby(&[]));
        let share = ranked.iter().filter(|(spot, _)| right.contains(*spot)).map(|it| it.1).sum();
        let line = solving[0].line();
        let theme = labels::theme(draft, line[0]);
        let mut tree =
            record::problem(draft, theme, labels::difficulty(draft, theme, &line, share));
        let root = tree.root();
        record::add_answers(&mut tree, root, &answers);
        Ok(tree)
    }

    /// The answers to a lesson's diagram, which may have any number of right moves.
    pub fn answers(&mut self, draft: &Draft) -> Result<Vec<Answer>, &'static str> {
        let mut reader =
            draft.reader(&mut self.built_in, 10 * budget(draft)).ok_or("too much room")?;
        let right = right_moves(draft, &mut reader, &[], usize::MAX)
            .ok_or("no move is needed, or none works")?;
        let mut referee = Referee::new(&mut self.larger, draft);
        Setter { draft, reader: &mut reader, referee: &mut referee }
            .answers(&[], right)
            .ok_or("too much to read")
    }
}
