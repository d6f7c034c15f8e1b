//! Expressions as people type them.

use std::iter::Peekable;
use std::str::FromStr;
use std::vec::IntoIter;

use super::expression::{Expression, Sign};
use crate::text::narrow_char;

/// The longest text that is read, which also limits the nesting of brackets.
pub const MAX_CHARS: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SyntaxError {
    TooLong,
    Unknown(char),
    /// A number that is not from 1 to 13.
    NotACard(u32),
    TooManyNumbers,
    MissingNumber,
    MissingSign,
    UnmatchedBracket,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Number(u32),
    Sign(Sign),
    Open,
    Close,
}

impl Expression {
    /// The numbers in a text that may be unfinished.
    pub fn numbers_in(text: &str) -> Vec<u32> {
        let number = |token| if let Token::Number(number) = token { Some(number) } else { None };
        tokens(text).unwrap_or_default().into_iter().filter_map(number).collect()
    }
}

/// A, J, Q and K stand for their cards, any kind of bracket will do, and the text may end in `=` or `= 24`.
impl FromStr for Expression {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let tokens = tokens(text)?;
        let count = Self::numbers_in(text).len();
        let mut parser = Parser(tokens.into_iter().peekable());
        let expression = parser.sum()?;
        match parser.0.next() {
            Some(Token::Close) => Err(SyntaxError::UnmatchedBracket),
            Some(_) => Err(SyntaxError::MissingSign),
            None if count > 4 => Err(SyntaxError::TooManyNumbers),
            None => Ok(expression),
        }
    }
}

fn tokens(text: &str) -> Result<Vec<Token>, SyntaxError> {
    if text.chars().nth(MAX_CHARS).is_some() {
        return Err(SyntaxError::TooLong);
    }
    let is_just_the_answer = |rest: &str| ["", "24"].contains(&crate::plain_text(rest).trim());
    let text = text.split_once(['=', '＝']).filter(|(_, rest)| is_just_the_answer(rest)).map_or(text, |(sum, _)| sum);
    let mut tokens = Vec::new();
    let mut follows_digit = false;
    for typed in text.chars() {
        let plain = narrow_char(typed).to_ascii_lowercase();
        let digit = plain.to_digit(10);
        match (digit, tokens.last_mut()) {
            (Some(digit), Some(Token::Number(number))) if follows_digit => {
                *number = number.saturating_mul(10).saturating_add(digit);
            }
            (Some(digit), _) => tokens.push(Token::Number(digit)),
            _ if plain.is_whitespace() => {}
            _ => tokens.push(match plain {
                'a' => Token::Number(1),
                'j' => Token::Number(11),
                'q' => Token::Number(12),
                'k' => Token::Number(13),
                '(' | '[' | '{' | '【' | '〔' => Token::Open,
                ')' | ']' | '}' | '】' | '〕' => Token::Close,
                _ => Token::Sign(Sign::typed(typed).ok_or(SyntaxError::Unknown(typed))?),
            }),
        }
        follows_digit = digit.is_some();
    }
    Ok(tokens)
}

struct Parser(Peekable<IntoIter<Token>>);

impl Parser {
    fn sum(&mut self) -> Result<Expression, SyntaxError> {
        let is_negative = self.0.next_if_eq(&Token::Sign(Sign::Subtract)).is_some();
        let first = self.product()?;
        let mut sum = if is_negative { Expression::Negative(Box::new(first)) } else { first };
        while let Some(Token::Sign(sign)) = self.0.next_if(|token| matches!(token, Token::Sign(_))) {
            sum = Expression::step(sum, sign, self.product()?);
        }
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expression, SyntaxError> {
        let mut product = self.factor()?;
        let mut may_omit_sign = true;
        loop {
            let sign = match self.0.peek() {
                Some(&Token::Sign(sign)) if sign.is_strong() => sign,
                // People do not agree on what 8÷2(1+2) means.
                Some(Token::Open) if may_omit_sign => {
                    product = Expression::step(product, Sign::Multiply, self.factor()?);
                    continue;
                }
                _ => return Ok(product),
            };
            self.0.next();
            may_omit_sign = sign == Sign::Multiply;
            product = Expression::step(product, sign, self.factor()?);
        }
    }

    fn factor(&mut self) -> Result<Expression, SyntaxError> {
        match self.0.next() {
            Some(Token::Number(number @ 1..=13)) => Ok(Expression::Number(number as u8)),
            Some(Token::Number(number)) => Err(SyntaxError::NotACard(number)),
            Some(Token::Open) => {
                let inner = self.sum()?;
                match self.0.next() {
                    Some(Token::Close) => Ok(inner),
                    Some(_) => Err(SyntaxError::MissingSign),
                    None => Err(SyntaxError::UnmatchedBracket),
                }
            }
            _ => Err(SyntaxError::MissingNumber),
        }
    }
}
