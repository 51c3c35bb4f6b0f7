use std::time::{Duration, Instant};

use go_doc::{Action, Document, RuleSet, Size};
use go_play::{NetworkSource, RequestId, Seat, Terms, TimeControl};
use go_session::*;
use go_study::review::{Findings, ReviewLimits, review_game};

pub const SURROUNDINGS: Surroundings = Surroundings {
    attention: Attention::Shown,
    is_teaching: false,
    keeps_games: true,
    is_engine_starting: false,
    analyser: 0,
    analysis_effort: [5000, 5],
};

pub struct Driver {
    pub session: Session,
    pub now: Instant,
    pub events: Vec<Event>,
}

pub fn document(sgf: &str) -> Document {
    let mut document =
        Document::new(go_record::read(sgf.as_bytes(), go_record::Format::Sgf).unwrap().games)
            .unwrap();
    document.seek(usize::MAX);
    document
}

pub fn open(sgf: &str) -> Driver {
    Driver::new(Session::open(document(sgf), FileState::default()))
}

/// A person as Black against level 1 on 9x9, with this many seconds each.
pub fn against_computer(seconds: Option<u32>) -> Setup {
    let time = seconds.map(|main| TimeControl::Absolute { main });
    let terms = Terms { black: Seat::Person, white: Seat::Computer { level: 1 }, time };
    Setup::new(NewGame::even(Size::NINE, RuleSet::Chinese).tree(), terms)
}

pub fn start(setup: Setup) -> Driver {
    Driver::new(Session::start(setup, Instant::now()))
}

/// A real review of the selected game.
pub fn findings(record: &Document) -> Findings {
    let review = review_game(
        record.scratch(),
        NetworkSource::built_in().into(),
        ReviewLimits::default(),
        |_| (),
    );
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(review)
        .unwrap()
}

impl Driver {
    pub fn new(session: Session) -> Self {
        let mut driver = Self { session, now: Instant::now(), events: vec![] };
        driver.send(Input::Surroundings(SURROUNDINGS));
        driver
    }

    pub fn send(&mut self, input: Input) {
        self.events.extend(self.session.update(input, self.now));
    }

    pub fn record(&self) -> &Document {
        self.session.record()
    }

    pub fn sgf(&self) -> String {
        go_record::to_sgf(self.record().games())
            .replace("GM[1]FF[4]CA[UTF-8]", "")
            .replace('\n', "")
    }

    pub fn action(&self, vertex: &str) -> Action {
        self.record().tree().size().parse_vertex(vertex).map_or(Action::Pass, Action::Place)
    }

    pub fn click(&mut self, vertices: &str) {
        for vertex in vertices.split(' ') {
            self.send(match self.action(vertex) {
                Action::Place(point) => Input::Click(point),
                Action::Pass => Input::Play(Action::Pass),
            });
        }
    }

    /// The wanted work of some kind.
    pub fn request(&self, is_of_kind: fn(&Work) -> bool) -> Option<RequestId> {
        self.session.wanted().into_iter().find(|&id| is_of_kind(&self.session.work(id).unwrap()))
    }

    pub fn move_request(&self) -> Option<RequestId> {
        self.request(|work| matches!(work, Work::Move { .. }))
    }

    pub fn review_request(&self) -> RequestId {
        self.request(|work| matches!(work, Work::Review(_))).unwrap()
    }

    pub fn report(&mut self, id: RequestId, report: Report) {
        self.send(Input::Report(id, Box::new(report)));
    }

    /// Plays for the computer.
    pub fn answer(&mut self, vertex: &str) {
        self.report(self.move_request().unwrap(), Report::Move(self.action(vertex).into()));
    }

    /// Lets time pass, with the ticks that the session asks for.
    pub fn pass_seconds(&mut self, seconds: u32) {
        for _ in 0..4 * seconds {
            self.now += Duration::from_millis(250);
            if let Some(tick) = self.request(|work| matches!(work, Work::Wait(_))) {
                self.report(tick, Report::Elapsed);
            }
        }
    }

    /// The session that a recovery file would give back.
    pub fn recovered(&self) -> Self {
        let (record, state) = self.session.snapshot().into_parts();
        Self::new(Session::restore(
            document(&go_record::to_sgf(record.games())),
            state,
            Instant::now(),
        ))
    }

    pub fn take_orders(&mut self) -> Vec<LibraryOrder> {
        let orders = self
            .events
            .drain(..)
            .filter_map(|event| if let Event::Library(order) = event { Some(order) } else { None });
        orders.collect()
    }
}
