//! The review and its form in SGF.

mod common;

use common::{GAME, analyser, block_on, findings, open, reviewed, sgf};
use go_doc::{Action, Color, Document, Field, Quality, Transform};
use go_study::review::{
    Progress, Review, ReviewLimits, ReviewedMove, annotate, copy_review, remove_review,
    review_game, store_review,
};
use go_text::Locale;

#[test]
fn a_review_is_one_edit_that_survives_saving() {
    let mut document = reviewed(GAME);
    let review = Review::stored(&document).unwrap();
    assert!(review.is_complete() && review.judge.is_built_in);
    assert_eq!(
        review.moves.iter().map(|reviewed| reviewed.number).collect::<Vec<_>>(),
        Vec::from_iter(1..=15)
    );
    let worst = review.moves.iter().max_by(|a, b| a.loss.size().total_cmp(&b.loss.size())).unwrap();
    assert!([10, 12, 14].contains(&worst.number));
    assert_eq!(Review::stored(&open(&sgf(&document))).unwrap().moves, review.moves);
    document.undo();
    assert_eq!(sgf(&document), sgf(&open(GAME)));
}

#[test]
fn reviewing_twice_does_not_pile_up_and_removal_leaves_no_trace() {
    let mut document = reviewed(GAME);
    let findings = findings(&document);
    annotate(&mut document, Locale::english());
    let once = sgf(&document);
    assert!(once.contains("mine\n\nJudged by igo-") && once.contains("was better"));
    let moves =
        |d: &Document| d.tree().main_line().map(|id| d.tree().node(id).played).collect::<Vec<_>>();
    assert_eq!(moves(&document), moves(&open(GAME)));

    let mut reopened = open(&once);
    let findings_again = self::findings(&reopened);
    store_review(&mut reopened, &findings_again);
    annotate(&mut reopened, Locale::english());
    assert_eq!(sgf(&reopened), once);
    store_review(&mut document, &findings);
    for mut document in [document, reopened] {
        remove_review(&mut document);
        assert_eq!(sgf(&document), sgf(&open(GAME)));
    }
}

#[test]
fn what_the_user_adds_to_an_added_line_stays() {
    let mut document = reviewed(GAME);
    annotate(&mut document, Locale::english());
    let tree = document.tree().clone();
    let added = tree
        .descendants(tree.root())
        .find(|&id| tree.node(id).comment.starts_with("Better than"))
        .unwrap();
    document.go_to(added);
    document.set_comment(&format!("{} I see.", tree.node(added).comment));
    remove_review(&mut document);
    assert_eq!((document.cursor(), document.node().comment.trim()), (added, "I see."));
    assert!(!sgf(&document).contains("IGO"));
}

#[test]
fn an_edit_outdates_only_what_it_changes() {
    let mut document = reviewed(GAME);
    document.go_to_move(14);
    document.correct_move(Action::Pass).unwrap();
    assert_eq!(Review::stored(&document).unwrap().moves.len(), 14);
    let mut info = document.tree().info().clone();
    info.set(Field::Komi, "0.5");
    document.set_info(info);
    assert_eq!(Review::stored(&document), None);
    document.undo();
    document.transform(Transform::SwapColors);
    assert_eq!(Review::stored(&document), None);
}

#[test]
fn a_review_of_version_1_still_reads() {
    let sample = include_str!("review-1.sgf");
    let review = Review::stored(&open(sample)).unwrap();
    assert!(review.is_complete() && review.moves.len() == 2 && review.moves[1].loss.size() > 2.0);
    assert_eq!(Review::stored(&open(&sample.replace("IGOR[1]", "IGOR[3]"))), None);
}

#[test]
fn damaged_findings_never_panic() {
    let (sound, mut random) = (sgf(&reviewed(GAME)), fastrand::Rng::with_seed(1));
    let words: Vec<&str> = sound.split(' ').collect();
    for _ in 0..100 {
        let mut words = words.clone();
        for _ in 0..20 {
            let place = random.usize(1..words.len() - 1);
            words[place] = ["NaN", "-1", "1e30", "T19", "pass", "", "-", "E5"][random.usize(..8)];
        }
        let mut document = open(&words.join(" "));
        let losses = Review::stored(&document).into_iter().flat_map(|review| review.moves);
        assert!(
            losses.map(|reviewed| reviewed.loss.size()).all(|size| size.is_finite() && size >= 0.0)
        );
        annotate(&mut document, Locale::english());
    }
}

