//! Each game's judge of the moves that a step makes.

use anyhow::{Context, Result};
use shiziqi_ai::shiziqi::Solution;
use shiziqi_ai::{Level, Stop, gomoku, reversi, xiangqi};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku};
use shiziqi_rules::reversi::Reversi;
use shiziqi_rules::shiziqi::{self, Bitboards, Board, Shiziqi};
use shiziqi_rules::xiangqi::{Kind, Move, Xiangqi};

/// A side that the engine gives this share of the points has a clear lead.
const CLEAR_LEAD: f32 = 0.97;
const SHARES_LOST: [&str; 3] = ["Loses over 50% of the point", "25 to 50%", "10 to 25%"];

pub struct Judgement<G: Game> {
    /// The error's index in [`Referee::ERROR_SIZES`], if the move was one.
    pub error: Option<usize>,
    /// Whether the move took what was plainly there to take, if anything was.
    pub took_plain_gain: Option<bool>,
    /// Who had a clear lead before the move.
    pub leader: Option<G::Seat>,
}

pub trait Referee<G: Game>: Sync {
    /// The headings of the sizes of error, the largest first.
    const ERROR_SIZES: [&str; 3];
    const PLAIN_GAINS: &str;

    fn judge(&self, game: &G, action: G::Action) -> Result<Judgement<G>>;
}

/// An error is a move that changes the solved result. The sooner it costs a stone, the larger it is.
impl Referee<Shiziqi> for Solution {
    const ERROR_SIZES: [&str; 3] = ["Costs a stone at once", "Within three moves", "Later"];
    const PLAIN_GAINS: &str = "Free stones taken";

    fn judge(&self, game: &Shiziqi, mv: shiziqi::Move) -> Result<Judgement<Shiziqi>> {
        let position = game.position();
        let stones = position.bitboards();
        let before = self.value(&position).context("another board")?;
        let after = self.value(&position.after(mv)?).context("another board")?.one_ply_earlier();
        let count_after = |mv, plies| -best_count(self.board(), stones.after(mv), plies, i32::MAX);
        let costs_a_stone = |plies| count_after(mv, plies) < best_count(self.board(), stones, plies + 1, i32::MAX);
        let size = || [1, 5].into_iter().position(costs_a_stone).unwrap_or(2);
        let lead = stones.mover.len() as i32 - stones.other.len() as i32;
        let is_free = |mv: shiziqi::Move| !mv.captures().is_empty() && count_after(mv, 1) > lead;
        Ok(Judgement {
            error: (after.sign() < before.sign()).then(size),
            took_plain_gain: game.actions().into_iter().any(is_free).then_some(!mv.captures().is_empty()),
            leader: (lead != 0).then(|| if lead > 0 { game.turn() } else { !game.turn() }),
        })
    }
}

/// The lead in stones that the side to move can force within `plies`. The search ends early at `enough`.
fn best_count(board: Board, stones: Bitboards, plies: u8, enough: i32) -> i32 {
    let mut best = None;
    if plies > 0 && !stones.is_beaten() {
        stones.each_move(board, |mv| {
            if best < Some(enough) {
                let enough = best.map_or(i32::MAX, |best: i32| -best);
                best = best.max(Some(-best_count(board, stones.after(mv), plies - 1, enough)));
            }
        });
    }
    best.unwrap_or(stones.mover.len() as i32 - stones.other.len() as i32)
}

/// Judges by the share of the points that Hard gives the mover, before the move and after it.
pub struct Hard;

fn judge_by_share<G: Game>(game: &G, action: G::Action, share: impl Fn(&G) -> Option<f32>) -> Result<Judgement<G>> {
    let mut next = game.clone();
    next.apply(action)?;
    let before = share(game).context("the game is over")?;
    let after = match next.outcome() {
        Some(outcome) => outcome.winner.map_or(0.5, |winner| f32::from(winner == game.turn())),
        None => 1.0 - share(&next).context("the game is over")?,
    };
    let leaders = [(before > CLEAR_LEAD, game.turn()), (1.0 - before > CLEAR_LEAD, next.turn())];
    Ok(Judgement {
        error: [0.5, 0.25, 0.1].into_iter().position(|size| before - after > size),
        took_plain_gain: None,
        leader: leaders.into_iter().find_map(|(leads, seat)| leads.then_some(seat)),
    })
}

impl Referee<Gomoku> for Hard {
    const ERROR_SIZES: [&str; 3] = SHARES_LOST;
    const PLAIN_GAINS: &str = "Fives made";

    fn judge(&self, game: &Gomoku, action: Action) -> Result<Judgement<Gomoku>> {
        let share = |game: &Gomoku| {
            let hard = gomoku::Computer::new(Level::Hard);
            Some(hard.analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ())?.prospect.share())
        };
        let wins = |action| {
            let mut next = game.clone();
            next.apply(action).is_ok() && next.outcome().is_some_and(|outcome| outcome.winner == Some(game.turn()))
        };
        let took_plain_gain = game.actions().into_iter().any(wins).then(|| wins(action));
        Ok(Judgement { took_plain_gain, ..judge_by_share(game, action, share)? })
    }
}

impl Referee<Xiangqi> for Hard {
    const ERROR_SIZES: [&str; 3] = SHARES_LOST;
    const PLAIN_GAINS: &str = "Free pieces taken";

    /// A free piece is an unguarded chariot, horse or cannon. Any capture of one of those counts as taking it.
    fn judge(&self, game: &Xiangqi, mv: Move) -> Result<Judgement<Xiangqi>> {
        let share = |game: &Xiangqi| {
            let hard = xiangqi::Computer::new(Level::Hard);
            Some(hard.analyse(game, &game.actions(), &Stop::new(), &mut |_| ())?.prospect.share())
        };
        let position = game.position();
        let takes_a_piece =
            |mv: Move| matches!(position.kind_at(mv.to), Some(Kind::Chariot | Kind::Horse | Kind::Cannon));
        let is_free = |mv: Move| takes_a_piece(mv) && position.after(mv).moves().iter().all(|reply| reply.to != mv.to);
        let took_plain_gain = game.actions().into_iter().any(is_free).then(|| takes_a_piece(mv));
        Ok(Judgement { took_plain_gain, ..judge_by_share(game, mv, share)? })
    }
}

impl Referee<Reversi> for Hard {
    const ERROR_SIZES: [&str; 3] = SHARES_LOST;
    const PLAIN_GAINS: &str = "Corners taken";

    fn judge(&self, game: &Reversi, mv: shiziqi_rules::reversi::Move) -> Result<Judgement<Reversi>> {
        let share = |game: &Reversi| Some(reversi::Computer::new(Level::Hard).estimate(game, &Stop::new())?.share);
        let corners = reversi::ideas::corner_moves(game.position());
        let took_plain_gain = (!corners.is_empty()).then(|| mv.square().is_some_and(|square| corners.contains(square)));
        Ok(Judgement { took_plain_gain, ..judge_by_share(game, mv, share)? })
    }
}
