//! A step of a lesson, from its SGF. docs/learning.md gives the format.

use go_doc::{Color, Document, GameTree, Node, NodeId};
use go_play::Challenge;
use go_text::TextId;

use crate::book::{Book, Theme, root_value};
use crate::exercise::{Exercise, Page, Pick, Puzzle};
use crate::tries::Words;
use crate::{CaptureGo, Problem};

fn text(node: &Node, name: &str) -> Option<TextId> {
    TextId::named(node.property(name)?.first()?)
}

fn number<T: std::str::FromStr>(step: &GameTree, name: &str) -> Option<T> {
    root_value(step, name)?.parse().ok()
}

/// `None` if it lacks something that its kind needs.
pub(super) fn read(step: &GameTree) -> Option<Vec<Exercise>> {
    let document = Document::from(step.clone());
    let exercise = match root_value(step, "IGOK")? {
        "page" => return Some(pages(&document)),
        "problem" => Exercise::Puzzle(Puzzle::new(problem(document), words(step)?)),
        "ending" => Exercise::Puzzle(Puzzle::new(problem(document), words(step)?).with_pass()),
        "pick" => {
            let vertices = step.node(step.root()).property("IGOP")?.iter();
            let right = vertices.map(|it| step.size().parse_vertex(it)).collect::<Option<_>>()?;
            Exercise::Pick(Pick::new(document, right, words(step)?))
        }
        "book" => {
            let theme = Theme::named(root_value(step, "IGOB")?)?;
            Exercise::Puzzle(Puzzle::of(Book::get().of_theme(theme).nth(number(step, "IGON")?)?))
        }
        "capture-go" => {
            let game = CaptureGo::new(document, number(step, "IGON")?, number(step, "IGOL")?);
            Exercise::CaptureGo(Box::new(game), words(step)?.task?)
        }
        "game" => {
            let (level, handicap) = (number(step, "IGOL")?, number(step, "IGON")?);
            let page = Page::new(&document, step.root(), step.root(), words(step)?.task?);
            Exercise::Game(page, Challenge { level, person: Color::Black, handicap })
        }
        _ => return None,
    };
    Some(vec![exercise])
}

/// One for each node that has a text. It plays the moves since the page before.
fn pages(document: &Document) -> Vec<Exercise> {
    let tree = document.tree();
    let mut from = tree.root();
    let mut pages = vec![];
    for id in tree.main_line() {
        if let Some(text) = text(tree.node(id), "IGOT") {
            pages.push(Exercise::Page(Page::new(document, from, id, text)));
            from = id;
        }
    }
    pages
}

/// Black always solves. A move of White's before that is part of the question.
fn problem(document: Document) -> Problem {
    let tree = document.tree();
    let is_before_blacks_move =
        |&id: &NodeId| tree.node(id).played.is_none_or(|played| played.color == Color::White);
    let start = tree.main_line().take_while(is_before_blacks_move).last().unwrap_or(tree.root());
    Problem::at(document, start).by_the_record()
}

fn words(step: &GameTree) -> Option<Words> {
    let root = step.node(step.root());
    let theme = root_value(step, "GE").and_then(Theme::named);
    Some(Words {
        task: Some(text(root, "IGOT")?),
        hint: text(root, "IGOH"),
        success: text(root, "IGOS"),
        failure: text(root, "IGOF").or(theme.map(|theme| theme.task().1)),
    })
}
