//! The buttons, and the presses that wait for Guan Yu to be free.

use std::fmt;
use std::str::FromStr;

use crate::solo::UnknownInput;

/// A press that cannot be obeyed at once is kept for so many ticks.
const BUFFER_TICKS: u8 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Jump,
    Cut,
    Parry,
    Counter,
}

impl Button {
    pub const ALL: [Self; 6] = [Self::Left, Self::Right, Self::Jump, Self::Cut, Self::Parry, Self::Counter];
    /// In the order of [`Self::ALL`].
    const LETTERS: [&str; 6] = ["l", "r", "j", "z", "x", "c"];

    /// Whether its release matters.
    pub fn can_be_held(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::Cut)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Press(Button),
    Release(Button),
    /// Ends a story, a grade or a fall.
    Continue,
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Press(button) => write!(f, "{}", Button::LETTERS[button as usize]),
            Self::Release(button) => write!(f, "-{}", Button::LETTERS[button as usize]),
            Self::Continue => write!(f, "go"),
        }
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    fn from_str(text: &str) -> Result<Self, UnknownInput> {
        let buttons = Button::ALL.into_iter().flat_map(|button| [Self::Press(button), Self::Release(button)]);
        buttons.chain([Self::Continue]).find(|input| input.to_string().eq_ignore_ascii_case(text)).ok_or(UnknownInput)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Controls {
    /// The latest last.
    held: Vec<Button>,
    /// For each button, the ticks that its press has left.
    buffered: [u8; 6],
}

impl Controls {
    pub fn press(&mut self, button: Button) {
        self.release(button);
        self.held.extend(button.can_be_held().then_some(button));
        self.buffered[button as usize] = BUFFER_TICKS;
    }

    pub fn release(&mut self, button: Button) {
        self.held.retain(|&held| held != button);
    }

    pub fn held(&self) -> &[Button] {
        &self.held
    }

    /// Uses up a waiting press.
    pub fn take(&mut self, button: Button) -> bool {
        std::mem::take(&mut self.buffered[button as usize]) > 0
    }

    /// 1 for right, -1 for left, or 0. Of two held keys the later wins, and a tap between two ticks counts too.
    pub fn take_direction(&mut self) -> i32 {
        let tapped = i32::from(self.take(Button::Right)) - i32::from(self.take(Button::Left));
        match self.held.iter().rfind(|&&button| button != Button::Cut) {
            Some(Button::Left) => -1,
            Some(_) => 1,
            None => tapped,
        }
    }

    pub fn tick(&mut self) {
        self.buffered = self.buffered.map(|ticks| ticks.saturating_sub(1));
    }

    pub fn forget_presses(&mut self) {
        self.buffered = [0; 6];
    }
}
