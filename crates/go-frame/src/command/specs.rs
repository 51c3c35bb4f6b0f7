//! The one table: each command's label, its keys, when it can act, and what it does.

use go_app::{MoveNumbers, Text};
use go_doc::{Action, Document, Outcome, Size, Transform};
use iced::keyboard::key::Named;

use super::Command;
use super::spec::{Spec, act, change, mode, show, step, switch, task};
use crate::dialog::{Dialog, Preset, Prompt};
use crate::frame::analysis::{View, can_analyse};
use crate::frame::review::Aspect;
use crate::frame::{Frame, Intent};
use crate::shortcut::{Shortcut, ctrl, key};
use crate::table::{Editor, Mode, Tool};

fn has_earlier(document: &Document) -> bool {
    document.depth() > 0
}

fn has_later(document: &Document) -> bool {
    document.depth() + 1 < document.line().len()
}

fn has_moves(document: &Document) -> bool {
    document.line().len() > 1
}

fn has_file(frame: &Frame) -> bool {
    frame.files.source.is_some()
}

fn is_solving(frame: &Frame) -> bool {
    matches!(frame.table.mode(), Mode::Problem(..) | Mode::Drill(_))
}

fn is_go_for_engines(document: &Document) -> bool {
    document.game().rules().is_go() && can_analyse(document)
}

fn has_review(frame: &Frame) -> bool {
    frame.review.shown.is_some() && frame.review.progress().is_none() && !frame.table.is_on_copy()
}

fn analysis(label: Text, view: View) -> Spec {
    act(label, move |frame| frame.analysis.toggle(view))
        .on_if(move |frame| frame.analysis.view == view)
        .outside_quiz()
}

