//! Real records, and a second reader for what Igo writes.

mod support;

use std::collections::BTreeMap;
use std::path::Path;
use std::process::Command;

use serde_json::Value;
use support::{facts, igo, professional_games, shared, stderr};

fn expected() -> BTreeMap<String, BTreeMap<String, Value>> {
    serde_json::from_slice(&std::fs::read(shared("records/expected.json")).unwrap()).unwrap()
}

fn convert(name: &str, output: &Path) -> bool {
    igo()
        .arg("convert")
        .arg(shared("records").join(name))
        .arg(output)
        .output()
        .unwrap()
        .status
        .success()
}

#[test]
#[ignore = "needs ../shared"]
fn every_shared_record_gives_its_facts_before_and_after_conversion() {
    let folder = tempfile::tempdir().unwrap();
    let (converted, mut wrong) = (folder.path().join("out.sgf"), vec![]);
    for (name, expected) in expected() {
        assert_eq!(convert(&name, &converted), !expected.contains_key("error"), "{name}");
        if expected.contains_key("error") {
            continue;
        }
        let original = shared("records").join(&name);
        assert!(
            go_record::open(&original).unwrap().games == go_record::open(&converted).unwrap().games,
            "{name}"
        );
        for found in [facts(&original), facts(&converted)] {
            let differs = |(key, value): &(&String, &Value)| match value.as_f64() {
                Some(number) => found[key].as_f64() != Some(number),
                None => found[key] != **value,
            };
            wrong.extend(
                expected
                    .iter()
                    .filter(differs)
                    .map(|(key, value)| format!("{name} {key}: {} for {value}", found[key])),
            );
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Prints, for each file, its number of games, its number of nodes, and Black's name. Every value
/// of a property that Igo writes from a typed field must parse as its type.
const SGFMILL: &str = r#"
import json, sys
from sgfmill import sgf, sgf_grammar
for path in sys.argv[1:]:
    trees = sgf_grammar.parse_sgf_collection(open(path, "rb").read())
    game = sgf.Sgf_game.from_coarse_game_tree(trees[0])
    pending, nodes = [game.get_root()], 0
    while pending:
        node = pending.pop()
        nodes += 1
        pending.extend(node)
        for name in set(node.properties()) & set("B W AB AW AE C LB TR SQ CR MA AR LN PL".split()):
            node.get(name)
    print(json.dumps([len(trees), nodes, game.get_player_name("b")]))
"#;

#[test]
#[ignore = "needs ../shared, and sgfmill for the python3 on the PATH"]
fn sgfmill_reads_what_igo_writes() {
    let folder = tempfile::tempdir().unwrap();
    let mut files = vec![];
    for (index, (name, expected)) in expected().into_iter().enumerate() {
        let file = folder.path().join(format!("{index}.sgf"));
        // sgfmill has no rectangular boards.
        if expected.get("width") == expected.get("height") && convert(&name, &file) {
            files.push(file);
        }
    }
    let output = Command::new("python3").args(["-c", SGFMILL]).args(&files).output().unwrap();
    assert!(output.status.success(), "{}", stderr(&output));
    let lines: Vec<Value> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().flatten().collect();
    assert!(lines.len() == files.len() && files.len() > 100);
    for (file, theirs) in files.iter().zip(lines) {
        let ours = facts(file);
        assert_eq!([&theirs[0], &theirs[1]], [&ours["games"], &ours["nodes"]]);
        assert_eq!(
            theirs[2].as_str().unwrap_or_default().trim(),
            ours["black"].as_str().unwrap_or_default().trim()
        );
    }
}

#[test]
#[ignore = "needs Debian's goban-original-games"]
fn all_596_professional_games_open_and_replay() {
    let files = professional_games();
    assert_eq!(files.len(), 596);
    for file in files {
        let tree = go_record::open(&file)
            .unwrap_or_else(|error| panic!("{file:?}: {error}"))
            .games
            .remove(0);
        let position = tree.game_at(tree.main_line().last().unwrap()).position().clone();
        let nodes = || tree.main_line().map(|id| tree.node(id));
        let placed = nodes()
            .map(|node| node.setup.len() + node.played.iter().filter_map(|m| m.point()).count())
            .sum::<usize>();
        let taken = (position.captures().black + position.captures().white) as usize;
        assert!(position.move_number() > 0, "{file:?}");
        let is_replacing = |(id, why): &_| {
            *why == go_doc::Illegal::Occupied && tree.main_line().any(|main| main == *id)
        };
        let replaced = tree.illegal_moves().into_iter().filter(is_replacing).count();
        assert_eq!(position.grid().stones().count() + taken + replaced, placed, "{file:?}");
    }
}
