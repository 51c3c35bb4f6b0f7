//! The Engines page. Its state is the frame's, since a download goes on after it is closed.

use go_app::Text;
use iced::widget::text::Wrapping;
use iced::widget::{Column, column, progress_bar, row};
use iced::{Center, Element, Fill};

use super::Page;
use crate::frame::Frame;
use crate::frame::engines::Message;
use crate::status::Note;
use crate::theme::{self, Look};
use crate::widget::{Ui, check, dim, heading, input, labelled_button, text, wrapped};

type View<'a> = Element<'a, Message>;

fn report(note: &Note) -> View<'_> {
    let style = if note.is_alert { theme::alert } else { iced::widget::text::default };
    text(&note.text).size(13).wrapping(Wrapping::WordOrGlyph).style(style).into()
}

fn network(frame: &Frame, ui: Ui) -> View<'_> {
    let state = &frame.engines;
    let button = |label, message| labelled_button(ui.get(label), Look::Raised, Some(message));
    let file =
        state.brain.path().map(|path| path.file_name().unwrap_or_default().to_string_lossy());
    let is_built_in = file.is_none();
    let buttons = [
        Some(button(Text::ChooseNetwork, Message::Choose)),
        (!is_built_in).then(|| button(Text::UseBuiltIn, Message::UseBuiltIn)),
        Some(button(Text::Test, Message::TestNetwork)),
    ];
    let download: View = match &state.download {
        Some((share, _)) => row![
            dim(ui.words.fill(Text::Downloading, &[&(share * 100.0).round()])).width(140),
            progress_bar(0.0..=1.0, *share).girth(6).style(theme::progress),
            button(Text::Cancel, Message::Cancel),
        ]
        .spacing(10)
        .align_y(Center)
        .into(),
        None => {
            row![button(Text::GetNetwork, Message::Download), dim(ui.get(Text::GetNetworkHint))]
                .spacing(10)
                .align_y(Center)
                .into()
        }
    };
    let name =
        text(file.unwrap_or(ui.get(Text::BuiltInNetwork).into())).wrapping(Wrapping::WordOrGlyph);
    column![
        row![heading(ui.get(Text::Network)), name].spacing(14).align_y(Center),
        dim(ui.get(Text::NetworkHint)),
        wrapped(buttons.into_iter().flatten()),
        (!frame.has_stronger_network()).then_some(download),
        state.network_report.as_ref().map(report),
    ]
    .spacing(8)
    .into()
}

fn engine<'a>(frame: &'a Frame, ui: Ui, index: usize, command: &'a str) -> View<'a> {
    let is_typed = !command.trim().is_empty();
    let line = input(ui.get(Text::GtpCommand), command, move |text| Message::Edit(index, text));
    let line =
        if index + 1 == frame.settings.engines.len() { line.id(super::LAST_FIELD) } else { line };
    let buttons = row![
        line.on_submit(Message::Test(index)).width(Fill),
        labelled_button(ui.get(Text::Test), Look::Raised, is_typed.then_some(Message::Test(index))),
        labelled_button(ui.get(Text::Remove), Look::Raised, Some(Message::Remove(index))),
    ];
    let analyses = is_typed.then(|| {
        check(ui.get(Text::UseForAnalysis), frame.settings.analyser == command, move |is_on| {
            Message::Analyse(index, is_on)
        })
    });
    column![buttons.spacing(4), analyses, frame.engines.reports.get(command).map(report)]
        .spacing(6)
        .into()
}

pub(super) fn page(frame: &Frame, ui: Ui) -> Page<'_> {
    let engines = frame.settings.engines.iter().enumerate();
    let outside = column![
        heading(ui.get(Text::OutsideEngines)),
        dim(ui.get(Text::OutsideEnginesHint)),
        Column::with_children(engines.map(|(index, command)| engine(frame, ui, index, command)))
            .spacing(12),
        crate::panel::starting::view(&frame.engines.startups.test, ui),
        labelled_button(ui.get(Text::AddEngine), Look::Raised, Some(Message::Add)),
    ];
    let body = Element::from(column![network(frame, ui), outside.spacing(8)].spacing(20));
    Page { width: 600.0, ..Page::closable(Text::Engines, body.map(super::Message::Engines)) }
}
