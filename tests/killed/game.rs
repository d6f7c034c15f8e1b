//! A game of Shiziqi.

use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_play::{History, Record, read_records, read_text};
use shiziqi_rules::Game;
use shiziqi_rules::shiziqi::{Move, Point, Shiziqi};

use crate::running::{Running, within, xdotool};

const KILLS: usize = 200;
const SETTINGS: &str = "(version: 1, content: (language: english, muted: true, shiziqi: (opponent: person)))";
const START: &str = "wwwww/...../...../...../bbbbb b";

impl Running {
    /// What the player has been shown, as the title counts it.
    fn moves_shown(&self) -> usize {
        self.title().rsplit(' ').next().unwrap().parse().unwrap_or(0)
    }

    /// With a pause of so many seconds between its parts.
    fn drag(&self, mv: Move, pause: f32) {
        let to = |point: Point| {
            let x = 76 + 114 * i32::from(point.file());
            let y = 578 - 114 * i32::from(point.rank());
            format!("mousemove --window {} {x} {y} sleep {pause}", self.window)
        };
        xdotool(&format!("{} mousedown 1 sleep {pause} {} mouseup 1", to(mv.from()), to(mv.to())));
    }
}

/// Reads every file, and gives the game in the autosave.
fn stored(folder: &Path) -> Shiziqi {
    for entry in std::fs::read_dir(folder).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(!name.contains("damaged"), "{name}");
    }
    assert!(History::new(folder).read().unwrap().skipped.is_none());
    assert!(read_text(&folder.join("settings.ron")).unwrap().trim_end().ends_with(')'));
    let file = folder.join("autosave-shiziqi-1.ron");
    let text = if file.exists() { read_text(&file).unwrap() } else { START.into() };
    let records: Vec<Record<Shiziqi>> = read_records(&text).unwrap();
    records[0].game().clone()
}

#[test]
#[ignore = "needs a display and xdotool, and takes minutes"]
fn no_move_that_was_shown_is_ever_lost() {
    let folder = tempfile::tempdir().unwrap();
    let mut rng = Rng::with_seed(1);
    std::fs::write(folder.path().join("settings.ron"), SETTINGS).unwrap();
    let mut kept = 0;
    let mut finished = 0;
    for _ in 0..KILLS {
        let mut game = stored(folder.path());
        let app = Running::start(folder.path());
        assert!(within(30.0, || app.moves_shown() == game.moves().len()), "it did not show the stored game");

        // Sometimes a move is seen through first. The last is always cut into.
        let mut last = None;
        for moves_left in (0..rng.usize(1..=2)).rev() {
            let steps = game.actions();
            last = steps.iter().copied().find(|mv| !mv.captures().is_empty()).or(rng.choice(steps));
            let Some(mv) = last else { break };
            app.drag(mv, if moves_left > 0 { 0.0 } else { 0.08 });
            if moves_left > 0 {
                assert!(within(30.0, || app.moves_shown() > game.moves().len()), "{mv} was not played");
                game.apply(mv).unwrap();
            }
        }
        sleep(Duration::from_micros(rng.u64(..60_000)));
        drop(app);

        let after = stored(folder.path());
        let with_last = [game.moves(), last.as_slice()].concat();
        assert!(
            after.moves() == game.moves() || after.moves() == with_last,
            "{:?} became {:?}",
            game.moves(),
            after.moves()
        );
        kept += usize::from(after.moves().len() > game.moves().len());
        if after.outcome().is_some() {
            let moves = after.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" ");
            assert!(History::new(folder.path()).read().unwrap().sheets.iter().any(|saved| saved.moves() == moves));
            std::fs::remove_file(folder.path().join("autosave-shiziqi-1.ron")).unwrap();
            finished += 1;
        }
    }
    println!("{KILLS} kills, {kept} of them after the last move was saved; {finished} games finished");
    assert!(finished > 0);
}
