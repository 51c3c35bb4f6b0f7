use std::io::{Cursor, Write};
use std::ops::ControlFlow;
use std::path::Path;

use go_doc::{Color, Field};
use go_record::{Format, MAX_UNPACKED_BYTES, ReadError, Record, read};

type Files<'a> = &'a [(&'a str, &'a [u8])];

const ANN: &[u8] = b"(;PB[Ann];B[pd];W[dp])";
const BO: &[u8] = b"\\HS\n\\[GAMEBLACKNAME=Bo\\]\n\\HE\n\\GS\nSTO 0 2 1 3 3\n\\GE\n";
const CLUB: Files = &[
    ("./2026/ann.SGF", ANN),
    ("notes.txt", b"(;PB[Not read])"),
    ("__MACOSX/._ann.sgf", b"\0\x05\x16\x07"),
    ("../bo.gib", BO),
];

fn zip(files: Files) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(vec![]));
    for (name, bytes) in files {
        zip.start_file(name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn tar_header(name: &str, size: u64) -> tar::Header {
    let mut header = tar::Header::new_gnu();
    header.as_old_mut().name[..name.len()].copy_from_slice(name.as_bytes());
    header.set_size(size);
    header.set_cksum();
    header
}

fn tar(files: Files) -> Vec<u8> {
    let mut tar = tar::Builder::new(vec![]);
    for (name, bytes) in files {
        tar.append(&tar_header(name, bytes.len() as u64), *bytes).unwrap();
    }
    tar.into_inner().unwrap()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(vec![], flate2::Compression::fast());
    gzip.write_all(bytes).unwrap();
    gzip.finish().unwrap()
}

fn names(record: &Record) -> Vec<&str> {
    record.games.iter().map(|game| game.info().get(Field::Name(Color::Black)).unwrap()).collect()
}

#[test]
fn each_kind_of_archive_gives_its_records() {
    let nested = zip(&[("ann.sgf.gz", &gzip(ANN)), ("more.tgz", &gzip(&tar(&[("bo.gib", BO)])))]);
    for bytes in [zip(CLUB), tar(CLUB), gzip(&tar(CLUB)), nested] {
        let record = read(&bytes, Format::Sgf).unwrap();
        assert_eq!((names(&record), record.format), (vec!["Ann", "Bo"], Format::Archive));
        assert_eq!(record.warnings, []);
    }
    let ngf = gzip(b"Club\n9\nbo\nada\n\n0\n0\n6\n\n5\n\n0\n");
    assert_eq!(names(&read(&ngf, Format::of(Path::new("game.NGF.gz"))).unwrap()), ["ada"]);
}

#[test]
fn a_bad_member_is_named_and_stops_nothing() {
    let record = read(&zip(&[("a/empty.sgf", b""), ("ann.sgf", ANN)]), Format::Sgf).unwrap();
    assert_eq!(names(&record), ["Ann"]);
    assert_eq!(record.warnings[0].to_string(), "empty.sgf: the file is empty");
    assert!(matches!(read(&zip(&[("a.txt", ANN)]), Format::Sgf), Err(ReadError::NoGame)));
}

#[test]
fn games_that_an_archive_keeps_out_of_reach_are_reported() {
    let inner = zip(&[("ann.sgf", ANN), ("more.7z", b"7z\xBC\xAF\x27\x1C")]);
    let mut twins = zip(&[("1.sgf", ANN), ("2.sgf", ANN)]);
    while let Some(at) = twins.windows(5).position(|name| name == b"2.sgf") {
        twins[at] = b'1';
    }
    for (bytes, cause) in [(inner, "a 7z archive"), (twins, "the same name")] {
        let record = read(&bytes, Format::Sgf).unwrap();
        assert_eq!(names(&record), ["Ann"]);
        assert!(record.warnings[0].to_string().contains(cause), "{:?}", record.warnings);
    }
}

#[test]
fn a_zip_that_is_packed_by_another_method_says_so() {
    const BZIP2: u8 = 12;
    let mut bytes = zip(&[("ann.sgf", ANN)]);
    let directory = bytes.windows(4).position(|sign| sign == b"PK\x01\x02").unwrap();
    bytes[8] = BZIP2;
    bytes[directory + 10] = BZIP2;
    let error = read(&bytes, Format::Sgf).unwrap_err().to_string();
    assert!(error.contains("not packed with Deflate"), "{error}");
}

#[test]
fn members_are_visited_one_at_a_time_until_the_visitor_stops() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(&zip(CLUB)).unwrap();
    let mut seen = vec![];
    let visit = |member: go_record::Member| {
        seen.push((member.name, member.record.is_some()));
        if seen.len() < 2 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    go_record::open_each(file.path(), visit).unwrap();
    assert_eq!(seen, [("./2026/ann.SGF".into(), true), ("notes.txt".into(), false)]);
}

#[test]
fn another_archive_is_refused_by_name() {
    for (start, name) in [
        (&b"7z\xBC\xAF\x27\x1C"[..], "7z"),
        (b"Rar!\x1A\x07\x01\0", "RAR"),
        (b"BZh91AY&SY", "bzip2"),
        (b"\xFD7zXZ\0", "xz"),
    ] {
        let error = read(&[start, ANN].concat(), Format::Sgf).unwrap_err();
        assert!(error.to_string().contains(&format!("a {name} archive")), "{error}");
    }
}

#[test]
fn an_archive_that_is_cut_or_changed_never_gives_another_game_in_silence() {
    for whole in [zip(CLUB), gzip(&tar(CLUB)), gzip(ANN)] {
        let games = read(&whole, Format::Sgf).unwrap().games;
        for length in 2..whole.len() {
            if let Ok(record) = read(&whole[..length], Format::Sgf) {
                assert!(!record.warnings.is_empty(), "cut at {length}");
            }
            let mut changed = whole.clone();
            changed[length] ^= 0x10;
            if let Ok(record) = read(&changed, Format::Sgf) {
                let is_sound = record.games.iter().all(|game| games.contains(game));
                assert!(is_sound || !record.warnings.is_empty(), "changed at {length}");
            }
        }
    }
}

#[test]
fn an_archive_that_unpacks_to_too_much_is_refused() {
    let claimed = gzip(tar_header("huge.sgf", MAX_UNPACKED_BYTES + 1).as_bytes());
    // Joined gzips are one stream, so a thousand of these are past the limit.
    let mebibyte = gzip(&[tar_header("a.bin", 1 << 20).as_bytes(), &vec![0; 1 << 20][..]].concat());
    for bytes in [claimed, mebibyte.repeat(1025)] {
        assert!(matches!(read(&bytes, Format::Sgf), Err(ReadError::ArchiveTooLarge)));
    }
    let deep = (0..10).fold(ANN.to_vec(), |inner, _| gzip(&inner));
    assert!(matches!(read(&deep, Format::Sgf), Err(ReadError::BadArchive(_))));
}

#[test]
fn the_games_of_an_archive_share_the_limits_of_one_file() {
    let half = format!("(;SZ[25]VW{})", "[aa:yy];VW".repeat(go_record::MAX_VALUES / 1200) + "[]");
    let archive = zip(&[("1.sgf", half.as_bytes()), ("2.sgf", half.as_bytes())]);
    assert!(matches!(read(&archive, Format::Sgf), Err(ReadError::TooManyValues)));
}
