//! What the server adds to the page: that there are rooms here, and where friends can find them.

use std::net::SocketAddr;

use crate::config::Config;

/// Where the game can be found from elsewhere.
#[derive(Default)]
pub struct Whereabouts {
    /// Empty if nothing better than loopback is known.
    for_friends: String,
    public_url: Option<String>,
    has_no_groups: bool,
}

impl Whereabouts {
    pub fn new(config: &Config, address: SocketAddr) -> Self {
        let on_network = (!address.ip().is_loopback()).then(|| format!("http://{address}/"));
        Self {
            for_friends: config.public_url.clone().or(on_network).unwrap_or_default(),
            public_url: config.public_url.clone(),
            has_no_groups: config.groups.database(config.shard).is_none(),
        }
    }

    /// None if the text has no head.
    pub fn mark(&self, page: &str) -> Option<String> {
        let (head, body) = page.split_once("</head>")?;
        // Other sites fetch a link's picture only from an absolute address.
        let folder = self.public_url.as_deref().unwrap_or_default();
        let head =
            head.replace(r#"content="preview.png""#, &format!(r#"content="{folder}preview.png""#));
        let friends = &self.for_friends;
        let groups = if self.has_no_groups { r#"<meta name="crosstail-no-groups">"# } else { "" };
        Some(format!(
            r#"{head}{groups}<meta name="crosstail-rooms" content="{friends}"></head>{body}"#
        ))
    }
}
