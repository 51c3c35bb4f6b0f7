use go_doc::*;
use go_record::{Format, to_sgf};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use proptest::{collection, option, sample};

fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(19), failure_persistence: None, ..Default::default() }
}

const LINE: &str = r"[a-cB:;()\[\]\\ é棋\u{1F600}]{0,8}";
const TEXT: &str = r"[a-cB:;()\[\]\\ \né棋]{0,12}";

fn node(size: Size) -> impl Strategy<Value = Node> {
    let point = move || (0..size.width(), 0..size.height()).prop_map(|(x, y)| Point::new(x, y));
    let color = || sample::select(&Color::BOTH);
    let shapes = vec![Mark::Triangle, Mark::Cross, Mark::Dimmed, Mark::Territory(Color::White)];
    let mark = prop_oneof![sample::select(shapes), LINE.prop_map(Mark::Label)];
    let line =
        (point(), point(), any::<bool>()).prop_map(|(from, to, arrow)| Line { from, to, arrow });
    let parts = (
        option::of((color(), option::of(point()))),
        collection::btree_map(point(), option::of(color()), 0..3),
        option::of(color()),
        TEXT,
        option::of(sample::select(&[Quality::Good, Quality::VeryBad, Quality::Doubtful])),
        collection::btree_set((point(), mark), 0..3),
        collection::btree_set(line, 0..2),
        option::of(collection::btree_set(point(), 0..4)),
        collection::btree_map(
            "X[A-Z]{0,3}",
            collection::vec(r"([a(;\n]|\\[\]\\:]){0,5}", 1..3),
            0..3,
        ),
    );
    parts.prop_map(|(played, setup, turn, comment, quality, marks, lines, view, unknown)| {
        let mut node = Node::default();
        node.played = played
            .map(|(color, at)| Move { color, action: at.map_or(Action::Pass, Action::Place) });
        (node.setup, node.turn, node.comment, node.quality) = (setup, turn, comment, quality);
        (node.marks, node.lines, node.view) = (marks, lines, view);
        node.properties =
            unknown.into_iter().map(|(name, values)| Property { name, values }).collect();
        node
    })
}

fn tree() -> impl Strategy<Value = GameTree> {
    (2..=25usize, 2..=25usize).prop_flat_map(|(width, height)| {
        let size = Size::new(width, height).unwrap();
        let nodes = collection::vec((any::<sample::Index>(), node(size)), 0..10);
        (node(size), nodes, LINE, TEXT).prop_map(move |(root, nodes, name, notes)| {
            let mut tree = GameTree::new(size);
            let mut ids = vec![tree.root()];
            *tree.node_mut(ids[0]) = root;
            tree.info_mut().set(Field::Name(Color::White), name);
            tree.info_mut().set(Field::Notes, notes);
            for (parent, node) in nodes {
                ids.push(tree.append(*parent.get(&ids), node));
            }
            tree
        })
    })
}

const FRAGMENTS: &[&[u8]] = &[
    b"(",
    b")",
    b";",
    b"[",
    b"]",
    b"\\",
    b"B",
    b"W[aa]",
    b"SZ[3]",
    b"AB[aa:cc]",
    b"C[",
    b"LB[aa:",
    b"CA[GBK]",
    b"CA[UTF-16]",
    b"\xd5",
    b"\xe6\xa3\x8b",
    b"\n",
    b"\r",
    b"\0",
    b"9",
    b"(;",
    b"STO 0 1 1 2 ",
    b"INI 0 1 9",
    b"\\[GAMEDATE=",
    b"[Header]\nSize=",
    b"[Data]\n",
    b"AA,B1,0",
    b"PMABBAA",
    b"GI",
];

proptest! {
    #![proptest_config(config())]

    #[test]
    fn any_collection_survives_writing_and_reading(games in collection::vec(tree(), 1..3)) {
        let record = go_record::read(to_sgf(&games).as_bytes(), Format::Sgf).unwrap();
        prop_assert_eq!(record.warnings, []);
        prop_assert_eq!(record.games, games);
    }

    #[test]
    fn whatever_is_read_is_written_without_loss(parts in collection::vec(sample::select(FRAGMENTS), 0..40)) {
        for format in [Format::Sgf, Format::Gib, Format::Ngf, Format::Ugf, Format::Psq] {
            if let Ok(record) = go_record::read(&parts.concat(), format) {
                let again = go_record::read(to_sgf(&record.games).as_bytes(), Format::Sgf).unwrap();
                prop_assert_eq!(to_sgf(&again.games), to_sgf(&record.games));
            }
        }
    }
}
