//! The map of the path: a road that winds through the chapters, with each lesson's stars.

use std::f32::consts::{FRAC_PI_2, PI};

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, CursorIcon, FontId, Id, Pos2, Rect, ScrollArea, Sense, Shape, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::ability::HasCourse;
use super::lessons::Lesson;
use super::state::{Course, MAX_STARS, Place};
use crate::screens::board::board_area::BoardArea;
use crate::services::{Services, Translator, names};
use crate::widgets::celebration::paint_star;
use crate::widgets::palette::{BLUE, BLUE_DEEP, EARTH, GREEN, GROUND_EDGE, INK, NAVY, PAPER, PAPER_EDGE, RED, WHITE};
use crate::widgets::panel::{self, PanelButton, describe};
use crate::widgets::{Icon, Paragraph, Speech, paint_badge, paint_fitted, room, scroll, shading, wrapped};

/// The most lessons in a chapter, which has a row of its own.
pub const MAX_ROW: usize = 5;
const MAX_SIZE: Vec2 = vec2(900.0, 130.0);
/// The height of a row at which everything has its plain size.
const PLAIN_HEIGHT: f32 = 80.0;

pub fn show<G: HasCourse>(
    ui: &mut Ui,
    course: &Course<G>,
    board: &mut BoardArea<G>,
    services: &mut Services,
) -> Option<Place> {
    let chosen = show_panel(ui, course, services);
    let clicked = board.fill(ui, services, |_, ui, services| match room::is_narrow(ui) || room::is_short(ui) {
        true => show_list(ui, course, &services.translator),
        false => show_road(ui, course, &services.translator),
    });
    chosen.or(clicked.map(Place::Lesson))
}

fn show_panel<G: HasCourse>(ui: &mut Ui, course: &Course<G>, services: &Services) -> Option<Place> {
    let translator = &services.translator;
    let progress = course.progress();
    let button = |place, key, icon: Option<Icon>| PanelButton::new(place, translator.text(key), icon);
    let next = course.next_lesson(progress);
    let go_on = next.map_or(Place::Puzzles, |(number, _)| Place::Lesson(number));
    let is_daily_solved = progress.daily_solved == services.today();
    let mistakes = progress.open_mistakes().count();
    let mut puzzles = vec![button(Place::Puzzles, "puzzles", None)];
    if mistakes > 0 {
        puzzles.push(PanelButton::new(
            Place::Mistakes,
            translator.format("path-mistakes", [("count", mistakes.into())]),
            None,
        ));
    }
    let unclaimed = course.unclaimed_stars();
    let rows = vec![
        Vec::from_iter(unclaimed.map(|_| button(Place::Claim, "path-claim", Some(Icon::Tick)))),
        vec![
            button(go_on, if progress.last_lesson.is_empty() { "path-start" } else { "path-go-on" }, Some(Icon::Play))
                .primary(),
        ],
        vec![button(Place::Daily, "puzzle-daily", is_daily_solved.then_some(Icon::Tick))],
        puzzles,
        vec![button(Place::Teacher, "teacher", None), button(Place::Game, "back-to-game", None)],
    ];

    let stars = course.total_stars(progress);
    let mut lines = vec![match next {
        Some((number, lesson)) => translator
            .format("path-next", [("number", (number + 1).into()), ("title", lesson.title.get(translator).into())]),
        None => translator.text("path-finished"),
    }];
    let due = course.due_mistakes(services).count();
    let solved = course.solved_count(progress);
    if let Some(stars) = unclaimed {
        lines.push(translator.format("path-unclaimed", [("count", stars.into())]));
    } else if due > 0 {
        lines.push(translator.format("path-due", [("count", due.into())]));
    } else if solved > 0 {
        lines.push(
            translator.format("puzzle-tally", [("solved", solved.into()), ("count", course.puzzles.len().into())]),
        );
    }
    let headline = format!("★ {stars} / {}", course.lessons().count() * usize::from(MAX_STARS));
    panel::show(ui, |mut column| {
        column.titles(&translator.text("path"), &names::name(&services.me(), translator));
        let chosen = column.buttons(rows);
        Speech::calm(headline, lines.join("\n")).show(column);
        chosen
    })
}

/// The lessons one below another, where the road has no room. Returns the number of the one that was clicked.
fn show_list<G: HasCourse>(ui: &mut Ui, course: &Course<G>, translator: &Translator) -> Option<usize> {
    let next = course.next_lesson(course.progress()).map(|(number, _)| number);
    let mut numbers = 0..;
    let mut clicked = None;
    scroll::show(ScrollArea::vertical().auto_shrink(false).content_margin(6), ui, |ui| {
        for chapter in &course.chapters {
            ui.add(Paragraph::new(chapter.title.get(translator)).size(16.0).colour(NAVY));
            for (lesson, number) in chapter.lessons.iter().zip(&mut numbers) {
                let stop = Stop {
                    lesson,
                    number,
                    stars: course.stars(lesson, course.progress()),
                    is_next: next == Some(number),
                };
                let label =
                    format!("{}. {} {}", number + 1, lesson.title.get(translator), "★".repeat(stop.stars.into()));
                let label = wrapped(ui.painter(), &label, 15.0, ui.available_width() - 30.0, Align::Min);
                let button =
                    Button::new(label).selected(stop.is_next).right_text(()).min_size(vec2(ui.available_width(), 32.0));
                if ui.add(button).accessible_name(stop.spoken(translator)).clicked() {
                    clicked = Some(number);
                }
            }
        }
    });
    clicked
}

