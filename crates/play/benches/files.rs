//! Opening large files: `cargo bench -p shiziqi-play --bench files`. A word after `--` picks the cases that have it.
//!
//! Each case writes its file, and reads it in a process of its own, so that the peak of memory is that reading's.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use fastrand::Rng;
use shiziqi_play::{
    CollectionEntry, encode_for_chinese_programs, extension_of, read_folder, read_game_bytes, read_game_file,
};
use shiziqi_rules::gomoku::{Board, Gomoku, Rule};
use shiziqi_rules::xiangqi::{Style, Xiangqi};
use shiziqi_rules::{Content, Game, GameTree, NodeId, TreeGame};

type Outcome<T> = Result<T, Box<dyn Error>>;

const LIBRARY_NODES: usize = 1_200_000;
const GAMES: usize = 10_000;
/// So many different games are made, and then repeated.
const DIFFERENT_GAMES: usize = 500;

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, path, expected] = &arguments[..]
        && flag == "--read"
    {
        return read(Path::new(path), expected.parse()?);
    }
    let folder = tempfile::tempdir()?;
    let is_chosen = |name: &str| arguments.first().is_none_or(|word| name.contains(word));
    for scale in [1, 10] {
        for kind in ["renlib.lib", "labelled.lib", "iccs.pgn", "chinese.pgn", "games.sgf", "database.rif", "folder"] {
            let name = format!("{scale}x-{kind}");
            if is_chosen(&name) {
                let path = folder.path().join(&name);
                let moves = write(&path, kind, scale)?;
                let status =
                    Command::new(std::env::current_exe()?).arg("--read").arg(&path).arg(moves.to_string()).status()?;
                assert!(status.success());
            }
        }
    }
    Ok(())
}

/// Writes a case's file, and returns the number of its moves.
fn write(path: &Path, kind: &str, scale: usize) -> Outcome<usize> {
    let mut rng = Rng::with_seed(1);
    let renju = Gomoku::new(Rule::Renju, Board::Standard);
    if kind.ends_with(".lib") {
        std::fs::write(path, library(LIBRARY_NODES * scale, kind == "labelled.lib", &mut rng))?;
        return Ok(LIBRARY_NODES * scale);
    }
    let games: Vec<(Vec<u8>, usize)> = match kind {
        "games.sgf" => random_games(&renju, 40, &mut rng, |tree| written(tree, 0))?,
        "database.rif" => random_games(&renju, 40, &mut rng, |tree| Ok(rif_game(tree).into()))?,
        "iccs.pgn" => random_games(&Xiangqi::default(), 80, &mut rng, |tree| written(tree, 0))?,
        "chinese.pgn" => random_games(&Xiangqi::default(), 80, &mut rng, |tree| Ok(chinese_pgn(tree)))?,
        _ => random_games(&Xiangqi::default(), 80, &mut rng, |tree| written(tree, 1))?,
    };
    let all = || games.iter().cycle().take(GAMES * scale);
    let joined = || all().flat_map(|(bytes, _)| bytes.iter().copied().chain(*b"\n")).collect::<Vec<u8>>();
    match kind {
        "folder" => {
            std::fs::create_dir(path)?;
            all()
                .enumerate()
                .try_for_each(|(number, (bytes, _))| std::fs::write(path.join(format!("{number}.xqf")), bytes))?;
        }
        "database.rif" => std::fs::write(path, [b"<database><games>", &joined()[..], b"</games></database>"].concat())?,
        _ => std::fs::write(path, joined())?,
    }
    Ok(all().map(|(_, moves)| moves).sum())
}

fn random_games<G: TreeGame>(
    start: &G,
    plies: usize,
    rng: &mut Rng,
    write: impl Fn(&GameTree<G>) -> Outcome<Vec<u8>>,
) -> Outcome<Vec<(Vec<u8>, usize)>> {
    let one = |number| {
        let mut tree = GameTree::new(start.clone());
        let mut game = start.clone();
        let actions = std::iter::from_fn(|| rng.choice(game.actions()).filter(|&action| game.apply(action).is_ok()));
        let moves = tree.moves.push_line(NodeId::ROOT, actions.take(plies)).len();
        let [first, second] = G::PLAYER_TAGS;
        for (tag, value) in
            [("Event", "全国象棋个人赛"), ("Date", "2024.05.01"), ("Site", "济南"), (first, "张三"), (second, "李四")]
        {
            tree.set_tag(tag, value);
        }
        tree.set_tag("Round", &format!("{number}"));
        Ok((write(&tree)?, moves))
    };
    (0..DIFFERENT_GAMES).map(one).collect()
}

