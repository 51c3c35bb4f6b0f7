//! A GTP engine as a child process: Igo, KataGo or any other.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

pub const B6: &str = "g170-b6c96-s175395328-d26788732.bin.gz";
pub const B10: &str = "g170e-b10c128-s1141046784-d204142634.bin.gz";
pub const B28: &str = "kata1-b28c512nbt-s8209287936-d4596492266.bin.gz";

pub struct Engine {
    child: Child,
    output: BufReader<ChildStdout>,
}

pub fn network(name: &str) -> PathBuf {
    Path::new(&std::env::var_os("IGO_TEST_NETWORKS").expect("IGO_TEST_NETWORKS is not set"))
        .join(name)
}

/// The arguments for `katago` with one thread, and no bias of its own.
pub fn katago_arguments(name: &str) -> Vec<String> {
    let config = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/support/katago.cfg");
    ["gtp", "-model", network(name).to_str().unwrap(), "-config", config].map(String::from).into()
}

impl Engine {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), child }
    }

    pub fn igo(arguments: &[&str]) -> Self {
        Self::start(super::igo().arg("gtp").args(arguments))
    }

    pub fn katago(name: &str) -> Self {
        Self::start(Command::new("katago").args(katago_arguments(name)))
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.child.stdin.as_mut().unwrap().write_all(&[bytes, b"\n"].concat()).unwrap();
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.output.read_line(&mut line).unwrap() > 0, "the engine has stopped");
        line.trim_end().into()
    }

    /// The next whole answer, with its `=` or `?`.
    pub fn answer(&mut self) -> String {
        let lines = std::iter::repeat_with(|| self.line()).skip_while(String::is_empty);
        lines.take_while(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
    }

    pub fn ask(&mut self, request: &str) -> String {
        self.send(request.as_bytes());
        self.answer()
    }

    /// Sends commands that `;` separates, all of which must succeed, and gives the last answer.
    pub fn run(&mut self, requests: &str) -> String {
        let answers = requests.split(';').map(|request| {
            let answer = self.ask(request);
            answer
                .strip_prefix('=')
                .unwrap_or_else(|| panic!("{request}: {answer}"))
                .trim()
                .to_owned()
        });
        answers.collect::<Vec<_>>().pop().unwrap()
    }

    /// The processor time of all its threads so far, in seconds. Linux only.
    pub fn cpu_seconds(&self) -> f64 {
        let stat = std::fs::read_to_string(format!("/proc/{}/stat", self.child.id())).unwrap();
        let fields = stat.rsplit(')').next().unwrap().split_whitespace();
        fields.skip(11).take(2).map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum()
    }

    pub fn peak_megabytes(&self) -> f64 {
        peak_megabytes(self.child.id())
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// The `play` commands of a record's main line.
pub fn plays(tree: &go_doc::GameTree) -> Vec<String> {
    use go_play::gtp::{letter, vertex};
    let moves = tree.main_line().filter_map(|id| tree.node(id).played);
    moves
        .map(|played| {
            format!("play {} {}", letter(played.color), vertex(tree.size(), played.action))
        })
        .collect()
}

pub fn peak_megabytes(process: u32) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kilobytes = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap();
    kilobytes.parse::<f64>().unwrap() / 1024.0
}
