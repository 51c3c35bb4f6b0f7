//! The host's link: it listens, keeps the door, and lists the room on its network.

use std::time::Instant;

use iroh::{Endpoint, RelayUrl};
use tokio::task::JoinSet;
use tokio::time::timeout;

use super::door::{self, Doorway};
use super::endpoint::{self, Binding, RELAY_PATIENCE};
use super::frames::Stream;
use super::nearby::Listing;
use super::reach::{Reach, spelling};
use super::switchboard::Switchboard;
use crate::address::Address;
use crate::ending::Ending;
use crate::keys::Ends;
use crate::limits;
use crate::room::{Door, Host, Room};

/// A resumed game listens where it did before, since that is where its guest will dial.
pub(super) async fn run(
    mut host: Host,
    before: Option<Address>,
    reach: &Reach,
    mut switchboard: Switchboard,
) -> Result<(), Ending> {
    switchboard.follow(&mut host, false);
    let earlier_relay = before.as_ref().and_then(|before| before.relay.as_ref()?.parse().ok());
    let mut relays = match earlier_relay.filter(|relay| reach.allows(relay)) {
        Some(relay) => vec![relay],
        None => reach.relays(),
    };
    let port = before.and_then(|before| Some(before.sockets.first()?.port())).unwrap_or(0);
    let mut binding =
        Binding { secret: host.secret(), relays: relays.clone(), reach, port, listens: true };
    let endpoint = match binding.bind().await {
        Err(_) if port != 0 => {
            binding.port = 0;
            binding.bind().await?
        }
        bound => bound?,
    };
    let mut listing = Listing::new(&endpoint, reach);
    let mut doorway: Option<Doorway> = None;
    let mut opening = JoinSet::new();
    let mut arrivals = JoinSet::new();
    let mut relay_heard = Instant::now();

    loop {
        let home = endpoint::home_relay(&endpoint);
        if let Some(home) = &home {
            relay_heard = Instant::now();
            // Guests know one relay, so the endpoint must not move to another.
            for other in relays.extract_if(.., |relay| relay != home) {
                endpoint.remove_relay(&other).await;
            }
        }
        let address = own_address(&endpoint, &relays);
        host.set_address(address.clone());
        listing.show(host.listing());
        if let Some(doorway) = &doorway {
            let is_open = *host.door() == Door::Open(doorway.invitation.clone());
            doorway.lead_to(is_open.then_some(address));
        }
        if *host.door() == Door::Opening && opening.is_empty() {
            doorway = None;
            opening.spawn(open_door(endpoint.clone(), !relays.is_empty(), reach.clone()));
        }
        let is_relay_down = !relays.is_empty() && relay_heard.elapsed() >= RELAY_PATIENCE;
        if !switchboard.follow(&mut host, is_relay_down) {
            break;
        }

        tokio::select! {
            happening = switchboard.next() => {
                if !switchboard.tell(happening, &mut host) {
                    break;
                }
            }
            Some(incoming) = endpoint.accept() => {
                if arrivals.len() < limits::STRANGERS {
                    arrivals.spawn(timeout(door::PATIENCE, Stream::accept(incoming)));
                } else {
                    incoming.refuse();
                }
            }
            Some(arrived) = arrivals.join_next() => {
                if let Ok(Ok(Some(stream))) = arrived {
                    let guest = endpoint::key(stream.connection.remote_id());
                    let ends = Ends { host: endpoint::key(endpoint.id()), guest };
                    switchboard.attach(stream, ends, &mut host);
                }
            }
            Some(Ok(opened)) = opening.join_next() => match opened {
                Ok(opened) => {
                    host.open_door(opened.invitation.clone(), Instant::now());
                    doorway = Some(opened);
                }
                Err(ending) => host.end(ending),
            },
        }
    }
    switchboard.finish(&mut host).await;
    endpoint::close(&endpoint).await;
    Ok(())
}

fn own_address(endpoint: &Endpoint, relays: &[RelayUrl]) -> Address {
    let relay = if let [only] = relays { Some(spelling(only)) } else { None };
    Address { relay, ..endpoint::address_of(&endpoint.addr()) }
}

/// The door uses the relay that the room has found nearest.
async fn open_door(room: Endpoint, has_relay: bool, reach: Reach) -> Result<Doorway, Ending> {
    if has_relay {
        _ = timeout(RELAY_PATIENCE, room.online()).await;
    }
    Doorway::open(endpoint::home_relay(&room), reach).await
}
