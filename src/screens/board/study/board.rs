//! Analysis: trying moves for both sides, with the verdict on show.

use egui::{Key, Modifiers, Ui};

use super::analysis::{Analyser, Analysis, BackgroundAnalysis, Purpose, StudyStart, Verdict, verdicts};
use super::board_area::BoardArea;
use super::board_game::BoardGame;
use super::mode::{Destination, Mode};
use super::seats;
use super::view::{BoardInput, MoveRejection, Scene};
use crate::services::{Services, Translator};
use crate::widgets::panel::{self, PanelButton};
use crate::widgets::{Icon, menus};

const MAX_LINE_MOVES: usize = 8;

pub struct StudyMode<G: BoardGame> {
    game: G,
    /// What Undo goes back through.
    earlier: Vec<G>,
    home: G::Seat,
    analysis: BackgroundAnalysis<G>,
    rejection: Option<MoveRejection>,
}

#[derive(Clone, Copy)]
enum Command<Action> {
    Play(Action),
    PlayBest,
    Undo,
    Edit,
    PlayFrom,
    Leave,
}

impl<G: BoardGame> Mode<G> for StudyMode<G> {
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        let search = analyser.best_search(&self.game, services);
        if self.analysis.update(&self.game, Purpose::Study, search, &services.wake) {
            analyser.report_failure(&self.game);
        }
        let mut analysis = self.analysis.latest();
        if let Some(analysis) = &mut analysis {
            analysis.line.truncate(MAX_LINE_MOVES);
        }

        let mut command = self.show_status(ui, analysis.as_ref(), analyser, services);
        if menus::pressed_with(ui, Modifiers::COMMAND, Key::Z) {
            command = Some(Command::Undo);
        }
        let line = analysis.as_ref().map_or(&[][..], |analysis| &analysis.line);
        let scene = Scene {
            is_playable: self.game.outcome().is_none(),
            hint: line.first().copied(),
            line,
            move_values: analysis.as_ref().and_then(Analysis::as_solved),
            ..Scene::of(&self.game, self.home)
        };
        match board.show(ui, &scene, services) {
            Some(BoardInput::Played(action)) => command = Some(Command::Play(action)),
            Some(input) => self.rejection = input.rejection(),
            None => {}
        }

        match command? {
            Command::Play(action) => self.play(action, services),
            Command::PlayBest => self.play(analysis?.best, services),
            Command::Undo => self.game = self.earlier.pop()?,
            Command::Edit => return Some(Destination::Editor),
            Command::PlayFrom => return Some(Destination::PlayFrom(Box::new(self.game.without_history()))),
            Command::Leave => return Some(Destination::Game),
        }
        self.rejection = None;
        ui.ctx().request_repaint();
        None
    }

    fn earlier_positions(&self) -> Option<Vec<G>> {
        Some(self.earlier.clone())
    }
}

impl<G: BoardGame> StudyMode<G> {
    pub fn new(start: StudyStart<G>) -> Self {
        let StudyStart { game, earlier, home } = G::adjust_study(start);
        Self { game, earlier, home, analysis: BackgroundAnalysis::default(), rejection: None }
    }

    fn play(&mut self, action: G::Action, services: &Services) {
        let before = self.game.clone();
        if self.game.apply(action).is_ok() {
            self.earlier.push(before);
            services.play(self.game.sound(action));
        }
    }

    fn show_status(
        &self,
        ui: &mut Ui,
        analysis: Option<&Analysis<G>>,
        analyser: &mut Analyser<G>,
        services: &Services,
    ) -> Option<Command<G::Action>> {
        let translator = &services.translator;
        let is_playable = self.game.outcome().is_none();
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
        let undo = button(Command::Undo, "undo", Some(Icon::Undo)).enabled(!self.earlier.is_empty());
        let play_from = |icon| button(Command::PlayFrom, "play-it-out", icon).enabled(is_playable);
        let leave = button(Command::Leave, "back-to-game", None);
        // A tablebase writes every move's value on the board, so there is no depth or best move to show here.
        let (note, rows) = if analyser.has_tablebase() {
            (
                String::new(),
                vec![vec![undo, play_from(Some(Icon::Play))], vec![button(Command::Edit, "study-edit", None), leave]],
            )
        } else {
            let best = button(Command::PlayBest, "play-best", Some(Icon::Forward)).enabled(analysis.is_some());
            (self.depth(analysis, translator), vec![vec![undo, best], vec![play_from(None), leave]])
        };
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.game, self.home, is_playable, services);
            column.heading(&translator.text("analysis"));
            column.note(&note);
            let chosen = column.buttons(rows);
            column.message("", &self.comment(analysis, analyser, services));
            chosen
        })
    }

    /// With no depth it is a space, so that the line keeps its room.
    fn depth(&self, analysis: Option<&Analysis<G>>, translator: &Translator) -> String {
        let Some(Analysis { verdict: Verdict::Estimated { depth, .. }, .. }) = analysis else { return " ".into() };
        let key = if self.analysis.is_working() { "analysis-depth" } else { "analysis-done" };
        translator.format(key, [("depth", (*depth).into())])
    }

    fn comment(&self, analysis: Option<&Analysis<G>>, analyser: &mut Analyser<G>, services: &Services) -> String {
        let translator = &services.translator;
        if let Some(rejection) = self.rejection {
            return rejection.text(translator);
        }
        if let Some(outcome) = self.game.outcome() {
            return verdicts::result(&self.game, outcome.winner, translator);
        }
        let Some(analysis) = analysis else {
            return match self.analysis.is_working() {
                // A table answers too soon for a sentence to be read.
                true if analyser.has_tablebase() => String::new(),
                true => translator.text("state-thinking"),
                false => analyser.no_answer(&self.game, translator),
            };
        };
        let standing = verdicts::standing(&self.game, &analysis.verdict, translator);
        if analysis.line.is_empty() {
            return standing;
        }
        let line = translator.format("best-line", [("moves", self.line_text(&analysis.line, services).into())]);
        format!("{standing}\n{line}")
    }

    fn line_text(&self, line: &[G::Action], services: &Services) -> String {
        let mut game = self.game.clone();
        let mut names = Vec::new();
        for &action in line {
            let name = game.move_name(action, services);
            if game.apply(action).is_err() {
                break;
            }
            names.push(name);
        }
        names.join(" ")
    }
}
