//! Sets the problems that come with Igo. Internal to Igo. `training/README.md` has the method.

mod answers;
mod cutting;
mod draft;
mod finding;
mod judging;
mod labels;
mod ladder;
mod record;
mod referee;
mod search;
mod selection;

use std::error::Error;
use std::io::Write;
use std::path::Path;
use std::process::ExitCode;

use go_doc::GameTree;
use go_nn::Network;

use draft::Draft;
use judging::Judges;
use search::Search;

const USAGE: &str = "\
usage: setter chases|tesuji|groups NETWORK GAMES SEED MOST_OF_A_THEME [THEME...] >> FOUND.sgf
       setter select NETWORK FOUND.sgf... > assets/problems.sgf
       setter answer NETWORK LESSON.sgf...";

type Outcome = Result<(), Box<dyn Error>>;

fn judges(network: &str) -> Result<Judges, Box<dyn Error>> {
    Ok(Judges::new(Network::open(Path::new(network))?))
}

/// Prints each problem as it is found, so a run may be stopped at any time.
fn find(in_one_game: fn(&mut Search) -> Vec<GameTree>, arguments: &[String]) -> Outcome {
    let [network, games, seed, most, themes @ ..] = arguments else { return Err(USAGE.into()) };
    let mut search = Search::new(judges(network)?, seed.parse()?, most.parse()?, themes);
    for _ in 0..games.parse()? {
        let found = in_one_game(&mut search);
        std::io::stdout().write_all(go_record::to_sgf(&found).as_bytes())?;
    }
    eprintln!("{:#?}", search.verdicts);
    Ok(())
}

/// Judges each problem afresh, so the book follows the present rules whenever its problems were found.
fn select(arguments: &[String]) -> Outcome {
    let [network, paths @ ..] = arguments else { return Err(USAGE.into()) };
    let mut judges = judges(network)?;
    let mut found = vec![];
    for path in paths {
        let drafts = go_record::open(Path::new(path))?.games.into_iter().map(|it| Draft::of(&it));
        found.extend(drafts.filter_map(|draft| judges.problem(&draft).ok()));
    }
    Ok(std::io::stdout().write_all(go_record::to_sgf(&selection::select(found)).as_bytes())?)
}

/// Gives answers to each step that has a theme and no moves yet.
fn answer(arguments: &[String]) -> Outcome {
    let [network, paths @ ..] = arguments else { return Err(USAGE.into()) };
    let mut judges = judges(network)?;
    let mut failures = vec![];
    for path in paths.iter().map(Path::new) {
        let mut steps = go_record::open(path)?.games;
        for (tree, number) in steps.iter_mut().zip(1..) {
            if record::label(tree, "GE").is_none() || !tree.children(tree.root()).is_empty() {
                continue;
            }
            match judges.answers(&Draft::of(tree)) {
                Ok(answers) => record::add_answers(tree, tree.root(), &answers),
                Err(cause) => failures.push(format!("{}, step {number}: {cause}", path.display())),
            }
        }
        go_record::save(path, &steps)?;
    }
    if failures.is_empty() { Ok(()) } else { Err(failures.join("\n").into()) }
}

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let outcome = match arguments.split_first().map(|(first, rest)| (first.as_str(), rest)) {
        Some(("chases", rest)) => find(Search::chases, rest),
        Some(("tesuji", rest)) => find(Search::tesuji, rest),
        Some(("groups", rest)) => find(Search::groups, rest),
        Some(("select", rest)) => select(rest),
        Some(("answer", rest)) => answer(rest),
        _ => Err(USAGE.into()),
    };
    outcome.inspect_err(|why| eprintln!("{why}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
