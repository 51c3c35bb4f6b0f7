//! The people who share this computer: choosing, adding and renaming them.

use go_app::{Setting, Settings};
use go_library::{Profile, ProfileId};
use go_text::{Locale, Phrase, TextId};
use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use crate::intent::{LearningTask, Response, Section, TabChange};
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
    OwnNames(String),
    Add,
    Rename,
    Remove(Profile),
    /// The profile that is to be in use now.
    Changed(Result<Profile, String>),
}

#[derive(Default)]
pub struct ProfileForm {
    name: String,
    /// As they are being typed.
    own_names: Option<String>,
    failure: Option<String>,
}

impl ProfileForm {
    fn is_free(&self, profiles: &[Profile]) -> bool {
        let name = self.name.trim();
        !name.is_empty()
            && profiles.iter().all(|other| other.name.to_lowercase() != name.to_lowercase())
    }

    fn take_up(&mut self, Profile { id, name }: Profile, settings: &Settings) -> Response<Message> {
        self.own_names = None;
        let response = Response::intent(Setting::Profile { id, name });
        if id == settings.profile { response } else { response.and(TabChange::EndExercises) }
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
            Message::Choose(profile) => return self.take_up(profile, settings),
            Message::OwnNames(typed) => {
                let setting = Setting::own_names(&typed);
                self.own_names = Some(typed);
                return Response::intent(setting);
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
            Message::Changed(Ok(profile)) => {
                return self.take_up(profile, settings).and(LearningTask::Open(Section::Profiles));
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
        let mut name = input(ui.get(TextId::Name), &self.name, Message::Typed).id(FIRST).width(260);
        // Someone who has no name yet may be giving their own or a child's, so Enter does neither.
        if !settings.profile_name.is_empty() {
            name = name.on_submit(Message::Add);
        }
        let form = row![
            name,
            labelled(ui.get(TextId::ThatIsMe), Look::Raised, is_free.then_some(Message::Rename)),
            labelled(ui.get(TextId::AddProfile), Look::Raised, is_free.then_some(Message::Add)),
        ];
        let own_names = self.own_names.clone().unwrap_or_else(|| settings.own_names.join(", "));
        let own_names =
            input(ui.get(TextId::OwnNamesHint), &own_names, Message::OwnNames).width(420);
        let is_taken = !is_free && !self.name.trim().is_empty();
        let failure = self.failure.as_deref().or(is_taken.then(|| ui.get(TextId::NameTaken)));
        column![
            dim(ui.get(TextId::ProfilesHint)).width(Fill),
            form.spacing(4).align_y(Center),
            failure.map(|cause| paragraph(cause).size(13).style(theme::alert)),
            Column::with_children(profiles.iter().map(entry)).spacing(4),
            column![dim(ui.get(TextId::NamesElsewhere)), own_names].spacing(4),
        ]
        .spacing(10)
        .into()
    }
}