impl Command {
    pub fn spec(self) -> Spec {
        use Command as C;
        match self {
            C::New => {
                task(Text::NewGame, |f| f.guard(Intent::SetUpGame(Preset::AsBefore))).key(ctrl('n'))
            }
            C::Open => task(Text::Open, |f| f.guard(Intent::ChooseFile)).key(ctrl('o')),
            C::OpenRecent => show(Text::OpenRecent, Frame::recent_files)
                .key(ctrl('o').shift())
                .when(|f| !f.settings.recent_files.is_empty()),
            C::OpenNeighbour { is_next } => {
                let (label, named) = if is_next {
                    (Text::NextFile, Named::PageDown)
                } else {
                    (Text::PreviousFile, Named::PageUp)
                };
                task(label, move |f| f.open_neighbour(is_next))
                    .key(key(named).ctrl())
                    .when(has_file)
            }
            C::Reopen => show(Text::Reopen, Frame::encodings).when(has_file),
            C::Save => task(Text::Save, |f| f.save(None)).key(ctrl('s')),
            C::SaveAs => task(Text::SaveAs, |f| f.save_as(None)).key(ctrl('s').shift()),
            C::Export => show(Text::ExportDiagram, |f| Dialog::export(f.table.document()))
                .key(ctrl('e').shift()),
            C::Settings => show(Text::Settings, |f| Dialog::settings(&f.settings)).key(ctrl(',')),
            C::Quit => task(Text::Quit, |f| f.guard(Intent::Quit(true))).key(ctrl('q')),

            C::Undo => step(Text::Undo, Document::undo).key(ctrl('z')).given(Document::can_undo),
            C::Redo => step(Text::Redo, Document::redo)
                .key(ctrl('z').shift())
                .key(ctrl('y'))
                .given(Document::can_redo),
            C::CopyGame => task(Text::CopyGame, Frame::copy_game).key(ctrl('c')),
            C::PasteGame => task(Text::PasteGame, Frame::paste_game).key(ctrl('v')),
            C::CopyPicture => task(Text::CopyPicture, Frame::copy_board),
            C::CopyVariation => task(Text::CopyVariation, Frame::copy_variation)
                .key(ctrl('c').shift())
                .outside_quiz(),
            C::PasteVariation => task(Text::PasteVariation, Frame::paste_variation)
                .key(ctrl('v').shift())
                .outside_quiz(),
            C::Promote => change(Text::Promote, Document::promote_variation)
                .key(ctrl('m'))
                .given(|d| !d.is_on_main_line()),
            C::ShiftVariation(step) => {
                let (label, named) = if step < 0 {
                    (Text::VariationUp, Named::ArrowUp)
                } else {
                    (Text::VariationDown, Named::ArrowDown)
                };
                change(label, move |d| d.shift_variation(step))
                    .key(key(named).ctrl())
                    .given(move |d| d.can_shift_variation(step))
            }
            C::DeleteVariation => change(Text::DeleteVariation, Document::delete_variation)
                .key(key(Named::Delete))
                .given(has_earlier),
            C::CorrectMove => act(Text::CorrectMove, |f| {
                f.table.set_mode(Mode::Edit(Editor::new(Tool::CorrectMove)))
            })
            .on_record()
            .given(|d| d.node().played.is_some()),

            C::PlayMode => act(Text::PlayMode, |f| f.table.set_mode(Mode::Play))
                .on_if(|f| matches!(f.table.mode(), Mode::Play))
                .when(|f| f.table.tried().is_none()),
            C::EditMode => {
                let enter = |f: &mut Frame| {
                    f.table.set_mode(Mode::Edit(Editor::new(Tool::Stone(go_doc::Color::Black))))
                };
                mode(Text::EditMode, |mode| matches!(mode, Mode::Edit(_)), enter)
                    .key(ctrl('e'))
                    .on_record()
            }
            C::CountMode => mode(
                Text::CountMode,
                |mode| matches!(mode, Mode::Count(_)),
                |f| f.table.start_counting(),
            )
            .key(ctrl('k'))
            .on_record()
            .given(|d| d.game().rules().is_go()),
            C::Pass => act(Text::Pass, |f| _ = f.table.play(Action::Pass))
                .key(ctrl('p'))
                .when(|f| f.table.is_playing() && !matches!(f.table.mode(), Mode::Guess(_)))
                .given(|d| d.handicap_to_place() == 0 && d.game().rules().allows_passing()),
            C::Hint => task(Text::Hint, Frame::ask_for_hint)
                .key(ctrl('h'))
                .outside_quiz()
                .when(|f| f.table.is_playing())
                .given(can_analyse),
            C::Pause => act(Text::Pause, |f| f.set_paused(!f.table.is_paused()))
                .key(ctrl('p').shift())
                .on_if(|f| f.table.is_paused())
                .when(|f| f.table.is_match_under_way() || f.table.is_paused()),
            C::PlayAgain => act(Text::PlayAgain, Frame::play_again)
                .key(ctrl('n').shift())
                .on_record()
                .given(|d| !d.game().rules().is_go() && has_moves(d)),
            C::TakeBack => step(Text::TakeBack, Document::take_back)
                .key(key(Named::Backspace))
                .given(Document::can_take_back),
            C::Resign => show(Text::Resign, Frame::resignation)
                .key(ctrl('r').shift())
                .on_record()
                .given(Document::can_finish),
            C::NoResult => act(Text::EndWithNoResult, |f| f.table.record.finish(Outcome::Void))
                .on_record()
                .given(|document| document.can_finish() && document.game().is_in_long_cycle()),
            C::Accept => act(Text::AcceptResult, |f| f.table.accept_count()),
            C::Resume => act(Text::ResumePlay, |f| match f.table.mode() {
                Mode::Count(_) => f.table.set_mode(Mode::Play),
                _ => f.table.resume(),
            }),
            C::ToggleSize => task(Text::ToggleSize, |f| {
                let is_full = f.table.record.tree().size() == Size::NINETEEN
                    && f.table.record.game().rules().is_go();
                f.new_board(if is_full { Size::THIRTEEN } else { Size::NINETEEN })
            })
            .key(ctrl('b')),
            C::NewBoard(size) => task(Text::NewBoard, move |f| f.new_board(size)),
            C::Info => show(Text::GameInfo, |f| Dialog::info(f.table.record.tree().info()))
                .key(ctrl('i'))
                .on_record(),
            C::Games => {
                show(Text::Games, |f| Dialog::games(&f.table.record)).key(ctrl('j')).on_record()
            }
            C::Transform(transform) => {
                let label = match transform {
                    Transform::RotateClockwise => Text::RotateClockwise,
                    Transform::RotateAnticlockwise => Text::RotateAnticlockwise,
                    Transform::MirrorLeftRight => Text::MirrorLeftRight,
                    Transform::MirrorTopBottom => Text::MirrorTopBottom,
                    _ => Text::SwapColors,
                };
                change(label, move |d| d.transform(transform))
                    .when(move |f| transform != Transform::SwapColors || f.table.contest.is_none())
            }

            C::First => {
                change(Text::FirstMove, |d| d.seek(0)).key(key(Named::Home)).given(has_earlier)
            }
            C::Back => {
                change(Text::Back, |d| d.back(1)).key(key(Named::ArrowLeft)).given(has_earlier)
            }
            C::Forward => {
                change(Text::Forward, |d| d.forward(1)).key(key(Named::ArrowRight)).given(has_later)
            }
            C::Last => {
                change(Text::LastMove, |d| d.seek(usize::MAX)).key(key(Named::End)).given(has_later)
            }
            C::BackTen => {
                change(Text::BackTen, |d| d.back(10)).key(key(Named::PageUp)).given(has_earlier)
            }
            C::ForwardTen => change(Text::ForwardTen, |d| d.forward(10))
                .key(key(Named::PageDown))
                .given(has_later),
            C::Variation(step) => {
                let (label, named) = if step < 0 {
                    (Text::PreviousVariation, Named::ArrowUp)
                } else {
                    (Text::NextVariation, Named::ArrowDown)
                };
                change(label, move |d| d.variation(step).into_iter().for_each(|node| d.go_to(node)))
                    .key(key(named))
                    .given(move |d| d.variation(step).is_some())
            }
            C::GoToMove => show(Text::GoToMove, |_| Prompt::move_number().into())
                .key(ctrl('g'))
                .outside_quiz()
                .given(has_moves),
            C::Find => {
                show(Text::Find, |f| Prompt::search(&f.search).into()).key(ctrl('f')).on_record()
            }
            C::FindNext => task(Text::FindNext, Frame::find_next)
                .key(key(Named::F3))
                .on_record()
                .when(|f| !f.search.is_empty()),
            C::Autoplay => act(Text::Autoplay, Frame::toggle_autoplay)
                .key(ctrl('a').shift())
                .on_if(|f| f.is_autoplaying)
                .outside_quiz()
                .given(has_moves),

            C::TryOut => {
                let enter = |f: &mut Frame| {
                    f.table.set_mode(Mode::TryOut(Box::new(f.table.record.scratch())))
                };
                mode(Text::TryOut, |mode| matches!(mode, Mode::TryOut(_)), enter)
                    .key(ctrl('t'))
                    .outside_quiz()
            }
            C::Keep => act(Text::Keep, |f| f.table.keep_try_out()).given(Document::can_undo),
            C::Solve => mode(
                Text::SolveProblem,
                |mode| matches!(mode, Mode::Problem(..)),
                Frame::start_problem,
            )
            .key(ctrl('u')),
            C::Retry => act(Text::Retry, Frame::retry_problem).key(ctrl('r')).when(is_solving),
            C::ShowSolution => act(Text::ShowSolution, Frame::show_solution)
                .when(|f| is_solving(f) && f.table.lesson.is_none()),
            C::NextProblem => task(Text::NextProblem, Frame::next_problem)
                .key(key(Named::Enter).ctrl())
                .when(is_solving),
            C::Guess => {
                mode(Text::GuessMoves, |mode| matches!(mode, Mode::Guess(_)), Frame::start_guessing)
                    .key(ctrl('d'))
            }

            C::PlayComputer => {
                task(Text::PlayComputer, |f| f.guard(Intent::SetUpGame(Preset::Computer)))
            }
            C::OtherGames => {
                task(Text::OtherGames, |f| f.guard(Intent::SetUpGame(Preset::RowGame)))
            }
            C::PlayOn => task(Text::PlayOn, |f| {
                let start =
                    go_app::continuation(f.table.document().tree(), f.table.document().cursor());
                f.guard(Intent::SetUpGame(Preset::From(Box::new(start))))
            })
            .outside_quiz()
            .given(|d| d.position().outcome().is_none()),
            C::NextChallenge => act(Text::PlayAgain, Frame::play_next_challenge),
            C::Teaching => switch(Text::Teaching, |s| &mut s.teaching, |s| s.teaching),
            C::Lessons => {
                task(Text::LearnRules, |f| f.start_lesson(0)).when(|f| f.table.tried().is_none())
            }
            C::Engines => task(Text::Engines, Frame::open_engines),
            C::GetNetwork => task(Text::GetNetwork, Frame::get_stronger_network),

            C::Estimate => analysis(Text::Estimate, View::Estimate)
                .key(ctrl('k').shift())
                .given(is_go_for_engines),
            C::Analyse => analysis(Text::Analyse, View::Moves)
                .key(key(Named::Space))
                .when(|f| f.analysis.view == View::Moves || can_analyse(f.table.document())),
            C::AddLine => act(Text::AddLine, Frame::add_line)
                .key(ctrl('a'))
                .outside_quiz()
                .when(|f| f.line_to_add().is_some()),
            C::Review => task(Text::ReviewGame, Frame::start_review)
                .key(key(Named::F5))
                .on_record()
                .given(|d| is_go_for_engines(d) && has_moves(d))
                .when(|f| f.review.progress().is_none()),
            C::ShowReview => {
                act(Text::Review, |f| f.review.toggle()).on_if(|f| !f.review.is_hidden)
            }
            C::Mistake { is_next } => {
                let (label, letter) =
                    if is_next { (Text::NextMistake, 'n') } else { (Text::PreviousMistake, 'p') };
                act(label, move |f| {
                    f.neighbouring_mistake(is_next)
                        .into_iter()
                        .for_each(|at| f.show_mistake(at, Aspect::Choices))
                })
                .key(Shortcut { command: false, ..ctrl(letter) })
                .on_record()
                .when(move |f| f.neighbouring_mistake(is_next).is_some())
            }
            C::TryAgain => {
                task(Text::TryAgain, Frame::try_again).key(ctrl('t').shift()).when(has_review)
            }
            C::ExportReview => task(Text::ExportReview, Frame::export_review).when(has_review),
            C::RemoveReview => {
                act(Text::RemoveReview, |f| go_study::review::remove_review(&mut f.table.record))
                    .on_record()
                    .when(|f| {
                        go_study::review::has_review(f.table.record.tree())
                            && f.review.progress().is_none()
                    })
            }

            C::Library => task(Text::Library, |f| f.open_library(false)).key(ctrl('l')),
            C::ListGames => task(Text::ListGames, |f| f.open_library(true)),
            C::Explore => act(Text::Explore, |f| f.library.is_exploring ^= true)
                .key(ctrl('l').shift())
                .on_if(|f| f.library.is_exploring)
                .outside_quiz(),

            C::Numbers(numbers) => {
                let label = match numbers {
                    MoveNumbers::None => Text::NumbersNone,
                    MoveNumbers::LastFew => Text::NumbersLastFew,
                    MoveNumbers::All => Text::NumbersAll,
                    MoveNumbers::Variation => Text::NumbersVariation,
                };
                act(label, move |f| f.settings.move_numbers = numbers)
                    .on_if(move |f| f.settings.move_numbers == numbers)
            }
            C::NextMoves => switch(Text::NextMoves, |s| &mut s.next_moves, |s| s.next_moves),
            C::Coordinates => switch(Text::Coordinates, |s| &mut s.coordinates, |s| s.coordinates),
            C::MarkAtari => switch(Text::MarkAtari, |s| &mut s.mark_atari, |s| s.mark_atari),
            C::Territory => switch(Text::ShowTerritory, |s| &mut s.territory, |s| s.territory),
            C::BoardAlone => task(Text::BoardAlone, Frame::toggle_board_alone).key(key(Named::F11)),
            C::Keys => show(Text::Keys, |_| Dialog::Keys).key(key(Named::F1)),
            C::About => show(Text::About, Frame::about),
        }
    }
}
