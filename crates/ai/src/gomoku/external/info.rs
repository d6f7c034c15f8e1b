//! Rapfi's `INFO` lines, as lines of play.

use shiziqi_rules::Side;
use shiziqi_rules::gomoku::{Point, Position};

use super::stones::read_point;
use crate::driver::SearchResult;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::gomoku::board::Cell;
use crate::gomoku::network::SCORE_SCALE;

/// The evaluation that means odds of e to 1 to Rapfi, unless its model has another.
const DEFAULT_SCALE: f32 = 200.0;
/// The bound on the log-odds of a position that is not a forced win.
const MAX_LOG_ODDS: f32 = 20.0;

/// Reads the lines of one search. Each comes as `INFO PV` with its rank, an `INFO` for each fact, and `INFO PV DONE`.
pub struct InfoReader<'a> {
    position: &'a Position,
    facts: Facts,
}

/// What has been said of the line that is being printed.
#[derive(Default)]
struct Facts {
    rank: Option<usize>,
    depth: u8,
    nodes: u64,
    /// The evaluation, as a score of our own search.
    score: Option<i32>,
    win_rate: Option<f32>,
    pv: Vec<Cell>,
}

impl<'a> InfoReader<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, facts: Facts::default() }
    }

    /// Takes a line of output. If that completes a line of play, returns it with its rank, from 0.
    pub fn read(&mut self, line: &str) -> Option<(usize, SearchResult<Cell>)> {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["info", "pv", "done"] => return std::mem::take(&mut self.facts).finish(),
            ["info", "pv", rank] => self.facts = Facts { rank: rank.parse().ok(), ..Facts::default() },
            ["info", "depth", depth] => self.facts.depth = depth.parse::<u64>().ok()?.min(255) as u8,
            ["info", "totalnodes", nodes] => self.facts.nodes = nodes.parse().ok()?,
            ["info", "eval", eval] => self.facts.score = read_score(eval),
            ["info", "winrate", rate] => {
                self.facts.win_rate = rate.parse().ok().filter(|rate| (0.0..=1.0).contains(rate))
            }
            ["info", "bestline", ref moves @ ..] => self.facts.pv = self.read_moves(moves),
            _ => {}
        }
        None
    }

    /// Reads moves up to a five, or to the first that is illegal or a foul.
    fn read_moves(&self, moves: &[&str]) -> Vec<Cell> {
        let mut position = *self.position;
        let mut pv = Vec::new();
        for point in moves.iter().map_while(|text| read_point(self.position.board(), text)?) {
            let Ok(after) = position.after(point) else { break };
            if is_foul(&position, point) {
                break;
            }
            pv.push(Cell::of(point));
            if position.five(point, position.turn()).is_some() {
                break;
            }
            position = after;
        }
        pv
    }
}

impl Facts {
    fn finish(self) -> Option<(usize, SearchResult<Cell>)> {
        let score = match (self.score, self.win_rate) {
            (Some(score), _) if score.abs() >= WIN_THRESHOLD => score,
            // An evaluation's scale depends on the engine's model, and a win rate's does not.
            (_, Some(rate)) => score_of((rate / (1.0 - rate)).ln()),
            (score, None) => score?,
        };
        Some((self.rank?, SearchResult { pv: self.pv, score, depth: self.depth.into(), nodes: self.nodes }))
    }
}

/// Whether `point` is forbidden to the side to move.
pub fn is_foul(position: &Position, point: Point) -> bool {
    position.turn() == Side::Black && position.foul(point).is_some()
}

/// Reads a number, or a win or loss in so many plies, such as `+m5`.
fn read_score(text: &str) -> Option<i32> {
    let win_in = |plies: &str| Some(WIN - plies.parse::<u32>().ok()?.min(800) as i32);
    match text.split_once('m') {
        Some(("+", plies)) => win_in(plies),
        Some(("-", plies)) => Some(-win_in(plies)?),
        _ => Some(score_of(text.parse::<i32>().ok()? as f32 / DEFAULT_SCALE)),
    }
}

fn score_of(log_odds: f32) -> i32 {
    (log_odds.clamp(-MAX_LOG_ODDS, MAX_LOG_ODDS) * SCORE_SCALE).round() as i32
}
