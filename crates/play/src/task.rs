use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use shiziqi_ai::Stop;

/// Tells a sleeping window that there is something to see.
#[derive(Clone)]
pub struct Wake(Arc<dyn Fn() + Send + Sync>);

impl Wake {
    /// Wraps a function that wakes the window. The function is called from other threads.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Arc::new(wake))
    }

    /// A wake that does nothing, for a caller that polls.
    pub fn never() -> Self {
        Self::new(|| ())
    }

    /// Wakes the window.
    pub fn call(&self) {
        (self.0)();
    }
}

/// Work on another thread. Dropping it stops the work without waiting, and no late result can arrive.
pub struct Task<T> {
    result: Receiver<std::thread::Result<T>>,
    stop: Stop,
}

impl<T: Send + 'static> Task<T> {
    /// Runs `work` on a new thread, and calls `wake` when the result is ready.
    pub fn start(wake: &Wake, work: impl FnOnce(&Stop) -> T + Send + 'static) -> Self {
        let (sender, result) = channel();
        let stop = Stop::new();
        let wake = wake.clone();
        let signal = stop.clone();
        std::thread::spawn(move || {
            if sender.send(catch_unwind(AssertUnwindSafe(|| work(&signal)))).is_ok() {
                wake.call();
            }
        });
        Self { result, stop }
    }

    /// Returns the result, once, when it is ready.
    ///
    /// # Panics
    ///
    /// If the work panicked, since the caller would otherwise wait for ever.
    pub fn take(&mut self) -> Option<T> {
        match self.result.try_recv().ok()? {
            Ok(result) => Some(result),
            Err(panic) => resume_unwind(panic),
        }
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
