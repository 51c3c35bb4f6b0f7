//! How New game looks. It shows only what the chosen game has.

use go_app::Text;
use go_doc::{Color, RowRules, RuleSet, Size};
use iced::widget::{Column, column, row, slider};
use iced::{Center, Element};

use super::form::{ClockKind, Form, Message, Who};
use crate::dialog::{self, FIRST_FIELD, Page};
use crate::setup::{TIC_TAC_TOE_LEVELS, program_name};
use crate::theme::{self, Look};
use crate::widget::{Input, Ui, action, check, choices, clipped, dim, input, line, text, wrapped};

type View<'a> = Element<'a, dialog::Message>;

/// Each game, with the names and rules of its variants.
const GAMES: [(Text, &[(Text, RowRules)]); 5] = [
    (Text::GameGo, &[]),
    (
        Text::GameGomoku,
        &[(Text::Freestyle, RowRules::Freestyle), (Text::ExactFive, RowRules::ExactFive)],
    ),
    (Text::GameRenju, &[(Text::GameRenju, RowRules::Renju)]),
    (
        Text::GameCaro,
        &[(Text::CaroClassic, RowRules::Caro), (Text::CaroLeague, RowRules::CaroLeague)],
    ),
    (Text::GameTicTacToe, &[(Text::GameTicTacToe, RowRules::TicTacToe)]),
];

const CLOCKS: [(Text, ClockKind); 5] = [
    (Text::ClockNone, ClockKind::None),
    (Text::ClockAbsolute, ClockKind::Absolute),
    (Text::ClockFischer, ClockKind::Fischer),
    (Text::ClockByoYomi, ClockKind::ByoYomi),
    (Text::ClockCanadian, ClockKind::Canadian),
];

fn send(message: Message) -> dialog::Message {
    dialog::Message::NewGame(message)
}

fn typed<'a>(
    placeholder: &str,
    value: &str,
    message: impl Fn(String) -> Message + 'a,
) -> Input<'a, dialog::Message> {
    input(placeholder, value, move |text| send(message(text))).on_submit(dialog::Message::Submit)
}

impl Form {
    pub(in crate::dialog) fn page(&self, ui: Ui) -> Page<'_> {
        let (rules, is_new) = (self.row_rules(), self.start.is_none());
        let ui = Ui {
            words: ui.words.for_rules(rules.map_or(self.rule_set().into(), Into::into)),
            ..ui
        };
        let variants = GAMES
            .iter()
            .map(|game| game.1)
            .find(|variants| variants.iter().any(|v| Some(v.1) == rules))
            .unwrap_or(&[]);
        let games =
            GAMES.map(|(name, variants)| (ui.get(name), variants.first().map(|variant| variant.1)));
        let game = column![
            choices(games, variants.first().map(|variant| variant.1), |rules| send(Message::Game(
                rules
            ))),
            (variants.len() > 1).then(|| choices(
                variants.iter().map(|v| (ui.get(v.0), Some(v.1))),
                rules,
                |r| send(Message::Game(r))
            )),
            dim(ui.words.rule_in_a_sentence(rules)),
        ];
        let mut body = Column::new()
            .spacing(8)
            .push(is_new.then(|| ui.field(Text::MenuGame, game.spacing(4))));
        body = body.extend(
            Color::BOTH.map(|color| ui.labelled(ui.words.color(color), self.seat_row(ui, color))),
        );
        if rules.is_some() || Color::BOTH.into_iter().any(|color| self.who(color) != Who::Person) {
            let swap =
                action(line(ui.get(Text::SwapSides)), Look::Raised, Some(send(Message::SwapSides)));
            let first = (is_new && rules.is_some())
                .then(|| dim(ui.words.fill(Text::Begins, &[&ui.words.color(Color::Black)])));
            body = body.push(ui.labelled("", row![swap, first].spacing(10).align_y(Center)));
        }
        body = body.push(
            (is_new && rules != Some(RowRules::TicTacToe))
                .then(|| ui.field(Text::Board, self.board())),
        );
        body = body.extend(
            (is_new && rules.is_none()).then(|| self.terms_of_go(ui)).into_iter().flatten(),
        );
        body = body.push(ui.field(Text::Clock, self.clock(ui)));

