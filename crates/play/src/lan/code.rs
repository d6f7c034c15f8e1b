//! A room's secrets: the code that people type, and the keys that programs keep.

use std::str::FromStr;
use std::{fmt, io};

use serde::{Deserialize, Serialize};
use shiziqi_rules::plain_text;

const MAX_CODE_CHARS: usize = 32;

/// What a guest types to get a seat. Spaces, letter case and width do not count.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code(String);

/// A text that is too short or too long to be a [`Code`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code has 1 to {MAX_CODE_CHARS} characters")]
#[non_exhaustive]
pub struct BadCode;

impl Code {
    /// A code of four digits, from the system's randomness.
    pub fn random() -> io::Result<Self> {
        Ok(Self(format!("{:04}", system_random()? % 10_000)))
    }
}

impl FromStr for Code {
    type Err = BadCode;

    fn from_str(typed: &str) -> Result<Self, BadCode> {
        let code = plain_text(typed).replace(|c: char| c.is_whitespace() || c.is_control(), "");
        if (1..=MAX_CODE_CHARS).contains(&code.chars().count()) { Ok(Self(code)) } else { Err(BadCode) }
    }
}

impl TryFrom<String> for Code {
    type Error = BadCode;

    fn try_from(typed: String) -> Result<Self, BadCode> {
        typed.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.0
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// 128 random bits, which a guest makes up and then shows to get its seat back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(String);

impl Key {
    pub fn random() -> io::Result<Self> {
        Ok(Self(format!("{:016x}{:016x}", system_random()?, system_random()?)))
    }
}

impl TryFrom<String> for Key {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_key = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        is_key.then(|| Self(text.to_ascii_lowercase())).ok_or("a key is 32 hexadecimal digits")
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.0
    }
}

/// A number from the system's randomness, which nobody can work out from those before it.
pub fn system_random() -> io::Result<u64> {
    getrandom::u64().map_err(|cause| io::Error::other(cause.to_string()))
}

/// An id for a room or a game, small enough for any JSON reader to hold exactly.
pub fn random_id() -> io::Result<u64> {
    Ok((system_random()? >> 12) + 1)
}
