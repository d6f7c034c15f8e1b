//! Why a move is good or bad. A search says which it is, and a reason is given only if it is true on the board.

use std::collections::HashSet;

use shiziqi_rules::reversi::{Move, Position, Reversi, Square, Squares};
use shiziqi_rules::{Game, TreeGame};

use super::ideas::{
    corner_moves, corner_won_by, empty_corner_beside, is_in_odd_region, outside_flips, region, stable_discs, wipes_out,
};
use super::{Computer, DISC, Estimate};
use crate::Stop;

/// Enough to look about nine moves ahead, and to solve about fourteen empty squares.
const NODES: u64 = 1_500_000;
/// A move that seems this much worse than the best is a mistake.
const MISTAKE: i32 = 4 * DISC;
/// How soon a corner must fall to be blamed on the disc beside it, and how much of a line is shown, in plies.
const SOON: usize = 8;
/// The least differences that are worth a remark.
const MANY_MOVES: usize = 2;
const MANY_OUTSIDE: usize = 2;
const MANY_STABLE: usize = 3;
/// Regions are separate, and parity matters, once no more squares than this are empty.
const PARITY_EMPTIES: usize = 14;

/// What the coach says of a move. Each corner is one that the move bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// There is no move.
    MustPass,
    /// The move turns over every disc of the other side.
    TakesAll,
    /// There is no other move.
    OnlyMove,
    /// The move is a corner.
    TakesCorner,
    /// The other side has no reply.
    ForcesPass,
    /// The mover can take this corner next, whatever the reply.
    WinsCorner(Square),
    /// The other side could have taken this corner, and now can take none.
    GuardsCorner(Square),
    /// These discs have become stable.
    GainsStable(Squares),
    /// The move fills the last square of a region.
    LastInRegion,
    /// No move leaves fewer replies than these, and some leave more.
    FewestReplies(Squares),
    /// The move is in this region, which has an odd number of squares, and another move is in an even one.
    OddRegion(Squares),
    /// No disc that the move turns over touches an empty square.
    Quiet,
    /// The move is sound, for no simple reason.
    Sound,
    /// The other side can turn over every disc of the mover's, by playing here.
    LosesAll(Square),
    /// The other side can take this corner, which it could not after the better move.
    GivesCorner(Square),
    /// The better move is a corner.
    MissesCorner,
    /// The move touches this empty corner, which the other side soon takes in the best play.
    LosesCorner(Square),
    /// The move touches this empty corner, and the better move touches none.
    BesideCorner(Square),
    /// The move is a corner, and the better move is not.
    CornerCanWait,
    /// The move is in this region, which has an even number of squares, and the better move is in an odd one.
    EvenRegion(Squares),
    /// The other side has many more replies than after the better move.
    GivesMoves {
        /// After this move.
        replies: usize,
        /// After the better one.
        better_replies: usize,
    },
    /// The move turns over many more discs that touch an empty square than the better one does.
    FlipsOutside {
        /// This move's.
        discs: usize,
        /// The better one's.
        better_discs: usize,
    },
    /// The move is worse, for no simple reason.
    Worse,
}

/// The coach's finding on one move.
pub struct Advice {
    /// What it says.
    pub reason: Reason,
    /// The move, its score, and the best play after it.
    pub played: Estimate,
    /// The best move, if the one that was played is a mistake.
    pub better: Option<Estimate>,
}

impl Advice {
    /// The move, and as much of the play after it as makes the point.
    pub fn line(&self) -> Vec<Move> {
        let line = &self.played.line;
        let length = match self.reason {
            Reason::LosesAll(reply) | Reason::GivesCorner(reply) => return vec![line[0], Move::Place(reply)],
            Reason::LosesCorner(corner) => line.iter().position(|&mv| mv == Move::Place(corner)).map_or(1, |at| at + 1),
            Reason::ForcesPass => 2,
            Reason::Worse if self.played.is_exact => line.len(),
            _ => 1,
        };
        line[..length.min(line.len())].to_vec()
    }
}

