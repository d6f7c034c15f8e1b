//! Addresses, as people type them and as they are shown.

use std::net::{IpAddr, SocketAddr, ToSocketAddrs};

use shiziqi_rules::plain_text;

use super::JoinError;

/// The port that a room listens on, unless it is taken.
pub const PORT: u16 = 24516;

/// The most addresses that are tried for one room.
pub const MAX_ADDRESSES: usize = 8;

/// Reads an IPv4 or IPv6 address or a computer's name, with or without a port. Looking up a name takes time.
pub fn resolve(typed: &str) -> Result<Vec<SocketAddr>, JoinError> {
    let text = plain_text(typed).replace(char::is_whitespace, "").replace('【', "[").replace('】', "]");
    let spellings = [text.clone(), format!("{text}:{PORT}"), format!("[{text}]:{PORT}")];
    let found: Vec<SocketAddr> = match spellings.iter().find_map(|spelling| spelling.parse().ok()) {
        Some(address) => vec![address],
        // The system would read `192.168.1` as some address, though not the one that was meant.
        None if text.len() > 255 || !text.contains(|c: char| c.is_ascii_alphabetic()) => Vec::new(),
        None => {
            let name_and_port = if text.contains(':') { text } else { format!("{text}:{PORT}") };
            name_and_port.to_socket_addrs().map(Iterator::collect).unwrap_or_default()
        }
    };
    if found.is_empty() { Err(JoinError::BadAddress) } else { Ok(found.into_iter().take(MAX_ADDRESSES).collect()) }
}

/// Where others can reach a socket that is bound here, likeliest first.
pub fn reachable_at(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let own = if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(|interface| interface.ip());
    let mut addresses: Vec<SocketAddr> =
        own.filter(|ip| ip.is_ipv4() || bound.is_ipv6()).map(|ip| SocketAddr::new(ip, bound.port())).collect();
    addresses.sort_by_key(preference_rank);
    addresses
}

/// A sort key that puts the likeliest address first. Homes are mostly on 192.168, while the other private ranges are
/// often a virtual machine's or a VPN's.
pub fn preference_rank(address: &SocketAddr) -> u8 {
    match address.ip() {
        ip if ip.is_loopback() => 4,
        IpAddr::V4(ip) if ip.octets()[..2] == [192, 168] => 0,
        IpAddr::V4(ip) if !ip.is_link_local() => 1,
        IpAddr::V6(ip) if !ip.is_unicast_link_local() => 2,
        _ => 3,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn addresses_are_read_as_people_type_them() {
        for (typed, meant) in [
            ("192.168.1.5", "192.168.1.5:24516"),
            (" １９２。１６８。１。５：４０００ ", "192.168.1.5:4000"),
            ("::1", "[::1]:24516"),
            ("[FD00::2]", "[fd00::2]:24516"),
            ("【fd00::2】:9", "[fd00::2]:9"),
            ("fe80::1%3", "[fe80::1%3]:24516"),
        ] {
            assert_eq!(resolve(typed).unwrap(), [meant.parse().unwrap()], "{typed}");
        }
        for typed in ["", "192.168.1", "4821", "192.168.1.5:70000", "1.2.3.4.5"] {
            assert!(matches!(resolve(typed), Err(JoinError::BadAddress)), "{typed}");
        }
    }
}
