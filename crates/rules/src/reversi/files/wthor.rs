//! WTHOR, the French federation's database: a file of games for each year, and two files of names.

use super::{GameTextError, play_written, score_of};
use crate::draft::Played;
use crate::formats::check::check;
use crate::notation::MAX_GAMES;
use crate::reversi::{Reversi, Square};
use crate::{FormatError, GameError, MoveTree, NodeId, TreeCollection};

const NAME: &str = "WTHOR";
const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;

/// A file of names that are each so many bytes long, in Latin-1.
struct Names {
    file: Vec<u8>,
    length: usize,
}

impl Names {
    /// Without the file, a name is its number.
    fn get(&self, number: u16) -> String {
        let entry = self.file.get(HEADER_BYTES..).and_then(|names| names.chunks_exact(self.length).nth(number.into()));
        match entry.and_then(|entry| entry.split(|&byte| byte == 0).next()) {
            Some(name) => encoding_rs::WINDOWS_1252.decode_without_bom_handling(name).0.into(),
            None => format!("#{number}"),
        }
    }
}

/// `beside` reads the files of names.
pub fn read(bytes: &[u8], beside: &dyn Fn(&str) -> Option<Vec<u8>>) -> Result<TreeCollection<Reversi>, GameTextError> {
    let (header, body) = bytes.split_first_chunk::<HEADER_BYTES>().ok_or(FormatError::CutShort)?;
    let [_, _, _, _, count @ .., zero_low, zero_high, year_low, year_high, size, kind, _, _] = *header;
    match (size, [zero_low, zero_high, kind]) {
        (0 | 8, [0, 0, 0]) => {}
        (10, [0, 0, 0]) => return Err(GameTextError::Size("10x10".into())),
        _ => return Err(FormatError::Damaged(NAME).into()),
    }
    let (records, rest) = body.as_chunks::<GAME_BYTES>();
    if records.len() > MAX_GAMES {
        return Err(GameTextError::TooManyGames { most: MAX_GAMES });
    }
    let players = Names { file: beside("WTHOR.JOU").unwrap_or_default(), length: 20 };
    let tournaments = Names { file: beside("WTHOR.TRN").unwrap_or_default(), length: 26 };
    let year = u16::from_le_bytes([year_low, year_high]).to_string();
    let mut games: TreeCollection<Reversi> =
        records.iter().map(|record| read_game(record, &year, &players, &tournaments)).collect();
    if (records.len() as u64) < u32::from_le_bytes(count).into() {
        games.push(Err(GameError::with_no_line(FormatError::CutShort.into())));
    } else if !rest.is_empty() {
        games.push(Err(GameError::with_no_line(FormatError::ExtraBytes.into())));
    }
    Ok(games)
}

fn read_game(record: &[u8; GAME_BYTES], year: &str, players: &Names, tournaments: &Names) -> Played<Reversi> {
    let number = |at: usize| u16::from_le_bytes([record[at], record[at + 1]]);
    let black_discs = record[6];
    let moves = &record[8..];
    let mut spelt = MoveTree::default();
    spelt.push_line(NodeId::ROOT, &moves[..moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1)]);
    let mut parsed = check(Reversi::default(), Reversi::default(), spelt, |game, &&code, number| {
        let square = Square::new((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
        let word = square.map_or(code.to_string(), |square| square.to_string());
        play_written(game, &word, number).map_err(GameError::with_no_line)
    });
    let tree = &mut parsed.tree;
    tree.set_tag("Event", &tournaments.get(number(0)));
    tree.set_tag("Black", &players.get(number(2)));
    tree.set_tag("White", &players.get(number(4)));
    tree.set_tag("Date", year);
    tree.score = (black_discs <= 64).then(|| score_of(black_discs.cmp(&32)));
    Ok(parsed)
}
