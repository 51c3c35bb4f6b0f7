//! `igo bench`.

use std::time::Duration;

use go_doc::Size;
use go_nn::speed;

use crate::arguments::Bench;
use crate::records::print;
use crate::{Failure, engine};

const TIME: Duration = Duration::from_millis(1500);

pub fn run(arguments: &Bench) -> Result<(), Failure> {
    let go_engine::Options { network, kernel, threads, .. } = engine::options(arguments)?;
    let (blocks, channels) = network.shape();
    print(format_args!("Network: {} ({blocks} blocks of {channels} channels)", network.name()))?;
    print(format_args!("Kernel: {kernel}"))?;
    let many = (threads > 1).then_some((Size::NINETEEN, threads));
    for (size, threads) in
        [Some((Size::NINETEEN, 1)), many, Some((Size::NINE, 1))].into_iter().flatten()
    {
        let positions = speed::sample_game(size, 1).map_err(|error| error.to_string())?;
        let rate = speed::evaluations_per_second(&network, kernel, &positions, threads, TIME);
        let gigaflops = rate * network.operations(size) as f64 / 1e9;
        let threads = if threads == 1 { "1 thread".into() } else { format!("{threads} threads") };
        print(format_args!(
            "{size}, {threads}: {rate:.1} evaluations a second ({gigaflops:.0} GFLOPS)"
        ))?;
    }
    Ok(())
}
