//! Reading a large joseki dictionary, against the `sgf-parse` crate.

#[path = "../tests/support/mod.rs"]
mod support;

use support::best_of;

fn main() {
    let bytes = std::fs::read(support::shared("records/public/joseki-kogo.sgf")).unwrap();
    // The peer takes only text, so it is spared the decoding.
    let text = String::from_utf8_lossy(&bytes);
    let ours = best_of(20, || go_record::read(&bytes, go_record::Format::Sgf).unwrap());
    let theirs = best_of(20, || sgf_parse::go::parse(&text).unwrap());
    println!(
        "go-record {:.1} ms, sgf-parse {:.1} ms; {:.1} times",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours
    );
}
