//! `igo review`.

use go_doc::{Color, Document};
use go_play::gtp::{letter, vertex};
use go_play::{Analyser, Startup};
use go_study::review::{self, Review, ReviewLimits, ReviewedMove};
use go_text::Locale;
use serde_json::{Value, json};

use crate::progress::{self, Bar};
use crate::{Failure, arguments, engine, records};

pub fn run(arguments: &arguments::Review) -> Result<(), Failure> {
    let arguments::Review { record: choice, output, thinking, engine: command } = arguments;
    let (path, record) = (&choice.input.file, records::read(&choice.input)?);
    let tree = records::game(record.games.clone(), choice.game, path)?;
    engine::check_playable(&tree).map_err(|cause| records::about(path, cause))?;
    // Found out now, and not after the review.
    if output.is_dir()
        || !output.parent().is_none_or(|folder| folder.as_os_str().is_empty() || folder.is_dir())
    {
        return Err(records::about(output, "it is a folder, or its folder does not exist"));
    }
    records::prepare_to_replace(&choice.input, &record, output)?;
    for assumption in tree.conditions().assumptions {
        records::warn(path, assumption);
    }
    let mut document = Document::new(record.games).unwrap_or_else(|| tree.into());
    document.select_game(choice.game.get() - 1);

    let startup = Startup::default();
    let analyser = match command {
        Some(command) => Analyser::outside_watched(command.clone(), startup.clone()),
        None => engine::options(&thinking.engine)?.into(),
    };
    let (depth, mut bar) =
        (ReviewLimits { visits: thinking.visits, time: thinking.seconds }, Bar::default());
    let work = review::review_game(document.scratch(), analyser, depth, move |progress| {
        bar.show(progress.done)
    });
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let runtime = runtime.map_err(|error| format!("igo: {error}"))?;
    runtime.spawn(progress::show_start(startup));
    let findings = runtime.block_on(work);
    let findings = findings.map_err(|failure| {
        format!("{}: the engine {failure}", command.as_deref().unwrap_or("igo"))
    })?;

    review::store_review(&mut document, &findings);
    review::annotate(&mut document, Locale::english());
    go_record::save(output, document.games()).map_err(|error| records::about(output, error))?;
    let review = Review::new(&document, &findings);
    if review.is_out_of_its_depth(document.tree().info()) {
        records::warn(path, "these players may see more than the built-in network; try --network");
    }
    records::print(if choice.json {
        as_json(&review, &document).to_string()
    } else {
        plain(&review)
    })
}

fn as_json(review: &Review, document: &Document) -> Value {
    let entry = |reviewed: &ReviewedMove| {
        let rounded = |figure: f32, steps: f64| (f64::from(figure) * steps).round() / steps;
        json!({
            "number": reviewed.number,
            "color": letter(reviewed.played.color),
            "move": vertex(review.size, reviewed.played.action),
            "best": vertex(review.size, reviewed.better.first().copied().unwrap_or(reviewed.played.action)),
            "points_lost": reviewed.loss.points.map(|points| rounded(points, 100.0)),
            "win_rate_lost": rounded(reviewed.loss.win_rate, 1000.0),
            "uncertain": reviewed.is_uncertain,
        })
    };
    // A move in the root has no position before it to be judged in.
    let unjudged = document.tree().node(document.tree().root()).played.map(|played| ReviewedMove {
        position: 0,
        number: 1,
        played,
        loss: review::Loss { points: Some(0.0), win_rate: 0.0 },
        is_uncertain: false,
        better: vec![],
        punishment: vec![],
    });
    json!({ "judge": review.judge.name, "moves": unjudged.iter().chain(&review.moves).map(entry).collect::<Vec<_>>() })
}

fn plain(review: &Review) -> String {
    let (locale, mut lines) = (Locale::english(), vec![format!("Judged by {}", review.judge.name)]);
    for color in Color::BOTH {
        if review.moves.iter().all(|reviewed| reviewed.played.color != color) {
            continue;
        }
        let agreement = review.summary(color).agreement * 100.0;
        lines.push(format!(
            "{}: {agreement:.0}% of moves were the first choice",
            locale.color(color)
        ));
        for reviewed in review.mistakes(color) {
            let [played, best] = [reviewed.played.action, reviewed.better[0]]
                .map(|action| vertex(review.size, action));
            lines.push(format!(
                "  move {} ({played}): {}; better {best}",
                reviewed.number,
                reviewed.loss_phrase(locale)
            ));
        }
    }
    lines.join("\n")
}
