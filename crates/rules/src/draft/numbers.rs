//! Move numbers, which show where a game starts and whether a move is missing.

/// A move number as it is written.
#[derive(Clone, Copy)]
pub struct Number {
    pub value: usize,
    /// Whether it stands before the second move of its round, as `1...` does.
    pub is_a_reply: bool,
    /// Whether it is digits alone, and so may be a slip for a move, as `19` is for `i9`.
    pub is_bare: bool,
}

impl Number {
    /// The number that a word such as `12.h8`, `(3)` or `7` opens with, and the rest of the word.
    pub fn opening(word: &str) -> Option<(Self, &str)> {
        let digits = word.strip_prefix('(').unwrap_or(word);
        let after = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let value = digits[..digits.len() - after.len()].parse().ok()?;
        let rest = after.trim_start_matches(['.', ')', ':', '…']);
        let mark = &after[..after.len() - rest.len()];
        let is_a_reply = mark.contains("..") || mark.contains('…');
        let is_a_number = rest.is_empty() || rest.starts_with(char::is_alphabetic) || !mark.is_empty();
        let goes_on = rest.starts_with(|c: char| c.is_ascii_digit());
        (is_a_number && !goes_on).then_some((Self { value, is_a_reply, is_bare: after.is_empty() }, rest))
    }

    pub fn is_first(self) -> bool {
        self.value == 1 && !self.is_a_reply
    }
}

/// Turns `第3回合`, `第3手` and `③` into `3.` where they open a word, and closes up `3. ……`.
pub fn with_plain_numbers(line: &str) -> String {
    let plain = |word: &str| {
        if let Some(circled @ '①'..='⑳') = word.chars().next() {
            return Some(format!("{}. {}", circled as u32 - '①' as u32 + 1, &word[circled.len_utf8()..]));
        }
        let digits = word.strip_prefix('第')?;
        let unit = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let rest = ["回合", "手", "步"].into_iter().find_map(|name| unit.strip_prefix(name))?;
        let number = &digits[..digits.len() - unit.len()];
        (!number.is_empty()).then(|| format!("{number}. {}", rest.trim_start_matches(':')))
    };
    let line = line.replace(". …", ".…").replace(". ..", "...");
    line.split_inclusive(char::is_whitespace).map(|word| plain(word).unwrap_or_else(|| word.into())).collect()
}

/// A number in a game, with its line and the count of the moves before it.
#[derive(Clone, Copy)]
pub struct PlacedNumber {
    pub value: usize,
    pub line: usize,
    pub moves_before: usize,
}

/// Whether a bare number is one that could come next, after `moves` moves.
pub fn could_come_next(value: usize, last: Option<&PlacedNumber>, moves: usize) -> bool {
    let follows_the_last = last.is_some_and(|last| value.checked_sub(last.value).is_some_and(|step| step <= 1));
    follows_the_last || moves == 0 || value == moves + 1 || value == moves / 2 + 1
}

/// The first number that does not fit the count of moves, unless the count comes right again by the last one.
///
/// Numbers may count single moves, rounds of two, or lines as long as the first. The first round may have one move.
pub fn first_misfit(numbers: &[PlacedNumber]) -> Option<PlacedNumber> {
    let &[first, second, .., last] = numbers else { return None };
    let first_gap = second.moves_before - first.moves_before;
    let mut countings = vec![(1, 0), (2, 0), (first_gap, 0)];
    if first_gap == 1 {
        countings.push((2, 1));
    }
    let fits = |(per_number, missing): (usize, usize), number: &PlacedNumber| {
        let due = number.value.checked_sub(first.value).and_then(|steps| steps.checked_mul(per_number));
        due == Some(number.moves_before - first.moves_before + missing)
    };
    if countings.iter().any(|&counting| fits(counting, &last)) {
        return None;
    }
    let misfits =
        countings.into_iter().filter_map(|counting| numbers[1..].iter().find(|number| !fits(counting, number)));
    misfits.max_by_key(|number| number.moves_before).copied()
}
