//! The window without a display. Tasks are not run, so files are left to the tests of the program.

mod engines;
mod real_files;

use go_app::{AppDirs, Opened, Text, Words};
use go_doc::{Color, Field, Mark, Size};
use go_view::{BoardEvent, Sign};
use iced::keyboard::key::Named;
use iced::{Event, Point, touch};
use iced_test::Simulator;

use super::{Frame, Message};
use crate::command::Command;
use crate::shortcut::{Shortcut, ctrl, key};
use crate::status::headline;
use crate::table::{Editor, Mode, Tool};

struct Player {
    frame: Frame,
    _home: tempfile::TempDir,
}

fn open(sgf: &str) -> Player {
    let home = tempfile::tempdir().unwrap();
    let mut frame = Frame::start(&AppDirs::at(home.path().into()), None).0;
    (frame.words, frame.settings.sound) = (Words::english(), false);
    let mut opened = Opened::text(sgf).unwrap();
    opened.document.mark_saved(opened.document.revision());
    frame.present(opened);
    let mut player = Player { frame, _home: home };
    player.send(Message::Nothing);
    player
}

impl Player {
    fn send(&mut self, message: Message) {
        _ = self.frame.update(message);
    }

    fn press(&mut self, shortcut: Shortcut) {
        self.send(Message::Key(shortcut));
    }

    fn point(&self, vertex: &str) -> go_doc::Point {
        self.frame.table.document().tree().size().parse_vertex(vertex).unwrap()
    }

    fn click(&mut self, vertices: &str) {
        vertices
            .split(' ')
            .for_each(|vertex| self.send(Message::Board(BoardEvent::Click(self.point(vertex)))));
    }

    fn simulate(&mut self, act: impl FnOnce(&mut Simulator<'_, Message>)) {
        let settings = iced::Settings {
            default_font: iced::Font::with_name("Fira Sans"),
            ..Default::default()
        };
        let mut window = Simulator::with_size(settings, (1140.0, 860.0), self.frame.view());
        act(&mut window);
        window
            .into_messages()
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|message| self.send(message));
    }

    fn choose(&mut self, label: &str) {
        self.simulate(|window| _ = window.click(label).unwrap());
    }

    fn status(&self) -> String {
        headline(&self.frame, self.frame.words).text
    }

    fn sgf(&self) -> String {
        go_record::to_sgf(self.frame.table.record.games())
            .replace("GM[1]FF[4]CA[UTF-8]", "")
            .replace('\n', "")
    }

    fn signs(&self, vertex: &str) -> Vec<Sign> {
        self.frame.table.scene(&self.frame.settings).spot(self.point(vertex)).unwrap().signs.clone()
    }
}

#[test]
fn no_two_commands_share_a_key() {
    let keys: Vec<Shortcut> = Command::in_menus().flat_map(|command| command.spec().keys).collect();
    for (index, shortcut) in keys.iter().enumerate() {
        assert!(!keys[..index].contains(shortcut), "{shortcut}");
    }
}

#[test]
fn a_refusal_gives_its_reason_and_the_ko_is_marked() {
    let mut player = open("(;SZ[5]AB[ab][ba][bc]AW[bb][ca][cc][db])");
    player.click("C4 B4");
    assert_eq!(player.status(), "Ko: play elsewhere first");
    assert_eq!((player.signs("B4"), player.signs("C4")), (vec![Sign::Ko], vec![Sign::LastMove]));
    player.send(Message::Board(BoardEvent::Hover(Some(player.point("B4")))));
    assert_eq!(
        player.frame.table.scene(&player.frame.settings).spot(player.point("B4")).unwrap().stone,
        None
    );
}

#[test]
fn two_passes_start_the_count_and_resuming_takes_two_more() {
    let mut player = open("(;SZ[5]KM[0.5];B[cc])");
    player.press(ctrl('p'));
    assert_eq!(player.status(), "White passed. A second pass ends play.");
    player.press(ctrl('p'));
    player.choose("Resume play");
    player.press(ctrl('p'));
    assert!(matches!(player.frame.table.mode(), Mode::Play));
    player.press(ctrl('p'));
    player.choose("Accept result");
    assert_eq!(player.status(), "Black wins by 23.5 points");
    player.click("A1");
    assert_eq!(player.status(), Words::english().get(Text::GameIsOver));
}

