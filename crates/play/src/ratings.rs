//! Ratings are worked out from the history, and stored nowhere else, so the two can never disagree.

use std::collections::{BTreeMap, HashMap, HashSet};

use shiziqi_ai::Level;

use crate::{Player, SavedGame, Verdict};

const INITIAL_RATING: i32 = 1000;
const BEGINNER_RATING: i32 = 900;
/// Players this far apart play unrated.
const UNRATED_GAP: i32 = 200;
/// Below this rating, no level would be close enough for a rated game to climb back by.
const MIN_RATING: i32 = BEGINNER_RATING - UNRATED_GAP + 1;

/// Everyone's points at one game for two. They are won from people, and in release 1's games from the named levels.
#[derive(Debug, Default)]
pub struct Ratings {
    standings: HashMap<u64, Standing>,
}

/// One profile's games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// Each rated game's id, with the rating after it.
    rated_games: Vec<(u64, i32)>,
    results: BTreeMap<Player, Results>,
}

/// Counts of games, from one player's side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    /// Games won.
    pub won: u32,
    /// Games drawn.
    pub drawn: u32,
    /// Games lost.
    pub lost: u32,
}

impl Standing {
    /// The first rating, then the rating after each rated game.
    pub fn ratings(&self) -> impl Iterator<Item = i32> {
        std::iter::once(INITIAL_RATING).chain(self.rated_games.iter().map(|&(_, rating)| rating))
    }

    /// How much the game with this id changed the rating, or `None` if it was not rated.
    pub fn change(&self, game: u64) -> Option<i32> {
        let at = self.rated_games.iter().rposition(|&(id, _)| id == game)?;
        Some(self.rated_games[at].1 - self.ratings().nth(at)?)
    }

    /// The results of unaided games against one opponent, rated or not.
    pub fn results_against(&self, level: &Player) -> Results {
        self.results.get(level).copied().unwrap_or_default()
    }
}

impl Ratings {
    /// Works out the ratings at `game`, a [`Notation::NAME`](shiziqi_rules::Notation::NAME).
    ///
    /// Only a game's first finish counts: a loss stands even if it is then undone.
    pub fn of(game: &str, history: &[SavedGame]) -> Self {
        let mut ratings = Self::default();
        for saved in first_finishes(game, history, |saved| !saved.is_aided()) {
            ratings.count(saved);
        }
        ratings
    }

    /// A player's current rating. A guest has none, and nor has a step or an outside engine.
    pub fn rating(&self, player: &Player) -> Option<i32> {
        match player {
            Player::Guest | Player::Engine(_) | Player::Step(_) | Player::Entrant(_) => None,
            Player::Remote { rating, .. } => rating.map(i32::from),
            Player::Named(profile) => {
                let last_game = self.standing(profile.id).and_then(|standing| standing.rated_games.last());
                Some(last_game.map_or(INITIAL_RATING, |&(_, rating)| rating))
            }
            // Past ratings are worked out afresh from these, so none of them may ever change.
            Player::Computer(Level::Beginner) => Some(BEGINNER_RATING),
            Player::Computer(Level::Easy) => Some(1000),
            Player::Computer(Level::Medium) => Some(1100),
            Player::Computer(Level::Hard) => Some(1200),
            Player::Computer(Level::Master) => Some(1300),
            Player::Perfect => Some(1400),
        }
    }

    /// The standing of the profile with this id, if it has finished an unaided game.
    pub fn standing(&self, profile: u64) -> Option<&Standing> {
        self.standings.get(&profile)
    }

    /// Whether an unaided game between these two would be rated.
    pub fn would_rate(&self, a: &Player, b: &Player) -> bool {
        a != b && self.rating(a).zip(self.rating(b)).is_some_and(|(a, b)| (a - b).abs() < UNRATED_GAP)
    }

    /// The level above `level`, once `player` is rated at least half way to it.
    pub fn step_up(&self, player: &Player, level: &Player) -> Option<Player> {
        if level.is_person() {
            return None;
        }
        let reached = self.rating(level)?;
        let next = Self::levels().find(|higher| self.rating(higher) > Some(reached))?;
        (self.rating(player)? >= reached.midpoint(self.rating(&next)?)).then_some(next)
    }

    /// The computer's levels, weakest first.
    pub fn levels() -> impl Iterator<Item = Player> {
        Level::ALL.into_iter().map(Player::Computer).chain([Player::Perfect])
    }

    fn count(&mut self, saved: &SavedGame) {
        let players = [saved.player(0), saved.player(1)];
        let rated = self.would_rate(players[0], players[1]) && !saved.earns_no_points();
        let before = players.map(|player| self.rating(player).unwrap_or(0));
        for (seat, other) in [(0, 1), (1, 0)] {
            let Player::Named(profile) = players[seat] else { continue };
            let standing = self.standings.entry(profile.id).or_default();
            let results = standing.results.entry(players[other].clone()).or_default();
            let (count, change) = match saved.result() {
                Verdict::WonBy(winner) if winner == seat => (&mut results.won, win_points(before[seat], before[other])),
                Verdict::WonBy(_) => (&mut results.lost, -win_points(before[other], before[seat])),
                Verdict::Drawn | Verdict::Unfinished => (&mut results.drawn, draw_points(before[seat], before[other])),
            };
            *count += 1;
            if rated {
                standing.rated_games.push((saved.id(), (before[seat] + change).max(MIN_RATING)));
            }
        }
    }
}

/// Of each game of `game`, the first finish that `counts`, oldest first.
pub(crate) fn first_finishes<'a>(
    game: &str,
    history: &'a [SavedGame],
    counts: fn(&SavedGame) -> bool,
) -> impl Iterator<Item = &'a SavedGame> {
    let mut counted = HashSet::new();
    history.iter().filter(move |saved| {
        saved.is_of(game) && saved.result() != Verdict::Unfinished && counts(saved) && counted.insert(saved.id())
    })
}

fn win_points(winner: i32, loser: i32) -> i32 {
    if (winner - loser).abs() < 100 { 10 + (loser - winner) / 10 } else { 1 }
}

/// The change in one's own rating after a draw: the lower-rated player gains what the other loses.
fn draw_points(own: i32, other: i32) -> i32 {
    if (own - other).abs() < 100 { (other - own) / 10 } else { (other - own).signum() }
}
