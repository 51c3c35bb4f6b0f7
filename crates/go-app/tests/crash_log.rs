//! Alone in its program, because the hook for panics is the whole program's.

#[test]
fn a_panic_on_any_thread_is_logged_with_its_place() {
    let folder = tempfile::tempdir().unwrap();
    go_app::keep_crash_log(&go_app::AppDirs::at(folder.path().join("new")));
    let line = line!() + 1;
    assert!(std::thread::spawn(|| panic!("on purpose")).join().is_err());
    let log = std::fs::read_to_string(folder.path().join("new/crash.log")).unwrap();
    assert!(log.contains(&format!("crash_log.rs:{line}:")) && log.contains("on purpose"), "{log}");
}
