//! What leaves and enters other than as a record's file: SGF text, and diagrams.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use go_app::{Opened, Text};
use go_doc::{GameTree, PasteError};
use go_view::{Diagram, Style};
use iced::Task;

use super::{Frame, Intent, Purpose};
use crate::dialog::{Destination, Export};
use crate::disk::in_background;

#[derive(Debug, Clone)]
pub enum Message {
    Copy(String),
    Open(Box<Opened>),
    Graft(Box<Opened>),
}

/// On X11 a picture stays on the clipboard only as long as the connection that put it there.
static PICTURES: Mutex<Option<arboard::Clipboard>> = Mutex::new(None);

fn put_picture(diagram: &Diagram) -> Result<(), arboard::Error> {
    let bitmap = diagram.bitmap();
    let image = arboard::ImageData {
        width: bitmap.width as usize,
        height: bitmap.height as usize,
        bytes: bitmap.pixels.into(),
    };
    let mut kept = PICTURES.lock().unwrap_or_else(PoisonError::into_inner);
    let clipboard = kept.take().map_or_else(arboard::Clipboard::new, Ok)?;
    kept.insert(clipboard).set_image(image)
}

fn copy(tree: impl FnOnce() -> Arc<GameTree> + Send + 'static) -> Task<super::Message> {
    in_background(|| super::Message::Clipboard(Message::Copy(go_record::to_sgf(&[tree()]))))
}

impl Frame {
    pub fn copy_game(&mut self) -> Task<super::Message> {
        let document = self.table.document();
        let game = document.games()[document.selected()].clone();
        copy(|| game)
    }

    pub fn copy_variation(&mut self) -> Task<super::Message> {
        let document = self.table.document().scratch();
        copy(move || Arc::new(document.copy_variation()))
    }

    pub fn paste_game(&mut self) -> Task<super::Message> {
        self.paste(Message::Open)
    }

    pub fn paste_variation(&mut self) -> Task<super::Message> {
        self.paste(Message::Graft)
    }

    fn paste(&self, then: fn(Box<Opened>) -> Message) -> Task<super::Message> {
        let words = self.words;
        iced::clipboard::read().then(move |text| {
            in_background(move || match Opened::text(&text.unwrap_or_default()) {
                Ok(opened) => super::Message::Clipboard(then(Box::new(opened))),
                Err(go_record::ReadError::Empty | go_record::ReadError::NoGame) => {
                    super::Message::alert(words.get(Text::NothingToPaste).into())
                }
                Err(error) => super::Message::alert(words.read_error(&error)),
            })
        })
    }

    pub(super) fn on_clipboard(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Copy(sgf) => {
                self.say(Text::Copied);
                return iced::clipboard::write(sgf);
            }
            Message::Open(opened) => return self.guard(Intent::Show(opened)),
            Message::Graft(opened) => {
                match self.table.document_mut().paste_variation(opened.document.tree()) {
                    Ok(()) => {}
                    Err(PasteError::OtherSize(size)) => {
                        self.alert(self.words.fill(Text::PasteOtherSize, &[&size]))
                    }
                    Err(_) => self.alert(self.words.get(Text::NothingToPaste).into()),
                }
            }
        }
        Task::none()
    }

    pub fn copy_board(&mut self) -> Task<super::Message> {
        self.export(Export {
            numbering: None,
            for_print: false,
            whole_board: false,
            destination: Destination::Clipboard,
        })
    }

    pub(super) fn export(&mut self, export: Export) -> Task<super::Message> {
        let (words, mut document) = (self.words, self.table.document().scratch());
        if let Some(numbering) = &export.numbering {
            document.go_to_move(*numbering.moves.end() as usize);
        }
        let style = if export.for_print {
            Style { coordinates: self.settings.coordinates, ..Style::PRINT }
        } else {
            self.ui().board
        };
        let diagram =
            Diagram::new(&document, export.numbering.as_ref(), style, !export.whole_board)
                .captioned(words.heading(document.tree().info()), |number, at| {
                    words.repeat(number, at)
                });

        match export.destination {
            Destination::File(extension) => {
                self.choose(Purpose::Export(Arc::new(diagram), extension))
            }
            Destination::Clipboard => in_background(move || match put_picture(&diagram) {
                Ok(()) => super::Message::note(words.get(Text::Copied).into()),
                Err(error) => super::Message::alert(words.fill(Text::CannotCopy, &[&error])),
            }),
        }
    }

    pub(super) fn write_diagram(
        &self,
        diagram: Arc<Diagram>,
        extension: &'static str,
        path: PathBuf,
    ) -> Task<super::Message> {
        let words = self.words;
        self.disk.run(move |_| {
            let bytes =
                if extension == "svg" { Ok(diagram.svg().into_bytes()) } else { diagram.png() };
            match bytes.and_then(|bytes| go_record::write_atomically(&path, &bytes)) {
                Ok(()) => super::Message::note(words.fill(Text::SavedAs, &[&path.display()])),
                Err(error) => {
                    super::Message::alert(format!("{}: {}", path.display(), words.io_error(&error)))
                }
            }
        })
    }
}
