//! A guest's link: it finds the room, and dials again whenever the connection is lost.

use std::time::{Duration, Instant};

use iroh::{Endpoint, RelayUrl};
use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};

use super::endpoint::{self, ALPN, Binding, RELAY_PATIENCE};
use super::frames::Stream;
use super::reach::{Reach, public_relays, spelling};
use super::switchboard::Switchboard;
use super::{door, failed, nearby};
use crate::address::Address;
use crate::code::{Invitation, Way};
use crate::ending::Ending;
use crate::keys::Ends;
use crate::plan::Target;
use crate::room::{Guest, Room};

/// How long a host that has never answered is sought.
const SEARCH: Duration = Duration::from_secs(15);
/// One attempt to connect. A longer one would hardly be repeated by QUIC, which backs off.
const ATTEMPT: Duration = Duration::from_secs(6);
const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);

/// The relay by which the host is reached, if we may use it.
fn relay_of(target: &Target, is_resumed: bool, reach: &Reach) -> Result<Option<RelayUrl>, Ending> {
    let named = match target {
        Target::Code(Invitation { way: Way::Direct(_), .. }) => return Ok(None),
        Target::Code(Invitation { way: Way::PublicRelay(index), .. }) => {
            public_relays().into_iter().nth(usize::from(*index))
        }
        Target::Code(Invitation { way: Way::OwnRelay(url), .. }) => {
            Some(url.parse().map_err(|_| failed(crate::CodeError::Address))?)
        }
        // Anybody on the network may list a room, and must not choose a server for us to call.
        Target::Room(address) => {
            let relay = address.relay.as_ref().and_then(|url| url.parse().ok());
            let is_known = |relay: &RelayUrl| is_resumed || reach.relays().contains(relay);
            return Ok(relay.filter(|relay| is_known(relay) && reach.allows(relay)));
        }
    };
    named.filter(|relay| reach.allows(relay)).map(Some).ok_or(Ending::RelayForbidden)
}

pub(super) async fn run(
    mut guest: Guest,
    mut target: Target,
    reach: &Reach,
    mut switchboard: Switchboard,
) -> Result<(), Ending> {
    switchboard.follow(&mut guest, false);
    let relay = relay_of(&target, guest.has_been_admitted(), reach)?;
    let relays = Vec::from_iter(relay.clone());
    let endpoint =
        Binding { secret: guest.secret(), relays, reach, port: 0, listens: false }.bind().await?;
    nearby::look_up_hosts(&endpoint, reach);
    let mut dialling = JoinSet::new();
    let mut pause = Duration::ZERO;
    let mut last_contact = Instant::now();
    let mut relay_heard = Instant::now();

    loop {
        if relay.is_none() || endpoint::home_relay(&endpoint).is_some() {
            relay_heard = Instant::now();
        }
        let is_relay_down = relay_heard.elapsed() >= RELAY_PATIENCE;
        if !switchboard.follow(&mut guest, is_relay_down) {
            break;
        }
        if switchboard.has_lines() {
            last_contact = Instant::now();
        } else if !guest.has_been_admitted() && last_contact.elapsed() > SEARCH {
            guest.end(if is_relay_down { Ending::RelayDown } else { Ending::NoAnswer });
            continue;
        } else if dialling.is_empty() {
            dialling.spawn(dial(endpoint.clone(), target.clone(), relay.clone(), pause));
            pause = BETWEEN_ATTEMPTS;
        }

        tokio::select! {
            happening = switchboard.next() => {
                if !switchboard.tell(happening, &mut guest) {
                    break;
                }
            }
            Some(Ok(Some(dialled))) = dialling.join_next() => match dialled {
                Dialled::Door(Ok(address)) => {
                    target = Target::Room(address);
                    pause = Duration::ZERO;
                    last_contact = Instant::now();
                }
                Dialled::Door(Err(ending)) => guest.end(ending),
                Dialled::Room(stream, address) => {
                    let ends = Ends { host: address.key, guest: endpoint::key(endpoint.id()) };
                    guest.set_address(Address { relay: relay.as_ref().map(spelling), ..address });
                    switchboard.attach(stream, ends, &mut guest);
                }
            },
        }
    }
    drop(dialling);
    switchboard.finish(&mut guest).await;
    endpoint::close(&endpoint).await;
    Ok(())
}

enum Dialled {
    Door(Result<Address, Ending>),
    Room(Stream, Address),
}

async fn dial(
    endpoint: Endpoint,
    target: Target,
    relay: Option<RelayUrl>,
    pause: Duration,
) -> Option<Dialled> {
    sleep(pause).await;
    let attempt = async {
        match target {
            Target::Code(invitation) => {
                door::ask(&endpoint, &invitation, relay.as_ref()).await.map(Dialled::Door)
            }
            Target::Room(address) => {
                let room = endpoint::dialled(&address, relay.as_ref())?;
                let stream = Stream::open(endpoint.connect(room, ALPN).await.ok()?).await?;
                Some(Dialled::Room(stream, address))
            }
        }
    };
    timeout(ATTEMPT, attempt).await.ok()?
}
