//! SGF, and GGF, which has the same syntax with a whole game in one node.

use sgf_parse::Color;
use sgf_parse::unknown_game::Prop;

use super::{GameTextError, ggf, play_written};
use crate::draft::{Played, Word, shortened};
use crate::formats::check::check;
use crate::formats::sgf::{self, FileGame, FileNode, is_reversi, letter, read_annotation, read_tag, word};
use crate::reversi::{Move, Position, Reversi, Square};
use crate::{
    Annotation, Content, FormatError, Game, GameError, GameTree, MoveTree, NodeId, Score, Side, Spot, TreeCollection,
    WrittenFile,
};

type Fault = GameError<GameTextError>;
/// A move with its colour, or something in its place that cannot be played.
type Spelt = Result<(Side, Word), Fault>;

/// Reads one game more than the limit, at most.
pub fn read(text: &str) -> TreeCollection<Reversi> {
    sgf::games::<Reversi>(text).map(|game| read_game(&game?)).collect()
}

fn read_game(game: &FileGame) -> Played<Reversi> {
    let properties = || game.nodes.iter().flat_map(|node| &node.properties);
    if !game.name.is_empty() && !is_reversi(&game.name) {
        return Err(GameError { line: game.line, cause: GameTextError::OtherGame });
    }
    let spelt = read_moves(&game.nodes);
    let first_mover = spelt.first_child(NodeId::ROOT).and_then(|first| Some(spelt.value(first)?.as_ref().ok()?.0));
    let start = Reversi::from(read_start(properties(), first_mover)?);
    let mut parsed = check(start, start, spelt, play);
    let tree = &mut parsed.tree;
    for (property, _) in properties() {
        if let Some((name, value)) = read_tag(property).or_else(|| ggf::read_tag(property)) {
            tree.set_tag(name, value);
        }
    }
    let stated = properties().find_map(|(property, line)| match property {
        Prop::RE(result) => Some(word(&result.text, *line).text),
        _ => None,
    });
    let by_rules = tree.result();
    // A komi changes who is paid, and not who has more discs.
    let has_komi = properties().any(|(property, _)| matches!(property, Prop::Unknown(name, _) if name == "KM"));
    let stated = stated.and_then(|result| ggf::read_result(&result).or_else(|| sgf::score_for_black(&result)));
    tree.score = if has_komi { by_rules.or(stated) } else { stated.or(by_rules) };
    Ok(parsed)
}

/// With no discs set up, or none in the middle, the game has the usual four.
fn read_start<'a>(
    properties: impl Iterator<Item = &'a (Prop, usize)>,
    first_mover: Option<Side>,
) -> Result<Position, Fault> {
    let mut discs = [None; 64];
    let mut turn = None;
    for (property, line) in properties.take_while(|(property, _)| !matches!(property, Prop::B(_) | Prop::W(_))) {
        let fault = |cause| GameError { line: *line, cause };
        let (disc, points) = match property {
            Prop::AB(points) => (Some(Side::Black), points),
            Prop::AW(points) => (Some(Side::White), points),
            Prop::AE(points) => (None, points),
            Prop::SZ((8, 8)) => continue,
            Prop::SZ((width, height)) => return Err(fault(GameTextError::Size(format!("{width}x{height}")))),
            Prop::Invalid(name, values) if name == "SZ" => {
                return Err(fault(GameTextError::Size(shortened(&values.concat()))));
            }
            Prop::Unknown(name, values) if name == "TY" && ggf::is_anti(&values.concat()) => {
                return Err(fault(GameTextError::OtherGame));
            }
            Prop::Unknown(name, values) if name == "BO" => {
                let board = ggf::read_board(&values.concat()).map_err(fault)?;
                discs = std::array::from_fn(|at| board.disc_at(Square::all().nth(at)?));
                turn = Some(board.turn());
                continue;
            }
            Prop::PL(colour) => {
                turn = Some(if *colour == Color::Black { Side::Black } else { Side::White });
                continue;
            }
            _ => continue,
        };
        for text in points.iter().map(|point| word(point, *line).text).filter(|text| !text.is_empty()) {
            let square =
                read_square(&text).ok_or_else(|| fault(GameTextError::StrayMove { text: shortened(&text) }))?;
            discs[usize::from(square.index())] = disc;
        }
    }
    let usual = Position::default();
    let has_a_middle =
        Square::all().any(|square| usual.disc_at(square).and(discs[usize::from(square.index())]).is_some());
    let disc_at =
        |square: Square| discs[usize::from(square.index())].or(usual.disc_at(square).filter(|_| !has_a_middle));
    let is_set_up = Position::set_up(disc_at, Side::Black) != usual;
    Ok(Position::set_up(disc_at, turn.or(first_mover.filter(|_| is_set_up)).unwrap_or(Side::Black)))
}

