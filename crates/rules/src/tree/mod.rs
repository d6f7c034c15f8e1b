//! Games with variations.

mod annotation;
mod move_tree;

pub use annotation::{Annotation, Mark, Sign, Spot};
pub use move_tree::{MoveTree, NodeId};

use crate::{Game, Notes, ParsedGame, Score, TreeGame};

/// A game with its variations and notes. The first child of each node continues its line, so the first children from
/// the root are the main line.
///
/// ```
/// use shiziqi_rules::tictactoe::TicTacToe;
/// use shiziqi_rules::{NodeId, TreeGame};
///
/// let mut games = TicTacToe::read_trees("b2 a1 (a2? {loses} a1) c3", &TicTacToe::default())?;
/// let tree = games.remove(0)?.tree;
/// assert_eq!(tree.moves.count(), 5);
/// assert_eq!(tree.game_at(tree.moves.line_end(NodeId::ROOT)).to_string(), "..x/.x./o.. o");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct GameTree<G: Game> {
    /// The position at the root.
    pub start: G,
    /// Every move, each of which [can follow](TreeGame::follow) its parent.
    pub moves: MoveTree<G::Action>,
    /// Names and values, such as `Event` and what it was called.
    pub tags: Vec<(String, String)>,
    /// The result that the record states, if it states one.
    pub score: Option<Score>,
}

impl<G: Game> GameTree<G> {
    /// A tree with this start and no moves.
    pub fn new(start: G) -> Self {
        Self { start, moves: MoveTree::default(), tags: Vec::new(), score: None }
    }

    /// The value of the tag with this name, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tagged, _)| tagged.eq_ignore_ascii_case(name)).map(|(_, value)| value.as_str())
    }

    /// Sets a tag. An empty value removes it.
    pub fn set_tag(&mut self, name: &str, value: &str) {
        let value = value.trim();
        let place = self.tags.iter().position(|(tagged, _)| tagged.eq_ignore_ascii_case(name));
        match place {
            Some(place) if value.is_empty() => _ = self.tags.remove(place),
            Some(place) => self.tags[place].1 = value.into(),
            None if value.is_empty() => {}
            None => self.tags.push((name.into(), value.into())),
        }
    }
}

impl<G: Game> From<ParsedGame<G>> for GameTree<G> {
    fn from(ParsedGame { start, actions, score, notes }: ParsedGame<G>) -> Self {
        let mut moves = MoveTree::default();
        let line = moves.push_line(NodeId::ROOT, actions);
        for (ply, comment) in notes.comments {
            let node = if ply == 0 { Some(&NodeId::ROOT) } else { line.get(ply - 1) };
            if let Some(&node) = node {
                moves.annotation_mut(node).add_comment(&comment);
            }
        }
        Self { start, moves, tags: notes.tags, score }
    }
}

impl<G: TreeGame> GameTree<G> {
    /// The game after the moves that lead to `node`.
    pub fn game_at(&self, node: NodeId) -> G {
        let mut game = self.start.clone();
        for action in self.moves.values_to(node) {
            game.follow(action).ok();
        }
        game
    }

    /// The stated result, or else the one that the rules give at the end of the main line.
    pub fn result(&self) -> Option<Score> {
        self.score.or_else(|| self.result_at(&self.game_at(self.moves.line_end(NodeId::ROOT))))
    }

    /// The result that the rules give, in a game of this tree that has come to `end`.
    pub fn result_at(&self, end: &G) -> Option<Score> {
        Some(match end.outcome()?.winner {
            Some(seat) if end.are_allies(seat, self.start.first_mover()) => Score::FirstMoverWon,
            Some(_) => Score::FirstMoverLost,
            None => Score::Drawn,
        })
    }

    /// The main line with its comments. Its moves may go on where [`Notation::replay`](crate::Notation::replay) stops.
    pub(crate) fn main_line(&self) -> ParsedGame<G> {
        let line: Vec<NodeId> = self.moves.line_from(NodeId::ROOT).collect();
        let comments = line.iter().map(|&node| self.moves.annotation(node).comment.clone()).enumerate();
        ParsedGame {
            start: self.start.clone(),
            actions: line.iter().filter_map(|&node| self.moves.value(node).copied()).collect(),
            score: self.score,
            notes: Notes { tags: self.tags.clone(), comments: comments.filter(|(_, text)| !text.is_empty()).collect() },
        }
    }

    /// The tree as a plain game, unless that would lose something: a variation, a sign, a mark, or a position or a move
    /// that the rules refuse.
    pub fn as_plain_game(&self) -> Option<ParsedGame<G>> {
        let is_plain =
            |node| self.moves.annotation(node).sign.is_none() && self.moves.annotation(node).marks.is_empty();
        if self.moves.has_variations() || self.start.flaw().is_some() || !self.moves.nodes().all(is_plain) {
            return None;
        }
        let parsed = self.main_line();
        let mut game = self.start.clone();
        parsed.actions.iter().all(|&action| game.replay(action).is_ok()).then_some(parsed)
    }

    /// The first node, in any variation, at which the board is as in `wanted`.
    pub fn find_position(&self, wanted: &G) -> Option<NodeId> {
        let mut pending = vec![(NodeId::ROOT, self.start.snapshot())];
        while let Some((first, mut game)) = pending.pop() {
            for node in self.moves.line_from(first) {
                if let Some(sibling) = self.moves.next_sibling(node) {
                    pending.push((sibling, game.snapshot()));
                }
                if let Some(&action) = self.moves.value(node) {
                    game.follow(action).ok();
                }
                if game.has_same_board(wanted) {
                    return Some(node);
                }
            }
        }
        None
    }
}
