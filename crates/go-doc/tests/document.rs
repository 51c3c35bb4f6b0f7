mod common;

use go_doc::*;

fn document(moves: &str) -> Document {
    let mut document = Document::from(GameTree::new(Size::NINE));
    play(&mut document, moves);
    document
}

fn play(document: &mut Document, moves: &str) {
    for vertex in moves.split_whitespace() {
        document.play(common::action(document.tree().size(), vertex)).unwrap();
    }
}

fn point(vertex: &str) -> Point {
    Size::NINE.parse_vertex(vertex).unwrap()
}

fn main_line(document: &Document) -> String {
    let tree = document.tree();
    let points = tree.main_line().filter_map(|id| tree.node(id).played?.point());
    points.map(|p| tree.size().vertex(p).unwrap()).collect::<Vec<_>>().join(" ")
}

fn with_info(fields: &[(Field, &str)]) -> Document {
    let mut tree = GameTree::new(Size::NINE);
    fields.iter().for_each(|&(field, text)| tree.info_mut().set(field, text));
    tree.into()
}

#[test]
fn playing_from_an_earlier_move_makes_a_variation() {
    let mut document = document("E5 C3 G7");
    document.back(2);
    play(&mut document, "D3 D4");
    assert_eq!(main_line(&document), "E5 C3 G7");
    assert!(!document.is_on_main_line());

    let end = document.cursor();
    document.seek(0);
    document.forward(99);
    assert_eq!(document.cursor(), end, "forward retraces the variation");
    document.go_to(document.variation(-1).unwrap());
    assert_eq!(document.node().played.unwrap().point(), Some(point("G7")));
}

#[test]
fn a_known_move_is_followed_and_is_no_edit() {
    let mut document = document("E5 C3");
    document.mark_saved(document.revision());
    document.seek(0);
    play(&mut document, "E5");
    assert!(!document.is_modified());
    assert_eq!(document.line().len(), 3);
}

#[test]
fn unsaved_follows_the_history() {
    let mut document = document("E5");
    document.mark_saved(document.revision());
    document.undo();
    assert!(document.is_modified());
    document.redo();
    assert!(!document.is_modified());
    document.undo();
    play(&mut document, "C3");
    assert!(document.is_modified());
}

#[test]
fn typing_undoes_as_one_step_but_never_across_a_save() {
    let mut document = document("E5");
    document.set_comment("a");
    document.set_comment("ab");
    document.mark_saved(document.revision());
    document.set_comment("abc");
    document.set_comment("abcd");
    document.undo();
    assert_eq!((document.node().comment.as_str(), document.is_modified()), ("ab", false));
    document.undo();
    assert_eq!(document.node().comment, "");
    document.redo();
    document.redo();
    assert_eq!(document.node().comment, "abcd");
}

#[test]
fn resigning_in_a_variation_makes_it_the_game() {
    let mut document = document("E5 C3");
    document.back(1);
    assert!(!document.can_finish());
    play(&mut document, "D3");
    document.resign();
    assert_eq!(document.tree().info().get(Field::Result), Some("W+R"));
    assert_eq!(main_line(&document), "E5 D3");
    assert!(document.is_finished());
    document.take_back();
    assert_eq!((document.is_finished(), document.depth()), (false, 2));
    document.take_back();
    assert_eq!(main_line(&document), "E5 C3");
}

#[test]
fn counting_a_variation_keeps_the_recorded_result() {
    let mut document = document("E5 C3");
    document.resign();
    document.back(1);
    play(&mut document, "pass pass");
    document.accept(&Count::new(document.position(), document.tree().info()));
    assert_eq!(document.tree().info().get(Field::Result), Some("W+R"));
    assert_eq!(document.node().marks.len(), 80);
}

#[test]
fn a_free_handicap_is_placed_before_white_begins() {
    let mut document = with_info(&[(Field::Handicap, "3")]);
    play(&mut document, "C3 G7");
    assert_eq!((document.handicap_to_place(), document.position().turn()), (1, Color::Black));
    play(&mut document, "E5");
    assert_eq!((document.handicap_to_place(), document.position().turn()), (0, Color::White));
    assert_eq!(document.position().move_number(), 0);
    assert_eq!(document.position().grid().stones().count(), 3);
}

