//! Practising a tree: the app plays one side's moves from it, and checks the other's.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use egui::Ui;
use shiziqi_rules::{GameTree, NodeId, Sign};

use crate::screens::board::analysis::Analyser;
use crate::screens::board::board_area::BoardArea;
use crate::screens::board::board_game::{BoardGame, other_seat};
use crate::screens::board::mode::{Destination, Mode};
use crate::screens::board::seats;
use crate::screens::board::view::{BoardInput, BoardView, MoveRejection, Scene};
use crate::services::{Services, Sound};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton};

/// The pause before the app's move, so that the player's own is seen first.
const REPLY_DELAY: Duration = Duration::from_millis(500);
const MAX_NOTE_CHARS: usize = 120;

pub struct PracticeMode<G: BoardGame> {
    tree: Arc<GameTree<G>>,
    /// Where each line begins.
    first: NodeId,
    seat: G::Seat,
    node: NodeId,
    game: G,
    /// The nodes from which nothing is left to practise.
    finished: HashSet<NodeId>,
    feedback: Feedback,
    /// Whether the move that is due has been missed or shown.
    is_helped: bool,
    /// Of the player's moves so far: how many were found at once, and how many there were.
    tally: [usize; 2],
    reply_at: Option<Duration>,
}

#[derive(Clone, Copy)]
enum Feedback {
    None,
    Right,
    /// The move is not in the tree.
    Unknown,
    /// The tree has the move at this node, and marks it as bad.
    MarkedBad(NodeId),
    Rejected(MoveRejection),
    Shown,
}

#[derive(Clone, Copy)]
enum Command {
    ShowMove,
    NextLine,
    ChangeSides,
    Leave,
}

impl<G: BoardGame> PracticeMode<G> {
    /// Starts at `node` with the side to move, or at the root if no move follows it.
    pub fn new(tree: Arc<GameTree<G>>, node: NodeId) -> Self {
        let first = if tree.moves.first_child(node).is_some() && tree.game_at(node).flaw().is_none() {
            node
        } else {
            NodeId::ROOT
        };
        let seat = tree.game_at(first).turn();
        Self::with_seat(tree, first, seat)
    }

    fn with_seat(tree: Arc<GameTree<G>>, first: NodeId, seat: G::Seat) -> Self {
        let game = tree.game_at(first);
        Self {
            tree,
            first,
            seat,
            node: first,
            game,
            finished: HashSet::new(),
            feedback: Feedback::None,
            is_helped: false,
            tally: [0; 2],
            reply_at: None,
        }
    }

    /// The player's moves that the tree approves of.
    fn right_moves(&self) -> impl Iterator<Item = NodeId> {
        self.tree
            .moves
            .children(self.node)
            .filter(|&child| !self.tree.moves.annotation(child).sign.is_some_and(Sign::is_bad))
    }

    /// The move that the app makes next: an answer that has not been practised yet, or the player's own pass.
    fn automatic_move(&self, services: &mut Services) -> Option<NodeId> {
        let moves = &self.tree.moves;
        if self.game.turn() == self.seat {
            return self
                .right_moves()
                .next()
                .filter(|&child| moves.value(child).is_some_and(|&action| G::View::ends(action).is_none()));
        }
        let fresh: Vec<NodeId> = moves.children(self.node).filter(|child| !self.finished.contains(child)).collect();
        // The main line comes first, and the others in any order.
        let main = moves.first_child(self.node);
        main.filter(|main| fresh.is_empty() || fresh.contains(main)).or_else(|| services.rng.choice(fresh))
    }

    fn is_line_over(&self) -> bool {
        let has_next = if self.game.turn() == self.seat {
            self.right_moves().next().is_some()
        } else {
            self.tree.moves.first_child(self.node).is_some()
        };
        !has_next || self.game.outcome().is_some() || self.game.flaw().is_some()
    }

    fn advance(&mut self, node: NodeId, services: &Services) {
        let Some(&action) = self.tree.moves.value(node) else { return };
        self.game.follow(action).ok();
        self.node = node;
        self.is_helped = false;
        self.reply_at = None;
        services.play(self.game.sound(action));
        if self.is_line_over() {
            self.finish_line();
            services.play(Sound::Solved);
        }
    }

    /// One good move of the player's finishes its position. The app's position needs all of its moves.
    fn finish_line(&mut self) {
        let moves = &self.tree.moves;
        let mut game = self.tree.start.clone();
        let mut is_players: Vec<bool> = Vec::new();
        for action in moves.values_to(self.node) {
            is_players.push(game.turn() == self.seat);
            game.follow(action).ok();
        }
        for (node, is_players) in moves.ancestors(self.node).zip(is_players.into_iter().rev().chain([true])) {
            self.finished.insert(node);
            let has_fresh_siblings = || {
                moves
                    .parent(node)
                    .into_iter()
                    .flat_map(|parent| moves.children(parent))
                    .any(|child| !self.finished.contains(&child))
            };
            if node == self.first || (!is_players && has_fresh_siblings()) {
                break;
            }
        }
    }

