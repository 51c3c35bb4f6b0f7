//! The link of a tab's room on the network.

use std::sync::Arc;

use go_net::{Link, Order, Plan, Reach, ReachError};
use go_play::RequestId;
use go_session::Report;
use iced::Task;
use iced::futures::stream;
use tokio::sync::Notify;

/// The room runs for as long as this is kept.
pub struct Connection {
    pub request: RequestId,
    link: Link,
    is_ready: Arc<Notify>,
}

impl Connection {
    /// A view is sent only once the last has been taken, so they cannot pile up in the window.
    pub fn open(
        request: RequestId,
        plan: Plan,
        reach: Result<Reach, ReachError>,
    ) -> (Self, Task<Report>) {
        let (link, views) = Link::start(plan, reach);
        let is_ready = Arc::new(Notify::new());
        is_ready.notify_one();
        let reports = stream::unfold((views, is_ready.clone()), async |(mut views, is_ready)| {
            is_ready.notified().await;
            let report = Report::Room(Box::new(views.next().await?));
            Some((report, (views, is_ready)))
        });
        (Self { request, link, is_ready }, Task::stream(reports))
    }

    pub fn order(&self, order: Order) {
        self.link.order(order);
    }

    pub fn note_report(&self, request: RequestId) {
        if request == self.request {
            self.is_ready.notify_one();
        }
    }
}