#[test]
fn a_corrected_move_keeps_what_follows() {
    let mut document = document("E5 C3 G7");
    document.back(1);
    assert_eq!(document.correct_move(Action::Place(point("E5"))), Err(Illegal::Occupied));
    document.correct_move(Action::Place(point("G7"))).unwrap();
    assert_eq!(main_line(&document), "E5 G7 G7");
    document.forward(1);
    assert_eq!(document.illegality(), Some(Illegal::Occupied));
    assert_eq!(document.tree().illegal_moves(), [(document.cursor(), Illegal::Occupied)]);
}

#[test]
fn setup_after_a_move_gets_a_node_of_its_own() {
    let mut document = document("E5");
    document.set_stone(point("E5"), None);
    document.set_stone(point("A1"), Some(Color::White));
    document.set_stone(point("A1"), None);
    assert_eq!(document.depth(), 2);
    assert_eq!(document.node().setup, [(point("E5"), None)].into());
}

#[test]
fn a_copied_variation_is_pasted_whole() {
    let mut document = document("E5 C3 G7");
    document.back(1);
    let copy = document.copy_variation();
    document.seek(0);
    play(&mut document, "D4");
    document.paste_variation(&copy).unwrap();
    document.promote_variation();
    assert_eq!(main_line(&document), "D4 C3 G7");
    let other = GameTree::new(Size::THIRTEEN);
    assert_eq!(document.paste_variation(&other), Err(PasteError::OtherSize(Size::THIRTEEN)));
}

#[test]
fn a_rectangular_game_rotates_with_its_marks() {
    let mut document = Document::from(GameTree::new(Size::new(3, 2).unwrap()));
    play(&mut document, "A2 B2");
    document.edit_node(|node| _ = node.marks.insert((Point::new(2, 1), Mark::Cross)));
    document.transform(Transform::RotateClockwise);
    assert_eq!(document.position().grid().to_string(), ".X\n.O\n..");
    assert_eq!(document.node().marks, [(Point::new(0, 2), Mark::Cross)].into());
}

#[test]
fn swapping_colours_swaps_players_komi_and_result() {
    let black = Field::Name(Color::Black);
    let mut document = with_info(&[(black, "Ada"), (Field::Komi, "6.5"), (Field::Result, "B+R")]);
    play(&mut document, "E5");
    document.transform(Transform::SwapColors);
    let info = document.tree().info();
    assert_eq!((info.get(black), info.get(Field::Name(Color::White))), (None, Some("Ada")));
    assert_eq!((info.komi(), info.get(Field::Result)), (Some(-6.5), Some("W+R")));
    document.seek(0);
    assert_eq!(document.position().turn(), Color::White);
}

#[test]
fn the_cursor_follows_its_game_through_the_list() {
    let mut document = document("E5");
    document.add_games(vec![GameTree::new(Size::THIRTEEN), GameTree::new(Size::NINETEEN)]);
    document.move_game(2, 0);
    assert_eq!((document.selected(), document.tree().size()), (2, Size::THIRTEEN));
    document.remove_game(0);
    assert_eq!((document.selected(), document.tree().size()), (1, Size::THIRTEEN));
}

#[test]
fn swapping_the_colours_of_a_handicap_game_swaps_its_count() {
    let mut document =
        with_info(&[(Field::Rules, "Chinese"), (Field::Handicap, "2"), (Field::Komi, "0.5")]);
    play(&mut document, "C3 G7 E5 C5");
    let result = |document: &Document| {
        Count::new(document.position(), document.tree().info()).outcome().to_string()
    };
    assert_eq!(result(&document), "W+0.5");
    document.transform(Transform::SwapColors);
    assert_eq!(result(&document), "B+0.5");
}

#[test]
fn a_free_handicap_stone_can_be_taken_back() {
    let mut document = with_info(&[(Field::Handicap, "2")]);
    play(&mut document, "C3 G7");
    document.take_back();
    assert_eq!(document.handicap_to_place(), 1);
}
