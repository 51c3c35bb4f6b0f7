//! Bad network files are refused with their cause.

mod support;

use std::sync::Arc;

use go_doc::{RuleSet, Size};
use go_nn::{Encoder, Evaluator, Kernel, LoadError, Network, Symmetry};
use support::{empty_line, gzip, make};

fn file(version: u32, is_text: bool) -> Vec<u8> {
    let input = Encoder::default().encode(&empty_line(Size::new(2, 2).unwrap(), RuleSet::Chinese));
    let smallest = (0..8).map(|seed| make(seed, version, is_text, &input).file);
    smallest.min_by_key(Vec::len).unwrap()
}

fn refusal(bytes: &[u8]) -> String {
    Network::from_bytes(bytes).unwrap_err().to_string()
}

#[test]
fn each_fault_is_named() {
    let text = String::from_utf8(file(15, true)).unwrap();
    let changed = |from: &str, to: &str| {
        assert!(text.contains(from), "{from}");
        refusal(text.replacen(from, to, 1).as_bytes())
    };
    for (found, expected) in [
        (refusal(b""), "not a network"),
        (refusal(b"(;GM[1]SZ[19];B[dd])"), "not a network"),
        (refusal(&gzip(&[0; 5000])), "not a network"),
        (changed("random\n15", "random\n5"), "model version 5"),
        (changed("random\n15", "random\n18"), "model version 18"),
        (changed("150\n0", "150\n1"), "a player's rank"),
        (changed("trunk\n3", "trunk\n99999"), "too large: trunk has 99999 blocks"),
        (changed("gpool_block", "transformer_ffn_block"), "a transformer network"),
        (changed("gpool_block", "sparse_block"), "a sparse_block"),
        (changed("ACTIVATION_MISH", "ACTIVATION_SILU"), "the activation ACTIVATION_SILU"),
        (
            changed("matrix\n19", "matrix\n18"),
            "corrupt in matrix: it has 18 channels in place of 19",
        ),
        (changed("\n1\n1\n0.", "\n1\n1\nNaN 0."), "not finite"),
        (changed("\n0.125\n", "\n-9\n"), "variance"),
        (refusal((text.clone() + "more").as_bytes()), "more follows"),
    ] {
        assert!(found.contains(expected), "\"{found}\" lacks \"{expected}\"");
    }
}

#[test]
fn a_file_cut_anywhere_is_refused() {
    let plain = file(15, false);
    for whole in [gzip(&plain), plain[..plain.len() - 1].to_vec()] {
        for length in (200..whole.len()).step_by(whole.len() / 150).chain([whole.len() - 1]) {
            assert!(Network::from_bytes(&whole[..length]).is_err(), "{length}");
        }
        assert!(matches!(
            Network::from_bytes(&whole[..whole.len() - 9]),
            Err(LoadError::Cut { .. })
        ));
    }
}

#[test]
fn a_changed_byte_fails_the_checksum() {
    let mut compressed = gzip(&file(8, false));
    let middle = compressed.len() / 2;
    compressed[middle] ^= 1;
    assert!(matches!(Network::from_bytes(&compressed), Err(LoadError::Corrupt { .. })));
}

#[test]
fn a_large_file_that_is_cut_takes_little_memory() {
    let (width, mut file) = (1024, vec![]);
    let mut layer = |head: String, blocks: usize, count: usize| {
        file.extend(head.bytes());
        for _ in 0..blocks {
            file.extend(b" @BIN@");
            file.extend(vec![0; 4 * count]);
        }
    };
    layer(format!("big 8 22 19 trunk 9 {width} 1 1 1 1 first 1 1 22 {width} 1 1"), 1, 22 * width);
    layer(format!(" globals 19 {width}"), 1, 19 * width);
    for half in 0..4 {
        layer(
            format!(" {} norm {width} 1 0 0", if half % 2 == 0 { "ordinary_block b" } else { "" }),
            2,
            width,
        );
        layer(format!(" relu filter 3 3 {width} {width} 1 1"), 1, 9 * width * width);
    }
    let used = allocation_counter::measure(|| assert!(refusal(&file).contains("cut short")));
    assert!(file.len() > 140 << 20 && used.bytes_max < 70 << 20, "{}", used.bytes_max);
}

#[test]
fn damage_never_panics_and_never_gives_a_number_that_is_not_finite() {
    let (sound, mut random) = (file(15, false), fastrand::Rng::with_seed(5));
    let line = empty_line(Size::new(5, 5).unwrap(), RuleSet::Japanese);
    let mut loaded = 0;
    for round in 0..300 {
        let mut bytes = sound.clone();
        for _ in 0..3 {
            let place = random.usize(..if round % 3 == 0 { 200 } else { bytes.len() });
            bytes[place] = [b'9', b'0', b' ', 0x7E, 0xFE][random.usize(..5)];
        }
        let Ok(network) = Network::from_bytes(&bytes) else { continue };
        let found = Evaluator::new(Arc::new(network), Kernel::fastest())
            .evaluate(&line, Symmetry::IDENTITY);
        let figures = [found.win, found.lead, found.score_squared];
        assert!(found.policy.iter().chain(&found.ownership).chain(&figures).all(|x| x.is_finite()));
        assert!((found.policy.iter().sum::<f32>() - 1.0).abs() < 1e-3);
        loaded += 1;
    }
    assert!((50..290).contains(&loaded), "{loaded}");
}
