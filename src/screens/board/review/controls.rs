//! The panel and the keys for going over a game.

use egui::accesskit::Role;
use egui::{Align2, CursorIcon, Id, Key, Rect, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use super::report::Report;
use crate::screens::board::board_game::BoardGame;
use crate::services::Services;
use crate::widgets::Paragraph;
use crate::widgets::palette::{EARTH, GOLD, GOLD_LIGHT, GREEN, INK, RED};
use crate::widgets::panel::{self, End, PanelButton};
use crate::widgets::{Icon, menus, paint_fitted, room};

const LIST_HEIGHT: f32 = 150.0;
const ROW_HEIGHT: f32 = 23.0;
/// How much of a better line fits beside its mistake. The tooltip has the rest.
const MOVES_IN_A_ROW: usize = 3;

#[derive(Clone, Copy)]
pub enum ReviewCommand {
    GoTo(usize),
    ShowMe,
    TryAgain,
    Study,
    Stop,
    GoOn,
    StartOver,
    Leave,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Running,
    Stopped,
    Done,
}

pub struct Controls<'a, G: BoardGame> {
    pub report: &'a Report<G>,
    /// The number of actions before the position on show.
    pub ply: usize,
    pub activity: Activity,
    /// A headline, which may be empty, and a sentence.
    pub message: [String; 2],
    /// The key of the button that leads back.
    pub leave: &'static str,
}

