//! The Board page of the settings: a theme, then any part's colour, beside a sample.

use go_app::{ColorOf, HexColor, Setting, Settings};
use go_doc::{Color, Grid, Point, RowRules, RuleSet, Rules, Size};
use go_text::TextId;
use go_view::{Scene, Sign};
use iced::widget::{Row, column, container, row, space};
use iced::{Center, Element, Fill, border};

use super::palette::{BoardTheme, THEMES, swatches};
use crate::intent::Intent;
use crate::theme::{self, Look};
use crate::widget::{Choices, Ui, button, dim, input, labelled};

#[derive(Debug, Clone)]
pub enum Message {
    Theme(BoardTheme),
    Part(ColorOf),
    /// `None` for the usual one.
    Color(Option<HexColor>),
    Typed(String),
    Nothing,
}

pub struct BoardPage {
    part: ColorOf,
    /// A colour of the user's own, as far as it has been typed.
    typed: Option<String>,
}

impl Default for BoardPage {
    fn default() -> Self {
        Self { part: ColorOf::Board, typed: None }
    }
}

impl BoardPage {
    pub fn update(&mut self, message: Message) -> Intent {
        if !matches!(message, Message::Nothing) {
            self.typed = None;
        }
        match message {
            Message::Theme(theme) => return Intent::All(theme.settings().map(Intent::from).into()),
            Message::Color(color) => return Setting::Color(self.part, color).into(),
            Message::Part(part) => self.part = part,
            Message::Typed(typed) => {
                self.typed = Some(typed.clone());
                if let Ok(color) = HexColor::try_from(typed) {
                    return Setting::Color(self.part, Some(color)).into();
                }
            }
            Message::Nothing => {}
        }
        Intent::NOTHING
    }

    pub fn view<'a>(&self, settings: &Settings, ui: Ui) -> Element<'a, Message> {
        let themes = THEMES.map(|theme| (ui.get(theme.name), Some(theme)));
        let in_use = THEMES.into_iter().find(|theme| theme.is_in_use(settings));
        let themes =
            Choices::new(themes, in_use, |theme| theme.map_or(Message::Nothing, Message::Theme));
        let parts = [
            (ui.get(TextId::Board), ColorOf::Board),
            (ui.get(TextId::GridLines), ColorOf::Grid),
            (ui.get(TextId::Black), ColorOf::Black),
            (ui.get(TextId::White), ColorOf::White),
            (ui.get(TextId::Cursor), ColorOf::Cursor),
            (ui.get(TextId::Paper), ColorOf::Paper),
            ("X", ColorOf::X),
            ("O", ColorOf::O),
        ];
        let rows = column![
            ui.field(TextId::Theme, themes),
            ui.field(TextId::Colors, Choices::new(parts, self.part, Message::Part).padding(9)),
            ui.labelled("", row![self.colors(settings, ui), self.sample(settings, ui)].spacing(10)),
        ];
        rows.spacing(8).into()
    }

    fn colors<'a>(&self, settings: &Settings, ui: Ui) -> Element<'a, Message> {
        let present = settings.color(self.part);
        let swatches = swatches(self.part)
            .map(|color| swatch(HexColor(color), present == Some(HexColor(color))));
        let shown = self.typed.clone().or(present.map(String::from)).unwrap_or_default();
        let is_refused = !shown.is_empty() && HexColor::try_from(shown.clone()).is_err();
        let own = row![
            input("#RRGGBB", &shown, Message::Typed).width(96),
            labelled(ui.get(TextId::UsualColor), Look::Raised, Message::Color(None)),
        ];
        let refusal = is_refused.then(|| dim(ui.get(TextId::BadColor)).style(theme::alert));
        column![Row::with_children(swatches).spacing(2), own.spacing(4).align_y(Center), refusal]
            .spacing(8)
            .width(Fill)
            .into()
    }

    fn sample<'a>(&self, settings: &Settings, ui: Ui) -> Element<'a, Message> {
        let is_on_paper = matches!(self.part, ColorOf::Paper | ColorOf::X | ColorOf::O);
        let rules: Rules =
            if is_on_paper { RowRules::Caro.into() } else { RuleSet::Japanese.into() };
        let mut scene = Scene::new(&Grid::new(Size::new(5, 5).unwrap_or(Size::NINE)));
        for (x, y, color) in
            [(1, 1, Color::Black), (2, 1, Color::White), (2, 2, Color::Black), (3, 2, Color::White)]
        {
            scene.put(Point::new(x, y), color, false);
        }
        scene.add(Point::new(1, 3), Sign::Cursor);
        container(ui.small_board(scene, theme::board_style(settings, rules), Message::Nothing))
            .width(180)
            .height(180)
            .into()
    }
}

fn swatch<'a>(color: HexColor, is_chosen: bool) -> Element<'a, Message> {
    let [_, red, green, blue] = color.0.to_be_bytes();
    let paint = move |theme: &iced::Theme| {
        let colors = theme::palette(theme);
        let (edge, width) = if is_chosen { (colors.link, 3) } else { (colors.dim, 1) };
        container::Style {
            background: Some(iced::Color::from_rgb8(red, green, blue).into()),
            border: border::rounded(6).width(width).color(edge),
            ..Default::default()
        }
    };
    let chip = container(space()).width(26).height(26).style(paint);
    button(chip, Look::Flat, Message::Color(Some(color))).height(34).padding([0, 4]).into()
}
