//! Reversi's opponents, colours and files.

use std::path::Path;
use std::sync::Arc;

use shiziqi_ai::reversi::{Computer, ExternalEngine, moves_to_even_opening};
use shiziqi_ai::{Ladder, Opponent, Stop, Strength};
use shiziqi_rules::reversi::{GameTextError, Move, Reversi};
use shiziqi_rules::{GameTree, NodeId, Notation, Side, Spot};

use super::board::View;
use super::coach;
use super::options::Options;
use crate::screens::board::analysis::{Explanation, all_cores};
use crate::screens::board::{BoardGame, ENGINE_TIME, ExternalOpponent, FileFormats};
use crate::services::{Sound, Translator};
use crate::widgets::SideColour;

impl BoardGame for Reversi {
    type Options = Options;
    type View = View;

    const COLOURS: [SideColour; 2] = [SideColour::BLACK, SideColour::WHITE];
    const PONDERS: bool = true;
    const EXPLAINS_EVERY_ACTION: bool = true;
    const HINT_RINGS: &'static str = "reversi-hint-rings";
    const LADDER: Ladder = shiziqi_ai::reversi::LADDER;

    fn computer(strength: Strength) -> Arc<dyn Opponent<Self>> {
        Arc::new(Computer::of(strength).with_threads(all_cores()))
    }

    fn sound(&self, mv: Move) -> Sound {
        if mv == Move::Pass { Sound::Check } else { Sound::Move }
    }

    fn explain_by_rules(&self, mv: Move, stop: &Stop) -> Option<Explanation<Move>> {
        coach::explain(self, mv, stop)
    }

    fn hint_idea(&self, mv: Move) -> &'static str {
        coach::hint_idea(self, mv)
    }

    /// The discs that the move turns over.
    fn hint_spots(&self, mv: Move) -> Vec<Spot> {
        mv.square().into_iter().flat_map(|square| self.position().flips(square)).map(|disc| disc.spot()).collect()
    }

    fn button_actions(&self, translator: &Translator) -> Vec<(Move, String)> {
        Vec::from_iter(self.position().must_pass().then(|| (Move::Pass, translator.text("reversi-pass"))))
    }
}

impl ExternalOpponent for Reversi {
    const ENGINE_KIND: &'static str = "reversi-kind-engine";

    fn external_opponent(program: &Path, arguments: Vec<String>) -> Arc<dyn Opponent<Self>> {
        Arc::new(ExternalEngine::new(program, arguments, ENGINE_TIME))
    }
}

impl FileFormats for Reversi {
    const COPIED_FORMATS: &'static [&'static str] = &["ggf", "sgf"];

    /// `f5 d6 a1` would be a good game of five in a row.
    fn is_likely_a_slip(text: &str) -> bool {
        matches!(Self::read_list(text), Err(GameTextError::Move { number: 2.., .. }))
    }

    fn opening_moves(&self) -> Option<(Self, Vec<Move>)> {
        Some((Self::default(), moves_to_even_opening(self.position())?))
    }

    /// The count of discs, if that is what decided the game.
    fn listed_result(tree: &GameTree<Self>) -> Option<String> {
        let end = tree.game_at(tree.moves.line_end(NodeId::ROOT));
        let by_count = tree.result_at(&end)?;
        let [black, white] = Side::ALL.map(|side| end.position().score(side));
        tree.score.is_none_or(|stated| stated == by_count).then(|| format!("{black}-{white}"))
    }
}
