//! Capturing any of the marked stones within so many moves.

use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, Move, Point, Points, Position};

use super::State;

/// A chain that has this many liberties with the attacker to move has escaped.
const SAFE_LIBERTIES: usize = 4;

/// A problem of capture. Every defence is tried, but only those attacks that come near the stones.
#[derive(Clone, Copy)]
pub struct Capture {
    marked: Points,
    defender: Side,
}

impl Capture {
    /// The problem that the side to move has at `start`.
    pub fn new(start: &Go) -> Self {
        Self { marked: start.marked(), defender: !start.position().turn() }
    }

    /// Whether a marked stone has left the board.
    pub fn is_done(&self, position: Position) -> bool {
        !(self.marked - position.stones(self.defender)).is_empty()
    }

    /// Whether the attacker, who is to move, captures within `moves` by beginning on `point`.
    pub fn works(&self, game: &Go, point: Point, moves: u8) -> bool {
        game.check(point).is_ok() && self.attack_works(State::of(game), point, moves)
    }

    /// The first move of the quickest capture within `moves`, and how many it takes.
    pub fn quickest(&self, game: &Go, moves: u8) -> Option<(Point, u8)> {
        let attack = |moves| self.attacks(game.position(), moves).find(|&point| self.works(game, point, moves));
        (1..=moves).find_map(|moves| Some((attack(moves)?, moves)))
    }

    /// The defender's best move, and whether the attacker still captures within `moves` after it.
    pub fn defence(&self, game: &Go, moves: u8) -> (Move, bool) {
        let state = State::of(game);
        let holds_out = |&point: &Point| {
            let after = state.after(point, self.defender)?;
            Some((1..=moves).find(|&moves| self.can_capture(after, moves)).unwrap_or(u8::MAX))
        };
        let legal = self.defences(state.position).filter(|&point| game.check(point).is_ok());
        let best =
            legal.filter_map(|point| Some((holds_out(&point)?, point))).min_by_key(|&(lasts, _)| u8::MAX - lasts);
        match best {
            Some((u8::MAX, point)) => (Move::Place(point), false),
            // Stones that cannot be saved try to run all the same, which shows why.
            Some((_, point)) if self.natural_defences(state.position).contains(point) => (Move::Place(point), true),
            _ => (Move::Pass, self.can_capture(state.passed(), moves)),
        }
    }

    fn chains(&self, position: Position) -> impl Iterator<Item = Points> + use<> {
        position.stones(self.defender).joined_to(self.marked).parts()
    }

    /// The liberties first, and then any moves that a capture within `moves` has time for.
    fn attacks(&self, position: Position, moves: u8) -> impl Iterator<Item = Point> + use<> {
        let mut liberties = Points::default();
        let mut further = Points::default();
        for chain in self.chains(position) {
            let own = position.liberties(chain);
            if own.len() <= usize::from(moves) && own.len() < SAFE_LIBERTIES {
                liberties = liberties | own;
                if own.len() < usize::from(moves) {
                    further = further | position.liberties(own) | self.weak_attackers_liberties(position, chain, 1);
                }
            }
        }
        liberties.iter().chain((further - liberties).iter())
    }

    /// The liberties of the chains beside `chain` that have at most so many.
    fn weak_attackers_liberties(&self, position: Position, chain: Points, most: usize) -> Points {
        let attackers = position.stones(!self.defender).joined_to(chain.grown()).parts();
        attackers.map(|attacker| position.liberties(attacker)).filter(|liberties| liberties.len() <= most).collect()
    }

    fn natural_defences(&self, position: Position) -> Points {
        self.chains(position)
            .map(|chain| position.liberties(chain) | self.weak_attackers_liberties(position, chain, 2))
            .collect()
    }

    /// Every move that could help, the natural ones first. A chain in atari can only run or capture.
    fn defences(&self, position: Position) -> impl Iterator<Item = Point> + use<> {
        let in_atari = self.chains(position).find(|&chain| position.liberties(chain).len() == 1);
        let natural = match in_atari {
            Some(chain) => position.liberties(chain) | self.weak_attackers_liberties(position, chain, 1),
            None => self.natural_defences(position),
        };
        let others = if in_atari.is_some() { Points::default() } else { position.vacant() - natural };
        natural.iter().chain(others.iter())
    }

    fn can_capture(&self, state: State, moves: u8) -> bool {
        self.attacks(state.position, moves).any(|point| self.attack_works(state, point, moves))
    }

    fn attack_works(&self, state: State, point: Point, moves: u8) -> bool {
        let Some(after) = state.after(point, self.defender).filter(|_| moves > 0) else { return false };
        let replies = self.defences(after.position).filter_map(|reply| after.after(reply, self.defender));
        self.is_done(after.position)
            || (moves > 1 && replies.chain([after.passed()]).all(|next| self.can_capture(next, moves - 1)))
    }
}
