//! Joins a room to its connections, to the orders and to the views.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use iroh::endpoint::{Connection, RecvStream, SendStream};
use tokio::sync::{mpsc, watch};
use tokio::task::{AbortHandle, JoinSet};

use super::LAST_WORDS;
use super::frames::{self, Stream};
use crate::address::Route;
use crate::ending::Farewell;
use crate::keys::Ends;
use crate::line::Output;
use crate::room::{Order, Room, View};
use crate::wire::{LineId, Message};

const TICK: Duration = Duration::from_millis(100);
const IDLE_TICK: Duration = Duration::from_millis(250);
/// A connection that is so many messages behind is dropped.
const BACKLOG: usize = 256;

/// A line's next message, or `None` at its end.
type Heard = (LineId, Option<Result<Message, Farewell>>);

pub(super) enum Happening {
    Order(Order),
    Heard(Heard),
    Tick,
    /// The program has dropped the link.
    Dropped,
}

struct Carrier {
    connection: Connection,
    outbox: mpsc::Sender<Vec<u8>>,
    reader: AbortHandle,
}

pub(super) struct Switchboard {
    orders: mpsc::UnboundedReceiver<Order>,
    views: watch::Sender<View>,
    carriers: HashMap<LineId, Carrier>,
    writers: JoinSet<()>,
    hearing: mpsc::Sender<Heard>,
    heard: mpsc::Receiver<Heard>,
    last_line: LineId,
}

impl Switchboard {
    pub fn new(orders: mpsc::UnboundedReceiver<Order>, views: watch::Sender<View>) -> Self {
        let (hearing, heard) = mpsc::channel(32);
        let (carriers, writers) = (HashMap::new(), JoinSet::new());
        Self { orders, views, carriers, writers, hearing, heard, last_line: 0 }
    }

    pub fn has_lines(&self) -> bool {
        !self.carriers.is_empty()
    }

    pub fn attach(&mut self, stream: Stream, ends: Ends, room: &mut impl Room) {
        self.last_line += 1;
        let line = self.last_line;
        let Stream { connection, send, receive } = stream;
        let (outbox, queued) = mpsc::channel(BACKLOG);
        let reader = tokio::spawn(read(line, receive, self.hearing.clone())).abort_handle();
        self.writers.spawn(write(connection.clone(), send, queued));
        self.carriers.insert(line, Carrier { connection, outbox, reader });
        room.connected(line, ends, Instant::now());
    }

    /// It can be cancelled without loss.
    pub async fn next(&mut self) -> Happening {
        let tick = if self.has_lines() { TICK } else { IDLE_TICK };
        tokio::select! {
            order = self.orders.recv() => order.map_or(Happening::Dropped, Happening::Order),
            Some(heard) = self.heard.recv() => Happening::Heard(heard),
            () = tokio::time::sleep(tick) => Happening::Tick,
        }
    }

    /// Says whether the link goes on.
    pub fn tell(&mut self, happening: Happening, room: &mut impl Room) -> bool {
        let now = Instant::now();
        match happening {
            Happening::Order(order) => room.order(order, now),
            Happening::Heard((line, Some(message))) => room.receive(line, message, now),
            Happening::Heard((line, None)) => self.cut(line, room),
            Happening::Tick => {}
            Happening::Dropped => return false,
        }
        true
    }

    fn cut(&mut self, line: LineId, room: &mut impl Room) {
        if let Some(carrier) = self.carriers.remove(&line) {
            log::info!("a connection has ended: {:?}", carrier.connection.close_reason());
            carrier.connection.close(0_u32.into(), b"");
        }
        room.disconnected(line, Instant::now());
    }

    /// Sends what the room has to say, and shows it. Says whether the room goes on.
    pub fn follow(&mut self, room: &mut impl Room, is_relay_down: bool) -> bool {
        for (&line, carrier) in &self.carriers {
            let paths = carrier.connection.paths();
            if let Some(path) = paths.iter().find(|path| path.is_selected()) {
                room.set_route(line, if path.is_relay() { Route::Relay } else { Route::Direct });
            }
        }
        self.send(room);
        while self.writers.try_join_next().is_some() {}

        let view = View { is_relay_down, ..room.view() };
        let goes_on = view.ending().is_none();
        self.views.send_if_modified(|shown| {
            let has_changed = *shown != view;
            if shown.status != view.status {
                log::info!("the link is now {:?}", view.status);
            }
            *shown = view;
            has_changed
        });
        goes_on
    }

    fn send(&mut self, room: &mut impl Room) {
        for output in room.poll(Instant::now()) {
            match output {
                Output::Send(line, message) => {
                    let Some(carrier) = self.carriers.get(&line) else { continue };
                    if let Err(mpsc::error::TrySendError::Full(_)) =
                        carrier.outbox.try_send(message.encode())
                    {
                        self.cut(line, room);
                    }
                }
                Output::Close(line) => {
                    if let Some(carrier) = self.carriers.remove(&line) {
                        carrier.reader.abort();
                        tokio::spawn(close_soon(carrier.connection));
                    }
                }
            }
        }
    }

    /// Ends once the last words have gone.
    pub async fn finish(mut self, room: &mut impl Room) {
        self.send(room);
        room.suspend();
        self.send(room);
        self.carriers.clear();
        _ = tokio::time::timeout(LAST_WORDS / 2, self.writers.join_all()).await;
    }
}

async fn read(line: LineId, mut stream: RecvStream, heard: mpsc::Sender<Heard>) {
    loop {
        let message = frames::read(&mut stream).await;
        let is_last = !matches!(message, Some(Ok(_)));
        if heard.send((line, message)).await.is_err() || is_last {
            return;
        }
    }
}

async fn write(
    connection: Connection,
    mut stream: SendStream,
    mut queued: mpsc::Receiver<Vec<u8>>,
) {
    while let Some(bytes) = queued.recv().await {
        if stream.write_all(&bytes).await.is_err() {
            return;
        }
    }
    frames::finish(&connection, stream).await;
}

/// A peer that reads nothing would otherwise keep the writer waiting for ever.
async fn close_soon(connection: Connection) {
    _ = tokio::time::timeout(LAST_WORDS, connection.closed()).await;
    connection.close(0_u32.into(), b"");
}
