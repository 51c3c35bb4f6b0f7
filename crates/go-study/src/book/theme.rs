//! What a problem of Igo's is about, and the words that go with it.

use go_text::TextId;

use crate::reasons::Topic;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Theme {
    Capture,
    Escape,
    Connect,
    Cut,
    Ladder,
    Net,
    Snapback,
    Live,
    Kill,
    Race,
}

impl Theme {
    /// In the order in which the course teaches them.
    pub const ALL: [Theme; 10] = {
        use Theme::*;
        [Capture, Escape, Connect, Cut, Ladder, Net, Snapback, Live, Kill, Race]
    };

    /// Its name in SGF, its title and its hint.
    fn words(self) -> (&'static str, TextId, TextId) {
        match self {
            Theme::Capture => ("capture", TextId::ThemeCapture, TextId::HintCapture),
            Theme::Escape => ("escape", TextId::ThemeEscape, TextId::HintEscape),
            Theme::Connect => ("connect", TextId::ThemeConnect, TextId::HintConnect),
            Theme::Cut => ("cut", TextId::ThemeCut, TextId::HintCut),
            Theme::Ladder => ("ladder", TextId::ThemeLadder, TextId::HintLadder),
            Theme::Net => ("net", TextId::ThemeNet, TextId::HintNet),
            Theme::Snapback => ("snapback", TextId::ThemeSnapback, TextId::HintSnapback),
            Theme::Live => ("live", TextId::ThemeLive, TextId::HintLive),
            Theme::Kill => ("kill", TextId::ThemeKill, TextId::HintKill),
            Theme::Race => ("race", TextId::ThemeRace, TextId::HintRace),
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.words().0 == name)
    }

    pub fn title(self) -> TextId {
        self.words().1
    }

    pub(crate) fn hint(self) -> TextId {
        self.words().2
    }

    /// What is asked, which does not give the theme away, and what is said of a failure.
    pub(crate) fn task(self) -> (TextId, TextId) {
        match self {
            Theme::Escape | Theme::Connect => (TextId::TaskSave, TextId::WrongCaught),
            Theme::Live => (TextId::TaskLive, TextId::WrongDies),
            Theme::Kill => (TextId::TaskKill, TextId::WrongLives),
            _ => (TextId::TaskCapture, TextId::WrongEscapes),
        }
    }

    /// The mistakes in games that it helps with.
    pub(crate) fn topic(self) -> Topic {
        match self {
            Theme::Capture | Theme::Escape | Theme::Snapback => Topic::Captures,
            Theme::Connect | Theme::Cut => Topic::Cuts,
            Theme::Ladder | Theme::Net => Topic::Ladders,
            Theme::Live | Theme::Kill | Theme::Race => Topic::LifeAndDeath,
        }
    }
}
