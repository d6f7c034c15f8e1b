//! A game's course as one player has it.

use shiziqi_play::FileError;

use super::ability::HasCourse;
use super::goal::Goal;
use super::lessons::{self, Chapter, Lesson};
use super::progress::{OwnPuzzle, Progress, ProgressFile};
use super::puzzles::{self, Puzzle};
use crate::screens::screen::CourseSummary;
use crate::services::{NoticeKind, Services};

pub const MAX_STARS: u8 = 3;

pub struct Course<G: HasCourse> {
    pub chapters: Vec<Chapter>,
    pub puzzles: Vec<Puzzle<G>>,
    /// The profile whose progress this is. Guests share one.
    pub player: Option<u64>,
    file: ProgressFile,
    /// The guests' progress, if they have stars and this player has none. Most children start before they get a name.
    unclaimed: Option<ProgressFile>,
}

/// Where the player goes within the course.
#[derive(Clone, Copy)]
pub enum Place {
    Map,
    /// A lesson, by its place in the whole path.
    Lesson(usize),
    /// The player's own mistakes that are due, and then the puzzles that suit.
    Puzzles,
    Daily,
    Mistakes,
    /// The teacher's page, over the map.
    Teacher,
    /// The map, once the guests' progress has become the player's.
    Claim,
    /// Out of the course.
    Game,
}

impl<G: HasCourse> Course<G> {
    pub fn open(services: &mut Services) -> Self {
        let player = services.my_id();
        let file = ProgressFile::open::<G>(player, services);
        if let Some(spoilt) = file.progress.open_mistakes().find(|own| task_of::<G>(own).is_none()) {
            services.notices.add(file.path(), NoticeKind::PartlyUsed, FileError::Nonsense(spoilt.position.clone()));
        }
        let guests =
            (player.is_some() && file.progress.stars.is_empty()).then(|| ProgressFile::open::<G>(None, services));
        Self {
            // A test sees that the file is read.
            chapters: lessons::chapters::<G>().unwrap_or_default(),
            puzzles: puzzles::embedded(),
            player,
            file,
            unclaimed: guests.filter(|guests| !guests.progress.stars.is_empty()),
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.file.progress
    }

    /// Changes the progress by something that the player has done today.
    pub fn record(&mut self, services: &mut Services, change: impl Fn(&mut Progress)) {
        let today = services.today();
        self.file.change(services, |progress| {
            change(progress);
            progress.last_day.clone_from(&today);
        });
    }

    /// The guests' stars that this player may claim.
    pub fn unclaimed_stars(&self) -> Option<usize> {
        self.unclaimed
            .as_ref()
            .filter(|_| self.progress().stars.is_empty())
            .map(|guests| self.total_stars(&guests.progress))
    }

    /// The guests give their progress up only once the player has it.
    pub fn claim(&mut self, services: &mut Services) {
        if let Some(mut guests) = self.unclaimed.take()
            && self.file.change(services, |progress| progress.take_over(&guests.progress))
        {
            guests.change(services, |progress| *progress = Progress::default());
        }
    }

    pub fn total_stars(&self, progress: &Progress) -> usize {
        self.lessons().map(|lesson| usize::from(self.stars(lesson, progress))).sum()
    }

    /// Every lesson, in the order of the path.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> + Clone {
        self.chapters.iter().flat_map(|chapter| &chapter.lessons)
    }

    pub fn stars(&self, lesson: &Lesson, progress: &Progress) -> u8 {
        progress.stars.get(&lesson.id).map_or(0, |&stars| stars.clamp(1, MAX_STARS))
    }

    /// The first unfinished lesson from the one that was last worked on, going round to the start.
    pub fn next_lesson(&self, progress: &Progress) -> Option<(usize, &Lesson)> {
        let last = self.lessons().position(|lesson| lesson.id == progress.last_lesson).unwrap_or(0);
        let numbered = self.lessons().enumerate();
        numbered.clone().skip(last).chain(numbered).find(|(_, lesson)| self.stars(lesson, progress) == 0)
    }

    pub fn solved_count(&self, progress: &Progress) -> usize {
        self.puzzles.iter().filter(|puzzle| progress.solved.contains(&puzzle.name)).count()
    }

    pub fn is_solved(&self, puzzle: &Puzzle<G>) -> bool {
        self.progress().solved.contains(&puzzle.name)
    }

    /// The player's own puzzles that were last seen before today.
    pub fn due_mistakes(&self, services: &Services) -> impl Iterator<Item = &OwnPuzzle> {
        let today = services.today();
        self.progress().open_mistakes().filter(move |mistake| mistake.last_seen < today)
    }

    pub fn level(&self, services: &Services) -> f32 {
        self.progress().level_or(services.my_step())
    }
}

pub fn summary<G: HasCourse>(services: &mut Services) -> CourseSummary {
    let course = Course::<G>::open(services);
    CourseSummary {
        stars: course.total_stars(course.progress()),
        max_stars: course.lessons().count() * usize::from(MAX_STARS),
        solved: course.solved_count(course.progress()),
    }
}

/// The start and the goal of a player's own puzzle, unless it has been spoilt in its file.
pub fn task_of<G: HasCourse>(own: &OwnPuzzle) -> Option<(G, Goal<G::Action>)> {
    let start = own.position.parse::<G>().ok().filter(|start| start.outcome().is_none())?;
    Goal::read(&own.goal, &start).map(|goal| (start, goal))
}
