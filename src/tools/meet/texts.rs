//! The words for a group, its rounds, its players and its results.

use std::collections::HashSet;

use shiziqi_play::meet::{Bye, ByeKind, Format, Group, NextStep, Outcome, Plan, System, TieBreak};

use crate::services::{Translator, say};

pub struct GroupTexts<'a> {
    pub group: &'a Group,
    pub translator: &'a Translator,
    /// The names that more than one entrant has.
    shared_names: HashSet<&'a str>,
}

impl<'a> GroupTexts<'a> {
    pub fn new(group: &'a Group, translator: &'a Translator) -> Self {
        let mut seen = HashSet::new();
        let names = group.entrants.iter().map(|entrant| entrant.name.as_str());
        Self { group, translator, shared_names: names.filter(|name| !seen.insert(*name)).collect() }
    }

    pub fn text(&self, key: &str) -> String {
        self.translator.text(key)
    }

    pub fn title(&self) -> String {
        group_title(&self.group.game, &self.group.age, self.translator)
    }

    /// A name, with the class if someone else has that name too.
    pub fn name(&self, player: usize) -> String {
        let entrant = &self.group.entrants[player];
        match entrant.class.as_str() {
            _ if !self.shared_names.contains(entrant.name.as_str()) => entrant.name.clone(),
            "" => format!("{} {}", entrant.name, player + 1),
            class => format!("{} {class}", entrant.name),
        }
    }

    /// The bare name, and whether the pupil has withdrawn.
    pub fn name_with_presence(&self, player: usize) -> String {
        let entrant = &self.group.entrants[player];
        if entrant.is_away {
            say!(self.translator, "meet-name-away", name = &entrant.name)
        } else {
            entrant.name.clone()
        }
    }

    pub fn names(&self, players: impl IntoIterator<Item = usize>) -> String {
        list(players.into_iter().map(|player| self.name(player)), self.translator)
    }

    /// Nothing for a group that has no heats.
    pub fn stage_title(&self, stage: usize) -> Option<String> {
        self.group.format.heats.as_ref().map(|_| self.text(if stage == 0 { "meet-heats" } else { "meet-final-stage" }))
    }

    /// With its stage, unless its name says that.
    pub fn round_title(&self, stage: usize, round: usize) -> String {
        let stage_title = self.stage_title(stage).filter(|_| self.last_rounds_key(stage, round).is_none());
        joined(stage_title.into_iter().chain([self.round_name(stage, round)]))
    }

    pub fn round_name(&self, stage: usize, round: usize) -> String {
        say!(self.translator, self.last_rounds_key(stage, round).unwrap_or("meet-round"), round = round + 1)
    }

