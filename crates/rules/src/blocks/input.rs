//! The buttons, and the repeats of those that are held.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::solo::UnknownInput;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    TurnRight,
    TurnLeft,
    Hold,
}

impl Button {
    pub const ALL: [Self; 7] =
        [Self::Left, Self::Right, Self::SoftDrop, Self::HardDrop, Self::TurnRight, Self::TurnLeft, Self::Hold];
    /// In the order of [`Self::ALL`].
    const LETTERS: [&str; 7] = ["l", "r", "s", "d", "x", "z", "c"];
}

/// In ticks. With an interval of 0 the piece goes all the way at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Repeat {
    pub delay: u8,
    pub interval: u8,
}

impl Default for Repeat {
    fn default() -> Self {
        Self { delay: 10, interval: 2 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Button),
    /// It matters only for the two ways sideways and the soft drop.
    Release(Button),
    SetRepeat(Repeat),
    Hint,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct HeldButtons {
    /// Each with the ticks for which it has been down, the latest last.
    down: Vec<(Button, u32)>,
    pub repeat: Repeat,
}

impl HeldButtons {
    pub fn buttons(&self) -> impl Iterator<Item = Button> {
        self.down.iter().map(|&(button, _)| button)
    }

    /// Returns whether the button was up.
    pub fn press(&mut self, button: Button) -> bool {
        let is_new = self.buttons().all(|held| held != button);
        if is_new && matches!(button, Button::Left | Button::Right | Button::SoftDrop) {
            self.down.push((button, 0));
        }
        is_new
    }

    pub fn release(&mut self, button: Button) {
        self.down.retain(|&(held, _)| held != button);
    }

    /// The way and the most cells that a held button shifts the piece in this tick.
    /// The later of two ways wins, and the earlier goes on repeating as soon as that is let go.
    pub fn tick(&mut self) -> Option<(i32, usize)> {
        for (_, ticks) in &mut self.down {
            *ticks += 1;
        }
        let &(button, ticks) = self.down.iter().rfind(|(button, _)| *button != Button::SoftDrop)?;
        let since_delay = ticks.checked_sub(self.repeat.delay.into())?;
        let way = if button == Button::Left { -1 } else { 1 };
        match self.repeat.interval {
            0 => Some((way, super::field::WIDTH)),
            interval => since_delay.is_multiple_of(interval.into()).then_some((way, 1)),
        }
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Press(button) => f.write_str(Button::LETTERS[button as usize]),
            Self::Release(button) => write!(f, "-{}", Button::LETTERS[button as usize]),
            Self::SetRepeat(Repeat { delay, interval }) => write!(f, "{delay}/{interval}"),
            Self::Hint => f.write_str("hint"),
        }
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    fn from_str(text: &str) -> Result<Self, UnknownInput> {
        let button = |letter: &str| Button::ALL.into_iter().find(|&button| Button::LETTERS[button as usize] == letter);
        let repeat = || {
            let (delay, interval) = text.split_once('/')?;
            Some(Self::SetRepeat(Repeat { delay: delay.parse().ok()?, interval: interval.parse().ok()? }))
        };
        match text.strip_prefix('-') {
            Some(letter) => button(letter).map(Self::Release),
            None if text == "hint" => Some(Self::Hint),
            None => button(text).map(Self::Press).or_else(repeat),
        }
        .ok_or(UnknownInput)
    }
}
