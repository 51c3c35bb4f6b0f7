//! `lz-analyze` and `kata-analyze`, which report until the next line of input, and their
//! `genmove` forms, which report until they move.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use go_engine::{Analysis, Limits, Search};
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
    least_moves: usize,
}

impl Request {
    fn limits<'a>(&self, visits: u32, stop: &'a AtomicBool) -> Limits<'a> {
        Limits {
            allowed: Some(self.allowed),
            report_every: self.interval,
            least_candidates: self.least_moves,
            ..Limits::new(visits, stop)
        }
    }
}

/// Writes reports, and keeps the first failure for when the search has ended.
struct Reporter<'a, W> {
    request: &'a Request,
    output: &'a mut W,
    has_reported: bool,
    written: io::Result<()>,
}

impl<'a, W: Write> Reporter<'a, W> {
    fn new(request: &'a Request, output: &'a mut W) -> Self {
        Self { request, output, has_reported: false, written: Ok(()) }
    }

    fn report(&mut self, analysis: &Analysis) {
        let text = reports::write(analysis, self.request.line.size(), self.request.extent);
        if self.written.is_ok() && !text.is_empty() {
            self.written = writeln!(self.output, "{text}").and_then(|()| self.output.flush());
        }
        self.has_reported = true;
    }

    /// Makes sure of one report, by the shortest search.
    fn glance(&mut self, search: &mut Search) {
        let never = AtomicBool::new(false);
        if !self.has_reported
            && let Some(found) =
                search.run(&self.request.line, &self.request.limits(2, &never), |_| ())
        {
            self.report(&found);
        }
    }
}

impl Server {
    pub(super) fn request(&self, dialect: Dialect, mut words: &[&str]) -> Result<Request, String> {
        let side = words.first().and_then(|word| parse_color(word));
        words = &words[usize::from(side.is_some())..];
        let line = self.board.line(side)?;
        let extent =
            Extent { dialect, most_moves: usize::MAX, has_root: false, has_ownership: false };
        let mut request = Request {
            allowed: line.legal(),
            line,
            interval: Duration::from_secs(1),
            extent,
            least_moves: 1,
        };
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
                    let vertices = list.split(',').filter(|word| !word.is_empty());
                    let listed = vertices.map(|word| parse_vertex(request.line.size(), word));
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
                        "minmoves" => {
                            request.least_moves = value.parse::<usize>().map_err(|_| SYNTAX)?.max(1)
                        }
                        "pvVisits"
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
        let mut reporter = Reporter::new(request, output);
        let limits = Limits {
            deadline: self.settings.seconds.map(|seconds| Instant::now() + seconds),
            ..request.limits(self.settings.visits.unwrap_or(u32::MAX), has_news)
        };
        let search = self.player.search();
        if let Some(last) = search.run(&request.line, &limits, |found| reporter.report(&found)) {
            reporter.report(&last);
        }
        // A script that sends its next command at once still gets one report.
        if search.evaluator().network().operations(request.line.size()) < QUICK {
            reporter.glance(search);
        }
        reporter.written?;
        while !has_news.load(Ordering::Relaxed) {
            std::thread::sleep(Duration::from_millis(5));
        }
        Ok(())
    }

    pub(super) fn analyse_and_play(
        &mut self,
        request: &Request,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let mut reporter = Reporter::new(request, output);
        let never = AtomicBool::new(false);
        let limits = request.limits(u32::MAX, &never);
        let played = self.choose_and_play(&request.line, limits, |found| reporter.report(found));
        reporter.glance(self.player.search());
        reporter.written?;
        writeln!(output, "play {}", played.as_deref().unwrap_or("pass"))
    }
}
