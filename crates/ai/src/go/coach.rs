//! What a move does, in the terms that a beginner knows. This module may change in any release.

use shiziqi_rules::go::{Go, Move, Point, Points};

use super::board::{At, Board, Cell, STRIDE, at_of, point_of};

/// What a move does. Each carries the stones that it is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Reason {
    Captures(Points),
    /// It takes stones out of atari.
    Saves(Points),
    DoubleAtari(Points),
    /// It is an atari from which the stones cannot run.
    Catches(Points),
    /// It takes the point that decides between one eye and two, in the mover's own space or in the other side's.
    MakesEyes,
    SpoilsEyes,
    Atari(Points),
    Connects(Points),
    Cuts(Points),
    /// It gives more liberties to stones that had two.
    Strengthens(Points),
    TakesCorner,
    TakesRoom,
    /// It touches stones of both sides.
    DrawsBorder,
    Builds,
    Passes,
    /// It leaves the mover's stones with one liberty, where they can be captured.
    SelfAtari {
        stones: Points,
        capture: Point,
    },
    /// It extends stones that a ladder catches all the same.
    RunsInVain(Points),
    FillsEye,
    /// It leaves stones in atari that could have run.
    Abandons {
        stones: Points,
        capture: Point,
    },
    /// It is on the edge, far from any stone.
    TooLow,
}

impl Reason {
    /// The stones that the reason is about.
    pub fn stones(self) -> Points {
        use Reason::*;
        match self {
            Captures(stones) | Saves(stones) | DoubleAtari(stones) | Catches(stones) | Atari(stones) => stones,
            Connects(stones) | Cuts(stones) | Strengthens(stones) | RunsInVain(stones) => stones,
            SelfAtari { stones, .. } | Abandons { stones, .. } => stones,
            _ => Points::default(),
        }
    }
}

/// The plainest good that a legal stone or pass does.
pub fn merit(game: &Go, mv: Move) -> Reason {
    let Some(point) = mv.point() else { return Reason::Passes };
    let board = Board::of(game);
    let at = at_of(point);
    let beside = board.chains_beside(at);
    let chains = |stone: Cell, wanted: &dyn Fn(At) -> bool| -> Vec<At> {
        beside.iter().copied().filter(|&head| board.cell(head) == stone && wanted(head)).collect()
    };
    let liberties = |head: At| board.chain(head).liberties;
    let [own, other] = [board.turn, board.turn.other()];
    let ataris = chains(other, &|head| liberties(head) == 2 && board.is_safe(at));
    let several = |heads: Vec<At>| if heads.len() > 1 { heads } else { Vec::new() };
    let is_vital = |owner| board.vital_point(at, owner) == Some(at);
    type Fight = (fn(Points) -> Reason, Vec<At>);
    let fights: [Fight; 8] = [
        (Reason::Captures, chains(other, &|head| liberties(head) == 1)),
        (Reason::Saves, chains(own, &|head| liberties(head) == 1 && board.escapes_by_extending(head))),
        (Reason::DoubleAtari, several(ataris.clone())),
        (Reason::Catches, chains(other, &|head| ataris.contains(&head) && board.ladder_works(head, at))),
        (Reason::Atari, ataris.clone()),
        (Reason::Connects, several(chains(own, &|_| true))),
        (Reason::Cuts, several(chains(other, &|_| true))),
        (
            Reason::Strengthens,
            chains(own, &|head| liberties(head) == 2 && board.liberties_after::<3>(at, own).is_full()),
        ),
    ];
    match fights.into_iter().find(|(_, heads)| !heads.is_empty()).map(|(reason, heads)| reason(stones(&board, &heads)))
    {
        Some(reason @ Reason::Captures(_)) => reason,
        _ if is_vital(own) => Reason::MakesEyes,
        _ if is_vital(other) => Reason::SpoilsEyes,
        Some(reason) => reason,
        None if is_alone(game, point) && lines(&board, at).iter().all(|line| (2..=3).contains(line)) => {
            Reason::TakesCorner
        }
        None if is_alone(game, point) => Reason::TakesRoom,
        None if !chains(other, &|_| true).is_empty() => Reason::DrawsBorder,
        None => Reason::Builds,
    }
}

/// The plainest harm that a legal stone or pass does, if it does any. Only a search can tell whether that matters.
pub fn fault(game: &Go, mv: Move) -> Option<Reason> {
    let board = Board::of(game);
    let mut after = board.clone();
    after.play(mv.point().map_or(super::board::PASS, at_of));
    let capture_of = |stone: At| {
        let capture = after.chain(stone).last_liberty();
        (after.chain(stone).liberties == 1 && after.is_legal(capture)).then(|| point_of(capture)).flatten()
    };
    if let Some(point) = mv.point() {
        let at = at_of(point);
        let is_in_atari = |&head: &At| board.cell(head) == board.turn && board.chain(head).liberties == 1;
        let running = board.chains_beside(at).into_iter().find(is_in_atari);
        if let Some(capture) = capture_of(at) {
            return Some(Reason::SelfAtari { stones: stones(&after, &[at]), capture });
        } else if running.is_some_and(|head| !board.escapes_by_extending(head)) && after.captures == board.captures {
            return Some(Reason::RunsInVain(stones(&after, &[at])));
        } else if board.is_own_eye(at) {
            return Some(Reason::FillsEye);
        }
    }
    let could_run =
        |&at: &At| board.cell(at) == board.turn && board.chain(at).liberties == 1 && board.escapes_by_extending(at);
    let left = board.points().filter(could_run).filter_map(|at| Some((at, capture_of(at)?)));
    if let Some((at, capture)) = left.max_by_key(|&(at, _)| board.chain(at).size) {
        return Some(Reason::Abandons { stones: stones(&board, &[at]), capture });
    }
    mv.point()
        .filter(|&point| is_alone(game, point) && lines(&board, at_of(point)).contains(&0))
        .map(|_| Reason::TooLow)
}

fn stones(board: &Board, chains: &[At]) -> Points {
    chains.iter().flat_map(|&stone| board.stones(stone)).filter_map(point_of).collect()
}

fn is_alone(game: &Go, point: Point) -> bool {
    !point.alone().grown().grown().meets(game.position().occupied())
}

/// How many lines lie between a point and the nearer edge, each way.
fn lines(board: &Board, at: At) -> [usize; 2] {
    [at % STRIDE, at / STRIDE].map(|line| (line - 1).min(board.size - line))
}
