//! One frame of the study board, and what its commands do.

use std::sync::Arc;

use egui::{Key, Ui};
use shiziqi_rules::NodeId;

use super::command::{self, Command, Tool, Wheel};
use super::details::{Details, DetailsAnswer};
use super::document::Document;
use super::lines::Strip;
use super::marks::{MarkInput, paint_choices};
use super::panel::Activity;
use super::settings::StudySettings;
use super::tree_view::TreeView;
use super::{panel, remarks};
use crate::screens::board::analysis::{
    Analyser, Analysis, BackgroundAnalysis, Line, Purpose, Sentence, WinReport, WinSearch, verdicts,
};
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::board_game::BoardGame;
use crate::screens::board::marks;
use crate::screens::board::mode::Destination;
use crate::screens::board::opened::ReadingFaults;
use crate::screens::board::view::{BoardInput, BoardView, MoveRejection, Scene};
use crate::services::{Services, Sound, Translator};
use crate::widgets::dialog::Question;
use crate::widgets::room;

pub struct StudyBoard<G: BoardGame> {
    pub document: Document<G>,
    /// The seat at the bottom.
    pub home: G::Seat,
    /// What there is to say of the file, until the player has read it.
    pub faults: Option<Arc<ReadingFaults<G>>>,
    /// The key of a sentence to say until the player next does anything.
    pub status: Option<&'static str>,
    /// Whether the study has a file of its own.
    pub is_stored: bool,
    pub analysis: BackgroundAnalysis<G>,
    /// A search for a forced win in this position, which stays once it has ended to say how far it looked.
    pub win_search: Option<WinSearch<G>>,
    tree_view: TreeView,
    preview: Option<Preview<G>>,
    tool: Tool,
    mark_input: MarkInput,
    wheel: Wheel,
    rejection: Option<MoveRejection>,
    dialog: Option<Dialog<G>>,
}

/// One of the analyser's lines on the board, while it is not in the tree.
struct Preview<G: BoardGame> {
    /// They stand still while one is looked at.
    lines: Vec<Line<G::Action>>,
    rank: usize,
    /// How many of its moves have been made. Only a forced win stays on show with none.
    made: usize,
    /// What to say of it, if it is a forced win.
    win: Option<Sentence>,
}

impl<G: BoardGame> Preview<G> {
    fn moves(&self) -> &[G::Action] {
        &self.lines[self.rank].moves[..self.made]
    }
}

enum Dialog<G: BoardGame> {
    Details(Details<G>),
    Delete,
}

impl<G: BoardGame> StudyBoard<G> {
    pub fn new(document: Document<G>, home: G::Seat) -> Self {
        Self {
            document,
            home,
            faults: None,
            status: None,
            is_stored: false,
            analysis: BackgroundAnalysis::default(),
            win_search: None,
            tree_view: TreeView::default(),
            preview: None,
            tool: Tool::default(),
            mark_input: MarkInput::default(),
            wheel: Wheel::default(),
            rejection: None,
            dialog: None,
        }
    }

    /// Returns where the player goes, if anywhere.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        analyser: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        let most = if room::is_very_short(ui) { 1 } else { usize::MAX };
        let count = services.game_settings.get::<StudySettings>().lines().min(most);
        self.follow_win_search(services);
        let analysis = self.analyse(count, analyser, services);
        let lines = match &self.preview {
            Some(preview) => preview.lines.clone(),
            None => analysis.as_ref().map(|analysis| analysis.lines.clone()).unwrap_or_default(),
        };

        let mut command = command::from_keys(ui, !board.has_keyboard);
        if ui.input(|input| input.key_pressed(Key::Escape)) && !ui.ctx().text_edit_focused() {
            self.tool = Tool::Move;
            command = command.or(Some(Command::EndPreview));
        }
        let state = (self.tool, self.activity());
        // Beside the panel of a narrow window the strip would hold no moves, so there it takes the whole width.
        let is_strip_first = room::is_narrow(ui);
        if !is_strip_first {
            command = panel::show(ui, &mut self.document, &mut self.tree_view, state, services).or(command);
        }
        let strip = Strip {
            game: self.document.game(),
            lines: &lines,
            count,
            previewed: self.preview.as_ref().map(|preview| (preview.rank, preview.made)),
            message: self.message(analysis.as_ref(), count, analyser, &services.translator),
        };
        command = strip.show(ui, services).or(command);
        if is_strip_first {
            command = panel::show(ui, &mut self.document, &mut self.tree_view, state, services).or(command);
        }
        self.show_remarks(ui, &services.translator);
        self.show_board(ui, board, analysis.as_ref(), services);
        command = command.or(self.wheel.read(ui, board.frame));

