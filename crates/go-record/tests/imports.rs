use go_record::{Format, to_sgf};

fn converted(text: &str, format: Format) -> (String, Vec<String>) {
    let record = go_record::read(text.as_bytes(), format).unwrap();
    let sgf = to_sgf(&record.games).replace("GM[1]FF[4]CA[UTF-8]", "").replace('\n', "");
    (sgf, record.warnings.iter().map(ToString::to_string).collect())
}

const GIB: &str = "\\HS\n\\[GAMEBLACKNAME=ada (x) (2K)\\]\n\\[GAMEDATE=2024- 5- 4-10\\]
\\[GAMEINFOMAIN=GRLT:4,ZIPSU:0,GONGJE:5\\]\n\\HE\n\\GS\nINI 0 1 3 &4\nSKI 0 2\nSTO 0 3 1 2 5\n\\GE\n";

#[test]
fn gib() {
    let expected =
        "(;SZ[19]PB[ada (x)]BR[2K]KM[0.5]HA[3]RE[W+R]DT[2024-05-04]AB[dd][dp][pd];W[];B[cf])";
    assert_eq!(converted(GIB, Format::Gib), (expected.into(), vec![]));
    assert_eq!(converted(&GIB.replace('\n', "\r"), Format::Sgf).0, expected, "known by its start");
}

#[test]
fn a_cut_gib_warns() {
    let (_, warnings) = converted(&GIB[..GIB.len() - 8], Format::Gib);
    assert_eq!(warnings[0], "line 9: stray text was left out: \"STO 0 3 1\"");
}

#[test]
fn ngf() {
    let text = "Club\n9\nbo 2D*\nada 1K\n\n0\n0\n6\n20240504 [10:30]\n5\nWhite loses on time\n2\nPMABBFFFF\nPMACWAAAA\n";
    let expected =
        "(;SZ[9]PB[ada]BR[1K]PW[bo]WR[2D]KM[6.5]RE[B+T]GN[Club]DT[2024-05-04];B[ee];W[])";
    assert_eq!(converted(text, Format::Ngf), (expected.into(), vec![]));
}

#[test]
fn ugf_with_a_review() {
    let text = "[Header]\nSize=9\nHdcp=0,6.50\nWinner=B,C\nCoordinateType=IGS\n[Data]\nAA,B1,1,0\nBB,W1,2,0
[ReviewNode]\nNODE,1,0,0,0\nNODE,2,1,1,9\n VARIATION,\n NODE,4,2,5,5\n VARIATIONEND,\nNODE,3,2,2,8
[ReviewComment]\n.Comment,4\nbo [2k]: better\n";
    let expected = "(;SZ[9]KM[6.5]RE[B+R];B[ai](;W[bh])(;W[ee]C[bo [2k\\]: better]))";
    assert_eq!(converted(text, Format::Ugf), (expected.into(), vec![]));
}

#[test]
fn other_text_is_no_game_in_any_format() {
    for format in [Format::Gib, Format::Ngf, Format::Ugf, Format::Psq] {
        let error = go_record::read(b"just\nsome\nnotes", format).unwrap_err();
        assert_eq!(error.to_string(), "the file holds no game record");
    }
}

#[test]
fn psq_finds_its_winner_on_the_board() {
    let text = "Piskvorky 15x9, 11:11, 1\n1,1,0\n1,2\n2,1,5\n2,2,5\n3,1,5\n3,2,5\n4,1,5\n4,2,5\n5,1,5\none\ntwo\n-1\n";
    let root = "(;GM[4]FF[4]CA[UTF-8]SZ[15:9]PB[two]PW[one]RU[Freestyle]RE[B+];B[aa];W[ab]";
    assert!(converted(text, Format::Psq).0.starts_with(root));
}

#[test]
fn ngf_keeps_a_result_in_stones_as_words_and_bears_padding() {
    let text = "\nClub\n9\nbo\x0b\nada\nin\x0ctown\n0\n0\n6\n\n5\n白胜3/4子\n0\n";
    let expected = "(;SZ[9]PB[ada]PW[bo]KM[6.5]RE[白胜3/4子]GN[Club]PC[in town])";
    assert_eq!(converted(text, Format::Ngf), (expected.into(), vec![]));
}

#[test]
fn a_ugf_cut_in_a_line_warns() {
    let (_, warnings) = converted("[Header]\nSize=9\n[Data]\nAA,B1,1", Format::Ugf);
    assert_eq!(warnings, ["line 4: the file ends before the game is closed"]);
}

#[test]
fn a_komi_in_hundredths_means_the_same_before_and_after_conversion() {
    assert_eq!(converted("[Header]\nHdcp=0,650\n", Format::Ugf).0, "(;SZ[19]KM[6.5])");
}
