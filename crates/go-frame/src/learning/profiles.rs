//! The people who share this computer: choosing, adding and renaming them.

use go_app::{Setting, Settings};
use go_library::{Profile, ProfileId};
use go_text::{Locale, Phrase, TextId};
use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use crate::intent::{LearningTask, Response, Section};
use crate::library::LibraryWorker;
use crate::theme::{self, Look};
use crate::widget::focus::FIRST;
use crate::widget::{Icon, Ui, button, chosen_if, dim, input, labelled, paragraph};
use crate::{names, questions};

const LONGEST_NAME: usize = 40;
const MOST_PROFILES: usize = 60;

#[derive(Debug, Clone)]
pub enum Message {
    Choose(Profile),
    Typed(String),
    Add,
    Rename,
    Remove(Profile),
    /// The profile that is to be in use now.
    Changed(Result<Profile, String>),
}

#[derive(Default)]
pub struct ProfileForm {
    name: String,
    failure: Option<String>,
}

impl ProfileForm {
    fn is_free(&self, profiles: &[Profile]) -> bool {
        let name = self.name.trim();
        !name.is_empty()
            && profiles.iter().all(|other| other.name.to_lowercase() != name.to_lowercase())
    }

    pub fn update(
        &mut self,
        message: Message,
        profiles: &[Profile],
        store: &mut LibraryWorker,
        settings: &Settings,
        locale: Locale,
    ) -> Response<Message> {
        let name = self.name.trim().to_owned();
        let id: ProfileId = settings.profile;
        match message {
            Message::Choose(Profile { id, name }) => {
                return Response::intent(Setting::Profile { id, name });
            }
            Message::Typed(text) => {
                self.name = text.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect();
                self.failure = None;
            }
            Message::Add | Message::Rename if !self.is_free(profiles) => {}
            Message::Add if profiles.len() >= MOST_PROFILES => {
                self.failure = Some(locale.say(Phrase::TooManyProfiles { limit: &MOST_PROFILES }));
            }
            Message::Add => {
                let added = store.change(locale, move |library| {
                    Ok(Profile { id: library.add_profile(&name)?, name })
                });
                return Response::task(added.map(Message::Changed));
            }
            Message::Rename => {
                let renamed = store.change(locale, move |library| {
                    library.rename_profile(id, &name).map(|()| Profile { id, name })
                });
                return Response::task(renamed.map(Message::Changed));
            }
            Message::Remove(profile) => {
                let body = locale.say(Phrase::RemoveProfileBody {
                    name: &names::profile(&profile.name, locale),
                });
                return Response::intent(
                    questions::removal(body, LearningTask::RemoveProfile(profile.id).into()).ask(),
                );
            }
            Message::Changed(Ok(Profile { id, name })) => {
                return Response::intent(Setting::Profile { id, name })
                    .and(LearningTask::Open(Section::Profiles));
            }
            Message::Changed(Err(cause)) => self.failure = Some(cause),
        }
        Response::none()
    }

    pub fn view<'a>(
        &'a self,
        profiles: &'a [Profile],
        settings: &Settings,
        ui: Ui,
    ) -> Element<'a, Message> {
        let entry = |profile: &Profile| {
            let is_present = profile.id == settings.profile;
            let name = labelled(
                names::profile(&profile.name, ui.locale),
                chosen_if(is_present),
                Message::Choose(profile.clone()),
            );
            let remove = button(ui.icon(Icon::Cross), Look::Flat, Message::Remove(profile.clone()))
                .padding([0, 6])
                .named(ui.get(TextId::Remove));
            row![name.width(260), (!is_present).then_some(remove)].spacing(4).into()
        };
        let is_free = self.is_free(profiles);
        // Someone who has no name yet is more likely to be giving their own.
        let (usual, looks) = if settings.profile_name.is_empty() && profiles.len() == 1 {
            (Message::Rename, [Look::Main, Look::Raised])
        } else {
            (Message::Add, [Look::Raised, Look::Main])
        };
        let form = row![
            input(ui.get(TextId::Name), &self.name, Message::Typed)
                .id(FIRST)
                .on_submit(usual)
                .width(260),
            labelled(ui.get(TextId::ThatIsMe), looks[0], is_free.then_some(Message::Rename)),
            labelled(ui.get(TextId::AddProfile), looks[1], is_free.then_some(Message::Add)),
        ];
        let is_taken = !is_free && !self.name.trim().is_empty();
        let failure = self.failure.as_deref().or(is_taken.then(|| ui.get(TextId::NameTaken)));
        column![
            dim(ui.get(TextId::ProfilesHint)).width(Fill),
            form.spacing(4).align_y(Center),
            failure.map(|cause| paragraph(cause).size(13).style(theme::alert)),
            Column::with_children(profiles.iter().map(entry)).spacing(4),
        ]
        .spacing(10)
        .into()
    }
}
