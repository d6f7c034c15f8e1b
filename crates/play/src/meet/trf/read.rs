//! A TRF file as a Swiss group.

use super::TrfError;
use super::line::{Cell, PlayerLine};
use crate::meet::entries::text::one_line;
use crate::meet::event::{MAX_ENTRIES, MAX_NAME_CHARS};
use crate::meet::format::{MAX_ROUNDS, Plan, System, rounds_for_one_winner};
use crate::meet::group::{Entrant, Group, Stage};
use crate::meet::round::{Bye, ByeKind, Outcome, Pairing, Round};

/// Lines that bear on the pairing, and that are not followed: acceleration, byes in advance, and points given by hand.
const NOT_FOLLOWED: [&str; 5] = ["XXA", "250", "240", "299", "XXZ"];

pub struct Imported {
    /// Its game is the event's name.
    pub group: Group,
    /// Each player's number in the file.
    pub numbers: Vec<usize>,
    pub notes: Vec<Note>,
}

/// Something in the file that is not taken as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Note {
    #[error("line {line} is not used")]
    UnusedLine { line: usize },
    #[error("line {line} has its own scoring, and the games are scored 2-1-0")]
    OtherScoring { line: usize },
    #[error("line {line}: the points are not those of the results, which are used")]
    WrongPoints { line: usize },
    #[error("line {line}: the player is taken as away, and gets nothing for the rounds to come")]
    Away { line: usize },
}

#[derive(Default)]
struct Lines {
    name: String,
    players: Vec<PlayerLine>,
    rounds: Option<usize>,
    top_seed_moves_second: Option<bool>,
    /// Each line's number, and the players that it keeps apart.
    kept_apart: Vec<(usize, Vec<usize>)>,
    notes: Vec<Note>,
}

pub fn is_trf(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("001 ") && line.len() > 80)
}

/// `text` has `\n` at its line ends.
pub fn read(text: &str) -> Result<Imported, TrfError> {
    let mut lines = Lines::default();
    for (text, line) in text.lines().zip(1..) {
        lines.take(text.trim(), line)?;
    }
    lines.players.sort_by_key(|player| player.number);
    if let Some([_, second]) = lines.players.array_windows().find(|[first, second]| first.number == second.number) {
        return Err(TrfError::RepeatedNumber { line: second.line, number: second.number });
    }
    if lines.players.is_empty() {
        return Err(TrfError::NoPlayers);
    }
    lines.into_group()
}

