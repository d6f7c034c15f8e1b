//! What the blue panel says and offers during a game.

use egui::Ui;
use shiziqi_play::{Finish, Intent, Phase, Player};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Ending, Side};

use super::{Command, GameScreen, Remark};
use crate::look::Icon;
use crate::look::panel::{self, Choice};
use crate::shell::{Shell, Words, club};
use crate::shiziqi::board::Scene;
use crate::shiziqi::coach::hedged;
use crate::shiziqi::library::Library;
use crate::shiziqi::setup::Rival;
use crate::shiziqi::{Exit, names, seats};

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
            let lit = match self.moves.viewing {
                Some(_) => scene.position.map(|position| position.turn()),
                None => Some(self.game().turn()).filter(|_| !self.is_over()),
            };
            seats::show(&mut column, scene, shell, lit, |side| {
                [self.name(side, shell), self.state(side, words), self.clock(side)]
            });
            column.plaque(&match self.setup.opponent {
                Rival::Person => words.say("against-person"),
                _ if self.has_a_stand_in() => words.say("against-stand-in"),
                rival => words.fill("against-computer", [("level", names::rival(rival, words).into())]),
            });
            column.note(&self.stakes(shell));
            let chosen = column.buttons(self.choices(library, shell));
            let [headline, body] = self.message(holding, library, shell);
            column.message(&headline, &body);
            chosen
        })
    }

    fn name(&self, side: Side, shell: &Shell) -> String {
        let (player, words) = (self.record().player(side), &shell.words);
        match (player, shell.club.ratings.rating(player)) {
            (Player::Named(_), Some(rating)) => {
                words.fill("seat-named", [("name", club::name(player, words).into()), ("rating", rating.into())])
            }
            _ if self.setup.opponent == Rival::Person => names::side(side, words),
            _ => names::about(if self.sitting.is_computer(side) { "seat-computer" } else { "seat-you" }, side, words),
        }
    }

    fn state(&self, side: Side, words: &Words) -> String {
        match self.sitting.phase() {
            _ if self.moves.viewing.is_some() => String::new(),
            Phase::PersonToMove(mover) if mover == side => words.say("state-to-move"),
            Phase::AwaitingStart(mover) if mover == side => words.say("state-waiting"),
            Phase::Thinking(_) if self.sitting.is_computer(side) => words.say("state-thinking"),
            Phase::Over(_) if self.record().winner() == Some(side) => words.say("state-winner"),
            _ => String::new(),
        }
    }

    fn clock(&self, side: Side) -> String {
        let seconds = self.record().time_left(side).map(|left| left.as_millis().div_ceil(1000));
        seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60)).unwrap_or_default()
    }

    /// Whether the game is rated or, at its end, what it did to the ratings. Guests are told nothing of this.
    fn stakes(&self, shell: &Shell) -> String {
        let (words, players) = (&shell.words, &self.record().terms().players);
        let change = |player: &Player| {
            let Player::Named(profile) = player else { return None };
            let change = shell.club.ratings.standing(profile.id)?.change(self.record().terms().id)?;
            Some(format!("{} {change:+}", club::name(player, words)))
        };
        let changes: Vec<String> =
            players.iter().filter(|_| self.is_over() && !self.record().is_aided()).filter_map(change).collect();
        if !changes.is_empty() {
            words.fill("rating-change", [("changes", changes.join("  ").into())])
        } else if players.iter().any(|player| matches!(player, Player::Named(_))) {
            let [black, white] = Side::ALL.map(|side| self.record().player(side));
            let is_uneven = !players.contains(&Player::Guest) && !shell.club.ratings.would_rate(black, white);
            words.say(if self.is_rated(shell) {
                "rated"
            } else if is_uneven {
                "unrated-uneven"
            } else {
                "unrated"
            })
        } else {
            String::new()
        }
    }

    fn choices(&self, library: &mut Library, shell: &Shell) -> Vec<Vec<Choice<Command>>> {
        let choice = |command, key, icon| Choice::new(command, shell.words.say(key), icon);
        let play = |intent, key, icon| choice(Command::Play(intent), key, icon).enabled(self.sitting.allows(intent));
        let history =
            |third| vec![play(Intent::Undo, "undo", Icon::Undo), play(Intent::Redo, "redo", Icon::Redo), third];
        let phase = self.sitting.phase();
        let hint = choice(Command::Hint, "hint", Icon::Question).enabled(matches!(phase, Phase::PersonToMove(_)));
        if let Some(ply) = self.moves.viewing {
            let back = choice(Command::StopViewing, "back-to-game", Icon::Last).leading();
            return vec![vec![back], vec![play(Intent::Seek(ply), "retry-from-here", Icon::Again)]];
        }
        // The first row keeps its place, so that a click from habit never lands on something else.
        let review = choice(Command::Leave(Exit::Review), "review", Icon::Graph);
        let second_row = match phase {
            Phase::AwaitingStart(_) => vec![play(Intent::Start, "start", Icon::Play).leading()],
            Phase::Over(_) => vec![choice(Command::Restart, "play-again", Icon::Again).leading()],
            _ if self.hinting && library.is_missing(self.setup.board) => {
                vec![choice(Command::Leave(Exit::Table), "hint-make-exact", Icon::Tick)]
            }
            _ if !shell.settings.tutorial_offered && !self.is_locked() => {
                vec![choice(Command::Leave(Exit::Tutorial), "tutorial-offer", Icon::Play).leading()]
            }
            _ => vec![play(Intent::OfferDraw, "offer-draw", Icon::Equals), play(Intent::Resign, "resign", Icon::Flag)],
        };
        vec![history(if self.is_over() { review } else { hint }), second_row]
    }

    /// A headline, which may be empty, and a sentence.
    fn message(&self, holding: bool, library: &mut Library, shell: &Shell) -> [String; 2] {
        let words = &shell.words;
        let sentence = match (self.remark, self.moves.viewing, self.sitting.phase()) {
            (remark, None, Phase::Over(finish)) => {
                let said = if let Some(Remark::Said(key)) = remark { Some(words.say(key)) } else { None };
                let lines = [Some(self.reason(finish, words)), said.or_else(|| self.encouragement(shell))];
                return [self.result(words), lines.into_iter().flatten().collect::<Vec<_>>().join("\n")];
            }
            (Some(Remark::Refused(error)), None, _) => names::refusal(error, words),
            (Some(Remark::Said(key)), ..) => words.say(key),
            (_, Some(ply), _) => words.fill("viewing", [("ply", ply.into())]),
            (_, _, Phase::AwaitingStart(_)) => words.say("guide-start"),
            (_, _, Phase::PersonToMove(side)) => {
                self.coaching(side, library, shell).unwrap_or_else(|| self.guidance(side, holding, words))
            }
            _ => self.last_capture(words).unwrap_or_default(),
        };
        [String::new(), sentence]
    }

    fn coaching(&self, mover: Side, library: &mut Library, shell: &Shell) -> Option<String> {
        let (words, settings) = (&shell.words, &shell.settings);
        match self.coach.analysis() {
            _ if self.hinting => {
                Some(self.coach.advice().map_or_else(|| words.say("state-thinking"), |advice| advice.hint(words)))
            }
            Some(analysis) if settings.mark_moves => {
                Some(hedged(names::prospect(analysis.value, mover, words), analysis, words))
            }
            None if (settings.mark_moves || settings.warn_of_losing) && !self.coach.is_working() => {
                Some(library.excuse(self.setup.board, words))
            }
            _ => None,
        }
    }

    fn guidance(&self, mover: Side, holding: bool, words: &Words) -> String {
        if holding {
            words.say("guide-place")
        } else if self.game().occurrences(&self.game().position()) == 2 {
            words.say("guide-repeated")
        } else {
            self.last_capture(words).unwrap_or_else(|| names::about("guide-pick", mover, words))
        }
    }

    fn last_capture(&self, words: &Words) -> Option<String> {
        let count = self.game().moves().last().map(|step| step.captures().len()).filter(|&count| count > 0)?;
        let side = names::side(!self.game().turn(), words);
        Some(words.fill("captured", [("side", side.into()), ("count", count.into())]))
    }

    fn result(&self, words: &Words) -> String {
        match self.record().winner() {
            None => words.say("result-draw"),
            Some(side) if self.setup.opponent == Rival::Person => names::about("result-side", side, words),
            Some(side) if self.sitting.is_computer(side) => words.say("result-computer"),
            Some(_) => words.say("result-you"),
        }
    }

    fn reason(&self, finish: Finish<Side, Ending>, words: &Words) -> String {
        let key = match finish {
            Finish::ByRules(outcome) => match outcome.ending {
                Ending::TooFewStones => "reason-stones",
                Ending::Blockade => "reason-blockade",
                Ending::Repetition => "reason-repetition",
            },
            Finish::ResignedBy(_) => "reason-resigned",
            Finish::DrawAgreed => "reason-agreed",
            Finish::OutOfTime(_) => "reason-time",
            _ => "reason-stated",
        };
        self.record().winner().map_or_else(|| words.say(key), |winner| names::about(key, !winner, words))
    }

    /// After a win, a line that suggests the next level, if the rating says that it is time.
    fn encouragement(&self, shell: &Shell) -> Option<String> {
        let (me, record) = (self.setup.my_colour, self.record());
        let next =
            shell.club.ratings.step_up(record.player(me), record.player(!me)).filter(|_| record.winner() == Some(me));
        next.map(|next| shell.words.fill("step-up", [("level", club::name(&next, &shell.words).into())]))
    }
}