#[test]
fn a_tap_places_a_stone_and_a_swipe_does_not() {
    let mut player = open("(;SZ[19])");
    let (id, centre) = (touch::Finger(1), Point::new(383.0, 450.0));
    for lifted in [Point::new(600.0, 450.0), centre] {
        assert_eq!(player.sgf(), "(;SZ[19])");
        let events = [
            touch::Event::FingerPressed { id, position: centre },
            touch::Event::FingerLifted { id, position: lifted },
        ];
        player.simulate(|window| _ = window.simulate(events.map(Event::Touch)));
    }
    assert_eq!(player.sgf(), "(;SZ[19];B[jj])");
}

#[test]
fn confirming_takes_a_second_tap_on_the_same_point() {
    let mut player = open("(;SZ[9])");
    player.frame.settings.confirm_moves = true;
    player.click("A9 B9");
    assert_eq!(player.sgf(), "(;SZ[9])");
    player.click("B9");
    assert_eq!(player.sgf(), "(;SZ[9];B[ba])");
}

#[test]
fn the_keyboard_cursor_places_stones() {
    let mut player = open("(;SZ[9])");
    [key(Named::ArrowLeft).shift(), key(Named::ArrowUp).shift(), key(Named::Enter)]
        .into_iter()
        .for_each(|k| player.press(k));
    assert_eq!(player.sgf(), "(;SZ[9];B[dd])");
}

#[test]
fn whatever_would_drop_moves_asks_first() {
    for command in [
        Command::New,
        Command::Open,
        Command::ToggleSize,
        Command::NewBoard(Size::NINE),
        Command::Quit,
    ] {
        let mut player = open("(;SZ[19])");
        player.click("D4");
        player.send(Message::Run(command));
        player.choose("Cancel");
        assert_eq!(player.sgf(), "(;SZ[19];B[dp])");
        player.press(ctrl('b'));
        player.choose("Don’t save");
        assert_eq!(player.frame.table.record.tree().size(), Size::THIRTEEN);
    }
}

#[test]
fn a_new_game_takes_the_komi_of_its_rules() {
    let mut player = open("(;SZ[19])");
    player.press(ctrl('n'));
    player.choose("New Zealand");
    player.press(key(Named::Enter));
    let info = player.frame.table.record.tree().info();
    assert_eq!((info.get(Field::Rules), info.komi()), (Some("NZ"), Some(7.0)));
}

#[test]
fn tried_moves_change_the_record_only_when_kept() {
    let mut player = open("(;SZ[9];B[aa])");
    for (button, expected) in
        [("Back to the game", "(;SZ[9];B[aa])"), ("Keep", "(;SZ[9];B[aa];W[ba];B[ca])")]
    {
        player.press(ctrl('t'));
        player.click("B9 C9");
        assert!(!player.frame.table.record.is_modified());
        player.choose(button);
        assert_eq!(player.sgf(), expected);
    }
    player.press(ctrl('z'));
    assert_eq!(player.sgf(), "(;SZ[9];B[aa])");
}

#[test]
fn each_tool_makes_its_mark_and_takes_it_away_again() {
    let cases = [
        (Tool::Stone(Color::White), "A9", "AW[aa]"),
        (Tool::Shape(Mark::Triangle), "A9", "TR[aa]"),
        (Tool::Letter, "A9 B9", "LB[aa:A][ba:B]"),
        (Tool::Number, "A9", "LB[aa:1]"),
        (Tool::Line { arrow: true }, "C7 A9", "AR[cc:aa]"),
    ];
    for (tool, clicks, property) in cases {
        let mut player = open("(;SZ[9])");
        player.frame.table.set_mode(Mode::Edit(Editor::new(tool)));
        player.click(clicks);
        assert_eq!(player.sgf(), format!("(;SZ[9]{property})"));
        player.click(clicks);
        assert_eq!(player.sgf(), "(;SZ[9])");
    }
}

