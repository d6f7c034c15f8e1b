//! Opening a large RenLib file in the window, and the frames while it is walked: `cargo bench --bench study`.
//!
//! Each size runs in a process of its own, so that its peak memory is its own. The analysis is off.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use egui::{Context, Event, Key, Modifiers, MouseWheelUnit, Pos2, RawInput, Rect, TouchPhase, pos2, vec2};
use shiziqi::{App, Platform};
use shiziqi_play::{Export, Folders, writer_for};
use shiziqi_rules::gomoku::{Action, Board, Gomoku, Point, Rule};
use shiziqi_rules::{GameTree, NodeId};

/// Each library's nodes, and how many moves follow each one.
const SIZES: [(usize, usize); 2] = [(1_200_000, 6), (12_000_000, 8)];
const STEPS: usize = 3_000;
const OVER_THE_TREE: Pos2 = pos2(660.0, 200.0);

fn main() -> Result<(), Box<dyn Error>> {
    if let Some(file) = std::env::args().nth(1).filter(|argument| argument.ends_with(".lib")) {
        return walk(file.into());
    }
    for (nodes, width) in SIZES {
        let folder = tempfile::tempdir()?;
        let file = folder.path().join("library.lib");
        let writer = writer_for("lib").ok_or("RenLib is not written")?;
        std::fs::write(&file, Export::of_trees(&[&library(nodes, width)], writer)?.bytes)?;
        println!("{nodes} nodes");
        assert!(Command::new(std::env::current_exe()?).arg(file).status()?.success());
    }
    Ok(())
}

/// No line is long enough for a five.
fn library(nodes: usize, width: usize) -> GameTree<Gomoku> {
    let mut tree = GameTree::new(Gomoku::new(Rule::Renju, Board::default()));
    let mut level = vec![NodeId::ROOT];
    for row in 3.. {
        let mut next = Vec::new();
        for parent in level {
            let points = (3..).take(width.min(nodes - tree.moves.added())).filter_map(|column| Point::new(column, row));
            next.extend(points.map(|point| tree.moves.push(parent, Action::Place(point))));
        }
        if next.is_empty() {
            break;
        }
        level = next;
    }
    tree
}

fn walk(file: PathBuf) -> Result<(), Box<dyn Error>> {
    let folder = file.parent().map(Path::to_owned).unwrap_or_default();
    let settings = "(version: 1, content: (muted: true, language: english, game: \"gomoku\"))";
    std::fs::write(folder.join("settings.ron"), settings)?;
    std::fs::write(folder.join("settings-study.ron"), "(version: 1, content: (lines: 0))")?;
    let ctx = Context::default();
    ctx.enable_accesskit();
    let opened = Instant::now();
    let mut app =
        App::new(&ctx, Platform { folders: Folders::at(&folder), file: Some(file), ..Platform::of_this_machine() });
    let mut frame = |events: Vec<Event>| {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(836.0, 600.0)));
        let input = RawInput { screen_rect, time: Some(opened.elapsed().as_secs_f64()), events, ..RawInput::default() };
        let began = Instant::now();
        let mut output = ctx.run_ui(input, |ui| {
            app.advance(ui.ctx());
            app.show(ui);
        });
        std::hint::black_box(ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let took = began.elapsed();
        let mut nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let is_studying = nodes.any(|(_, node)| node.label() == Some("Practise"));
        output.drop_without_applying_deltas();
        (took, is_studying)
    };

    while !frame(Vec::new()).1 {
        assert!(opened.elapsed() < Duration::from_secs(120));
        std::thread::sleep(Duration::from_millis(10));
    }
    println!("  from the start to the study board: {:.2?}", opened.elapsed());
    let mut rng = fastrand::Rng::with_seed(1);
    let mut times: Vec<Duration> = (0..STEPS).map(|_| frame(random_input(&mut rng)).0).collect();
    times.sort();
    println!(
        "  {STEPS} frames of keys and scrolling: median {:.2?}, slowest {:.2?}",
        times[STEPS / 2],
        times[STEPS - 1]
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "  peak memory: {}",
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("not known").trim()
    );
    Ok(())
}

fn random_input(rng: &mut fastrand::Rng) -> Vec<Event> {
    let keys = [
        Key::ArrowRight,
        Key::ArrowRight,
        Key::ArrowLeft,
        Key::ArrowDown,
        Key::ArrowDown,
        Key::ArrowUp,
        Key::End,
        Key::Home,
    ];
    let modifiers = Modifiers::NONE;
    match keys.get(rng.usize(..keys.len() + 2)) {
        Some(&key) => [true, false]
            .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
            .into(),
        None => {
            let delta = vec2(0.0, rng.f32() * 600.0 - 300.0);
            vec![
                Event::PointerMoved(OVER_THE_TREE),
                Event::MouseWheel {
                    unit: MouseWheelUnit::Point,
                    delta,
                    modifiers,
                    phase: TouchPhase::Move,
                    source: egui::MouseWheelSource::Unknown,
                },
            ]
        }
    }
}
