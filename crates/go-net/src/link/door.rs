//! The door: an endpoint whose key comes from the code, and which tells those who have the code
//! where the room is. It is apart from the room because all of them have that key.

use std::time::Duration;

use iroh::{Endpoint, EndpointAddr, RelayUrl, SecretKey};
use tokio::sync::watch;
use tokio::task::{JoinHandle, JoinSet};
use tokio::time::{Instant, sleep_until, timeout};

use super::endpoint::{self, ALPN, Binding, RELAY_PATIENCE};
use super::failed;
use super::frames::{self, Stream};
use super::reach::{Bind, Reach, Relay, public_relays, spelling};
use crate::address::Address;
use crate::code::{Code, Invitation, Way};
use crate::ending::{Ending, Farewell};
use crate::keys::Ends;
use crate::limits;
use crate::wire::{Greeting, Message, VERSION};

/// For a caller's greeting, and the door's answer.
pub(super) const PATIENCE: Duration = Duration::from_secs(10);

/// It stands until the code expires. Once the code is used it only says so.
pub(super) struct Doorway {
    pub invitation: Invitation,
    /// `None` once the room takes nobody by this code.
    room: watch::Sender<Option<Address>>,
    task: JoinHandle<()>,
}

impl Drop for Doorway {
    fn drop(&mut self) {
        self.task.abort();
    }
}

impl Doorway {
    /// Without a relay, or if it stays silent, the invitation names an address on this network.
    pub async fn open(relay: Option<RelayUrl>, reach: Reach) -> Result<Self, Ending> {
        let code = Code::random();
        let port = if let Bind::At(socket) = reach.bind { socket.port() } else { 0 };
        let relays = Vec::from_iter(relay.clone());
        let binding = Binding { secret: &code.door(), relays, reach: &reach, port, listens: true };
        let endpoint = binding.bind().await?;
        let way = match relay {
            Some(relay) if timeout(RELAY_PATIENCE, endpoint.online()).await.is_ok() => {
                match public_relays().iter().position(|public| *public == relay) {
                    Some(index) => Way::PublicRelay(index as u8),
                    None => Way::OwnRelay(spelling(&relay)),
                }
            }
            _ => {
                let socket = endpoint::address_of(&endpoint.addr()).sockets.first().copied();
                let is_relayed = reach.relay != Relay::None;
                let why =
                    if is_relayed { Ending::RelayDown } else { failed("there is no network") };
                Way::Direct(socket.ok_or(why)?)
            }
        };
        let (room, address) = watch::channel(None);
        let task = tokio::spawn(stand(endpoint, code, address));
        Ok(Self { invitation: Invitation { code, way }, room, task })
    }

    pub fn lead_to(&self, room: Option<Address>) {
        self.room.send_replace(room);
    }
}

async fn stand(endpoint: Endpoint, code: Code, room: watch::Receiver<Option<Address>>) {
    let expiry = Instant::now() + limits::CODE_LIFE;
    let mut callers = JoinSet::new();
    loop {
        let incoming = tokio::select! {
            Some(incoming) = endpoint.accept() => incoming,
            () = sleep_until(expiry) => return endpoint::close(&endpoint).await,
        };
        while callers.try_join_next().is_some() {}
        if callers.len() >= limits::STRANGERS {
            incoming.refuse();
            continue;
        }
        let (door, room) = (endpoint::key(endpoint.id()), room.clone());
        callers.spawn(timeout(PATIENCE, async move {
            let mut stream = Stream::accept(incoming).await?;
            let ends = Ends { host: door, guest: endpoint::key(stream.connection.remote_id()) };
            let greeting = frames::read(&mut stream.receive).await?;
            let address =
                check(greeting, code, ends).and(room.borrow().clone().ok_or(Farewell::Used));
            let answer = address.map_or_else(|why| Message::Bye { why }, Message::Address);
            stream.send.write_all(&answer.encode()).await.ok()?;
            frames::finish(&stream.connection, stream.send).await;
            Some(())
        }));
    }
}

fn check(greeting: Result<Message, Farewell>, code: Code, ends: Ends) -> Result<(), Farewell> {
    match greeting? {
        Message::Hello(Greeting { version, .. }) if version != VERSION => Err(Farewell::Version),
        Message::Hello(Greeting { proof, .. }) if proof == Some(code.proof(ends)) => Ok(()),
        _ => Err(Farewell::Refused),
    }
}

/// Asks the door where the room is. `None` if it does not answer.
pub(super) async fn ask(
    endpoint: &Endpoint,
    invitation: &Invitation,
    relay: Option<&RelayUrl>,
) -> Option<Result<Address, Ending>> {
    let id = SecretKey::from_bytes(&invitation.code.door().0).public();
    let door = match (&invitation.way, relay) {
        (&Way::Direct(socket), _) => EndpointAddr::new(id).with_ip_addr(socket),
        (_, relay) => EndpointAddr::new(id).with_relay_url(relay?.clone()),
    };
    let mut stream = Stream::open(endpoint.connect(door, ALPN).await.ok()?).await?;
    let ends = Ends { host: endpoint::key(id), guest: endpoint::key(endpoint.id()) };
    let greeting = Greeting { proof: Some(invitation.code.proof(ends)), ..Greeting::new("", 0) };
    stream.send.write_all(&Message::Hello(greeting).encode()).await.ok()?;
    let answer = frames::read(&mut stream.receive).await?;
    stream.connection.close(0_u32.into(), b"");
    Some(match answer {
        Ok(Message::Address(address)) => Ok(address),
        Ok(Message::Bye { why }) => Err(Ending::Told(why)),
        Ok(_) => Err(Ending::Gave(Farewell::Foul)),
        Err(farewell) => Err(Ending::Gave(farewell)),
    })
}
