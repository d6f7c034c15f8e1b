//! Sounds, played on a thread of their own so that no device can hold up the window.

use std::io::Cursor;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use fastrand::Rng;
use rodio::cpal::{self, ErrorKind};
use rodio::{Decoder, DeviceSinkBuilder, MixerDeviceSink, Source};

/// An open device keeps a laptop awake, so it is closed after this long without a sound.
const IDLE: Duration = Duration::from_secs(60);
/// How long to leave it before looking for a missing device again.
const RETRY: Duration = Duration::from_secs(5);
/// A sound that has waited this long for the device no longer belongs to anything on screen.
const STALE: Duration = Duration::from_secs(1);
/// Windows ends a stream at its first error. Elsewhere a stream may recover, and a dead one repeats its error at once.
const MAX_ERRORS: u64 = if cfg!(windows) { 1 } else { 1000 };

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
    LowTime,
    Solved,
    StepUp,
    /// A straight or another run of cards.
    Run,
    /// Someone is about to go out.
    FewCards,
    /// A knight lands.
    Hoof,
    /// The next five are a falling block's.
    Shift,
    Turn,
    Land,
    Clear,
    /// Four lines, or a spin.
    BigClear,
    /// The rest are the puppet show's.
    SmallDrum,
    Drum,
    BigDrum,
    Clapper,
    ClapperRoll,
    SmallGong,
    Gong,
    Cymbals,
    Flourish,
    Swish,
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
            Self::LowTime => include_bytes!("../../assets/sounds/low-time.wav"),
            Self::Solved => include_bytes!("../../assets/sounds/solved.wav"),
            Self::StepUp => include_bytes!("../../assets/sounds/step-up.wav"),
            Self::Run => include_bytes!("../../assets/sounds/run.wav"),
            Self::FewCards => include_bytes!("../../assets/sounds/few-cards.wav"),
            Self::Hoof => include_bytes!("../../assets/sounds/hoof.wav"),
            Self::Shift => include_bytes!("../../assets/sounds/shift.wav"),
            Self::Turn => include_bytes!("../../assets/sounds/turn.wav"),
            Self::Land => include_bytes!("../../assets/sounds/land.wav"),
            Self::Clear => include_bytes!("../../assets/sounds/clear.wav"),
            Self::BigClear => include_bytes!("../../assets/sounds/big-clear.wav"),
            Self::SmallDrum => include_bytes!("../../assets/sounds/small-drum.wav"),
            Self::Drum => include_bytes!("../../assets/sounds/drum.wav"),
            Self::BigDrum => include_bytes!("../../assets/sounds/big-drum.wav"),
            Self::Clapper => include_bytes!("../../assets/sounds/clapper.wav"),
            Self::ClapperRoll => include_bytes!("../../assets/sounds/clapper-roll.wav"),
            Self::SmallGong => include_bytes!("../../assets/sounds/small-gong.wav"),
            Self::Gong => include_bytes!("../../assets/sounds/gong.wav"),
            Self::Cymbals => include_bytes!("../../assets/sounds/cymbals.wav"),
            Self::Flourish => include_bytes!("../../assets/sounds/flourish.wav"),
            Self::Swish => include_bytes!("../../assets/sounds/swish.wav"),
        }
    }

    /// A speed and a gain. No two stones land alike, but a tune must stay in tune.
    fn variation(self, rng: &mut Rng) -> [f32; 2] {
        match self {
            Self::Select | Self::Move | Self::Capture | Self::Cards | Self::Hoof | Self::Land => {
                [0.93 + 0.14 * rng.f32(), 0.8 + 0.2 * rng.f32()]
            }
            Self::SmallDrum | Self::Drum | Self::Swish => [0.96 + 0.08 * rng.f32(), 0.8 + 0.2 * rng.f32()],
            _ => [1.0, 1.0],
        }
    }
}

/// Where sounds go. No method waits.
pub trait Speaker {
    /// `gain` runs from 0 to 1.
    fn play(&self, sound: Sound, gain: f32);
    /// Cuts off whatever is playing.
    fn silence(&self);
}

/// The system's default output, whenever it has one.
pub struct DeviceSpeaker(Sender<SoundCommand>);

enum SoundCommand {
    Play(Sound, f32, Instant),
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
    fn play(&self, sound: Sound, gain: f32) {
        self.0.send(SoundCommand::Play(sound, gain, Instant::now())).ok();
    }

    fn silence(&self) {
        self.0.send(SoundCommand::Close).ok();
    }
}