impl<G: BoardGame> Controls<'_, G> {
    /// `show_me` is the coach's button, in a game that has one.
    pub fn show(
        &self,
        ui: &mut Ui,
        show_me: Option<PanelButton<ReviewCommand>>,
        services: &Services,
    ) -> Option<ReviewCommand> {
        let last = self.report.actions.len();
        let pages = [(Key::PageUp, self.ply.saturating_sub(1)), (Key::PageDown, self.ply + 1)];
        let paged = pages.into_iter().find(|&(key, _)| menus::pressed(ui, key)).map(|(_, ply)| ply);
        let keyed = menus::ply_from_keys(ui, self.ply, last).or(paged);
        let mistakes: Vec<usize> = (0..last).filter(|&ply| self.report.mistake(ply).is_some()).collect();
        let list_height = if room::is_short(ui) { LIST_HEIGHT / 2.0 } else { LIST_HEIGHT };
        let chosen = panel::show_wide(ui, |mut column| {
            column.titles(&self.heading(services), &self.accuracies(services));
            let clicked = self.show_mistakes(&mut column.card(End::Top, list_height), &mistakes, services);
            let chosen = column.buttons(self.buttons(&mistakes, show_me, services));
            column.message(&self.message[0], &self.message[1]);
            chosen.or(clicked.map(ReviewCommand::GoTo))
        });
        chosen.or(keyed.map(ReviewCommand::GoTo))
    }

    fn heading(&self, services: &Services) -> String {
        let last = self.report.actions.len();
        let count = self.report.games[last].move_count(last);
        let game = &self.report.games[self.ply];
        // A round is named while it is being played, as in the list of mistakes.
        let (key, number) = match G::COUNTS_ROUNDS {
            true => ("review-round", game.next_move_number(self.ply).min(count)),
            false => ("review-place", game.move_count(self.ply)),
        };
        services.translator.format(key, [("number", number.into()), ("count", count.into())])
    }

    fn accuracies(&self, services: &Services) -> String {
        let translator = &services.translator;
        let [found, count] = self.report.progress();
        let progress = [("found", found.into()), ("count", count.into())];
        match self.activity {
            Activity::Running if found < count => translator.format("review-looking", progress),
            Activity::Running => translator.text("review-confirming"),
            Activity::Stopped if found < count => translator.format("review-stopped", progress),
            Activity::Stopped => translator.text("review-unconfirmed"),
            Activity::Done => {
                let [first, second] = [0, 1].map(|colour| {
                    let accuracy = self.report.accuracy(colour).map_or("-".into(), |percent| format!("{percent}%"));
                    format!("{} {accuracy}", translator.colour(G::COLOURS[colour]))
                });
                translator.format("review-accuracy", [("first", first.into()), ("second", second.into())])
            }
        }
    }

    fn buttons(
        &self,
        mistakes: &[usize],
        show_me: Option<PanelButton<ReviewCommand>>,
        services: &Services,
    ) -> Vec<Vec<PanelButton<ReviewCommand>>> {
        let ply = self.ply;
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, services.translator.text(key), icon);
        let go = |to: Option<usize>, key, icon| {
            button(ReviewCommand::GoTo(to.unwrap_or(ply)), key, icon).enabled(to.is_some())
        };
        let work = match self.activity {
            Activity::Running => button(ReviewCommand::Stop, "review-stop", Some(Icon::Pause)),
            Activity::Stopped => button(ReviewCommand::GoOn, "review-go-on", Some(Icon::Play)),
            // An exact review would only come out the same again.
            Activity::Done => show_me.unwrap_or_else(|| {
                button(ReviewCommand::StartOver, "review-again", None).enabled(!self.report.is_solved())
            }),
        };
        let is_playable = self.report.games[ply].outcome().is_none();
        vec![
            vec![
                go(ply.checked_sub(1), "step-back", Some(Icon::Back)),
                go((ply < self.report.actions.len()).then_some(ply + 1), "step-forward", Some(Icon::Forward)),
            ],
            vec![
                go(mistakes.iter().copied().rfind(|&at| at < ply), "earlier-mistake", None),
                go(mistakes.iter().copied().find(|&at| at > ply), "later-mistake", None),
            ],
            vec![
                button(ReviewCommand::TryAgain, "retry-from-here", None).primary().enabled(is_playable),
                button(ReviewCommand::Study, "review-study", None),
            ],
            vec![work, button(ReviewCommand::Leave, self.leave, None)],
        ]
    }

    /// Lists the first colour's mistakes and then the second's. Returns the ply of the one that was clicked.
    fn show_mistakes(&self, ui: &mut Ui, mistakes: &[usize], services: &Services) -> Option<usize> {
        let mut chosen = None;
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("mistakes").auto_shrink(false).show(ui, |ui| {
            for (place, colour) in G::COLOURS.into_iter().enumerate() {
                let own: Vec<usize> = mistakes.iter().copied().filter(|&ply| self.report.mover(ply) == place).collect();
                let key = if self.activity == Activity::Done { "review-mistakes" } else { "review-mistakes-so-far" };
                let heading = services
                    .translator
                    .format(key, [("side", services.translator.colour(colour).into()), ("count", own.len().into())]);
                let (_, rect) = ui.allocate_space(vec2(ui.available_width(), ROW_HEIGHT));
                ui.painter().circle(rect.left_center() + vec2(9.0, 0.0), 4.5, colour.colour, (1.0, INK));
                paint_parts(ui, rect, &[(&heading, EARTH)]);
                panel::describe(ui, rect, Id::unique(("mistakes of", place)), Role::Label, &heading);
                chosen = own.into_iter().filter(|&ply| self.show_mistake(ui, ply, services)).last().or(chosen);
            }
        });
        chosen
    }

    /// Returns whether it was clicked.
    fn show_mistake(&self, ui: &mut Ui, ply: usize, services: &Services) -> bool {
        let Some(mistake) = self.report.mistake(ply) else { return false };
        let game = &self.report.games[ply];
        let played =
            format!("{}. {}{}", game.next_move_number(ply), game.move_name(mistake.played, services), mistake.sign);
        let names = game.line_names(mistake.better, services);
        let [better, start] = [names.len(), names.len().min(MOVES_IN_A_ROW)]
            .map(|count| services.translator.format("review-better", [("moves", names[..count].join(" ").into())]));
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, true, ply == self.ply, format!("{played} {better}")));
        if ply == self.ply || response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, 6.0, if ply == self.ply { GOLD } else { GOLD_LIGHT });
        }
        let parts = [(played.as_str(), RED), (start.as_str(), GREEN)];
        paint_parts(ui, rect, &parts[..if room::is_narrow(ui) { 1 } else { 2 }]);
        response.on_hover_cursor(CursorIcon::PointingHand).on_hover_ui(Paragraph::tooltip(better)).clicked()
    }
}

fn paint_parts(ui: &Ui, rect: Rect, parts: &[(&str, egui::Color32)]) {
    let mut place = rect.with_min_x(rect.left() + 19.0);
    for &(text, colour) in parts {
        place.min.x += paint_fitted(ui, place, Align2::LEFT_CENTER, text, 14.0, colour) + 8.0;
    }
}
