//! Every command, and the menus that they stand in.

mod spec;
mod specs;

use go_app::{MoveNumbers, Text};
use go_doc::{Size, Transform};

use crate::shortcut::Shortcut;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    New,
    Open,
    OpenRecent,
    OpenNeighbour { is_next: bool },
    Reopen,
    Save,
    SaveAs,
    Export,
    Settings,
    Quit,
    Undo,
    Redo,
    CopyGame,
    PasteGame,
    CopyPicture,
    CopyVariation,
    PasteVariation,
    Promote,
    ShiftVariation(isize),
    DeleteVariation,
    CorrectMove,
    PlayMode,
    EditMode,
    CountMode,
    Pass,
    TakeBack,
    Resign,
    NoResult,
    Hint,
    Pause,
    PlayAgain,
    Accept,
    Resume,
    ToggleSize,
    NewBoard(Size),
    Info,
    Games,
    Transform(Transform),
    First,
    Back,
    Forward,
    Last,
    BackTen,
    ForwardTen,
    Variation(isize),
    GoToMove,
    Find,
    FindNext,
    Autoplay,
    TryOut,
    Keep,
    Solve,
    Retry,
    ShowSolution,
    NextProblem,
    Guess,
    PlayComputer,
    OtherGames,
    PlayOn,
    NextChallenge,
    Teaching,
    Lessons,
    Engines,
    GetNetwork,
    Estimate,
    Analyse,
    AddLine,
    Review,
    ShowReview,
    Mistake { is_next: bool },
    TryAgain,
    ExportReview,
    RemoveReview,
    Library,
    Explore,
    ListGames,
    Territory,
    MarkAtari,
    Numbers(MoveNumbers),
    NextMoves,
    Coordinates,
    BoardAlone,
    Keys,
    About,
}

pub struct Menu {
    pub title: Text,
    /// A line is drawn between groups.
    pub groups: &'static [&'static [Command]],
}

impl Menu {
    pub fn commands(&self) -> impl Iterator<Item = Command> {
        self.groups.iter().copied().flatten().copied()
    }
}

pub const MENUS: &[Menu] = {
    use Command::*;
    use go_doc::Transform::*;
    &[
        Menu {
            title: Text::MenuFile,
            groups: &[
                &[New, Open, OpenRecent, Library],
                &[OpenNeighbour { is_next: false }, OpenNeighbour { is_next: true }, Reopen],
                &[Save, SaveAs, Export],
                &[Engines, Settings, Quit],
            ],
        },
        Menu {
            title: Text::MenuEdit,
            groups: &[
                &[Undo, Redo],
                &[CopyGame, PasteGame, CopyPicture],
                &[EditMode, CorrectMove],
                &[
                    Promote,
                    ShiftVariation(-1),
                    ShiftVariation(1),
                    CopyVariation,
                    PasteVariation,
                    DeleteVariation,
                ],
            ],
        },
        Menu {
            title: Text::MenuGame,
            groups: &[
                &[Pass, TakeBack, Resign, Estimate, CountMode],
                &[PlayComputer, PlayOn, Hint, Teaching, Pause, PlayAgain],
                &[ToggleSize, Info, Games],
                &[
                    Transform(RotateClockwise),
                    Transform(RotateAnticlockwise),
                    Transform(MirrorLeftRight),
                    Transform(MirrorTopBottom),
                    Transform(SwapColors),
                ],
            ],
        },
        Menu {
            title: Text::MenuMoves,
            groups: &[
                &[First, BackTen, Back, Forward, ForwardTen, Last],
                &[Variation(-1), Variation(1)],
                &[GoToMove, Find, FindNext, Autoplay],
            ],
        },
        Menu {
            title: Text::MenuStudy,
            groups: &[
                &[Analyse, AddLine, Explore],
                &[
                    Review,
                    Mistake { is_next: false },
                    Mistake { is_next: true },
                    TryAgain,
                    ExportReview,
                    RemoveReview,
                ],
                &[TryOut, Guess],
                &[Solve, Retry, NextProblem],
            ],
        },
        Menu {
            title: Text::MenuView,
            groups: &[
                &[
                    Numbers(MoveNumbers::None),
                    Numbers(MoveNumbers::LastFew),
                    Numbers(MoveNumbers::All),
                    Numbers(MoveNumbers::Variation),
                ],
                &[NextMoves, MarkAtari, Territory, Coordinates],
                &[BoardAlone],
            ],
        },
        Menu { title: Text::MenuHelp, groups: &[&[Lessons, Keys, About]] },
    ]
};

impl Command {
    /// Every command that has a place in a menu, as each one with a key does.
    pub fn in_menus() -> impl Iterator<Item = Command> {
        MENUS.iter().flat_map(Menu::commands)
    }

    pub fn bound_to(shortcut: Shortcut) -> Option<Command> {
        Self::in_menus().find(|command| command.spec().keys.contains(&shortcut))
    }

    pub fn label(self) -> Text {
        self.spec().label
    }

    /// The command's keys, as menus and tooltips show them.
    pub fn keys(self) -> Option<String> {
        self.spec().keys.first().map(Shortcut::to_string)
    }
}
