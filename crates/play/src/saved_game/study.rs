//! A tree in a saved game. It is stored flat, since the reader of stored files caps their nesting.
//!
//! Moves are numbered from 1 along the main line, and then on through each variation in the order of the list.

use serde::{Deserialize, Serialize};
use shiziqi_rules::{GameTree, Mark, MoveTree, NodeId, ParsedTree, Score, Sign, TreeGame};

use super::{RecordError, SavedGame, Verdict};
use crate::record::seat_number;
use crate::{FileError, Record};

/// What a study has that a game has not.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StudyFields {
    /// The number of the move that each one follows, or 0, and its own moves.
    variations: Vec<(usize, String)>,
    signs: Vec<(usize, Sign)>,
    marks: Vec<(usize, Mark)>,
    /// The moves that lead to the position that was on the board.
    shown: String,
}

fn write_moves<Action: ToString>(moves: &MoveTree<Action>, nodes: impl Iterator<Item = NodeId>) -> String {
    nodes.filter_map(|node| moves.value(node)).map(Action::to_string).collect::<Vec<_>>().join(" ")
}

impl SavedGame {
    /// The stored form of a tree. One that is a plain game is stored as such, so that release 1 can open it.
    pub fn of_tree<G: TreeGame>(tree: &GameTree<G>) -> Self {
        match tree.as_plain_game() {
            Some(parsed) => Self::of(&Record::imported(parsed)),
            None => Self::of_study(tree, NodeId::ROOT),
        }
    }

    /// The stored form of a study, which opens again at the node `shown`.
    pub fn of_study<G: TreeGame>(tree: &GameTree<G>, shown: NodeId) -> Self {
        let moves = &tree.moves;
        let path: Vec<NodeId> = moves.ancestors(shown).collect();
        let mut fields = StudyFields { shown: write_moves(moves, path.into_iter().rev()), ..StudyFields::default() };
        let mut comments = Vec::new();
        let mut number = 0;
        // Each line's first node, with the number of the move that it follows.
        let mut waiting = vec![(NodeId::ROOT, 0)];
        while let Some((first, follows)) = waiting.pop() {
            if first != NodeId::ROOT {
                fields.variations.push((follows, write_moves(moves, moves.line_from(first))));
            }
            for node in moves.line_from(first) {
                let annotation = moves.annotation(node);
                if !annotation.comment.trim().is_empty() {
                    comments.push((number, annotation.comment.clone()));
                }
                fields.signs.extend(annotation.sign.map(|sign| (number, sign)));
                fields.marks.extend(annotation.marks.iter().map(|mark| (number, mark.clone())));
                let earlier = waiting.len();
                waiting.extend(moves.children(node).skip(1).map(|variation| (variation, number)));
                waiting[earlier..].reverse();
                number += 1;
            }
        }
        let first_seat = seat_number::<G>(tree.start.first_mover());
        let result = match tree.score {
            Some(Score::FirstMoverWon) => Verdict::WonBy(first_seat),
            Some(Score::FirstMoverLost) => Verdict::WonBy(usize::from(first_seat == 0)),
            Some(Score::Drawn) => Verdict::Drawn,
            None => Verdict::Unfinished,
        };
        Self {
            game: G::NAME.into(),
            start: tree.start.write_position(),
            moves: write_moves(moves, moves.line_from(NodeId::ROOT)),
            result,
            tags: tree.tags.clone(),
            comments,
            study: Some(fields),
            ..Self::default()
        }
    }

    /// Rebuilds a study's tree, checking every move, and finds the node that was on the board. A game has no such tree.
    pub(crate) fn study<G: TreeGame>(&self) -> Option<Result<Study<G>, RecordError<G::Unreadable>>> {
        self.study.as_ref().map(|fields| self.read_study(fields))
    }

    fn read_study<G: TreeGame>(&self, fields: &StudyFields) -> Result<Study<G>, RecordError<G::Unreadable>> {
        let start = G::read_start(&self.start).map_err(RecordError::Unreadable)?;
        let mut words = MoveTree::default();
        let mut nodes = vec![NodeId::ROOT];
        let numbered = |nodes: &[NodeId], number: usize| {
            nodes.get(number).copied().ok_or_else(|| FileError::Nonsense(format!("it has no move {number}")))
        };
        nodes.extend(words.push_line(NodeId::ROOT, self.moves.split_whitespace()));
        for (follows, moves) in &fields.variations {
            nodes.extend(words.push_line(numbered(&nodes, *follows)?, moves.split_whitespace()));
        }
        for (number, comment) in &self.comments {
            words.annotation_mut(numbered(&nodes, *number)?).add_comment(comment);
        }
        for (number, sign) in &fields.signs {
            words.annotation_mut(numbered(&nodes, *number)?).sign = Some(*sign);
        }
        for (number, mark) in &fields.marks {
            words.annotation_mut(numbered(&nodes, *number)?).add_mark(mark.clone());
        }

        let first_seat = seat_number::<G>(start.first_mover());
        let mut parsed = ParsedTree::of_words(start, words);
        parsed.tree.tags = self.tags.clone();
        parsed.tree.score = match self.result {
            Verdict::WonBy(seat) if seat >= G::SEATS.len() => return Err(RecordError::NoSuchSeat(seat)),
            Verdict::WonBy(seat) if seat == first_seat => Some(Score::FirstMoverWon),
            Verdict::WonBy(_) => Some(Score::FirstMoverLost),
            Verdict::Drawn => Some(Score::Drawn),
            Verdict::Unfinished => None,
        };
        let moves = &parsed.tree.moves;
        let mut shown = NodeId::ROOT;
        for word in fields.shown.split_whitespace() {
            let is_named = |child: &NodeId| {
                moves.value(*child).is_some_and(|action| action.to_string().eq_ignore_ascii_case(word))
            };
            let Some(child) = moves.children(shown).find(is_named) else { break };
            shown = child;
        }
        Ok(Study { parsed, shown })
    }
}

/// A tree that has been read, and where to open it.
#[derive(Debug)]
#[non_exhaustive]
pub struct Study<G: TreeGame> {
    /// The tree, and whatever had to be cut from it.
    pub parsed: ParsedTree<G>,
    /// The node that was last on the board, or the root.
    pub shown: NodeId,
}

impl<G: TreeGame> From<ParsedTree<G>> for Study<G> {
    fn from(parsed: ParsedTree<G>) -> Self {
        Self { parsed, shown: NodeId::ROOT }
    }
}
