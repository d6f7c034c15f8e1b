//! A game against the computer or a second person.

mod coaching;
mod commands;
mod move_list;
mod seating;
mod status;

use std::time::Duration;

use egui::{Key, Modifiers, Ui};
use shiziqi_play::{Deed, Intent, News, Phase, Record, Sheet, Sitting};
use shiziqi_rules::shiziqi::{Move, MoveError, Shiziqi, Side};

use super::board::{BoardView, Gesture, Scene};
use super::coach::Coach;
use super::library::Library;
use super::setup::Setup;
use super::{Exit, sound_of};
use crate::look::palette::GREEN;
use crate::shell::{Shell, Sound, menus};
pub use commands::Command;
use move_list::MoveList;
pub use seating::is_set_up;

/// After 30 moves each without a capture, the players are told that they can agree a draw.
const LONG_QUIET: usize = 60;

pub struct GameScreen {
    setup: Setup,
    sitting: Sitting<Shiziqi>,
    remark: Option<Remark>,
    /// A command that waits for a yes.
    asking: Option<Command>,
    draw_mentioned: bool,
    perfect_is_seated: bool,
    coach: Coach,
    /// Whether a hint was asked for in this position.
    hinting: bool,
    /// A move that waits for the coach to say whether it loses.
    unchecked: Option<Move>,
    moves: MoveList,
    /// Whether the record has changed since it was last saved.
    pub unsaved: bool,
}

/// Something that the panel says until the player next does anything.
#[derive(Clone, Copy)]
enum Remark {
    Refused(MoveError),
    /// The key of a sentence.
    Said(&'static str),
}

impl GameScreen {
    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn record(&self) -> &Record<Shiziqi> {
        self.sitting.record()
    }

    pub fn game(&self) -> &Shiziqi {
        self.record().game()
    }

    pub fn is_locked(&self) -> bool {
        self.record().is_locked()
    }

    pub fn is_over(&self) -> bool {
        self.record().finish().is_some()
    }

    pub fn say(&mut self, key: &'static str) {
        self.remark = Some(Remark::Said(key));
    }

    pub fn set_paused(&mut self, paused: bool) {
        self.sitting.set_paused(paused);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        view: &mut BoardView,
        library: &mut Library,
        shell: &mut Shell,
    ) -> Option<Exit> {
        self.seat_perfect(library, shell);
        self.hear_the_computer(ui, library, shell);
        self.consult_the_coach(library, shell);
        let (whole, current) = (self.whole(), self.game().moves().len());
        let scene = self.scene(&whole, shell);
        let chosen = self.show_status(ui, &scene, view.has_selection(), library, shell).or_else(|| shortcut(ui));
        self.moves.show(ui, &whole, current, !view.has_keyboard(), shell);
        let gesture = view.show(ui, &scene, shell);
        let command = chosen.or_else(|| self.react(gesture?, shell))?;
        ui.ctx().request_repaint();
        self.request(command, shell)
    }

    /// The game with its undone moves.
    fn whole(&self) -> Shiziqi {
        let mut whole = self.game().clone();
        self.record().actions().skip(whole.moves().len()).try_for_each(|step| whole.replay(step)).ok();
        whole
    }

    fn is_rated(&self, shell: &Shell) -> bool {
        let coached = shell.settings.mark_moves || shell.settings.warn_of_losing;
        let [black, white] = Side::ALL.map(|side| self.record().player(side));
        !self.record().is_aided() && !coached && !self.has_a_stand_in() && shell.club.ratings.would_rate(black, white)
    }

    fn mark_aided(&mut self) {
        self.unsaved |= !self.record().is_aided();
        self.sitting.mark_aided();
    }

    fn scene(&self, whole: &Shiziqi, shell: &Shell) -> Scene {
        let ply = self.moves.viewing.unwrap_or(self.game().moves().len()).min(whole.moves().len());
        let position = whole.positions()[ply];
        let still = Scene::of(position, ply.checked_sub(1).map(|before| whole.moves()[before]), self.setup.my_colour);
        if self.moves.viewing.is_some() {
            return still;
        }
        let hint = self.coach.advice().and_then(|advice| advice.best).filter(|_| self.hinting);
        Scene {
            movable: Some(position).filter(|_| matches!(self.sitting.phase(), Phase::PersonToMove(_))),
            arrows: hint.map(|step| (step, GREEN)).into_iter().collect(),
            analysis: self.coach.analysis().filter(|_| shell.settings.mark_moves).cloned(),
            ..still
        }
    }

    fn react(&mut self, gesture: Gesture, shell: &Shell) -> Option<Command> {
        match gesture {
            Gesture::Moved(step) => return Some(Command::Play(Intent::Act(step))),
            Gesture::Selected => self.remark = None,
            Gesture::Refused(error) => self.remark = Some(Remark::Refused(error)),
            Gesture::Touched(_) => shell.play(Sound::Refusal),
        }
        None
    }

    fn hear_the_computer(&mut self, ui: &Ui, library: &mut Library, shell: &mut Shell) {
        // While a question is open, the game stays as it was when it was asked.
        if self.asking.is_some() {
            return;
        }
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        match self.sitting.poll(now) {
            Some(News::Recorded) => {
                (self.unsaved, self.remark) = (true, None);
                self.announce(true, shell);
                ui.ctx().request_repaint();
            }
            Some(News::DrawDeclined) => self.say("draw-declined"),
            // Only Perfect can fail, on a damaged table. Master takes over until that is rebuilt.
            Some(News::Stuck(_)) => {
                library.report_damage(self.setup.board);
                self.seat_perfect(library, shell);
                self.sitting.handle(Intent::Start).ok();
                ui.ctx().request_repaint();
            }
            _ => {}
        }
        if let Some(wait) = self.sitting.next_poll(now) {
            ui.ctx().request_repaint_after(wait);
        }
    }

    /// Sounds the last event, and remarks on it if there is reason to. If it `is_new` and ends the game, the game goes
    /// to the history.
    fn announce(&mut self, is_new: bool, shell: &mut Shell) {
        if is_new {
            self.own_up_to_a_stand_in();
        }
        if let Some(Deed::Act(step)) = self.record().done().last().map(|event| event.deed) {
            shell.play(sound_of(step));
        }
        match self.sitting.phase() {
            Phase::Over(_) => {
                shell.play(match self.record().winner() {
                    Some(side) if self.sitting.is_computer(side) => Sound::Loss,
                    Some(_) => Sound::Win,
                    None => Sound::Draw,
                });
                if is_new {
                    shell.club.add_game(Sheet::of(self.record()), &mut shell.notices);
                }
            }
            Phase::PersonToMove(_) if !self.draw_mentioned && self.game().repeatable().len() > LONG_QUIET => {
                self.draw_mentioned = true;
                self.say("draw-possible");
            }
            _ => {}
        }
    }
}

fn shortcut(ui: &Ui) -> Option<Command> {
    // With Shift first, since a shortcut without it also matches when it is held.
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Y, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Z, Command::Play(Intent::Undo)),
        (Modifiers::NONE, Key::H, Command::Hint),
    ];
    let pressed = shortcuts.into_iter().find(|(modifiers, key, _)| menus::pressed_with(ui, *modifiers, *key));
    pressed.map(|(.., command)| command)
}
