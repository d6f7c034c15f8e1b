//! Go on paper.

use egui::Vec2;
use shiziqi_rules::go::{Go, Point};
use shiziqi_rules::{Game, Side};

use super::board::painter::{spot, stars};
use crate::screens::board::course::{Diagram, Disc, Printable};
use crate::services::{Services, Translator};

impl Printable for Go {
    fn diagram(&self, _: &Services) -> Diagram {
        let position = self.position();
        let disc = |stone: Point| Disc {
            at: spot(stone),
            is_dark: position.stone_at(stone) == Some(Side::Black),
            character: self.marked().contains(stone).then_some('△'),
        };
        Diagram {
            below: Point::letters().take(position.size().into()).map(String::from).collect(),
            dots: stars(position.size()).iter().map(spot).collect::<Vec<Vec2>>(),
            discs: position.occupied().iter().map(disc).collect(),
            is_dark_to_move: self.turn() == Side::Black,
            ..Diagram::square(position.size())
        }
    }

    fn legend(translator: &Translator) -> String {
        translator.text("go-sheet-legend")
    }
}
