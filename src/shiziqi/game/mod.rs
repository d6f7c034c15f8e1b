//! A game against the computer or a second person.

mod coaching;
mod status;

use std::time::Duration;

use egui::{Context, Key, Modifiers, Ui};
use shiziqi_ai::Level;
use shiziqi_play::{Deed, Finish, Intent, News, Phase, Record, Sitting};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Ending, Move, MoveError, Position, Shiziqi, Side};

use super::board::{BoardView, Gesture, Scene};
use super::coach::Coach;
use super::library::Library;
use super::setup::{Rival, Setup};
use super::{Exit, names, sound_of};
use crate::look::dialog::Question;
use crate::look::palette::GREEN;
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
    perfect_is_seated: bool,
    coach: Coach,
    /// Whether a hint was asked for in this position.
    hinting: bool,
    /// A move that waits for the coach to say whether it loses.
    unchecked: Option<Move>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Play(Intent<Move>),
    Restart,
    PlayFrom(Position),
    Hint,
    Review,
    Tutorial,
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
        Self::of(setup, Record::new(Shiziqi::new(Position::start(setup.board, setup.first))), shell)
    }

    fn of(setup: Setup, record: Record<Shiziqi>, shell: &mut Shell) -> Self {
        let mut sitting = Sitting::new(record, shell.wake.clone());
        sitting.seed(shell.rng.u64(..));
        match setup.opponent {
            Rival::Computer(level) => sitting.seat(!setup.my_colour, (shell.surroundings.computer)(level)),
            Rival::Perfect => sitting.seat(!setup.my_colour, (shell.surroundings.computer)(Level::Master)),
            Rival::Person => {}
        }
        Self {
            setup,
            sitting,
            remark: None,
            asking: None,
            draw_mentioned: false,
            perfect_is_seated: false,
            coach: Coach::default(),
            hinting: false,
            unchecked: None,
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    /// Starts again with other settings. A set-up position stays, unless the board or the first mover is changed.
    pub fn change_setup(&mut self, setup: Setup, shell: &mut Shell) {
        // Choosing a colour puts it at the bottom, however the board was turned.
        shell.settings.flipped &= setup.my_colour == self.setup.my_colour;
        shell.settings.shiziqi = setup;
        *self = match (setup.board, setup.first) == (self.setup.board, self.setup.first) {
            true => Self::of(setup, Record::new(self.game().clone()), shell),
            false => Self::new(setup, shell),
        };
    }

    pub fn game(&self) -> &Shiziqi {
        self.sitting.record().game()
    }

    pub fn is_locked(&self) -> bool {
        self.sitting.record().is_locked()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.sitting.phase(), Phase::Over(_))
    }

    pub fn is_asking(&self) -> bool {
        self.asking.is_some()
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
        let scene = self.scene(shell);
        let chosen = self.show_status(ui, &scene, view.has_selection(), library, shell).or_else(|| shortcut(ui));
        let gesture = view.show(ui, &scene, shell);
        match chosen.or_else(|| self.react(gesture?, shell))? {
            Command::Review => return Some(Exit::Review),
            Command::Tutorial => return Some(Exit::Tutorial),
            command => self.request(command, shell),
        }
        ui.ctx().request_repaint();
        None
    }

    /// Does it, or first asks if it would cost the game.
    pub fn request(&mut self, command: Command, shell: &mut Shell) {
        match command {
            Command::Play(Intent::Act(step))
                if shell.settings.warn_of_losing && self.coach.is_working() && !self.hinting =>
            {
                self.unchecked = Some(step);
            }
            _ if self.question(command, shell).is_some() => self.asking = Some(command),
            _ => self.obey(command, shell),
        }
    }

    /// Shows the open question, if there is one. Returns its answer, once it has one.
    pub fn ask(&mut self, ctx: &Context, shell: &mut Shell) -> Option<bool> {
        let command = self.asking?;
        let yes = self.question(command, shell).map_or(Some(false), |question| question.ask(ctx))?;
        self.asking = None;
        if yes {
            self.obey(command, shell);
        }
        ctx.request_repaint();
        Some(yes)
    }

    fn scene(&self, shell: &Shell) -> Scene {
        let position = self.game().position();
        let hint = self.coach.advice().and_then(|advice| advice.best).filter(|_| self.hinting);
        Scene {
            movable: Some(position).filter(|_| matches!(self.sitting.phase(), Phase::PersonToMove(_))),
            arrows: hint.map(|step| (step, GREEN)).into_iter().collect(),
            analysis: self.coach.analysis().filter(|_| shell.settings.mark_moves).cloned(),
            ..Scene::of(position, self.game().moves().last().copied(), self.setup.my_colour)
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

    fn question(&self, command: Command, shell: &Shell) -> Option<Question> {
        let (two_people, mut moves) = (self.setup.opponent == Rival::Person, 0);
        let keys = match command {
            Command::Play(Intent::Act(step)) if shell.settings.warn_of_losing => {
                moves = self.loses_in(step)?;
                ["ask-losing", "ask-losing-body", "losing-yes", "think-again"]
            }
            _ if !self.is_locked() || self.is_over() => return None,
            Command::Restart | Command::PlayFrom(_) => {
                ["ask-restart", "ask-restart-body", "restart-yes", "keep-playing"]
            }
            Command::Play(Intent::Resign) => ["ask-resign", "ask-resign-body", "resign-yes", "keep-playing"],
            Command::Play(Intent::OfferDraw) if two_people => ["ask-draw", "ask-draw-body", "draw-yes", "keep-playing"],
            _ => return None,
        };
        let asker = names::side(if two_people { self.game().turn() } else { self.setup.my_colour }, &shell.words);
        Some(keys.map(|key| shell.words.fill(key, [("side", asker.as_str().into()), ("moves", moves.into())])).into())
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) {
        (self.remark, self.unchecked) = (None, None);
        match command {
            Command::Restart => *self = Self::new(shell.settings.shiziqi, shell),
            Command::PlayFrom(start) => {
                let setup = Setup { board: start.board(), first: start.turn(), my_colour: start.turn(), ..self.setup };
                *self = Self::of(setup, Record::new(Shiziqi::new(start)), shell);
            }
            Command::Hint => self.hinting = matches!(self.sitting.phase(), Phase::PersonToMove(_)),
            Command::Review | Command::Tutorial => {}
            Command::Play(intent) => {
                let before = self.sitting.record().done().len();
                if self.sitting.handle(intent).is_ok() {
                    (self.hinting, shell.settings.tutorial_offered) = (false, true);
                    match self.sitting.record().done().len().cmp(&before) {
                        std::cmp::Ordering::Greater => self.announce(shell),
                        std::cmp::Ordering::Less => shell.play(Sound::Move),
                        std::cmp::Ordering::Equal => {}
                    }
                }
            }
        }
    }

    fn hear_the_computer(&mut self, ui: &Ui, library: &mut Library, shell: &Shell) {
        // While a question is open, the game stays as it was when it was asked.
        if self.asking.is_some() {
            return;
        }
        let now = Duration::from_secs_f64(ui.input(|input| input.time));
        match self.sitting.poll(now) {
            Some(News::Recorded) => self.announce(shell),
            Some(News::DrawDeclined) => self.remark = Some(Remark::DrawDeclined),
            // Only Perfect can fail, on a damaged table. Master takes over until that is rebuilt.
            Some(News::Stuck(_)) => {
                library.report_damage(self.setup.board);
                self.seat_perfect(library, shell);
                self.sitting.handle(Intent::Start).ok();
                ui.ctx().request_repaint();
            }
            None => {}
        }
        if let Some(wait) = self.sitting.next_poll(now) {
            ui.ctx().request_repaint_after(wait);
        }
    }

    /// Sounds the last event, and remarks on it if there is reason to.
    fn announce(&mut self, shell: &Shell) {
        if let Some(Deed::Act(step)) = self.sitting.record().done().last().map(|event| event.deed) {
            shell.play(sound_of(step));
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
        (Modifiers::NONE, Key::H, Command::Hint),
    ];
    shortcuts
        .into_iter()
        .find(|&(modifiers, key, _)| menus::pressed_with(ui, modifiers, key))
        .map(|(.., command)| command)
}
