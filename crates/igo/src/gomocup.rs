//! `igo gomocup`.

use std::io;

use go_play::Options;

use crate::Failure;
use crate::arguments::Gomocup;

pub fn run(arguments: &Gomocup) -> Result<(), Failure> {
    let usual = Options::default();
    let options = Options {
        level: arguments.level,
        seed: arguments.seed.unwrap_or(usual.seed),
        threads: arguments.threads.map_or(usual.threads, usize::from),
        ..usual
    };
    match go_play::gomocup::serve(
        io::BufReader::new(io::stdin()),
        io::stdout().lock(),
        options,
        arguments.tic_tac_toe,
    ) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("igo gomocup: {error}"))
        }
        _ => Ok(()),
    }
}
