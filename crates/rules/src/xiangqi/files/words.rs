//! Tells moves, slips and boards from the other words of a text.

use crate::draft::Number;
use crate::plain_text;
use crate::stated_result::StatedResult;
use crate::xiangqi::notation::{close_up, is_a_move, is_mistyped_chinese, moves_within, split_moves};

/// Whether a word is a FEN's board. One with a typo or missing ranks counts too, so that the fault is reported.
pub fn is_a_board(word: &str) -> bool {
    let is_a_piece = |mark: char| "pabencrkh".contains(mark.to_ascii_lowercase());
    let is_part_of_one = word.chars().all(|mark| is_a_piece(mark) || matches!(mark, '1'..='9' | '/'))
        && word.contains(is_a_piece)
        && word.contains(|mark: char| mark.is_ascii_digit());
    // An address has slashes too, and so have the moves of Reversi's GGF.
    word.matches('/').count() >= if is_part_of_one { 1 } else { 6 }
        && !word.contains(':')
        && word.matches('[').count() < 2
}

pub fn is_recognisable(text: &str) -> bool {
    let plain = plain_text(text);
    let opening = close_up(&plain[..plain.floor_char_boundary(10_000)]);
    let is_chinese_move = |word: &str| moves_of(word).any(|piece| !piece.is_ascii() && is_a_move(piece));
    ["chinese chess", "\"xiangqi\"", "[red ", "start{"].iter().any(|mark| plain.contains(mark))
        || opening.split_whitespace().any(|word| is_a_board(word) || is_chinese_move(word))
}

/// Strips a move's number, as in `17.P6+1` or `1炮二平五`. `17.6` and `1兵平五` are soldiers' moves, and stay whole.
fn without_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|mark: char| mark.is_ascii_digit());
    let is_marked = (rest.starts_with(['.', ':']) || rest.is_empty()) && !is_a_move(word);
    let is_bare = !rest.is_ascii() && split_moves(rest).next().is_some_and(is_a_move);
    if is_marked || is_bare { rest.trim_start_matches(['.', ':', '…']) } else { word }
}

/// The move number that a word opens with.
pub fn number_of(word: &str) -> Option<Number> {
    let word = word.trim_start_matches(['!', '?']);
    Some(Number::opening(&word[..word.len() - without_number(word).len()])?.0)
}

/// The moves in a word, or what stands for them, without their numbers and marks of praise or blame.
pub fn moves_of(word: &str) -> impl Iterator<Item = &str> {
    let word = without_number(word.trim_start_matches(['!', '?'])).trim_end_matches(['.', '!', '?', ':']);
    let pieces = split_moves(word).map(|piece| without_number(piece.trim_start_matches(['!', '?', ':'])));
    pieces.filter(|piece| !piece.is_empty())
}

/// The words of a line, without any label such as `FEN:` or `着法:`.
pub fn words_of(line: &str) -> impl Iterator<Item = &str> {
    let is_a_label = |label: &str| {
        !label.is_empty() && label.chars().all(char::is_alphabetic) && !moves_of(label).any(is_plainly_a_move)
    };
    let unlabelled = move |word| match str::split_once(word, ':') {
        Some((label, rest)) if is_a_label(label) && !rest.starts_with('/') => rest,
        _ => word,
    };
    line.split(|mark: char| mark.is_whitespace() || mark == ',').map(unlabelled).filter(|word| !word.is_empty())
}

/// A move's number, a glyph such as `$1`, or a word that engines and `.wxf` files put round the moves.
pub fn is_padding(word: &str) -> bool {
    let is_a_keyword = ["position", "fen", "moves", "end"].iter().any(|keyword| word.eq_ignore_ascii_case(keyword));
    let is_a_glyph = word.starts_with('$') && word.chars().all(|mark| mark == '$' || mark.is_ascii_digit());
    is_a_keyword || is_a_glyph || without_number(word).trim_matches(['!', '?', '…']).is_empty()
}

