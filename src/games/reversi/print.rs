//! Reversi on paper.

use egui::vec2;
use shiziqi_rules::reversi::{Reversi, Square};
use shiziqi_rules::{Game, Side};

use crate::screens::board::course::{Diagram, Disc, Printable};
use crate::services::{Services, Translator};

impl Printable for Reversi {
    fn diagram(&self, _: &Services) -> Diagram {
        let disc = |square: Square| {
            let at = vec2(f32::from(square.column()) + 0.5, 7.5 - f32::from(square.row()));
            Some(Disc { at, is_dark: self.position().disc_at(square)? == Side::Black, character: None })
        };
        Diagram {
            below: ('a'..='h').map(String::from).collect(),
            left: ('1'..='8').rev().map(String::from).collect(),
            has_squares: true,
            discs: Square::all().filter_map(disc).collect(),
            is_dark_to_move: self.turn() == Side::Black,
            ..Diagram::square(9)
        }
    }

    fn legend(translator: &Translator) -> String {
        translator.text("reversi-sheet-legend")
    }
}
