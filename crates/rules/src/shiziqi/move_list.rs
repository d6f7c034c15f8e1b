//! Games as people write them: a title, perhaps a position, numbered moves, and perhaps a result.

use super::{Board, GameTextError, Move, MoveError, Position, Shiziqi, Side};
use crate::notation::{MAX_GAMES, MAX_MOVES};
use crate::{Notation, ParsedGame, Score, plain_text};

impl Notation for Shiziqi {
    const NAME: &'static str = "shiziqi";

    type Unreadable = GameTextError;

    fn write_position(&self) -> String {
        self.position().to_string()
    }

    fn read_game(start: &str, actions: &str) -> Result<ParsedGame<Self>, GameTextError> {
        let mut builder = GameBuilder::new(start.parse()?);
        words(&joined(&plain_text(actions))).try_for_each(|word| builder.play(word))?;
        Ok(builder.parsed)
    }

    fn read_list(text: &str) -> Result<Vec<ParsedGame<Self>>, GameTextError> {
        let mut games = Vec::new();
        let mut open = None::<GameBuilder>;
        let mut after_a_gap = false;
        for line in plain_text(text).lines().map(joined) {
            let follows_a_gap = std::mem::replace(&mut after_a_gap, line.is_empty());
            let line: Vec<&str> = words(line.split('#').next().unwrap_or_default()).collect();
            let has_moves = open.as_ref().is_some_and(|builder| !builder.parsed.actions.is_empty());
            if is_title(&line) && (follows_a_gap || !has_moves) {
                if has_moves && let Some(builder) = open.take() {
                    games.push(builder.parsed);
                }
                continue;
            }
            let mut rest = line.into_iter();
            while let Some(word) = rest.next() {
                if let Some(score) = Score::stated_by(word) {
                    if let Some(builder) = open.take() {
                        games.push(ParsedGame { score, ..builder.parsed });
                    }
                } else if word.contains('/') {
                    let start = format!("{word} {}", rest.next().unwrap_or_default()).parse()?;
                    if let Some(builder) = open.replace(GameBuilder::new(start)) {
                        games.push(builder.parsed);
                    }
                } else {
                    open.get_or_insert_with(|| GameBuilder::new(Position::start(Board::Standard, Side::Black)))
                        .play(word)?;
                }
                if games.len() > MAX_GAMES {
                    return Err(GameTextError::TooManyGames { most: MAX_GAMES });
                }
            }
        }
        if let Some(builder) = open {
            games.push(builder.parsed);
        }
        if games.is_empty() { Err(GameTextError::Empty) } else { Ok(games) }
    }

    fn replay(&mut self, mv: Move) -> Result<(), MoveError> {
        Shiziqi::replay(self, mv)
    }
}

/// A game that is still being read.
struct GameBuilder {
    parsed: ParsedGame<Shiziqi>,
    position: Position,
}

impl GameBuilder {
    fn new(position: Position) -> Self {
        Self { parsed: ParsedGame::new(Shiziqi::new(position)), position }
    }

    fn play(&mut self, word: &str) -> Result<(), GameTextError> {
        let number = self.parsed.actions.len() + 1;
        if number > MAX_MOVES {
            return Err(GameTextError::TooLong { most: MAX_MOVES });
        }
        let refused = |reason| GameTextError::Move { number, text: word.chars().take(20).collect(), reason };
        let mv = self.position.read_move(word).map_err(refused)?;
        self.position = self.position.after(mv).map_err(refused)?;
        self.parsed.actions.push(mv);
        Ok(())
    }
}

/// Closes up `c2 - c3`, `c2--c3`, `c2 -> c3` and `c2-c3 x a3`, and opens up `label:move`.
fn joined(line: &str) -> String {
    let spaced = line.replace(':', ": ").split_whitespace().collect::<Vec<_>>().join(" ");
    let loose = [("--", "-"), ("->", "-"), (" -", "-"), ("- ", "-"), (" x ", "x"), (" x", "x")];
    loose.into_iter().fold(spaced, |line, (loose, tight)| line.replace(loose, tight))
}

/// The words that mean something, without labels, move numbers, and marks of praise or blame.
fn words(line: &str) -> impl Iterator<Item = &str> {
    fn bare(word: &str) -> &str {
        if word.contains('/') || Score::stated_by(word).is_some() {
            return word;
        }
        let is_heading = |c: char| c.is_ascii_digit() || "()-…黑白方".contains(c);
        word.trim_start_matches(is_heading).trim_end_matches(['!', '?'])
    }
    // A full stop is part of a board, and elsewhere ends a word.
    let pieces = line.split([' ', ',', ';']).flat_map(|word| {
        let is_board = word.contains('/');
        word.split(move |c| c == '.' && !is_board)
    });
    pieces.filter(|word| !word.ends_with(':')).map(bare).filter(|word| !["", "moves", "black", "white"].contains(word))
}

/// A title may mention a move, but a line that is largely moves is read as moves, so that a slip in it is reported.
fn is_title(line: &[&str]) -> bool {
    let is_board = |word: &&str| word.contains('/') && word.chars().filter(|c| "bw.".contains(*c)).count() >= 8;
    let is_move = |word: &&str| {
        let letters: Vec<u8> = word.bytes().filter(|&byte| byte != b'-').take(4).collect();
        matches!(letters[..], [b'a'..=b'z', b'0'..=b'9', b'a'..=b'z', b'0'..=b'9'])
    };
    let is_mistyped_move = |word: &&str| {
        let has_a_point = word.as_bytes().windows(2).any(|pair| matches!(pair, [b'a'..=b'e', b'1'..=b'5']));
        has_a_point && (word.len() == 3 || (word.len() <= 6 && word.contains('-')))
    };
    let moves = line.iter().copied().filter(is_move).count();
    let opens_like_a_move = |word| is_move(word) || is_mistyped_move(word);
    let is_play = line.iter().any(is_board)
        || line.first().is_some_and(opens_like_a_move)
        || moves > 1
        || 2 * moves >= line.len();
    !is_play && !matches!(line, [word] if Score::stated_by(word).is_some())
}
