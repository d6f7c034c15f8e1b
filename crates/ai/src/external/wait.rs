//! Waiting for what gives no signal.

use std::time::{Duration, Instant};

/// Returns once `is_done`, or after `timeout`.
pub fn wait_until(timeout: Duration, mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() && began.elapsed() < timeout {
        std::thread::sleep(Duration::from_millis(2));
    }
}
