//! `igo gtp`: the lines in and the answers out.

mod analysis;
mod commands;
mod parameters;
mod thinking;
mod timing;

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use go_doc::GoRules;
use go_engine::{Options, Player};
use parking_lot::Mutex;

use super::board::Board;
use commands::{COMMANDS, Handler};
use parameters::Ignored;
use timing::Timing;

const LONGEST_LINE: u64 = 1 << 16;

pub struct Settings {
    pub engine: Options,
    pub level: u8,
    /// The answer to `name`, by which some programs choose their dialect.
    pub name: String,
    /// The rules to start with.
    pub rules: GoRules,
    /// Caps on what the level would use for a move.
    pub seconds: Option<Duration>,
    pub visits: Option<u32>,
}

type Reply = Result<String, String>;

struct Server {
    settings: Settings,
    player: Player,
    board: Board,
    timing: Timing,
    /// Spent on choosing moves.
    thinking_time: Duration,
    ignored: Ignored,
    /// For `kata-raw-nn`, once it has been asked.
    exact_evaluator: Option<go_nn::Evaluator>,
}

/// Input is read on a thread of its own, because any line ends an analysis.
struct Input {
    lines: Receiver<String>,
    /// Set while a line waits, or the input has ended.
    has_news: Arc<AtomicBool>,
    waiting: Arc<Mutex<usize>>,
}

impl Input {
    fn new(input: impl Read + Send + 'static) -> Self {
        let (sender, lines) = mpsc::sync_channel(64);
        let this = Self { lines, has_news: Arc::default(), waiting: Arc::default() };
        let (has_news, waiting) = (this.has_news.clone(), this.waiting.clone());
        std::thread::spawn(move || {
            let mut input = BufReader::new(input);
            loop {
                let mut bytes = vec![];
                let length =
                    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes).unwrap_or(0);
                if length as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
                    _ = input.skip_until(b'\n');
                    // What was cut off must not leave a command that looks whole.
                    let id = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
                    bytes.splice(id.., *b" overlong-line");
                }
                let mut count = waiting.lock();
                *count += 1;
                has_news.store(true, Ordering::Relaxed);
                drop(count);
                if length == 0 || sender.send(String::from_utf8_lossy(&bytes).into_owned()).is_err()
                {
                    return;
                }
            }
        });
        this
    }

    fn next(&self) -> Option<String> {
        let line = self.lines.recv().ok()?;
        let mut count = self.waiting.lock();
        *count -= 1;
        self.has_news.store(*count > 0, Ordering::Relaxed);
        Some(line)
    }
}

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    input: impl Read + Send + 'static,
    mut output: impl Write,
    settings: Settings,
) -> io::Result<()> {
    let input = Input::new(input);
    let player = Player::new(&settings.engine, settings.level);
    let mut server = Server {
        board: Board::new(settings.rules),
        settings,
        player,
        timing: Timing::default(),
        thinking_time: Duration::ZERO,
        ignored: Ignored::default(),
        exact_evaluator: None,
    };
    while let Some(line) = input.next() {
        let line: String = line
            .chars()
            .take_while(|&c| c != '#')
            .filter(|&c| c == '\t' || !c.is_control() && c != '\u{feff}')
            .collect();
        let words: Vec<&str> = line.split_whitespace().collect();
        let (id, command, arguments) = match words.as_slice() {
            [] => continue,
            [id, rest @ ..] if id.bytes().all(|byte| byte.is_ascii_digit()) => {
                (*id, rest.first().copied().unwrap_or_default(), rest.get(1..).unwrap_or_default())
            }
            [command, arguments @ ..] => ("", *command, arguments),
        };
        let reply = match COMMANDS.iter().find(|(name, _)| *name == command) {
            Some((_, Handler::Answer(answer))) => answer(&mut server, arguments),
            Some((_, handler @ (Handler::Analyse(dialect) | Handler::AnalyseAndPlay(dialect)))) => {
                match server.request(*dialect, arguments) {
                    Ok(request) => {
                        writeln!(output, "={id}").and_then(|()| output.flush())?;
                        match handler {
                            Handler::Analyse(_) => {
                                server.analyse(&request, &input.has_news, &mut output)?
                            }
                            _ => server.analyse_and_play(&request, &mut output)?,
                        }
                        writeln!(output).and_then(|()| output.flush())?;
                        continue;
                    }
                    Err(cause) => Err(cause),
                }
            }
            None => Err("unknown command".into()),
        };
        match reply {
            Ok(answer) => write!(output, "={id} {answer}\n\n")?,
            Err(cause) => write!(output, "?{id} {}\n\n", cause.replace(char::is_control, " "))?,
        }
        output.flush()?;
        if command == "quit" {
            break;
        }
    }
    Ok(())
}
