//! The program on records as players bring them. `cases/README.md` has the format.

mod support;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Output;

use serde_json::Value;
use support::{igo, stderr};

fn case_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases").join(name)
}

fn run(folder: &Path, arguments: &[&str]) -> Output {
    igo().args(arguments).current_dir(folder).env("IGO_HOME", folder.join("home")).output().unwrap()
}

fn said(output: &Output) -> String {
    format!("{}{}", String::from_utf8_lossy(&output.stdout), stderr(output))
}

#[test]
fn every_case_gives_its_right_value() {
    let cases: Vec<Value> =
        serde_json::from_slice(&fs::read(case_file("cases.json")).unwrap()).unwrap();
    for case in cases {
        let (folder, mut command) = (tempfile::tempdir().unwrap(), igo());
        for argument in case["args"].as_array().unwrap() {
            match argument.as_str().unwrap() {
                "{}" => command.arg(case_file(case["file"].as_str().unwrap())),
                plain => command.arg(plain),
            };
        }
        let input = folder.path().join("input");
        fs::write(&input, case["stdin"].as_str().unwrap_or_default()).unwrap();
        command.current_dir(folder.path()).env("IGO_HOME", folder.path());
        let output = command.stdin(File::open(input).unwrap()).output().unwrap();

        let pattern =
            regex_lite::Regex::new(case["expect_text"].as_str().unwrap_or_default()).unwrap();
        assert!(
            output.status.success() && pattern.is_match(&said(&output)),
            "{case}: {}",
            said(&output)
        );
        for (key, expected) in case["expect"].as_object().into_iter().flatten() {
            let found: Value = serde_json::from_slice(&output.stdout).unwrap();
            assert_eq!(found[key], *expected, "{case}");
        }
    }
}

#[test]
fn score_and_review_say_what_they_assume_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    for (information, warning) in [
        ("RU[Japanese]KM[6.5]", None),
        ("RU[Japanese]", Some("the record has no komi; 0 is assumed")),
        (
            "RU[Tibetan]KM[6.5]",
            Some("the record's rules are not known; Japanese rules are assumed"),
        ),
        ("RU[Chinese]KM[1e308]", Some("the record's komi makes no sense; 7.5 is assumed")),
        ("RU[Chinese]KM[0]AP[foxwq]", Some("the komi of 0 is doubtful; 7.5 is usual")),
    ] {
        let sgf = format!("(;SZ[5]{information}AB[ca:ce]AW[da:de];B[];W[])");
        fs::write(folder.path().join("a.sgf"), sgf).unwrap();
        for command in
            [&["score", "a.sgf"][..], &["review", "a.sgf", "-o", "b.sgf", "--visits", "1"]]
        {
            let output = run(folder.path(), command);
            assert!(output.status.success() && !said(&output).contains("inf"));
            match warning {
                Some(text) => {
                    assert!(stderr(&output).starts_with(&format!("a.sgf: warning: {text}")))
                }
                None => assert_eq!(stderr(&output), ""),
            }
        }
    }
}

#[test]
fn a_result_in_words_stays_as_it_is_beside_its_outcome() {
    let facts = support::facts(&case_file("result-chinese.sgf"));
    assert_eq!([&facts["result"], &facts["outcome"]], ["黑中盘胜", "B+R"]);
}

#[test]
fn a_folder_is_imported_with_its_archives_and_the_rest_is_counted() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games");
    fs::create_dir(&games).unwrap();
    for name in ["club.zip", "month.tar.gz", "result-korean.sgf", "cases.json", "README.md"] {
        fs::copy(case_file(name), games.join(name)).unwrap();
    }
    fs::write(games.join("more.7z"), b"7z\xBC\xAF\x27\x1C(;B[aa])").unwrap();
    let output = run(folder.path(), &["library", "add", "games"]);
    assert!(output.status.success(), "{}", said(&output));
    assert_eq!(output.stdout, b"Games added: 44. Already there: 0.\n");
    assert!(stderr(&output).contains("more.7z: warning: the file is a 7z archive"));
    assert!(stderr(&output).contains("Files passed over: 3."), "{}", said(&output));
    assert_eq!(games.read_dir().unwrap().count(), 6);

    let named = run(folder.path(), &["library", "add", "games/more.7z"]);
    assert!(named.status.code() == Some(1) && stderr(&named).contains("a 7z archive"));
}