    fn check(&mut self, action: G::Action, services: &Services) {
        let right = self.right_moves().find(|&child| self.tree.moves.value(child) == Some(&action));
        let Some(node) = right else {
            self.feedback =
                self.tree.moves.child_with(self.node, &action).map_or(Feedback::Unknown, Feedback::MarkedBad);
            self.is_helped = true;
            return services.play(Sound::Refusal);
        };
        self.tally[0] += usize::from(!self.is_helped);
        self.tally[1] += 1;
        self.feedback = Feedback::Right;
        self.advance(node, services);
    }

    fn reply(&mut self, ui: &Ui, services: &mut Services) -> bool {
        let Some(node) = self.automatic_move(services).filter(|_| !self.is_line_over()) else { return false };
        let due = *self.reply_at.get_or_insert(services.time + REPLY_DELAY);
        if services.time >= due {
            self.advance(node, services);
        }
        ui.ctx().request_repaint_after(due.saturating_sub(services.time));
        true
    }

    fn message(&self, services: &Services) -> [String; 2] {
        let translator = &services.translator;
        let note = |node| {
            let comment = self.tree.moves.annotation(node).comment.trim();
            let start: String = comment.chars().take(MAX_NOTE_CHARS).collect();
            if start.len() < comment.len() { start + "..." } else { start }
        };
        let with_note = |sentence: String, node| format!("{sentence}\n{}", note(node)).trim().to_owned();
        if self.is_line_over() {
            let tally =
                translator.format("practice-tally", [("right", self.tally[0].into()), ("count", self.tally[1].into())]);
            let key = if self.finished.contains(&self.first) { "practice-all-done" } else { "practice-line-done" };
            return [translator.text(key), with_note(tally, self.node)];
        }
        let sentence = match self.feedback {
            Feedback::None => translator.text_for_side("practice-guide", self.game.colour(self.seat)),
            Feedback::Right => translator.text("practice-right"),
            Feedback::Unknown => translator.text("practice-unknown"),
            Feedback::MarkedBad(node) => with_note(translator.text("practice-marked-bad"), node),
            Feedback::Rejected(rejection) => rejection.text(translator),
            Feedback::Shown => translator.text("practice-shown"),
        };
        [String::new(), sentence]
    }

    fn show_status(&self, ui: &mut Ui, may_move: bool, services: &Services) -> Option<Command> {
        let button = |command, key, icon: Option<Icon>| PanelButton::new(command, services.translator.text(key), icon);
        let onward = match (self.is_line_over(), self.finished.contains(&self.first)) {
            (false, _) => button(Command::ShowMove, "practice-show", Some(Icon::Question)).enabled(may_move),
            (true, false) => button(Command::NextLine, "practice-next", Some(Icon::Play)).primary(),
            (true, true) => button(Command::NextLine, "practice-again", Some(Icon::Again)).primary(),
        };
        panel::show(ui, |mut column| {
            seats::show_plain(&mut column, &self.game, self.seat, !self.is_line_over(), services);
            column.heading(&services.translator.text("practice"));
            let rows = vec![
                vec![onward],
                vec![
                    button(Command::ChangeSides, "practice-change-sides", None),
                    button(Command::Leave, "back-to-study", None),
                ],
            ];
            let chosen = column.buttons(rows);
            let [headline, body] = self.message(services);
            column.message(&headline, &body);
            chosen
        })
    }
}

impl<G: BoardGame> Mode<G> for PracticeMode<G> {
    fn show(
        &mut self,
        ui: &mut Ui,
        board: &mut BoardArea<G>,
        _: &mut Analyser<G>,
        services: &mut Services,
    ) -> Option<Destination<G>> {
        let may_move = !self.reply(ui, services) && !self.is_line_over();
        let command = self.show_status(ui, may_move, services);
        let shown_move = self.right_moves().next().filter(|_| matches!(self.feedback, Feedback::Shown));
        let hint = shown_move.and_then(|node| self.tree.moves.value(node).copied());
        match board.show(ui, &Scene { is_playable: may_move, hint, ..Scene::of(&self.game, self.seat) }, services) {
            Some(BoardInput::Played(action)) => self.check(action, services),
            Some(BoardInput::Rejected(Some(rejection))) => self.feedback = Feedback::Rejected(rejection),
            _ => {}
        }
        match command? {
            Command::ShowMove => {
                self.feedback = Feedback::Shown;
                self.is_helped = true;
            }
            Command::NextLine if !self.finished.contains(&self.first) => {
                let finished = std::mem::take(&mut self.finished);
                *self =
                    Self { finished, tally: self.tally, ..Self::with_seat(self.tree.clone(), self.first, self.seat) };
            }
            Command::NextLine => *self = Self::with_seat(self.tree.clone(), self.first, self.seat),
            Command::ChangeSides => *self = Self::with_seat(self.tree.clone(), self.first, other_seat::<G>(self.seat)),
            Command::Leave => return Some(Destination::Back),
        }
        None
    }
}