fn read_moves(nodes: &[FileNode]) -> MoveTree<Spelt> {
    let mut spelt = MoveTree::default();
    // The last move in each of the file's nodes, or before it.
    let mut last_moves: Vec<NodeId> = Vec::new();
    for node in nodes {
        let mut last = node.parent.map_or(NodeId::ROOT, |parent| last_moves[parent]);
        let mut annotation = Annotation::default();
        for (property, line) in &node.properties {
            let is_stray = match property {
                Prop::AB(_) | Prop::AW(_) | Prop::AE(_) => spelt.added() > 0,
                Prop::Unknown(_, values) => node.properties.len() == 1 && Square::named(&values.concat()).is_some(),
                _ => false,
            };
            match property {
                Prop::B(text) => last = spelt.push(last, Ok((Side::Black, move_word(text, *line)))),
                Prop::W(text) => last = spelt.push(last, Ok((Side::White, move_word(text, *line)))),
                _ if is_stray => {
                    let cause = GameTextError::StrayMove { text: shortened(&property.to_string()) };
                    last = spelt.push(last, Err(GameError { line: *line, cause }));
                }
                _ => read_annotation(property, |text| Some(read_square(text)?.spot()), &mut annotation),
            }
        }
        if annotation != Annotation::default() {
            spelt.annotation_mut(last).merge(annotation);
        }
        last_moves.push(last);
    }
    spelt
}

/// A move as a move list has it. GGF adds an evaluation and a time, each after a slash.
fn move_word(value: &str, line: usize) -> Word {
    let word = word(value.split('/').next().unwrap_or_default(), line);
    match (word.text.as_str(), read_square(&word.text)) {
        ("" | "tt", _) => Word { line, text: Move::Pass.to_string() },
        (_, Some(square)) => Word { line, text: square.to_string() },
        _ => word,
    }
}

/// A square as `f5`, or as two letters.
fn read_square(text: &str) -> Option<Square> {
    match *text.as_bytes() {
        [column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::new(column - b'a', row - b'a'),
        _ => Square::named(text),
    }
}

fn play(game: &mut Reversi, spelt: &Spelt, number: usize) -> Result<Move, Fault> {
    let (side, word) = spelt.as_ref().map_err(Clone::clone)?;
    let position = game.position();
    let follows_a_pass = position.must_pass() && word.text.parse() != Ok(Move::Pass);
    if (*side == position.turn()) == follows_a_pass && !position.is_over() {
        return Err(word.error(GameTextError::OutOfTurn { number }));
    }
    play_written(game, &word.text, number).map_err(|cause| word.error(cause))
}

/// Squares and passes are written as Edax has them.
pub fn write(trees: &[&GameTree<Reversi>]) -> Result<WrittenFile, FormatError> {
    Ok(Content::Text(trees.iter().map(|tree| write_game(tree)).collect()).into())
}

fn write_game(tree: &GameTree<Reversi>) -> String {
    let mut text = format!("(;GM[2]FF[4]CA[UTF-8]SZ[8]{}", sgf::write_tags(tree));
    let margin = ggf::final_margin(tree).map(|margin| margin.abs().to_string()).unwrap_or_default();
    text += &match tree.result() {
        Some(Score::FirstMoverWon) => format!("RE[B+{margin}]"),
        Some(Score::FirstMoverLost) => format!("RE[W+{margin}]"),
        Some(Score::Drawn) => "RE[0]".into(),
        None => String::new(),
    };
    for side in Side::ALL {
        let squares: String = tree.start.position().discs(side).map(|square| format!("[{square}]")).collect();
        text.extend((!squares.is_empty()).then(|| format!("A{}{squares}", letter(side))));
    }
    text += &format!("PL[{}]", letter(tree.start.turn()));
    let write_move = |mv: Move| mv.square().map_or("PA".into(), |square| square.to_string());
    let write_spot = |[column, row]: Spot| Some(Square::new(column, row)?.to_string());
    text + &sgf::write_nodes(tree, tree.start.turn(), write_move, write_spot)
}
