//! The tree that is being studied, the place in it, and edits that can be undone.

use std::sync::Arc;

use shiziqi_rules::{Annotation, GameTree, MoveTree, NodeId, Score, TreeGame};

pub struct Document<G: TreeGame> {
    /// It is shared with whatever is saving or practising it, and copied only if it is edited meanwhile.
    tree: Arc<GameTree<G>>,
    node: NodeId,
    /// The game at `node`.
    game: G,
    /// The furthest node that has been shown on this line, so that stepping forward retraces stepping back.
    furthest: NodeId,
    undone: Vec<Change>,
    done: Vec<Change>,
    /// The node whose comment the last change typed in, so that a run of typing is undone at once.
    typing_at: Option<NodeId>,
    /// It rises with each change to the moves.
    pub moves_revision: u64,
    /// It rises with each change to anything.
    pub revision: u64,
}

/// A value to put somewhere in the tree. Putting it there gives the edit that puts the old one back.
enum Edit {
    /// `None` is a deleted move.
    Place(NodeId, Option<usize>),
    Annotation(NodeId, Annotation),
    Heading(Vec<(String, String)>, Option<Score>),
}

/// What one undo or redo does.
struct Change {
    /// They are made last first.
    edits: Vec<Edit>,
    /// The node that is shown once they are made.
    node: NodeId,
    /// The node that is shown once they are taken back.
    other_node: NodeId,
}

impl<G: TreeGame> Document<G> {
    pub fn new(tree: Arc<GameTree<G>>, node: NodeId) -> Self {
        let game = tree.game_at(node);
        Self {
            tree,
            node,
            game,
            furthest: node,
            undone: Vec::new(),
            done: Vec::new(),
            typing_at: None,
            moves_revision: 0,
            revision: 0,
        }
    }

    pub fn tree(&self) -> &Arc<GameTree<G>> {
        &self.tree
    }

    pub fn moves(&self) -> &MoveTree<G::Action> {
        &self.tree.moves
    }

    pub fn node(&self) -> NodeId {
        self.node
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    pub fn annotation(&self) -> &Annotation {
        self.moves().annotation(self.node)
    }

    pub fn go_to(&mut self, node: NodeId) {
        if !self.moves().ancestors(self.furthest).any(|above| above == node) {
            self.furthest = node;
        }
        match self.tree.moves.value(node) {
            _ if node == self.node => return,
            Some(&action) if self.tree.moves.parent(node) == Some(self.node) => _ = self.game.follow(action),
            _ => self.game = self.tree.game_at(node),
        }
        self.node = node;
        self.typing_at = None;
    }

    /// Where a step forward leads.
    pub fn next(&self) -> Option<NodeId> {
        let moves = self.moves();
        moves
            .ancestors(self.furthest)
            .find(|&node| moves.parent(node) == Some(self.node))
            .or(moves.first_child(self.node))
    }

    /// The last node of the line on show.
    pub fn line_end(&self) -> NodeId {
        self.moves().line_end(self.furthest)
    }

    /// The nearest move, from this one back, that has alternatives.
    pub fn nearest_choice(&self) -> Option<NodeId> {
        let moves = self.moves();
        let has_alternatives =
            |&node: &NodeId| moves.parent(node).is_some_and(|parent| moves.children(parent).nth(1).is_some());
        moves.ancestors(self.node).find(has_alternatives)
    }

    /// The alternative to [`Self::nearest_choice`] that is so many places further down, with its place.
    pub fn neighbour(&self, places: isize) -> Option<(NodeId, usize)> {
        let choice = self.nearest_choice()?;
        let place = self.moves().place(choice)?.checked_add_signed(places)?;
        Some((self.moves().children(self.moves().parent(choice)?).nth(place)?, place))
    }

    pub fn is_on_main_line(&self) -> bool {
        self.promotion(self.node).is_empty()
    }

    /// Makes one change of whatever `edit` does, and goes to the node that it returns.
    pub fn change(&mut self, edit: impl FnOnce(&mut Editing<G>) -> NodeId) {
        let before = self.node;
        let mut editing = Editing { document: self, inverses: Vec::new() };
        let after = edit(&mut editing);
        let edits = editing.inverses;
        if !edits.is_empty() {
            self.done.push(Change { edits, node: before, other_node: after });
            self.undone.clear();
            self.typing_at = None;
        }
        self.go_to(after);
    }

    pub fn set_comment(&mut self, comment: String) {
        let node = self.node;
        let goes_on = self.typing_at == Some(node);
        self.change(|editing| editing.annotate(node, |annotation| annotation.comment = comment));
        if goes_on && self.typing_at.is_none() {
            self.done.pop();
        }
        self.typing_at = Some(node);
    }

    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(change) = self.done.pop() {
            let inverse = self.make(change);
            self.undone.push(inverse);
        }
    }

    pub fn redo(&mut self) {
        if let Some(change) = self.undone.pop() {
            let inverse = self.make(change);
            self.done.push(inverse);
        }
    }

    fn make(&mut self, Change { edits, node, other_node }: Change) -> Change {
        let edits = edits.into_iter().rev().map(|edit| self.apply(edit)).collect();
        self.go_to(node);
        self.furthest = node;
        self.typing_at = None;
        Change { edits, node: other_node, other_node: node }
    }

