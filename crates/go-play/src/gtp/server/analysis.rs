//! `lz-analyze` and `kata-analyze`, which report until the next line of input.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use go_engine::{Analysis, Limits};
use go_nn::{Line, Spots};

use super::Server;
use super::commands::{SYNTAX, color};
use crate::gtp::reports::{self, Dialect, Extent};
use crate::gtp::{parse_color, parse_vertex};

/// A network of fewer operations answers in about ten milliseconds.
const QUICK: usize = 1_000_000_000;

pub struct Request {
    line: Line,
    interval: Duration,
    extent: Extent,
    allowed: Spots,
}

impl Server {
    pub(super) fn request(&self, dialect: Dialect, mut words: &[&str]) -> Result<Request, String> {
        let side = words.first().and_then(|word| parse_color(word));
        words = &words[usize::from(side.is_some())..];
        let line = self.board.line(side)?;
        let extent =
            Extent { dialect, most_moves: usize::MAX, has_root: false, has_ownership: false };
        let mut request =
            Request { allowed: line.legal(), line, interval: Duration::from_secs(1), extent };
        let interval = |word: &str| {
            let hundredths =
                word.parse().ok().filter(|n: &f64| (0.0..1e9).contains(n)).ok_or(SYNTAX)?;
            Ok::<_, &str>(Duration::from_secs_f64(hundredths.max(1.0) / 100.0))
        };
        let mut only: Option<Spots> = None;
        loop {
            words = match words {
                [] => {
                    request.allowed = only.map_or(request.allowed, |only| only & request.allowed);
                    return Ok(request);
                }
                [kind @ ("avoid" | "allow"), side, list, _depth, rest @ ..] => {
                    let listed =
                        list.split(',').map(|word| parse_vertex(request.line.size(), word));
                    let listed: Spots = listed.collect::<Option<_>>().ok_or("invalid vertex")?;
                    match (color(side)? == request.line.turn(), *kind) {
                        (true, "avoid") => request.allowed -= listed,
                        (true, _) => *only.get_or_insert(Spots::NONE) |= listed,
                        (false, _) => {}
                    }
                    rest
                }
                [key, value, rest @ ..] if key.starts_with(char::is_alphabetic) => {
                    let is_on = || {
                        value
                            .parse()
                            .map(|on: bool| on && dialect == Dialect::Kata)
                            .map_err(|_| SYNTAX)
                    };
                    match *key {
                        "interval" => request.interval = interval(value)?,
                        "maxmoves" => {
                            request.extent.most_moves = value.parse().map_err(|_| SYNTAX)?
                        }
                        "ownership" => request.extent.has_ownership = is_on()?,
                        "rootInfo" => request.extent.has_root = is_on()?,
                        "minmoves"
                        | "pvVisits"
                        | "pvEdgeVisits"
                        | "ownershipStdev"
                        | "movesOwnership"
                        | "movesOwnershipStdev"
                        | "noResultValue" => {}
                        _ => return Err(SYNTAX.into()),
                    }
                    rest
                }
                [bare, rest @ ..] => {
                    request.interval = interval(bare)?;
                    rest
                }
            };
        }
    }

    pub(super) fn analyse(
        &mut self,
        request: &Request,
        has_news: &AtomicBool,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let Request { line, interval, extent, allowed } = request;
        let mut written = Ok(());
        let mut report = |analysis: Analysis| {
            let text = reports::write(&analysis, line.size(), *extent);
            if written.is_ok() && !text.is_empty() {
                written = writeln!(output, "{text}").and_then(|()| output.flush());
            }
        };
        let limits = Limits {
            deadline: self.settings.seconds.map(|seconds| Instant::now() + seconds),
            allowed: Some(*allowed),
            report_every: *interval,
            ..Limits::new(self.settings.visits.unwrap_or(u32::MAX), has_news)
        };
        let search = self.player.search();
        let is_quick = search.evaluator().network().operations(line.size()) < QUICK;
        // A script that sends its next command at once still gets one report.
        let never = AtomicBool::new(false);
        let brief = Limits { visits: 2, stop: &never, ..limits };
        let last = search.run(line, &limits, &mut report);
        let last = last.or_else(|| is_quick.then(|| search.run(line, &brief, |_| ())).flatten());
        last.into_iter().for_each(report);
        written?;
        while !has_news.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    }
}
