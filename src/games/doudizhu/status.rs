//! The blue panel: a lamp for each seat, and what to say and offer.

use egui::{Id, Ui};
use shiziqi_play::Player;
use shiziqi_play::lan::{Order, Presence, Wish};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Cards, Deal, Play, Seat};

use super::session::Party;
use super::{Command, Remark, texts};
use crate::services::network::room_status;
use crate::services::{Shell, Words, profiles};
use crate::widgets::Icon;
use crate::widgets::panel::{self, Choice, Column};

pub fn show(ui: &mut Ui, party: &Party, picked: Cards, remark: Option<Remark>, shell: &Shell) -> Option<Command> {
    let words = &shell.words;
    let absence = |seat| {
        let view = party.view()?;
        match view.presence(seat) {
            Presence::Away if view.is_complete() => Some(words.say("seat-stood-in")),
            Presence::Computer if !view.name(seat).is_empty() => {
                Some(words.fill("lan-left", [("name", view.name(seat).into())]))
            }
            _ => room_status::absence(view, seat, words),
        }
    };
    panel::show(ui, |mut column| {
        seats(&mut column, party.deal(), (party.seat(), &party.names(words)), absence, words);
        if let Some(level) = party.computers_level() {
            column.note(
                &words.fill("computers-level", [("level", profiles::name(&Player::Computer(level), words).into())]),
            );
        }
        let chosen = column.buttons(choices(party, picked, words));
        let [headline, body] = message(party, picked, remark, words);
        column.message(&headline, &body);
        chosen
    })
}

/// In the order of play, from `me`.
pub fn seats(
    column: &mut Column,
    deal: &Deal,
    (me, names): (Seat, &[String; 4]),
    absence: impl Fn(Seat) -> Option<String>,
    words: &Words,
) {
    for seat in (0..4).map(|on| me.after(on)) {
        let (name, lit) = (names[seat.index()].clone(), deal.outcome().is_none() && deal.turn() == seat);
        let (role, total) = (texts::role(deal, seat, words).unwrap_or_default(), deal.series().totals[seat.index()]);
        let state = match deal.settlement() {
            Some(settlement) => {
                let star = if champions(deal).contains(&seat) { "  ★" } else { "" };
                format!("{role}  {:+}{star}", settlement.gains[seat.index()])
            }
            None => absence(seat).unwrap_or(role),
        };
        let lamp_label = words.fill(if lit { "lamp-lit" } else { "lamp-dark" }, [("side", name.as_str().into())]);
        column.short_seat(&panel::Seat {
            id: Id::unique(("place", texts::turns_after(seat, me))),
            name,
            state,
            clock: total.to_string(),
            lit,
            lamp_label,
        });
    }
}

fn choices(party: &Party, picked: Cards, words: &Words) -> Vec<Vec<Choice<Command>>> {
    let (deal, view) = (party.deal(), party.view());
    let choice = |command, key, icon: Option<Icon>| Choice::new(command, words.say(key), icon);
    let act = |action, key, icon| {
        choice(Command::Act(action), key, icon).enabled(party.may_act() && deal.check(action).is_ok())
    };
    let leave = choice(Command::LeaveTheRoom, "lan-leave", Some(Icon::Cross));
    if party.awaits_start() {
        let start =
            choice(Command::Start, if view.is_some() { "start-with-computers" } else { "start" }, Some(Icon::Play));
        vec![vec![start.leading()], Vec::from_iter(view.map(|_| leave))]
    } else if view.is_some_and(|view| !view.is_complete()) {
        vec![vec![leave]]
    } else if deal.outcome().is_some() {
        let next = choice(
            Command::NextDeal,
            if deal.series().is_over() { "new-series" } else { "next-deal" },
            Some(Icon::Forward),
        );
        let is_open = view.is_none_or(|view| view.allows(&Order::Ask(Wish::Rematch)));
        vec![vec![choice(Command::Replay, "replay-deal", Some(Icon::Again))], vec![next.leading().enabled(is_open)]]
    } else if deal.landlord().is_none() {
        let bids = [(1, "bid-one"), (2, "bid-two"), (3, "bid-three")]
            .map(|(bid, key)| act(Action::Bid(bid), key, None).leading());
        vec![bids.into(), vec![act(Action::Pass, "no-bid", None)]]
    } else {
        let (is_stuck, pass) = (party.may_act() && is_stuck(party), act(Action::Pass, "pass", Some(Icon::Forward)));
        let hint = choice(Command::Hint, "hint", Some(Icon::Question)).enabled(party.may_act() && !is_stuck);
        let play = choice(Command::Act(Action::Play(picked)), "play-cards", Some(Icon::Play));
        vec![
            vec![if is_stuck { pass.leading() } else { pass }, hint],
            vec![play.leading().enabled(party.may_act() && !picked.is_empty())],
        ]
    }
}

