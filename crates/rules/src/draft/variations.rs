//! From a draft to a tree: its main line, with whatever stood beside it in brackets and braces.

use super::{Draft, GameText, Word};
use crate::formats::check::check;
use crate::formats::commands;
use crate::{Annotation, GameError, MoveTree, NodeId, ParsedTree, Sign};

/// What a text has besides the moves and the comments of its main line.
pub enum Aside {
    Open,
    Close,
    Move(Word),
    Comment(String),
    Sign(Sign),
}

/// A main line as far as its game could play it.
pub struct MainLine<G: GameText> {
    pub start: G,
    pub actions: Vec<G::Action>,
    /// Why the next move could not be played.
    pub fault: Option<GameError<G::Unreadable>>,
}

/// A move of the text. The main line's have been played already, and a game may need all of them to read one.
enum Spelt<Action> {
    Played(Action),
    /// The main line's first bad move, or one after it.
    Refused,
    Text(Word),
}

/// The place in a line where the next move goes.
struct Cursor {
    /// The node before the last move, from which that move's variations branch.
    before_last: NodeId,
    /// The last move, once the line has one.
    last: Option<NodeId>,
    /// What came before a variation's first move, and goes with that move.
    preface: Annotation,
}

impl Cursor {
    fn at(node: NodeId) -> Self {
        Self { before_last: node, last: None, preface: Annotation::default() }
    }
}

/// Builds the tree. `state` is the position at the start, `follow` makes a known action there, and `play_word` reads
/// and makes a variation's move, given its number.
pub fn build_tree<G: GameText, State: Clone>(
    draft: Draft,
    main_line: MainLine<G>,
    state: State,
    follow: impl Fn(&mut State, G::Action),
    mut play_word: impl FnMut(&mut State, &Word, usize) -> Result<G::Action, G::Unreadable>,
) -> ParsedTree<G> {
    let MainLine { start, actions, mut fault } = main_line;
    let has_variations = draft.has_variations();
    let mut spelt = MoveTree::default();
    let refused = std::iter::repeat_with(|| Spelt::Refused).take(draft.moves.len().saturating_sub(actions.len()));
    let mut main_nodes = vec![NodeId::ROOT];
    main_nodes.extend(spelt.push_line(NodeId::ROOT, actions.into_iter().map(Spelt::Played).chain(refused)));
    for (ply, comment) in &draft.notes.comments {
        commands::read(comment, G::FIRST_ROW, spelt.annotation_mut(main_nodes[(*ply).min(main_nodes.len() - 1)]));
    }
    add_asides::<G>(&mut spelt, &main_nodes, draft.asides);

    let mut parsed = check(start, state, spelt, |state, spelt, number| match spelt {
        Spelt::Played(action) => {
            if has_variations {
                follow(state, *action);
            }
            Ok(*action)
        }
        Spelt::Refused => Err(fault.take().unwrap_or(GameError { line: draft.line, cause: G::EMPTY })),
        Spelt::Text(word) => play_word(state, word, number).map_err(|cause| word.error(cause)),
    });
    parsed.tree.tags = draft.notes.tags;
    parsed
        .tree
        .tags
        .retain(|(name, value)| !(name.eq_ignore_ascii_case("game") && value.eq_ignore_ascii_case(G::NAME)));
    parsed
}

/// Each aside comes with the count of the main line's moves before it.
fn add_asides<G: GameText>(spelt: &mut MoveTree<Spelt<G::Action>>, main_nodes: &[NodeId], asides: Vec<(usize, Aside)>) {
    let mut open: Vec<Cursor> = Vec::new();
    for (ply, aside) in asides {
        let ply = ply.min(main_nodes.len() - 1);
        let last = open.last().map_or(Some(main_nodes[ply]).filter(|_| ply > 0), |cursor| cursor.last);
        match (aside, open.last_mut()) {
            (Aside::Open, Some(cursor)) => {
                let node = cursor.before_last;
                open.push(Cursor::at(node));
            }
            (Aside::Open, None) => open.push(Cursor::at(main_nodes[ply.saturating_sub(1)])),
            // Brackets with no move in them hold a comment on the move before.
            (Aside::Close, _) => {
                let preface =
                    open.pop().map(|closed| closed.preface).filter(|preface| *preface != Annotation::default());
                let node = open.last().map_or(main_nodes[ply], |cursor| cursor.last.unwrap_or(cursor.before_last));
                if let Some(preface) = preface {
                    spelt.annotation_mut(node).merge(preface);
                }
            }
            (Aside::Move(word), Some(cursor)) => {
                cursor.before_last = cursor.last.unwrap_or(cursor.before_last);
                let node = spelt.push(cursor.before_last, Spelt::Text(word));
                cursor.last = Some(node);
                if cursor.preface != Annotation::default() {
                    *spelt.annotation_mut(node) = std::mem::take(&mut cursor.preface);
                }
            }
            (Aside::Comment(text), Some(cursor)) => {
                let annotation = last.map_or(&mut cursor.preface, |node| spelt.annotation_mut(node));
                commands::read(&text, G::FIRST_ROW, annotation);
            }
            (Aside::Sign(sign), _) if let Some(node) = last => spelt.annotation_mut(node).sign = Some(sign),
            (Aside::Move(_) | Aside::Comment(_) | Aside::Sign(_), _) => {}
        }
    }
}
