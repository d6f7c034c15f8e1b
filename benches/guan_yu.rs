//! A scripted player takes the whole app through each of Guan Yu's passes on Hard, by its keys.
//!
//! `cargo bench --bench guan_yu` times each frame. With `-- FOLDER [PASS]` it saves a strip of frames of each attack instead.

mod window;

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::{Event, Key};
use shiziqi::Canvas;
use shiziqi_ai::guan_yu::{Player, Style};
use shiziqi_rules::guan_yu::{Button, Difficulty, Enemy, EnemyAction, Input, Journey, Options};
use shiziqi_rules::solo::SoloGame;
use window::{SIZE, Window, key_event};

const SEED: u64 = 1;
/// A pass and its wave, from 0. Guan Yu is mounted, and the stage holds as many enemies as it can.
const BUSIEST_FIGHT: (usize, usize) = (4, 2);
/// In the order of `Button::ALL`.
const KEYS: [Key; 6] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::Z, Key::X, Key::C];
/// The frames of a strip, counted from an attack's cue.
const STRIP: [usize; 6] = [4, 20, 29, 36, 50, 80];
/// The part of the window that has the booth.
const STRIP_WIDTH: usize = 636;

/// The window, and a copy of its game for the player to look at.
struct Show {
    window: Window,
    game: Journey,
    player: Player,
    is_clock_running: bool,
    /// Whether he only defends himself, so that the stage fills.
    holds_back: bool,
    canvas: Canvas,
}

impl Show {
    fn open(folder: &Path, pass: u8) -> Result<Self, Box<dyn Error>> {
        let saved =
            format!("record: (options: (difficulty: hard, pass: {pass}), seed: {SEED}, ticks: 0, inputs: \"\")");
        let files = [("settings.ron", "muted: true, game: \"guan-yu\""), ("solo/guan-yu-guest-current.ron", &saved)];
        let mut window = Window::open(&folder.join(pass.to_string()), &files)?;
        window.click("Go on");
        window.frame(Vec::new());
        let game = Journey::start(Options { difficulty: Difficulty::Hard, pass }, SEED);
        Ok(Self {
            window,
            game,
            player: Player::new(Style::EXPERT, SEED),
            is_clock_running: false,
            holds_back: false,
            canvas: Canvas::default(),
        })
    }

    /// As in the window, a frame's tick comes before its keys, and a clock that starts has no tick in its first frame.
    fn frame(&mut self) -> Duration {
        let is_waiting = self.game.is_waiting();
        if std::mem::replace(&mut self.is_clock_running, !is_waiting) {
            self.game.tick();
        }
        let mut inputs = self.player.inputs(&self.game);
        inputs.retain(|input| !self.holds_back || !matches!(input, Input::Press(Button::Cut | Button::Counter)));
        for input in &inputs {
            self.game.apply(input);
        }
        self.window.frame(inputs.into_iter().flat_map(key_events).collect())
    }

    fn draw(&mut self) -> Duration {
        let began = Instant::now();
        self.canvas.paint(SIZE, 1.0, &self.window.drawing.0, std::mem::take(&mut self.window.drawing.1));
        began.elapsed()
    }

    fn time(&mut self) {
        let (mut all, mut crowded) = (Vec::new(), Vec::new());
        while !self.game.is_over() {
            let stage = self.game.stage();
            self.holds_back = (stage.pass, stage.waves().0) == BUSIEST_FIGHT && crowded.len() < 600;
            let work = self.frame();
            let times = (work, work + self.draw());
            all.push(times);
            crowded.extend((self.game.stage().opponents().count() == 5).then_some(times));
        }
        assert!(self.window.shows("Through the pass!"), "the window's game went another way");
        report("all", all);
        report("with five enemies", crowded);
    }

    fn save_strips(&mut self, folder: &Path) -> Result<(), Box<dyn Error>> {
        let mut saved = BTreeSet::new();
        while !self.game.is_over() {
            self.frame();
            let stage = self.game.stage();
            let name = |enemy: &Enemy| Some(format!("{:?}-{:?}", enemy.puppet(), enemy.motion()?));
            let cued =
                stage.opponents().filter(|enemy| enemy.action == EnemyAction::Cue && enemy.age == 0).find_map(name);
            let escape = (stage.is_on_the_road() && stage.fires.len() > 1).then(|| "Escape".into());
            if let Some(name) = cued.or(escape).filter(|name| saved.insert(name.clone())) {
                self.save_strip(&folder.join(format!("{}-{name}.png", stage.pass + 1)))?;
            }
        }
        Ok(())
    }

    /// Three frames across, and two down.
    fn save_strip(&mut self, path: &Path) -> Result<(), Box<dyn Error>> {
        let [width, height] = SIZE.map(|side| side as usize);
        let mut rows = vec![Vec::new(); 2 * height];
        for frame in 1..=STRIP[5] {
            self.frame();
            if let Some(place) = STRIP.iter().position(|&wanted| wanted == frame) {
                self.draw();
                for (row, pixels) in rows[place / 3 * height..].iter_mut().zip(self.canvas.pixels().chunks(width)) {
                    row.extend(pixels[..STRIP_WIDTH].iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1)));
                }
            }
        }
        let mut encoder = png::Encoder::new(std::fs::File::create(path)?, 3 * STRIP_WIDTH as u32, 2 * SIZE[1]);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        Ok(encoder.write_header()?.write_image_data(&rows.concat())?)
    }
}

/// Each frame has the app's own work, and that together with drawing it in software.
fn report(name: &str, frames: Vec<(Duration, Duration)>) {
    let count = frames.len();
    if count > 0 {
        let [work, drawn] =
            <[Vec<Duration>; 2]>::from(frames.into_iter().unzip::<_, _, Vec<_>, Vec<_>>()).map(|mut times| {
                times.sort();
                format!(
                    "median {:.2?}, 99% {:.2?}, slowest {:.2?}",
                    times[count / 2],
                    times[count * 99 / 100],
                    times[count - 1]
                )
            });
        println!("  {name}, {count} frames: {work}; drawn in software, {drawn}");
    }
}

fn key_events(input: Input) -> Vec<Event> {
    let tap = |key| vec![key_event(key, true), key_event(key, false)];
    let key = |button: Button| KEYS[button as usize];
    match input {
        Input::Continue => tap(Key::Enter),
        Input::Press(button) if button.can_be_held() => {
            vec![key_event(key(button), false), key_event(key(button), true)]
        }
        Input::Press(button) => tap(key(button)),
        Input::Release(button) => vec![key_event(key(button), false)],
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    let strips = arguments.next().map(PathBuf::from);
    let only: Option<u8> = arguments.next().map(|pass| pass.parse()).transpose()?;
    let folder = tempfile::tempdir()?;
    for pass in only.map_or(1..=5, |pass| pass..=pass) {
        println!("pass {pass}");
        let mut show = Show::open(folder.path(), pass)?;
        match &strips {
            Some(strips) => show.save_strips(strips)?,
            None => show.time(),
        }
    }
    Ok(())
}
