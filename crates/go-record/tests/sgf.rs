use go_doc::*;
use go_record::{Damage, Format, ReadError, Record, to_sgf};

fn read(text: &str) -> Record {
    go_record::read(text.as_bytes(), Format::Sgf).unwrap()
}

fn error(text: &str) -> String {
    go_record::read(text.as_bytes(), Format::Sgf).unwrap_err().to_string()
}

/// The record written again, without the constant start of the root and without line breaks.
fn rewritten(text: &str) -> String {
    to_sgf(&read(text).games).replace("GM[1]FF[4]CA[UTF-8]", "").replace('\n', "")
}

fn warnings(text: &str) -> Vec<(usize, Damage)> {
    read(text).warnings.into_iter().map(|warning| (warning.line, warning.damage)).collect()
}

#[test]
fn variations_and_unknown_properties_survive() {
    let text = r"(;SZ[9]AP[a\:b:1]ZZ[x\]][y];B[aa]BL[3](;W[bb]TE[2])(;W[]C[a\\b]))";
    assert_eq!(rewritten(text), text);
    assert_eq!(warnings(text), []);
}

#[test]
fn old_and_careless_spellings_are_read() {
    assert_eq!(rewritten("(AddBlack[aa:ab]SiZe[9];White[tt])"), "(;SZ[9]AB[aa][ab];W[])");
    assert_eq!(rewritten("(;AW[aa]AB[aa]AE[aa]X[1]Y[2]X[3])"), "(;SZ[19]AW[aa]X[1][3]Y[2])");
    assert_eq!(rewritten(";SZ[5];B[a\na])"), "(;SZ[5];B[aa])");
    assert_eq!(rewritten("(;SZ[21];B[tt])"), "(;SZ[21];B[tt])");
    assert_eq!(rewritten("(;SZ[9];B[aa]W[bb])"), "(;SZ[9];B[aa];W[bb])");
    assert_eq!(rewritten("(;TE[Cup]KM[375])"), "(;SZ[19]KM[7.5]TE[Cup])");
}

#[test]
fn text_is_unescaped() {
    let game = &read("(;PB[a\nb]C[one\r\ntwo\\\r\n\tthree\\]])").games[0];
    assert_eq!(game.node(game.root()).comment, "one\ntwo three]");
    assert_eq!(game.info().get(Field::Name(Color::Black)), Some("a b"));
}

#[test]
fn damage_is_reported_with_its_line() {
    assert_eq!(warnings("(;\r\n;B[aa]\r\nC[so far"), [(3, Damage::CutInValue("C".into()))]);
    assert_eq!(rewritten("(;;B[aa]C[so far"), "(;SZ[19];B[aa]C[so far])");
    assert_eq!(rewritten("(;;B[aa];W[b"), "(;SZ[19];B[aa])");
    assert_eq!(warnings("(;\r;B[aa]\n"), [(2, Damage::Unclosed)]);
    assert_eq!(warnings("(;\nC[a [3k]: hi];B[aa])"), [(2, Damage::StrayText(": hi]".into()))]);
    assert_eq!(warnings("(;SZ[9]\n\n;B[pp])"), [(3, Damage::MoveOffBoard("pp".into()))]);
    assert_eq!(warnings("Hi (;-) bye\n(;B[aa])"), [(1, Damage::StrayText("Hi (;-) bye".into()))]);
}

#[test]
fn a_bad_value_is_kept_beside_the_good_ones() {
    assert_eq!(rewritten("(;SZ[9]TR[zz]TR[aa])"), "(;SZ[9]TR[aa][zz])");
}

#[test]
fn a_file_without_a_game_is_refused_with_the_cause() {
    assert_eq!(error(" \n"), "the file is empty");
    assert_eq!(error("notes (none)"), "the file holds no game record");
    assert_eq!(
        error("<html><script>for(;i<2;)f()</script>"),
        "the file is a web page, not a game record"
    );
    assert_eq!(error("(;SZ[37])"), "the board size \"37\" is not one of 2 to 25 lines");
    assert_eq!(error("(;GM[2])"), "the record is of a game that Igo does not play (GM[2])");
}

