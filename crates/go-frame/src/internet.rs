//! Where the window finds what is not on this machine. Tests point all of it at their own servers.

use go_app::Download;
use go_net::Overrides;
use go_net::online::Servers;

#[derive(Clone)]
pub struct Internet {
    pub stronger_network: Download,
    pub servers: Servers,
    pub overrides: Overrides,
}

impl Internet {
    pub fn from_environment() -> Self {
        Self {
            stronger_network: Download::stronger_network(),
            servers: Servers::from_environment(),
            overrides: Overrides::from_environment(),
        }
    }
}
