//! A game against the computer or a second person.

mod status;

use std::time::Duration;

use egui::{Key, Modifiers, Ui};
use shiziqi_play::{Deed, Finish, Intent, News, Phase, Record, Sitting};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Ending, Move, MoveError, Position, Shiziqi, Side};

use super::board::{BoardView, Gesture, Scene};
use super::names;
use super::setup::{Rival, Setup};
use crate::look::dialog::Question;
use crate::shell::{Shell, Sound, menus};

/// After 30 moves each without a capture, the players are told that they can agree a draw.
const LONG_QUIET: usize = 60;

pub struct GameScreen {
    setup: Setup,
    sitting: Sitting<Shiziqi>,
    remark: Option<Remark>,
    /// A command that waits for a yes.
    asking: Option<Command>,
    draw_mentioned: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Play(Intent<Move>),
    Restart,
}

/// Something that the panel says until the player next does anything.
#[derive(Clone, Copy)]
enum Remark {
    Refused(MoveError),
    DrawDeclined,
    DrawPossible,
}

impl GameScreen {
    pub fn new(setup: Setup, shell: &mut Shell) -> Self {
        let record = Record::new(Shiziqi::new(Position::start(setup.board, setup.first)));
        let mut sitting = Sitting::new(record, shell.wake.clone());
        sitting.seed(shell.rng.u64(..));
        if let Rival::Computer(level) = setup.opponent {
            sitting.seat(!setup.my_colour, (shell.surroundings.computer)(level));
        }
        Self { setup, sitting, remark: None, asking: None, draw_mentioned: false }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn is_locked(&self) -> bool {
        self.sitting.record().is_locked()
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, shell: &mut Shell) {
        self.hear_the_computer(ui, shell);
        let scene = self.scene();
        let chosen = self.show_status(ui, &scene, view.has_selection(), shell).or_else(|| shortcut(ui));
        let gesture = view.show(ui, &scene, shell);
        if let Some(command) = chosen.or_else(|| self.react(gesture?, shell)) {
            self.request(command, shell);
            ui.ctx().request_repaint();
        }
        if let Some(command) = self.asking
            && let Some(yes) = self.question(command, shell).and_then(|question| question.ask(ui.ctx()))
        {
            self.asking = None;
            if yes {
                self.obey(command, shell);
            }
            ui.ctx().request_repaint();
        }
    }

    /// Does it, or first asks if it would cost the game.
    pub fn request(&mut self, command: Command, shell: &mut Shell) {
        match self.question(command, shell) {
            Some(_) => self.asking = Some(command),
            None => self.obey(command, shell),
        }
    }

    fn game(&self) -> &Shiziqi {
        self.sitting.record().game()
    }

    fn scene(&self) -> Scene {
        let position = self.game().position();
        let movable = matches!(self.sitting.phase(), Phase::PersonToMove(_)).then_some(position);
        Scene { movable, ..Scene::of(position, self.game().moves().last().copied(), self.setup.my_colour) }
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

    fn question(&self, command: Command, shell: &Shell) -> Option<Question> {
        let in_play = self.is_locked() && !matches!(self.sitting.phase(), Phase::Over(_));
        let [title, body, yes, no] = match command {
            _ if !in_play => return None,
            Command::Restart => ["ask-restart", "ask-restart-body", "restart-yes", "keep-playing"],
            Command::Play(Intent::Resign) => ["ask-resign", "ask-resign-body", "resign-yes", "keep-playing"],
            Command::Play(Intent::OfferDraw) if self.setup.opponent == Rival::Person => {
                ["ask-draw", "ask-draw-body", "draw-yes", "keep-playing"]
            }
            Command::Play(_) => return None,
        };
        let asker = if self.setup.opponent == Rival::Person { self.game().turn() } else { self.setup.my_colour };
        let say = |key| names::about(key, asker, &shell.words);
        Some(Question { title: say(title), body: say(body), yes: say(yes), no: say(no) })
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        self.remark = None;
        match command {
            Command::Restart => *self = Self::new(shell.settings.shiziqi, shell),
            Command::Play(intent) => {
                let before = self.sitting.record().done().len();
                if self.sitting.handle(intent).is_ok() {
                    match self.sitting.record().done().len().cmp(&before) {
                        std::cmp::Ordering::Greater => self.announce(shell),
                        std::cmp::Ordering::Less => shell.play(Sound::Move),
                        std::cmp::Ordering::Equal => {}
                    }
                }
            }
        }
    }

    fn hear_the_computer(&mut self, ui: &Ui, shell: &Shell) {
        // While a question is open, the game stays as it was when it was asked.
        if self.asking.is_some() {
            return;
        }
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        match self.sitting.poll(now) {
            Some(News::Recorded) => self.announce(shell),
            Some(News::DrawDeclined) => self.remark = Some(Remark::DrawDeclined),
            Some(News::Stuck(_)) | None => {}
        }
        if let Some(wait) = self.sitting.next_poll(now) {
            ui.ctx().request_repaint_after(wait);
        }
    }

    /// Sounds the last event, and remarks on it if there is reason to.
    fn announce(&mut self, shell: &Shell) {
        if let Some(Deed::Act(step)) = self.sitting.record().done().last().map(|event| event.deed) {
            shell.play(if step.captures().is_empty() { Sound::Move } else { Sound::Capture });
        }
        match self.sitting.phase() {
            Phase::Over(finish) => shell.play(match winner(finish) {
                Some(side) if self.sitting.is_computer(side) => Sound::Loss,
                Some(_) => Sound::Win,
                None => Sound::Draw,
            }),
            Phase::PersonToMove(_) if !self.draw_mentioned && self.game().repeatable().len() > LONG_QUIET => {
                (self.remark, self.draw_mentioned) = (Some(Remark::DrawPossible), true);
            }
            _ => {}
        }
    }
}

fn winner(finish: Finish<Side, Ending>) -> Option<Side> {
    match finish {
        Finish::ByRules(outcome) => outcome.winner,
        Finish::ResignedBy(side) => Some(!side),
        Finish::DrawAgreed => None,
    }
}

fn shortcut(ui: &Ui) -> Option<Command> {
    // With Shift first, since a shortcut without it also matches when it is held.
    let shortcuts = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Y, Command::Play(Intent::Redo)),
        (Modifiers::COMMAND, Key::Z, Command::Play(Intent::Undo)),
    ];
    shortcuts
        .into_iter()
        .find(|&(modifiers, key, _)| menus::pressed_with(ui, modifiers, key))
        .map(|(.., command)| command)
}
