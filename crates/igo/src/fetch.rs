//! `igo fetch`.

use go_app::AppDirs;
use go_library::Library;
use go_net::online::{self, FetchError, Progress, Servers};

use crate::arguments::Fetch;
use crate::progress::Bar;
use crate::{Failure, records, terminal};

pub fn run(Fetch { server, name, most }: &Fetch) -> Result<(), Failure> {
    let file = AppDirs::find().library();
    let mut library = Library::open(&file).map_err(|error| records::about(&file, error))?;
    let servers = Servers::from_environment();
    let fetch = online::Fetch {
        servers: &servers,
        server: *server,
        name,
        most: most.map(|most| most as usize),
    };

    let mut bar = Bar::default();
    let mut was_waiting = false;
    let (progress, outcome) = fetch.run(&mut library, &mut |progress| {
        if let Some(pause) = progress.pause.filter(|_| !was_waiting) {
            bar.clear();
            terminal::complain(format_args!(
                "The server asks for a pause (429). Waiting {} s.",
                pause.as_secs()
            ));
        }
        was_waiting = progress.pause.is_some();
        if let Some(total) = progress.total {
            bar.show(progress.done() as f32 / total.max(1) as f32);
        }
        true
    });
    drop(bar);

    let Progress { added, known, private, failed, .. } = &progress;
    if outcome.is_ok() && progress.done() == 0 {
        records::print("Games added: 0. The server has no new ones.")?;
    } else if progress.done() > 0 {
        records::print(format_args!("Games added: {}. Already there: {known}.", added.len()))?;
    }
    if *private > 0 {
        terminal::complain(format_args!("Private games passed over: {private}."));
    }
    let about = |cause| format!("igo fetch {} {name}: {cause}", server.key());
    match outcome {
        Err(FetchError::Library(error)) => Err(records::about(&file, error)),
        Err(error) => Err(about(error.to_string())),
        Ok(()) if *failed > 0 => Err(about(format!(
            "games that did not come, or could not be read: {failed}; the next fetch asks again"
        ))),
        Ok(()) => Ok(()),
    }
}