impl Lines {
    fn take(&mut self, text: &str, line: usize) -> Result<(), TrfError> {
        let (code, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let words: Vec<String> = rest.split_whitespace().map(str::to_lowercase).collect();
        let numbers = |skipped: usize| -> Result<Vec<usize>, TrfError> {
            words.iter().skip(skipped).map(|word| word.parse().map_err(|_| TrfError::Malformed { line })).collect()
        };
        match code.to_uppercase().as_str() {
            "001" if self.players.len() == MAX_ENTRIES => return Err(TrfError::TooLarge),
            "001" => self.players.push(PlayerLine::parse(text, line)?),
            "012" => self.name = one_line(rest).chars().take(MAX_NAME_CHARS).collect(),
            "XXR" | "142" => match numbers(0)?[..] {
                [rounds] if rounds <= MAX_ROUNDS => self.rounds = Some(rounds),
                [_] => return Err(TrfError::TooLarge),
                _ => return Err(TrfError::Malformed { line }),
            },
            "XXC" | "152" => {
                for word in &words {
                    match word.as_str() {
                        "white1" | "w" => self.top_seed_moves_second = Some(false),
                        "black1" | "b" => self.top_seed_moves_second = Some(true),
                        _ => self.notes.push(Note::UnusedLine { line }),
                    }
                }
            }
            "XXP" => self.kept_apart.push((line, numbers(0)?)),
            // It names its first and last round, and is taken for all of them.
            "260" => self.kept_apart.push((line, numbers(2)?)),
            "XXS" | "162" if !is_usual_scoring(rest) => self.notes.push(Note::OtherScoring { line }),
            "XXS" | "162" | "" => {}
            code if code.starts_with('#') => {}
            code if code.len() == 3
                && code.chars().all(|mark| mark.is_ascii_digit())
                && !NOT_FOLLOWED.contains(&code) => {}
            _ => self.notes.push(Note::UnusedLine { line }),
        }
        Ok(())
    }

    fn index_of(&self, number: usize, line: usize) -> Result<usize, TrfError> {
        let found = self.players.binary_search_by_key(&number, |player| player.number);
        found.map_err(|_| TrfError::UnknownPlayer { line, number })
    }

    fn into_group(mut self) -> Result<Imported, TrfError> {
        let last_paired =
            |player: &PlayerLine| player.rounds.iter().rposition(|cell| cell.opponent > 0 || cell.result == 'U');
        let played = self.players.iter().filter_map(last_paired).max().map_or(0, |last| last + 1);
        if played > MAX_ROUNDS {
            return Err(TrfError::TooLarge);
        }
        let rounds = (0..played).map(|round| self.round(round)).collect::<Result<Vec<Round>, _>>()?;
        let mut group = Group::new(self.name.clone(), String::new());
        group.kept_apart = self.pairs_kept_apart()?;
        group.top_seed_moves_second = self.top_seed_moves_second.unwrap_or(self.players[0].cell(0).side == 'b');
        // Without a stated number, the next round must not be taken for the last.
        let planned = self.rounds.unwrap_or((played + 2).max(rounds_for_one_winner(self.players.len())));
        group.format.main = Plan::new(System::Swiss, planned.max(played).clamp(1, MAX_ROUNDS));
        group.is_format_chosen = true;
        for player in &self.players {
            let is_away = player.cell(played).result != ' ';
            group.entrants.push(Entrant { name: player.name.clone(), class: String::new(), is_away });
            let is_owed = player.rounds.iter().skip(played).any(|cell| "FH1=+".contains(cell.result));
            self.notes.extend(is_owed.then_some(Note::Away { line: player.line }));
        }
        if !self.notes.iter().any(|note| matches!(note, Note::OtherScoring { .. })) {
            let wrong = self.players.iter().find(|player| !has_its_points(player, played));
            self.notes.extend(wrong.map(|player| Note::WrongPoints { line: player.line }));
        }
        if played > 0 {
            group.stages.push(Stage { pools: vec![(0..self.players.len()).collect()], rounds, is_cut_short: false });
        }
        Ok(Imported { group, numbers: self.players.iter().map(|player| player.number).collect(), notes: self.notes })
    }

    fn pairs_kept_apart(&self) -> Result<Vec<[usize; 2]>, TrfError> {
        const MAX_PAIRS: usize = 100_000;
        let mut pairs = Vec::new();
        for (line, numbers) in &self.kept_apart {
            let players = numbers.iter().map(|&number| self.index_of(number, *line)).collect::<Result<Vec<_>, _>>()?;
            for (index, &one) in players.iter().enumerate() {
                pairs.extend(players[..index].iter().map(|&other| [other, one]));
                if pairs.len() > MAX_PAIRS {
                    return Err(TrfError::TooLarge);
                }
            }
        }
        Ok(pairs)
    }

    fn round(&self, index: usize) -> Result<Round, TrfError> {
        let mut found = Round::default();
        for (player, entry) in self.players.iter().enumerate() {
            let cell = entry.cell(index);
            if cell.opponent == 0 {
                found.byes.extend(bye_kind(cell).map(|kind| Bye { player, kind }));
                continue;
            }
            let disagreement = TrfError::Disagreement { line: entry.line, round: index + 1 };
            let opponent = self.index_of(cell.opponent, entry.line)?;
            let reply = self.players[opponent].cell(index);
            if reply.opponent != entry.number || opponent == player {
                return Err(disagreement);
            }
            if opponent > player {
                let (players, cells) = match cell.side {
                    'b' => ([opponent, player], [reply, cell]),
                    _ => ([player, opponent], [cell, reply]),
                };
                found.games.push(Pairing { outcome: outcome(cells).ok_or(disagreement)?, ..Pairing::new(players) });
            }
        }
        let mut round = Round::default();
        round.append(found);
        Ok(round)
    }
}

fn bye_kind(cell: Cell) -> Option<ByeKind> {
    match cell.result {
        'U' | 'F' | '+' | '1' => Some(ByeKind::Win),
        'H' | '=' => Some(ByeKind::Draw),
        _ => None,
    }
}

/// `None` if the two cells cannot be of one game, and `Some(None)` if it has no result yet.
fn outcome([first, second]: [Cell; 2]) -> Option<Option<Outcome>> {
    let outcome = match [first.result, second.result] {
        ['1', '0'] => Some(Outcome::FirstWins),
        ['=', '='] => Some(Outcome::Draw),
        ['0', '1'] => Some(Outcome::SecondWins),
        ['+', '-'] => Some(Outcome::FirstWinsByForfeit),
        ['-', '+'] => Some(Outcome::SecondWinsByForfeit),
        ['-', '-'] => Some(Outcome::BothForfeit),
        [' ', ' '] => None,
        _ => return None,
    };
    ([first.side, second.side] == ['w', 'b'] || outcome.is_some_and(Outcome::is_forfeit)).then_some(outcome)
}

/// By 2-1-0 or by 1-½-0, with or without the byes to come.
fn has_its_points(player: &PlayerLine, played: usize) -> bool {
    let sum = |rounds: usize| -> f64 {
        player.rounds.iter().take(rounds).filter_map(|&cell| bye_kind(cell)).map(|kind| f64::from(kind.points())).sum()
    };
    let sums = [sum(played), sum(usize::MAX)];
    player.points.is_none_or(|stated| sums.iter().any(|&sum| stated == sum || stated == sum / 2.0))
}

/// Whether a scoring line, such as `WW=2.0 WD=1.0` or `W 1.0 D 0.5`, is 2-1-0 at some scale.
fn is_usual_scoring(text: &str) -> bool {
    let text = text.to_uppercase().replace('=', " ");
    let words: Vec<&str> = text.split_whitespace().collect();
    let stated =
        |key: &str| words.chunks_exact(2).find(|pair| pair[0] == key).and_then(|pair| pair[1].parse::<f64>().ok());
    let win = stated("WW").or(stated("W")).unwrap_or(1.0);
    let draw = stated("WD").or(stated("D")).unwrap_or(0.5);
    let is_usual = |key: &str| {
        let share = match key {
            "WW" | "BW" | "W" | "FW" | "PAB" | "FPB" | "P" | "F" => 1.0,
            "WD" | "BD" | "D" | "HPB" | "H" | "X" => 0.5,
            _ => 0.0,
        };
        stated(key) == Some(win * share)
    };
    win == 2.0 * draw && words.iter().step_by(2).all(|key| is_usual(key))
}
