//! The game in progress: its board, and what it adds to the panel.

use egui::Ui;
use shiziqi_play::{Intent, Phase};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Shiziqi, Side};

use super::Exit;
use super::board::{BoardView, Gesture, Scene};
use super::tablebase::Library;
use crate::screens::board::{Command, GameScreen, Prompt};
use crate::services::{Shell, Sound, Words};
use crate::widgets::Icon;
use crate::widgets::palette::GREEN;
use crate::widgets::panel::Choice;

impl GameScreen<Shiziqi> {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        library: &mut Library,
        shell: &mut Shell,
    ) -> Option<Exit> {
        self.seat_perfect(library, shell);
        // Perfect fails on a damaged table. Master takes over until that is rebuilt.
        if self.hear_the_computer(ui, shell) && self.coaching.perfect_is_seated {
            library.report_damage(self.setup().board);
            self.seat_perfect(library, shell);
            self.sitting.handle(Intent::Start).ok();
            self.object(None);
            ui.ctx().request_repaint();
        }
        self.consult_the_coach(library, shell);
        shell.settings.tutorial_offered |= self.is_locked() || self.is_in_a_room();
        let shown = self.shown();
        let chosen = self.show_status(ui, &shown, self.prompt(view.has_selection(), library, shell), shell);
        let scene = self.scene(&shown, shell);
        self.show_moves(ui, !view.has_keyboard(), shell);
        let gesture = view.show(ui, &scene, shell);
        let command = chosen.or_else(|| self.react(gesture?, shell))?;
        ui.ctx().request_repaint();
        self.request(command, shell)
    }

    fn scene(&self, shown: &Shiziqi, shell: &Shell) -> Scene {
        let (position, coach) = (shown.position(), &self.coaching.coach);
        let still = Scene::of(position, shown.moves().last().copied(), self.setup().my_colour);
        if self.is_viewing() {
            return still;
        }
        let hint = coach.advice().and_then(|advice| advice.best).filter(|_| self.hinting);
        Scene {
            movable: Some(position).filter(|_| self.awaits_a_person()),
            arrows: hint.map(|step| (step, GREEN)).into_iter().collect(),
            analysis: coach.analysis().filter(|_| shell.settings.mark_moves).cloned(),
            ..still
        }
    }

    fn react(&mut self, gesture: Gesture, shell: &Shell) -> Option<Command<Shiziqi>> {
        let is_checking = shell.settings.warn_of_losing && self.coaching.coach.is_analysing();
        match gesture {
            Gesture::Moved(step) if is_checking => self.unchecked = Some(step),
            Gesture::Moved(step) => return Some(Command::Play(Intent::Act(step))),
            Gesture::Selected => self.object(None),
            Gesture::Refused(error) => self.object(Some(error)),
            Gesture::Touched(_) => shell.play(Sound::Refusal),
        }
        None
    }

    fn prompt(&self, holding: bool, library: &mut Library, shell: &Shell) -> Prompt<Shiziqi> {
        let words = &shell.words;
        let leave = |exit, key, icon| Choice::new(Command::Leave(exit), words.say(key), icon);
        let offer = if self.hinting && library.is_missing(self.setup().board) {
            Some(leave(Exit::Table, "hint-make-exact", Icon::Tick))
        } else {
            (!shell.settings.tutorial_offered).then(|| leave(Exit::Tutorial, "tutorial-offer", Icon::Play).leading())
        };
        let sentence = match self.phase() {
            Phase::PersonToMove(side) => {
                self.advice(side, library, shell).unwrap_or_else(|| self.guidance(side, holding, words))
            }
            _ => self.last_capture(words).unwrap_or_default(),
        };
        Prompt {
            opponent: self.has_a_stand_in().then(|| words.say("against-stand-in")),
            note: String::new(),
            sentence,
            offer,
        }
    }

    fn guidance(&self, mover: Side, holding: bool, words: &Words) -> String {
        if holding {
            words.say("guide-place")
        } else if self.game().occurrences(&self.game().position()) == 2 {
            words.say("guide-repeated")
        } else {
            self.last_capture(words).unwrap_or_else(|| words.about("guide-pick", mover))
        }
    }

    fn last_capture(&self, words: &Words) -> Option<String> {
        let count = self.game().moves().last().map(|step| step.captures().len()).filter(|&count| count > 0)?;
        Some(words.fill("captured", [("side", words.colour(!self.game().turn()).into()), ("count", count.into())]))
    }
}
