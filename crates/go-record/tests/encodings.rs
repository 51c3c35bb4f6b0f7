use encoding_rs::*;
use go_record::{Damage, Format, to_sgf};

fn assert_read(encoding: &'static Encoding, label: &str, properties: &str) {
    let label = if label.is_empty() { String::new() } else { format!("CA[{label}]") };
    let text = format!("(;{label}{properties};B[aa])");
    let record = go_record::read(&encoding.encode(&text).0, Format::Sgf).unwrap();
    let written = to_sgf(&record.games);
    assert!(
        written.contains(properties),
        "{text} in {encoding:?}, read as {}: {written}",
        record.encoding
    );
}

const SAMPLES: &[(&Encoding, &str)] = &[
    (GBK, "PB[古力]PW[柯洁]"),
    (GBK, "PB[李昌镐]PW[曹薰铉]"),
    (GBK, "PB[黑]PW[白]"),
    (EUC_KR, "PB[흑]PW[백]"),
    (EUC_KR, "PB[李昌鎬]PW[曺薰鉉]"),
    (GBK, "PB[小飞侠]BR[3段]PW[清风]WR[2级]"),
    (GBK, "PB[唐韦星]PW[檀啸]RE[黑中盘胜]"),
    (GBK, "C[这里应该先扳再粘，否则角上不活。]"),
    (BIG5, "PB[許立功]BR[九段]PW[周小安]WR[三段]"),
    (BIG5, "C[這裡應該先扳再黏，否則角上不活。]"),
    (EUC_KR, "PB[김하늘]PW[박바다]"),
    (EUC_KR, "PB[별똥별]BR[3단]PW[돌쇠]WR[2급]"),
    (EUC_KR, "C[여기서는 먼저 젖혀 잇는 것이 좋았습니다.]"),
    (SHIFT_JIS, "PB[川辺能]PW[森下ソラ]"),
    (SHIFT_JIS, "C[ここはハネツギを先に打つべきでした。結果は来週に発表]"),
    (EUC_JP, "C[ここはハネツギを先に打つべきでした。]"),
    (ISO_2022_JP, "C[ここはハネツギでした。]"),
    (WINDOWS_1252, "PB[Jörg Süß]PW[Hélène Façon]"),
    (WINDOWS_1252, "PW[Weiß]"),
    (WINDOWS_1252, "C[Black’s move is “too slow” – really…]"),
    (WINDOWS_1251, "PB[Иван Петров]C[Чёрные начинают и выигрывают.]"),
    (UTF_8, "PB[Inés]PW[石川]"),
    (UTF_8, "PB[Nguyễn Văn An]"),
];

#[test]
fn the_encoding_is_found_with_a_right_a_default_or_no_label() {
    for &(encoding, properties) in SAMPLES {
        for label in [encoding.name(), "", "UTF-8", "ISO-8859-1", "nonsense"] {
            assert_read(encoding, label, properties);
        }
    }
}

#[test]
fn a_sentence_outweighs_a_wrong_asian_label() {
    for &(encoding, properties) in SAMPLES {
        if properties.starts_with("C[") && !encoding.is_single_byte() || encoding == UTF_8 {
            for label in ["GB2312", "Shift_JIS", "EUC-KR", "Big5"] {
                assert_read(encoding, label, properties);
            }
        }
    }
}

#[test]
fn a_name_that_is_utf8_by_chance_follows_its_label() {
    assert_read(GBK, "GB2312", "PB[陆小]");
}

#[test]
fn a_character_cut_in_half_spoils_only_itself() {
    let record =
        go_record::read(b"(;PB[\xe7\xa5\x9e\xe7\x9a\x84\xe8\xa1]\nPW[\xe6\xae\xb5])", Format::Sgf)
            .unwrap();
    assert!(to_sgf(&record.games).contains("PB[神的\u{fffd}]PW[段]"));
    assert_eq!((record.warnings[0].line, &record.warnings[0].damage), (1, &Damage::Encoding));
}

#[test]
fn each_game_of_a_joined_file_keeps_its_encoding() {
    let first = GBK.encode("(;CA[GBK]PB[古力])\n").0;
    let second = SHIFT_JIS.encode("(;PB[川辺能]CA[Shift_JIS])").0;
    let written = to_sgf(&go_record::read(&[first, second].concat(), Format::Sgf).unwrap().games);
    assert!(written.contains("古力") && written.contains("川辺能"), "{written}");
}

#[test]
fn utf16_needs_no_byte_order_mark() {
    let bytes: Vec<u8> = "(;PB[古力])".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(to_sgf(&go_record::read(&bytes, Format::Sgf).unwrap().games).contains("古力"));
}

#[test]
fn the_reader_can_be_overruled() {
    let bytes = EUC_KR.encode("(;CA[GBK]PB[돌쇠])").0;
    let record = go_record::read_as(&bytes, Format::Sgf, Some("EUC-KR")).unwrap();
    assert!(to_sgf(&record.games).contains("돌쇠"));
    assert!(go_record::read_as(&bytes, Format::Sgf, Some("runes")).is_err());
}

#[test]
fn accents_are_not_halves_of_chinese_characters() {
    assert_read(WINDOWS_1252, "GB2312", "PB[José]PW[François]");
}

#[test]
fn a_label_deep_in_a_utf8_file_changes_nothing() {
    let record = go_record::read("(;CA[UTF-8](;CA[GB2312]C[ºª]))".as_bytes(), Format::Sgf).unwrap();
    assert!(to_sgf(&record.games).contains("ºª"));
}

#[test]
fn zeros_in_a_value_do_not_make_a_file_utf16() {
    let text = format!("(;C[{}])", "a\0".repeat(50));
    assert_eq!(go_record::read(text.as_bytes(), Format::Sgf).unwrap().encoding, "UTF-8");
}
