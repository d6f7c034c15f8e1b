//! The game in progress: its board, and what it adds to the panel.

use egui::Ui;
use shiziqi_play::{Intent, Phase};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Shiziqi, Side};

use super::Exit;
use super::board::{BoardView, Gesture, Scene};
use super::tablebase::Tables;
use crate::screens::board::{Command, GameScreen, Prompt};
use crate::services::{Services, Sound, Translator};
use crate::widgets::Icon;
use crate::widgets::palette::GREEN;
use crate::widgets::panel::PanelButton;

impl GameScreen<Shiziqi> {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        tables: &mut Tables,
        services: &mut Services,
    ) -> Option<Exit> {
        self.seat_perfect(tables, services);
        // Perfect fails on a damaged table. Master takes over until that is rebuilt.
        if self.hear_the_computer(ui, services) && self.coaching.perfect_is_seated {
            tables.report_damage(self.setup().board);
            self.seat_perfect(tables, services);
            self.sitting.handle(Intent::Start).ok();
            self.object(None);
            ui.ctx().request_repaint();
        }
        self.consult_the_coach(tables, services);
        services.settings.tutorial_offered |= self.is_locked() || self.is_in_a_room();
        let shown = self.shown();
        let chosen = self.show_status(ui, &shown, self.prompt(view.has_selection(), tables, services), services);
        let scene = self.scene(&shown, services);
        self.show_moves(ui, !view.has_keyboard(), services);
        let gesture = view.show(ui, &scene, services);
        let command = chosen.or_else(|| self.react(gesture?, services))?;
        ui.ctx().request_repaint();
        self.request(command, services)
    }

    fn scene(&self, shown: &Shiziqi, services: &Services) -> Scene {
        let (position, coach) = (shown.position(), &self.coaching.coach);
        let still = Scene::of(position, shown.moves().last().copied(), self.setup().my_colour);
        if self.is_viewing() {
            return still;
        }
        let hint = coach.advice().and_then(|advice| advice.best).filter(|_| self.hinting);
        Scene {
            movable: Some(position).filter(|_| self.awaits_a_person()),
            arrows: hint.map(|mv| (mv, GREEN)).into_iter().collect(),
            analysis: coach.analysis().filter(|_| services.settings.mark_moves).cloned(),
            ..still
        }
    }

    fn react(&mut self, gesture: Gesture, services: &Services) -> Option<Command<Shiziqi>> {
        let is_checking = services.settings.warn_of_losing && self.coaching.coach.is_analysing();
        match gesture {
            Gesture::Moved(mv) if is_checking => self.unchecked = Some(mv),
            Gesture::Moved(mv) => return Some(Command::Play(Intent::Act(mv))),
            Gesture::Selected => self.object(None),
            Gesture::Refused(error) => self.object(Some(error)),
            Gesture::Touched(_) => services.play(Sound::Refusal),
        }
        None
    }

    fn prompt(&self, holding: bool, tables: &mut Tables, services: &Services) -> Prompt<Shiziqi> {
        let translator = &services.translator;
        let leave = |exit, key, icon| PanelButton::new(Command::Leave(exit), translator.text(key), icon);
        let offer = if self.hinting && tables.is_missing(self.setup().board) {
            Some(leave(Exit::Table, "hint-make-exact", Icon::Tick))
        } else {
            (!services.settings.tutorial_offered).then(|| leave(Exit::Tutorial, "tutorial-offer", Icon::Play).primary())
        };
        let sentence = match self.phase() {
            Phase::PersonToMove(side) => {
                self.advice(side, tables, services).unwrap_or_else(|| self.guidance(side, holding, translator))
            }
            _ => self.last_capture(translator).unwrap_or_default(),
        };
        Prompt {
            opponent: self.has_a_stand_in().then(|| translator.text("against-stand-in")),
            note: String::new(),
            sentence,
            offer,
        }
    }

    fn guidance(&self, mover: Side, holding: bool, translator: &Translator) -> String {
        if holding {
            translator.text("guide-place")
        } else if self.game().occurrences(&self.game().position()) == 2 {
            translator.text("guide-repeated")
        } else {
            self.last_capture(translator).unwrap_or_else(|| translator.text_for_side("guide-pick", mover))
        }
    }

    fn last_capture(&self, translator: &Translator) -> Option<String> {
        let count = self.game().moves().last().map(|mv| mv.captures().len()).filter(|&count| count > 0)?;
        Some(
            translator
                .format("captured", [("side", translator.colour(!self.game().turn()).into()), ("count", count.into())]),
        )
    }
}
