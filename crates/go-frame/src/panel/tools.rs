//! The editor's tools, and the verdicts that a node can be given.

use go_app::Text;
use go_doc::{Color, Mark, Quality};
use go_study::Verdict;
use iced::Element;
use iced::widget::{column, container};

use crate::command::Command;
use crate::frame::{self, Frame};
use crate::table::{Editor, Mode, Table, Tool};
use crate::theme::Look;
use crate::widget::{Icon, Ui, action, card, dim, line, lit_if, with_tip, wrapped};

#[derive(Debug, Clone)]
pub enum Message {
    Choose(Tool),
    Turn(Color),
    Quality(Option<Quality>),
    Answer(Option<Verdict>),
    ClearMarks,
    WholeBoard,
}

pub fn update(message: Message, table: &mut Table) {
    let record = &mut table.record;
    match message {
        Message::Choose(tool) => table.set_mode(Mode::Edit(Editor::new(tool))),
        Message::Turn(color) => record.set_turn(color),
        Message::Quality(quality) => record.edit_node(|node| node.quality = quality),
        Message::Answer(verdict) => record.edit_node(|node| go_study::mark_answer(node, verdict)),
        Message::ClearMarks => record.edit_node(|node| {
            node.upgrade_marks();
            node.marks.clear();
            node.lines.clear();
        }),
        Message::WholeBoard => {
            let is_inherited = record.line()[..record.depth()]
                .iter()
                .any(|&id| record.tree().node(id).view.is_some());
            record.edit_node(|node| node.view = is_inherited.then(Default::default));
        }
    }
}

pub fn view<'a>(frame: &Frame, ui: Ui, editor: &Editor) -> Element<'a, frame::Message> {
    let (record, send) =
        (&frame.table.record, |message| frame::Message::from(super::Message::Tools(message)));
    let node = record.node();
    let square =
        |face: Element<'a, frame::Message>, tip: Text, is_on: bool, message: Option<Message>| {
            let button = action(container(face).center_x(20), lit_if(is_on), message.map(send));
            with_tip(button.padding([0, 5]), ui.get(tip), None)
        };
    let worded = |label: Text, is_on: bool, message: Option<Message>| {
        action(line(ui.get(label)).size(13), lit_if(is_on), message.map(send))
            .padding([0, 9])
            .into()
    };

    let tools = [
        (Tool::Stone(Color::Black), ui.stone(Color::Black, 20.0), Text::ToolBlack),
        (Tool::Stone(Color::White), ui.stone(Color::White, 20.0), Text::ToolWhite),
        (Tool::Erase, ui.icon(Icon::Erase), Text::ToolErase),
        (Tool::Shape(Mark::Triangle), ui.icon(Icon::Triangle), Text::ToolTriangle),
        (Tool::Shape(Mark::Square), ui.icon(Icon::Square), Text::ToolSquare),
        (Tool::Shape(Mark::Circle), ui.icon(Icon::Circle), Text::ToolCircle),
        (Tool::Shape(Mark::Cross), ui.icon(Icon::Cross), Text::ToolCross),
        (Tool::Letter, line("A").into(), Text::ToolLetter),
        (Tool::Number, line("1").into(), Text::ToolNumber),
        (Tool::Label, line("Ab").into(), Text::ToolLabel),
        (Tool::Line { arrow: false }, ui.icon(Icon::Line), Text::ToolLine),
        (Tool::Line { arrow: true }, ui.icon(Icon::Arrow), Text::ToolArrow),
        (Tool::Crop, ui.icon(Icon::Crop), Text::ToolCrop),
    ];
    let hint = tools
        .iter()
        .find(|entry| entry.0 == editor.tool)
        .map_or(Text::ToolCorrect, |entry| entry.2);
    let tools = tools.map(|(tool, face, tip)| {
        square(face, tip, tool == editor.tool, Some(Message::Choose(tool)))
    });

    let qualities = [
        (Quality::Good, "!", Text::GoodMove),
        (Quality::Interesting, "!?", Text::InterestingMove),
        (Quality::Doubtful, "?!", Text::DoubtfulMove),
        (Quality::Bad, "?", Text::BadMove),
    ];
    let qualities = qualities.map(|(quality, sign, tip)| {
        let is_on = node.quality == Some(quality);
        square(
            line(sign).into(),
            tip,
            is_on,
            node.played.map(|_| Message::Quality((!is_on).then_some(quality))),
        )
    });
    let answers = [(Verdict::Right, Text::RightAnswer), (Verdict::Wrong, Text::WrongAnswer)].map(
        |(verdict, label)| {
            let is_on = go_study::marked_answer(node) == Some(verdict);
            worded(label, is_on, node.played.map(|_| Message::Answer((!is_on).then_some(verdict))))
        },
    );
    let turns = Color::BOTH.map(|color| {
        let label = line(ui.words.fill(Text::ToPlay, &[&ui.words.color(color)])).size(13);
        action(label, lit_if(record.position().turn() == color), Some(send(Message::Turn(color))))
            .padding([0, 9])
            .into()
    });

    let has_marks = !node.marks.is_empty() || !node.lines.is_empty();
    let others = [
        Some(worded(Text::ClearMarks, false, has_marks.then_some(Message::ClearMarks))),
        record.view().map(|_| worded(Text::WholeBoard, false, Some(Message::WholeBoard))),
        Some(frame.button(Command::EditMode, Text::Done, Look::Raised)),
    ];
    let verdicts = node.played.map(|_| column![wrapped(qualities), wrapped(answers)].spacing(4));
    card(
        column![
            wrapped(tools),
            dim(ui.get(hint)),
            wrapped(turns),
            verdicts,
            wrapped(others.into_iter().flatten())
        ]
        .spacing(6),
    )
    .padding(10)
    .into()
}
