//! Records as servers and old programs write them, and files that are no records.

use go_doc::{Color, Field, GameTree, Point, RowRules, Size};
use go_record::{Format, ReadError, read, to_sgf};

fn game(text: &str) -> GameTree {
    read(text.as_bytes(), Format::Sgf).unwrap().games.remove(0)
}

fn saved(tree: &GameTree) -> String {
    to_sgf(&[tree]).replace("GM[1]FF[4]CA[UTF-8]SZ[19]", "").replace('\n', "")
}

#[test]
fn what_is_understood_is_saved_as_it_came() {
    for text in [
        "(;RU[Ing]KM[3.75]RE[B+Resign]DT[2021/3/1];B[aa]L[bb][cc]M[dd](;W[ee])(;W[ee]))",
        "(;KM[6目半]RE[黑中盘胜])",
        "(;RD[2015-04-02]KO[6.5];B[aa]KO[])",
        "(;;PB[First]KM[7.5];B[aa]RE[B+1.5])",
    ] {
        assert_eq!(saved(&game(text)), text);
    }
}

#[test]
fn information_is_found_under_other_names_and_outside_the_root() {
    let tree =
        game("(;PB[Root]KM[]RD[2015-04-02]KO[6.5];PB[Later]PW[Bo](;B[aa]RE[B+R])(;B[bb]EV[x]))");
    let info = tree.info();
    assert_eq!(info.komi(), Some(6.5));
    let fields = [Field::Name(Color::Black), Field::Name(Color::White), Field::Date, Field::Result];
    assert_eq!(fields.map(|field| info.get(field).unwrap()), ["Root", "Bo", "2015-04-02", "B+R"]);
    assert_eq!(info.get(Field::Event), None, "a variation's information is not the game's");
    assert_eq!(game("(;;B[aa]KO[1])").info().komi(), None);
}

#[test]
fn an_edit_of_such_information_lasts() {
    let mut tree = game("(;KO[6.5];PW[Bo];B[aa]RE[B+R])");
    tree.info_mut().set(Field::Komi, "7");
    tree.info_mut().remove(Field::Result);
    assert_eq!(saved(&tree), "(;KM[7];PW[Bo];B[aa])");

    let mut rematch = GameTree::new(Size::NINETEEN);
    *rematch.info_mut() = tree.info().clone();
    assert_eq!(saved(&rematch), "(;PW[Bo]KM[7])");
}

#[test]
fn a_long_mixed_case_name_is_held_once() {
    let text = format!("(;SZ[9]{}{})", "Aa".repeat(20_000), "[]".repeat(20_000));
    let used = allocation_counter::measure(|| {
        let tree = game(&text);
        assert_eq!(tree.node(tree.root()).properties[0].values.len(), 20_000);
    });
    assert!(used.bytes_max < 100 * text.len() as u64, "{used:?}");
}

#[test]
fn chance_bytes_never_pass_for_a_game() {
    let mut random = fastrand::Rng::with_seed(12);
    for length in [40, 300, 5000, 2_000_000] {
        for start in ["", "(;", "x\n9\n", "15x15\n"] {
            let mut bytes = start.as_bytes().to_vec();
            bytes.extend(std::iter::repeat_with(|| random.u8(..)).take(length));
            let formats = [Format::Sgf, Format::Gib, Format::Ngf, Format::Ugf, Format::Psq];
            for format in formats.into_iter().take(if length < 300 { 1 } else { 5 }) {
                assert!(read(&bytes, format).is_err(), "{length} {start:?} {format:?}");
            }
        }
    }
    for text in ["for (;;) { f(A[1]); }", "A wink (;) and more", "\0\x01(;B[aa])\x02"] {
        assert!(matches!(read(text.as_bytes(), Format::Sgf), Err(ReadError::NoGame)), "{text}");
    }
}

#[test]
fn a_game_among_chance_bytes_is_the_only_one() {
    let record = read(b"\x01\x02(;)\x03(;SZ[9];B[aa])\x04(;C[x])", Format::Sgf).unwrap();
    assert_eq!((record.games.len(), record.games[0].size()), (1, Size::NINE));
}

#[test]
fn the_last_line_of_a_psq_names_its_rules() {
    for (ending, rules, black) in [
        ("A.zip\nB.zip\n-1\n1,Renju", RowRules::Renju, Some("A.zip")),
        ("A.zip\r\nB.zip\r\n-1\r\n2,Standard1\r\n", RowRules::ExactFive, Some("A.zip")),
        ("0,Caro", RowRules::CaroLeague, None),
        ("Renju fan\nB\n-1\n1,Fastgame", RowRules::Freestyle, Some("Renju fan")),
    ] {
        let tree = game(&format!("Piskvorky 15x15, 11:11, 0\n8,8,0\n{ending}"));
        assert_eq!(tree.info().rules(), rules.into(), "{ending}");
        assert_eq!(tree.info().get(Field::Name(Color::Black)), black);
    }
}

#[test]
fn the_first_row_wins_though_play_went_on() {
    assert_eq!(game("h8a1i8a2j8a3k8a4l8a5").info().get(Field::Result), Some("B+"));
}

#[test]
fn a_string_of_points_is_a_gomoku_position() {
    for text in ["h8i9j10", "\u{feff}H8 I9 J10\r\n", "h8, i9,\nj10"] {
        let tree = game(text);
        let points: Vec<Point> =
            tree.main_line().filter_map(|id| tree.node(id).played?.point()).collect();
        assert_eq!(points, [Point::new(7, 7), Point::new(8, 6), Point::new(9, 5)], "{text}");
        assert_eq!((tree.size().width(), tree.info().rules()), (15, RowRules::Freestyle.into()));
    }
    assert_eq!(game("k10t20").size().width(), 20);
    for text in ["a4", "h8i", "h8i0", "h8z99", "Q16 D4", "h8é9"] {
        assert!(read(text.as_bytes(), Format::Sgf).is_err(), "{text}");
    }
}

#[test]
fn a_name_of_the_greatest_length_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a".repeat(251) + ".sgf");
    for text in ["old", "new"] {
        go_record::write_atomically(&path, text.as_bytes()).unwrap();
        assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
    }
}

#[cfg(unix)]
#[test]
fn a_link_to_no_file_stays_a_link() {
    use std::os::unix::fs::symlink;
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    symlink("second", path("first")).unwrap();
    symlink("game.sgf", path("second")).unwrap();
    go_record::write_atomically(&path("first"), b"new").unwrap();
    assert!(path("first").is_symlink() && path("second").is_symlink());
    assert_eq!(std::fs::read_to_string(path("game.sgf")).unwrap(), "new");

    symlink("circle", path("circle")).unwrap();
    assert!(go_record::write_atomically(&path("circle"), b"new").is_err());
    assert!(path("circle").is_symlink());
}
