//! The blue panel: a lamp for each seat, and what to say and offer.

use egui::{Id, Ui};
use shiziqi_play::lan::Presence;
use shiziqi_play::{Intent, Occupant, Player};
use shiziqi_rules::Game;
use shiziqi_rules::doudizhu::{Action, Cards, Deal, Play, Seat};

use super::command::{Command, StatusMessage};
use super::session::CardSession;
use super::{table, texts};
use crate::services::network::room_status;
use crate::services::{Services, Translator, names};
use crate::widgets::Icon;
use crate::widgets::panel::{self, PanelButton, PanelColumn};

pub fn show(
    ui: &mut Ui,
    session: &CardSession,
    picked: Cards,
    status: Option<StatusMessage>,
    is_on_autopilot: bool,
    services: &Services,
) -> Option<Command> {
    let translator = &services.translator;
    let absence = |seat| match session.active.occupant(seat) {
        Occupant::Remote { presence: Presence::Away, .. } if session.active.interruption().is_none() => {
            Some(translator.text("seat-stood-in"))
        }
        Occupant::Remote { presence: Presence::Computer, name } => {
            Some(translator.format("lan-left", [("name", name.into())]))
        }
        _ => room_status::absence(&*session.active, seat, translator),
    };
    panel::show(ui, |mut column| {
        seats(&mut column, session.deal(), (session.seat(), &session.names(translator)), absence, translator);
        if let Some(level) = session.computers_level().filter(|_| !table::is_compact(column.ui)) {
            column.note(
                &translator
                    .format("computers-level", [("level", names::name(&Player::Computer(level), translator).into())]),
            );
        }
        let chosen = column.buttons(buttons(session, picked, is_on_autopilot, translator));
        let status = status.or(is_on_autopilot.then_some(StatusMessage::Text("autopilot-note")));
        let [headline, body] = message(session, picked, status, translator);
        // The rows of a compact table have each seat's gain, and the buttons must stay in sight.
        let is_brief = table::is_compact(column.ui) && session.deal().outcome().is_some();
        let body = if is_brief { body.lines().last().unwrap_or_default().into() } else { body };
        column.message(&headline, &body);
        chosen
    })
}

/// Shows the seats in the order of play, starting with `me`.
pub fn seats(
    column: &mut PanelColumn,
    deal: &Deal,
    (me, names): (Seat, &[String; 4]),
    absence: impl Fn(Seat) -> Option<String>,
    translator: &Translator,
) {
    // The rows of a compact table say whose turn it is.
    if table::is_compact(column.ui) {
        return;
    }
    for seat in (0..4).map(|on| me.after(on)) {
        let name = names[seat.index()].clone();
        let lit = deal.outcome().is_none() && deal.turn() == seat;
        let role = texts::role(deal, seat, translator).unwrap_or_default();
        let total = deal.series().totals[seat.index()];
        let state = match deal.settlement() {
            Some(settlement) => {
                let star = if champions(deal).contains(&seat) { "  ★" } else { "" };
                format!("{role}  {:+}{star}", settlement.gains[seat.index()])
            }
            None => absence(seat).unwrap_or(role),
        };
        let lamp_label =
            translator.format(if lit { "lamp-lit" } else { "lamp-dark" }, [("side", name.as_str().into())]);
        column.scored_seat(&panel::Seat {
            clock_note: String::new(),
            is_clock_low: false,
            id: Id::unique(("place", texts::turns_after(seat, me))),
            name,
            state,
            clock: total.to_string(),
            lit,
            lamp_label,
        });
    }
}

