//! One task on the board, against the best defence: a puzzle, or a lesson's page with a goal.

use std::time::Duration;

use egui::{Context, Key, Ui};
use shiziqi_play::Task;

use super::ability::HasCourse;
use super::goal::{Goal, is_won};
use super::judge::{Answer, Attempt, Verdict};
use super::lessons::Page;
use super::state::MAX_STARS;
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::coach::{Demo, Hint, marks_after};
use crate::screens::board::view::{BoardInput, MoveRejection, Scene};
use crate::services::Translator;
use crate::services::{Services, Sound};
use crate::widgets::panel::PanelButton;
use crate::widgets::{Character, Moment, MomentState, Reward};
use crate::widgets::{Icon, Mood, Speech, menus};

/// The pause before the defence replies, so that both moves are seen.
const PAUSE: Duration = Duration::from_millis(700);

pub struct Exercise<G: HasCourse> {
    moment: MomentState,
    /// The action that completed the task.
    solved_by: Option<G::Action>,
    /// Whether [`Self::show_board`] has said that it is solved.
    has_reported: bool,
    pub attempt: Attempt<G>,
    state: State<G>,
    hint: Hint<G>,
    rejection: Option<MoveRejection>,
    /// The wrong moves and the hints so far.
    pub slips: u32,
}

enum State<G: HasCourse> {
    ToMove,
    Judging { after: G, action: G::Action, task: Task<Verdict<G::Action>>, not_before: Duration },
    Wrong { after: G, action: G::Action, answer: Answer<G::Action>, demo: Demo<G> },
    Solved(G),
}

#[derive(Clone, Copy)]
pub enum ExerciseCommand {
    Hint,
    TryAgain,
    ShowAgain,
}

impl<G: HasCourse> Exercise<G> {
    pub fn new(start: G, goal: Goal<G::Action>, page: Page) -> Self {
        Self {
            moment: MomentState::None,
            solved_by: None,
            has_reported: false,
            attempt: Attempt::new(start, goal, page),
            state: State::ToMove,
            hint: Hint::default(),
            rejection: None,
            slips: 0,
        }
    }

    pub fn is_solved(&self) -> bool {
        matches!(self.state, State::Solved(_))
    }

    /// Takes in a hint, a reply or a verdict that is ready, and moves a refutation on.
    pub fn update(&mut self, ctx: &Context, services: &Services) {
        self.hint.poll();
        match &mut self.state {
            State::Judging { not_before, .. } if services.time < *not_before => {
                ctx.request_repaint_after(*not_before - services.time)
            }
            State::Judging { after, action, task, .. } => match task.take() {
                Some(Verdict::OnTrack(reply)) => {
                    self.attempt.game = after.clone();
                    self.attempt.game.replay(reply).ok();
                    self.attempt.moves_left = self.attempt.moves_left.saturating_sub(1);
                    self.state = State::ToMove;
                    services.play(self.attempt.game.sound(reply));
                    if is_won(&self.attempt.start, &self.attempt.game) {
                        self.finish(self.attempt.game.clone(), reply, services);
                    }
                }
                Some(Verdict::Wrong(answer)) => {
                    let demo = Demo::new(after.clone(), answer.line(), services).after_reading();
                    self.state = State::Wrong { after: after.clone(), action: *action, answer, demo };
                    self.slips += 1;
                    ctx.request_repaint();
                }
                None => {}
            },
            State::Wrong { demo, .. } => _ = demo.advance(ctx, services),
            State::ToMove | State::Solved(_) => {}
        }
    }

    /// The buttons of a task that is not solved yet.
    pub fn buttons<C>(&self, wrap: impl Fn(ExerciseCommand) -> C, services: &Services) -> Vec<PanelButton<C>> {
        let button = |command, key, icon| PanelButton::new(wrap(command), services.translator.text(key), icon);
        match &self.state {
            State::Wrong { answer, .. } => {
                let again =
                    button(ExerciseCommand::ShowAgain, "show-me", Icon::Play).enabled(!answer.line().is_empty());
                vec![button(ExerciseCommand::TryAgain, "try-again", Icon::Again).primary(), again]
            }
            state => {
                vec![button(ExerciseCommand::Hint, "hint", Icon::Question).enabled(matches!(state, State::ToMove))]
            }
        }
    }

    /// What the coach says. `task` is for when nothing has happened, and `idea` is the first hint of the first move.
    pub fn speech(&self, task: Speech, idea: Option<String>, services: &Services) -> Speech {
        let translator = &services.translator;
        let body = match (&self.state, self.rejection) {
            (State::Solved(_), _) => return Speech { mood: Mood::Glad, ..task },
            (State::Wrong { after, action, answer, .. }, _) => {
                let body = self.explain(after, *action, answer, services);
                return match answer {
                    Answer::Beside => Speech::calm(translator.text("puzzle-think-again"), body),
                    _ => Speech { mood: Mood::Surprised, headline: translator.text("puzzle-failed"), body },
                };
            }
            (State::Judging { .. }, _) => translator.text("state-thinking"),
            (State::ToMove, Some(rejection)) => format!("{}\n{}", rejection.text(translator), task.body),
            (State::ToMove, None) if self.hint.is_asked() => {
                let idea = idea.filter(|_| !self.attempt.has_begun());
                self.hint.sentence(idea, translator).unwrap_or_else(|| translator.text("hint-marked"))
            }
            (State::ToMove, None) if self.attempt.has_begun() => translator.text("puzzle-going-well"),
            (State::ToMove, None) => task.body,
        };
        Speech { body, ..task }
    }

