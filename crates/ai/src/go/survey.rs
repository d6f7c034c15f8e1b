//! What is settled on the board, and so which moves are still worth a thought, and whether the game is over or lost.

use fastrand::Rng;
use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, Point, Points};

use super::board::{At, Board, PASS, at_of};
use super::ownership::Ownership;
use super::parameters::Parameters;
use super::playout::Scoring;
use crate::Stop;

/// An enclosed area is settled if its owner holds it this firmly on the whole, even with the other side going first.
const SETTLED_AREA: f32 = 0.5;
/// A point of such an area is still open if it is held less firmly than this.
const SETTLED_POINT: f32 = 0.25;
/// A settled point that is held this firmly is not even searched.
const CERTAIN_POINT: f32 = 0.94;
/// What a search must gain, in shares of a win, to play in its own settled area and in the other side's.
const OWN_AREA_PENALTY: f32 = 0.02;
const OTHER_AREA_PENALTY: f32 = 0.08;
/// A side gives up hope only of the points that the other holds this firmly.
const LOST_POINT: f32 = 0.7;
/// The playouts for each first mover that are needed before a pass or a resignation.
const DECIDING_PLAYOUTS: usize = 128;

/// A move that may be chosen.
#[derive(Clone, Copy)]
pub struct RootMove {
    pub at: At,
    /// What is taken from its value. It is 0 for a point that is open, and for a pass.
    pub penalty: f32,
}

pub struct Survey {
    pub ownership: Ownership,
    /// There is always one with no penalty, and a pass is among them only if no point is open.
    pub moves: Vec<RootMove>,
    /// Whether the side to move would lose clearly even with every point that is in doubt.
    pub is_hopeless: bool,
}

impl Survey {
    pub fn of(game: &Go, playouts: usize, parameters: &Parameters, rng: &mut Rng, stop: &Stop) -> Self {
        let mut survey = |playouts| Self::by(game, Ownership::by_first_mover(game, playouts, parameters, rng, stop));
        let (quick, is_near_the_end) = survey(playouts);
        if playouts < DECIDING_PLAYOUTS && (is_near_the_end || quick.is_hopeless) {
            survey(DECIDING_PLAYOUTS).0
        } else {
            quick
        }
    }

    /// Also returns whether every open point lies in someone's area.
    fn by(game: &Go, [own_first, other_first]: [Ownership; 2]) -> (Self, bool) {
        let board = Board::of(game);
        let mover = game.position().turn();
        let ownership = own_first.mixed_with(&other_first);
        let is_playable = |&point: &Point| game.check(point).is_ok() && !board.is_own_eye(at_of(point));
        let playable: Points = game.position().vacant().iter().filter(is_playable).collect();
        if game.rules().set.captures_to_win().is_some() {
            return (Self { ownership, moves: for_captures(&board, playable), is_hopeless: false }, false);
        }
        let count = game.count(ownership.likely_captured(game));
        let [own_area, other_area] = [mover, !mover].map(|side| count.territory[side as usize]);
        // After a dispute, dead stones are shown to be dead by capturing them.
        let to_clear = if game.was_disputed() { own_area.joined_to(count.dead) } else { Points::default() };
        let own_settled = settled(own_area - to_clear, mover, &other_first);
        let other_settled = settled(other_area, !mover, &own_first);
        let mut moves = Vec::new();
        for point in playable.iter() {
            let (firmness, penalty) = if own_settled.contains(point) {
                (other_first.for_side(mover, point), OWN_AREA_PENALTY)
            } else if other_settled.contains(point) && game.ko().is_some() {
                (0.0, OWN_AREA_PENALTY)
            } else if other_settled.contains(point) {
                (own_first.for_side(!mover, point), OTHER_AREA_PENALTY)
            } else if board.throws_stones_away(at_of(point)) {
                (0.0, OTHER_AREA_PENALTY)
            } else {
                (0.0, 0.0)
            };
            moves.extend((firmness < CERTAIN_POINT).then_some(RootMove { at: at_of(point), penalty }));
        }
        let is_finished = moves.iter().all(|mv| mv.penalty > 0.0);
        if is_finished {
            // The last liberty of living stones looks settled if the stone that captures there would be taken back.
            let urgent = (last_liberties(game, count.dead) & playable).iter().map(at_of);
            let urgent: Vec<At> = urgent.filter(|&at| !board.throws_stones_away(at)).collect();
            let wins_by_passing = game.follows_a_pass() && count.winner() == Some(mover);
            moves.retain(|mv| !wins_by_passing && !urgent.contains(&mv.at));
            moves.extend(urgent.into_iter().chain([PASS]).map(|at| RootMove { at, penalty: 0.0 }));
        }
        let is_near_the_end = (playable & count.neutral).iter().all(|point| board.throws_stones_away(at_of(point)));
        let is_hopeless = !is_finished && is_hopeless(game, &own_first);
        (Self { ownership, moves, is_hopeless }, is_near_the_end && game.position().occupied().len() > board.size)
    }
}

/// The points of a side's `area` that stay its own, given the ownership when the other side goes first.
fn settled(area: Points, owner: Side, ownership: &Ownership) -> Points {
    let firm_parts = area.parts().filter(|&part| ownership.mean_for(owner, part) >= SETTLED_AREA);
    firm_parts.flat_map(Points::iter).filter(|&point| ownership.for_side(owner, point) >= SETTLED_POINT).collect()
}

/// The last liberty of each chain in atari that is not `dead`.
fn last_liberties(game: &Go, dead: Points) -> Points {
    let position = game.position();
    let living = position.chains().filter(|chain| !chain.meets(dead));
    living.map(|chain| position.liberties(chain)).filter(|liberties| liberties.len() == 1).collect()
}

/// Capture Go is played until every move left would be a self-atari.
fn for_captures(board: &Board, playable: Points) -> Vec<RootMove> {
    let is_open = |at: At| board.self_atari(at).is_none_or(|liberty| board.head(liberty) != PASS);
    let has_room = playable.iter().any(|point| is_open(at_of(point)));
    let moves = playable.iter().map(at_of).filter(|_| has_room).chain((!has_room).then_some(PASS));
    moves.map(|at| RootMove { at, penalty: 0.0 }).collect()
}

fn is_hopeless(game: &Go, ownership: &Ownership) -> bool {
    let position = game.position();
    let mover = position.turn();
    let lost = position.points().iter().filter(|&point| ownership.for_side(!mover, point) >= LOST_POINT).count();
    let komi = Scoring::of(game).komi * if mover == Side::Black { 1.0 } else { -1.0 };
    let best_lead = position.points().len() as f32 - 2.0 * lost as f32 - komi;
    best_lead < -f32::from(position.size()) / 2.0
}
