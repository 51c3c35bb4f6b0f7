//! Rooms on this network, by multicast DNS. A network without it only lists nothing.

use futures_util::StreamExt;
use iroh::endpoint_info::{EndpointInfo, UserData};
use iroh::{Endpoint, EndpointId, SecretKey};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};

use super::endpoint;
use super::reach::Reach;
use crate::address::Nearby;
use crate::text;

const SERVICE: &str = "igo";
const MOST_LISTED: usize = 50;
/// What a listing begins with. The host's name follows.
const GAME: &str = "game:";
const BOARD: &str = "board:";
/// The lookup keeps the last text when it is given none.
const CLOSED: &str = "closed";

fn lookup(id: EndpointId, advertises: bool, reach: &Reach) -> Option<MdnsAddressLookup> {
    if !reach.uses_multicast() {
        return None;
    }
    let lookup = MdnsAddressLookup::builder().service_name(SERVICE).advertise(advertises).build(id);
    lookup.inspect_err(|error| log::warn!("no multicast DNS: {error:#}")).ok()
}

fn add_lookup(endpoint: &Endpoint, advertises: bool, reach: &Reach) {
    if let (Ok(lookups), Some(lookup)) =
        (endpoint.address_lookup(), lookup(endpoint.id(), advertises, reach))
    {
        lookups.add(lookup);
    }
}

/// Lets a guest find a host whose address on this network has changed.
pub(super) fn look_up_hosts(endpoint: &Endpoint, reach: &Reach) {
    add_lookup(endpoint, false, reach);
}

/// A room's announcement. It has the host's name only while the door is open.
pub(super) struct Listing {
    endpoint: Endpoint,
    shown: String,
}

impl Listing {
    pub fn new(endpoint: &Endpoint, reach: &Reach) -> Self {
        add_lookup(endpoint, true, reach);
        Self { endpoint: endpoint.clone(), shown: String::new() }
    }

    pub fn show(&mut self, listing: Option<(&str, bool)>) {
        let text = match listing {
            Some((name, true)) => format!("{GAME}{name}"),
            Some((name, false)) => format!("{BOARD}{name}"),
            None => CLOSED.into(),
        };
        if text != self.shown {
            self.endpoint.set_user_data_for_address_lookup(UserData::try_from(text.clone()).ok());
            self.shown = text;
        }
    }
}

fn listed(info: &EndpointInfo) -> Option<Nearby> {
    let listing: &str = info.user_data()?.as_ref();
    let name = listing.strip_prefix(GAME).or(listing.strip_prefix(BOARD))?;
    let address = endpoint::address_of(&info.to_endpoint_addr());
    Some(Nearby { name: text::name(name, "?"), is_game: listing.starts_with(GAME), address })
}

/// Tells of the open rooms whenever they change, until it is dropped.
pub async fn watch_nearby(reach: Reach, tell: impl Fn(Vec<Nearby>) + Send) {
    let Some(lookup) = lookup(SecretKey::generate().public(), false, &reach) else { return };
    let mut events = lookup.subscribe().await;
    let mut rooms: Vec<Nearby> = vec![];
    while let Some(event) = events.next().await {
        let (id, room) = match event {
            DiscoveryEvent::Discovered { endpoint_info, .. } => {
                (endpoint_info.endpoint_id, listed(&endpoint_info))
            }
            DiscoveryEvent::Expired { endpoint_id } => (endpoint_id, None),
            _ => continue,
        };
        let before = rooms.clone();
        let place = rooms.iter().position(|known| known.address.key == endpoint::key(id));
        match (place, room) {
            (Some(place), Some(room)) => rooms[place] = room,
            (Some(place), None) => _ = rooms.remove(place),
            (None, Some(room)) if rooms.len() < MOST_LISTED => rooms.push(room),
            (None, _) => {}
        }
        if rooms != before {
            tell(rooms.clone());
        }
    }
}
