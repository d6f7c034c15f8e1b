//! A proxy between a guest and its host, which can cut the connection and listen in.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use fastrand::Rng;

pub struct Proxy {
    pub address: SocketAddr,
    pub state: Arc<ProxyState>,
}

#[derive(Default)]
pub struct ProxyState {
    pub to_guest: Mutex<Vec<u8>>,
    pub cuts: AtomicUsize,
    /// While this is set, bytes vanish and neither end is told.
    pub is_dead: AtomicBool,
    is_stopped: AtomicBool,
}

impl Proxy {
    /// With a seed, each connection is cut after a random number of bytes one way or the other: often inside a message.
    pub fn to(host: SocketAddr, seed: Option<u64>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = proxy.state.clone();
        let mut rng = seed.map(Rng::with_seed);
        std::thread::spawn(move || {
            for guest in listener.incoming().flatten().take_while(|_| !state.is_stopped.load(Ordering::Relaxed)) {
                let Ok(host) = TcpStream::connect(host) else { continue };
                for (from, to, most, is_to_guest) in [(&guest, &host, 1500, false), (&host, &guest, 30_000, true)] {
                    let from = from.try_clone().unwrap();
                    let to = to.try_clone().unwrap();
                    let state = state.clone();
                    let allowance = rng.as_mut().map_or(usize::MAX, |rng| rng.usize(..most));
                    std::thread::spawn(move || state.forward(from, to, allowance, is_to_guest));
                }
            }
        });
        proxy
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.state.is_stopped.store(true, Ordering::Relaxed);
        TcpStream::connect(self.address).ok();
    }
}

impl ProxyState {
    fn forward(&self, mut from: TcpStream, mut to: TcpStream, mut allowance: usize, is_to_guest: bool) {
        let mut chunk = [0; 4096];
        to.set_nodelay(true).ok();
        while let Ok(length @ 1..) = from.read(&mut chunk) {
            let passed = if self.is_dead.load(Ordering::Relaxed) { &[] } else { &chunk[..length.min(allowance)] };
            if is_to_guest {
                self.to_guest.lock().unwrap().extend(passed);
            }
            to.write_all(passed).ok();
            allowance -= passed.len();
            if allowance == 0 {
                self.cuts.fetch_add(1, Ordering::Relaxed);
                break;
            }
        }
        if !self.is_dead.load(Ordering::Relaxed) {
            from.shutdown(Shutdown::Both).ok();
            to.shutdown(Shutdown::Both).ok();
        }
    }
}
