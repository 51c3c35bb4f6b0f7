//! Why stones are dead.

mod common;

use go_doc::{Color, Count};
use go_study::{Cause, dead_groups};

/// White's stones are all dead.
fn causes(stones: &str) -> Vec<(usize, Cause)> {
    let record = common::open(&format!("(;SZ[9]{stones})"));
    let mut count = Count::new(record.position(), record.tree().info());
    let white = record.position().grid().stones().filter(|&(_, color)| color == Color::White);
    count.set_dead(white.map(|(point, _)| point));
    dead_groups(&count).iter().map(|group| (group.stones.len(), group.cause)).collect()
}

#[test]
fn the_cause_is_the_eyes_that_a_group_lacks() {
    assert_eq!(causes("AB[ca:cc][ac][bc]AW[bb][ba][ab]"), [(3, Cause::OneEye)]);
    assert_eq!(causes("AB[ea:ei]AW[bb][bg][bh]"), [(2, Cause::NoEye), (1, Cause::NoEye)]);
    assert_eq!(causes("AW[ba][ab][bb][cb][da]AB[ac:dc][db][eb][fa][fb]"), [(5, Cause::FalseEye)]);
    assert_eq!(causes("AB[ee]"), []);
}

#[test]
fn a_liberty_outside_is_no_eye() {
    assert_eq!(causes("AW[dd][ed]AB[cd][dc][ec][fd][de][ef][fe][df]"), [(2, Cause::NoEye)]);
}
