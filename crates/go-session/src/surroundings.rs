//! What a session needs to know of the program around it.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Attention {
    /// The user can move on its board.
    #[default]
    Shown,
    /// It is on show, behind a dialog.
    Covered,
    /// Another tab is on show.
    Hidden,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Surroundings {
    pub attention: Attention,
    /// Whether the computer offers blunders back.
    pub is_teaching: bool,
    /// Whether finished games go into the library.
    pub keeps_games: bool,
    /// Whether an outside engine of the match is starting.
    pub is_engine_starting: bool,
    /// Changes when another engine or network takes over the analysis.
    pub analyser: u64,
    /// The visits and the candidates that live analysis is set to.
    pub analysis_effort: [u32; 2],
}
