//! From a file's nodes to a start and a tree of steps. A node may hold several steps, or none.

use sgf_parse::unknown_game::Prop;
use sgf_parse::{Color, SgfProp};

use super::Fault;
use super::values::{SHAPES, read_point, read_points};
use crate::draft::shortened;
use crate::formats::sgf::{FileNode, read_annotation};
use crate::go::{Edit, GameTextError, Move, Points, Position};
use crate::{Annotation, GameError, Mark, MoveTree, NodeId, Side, plain_text};

pub struct Spelt {
    pub step: Step,
    pub line: usize,
}

pub enum Step {
    Move(Move),
    /// Each side's marked territory, which takes in the other's dead stones.
    Territory([Points; 2]),
    Unreadable(String),
}

/// What one node holds.
#[derive(Default)]
struct Content {
    line: usize,
    /// The points that are cleared, made black and made white.
    set_up: [Points; 3],
    turn: Option<Side>,
    moves: Vec<(Side, Spelt)>,
    territory: [Points; 2],
    annotation: Annotation,
}

impl Content {
    fn read(node: &FileNode, size: u8) -> Result<Self, Fault> {
        let mut content = Self::default();
        for (property, line) in &node.properties {
            content.line = *line;
            let stray = || GameError {
                line: *line,
                cause: GameTextError::StrayMove { text: shortened(&property.to_string()) },
            };
            let add = |set: &mut Points, values: Vec<&String>| {
                values
                    .into_iter()
                    .try_for_each(|text| read_points(text, size).map(|more| *set = *set | more))
                    .ok_or_else(stray)
            };
            match property {
                Prop::B(text) => content.moves.push((Side::Black, read_move(text, size, *line))),
                Prop::W(text) => content.moves.push((Side::White, read_move(text, size, *line))),
                Prop::AE(points) => add(&mut content.set_up[0], points.iter().collect())?,
                Prop::AB(points) => add(&mut content.set_up[1], points.iter().collect())?,
                Prop::AW(points) => add(&mut content.set_up[2], points.iter().collect())?,
                Prop::PL(colour) => {
                    content.turn = Some(if *colour == Color::Black { Side::Black } else { Side::White })
                }
                Prop::Unknown(name, values) if name == "TB" => add(&mut content.territory[0], values.iter().collect())?,
                Prop::Unknown(name, values) if name == "TW" => add(&mut content.territory[1], values.iter().collect())?,
                // A move whose colour was mistyped.
                Prop::Unknown(name, values) | Prop::Invalid(name, values)
                    if node.properties.len() == 1
                        && name.len() < 2
                        && name != "L"
                        && name != "M"
                        && read_point(&values.concat(), size).is_some() =>
                {
                    return Err(stray());
                }
                _ => read_marks(property, size, &mut content.annotation),
            }
        }
        Ok(content)
    }

    fn edits(&self) -> impl Iterator<Item = (Points, Option<Side>)> {
        self.set_up
            .into_iter()
            .zip([None, Some(Side::Black), Some(Side::White)])
            .filter(|(points, _)| !points.is_empty())
    }
}

fn read_move(text: &str, size: u8, line: usize) -> Spelt {
    let step = match (plain_text(text).trim(), read_point(text, size)) {
        ("" | "tt" | "pass", _) => Step::Move(Move::Pass),
        (_, Some(point)) => Step::Move(Move::Place(point)),
        _ => Step::Unreadable(shortened(text)),
    };
    Spelt { step, line }
}

fn read_marks(property: &Prop, size: u8, annotation: &mut Annotation) {
    let (Prop::CR(values) | Prop::TR(values) | Prop::SQ(values) | Prop::MA(values) | Prop::SL(values)) = property
    else {
        return read_annotation(property, |text| Some(read_point(text, size)?.spot()), annotation);
    };
    let shape = SHAPES.into_iter().find(|(name, _)| *name == property.identifier());
    for point in values.iter().filter_map(|text| read_points(text, size)).flat_map(Points::iter) {
        annotation
            .marks
            .push(shape.map_or(Mark::Circle(point.spot()), |(_, label)| Mark::Label(point.spot(), label.into())));
    }
}

/// Returns the start, which takes in all that is set up before the first move or branch, and the steps from there.
pub fn read(nodes: &[FileNode], mut start: Position) -> Result<(Position, MoveTree<Spelt>), Fault> {
    let mut children = vec![0_usize; nodes.len()];
    for parent in nodes.iter().filter_map(|node| node.parent) {
        children[parent] += 1;
    }
    let mut spelt = MoveTree::default();
    // After each of the file's nodes: the last step, and whose turn it is, once that is known.
    let mut ends: Vec<(NodeId, Option<Side>)> = Vec::new();
    let mut first_turn = None;
    let mut is_opening = true;
    for (at, node) in nodes.iter().enumerate() {
        let mut content = Content::read(node, start.size())?;
        let (before, mut turn) = node.parent.map_or((NodeId::ROOT, None), |parent| ends[parent]);
        let line = content.line;
        let edit = |edit| Spelt { step: Step::Move(Move::Edit(edit)), line };
        let mut steps = Vec::new();
        if is_opening {
            start = content.edits().fold(start, |position, (points, stone)| position.with(points, stone));
            first_turn = content.turn.take().or(first_turn);
        } else {
            steps.extend(content.edits().map(|(points, stone)| edit(Edit::Set(points, stone))));
        }
        let moves = content.moves.into_iter().map(|(side, mv)| (side, Some(mv)));
        for (side, mv) in content.turn.map(|side| (side, None)).into_iter().chain(moves) {
            if turn.unwrap_or_else(|| *first_turn.get_or_insert(side)) != side {
                steps.push(edit(Edit::Turn(side)));
            }
            turn = Some(if mv.is_some() { !side } else { side });
            steps.extend(mv);
        }
        if content.territory != [Points::default(); 2] {
            steps.push(Spelt { step: Step::Territory(content.territory), line });
            steps.extend((children[at] == 0).then_some(Spelt { step: Step::Move(Move::Agree), line }));
        }
        let has_notes = content.annotation != Annotation::default();
        if steps.is_empty() && has_notes && !is_opening {
            steps.push(edit(Edit::Note));
        }
        is_opening &= steps.is_empty() && children[at] == 1;
        let last = spelt.push_line(before, steps).pop().unwrap_or(before);
        if has_notes {
            spelt.annotation_mut(last).merge(content.annotation);
        }
        ends.push((last, turn));
    }
    let is_handicap = start.stones(Side::White).is_empty() && start.occupied().len() > 1;
    Ok((start.with_turn(first_turn.unwrap_or(if is_handicap { Side::White } else { Side::Black })), spelt))
}
