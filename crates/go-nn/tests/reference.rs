//! Every entry of the shared reference outputs, on every kernel that this machine can run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use go_doc::{Color, Grid, KoRule, RuleSet, Size};
use go_nn::{Evaluator, Kernel, Line, Network, Spot, Symmetry, Terms};
use serde_json::Value;

fn network_file(name: &str) -> PathBuf {
    let folder = std::env::var_os("IGO_TEST_NETWORKS").expect("IGO_TEST_NETWORKS is not set");
    Path::new(&folder).join(name)
}

fn line(position: &Value) -> Line {
    let lines = position["size"].as_u64().unwrap() as usize;
    let size = Size::new(lines, lines).unwrap();
    let handicap = position["handicapStones"].as_array().unwrap();
    let mut grid = Grid::new(size);
    for stone in handicap {
        grid.set(size.parse_vertex(stone.as_str().unwrap()).unwrap(), Some(Color::Black));
    }
    let set = RuleSet::from_name(position["rules"].as_str().unwrap()).unwrap();
    let mut rules = set.rules();
    rules.ko = KoRule::Simple;
    let bonus = if set == RuleSet::Chinese { handicap.len() as f32 } else { 0.0 };
    let terms = Terms { rules, komi: position["komi"].as_f64().unwrap() as f32 + bonus };
    let first = if handicap.is_empty() { Color::Black } else { Color::White };
    let mut line = Line::new(&grid, first, terms).unwrap();
    for played in position["moves"].as_array().unwrap() {
        line.set_turn(if played[0] == "B" { Color::Black } else { Color::White });
        line.play(size.parse_vertex(played[1].as_str().unwrap()).map_or(Spot::PASS, Spot::from));
    }
    assert_eq!(line.turn() == Color::Black, position["toMove"] == "B");
    line
}

fn check(name: &str, file: &str) {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/networks/reference.json");
    let reference: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let network = Arc::new(Network::open(&network_file(file)).unwrap());
    for kernel in Kernel::available().map(Kernel::exact) {
        let mut evaluator = Evaluator::new(network.clone(), kernel);
        let (mut checked, mut worst) = (0, 0.0_f64);
        for position in reference["positions"].as_array().unwrap() {
            let Some(expected) = position["outputs"].get(name) else { continue };
            let line = line(position);
            let found = evaluator.evaluate(&line, Symmetry::IDENTITY);
            let mut near = |what: &str, found: f32, expected: &Value, tolerance: f64| {
                let error = (f64::from(found) - expected.as_f64().unwrap()).abs();
                assert!(
                    error <= tolerance,
                    "{kernel} {} {what}: {found} {expected}",
                    position["id"]
                );
                worst = worst.max(error / tolerance);
            };
            let is_white = line.turn() == Color::White;
            let (win, sign) = if is_white { (found.win, 1.0) } else { (found.loss, -1.0) };
            near("win", win, &expected["whiteWin"], 2e-4);
            near("lead", sign * found.lead, &expected["whiteLead"], 5e-3);
            near("pass", found.policy[Spot::PASS.index()], &expected["policyPass"], 2e-4);
            for (index, spot) in line.size().points().map(Spot::from).enumerate() {
                let (policy, owner) =
                    (&expected["policy"][index], &expected["whiteOwnership"][index]);
                assert_eq!(found.legal.contains(spot), !policy.is_null());
                if !policy.is_null() {
                    near("policy", found.policy[spot.index()], policy, 2e-4);
                }
                near("ownership", sign * found.ownership[spot.index()], owner, 2e-4);
            }
            checked += 1;
        }
        assert!(checked >= 4);
        println!("{file} on {kernel}: {checked} positions, worst {worst:.2} of the tolerance");
    }
}

#[test]
#[ignore = "needs ../shared and KataGo's networks"]
fn the_small_networks_match_the_reference() {
    let (b6, b10) = ("g170-b6c96-s175395328-d26788732", "g170e-b10c128-s1141046784-d204142634");
    check(b6, &format!("{b6}.bin.gz"));
    check(b6, &format!("{b6}.txt.gz"));
    check(b10, &format!("{b10}.bin.gz"));
}

#[test]
#[ignore = "needs ../shared and KataGo's networks"]
fn the_large_network_matches_the_reference() {
    let b28 = "kata1-b28c512nbt-s8209287936-d4596492266";
    check(b28, &format!("{b28}.bin.gz"));
}