#[test]
fn setup_passes_and_illegal_moves_are_reviewed() {
    let odd = "(;SZ[9]HA[2]RU[Chinese]KM[0.5]AB[cc][gg];W[ee];B[];W[cc];C[no move];AW[aa];B[cg];B[gc];W[])";
    assert_eq!(Review::stored(&reviewed(odd)).unwrap().moves.len(), 6);
}

/// Game information and moves, and the points that White is to be given with them.
const KOMIS: [(&str, f32); 8] = [
    ("KM[20];B[ee]", 20.0),
    ("KM[-3.5];B[ee]", -3.5),
    ("KM[6目半];B[ee]", 6.5),
    ("KM[3.75];B[ee]", 7.5),
    ("KO[5.5];B[ee]", 5.5),
    ("KM[1e308];B[ee]", 6.5),
    (";KM[0.5]RU[AGA]HA[2]AB[cc][gg];W[ee]", 1.5),
    ("KM[0.5]RU[GOE];B[cc];B[gg];B[cg];W[ee]", 3.5),
];

#[test]
fn the_network_is_given_exactly_the_records_komi() {
    for (record, komi) in KOMIS {
        let document = open(&format!("(;SZ[9]{record})"));
        for node in document.tree().main_line() {
            let line = go_play::EnginePosition::at(document.tree(), node).line().unwrap();
            assert_eq!(line.terms().komi, komi, "{record}");
        }
    }
}

/// The engine reports the komi that it was told as its lead.
#[cfg(unix)]
#[test]
fn a_review_gives_an_engine_exactly_the_records_komi() {
    let script = r#"while read -r id command value; do case $command in
        list_commands) printf "=$id kata-analyze kata-set-rules\n\n";;
        kata-analyze) printf "=$id\ninfo move pass visits 20 winrate 0.5 scoreLead $komi\n\n";;
        komi) komi=$value; printf "=$id\n\n";;
        *) printf "=$id\n\n";;
    esac; done"#;
    for (record, komi) in KOMIS {
        let document = open(&format!("(;SZ[9]{record})"));
        let engine = go_play::Analyser::outside(format!("sh -c '{script}'"));
        let depth = ReviewLimits { visits: Some(12), time: None };
        let findings = block_on(review_game(document.scratch(), engine, depth, |_| ())).unwrap();
        for position in Review::new(&document, &findings).positions {
            assert_eq!(position.analysis.unwrap().lead, Some(komi), "{record}");
        }
    }
}

#[test]
fn every_mistake_is_checked_and_the_key_moments_longest() {
    let document = open(GAME);
    let (sender, shares) = std::sync::mpsc::channel();
    let report = move |progress: Progress| _ = sender.send(progress.done);
    let work = review_game(document.scratch(), analyser(), ReviewLimits::default(), report);
    let review = Review::new(&document, &block_on(work).unwrap());
    let shares: Vec<f32> = shares.try_iter().collect();
    assert!(shares.is_sorted_by(|a, b| *a <= b + 1e-4) && shares.last() == Some(&1.0));

    let visits = |index: usize| review.positions[index].analysis.as_ref().unwrap().visits;
    let least =
        |reviewed: &ReviewedMove| visits(reviewed.position).min(visits(reviewed.position + 1));
    let key_moments = review.key_mistakes(&Color::BOTH);
    assert!(!key_moments.is_empty() && key_moments.into_iter().all(|each| least(each) >= 12 * 32));
    assert!(review.moves.iter().all(|each| each.loss.size() < 2.0 || least(each) >= 2 * 32));
    assert!(visits(0) < 12 * 32);
}

