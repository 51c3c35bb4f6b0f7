use go_doc::{Count, Document, Transform};
use go_record::{Format, read, to_sgf};

/// Whatever can be read must replay, and what is written from it must read back the same.
pub fn check(bytes: &[u8], format: Format) {
    let Ok(record) = read(bytes, format) else { return };
    let written = to_sgf(&record.games);
    let again = read(written.as_bytes(), Format::Sgf).expect("Igo reads what it writes");
    assert_eq!(to_sgf(&again.games), written);
    for (before, after) in record.games.iter().zip(&again.games) {
        assert_eq!(before.conditions(), after.conditions());
    }

    let mut document = Document::new(record.games).expect("a record has a game");
    document.tree().illegal_moves();
    go_record::suggested_komi(document.tree());
    document.seek(usize::MAX);
    Count::under(document.position(), &document.tree().conditions()).outcome();
    document.transform(Transform::RotateClockwise);
    document.transform(Transform::SwapColors);
}
