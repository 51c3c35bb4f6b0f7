//! Downloads from a server on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::time::Duration;

use go_app::{Download, DownloadError};

/// Serves one response, to a download that expects "abc".
fn serving(response: &'static str) -> Download {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("http://{}/network.bin.gz", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream)
            .lines()
            .map_while(Result::ok)
            .take_while(|line| !line.is_empty())
            .for_each(drop);
        _ = stream.write_all(response.as_bytes());
    });
    let sha256 = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad".into();
    Download { addresses: vec![address], sha256, bytes: 3, patience: Duration::from_secs(30) }
}

const GOOD: &str = "HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabc";

#[test]
fn the_right_file_is_kept_and_not_fetched_twice() {
    let folder = tempfile::tempdir().unwrap();
    let (path, download, mut shares) =
        (folder.path().join("networks/n.bin.gz"), serving(GOOD), vec![]);
    let note = |share| {
        shares.push(share);
        true
    };
    download.fetch(&path, note).unwrap();
    assert_eq!((std::fs::read(&path).unwrap(), shares.last()), (b"abc".to_vec(), Some(&1.0)));
    download.fetch(&path, |_| panic!("it is fetched again")).unwrap();
}

#[test]
fn a_failure_names_its_cause_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let fetch = |response, goes_on| {
        serving(response).fetch(&folder.path().join("n"), |_| goes_on).unwrap_err()
    };
    assert!(matches!(
        fetch("HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n", true),
        DownloadError::Status(404)
    ));
    assert!(matches!(
        fetch("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\nabd", true),
        DownloadError::WrongFile
    ));
    assert!(matches!(fetch("HTTP/1.1 200 OK\r\n\r\nabcabcabc", true), DownloadError::WrongFile));
    assert!(matches!(
        fetch("HTTP/1.1 200 OK\r\nContent-Length: 3\r\n\r\na", true),
        DownloadError::Connection(_)
    ));
    assert!(matches!(fetch("nonsense", true), DownloadError::Connection(_)));
    assert!(matches!(fetch(GOOD, false), DownloadError::Cancelled));
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_silent_server_is_given_up_on() {
    let (folder, silent) =
        (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = format!("http://{}/", silent.local_addr().unwrap());
    let download =
        Download { addresses: vec![address], patience: Duration::from_secs(1), ..serving(GOOD) };
    let fetch = |goes_on| download.fetch(&folder.path().join("n"), |_| goes_on).unwrap_err();
    assert_eq!(fetch(true).to_string(), "the server has fallen silent");
    assert!(matches!(fetch(false), DownloadError::Cancelled));
}

#[test]
fn the_second_address_is_tried_when_the_first_fails() {
    let folder = tempfile::tempdir().unwrap();
    for first in ["HTTP/1.1 404 Not Found\r\n\r\n", "HTTP/1.1 200 OK\r\n\r\nabd", "nonsense"] {
        let mut download = serving(first);
        download.addresses.extend(serving(GOOD).addresses);
        let path = download.fetch(&folder.path().join(first.len().to_string()), |_| true).unwrap();
        assert_eq!(std::fs::read(path).unwrap(), b"abc");
    }
}

/// A proxy is named by the environment, so the download runs in a copy of this program.
#[test]
fn a_socks_proxy_is_used() {
    let folder = tempfile::tempdir().unwrap();
    if std::env::var_os("IGO_TEST_BEHIND_PROXY").is_some() {
        let forbidden = serving("HTTP/1.1 403 Forbidden\r\n\r\n");
        forbidden.fetch(&folder.path().join("n"), |_| true).unwrap();
        return;
    }
    let proxy = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = format!("socks5://{}", proxy.local_addr().unwrap());
    let answering = std::thread::spawn(move || {
        let (mut stream, _) = proxy.accept().unwrap();
        let (no_password, connected) = ([5, 0], [5, 0, 0, 1, 127, 0, 0, 1, 0, 0]);
        for answer in [&no_password[..], &connected, GOOD.as_bytes()] {
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            stream.write_all(answer).unwrap();
        }
    });
    let mut copy = std::process::Command::new(std::env::current_exe().unwrap());
    for name in ["ALL_PROXY", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"] {
        copy.env_remove(name).env_remove(name.to_lowercase());
    }
    copy.arg("a_socks_proxy_is_used").env("IGO_TEST_BEHIND_PROXY", "1").env("all_proxy", address);
    let output = copy.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    answering.join().unwrap();
}
