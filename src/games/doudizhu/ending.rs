//! The scene at the end of a deal.

use egui::{Rect, Ui};
use shiziqi_rules::Game;

use super::command::Command;
use super::session::CardSession;
use super::table::{CHARACTERS, is_compact};
use super::texts;
use crate::services::Translator;
use crate::widgets::{Moment, Mood};

pub fn show(ui: &Ui, table: Rect, session: &mut CardSession, translator: &Translator) -> Option<Command> {
    // A compact table has no room beside its scores, and the panel has the same buttons.
    if is_compact(ui) {
        return None;
    }
    let deal = session.deal();
    let me = session.seat();
    let gain = deal.settlement()?.gains[me.index()];
    let is_won = texts::has_won(session.record(), me);
    let rival = (1..4).find(|&on| !deal.are_allies(me, me.after(on)) && session.is_computer(me.after(on)));
    let next = if deal.series().is_over() { "new-series" } else { "next-deal" };
    let buttons = [(Command::NextDeal, next), (Command::ScoreSheet, "score-sheet")];
    let is_offered = |(command, _): &(Command, &str)| *command != Command::NextDeal || session.may_ask_for_next_deal();
    let result = format!("{}  {gain:+}", texts::result(deal, translator));
    let praise = rival.filter(|_| is_won).map(|on| {
        let remark = translator.format("remark-loses", [("who", CHARACTERS[on].id().into())]);
        translator.format(
            "rival-says",
            [("name", texts::position(me.after(on), me, translator).into()), ("remark", remark.into())],
        )
    });
    let moment = Moment {
        face: rival.map(|on| (CHARACTERS[on], if is_won { Mood::Surprised } else { Mood::Calm })),
        headline: translator.text(if is_won { "result-you" } else { "moment-lost" }),
        sentence: praise.map_or(result.clone(), |praise| format!("{praise}\n{result}")),
        is_festive: is_won,
        reward: None,
        buttons: buttons.into_iter().filter(is_offered).map(|(command, key)| (command, translator.text(key))).collect(),
        dismiss: translator.text("look-at-the-cards"),
    };
    // The others' open hands are at the top.
    moment.show(ui, table, Some(table.top()), &mut session.moment)
}
