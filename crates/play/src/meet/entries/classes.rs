//! A class's year and number, however it is written.

use std::collections::HashMap;

use crate::meet::event::Entry;

/// Before the year: junior school, middle school, high school.
const SCHOOLS: [char; 3] = ['小', '初', '高'];
/// What may stand around the two numbers without making it another class.
const FILLERS: &str = "年级級班第()-. ";
const CHINESE_DIGITS: &str = "〇一二三四五六七八九";

/// The same for 七(1)班, 七年级一班, 7-1 and 701.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ClassKey {
    school: Option<char>,
    year: u32,
    number: u32,
}

fn is_numeral(mark: char) -> bool {
    mark == '十' || CHINESE_DIGITS.contains(mark)
}

/// The runs of digits and of Chinese numerals, with a year and a number that were run together taken apart.
fn numbers(class: &str) -> Vec<String> {
    let marks: Vec<char> = class.chars().collect();
    let kind = |mark: char| (mark.is_ascii_digit(), is_numeral(mark));
    let runs = marks.chunk_by(|&a, &b| kind(a) == kind(b)).filter(|run| kind(run[0]) != (false, false));
    let runs: Vec<&[char]> = runs.collect();
    match runs[..] {
        [run] if run.len() == 3 && run[0].is_ascii_digit() => {
            vec![run[..1].iter().collect(), run[1..].iter().collect()]
        }
        [run] if run.len() > 1 && run[0] != '十' && is_numeral(run[0]) => {
            vec![run[..1].iter().collect(), run[1..].iter().collect()]
        }
        _ => runs.into_iter().map(String::from_iter).collect(),
    }
}

fn value(number: &str) -> Option<u32> {
    let digit =
        |text: &str| CHINESE_DIGITS.chars().position(|digit| text == digit.to_string()).map(|digit| digit as u32);
    match number.split_once('十') {
        Some((tens, ones)) => {
            let tens = if tens.is_empty() { 1 } else { digit(tens)? };
            Some(10 * tens + if ones.is_empty() { 0 } else { digit(ones)? })
        }
        None => digit(number).or(number.parse().ok()),
    }
}

pub fn class_key(class: &str) -> Option<ClassKey> {
    let school = class.chars().next().filter(|first| SCHOOLS.contains(first));
    let is_plain =
        |mark: char| mark.is_ascii_digit() || is_numeral(mark) || FILLERS.contains(mark) || Some(mark) == school;
    match &numbers(class)[..] {
        [year, number] if class.chars().all(is_plain) => {
            Some(ClassKey { school, year: value(year)?, number: value(number)? })
        }
        _ => None,
    }
}

pub fn looks_like_a_class(text: &str) -> bool {
    let is_like_7a =
        matches!(text.as_bytes(), [b'1'..=b'9', last] | [b'1', b'0'..=b'3', last] if last.is_ascii_alphabetic());
    class_key(text).is_some() || is_like_7a || (text.ends_with('班') && !numbers(text).is_empty())
}

/// The year of a class: `7` for 七(1)班 and for 7A, and `初一` for 初一(2)班. A class that has only a number has none.
pub fn school_year(class: &str) -> Option<String> {
    let numbers = numbers(class);
    let is_only_a_number = numbers.len() == 1 && class.trim_end_matches('班').trim_matches(['(', ')']) == numbers[0];
    let school = class.chars().next().filter(|first| SCHOOLS.contains(first));
    let year = numbers.first().filter(|_| !is_only_a_number)?;
    match school {
        Some(school) => Some(format!("{school}{year}")),
        None => value(year).map(|year| year.to_string()),
    }
}

/// Every year has a 1班, so a class that does not name its year takes it from that column.
pub fn with_year(class: String, year: &str) -> String {
    let number = class.trim_end_matches('班').trim_matches(['(', ')']);
    match class.as_str() {
        _ if year.is_empty() || school_year(&class).is_some() => class,
        "" => year.into(),
        _ if year.is_ascii() && class.is_ascii() => format!("{year}-{number}"),
        _ => format!("{year}({number})班"),
    }
}

/// How a meet spells its classes. Each class's teacher sends a list of their own, in their own way.
pub struct ClassSpellings(HashMap<ClassKey, String>);

impl ClassSpellings {
    /// The first spelling of each class is kept.
    pub fn of(entries: &[Entry]) -> Self {
        Self(entries.iter().rev().filter_map(|entry| Some((class_key(&entry.class)?, entry.class.clone()))).collect())
    }

    pub fn respell(&self, class: String) -> String {
        class_key(&class).and_then(|key| self.0.get(&key).cloned()).unwrap_or(class)
    }
}
