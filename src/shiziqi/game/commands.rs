//! What the player can ask of a game, and what is asked back first.

use std::cmp::Ordering;

use egui::Context;
use shiziqi_play::{Intent, Phase, Record, Sheet};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Position, Shiziqi};

use super::GameScreen;
use crate::look::dialog::Question;
use crate::shell::{Shell, Sound};
use crate::shiziqi::setup::{Rival, Setup};
use crate::shiziqi::{Exit, names};

#[derive(Clone)]
pub enum Command {
    Play(Intent<Move>),
    Restart,
    PlayFrom(Position),
    Open(Box<Record<Shiziqi>>),
    Hint,
    MarkMoves,
    WarnOfLosing,
    StopViewing,
    Leave(Exit),
}

impl Command {
    /// Whether it would help the player, in a way that a rated game does not allow.
    fn is_aid(&self) -> bool {
        use Command::*;
        matches!(self, Play(Intent::Undo | Intent::Seek(_)) | Hint | MarkMoves | WarnOfLosing | Leave(Exit::Edit(_)))
    }
}

impl GameScreen {
    /// Does it, or first asks if it would cost the game or its rating. Returns where that leads.
    pub fn request(&mut self, command: Command, shell: &mut Shell) -> Option<Exit> {
        let is_checking = shell.settings.warn_of_losing && self.coach.is_analysing();
        match command {
            Command::Play(intent) if !self.sitting.allows(intent) => {}
            Command::Hint if !matches!(self.sitting.phase(), Phase::PersonToMove(_)) => {}
            Command::Play(Intent::Act(step)) if is_checking => self.unchecked = Some(step),
            _ if self.question(&command, shell).is_some() => self.asking = Some(command),
            _ => return self.obey(command, shell),
        }
        None
    }

    /// Shows the open question, if there is one. Returns where a yes leads.
    pub fn ask(&mut self, ctx: &Context, shell: &mut Shell) -> Option<Exit> {
        let yes = self.question(self.asking.as_ref()?, shell).map_or(Some(false), |question| question.ask(ctx))?;
        ctx.request_repaint();
        let command = self.asking.take().filter(|_| yes)?;
        self.obey(command, shell)
    }

    fn question(&self, command: &Command, shell: &Shell) -> Option<Question> {
        let (two_people, mut moves) = (self.setup.opponent == Rival::Person, 0);
        let keys = match command {
            Command::Play(Intent::Act(step)) if shell.settings.warn_of_losing => {
                moves = self.loses_in(*step)?;
                ["ask-losing", "ask-losing-body", "losing-yes", "think-again"]
            }
            _ if self.is_over() => return None,
            // Before the first move the editor gives nothing away.
            Command::Leave(_) if !self.is_locked() => return None,
            _ if command.is_aid() && self.is_rated(shell) => {
                ["ask-unrated", "ask-unrated-body", "unrated-yes", "stay-rated"]
            }
            _ if !self.is_locked() => return None,
            Command::Restart | Command::PlayFrom(_) => {
                ["ask-restart", "ask-restart-body", "restart-yes", "keep-playing"]
            }
            Command::Open(_) => ["ask-open", "ask-open-body", "open-yes", "keep-playing"],
            Command::Play(Intent::Resign) => ["ask-resign", "ask-resign-body", "resign-yes", "keep-playing"],
            Command::Play(Intent::OfferDraw) if two_people => ["ask-draw", "ask-draw-body", "draw-yes", "keep-playing"],
            _ => return None,
        };
        let asker = names::side(if two_people { self.game().turn() } else { self.setup.my_colour }, &shell.words);
        Some(keys.map(|key| shell.words.fill(key, [("side", asker.as_str().into()), ("moves", moves.into())])).into())
    }

    fn obey(&mut self, command: Command, shell: &mut Shell) -> Option<Exit> {
        (self.remark, self.unchecked, self.moves) = (None, None, Default::default());
        if command.is_aid() && !self.is_over() && (self.is_locked() || matches!(command, Command::Hint)) {
            self.mark_aided();
        }
        let is_switch = matches!(command, Command::MarkMoves | Command::WarnOfLosing);
        if matches!(command, Command::Restart | Command::PlayFrom(_) | Command::Open(_))
            && self.is_locked()
            && !self.is_over()
        {
            shell.club.add_game(Sheet::of(self.record()), &mut shell.notices);
        }
        match command {
            Command::Restart => *self = Self::new(shell.settings.shiziqi, shell),
            Command::PlayFrom(start) => self.play_from(start, shell),
            Command::Open(record) => self.open(*record, shell),
            Command::Hint => self.hinting = true,
            Command::MarkMoves => shell.settings.mark_moves = true,
            Command::WarnOfLosing => shell.settings.warn_of_losing = true,
            Command::StopViewing => {}
            Command::Leave(exit) => return Some(exit),
            Command::Play(intent) => self.play(intent, shell),
        }
        self.unsaved = true;
        Some(Exit::Back).filter(|_| !is_switch)
    }

    fn play(&mut self, intent: Intent<Move>, shell: &mut Shell) {
        let before = self.record().done().len();
        if self.sitting.handle(intent).is_ok() {
            (self.hinting, shell.settings.tutorial_offered) = (false, true);
            match self.record().done().len().cmp(&before) {
                Ordering::Greater => self.announce(!matches!(intent, Intent::Redo | Intent::Seek(_)), shell),
                Ordering::Less => shell.play(Sound::Move),
                Ordering::Equal => {}
            }
        }
    }

    /// The player takes the side that is to move, against the same opponent.
    fn play_from(&mut self, start: Position, shell: &mut Shell) {
        let setup = Setup { board: start.board(), first: start.turn(), my_colour: start.turn(), ..self.setup };
        *self = Self::starting_at(start, setup, shell);
    }

    fn open(&mut self, record: Record<Shiziqi>, shell: &mut Shell) {
        if !record.is_locked() && record.finish().is_none() && record.terms().players.is_empty() {
            return self.play_from(record.start().position(), shell);
        }
        let mut terms = record.terms().clone();
        if terms.id == 0 {
            (terms.id, terms.began) = (shell.fresh_id(), (shell.surroundings.now)());
        }
        shell.settings.show_moves |= record.is_locked();
        *self = Self::resume(record.with_terms(terms), shell);
        self.mark_aided();
    }
}
