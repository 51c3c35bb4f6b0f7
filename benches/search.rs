//! What the search adds to the cost of its evaluations, and how soon it stops.

#[path = "../tests/support/mod.rs"]
mod support;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use go_doc::Size;
use go_engine::{Limits, Options, Search};
use go_nn::{Network, speed};
use support::gtp::{B6, B28, network};

const TIME: Duration = Duration::from_secs(1);

fn main() {
    let open = |name| Arc::new(Network::open(&network(name)).unwrap());
    for network in [go_engine::built_in_network(), open(B6), open(B28)] {
        println!("{}", network.name());
        let options = Options::new(network);
        for size in [Size::NINE, Size::NINETEEN] {
            let positions = speed::sample_game(size, 1).unwrap();
            let (line, stop) = (&positions[size.area() / 8], AtomicBool::new(false));
            let limits = Limits::new(u32::MAX, &stop);
            let evaluations = speed::evaluations_per_second(
                &options.network,
                options.kernel,
                &positions,
                1,
                TIME,
            );
            let mut alone = Search::new(&Options { threads: 1, ..options.clone() });
            let visits = alone
                .run(line, &Limits { deadline: Some(Instant::now() + TIME), ..limits }, |_| ())
                .unwrap()
                .visits;

            let mut search = Search::new(&options);
            let stopping = |tenths: u32| {
                stop.store(false, Ordering::Relaxed);
                std::thread::scope(|scope| {
                    let running = scope.spawn(|| search.run(line, &limits, |_| ()));
                    std::thread::sleep(TIME * tenths / 10);
                    let told = Instant::now();
                    stop.store(true, Ordering::Relaxed);
                    running.join().unwrap();
                    told.elapsed()
                })
            };
            let slowest = (1..=5).map(stopping).max().unwrap();
            println!(
                "  {size}: {visits} visits a second beside {evaluations:.0} evaluations; stops within {slowest:.1?}"
            );
        }
    }
}
