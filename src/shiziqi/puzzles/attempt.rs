//! One try at one puzzle, against the best defence.

use shiziqi_ai::shiziqi::Prover;
use shiziqi_play::{Task, Wake};
use shiziqi_rules::shiziqi::{Move, Position};

use super::collection::Puzzle;

/// Seconds before the defence replies, so that both moves are seen.
const PAUSE: f64 = 0.7;

pub struct Attempt {
    pub position: Position,
    pub last: Option<Move>,
    pub moves_left: u8,
    pub state: State,
}

pub enum State {
    ToMove(Hint),
    /// The task gives the reply, and whether the win still comes in time.
    Defending {
        task: Task<Option<(Move, bool)>>,
        not_before: f64,
    },
    Solved,
    Failed,
}

pub enum Hint {
    NotAsked,
    Seeking(Task<Option<Move>>),
    Found(Move),
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { position: puzzle.position, last: None, moves_left: puzzle.moves, state: State::ToMove(Hint::NotAsked) }
    }

    pub fn play(&mut self, step: Move, now: f64, wake: &Wake) {
        self.advance(step);
        self.moves_left = self.moves_left.saturating_sub(1);
        let (position, moves) = (self.position, self.moves_left);
        self.state = if position.outcome().is_some() {
            State::Solved
        } else {
            let task = Task::start(wake, move |stop| Prover::new(stop).defence(&position, moves));
            State::Defending { task, not_before: now + PAUSE }
        };
    }

    pub fn ask_for_a_hint(&mut self, wake: &Wake) {
        let (position, moves) = (self.position, self.moves_left);
        if let State::ToMove(hint @ Hint::NotAsked) = &mut self.state {
            *hint = Hint::Seeking(Task::start(wake, move |stop| Prover::new(stop).winning_move(&position, moves)));
        }
    }

    /// Takes in a hint or a reply that is ready. Returns the reply.
    pub fn poll(&mut self, now: f64) -> Option<Move> {
        match &mut self.state {
            State::ToMove(Hint::Seeking(task)) => {
                self.state = State::ToMove(task.take()?.map_or(Hint::NotAsked, Hint::Found));
                None
            }
            State::Defending { task, not_before } if now >= *not_before => {
                let (reply, in_time) = task.take()??;
                self.advance(reply);
                self.state = if in_time { State::ToMove(Hint::NotAsked) } else { State::Failed };
                Some(reply)
            }
            _ => None,
        }
    }

    fn advance(&mut self, step: Move) {
        (self.position, self.last) = (self.position.after(step).unwrap_or(self.position), Some(step));
    }
}
