//! The answers to a query.

use go_engine::{Analysis, Candidate};
use go_nn::{Evaluation, Spot};
use serde_json::{Value, json};

use super::queue::Ticket;
use crate::gtp::{letter, vertex};

/// For a query that was terminated before it had found anything.
pub(super) fn no_results(ticket: &Ticket) -> Value {
    json!({
        "id": ticket.query.id,
        "isDuringSearch": false,
        "turnNumber": ticket.turn,
        "noResults": true,
    })
}

pub(super) fn found(
    ticket: &Ticket,
    mut analysis: Analysis,
    glance: &Evaluation,
    is_during_search: bool,
) -> Value {
    let query = &ticket.query;
    let is_reversed = query.settings.side.is_some_and(|side| side != analysis.turn);
    if is_reversed {
        analysis = analysis.negated();
    }
    let candidates = analysis.candidates.iter().enumerate();
    let move_infos: Vec<Value> =
        candidates.map(|(order, each)| move_info(ticket, order, each, is_reversed)).collect();
    let lead = rounded(analysis.lead.unwrap_or(0.0), 3);
    let deviation = glance.score_deviation();
    let mut answer = json!({
        "id": query.id,
        "isDuringSearch": is_during_search,
        "turnNumber": ticket.turn,
        "rootInfo": {
            "currentPlayer": letter(analysis.turn),
            "visits": analysis.visits,
            "winrate": rounded(analysis.win_rate, 6),
            "scoreLead": lead,
            "scoreSelfplay": lead,
            "scoreStdev": rounded(deviation, 3),
        },
        "moveInfos": move_infos,
    });
    if query.wants_ownership {
        answer["ownership"] = ownership(&analysis.ownership);
    }
    if query.wants_policy {
        let probability = |spot: Spot| {
            let is_legal = spot == Spot::PASS || glance.legal.contains(spot);
            if is_legal { rounded(glance.policy[spot.index()], 8) } else { -1.0 }
        };
        let points = query.board.size().points().map(Spot::from);
        answer["policy"] = points.chain([Spot::PASS]).map(probability).collect();
    }
    answer
}

fn move_info(ticket: &Ticket, order: usize, candidate: &Candidate, is_reversed: bool) -> Value {
    let size = ticket.query.board.size();
    let line = candidate.line.iter().take(ticket.query.line_length.saturating_add(1));
    let lead = rounded(candidate.lead.unwrap_or(0.0), 3);
    // The lower bound is the mover's, so it lies above the other side's win rate.
    let doubt = 0.35 / (candidate.visits.max(1) as f32).sqrt();
    let bound = candidate.win_rate + if is_reversed { doubt } else { -doubt };
    let mut info = json!({
        "move": vertex(size, candidate.action),
        "order": order,
        "visits": candidate.visits,
        "winrate": rounded(candidate.win_rate, 6),
        "lcb": rounded(bound, 6),
        "scoreLead": lead,
        "scoreMean": lead,
        "scoreSelfplay": lead,
        "scoreStdev": rounded(candidate.deviation.unwrap_or(0.0), 3),
        "prior": rounded(candidate.prior, 8),
        "pv": line.map(|&action| vertex(size, action)).collect::<Vec<_>>(),
    });
    if ticket.query.wants_ownership_after_moves {
        info["ownership"] = ownership(&candidate.ownership);
    }
    info
}

fn ownership(owners: &[f32]) -> Value {
    owners.iter().map(|&owner| rounded(owner, 4)).collect()
}

fn rounded(figure: f32, decimals: i32) -> f64 {
    let steps = 10_f64.powi(decimals);
    (f64::from(figure) * steps).round() / steps
}
