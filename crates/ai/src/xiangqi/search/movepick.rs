//! A node's moves, likeliest first. Each kind is made only once it is needed, since one of the first usually ends the
//! node.

use arrayvec::ArrayVec;
use multiversion::multiversion;
use shiziqi_rules::xiangqi::{Kind, Move, Piece, Points, Position};

use super::history::{Context, History, QuietKeys};
use super::see::{piece_value, see_at_least};
use crate::xiangqi::network::features::Features;
use crate::xiangqi::network::policy::Policy;
use crate::xiangqi::parameters::Parameters;

const KILLER: i32 = 1 << 20;
/// The rank of a move that has been picked already.
const PICKED: i32 = i32::MIN;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    TableMove,
    GenerateCaptures,
    Captures,
    Quiets,
    LosingCaptures,
}

/// What the order of a node's moves is judged from.
pub struct Ordering<'a> {
    pub history: &'a History,
    pub context: &'a Context,
    /// The position's features. In check they have not been worked out.
    pub features: Option<&'a Features>,
    pub policy: &'a Policy,
    pub killer: Option<Move>,
    pub parameters: &'a Parameters,
}

/// Yields pseudo-legal moves, which may leave the general in check.
pub struct MovePicker {
    stage: Stage,
    table_move: Option<Move>,
    moves: ArrayVec<Move, 128>,
    /// Each move's priority and its index, in one number, so that finding the greatest needs no branch.
    ranks: ArrayVec<i32, 128>,
    /// Each quiet move's prior, and the highest of them.
    priors: ArrayVec<i16, 128>,
    top_prior: i32,
    losing: ArrayVec<Move, 48>,
    /// How far the last move's prior lay below the highest. It is 0 for one that was picked for another reason.
    pub policy_gap: i32,
    pub skips_quiets: bool,
}

impl MovePicker {
    #[inline(always)]
    pub fn new(position: &Position, table_move: Option<Move>) -> Self {
        // The table may have confused two positions.
        let table_move = table_move.filter(|mv| {
            let piece = position.piece_at(mv.from).filter(|piece| piece.colour == position.turn());
            piece.is_some_and(|piece| position.reach(piece, mv.from).contains(mv.to))
        });
        Self {
            stage: Stage::TableMove,
            table_move,
            moves: ArrayVec::new(),
            ranks: ArrayVec::new(),
            priors: ArrayVec::new(),
            top_prior: i32::MIN,
            losing: ArrayVec::new(),
            policy_gap: 0,
            skips_quiets: false,
        }
    }

    pub fn has_only_losing_captures(&self) -> bool {
        self.stage == Stage::LosingCaptures
    }

    #[inline]
    pub fn next(&mut self, position: &Position, ordering: &Ordering) -> Option<Move> {
        next(self, position, ordering)
    }

    #[inline(always)]
    fn add(&mut self, mv: Move, priority: i32) {
        self.ranks.try_push(priority << 7 | self.moves.len() as i32).ok();
        self.moves.try_push(mv).ok();
    }

    #[inline(always)]
    fn add_captures(&mut self, position: &Position, kind: Kind, history: &History) {
        let colour = position.turn();
        for from in position.pieces(colour, kind).iter() {
            for to in (position.occupancy().attacks(Piece { colour, kind }, from) & position.army(!colour)).iter() {
                let mv = Move { from, to };
                self.add(mv, 16 * piece_value(position.kind_at(to)) + history.of_capture(position, mv) / 2);
            }
        }
    }

    #[inline(always)]
    fn add_quiet(&mut self, position: &Position, mv: Move, prior: i32, ordering: &Ordering) {
        let history = ordering.history.of_quiet(QuietKeys::of(position, mv, ordering.context));
        let priority = history + prior * ordering.parameters.policy_order;
        self.add(mv, if Some(mv) == ordering.killer { KILLER } else { priority });
        self.priors.try_push(prior as i16).ok();
        self.top_prior = self.top_prior.max(prior);
    }

    #[inline(always)]
    fn generate_quiets(&mut self, position: &Position, ordering: &Ordering) {
        self.moves.clear();
        self.ranks.clear();
        let Some(features) = ordering.features else { return self.generate_evasions(position, ordering) };
        ordering.policy.each_prior(
            position,
            features,
            #[inline(always)]
            |mv, prior| self.add_quiet(position, mv, prior, ordering),
        );
    }

