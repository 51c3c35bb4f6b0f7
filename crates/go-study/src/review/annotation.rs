//! A review as plain comments and variations, for other programs. Each addition is flagged, so
//! that it can be taken out again and the user's own work cannot.

use go_doc::{Action, Color, Document, GameTree, Node, NodeId};
use go_text::{Locale, Phrase};

use super::stored::{as_one_edit, edit, set_property};
use super::{Review, ReviewedMove};

/// The text that was added to the node's comment, with SGF's special characters made safe.
const COMMENT: &str = "IGOC";
/// On each node of an added variation.
const VARIATION: &str = "IGOV";
const SHOWN_MOVES: usize = 8;

fn add_comment(node: &mut Node, text: &str) {
    let text = text.replace([']', '\\'], " ");
    node.comment += &format!("{}{text}", if node.comment.is_empty() { "" } else { "\n\n" });
    set_property(node, COMMENT, text.lines().map(str::to_owned).collect());
}

/// Takes out the added text, unless the user has changed it.
fn remove_comment(node: &mut Node) {
    let text = node.property(COMMENT).unwrap_or_default().join("\n");
    if let Some(start) = node.comment.rfind(&text).filter(|_| !text.is_empty()) {
        let (before, after) = (&node.comment[..start], &node.comment[start + text.len()..]);
        node.comment = format!("{}{after}", before.strip_suffix("\n\n").unwrap_or(before));
    }
    set_property(node, COMMENT, vec![]);
}

fn is_untouched(tree: &GameTree, id: NodeId) -> bool {
    let mut node = tree.node(id).clone();
    let is_flagged = node.property(VARIATION).is_some();
    remove_comment(&mut node);
    set_property(&mut node, VARIATION, vec![]);
    is_flagged && node.played.is_some_and(|played| node == Node::from(played))
}

/// A variation that the user has added to, or made the main line, stays as theirs.
pub(super) fn remove(document: &mut Document) {
    let tree = document.games()[document.selected()].clone();
    let is_flagged =
        |id: NodeId| [COMMENT, VARIATION].iter().any(|name| tree.node(id).property(name).is_some());
    for id in tree.descendants(tree.root()).filter(|&id| is_flagged(id)) {
        let starts_variation = tree.parent(id).is_some_and(|parent| tree.children(parent)[0] != id);
        if starts_variation
            && tree.descendants(id).all(|id| is_untouched(&tree, id))
            && document.holds(id)
        {
            document.go_to(id);
            document.delete_variation();
        } else if document.holds(id) {
            edit(document, id, |node| {
                remove_comment(node);
                set_property(node, VARIATION, vec![]);
            });
        }
    }
}

/// Adds a line after a node, beside what follows it. Its first move gets the comment.
fn add_line(document: &mut Document, from: NodeId, turn: Color, line: &[Action], comment: &str) {
    // After the last node it would become the main line.
    if document.tree().children(from).is_empty() {
        return;
    }
    document.go_to(from);
    for (index, &action) in line.iter().take(SHOWN_MOVES).enumerate() {
        let color = if index % 2 == 0 { turn } else { turn.opponent() };
        if document.position().turn() != color || document.game().check(action).is_err() {
            break;
        }
        let mut node = Node::from(go_doc::Move { color, action });
        set_property(&mut node, VARIATION, vec![String::new()]);
        if index == 0 {
            add_comment(&mut node, comment);
        }
        document.add_node(node);
    }
}

/// Who leads, and by how much, or how likely they are to win.
pub fn standing(analysis: &go_play::Analysis, locale: Locale) -> String {
    let go_play::Analysis { win_rate, lead, .. } = *analysis;
    let is_ahead = lead.map_or(win_rate >= 0.5, |lead| lead >= 0.0);
    let (leader, win_rate) = if is_ahead {
        (analysis.turn, win_rate)
    } else {
        (analysis.turn.opponent(), 1.0 - win_rate)
    };
    let (name, percent) = (locale.color(leader), format!("{:.0}", win_rate * 100.0));
    match lead {
        Some(lead) => locale.say(Phrase::LeadsBy {
            side: &name,
            lead: &format!("{:.1}", lead.abs()),
            percent: &percent,
        }),
        None => locale.say(Phrase::WinRateOf { side: &name, percent: &percent }),
    }
}

fn overview(review: &Review, locale: Locale) -> String {
    let of_player = |color: Color| {
        let summary = review.summary(color);
        let [opening, middle, end] =
            summary.mean_losses.map(|mean| mean.map_or("–".into(), |mean| format!("{mean:.1}")));
        let numbers: Vec<String> =
            review.mistakes(color).iter().map(|reviewed| reviewed.number.to_string()).collect();
        let (name, agreement) = (locale.color(color), format!("{:.0}", summary.agreement * 100.0));
        let losses = review.has_points().then(|| {
            locale.say(Phrase::SummaryLosses {
                side: &name,
                opening: &opening,
                middle: &middle,
                end: &end,
            })
        });
        let worst = (!numbers.is_empty()).then(|| {
            locale.say(Phrase::SummaryWorst { side: &name, numbers: &numbers.join(", ") })
        });
        [
            losses,
            Some(locale.say(Phrase::SummaryAgreement { side: &name, percent: &agreement })),
            worst,
        ]
    };
    let judged_by = locale.say(Phrase::JudgedBy { judge: &review.judge.name });
    [judged_by]
        .into_iter()
        .chain(Color::BOTH.into_iter().flat_map(of_player).flatten())
        .collect::<Vec<_>>()
        .join("\n")
}

fn explain(document: &mut Document, review: &Review, reviewed: &ReviewedMove, locale: Locale) {
    let (position, color) = (&review.positions[reviewed.position], reviewed.played.color);
    let (Some((_, node)), Some(&best)) = (position.next, reviewed.better.first()) else { return };
    let [played, best] =
        [reviewed.played.action, best].map(|action| locale.action(review.size, action));
    let mistake = locale.say(Phrase::MistakeComment {
        side: &locale.color(color),
        place: &played,
        loss: &reviewed.loss_phrase(locale),
        best: &best,
    });
    let after = review.positions[reviewed.position + 1]
        .analysis
        .iter()
        .map(|after| standing(after, locale));
    let comment = [mistake].into_iter().chain(after).collect::<Vec<_>>().join("\n");
    edit(document, node, |node| add_comment(node, &comment));
    add_line(
        document,
        position.node,
        color,
        &reviewed.better,
        &locale.say(Phrase::BetterThan { place: &played }),
    );
    add_line(
        document,
        node,
        color.opponent(),
        &reviewed.punishment,
        &locale.say(Phrase::Punishes { place: &played }),
    );
}

/// Spells out the stored review of the selected game, as one edit.
pub fn annotate(document: &mut Document, locale: Locale) {
    let Some(review) = Review::stored(document) else { return };
    as_one_edit(document, |document| {
        remove(document);
        edit(document, document.tree().root(), |root| {
            add_comment(root, &overview(&review, locale))
        });
        for reviewed in review.mistakes_in_order(&Color::BOTH) {
            explain(document, &review, reviewed, locale);
        }
    });
}
