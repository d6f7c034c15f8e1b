//! The Smart Game Format.

mod writer;

use sgf_parse::Color;
use sgf_parse::unknown_game::Prop;

use super::stones::refusal;
use super::{GameTextError, board_named, rule_named};
use crate::draft::{Played, Word, shortened};
use crate::formats::MAX_DEPTH;
use crate::formats::check::{Snapshot, check};
use crate::formats::sgf::{self, FileGame, FileNode, read_annotation, read_tag, score_for_black, word};
use crate::gomoku::{Action, Board, ExtraStones, Gomoku, MoveError, Point, Rule};
use crate::{Annotation, GameError, MoveTree, NodeId, Side, TreeCollection, TreeGame, plain_text};
pub use sgf::start_of;
pub use writer::{write_file, write_sgf};

type Fault = GameError<GameTextError>;

/// A move as the file gives it, or something in its place that cannot be played.
enum Spelt {
    Stone(Side, Word),
    Pass,
    Refused(Fault),
}

/// What a game says before its first move or variation.
#[derive(Default)]
struct SetUp {
    /// Black's and White's.
    stones: [Vec<Word>; 2],
    turn: Option<Side>,
    has_handicap: bool,
}

/// Reads one game more than the limit, at most.
pub fn read(text: &str, rule: Rule) -> TreeCollection<Gomoku> {
    sgf::games::<Gomoku>(text).map(|game| read_game(game?, rule)).collect()
}

/// The point that two letters name, from `aa` at the top left. `Some(None)` is one that is off the board.
fn read_point(board: Board, text: &str) -> Option<Option<Point>> {
    let &[across @ b'a'..=b'z', down @ b'a'..=b'z'] = text.as_bytes() else { return None };
    Some(board.from_top_left((across - b'a').into(), (down - b'a').into()))
}

fn read_game(FileGame { nodes, .. }: FileGame, usual_rule: Rule) -> Played<Gomoku> {
    let properties = || nodes.iter().flat_map(|node| &node.properties);
    let size = properties().find_map(|(property, line)| match property {
        Prop::SZ((width, height)) => Some(word(&format!("{width}x{height}"), *line)),
        Prop::Invalid(name, values) if name == "SZ" => Some(word(&values.concat(), *line)),
        _ => None,
    });
    let board = size.map_or(Ok(Board::Standard), |size| board_named(&size.text).map_err(|cause| size.error(cause)))?;
    let rule = properties()
        .find_map(|(property, _)| if let Prop::RU(name) = property { Some(word(&name.text, 0).text) } else { None });
    let rule = rule.and_then(|name| if name == "rif" { Some(Rule::Renju) } else { rule_named(&name) });

    let has_variations = nodes.iter().enumerate().any(|(index, node)| node.parent != index.checked_sub(1));
    let (set_up, spelt) = read_moves(&nodes, board, has_variations);
    let start = start_of_game(set_up, &spelt, rule.unwrap_or(usual_rule), board)?;
    let mut parsed = check(start.clone(), Snapshot(start), spelt, |game, spelt, number| {
        play(&mut game.0, spelt, number, has_variations)
    });
    for (property, line) in properties() {
        match (property, read_tag(property)) {
            (Prop::RE(result), _) => {
                parsed.tree.score = parsed.tree.score.or(score_for_black(&word(&result.text, *line).text))
            }
            (_, Some((name, value))) if parsed.tree.tag(name).is_none() => parsed.tree.set_tag(name, value),
            _ => {}
        }
    }
    Ok(parsed)
}

fn read_moves(nodes: &[FileNode], board: Board, has_variations: bool) -> (SetUp, MoveTree<Spelt>) {
    let mut set_up = SetUp::default();
    let mut spelt = MoveTree::default();
    let first_branch =
        nodes.iter().enumerate().filter_map(|(index, node)| node.parent.filter(|parent| parent + 1 != index)).min();
    // The last move in each of the file's nodes, or before it.
    let mut last_moves: Vec<NodeId> = Vec::new();
    let mut has_passed = false;
    let spot = |text: &str| read_point(board, text)?.map(|point| [point.column(), point.row()]);
    for (index, node) in nodes.iter().enumerate() {
        let mut last = node.parent.map_or(NodeId::ROOT, |parent| last_moves[parent]);
        let mut annotation = Annotation::default();
        for (property, line) in &node.properties {
            let is_setting_up = last == NodeId::ROOT && first_branch.is_none_or(|branch| index <= branch);
            let (side, points): (Side, Vec<&String>) = match property {
                Prop::B(point) => (Side::Black, vec![point]),
                Prop::W(point) => (Side::White, vec![point]),
                Prop::AB(points) => (Side::Black, points.iter().collect()),
                Prop::AW(points) => (Side::White, points.iter().collect()),
                _ => {
                    match property {
                        Prop::PL(colour) if is_setting_up => {
                            set_up.turn = Some(if *colour == Color::Black { Side::Black } else { Side::White })
                        }
                        Prop::Unknown(name, _) if name == "HA" => set_up.has_handicap = true,
                        _ if is_a_stray_move(property, node.properties.len()) => {
                            let cause = GameTextError::StrayMove { text: shortened(&property.to_string()) };
                            last = spelt.push(last, Spelt::Refused(GameError { line: *line, cause }));
                        }
                        _ => read_annotation(property, spot, &mut annotation),
                    }
                    continue;
                }
            };
            for point in points.into_iter().map(|point| word(point, *line)) {
                let is_a_pass = point.text.is_empty() || (point.text == "tt" && board == Board::Standard);
                let is_added = matches!(property, Prop::AB(_) | Prop::AW(_));
                match (is_a_pass, is_added) {
                    (true, true) => {}
                    (false, true) if is_setting_up => set_up.stones[side as usize].push(point),
                    (true, false) if has_variations => last = spelt.push(last, Spelt::Pass),
                    // In a plain game a pass counts only if a colour moves twice for it.
                    (true, false) => has_passed = true,
                    (false, _) => {
                        let last_side = spelt.value(last).and_then(Spelt::side).unwrap_or(Side::White);
                        let is_first_after_set_up =
                            last == NodeId::ROOT && set_up.stones.iter().any(|stones| !stones.is_empty());
                        if std::mem::take(&mut has_passed) && side == last_side && !is_first_after_set_up {
                            last = spelt.push(last, Spelt::Pass);
                        }
                        last = spelt.push(last, Spelt::Stone(side, point));
                    }
                }
            }
        }
        if annotation != Annotation::default() {
            spelt.annotation_mut(last).merge(annotation);
        }
        last_moves.push(last);
    }
    (set_up, spelt)
}

