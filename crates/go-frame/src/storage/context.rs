use go_app::Settings;
use go_session::{Session, SessionId};
use go_text::Locale;

/// What storage may look at.
pub struct Context<'a> {
    pub sessions: Vec<&'a Session>,
    pub settings: &'a Settings,
    pub locale: Locale,
}

impl Context<'_> {
    /// `None` if the tab has closed meanwhile.
    pub fn session(&self, id: SessionId) -> Option<&Session> {
        self.sessions.iter().copied().find(|session| session.id() == id)
    }
}
