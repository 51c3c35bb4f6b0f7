//! An outside engine as a child process that talks in lines. It ends when this value is dropped.

use std::collections::VecDeque;
use std::path::Path;
use std::process::Stdio;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{Child, ChildStdin, ChildStdout, Command};
use tokio::task::JoinHandle;

use crate::{Cause, Failure};

/// A longer line is read in pieces. One report of KataGo's analysis can pass 100 kB.
const LONGEST_LINE: u64 = 1 << 20;
/// The most bytes that the engine may write between two requests.
const FLOOD: usize = 4 << 20;
const LAST_LINES: usize = 3;

type LastWords = Arc<Mutex<VecDeque<String>>>;

pub(crate) struct Process {
    child: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
    errors: JoinHandle<()>,
    last_words: LastWords,
    received: usize,
}

/// The next line, trimmed, and its length as it came; `None` at the end.
async fn read_line(
    reader: &mut BufReader<impl AsyncRead + Unpin>,
    last_words: &LastWords,
) -> Option<(String, usize)> {
    let mut bytes = vec![];
    let length = reader
        .take(LONGEST_LINE)
        .read_until(b'\n', &mut bytes)
        .await
        .ok()
        .filter(|&length| length > 0)?;
    let line = String::from_utf8_lossy(&bytes).trim().to_owned();
    // An empty GTP answer says nothing.
    let mut words = last_words.lock().unwrap_or_else(PoisonError::into_inner);
    words.extend(
        Some(line.chars().take(160).filter(|c| !c.is_control()).collect())
            .filter(|_| !line.trim_start_matches('=').bytes().all(|byte| byte.is_ascii_digit())),
    );
    if words.len() > LAST_LINES {
        words.pop_front();
    }
    Some((line, length))
}

/// A path with spaces needs no quotes, and on Windows a backslash is no escape.
fn words_of(command: &str) -> Option<Vec<String>> {
    let command = command.trim();
    if Path::new(command).is_file() {
        return Some(vec![command.into()]);
    }
    shlex::split(&if cfg!(windows) { command.replace('\\', "\\\\") } else { command.into() })
}

impl Process {
    pub fn spawn(command: &str) -> Result<Self, Cause> {
        let words = words_of(command)
            .ok_or_else(|| Cause::NotStarted("a quotation mark is not closed".into()))?;
        let (program, arguments) =
            words.split_first().ok_or_else(|| Cause::NotStarted("no program is named".into()))?;
        let mut command = Command::new(program);
        command
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .kill_on_drop(true);
        #[cfg(unix)]
        command.process_group(0);
        let mut child = command.spawn().map_err(|error| Cause::NotStarted(error.to_string()))?;
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((input, output), errors) = pipes.ok_or(Cause::Died)?;

        let last_words = LastWords::default();
        let heard = last_words.clone();
        let errors = tokio::spawn(async move {
            let mut errors = BufReader::new(errors);
            while read_line(&mut errors, &heard).await.is_some() {
                tokio::task::yield_now().await;
            }
        });
        Ok(Self { child, input, output: BufReader::new(output), errors, last_words, received: 0 })
    }

    pub async fn send(&mut self, lines: &str) {
        self.received = 0;
        // An engine that has gone is found out by reading, which also gathers its last words.
        _ = self.input.write_all(lines.as_bytes()).await;
        _ = self.input.flush().await;
    }

    /// Says that what has been received was asked for, and is no flood.
    pub fn acknowledge(&mut self) {
        self.received = 0;
    }

    pub async fn receive(&mut self) -> Result<String, Cause> {
        let (line, length) =
            read_line(&mut self.output, &self.last_words).await.ok_or(Cause::Died)?;
        // Short lines cost more to handle than their bytes.
        self.received += length.max(32);
        if self.received > FLOOD { Err(Cause::Flooded) } else { Ok(line) }
    }

    pub async fn failure(&mut self, cause: Cause) -> Failure {
        if cause == Cause::Died {
            _ = tokio::time::timeout(Duration::from_millis(200), &mut self.errors).await;
        }
        let words = self.last_words.lock().unwrap_or_else(PoisonError::into_inner);
        Failure { cause, last_words: words.iter().cloned().collect::<Vec<_>>().join("\n") }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.errors.abort();
        // The whole group, because the command may be a script that started the real engine.
        #[cfg(unix)]
        if let Some(group) =
            self.child.id().and_then(|id| rustix::process::Pid::from_raw(id as i32))
        {
            _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        }
        _ = self.child.start_kill();
    }
}
