//! An outside engine's start, which can take minutes when KataGo first tunes itself to a GPU.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep_until};

use crate::EngineErrorKind;
use crate::awake::sleep_awake;

/// An engine that keeps writing is waited for this long.
const LONGEST_START: Duration = Duration::from_secs(3600);
/// A quicker start is not worth showing.
const SLOW: Duration = Duration::from_secs(1);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Idle,
    Starting,
    /// With the last line that the engine has written, which may be empty.
    Slow(String),
}

/// Shows a start and can cancel it. Clones share it, and it serves one start after another.
#[derive(Debug, Clone, Default)]
pub struct Startup {
    stage: watch::Sender<Stage>,
    cancellation: Arc<Notify>,
}

/// Goes back to idle however the start ends.
struct Starting<'a>(&'a Startup);

impl Drop for Starting<'_> {
    fn drop(&mut self) {
        self.0.stage.send_replace(Stage::Idle);
    }
}

impl Startup {
    pub fn is_starting(&self) -> bool {
        *self.stage.borrow() != Stage::Idle
    }

    /// While a start is slow, what the engine wrote last; empty if it has written nothing yet.
    pub fn last_line(&self) -> Option<String> {
        if let Stage::Slow(line) = &*self.stage.borrow() { Some(line.clone()) } else { None }
    }

    /// Makes a start that is under way fail with [`EngineErrorKind::Cancelled`].
    pub fn cancel(&self) {
        self.cancellation.notify_waiters();
    }

    /// Calls `changed` when a start begins, ends or has a new line, at most ten times a second.
    pub async fn watch(self, changed: impl Fn()) {
        let mut stages = self.stage.subscribe();
        drop(self);
        while stages.changed().await.is_ok() {
            changed();
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }

    /// Waits for `answer` until the engine has written no line for the time of `silence`.
    pub(crate) async fn wait<T>(
        &self,
        answer: impl Future<Output = Result<T, EngineErrorKind>>,
        mut lines: watch::Receiver<String>,
        silence: Duration,
    ) -> Result<T, EngineErrorKind> {
        let cancelled = self.cancellation.notified();
        let longest = sleep_awake(LONGEST_START);
        let quiet = sleep_awake(silence);
        tokio::pin!(answer, cancelled, longest, quiet);
        let _starting = Starting(self);
        let started = Instant::now();
        loop {
            let is_slow = started.elapsed() >= SLOW;
            let line = lines.borrow_and_update().clone();
            self.stage.send_replace(if is_slow { Stage::Slow(line) } else { Stage::Starting });
            tokio::select! {
                biased;
                () = &mut cancelled => return Err(EngineErrorKind::Cancelled),
                result = &mut answer => return result,
                () = &mut longest => return Err(EngineErrorKind::Hung),
                () = &mut quiet => return Err(EngineErrorKind::Hung),
                () = sleep_until(started + SLOW), if !is_slow => {}
                Ok(()) = lines.changed() => quiet.set(sleep_awake(silence)),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SILENCE: Duration = Duration::from_secs(45);

    /// An engine that writes a line every 30 seconds, and answers some seconds after the last.
    async fn start(
        startup: &Startup,
        lines: u32,
        answers_after: u64,
    ) -> Result<(), EngineErrorKind> {
        let (writer, reader) = watch::channel(String::new());
        let answer = async {
            for line in 1..=lines {
                tokio::time::sleep(Duration::from_secs(30)).await;
                writer.send_replace(format!("tuning {line}"));
            }
            tokio::time::sleep(Duration::from_secs(answers_after)).await;
            Ok(())
        };
        startup.wait(answer, reader, SILENCE).await
    }

    #[tokio::test(start_paused = true)]
    async fn an_engine_is_waited_for_while_it_writes() {
        let startup = Startup::default();
        assert_eq!(start(&startup, 20, 40).await, Ok(()));
        assert_eq!(start(&startup, 20, 50).await, Err(EngineErrorKind::Hung));
        assert_eq!(start(&startup, 200, 0).await, Err(EngineErrorKind::Hung));
        assert_eq!(startup.last_line(), None);
    }

    #[tokio::test(start_paused = true)]
    async fn a_start_is_shown_and_can_be_cancelled() {
        let startup = Startup::default();
        let user = async {
            tokio::time::sleep(Duration::from_secs(70)).await;
            assert_eq!(startup.last_line().as_deref(), Some("tuning 2"));
            startup.cancel();
        };
        assert_eq!(tokio::join!(start(&startup, 20, 0), user).0, Err(EngineErrorKind::Cancelled));
        assert_eq!(start(&startup, 1, 0).await, Ok(()));
    }
}