fn is_stuck(party: &Party) -> bool {
    let (hand, last) = (party.deal().hand(party.seat()).unwrap_or(Cards::NONE), party.deal().to_beat());
    last.is_some_and(|(_, last)| Play::all_in(hand.ranks(), Some(last)).is_empty())
}

/// A headline, which may be empty, and a sentence.
fn message(party: &Party, picked: Cards, remark: Option<Remark>, words: &Words) -> [String; 2] {
    let deal = party.deal();
    let sentence = match (remark, party.room().and_then(|room| room_status::hold_up(room, words))) {
        (Some(Remark::Refused(refusal)), _) => texts::refusal(refusal, words),
        (Some(Remark::Said(key)), _) => words.say(key),
        (None, Some(hold_up)) => return hold_up,
        _ if deal.outcome().is_some() => return ending(party, words),
        _ if party.awaits_start() => words.say("guide-start-bidding"),
        _ if !party.may_act() => waiting(party, words).unwrap_or_default(),
        _ if deal.landlord().is_none() => words.say("guide-bid"),
        _ if is_stuck(party) => words.say("guide-stuck"),
        _ => {
            let task = deal.to_beat().map_or(words.say("guide-lead"), |(seat, last)| {
                let key = if deal.are_allies(seat, party.seat()) { "guide-partner" } else { "guide-follow" };
                words.fill(key, [("play", texts::play(last, words).into())])
            });
            let picked = Play::of(picked.ranks())
                .map(|play| words.fill("guide-picked", [("play", texts::play(play, words).into())]));
            [Some(task), picked].into_iter().flatten().collect::<Vec<_>>().join("\n")
        }
    };
    [String::new(), sentence]
}

/// Computers are too quick to be worth a word.
fn waiting(party: &Party, words: &Words) -> Option<String> {
    let (view, turn) = (party.view()?, party.deal().turn());
    let key = if party.deal().landlord().is_some() { "guide-waiting" } else { "guide-waiting-for-a-bid" };
    let name = party.names(words)[turn.index()].clone();
    (turn != view.seat() && view.presence(turn) == Presence::Present).then(|| words.fill(key, [("name", name.into())]))
}

/// Those with the highest total, once the series has been played out.
fn champions(deal: &Deal) -> Vec<Seat> {
    let series = deal.series();
    let leads = |seat: &Seat| series.totals.iter().all(|&other| other <= series.totals[seat.index()]);
    Seat::ALL.into_iter().filter(|seat| series.is_over() && !series.is_broken_up() && leads(seat)).collect()
}

fn ending(party: &Party, words: &Words) -> [String; 2] {
    let (deal, names) = (party.deal(), party.names(words));
    let champions: Vec<&str> = champions(deal).into_iter().map(|seat| names[seat.index()].as_str()).collect();
    let headline = match champions[..] {
        [] if texts::has_won(party.record(), party.seat()) => words.say("result-you"),
        [] => texts::result(deal, words),
        _ => words.fill("series-over", [("name", champions.join(", ").into())]),
    };
    let next = match party.view().and_then(|view| view.request()) {
        Some(request) if request.is_agreed => Some(words.say("waiting-for-the-others")),
        Some(request) => Some(words.fill("ready-for-the-next", [("name", names[request.by.index()].as_str().into())])),
        None => deal.series().is_broken_up().then(|| words.say("series-broken-up")),
    };
    [headline, [texts::reckoning(deal, words), next].into_iter().flatten().collect::<Vec<_>>().join("\n")]
}
