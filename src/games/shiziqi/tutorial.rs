//! Five small tasks that teach the rules.

use egui::Ui;
use shiziqi_rules::shiziqi::{Move, MoveError, Position, Shiziqi, Side};

use super::board::{BoardView, Gesture, Scene};
use super::{Exit, texts};
use crate::screens::board::{BoardGame, seats};
use crate::services::{Services, Sound};
use crate::widgets::Icon;
use crate::widgets::palette::GREEN;
use crate::widgets::panel::{self, PanelButton};

struct Lesson {
    /// The keys of its title, its task, and what is said once that is done.
    translator: [&'static str; 3],
    position: &'static str,
    /// `None` takes any move.
    wanted: Option<&'static str>,
    /// Whether the move is shown at once, and not only after a miss.
    guided: bool,
}

const LESSONS: [Lesson; 5] = [
    Lesson {
        translator: ["rule-move", "lesson-move", "lesson-move-done"],
        position: "wwwww/...../...../...../bbbbb b",
        wanted: None,
        guided: false,
    },
    Lesson {
        translator: ["rule-capture", "lesson-capture", "lesson-capture-done"],
        position: "w...w/...../..bw./.b.../..... b",
        wanted: Some("b2-b3"),
        guided: false,
    },
    Lesson {
        translator: ["rule-fourth", "lesson-fourth", "lesson-fourth-done"],
        position: "w..../...../.bw.w/b..../..... b",
        wanted: Some("a2-a3"),
        guided: true,
    },
    Lesson {
        translator: ["rule-safe", "lesson-safe", "lesson-safe-done"],
        position: "....w/...../.ww../...b./b...b b",
        wanted: Some("d2-d3"),
        guided: true,
    },
    Lesson {
        translator: ["rule-double", "lesson-double", "lesson-double-done"],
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
    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, services: &mut Services) -> Option<Exit> {
        let Some(lesson) = LESSONS.get(self.lesson) else { return Some(Exit::Back) };
        let position: Position = lesson.position.parse().ok()?;
        let wanted = lesson.wanted.and_then(|text| position.read_move(text).ok());
        let scene = match self.progress {
            Progress::Done(mv) => Scene::of(position.after(mv).ok()?, Some(mv), Side::Black),
            _ => {
                let shown = wanted.filter(|_| lesson.guided || !matches!(self.progress, Progress::Fresh));
                let arrows = shown.map(|mv| (mv, GREEN)).into_iter().collect();
                Scene { movable: Some(position), arrows, ..Scene::of(position, None, Side::Black) }
            }
        };
        let command = self.show_status(ui, lesson, &scene, services);
        match view.show(ui, &scene, services) {
            Some(Gesture::Moved(mv)) if wanted.is_none_or(|wanted| wanted == mv) => {
                services.play(Shiziqi::new(position).sound(mv));
                if position.after(mv).is_ok_and(|after| after.outcome().is_some()) {
                    services.play(Sound::Win);
                }
                self.progress = Progress::Done(mv);
            }
            Some(Gesture::Moved(_)) => {
                services.play(Sound::Refusal);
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

    fn show_status(&self, ui: &mut Ui, lesson: &Lesson, scene: &Scene, services: &Services) -> Option<Command> {
        let (translator, [title, task, praise]) = (&services.translator, lesson.translator);
        let (done, last) = (matches!(self.progress, Progress::Done(_)), self.lesson + 1 == LESSONS.len());
        panel::show(ui, |mut column| {
            if let Some(position) = scene.position {
                seats::show_plain(&mut column, &Shiziqi::new(position), scene.home, scene.movable.is_some(), services);
            }
            column.heading(
                &translator
                    .format("lesson-number", [("number", (self.lesson + 1).into()), ("count", LESSONS.len().into())]),
            );
            let next = PanelButton::new(
                Command::Next,
                translator.text(if last { "lesson-finish" } else { "next" }),
                Icon::Play,
            );
            let leave = PanelButton::new(Command::Leave, translator.text("back-to-game"), None);
            let chosen = column.buttons(vec![vec![next.primary().enabled(done)], vec![leave.enabled(!(done && last))]]);
            let sentence = match self.progress {
                Progress::Fresh => translator.text(task),
                Progress::Refused(error) => texts::refusal(error, translator),
                Progress::Missed => format!("{}\n{}", translator.text(task), translator.text("lesson-missed")),
                Progress::Done(_) => translator.text(praise),
            };
            column.message(&translator.text(if done { "lesson-done" } else { title }), &sentence);
            chosen
        })
    }
}
