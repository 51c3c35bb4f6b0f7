//! What Igo has assumed about a record, shown beside each figure that depends on it.

use go_doc::GameTree;
use iced::Element;

use crate::widget::{Ui, dim};

pub fn view<'a, M: 'a>(tree: &GameTree, ui: Ui) -> Option<Element<'a, M>> {
    let assumptions = tree.conditions().assumptions;
    if assumptions.is_empty() || !tree.info().rules().is_go() {
        return None;
    }
    let sentences: Vec<String> =
        assumptions.into_iter().map(|assumption| ui.words.assumption(assumption)).collect();
    Some(dim(sentences.join("\n")).size(12).into())
}
