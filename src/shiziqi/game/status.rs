//! What the blue panel says and offers during a game.

use egui::Ui;
use shiziqi_play::{Finish, Intent, Phase};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Ending, Side};

use super::{Command, GameScreen, Remark, winner};
use crate::look::Icon;
use crate::look::panel::{self, Choice};
use crate::shell::{Shell, Words};
use crate::shiziqi::board::Scene;
use crate::shiziqi::coach::hedged;
use crate::shiziqi::library::Library;
use crate::shiziqi::setup::Rival;
use crate::shiziqi::{names, seats};

impl GameScreen {
    pub(super) fn show_status(
        &self,
        ui: &mut Ui,
        scene: &Scene,
        holding: bool,
        library: &mut Library,
        shell: &Shell,
    ) -> Option<Command> {
        let words = &shell.words;
        panel::show(ui, |mut column| {
            let lit = Some(self.game().turn()).filter(|_| !matches!(self.sitting.phase(), Phase::Over(_)));
            seats::show(&mut column, scene, shell, lit, |side| [self.name(side, words), self.state(side, words)]);
            column.plaque(&match self.setup.opponent {
                Rival::Person => words.say("against-person"),
                Rival::Perfect if !self.perfect_is_seated => words.say("against-stand-in"),
                rival => words.fill("against-computer", [("level", names::rival(rival, words).into())]),
            });
            let chosen = column.buttons(self.choices(shell));
            let [headline, body] = self
                .coaching(library, shell)
                .map_or_else(|| self.message(holding, words), |said| [String::new(), said]);
            column.message(&headline, &body);
            chosen
        })
    }

    fn name(&self, side: Side, words: &Words) -> String {
        match self.setup.opponent {
            Rival::Person => names::side(side, words),
            _ => names::about(if self.sitting.is_computer(side) { "seat-computer" } else { "seat-you" }, side, words),
        }
    }

    fn state(&self, side: Side, words: &Words) -> String {
        match self.sitting.phase() {
            Phase::PersonToMove(mover) if mover == side => words.say("state-to-move"),
            Phase::AwaitingStart(mover) if mover == side => words.say("state-waiting"),
            Phase::Thinking(_) if self.sitting.is_computer(side) => words.say("state-thinking"),
            Phase::Over(finish) if winner(finish) == Some(side) => words.say("state-winner"),
            _ => String::new(),
        }
    }

    fn choices(&self, shell: &Shell) -> Vec<Vec<Choice<Command>>> {
        let choice = |command, key, icon| Choice::new(command, shell.words.say(key), icon);
        let play = |intent, key, icon| choice(Command::Play(intent), key, icon).enabled(self.sitting.allows(intent));
        let history =
            |third| vec![play(Intent::Undo, "undo", Icon::Undo), play(Intent::Redo, "redo", Icon::Redo), third];
        let phase = self.sitting.phase();
        let hint = choice(Command::Hint, "hint", Icon::Question).enabled(matches!(phase, Phase::PersonToMove(_)));
        match phase {
            Phase::AwaitingStart(_) => vec![vec![play(Intent::Start, "start", Icon::Play).leading()], history(hint)],
            Phase::Over(_) => vec![
                vec![choice(Command::Restart, "play-again", Icon::Again).leading()],
                history(choice(Command::Review, "review", Icon::Graph)),
            ],
            _ if !shell.settings.tutorial_offered && !self.is_locked() => {
                vec![vec![choice(Command::Tutorial, "tutorial-offer", Icon::Play).leading()], history(hint)]
            }
            _ => vec![
                history(hint),
                vec![play(Intent::OfferDraw, "offer-draw", Icon::Equals), play(Intent::Resign, "resign", Icon::Flag)],
            ],
        }
    }

    /// What the coach has to say, unless a remark comes first.
    fn coaching(&self, library: &mut Library, shell: &Shell) -> Option<String> {
        let (words, Phase::PersonToMove(mover), None) = (&shell.words, self.sitting.phase(), self.remark) else {
            return None;
        };
        if self.hinting {
            return Some(self.coach.advice().map_or_else(|| words.say("state-thinking"), |advice| advice.hint(words)));
        }
        match self.coach.analysis() {
            Some(analysis) if shell.settings.mark_moves => {
                Some(hedged(names::prospect(analysis.value, mover, words), analysis, words))
            }
            None if (shell.settings.mark_moves || shell.settings.warn_of_losing) && !self.coach.is_working() => {
                Some(library.excuse(self.setup.board, words))
            }
            _ => None,
        }
    }

    /// A headline, which may be empty, and a sentence.
    fn message(&self, holding: bool, words: &Words) -> [String; 2] {
        let sentence = match (self.sitting.phase(), self.remark) {
            (Phase::Over(finish), _) => return [self.result(finish, words), reason(finish, words)],
            (_, Some(Remark::Refused(error))) => names::refusal(error, words),
            (_, Some(Remark::DrawDeclined)) => words.say("draw-declined"),
            (_, Some(Remark::DrawPossible)) => words.say("draw-possible"),
            (Phase::AwaitingStart(_), None) => words.say("guide-start"),
            (Phase::Thinking(_), None) => self.last_capture(words).unwrap_or_default(),
            (Phase::PersonToMove(_), None) if holding => words.say("guide-place"),
            (Phase::PersonToMove(_), None) if self.game().occurrences(&self.game().position()) == 2 => {
                words.say("guide-repeated")
            }
            (Phase::PersonToMove(side), None) => {
                self.last_capture(words).unwrap_or_else(|| names::about("guide-pick", side, words))
            }
        };
        [String::new(), sentence]
    }

    fn last_capture(&self, words: &Words) -> Option<String> {
        let count = self.game().moves().last().map(|step| step.captures().len()).filter(|&count| count > 0)?;
        Some(
            words.fill("captured", [("side", names::side(!self.game().turn(), words).into()), ("count", count.into())]),
        )
    }

    fn result(&self, finish: Finish<Side, Ending>, words: &Words) -> String {
        match winner(finish) {
            None => words.say("result-draw"),
            Some(side) if self.setup.opponent == Rival::Person => names::about("result-side", side, words),
            Some(side) if self.sitting.is_computer(side) => words.say("result-computer"),
            Some(_) => words.say("result-you"),
        }
    }
}

fn reason(finish: Finish<Side, Ending>, words: &Words) -> String {
    let key = match finish {
        Finish::ByRules(outcome) => match outcome.ending {
            Ending::TooFewStones => "reason-stones",
            Ending::Blockade => "reason-blockade",
            Ending::Repetition => "reason-repetition",
        },
        Finish::ResignedBy(_) => "reason-resigned",
        Finish::DrawAgreed => "reason-agreed",
    };
    winner(finish).map_or_else(|| words.say(key), |winner| names::about(key, !winner, words))
}
