//! Tokens to trees, with a stack of our own in place of recursion.

use go_doc::{GameTree, NodeId, RowRules, Size};

use super::grammar::{Scanner, Token, Value, begins_node};
use super::properties::NodeReader;
use super::{scattered, values};
use crate::encoding::is_binary_byte;
use crate::limits::Budget;
use crate::problem::{Report, excerpt};
use crate::{Damage, ReadError};

/// The `GM` of Gomoku and its kin.
const ROW_GAMES: u32 = 4;

pub(crate) fn parse(text: &str, report: &mut Report) -> Result<Vec<GameTree>, ReadError> {
    let before = report.clone();
    let mut games = parse_games(text, report, false)?;
    if report.is_unclosed() {
        // A game of a collection that lacks its last bracket has swallowed those after it.
        games.clear();
        *report = before;
        games = parse_games(text, report, true)?;
    }
    drop_chance_games(&mut games, text, report);
    if games.iter().all(|game| game.unsupported.is_some()) {
        let refusal = games.into_iter().find_map(|game| game.unsupported);
        return Err(refusal.unwrap_or_else(|| ReadError::no_game(text)));
    }
    for game in &mut games {
        if game.unsupported.is_none() {
            scattered::gather(&mut game.tree);
        }
    }
    Ok(games.into_iter().map(|game| game.tree).collect())
}

fn parse_games(
    text: &str,
    report: &mut Report,
    splits_at_roots: bool,
) -> Result<Vec<Game>, ReadError> {
    let mut scanner = Scanner::new(text);
    let mut budget = Budget::default();
    let mut games = vec![];
    let mut lacks_bracket =
        text.trim_start().starts_with(';') && begins_node(text) && text.contains('[');
    while lacks_bracket || scanner.find_game(report) {
        let offset = scanner.offset();
        let builder =
            Builder { budget: &mut budget, report, splits_at_roots, game: None, values: vec![] };
        let game = builder.read(&mut scanner, std::mem::take(&mut lacks_bracket))?;
        games.extend(game.map(|game| Game { offset, ..game }));
    }
    Ok(games)
}

/// Any long run of bytes has a `(;` in it. So where a file holds more than games, each game must
/// show that it is one, and in a binary file by more than chance can.
fn drop_chance_games(games: &mut Vec<Game>, text: &str, report: &mut Report) {
    let is_clean = !report.has_damage() && text.trim_start().starts_with(['(', ';']);
    if is_clean || games.iter().all(|game| game.has_header) {
        return;
    }
    let is_binary = text.trim_end_matches('\0').bytes().any(is_binary_byte);
    games.retain(|game| {
        let nodes = || game.tree.descendants(game.tree.root()).map(|id| game.tree.node(id));
        let stones = nodes().map(|node| {
            node.setup.len() + usize::from(node.played.is_some_and(|m| m.point().is_some()))
        });
        let has_text = || {
            game.tree.info().iter().next().is_some() || nodes().any(|node| !node.comment.is_empty())
        };
        let is_game = game.has_header
            || match stones.sum::<usize>() {
                0 => !is_binary && has_text(),
                1 => !is_binary,
                _ => true,
            };
        if !is_game {
            report.add(game.offset, Damage::stray(&text[game.offset..]));
        }
        is_game
    });
}

struct Game {
    tree: GameTree,
    /// Why the game cannot be shown. All its properties then stay untyped.
    unsupported: Option<ReadError>,
    /// Whether its root has a number in `GM`, `FF` or `SZ`.
    has_header: bool,
    /// Where it begins in the text.
    offset: usize,
}

struct Builder<'a, 'text> {
    budget: &'a mut Budget,
    report: &'a mut Report,
    splits_at_roots: bool,
    game: Option<Game>,
    /// The values of the node being read. They wait, because `SZ` may come last in the root.
    values: Vec<Value<'text>>,
}

