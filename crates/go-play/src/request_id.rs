use std::sync::atomic::{AtomicU64, Ordering};

/// Names one request for slow work. A result with any other than the present id is dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct RequestId(u64);

impl RequestId {
    /// An id that this program has not used before.
    pub fn issue() -> Self {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Self(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}
