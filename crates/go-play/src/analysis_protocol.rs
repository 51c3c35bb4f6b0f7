//! KataGo's JSON analysis protocol, which KaTrain and Ogatak speak: one object on each line, both
//! ways. One thread reads requests into a queue, and another searches them.

mod answer;
mod query;
mod queue;
mod searcher;
mod settings;

use std::io::{self, BufRead, Read, Write};
use std::sync::Arc;

use go_engine::Options;
use parking_lot::Mutex;
use serde_json::{Map, Value, json};

use query::{Query, Refusal};
use queue::Queue;
pub use settings::Settings;

/// The version of KataGo whose protocol this is. Clients choose what to ask by it.
const VERSION: &str = "1.16.4";
const LONGEST_LINE: u64 = 1 << 20;

/// Both threads answer. After the first failure, nothing more is written.
struct Output<W>(Mutex<(W, io::Result<()>)>);

impl<W: Write> Output<W> {
    fn send(&self, answer: &Value) {
        let (writer, written) = &mut *self.0.lock();
        if written.is_ok() {
            let line = format!("{answer}\n");
            *written = writer.write_all(line.as_bytes()).and_then(|()| writer.flush());
        }
    }

    fn has_failed(&self) -> bool {
        self.0.lock().1.is_err()
    }
}

/// Serves until the input ends and, unless the settings say otherwise, all is answered.
pub fn serve(
    input: impl BufRead,
    output: impl Write + Send,
    engine: &Options,
    settings: &Settings,
) -> io::Result<()> {
    let output = Output(Mutex::new((output, Ok(()))));
    let queue = Queue::default();
    let read = std::thread::scope(|scope| {
        std::thread::Builder::new()
            .spawn_scoped(scope, || searcher::work(engine, &queue, &output))?;
        let read = Reader { settings, queue: &queue, output: &output }.read_all(input);
        if settings.quits_without_waiting {
            queue.terminate(|_| true);
        }
        queue.close();
        read
    });
    read.and(output.0.into_inner().1)
}

struct Reader<'a, W> {
    settings: &'a Settings,
    queue: &'a Queue,
    output: &'a Output<W>,
}

impl<W: Write> Reader<'_, W> {
    fn read_all(&self, mut input: impl BufRead) -> io::Result<()> {
        let mut line = vec![];
        while !self.output.has_failed() {
            line.clear();
            if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                self.output.send(&json!({ "error": "a request may have at most 1 MB" }));
                input.skip_until(b'\n')?;
            } else {
                self.take(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim());
            }
        }
        Ok(())
    }

    fn take(&self, line: &str) {
        if line.is_empty() {
            return;
        }
        let request: Map<String, Value> = match serde_json::from_str(line) {
            Ok(request) => request,
            Err(error) => {
                return self
                    .output
                    .send(&json!({ "error": format!("not a JSON object: {error}") }));
            }
        };
        let Some(Value::String(id)) = request.get("id") else {
            return self.output.send(&json!({ "error": "a request needs a string as its id" }));
        };
        let outcome = match request.get("action") {
            Some(action) => self.act(action, &request),
            None => self.ask(id, &request),
        };
        if let Err(Refusal { field, cause }) = outcome {
            self.output.send(&json!({ "id": id, "field": field, "error": cause }));
        }
    }

    fn ask(&self, id: &str, request: &Map<String, Value>) -> Result<(), Refusal> {
        let query = Query::read(id, request, self.settings)?;
        for Refusal { field, cause } in &query.warnings {
            self.output.send(&json!({ "id": id, "field": field, "warning": cause }));
        }
        self.queue.add(Arc::new(query))
    }

    fn act(&self, action: &Value, request: &Map<String, Value>) -> Result<(), Refusal> {
        let mut echo = Value::Object(request.clone());
        let mut unbegun = vec![];
        match action.as_str().unwrap_or_default() {
            "query_version" => echo["version"] = VERSION.into(),
            "clear_cache" => self.queue.ask_to_clear_cache(),
            name @ ("terminate" | "terminate_all") => {
                let id: Option<String> = match name {
                    "terminate" => Some(query::required(request, "terminateId")?),
                    _ => None,
                };
                let turns: Option<Vec<usize>> = query::optional(request, "turnNumbers")?;
                unbegun = self.queue.terminate(|ticket| {
                    id.as_ref().is_none_or(|id| *id == ticket.query.id)
                        && turns.as_ref().is_none_or(|turns| turns.contains(&ticket.turn))
                });
            }
            _ => return Err(Refusal::new("action", format!("Igo has no action {action}"))),
        }
        self.output.send(&echo);
        for ticket in unbegun {
            self.output.send(&answer::no_results(&ticket));
        }
        Ok(())
    }
}
