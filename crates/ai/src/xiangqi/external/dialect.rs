//! How commands and moves are written for one engine.

use std::time::Duration;

use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, Point, Xiangqi};

use crate::external::TimeLimit;

/// What an engine's greeting says of the way to speak to it.
#[derive(Clone, Copy, Default)]
pub struct Dialect {
    /// Whether it speaks UCI rather than UCCI.
    pub is_uci: bool,
    /// Whether it has the option `UCI_Variant`, as an engine for many games does.
    pub has_variants: bool,
    /// Whether it has UCCI's option `usemillisec`.
    pub has_milliseconds: bool,
    /// Whether it has the option `MultiPV`.
    pub has_multi_pv: bool,
    /// Whether it has UCCI's option `usebook`, and starts with it on.
    pub uses_book: bool,
}

impl Dialect {
    /// Whether it keeps to UCCI's own ways. An engine for many games keeps UCI's under either greeting.
    pub fn is_plain_ucci(self) -> bool {
        !self.is_uci && !self.has_variants
    }

    pub fn option_command(self) -> Option<&'static str> {
        if self.is_uci {
            self.has_variants.then_some("setoption name UCI_Variant value xiangqi")
        } else {
            self.has_milliseconds.then_some("setoption usemillisec true")
        }
    }

    pub fn multi_pv_command(self, count: usize) -> String {
        if self.is_uci { format!("setoption name MultiPV value {count}") } else { format!("setoption MultiPV {count}") }
    }

    /// The commands that start a search of all moves but `banned`. They list the moves since the last capture, to show
    /// the repetitions.
    pub fn search_commands(self, game: &Xiangqi, banned: &[Move], limit: TimeLimit) -> Vec<String> {
        self.commands(self.position_command(game), game, banned, limit)
    }

    /// The commands that start a search of the position alone, in which no count or repetition can have ended the game.
    /// The engine cannot see which moves lose by repetition, so they are ruled out too.
    pub fn search_commands_without_history(self, game: &Xiangqi, banned: &[Move], limit: TimeLimit) -> Vec<String> {
        let position = self.position_command(&Xiangqi::new(*game.position()));
        let (ruled_out, others): (Vec<Move>, Vec<Move>) =
            game.actions().into_iter().partition(|&mv| banned.contains(&mv) || loses_at_once(game, mv));
        self.commands(position, game, if others.is_empty() { banned } else { &ruled_out }, limit)
    }

    fn commands(self, position: String, game: &Xiangqi, banned: &[Move], limit: TimeLimit) -> Vec<String> {
        let go = self.go_command(game.turn(), limit);
        if banned.is_empty() {
            vec![position, go]
        } else if self.is_uci {
            let others: Vec<Move> = game.actions().into_iter().filter(|mv| !banned.contains(mv)).collect();
            vec![position, format!("{go} searchmoves{}", self.write_moves(&others))]
        } else {
            vec![position, format!("banmoves{}", self.write_moves(banned)), go]
        }
    }

    fn position_command(self, game: &Xiangqi) -> String {
        let positions = game.repeatable();
        let moves = &game.moves()[game.moves().len() + 1 - positions.len()..];
        let quiet = game.quiet_plies() - moves.len() as u32;
        let keyword = if moves.is_empty() { "" } else { " moves" };
        format!("position fen {} - - {quiet} 1{keyword}{}", positions[0], self.write_moves(moves))
    }

    fn go_command(self, mover: Colour, limit: TimeLimit) -> String {
        let counts_seconds = self.is_plain_ucci() && !self.has_milliseconds;
        let number = |time: Duration| if counts_seconds { time.as_secs().into() } else { time.as_millis() };
        // To many engines a time of 0 means no limit.
        let time = number(limit.longest()).max(1);
        match limit {
            // UCCI has no way to give a time for one move, so it gets a clock that has to last for one.
            TimeLimit::PerMove(_) if self.is_plain_ucci() => format!("go time {time} movestogo 1"),
            TimeLimit::PerMove(_) => format!("go movetime {time}"),
            TimeLimit::Clock { increment, .. } if self.is_plain_ucci() => {
                format!("go time {time} increment {}", number(increment))
            }
            TimeLimit::Clock { increment, .. } => {
                let side = if mover == Colour::Red { 'w' } else { 'b' };
                format!("go {side}time {time} {side}inc {}", number(increment))
            }
        }
    }

    /// The shortest time that `go` can give. UCCI counts in seconds unless the engine has `usemillisec`.
    pub fn min_time(self) -> Duration {
        Duration::from_secs((self.is_plain_ucci() && !self.has_milliseconds).into())
    }

    /// Writes each move with a space before it.
    fn write_moves(self, moves: &[Move]) -> String {
        let name = |point: Point| format!("{}{}", char::from(b'a' + point.file()), point.rank() + self.first_rank());
        moves.iter().map(|mv| format!(" {}{}", name(mv.from), name(mv.to))).collect()
    }

    pub fn read_move(self, text: &str) -> Option<Move> {
        let point = |name: &str| {
            let rank = name.get(1..)?.parse::<u8>().ok()?.checked_sub(self.first_rank())?;
            Point::at(name.bytes().next()?.checked_sub(b'a')?, rank)
        };
        let (from, to) = text.split_at(text.rfind(|mark: char| mark.is_ascii_alphabetic())?);
        Some(Move { from: point(from)?, to: point(to)? })
    }

    /// The engine's number for Red's back rank.
    fn first_rank(self) -> u8 {
        u8::from(self.is_uci && self.has_variants)
    }
}

fn loses_at_once(game: &Xiangqi, mv: Move) -> bool {
    let mut after = game.clone();
    after.apply(mv).is_ok() && after.outcome().is_some_and(|outcome| outcome.winner == Some(!game.turn()))
}