    /// Shows the board, and carries out `command` or what the player does there. Returns whether the task was just solved.
    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        command: Option<ExerciseCommand>,
        board: &mut BoardArea<G>,
        services: &mut Services,
    ) -> bool {
        let home = self.attempt.start.turn();
        let mut marks = self.hint.marks(&services.translator);
        let scene = match &self.state {
            State::ToMove => {
                if !self.attempt.has_begun() && marks.is_empty() {
                    marks = self.attempt.page.marks::<G>();
                }
                let hint = self.hint.action();
                Scene { is_playable: true, hint, marks: &marks, ..Scene::of(&self.attempt.game, home) }
            }
            State::Judging { after, .. } | State::Solved(after) => Scene::of(after, home),
            // The sentence speaks of the position before the refutation, so the board goes back to that.
            State::Wrong { after, answer: Answer::Refuted(explanation), demo, .. }
                if !demo.has_begun() || demo.is_over(services) =>
            {
                marks = marks_after::<G>(explanation, &services.translator);
                Scene { marks: &marks, ..Scene::of(after, home) }
            }
            // The page's answer may speak of its rings.
            State::Wrong { after, answer: Answer::Beside, .. } if !self.attempt.has_begun() => {
                marks = self.attempt.page.marks::<G>();
                Scene { marks: &marks, ..Scene::of(after, home) }
            }
            State::Wrong { demo, .. } => demo.scene(home),
        };
        let input = board.show(ui, &scene, services);
        match input {
            Some(BoardInput::Played(action)) => self.play(action, services),
            // A child who clicks the board after a wrong move wants to try again.
            Some(BoardInput::OutOfTurn) => self.run(ExerciseCommand::TryAgain, services),
            Some(input) => self.rejection = input.rejection(),
            None => {}
        }
        if let Some(command) = command.or_else(|| menus::pressed(ui, Key::H).then_some(ExerciseCommand::Hint)) {
            self.run(command, services);
            ui.ctx().request_repaint();
        }
        self.is_solved() && !std::mem::replace(&mut self.has_reported, true)
    }

    fn run(&mut self, command: ExerciseCommand, services: &Services) {
        match (command, &mut self.state) {
            (ExerciseCommand::Hint, State::ToMove) => {
                if !self.hint.is_asked() {
                    let attempt = self.attempt.clone();
                    self.hint.seek(&self.attempt.game, None, move |_, stop| attempt.solution(stop), &services.wake);
                }
                self.slips += u32::from(self.hint.action().is_none());
                self.rejection = None;
                self.hint.ask();
            }
            (ExerciseCommand::TryAgain, State::Wrong { .. }) => self.state = State::ToMove,
            (ExerciseCommand::ShowAgain, State::Wrong { after, answer, demo, .. }) => {
                *demo = Demo::new(after.clone(), answer.line(), services)
            }
            _ => {}
        }
    }

    /// Shows the scene of a solved task. Returns whether the player chose to go on to `next`.
    pub fn show_moment(
        &mut self,
        ui: &Ui,
        board: &BoardArea<G>,
        [headline, next]: [&str; 2],
        stars: Option<u8>,
        translator: &Translator,
    ) -> bool {
        let is_flawless = stars.map_or(self.slips == 0, |stars| stars == MAX_STARS);
        let moment = Moment {
            face: Some((Character::Teacher, Mood::Glad)),
            headline: translator.text(headline),
            sentence: translator.text(if is_flawless { "moment-first-try" } else { "moment-kept-trying" }),
            is_festive: true,
            reward: stars.map(Reward::Stars),
            buttons: vec![((), translator.text(next))],
            dismiss: translator.text("moment-dismiss"),
        };
        moment.show(ui, board.frame, board.height_of(self.solved_by), &mut self.moment).is_some()
    }

    fn play(&mut self, action: G::Action, services: &Services) {
        let mut after = self.attempt.game.clone();
        if after.replay(action).is_err() {
            return;
        }
        self.rejection = None;
        self.hint = Hint::default();
        services.play(after.sound(action));
        if self.attempt.is_completed_by(action) {
            return self.finish(after, action, services);
        }
        let attempt = self.attempt.clone();
        let task = Task::start(&services.wake, move |stop| attempt.judge(action, stop));
        self.state = State::Judging { after, action, task, not_before: services.time + PAUSE };
    }

    fn finish(&mut self, end: G, last: G::Action, services: &Services) {
        services.play(Sound::Solved);
        self.state = State::Solved(end);
        self.solved_by = Some(last);
        self.moment = MomentState::Due;
    }

    fn explain(&self, after: &G, action: G::Action, answer: &Answer<G::Action>, services: &Services) -> String {
        let translator = &services.translator;
        let otherwise = self.attempt.page.otherwise.if_any(translator).filter(|_| !self.attempt.has_begun());
        match answer {
            Answer::Scripted(_) => self
                .attempt
                .page
                .answer(&self.attempt.start, action)
                .map(|(say, _)| say.get(translator))
                .unwrap_or_default(),
            Answer::Refuted(explanation) => (explanation.sentence)(translator),
            Answer::Escape(_) => {
                let key = match self.attempt.goal {
                    Goal::Gain(_) if self.attempt.moves_left == 1 => self.attempt.start.gain_texts().too_late,
                    Goal::Gain(_) | Goal::GainInTheEnd => self.attempt.start.gain_texts().escape,
                    Goal::WinGame => "escape-game",
                    _ if self.attempt.moves_left == 1 => "escape-no-win",
                    _ => "escape-win",
                };
                let escape = translator.text_for_side(key, after.colour_to_move());
                otherwise.map_or(escape.clone(), |otherwise| format!("{escape}\n{otherwise}"))
            }
            Answer::Beside => otherwise.unwrap_or_else(|| translator.text("puzzle-not-that")),
        }
    }
}