fn serve(commands: &Receiver<SoundCommand>, on_failure: &Sender<SoundCommand>) {
    let mut device = None;
    let mut next_try = Instant::now();
    let mut latest = None;
    let mut rng = Rng::new();
    loop {
        match commands.recv_timeout(IDLE) {
            Ok(SoundCommand::Play(sound, gain, asked)) => latest = Some((sound, gain, asked)),
            // The sound that was cut off is played again on a new stream, while it is still fresh.
            Ok(SoundCommand::Broken) => device = None,
            Ok(SoundCommand::Close) | Err(RecvTimeoutError::Timeout) => {
                device = None;
                latest = None;
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
        let Some((sound, gain, asked)) = latest.filter(|(.., asked)| asked.elapsed() < STALE) else { continue };
        if device.is_none() && Instant::now() >= next_try {
            device = open(on_failure.clone());
            next_try = Instant::now() + if device.is_some() { Duration::ZERO } else { RETRY };
        }
        if let (Some(device), Ok(decoded)) = (&device, Decoder::new_wav(Cursor::new(sound.wav())))
            && asked.elapsed() < STALE
        {
            let [speed, strength] = sound.variation(&mut rng);
            device.mixer().add(decoded.speed(speed).amplify(gain * strength));
        }
    }
}

fn open(on_failure: Sender<SoundCommand>) -> Option<MixerDeviceSink> {
    let on_error = report_dead_stream(on_failure, MAX_ERRORS);
    let mut device =
        DeviceSinkBuilder::from_default_device().ok()?.with_error_callback(on_error).open_sink_or_fallback().ok()?;
    device.log_on_drop(false);
    Some(device)
}

/// A stream's error callback. It sends [`SoundCommand::Broken`] once, when the stream has to be opened again.
fn report_dead_stream(on_failure: Sender<SoundCommand>, max_errors: u64) -> impl FnMut(cpal::Error) + Clone {
    let mut on_failure = Some(on_failure);
    let mut errors = 0;
    move |error| {
        let is_dead = match error.kind() {
            // The stream plays on after these.
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => false,
            // These may come only once, as when headphones are plugged in.
            ErrorKind::StreamInvalidated | ErrorKind::DeviceNotAvailable | ErrorKind::HostUnavailable => true,
            _ => {
                errors += 1;
                errors >= max_errors
            }
        };
        if is_dead && let Some(on_failure) = on_failure.take() {
            on_failure.send(SoundCommand::Broken).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::Sound::*;
    use super::*;

    /// How often the device is given up after so many errors of one kind.
    fn reopenings(kind: ErrorKind, count: u64, max_errors: u64) -> usize {
        let (sender, commands) = channel();
        let mut on_error = report_dead_stream(sender, max_errors);
        for _ in 0..count {
            on_error(kind.into());
        }
        commands.try_iter().filter(|command| matches!(command, SoundCommand::Broken)).count()
    }

    #[test]
    fn a_dead_stream_is_reopened_at_its_first_error_and_only_once() {
        for kind in [ErrorKind::StreamInvalidated, ErrorKind::DeviceNotAvailable, ErrorKind::HostUnavailable] {
            assert_eq!([1, 5000].map(|count| reopenings(kind, count, 1000)), [1, 1], "{kind:?}");
        }
    }

    #[test]
    fn a_stream_that_plays_on_is_never_reopened() {
        for kind in [ErrorKind::Xrun, ErrorKind::DeviceChanged, ErrorKind::RealtimeDenied] {
            assert_eq!(reopenings(kind, 5000, 1), 0, "{kind:?}");
        }
    }

    #[test]
    fn other_errors_reopen_the_stream_at_their_limit() {
        assert_eq!([999, 1000, 5000].map(|count| reopenings(ErrorKind::BackendError, count, 1000)), [0, 1, 1]);
        assert_eq!(reopenings(ErrorKind::DeviceBusy, 1, 1), 1);
    }

    #[test]
    fn moves_vary_a_little_and_tunes_do_not() {
        let mut rng = Rng::with_seed(1);
        let moves: Vec<[f32; 2]> = (0..100).map(|_| Move.variation(&mut rng)).collect();
        assert!(moves.windows(2).all(|pair| pair[0] != pair[1]));
        assert!(moves.iter().all(|[speed, gain]| (0.9..1.1).contains(speed) && (0.75..=1.0).contains(gain)));
        assert_eq!(Win.variation(&mut rng), [1.0, 1.0]);
    }

    #[test]
    fn each_sound_is_its_own_and_can_be_heard_without_clipping() {
        let mut heard: Vec<Vec<f32>> = Vec::new();
        let of_boards = [Select, Move, Capture, Refusal, Win, Loss, Draw, LowTime, Solved, StepUp, Run, FewCards];
        let of_puppets = [SmallDrum, Drum, BigDrum, Clapper, ClapperRoll, SmallGong, Gong, Cymbals, Flourish, Swish];
        for sound in of_boards.into_iter().chain([Hoof, Shift, Turn, Land, Clear, BigClear]).chain(of_puppets) {
            let samples: Vec<f32> = Decoder::new_wav(Cursor::new(sound.wav())).unwrap().collect();
            let peak = samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.3..0.9).contains(&peak), "{sound:?} peaks at {peak}");
            assert!(!heard.contains(&samples), "{sound:?}");
            heard.push(samples);
        }
    }
}
