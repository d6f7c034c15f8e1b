//! Expressions of cards, valued in exact fractions.

use std::fmt;

pub type Fraction = num_rational::Ratio<i32>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Add,
    Subtract,
    Multiply,
    Divide,
}

impl Sign {
    pub const ALL: [Self; 4] = [Self::Add, Self::Subtract, Self::Multiply, Self::Divide];

    pub fn ascii(self) -> char {
        ['+', '-', '*', '/'][self as usize]
    }

    /// As it is written at school. The full-width plus and minus are as large as the other two.
    pub fn symbol(self) -> char {
        ['＋', '－', '×', '÷'][self as usize]
    }

    /// It takes any of the ways in which a keyboard or an input method writes a sign.
    pub fn typed(typed: char) -> Option<Self> {
        match crate::text::narrow_char(typed) {
            '+' => Some(Self::Add),
            '-' => Some(Self::Subtract),
            '*' | 'x' | 'X' | '✕' | '✖' => Some(Self::Multiply),
            // Chinese input methods give 、 for the slash.
            _ if "/／÷、∕".contains(typed) => Some(Self::Divide),
            _ => None,
        }
    }

    /// `None` for a division by zero.
    pub fn apply(self, left: Fraction, right: Fraction) -> Option<Fraction> {
        match self {
            Self::Add => Some(left + right),
            Self::Subtract => Some(left - right),
            Self::Multiply => Some(left * right),
            Self::Divide => (*right.numer() != 0).then(|| left / right),
        }
    }

    pub(super) fn is_strong(self) -> bool {
        matches!(self, Self::Multiply | Self::Divide)
    }

    pub(super) fn is_inverse(self) -> bool {
        matches!(self, Self::Subtract | Self::Divide)
    }
}

/// It has at most four numbers, of at most 13. It displays in ASCII, or with `{:#}` as at school.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Number(u8),
    Negative(Box<Self>),
    Step(Box<Self>, Sign, Box<Self>),
}

impl Expression {
    pub(super) fn step(left: Self, sign: Sign, right: Self) -> Self {
        Self::Step(Box::new(left), sign, Box::new(right))
    }

    /// `None` if it divides by zero.
    pub fn value(&self) -> Option<Fraction> {
        match self {
            Self::Number(number) => Some(i32::from(*number).into()),
            Self::Negative(inner) => Some(-inner.value()?),
            Self::Step(left, sign, right) => sign.apply(left.value()?, right.value()?),
        }
    }

    pub fn numbers(&self) -> Vec<u8> {
        match self {
            Self::Number(number) => vec![*number],
            Self::Negative(inner) => inner.numbers(),
            Self::Step(left, _, right) => [left.numbers(), right.numbers()].concat(),
        }
    }

    /// Each step's two values and sign, in the order of working it out.
    pub fn steps(&self) -> Vec<(Fraction, Sign, Fraction)> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Negative(inner) => inner.steps(),
            Self::Step(left, sign, right) => {
                let last = left.value().zip(right.value()).map(|(left, right)| (left, *sign, right));
                left.steps().into_iter().chain(right.steps()).chain(last).collect()
            }
        }
    }

    /// Whether it needs brackets beside `outer`, so that it reads in the order in which it is worked out.
    fn is_weaker(&self, outer: Sign, is_on_the_right: bool) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Negative(_) => true,
            Self::Step(_, inner, _) if inner.is_strong() == outer.is_strong() => is_on_the_right,
            Self::Step(..) => outer.is_strong(),
        }
    }

    fn write(&self, f: &mut fmt::Formatter, has_brackets: bool) -> fmt::Result {
        let [open, close] = if has_brackets { ["(", ")"] } else { ["", ""] };
        f.write_str(open)?;
        match self {
            Self::Number(number) => write!(f, "{number}")?,
            Self::Negative(inner) => {
                f.write_str("-")?;
                inner.write(f, !matches!(**inner, Self::Number(_)))?;
            }
            Self::Step(left, sign, right) => {
                left.write(f, left.is_weaker(*sign, false))?;
                if f.alternate() { write!(f, " {} ", sign.symbol()) } else { write!(f, "{}", sign.ascii()) }?;
                right.write(f, right.is_weaker(*sign, true))?;
            }
        }
        f.write_str(close)
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.write(f, false)
    }
}
