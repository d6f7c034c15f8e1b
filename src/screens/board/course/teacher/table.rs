//! The table of pupils.

use egui::accesskit::Role;
use egui::{Align2, Button, FontId, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use shiziqi_play::{Player, Task};

use super::pupils::{Cell, Column, Pupil};
use crate::screens::board::course::ability::HasCourse;
use crate::screens::board::course::state::Course;
use crate::services::{Services, Translator};
use crate::widgets::palette::{BLUE_DEEP, GOLD_LIGHT, INK, PAPER, RED, WHITE};
use crate::widgets::{Paragraph, paint_fitted, paint_sort_arrow};

const HEADING_HEIGHT: f32 = 40.0;
const ROW_HEIGHT: f32 = 26.0;
const TROUBLES_HEIGHT: f32 = 76.0;
const NOTE_HEIGHT: f32 = 44.0;

/// Each column, the key of its heading, and its part of the width in hundredths.
const COLUMNS: [(Column, &str, f32); 9] = [
    (Column::Name, "players-name", 14.0),
    (Column::Step, "teacher-step", 7.0),
    (Column::Lessons, "teacher-lessons", 9.5),
    (Column::Stars, "teacher-stars", 7.5),
    (Column::NextLesson, "teacher-next-lesson", 19.5),
    (Column::Solved, "teacher-solved", 9.5),
    (Column::FirstTry, "teacher-first-try", 10.0),
    (Column::Mistakes, "teacher-mistakes", 10.5),
    (Column::LastDay, "teacher-last-day", 12.5),
];

pub struct PupilTable {
    reading: Option<Task<Vec<Pupil>>>,
    pupils: Vec<Pupil>,
    rows: Vec<Row>,
    /// The reading of the history that the rows' steps are from.
    history_reading: Option<u32>,
    /// The place of the column that is sorted by, and whether in reverse. At first the order is the roster's.
    order: Option<(usize, bool)>,
}

struct Row {
    cells: [Cell; COLUMNS.len()],
    trouble: Option<String>,
}

impl PupilTable {
    pub fn open<G: HasCourse>(services: &mut Services) -> Self {
        // Another copy of the app may have added players or games.
        if let Some(roster) = services.notices.open(&services.profiles.roster_file) {
            services.profiles.roster = roster;
        }
        services.profiles.read_history();
        let named = services.profiles.roster.profiles().iter().cloned().map(Player::Named);
        let players: Vec<Player> = named.chain([Player::Guest]).collect();
        let data = services.platform.folders.data().to_path_buf();
        let reading = Task::start(&services.wake, move |_| {
            players.into_iter().map(|player| Pupil::read::<G>(player, &data)).collect()
        });
        Self { reading: Some(reading), pupils: Vec::new(), rows: Vec::new(), history_reading: None, order: None }
    }

    pub fn show<G: HasCourse>(&mut self, ui: &mut Ui, course: &Course<G>, services: &Services) {
        let translator = &services.translator;
        self.update(course, services);
        if self.reading.is_some() {
            ui.weak(translator.text("history-reading"));
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        self.show_headings(ui, translator);
        let has_trouble = self.rows.iter().any(|row| row.trouble.is_some());
        let has_pupils = !services.profiles.roster.profiles().is_empty();
        let notes_height = if has_pupils { NOTE_HEIGHT } else { 2.0 * NOTE_HEIGHT };
        let height = ui.available_height() - if has_trouble { TROUBLES_HEIGHT } else { notes_height };
        let area = ScrollArea::vertical().id_salt("pupils").max_height(height).auto_shrink(false);
        let width = table_width(ui);
        area.show_rows(ui, ROW_HEIGHT, self.rows.len(), |ui, range| {
            for index in range {
                self.rows[index].show(ui, width, index.is_multiple_of(2), translator);
            }
        });
        ui.add_space(6.0);
        if has_trouble {
            ScrollArea::vertical().id_salt("troubles").max_height(TROUBLES_HEIGHT - 6.0).auto_shrink(false).show(
                ui,
                |ui| {
                    for trouble in self.rows.iter().filter_map(|row| row.trouble.as_ref()) {
                        ui.add(Paragraph::note(trouble).colour(RED));
                    }
                },
            );
        } else {
            if !has_pupils {
                ui.add(Paragraph::new(translator.text("teacher-no-pupils")));
                ui.add_space(6.0);
            }
            ui.add(Paragraph::note(translator.text("teacher-note")).size(13.0));
        }
    }

    fn update<G: HasCourse>(&mut self, course: &Course<G>, services: &Services) {
        if let Some(pupils) = self.reading.as_mut().and_then(Task::take) {
            self.reading = None;
            self.pupils = pupils;
            self.history_reading = None;
        }
        if self.history_reading.replace(services.profiles.readings) != Some(services.profiles.readings) {
            let row = |pupil: &Pupil| Row {
                cells: COLUMNS.map(|(column, ..)| pupil.cell(column, course, services)),
                trouble: pupil.trouble(&services.translator),
            };
            self.rows = self.pupils.iter().map(row).collect();
            self.sort();
        }
    }

    fn sort(&mut self) {
        let Some((column, is_reversed)) = self.order else { return };
        self.rows.sort_by_cached_key(|row| row.cells[column].sort_key());
        if is_reversed {
            self.rows.reverse();
        }
    }

    fn show_headings(&mut self, ui: &mut Ui, translator: &Translator) {
        let (_, rect) = ui.allocate_space(vec2(table_width(ui), HEADING_HEIGHT));
        for (index, (place, (_, key, _))) in places(rect).into_iter().zip(COLUMNS).enumerate() {
            let heading = translator.text(key);
            let name = translator.format("list-sort", [("column", heading.as_str().into())]);
            let button = Button::new(()).frame_when_inactive(false).min_size(place.size());
            let button = ui.place(place, button).accessible_name(&name);
            let text = ui.painter().layout(heading, FontId::proportional(13.0), BLUE_DEEP, place.width() - 18.0);
            ui.painter().galley(place.left_center() + vec2(5.0, -text.size().y / 2.0), text, BLUE_DEEP);
            if let Some((_, is_reversed)) = self.order.filter(|&(sorted, _)| sorted == index) {
                paint_sort_arrow(ui, place, is_reversed);
            }
            if button.on_hover_text(name).clicked() {
                self.order = Some((index, self.order == Some((index, false))));
                self.sort();
            }
        }
    }
}

impl Row {
    fn show(&self, ui: &mut Ui, width: f32, is_striped: bool, translator: &Translator) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::hover());
        response.widget_info(|| {
            let spoken = |(cell, (_, key, _)): (&Cell, _)| format!("{} {}", translator.text(key), cell.text);
            WidgetInfo::labeled(
                Role::Label,
                true,
                self.cells.iter().zip(COLUMNS).map(spoken).collect::<Vec<_>>().join(", "),
            )
        });
        let stripe = if is_striped { WHITE } else { PAPER };
        ui.painter().rect_filled(rect, 0.0, if response.hovered() { GOLD_LIGHT } else { stripe });
        let ink = if self.trouble.is_some() { RED } else { INK };
        for (cell, place) in self.cells.iter().zip(places(rect)) {
            paint_fitted(ui, place.shrink2(vec2(5.0, 0.0)), Align2::LEFT_CENTER, &cell.text, 14.5, ink);
        }
        response.on_hover_text(self.trouble.as_ref().unwrap_or(&self.cells[0].text));
    }
}

fn table_width(ui: &Ui) -> f32 {
    ui.available_width() - ui.spacing().scroll.allocated_width()
}

fn places(row: Rect) -> [Rect; COLUMNS.len()] {
    let mut place = row.with_max_x(row.left());
    COLUMNS.map(|(.., part)| {
        place = row.with_min_x(place.right()).with_max_x(place.right() + row.width() * part / 100.0);
        place
    })
}