#[test]
fn a_doubtful_komi_is_put_right_with_one_click() {
    let mut player = open("(;KM[0]RU[Chinese]AP[foxwq])");
    player.choose("Set komi to 7.5");
    assert_eq!(player.frame.table.record.tree().info().komi(), Some(7.5));
}

#[test]
fn an_illegal_move_is_shown_and_flagged() {
    let mut player = open("(;SZ[9];B[aa];W[aa];B[bb])");
    player.choose("Show");
    assert!(player.status().starts_with("This recorded move is illegal. Occupied"));
    assert_eq!(player.signs("A9"), [Sign::LastMove, Sign::Illegal]);
}

#[test]
fn a_problem_hides_its_answer() {
    let mut player = open("(;SZ[9]AB[aa]AW[ba];B[cc]C[RIGHT])");
    assert_eq!(player.signs("C7"), []);
    player.choose("Solve as a problem");
    player.press(key(Named::ArrowRight));
    assert_eq!((player.signs("C7"), player.frame.table.document().depth()), (vec![], 0));
    player.choose("Done");
    [Named::ArrowRight, Named::ArrowLeft].into_iter().for_each(|named| player.press(key(named)));
    assert_ne!(player.signs("C7"), [], "it has been seen");
}

#[test]
fn a_variation_is_numbered_from_its_start() {
    let mut player = open("(;SZ[9];B[aa](;W[bb])(;W[cc];B[dd]))");
    [Named::End, Named::ArrowDown, Named::End]
        .into_iter()
        .for_each(|named| player.press(key(named)));
    player.send(Message::Run(Command::Numbers(go_app::MoveNumbers::Variation)));
    assert_eq!(
        (player.signs("A9"), player.signs("D6")),
        (vec![], vec![Sign::Number { number: 2, is_last: true }])
    );
}

#[test]
fn no_run_of_commands_and_clicks_breaks_the_window() {
    let harmless = |command: &Command| !matches!(command, Command::CopyPicture | Command::Quit);
    let commands: Vec<Command> = Command::in_menus()
        .chain([Command::Accept, Command::Resume, Command::Keep])
        .filter(harmless)
        .collect();
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut player =
            open("(;SZ[5:3]AB[aa]AW[ba]VW[aa:cc]L[zz](;B[cc]C[RIGHT];W[];B[])(;W[bb]))(;SZ[2])");
        for step in 0..300 {
            let point = random
                .choice(player.frame.table.document().tree().size().points().collect::<Vec<_>>())
                .unwrap();
            match random.u8(..8) {
                0 | 1 => player.send(Message::Board(BoardEvent::Click(point))),
                2 => player.press(key(Named::Escape)),
                3 => player.press(key(Named::Enter)),
                _ => player.send(Message::Run(*random.choice(&commands).unwrap())),
            }
            if step % 30 == 0 {
                player.simulate(|window| _ = window.snapshot(&iced::Theme::Dark).unwrap());
            }
        }
        let games = player.frame.table.record.games();
        let read =
            go_record::read(go_record::to_sgf(games).as_bytes(), go_record::Format::Sgf).unwrap();
        assert_eq!(read.games.len(), games.len());
    }
}

#[test]
fn tried_moves_are_not_dropped_unasked() {
    let mut player = open("(;SZ[19])");
    player.press(ctrl('t'));
    player.click("D4");
    player.press(ctrl('b'));
    player.press(key(Named::Enter));
    assert_eq!(player.sgf(), "(;SZ[19];B[dp])");
}

#[test]
fn dead_stones_stay_marked_after_a_look_back() {
    let mut player = open("(;SZ[5];B[cc];W[aa];B[];W[])");
    player.click("A5");
    [Named::ArrowLeft, Named::ArrowRight].into_iter().for_each(|named| player.press(key(named)));
    assert_eq!(player.signs("A5"), [Sign::Mark(Mark::Territory(Color::Black))]);
}

#[test]
fn a_forbidden_point_is_marked_and_refused_with_its_reason() {
    let mut player = open("(;GM[4]RU[Renju]AB[hg][ig][gh][gi])");
    assert_eq!(player.signs("G9"), [Sign::Forbidden]);
    player.click("G9");
    assert_eq!(player.status(), "Forbidden: Black may not make two open threes at once");
}
