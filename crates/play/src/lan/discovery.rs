//! Rooms announcing themselves and being found, by multicast DNS.

use std::collections::BTreeMap;
use std::io;
use std::net::{SocketAddr, SocketAddrV6};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use mdns_sd::{IfKind, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::address::{MAX_ADDRESSES, preference_rank};
use super::state::sanitise;
use crate::{Roster, Wake};

const SERVICE: &str = "_shiziqi._tcp.local.";
const MAX_ROOMS: usize = 64;
/// How long a room whose program was killed stays in the lists.
const SECONDS_TO_LIVE: u32 = 20;

/// The multicast DNS service, whose thread and sockets end when it is dropped.
struct Daemon(ServiceDaemon);

impl Drop for Daemon {
    fn drop(&mut self) {
        self.0.shutdown().ok();
    }
}

/// Announces a room until dropped, with the host's name and nothing of the game.
pub struct Announcement {
    daemon: Daemon,
    full_name: String,
}

impl Announcement {
    pub fn publish(room: u64, name: &str, address: SocketAddr) -> mdns_sd::Result<Self> {
        let daemon = Daemon(ServiceDaemon::new()?);
        let label = format!("shiziqi-{room}");
        let facts = [("room", room.to_string()), ("name", name.into())];
        let mut service =
            ServiceInfo::new(SERVICE, &label, &format!("{label}.local."), (), address.port(), &facts[..])?
                .enable_addr_auto();
        service.set_host_ttl(SECONDS_TO_LIVE)?;
        // The label is random, so there is no need to ask first whether it is taken.
        service.set_requires_probe(false);
        if !address.ip().is_unspecified() {
            service.set_interfaces(vec![IfKind::Addr(address.ip())]);
        } else if address.is_ipv4() {
            service.set_interfaces(vec![IfKind::IPv4]);
        }
        let full_name = service.get_fullname().into();
        daemon.0.register(service)?;
        Ok(Self { daemon, full_name })
    }
}

impl Drop for Announcement {
    fn drop(&mut self) {
        if let Ok(withdrawn) = self.daemon.0.unregister(&self.full_name) {
            withdrawn.recv_timeout(Duration::from_millis(200)).ok();
        }
    }
}

/// Looks for rooms on every network that this computer is on, until it is dropped.
pub struct Finder {
    rooms: Arc<Mutex<BTreeMap<String, Found>>>,
    _daemon: Daemon,
}

/// A room that is being announced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub(super) room: u64,
    name: String,
    addresses: Vec<SocketAddr>,
}

impl Found {
    /// The room's id, which stays the same if the room moves to another address.
    pub fn id(&self) -> u64 {
        self.room
    }

    /// The host's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The room's addresses, likeliest first. There is at least one.
    pub fn addresses(&self) -> &[SocketAddr] {
        &self.addresses
    }

    fn of(service: &ResolvedService) -> Option<Self> {
        let place = |ip: &ScopedIp| match ip {
            ScopedIp::V6(ip) if ip.addr().is_unicast_link_local() => {
                SocketAddrV6::new(*ip.addr(), service.get_port(), 0, ip.scope_id().index).into()
            }
            _ => SocketAddr::new(ip.to_ip_addr(), service.get_port()),
        };
        let mut addresses: Vec<SocketAddr> = service.get_addresses().iter().map(place).collect();
        addresses.sort_by_key(|address| (preference_rank(address), *address));
        addresses.truncate(MAX_ADDRESSES);
        let name = sanitise(service.get_property_val_str("name").unwrap_or_default(), Roster::LONGEST_NAME);
        let room = service.get_property_val_str("room")?.parse().ok()?;
        (!addresses.is_empty()).then_some(Self { room, name, addresses })
    }
}

impl Finder {
    /// Starts looking, and calls `wake` whenever the list of rooms changes.
    pub fn start(wake: Wake) -> io::Result<Self> {
        let daemon = Daemon(ServiceDaemon::new().map_err(io::Error::other)?);
        let events = daemon.0.browse(SERVICE).map_err(io::Error::other)?;
        let finder = Self { rooms: Arc::default(), _daemon: daemon };
        let rooms = finder.rooms.clone();
        std::thread::Builder::new().name("finder".into()).spawn(move || {
            for event in events {
                let mut rooms = rooms.lock().unwrap_or_else(PoisonError::into_inner);
                match event {
                    ServiceEvent::ServiceResolved(service) if rooms.len() < MAX_ROOMS => {
                        if let Some(found) = Found::of(&service) {
                            rooms.insert(service.get_fullname().into(), found);
                        }
                    }
                    ServiceEvent::ServiceRemoved(_, full_name) => {
                        rooms.remove(&full_name);
                    }
                    _ => continue,
                }
                drop(rooms);
                wake.call();
            }
        })?;
        Ok(finder)
    }

    /// The rooms that are being announced, in the order of their names.
    pub fn rooms(&self) -> Vec<Found> {
        let mut rooms: Vec<Found> =
            self.rooms.lock().unwrap_or_else(PoisonError::into_inner).values().cloned().collect();
        rooms.sort_by(|a, b| a.name.cmp(&b.name));
        rooms
    }
}
