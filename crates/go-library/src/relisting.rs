//! The step to version 2, which lists games by what their dates and results mean, and finds the
//! game information that is outside the root. The records stay as they are.

use std::collections::BTreeMap;

use go_doc::{ByColor, Outcome};
use rusqlite::Transaction;

use crate::entry::{Listing, standard_date, standard_result};
use crate::{Error, LibraryId, index, read_game};

type Row = (LibraryId, String, String, String, String, Option<u8>, Option<u8>);

pub(crate) fn relist(change: &Transaction) -> Result<(), Error> {
    let mut select = change
        .prepare("SELECT id, black, white, date, result, black_level, white_level FROM games")?;
    let mut doubtful = vec![];
    for row in select.query_map([], |row| Row::try_from(row))? {
        let (id, black, white, date, result, black_level, white_level) = row?;
        let is_complete = [&black, &white, &date, &result].iter().all(|text| !text.is_empty());
        if !is_complete || standard_date(&date) != date || standard_result(&result) != result {
            let levels =
                black_level.zip(white_level).map(|(black, white)| ByColor { black, white });
            doubtful.push((id, Outcome::parse(&result), levels));
        }
    }
    let mut outcomes = BTreeMap::new();
    for (id, indexed, levels) in doubtful {
        let tree = match read_game(change, id) {
            Ok(Some(tree)) => tree,
            // One damaged record must not lock the others away. It is reported when it is opened.
            Ok(None) | Err(Error::Damaged(_)) => continue,
            Err(error) => return Err(error),
        };
        Listing::new(&tree).write(change, Some(id), levels)?;
        if tree.info().outcome() != indexed {
            outcomes.insert(id, tree.info().outcome());
        }
    }
    index::set_outcomes(change, outcomes)
}
