//! Pings and pongs, which hosts and guests take alike from anybody.

use std::time::Instant;

use crate::ending::Farewell;
use crate::game::Contest;
use crate::line::Line;
use crate::wire::Message;

/// `contest` is the game that the other side plays in, if any.
pub(super) fn take(
    message: &Message,
    line: &mut Line,
    contest: Option<&mut Contest>,
    now: Instant,
) -> Result<(), Farewell> {
    match (message, contest) {
        (Message::Ping, Some(contest)) => line.send(contest.pong()),
        (Message::Ping, None) => line.send(Message::Pong { seen: 0, spent: 0 }),
        (&Message::Pong { seen, spent }, contest) => {
            if let (true, Some(contest)) = (line.take_pong(now), contest) {
                contest.take_pong(seen, spent)?;
            }
        }
        _ => {}
    }
    Ok(())
}