/// Whether a word that opens a line of moves may be a slip for one, as `h2z2` and `炮二平无` are.
fn may_be_a_slip(word: &str) -> bool {
    let count = |is_so: fn(&char) -> bool| word.chars().filter(is_so).count();
    if word.is_ascii() {
        word.len() <= 6 && (1..=3).contains(&count(char::is_ascii_alphabetic)) && count(char::is_ascii_digit) > 0
    } else {
        ((3..=5).contains(&word.chars().count()) && word.contains(['进', '進', '退', '平']))
            || is_mistyped_chinese(word)
    }
}

/// Whether a word is a move or a slip for one wherever it stands. `C4` and `12.5` could be moves, but seldom are.
fn is_plainly_a_move(word: &str) -> bool {
    if !word.is_ascii() {
        return is_a_move(word) || is_mistyped_chinese(word);
    }
    let is_shaped_like_one = matches!(
        word.replace('-', "").to_ascii_lowercase().as_bytes(),
        [b'a'..=b'z', b'0'..=b'9', b'a'..=b'z' | b'+' | b'=', b'0'..=b'9']
    );
    is_shaped_like_one || (word.len() > 2 && word.contains(char::is_alphabetic) && is_a_move(word))
}

/// What looks like a move in a line that is not read as moves.
pub fn moves_in_prose(line: &str) -> Vec<String> {
    let line = close_up(line);
    let words: Vec<&str> = line.split_whitespace().filter(|word| !word.contains("://") && !is_padding(word)).collect();
    let mut moves = Vec::new();
    for word in &words {
        let phrases = without_number(word).split(|mark: char| !mark.is_alphanumeric() && !"+-=.".contains(mark));
        for phrase in phrases.map(|phrase| phrase.trim_matches(['.', '-', '='])) {
            if is_plainly_a_move(phrase) {
                moves.push(phrase.into());
            } else {
                moves.extend(moves_within(phrase));
                let latin = phrase.split(|mark: char| !mark.is_ascii());
                moves.extend(latin.filter(|part| is_plainly_a_move(part)).map(String::from));
            }
        }
    }
    // A spaced move with a slip in it has not been closed up.
    let spaced: String = words.iter().copied().filter(|word| word.chars().count() == 1).take(4).collect();
    if moves.is_empty() && is_mistyped_chinese(&spaced) {
        moves.push(spaced);
    }
    moves
}

/// Whether a text opens with two moves, or has one and at most a result besides.
pub fn opens_with_moves(text: &str) -> bool {
    let text = close_up(text);
    let words =
        text.split(';').flat_map(words_of).filter(|word| !is_padding(word) && StatedResult::read(word).is_none());
    let mut moves = words.flat_map(moves_of).peekable();
    moves.peek().is_some() && moves.take(2).all(is_a_move)
}

/// Whether a line is the first of some moves, and not a title or a footer.
///
/// A title may open like a move, as `中炮进七兵` does, and a line of moves may open with a slip.
pub fn opens_play(line: &str) -> bool {
    let line = close_up(line.trim_start());
    if line.starts_with('{') || line.starts_with("1. ") || StatedResult::read(&line).is_some() {
        return true;
    }
    let words = || line.split(['{', '(', ')', ';']).flat_map(words_of).filter(|word| !is_padding(word));
    let pieces = |word| moves_of(word).take(8);
    let Some(first) = words().next() else { return false };
    let moves = words().take(8).flat_map(pieces).filter(|piece| is_a_move(piece)).count();
    let is_numbered = words_of(&line).next().is_some_and(|word| word.contains('.') && without_number(word) != word);
    match pieces(first).next() {
        _ if is_a_board(first) || first.eq_ignore_ascii_case("startpos") => true,
        _ if StatedResult::read(first).is_some() => {
            moves > 0 || line.split(['{', '(', ';']).take(1).flat_map(words_of).nth(1).is_none()
        }
        Some(piece) if is_a_move(piece) => is_numbered || moves > 1 || pieces(first).skip(1).all(may_be_a_slip),
        Some(piece) if may_be_a_slip(piece) => is_numbered || moves > 0,
        _ => false,
    }
}
