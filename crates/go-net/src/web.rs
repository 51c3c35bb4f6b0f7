//! How Igo asks a web server for something.

use std::time::Duration;

use ureq::tls::{RootCerts, TlsConfig};

/// `longest` is for a whole request with its answer.
pub fn web_agent(longest: Duration) -> ureq::Agent {
    // One provider of TLS serves the whole program.
    // The system's certificates, since a school's or a firm's proxy signs with its own.
    let tls = TlsConfig::builder()
        .root_certs(RootCerts::PlatformVerifier)
        .unversioned_rustls_crypto_provider(iroh::tls::default_provider());
    ureq::Agent::config_builder()
        .tls_config(tls.build())
        .user_agent(concat!("Igo/", env!("CARGO_PKG_VERSION")))
        .timeout_global(Some(longest))
        .build()
        .new_agent()
}
