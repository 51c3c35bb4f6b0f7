//! Trying a mistake again.

mod common;

use common::{GAME, analyser, block_on, reviewed};
use go_doc::{Action, Color, Document, Size};
use go_play::gtp::parse_vertex;
use go_study::review::{Loss, Review};
use go_study::{Drill, Grade, Judgement, judge_move};

fn at(vertex: &str) -> Action {
    parse_vertex(Size::NINE, vertex).unwrap()
}

fn points(points: f32) -> Loss {
    Loss { points: Some(points), win_rate: 0.0 }
}

fn judged(lost: f32, reply: &str) -> Judgement {
    Judgement { loss: points(lost), reply: Some(at(reply)), ..Judgement::default() }
}

/// White's move 10 is said to lose so much, and to have this better line.
fn drill(lost: f32, better: &[&str]) -> Drill {
    let mut document: Document = reviewed(GAME);
    let mut review = Review::stored(&document).unwrap();
    review.moves[9].loss = points(lost);
    review.moves[9].better = better.iter().map(|vertex| at(vertex)).collect();
    document.go_to_move(10);
    let drill = Drill::new(&document, &review, &[Color::White]).unwrap();
    assert_eq!(drill.mistake().number, 10, "the mistake at the cursor comes first");
    drill
}

#[test]
fn play_goes_on_until_the_point_is_made() {
    let mut drill = drill(10.0, &["F3", "G3", "F2"]);
    drill.play(at("F3")).unwrap();
    assert!(drill.awaits_reply() && drill.pending().is_none());
    drill.reply();
    assert_eq!((drill.last_reply(), drill.grade()), (Some(at("G3")), None));
    let mut slipping = drill.clone();
    drill.play(at("F2")).unwrap();
    assert_eq!(drill.grade(), Some(Grade::Good));

    slipping.play(at("J9")).unwrap();
    slipping.judge(judged(7.0, "F2"));
    slipping.reply();
    assert_eq!(slipping.grade(), Some(Grade::Slipped(points(7.0))));
    assert_eq!(slipping.document().node().played.unwrap().action, at("F2"));
}

#[test]
fn another_move_that_is_nearly_as_good_is_answered_or_accepted() {
    let mut drill = drill(10.0, &["F3", "G3", "F2"]);
    drill.play(at("D3")).unwrap();
    drill.judge(judged(1.5, "C3"));
    drill.reply();
    assert_eq!(drill.last_reply(), Some(at("C3")));
    drill.retry();
    drill.play(at("D3")).unwrap();
    drill.judge(judged(1.5, "H8"));
    assert_eq!(drill.grade(), Some(Grade::Good));
}

#[test]
fn what_the_review_would_mark_is_never_praised() {
    for (lost, grade) in [(8.6, Grade::Better(points(8.6))), (1.9, Grade::Good)] {
        let mut drill = drill(90.0, &["F3"]);
        drill.play(Action::Pass).unwrap();
        drill.judge(judged(lost, "pass"));
        assert_eq!(drill.grade(), Some(grade));
    }
}

#[test]
fn the_games_move_and_a_bad_one_are_punished() {
    let mut drill = drill(3.0, &["F3"]);
    drill.play(drill.mistake().played.action).unwrap();
    drill.reply();
    assert_eq!(drill.grade(), Some(Grade::Same));
    drill.retry();
    drill.play(at("J1")).unwrap();
    drill.judge(block_on(judge_move(analyser(), drill.pending().unwrap())).unwrap());
    drill.reply();
    assert!(matches!(drill.grade(), Some(Grade::NoBetter(_))) && drill.explanation().is_some());
    assert_eq!(drill.document().position().move_number(), 11);
}

#[test]
fn a_trial_starts_from_the_reviews_figure_unless_the_judge_is_another() {
    let mut drill = drill(10.0, &["F3"]);
    drill.play(Action::Pass).unwrap();
    let cost = |is_same_judge: bool| {
        let mut trial = drill.pending().unwrap();
        let (judge, found) = trial.reviewed.as_mut().unwrap();
        judge.name += if is_same_judge { "" } else { "?" };
        found.lead = Some(500.0);
        block_on(judge_move(analyser(), trial)).unwrap().loss.size()
    };
    assert!(cost(true) > 400.0 && cost(false) < 100.0);
}