#[test]
fn games_are_removed_all_or_not_at_all() {
    let (folder, club) = (tempfile::tempdir().unwrap(), case_file("club.zip"));
    let library = |arguments: &[&str]| run(folder.path(), &[&["library"], arguments].concat());
    library(&["add", club.to_str().unwrap()]);
    let refused = library(&["remove", "1", "9"]);
    assert!(
        refused.status.code() == Some(1) && stderr(&refused).contains("no game 9; nothing was")
    );
    assert_eq!(said(&library(&["remove", "1", "3", "1"])), "Games removed: 2.\n");
    fs::write(folder.path().join("empty.sgf"), "(;SZ[19])").unwrap();
    for filter in [&["find"][..], &["find", "--position", "empty.sgf"]] {
        let listed = said(&library(filter));
        assert!(listed.starts_with("2\t") && listed.lines().count() == 1, "{listed}");
    }
    assert_eq!(
        said(&library(&["add", club.to_str().unwrap()])),
        "Games added: 2. Already there: 1.\n"
    );
}

#[cfg(unix)]
#[test]
fn escape_codes_in_a_name_do_not_reach_the_terminal() {
    let (folder, name) = (tempfile::tempdir().unwrap(), "a\x1b]0;title\x07\u{9b}2J.sgf");
    fs::write(folder.path().join(name), "(;SZ[9];B[zz").unwrap();
    for arguments in [
        &["info", name][..],
        &["info", name, name],
        &["convert", name, name],
        &["library", "add", "."],
        &["library", "add", &name[1..]],
        &["score", name, "--network", name],
        &["review", name, "-o", "out.sgf", "--engine", name],
    ] {
        let text = said(&run(folder.path(), arguments));
        assert!(text.contains("2J.sgf") || text.contains("unexpected argument"), "{text:?}");
        assert!(!text.replace('\n', "").contains(char::is_control), "{text:?}");
    }
}

#[test]
fn converting_in_place_keeps_a_file_whose_encoding_was_guessed() {
    let folder = tempfile::tempdir().unwrap();
    let original = fs::read(case_file("sina-ko-rd.sgf")).unwrap();
    for copy in ["a.sgf.orig", "a.sgf.orig2"] {
        fs::write(folder.path().join("a.sgf"), &original).unwrap();
        let output = run(folder.path(), &["convert", "a.sgf", "a.sgf"]);
        assert!(output.status.success() && stderr(&output).contains(&format!("kept as {copy}")));
        assert_eq!(fs::read(folder.path().join(copy)).unwrap(), original);
    }
    assert_eq!(said(&run(folder.path(), &["convert", "a.sgf", "a.sgf"])), "");
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
fn old_letters_and_marks_are_drawn_like_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let picture = |marks: &str, numbers: &[&str]| {
        fs::write(folder.path().join("a.sgf"), format!("(;SZ[9];B[ee];W[cc]{marks})")).unwrap();
        run(folder.path(), &[&["render", "a.sgf", "-o", "a.svg"], numbers].concat());
        fs::read_to_string(folder.path().join("a.svg")).unwrap()
    };
    for numbers in [&[][..], &["--numbers", "1-2"]] {
        let old = picture("L[aa][ee]M[cc][dd]", numbers);
        assert_eq!(old, picture("LB[aa:a][ee:b]MA[cc][dd]", numbers));
        assert_ne!(old, picture("", numbers));
    }
}
