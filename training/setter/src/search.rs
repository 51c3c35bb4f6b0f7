//! Going through games for problems, with most of the effort spent on the kinds that are rare.

use std::collections::{BTreeMap, HashMap, HashSet};

use fastrand::Rng;
use go_doc::{GameTree, Size};
use go_nn::{Spot, Spots};

use crate::cutting::{cut_chase, cut_net, is_tidy};
use crate::draft::Draft;
use crate::judging::Judges;
use crate::{finding, labels, record};

/// Targets that are in atari already get this share of a theme. They are common, and all much alike.
const ATARIS_SHARE: f32 = 0.3;

pub struct Search {
    judges: Judges,
    random: Rng,
    /// Of one theme.
    most: usize,
    /// Those to look for; none for all.
    themes: Vec<String>,
    /// By theme, and whether the target is in atari.
    counts: HashMap<(String, bool), usize>,
    shapes: HashSet<Vec<(u8, u8, bool)>>,
    /// How many drafts were kept, and how many failed each test.
    pub verdicts: BTreeMap<&'static str, usize>,
}

fn is_in_atari(draft: &Draft) -> bool {
    !draft.board.liberties(draft.target).exceeds(1)
}

impl Search {
    pub fn new(judges: Judges, seed: u64, most: usize, themes: &[String]) -> Self {
        let (counts, shapes, verdicts) = Default::default();
        Self {
            judges,
            random: Rng::with_seed(seed),
            most,
            themes: themes.into(),
            counts,
            shapes,
            verdicts,
        }
    }

    fn lacks(&self, theme: &str, draft: &Draft) -> bool {
        let count = self.counts.get(&(theme.into(), is_in_atari(draft))).copied().unwrap_or(0);
        let share = if is_in_atari(draft) { ATARIS_SHARE } else { 1.0 };
        let is_wanted = self.themes.is_empty() || self.themes.iter().any(|own| own == theme);
        is_wanted && (count as f32) < share * self.most as f32
    }

    /// A quick look at the moves next to the target spares most of the reading.
    fn may_be_lacking(&self, draft: &Draft) -> bool {
        let mut moves =
            draft.nearby(&[]).iter().filter(|&spot| finding::works_at_a_glance(draft, spot));
        moves.next().is_some_and(|first| self.wants(draft, first))
    }

    fn wants(&self, draft: &Draft, first: Spot) -> bool {
        self.lacks(labels::theme(draft, first), draft)
    }

    /// The problems of capture and escape in one game on 9x9.
    pub fn chases(&mut self) -> Vec<GameTree> {
        let mut seen = HashSet::new();
        let mut found = vec![];
        for line in finding::play(Size::NINE, &mut self.random) {
            let chains = finding::weak_chains(&line, &mut seen);
            for fight in chains.into_iter().filter(finding::hangs_on_a_move) {
                for draft in self.both_ways(fight) {
                    if self.may_be_lacking(&draft)
                        && let Some(cut) = cut_chase(&draft, |first| self.wants(&draft, first))
                    {
                        found.extend(self.judge(&cut));
                    }
                }
            }
        }
        found
    }

    /// The ladders, nets and snapbacks in one game on 9x9. Their shapes are found with no reading.
    pub fn tesuji(&mut self) -> Vec<GameTree> {
        let mut seen = HashSet::new();
        let mut found = vec![];
        for line in finding::play(Size::NINE, &mut self.random) {
            for chain in finding::weak_chains(&line, &mut seen) {
                let drafts = finding::with_one_more_stone(&chain);
                found.extend(drafts.iter().find_map(|draft| self.find_tesuji(draft)));
            }
        }
        found
    }

    fn find_tesuji(&mut self, draft: &Draft) -> Option<GameTree> {
        let mut moves = (draft.target.widened() & draft.board.empty()).iter();
        let (first, theme) = moves.find_map(|first| {
            let theme =
                labels::rare_theme(draft, first).filter(|theme| self.lacks(theme, draft))?;
            Some((first, theme))
        })?;
        let cut = match theme {
            _ if !finding::works_at_a_glance(draft, first) => return None,
            "net" => cut_net(draft, first),
            _ => cut_chase(draft, |_| true)?,
        };
        self.judge(&cut)
    }

    /// The problems of life and death in one game on 13x13.
    pub fn groups(&mut self) -> Vec<GameTree> {
        let lines = finding::play(Size::THIRTEEN, &mut self.random);
        let mut seen = Spots::NONE;
        let mut found = vec![];
        for line in &lines {
            for cut in finding::groups(line, &mut seen) {
                let fights = finding::unsettled(cut, &mut self.judges.built_in, &mut self.random);
                for fight in fights {
                    found.extend(self.both_ways(fight).iter().find_map(|draft| self.judge(draft)));
                }
            }
        }
        found
    }

    /// With Black to attack and with Black to defend, in either order.
    fn both_ways(&mut self, draft: Draft) -> [Draft; 2] {
        let mut drafts = [draft, draft.with_colors_swapped()];
        self.random.shuffle(&mut drafts);
        drafts
    }

    fn judge(&mut self, draft: &Draft) -> Option<GameTree> {
        let shape = draft.shape_of(draft.board.points());
        if self.shapes.contains(&shape) {
            return None;
        }
        let problem = if is_tidy(draft) { self.judges.problem(draft) } else { Err("untidy") };
        *self.verdicts.entry(problem.as_ref().err().unwrap_or(&"kept")).or_default() += 1;
        let tree = problem.ok()?;
        self.shapes.insert(shape);
        let theme = record::label(&tree, "GE")?.to_owned();
        *self.counts.entry((theme, is_in_atari(draft))).or_default() += 1;
        Some(tree)
    }
}
