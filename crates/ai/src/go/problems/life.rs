//! The life and death of a group that is shut in.

use rustc_hash::FxHashMap;
use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, Move, Point, Points, Position};

use super::State;

/// A group with more room than this is not taken to be shut in, since solving it would take too long.
const MAX_ROOM: usize = 12;
/// The defender's ko threats. With no end to them, it could take back the stone of a false eye for ever.
const MAX_RETAKES: u8 = 2;

/// A problem of life and death: to kill the marked chain or, for its owner, to make it live. A seki is life.
///
/// Play stays within the wall, which is taken to be safe.
pub struct Life {
    /// The side to move at the start.
    solver: Side,
    defender: Side,
    stone: Point,
    area: Points,
    known: FxHashMap<State, Status>,
    /// Whether a state was taken to be safe while it was being searched, and then was not.
    has_misled: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Captured,
    Safe,
    Searching { is_relied_on: bool },
}

impl Life {
    /// The problem that the side to move has at `start`, if the marked stones are shut in.
    pub fn new(start: &Go) -> Option<Self> {
        let position = start.position();
        let stone = start.marked().first()?;
        let defender = position.stone_at(stone)?;
        // The wall is the attacker's longest chain, and whatever else lies outside it is no part of the problem.
        let wall = position.stones(!defender).parts().max_by_key(|chain| chain.len())?;
        let area = (position.points() - wall).joined_to(stone.alone());
        let room = area - position.chain(stone);
        let known = FxHashMap::default();
        (room.len() <= MAX_ROOM).then_some(Self {
            solver: position.turn(),
            defender,
            stone,
            area,
            known,
            has_misled: false,
        })
    }

    /// The points within the wall.
    pub fn area(&self) -> Points {
        self.area
    }

    /// Every move with which the solver, who is to move, gets its way.
    pub fn solutions(&mut self, game: &Go) -> Vec<Point> {
        let after = self.moves(game);
        after.into_iter().filter(|&(_, state)| self.succeeds(state)).map(|(point, _)| point).collect()
    }

    /// The solution that leaves the other side fewest threats.
    pub fn best(&mut self, game: &Go) -> Option<Point> {
        let mut after = self.moves(game);
        after.retain(|&(_, state)| self.succeeds(state));
        after.into_iter().min_by_key(|&(_, state)| self.threats(state).len()).map(|(point, _)| point)
    }

    /// Whether the solver has got its way so plainly that the other side, who is to move, has no threat left.
    pub fn is_done(&mut self, game: &Go) -> bool {
        self.succeeds(State::of(game)) && self.legal_threats(game).is_empty()
    }

    /// The other side's best move, and whether the solver still gets its way after it.
    pub fn defence(&mut self, game: &Go) -> (Move, bool) {
        let after = self.moves(game);
        let mut refutations: Vec<_> = after.into_iter().filter(|&(_, state)| !self.succeeds(state)).collect();
        // The clearest refutation is the one after which the solver could not recover even with two moves.
        refutations.sort_by_cached_key(|&(_, state)| self.recoveries(state));
        if let Some(&(point, _)) = refutations.first() {
            return (Move::Place(point), false);
        }
        let threats = self.legal_threats(game);
        let hardest = threats
            .into_iter()
            .min_by_key(|&(_, state)| self.next(state).filter(|&(_, next)| self.succeeds(next)).count());
        (hardest.map(|(point, _)| point).into(), self.succeeds(State::of(game)))
    }

    fn recoveries(&mut self, state: State) -> usize {
        self.next(state).filter(|&(_, next)| self.succeeds(next.passed())).count()
    }

    fn moves(&self, game: &Go) -> Vec<(Point, State)> {
        self.next(State::of(game)).filter(|&(point, _)| game.check(point).is_ok()).collect()
    }

    fn legal_threats(&mut self, game: &Go) -> Vec<(Point, State)> {
        let mut threats = self.threats(State::of(game));
        threats.retain(|&(point, _)| game.check(point).is_ok());
        threats
    }

    /// The other side's moves that the solver must answer.
    fn threats(&mut self, state: State) -> Vec<(Point, State)> {
        self.next(state).filter(|&(_, next)| !self.succeeds(next.passed())).collect()
    }

    fn next(&self, state: State) -> impl Iterator<Item = (Point, State)> + use<> {
        let ko_winner = !self.solver;
        let is_there = state.position.stone_at(self.stone) == Some(self.defender);
        let points = (self.area & state.position.vacant()).iter().filter(move |_| is_there);
        let defends = state.position.turn() == self.defender;
        points.filter_map(move |point| {
            let retakes = state.retakes + u8::from(defends && state.ko == Some(point));
            let next = state.after(point, ko_winner).filter(|_| retakes <= MAX_RETAKES)?;
            Some((point, State { retakes, ..next }))
        })
    }

    fn succeeds(&mut self, state: State) -> bool {
        loop {
            let is_captured = self.is_captured(state);
            if !std::mem::take(&mut self.has_misled) {
                return is_captured == (self.solver != self.defender);
            }
            // Captures are proven for good, so each round knows more, and the last is misled by nothing.
            self.known.retain(|_, status| *status == Status::Captured);
        }
    }

    /// Whether the attacker can force the capture. Going round in a circle does not capture.
    fn is_captured(&mut self, state: State) -> bool {
        if state.position.stone_at(self.stone) != Some(self.defender) {
            return true;
        }
        if let Some(status) = self.known.get_mut(&state) {
            if let Status::Searching { is_relied_on } = status {
                *is_relied_on = true;
            }
            return *status == Status::Captured;
        }
        self.known.insert(state, Status::Searching { is_relied_on: false });
        let mut next: Vec<State> = self.next(state).map(|(_, next)| next).collect();
        let room = |next: &State| next.position.liberties(next.position.chain(self.stone)).len();
        let is_captured = if state.position.turn() == self.defender {
            next.sort_by_cached_key(|next| std::cmp::Reverse(room(next)));
            !self.has_two_eyes(state.position)
                && next.into_iter().chain([state.passed()]).all(|next| self.is_captured(next))
        } else {
            next.sort_by_cached_key(room);
            let wait = state.ko.map(|_| state.passed());
            !self.has_two_eyes(state.position) && next.into_iter().chain(wait).any(|next| self.is_captured(next))
        };
        let before = self.known.insert(state, if is_captured { Status::Captured } else { Status::Safe });
        self.has_misled |= is_captured && before == Some(Status::Searching { is_relied_on: true });
        is_captured
    }

    /// Whether the chain alone encloses two spaces in which every vacant point is its liberty.
    fn has_two_eyes(&self, position: Position) -> bool {
        let chain = position.chain(self.stone);
        let is_an_eye = |space: &Points| {
            (space.grown() & (position.points() - self.area)).is_empty()
                && (*space & (position.vacant() - chain.grown())).is_empty()
                && !space.meets(position.stones(self.defender))
        };
        (self.area - chain).parts().filter(is_an_eye).nth(1).is_some()
    }
}
