//! The table as a scene for the view.

use std::collections::BTreeSet;

use go_app::{MoveNumbers, Settings};
use go_doc::{Action, Document, Grid, Line, Point};
use go_view::{Scene, Sign};

use super::{Mode, Table, Tool};

const LAST_FEW: usize = 5;
/// More hints than this would cover the board.
const MOST_HINTS: usize = 100;

impl Table {
    pub fn scene(&self, settings: &Settings) -> Scene {
        let document = self.document();
        let (position, node) = (document.position(), document.node());
        let mut scene = Scene::new(position.grid());
        match &self.mode {
            Mode::Count(count) => {
                position
                    .grid()
                    .stones()
                    .filter(|s| count.is_dead(s.0))
                    .for_each(|(point, color)| scene.put(point, color, true));
                count.territory().for_each(|(point, owner)| scene.add_territory(point, owner));
            }
            // The marks of a commented game often point at the next move.
            Mode::Guess(guess) => {
                guess.miss().into_iter().for_each(|point| scene.add(point, Sign::Miss))
            }
            Mode::Drill(_) => {}
            _ => scene.annotate(node),
        }
        match &self.mode {
            Mode::Problem(_, region) => scene.zoom(*region),
            Mode::Count(_) => {}
            Mode::Edit(editor) if editor.tool == Tool::Crop && editor.anchor.is_some() => {}
            _ => scene.zoom_as_recorded(document),
        }
        if !matches!(self.mode, Mode::Count(_)) {
            number(&mut scene, document, settings.move_numbers);
            self.mark_last_move(&mut scene);
            if settings.mark_atari && document.game().rules().is_go() {
                stones_in_atari(position.grid())
                    .into_iter()
                    .for_each(|point| scene.add(point, Sign::Atari));
            }
            if settings.next_moves && !self.hides_next_moves() {
                hint_next_moves(&mut scene, document);
            }
        }
        scene.strike = position.winning_row();
        document.game().forbidden_points().for_each(|point| scene.add(point, Sign::Forbidden));
        self.hint.into_iter().for_each(|point| scene.add(point, Sign::Hint));
        self.add_pointers(&mut scene);
        scene
    }

    fn mark_last_move(&self, scene: &mut Scene) {
        let document = self.document();
        let (position, node) = (document.position(), document.node());
        if let Some(point) = node.played.and_then(|played| played.point()) {
            if position.grid().get(point).is_some() && position.winning_row().is_none() {
                scene.add_if_free(point, Sign::LastMove);
            }
            let quality = node.quality.filter(|_| !self.is_quiz()).map(Sign::Quality);
            let signs = document.illegality().map(|_| Sign::Illegal).into_iter().chain(quality);
            signs.for_each(|sign| scene.add(point, sign));
        }
        if let Some(ko) = position.ko() {
            scene.add_if_free(ko, Sign::Ko);
        }
    }

    fn add_pointers(&self, scene: &mut Scene) {
        let document = self.document();
        let editor = if let Mode::Edit(editor) = &self.mode { Some(editor) } else { None };
        let anchor = editor.and_then(|editor| editor.anchor);
        if let Some(point) = self.pending.or(self.hover).or(self.pointer) {
            let is_empty = document.position().grid().get(point).is_none();
            let ghost = match editor.map(|editor| &editor.tool) {
                Some(Tool::Stone(color)) => is_empty.then_some(*color),
                Some(Tool::CorrectMove) => {
                    document.node().played.filter(|_| is_empty).map(|played| played.color)
                }
                Some(&Tool::Line { arrow }) => {
                    anchor
                        .into_iter()
                        .filter(|&from| from != point)
                        .for_each(|from| scene.add_line(Line { from, to: point, arrow }));
                    None
                }
                _ => (self.is_playing() && document.game().check(Action::Place(point)).is_ok())
                    .then(|| document.position().turn()),
            };
            ghost.into_iter().for_each(|color| scene.put(point, color, true));
        }
        [self.pointer, self.pending, anchor]
            .into_iter()
            .flatten()
            .for_each(|point| scene.add(point, Sign::Cursor));
    }
}

fn number(scene: &mut Scene, document: &Document, numbers: MoveNumbers) {
    match numbers {
        MoveNumbers::None => {}
        MoveNumbers::LastFew => scene.number(document, LAST_FEW, Some),
        MoveNumbers::All => scene.number(document, usize::MAX, Some),
        MoveNumbers::Variation => {
            let (tree, path) = (document.tree(), &document.line()[..=document.depth()]);
            let Some(fork) = path.windows(2).position(|pair| tree.children(pair[0])[0] != pair[1])
            else {
                return;
            };
            let moves =
                path[fork + 1..].iter().filter(|&&id| tree.node(id).played.is_some()).count();
            let before = document.position().move_number() - moves as u32;
            scene.number(document, moves, |number| Some(number - before));
        }
    }
}

fn hint_next_moves(scene: &mut Scene, document: &Document) {
    let (tree, next) = (document.tree(), document.line().get(document.depth() + 1));
    for child in tree.children(document.cursor()).iter().take(MOST_HINTS) {
        let Some(played) = tree.node(*child).played else { continue };
        if let Some(point) =
            played.point().filter(|&point| document.position().grid().get(point).is_none())
        {
            scene.add_if_free(
                point,
                Sign::NextMove { color: played.color, is_main: Some(child) == next },
            );
        }
    }
}

fn stones_in_atari(grid: &Grid) -> Vec<Point> {
    let (mut seen, mut found) = (BTreeSet::new(), vec![]);
    for (start, color) in grid.stones() {
        let (mut chain, mut liberties) =
            (Vec::from_iter(seen.insert(start).then_some(start)), BTreeSet::new());
        let mut next = 0;
        while let Some(&stone) = chain.get(next) {
            let around = [(0, -1), (-1, 0), (1, 0), (0, 1)]
                .map(|(dx, dy)| grid.size().offset(stone, dx, dy));
            for point in around.into_iter().flatten() {
                match grid.get(point) {
                    None => _ = liberties.insert(point),
                    Some(own) if own == color && seen.insert(point) => chain.push(point),
                    Some(_) => {}
                }
            }
            next += 1;
        }
        found.extend(chain.into_iter().filter(|_| liberties.len() == 1));
    }
    found
}
