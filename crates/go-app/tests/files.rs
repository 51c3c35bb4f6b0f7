use std::fs;

use go_app::*;
use go_doc::{Action, Document, Point, RuleSet, Size};
use go_session::{FileState, NewGame, Session};
use tempfile::TempDir;

fn dirs() -> (TempDir, AppDirs) {
    let folder = tempfile::tempdir().unwrap();
    let dirs = AppDirs::at(folder.path().join("igo"));
    (folder, dirs)
}

fn settings_file(dirs: &AppDirs, text: &str) -> SettingsFile {
    let file = SettingsFile::new(dirs);
    fs::create_dir_all(file.path().parent().unwrap()).unwrap();
    fs::write(file.path(), text).unwrap();
    file
}

fn played() -> Document {
    let mut document = Document::from(NewGame::even(Size::NINE, RuleSet::Chinese).tree());
    (0..3).for_each(|x| document.play(Action::Place(Point::new(x, 0))).unwrap());
    document
}

#[test]
fn settings_of_version_1_are_read() {
    let (_folder, dirs) = dirs();
    let text = "\u{feff}version = 1\r\ntheme = \"light\"\r\nboard_color = \"#aabbcc\"\r\n[window]\r\nwidth = 800";
    let settings = settings_file(&dirs, text).load().unwrap();
    assert_eq!((settings.theme, settings.board_color), (Theme::Light, HexColor(0xAABBCC)));
    assert_eq!((settings.window.width, settings.window.height), (800, 860));
}

#[test]
fn storing_keeps_what_others_wrote() {
    let (_folder, dirs) = dirs();
    let file = settings_file(&dirs, "# Mine.\nzoom = 80 # small\nsound = false\nfuture = 3");
    let changed = Settings { zoom: 150, ..Settings::default() };
    file.store(&[Setting::Zoom(150)]).unwrap();
    assert_eq!(file.load().unwrap(), Settings { sound: false, ..changed });
    let text = fs::read_to_string(file.path()).unwrap();
    assert!(text.contains("future = 3") && text.contains("version = 1"));
    assert!(text.starts_with("# Mine.\nzoom = 150 # small\n"), "{text}");
}

#[test]
fn broken_settings_name_the_cause_and_are_not_overwritten() {
    let cases = [
        ("sound = true\ntheme = [", "line 2"),
        ("\n\ntheme = \"pink\"", "line 3: unknown variant `pink`"),
        ("board_color = \"é12345\"", "is not a colour"),
        ("zoom = 0", "zoom must be between 50 and 300"),
        ("version = 2", "newer Igo"),
    ];
    for (text, cause) in cases {
        let (_folder, dirs) = dirs();
        let file = settings_file(&dirs, text);
        let error = file.load().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
        assert!(file.store(&[Setting::Zoom(150)]).is_err());
        assert_eq!(fs::read_to_string(file.path()).unwrap(), text);
    }
}

#[test]
fn a_file_changed_by_another_program_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (path, document) = (folder.path().join("game.sgf"), played());
    let source = save(&save_as(&path, document.games()).unwrap(), document.games()).unwrap();
    assert_eq!(Opened::file(&path, None).unwrap().document.games(), document.games());
    fs::write(&path, "(;C[theirs])").unwrap();
    assert!(matches!(save(&source, document.games()), Err(SaveError::ChangedOnDisk)));
    assert_eq!(fs::read_to_string(&path).unwrap(), "(;C[theirs])");
}

#[test]
fn only_a_wholly_read_sgf_may_be_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let is_replaceable = |name: &str, text: &str| {
        fs::write(folder.path().join(name), text).unwrap();
        Opened::file(&folder.path().join(name), None).unwrap().file.source.unwrap().is_replaceable
    };
    assert!(is_replaceable("whole.sgf", "(;B[aa])"));
    fs::write(folder.path().join("guessed.sgf"), b"(;PB[Wei\xdf])").unwrap();
    assert!(
        !Opened::file(&folder.path().join("guessed.sgf"), None)
            .unwrap()
            .file
            .source
            .unwrap()
            .is_replaceable
    );
    assert!(!is_replaceable("cut.sgf", "(;B[aa];W[b"));
    assert!(!is_replaceable("tygem.gib", "STO 0 2 1 3 3\n\\GE"));
}

#[test]
fn work_is_offered_back_only_once_its_owner_has_gone() {
    let (_folder, dirs) = dirs();
    let mut document = played();
    document.back(1);
    let mut recovery = Recovery::new(&dirs);
    let session = Session::open(document.clone(), FileState::default());
    recovery.write(session.id(), session.snapshot()).unwrap();
    Recovery::new(&dirs).clear(session.id());
    assert!(AbandonedRecovery::claim_all(&dirs).is_empty());

    drop(recovery);
    let abandoned = AbandonedRecovery::claim_all(&dirs);
    assert!(AbandonedRecovery::claim_all(&dirs).is_empty(), "a second copy does not offer it too");
    let restored = abandoned[0].open().unwrap().0.document;
    assert_eq!(
        (restored.games(), restored.depth(), restored.is_modified()),
        (document.games(), 2, true)
    );
    abandoned[0].discard();
    drop(abandoned);
    assert!(AbandonedRecovery::claim_all(&dirs).is_empty());
}

#[test]
fn a_recovery_file_of_version_1_opens() {
    let (folder, dirs) = dirs();
    fs::create_dir_all(folder.path().join("igo/recovery")).unwrap();
    let text = "version = 1\ngame = 1\nnode = 1\n[source]\npath = \"a.sgf\"\nfingerprint = \"0\"
is_replaceable = true\n\n%%\n(;SZ[9])(;SZ[5];B[aa];W[bb])";
    fs::write(folder.path().join("igo/recovery/1-a.sgf"), text).unwrap();
    let (opened, state) = AbandonedRecovery::claim_all(&dirs)[0].open().unwrap();
    assert_eq!((opened.document.selected(), opened.document.depth()), (1, 1));
    assert_eq!(state.source.unwrap().name(), "a.sgf");
}

#[test]
fn the_next_file_follows_the_numbers_in_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let file = |name: &str| folder.path().join(name);
    ["p10.sgf", "p2.SGF", "p1.gib", "p3.txt"]
        .iter()
        .for_each(|name| fs::write(file(name), "").unwrap());
    assert_eq!(neighbour(&file("p2.SGF"), true).unwrap(), Some(file("p10.sgf")));
    assert_eq!(neighbour(&file("p2.SGF"), false).unwrap(), Some(file("p1.gib")));
    assert_eq!(neighbour(&file("p10.sgf"), true).unwrap(), None);
}
