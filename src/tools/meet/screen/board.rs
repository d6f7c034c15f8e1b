//! Sending a pairing to a game's board, and taking its result.

use egui::Ui;
use shiziqi_play::meet::{Meet, MeetError};

use super::state::{MeetScreen, State};
use crate::screens::{MeetGame, MeetPairing};
use crate::services::{Services, Translator};
use crate::tools::meet::board_link;
use crate::tools::meet::open_meet::OpenMeet;
use crate::tools::meet::view::GameIndex;

impl MeetScreen {
    /// Takes the result and the record of a pairing that has ended on the board.
    pub fn follow_game(&mut self, game: Option<MeetGame>, services: &mut Services) {
        self.board_game = game.as_ref().map(|game| game.id);
        let (Some(game), State::Open(open)) = (game, &mut self.state) else { return };
        let Some(index) = GameIndex::of_board_game(open.meet(), game.id) else { return };
        // A game that is in already may stay on the board for days, and must not lead a child into the meet.
        if index.of(open.meet()).record.is_some() {
            return;
        }
        self.is_at_board = true;
        if let Some(record) = game.record.filter(|_| self.unsaved_game != Some(game.id)) {
            let label = index.describe(open.meet(), &services.translator);
            if let Err(cause) = open.edit(label, |meet, _| index.finish(meet, record), &mut services.rng) {
                self.unsaved_game = Some(game.id);
                self.tell_unsaved(&cause, &services.translator);
            }
        }
    }

    /// Shows a strip over a game's screen that the meet has sent the teacher to. Returns whether to go back.
    pub fn show_way_back(&self, ui: &mut Ui, translator: &Translator) -> bool {
        let (true, State::Open(open)) = (self.is_at_board, &self.state) else { return false };
        let game = self.board_game.and_then(|id| GameIndex::of_board_game(open.meet(), id));
        let text =
            game.map_or_else(|| translator.text("meet-not-its-game"), |game| game.describe(open.meet(), translator));
        board_link::show_strip(ui, &text, translator) || self.message.is_some()
    }

    pub fn leave_board(&mut self) {
        self.is_at_board = false;
    }
}

/// A game that was begun and has not ended is taken up again.
pub fn begin_on_board(
    open: &mut OpenMeet,
    index: GameIndex,
    services: &mut Services,
) -> Result<MeetPairing, MeetError> {
    let game = index.of(open.meet());
    let id = game.board_game.filter(|_| game.record.is_none()).unwrap_or_else(|| services.fresh_id());
    let names = game.players.map(|player| open.meet().groups[index.group].entrants[player].name.clone());
    let begin = |meet: &mut Meet, _: &mut _| {
        index.of_mut(meet).board_game = Some(id);
        index.of_mut(meet).record = None;
    };
    open.edit(index.describe(open.meet(), &services.translator), begin, &mut services.rng)?;
    Ok(MeetPairing { id, names })
}
