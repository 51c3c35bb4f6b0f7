//! Finding games. Search text is bound as a value and matched with `instr`, so it is only text.

use go_doc::{Grid, Size};
use rusqlite::{OptionalExtension, params_from_iter};
use unicode_normalization::UnicodeNormalization;

use crate::orientation::Hashes;
use crate::{Error, Kind, Library, LibraryId};

const MOST_WORDS: usize = 20;

/// Lower case, with no accents and no wide or compatibility forms. It is stored, so it must not
/// change without a migration.
pub(crate) fn fold(text: &str) -> String {
    let plain = text.nfkd().filter(|c| !matches!(c, '\u{300}'..='\u{36F}'));
    plain
        .flat_map(char::to_lowercase)
        .map(|c| match c {
            'đ' => 'd',
            'ł' => 'l',
            'ø' => 'o',
            'ı' => 'i',
            'ς' => 'σ',
            other => other,
        })
        .collect::<String>()
        .replace('ß', "ss")
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Added,
    Black,
    White,
    Date,
    Result,
    Game,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Query {
    /// A part of either player's name.
    pub player: String,
    /// Words that must each be in a name, the date, the result, the event, the game or the size.
    pub words: String,
    /// A whole board, and whether it is of Go.
    pub position: Option<(Grid, bool)>,
    pub order: Order,
    pub is_reversed: bool,
}

/// What the list shows of a game. A text that the record lacks is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Summary {
    pub id: LibraryId,
    pub black: String,
    pub white: String,
    pub date: String,
    /// The first day of the date, as `YYYY-MM-DD` or the start of that.
    pub day: String,
    pub result: String,
    pub kind: Kind,
    pub size: Size,
}

impl Library {
    pub fn find(&self, query: &Query) -> Result<Vec<LibraryId>, Error> {
        let mut with_position = vec![];
        if let Some((grid, is_go)) = &query.position {
            self.look_up(&Hashes::of(grid, *is_go), |id, _| with_position.push(id))?;
            with_position.sort_unstable();
        }
        let (player, words) = (fold(query.player.trim()), fold(&query.words));
        let (mut conditions, mut values) = (vec!["true".to_owned()], vec![]);
        if !player.is_empty() {
            values.push(player.replace('\n', " "));
            conditions.push("instr(names, ?1)".into());
        }
        for word in words.split_whitespace().take(MOST_WORDS) {
            values.push(word.into());
            conditions
                .push(format!("(instr(names, ?{0}) OR instr(other_text, ?{0}))", values.len()));
        }
        let mut ids = match (&query.position, values.is_empty(), query.order) {
            (Some(_), true, Order::Added) => with_position,
            _ => {
                if query.position.is_some() {
                    values.push(format!("{with_position:?}"));
                    conditions
                        .push(format!("id IN (SELECT value FROM json_each(?{}))", values.len()));
                }
                let order = match query.order {
                    Order::Added => "id",
                    Order::Black => "black COLLATE NOCASE, id",
                    Order::White => "white COLLATE NOCASE, id",
                    Order::Date => "day, id",
                    Order::Result => "result, id",
                    Order::Game => "kind, width, height, id",
                };
                let select = format!(
                    "SELECT id FROM games WHERE {} ORDER BY {order}",
                    conditions.join(" AND ")
                );
                let mut select = self.connection.prepare(&select)?;
                select
                    .query_map(params_from_iter(values), |row| row.get(0))?
                    .collect::<Result<_, _>>()?
            }
        };
        if query.is_reversed {
            ids.reverse();
        }
        Ok(ids)
    }

    /// Games that have been deleted meanwhile are left out.
    pub fn summaries(&self, ids: &[LibraryId]) -> Result<Vec<Summary>, Error> {
        let reading = self.connection.unchecked_transaction()?;
        let mut select = reading.prepare_cached(
            "SELECT black, white, date, day, result, kind, width, height FROM games WHERE id = ?",
        )?;
        let mut summaries = vec![];
        for &id in ids {
            let row: Option<(_, _, _, _, _, String, u8, u8)> =
                select.query_row([id], |row| row.try_into()).optional()?;
            let Some((black, white, date, day, result, kind, width, height)) = row else {
                continue;
            };
            let size = Size::new(width.into(), height.into())
                .map_err(|error| Error::Damaged(error.to_string()))?;
            summaries.push(Summary {
                id,
                black,
                white,
                date,
                day,
                result,
                kind: Kind::named(&kind),
                size,
            });
        }
        Ok(summaries)
    }
}
