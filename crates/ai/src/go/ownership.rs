//! Who ends up with each point, by playouts: the estimate of the score, and the dead stones.

use fastrand::Rng;
use shiziqi_rules::Side;
use shiziqi_rules::go::{Count, Go, Point, Points, RuleSet};

use super::board::{At, Board, CELLS, Cell, PASS, at_of};
use super::parameters::Parameters;
use super::playout::{Scoring, play_out};
use crate::Stop;

/// A careful estimate has this many playouts on a board of one point, and fewer on a larger one.
const CAREFUL_WORK: usize = 160_000;
const MAX_CAREFUL_PLAYOUTS: usize = 2_000;
/// A chain is dead if the other side's hold on its points is at least this firm.
const DEAD: f32 = 0.35;
/// Stones that were left behind a wall are dead too, if it has so many times their number and they hold their points
/// less firmly than this.
const WALL_PER_STRAY: usize = 3;
const STRAY_ALIVE: f32 = 0.6;
/// With fewer empty points round them, they might be in a seki.
const MIN_STRAY_ROOM: usize = 8;

/// How firmly each point is expected to be Black's at the end of the game, from 1, or White's, from -1.
#[derive(Clone, Debug, PartialEq)]
pub struct Ownership(Box<[f32; CELLS]>);

/// The owners of each point in some playouts, added up.
#[derive(Clone)]
pub(super) struct OwnerCounts {
    pub sums: [i32; CELLS],
    pub playouts: u32,
}

impl OwnerCounts {
    pub fn new() -> Self {
        Self { sums: [0; CELLS], playouts: 0 }
    }

    /// Adds the end of a playout, and returns Black's lead there.
    pub fn count(&mut self, board: &Board, scoring: &Scoring) -> f32 {
        self.playouts += 1;
        scoring.lead(board, |at, owner| self.sums[at] += owner)
    }

    pub fn add(&mut self, more: &Self) {
        self.playouts += more.playouts;
        for (sum, more) in self.sums.iter_mut().zip(more.sums) {
            *sum += more;
        }
    }

    pub fn mean(&self) -> Ownership {
        Ownership(Box::new(self.sums.map(|sum| sum as f32 / self.playouts.max(1) as f32)))
    }
}

impl Ownership {
    /// Estimates a position as if either side might move first. The same position always gives the same answer.
    pub fn of(game: &Go, stop: &Stop) -> Self {
        let playouts = (CAREFUL_WORK / game.position().points().len()).min(MAX_CAREFUL_PLAYOUTS);
        let [first, second] =
            Self::by_first_mover(game, playouts / 2, &Parameters::TUNED, &mut Rng::with_seed(0), stop);
        first.mixed_with(&second)
    }

    /// Takes the values that `owner_of` gives for the points of a game's board.
    pub(super) fn from_fn(game: &Go, mut owner_of: impl FnMut(Point) -> f32) -> Self {
        let mut owners = Box::new([0.0; CELLS]);
        for point in game.position().points().iter() {
            owners[at_of(point)] = owner_of(point);
        }
        Self(owners)
    }

    /// Estimates with the side to move going first, and with the other. Capture Go is played on as Go.
    pub(super) fn by_first_mover(
        game: &Go,
        playouts: usize,
        parameters: &Parameters,
        rng: &mut Rng,
        stop: &Stop,
    ) -> [Self; 2] {
        let scoring = Scoring::of(&game.without_history().with_rules(RuleSet::Chinese.into()));
        let mut start = Board::of(game);
        [(); 2].map(|()| {
            let mut counts = OwnerCounts::new();
            while (counts.playouts as usize) < playouts && !stop.is_raised() {
                let mut board = start.clone();
                play_out(&mut board, &scoring, parameters, rng, |_| ());
                counts.count(&board, &scoring);
            }
            start.play(PASS);
            counts.mean()
        })
    }

    pub(super) fn mixed_with(&self, other: &Self) -> Self {
        Self(Box::new(std::array::from_fn(|at| f32::midpoint(self.0[at], other.0[at]))))
    }

    /// How firmly a point is a side's, from -1 to 1.
    pub fn for_side(&self, side: Side, point: Point) -> f32 {
        self.for_stone(Cell::of(side), at_of(point))
    }

    pub(super) fn for_stone(&self, stone: Cell, at: At) -> f32 {
        self.0[at] * stone.sign()
    }

    pub(super) fn mean_for(&self, side: Side, points: Points) -> f32 {
        points.iter().map(|point| self.for_side(side, point)).sum::<f32>() / points.len().max(1) as f32
    }

    /// The points by which Black is expected to win, after the komi.
    pub fn black_lead(&self, game: &Go) -> f32 {
        self.0.iter().sum::<f32>() - Scoring::of(game).komi
    }

    /// The stones to take off for a count: those that are likely to be captured, and strays that were given up.
    pub fn dead(&self, game: &Go) -> Points {
        let likely_captured = self.likely_captured(game);
        let count = game.count(likely_captured);
        likely_captured | Side::ALL.into_iter().flat_map(|side| self.strays(game, &count, side)).collect()
    }

    /// A few stones with no eye in a wide area of the other side's. They might live by playing on, but their owner passed.
    fn strays(&self, game: &Go, count: &Count, side: Side) -> Vec<Points> {
        let board = game.position().points();
        let [own, wall] = [side, !side].map(|side| count.living[side as usize]);
        let is_given_up = |&area: &Points| {
            (area & count.neutral).len() >= MIN_STRAY_ROOM
                && area.len() <= board.len() / 2
                && !area.meets(count.territory[side as usize])
                && (area.grown() & wall).len() >= WALL_PER_STRAY * (area & own).len()
                && self.mean_for(side, area & own) < STRAY_ALIVE
        };
        (board - wall).parts().filter(is_given_up).map(|area| area & own).collect()
    }

    /// The stones that mostly die when the game is played on.
    pub(super) fn likely_captured(&self, game: &Go) -> Points {
        let position = game.position();
        let dead_of =
            |side: Side| position.stones(side).parts().filter(move |&chain| self.mean_for(!side, chain) >= DEAD);
        Side::ALL.into_iter().flat_map(dead_of).collect()
    }
}
