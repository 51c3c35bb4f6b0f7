//! Finds a network that came with Igo's package, or that was downloaded.

use std::path::{Path, PathBuf};

/// On a processor, no other of KataGo's networks judges better in the same time.
const BEST: &str = "b10c128";
/// A larger one is so slow that it must be chosen on purpose.
const MOST_BYTES: u64 = 50_000_000;

/// The folders in which a package may carry a network, the program's own first.
pub(crate) fn package_folders() -> Vec<PathBuf> {
    let mut folders = vec![];
    let program = std::env::current_exe().and_then(std::fs::canonicalize).unwrap_or_default();
    if let Some(beside) = program.parent() {
        folders.push(beside.to_path_buf());
        if let Some(prefix) = beside.parent() {
            folders.extend([prefix.join("Resources"), prefix.join("share").join("igo")]);
        }
    }
    if cfg!(windows) {
        folders.extend(std::env::var_os("ProgramData").map(|data| Path::new(&data).join("Igo")));
    } else if cfg!(target_os = "macos") {
        folders.push("/Library/Application Support/Igo".into());
    } else {
        let data = std::env::var_os("XDG_DATA_DIRS").filter(|data| !data.is_empty());
        let data = data.unwrap_or("/usr/local/share:/usr/share".into());
        let absolute = std::env::split_paths(&data).filter(|folder| folder.is_absolute());
        folders.extend(absolute.map(|folder| folder.join("igo")));
    }
    folders
}

/// Looks in each folder and in its `networks`. b10c128 comes first, and then the largest.
pub(crate) fn find_in(folders: &[PathBuf]) -> Vec<PathBuf> {
    let mut found = vec![];
    for folder in folders.iter().flat_map(|folder| [folder.join("networks"), folder.clone()]) {
        for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
            let name = entry.file_name().to_string_lossy().to_lowercase();
            if is_named_as_a_network(&name)
                && let Ok(file) = std::fs::metadata(entry.path())
                && file.is_file()
                && file.len() <= MOST_BYTES
            {
                found.push((name.contains(BEST), file.len(), entry.path()));
            }
        }
    }
    found.sort();
    found.dedup();
    found.into_iter().rev().filter_map(|(.., path)| std::path::absolute(path).ok()).collect()
}

/// KataGo's names give the blocks and the channels, as in `g170-b6c96-s175395328.bin.gz`.
fn is_named_as_a_network(name: &str) -> bool {
    let is_shape = |part: &str| {
        let numbers = part.strip_prefix('b').and_then(|rest| rest.split_once('c'));
        numbers.is_some_and(|(blocks, channels)| {
            blocks.parse::<u8>().is_ok() && channels.starts_with(|c: char| c.is_ascii_digit())
        })
    };
    [".bin.gz", ".txt.gz", ".bin"].iter().any(|ending| name.ends_with(ending))
        && name.split(['-', '_', '.', ' ']).any(is_shape)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn b10c128_comes_first_then_the_largest_that_is_not_too_slow() {
        let root = tempfile::tempdir().unwrap();
        let folders = ["missing", "one", "two"].map(|name| root.path().join(name));
        let add = |name: &str, bytes| {
            let path = root.path().join(name);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::File::create(&path).unwrap().set_len(bytes).unwrap();
            path
        };
        add("one/backup.txt.gz", 900);
        add("one/g170e-b10c128.bin.gz.part", 900);
        add("one/b10c128.bin.gz/inside", 900);
        add("one/kata1-b28c512nbt-s82.bin.gz", MOST_BYTES + 1);
        let small = add("one/g170-b6c96-s17.txt.gz", 100);
        let large = add("two/B15C192.bin.gz", 300);
        let best = add("two/networks/g170e-b10c128-s11.bin.gz", 200);
        assert_eq!(find_in(&folders), [best, large, small]);
    }
}