    fn apply(&mut self, edit: Edit) -> Edit {
        let tree = Arc::make_mut(&mut self.tree);
        self.revision += 1;
        match edit {
            Edit::Place(node, place) => {
                let old = tree.moves.place(node);
                tree.moves.set_place(node, place);
                self.moves_revision += 1;
                if place.is_none() {
                    self.furthest = NodeId::ROOT;
                }
                Edit::Place(node, old)
            }
            Edit::Annotation(node, new) => {
                Edit::Annotation(node, std::mem::replace(tree.moves.annotation_mut(node), new))
            }
            Edit::Heading(tags, score) => {
                Edit::Heading(std::mem::replace(&mut tree.tags, tags), std::mem::replace(&mut tree.score, score))
            }
        }
    }

    /// The moves on the way to a node that are not their parent's first.
    fn promotion(&self, node: NodeId) -> Vec<NodeId> {
        let moves = self.moves();
        moves
            .ancestors(node)
            .filter(|&node| moves.parent(node).is_some_and(|parent| moves.first_child(parent) != Some(node)))
            .collect()
    }
}

/// The edits of one change. Each returns the node that is natural to show after it.
pub struct Editing<'a, G: TreeGame> {
    document: &'a mut Document<G>,
    inverses: Vec<Edit>,
}

impl<G: TreeGame> Editing<'_, G> {
    pub fn tree(&self) -> &GameTree<G> {
        &self.document.tree
    }

    /// Adds those of some legal moves that the tree does not have yet, and returns the last one's node.
    pub fn add_line(&mut self, mut node: NodeId, actions: &[G::Action]) -> NodeId {
        for action in actions {
            node = self.document.moves().child_with(node, action).unwrap_or_else(|| {
                let added = Arc::make_mut(&mut self.document.tree).moves.push(node, *action);
                self.document.moves_revision += 1;
                self.document.revision += 1;
                self.inverses.push(Edit::Place(added, None));
                added
            });
        }
        node
    }

    /// Makes the line through a node the main line.
    pub fn promote(&mut self, node: NodeId) -> NodeId {
        for step in self.document.promotion(node) {
            self.set_place(step, 0);
        }
        node
    }

    pub fn set_place(&mut self, node: NodeId, place: usize) {
        self.apply(Edit::Place(node, Some(place)));
    }

    /// Deletes a move and all that follows it.
    pub fn delete(&mut self, node: NodeId) -> NodeId {
        let Some(parent) = self.document.moves().parent(node) else { return node };
        self.apply(Edit::Place(node, None));
        parent
    }

    pub fn annotate(&mut self, node: NodeId, change: impl FnOnce(&mut Annotation)) -> NodeId {
        let mut annotation = self.document.moves().annotation(node).clone();
        change(&mut annotation);
        if annotation != *self.document.moves().annotation(node) {
            self.apply(Edit::Annotation(node, annotation));
        }
        node
    }

    pub fn set_heading(&mut self, tags: Vec<(String, String)>, score: Option<Score>) -> NodeId {
        if (&tags, score) != (&self.tree().tags, self.tree().score) {
            self.apply(Edit::Heading(tags, score));
        }
        self.document.node
    }

    fn apply(&mut self, edit: Edit) {
        let inverse = self.document.apply(edit);
        self.inverses.push(inverse);
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use shiziqi_play::SavedGame;
    use shiziqi_rules::tictactoe::TicTacToe;
    use shiziqi_rules::{Game, Sign};

    use super::*;

    #[test]
    fn any_run_of_edits_is_undone_and_redone_exactly() {
        for seed in 0..200 {
            let mut rng = Rng::with_seed(seed);
            let mut document = Document::new(Arc::new(GameTree::new(TicTacToe::default())), NodeId::ROOT);
            let stored = |document: &Document<TicTacToe>| SavedGame::of_study(document.tree(), NodeId::ROOT);
            let mut states = vec![stored(&document)];
            for step in 0..40 {
                document.go_to(rng.choice(document.moves().nodes().collect::<Vec<_>>()).unwrap());
                let node = document.node();
                let action = rng.choice(document.game().actions());
                let choice = document.nearest_choice();
                document.change(|editing| match rng.u8(..8) {
                    0 => editing.delete(node),
                    1 => editing.promote(node),
                    2 => editing.annotate(node, |annotation| annotation.sign = rng.choice(Sign::ALL)),
                    3 => editing.set_heading(vec![("Round".into(), step.to_string())], Some(Score::Drawn)),
                    4 => choice.inspect(|&choice| editing.set_place(choice, rng.usize(..3))).unwrap_or(node),
                    _ => editing.add_line(node, action.as_slice()),
                });
                if document.done.len() == states.len() {
                    states.push(stored(&document));
                }
            }
            for state in states.iter().rev().skip(1) {
                document.undo();
                assert_eq!(stored(&document), *state);
                assert!(document.moves().nodes().any(|node| node == document.node()));
                assert_eq!(*document.game(), document.tree().game_at(document.node()));
            }
            for state in &states[1..] {
                document.redo();
                assert_eq!(stored(&document), *state);
            }
        }
    }

    #[test]
    fn a_run_of_typing_is_one_change() {
        let mut document = Document::new(Arc::new(GameTree::new(TicTacToe::default())), NodeId::ROOT);
        for text in ["a", "ab", "abc"] {
            document.set_comment(text.into());
        }
        document.undo();
        assert!(document.annotation().comment.is_empty() && !document.can_undo());
        document.redo();
        assert_eq!(document.annotation().comment, "abc");
    }
}