impl Spelt {
    fn side(&self) -> Option<Side> {
        if let Self::Stone(side, _) = self { Some(*side) } else { None }
    }
}

/// Whether a property takes a stone off, or is a move under a mistyped name. L and M are old names of marks.
fn is_a_stray_move(property: &Prop, properties_in_node: usize) -> bool {
    match property {
        Prop::AE(points) => points.iter().any(|point| !point.is_empty()),
        Prop::Unknown(name, values) | Prop::Invalid(name, values) if properties_in_node == 1 => {
            !["L", "M"].contains(&name.as_str())
                && matches!(plain_text(&values.concat()).as_bytes(), [b'a'..=b't', b'a'..=b't'])
        }
        _ => false,
    }
}

fn point_of(word: &Word, board: Board, number: usize) -> Result<Point, Fault> {
    match read_point(board, &word.text) {
        Some(point) => point.ok_or_else(|| word.error(refusal(number, &word.text, MoveError::OffBoard))),
        None => Err(word.error(GameTextError::StrayMove { text: shortened(&word.text) })),
    }
}

fn start_of_game(set_up: SetUp, spelt: &MoveTree<Spelt>, rule: Rule, board: Board) -> Result<Gomoku, Fault> {
    let points = |words: &[Word]| {
        words.iter().zip(1..).map(|(word, number)| point_of(word, board, number)).collect::<Result<Vec<_>, _>>()
    };
    let [black, white] = [points(&set_up.stones[0])?, points(&set_up.stones[1])?];
    let is_set_up = |extra: &ExtraStones| {
        let own = if extra.side() == Side::Black { &black } else { &white };
        black.len() + white.len() == extra.count() && extra.points(board).all(|point| own.contains(&point))
    };
    if let Some(extra) = ExtraStones::all().filter(|_| set_up.has_handicap).find(is_set_up) {
        return Ok(Gomoku::with_extra_stones(rule, board, Some(extra)));
    }
    let first_word = set_up.stones.iter().flatten().next();
    let first_mover = spelt.first_child(NodeId::ROOT).and_then(|first| spelt.value(first)?.side());
    let by_count = if black.len() > white.len() { Side::White } else { Side::Black };
    let turn = first_mover.filter(|_| first_word.is_some()).or(set_up.turn).unwrap_or(by_count);
    Gomoku::set_up(rule, board, [&black, &white], turn).map_err(|reason| {
        let text = if let MoveError::Occupied(point) = reason { point.to_string() } else { String::new() };
        GameError { line: first_word.map_or(1, |word| word.line), cause: refusal(1, &text, reason) }
    })
}

/// A plain game must stop at its end. Analysis, which has variations, may go on.
fn play(game: &mut Gomoku, spelt: &Spelt, number: usize, has_variations: bool) -> Result<Action, Fault> {
    if number > MAX_DEPTH {
        return Err(GameError::with_no_line(GameTextError::TooLong { most: MAX_DEPTH }));
    }
    let (side, word) = match spelt {
        Spelt::Stone(side, word) => (*side, word),
        Spelt::Refused(fault) => return Err(fault.clone()),
        Spelt::Pass => {
            game.follow(Action::Pass).ok();
            return Ok(Action::Pass);
        }
    };
    let number = game.stones().len() + 1;
    if side != game.position().turn() {
        return Err(word.error(GameTextError::OutOfTurn { number }));
    }
    let action = Action::Place(point_of(word, game.position().board(), number)?);
    let played = if has_variations { game.follow(action) } else { game.play_on(action) };
    played.map_err(|reason| word.error(refusal(number, &word.text, reason)))?;
    Ok(action)
}