#[test]
fn a_mistake_is_uncertain_where_its_check_wavered() {
    let mut document = reviewed("(;SZ[9];B[ee];W[aa])");
    let is_uncertain =
        |document: &Document| Review::stored(document).unwrap().moves[1].is_uncertain;
    assert!(!is_uncertain(&document));
    let lost = Review::stored(&document).unwrap().moves[1].loss.size();
    document.go_to_move(2);
    for (share, expected) in [(0.7, false), (0.8, true)] {
        document.edit_node(|node| {
            let head =
                &mut node.properties.iter_mut().find(|each| each.name == "IGOA").unwrap().values[0];
            *head = format!("{} {}", head.rsplit_once(' ').unwrap().0, share * lost);
        });
        assert_eq!(is_uncertain(&document), expected);
        let charged = Review::stored(&document).unwrap().moves[1].loss.size();
        assert!((charged - lost * (1.0 - share / 3.0)).abs() < 0.01);
    }
    annotate(&mut document, Locale::english());
    assert!(sgf(&document).contains("(uncertain)"));
}

#[test]
fn the_built_in_network_admits_when_it_finds_only_its_own_errors() {
    let document = reviewed(GAME);
    let is_out = |usual: f32, worst: f32, record: &Document| {
        let mut review = Review::stored(&document).unwrap();
        (review.moves, review.positions) = (vec![review.moves[0].clone(); 150], vec![]);
        review.moves.iter_mut().for_each(|reviewed| reviewed.loss.points = Some(usual));
        review.moves[40].loss.points = Some(worst);
        review.is_out_of_its_depth(record.tree().info())
    };
    assert!(is_out(0.8, 13.5, &document) && is_out(3.0, 30.0, &open("(;BR[2段])")));
    assert!(!is_out(0.8, 20.0, &document) && !is_out(1.4, 9.0, &open("(;BR[2k])")));
}

#[test]
fn a_move_with_no_reply_keeps_its_loss_when_it_is_stored() {
    for rest in [";B[gg]", ";AB[gg];W[gc]"] {
        let mut document = open(&format!("(;SZ[9]KM[7];B[ee];W[cc];B[aa]{rest})"));
        let limits = ReviewLimits { visits: Some(25), time: None };
        let findings =
            block_on(review_game(document.scratch(), analyser(), limits, |_| ())).unwrap();
        let found = Review::new(&document, &findings).moves[2].loss.size();
        store_review(&mut document, &findings);
        let stored = Review::stored(&document).unwrap().moves[2].loss.size();
        assert!(found > 2.0 && (found - stored).abs() < 0.02, "{found} {stored}");
    }
}

#[test]
fn an_export_marks_the_mistakes_and_leaves_the_users_marks() {
    let mine = GAME.replace("W[ai]", "W[ai]IT[]TR[ee]");
    let mut document = reviewed(&mine);
    let review = Review::stored(&document).unwrap();
    annotate(&mut document, Locale::english());
    let mut explained = 0;
    for reviewed in review.moves.iter().filter(|reviewed| reviewed.is_mistake()) {
        let node = document.tree().node(review.node_of(reviewed));
        let is_bad = matches!(node.quality, Some(Quality::Bad | Quality::VeryBad));
        assert_eq!(is_bad, reviewed.number != 10);
        if reviewed.reason().is_some() {
            assert!(node.comment.contains(&review.why(reviewed, Locale::english())));
            explained += 1;
        }
    }
    assert!(explained > 0);
    remove_review(&mut document);
    assert_eq!(sgf(&document), sgf(&open(&mine)));
}

#[test]
fn a_review_goes_into_another_copy_and_leaves_its_comments() {
    let document = reviewed(GAME);
    let mut copy = open(&GAME.replace("C[mine]", "C[theirs];C[a node more]"));
    assert!(copy_review(&document, &mut copy) && sgf(&copy).contains("theirs"));
    assert_eq!(Review::stored(&copy).unwrap().moves, Review::stored(&document).unwrap().moves);
    assert!(!copy_review(&document, &mut open(&GAME.replace("KM[6.5]", "KM[0.5]"))));
}
