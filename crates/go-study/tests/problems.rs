//! The ways in which collections mark their answers.

use go_doc::{Action, Document};
use go_study::{Problem, Verdict};

fn problem(sgf: &str) -> Problem {
    let record = go_record::read(sgf.as_bytes(), go_record::Format::Sgf).unwrap();
    Problem::new(&Document::new(record.games).unwrap()).unwrap()
}

fn verdict(mut problem: Problem, moves: &str) -> Option<Verdict> {
    for vertex in moves.split(' ') {
        let point = problem.document().tree().size().parse_vertex(vertex).unwrap();
        problem.play(Action::Place(point)).unwrap();
        problem.reply();
    }
    problem.verdict()
}

fn with_lines(lines: &str) -> Problem {
    problem(&format!("(;SZ[19]AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][ec][eb][ea]{lines})"))
}

#[test]
fn the_move_that_lives_is_right_however_it_is_marked() {
    let files = [
        include_str!("../../../tests/cases/window/pr-plus.sgf"),
        include_str!("../../../tests/cases/window/pr-name.sgf"),
        include_str!("../../../tests/cases/window/pr-gb.sgf"),
    ];
    let others = [
        "(;B[ca];W[ba]GW[1])(;B[ba])",
        "(;B[ca];W[ba])(;B[ba];GB[2])",
        "(;B[ca]C[-];W[ba])(;B[ba])",
        "(;B[ca];W[ba])(;B[ba]C[ + Black lives.])",
        "(;N[Failure];B[ca];W[ba])(;N[Correct answer];B[ba])",
        "(;B[ca]N[変化図];W[ba])(;B[ba]N[正解図])",
    ];
    for problem in files.map(problem).into_iter().chain(others.map(with_lines)) {
        assert!(!problem.is_unmarked());
        assert_eq!(verdict(problem.clone(), "B19"), Some(Verdict::Right));
        assert_eq!(verdict(problem, "C19"), Some(Verdict::Wrong));
    }
}

#[test]
fn good_for_white_is_right_when_white_solves() {
    let problem = with_lines("(;W[ca];B[ba]GB[1])(;W[ba]GW[1])");
    assert_eq!(verdict(problem.clone(), "B19"), Some(Verdict::Right));
    assert_eq!(verdict(problem, "C19"), Some(Verdict::Wrong));
}

#[test]
fn every_branch_that_begins_with_the_move_is_followed() {
    let twice = problem(include_str!("../../../tests/cases/window/pr-twice.sgf"));
    assert_eq!(verdict(twice.clone(), "B19 B19"), Some(Verdict::Right));
    assert_eq!(verdict(twice, "B19 E17"), Some(Verdict::Wrong));

    let with_other_replies = with_lines("(;B[ba];W[fa])(;B[ba])(;B[ba];W[ga];B[ha]C[RIGHT])");
    assert_eq!(verdict(with_other_replies, "B19 H19"), Some(Verdict::Right));
}

#[test]
fn a_file_with_no_marks_is_known_as_one() {
    let problem = with_lines("N[正解](;B[ba])(;B[ca];W[ba]C[- a remark])");
    assert!(problem.is_unmarked());
    assert_eq!(verdict(problem, "B19"), Some(Verdict::Right));
}