    /// Adds the quiet moves that might end a check: the general's, and those to or from the line of the check.
    fn generate_evasions(&mut self, position: &Position, ordering: &Ordering) {
        let general = position.general(position.turn());
        let mut relevant = Points::of(general);
        for checker in position.checkers().iter() {
            // A horse is stopped at its leg, which is on no line.
            relevant |=
                if position.kind_at(checker) == Some(Kind::Horse) { Points::ALL } else { checker.between(general) };
        }
        position.each_candidate(!position.occupancy().points(), |mv| {
            if relevant.contains(mv.from) || relevant.contains(mv.to) {
                self.add_quiet(position, mv, 0, ordering);
            }
        });
    }

    #[inline(always)]
    fn pick_best(&mut self) -> Option<Move> {
        loop {
            let best = self.ranks.iter().fold(PICKED, |best, &rank| best.max(rank));
            if best == PICKED {
                return None;
            }
            let at = best as usize & 127;
            self.ranks[at] = PICKED;
            if Some(self.moves[at]) != self.table_move {
                let prior = self.priors.get(at).filter(|_| best >> 7 != KILLER);
                self.policy_gap = prior.map_or(0, |&prior| self.top_prior - i32::from(prior));
                return Some(self.moves[at]);
            }
        }
    }
}

/// Each kind has a call of its own here, so that its way of moving is known when the program is compiled.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn next(picker: &mut MovePicker, position: &Position, ordering: &Ordering) -> Option<Move> {
    loop {
        match picker.stage {
            Stage::TableMove => {
                picker.stage = Stage::GenerateCaptures;
                if picker.table_move.is_some() {
                    return picker.table_move;
                }
            }
            Stage::GenerateCaptures => {
                picker.stage = Stage::Captures;
                let victims = position.army(!position.turn());
                let own = ordering.features.map(|features| &features.attacks[position.turn() as usize]);
                let may_capture = |class: usize| own.is_none_or(|own| !(own.by_class[class] & victims).is_empty());
                if may_capture(0) {
                    picker.add_captures(position, Kind::Soldier, ordering.history);
                    picker.add_captures(position, Kind::Advisor, ordering.history);
                    picker.add_captures(position, Kind::Elephant, ordering.history);
                    picker.add_captures(position, Kind::General, ordering.history);
                }
                if may_capture(1) {
                    picker.add_captures(position, Kind::Horse, ordering.history);
                }
                if may_capture(2) {
                    picker.add_captures(position, Kind::Cannon, ordering.history);
                }
                if may_capture(3) {
                    picker.add_captures(position, Kind::Chariot, ordering.history);
                }
            }
            Stage::Captures => match picker.pick_best() {
                Some(mv) if see_at_least(position, mv, -30) => return Some(mv),
                Some(mv) => {
                    picker.losing.try_push(mv).ok();
                }
                None => {
                    picker.stage = Stage::Quiets;
                    if !picker.skips_quiets {
                        picker.generate_quiets(position, ordering);
                    }
                }
            },
            Stage::Quiets => {
                if !picker.skips_quiets
                    && let Some(mv) = picker.pick_best()
                {
                    return Some(mv);
                }
                picker.stage = Stage::LosingCaptures;
                picker.policy_gap = 0;
                picker.losing.reverse();
            }
            Stage::LosingCaptures => return picker.losing.pop(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::xiangqi::network::Network;
    use crate::xiangqi::network::tests::random_positions;

    #[test]
    fn every_legal_move_is_picked_once_in_check_or_out_of_it() {
        let network = Network::built_in();
        let history = History::default();
        let mut checks = 0;
        for position in random_positions() {
            let mut features = Features::NONE;
            features.find(&position);
            let mut legal = position.moves();
            let ordering = Ordering {
                history: &history,
                context: &Context::default(),
                features: (!position.is_in_check()).then_some(&features),
                policy: &network.policy,
                killer: legal.last().copied(),
                parameters: &Parameters::TUNED,
            };
            let mut picker = MovePicker::new(&position, legal.first().copied());
            let picked = std::iter::from_fn(|| picker.next(&position, &ordering));
            let mut picked: Vec<Move> = picked.filter(|&mv| position.is_safe(mv)).collect();
            picked.sort_by_key(Move::to_string);
            legal.sort_by_key(Move::to_string);
            assert_eq!(picked, legal, "{position}");
            checks += usize::from(position.is_in_check());
        }
        assert!(checks > 100, "{checks}");
    }
}
