//! Waiting that leaves out the time for which the program is suspended.

use std::time::Duration;

use tokio::time::{Instant, sleep};

const STEP: Duration = Duration::from_millis(250);

/// A step that takes far too long does not count, so an answer that came meanwhile is still read.
pub(crate) async fn sleep_awake(mut left: Duration) {
    while !left.is_zero() {
        let started = Instant::now();
        sleep(left.min(STEP)).await;
        if started.elapsed() < 4 * STEP {
            left = left.saturating_sub(started.elapsed());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_suspension_does_not_count() {
        let started = Instant::now();
        let suspension = tokio::time::advance(Duration::from_secs(60));
        tokio::join!(sleep_awake(Duration::from_secs(5)), suspension);
        assert_eq!(started.elapsed().as_secs(), 65);
    }
}
