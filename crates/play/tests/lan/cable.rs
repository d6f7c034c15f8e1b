//! A relay between a guest and its host, which can cut the link and listen in.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use fastrand::Rng;

pub struct Cable {
    pub address: SocketAddr,
    pub tap: Arc<Tap>,
}

#[derive(Default)]
pub struct Tap {
    pub to_guest: Mutex<Vec<u8>>,
    pub cuts: AtomicUsize,
    /// While it is set, bytes vanish and neither end is told.
    pub is_dead: AtomicBool,
    is_unplugged: AtomicBool,
}

impl Cable {
    /// With a seed, each connection is cut after a random number of bytes one way or the other: often inside a message.
    pub fn to(host: SocketAddr, seed: Option<u64>) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let cable = Self { address: listener.local_addr().unwrap(), tap: Arc::default() };
        let (tap, mut rng) = (cable.tap.clone(), seed.map(Rng::with_seed));
        std::thread::spawn(move || {
            for guest in listener.incoming().flatten().take_while(|_| !tap.is_unplugged.load(Ordering::Relaxed)) {
                let Ok(host) = TcpStream::connect(host) else { continue };
                for (from, to, most, is_to_guest) in [(&guest, &host, 1500, false), (&host, &guest, 30_000, true)] {
                    let (from, to, tap) = (from.try_clone().unwrap(), to.try_clone().unwrap(), tap.clone());
                    let allowance = rng.as_mut().map_or(usize::MAX, |rng| rng.usize(..most));
                    std::thread::spawn(move || tap.carry(from, to, allowance, is_to_guest));
                }
            }
        });
        cable
    }
}

impl Drop for Cable {
    fn drop(&mut self) {
        self.tap.is_unplugged.store(true, Ordering::Relaxed);
        TcpStream::connect(self.address).ok();
    }
}

impl Tap {
    fn carry(&self, mut from: TcpStream, mut to: TcpStream, mut allowance: usize, is_to_guest: bool) {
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
        for stream in [from, to].into_iter().filter(|_| !self.is_dead.load(Ordering::Relaxed)) {
            stream.shutdown(Shutdown::Both).ok();
        }
    }
}
