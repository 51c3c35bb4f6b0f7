//! Every command, and the menus that they stand in. What each does is in `commands::table`.

use go_app::{MoveNumbers, Switch};
use go_doc::{Size, Transform};
use go_text::TextId;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    File(FileCommand),
    Edit(EditCommand),
    Game(GameCommand),
    Moves(MovesCommand),
    Study(StudyCommand),
    View(ViewCommand),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum FileCommand {
    New,
    Open,
    OpenRecent,
    Library,
    OpenNeighbour { is_next: bool },
    Reopen,
    Save,
    SaveAs,
    Export,
    Engines,
    Settings,
    CloseTab,
    Quit,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EditCommand {
    Undo,
    Redo,
    CopyGame,
    PasteGame,
    CopyPicture,
    EditMode,
    CorrectMove,
    Promote,
    ShiftVariation(isize),
    CopyVariation,
    PasteVariation,
    DeleteVariation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum GameCommand {
    PlayMode,
    Pass,
    TakeBack,
    Resign,
    CountMode,
    PlayComputer,
    PlayOn,
    Hint,
    Pause,
    NextGame,
    ToggleSize,
    NewBoard(Size),
    Info,
    Games,
    Transform(Transform),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MovesCommand {
    First,
    BackTen,
    Back,
    Forward,
    ForwardTen,
    Last,
    Variation(isize),
    GoToMove,
    Find,
    FindNext,
    Autoplay,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StudyCommand {
    Analyse,
    Estimate,
    AddLine,
    Explore,
    Review,
    Mistake { is_next: bool },
    TryAgain,
    ExportReview,
    RemoveReview,
    TryOut,
    Guess,
    Solve,
    Retry,
    NextProblem,
    Lessons,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ViewCommand {
    Numbers(MoveNumbers),
    Switch(Switch),
    CycleTabs(isize),
    BoardAlone,
    Keys,
    About,
}

macro_rules! commands {
    ($($variant:ident($kind:ty)),*) => {$(
        impl From<$kind> for Command {
            fn from(command: $kind) -> Self {
                Command::$variant(command)
            }
        }
    )*};
}

commands!(
    File(FileCommand),
    Edit(EditCommand),
    Game(GameCommand),
    Moves(MovesCommand),
    Study(StudyCommand),
    View(ViewCommand)
);

pub struct Menu {
    pub title: TextId,
    /// A line is drawn between groups.
    pub groups: &'static [&'static [Command]],
}

impl Menu {
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.groups.iter().copied().flatten().copied()
    }
}

impl Command {
    /// Every command that has a place in a menu, as each one with a key does.
    pub fn in_menus() -> impl Iterator<Item = Command> {
        MENUS.iter().flat_map(Menu::commands)
    }
}

#[rustfmt::skip]
pub const MENUS: &[Menu] = {
    use Command::{Edit, File, Game, Moves, Study, View};
    use {EditCommand as E, FileCommand as F, GameCommand as G, MovesCommand as M, StudyCommand as S, ViewCommand as V};
    &[
        Menu { title: TextId::MenuFile, groups: &[
            &[File(F::New), File(F::Open), File(F::OpenRecent), File(F::Library)],
            &[File(F::OpenNeighbour { is_next: false }), File(F::OpenNeighbour { is_next: true }), File(F::Reopen)],
            &[File(F::Save), File(F::SaveAs), File(F::Export)],
            &[File(F::Engines), File(F::Settings)],
            &[File(F::CloseTab), File(F::Quit)],
        ] },
        Menu { title: TextId::MenuEdit, groups: &[
            &[Edit(E::Undo), Edit(E::Redo)],
            &[Edit(E::CopyGame), Edit(E::PasteGame), Edit(E::CopyPicture)],
            &[Edit(E::EditMode), Edit(E::CorrectMove)],
            &[Edit(E::Promote), Edit(E::ShiftVariation(-1)), Edit(E::ShiftVariation(1))],
            &[Edit(E::CopyVariation), Edit(E::PasteVariation), Edit(E::DeleteVariation)],
        ] },
        Menu { title: TextId::MenuGame, groups: &[
            &[Game(G::Pass), Game(G::TakeBack), Game(G::Resign), Study(S::Estimate), Game(G::CountMode)],
            &[
                Game(G::PlayComputer), Game(G::PlayOn), Game(G::Hint), View(V::Switch(Switch::Teaching)),
                Game(G::Pause), Game(G::NextGame),
            ],
            &[Game(G::ToggleSize), Game(G::Info), Game(G::Games)],
            &[
                Game(G::Transform(Transform::RotateClockwise)), Game(G::Transform(Transform::RotateAnticlockwise)),
                Game(G::Transform(Transform::MirrorLeftRight)), Game(G::Transform(Transform::MirrorTopBottom)),
                Game(G::Transform(Transform::SwapColors)),
            ],
        ] },
        Menu { title: TextId::MenuMoves, groups: &[
            &[Moves(M::First), Moves(M::BackTen), Moves(M::Back), Moves(M::Forward), Moves(M::ForwardTen), Moves(M::Last)],
            &[Moves(M::Variation(-1)), Moves(M::Variation(1))],
            &[Moves(M::GoToMove), Moves(M::Find), Moves(M::FindNext), Moves(M::Autoplay)],
        ] },
        Menu { title: TextId::MenuStudy, groups: &[
            &[Study(S::Analyse), Study(S::AddLine), Study(S::Explore)],
            &[
                Study(S::Review), Study(S::Mistake { is_next: false }), Study(S::Mistake { is_next: true }),
                Study(S::TryAgain), Study(S::ExportReview), Study(S::RemoveReview),
            ],
            &[Study(S::TryOut), Study(S::Guess)],
            &[Study(S::Solve), Study(S::Retry), Study(S::NextProblem)],
        ] },
        Menu { title: TextId::MenuView, groups: &[
            &[
                View(V::Numbers(MoveNumbers::None)), View(V::Numbers(MoveNumbers::LastFew)),
                View(V::Numbers(MoveNumbers::All)), View(V::Numbers(MoveNumbers::Variation)),
            ],
            &[
                View(V::Switch(Switch::NextMoves)), View(V::Switch(Switch::MarkAtari)),
                View(V::Switch(Switch::Territory)), View(V::Switch(Switch::Coordinates)),
            ],
            &[View(V::CycleTabs(1)), View(V::CycleTabs(-1)), View(V::BoardAlone)],
        ] },
        Menu { title: TextId::MenuHelp, groups: &[&[Study(S::Lessons), View(V::Keys), View(V::About)]] },
    ]
};