    /// A bracket's last two rounds have names of their own.
    fn last_rounds_key(&self, stage: usize, round: usize) -> Option<&'static str> {
        let bracket = self.group.stages.get(stage).filter(|_| self.group.system(stage) == System::Knockout)?;
        match self.group.format.plan(stage).rounds_for(bracket.pools[0].len()) - round {
            1 => Some("meet-final"),
            2 => Some("meet-semi-finals"),
            _ => None,
        }
    }

    /// The heat, or else the stage.
    pub fn pool_title(&self, stage: usize, pool: usize) -> Option<String> {
        match self.group.stages[stage].pools.len() {
            1 => self.stage_title(stage),
            _ => Some(self.heat_title(pool)),
        }
    }

    pub fn heat_title(&self, heat: usize) -> String {
        let letter = ('A'..='Z').nth(heat).map_or((heat + 1).to_string(), String::from);
        say!(self.translator, "meet-heat", heat = letter)
    }

    /// Where the group stands, in a few words.
    pub fn status(&self) -> String {
        match self.group.next_step() {
            NextStep::Pair { .. } if !self.group.has_begun() => {
                say!(self.translator, "meet-status-ready", count = self.group.entrants.len())
            }
            NextStep::Pair { stage, round } => {
                say!(self.translator, "meet-status-done", round = self.round_title(stage, round - 1))
            }
            NextStep::Results { stage, round, open } => {
                say!(self.translator, "meet-status-open", round = self.round_title(stage, round), count = open)
            }
            NextStep::ChooseFinalists => self.text("meet-status-heats-over"),
            NextStep::Finished => self.text("meet-status-finished"),
        }
    }

    pub fn bye(&self, bye: Bye, system: System) -> String {
        self.text(match (system, bye.kind) {
            (System::Tables, _) => "meet-bye-average",
            (System::Knockout, _) => "meet-bye-through",
            (_, ByeKind::Win) => "meet-bye-win",
            (_, ByeKind::Draw) => "meet-bye-draw",
            (_, ByeKind::Rest) => "meet-bye",
        })
    }

    /// Such as `2 : 0`. A forfeit's loser has a mark in place of the 0.
    pub fn score(&self, outcome: Outcome) -> String {
        outcome.points().map(|points| self.points_of(outcome, points)).join(" : ")
    }

    pub fn points_of(&self, outcome: Outcome, points: u8) -> String {
        if outcome.is_forfeit() && points == 0 { self.text("meet-forfeit-mark") } else { points.to_string() }
    }

    /// A result in words.
    pub fn outcome(&self, players: [usize; 2], outcome: Outcome) -> String {
        let [first, second] = players.map(|player| self.name(player));
        match outcome {
            Outcome::FirstWins => say!(self.translator, "meet-wins", name = first),
            Outcome::SecondWins => say!(self.translator, "meet-wins", name = second),
            Outcome::Draw => self.text("meet-draw"),
            Outcome::FirstWinsByForfeit => say!(self.translator, "meet-forfeits", name = second),
            Outcome::SecondWinsByForfeit => say!(self.translator, "meet-forfeits", name = first),
            Outcome::BothForfeit => self.text("meet-both-forfeit"),
        }
    }

    pub fn at_table(&self, table: usize, what: String) -> String {
        say!(self.translator, "meet-at-table", table = table, what = what)
    }

    pub fn format(&self, format: &Format) -> String {
        let players = self.group.present().count();
        let plan = |plan: &Plan, players: usize| {
            say!(
                self.translator,
                "meet-plan",
                system = self.text(system_key(plan.system)),
                rounds = plan.rounds_for(players)
            )
        };
        match &format.heats {
            None => plan(&format.main, players),
            Some(heats) => say!(
                self.translator,
                "meet-plan-with-heats",
                count = heats.count,
                heats = plan(&heats.plan, players.div_ceil(heats.count)),
                last = plan(&format.main, players.min(heats.count * heats.qualifiers)),
            ),
        }
    }
}

pub fn group_title(game: &str, age: &str, translator: &Translator) -> String {
    let game = if game.is_empty() { translator.text("meet-no-game") } else { game.into() };
    if age.is_empty() { game } else { say!(translator, "meet-group-title", game = game, age = age) }
}

/// The parts of a heading.
pub fn joined(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

pub fn list(items: impl IntoIterator<Item = String>, translator: &Translator) -> String {
    items.into_iter().collect::<Vec<_>>().join(if translator.is_chinese() { "、" } else { ", " })
}

pub fn system_key(system: System) -> &'static str {
    match system {
        System::Swiss => "meet-swiss",
        System::RoundRobin => "meet-round-robin",
        System::Knockout => "meet-knockout",
        System::Tables => "meet-tables",
    }
}

/// The keys of its name and of its definition.
pub fn tie_break_keys(tie_break: TieBreak) -> [&'static str; 2] {
    match tie_break {
        TieBreak::Opponents => ["meet-opponents", "meet-opponents-is"],
        TieBreak::Progressive => ["meet-progressive", "meet-progressive-is"],
        TieBreak::Direct => ["meet-direct", "meet-direct-is"],
        TieBreak::Wins => ["meet-won", "meet-won-is"],
        TieBreak::SonnebornBerger => ["meet-sonneborn", "meet-sonneborn-is"],
        TieBreak::Stakes => ["meet-stakes", "meet-stakes-is"],
    }
}

/// Its name with its definition, since Go players give 小分 another meaning.
pub fn define(tie_break: TieBreak, translator: &Translator) -> String {
    let [name, definition] = tie_break_keys(tie_break).map(|key| translator.text(key));
    say!(translator, "complaint", source = name, cause = definition)
}

/// In seconds. A round's clock goes by this, so that it runs on while the app is closed.
pub fn unix_time() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}
