//! The manager's lines. They are read on a thread of their own, so that `END` and `YXSTOP` are
//! heard while the engine thinks.

use std::collections::VecDeque;
use std::io::{BufRead, Read};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

const LONGEST_LINE: u64 = 4096;
/// The most lines that wait to be answered, beyond which the manager is not listened to.
const MOST_WAITING: usize = 1 << 14;
const POLL: Duration = Duration::from_millis(2);
/// An `END` that comes this soon after a request was sent with it, by a script that wants the move.
const SENT_TOGETHER: Duration = Duration::from_millis(50);
/// How long the last request of such a script is thought about.
const SCRIPTS_LAST_MOVE: Duration = Duration::from_millis(500);

struct Line {
    /// Trimmed, in upper case.
    text: String,
    arrived: Instant,
}

pub(super) struct Input {
    lines: Receiver<Line>,
    waiting: VecDeque<Line>,
    /// When the line being answered came.
    asked: Instant,
}

fn read_line(input: &mut impl BufRead) -> Option<Line> {
    let mut bytes = vec![];
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).ok()?;
    if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').ok()?;
    }
    let text = String::from_utf8_lossy(&bytes);
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    (length > 0).then(|| Line { text: text.to_ascii_uppercase(), arrived: Instant::now() })
}

impl Input {
    pub fn new<'scope>(
        scope: &'scope Scope<'scope, '_>,
        mut input: impl BufRead + Send + 'scope,
    ) -> Self {
        let (sender, lines) = mpsc::sync_channel(MOST_WAITING);
        scope.spawn(move || {
            while let Some(line) = read_line(&mut input) {
                let is_last = line.text == "END";
                if sender.send(line).is_err() || is_last {
                    break;
                }
            }
        });
        Self { lines, waiting: VecDeque::new(), asked: Instant::now() }
    }

    /// `None` at `END`, or at the end of the input.
    pub fn next(&mut self) -> Option<String> {
        let line = self.waiting.pop_front().or_else(|| self.lines.recv().ok())?;
        self.asked = line.arrived;
        (line.text != "END").then_some(line.text)
    }

    /// Runs `think`, and sets its flag when it is told to stop. `None` if the manager has ended
    /// the engine meanwhile, and wants no answer.
    pub fn while_listening<T: Send>(
        &mut self,
        think: impl FnOnce(&AtomicBool) -> T + Send,
    ) -> Option<T> {
        let (stop, started) = (AtomicBool::new(false), Instant::now());
        let (sender, result) = mpsc::channel();
        thread::scope(|scope| {
            let stop = &stop;
            scope.spawn(move || _ = sender.send(think(stop)));
            loop {
                let room = MOST_WAITING.saturating_sub(self.waiting.len());
                self.waiting.extend(self.lines.try_iter().take(room));
                if self.is_ended() {
                    stop.store(true, Ordering::Relaxed);
                    self.waiting.drain(..self.waiting.len() - 1);
                    return None;
                }
                match self.next_command() {
                    Some("YXSTOP") => stop.store(true, Ordering::Relaxed),
                    Some("END") if started.elapsed() > SCRIPTS_LAST_MOVE => {
                        stop.store(true, Ordering::Relaxed);
                    }
                    _ => {}
                }
                match result.recv_timeout(POLL) {
                    Err(RecvTimeoutError::Timeout) => {}
                    thought => return thought.ok(),
                }
            }
        })
    }

    fn is_ended(&self) -> bool {
        let last = self.waiting.back();
        last.is_some_and(|line| line.text == "END" && line.arrived > self.asked + SENT_TOGETHER)
    }

    fn next_command(&self) -> Option<&str> {
        let mut texts = self.waiting.iter().map(|line| line.text.as_str());
        texts.find(|text| !text.is_empty() && !text.starts_with("INFO"))
    }
}
