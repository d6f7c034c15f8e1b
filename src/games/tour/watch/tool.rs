use std::sync::Arc;

use egui::{Align2, Key, Painter, Rect, TextEdit, Ui};
use shiziqi_play::Task;
use shiziqi_rules::plain_text;
use shiziqi_rules::tour::{Board, Construction, NoTour};

use super::camera::Camera;
use super::export;
use super::scene::Scene;
use super::stage::Stage;
use crate::games::tour::painter::Squares;
use crate::games::tour::texts;
use crate::screens::solo::{SoloTool, ToolEntry};
use crate::services::{SaveJob, SaveResult, Services, Translator, say};
use crate::widgets::palette::GROUND;
use crate::widgets::panel::{self, End, PanelButton, PanelColumn};
use crate::widgets::{Icon, dialog, menus, paint_ground};

/// The picture of a longer board would be more than most programs can open.
const MAX_SIDE: usize = 2000;
const FIRST_BOARD: Board = Board { rows: 24, columns: 24, closed: true };

pub const TOOL: ToolEntry =
    ToolEntry { title: "watch", blurb: "watch-blurb", paint: paint_picture, open: |_| Box::new(Watch::new()) };

struct Watch {
    /// The rows and the columns, as they were typed.
    sides: [String; 2],
    closed: bool,
    /// The board that `state` is of.
    board: Option<Board>,
    state: State,
    camera: Camera,
    saving: Option<SaveJob>,
    /// A headline and a sentence, until the next command.
    news: Option<[String; 2]>,
}

enum State {
    Building(Task<Result<Construction, NoTour>>),
    None(NoTour),
    Showing(Show),
}

struct Show {
    tour: Arc<Construction>,
    stages: Vec<Stage>,
    at: usize,
    progress: f32,
    is_playing: bool,
}

#[derive(Clone, Copy)]
enum Command {
    Step(isize),
    TogglePlay,
    Zoom(f32),
    Fit,
    ShowOpenTour,
    SavePicture,
    SaveNumbers,
    Close,
}

impl Show {
    fn is_at_end(&self) -> bool {
        self.at + 1 == self.stages.len() && self.progress >= 1.0
    }

    fn advance(&mut self, ui: &Ui) {
        self.is_playing &= !self.is_at_end();
        if !self.is_playing || dialog::is_open(ui) {
            return;
        }
        let stage = self.stages[self.at];
        self.progress =
            (self.progress + ui.input(|input| input.unstable_dt).min(0.3) / stage.seconds(&self.tour)).min(1.0);
        if self.progress >= 1.0 && stage != Stage::Ride {
            self.at += 1;
            self.progress = 0.0;
        }
        ui.ctx().request_repaint_after_secs(if stage == Stage::Ride { 1.0 / 60.0 } else { 0.2 });
    }
}

impl Watch {
    fn new() -> Self {
        Self {
            sides: [FIRST_BOARD.rows, FIRST_BOARD.columns].map(|side| side.to_string()),
            closed: FIRST_BOARD.closed,
            board: None,
            state: State::None(NoTour::TooLarge),
            camera: Camera::default(),
            saving: None,
            news: None,
        }
    }

    fn build(&mut self, services: &Services) {
        let side = |text: &str| plain_text(text).trim().parse().ok().filter(|side| (1..=MAX_SIDE).contains(side));
        let sides = side(&self.sides[0]).zip(side(&self.sides[1]));
        let board = sides.map(|(rows, columns)| Board { rows, columns, closed: self.closed });
        if std::mem::replace(&mut self.board, board) != board {
            let build = |board| State::Building(Task::start(&services.wake, move |_| Construction::new(board)));
            self.state = board.map_or(State::None(NoTour::TooLarge), build);
            self.camera = Camera::default();
            self.news = None;
        }
        let State::Building(task) = &mut self.state else { return };
        match task.take() {
            Some(Ok(tour)) => {
                let stages = Stage::all(&tour);
                self.state =
                    State::Showing(Show { tour: Arc::new(tour), stages, at: 0, progress: 0.0, is_playing: true });
            }
            Some(Err(reason)) => self.state = State::None(reason),
            None => {}
        }
    }

    fn show_size(&mut self, column: &mut PanelColumn, translator: &Translator) {
        let mut card = column.card(End::Top, 70.0);
        card.spacing_mut().item_spacing = egui::vec2(6.0, 3.0);
        card.spacing_mut().interact_size.y = 28.0;
        card.horizontal_top(|ui| {
            let width = (ui.available_width() - 30.0) / 2.0;
            for (at, key) in ["watch-rows", "watch-columns"].into_iter().enumerate() {
                if at == 1 {
                    ui.add_sized([16.0, 28.0], egui::Label::new("×"));
                }
                let name = translator.text(key);
                let edit =
                    TextEdit::singleline(&mut self.sides[at]).char_limit(9).hint_text(dialog::hint(name.clone()));
                ui.add_sized([width, 28.0], edit.align(Align2::CENTER_CENTER))
                    .accessible_name(&name)
                    .on_hover_text(name);
            }
        });
        card.checkbox(&mut self.closed, translator.text("tour-closed"));
    }