        let problem = self.setup().err();
        let footer = problem.map(|problem| text(ui.get(problem)).style(theme::alert).into());
        Page {
            width: 590.0,
            footer,
            ..Page::form(
                if is_new { Text::NewGame } else { Text::PlayOn },
                body,
                Text::Start,
                problem.is_none(),
            )
        }
    }

    fn seat_row(&self, ui: Ui, color: Color) -> View<'_> {
        let (side, level) = (self.side(color), self.level(color));
        let name = |who: Who| match who {
            Who::Person => Text::Person,
            Who::Computer => Text::Computer,
            Who::Engine => Text::Engine,
        };
        let kinds = self.kinds().iter().map(|&who| (ui.get(name(who)), who));
        let kinds = (kinds.len() > 1)
            .then(|| choices(kinds, self.who(color), |who| send(Message::Who(color, who))));
        let set_level = move |level| send(Message::Level(color, level));
        let detail: View<'_> = match (self.who(color), self.row_rules()) {
            (Who::Person, _) => {
                let name = typed(ui.get(Text::Name), self.name(color), move |name| {
                    Message::Name(color, name)
                });
                if color == Color::Black { name.id(FIRST_FIELD).into() } else { name.into() }
            }
            (Who::Engine, None) => {
                let set = move |text| Message::Command(color, text);
                let known = self
                    .engines
                    .iter()
                    .map(|command| (clipped(program_name(command), 20), command));
                let known = (self.engines.len() > 1)
                    .then(|| choices(known, &side.command, |command| send(set(command.clone()))));
                let top =
                    row![kinds, typed(ui.get(Text::GtpCommand), &side.command, set)].spacing(10);
                return column![top, known].spacing(4).into();
            }
            (Who::Engine, _) => typed(ui.get(Text::EngineCommand), &side.command, move |text| {
                Message::Command(color, text)
            })
            .into(),
            (Who::Computer, Some(RowRules::TicTacToe)) => choices(
                TIC_TAC_TOE_LEVELS.map(|name| ui.get(name)).into_iter().zip(1..),
                level,
                set_level,
            ),
            (Who::Computer, _) => {
                let levels = slider(1..=self.top_level(), level, set_level).style(theme::rail);
                row![levels, line(ui.words.fill(Text::LevelOf, &[&level])).width(62)]
                    .spacing(8)
                    .align_y(Center)
                    .into()
            }
        };
        row![kinds, detail].spacing(10).align_y(Center).into()
    }

    fn board(&self) -> View<'_> {
        let lines: &[usize] = if self.row_rules().is_some() { &[15, 19, 20] } else { &[9, 13, 19] };
        let usual = lines.iter().map(|&lines| (lines.to_string(), Size::new(lines, lines).ok()));
        row![
            choices(usual, self.size(), |size| send(Message::Size(size.unwrap_or(Size::NINETEEN)))),
            typed("", &self.width, Message::Width).width(44),
            text("×"),
            typed("", &self.height, Message::Height).width(44),
        ]
        .spacing(8)
        .align_y(Center)
        .into()
    }

    fn terms_of_go(&self, ui: Ui) -> [View<'_>; 3] {
        let rules = RuleSet::ALL.iter().map(|&set| (ui.words.rule_set(set), set));
        let stones = self.handicap().unwrap_or(0);
        let fits_stars = self.size().is_some_and(|size| stones <= go_doc::max_fixed_handicap(size));
        let placement = (stones >= 2).then(|| match fits_stars {
            true => check(ui.get(Text::FreePlacement), self.free_placement, |is_free| {
                send(Message::FreePlacement(is_free))
            }),
            false => dim(ui.get(Text::FreePlacement)).into(),
        });
        let handicap = row![typed("0", &self.handicap, Message::Handicap).width(64), placement];
        [
            ui.field(Text::Rules, choices(rules, self.rule_set(), |set| send(Message::Rules(set)))),
            ui.field(Text::Handicap, handicap.spacing(12).align_y(Center)),
            ui.field(Text::Komi, typed("", &self.komi(), Message::Komi).width(64)),
        ]
    }

    fn clock(&self, ui: Ui) -> View<'_> {
        let figure = |value: &str, message: fn(String) -> Message, unit: Text| -> View<'_> {
            row![typed("", value, message).width(52), dim(ui.get(unit))]
                .spacing(5)
                .padding(iced::padding::right(6))
                .align_y(Center)
                .into()
        };
        let minutes = figure(&self.minutes, Message::Minutes, Text::UnitMinutes);
        let seconds = |unit| figure(&self.seconds, Message::Seconds, unit);
        let count = |unit| figure(&self.count, Message::Count, unit);
        let figures = match self.clock {
            ClockKind::None => vec![],
            ClockKind::Absolute => vec![minutes],
            ClockKind::Fischer => vec![minutes, seconds(Text::UnitIncrement)],
            ClockKind::ByoYomi => {
                vec![minutes, count(Text::UnitPeriodsOf), seconds(Text::UnitSeconds)]
            }
            ClockKind::Canadian => {
                vec![minutes, count(Text::UnitMovesIn), seconds(Text::UnitSeconds)]
            }
        };
        let kinds = choices(CLOCKS.map(|(name, kind)| (ui.get(name), kind)), self.clock, |kind| {
            send(Message::Clock(kind))
        });
        column![kinds, (!figures.is_empty()).then(|| wrapped(figures))].spacing(6).into()
    }
}
