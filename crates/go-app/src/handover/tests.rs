use std::sync::mpsc::Receiver;

use super::*;

/// A window that has started with no other running. It closes when the receiver is dropped.
fn window(folder: &Path) -> Receiver<Vec<PathBuf>> {
    let mut handover = Handover::in_folder(folder.into());
    assert!(!handover.give(&["first.sgf".into()]));
    listening(handover)
}

fn listening(handover: Handover) -> Receiver<Vec<PathBuf>> {
    let (sender, received) = mpsc::channel();
    thread::spawn(move || handover.receive(|files| sender.send(files).is_ok()));
    received
}

fn give(folder: &Path, files: &[PathBuf]) -> bool {
    Handover::in_folder(folder.into()).give(files)
}

#[test]
fn any_names_arrive_whole_and_absolute() {
    let folder = tempfile::tempdir().unwrap();
    let window = window(folder.path());
    let mut random = fastrand::Rng::with_seed(19);
    for _ in 0..50 {
        let mut name = || -> String {
            (0..8)
                .map(|_| random.choice("a \"\n%$-棋ế🀄".chars().collect::<Vec<_>>()).unwrap())
                .collect()
        };
        let files = [name() + ".sgf", name() + ".gib"].map(PathBuf::from);
        assert!(give(folder.path(), &files));
        assert_eq!(
            window.recv().unwrap(),
            files.map(|file| env::current_dir().unwrap().join(file))
        );
    }
}

#[cfg(unix)]
#[test]
fn a_name_need_not_be_unicode_and_the_folder_is_private() {
    use std::os::unix::{ffi::OsStringExt, fs::PermissionsExt};
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("igo");
    let window = window(&folder);
    let files = [PathBuf::from(OsString::from_vec(b"/\xce\xa7\xc6\xe5.sgf".into()))];
    assert!(give(&folder, &files));
    assert_eq!(window.recv().unwrap(), files);
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn of_ten_that_start_together_one_gets_all_the_files() {
    let folder = tempfile::tempdir().unwrap();
    let starts = [0; 10].map(|_| {
        let mut handover = Handover::in_folder(folder.path().into());
        thread::spawn(move || (!handover.give(&["game.sgf".into()])).then(|| listening(handover)))
    });
    let windows: Vec<_> = starts.into_iter().filter_map(|start| start.join().unwrap()).collect();
    assert_eq!(windows.len(), 1);
    assert_eq!(windows[0].try_iter().count(), 9);
}

#[test]
fn a_window_that_is_closing_takes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    drop(window(folder.path()));
    let next = window(folder.path());
    assert!(give(folder.path(), &["game.sgf".into()]));
    assert_eq!(next.try_iter().count(), 1);
}

#[test]
fn a_window_that_never_answers_is_given_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut frozen = Handover::in_folder(folder.path().into());
    assert!(!frozen.give(&["first.sgf".into()]));
    let name = address::claim(folder.path()).unwrap();
    let _listener = ListenerOptions::new().name(name).create_sync().unwrap();
    assert!(!give(folder.path(), &["game.sgf".into()]));
}

#[test]
fn nonsense_is_ignored() {
    let folder = tempfile::tempdir().unwrap();
    let window = window(folder.path());
    assert!(give(folder.path(), &["before.sgf".into()]));
    for nonsense in ["\n", "[1]\n", "\0\u{ff}\n", &"[".repeat(LONGEST_REQUEST as usize + 1)] {
        assert!(send(folder.path(), nonsense).is_err());
    }
    assert!(give(folder.path(), &["after.sgf".into()]));
    assert_eq!(window.try_iter().count(), 2);
}
