//! `kata-raw-nn` against KataGo's own, after every move of whole games.

mod support;

use go_doc::Size;
use support::gtp::{B6, Engine, network, plays};

const RULES: [&str; 6] =
    ["chinese", "japanese", "aga", "new-zealand", "tromp-taylor", "chinese-kgs"];

struct Pair {
    engines: [Engine; 2],
    compared: usize,
    differences: Vec<String>,
    history: Vec<String>,
}

/// `IGO_TEST_SCALE=10` compares ten times as many games.
fn scale() -> usize {
    std::env::var("IGO_TEST_SCALE").map_or(1, |scale| scale.parse().unwrap())
}

impl Pair {
    fn new() -> Self {
        let engines =
            [Engine::igo(&["--network", network(B6).to_str().unwrap()]), Engine::katago(B6)];
        Self { engines, compared: 0, differences: vec![], history: vec![] }
    }

    fn run(&mut self, requests: &str) {
        if requests.contains("boardsize") {
            self.history.clear();
        }
        self.history.push(requests.into());
        self.engines.iter_mut().for_each(|engine| _ = engine.run(requests));
    }

    /// Gives the policy, in which an illegal move is not a number.
    fn compare(&mut self, symmetry: usize) -> Vec<f64> {
        let [ours, theirs] =
            self.engines.each_mut().map(|engine| engine.run(&format!("kata-raw-nn {symmetry}")));
        assert_eq!(
            ours.split_whitespace().count(),
            theirs.split_whitespace().count(),
            "{ours}\n{theirs}"
        );
        let mut key = String::new();
        let mut differs = |(ours, theirs): &(&str, &str)| {
            let Ok(expected) = str::parse::<f64>(theirs) else {
                key = theirs.to_string();
                return ours != theirs;
            };
            let tolerance = match key.as_str() {
                "whiteLead" | "whiteScoreSelfplay" | "varTimeLeft" => 0.005,
                "whiteScoreSelfplaySq" => 0.01 + expected * 1e-3,
                _ => 0.0002,
            };
            let found: f64 = ours.parse().unwrap();
            found.is_nan() != expected.is_nan() || (found - expected).abs() > tolerance
        };
        let first = ours.split_whitespace().zip(theirs.split_whitespace()).find(&mut differs);
        self.differences
            .extend(first.map(|pair| format!("{key} {pair:?} after {}", self.history.join(";"))));
        self.compared += 1;
        let words = theirs.split_whitespace().skip_while(|word| *word != "policy").skip(1);
        words.map_while(|word| word.parse().ok()).collect()
    }

    fn finish(self, at_least: usize) {
        println!("{} of {} positions differ", self.differences.len(), self.compared);
        self.differences.iter().take(20).for_each(|difference| println!("{difference}"));
        assert!(self.compared >= at_least);
        assert!(self.differences.is_empty());
    }
}

#[test]
#[ignore = "needs KataGo, its networks and Debian's goban-original-games"]
fn professional_games_match() {
    let mut pair = Pair::new();
    for (index, tree) in support::even_games(100 / scale()).enumerate() {
        pair.run(&format!("boardsize 19;clear_board;kata-set-rules {};komi 5.5", RULES[index % 2]));
        for (number, play) in plays(&tree).iter().enumerate() {
            pair.run(play);
            pair.compare(number % 8);
        }
    }
    pair.finish(500);
}

#[test]
#[ignore = "needs KataGo and its networks"]
fn random_games_match_under_every_rule_set() {
    let (mut pair, mut random) = (Pair::new(), fastrand::Rng::with_seed(11));
    for game in 0..24 * scale() {
        let (width, height) = [(9, 9), (9, 9), (4, 3), (7, 10)][game / 6 % 4];
        let (size, komi) =
            (Size::new(width, height).unwrap(), f64::from(random.i32(-20..30)) / 2.0);
        pair.run(&format!(
            "rectangular_boardsize {width} {height};clear_board;kata-set-rules {};komi {komi}",
            RULES[game % 6]
        ));
        let has_handicap = game % 5 == 0;
        if has_handicap {
            pair.run("set_free_handicap B2 C3 D1");
        }
        for color in ["b", "w"].into_iter().cycle().skip(has_handicap.into()).take(130) {
            // KataGo does not transpose a rectangle.
            let policy = pair.compare(random.usize(..if width == height { 8 } else { 4 }));
            let legal: Vec<_> =
                size.points().zip(policy).filter(|(_, prior)| !prior.is_nan()).collect();
            let choice = random.choice(legal).filter(|_| random.u8(..12) > 0);
            let vertex = choice.and_then(|(point, _)| size.vertex(point)).unwrap_or("pass".into());
            pair.run(&format!("play {color} {vertex}"));
        }
    }
    pair.finish(3000);
}
