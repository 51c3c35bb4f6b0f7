//! Work that must not hold up the window.

use std::sync::mpsc::{self, Sender};

use go_app::Recovery;
use iced::Task;
use iced::futures::channel::oneshot;

type Job = Box<dyn FnOnce(&mut Recovery) + Send>;

/// One thread for all writing, so that saves, recovery and settings land in the order asked.
pub struct Disk(Sender<Job>);

impl Disk {
    pub fn new(mut recovery: Recovery) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::spawn(move || jobs.into_iter().for_each(|job| job(&mut recovery)));
        Self(sender)
    }

    pub fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Recovery) -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, result) = oneshot::channel();
        _ = self.0.send(Box::new(move |recovery| _ = sender.send(job(recovery))));
        finished(result)
    }
}

/// Runs a job on a thread of its own, where one that hangs holds up nothing else.
pub fn in_background<T: Send + 'static>(job: impl FnOnce() -> T + Send + 'static) -> Task<T> {
    let (sender, result) = oneshot::channel();
    std::thread::spawn(move || _ = sender.send(job()));
    finished(result)
}

fn finished<T: Send + 'static>(result: oneshot::Receiver<T>) -> Task<T> {
    Task::perform(result, Result::ok).and_then(Task::done)
}

pub fn after<T: Send + 'static>(milliseconds: u64, message: T) -> Task<T> {
    Task::future(async move {
        tokio::time::sleep(std::time::Duration::from_millis(milliseconds)).await;
        message
    })
}
