//! Where lines of text break: by Unicode's rules, and never inside a move or between a number and its words.

use std::ops::Range;

use unicode_linebreak::linebreaks;

const PIECES: &str = "车車俥马馬傌炮砲相象仕士帅帥将將兵卒";
const FILES: &str = "一二三四五六七八九123456789１２３４５６７８９";
const ORDERS: &str = "前中后後";
const WAYS: &str = "进進退平";
/// What a number counts, when one of these follows it.
const MEASURES: &str = "步手着著局盘盤题題道课課阶階颗顆个個张張分秒行页頁回路层層份次天星";

/// Cuts one paragraph into lines no wider than `room`. `width` measures some of its bytes.
pub fn break_lines(text: &str, room: f32, width: impl Fn(Range<usize>) -> f32) -> Vec<&str> {
    let fits = |from: usize, to: usize| width(from..from + text[from..to].trim_end().len()) <= room;
    // Unicode breaks on neither side of a curly quotation mark. A corner bracket has as many bytes, and one open side.
    let bracketed = text.replace('“', "「").replace('”', "」");
    // In an English sentence, Chinese characters are a name, and stay together.
    let is_english =
        text.bytes().filter(u8::is_ascii_alphabetic).count() > 2 * text.chars().filter(|c| !c.is_ascii()).count();
    let splits_a_name = |at: usize| is_english && at < text.len() && !text.as_bytes()[at - 1].is_ascii();
    let breaks: Vec<usize> =
        linebreaks(&bracketed).map(|(at, _)| at).filter(|&at| !is_joined(text, at) && !splits_a_name(at)).collect();
    let mut lines = Vec::new();
    let mut start = 0;
    while start < text.len() {
        let later = &breaks[breaks.partition_point(|&at| at <= start)..];
        let fitting = &later[..later.iter().take_while(|&&at| fits(start, at)).count()];
        let end = match *fitting {
            [.., earlier, last] if is_lone_character(&text[last..]) && fits(earlier, text.len()) => earlier,
            [.., last] => last,
            // A word that is wider than a line, such as a path, is cut where it must be.
            [] => {
                let mut ends = text[start..].char_indices().map(|(at, character)| start + at + character.len_utf8());
                let first = ends.next().unwrap_or(text.len());
                ends.take_while(|&end| fits(start, end)).last().unwrap_or(first)
            }
        };
        lines.push(text[start..end].trim_end());
        start = end;
    }
    lines
}

/// One Chinese character and its punctuation would look lost on a line of their own.
fn is_lone_character(rest: &str) -> bool {
    !rest.starts_with(|first: char| first.is_ascii()) && rest.chars().filter(|mark| mark.is_alphanumeric()).count() == 1
}

/// Whether the text on the two sides of `at` belongs together, although Unicode would break there.
fn is_joined(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    let (Some(last), Some(next)) = (before.trim_end().chars().next_back(), after.chars().next()) else { return false };
    let is_hyphenated_move =
        before.ends_with(['-', '–']) && before.chars().nth_back(1).is_some_and(|c| c.is_ascii_digit());
    let is_counted = (last == '第' && next.is_ascii_digit()) || (last.is_ascii_digit() && MEASURES.contains(next));
    let is_product = (last.is_ascii_digit() && next == '×') || (last == '×' && next.is_ascii_digit());
    is_hyphenated_move || is_counted || is_product || splits_a_xiangqi_move(before, after)
}

/// Such a move has four characters, as in 炮二平五 and 前车进一.
fn splits_a_xiangqi_move(before: &str, after: &str) -> bool {
    before.char_indices().rev().take(3).any(|(at, _)| {
        let mut characters = before[at..].chars().chain(after.chars());
        let [Some(first), Some(second), Some(way), Some(to)] = std::array::from_fn(|_| characters.next()) else {
            return false;
        };
        let names_a_piece =
            (PIECES.contains(first) && FILES.contains(second)) || (ORDERS.contains(first) && PIECES.contains(second));
        names_a_piece && WAYS.contains(way) && FILES.contains(to)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every character is one unit wide.
    fn lines(text: &str, room: usize) -> Vec<&str> {
        break_lines(text, room as f32, |bytes| text[bytes].chars().count() as f32)
    }

    #[test]
    fn at_any_width_punctuation_keeps_its_side_and_moves_and_numbers_stay_whole() {
        let text =
            "他说：“红方走炮二平五（好棋！），再走前車進一。”第 12 步是 c2-c3xa3，共 1,250 局，3 × 216……「對」、對。";
        for room in 10..60 {
            let lines = lines(text, room);
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
            for line in &lines {
                assert!(line.chars().count() <= room, "{lines:?}");
                assert!(!line.starts_with(['，', '。', '：', '！', '）', '”', '」', '、', '…']), "{lines:?}");
                assert!(!line.ends_with(['“', '（', '「']), "{lines:?}");
            }
            for whole in ["炮二平五", "前車進一", "第 12 步", "c2-c3xa3", "1,250 局", "3 × 216"] {
                assert!(lines.iter().any(|line| line.contains(whole)), "{whole} in {lines:?}");
            }
        }
    }

    #[test]
    fn words_are_cut_only_if_they_are_wider_than_a_line() {
        assert_eq!(lines("one two three", 7), ["one two", "three"]);
        assert_eq!(lines("Gomoku and Renju 五子棋", 18), ["Gomoku and Renju", "五子棋"]);
        assert_eq!(lines("a abcdefgh", 5), ["a", "abcde", "fgh"]);
        assert_eq!(lines("一二", 0), ["一", "二"]);
    }

    #[test]
    fn the_last_line_is_more_than_one_character() {
        assert_eq!(lines("轮到你走棋。", 5), ["轮到你", "走棋。"]);
    }
}
