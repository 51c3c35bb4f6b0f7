//! Work that must not hold up the window.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use iced::Task;
use iced::futures::channel::{mpsc as stream, oneshot};

type Job<S> = Box<dyn FnOnce(&mut S) + Send>;

/// A thread with a state, which does its jobs in the order asked.
pub struct Worker<S>(Sender<Job<S>>);

impl<S: Send + 'static> Worker<S> {
    pub fn new(mut state: S) -> Self {
        let (sender, jobs) = mpsc::channel::<Job<S>>();
        std::thread::spawn(move || {
            for job in jobs {
                // A job that panics must not take the later saves with it.
                _ = catch_unwind(AssertUnwindSafe(|| job(&mut state)));
            }
        });
        Self(sender)
    }

    pub fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut S) -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, result) = oneshot::channel();
        _ = self.0.send(Box::new(move |state| _ = sender.send(job(state))));
        finished(result)
    }

    /// Blocks, so it is only for a window that is already lost.
    pub fn run_and_wait(&self, longest: Duration, job: impl FnOnce(&mut S) + Send + 'static) {
        let (sender, done) = mpsc::channel();
        _ = self.0.send(Box::new(move |state| {
            job(state);
            _ = sender.send(());
        }));
        _ = done.recv_timeout(longest);
    }
}

/// Runs a job on a thread of its own. It is given a way to report, which answers `false` once the
/// task has been dropped.
pub fn reporting<T: Send + 'static>(
    job: impl FnOnce(&dyn Fn(T) -> bool) -> T + Send + 'static,
) -> Task<T> {
    let (sender, reports) = stream::unbounded();
    std::thread::spawn(move || {
        let report = |message| sender.unbounded_send(message).is_ok();
        report(job(&report));
    });
    Task::stream(reports)
}

/// Runs a future that reports as it goes. Its result comes after its reports.
pub fn streaming<T: Send + 'static, F: Future<Output = T> + Send + 'static>(
    work: impl FnOnce(Box<dyn Fn(T) + Send>) -> F,
) -> Task<T> {
    let (sender, reports) = stream::unbounded();
    let last = sender.clone();
    let work = work(Box::new(move |message| _ = sender.unbounded_send(message)));
    Task::batch([
        Task::future(async move { _ = last.unbounded_send(work.await) }).discard(),
        Task::stream(reports),
    ])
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
        tokio::time::sleep(Duration::from_millis(milliseconds)).await;
        message
    })
}