#[test]
fn a_game_that_cannot_be_shown_stays_in_its_collection() {
    let text = "(;SZ[9])(;SZ[37]PB[Ada];B[Ak])";
    assert_eq!(rewritten(text), "(;SZ[9])(;FF[4]CA[UTF-8]SZ[37]PB[Ada];B[Ak])");
    assert_eq!(warnings(text), [(1, Damage::UnsupportedGame)]);
}

#[test]
fn an_untyped_value_cannot_break_out_of_its_brackets() {
    let mut game = GameTree::new(Size::NINE);
    let values = vec!["];B[aa".into(), "\\".into()];
    let root = game.root();
    game.node_mut(root).properties.push(Property { name: "XX".into(), values });
    game.node_mut(root).properties.push(Property { name: ";B".into(), values: vec!["aa".into()] });
    assert_eq!(rewritten(&to_sgf(&[game])), r"(;SZ[9]XX[\];B[aa][\\])");
}

#[test]
fn a_doubtful_komi_gets_a_suggestion() {
    let suggested = |text| go_record::suggested_komi(&read(text).games[0]);
    assert_eq!(suggested("(;KM[0]HA[0]RU[Chinese]AP[GNU Go]AP[foxwq])"), Some(7.5));
    assert_eq!(suggested("(;KM[0]RE[W+0.5])"), Some(6.5));
    assert_eq!(suggested("(;KM[450])"), Some(6.5));
    assert_eq!(suggested("(;KM[0]HA[1]AP[foxwq])"), None);
    assert_eq!(suggested("(;KM[0]RE[B+2])"), None);
}

#[test]
fn deep_nesting_needs_no_stack() {
    let depth = 100_000;
    let text = format!("(;SZ[9]{}{})", "(;B[aa])(;W[]".repeat(depth), ")".repeat(depth));
    let games = read(&text).games;
    assert_eq!(games[0].descendants(games[0].root()).count(), 2 * depth + 1);
    assert!(read(&to_sgf(&games)).games == games);
}

#[test]
fn files_past_the_limits_are_refused() {
    let refusal = |text: String| go_record::read(text.as_bytes(), Format::Sgf).map(drop);
    let nodes = format!("({})", ";".repeat(go_record::MAX_NODES + 1));
    assert!(matches!(refusal(nodes), Err(ReadError::TooManyNodes)));
    let points = format!("(;SZ[25]AB{})", "[aa:yy]".repeat(go_record::MAX_VALUES / 625 + 1));
    assert!(matches!(refusal(points), Err(ReadError::TooManyValues)));

    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(go_record::MAX_BYTES + 1).unwrap();
    assert!(matches!(go_record::open(file.path()), Err(ReadError::TooLarge)));
}

#[test]
fn row_games_keep_their_rules() {
    let game = &read("(;GM[4]RU[renju (RIF)];B[hh])").games[0];
    assert_eq!((game.size().width(), game.info().rules()), (15, RowRules::Renju.into()));
    assert_eq!(rewritten("(;GM[4];B[hh])"), "(;GM[4]FF[4]CA[UTF-8]SZ[15];B[hh])");
}

#[test]
fn reading_goes_on_after_a_smiley_and_after_a_game_left_open() {
    assert_eq!(rewritten("(;SZ[9];B[aa]C[:] yes :) ok];W[bb])"), "(;SZ[9];B[aa]C[:];W[bb])");
    assert_eq!(rewritten("(;SZ[9];B[aa]\n(;GM[1]SZ[13];B[kk])"), "(;SZ[9];B[aa])(;SZ[13];B[kk])");
    assert_eq!(read("(;SZ[9](;GM[1]B[aa])(;B[bb]))").games.len(), 1);
}