    fn show_panel(&mut self, ui: &mut Ui, translator: &Translator) -> Option<Command> {
        let show = if let State::Showing(show) = &self.state { Some(show) } else { None };
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let live = |command, key, icon| button(command, key, icon).enabled(show.is_some());
        let (play, icon) = match show {
            Some(Show { is_playing: true, .. }) => ("solo-pause", Icon::Pause),
            _ => ("watch-play", Icon::Play),
        };
        let mut rows = vec![
            vec![
                button(Command::Step(-1), "watch-earlier", None).enabled(show.is_some_and(|show| show.at > 0)),
                live(Command::TogglePlay, play, Some(icon)),
                button(Command::Step(1), "watch-later", None).enabled(show.is_some_and(|show| !show.is_at_end())),
            ],
            vec![
                live(Command::Zoom(2.0), "watch-zoom-in", None),
                live(Command::Zoom(0.5), "watch-zoom-out", None),
                live(Command::Fit, "watch-follow", None),
            ],
            vec![
                live(Command::SavePicture, "watch-save-picture", None),
                live(Command::SaveNumbers, "watch-save-numbers", None),
            ],
            vec![button(Command::Close, "solo-back", Some(Icon::Back)).primary()],
        ];
        if matches!(self.state, State::None(_))
            && self.board.is_some_and(|board| Board { closed: false, ..board }.check().is_ok())
        {
            rows.insert(0, vec![button(Command::ShowOpenTour, "watch-try-open", None).primary()]);
        }
        let [headline, body] = self.news.clone().unwrap_or_else(|| match &self.state {
            State::Building(_) => [translator.text("watch-building"), String::new()],
            State::None(NoTour::TooLarge) => {
                ["watch-which", "tour-bad-size"].map(|key| say!(translator, key, most = MAX_SIDE))
            }
            State::None(reason) => ["watch-none", texts::reason(*reason)].map(|key| translator.text(key)),
            State::Showing(show) => show.stages[show.at].caption(&show.tour, translator),
        });
        panel::show(ui, |mut column| {
            column.titles(&translator.text("watch"), &translator.text("watch-guide"));
            self.show_size(&mut column, translator);
            let command = column.buttons(rows);
            column.message(&headline, &body);
            command
        })
    }

    fn execute(&mut self, command: Command, services: &Services) {
        self.closed &= !matches!(command, Command::ShowOpenTour);
        let State::Showing(show) = &mut self.state else { return };
        self.news = None;
        let tour = show.tour.clone();
        let names = |kind| [format!("tour-{}x{}", tour.board.rows, tour.board.columns), services.translator.text(kind)];
        match command {
            Command::Step(by) => {
                show.at = show.at.saturating_add_signed(by).min(show.stages.len() - 1);
                show.progress = 1.0;
                show.is_playing = false;
            }
            Command::TogglePlay if show.is_at_end() => (show.at, show.progress, show.is_playing) = (0, 0.0, true),
            Command::TogglePlay => show.is_playing ^= true,
            Command::Zoom(zoom) => self.camera.zoom = Some(zoom),
            Command::Fit => self.camera.is_steered = false,
            Command::SavePicture if self.saving.is_none() => {
                let names = names("kind-picture");
                self.saving =
                    Some(SaveJob::start(names, "png", "instead-of-picture", move || export::picture(&tour), services));
            }
            Command::SaveNumbers if self.saving.is_none() => {
                let names = names("watch-kind-numbers");
                let numbers = move || Ok(tour.numbers(",").into_bytes());
                self.saving = Some(SaveJob::start(names, "csv", "watch-instead", numbers, services));
            }
            Command::SavePicture | Command::SaveNumbers | Command::ShowOpenTour | Command::Close => {}
        }
    }

    fn finish_saving(&mut self, ui: &Ui, services: &Services) {
        let Some(result) = self.saving.as_mut().and_then(|job| job.update(ui.ctx(), services)) else { return };
        self.saving = None;
        self.news = match result {
            SaveResult::Saved(path) => Some([services.translator.text("saved"), path.display().to_string()]),
            SaveResult::Failed(message) => Some(message),
            SaveResult::Cancelled => None,
        };
        if let (Some(_), State::Showing(show)) = (&self.news, &mut self.state) {
            show.is_playing = false;
        }
    }
}

impl SoloTool for Watch {
    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> bool {
        self.build(services);
        self.finish_saving(ui, services);
        if let State::Showing(show) = &mut self.state {
            show.advance(ui);
        }
        let typed = (self.sides.clone(), self.closed);
        let closes = !ui.ctx().any_popup_open() && menus::pressed(ui, Key::Escape);
        let command = self.show_panel(ui, &services.translator);
        if let Some(command) = command {
            self.execute(command, services);
        }
        if typed != (self.sides.clone(), self.closed) {
            ui.ctx().request_repaint();
        }
        let rect = ui.available_rect_before_wrap();
        paint_ground(ui.painter(), rect);
        if let State::Showing(Show { tour, stages, at, progress, .. }) = &self.state {
            let stage = stages[*at];
            let squares = self.camera.update(ui, rect, tour.board, stage.area(tour, *progress));
            Scene { painter: ui.painter_at(rect), squares, tour, stage }.paint(*progress);
        }
        !closes && !matches!(command, Some(Command::Close))
    }
}

fn paint_picture(painter: &Painter, rect: Rect) {
    painter.rect_filled(rect, 10.0, GROUND);
    let board = Board { rows: 7, columns: 8, closed: true };
    if let Ok(tour) = Construction::new(board) {
        let squares = Squares::within(rect.shrink(2.0), board);
        Scene { painter: painter.clone(), squares, tour: &tour, stage: Stage::Ride }.paint(1.0);
    }
}
