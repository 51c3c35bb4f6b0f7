//! Asks an outside engine for moves. Each request sends the whole board.

use std::time::Duration;

use go_doc::{Action, Game, Illegal, Point, Size};

use super::{mask_of, numbers, point_at};
use crate::process::Process;
use crate::{Cause, Failure, Question};

/// Some engines load large files before their first word.
const START_TIME: Duration = Duration::from_secs(15);
/// How late an answer may be, beyond twice the time given.
const GRACE: Duration = Duration::from_secs(2);

pub(crate) struct Session {
    process: Process,
    size: Size,
}

impl Session {
    pub async fn start(process: Process, game: &Game) -> Result<Self, Failure> {
        let mut session = Self { process, size: game.position().grid().size() };
        let request = match (session.size.width(), session.size.height()) {
            (width, height) if width == height => format!("START {width}\n"),
            (width, height) => format!("RECTSTART {width},{height}\n"),
        };
        session
            .exchange(&request, START_TIME, |line| line.eq_ignore_ascii_case("OK").then_some(()))
            .await?;
        Ok(session)
    }

    pub fn is_for(&self, game: &Game) -> bool {
        self.size == game.position().grid().size()
    }

    pub async fn ask(&mut self, question: &Question) -> Result<Point, Failure> {
        let Question { game, stones, time, .. } = question;
        let rule = game.rules().row().map_or(0, mask_of);
        let mut request = format!(
            "INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {}\nINFO time_left {}\nBOARD\n",
            time.as_millis(),
            i32::MAX
        );
        for &(point, color) in stones {
            request += &format!(
                "{},{},{}\n",
                point.x,
                point.y,
                if color == game.position().turn() { 1 } else { 2 }
            );
        }
        let as_move =
            |line: &str| <[i64; 2]>::try_from(numbers(line.trim_start_matches("SUGGEST"))?).ok();
        let [x, y] = self.exchange(&(request + "DONE\n"), *time * 2 + GRACE, as_move).await?;
        let point = point_at(x, y);
        match point
            .ok_or(Illegal::OffBoard)
            .and_then(|point| game.check(Action::Place(point)).map(|()| point))
        {
            Ok(point) => Ok(point),
            Err(why) => Err(self.process.failure(Cause::IllegalMove(why)).await),
        }
    }

    /// Sends a request, and reads past any chatter to the line that answers it.
    async fn exchange<T>(
        &mut self,
        request: &str,
        time: Duration,
        answer: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Failure> {
        let talk = async {
            self.process.send(request).await;
            loop {
                let line = self.process.receive().await?;
                if line.starts_with("ERROR") || line.starts_with("UNKNOWN") {
                    return Err(Cause::Refused);
                }
                if let Some(answer) = answer(&line) {
                    return Ok(answer);
                }
            }
        };
        match tokio::time::timeout(time, talk).await.unwrap_or(Err(Cause::Hung)) {
            Ok(answer) => Ok(answer),
            Err(cause) => Err(self.process.failure(cause).await),
        }
    }
}
