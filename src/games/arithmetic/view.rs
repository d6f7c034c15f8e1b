use egui::{Rect, Ui};
use shiziqi_rules::arithmetic::{CardArithmetic, Event, Input, Mode};
use shiziqi_rules::solo::SoloGame;

use super::make24_table::Make24Table;
use super::solutions_page::SolutionsPage;
use super::sums_table::SumsTable;
use super::{make24_texts, sums_texts};
use crate::screens::solo::{Presence, SoloView, Status};
use crate::services::{Services, Sound};
use crate::widgets::panel::PanelButton;

#[derive(Default)]
pub struct View {
    sums: SumsTable,
    make24: Make24Table,
    solutions: Option<SolutionsPage>,
}

impl SoloView<CardArithmetic> for View {
    /// Once a round is over, a hint shows its solutions.
    type Command = Input;

    fn status(&self, game: &CardArithmetic, services: &Services) -> Status<Input> {
        let translator = &services.translator;
        match game {
            CardArithmetic::Sums(sums) => sums_texts::status(sums, self.sums.remark, translator),
            CardArithmetic::Make24(round) => {
                let mut status = make24_texts::status(round, self.make24.remark, translator);
                if game.is_over() {
                    status.buttons =
                        vec![vec![PanelButton::new(Input::Hint, translator.text("make24-solutions"), None)]];
                }
                status
            }
        }
    }

    fn execute(&mut self, input: Input, game: &CardArithmetic) -> Option<Input> {
        if let (CardArithmetic::Make24(round), true) = (game, game.is_over()) {
            self.solutions = Some(SolutionsPage::of(round));
        }
        Some(input)
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        game: &CardArithmetic,
        presence: Presence,
        services: &Services,
    ) -> Option<Input> {
        let translator = &services.translator;
        self.solutions.take_if(|page| !page.show(ui.ctx(), translator));
        match game {
            CardArithmetic::Sums(sums) => self.sums.show(ui, rect, sums, presence, translator),
            CardArithmetic::Make24(round) => self.make24.show(ui, rect, round, presence, translator),
        }
    }

    fn react(&mut self, event: Event, game: &CardArithmetic, time: f64) -> Option<Sound> {
        match game {
            CardArithmetic::Sums(sums) => self.sums.react(event, sums, time),
            CardArithmetic::Make24(round) => self.make24.react(event, round),
        }
        Some(match event {
            Event::Made(true) if game.options().mode != Mode::RaceFriend => Sound::Cards,
            Event::Made(_) if game.is_over() => Sound::Cards,
            Event::Made(_) => Sound::Solved,
            Event::Drew | Event::Dealt | Event::Skipped => Sound::Cards,
            Event::Claimed => Sound::LowTime,
            Event::Passed | Event::Hinted => Sound::Select,
            Event::Refused(_) => Sound::Refusal,
        })
    }
}
