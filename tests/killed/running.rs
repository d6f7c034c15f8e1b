//! The real program in its window. Dropping it kills it.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

pub struct Running {
    child: Child,
    pub window: String,
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

pub fn xdotool(arguments: &str) -> String {
    String::from_utf8(Command::new("xdotool").args(arguments.split(' ')).output().unwrap().stdout)
        .unwrap()
        .trim()
        .into()
}

pub fn within(seconds: f32, mut done: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    std::iter::repeat_with(|| sleep(Duration::from_millis(15)))
        .take_while(|()| began.elapsed().as_secs_f32() < seconds)
        .any(|()| done())
}

impl Running {
    pub fn start(folder: &Path) -> Self {
        let child =
            Command::new(env!("CARGO_BIN_EXE_shiziqi")).env("SHIZIQI_DATA_DIR", folder).stderr(Stdio::null()).spawn();
        let mut running = Self { child: child.unwrap(), window: String::new() };
        let opened = within(60.0, || {
            running.window = xdotool(&format!("search --onlyvisible --pid {}", running.child.id()));
            !running.window.is_empty()
        });
        assert!(opened, "no window opened");
        running
    }

    pub fn title(&self) -> String {
        xdotool(&format!("getwindowname {}", self.window))
    }
}