/// Where the stops are. The road runs left to right, turns, and comes back.
struct Layout {
    area: Rect,
    row_height: f32,
    scale: f32,
}

impl Layout {
    fn new(room: Rect, rows: usize) -> Self {
        let room = room.shrink2(vec2(10.0, 8.0));
        let row_height = (room.height() / rows as f32).min(MAX_SIZE.y);
        let area = Rect::from_center_size(room.center(), vec2(room.width().min(MAX_SIZE.x), row_height * rows as f32));
        Self { area, row_height, scale: (row_height / PLAIN_HEIGHT).min(area.width() / 480.0).clamp(0.7, 1.4) }
    }

    fn pitch(&self) -> f32 {
        self.area.width() / MAX_ROW as f32
    }

    fn stop(&self, row: usize, along: f32) -> Pos2 {
        let column = if row.is_multiple_of(2) { along } else { (MAX_ROW - 1) as f32 - along };
        self.area.min + vec2((column + 0.5) * self.pitch(), (row as f32 + 0.5) * self.row_height)
    }

    /// The road from the start of a row to the start of the next.
    fn road(&self, row: usize, is_last: bool) -> Vec<Pos2> {
        let end = self.stop(row, (MAX_ROW - 1) as f32);
        let outward = self.pitch() * if row.is_multiple_of(2) { 0.48 } else { -0.48 };
        let bend = (0..=16_u8).map(|step| {
            let way = Vec2::angled(PI * f32::from(step) / 16.0 - FRAC_PI_2);
            end + vec2(way.x.max(0.0).sqrt() * outward, (way.y + 1.0) * self.row_height / 2.0)
        });
        [self.stop(row, 0.0), end].into_iter().chain(bend.skip(1).filter(|_| !is_last)).collect()
    }
}

/// Returns the number of the lesson that was clicked.
fn show_road<G: HasCourse>(ui: &Ui, course: &Course<G>, translator: &Translator) -> Option<usize> {
    let layout = Layout::new(ui.max_rect(), course.chapters.len().max(1));
    for row in 0..course.chapters.len() {
        let road = layout.road(row, row + 1 == course.chapters.len());
        ui.painter().line(road.clone(), (11.0 * layout.scale, GROUND_EDGE));
        ui.painter().extend(Shape::dashed_line(&road, (1.5, PAPER), 6.0, 6.0));
    }
    let next = course.next_lesson(course.progress()).map(|(number, _)| number);
    let mut numbers = 0..;
    let mut clicked = None;
    for (row, chapter) in course.chapters.iter().enumerate() {
        let title = chapter.title.get(translator);
        let sign = paint_badge(ui.painter(), layout.stop(row, 0.5) - vec2(0.0, 29.0 * layout.scale), &title, BLUE, 1.0);
        describe(ui, sign, Id::unique(("chapter", row)), Role::Label, &title);
        let spacing = (MAX_ROW - 1) as f32 / chapter.lessons.len().saturating_sub(1).max(1) as f32;
        for ((along, lesson), number) in chapter.lessons.iter().enumerate().zip(&mut numbers) {
            let stars = course.stars(lesson, course.progress());
            let stop = Stop { lesson, number, stars, is_next: next == Some(number) };
            if stop.show(ui, layout.stop(row, along as f32 * spacing), &layout, translator) {
                clicked = Some(number);
            }
        }
    }
    clicked
}

/// One lesson on the road.
struct Stop<'a> {
    lesson: &'a Lesson,
    number: usize,
    stars: u8,
    is_next: bool,
}

impl Stop<'_> {
    fn spoken(&self, translator: &Translator) -> String {
        let title = self.lesson.title.get(translator);
        translator.format(
            "path-stop",
            [("number", (self.number + 1).into()), ("title", title.into()), ("stars", self.stars.into())],
        )
    }

    /// Returns whether it was clicked.
    fn show(&self, ui: &Ui, centre: Pos2, layout: &Layout, translator: &Translator) -> bool {
        let radius = 16.0 * layout.scale;
        let title = self.lesson.title.get(translator);
        let area = Rect::from_center_size(centre + vec2(0.0, radius * 0.5), vec2(layout.pitch() - 4.0, radius * 3.2));
        let response = ui.interact(area, Id::unique(("lesson", self.number)), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, self.spoken(translator)));

        let painter = ui.painter();
        let is_lit = response.hovered() || response.has_focus();
        let (fill, ink) = match self.stars {
            _ if self.is_next => (RED, WHITE),
            0 => (PAPER, EARTH),
            _ => (GREEN, WHITE),
        };
        if self.is_next {
            painter.add(shading::glow(centre, Vec2::splat(radius * 2.0), 0.55, WHITE));
        }
        painter.circle_filled(centre + vec2(0.0, 2.0), radius, EARTH.gamma_multiply(0.4));
        painter.circle(centre, radius, fill, if is_lit { (3.0, BLUE_DEEP) } else { (1.5, PAPER_EDGE) });
        painter.text(centre, Align2::CENTER_CENTER, self.number + 1, FontId::proportional(radius), ink);
        if self.stars > 0 {
            for star in 0..MAX_STARS {
                let at = centre + Vec2::angled((f32::from(star) - 1.0) * 0.72 - FRAC_PI_2) * radius * 1.2;
                paint_star(painter, at, radius * 0.46, star < self.stars);
            }
        }
        let label = Rect::from_center_size(pos2(centre.x, centre.y + radius + 10.0), vec2(area.width(), 16.0));
        paint_fitted(ui, label, Align2::CENTER_CENTER, &title, 13.0 * layout.scale.max(0.9), INK);
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(title).clicked()
    }
}