fn written<G: TreeGame>(tree: &GameTree<G>, writer: usize) -> Outcome<Vec<u8>> {
    Ok(match (G::WRITERS[writer].write)(&[tree])?.content {
        Content::Bytes(bytes) => bytes,
        Content::Text(text) => text.into(),
        Content::ChineseText(text) => encode_for_chinese_programs(&text),
    })
}

fn chinese_pgn(tree: &GameTree<Xiangqi>) -> Vec<u8> {
    let mut text: String = tree.tags.iter().map(|(name, value)| format!("[{name} \"{value}\"]\n")).collect();
    let mut game = tree.start.clone();
    for (ply, mv) in tree.moves.values_to(tree.moves.line_end(NodeId::ROOT)).into_iter().enumerate() {
        text += &if ply % 2 == 0 { format!("\n{}. ", game.move_number()) } else { " ".into() };
        text += &game.position().write_move(mv, Style::Chinese);
        game.apply(mv).ok();
    }
    encode_for_chinese_programs(&(text + "\n*\n"))
}

fn rif_game(tree: &GameTree<Gomoku>) -> String {
    let moves: Vec<String> = tree.moves.nodes().filter_map(|node| Some(tree.moves.value(node)?.to_string())).collect();
    format!(r#"<game id="1" rule="1" black="1" white="2" bresult="1" swap="R"><move>{}</move></game>"#, moves.join(" "))
}

/// A RenLib file in which lines of up to 40 moves branch every few moves, as analysis does.
fn library(nodes: usize, has_labels: bool, rng: &mut Rng) -> Vec<u8> {
    let mut file = [&b"\xFFRenLib\xFF\x03\x04"[..], &[0xFF; 10]].concat();
    // For each node that is due: the points above it, and the nodes that it and its later siblings have between them.
    let mut due = vec![(Vec::new(), nodes)];
    while let Some((mut taken, budget)) = due.pop() {
        let own = if taken.len() >= 39 {
            1
        } else if budget < 4 || rng.u8(..3) == 0 {
            budget
        } else {
            rng.usize(1..=budget)
        };
        let point = std::iter::repeat_with(|| 16 * rng.u8(..15) + rng.u8(1..=15)).find(|point| !taken.contains(point));
        let flags = if own < budget { 0x80 } else { 0 } | if own == 1 { 0x40 } else { 0 } | u8::from(has_labels);
        file.extend(point.into_iter().chain([flags]));
        if has_labels {
            file.extend([0, 1, rng.lowercase() as u8, 0]);
        }
        if own < budget {
            due.push((taken.clone(), budget - own));
        }
        taken.extend(point);
        if own > 1 {
            due.push((taken, own - 1));
        }
    }
    file
}

fn read(path: &Path, expected_moves: usize) -> Outcome<()> {
    let began = Instant::now();
    let (games, moves, took) = match extension_of(path).as_str() {
        "lib" | "sgf" | "rif" => count(read_file(path, &Gomoku::new(Rule::Renju, Board::Standard))?, began),
        "pgn" => count(read_file(path, &Xiangqi::default())?, began),
        _ => {
            let folder = read_folder(path, &["xqf"], |file| read_file(file, &Xiangqi::default()).unwrap_or_default())?;
            count(folder.files.into_iter().flat_map(|(_, games)| games).collect(), began)
        }
    };
    assert_eq!(moves, expected_moves);
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak_kb =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<u64>().ok());
    let peak = peak_kb.map_or("not known".into(), |kb| format!("{} MB", kb / 1024));
    let size = if path.is_dir() {
        String::new()
    } else {
        format!(", {:.1} MB", std::fs::metadata(path)?.len() as f64 / 1048576.0)
    };
    println!(
        "{}{size}: {games} games, {moves} moves in {took:.2} s, peak {peak}",
        path.file_name().unwrap_or_default().display()
    );
    Ok(())
}

fn read_file<G: TreeGame>(path: &Path, like: &G) -> Outcome<Vec<CollectionEntry<G>>> {
    Ok(read_game_file(&read_game_bytes(path)?, &extension_of(path), like)?)
}

/// The games, their moves, and the seconds that reading them took.
fn count<G: TreeGame>(entries: Vec<CollectionEntry<G>>, began: Instant) -> (usize, usize, f64) {
    let took = began.elapsed().as_secs_f64();
    let moves = |entry: &CollectionEntry<G>| {
        if let CollectionEntry::Tree(study) = entry { study.parsed.tree.moves.count() } else { 0 }
    };
    (entries.len(), entries.iter().map(moves).sum(), took)
}
