//! Who is asking for a WebSocket: from which page, and from which address.

use super::list;
use axum::http::{HeaderMap, HeaderName, header};
use ipnet::IpNet;
use std::net::{IpAddr, SocketAddr};

/// A browser always names the page's origin. A program that names none has no visitor to impersonate.
pub fn origin_is_allowed(headers: &HeaderMap, allowed: &[String]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let own_host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_own = origin.split_once("://").zip(own_host).is_some_and(|((_, host), own)| host.eq_ignore_ascii_case(own));
    is_own || allowed.iter().any(|other| other == origin)
}

/// Walks back through `X-Forwarded-For` as far as trusted proxies wrote it. A client can forge the rest.
pub fn address(peer: IpAddr, headers: &HeaderMap, trusted: &[IpNet]) -> IpAddr {
    let mut address = peer.to_canonical();
    let mut hops = list(headers, HeaderName::from_static("x-forwarded-for")).rev();
    while trusted.iter().any(|network| network.contains(&address))
        && let Some(hop) = hops.next()
        && let Ok(earlier) = hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip()))
    {
        address = earlier.to_canonical();
    }
    address
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trusted_proxies_are_believed() {
        let trusted = ["10.0.0.0/8".parse().unwrap()];
        for (peer, forwarded, expected) in [
            ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("10.0.0.1", "192.0.2.8, 192.0.2.9", "192.0.2.9"),
            ("::ffff:10.0.0.1", "192.0.2.8, 192.0.2.9:443, 10.0.0.2", "192.0.2.9"),
            ("10.0.0.1", "192.0.2.8, unknown", "10.0.0.1"),
        ] {
            let headers = HeaderMap::from_iter([("x-forwarded-for".parse().unwrap(), forwarded.parse().unwrap())]);
            assert_eq!(address(peer.parse().unwrap(), &headers, &trusted).to_string(), expected);
        }
    }
}
