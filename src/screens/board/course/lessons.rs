//! The lessons, as their file holds them. `docs/course.md` has the format.

use serde::Deserialize;
use shiziqi_rules::Mark;

use super::ability::HasCourse;
use super::goal::{Goal, read_choices, read_line};
use crate::services::{Locale, Translator};

/// The same words in each language.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "(String, String, String)")]
pub struct Text {
    pub english: String,
    pub simplified: String,
    pub traditional: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chapter {
    pub title: Text,
    pub lessons: Vec<Lesson>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// Players' progress names it by this, so it never changes.
    pub id: String,
    pub title: Text,
    pub pages: Vec<Page>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Page {
    pub position: String,
    pub say: Text,
    pub rings: String,
    /// What a page with no goal plays on the board.
    pub moves: String,
    pub goal: String,
    pub hint: Text,
    /// What is said once the moves have been shown, or the goal has been reached.
    pub done: Text,
    pub wrong: Vec<WrongMoves>,
    /// The answer to a wrong move that has no other.
    pub otherwise: Text,
    /// What the texts assert, for the tests.
    pub claims: Vec<String>,
}

/// The answer to some wrong first moves.
#[derive(Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct WrongMoves {
    pub moves: String,
    pub say: Text,
    /// The play that is shown after any of them.
    #[serde(default)]
    pub reply: String,
}

impl From<(String, String, String)> for Text {
    fn from((english, simplified, traditional): (String, String, String)) -> Self {
        Self { english, simplified, traditional }
    }
}

impl Text {
    pub fn get(&self, translator: &Translator) -> String {
        match translator.locale {
            Locale::English => self.english.clone(),
            Locale::Simplified => self.simplified.clone(),
            Locale::Traditional => self.traditional.clone(),
        }
    }

    pub fn if_any(&self, translator: &Translator) -> Option<String> {
        (!self.english.is_empty()).then(|| self.get(translator))
    }
}

pub fn chapters<G: HasCourse>() -> Result<Vec<Chapter>, ron::error::SpannedError> {
    ron::from_str(G::LESSONS)
}

impl Page {
    pub fn start<G: HasCourse>(&self) -> Option<G> {
        self.position.parse().ok()
    }

    pub fn goal<G: HasCourse>(&self, start: &G) -> Option<Goal<G::Action>> {
        Goal::read(&self.goal, start)
    }

    pub fn marks<G: HasCourse>(&self) -> Vec<Mark> {
        let spot = G::spot_named;
        let mark = |word| match str::split_once(word, '-') {
            Some((from, to)) => Some(Mark::Arrow(spot(from)?, spot(to)?)),
            None => spot(word).map(Mark::Circle),
        };
        self.rings.split_whitespace().filter_map(mark).collect()
    }

    /// The page's own answer to a wrong first move, and the play that follows it.
    pub fn answer<G: HasCourse>(&self, start: &G, action: G::Action) -> Option<(&Text, Vec<G::Action>)> {
        let covers =
            |wrong: &&WrongMoves| read_choices(&wrong.moves, start).is_some_and(|moves| moves.contains(&action));
        let wrong = self.wrong.iter().find(covers)?;
        let mut after = start.clone();
        after.replay(action).ok()?;
        Some((&wrong.say, read_line(&wrong.reply, &after)?.0))
    }
}
