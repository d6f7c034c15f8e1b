//! Carrying out what a frame has asked for.

use shiziqi_play::meet::MeetError;

use super::board::begin_on_board;
use super::state::{MeetScreen, State};
use crate::screens::{AppCommand, ScreenRequest};
use crate::services::Services;
use crate::tools::meet::files::FileJob;
use crate::tools::meet::view::Request;

impl MeetScreen {
    /// What follows a change that was refused is dropped.
    pub(super) fn carry_out_all(&mut self, requests: Vec<Request>, services: &mut Services) -> Option<AppCommand> {
        let mut command = None;
        for request in requests {
            match self.try_to(request, services) {
                Ok(for_the_app) => command = command.or(for_the_app),
                Err(cause) => {
                    self.tell_unsaved(&cause, &services.translator);
                    break;
                }
            }
        }
        command
    }

    pub(super) fn carry_out(&mut self, request: Request, services: &mut Services) {
        self.carry_out_all(vec![request], services);
    }

    fn try_to(&mut self, request: Request, services: &mut Services) -> Result<Option<AppCommand>, MeetError> {
        match (request, &mut self.state) {
            (Request::ChooseFile(_) | Request::Save { .. } | Request::Launch(_), _) if !self.job.is_idle() => {}
            (Request::ChooseFile(kind), _) => self.job = FileJob::choose(kind, services),
            (Request::Save { stem, kind, make }, _) => self.job = FileJob::save(&stem, kind, make, services),
            (Request::Launch(path), _) => self.job = FileJob::launch(path, services),
            (_, State::Choosing(_)) => {}
            (Request::Edit(label, edit), State::Open(open)) => open.edit(label, edit, &mut services.rng)?,
            (Request::Undo, State::Open(open)) => open.undo(&services.translator)?,
            (Request::Redo, State::Open(open)) => open.redo(&services.translator)?,
            (Request::Say(text), State::Open(open)) => open.workspace.news = Some(text.into()),
            (Request::Select(index), State::Open(open)) => open.select(index),
            (Request::ShowTab(tab), State::Open(open)) => open.workspace.turn_to(tab),
            (Request::PlayOnBoard(index), State::Open(open)) => {
                let Some(game) = open.meet().groups[index.group].board_game() else { return Ok(None) };
                let pairing = begin_on_board(open, index, services)?;
                self.is_at_board = true;
                self.unsaved_game = None;
                return Ok(Some(AppCommand::HandOver { game, request: ScreenRequest::PlayPairing(pairing) }));
            }
            (Request::ShowRecord(record), _) => {
                let Some(game) = services.games.iter().find(|game| record.is_of(game.name)) else { return Ok(None) };
                self.is_at_board = true;
                return Ok(Some(AppCommand::HandOver {
                    game: game.name,
                    request: ScreenRequest::OpenPastGame(record),
                }));
            }
        }
        Ok(None)
    }
}
