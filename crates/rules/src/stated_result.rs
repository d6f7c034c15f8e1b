//! A game's result, as records and people spell it.

use crate::{Score, plain_text};

/// The most words in a result, as in `result: black wins by resignation`.
const MAX_WORDS: usize = 5;
const MAX_BYTES: usize = 200;

/// What may stand between a side and its verb, or after the verb, as in 黑方中盘胜 and `red wins on time`.
const FILLERS: &str =
    "ontime byresignation bytimeout byforfeit thegame 中盘 中盤 超时 超時 禁手 长将 長將 方 棋 先 手 获 獲 判 利 了 局";
const WINS: &str = "胜 勝 赢 贏 wins won win";
const LOSES: &str = "负 負 认输 認輸 输 輸 败 敗 投子 投 认负 認負 弃权 棄權 loses lost resigns resigned";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedResult {
    /// The result names the first mover, or is a draw.
    Score(Score),
    /// The result names a colour. X counts as Black, whose opponent is White, Red or O.
    ForBlack(Score),
    /// The `*` of a game that has not ended.
    Unfinished,
}

impl StatedResult {
    /// Reads a text that is a result and nothing else, such as `1:0`, `黑中盘胜` or `Result: Red wins`.
    pub fn read(text: &str) -> Option<Self> {
        if text.len() > MAX_BYTES {
            return None;
        }
        let text: String = plain_text(text).split_whitespace().collect();
        let text = text.trim_start_matches(['(', '【']).trim_end_matches([')', '】', '.', '!']);
        let after = |labels: &[&str]| labels.iter().find_map(|label| text.strip_prefix(label));
        if let Some(winner) = after(&["winner:", "胜方:", "勝方:"]) {
            return Self::read_words(&format!("{winner}胜"));
        }
        let text = after(&["result:", "结果:", "結果:", "本局"]).unwrap_or(text);
        match text.replace(':', "-").as_str() {
            "1-0" => Some(Self::Score(Score::FirstMoverWon)),
            "0-1" => Some(Self::Score(Score::FirstMoverLost)),
            "1/2-1/2" | "½-½" | "1/2" | "0.5-0.5" | "draw" | "drawn" | "平局" | "双方议和" | "雙方議和"
            | "双方言和" | "雙方言和" => Some(Self::Score(Score::Drawn)),
            "b+r" | "b+t" => Some(Self::ForBlack(Score::FirstMoverWon)),
            "w+r" | "w+t" => Some(Self::ForBlack(Score::FirstMoverLost)),
            "*" => Some(Self::Unfinished),
            _ => Self::read_words(text),
        }
    }

    /// Reads the value of a field that can only be a result, where match points such as `2:0` count too.
    pub fn read_field(value: &str) -> Option<Self> {
        match plain_text(value).replace(':', "-").replace(' ', "").as_str() {
            "2-0" => Some(Self::Score(Score::FirstMoverWon)),
            "0-2" => Some(Self::Score(Score::FirstMoverLost)),
            "1-1" | "=" | "½" | "0.5" => Some(Self::Score(Score::Drawn)),
            "" | "?" | "-" | "未知" | "void" | "unknown" => Some(Self::Unfinished),
            _ => Self::read(value).or_else(|| Self::find_in_footer(value)),
        }
    }

    /// The result that ends a clause of a closing remark, as in `至此黑方认输` and `Black wins (time)`.
    pub fn find_in_footer(line: &str) -> Option<Self> {
        let line = plain_text(line).replace(")胜", "胜").replace(")勝", "勝");
        let clauses = line.split(|c: char| c.is_ascii_punctuation());
        let endings = clauses.flat_map(|clause| {
            let starts = clause.char_indices().rev().take(30).map(|(at, _)| at);
            starts.filter(|&at| !clause[..at].ends_with(|c: char| c.is_ascii_alphabetic())).map(|at| &clause[at..])
        });
        Self::only_one_named(endings)
    }

    /// The result that is a word of a title, as in `第一局 红胜`.
    pub fn find_in_title(line: &str) -> Option<Self> {
        Self::only_one_named(plain_text(line).split(|c: char| c.is_whitespace() || c.is_ascii_punctuation()))
    }

    /// The one result that some phrases name. A bare `draw`, 和 or 先胜 says too little inside other text.
    fn only_one_named<'a>(phrases: impl Iterator<Item = &'a str>) -> Option<Self> {
        let is_plain =
            |phrase: &&str| !phrase.starts_with(['先', '后', '後']) && !["和", "draw", "drawn"].contains(phrase);
        let mut results = phrases.map(str::trim).filter(is_plain).filter_map(Self::read);
        let first = results.next()?;
        results.all(|other| other == first).then_some(first)
    }

    /// Splits a line into what comes before a result at its end, and that result.
    pub fn split_off(line: &str) -> (&str, Option<Self>) {
        let line = line.trim_end();
        let spaces = line.rmatch_indices(char::is_whitespace).map(|(at, _)| at);
        let word_starts = spaces.filter(|&at| !line[..at].ends_with(char::is_whitespace)).chain([0]);
        let results = word_starts.take(MAX_WORDS).filter_map(|at| Some((&line[..at], Some(Self::read(&line[at..])?))));
        results.last().unwrap_or((line, None))
    }

    /// The score for the first mover.
    pub fn score(self, is_black_the_first_mover: bool) -> Option<Score> {
        match self {
            Self::ForBlack(score) if !is_black_the_first_mover => Some(score.reversed()),
            Self::Score(score) | Self::ForBlack(score) => Some(score),
            Self::Unfinished => None,
        }
    }

    fn read_words(text: &str) -> Option<Self> {
        let after = |words: &[&str]| words.iter().find_map(|word| text.strip_prefix(word));
        if let Some(rest) = after(&["黑", "black", "x"]) {
            verb(rest).map(Self::ForBlack)
        } else if let Some(rest) = after(&["红", "紅", "白", "red", "white", "o"]) {
            verb(rest).map(|score| Self::ForBlack(score.reversed()))
        } else if let Some(rest) = after(&["先"]) {
            verb(rest).map(Self::Score)
        } else if let Some(rest) = after(&["后", "後"]) {
            verb(rest).map(|score| Self::Score(score.reversed()))
        } else {
            (text.starts_with('和') && verb(text).is_some()).then_some(Self::Score(Score::Drawn))
        }
    }
}

/// Reads what follows a side's name, as that side's score.
fn verb(text: &str) -> Option<Score> {
    // The longer fillers are listed first, since 禁手 holds 手.
    let verb = FILLERS.split(' ').fold(text.to_owned(), |text, filler| text.replace(filler, ""));
    match verb.as_str() {
        "和" => Some(Score::Drawn),
        "" if text.ends_with("超时") || text.ends_with("超時") => Some(Score::FirstMoverLost),
        verb if WINS.split(' ').any(|word| word == verb) => Some(Score::FirstMoverWon),
        verb if LOSES.split(' ').any(|word| word == verb) => Some(Score::FirstMoverLost),
        _ => None,
    }
}
