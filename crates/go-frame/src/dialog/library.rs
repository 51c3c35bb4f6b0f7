//! How the library looks. Its state is the frame's, since an import goes on after it is closed.

use go_app::Text;
use go_doc::{Color, Field};
use go_library::{Order, Summary};
use go_view::{Board, Scene, Style};
use iced::mouse::ScrollDelta;
use iced::widget::text::Wrapping;
use iced::widget::{
    Column, Row, button, column, container, mouse_area, progress_bar, row, space, vertical_slider,
};
use iced::{Center, Element, Fill, FillPortion, Length, Size};

use super::{FIRST_FIELD, Page, standings};
use crate::frame::Frame;
use crate::frame::library::browser::{Browser, Tab};
use crate::frame::library::browsing::Message;
use crate::theme::{self, Look};
use crate::widget::{Ui, check, choices, clipped, dim, input, labelled_button, line, sense, text};

const ROW_HEIGHT: f32 = 24.0;
/// The sheet's title, its buttons, and the rows above and below the list.
const AROUND_THE_LIST: f32 = 284.0;

type View<'a> = Element<'a, Message>;

const COLUMNS: [(Text, Order, Length); 5] = [
    (Text::Black, Order::Black, FillPortion(12)),
    (Text::White, Order::White, FillPortion(12)),
    (Text::Date, Order::Date, FillPortion(8)),
    (Text::Result, Order::Result, FillPortion(6)),
    (Text::MenuGame, Order::Game, FillPortion(7)),
];

fn cell(content: String, width: Length) -> container::Container<'static, Message> {
    container(line(content).size(13)).width(width).center_y(ROW_HEIGHT).clip(true)
}

fn header(browser: &Browser, ui: Ui) -> View<'_> {
    let title = |(label, order, width)| {
        let arrow = (browser.query.order == order).then_some(if browser.query.is_reversed {
            " ↓"
        } else {
            " ↑"
        });
        let label = container(
            dim(format!("{}{}", ui.get(label), arrow.unwrap_or_default())).wrapping(Wrapping::None),
        );
        let title = button(label.center_y(ROW_HEIGHT).clip(true)).padding(0).width(width);
        title.style(theme::button_style(Look::Flat)).on_press(Message::Sort(order)).into()
    };
    Row::with_children(COLUMNS.map(title)).spacing(12).padding([0, 6]).into()
}

fn entry<'a>(game: &Summary, place: usize, is_selected: bool, ui: Ui) -> View<'a> {
    let (width, height) = (game.size.width(), game.size.height());
    let lines = if width == height { width.to_string() } else { format!("{width}×{height}") };
    let kind = format!("{} {lines}", standings::game_name(game.kind, ui.words));
    let texts = [
        &game.black[..],
        &game.white,
        if game.day.is_empty() { &game.date } else { &game.day },
        &game.result,
        &kind,
    ]
    .map(|text| if text.is_empty() { "–".into() } else { clipped(text, 40) });
    let cells = texts.into_iter().zip(COLUMNS).map(|(text, (.., width))| cell(text, width).into());
    let style = if is_selected { theme::raised } else { container::transparent };
    let entry = container(Row::with_children(cells).spacing(12)).padding([0, 6]).style(style);
    mouse_area(entry).on_press(Message::Select(place)).on_double_click(Message::Open).into()
}

fn list(browser: &Browser, ui: Ui, fit: usize) -> View<'_> {
    let in_view = browser.ids.iter().enumerate().skip(browser.top).take(fit);
    let rows = in_view.map(|(place, id)| match browser.rows.iter().find(|game| game.id == *id) {
        Some(game) => entry(game, place, place == browser.selected, ui),
        None => space().height(ROW_HEIGHT).into(),
    });
    let is_unfiltered = browser.query.words.trim().is_empty() && browser.query.position.is_none();
    let nothing = (browser.ids.is_empty() && browser.is_answered()).then(|| {
        container(dim(ui.get(if is_unfiltered { Text::LibraryEmpty } else { Text::NoMatch })))
            .padding(6)
    });
    let height = fit as f32 * ROW_HEIGHT;
    let scroll = |delta| {
        let rows = match delta {
            ScrollDelta::Lines { y, .. } => 3.0 * y,
            ScrollDelta::Pixels { y, .. } => y / 8.0,
        };
        Message::ScrollTo(browser.top.saturating_add_signed(-rows.round() as isize))
    };
    let rows = mouse_area(Column::with_children(rows).push(nothing).width(Fill).height(height))
        .on_scroll(scroll);
    let last = browser.ids.len().saturating_sub(fit) as u32;
    let bar = (last > 0).then(|| {
        let to_top = move |from_the_end: u32| Message::ScrollTo((last - from_the_end) as usize);
        vertical_slider(0..=last, last.saturating_sub(browser.top as u32), to_top)
            .height(height)
            .style(theme::scroller)
    });
    let list = row![
        column![header(browser, ui), rows],
        container(bar).padding(iced::padding::top(ROW_HEIGHT))
    ]
    .spacing(2);
    sense(list, move |(): &mut (), _, shell| {
        if browser.fit != fit {
            shell.publish(Message::Fit(fit));
        }
    })
}

