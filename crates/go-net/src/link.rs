//! Carries a room's messages over iroh, on a thread of its own.

mod door;
mod endpoint;
mod frames;
mod hosting;
mod joining;
mod nearby;
mod reach;
mod switchboard;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use tokio::sync::{mpsc, watch};

use crate::ending::Ending;
use crate::keys::Secret;
use crate::plan::{Plan, Target};
use crate::room::{Guest, Host, Order, Status, View};
pub use nearby::watch_nearby;
pub use reach::{Overrides, Reach, ReachError, Relay};
use switchboard::Switchboard;

/// How long a link that is ending may take to say so.
const LAST_WORDS: Duration = Duration::from_secs(2);

static RUNNING: AtomicUsize = AtomicUsize::new(0);

/// A running room. Dropping it [suspends](crate::Room::suspend) the room.
pub struct Link {
    orders: mpsc::UnboundedSender<Order>,
}

/// The views of a link. One that has not been looked at gives way to the next.
pub struct Views(watch::Receiver<View>);

impl Views {
    /// `None` after the view that has the room's ending.
    pub async fn next(&mut self) -> Option<View> {
        self.0.changed().await.ok()?;
        Some(self.0.borrow_and_update().clone())
    }
}

/// Counts a link's thread, and leaves an ending in the last view however the thread ends.
struct Running(watch::Sender<View>);

impl Running {
    fn end(&self, ending: Ending) {
        self.0.send_if_modified(|view| {
            let is_open = view.ending().is_none();
            if is_open {
                view.status = Status::Ended(ending);
            }
            is_open
        });
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.end(Ending::Failed("the connection has stopped".into()));
        RUNNING.fetch_sub(1, Ordering::Relaxed);
    }
}

impl Link {
    /// This is the first that anything listens or connects.
    pub fn start(plan: Plan, reach: Result<Reach, ReachError>) -> (Self, Views) {
        let (orders, ordered) = mpsc::unbounded_channel();
        let (shown, views) = watch::channel(View::default());
        RUNNING.fetch_add(1, Ordering::Relaxed);
        let running = Running(shown.clone());
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let outcome = runtime.map_err(failed).and_then(|runtime| {
                let work = run(plan, reach, Switchboard::new(ordered, shown));
                let outcome = runtime.block_on(work);
                runtime.shutdown_background();
                outcome
            });
            if let Err(ending) = outcome {
                log::warn!("a link has failed: {ending}");
                running.end(ending);
            }
        });
        (Self { orders }, Views(views))
    }

    pub fn order(&self, order: Order) {
        _ = self.orders.send(order);
    }
}

fn failed(cause: impl std::fmt::Display) -> Ending {
    Ending::Failed(cause.to_string())
}

async fn run(
    plan: Plan,
    reach: Result<Reach, ReachError>,
    switchboard: Switchboard,
) -> Result<(), Ending> {
    let reach = reach.map_err(failed)?;
    match plan {
        Plan::Invite { terms, takes_knocks } => {
            let host = Host::inviting(Secret::random(), terms, takes_knocks);
            hosting::run(host, None, &reach, switchboard).await
        }
        Plan::Share { name } => {
            hosting::run(Host::sharing(Secret::random(), &name), None, &reach, switchboard).await
        }
        Plan::Join { name, target } => {
            let code = if let Target::Code(open) = &target { Some(open.code) } else { None };
            let guest = Guest::joining(Secret::random(), &name, code);
            joining::run(guest, target, &reach, switchboard).await
        }
        Plan::Resume(saved) if saved.is_host() => {
            let host = Host::resuming(&saved, Instant::now()).map_err(failed)?;
            hosting::run(host, Some(saved.host), &reach, switchboard).await
        }
        Plan::Resume(saved) => {
            let guest = Guest::resuming(&saved, Instant::now()).map_err(failed)?;
            joining::run(guest, Target::Room(saved.host), &reach, switchboard).await
        }
    }
}

/// Gives the links that have been dropped time to tell the other side, before the program ends.
pub fn wait_for_links() {
    let deadline = Instant::now() + LAST_WORDS;
    while RUNNING.load(Ordering::Relaxed) > 0 && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(10));
    }
}
