use std::fmt;

/// One of the nine squares. It displays as `b2`, with `a1` at the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(pub(super) u8);

impl Square {
    /// The square on a file and a rank that are counted from 0, if there is one.
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        (file < 3 && rank < 3).then(|| Self(3 * file + rank))
    }

    /// Every square, in alphabetical order.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..9).map(Self)
    }

    /// The square's file, from 0 for `a`.
    pub fn file(self) -> u8 {
        self.0 / 3
    }

    /// The square's rank, from 0 for the bottom one.
    pub fn rank(self) -> u8 {
        self.0 % 3
    }

    /// The square with this name, in lower case.
    pub(super) fn named(name: &str) -> Option<Self> {
        match *name.as_bytes() {
            [file @ b'a'..=b'c', rank @ b'1'..=b'3'] => Self::new(file - b'a', rank - b'1'),
            _ => None,
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}