        let from_dialog = self.show_dialog(ui, &services.translator);
        let from_command = command.and_then(|command| {
            ui.ctx().request_repaint();
            self.execute(command, lines, services)
        });
        from_dialog.or(from_command)
    }

    /// Puts away whatever hides the tree's own position.
    pub fn end_preview(&mut self) {
        self.preview = None;
    }

    fn activity(&self) -> Activity {
        match &self.preview {
            Some(Preview { win: Some(_), .. }) => Activity::ShowingWin,
            Some(_) => Activity::Previewing,
            None if self.win_search.as_ref().is_some_and(WinSearch::is_working) => Activity::FindingWin,
            None => Activity::None,
        }
    }

    /// Drops a search that the board has moved on from, and shows the first move of a win that has been found.
    fn follow_win_search(&mut self, services: &Services) {
        self.win_search.take_if(|search| search.game != *self.document.game());
        if let Some(WinReport { sentence, line: Some(line) }) = self.win_search.as_mut().and_then(WinSearch::update) {
            self.win_search = None;
            self.tool = Tool::Move;
            self.rejection = None;
            self.status = None;
            self.preview =
                Some(Preview { made: line.moves.len().min(1), lines: vec![line], rank: 0, win: Some(sentence) });
            services.play(Sound::Select);
        }
    }

    /// What there is to say of a forced win, or of the search for one.
    fn win_message(&self, translator: &Translator) -> Option<String> {
        let (sentence, key) = match (&self.preview, &self.win_search) {
            (Some(preview), _) => (Some(preview.win.as_ref()?), "win-steps"),
            (None, Some(search)) => {
                (search.progress.as_ref(), if search.is_working() { "win-looking" } else { "win-ended" })
            }
            (None, None) => return None,
        };
        let lines: Vec<String> =
            sentence.map(|sentence| sentence(translator)).into_iter().chain([translator.text(key)]).collect();
        Some(lines.join("\n"))
    }

    fn analyse(&mut self, count: usize, analyser: &mut Analyser<G>, services: &Services) -> Option<Analysis<G>> {
        let game = self.document.game();
        // The search for a win gets the processor to itself.
        if count == 0 || game.flaw().is_some() || self.activity() == Activity::FindingWin {
            self.analysis.stop();
            return None;
        }
        let search = analyser.best_search(game, services);
        if self.analysis.update(game, Purpose::Study { lines: count }, search, &services.wake) {
            analyser.report_failure(game);
        }
        self.analysis.latest()
    }

    /// The game on the board.
    fn shown(&self) -> G {
        let mut game = self.document.game().clone();
        for &action in self.preview.iter().flat_map(Preview::moves) {
            game.follow(action).ok();
        }
        game
    }

    fn show_remarks(&mut self, ui: &mut Ui, translator: &Translator) {
        let Some(faults) = &self.faults else { return };
        let remarks = remarks::of(self.document.tree(), faults, translator);
        if remarks.is_empty() || !remarks::show(ui, &remarks, translator) {
            self.faults = None;
            ui.ctx().request_repaint();
        }
    }

    fn show_board(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        analysis: Option<&Analysis<G>>,
        services: &mut Services,
    ) {
        let game = self.shown();
        let is_previewing = self.preview.is_some();
        let analysis = analysis.filter(|_| !is_previewing);
        let scene = Scene {
            is_playable: game.outcome().is_none() && game.flaw().is_none() && self.tool == Tool::Move,
            hint: analysis.map(|analysis| analysis.best),
            move_values: analysis.and_then(Analysis::as_solved),
            lines: analysis.map_or(&[], |analysis| &analysis.lines),
            territory: analysis.and_then(|analysis| analysis.territory.as_ref()),
            ..Scene::of(&game, self.home)
        };
        match board.show(ui, &scene, services) {
            Some(BoardInput::Played(action)) => self.play(action, services),
            Some(input) => self.rejection = input.rejection(),
            None => {}
        }
        let Some(grid) = board.grid.filter(|_| !is_previewing) else { return };
        let moves = self.document.moves();
        let node = self.document.node();
        // Values are written where the choices would be.
        if moves.children(node).nth(1).is_some() && scene.move_values.is_none() {
            paint_choices(ui, &grid, moves.children(node).filter_map(|child| G::View::ends(*moves.value(child)?)));
        }
        let drawn = &self.document.annotation().marks;
        marks::paint(ui, &grid, drawn, &services.translator);
        if let Some(marks) = self.mark_input.read(ui, &grid, board.frame, self.tool, drawn) {
            self.document.change(|editing| editing.annotate(node, |annotation| annotation.marks = marks));
            ui.ctx().request_repaint();
        }
    }

    /// A move in a line that is only being looked at brings that line into the tree.
    fn play(&mut self, action: G::Action, services: &Services) {
        let mut actions = self.preview.take().map(|preview| preview.moves().to_vec()).unwrap_or_default();
        actions.push(action);
        let node = self.document.node();
        self.document.change(|editing| editing.add_line(node, &actions));
        services.play(self.document.game().sound(action));
        self.rejection = None;
        self.status = None;
    }

    fn message(
        &self,
        analysis: Option<&Analysis<G>>,
        count: usize,
        analyser: &mut Analyser<G>,
        translator: &Translator,
    ) -> String {
        let game = self.document.game();
        let tool_guide = match self.tool {
            Tool::Move => None,
            Tool::Arrow => Some("tool-arrow-guide"),
            Tool::Circle | Tool::Letter => Some("tool-mark-guide"),
        };
        if let Some(rejection) = self.rejection {
            return rejection.text(translator);
        }
        if let Some(message) = self.win_message(translator).filter(|_| self.status.or(tool_guide).is_none()) {
            return message;
        }
        if let Some(key) = self.status.or(self.preview.as_ref().map(|_| "lines-preview")).or(tool_guide) {
            return translator.text(key);
        }
        match (game.flaw(), game.outcome(), analysis) {
            (Some(_), ..) if game.is_blank() => String::new(),
            (Some(flaw), ..) => G::unreadable(&flaw, translator),
            (_, Some(outcome), _) => verdicts::result(game, outcome.winner, translator),
            (.., Some(analysis)) => {
                let territory =
                    analysis.territory.iter().map(|territory| verdicts::territory::<G>(territory, translator));
                [verdicts::standing(game, analysis.worth(), translator)]
                    .into_iter()
                    .chain(territory)
                    .collect::<Vec<_>>()
                    .join("\n")
            }
            _ if count == 0 => translator.text("lines-resting"),
            // A table answers too soon for a sentence to be read.
            _ if self.analysis.is_working() && analyser.has_tablebase() => String::new(),
            _ if self.analysis.is_working() => translator.text("state-thinking"),
            _ => analyser.no_answer(game, translator),
        }
    }

    fn show_dialog(&mut self, ui: &Ui, translator: &Translator) -> Option<Destination<G>> {
        let mut destination = None;
        self.dialog = match self.dialog.as_mut()? {
            Dialog::Details(details) => match details.show(ui.ctx(), self.is_stored, translator)? {
                DetailsAnswer::Cancel => None,
                DetailsAnswer::DeleteStudy => Some(Dialog::Delete),
                DetailsAnswer::Keep(tags, score) => {
                    self.document.change(|editing| editing.set_heading(tags, score));
                    None
                }
            },
            Dialog::Delete => {
                let texts = ["ask-delete-study", "ask-delete-study-body", "study-delete-yes", "cancel"]
                    .map(|key| translator.text(key));
                destination =
                    Question::from(texts).defaulting_to_no().ask(ui.ctx())?.then_some(Destination::DeleteStudy);
                None
            }
        };
        ui.ctx().request_repaint();
        destination
    }

    /// `lines` are those on show.
    fn execute(
        &mut self,
        command: Command,
        lines: Vec<Line<G::Action>>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        self.rejection = None;
        self.status = None;
        let shown = self.shown();
        let win = self.preview.as_ref().and_then(|preview| preview.win.clone());
        if let Some(mut preview) = self.preview.take() {
            let length = preview.lines[preview.rank].moves.len();
            let made = match command {
                Command::Step(moves) => Some(preview.made.saturating_add_signed(moves).min(length)),
                Command::First if win.is_some() => Some(0),
                Command::Last => Some(length),
                // The tree's own move is out of sight.
                Command::Delete | Command::Reorder(_) | Command::Switch(_) => Some(preview.made),
                _ => None,
            };
            if let Some(made) = made {
                preview.made = made;
                self.preview = (made > 0 || win.is_some()).then_some(preview);
                return None;
            }
        }
        let node = self.document.node();
        match command {
            Command::Preview(rank, made) => {
                self.tool = Tool::Move;
                self.preview = Some(Preview { lines, rank, made, win });
            }
            Command::AddLine(rank) => {
                let moves = &lines.get(rank)?.moves;
                self.document.change(|editing| {
                    editing.add_line(node, moves);
                    editing.add_line(node, &moves[..moves.len().min(1)])
                });
            }
            Command::FindWin => {
                self.tool = Tool::Move;
                self.win_search =
                    G::WIN_FINDER.map(|find| WinSearch::start(self.document.game().clone(), find, &services.wake));
            }
            Command::StopFinding | Command::EndPreview => {
                if let Some(search) = &mut self.win_search {
                    search.stop();
                }
            }
            Command::Choose(tool) => self.tool = tool,
            Command::ShowLines(count) => {
                services.game_settings.update(|settings: &mut StudySettings| settings.set_lines(count))
            }
            Command::Details => self.dialog = Some(Dialog::Details(Details::of(self.document.tree()))),
            Command::PlayComputer => {
                return shown
                    .outcome()
                    .is_none()
                    .then(|| Destination::PlayComputerFrom(Box::new(shown.without_history())));
            }
            Command::Practise => return Some(Destination::Practice),
            Command::Review => return Some(Destination::Review),
            Command::EditPosition => return Some(Destination::Editor),
            Command::Leave => return Some(Destination::Game),
            command => self.edit_or_move(command, services),
        }
        None
    }

    fn edit_or_move(&mut self, command: Command, services: &Services) {
        let document = &mut self.document;
        let node = document.node();
        match command {
            Command::GoTo(node) => document.go_to(node),
            Command::First => document.go_to(NodeId::ROOT),
            Command::Last => document.go_to(document.line_end()),
            Command::Step(moves) => {
                for _ in 0..moves.unsigned_abs() {
                    let next = if moves > 0 { document.next() } else { document.moves().parent(document.node()) };
                    document.go_to(next.unwrap_or(document.node()));
                }
            }
            Command::Switch(places) => {
                document.go_to(document.neighbour(places).map_or(node, |(neighbour, _)| neighbour))
            }
            Command::Promote => document.change(|editing| editing.promote(node)),
            Command::Reorder(places) => {
                if let Some((choice, (_, place))) = document.nearest_choice().zip(document.neighbour(places)) {
                    document.change(|editing| {
                        editing.set_place(choice, place);
                        node
                    });
                }
            }
            Command::Delete => document.change(|editing| editing.delete(node)),
            Command::Undo => document.undo(),
            Command::Redo => document.redo(),
            Command::ToggleSign(sign) => document.change(|editing| {
                editing.annotate(node, |annotation| annotation.sign = (annotation.sign != Some(sign)).then_some(sign))
            }),
            _ => {}
        }
        let moves = document.moves();
        if let Some(&action) = moves.value(document.node()).filter(|_| moves.parent(document.node()) == Some(node)) {
            services.play(document.game().sound(action));
        }
    }
}
