//! `igo bench`.

use std::time::Duration;

use go_doc::Size;
use go_nn::{Precision, speed};

use crate::arguments::Bench;
use crate::records::print;
use crate::{Failure, engine};

const TIME: Duration = Duration::from_millis(1500);

pub fn run(arguments: &Bench) -> Result<(), Failure> {
    let go_engine::Options { network, kernel, threads, .. } = engine::options(&arguments.engine)?;
    let rate_on = |size, threads| {
        let positions = speed::sample_game(size, 1).map_err(|error| error.to_string())?;
        Ok::<_, Failure>(speed::evaluations_per_second(&network, kernel, &positions, threads, TIME))
    };
    let precision = if kernel.precision() == Precision::Fast { "fast" } else { "exact" };
    if arguments.json {
        return print(serde_json::json!({
            "network": network.name(),
            "kernel": kernel.name(),
            "precision": precision,
            "threads": threads,
            "evaluations_per_second": (rate_on(Size::NINETEEN, threads)? * 10.0).round() / 10.0,
        }));
    }
    let (blocks, channels) = network.shape();
    print(format_args!("Network: {} ({blocks} blocks of {channels} channels)", network.name()))?;
    print(format_args!("Kernel: {kernel}"))?;
    print(format_args!("Precision: {precision}"))?;
    let many = (threads > 1).then_some((Size::NINETEEN, threads));
    for (size, threads) in
        [Some((Size::NINETEEN, 1)), many, Some((Size::NINE, 1))].into_iter().flatten()
    {
        let rate = rate_on(size, threads)?;
        let gigaflops = rate * network.operations(size) as f64 / 1e9;
        let threads = if threads == 1 { "1 thread".into() } else { format!("{threads} threads") };
        print(format_args!(
            "{size}, {threads}: {rate:.1} evaluations a second ({gigaflops:.0} GFLOPS)"
        ))?;
    }
    Ok(())
}
