//! Work that ends when nobody waits for it any more.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

#[derive(Default)]
pub(crate) struct StopOnDrop(pub Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

/// Runs on a thread that may block. The flag is set when the future is dropped.
pub(crate) async fn until_dropped<T: Send + 'static>(
    work: impl FnOnce(&AtomicBool) -> Option<T> + Send + 'static,
) -> Option<T> {
    let guard = StopOnDrop::default();
    let stop = guard.0.clone();
    tokio::task::spawn_blocking(move || work(&stop)).await.ok()?
}
