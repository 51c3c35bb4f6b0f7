//! What the library's games played in the position on show.

use go_doc::Position;
use go_library::Explored;
use go_session::Session;
use iced::Task;

use super::jobs::Services;
use crate::task::Job;

#[derive(Default)]
pub struct Explorer {
    pub is_on: bool,
    pub found: Option<Explored>,
    /// For a position, in one state of the library.
    job: Job<(Position, u64)>,
}

impl Explorer {
    pub fn follow(
        &mut self,
        session: &Session,
        services: &Services,
    ) -> Task<Result<Explored, String>> {
        if !self.is_on || session.workspace().is_quiz() {
            self.job.stop();
            self.found = None;
            return Task::none();
        }
        let position = session.document().position().clone();
        let key = (position.clone(), services.library_number);
        if self.job.is_for(&key) {
            return Task::none();
        }
        self.found = None;
        let is_go = session.document().game().rules().is_go();
        self.job.start(
            key,
            services.library.ask(services.locale, move |library| library.explore(&position, is_go)),
        )
    }
}
