//! A bracket: its seeding, its replays, and who has gone through.

use std::collections::HashSet;

use fastrand::Rng;

use super::format::rounds_for_one_winner;
use super::group::{Group, Stage};
use super::round::{Bye, ByeKind, Outcome, Pairing, Round};
use super::swiss::History;

/// One line of a bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Player(usize),
    /// A bye, or a game that both forfeited.
    Empty,
    Undecided,
}

/// The seeds, from 0, down the first column of a bracket for so many players.
pub fn seed_order(players: usize) -> Vec<usize> {
    let mut order = vec![0];
    while order.len() < players {
        let size = 2 * order.len();
        order = order.into_iter().flat_map(|seed| [seed, size - 1 - seed]).collect();
    }
    order
}

impl Round {
    /// Has a drawn game replayed with the sides swapped, and no other.
    pub(super) fn update_replay(&mut self, index: usize) {
        if self.is_replay(index + 1) {
            self.games.remove(index + 1);
        }
        let Pairing { table, players: [first, second], outcome, .. } = self.games[index];
        if outcome == Some(Outcome::Draw) && !self.is_replay(index) {
            self.games.insert(index + 1, Pairing { table, ..Pairing::new([second, first]) });
        }
    }

    /// Settles a replay that was drawn too.
    pub fn draw_lots(&mut self, index: usize, rng: &mut Rng) {
        self.games[index].lot = Some(rng.usize(..2));
    }

    /// Who goes on from the player's game or bye.
    fn survivor(&self, player: usize) -> Slot {
        let Some(game) = self.games.iter().rfind(|game| game.players.contains(&player)) else {
            return Slot::Player(player);
        };
        match game.outcome.and_then(Outcome::winner).or(game.lot) {
            Some(seat) => Slot::Player(game.players[seat]),
            None if game.outcome == Some(Outcome::BothForfeit) => Slot::Empty,
            None => Slot::Undecided,
        }
    }
}

impl Stage {
    /// A knockout's columns, from the draw to the winner. A round that has been paired shows who played in it,
    /// whatever was corrected before it.
    pub fn bracket(&self) -> Vec<Vec<Slot>> {
        let pool = self.pools.first().map_or(&[][..], Vec::as_slice);
        let slot_of = |seed: usize| pool.get(seed).map_or(Slot::Empty, |&player| Slot::Player(player));
        let draw: Vec<Slot> = seed_order(pool.len()).into_iter().map(slot_of).collect();
        let mut columns = vec![draw.clone()];
        for index in 0..rounds_for_one_winner(pool.len()) {
            let column = match (self.rounds.get(index), self.rounds.get(index + 1)) {
                (_, Some(next)) => {
                    let played: HashSet<usize> = next.players().collect();
                    let has_played = |slot: &Slot| matches!(slot, Slot::Player(player) if played.contains(player));
                    let branches = draw.chunks(2 << index);
                    branches.map(|branch| branch.iter().copied().find(has_played).unwrap_or(Slot::Empty)).collect()
                }
                (Some(round), None) => {
                    let survivor = |pair: &[Slot]| match pair {
                        [Slot::Player(player), _] | [_, Slot::Player(player)] => round.survivor(*player),
                        _ => Slot::Empty,
                    };
                    columns[index].chunks(2).map(survivor).collect()
                }
                (None, None) => vec![Slot::Undecided; columns[index].len() / 2],
            };
            columns.push(column);
        }
        columns
    }
}

/// The first move goes to whoever has had it less, and else to the upper line.
pub fn pair(group: &Group, stage: &Stage) -> Round {
    let histories = History::of_all(group.entrants.len(), &stage.rounds);
    let mut round = Round::default();
    for pair in stage.bracket().get(stage.rounds.len()).into_iter().flat_map(|column| column.chunks(2)) {
        match *pair {
            [Slot::Player(upper), Slot::Player(lower)] => {
                let mut players = [upper, lower];
                players.sort_by_key(|&player| histories[player].excess(0));
                let outcome = Outcome::of_absence(players.map(|player| group.entrants[player].is_away));
                round.games.push(Pairing { outcome, ..Pairing::new(players) });
            }
            [Slot::Player(player), _] | [_, Slot::Player(player)] => {
                round.byes.push(Bye { player, kind: ByeKind::Win })
            }
            _ => {}
        }
    }
    round
}