fn games<'a>(browser: &'a Browser, ui: Ui, room: Size) -> View<'a> {
    let filter = input(ui.get(Text::FilterGames), &browser.query.words, Message::Filter)
        .id(FIRST_FIELD)
        .on_submit(Message::Open);
    let position =
        check(ui.get(Text::ThisPosition), browser.query.position.is_some(), Message::ThisPosition);
    let fit = ((room.height.min(760.0) - AROUND_THE_LIST) / ROW_HEIGHT).max(1.0) as usize;
    let side = if room.width >= 860.0 { 250.0 } else { 130.0 };
    let picture = browser.game().map(|game| {
        let usual =
            if game.tree.info().rules().is_played_in_cells() { Style::PAPER } else { Style::WOOD };
        let board =
            Board::new(Scene::new(&game.last), Style { coordinates: false, ..usual }, ui.scale);
        let board = Element::from(board).map(|_| Message::ScrollTo(browser.top));
        let fields = [
            Field::Name(Color::Black),
            Field::Name(Color::White),
            Field::Title,
            Field::Event,
            Field::Date,
        ];
        let texts =
            fields.into_iter().filter_map(|field| game.tree.info().get(field).map(String::from));
        let caption = texts
            .take(if side > 200.0 { 5 } else { 2 })
            .map(|text| dim(clipped(&text, 90)).size(12).into());
        column![container(board).height(side), Column::with_children(caption)].spacing(6)
    });
    let picture = container(picture).width(side).height((fit + 1) as f32 * ROW_HEIGHT).clip(true);
    let action =
        |label, message: Option<Message>| labelled_button(ui.get(label), Look::Raised, message);
    let has_game = browser.game().is_some();
    let report = browser.report.as_ref().map(|note| {
        dim(clipped(&note.text, 200)).style(if note.is_alert { theme::alert } else { theme::dim })
    });
    let below = row![
        dim(ui.words.count(browser.ids.len(), Text::GamesOne, Text::GamesMany))
            .wrapping(Wrapping::None),
        container(report).width(Fill).center_y(34).clip(true),
        row![
            (!browser.deleted.is_empty()).then(|| action(Text::Undo, Some(Message::Undo))),
            action(Text::Delete, has_game.then_some(Message::Delete)),
            action(Text::Export, has_game.then_some(Message::Export)),
        ]
        .spacing(4),
    ];
    column![
        row![filter, position].spacing(12).align_y(Center),
        row![list(browser, ui, fit), picture].spacing(10),
        below.spacing(12).align_y(Center),
    ]
    .spacing(8)
    .into()
}

fn importing(browser: &Browser, ui: Ui) -> View<'_> {
    let action = |label, message| labelled_button(ui.get(label), Look::Raised, Some(message));
    let Some((import, _)) = &browser.import else {
        let choose = |label, is_folder| action(label, Message::Choose { is_folder });
        return row![choose(Text::ImportFiles, false), choose(Text::ImportFolder, true)]
            .spacing(4)
            .into();
    };
    let bar = progress_bar(0.0..=import.total_files.max(1) as f32, import.files as f32)
        .girth(5)
        .length(170)
        .style(theme::progress);
    let label = dim(ui.words.fill(Text::Importing, &[&import.files, &import.total_files])).size(12);
    row![column![label, bar].spacing(2), action(Text::Stop, Message::StopImport)]
        .spacing(8)
        .align_y(Center)
        .into()
}

pub(super) fn page(frame: &Frame, ui: Ui, room: Size) -> Page<'_> {
    let browser = &frame.library.browser;
    let troubles = (browser.trouble_count > 0)
        .then(|| (ui.words.fill(Text::Troubles, &[&browser.trouble_count]), Tab::Troubles));
    let tabs = [
        (ui.get(Text::LibraryGames).to_owned(), Tab::Games),
        (ui.get(Text::Standings).to_owned(), Tab::Standings),
    ];
    let tabs =
        container(choices(tabs.into_iter().chain(troubles), browser.tab, Message::Tab)).width(Fill);
    let content = match browser.tab {
        Tab::Games => games(browser, ui, room),
        Tab::Standings => standings::view(&browser.standings, ui),
        Tab::Troubles => {
            let lines = browser
                .troubles
                .iter()
                .map(|trouble| text(trouble).size(13).wrapping(Wrapping::WordOrGlyph).into());
            Column::with_children(lines).spacing(4).into()
        }
    };
    let body = Element::from(
        column![row![tabs, importing(browser, ui)].align_y(Center), content].spacing(8),
    );
    let open = (browser.tab == Tab::Games && browser.game().is_some())
        .then_some(super::Message::Library(Message::Open));
    let buttons = vec![(Text::Close, Some(super::Message::Cancel)), (Text::OpenGame, open)];
    Page {
        width: 1000.0,
        buttons,
        ..Page::closable(Text::Library, body.map(super::Message::Library))
    }
}