/// Judges a legal move, alike on every machine. Returns `None` if it was stopped.
pub fn advise(game: &Reversi, mv: Move, stop: &Stop) -> Option<Advice> {
    let mut lines = Vec::new();
    Computer::solver().with_nodes(NODES).analyse_lines(game, game.actions().len(), stop, &mut |latest| {
        // Scores are compared only if they come from one depth. A wipeout is exact at any depth.
        let searched = latest.iter().filter(|line| line.score < 64 * DISC);
        let reaches: HashSet<_> = searched.map(|line| (line.depth, line.is_exact)).collect();
        if reaches.len() <= 1 {
            lines = latest;
        }
    });
    let played = lines.iter().find(|line| line.best == mv).filter(|_| !stop.is_raised())?.clone();
    let best = lines.swap_remove(0);
    let changes_the_result = played.is_exact && played.score.signum() < best.score.signum();
    let better = (changes_the_result || best.score - played.score >= MISTAKE).then_some(best);
    let reason = match (mv, better.as_ref().and_then(|better| better.best.square())) {
        (Move::Pass, _) => Reason::MustPass,
        (Move::Place(square), None) => merit(game.position(), square)?,
        (Move::Place(square), Some(better)) => fault(game, square, &played.line, better)?,
    };
    Some(Advice { reason, played, better })
}

/// The plainest thing to be said for a move.
pub fn merit(position: Position, square: Square) -> Option<Reason> {
    let after = position.after(square)?;
    let side = position.turn();
    let guarded = corner_moves(position.passed()).next().filter(|_| corner_moves(after).is_empty());
    let gained = Squares(stable_discs(after, side).0 & !stable_discs(position, side).0);
    let gap = region(position, square);
    let has_parity = (2..=PARITY_EMPTIES).contains(&position.empty().len());
    let is_odd = has_parity && is_in_odd_region(position, square);
    let could_be_even = position.moves().any(|other| !is_in_odd_region(position, other));
    let others = || position.moves().filter_map(|other| position.after(other)).map(|other| other.moves().len());
    let is_fewest = others().min() == Some(after.moves().len()) && others().max() > others().min() && !after.is_over();
    let is_quiet = position.empty().len() > PARITY_EMPTIES && outside_flips(position, square).is_empty();
    let reasons = [
        wipes_out(position, square).then_some(Reason::TakesAll),
        (position.moves().len() == 1).then_some(Reason::OnlyMove),
        Square::CORNERS.contains(&square).then_some(Reason::TakesCorner),
        after.must_pass().then_some(Reason::ForcesPass),
        corner_won_by(position, square).map(Reason::WinsCorner),
        guarded.map(Reason::GuardsCorner),
        (has_parity && gap.len() == 1).then_some(Reason::LastInRegion),
        (gained.len() >= MANY_STABLE).then_some(Reason::GainsStable(gained)),
        (is_odd && could_be_even).then_some(Reason::OddRegion(gap)),
        is_fewest.then_some(Reason::FewestReplies(after.moves())),
        is_quiet.then_some(Reason::Quiet),
    ];
    Some(reasons.into_iter().flatten().next().unwrap_or(Reason::Sound))
}

/// The plainest thing that `square` does and `better` does not. `line` is the best play that starts with `square`.
fn fault(game: &Reversi, square: Square, line: &[Move], better: Square) -> Option<Reason> {
    let position = game.position();
    let after = position.after(square)?;
    let after_better = position.after(better)?;
    let is_corner = |square| Square::CORNERS.contains(&square);
    let mut soon = *game;
    let is_followed = line.iter().take(SOON).all(|&mv| soon.follow(mv).is_ok());
    let falls = |&corner: &Square| is_followed && soon.position().disc_at(corner) == Some(after.turn());
    let given =
        Squares(corner_moves(after).0 & !corner_moves(after_better).0).filter(|&corner| corner != better).find(falls);
    let beside = empty_corner_beside(position, square).filter(|_| empty_corner_beside(position, better).is_none());
    let replies = after.moves().len();
    let better_replies = after_better.moves().len();
    let [discs, better_discs] = [square, better].map(|square| outside_flips(position, square).len());
    let has_parity = position.empty().len() <= PARITY_EMPTIES;
    let spoils_parity = has_parity && !is_in_odd_region(position, square) && is_in_odd_region(position, better);
    let reasons = [
        after.moves().find(|&reply| wipes_out(after, reply)).map(Reason::LosesAll),
        (is_corner(better) && !is_corner(square)).then_some(Reason::MissesCorner),
        given.map(Reason::GivesCorner),
        beside.filter(falls).map(Reason::LosesCorner),
        beside.filter(|_| !has_parity).map(Reason::BesideCorner),
        (is_corner(square) && !is_corner(better)).then_some(Reason::CornerCanWait),
        spoils_parity.then(|| Reason::EvenRegion(region(position, square))),
        (replies >= better_replies + MANY_MOVES).then_some(Reason::GivesMoves { replies, better_replies }),
        (!has_parity && discs >= better_discs + MANY_OUTSIDE).then_some(Reason::FlipsOutside { discs, better_discs }),
    ];
    Some(reasons.into_iter().flatten().next().unwrap_or(Reason::Worse))
}
