//! What teachers call the games.

use shiziqi_rules::Notation;
use shiziqi_rules::doudizhu::Deal;
use shiziqi_rules::go::Go;
use shiziqi_rules::gomoku::Gomoku;
use shiziqi_rules::plain_text;
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::Shiziqi;
use shiziqi_rules::tictactoe::TicTacToe;
use shiziqi_rules::xiangqi::Xiangqi;

use super::text::{folded, is_chinese, tidy};

/// The game that is played at tables of four.
pub const FOR_FOUR: &str = Deal::NAME;
/// Between the games of a pupil who enters several.
const GAME_SEPARATORS: [char; 9] = ['、', ',', '，', ';', '；', '/', '+', '&', '\n'];

/// Each game's name in files, and its other names, folded.
const APP_GAMES: [(&str, &[&str]); 7] = [
    (Shiziqi::NAME, &["石子棋"]),
    (Gomoku::NAME, &["五子棋", "连珠", "連珠", "fiveinarow", "renju"]),
    (Xiangqi::NAME, &["象棋", "中国象棋", "中國象棋", "chinesechess"]),
    (Go::NAME, &["围棋", "圍棋", "weiqi"]),
    (Reversi::NAME, &["黑白棋", "翻转棋", "翻轉棋", "奥赛罗", "othello"]),
    (Deal::NAME, &["斗地主", "鬥地主", "四人斗地主", "四人鬥地主"]),
    (TicTacToe::NAME, &["井字棋", "tic-tac-toe", "noughtsandcrosses"]),
];
const OTHER_GAMES: [&str; 9] = ["chess", "draughts", "checkers", "bridge", "sudoku", "数独", "數獨", "魔方", "掼蛋"];
/// 棋 alone also ends children's names.
const KNOWN_ENDINGS: [&str; 7] = ["象棋", "跳棋", "军棋", "軍棋", "飞行棋", "桥牌", "橋牌"];

/// The name in files of the game, if the app plays it. The name may be given in both languages, as the app's own are.
pub fn app_game(name: &str) -> Option<&'static str> {
    let (chinese, english): (String, String) = folded(name).chars().partition(|&mark| is_chinese(mark));
    let name = if chinese.is_empty() { english } else { chinese };
    APP_GAMES.iter().find(|(own, others)| *own == name || others.contains(&name.as_str())).map(|(own, _)| *own)
}

/// The same for every name of one game. A remark such as （9路） makes it another.
pub fn game_key(name: &str) -> String {
    let plain: String = plain_text(name).split_whitespace().collect();
    let is_bare = plain == folded(name) && !plain.contains(|mark: char| mark.is_ascii_digit());
    app_game(name).filter(|_| is_bare).map_or(plain, String::from)
}

pub fn looks_like_a_game(text: &str) -> bool {
    let name = folded(text);
    app_game(text).is_some()
        || OTHER_GAMES.contains(&name.as_str())
        || KNOWN_ENDINGS.iter().any(|end| name.ends_with(end))
}

pub fn split_games(cell: &str) -> Vec<String> {
    let split_at_spaces = |part: &str| {
        let words: Vec<String> = part.split_whitespace().map(tidy).collect();
        let are_games = words.iter().all(|word| word.starts_with(is_chinese) && looks_like_a_game(word));
        if are_games { words } else { vec![tidy(part)] }
    };
    cell.split(GAME_SEPARATORS).flat_map(split_at_spaces).filter(|game| !game.is_empty()).collect()
}