fn buttons(
    session: &CardSession,
    picked: Cards,
    is_on_autopilot: bool,
    translator: &Translator,
) -> Vec<Vec<PanelButton<Command>>> {
    let deal = session.deal();
    let button = |command, key, icon: Option<Icon>| PanelButton::new(command, translator.text(key), icon);
    let act = |action, key, icon| {
        button(Command::Act(action), key, icon).enabled(session.may_act() && deal.check(action).is_ok())
    };
    let leave = button(Command::LeaveRoom, "lan-leave", Some(Icon::Cross));
    let autopilot = button(Command::ToggleAutopilot, "autopilot", None).enabled(!session.has_vacancies());
    if session.active.allows(Intent::Start) {
        let start = button(
            Command::Start,
            if session.has_vacancies() { "start-with-computers" } else { "start" },
            Some(Icon::Play),
        );
        vec![vec![start.primary()], Vec::from_iter(session.active.supports(Intent::Leave).then_some(leave))]
    } else if session.active.interruption().is_some() {
        vec![vec![leave]]
    } else if deal.outcome().is_some() {
        let next = button(
            Command::NextDeal,
            if deal.series().is_over() { "new-series" } else { "next-deal" },
            Some(Icon::Forward),
        );
        vec![
            vec![
                button(Command::Replay, "replay-deal", Some(Icon::Again)),
                button(Command::ScoreSheet, "score-sheet", None),
            ],
            vec![next.primary().enabled(session.may_ask_for_next_deal())],
        ]
    } else if is_on_autopilot {
        // The last row stays as it is, so that a late click cannot land on Next deal.
        let off = button(Command::ToggleAutopilot, "autopilot-off", Some(Icon::Pause)).primary();
        vec![vec![off], vec![button(Command::Act(Action::Play(picked)), "play-cards", Some(Icon::Play)).enabled(false)]]
    } else if deal.landlord().is_none() {
        let bids = [(1, "bid-one"), (2, "bid-two"), (3, "bid-three")]
            .map(|(bid, key)| act(Action::Bid(bid), key, None).primary());
        vec![bids.into(), vec![act(Action::Pass, "no-bid", None), autopilot]]
    } else {
        let is_stuck = session.is_stuck();
        let pass = act(Action::Pass, "pass", Some(Icon::Forward));
        let hint = button(Command::Hint, "hint", Some(Icon::Question)).enabled(session.may_act() && !is_stuck);
        let play = button(Command::Act(Action::Play(picked)), "play-cards", Some(Icon::Play));
        vec![
            vec![if is_stuck { pass.primary() } else { pass }, hint, autopilot],
            vec![play.primary().enabled(session.may_act() && !picked.is_empty())],
        ]
    }
}

/// A headline, which may be empty, and a sentence.
fn message(
    session: &CardSession,
    picked: Cards,
    status: Option<StatusMessage>,
    translator: &Translator,
) -> [String; 2] {
    let deal = session.deal();
    let sentence = match (status, room_status::interruption(&*session.active, translator)) {
        (Some(StatusMessage::Refused(refusal)), _) => texts::refusal(refusal, translator),
        (Some(StatusMessage::Text(key)), _) => translator.text(key),
        (None, Some(interruption)) => return interruption,
        _ if deal.outcome().is_some() => return ending(session, translator),
        _ if session.active.allows(Intent::Start) => translator.text("guide-start-bidding"),
        _ if !session.may_act() => waiting(session, translator).unwrap_or_default(),
        _ if deal.landlord().is_none() => translator.text("guide-bid"),
        _ if session.is_stuck() => translator.text("guide-stuck"),
        _ => {
            let task = deal.to_beat().map_or(translator.text("guide-lead"), |(seat, last)| {
                let key = if deal.are_allies(seat, session.seat()) { "guide-partner" } else { "guide-follow" };
                translator.format(key, [("play", texts::play(last, translator).into())])
            });
            let picked = Play::of(picked.ranks())
                .map(|play| translator.format("guide-picked", [("play", texts::play(play, translator).into())]));
            [Some(task), picked].into_iter().flatten().collect::<Vec<_>>().join("\n")
        }
    };
    [String::new(), sentence]
}

/// Computers are too quick to be worth a word.
fn waiting(session: &CardSession, translator: &Translator) -> Option<String> {
    let turn = session.deal().turn();
    let key = if session.deal().landlord().is_some() { "guide-waiting" } else { "guide-waiting-for-a-bid" };
    let name = session.names(translator)[turn.index()].clone();
    matches!(session.active.occupant(turn), Occupant::Remote { presence: Presence::Present, .. })
        .then(|| translator.format(key, [("name", name.into())]))
}

/// The seats with the highest total, once the series has been played out.
fn champions(deal: &Deal) -> Vec<Seat> {
    let series = deal.series();
    let leads = |seat: &Seat| series.totals.iter().all(|&other| other <= series.totals[seat.index()]);
    Seat::ALL.into_iter().filter(|seat| series.is_over() && !series.is_broken_up() && leads(seat)).collect()
}

fn ending(session: &CardSession, translator: &Translator) -> [String; 2] {
    let deal = session.deal();
    let names = session.names(translator);
    let champions: Vec<&str> = champions(deal).into_iter().map(|seat| names[seat.index()].as_str()).collect();
    let headline = match champions[..] {
        [] if texts::has_won(session.record(), session.seat()) => translator.text("result-you"),
        [] => texts::result(deal, translator),
        _ => translator.format("series-over", [("name", champions.join(", ").into())]),
    };
    let next = match session.active.request() {
        Some(request) if request.is_agreed => Some(translator.text("waiting-for-the-others")),
        Some(request) => {
            Some(translator.format("ready-for-the-next", [("name", names[request.by.index()].as_str().into())]))
        }
        None => deal.series().is_broken_up().then(|| translator.text("series-broken-up")),
    };
    [headline, [texts::reckoning(deal, translator), next].into_iter().flatten().collect::<Vec<_>>().join("\n")]
}
