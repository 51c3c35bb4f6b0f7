//! The settings. Each takes effect as it is changed.

use go_app::{BoardLook, HexColor, Settings, Text, Theme, Words};
use iced::Center;
use iced::widget::{column, row};

use super::{Event, Page};
use crate::widget::{Ui, check, choices, dim, input};

/// The name, the surface and the colour of each ready-made board.
const BOARDS: [(Text, (BoardLook, HexColor)); 3] = [
    (Text::BoardWood, (BoardLook::Wood, HexColor(0xE2B872))),
    (Text::BoardFlat, (BoardLook::Flat, HexColor(0xE6C78E))),
    (Text::BoardDark, (BoardLook::Flat, HexColor(0x4A4F57))),
];

#[derive(Debug, Clone)]
pub enum Message {
    Change(Box<Settings>),
    /// One of the colours, as far as it has been typed.
    Color(usize, String),
    OwnNames(String),
}

pub struct Form {
    settings: Settings,
    colors: [String; 6],
    own_names: String,
    /// Those that some font can draw.
    languages: Vec<Words>,
}

fn colors(settings: &mut Settings) -> [&mut HexColor; 6] {
    let Settings { board_color, black_color, white_color, paper_color, x_color, o_color, .. } =
        settings;
    [board_color, black_color, white_color, paper_color, x_color, o_color]
}

impl Form {
    pub fn new(settings: &Settings) -> Self {
        let mut settings = settings.clone();
        let languages =
            Words::all().filter(|words| go_view::can_draw(words.get(Text::LanguageName))).collect();
        Self {
            own_names: settings.own_names.join(", "),
            colors: colors(&mut settings).map(|color| color.to_string()),
            settings,
            languages,
        }
    }

    pub fn update(&mut self, message: Message) -> Event {
        match message {
            Message::Change(settings) => {
                self.settings = *settings;
                self.colors = colors(&mut self.settings).map(|color| color.to_string());
            }
            Message::OwnNames(text) => {
                let names = text.split([',', '，']).map(str::trim).filter(|name| !name.is_empty());
                self.settings.own_names = names.map(String::from).collect();
                self.own_names = text;
            }
            Message::Color(index, text) => {
                if let Ok(color) = HexColor::try_from(text.clone()) {
                    *colors(&mut self.settings)[index] = color;
                }
                self.colors[index] = text;
            }
        }
        Event::Settings(Box::new(self.settings.clone()))
    }

    fn with(&self, change: impl FnOnce(&mut Settings)) -> super::Message {
        let mut settings = Box::new(self.settings.clone());
        change(&mut settings);
        super::Message::Settings(Message::Change(settings))
    }

    pub(super) fn page(&self, ui: Ui) -> Page<'_> {
        let now = &self.settings;
        let named =
            self.languages.iter().map(|words| (words.get(Text::LanguageName), words.code()));
        let languages = [(ui.get(Text::SystemLanguage), "system")].into_iter().chain(named);
        let no_font = (self.languages.len() < Words::all().count())
            .then(|| dim(ui.get(Text::FontForLanguage)));
        let language = column![
            choices(languages, &now.language, |code| self.with(|s| s.language = code.into())),
            no_font
        ];
        let themes =
            [(ui.get(Text::ThemeDark), Theme::Dark), (ui.get(Text::ThemeLight), Theme::Light)];
        let choose_board = |board| {
            self.with(|s| {
                let usual = Settings::default();
                ((s.board, s.board_color), s.black_color, s.white_color) =
                    (board, usual.black_color, usual.white_color);
            })
        };
        let color = |index: usize, label: &'static str| {
            let typed = move |text| super::Message::Settings(Message::Color(index, text));
            row![
                dim(label).width(46).align_x(iced::Right),
                input("#RRGGBB", &self.colors[index], typed).size(13).width(78)
            ]
            .spacing(5)
            .align_y(Center)
        };
        let zooms = [80, 100, 125, 150, 200].map(|percent| (format!("{percent}%"), percent));
        let speeds = [500, 1000, 2000, 4000]
            .map(|ms| (ui.words.fill(Text::Seconds, &[&(f64::from(ms) / 1000.0)]), ms));
        let switches = column![
            check(ui.get(Text::Coordinates), now.coordinates, |on| self
                .with(|s| s.coordinates = on)),
            check(ui.get(Text::Sound), now.sound, |on| self.with(|s| s.sound = on)),
            check(ui.get(Text::ConfirmMoves), now.confirm_moves, |on| self
                .with(|s| s.confirm_moves = on)),
            check(ui.get(Text::MarkAtari), now.mark_atari, |on| self.with(|s| s.mark_atari = on)),
            check(ui.get(Text::Teaching), now.teaching, |on| self.with(|s| s.teaching = on)),
            check(ui.get(Text::KeepGames), now.keep_games, |on| self.with(|s| s.keep_games = on)),
        ];
        let body = column![
            ui.field(Text::Language, language.spacing(4)),
            ui.field(
                Text::Theme,
                choices(themes, now.theme, |theme| self.with(|s| s.theme = theme))
            ),
            ui.field(
                Text::Board,
                choices(
                    BOARDS.map(|(name, board)| (ui.get(name), board)),
                    (now.board, now.board_color),
                    choose_board
                )
            ),
            ui.field(
                Text::Colors,
                column![
                    row![
                        color(0, ui.get(Text::BoardWood)),
                        color(1, ui.get(Text::Black)),
                        color(2, ui.get(Text::White))
                    ]
                    .spacing(4),
                    row![color(3, ui.get(Text::Paper)), color(4, "X"), color(5, "O")].spacing(4)
                ]
                .spacing(4)
            ),
            ui.field(Text::Zoom, choices(zooms, now.zoom, |zoom| self.with(|s| s.zoom = zoom))),
            ui.field(
                Text::Autoplay,
                choices(speeds, now.autoplay_milliseconds, |ms| self
                    .with(|s| s.autoplay_milliseconds = ms))
            ),
            ui.field(
                Text::OwnNames,
                input(
                    ui.get(Text::OwnNamesHint),
                    &self.own_names,
                    |text| super::Message::Settings(Message::OwnNames(text))
                )
            ),
            switches.spacing(8).padding(iced::padding::left(112).top(4)),
        ];
        Page { width: 560.0, ..Page::closable(Text::Settings, body.spacing(8)) }
    }
}
