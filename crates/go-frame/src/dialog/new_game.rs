use go_app::{NewGame, Text};
use go_doc::{ByColor, Color, RuleSet, Size};
use iced::Center;
use iced::widget::{column, row, text};

use super::{Event, FIRST_FIELD, Page};
use crate::theme;
use crate::widget::{Ui, check, choices, dim, input};

const MOST_KOMI: f64 = 1000.0;

#[derive(Debug, Clone)]
pub enum Message {
    Size(Size),
    Width(String),
    Height(String),
    Rules(RuleSet),
    Komi(String),
    Handicap(String),
    FreePlacement(bool),
    Name(Color, String),
}

pub struct Form {
    width: String,
    height: String,
    rules: RuleSet,
    /// `None` until it is typed in, and so far the usual one for the rules and the handicap.
    komi: Option<String>,
    handicap: String,
    free_placement: bool,
    names: ByColor<String>,
}

/// A komi as people type it, with a decimal point or comma.
pub(super) fn parse_komi(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok().filter(|komi: &f64| komi.abs() <= MOST_KOMI)
}

impl Form {
    pub fn new(size: Size, rules: RuleSet) -> Self {
        let (width, height) = (size.width().to_string(), size.height().to_string());
        Self {
            width,
            height,
            rules,
            komi: None,
            handicap: "0".into(),
            free_placement: false,
            names: ByColor::default(),
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Size(size) => {
                (self.width, self.height) = (size.width().to_string(), size.height().to_string())
            }
            Message::Width(width) => self.width = width,
            Message::Height(height) => self.height = height,
            Message::Rules(rules) => self.rules = rules,
            Message::Komi(komi) => self.komi = Some(komi),
            Message::Handicap(handicap) => self.handicap = handicap,
            Message::FreePlacement(is_free) => self.free_placement = is_free,
            Message::Name(color, name) => self.names[color] = name,
        }
        None
    }

    fn size(&self) -> Option<Size> {
        Size::new(self.width.trim().parse().ok()?, self.height.trim().parse().ok()?).ok()
    }

    fn handicap(&self) -> Option<u32> {
        if self.handicap.trim().is_empty() { Some(0) } else { self.handicap.trim().parse().ok() }
    }

    fn komi(&self) -> String {
        self.komi
            .clone()
            .unwrap_or_else(|| self.rules.komi(self.handicap().unwrap_or(0)).to_string())
    }

    /// The terms, or what is wrong with them.
    pub fn terms(&self) -> Result<NewGame, Text> {
        let size = self.size().ok_or(Text::BadSize)?;
        let handicap = self
            .handicap()
            .filter(|&stones| stones as usize <= size.area() / 2)
            .ok_or(Text::BadHandicap)?;
        let komi = parse_komi(&self.komi()).ok_or(Text::BadKomi)?;
        Ok(NewGame {
            size,
            rules: self.rules,
            komi,
            handicap,
            free_placement: self.free_placement,
            names: self.names.clone(),
        })
    }

    pub(super) fn page(&self, ui: Ui) -> Page<'_> {
        let send = super::Message::NewGame;
        let field = |placeholder: &str, value: &str, message: fn(String) -> Message| {
            input(placeholder, value, move |text| send(message(text)))
                .on_submit(super::Message::Submit)
        };
        let usual = [Size::NINE, Size::THIRTEEN, Size::NINETEEN]
            .map(|size| (size.width().to_string(), Some(size)));
        let sizes = row![
            choices(usual, self.size(), |size| send(Message::Size(size.unwrap_or(Size::NINETEEN)))),
            field("", &self.width, Message::Width).width(44),
            text("×"),
            field("", &self.height, Message::Height).width(44),
        ];
        let rules = RuleSet::ALL.iter().map(|&set| (ui.words.rule_set(set), set));
        let stones = self.handicap().unwrap_or(0);
        let fits_stars = self.size().is_some_and(|size| stones <= go_doc::max_fixed_handicap(size));
        let placement = (stones >= 2).then(|| match fits_stars {
            true => check(ui.get(Text::FreePlacement), self.free_placement, move |is_free| {
                send(Message::FreePlacement(is_free))
            }),
            false => dim(ui.get(Text::FreePlacement)).into(),
        });
        let handicap = row![field("0", &self.handicap, Message::Handicap).width(64), placement];
        let problem = self.terms().err();
        let body = column![
            ui.field(
                Text::Black,
                field(ui.get(Text::Name), &self.names.black, |n| Message::Name(Color::Black, n))
                    .id(FIRST_FIELD)
            ),
            ui.field(
                Text::White,
                field(ui.get(Text::Name), &self.names.white, |n| Message::Name(Color::White, n))
            ),
            ui.field(Text::Board, sizes.spacing(8).align_y(Center)),
            ui.field(Text::Rules, choices(rules, self.rules, |set| send(Message::Rules(set)))),
            ui.field(Text::Handicap, handicap.spacing(12).align_y(Center)),
            ui.field(Text::Komi, field("", &self.komi(), Message::Komi).width(64)),
            problem.map(|problem| text(ui.get(problem)).style(theme::alert)),
        ];
        Page::form(Text::NewGame, body.spacing(8), Text::Start, problem.is_none())
    }
}