impl<'text> Builder<'_, 'text> {
    fn read(
        mut self,
        scanner: &mut Scanner<'text>,
        is_open: bool,
    ) -> Result<Option<Game>, ReadError> {
        let mut forks: Vec<Option<NodeId>> = vec![None; usize::from(is_open)];
        let mut last = None;
        let mut in_node = false;
        loop {
            let is_next_game = self.splits_at_roots && !forks.is_empty() && scanner.is_at_root();
            let token = if is_next_game { None } else { scanner.next(self.report) };
            if let Some(Token::Value(value)) = token {
                // Of a value that is cut short, only a comment is worth keeping.
                if value.name.is_empty() {
                    self.report.add(value.offset, Damage::stray(value.raw));
                } else if !scanner.is_cut || value.name == "C" {
                    self.budget.values(1)?;
                    self.values.push(value);
                    in_node = true;
                }
                continue;
            }
            let is_stub = scanner.is_cut && self.values.is_empty();
            if in_node && !is_stub && (token.is_some() || !self.values.is_empty()) {
                last = Some(self.finish_node(last)?);
            }
            in_node = matches!(token, Some(Token::Node));
            match token {
                Some(Token::Open) => {
                    self.budget.values(1)?;
                    forks.push(last);
                }
                Some(Token::Close) => last = forks.pop().flatten(),
                None if !scanner.is_cut => self.report.add(scanner.offset() - 1, Damage::Unclosed),
                _ => {}
            }
            if token.is_none() || forks.is_empty() {
                return Ok(self.game);
            }
        }
    }

    fn finish_node(&mut self, parent: Option<NodeId>) -> Result<NodeId, ReadError> {
        let is_root = self.game.is_none();
        let Game { tree, unsupported, .. } =
            self.game.get_or_insert_with(|| new_game(&self.values));
        if let (true, Some(_), Some(first)) = (is_root, &unsupported, self.values.first()) {
            self.report.add(first.offset, Damage::UnsupportedGame);
        }
        let mut reader = NodeReader::new(tree.size(), self.budget, self.report);
        for value in self.values.drain(..) {
            match (&unsupported, is_root) {
                (_, true) if value.name == "CA" || value.name == "FF" => {}
                (Some(_), _) => reader.keep(&value),
                (None, true) => reader.read_root(&value, tree.info_mut())?,
                (None, false) => reader.read(&value)?,
            }
        }
        let (node, further_moves) = reader.finish();
        self.budget.node()?;
        let mut id = parent.unwrap_or(tree.root());
        if is_root {
            *tree.node_mut(id) = node;
        } else {
            id = tree.append(id, node);
        }
        for played in further_moves {
            self.budget.node()?;
            id = tree.append(id, played.into());
        }
        Ok(id)
    }
}

fn new_game(root: &[Value<'_>]) -> Game {
    let stated =
        |name| root.iter().find(|v| v.name == name).map(|v| v.raw.trim()).filter(|v| !v.is_empty());
    let is_row_game = stated("GM").is_some_and(|game| game.parse() == Ok(ROW_GAMES));
    let size = match (stated("GM"), stated("SZ")) {
        (Some(game), _)
            if game.parse::<u32>().is_ok_and(|number| number > 1 && number != ROW_GAMES) =>
        {
            Err(ReadError::OtherGame(excerpt(game)))
        }
        (_, Some(size)) => values::size(size).ok_or_else(|| ReadError::BoardSize(excerpt(size))),
        (_, None) if is_row_game => Ok(RowRules::Freestyle.usual_size()),
        (_, None) => Ok(Size::NINETEEN),
    };
    let mut tree = GameTree::new(*size.as_ref().unwrap_or(&Size::NINETEEN));
    if is_row_game && size.is_ok() {
        tree.info_mut().set_row_game();
    }
    let is_number = |text: &str| text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b':'));
    let has_header = ["GM", "FF", "SZ"].into_iter().filter_map(stated).any(is_number);
    Game { tree, unsupported: size.err(), has_header, offset: 0 }
}
