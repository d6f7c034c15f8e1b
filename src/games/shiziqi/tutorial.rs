//! Five small tasks that teach the rules.

use egui::Ui;
use shiziqi_rules::shiziqi::{Move, MoveError, Position, Shiziqi, Side};

use super::board::{BoardView, Gesture, Scene};
use super::{Exit, texts};
use crate::screens::board::{BoardGame, seats};
use crate::services::{Shell, Sound};
use crate::widgets::Icon;
use crate::widgets::palette::GREEN;
use crate::widgets::panel::{self, Choice};

struct Lesson {
    /// The keys of its title, its task, and what is said once that is done.
    words: [&'static str; 3],
    position: &'static str,
    /// `None` takes any move.
    wanted: Option<&'static str>,
    /// Whether the move is shown at once, and not only after a miss.
    guided: bool,
}

const LESSONS: [Lesson; 5] = [
    Lesson {
        words: ["rule-move", "lesson-move", "lesson-move-done"],
        position: "wwwww/...../...../...../bbbbb b",
        wanted: None,
        guided: false,
    },
    Lesson {
        words: ["rule-capture", "lesson-capture", "lesson-capture-done"],
        position: "w...w/...../..bw./.b.../..... b",
        wanted: Some("b2-b3"),
        guided: false,
    },
    Lesson {
        words: ["rule-fourth", "lesson-fourth", "lesson-fourth-done"],
        position: "w..../...../.bw.w/b..../..... b",
        wanted: Some("a2-a3"),
        guided: true,
    },
    Lesson {
        words: ["rule-safe", "lesson-safe", "lesson-safe-done"],
        position: "....w/...../.ww../...b./b...b b",
        wanted: Some("d2-d3"),
        guided: true,
    },
    Lesson {
        words: ["rule-double", "lesson-double", "lesson-double-done"],
        position: "..w../..b../wb.../..b../....w b",
        wanted: Some("c2-c3"),
        guided: false,
    },
];

#[derive(Default)]
pub struct Tutorial {
    lesson: usize,
    progress: Progress,
}

#[derive(Clone, Copy, Default)]
enum Progress {
    #[default]
    Fresh,
    Refused(MoveError),
    Missed,
    Done(Move),
}

#[derive(Clone, Copy)]
enum Command {
    Next,
    Leave,
}

impl Tutorial {
    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, shell: &mut Shell) -> Option<Exit> {
        let Some(lesson) = LESSONS.get(self.lesson) else { return Some(Exit::Back) };
        let position: Position = lesson.position.parse().ok()?;
        let wanted = lesson.wanted.and_then(|text| position.read_move(text).ok());
        let scene = match self.progress {
            Progress::Done(step) => Scene::of(position.after(step).ok()?, Some(step), Side::Black),
            _ => {
                let shown = wanted.filter(|_| lesson.guided || !matches!(self.progress, Progress::Fresh));
                let arrows = shown.map(|step| (step, GREEN)).into_iter().collect();
                Scene { movable: Some(position), arrows, ..Scene::of(position, None, Side::Black) }
            }
        };
        let command = self.show_status(ui, lesson, &scene, shell);
        match view.show(ui, &scene, shell) {
            Some(Gesture::Moved(step)) if wanted.is_none_or(|wanted| wanted == step) => {
                shell.play(Shiziqi::new(position).sound(step));
                if position.after(step).is_ok_and(|after| after.outcome().is_some()) {
                    shell.play(Sound::Win);
                }
                self.progress = Progress::Done(step);
            }
            Some(Gesture::Moved(_)) => {
                shell.play(Sound::Refusal);
                self.progress = Progress::Missed;
            }
            Some(Gesture::Refused(error)) => self.progress = Progress::Refused(error),
            _ => {}
        }
        match command? {
            Command::Next => *self = Self { lesson: self.lesson + 1, progress: Progress::Fresh },
            Command::Leave => return Some(Exit::Back),
        }
        None
    }

    fn show_status(&self, ui: &mut Ui, lesson: &Lesson, scene: &Scene, shell: &Shell) -> Option<Command> {
        let (words, [title, task, praise]) = (&shell.words, lesson.words);
        let (done, last) = (matches!(self.progress, Progress::Done(_)), self.lesson + 1 == LESSONS.len());
        panel::show(ui, |mut column| {
            if let Some(position) = scene.position {
                seats::show_plain(&mut column, &Shiziqi::new(position), scene.home, scene.movable.is_some(), shell);
            }
            column.plaque(
                &words.fill("lesson-number", [("number", (self.lesson + 1).into()), ("count", LESSONS.len().into())]),
            );
            let next = Choice::new(Command::Next, words.say(if last { "lesson-finish" } else { "next" }), Icon::Play);
            let leave = Choice::new(Command::Leave, words.say("back-to-game"), None);
            let chosen = column.buttons(vec![vec![next.leading().enabled(done)], vec![leave.enabled(!(done && last))]]);
            let sentence = match self.progress {
                Progress::Fresh => words.say(task),
                Progress::Refused(error) => texts::refusal(error, words),
                Progress::Missed => format!("{}\n{}", words.say(task), words.say("lesson-missed")),
                Progress::Done(_) => words.say(praise),
            };
            column.message(&words.say(if done { "lesson-done" } else { title }), &sentence);
            chosen
        })
    }
}
