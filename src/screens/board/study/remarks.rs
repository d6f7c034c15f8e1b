//! What the player is told about a file that was not quite a game.

use egui::{Frame, Margin, Panel, Ui};
use shiziqi_rules::{GameTree, NodeId};

use crate::screens::board::board_game::BoardGame;
use crate::screens::board::files::fault_in;
use crate::screens::board::opened::ReadingFaults;
use crate::services::Translator;
use crate::widgets::dialog;
use crate::widgets::palette::GOLD_LIGHT;

const MAX_HEIGHT: f32 = 84.0;

pub fn of<G: BoardGame>(tree: &GameTree<G>, faults: &ReadingFaults<G>, translator: &Translator) -> Vec<String> {
    let about = |key, cause: String| translator.format(key, [("cause", cause.trim_end_matches(['.', '。']).into())]);
    let is_empty = tree.moves.first_child(NodeId::ROOT).is_none() && faults.cut_count == 0;
    let mut remarks = Vec::from_iter(match tree.start.flaw() {
        Some(_) if tree.start.is_blank() => Some(translator.text("remark-blank-board")),
        Some(flaw) => Some(about("remark-flaw", G::unreadable(&flaw, translator))),
        None => is_empty.then(|| translator.text("remark-no-moves")),
    });
    for cut in &faults.cuts {
        let key = if cut.is_main_line { "remark-main-line-cut" } else { "remark-variation-cut" };
        remarks.push(about(key, fault_in(&tree.start, &cut.error, translator)));
    }
    if faults.cut_count > faults.cuts.len() {
        remarks.push(translator.format("and-more", [("count", (faults.cut_count - faults.cuts.len()).into())]));
    }
    remarks.extend(
        faults.irregular_moves.iter().map(|error| about("remark-irregular", fault_in(&tree.start, error, translator))),
    );
    remarks
}

/// Shows them over the board. Returns whether they stay.
pub fn show(ui: &mut Ui, remarks: &[String], translator: &Translator) -> bool {
    let frame = Frame::NONE.fill(GOLD_LIGHT).inner_margin(Margin::symmetric(10, 6));
    let panel = Panel::top("remarks").resizable(false).frame(frame);
    let height = MAX_HEIGHT.min(ui.available_height() * 0.25);
    !panel.show(ui, |ui| dialog::strip(ui, remarks, &translator.text("got-it"), height)).inner
}
