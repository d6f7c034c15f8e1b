//! Sounds, played on a thread of their own so that no device can hold up the window.

use std::io::Cursor;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use rodio::cpal::{self, ErrorKind};
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink};

/// An open device keeps a laptop awake, so it is closed after this long without a sound.
const IDLE: Duration = Duration::from_secs(60);
/// How long to leave it before looking for a missing device again.
const RETRY: Duration = Duration::from_secs(5);
/// A sound that has waited this long for the device no longer belongs to anything on screen.
const STALE: Duration = Duration::from_secs(1);
const MAX_ERRORS: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Select,
    Move,
    Capture,
    Check,
    Cards,
    Bomb,
    Refusal,
    Win,
    Loss,
    Draw,
}

impl Sound {
    fn wav(self) -> &'static [u8] {
        match self {
            Self::Select => include_bytes!("../../assets/sounds/select.wav"),
            Self::Move => include_bytes!("../../assets/sounds/move.wav"),
            Self::Capture => include_bytes!("../../assets/sounds/capture.wav"),
            Self::Check => include_bytes!("../../assets/sounds/check.wav"),
            Self::Cards => include_bytes!("../../assets/sounds/cards.wav"),
            Self::Bomb => include_bytes!("../../assets/sounds/bomb.wav"),
            Self::Refusal => include_bytes!("../../assets/sounds/refusal.wav"),
            Self::Win => include_bytes!("../../assets/sounds/win.wav"),
            Self::Loss => include_bytes!("../../assets/sounds/loss.wav"),
            Self::Draw => include_bytes!("../../assets/sounds/draw.wav"),
        }
    }
}

/// Where sounds go. No method waits.
pub trait Speaker {
    fn play(&self, sound: Sound);
    /// Cuts off whatever is playing.
    fn silence(&self);
}

/// The system's default output, whenever it has one.
pub struct DeviceSpeaker(Sender<SoundCommand>);

enum SoundCommand {
    Play(Sound, Instant),
    Close,
    Broken,
}

impl DeviceSpeaker {
    pub fn start() -> Self {
        let (sender, commands) = channel();
        let on_failure = sender.clone();
        // Without the thread the commands go nowhere, and the game is silent.
        std::thread::Builder::new().name("sound".into()).spawn(move || serve(&commands, &on_failure)).ok();
        Self(sender)
    }
}

impl Speaker for DeviceSpeaker {
    fn play(&self, sound: Sound) {
        self.0.send(SoundCommand::Play(sound, Instant::now())).ok();
    }

    fn silence(&self) {
        self.0.send(SoundCommand::Close).ok();
    }
}

fn serve(commands: &Receiver<SoundCommand>, on_failure: &Sender<SoundCommand>) {
    let mut device = None;
    let mut next_try = Instant::now();
    let mut latest = None;
    loop {
        match commands.recv_timeout(IDLE) {
            Ok(SoundCommand::Play(sound, asked)) => latest = Some((sound, asked)),
            // The sound that was cut off is played again on a new stream, while it is still fresh.
            Ok(SoundCommand::Broken) => device = None,
            Ok(SoundCommand::Close) | Err(RecvTimeoutError::Timeout) => {
                device = None;
                latest = None;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let Some((sound, asked)) = latest.filter(|(_, asked)| asked.elapsed() < STALE) else { continue };
        if device.is_none() && Instant::now() >= next_try {
            device = open(on_failure.clone());
            next_try = Instant::now() + if device.is_some() { Duration::ZERO } else { RETRY };
        }
        if let (Some(device), Ok(decoded)) = (&device, Decoder::new_wav(Cursor::new(sound.wav())))
            && asked.elapsed() < STALE
        {
            device.mixer().add(decoded);
        }
    }
}

fn open(on_failure: Sender<SoundCommand>) -> Option<MixerDeviceSink> {
    // A stream that is starved for a moment reports an error and recovers. One whose device has gone reports it over
    // and over, as fast as it can, until it is closed.
    let mut errors = 0;
    let on_error = move |error: cpal::Error| {
        errors += u64::from(error.kind() != ErrorKind::Xrun);
        if errors == MAX_ERRORS || error.kind() == ErrorKind::DeviceNotAvailable {
            errors += 1;
            on_failure.send(SoundCommand::Broken).ok();
        }
    };
    let mut device =
        DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error).open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    #[test]
    fn each_sound_is_its_own_and_can_be_heard_without_clipping() {
        let mut heard: Vec<Vec<f32>> = Vec::new();
        for sound in [Select, Move, Capture, Refusal, Win, Loss, Draw] {
            let samples: Vec<f32> = Decoder::new_wav(Cursor::new(sound.wav())).unwrap().collect();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.3..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(!heard.contains(&samples), "{sound:?}");
            heard.push(samples);
        }
    }
}
