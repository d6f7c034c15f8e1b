//! One try at one puzzle, against the best defence.

use shiziqi_play::{Task, Wake};

use super::ability::HasPuzzles;
use super::collection::Puzzle;

/// Seconds before the defence replies, so that both moves are seen.
const PAUSE: f64 = 0.7;

pub struct Attempt<G: HasPuzzles> {
    pub game: G,
    pub has_begun: bool,
    pub moves_left: u8,
    pub state: State<G::Action>,
}

pub enum State<Move> {
    ToMove(Hint<Move>),
    /// The task gives the reply, and whether the win still comes in time.
    Defending {
        task: Task<Option<(Move, bool)>>,
        not_before: f64,
    },
    Solved,
    Failed,
}

pub enum Hint<Move> {
    NotAsked,
    Seeking(Task<Option<Move>>),
    Found(Move),
}

impl<G: HasPuzzles> Attempt<G> {
    pub fn new(puzzle: &Puzzle<G>) -> Self {
        Self {
            game: puzzle.game.clone(),
            has_begun: false,
            moves_left: puzzle.moves,
            state: State::ToMove(Hint::NotAsked),
        }
    }

    pub fn play(&mut self, mv: G::Action, now: f64, wake: &Wake) {
        self.advance(mv);
        self.moves_left = self.moves_left.saturating_sub(1);
        let game = self.game.clone();
        let moves = self.moves_left;
        self.state = if game.outcome().is_some_and(|outcome| outcome.winner.is_some()) {
            State::Solved
        } else {
            let task = Task::start(wake, move |stop| game.defence(moves, stop));
            State::Defending { task, not_before: now + PAUSE }
        };
    }

    pub fn ask_for_a_hint(&mut self, wake: &Wake) {
        let game = self.game.clone();
        let moves = self.moves_left;
        if let State::ToMove(hint @ Hint::NotAsked) = &mut self.state {
            *hint = Hint::Seeking(Task::start(wake, move |stop| game.winning_move(moves, stop)));
        }
    }

    /// Takes in a hint or a reply that is ready. Returns the reply.
    pub fn poll(&mut self, now: f64) -> Option<G::Action> {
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

    fn advance(&mut self, mv: G::Action) {
        self.has_begun |= self.game.replay(mv).is_ok();
    }
}
