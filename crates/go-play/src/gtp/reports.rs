//! The formats of `kata-raw-nn`, `kata-analyze` and `lz-analyze`, written and read.

use go_doc::{Action, Color, Size};
use go_engine::{Analysis, Candidate};
use go_nn::{Evaluation, Line, Spot, Symmetry};

use super::{parse_vertex, vertex};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Kata,
    /// Rates are whole ten-thousandths, and there are no points.
    Leela,
}

/// `kata-raw-nn` for one symmetry, without a last new line.
pub fn raw(line: &Line, evaluation: &Evaluation, symmetry: Symmetry) -> String {
    let Evaluation { win, loss, no_result, lead, score, score_squared, variance_time, .. } =
        *evaluation;
    let (win, loss, sign) =
        if line.turn() == Color::White { (win, loss, 1.0) } else { (loss, win, -1.0) };
    // KataGo gives all three as -1 for networks that lack the errors.
    let [variance_time, value_error, score_error] =
        evaluation.errors.map_or([-1.0; 3], |[value, score]| [variance_time, value, score]);
    let grid = |cell: &dyn Fn(Spot) -> String| {
        let cells: Vec<String> = line.size().points().map(|point| cell(point.into())).collect();
        cells
            .chunks(line.size().width().into())
            .map(<[String]>::concat)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let policy = grid(&|spot| match evaluation.legal.contains(spot) {
        true => format!("{:8.6} ", evaluation.policy[spot.index()]),
        false => "    NAN ".into(),
    });
    let ownership = grid(&|spot| format!("{:9.7} ", sign * evaluation.ownership[spot.index()]));
    format!(
        "symmetry {}\nwhiteWin {win:.6}\nwhiteLoss {loss:.6}\nnoResult {no_result:.6}\n\
         whiteLead {:.3}\nwhiteScoreSelfplay {:.3}\nwhiteScoreSelfplaySq {score_squared:.3}\n\
         varTimeLeft {variance_time:.3}\nshorttermWinlossError {value_error:.3}\n\
         shorttermScoreError {score_error:.3}\npolicy\n{policy}\npolicyPass {:8.6} \n\
         whiteOwnership\n{ownership}",
        symmetry.number(),
        sign * lead,
        sign * score,
        evaluation.policy[Spot::PASS.index()],
    )
}

/// What a request for analysis asks to be told.
#[derive(Debug, Clone, Copy)]
pub struct Extent {
    pub dialect: Dialect,
    pub most_moves: usize,
    pub has_root: bool,
    pub has_ownership: bool,
}

pub fn write(analysis: &Analysis, size: Size, extent: Extent) -> String {
    let info = |(order, candidate): (usize, &Candidate)| {
        let Candidate { visits, win_rate, prior, .. } = *candidate;
        let (lead, deviation) = (candidate.lead.unwrap_or(0.0), candidate.deviation.unwrap_or(0.0));
        // Two standard errors of a coin toss.
        let lower = (win_rate - 1.0 / (visits.max(1) as f32).sqrt()).max(0.0);
        let figures = match extent.dialect {
            Dialect::Kata => format!(
                "utility {:.6} winrate {win_rate:.6} scoreMean {lead:.3} \
                 scoreStdev {deviation:.3} scoreLead {lead:.3} scoreSelfplay {lead:.3} \
                 prior {prior:.6} lcb {lower:.6}",
                2.0 * win_rate - 1.0
            ),
            Dialect::Leela => {
                let [win_rate, prior, lower] =
                    [win_rate, prior, lower].map(|rate| (rate * 1e4).round());
                format!("winrate {win_rate} prior {prior} lcb {lower}")
            }
        };
        let line: Vec<String> = candidate.line.iter().map(|&action| vertex(size, action)).collect();
        let at = vertex(size, candidate.action);
        format!("info move {at} visits {visits} {figures} order {order} pv {}", line.join(" "))
    };
    let mut parts: Vec<String> =
        analysis.candidates.iter().take(extent.most_moves).enumerate().map(info).collect();
    let (Analysis { visits, win_rate, .. }, lead) = (analysis, analysis.lead.unwrap_or(0.0));
    if extent.has_root {
        let deviation = analysis.best().and_then(|best| best.deviation).unwrap_or(0.0);
        parts.push(format!(
            "rootInfo visits {visits} winrate {win_rate:.6} scoreMean {lead:.3} \
             scoreStdev {deviation:.3} scoreLead {lead:.3}"
        ));
    }
    if extent.has_ownership {
        parts.push("ownership".into());
        parts.extend(analysis.ownership.iter().map(|owner| format!("{owner:.4}")));
    }
    parts.join(" ")
}

/// Reads an engine's report. Candidates that make no sense are left out; `None` if none is left.
pub fn read(report: &str, size: Size, turn: Color, dialect: Dialect) -> Option<Analysis> {
    let number = |word: &&str| word.parse::<f32>().ok().filter(|number| number.is_finite());
    let words: Vec<&str> = report.split_whitespace().collect();
    let scale = if dialect == Dialect::Leela { 1e4 } else { 1.0 };
    let candidate = |words: &[&str]| {
        let after =
            |key: &str| words.iter().position(|word| *word == key).map(|at| &words[at + 1..]);
        let figure = |key: &str| number(after(key)?.first()?);
        let action = parse_vertex(size, after("move")?.first()?)?;
        let line =
            after("pv").unwrap_or_default().iter().map_while(|word| parse_vertex(size, word));
        let line: Vec<Action> = line.take(50).collect();
        let candidate = Candidate {
            action,
            visits: figure("visits")? as u32,
            win_rate: (figure("winrate")? / scale).clamp(0.0, 1.0),
            lead: figure("scoreLead").map(|lead| lead.clamp(-2000.0, 2000.0)),
            deviation: figure("scoreStdev"),
            prior: (figure("prior").unwrap_or(0.0) / scale).clamp(0.0, 1.0),
            line: if line.first() == Some(&action) { line } else { vec![action] },
            ownership: vec![],
        };
        Some((figure("order").unwrap_or(0.0) as u32, after("isSymmetryOf").is_some(), candidate))
    };
    let sections = words.split(|word| *word == "info").skip(1);
    let own_words = sections.filter_map(|section| section.split(|word| *word == "rootInfo").next());
    let mut found: Vec<_> = own_words.filter_map(candidate).take(size.area() + 1).collect();
    found.sort_by_key(|(order, ..)| *order);
    let searched = found.iter().filter(|(_, is_copy, _)| !is_copy);
    let visits = searched.fold(1_u32, |sum, (.., candidate)| sum.saturating_add(candidate.visits));
    let candidates: Vec<Candidate> = found.into_iter().map(|(.., candidate)| candidate).collect();
    let owners = words.iter().skip_while(|word| **word != "ownership").skip(1).map_while(number);
    let mut ownership: Vec<f32> = owners.map(|owner| owner.clamp(-1.0, 1.0)).collect();
    if ownership.len() != size.area() {
        ownership.clear();
    }
    let Candidate { win_rate, lead, .. } = *candidates.first()?;
    Some(Analysis { turn, visits, win_rate, lead, candidates, ownership })
}
