//! Messages on the one stream of a connection.

use iroh::endpoint::{Connection, RecvStream, SendStream};

use super::LAST_WORDS;
use crate::ending::Farewell;
use crate::wire::Message;

pub(super) struct Stream {
    pub connection: Connection,
    pub send: SendStream,
    pub receive: RecvStream,
}

impl Stream {
    pub async fn open(connection: Connection) -> Option<Self> {
        let (send, receive) = connection.open_bi().await.ok()?;
        Some(Self { connection, send, receive })
    }

    pub async fn accept(incoming: iroh::endpoint::Incoming) -> Option<Self> {
        let connection = incoming.accept().ok()?.await.ok()?;
        let (send, receive) = connection.accept_bi().await.ok()?;
        Some(Self { connection, send, receive })
    }
}

/// `None` at the end of the stream.
pub(super) async fn read(stream: &mut RecvStream) -> Option<Result<Message, Farewell>> {
    let mut header = [0; 4];
    stream.read_exact(&mut header).await.ok()?;
    let mut json = match Message::length(header) {
        Ok(length) => vec![0; length],
        Err(farewell) => return Some(Err(farewell)),
    };
    stream.read_exact(&mut json).await.ok()?;
    Some(Message::decode(&json))
}

/// Closing a connection drops what has not been read, so the other side is left to close it.
pub(super) async fn finish(connection: &Connection, mut stream: SendStream) {
    _ = stream.finish();
    _ = tokio::time::timeout(LAST_WORDS / 2, connection.closed()).await;
    connection.close(0_u32.into(), b"");
}
