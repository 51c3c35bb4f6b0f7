//! Igo beside KataGo on the same networks and positions, with one thread, by processor time. Both
//! answer `kata-raw-nn`, so features and printing are included. Linux only.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::Arc;
use std::time::{Duration, Instant};

use go_doc::Size;
use go_nn::{Kernel, Network, speed};
use support::gtp::{B6, B10, B28, Engine, network, plays};

fn main() {
    let moves = plays(&support::even_games(1).find(|tree| plays(tree).len() >= 240).unwrap());
    let kernel = Kernel::chosen().unwrap();
    println!("kernel: {kernel}");
    for (name, step, rounds) in [(B6, 1, 2), (B10, 1, 1), (B28, 20, 1)] {
        let path = network(name);
        let started = |start: &dyn Fn() -> Engine| {
            let (begun, mut engine) = (Instant::now(), start());
            engine.run("kata-raw-nn 0");
            (engine, begun.elapsed().as_secs_f64())
        };
        let mut engines = [
            started(&|| Engine::igo(&["--network", path.to_str().unwrap(), "--threads", "1"])),
            started(&|| Engine::katago(name)),
        ];
        let before = engines.each_ref().map(|(engine, _)| engine.cpu_seconds());
        // The two take turns in short stretches, so that a busy machine slows both alike.
        for _ in 0..rounds {
            engines.iter_mut().for_each(|(engine, _)| _ = engine.run("clear_board"));
            for stretch in moves[..240].chunks(40) {
                for (engine, _) in &mut engines {
                    stretch.chunks(step).for_each(|plays| {
                        _ = engine.run(&format!("{};kata-raw-nn 0", plays.join(";")))
                    });
                }
            }
        }
        let [ours, theirs] =
            [0, 1].map(|n| (240 / step * rounds) as f64 / (engines[n].0.cpu_seconds() - before[n]));
        let [(igo, igo_start), (katago, katago_start)] = engines;
        println!("{name}\n  {ours:.1} a second against {theirs:.1}: {:.2} times", ours / theirs);
        println!("  first answer after {igo_start:.2} s against {katago_start:.2} s");
        println!(
            "  at most {:.0} MB against {:.0} MB",
            igo.peak_megabytes(),
            katago.peak_megabytes()
        );
        drop((igo, katago));

        let network = Arc::new(Network::open(&path).unwrap());
        let positions = speed::sample_game(Size::NINETEEN, 1).unwrap();
        let [one, two] = [1, 2].map(|threads| {
            speed::evaluations_per_second(
                &network,
                kernel,
                &positions,
                threads,
                Duration::from_secs(3),
            )
        });
        let gigaflops = one * network.operations(Size::NINETEEN) as f64 / 1e9;
        println!(
            "  {gigaflops:.0} GFLOPS without GTP; two threads give {:.2} times one",
            two / one
        );
    }
}
