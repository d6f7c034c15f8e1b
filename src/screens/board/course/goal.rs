//! What a puzzle or a lesson's page asks for, and whether a move does it.

use shiziqi_ai::Stop;

use super::ability::{Aim, HasCourse};

/// Beyond this, the defence would take seconds to reply.
const MAX_MOVES: u8 = 9;

#[derive(Clone, Debug, PartialEq)]
pub enum Goal<Action> {
    /// Win within so many moves.
    Win(u8),
    /// Win, however long that takes, in a game whose last move may be the other side's.
    WinGame,
    /// Win a piece within so many moves.
    Gain(u8),
    /// The same, however long it takes.
    GainInTheEnd,
    /// Make one of these moves.
    Play(Vec<Action>),
}

impl<Action: Copy + PartialEq> Goal<Action> {
    /// Reads `win 2`, `win`, `gain 3`, `gain`, `play c2-c3 b2-b3`, or `any`.
    pub fn read<G: HasCourse<Action = Action>>(text: &str, game: &G) -> Option<Self> {
        let count = |text: &str| text.parse().ok().filter(|moves| (1..=MAX_MOVES).contains(moves));
        match text.split_once(' ').unwrap_or((text, "")) {
            ("win", "") => Some(Self::WinGame),
            ("win", moves) => count(moves).map(Self::Win),
            ("gain", "") => Some(Self::GainInTheEnd),
            ("gain", moves) => count(moves).map(Self::Gain),
            ("play", moves) => read_choices(moves, game).filter(|moves| !moves.is_empty()).map(Self::Play),
            ("any", "") => Some(Self::Play(game.actions())),
            _ => None,
        }
    }

    /// How many moves the player has.
    pub fn moves(&self) -> u8 {
        match *self {
            Self::Win(moves) | Self::Gain(moves) => moves,
            Self::WinGame | Self::GainInTheEnd => u8::MAX,
            Self::Play(_) => 1,
        }
    }

    /// Whether `action` in `game` completes the task that began at `start`.
    pub fn is_reached<G: HasCourse<Action = Action>>(&self, start: &G, game: &G, action: Action) -> bool {
        let mut after = game.clone();
        let wins = after.replay(action).is_ok() && is_won(start, &after);
        match self {
            Self::Win(_) | Self::WinGame => wins,
            Self::Gain(_) | Self::GainInTheEnd => wins || game.gains(action, start),
            Self::Play(right) => right.contains(&action),
        }
    }

    /// A right move in `game`, with `moves` left.
    pub fn solution<G: HasCourse<Action = Action>>(
        &self,
        start: &G,
        game: &G,
        moves: u8,
        stop: &Stop,
    ) -> Option<Action> {
        match self {
            Self::Play(right) => right.first().copied(),
            _ => game.winning_move(self.aim(start)?, moves, stop),
        }
    }

    /// The other side's best reply in `game`, and whether the goal is still reached with `moves` left.
    pub fn defence<G: HasCourse<Action = Action>>(
        &self,
        start: &G,
        game: &G,
        moves: u8,
        stop: &Stop,
    ) -> Option<(Action, bool)> {
        game.defence(self.aim(start).filter(|_| game.outcome().is_none())?, moves, stop)
    }

    /// The moves of both sides from `start` to the goal, against the best defence. `None` if it cannot be reached.
    pub fn main_line<G: HasCourse<Action = Action>>(&self, start: &G, stop: &Stop) -> Option<Vec<Action>> {
        let mut game = start.clone();
        let mut line = Vec::new();
        for left in (0..self.moves()).rev() {
            let action = self.solution(start, &game, left + 1, stop)?;
            line.push(action);
            if self.is_reached(start, &game, action) {
                return Some(line);
            }
            game.replay(action).ok()?;
            let (reply, _) = self.defence(start, &game, left, stop).filter(|&(_, is_in_time)| is_in_time)?;
            line.push(reply);
            game.replay(reply).ok()?;
            if is_won(start, &game) {
                return Some(line);
            }
        }
        None
    }

    fn aim<'a, G>(&self, start: &'a G) -> Option<Aim<'a, G>> {
        match self {
            Self::Win(_) | Self::WinGame => Some(Aim::Win),
            Self::Gain(_) | Self::GainInTheEnd => Some(Aim::Gain(start)),
            Self::Play(_) => None,
        }
    }
}

/// Whether `game` has ended in a win for the side that was to move at `start`.
pub fn is_won<G: HasCourse>(start: &G, game: &G) -> bool {
    game.outcome().is_some_and(|end| end.winner == Some(start.turn()))
}

/// Reads moves that are each legal in `game`.
pub fn read_choices<G: HasCourse>(text: &str, game: &G) -> Option<Vec<G::Action>> {
    text.split_whitespace().map(|word| game.read_action(word).ok()).collect()
}

/// Reads moves that are made one after another from `game`, and gives the game after them too.
pub fn read_line<G: HasCourse>(text: &str, game: &G) -> Option<(Vec<G::Action>, G)> {
    let mut game = game.clone();
    let follow = |word| game.read_action(word).ok().filter(|&action| game.apply(action).is_ok());
    let line = text.split_whitespace().map(follow).collect::<Option<_>>()?;
    Some((line, game))
}
