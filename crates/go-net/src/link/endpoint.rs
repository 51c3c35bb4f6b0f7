//! Making iroh's endpoints, and its addresses from ours.

use std::net::{Ipv4Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use iroh::dns::DnsResolver;
use iroh::endpoint::{Builder, QuicTransportConfig, presets};
use iroh::tls::CaTlsConfig;
use iroh::{Endpoint, EndpointAddr, NetReportConfig, PublicKey, RelayMode, RelayUrl, SecretKey};
use iroh::{TransportAddr, Watcher};

use super::reach::{Bind, Reach, spelling};
use super::{LAST_WORDS, failed};
use crate::address::Address;
use crate::ending::Ending;
use crate::keys::{Key, Secret};

/// It names the framing. The version of the messages is in their greeting.
pub(super) const ALPN: &[u8] = b"igo/1";
/// A relay that has not answered by then counts as down.
pub(super) const RELAY_PATIENCE: Duration = Duration::from_secs(8);
/// No more of an address's sockets are dialled.
const MOST_SOCKETS: usize = 16;

pub(super) struct Binding<'a> {
    pub secret: &'a Secret,
    pub relays: Vec<RelayUrl>,
    pub reach: &'a Reach,
    /// Zero for any.
    pub port: u16,
    pub listens: bool,
}

impl Binding<'_> {
    pub async fn bind(&self) -> Result<Endpoint, Ending> {
        let builder = self.builder().map_err(failed)?;
        let cannot = |cause| failed(format_args!("cannot listen: {cause:#}"));
        builder.bind().await.map_err(cannot)
    }

    fn builder(&self) -> Result<Builder, iroh::endpoint::InvalidSocketAddr> {
        // All is said on one stream, so the other side can make us hold little.
        let transport = QuicTransportConfig::builder()
            .max_concurrent_bidi_streams(u32::from(self.listens).into())
            .max_concurrent_uni_streams(0_u32.into())
            .datagram_receive_buffer_size(None);
        let mut probes = NetReportConfig::default();
        probes.captive_portal_check = false;
        // `Minimal` publishes nothing. The resolver is the system's, with no public one behind it.
        let mut builder = Endpoint::builder(presets::Minimal)
            .secret_key(SecretKey::from_bytes(&self.secret.0))
            .transport_config(transport.build())
            .net_report_config(probes)
            .dns_resolver(DnsResolver::builder().with_system_defaults().disable_fallback().build());
        if self.listens {
            builder = builder.alpns(vec![ALPN.into()]);
        }
        if !self.relays.is_empty() {
            builder = builder
                .relay_mode(RelayMode::custom(self.relays.clone()))
                .ca_tls_config(system_certificates());
        }
        match self.reach.bind {
            Bind::At(socket) => builder.clear_ip_transports().bind_addr((socket.ip(), self.port)),
            Bind::Nowhere => Ok(builder.clear_ip_transports()),
            Bind::Everywhere if self.port == 0 => Ok(builder),
            Bind::Everywhere => builder.bind_addr((Ipv4Addr::UNSPECIFIED, self.port)),
        }
    }
}

pub(super) async fn close(endpoint: &Endpoint) {
    _ = tokio::time::timeout(LAST_WORDS / 4, endpoint.close()).await;
}

pub(super) fn key(id: PublicKey) -> Key {
    Key(*id.as_bytes())
}

/// The relay that the endpoint is connected to.
pub(super) fn home_relay(endpoint: &Endpoint) -> Option<RelayUrl> {
    let homes = endpoint.home_relay_status().get();
    homes.iter().find(|home| home.is_connected()).map(|home| home.url().clone())
}

pub(super) fn address_of(address: &EndpointAddr) -> Address {
    let mut sockets: Vec<SocketAddr> = address.ip_addrs().copied().collect();
    sockets.sort_by_key(|socket| match socket {
        SocketAddr::V4(socket) => match socket.ip().octets() {
            [192, 168, ..] => 0,
            [10, ..] => 1,
            _ => 2,
        },
        SocketAddr::V6(_) => 3,
    });
    sockets.truncate(MOST_SOCKETS);
    Address { key: key(address.id), relay: address.relay_urls().next().map(spelling), sockets }
}

/// `None` if its key is none.
pub(super) fn dialled(address: &Address, relay: Option<&RelayUrl>) -> Option<EndpointAddr> {
    let sockets = address.sockets.iter().take(MOST_SOCKETS).copied().map(TransportAddr::Ip);
    let relay = relay.cloned().map(TransportAddr::Relay);
    Some(EndpointAddr::from_parts(
        PublicKey::from_bytes(&address.key.0).ok()?,
        sockets.chain(relay),
    ))
}

/// `CaTlsConfig::system` trusts the same ones, but on Windows it asks for a certificate engine of
/// its own. Wine refuses that, and no game could then be played at all.
fn system_certificates() -> CaTlsConfig {
    CaTlsConfig::custom_server_cert_verifier(Arc::new(|provider| {
        let verifier = rustls_platform_verifier::Verifier::new(provider);
        Ok(Arc::new(verifier.map_err(std::io::Error::other)?))
    }))
}
