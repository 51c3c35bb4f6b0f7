//! SGF text and pictures, to and from the clipboard.

use std::sync::Arc;

use go_app::Opened;
use go_doc::GameTree;
use go_record::ReadError;
use go_session::{Edit, Input};
use go_text::{Locale, Phrase, TextId};
use go_view::Diagram;
use iced::Task;
use parking_lot::Mutex;

use crate::intent::{ClipboardTask, DialogRequest, Intent, LibraryTask, TabChange};
use crate::task::in_background;

/// On X11 a picture stays on the clipboard only as long as the connection that put it there.
static PICTURES: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

pub fn run(task: ClipboardTask, locale: Locale) -> Task<Intent> {
    match task {
        ClipboardTask::CopyGame(tree) => copy(|| tree, locale),
        ClipboardTask::CopyVariation(document) => {
            copy(move || Arc::new(document.copy_variation()), locale)
        }
        ClipboardTask::CopyPicture(diagram) => in_background(move || match put_picture(&diagram) {
            Ok(()) => Intent::note(locale.get(TextId::Copied)),
            Err(error) => Intent::alert(locale.say(Phrase::CannotCopy { cause: &error })),
        }),
        ClipboardTask::CopyText(text) => write(Task::done(text), locale),
        ClipboardTask::PasteGame => paste(move |text| {
            let show =
                |opened| TabChange::Show { opened: Box::new(opened), in_place_of: None }.into();
            from_network(text).unwrap_or_else(|| read(text, show, locale))
        }),
        ClipboardTask::PasteVariation(tab, place) => paste(move |text| {
            let edit = |opened: Opened| Edit::Paste(opened.document.games()[0].clone());
            read(text, |opened| Intent::send(tab, Input::EditAt(place, edit(opened))), locale)
        }),
    }
}

fn copy(tree: impl FnOnce() -> Arc<GameTree> + Send + 'static, locale: Locale) -> Task<Intent> {
    write(in_background(|| go_record::to_sgf(&[tree()])), locale)
}

fn write(text: Task<String>, locale: Locale) -> Task<Intent> {
    text.then(iced::clipboard::write).chain(Task::done(Intent::note(locale.get(TextId::Copied))))
}

fn paste(then: impl Fn(&str) -> Intent + Copy + Send + 'static) -> Task<Intent> {
    iced::clipboard::read().then(move |text| in_background(move || then(&text.unwrap_or_default())))
}

/// For an invitation, or a link to a game. A record may hold either, and is still a record.
fn from_network(text: &str) -> Option<Intent> {
    if text.contains('(') && text.contains(';') && text.contains('[') {
        return None;
    }
    if let Some(game) = go_net::online::game_in_link(text) {
        return Some(LibraryTask::OpenLinked(game.into()).into());
    }
    let invitation: go_net::Invitation = text.parse().ok()?;
    Some(DialogRequest::Join(invitation.to_string()).into())
}

fn read(text: &str, then: impl Fn(Opened) -> Intent, locale: Locale) -> Intent {
    match Opened::text(text) {
        Ok(opened) => then(opened),
        Err(ReadError::Empty | ReadError::NoGame) => {
            Intent::alert(locale.get(TextId::NothingToPaste))
        }
        Err(error) => Intent::alert(locale.read_error(&error)),
    }
}

fn put_picture(diagram: &Diagram) -> Result<(), arboard::Error> {
    let bitmap = diagram.bitmap();
    let image = arboard::ImageData {
        width: bitmap.width as usize,
        height: bitmap.height as usize,
        bytes: bitmap.pixels.into(),
    };
    let mut kept = PICTURES.lock();
    let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok)?;
    kept.insert(clipboard).set_image(image)
}
