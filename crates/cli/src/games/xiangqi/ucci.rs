//! UCCI, as an engine speaks it. It answers to UCI's words too, with ranks from 0 as in Pikafish.

use std::collections::VecDeque;
use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use shiziqi_ai::xiangqi::{Computer, Estimate};
use shiziqi_ai::{Evaluation, Level, Stop, Strength};
use shiziqi_rules::xiangqi::{Move, Xiangqi};
use shiziqi_rules::{Game, plain_text};

use super::go::Go;
use crate::arguments::EngineOptions;
use crate::input;

const MAX_WAITING: usize = 10_000;
/// From here up a score is a win by mate or by the repetition rules.
const MIN_WINNING_SCORE: i32 = 19_000;

enum Event {
    /// `None` is the end of the input.
    Line(Option<Result<String>>),
    Progress(Estimate),
    Finished(Option<Move>),
}

struct Engine {
    level: Strength,
    computer: Computer,
    threads: NonZeroUsize,
    /// `None` after a position that could not be read, so that no move is given for the one before.
    game: Option<Xiangqi>,
    banned: Vec<Move>,
    time_unit: Duration,
    speaks_uci: bool,
    /// In batch mode no command interrupts a search.
    is_batch: bool,
    uses_book: bool,
    search: Option<Search>,
    events: SyncSender<Event>,
}

struct Search {
    go: Go,
    stop: Stop,
    began: Instant,
    deadline: Option<Instant>,
    /// The search's result once it has finished. The inner `None` is a position with no move.
    chosen: Option<Option<Move>>,
}

pub fn serve(EngineOptions { level, threads }: EngineOptions, out: &mut dyn Write) -> Result<()> {
    let (events, incoming) = sync_channel(64);
    let lines = events.clone();
    input::read_in_background(move |line| lines.send(Event::Line(line)).is_ok());
    let mut engine = Engine {
        level,
        computer: Computer::of(level),
        threads: threads.count(),
        game: Some(Xiangqi::default()),
        banned: Vec::new(),
        time_unit: Duration::from_millis(1),
        speaks_uci: false,
        is_batch: false,
        uses_book: true,
        search: None,
        events,
    };
    // Commands that come during a search wait for its end, as a script that is piped in would expect.
    let mut waiting = VecDeque::<Result<String>>::new();
    let mut has_ended = false;
    while !(has_ended && engine.search.is_none() && waiting.is_empty()) {
        if engine.search.is_none()
            && let Some(line) = waiting.pop_front()
        {
            match line.and_then(|line| engine.handle(&line, out)) {
                Ok(true) => {}
                Ok(false) => return Ok(writeln!(out, "bye")?),
                Err(cause) => writeln!(out, "info string error: {cause:#}")?,
            }
        } else {
            match incoming.recv_timeout(Duration::from_millis(if engine.search.is_some() { 5 } else { 3_600_000 })) {
                Ok(Event::Line(Some(Ok(line)))) if engine.interrupt(&line, waiting.is_empty(), out)? => {}
                Ok(Event::Line(Some(line))) if waiting.len() < MAX_WAITING => waiting.push_back(line),
                Ok(Event::Line(Some(_))) => writeln!(out, "info string error: too many orders are waiting")?,
                Ok(Event::Line(None)) | Err(RecvTimeoutError::Disconnected) => has_ended = true,
                Ok(Event::Progress(estimate)) => engine.report(&estimate, out)?,
                Ok(Event::Finished(mv)) => {
                    if let Some(search) = &mut engine.search {
                        search.chosen = Some(mv);
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        engine.answer_if_due(has_ended || !waiting.is_empty(), out)?;
        out.flush()?;
    }
    Ok(())
}

impl Engine {
    /// Carries out a command. Returns `false` for `quit`.
    fn handle(&mut self, line: &str, out: &mut dyn Write) -> Result<bool> {
        let plain = plain_text(line);
        match plain.split_whitespace().collect::<Vec<_>>()[..] {
            [protocol @ ("ucci" | "uci")] => self.introduce(protocol, out)?,
            ["isready"] => writeln!(out, "readyok")?,
            ["ucinewgame"] | ["setoption", "newgame" | "clearhash"] => self.computer = Computer::of(self.level),
            ["setoption", "name", name, "value", value] | ["setoption", name, value] => self.set(name, value)?,
            ["position", ..] => {
                self.game = None;
                self.banned = Vec::new();
                self.game = Some(line.parse()?);
            }
            ["banmoves", ref moves @ ..] => {
                let position = self.game.as_ref().context("there is no position")?.position();
                self.banned = moves.iter().filter_map(|text| position.read_move(text).ok()).collect();
            }
            ["go", ref words @ ..] => {
                if let Err(cause) = self.go(words) {
                    writeln!(out, "info string error: {cause:#}\n{}", self.no_move())?;
                }
            }
            ["stop"] if !self.speaks_uci => writeln!(out, "nobestmove")?,
            ["probe", ..] => writeln!(out, "pophash")?,
            ["quit"] => return Ok(false),
            [] | ["setoption" | "stop" | "ponderhit", ..] => {}
            [other, ..] => bail!("unknown order {:?}", other.chars().take(20).collect::<String>()),
        }
        Ok(true)
    }

    fn no_move(&self) -> &'static str {
        if self.speaks_uci { "bestmove (none)" } else { "nobestmove" }
    }

    fn introduce(&mut self, protocol: &str, out: &mut dyn Write) -> Result<()> {
        self.speaks_uci = protocol == "uci";
        writeln!(out, "id name Shiziqi {}\nid author the Shiziqi project", env!("CARGO_PKG_VERSION"))?;
        let options = if self.speaks_uci {
            "name OwnBook type check default true\noption name Threads"
        } else {
            "usemillisec type check default true\noption batch type check default false\n\
             option usebook type check default true\noption threads"
        };
        Ok(writeln!(out, "option {options} type spin min 0 max 256 default {}\n{protocol}ok", self.threads)?)
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "usemillisec" => {
                self.time_unit = Duration::from_millis(if matches!(value, "false" | "off") { 1000 } else { 1 })
            }
            "batch" => self.is_batch = matches!(value, "true" | "on"),
            "usebook" | "ownbook" => self.uses_book = matches!(value, "true" | "on"),
            "threads" => {
                let count = value.parse::<usize>().context("threads needs a number")?;
                let all_cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
                self.threads = NonZeroUsize::new(count.min(256)).unwrap_or(all_cores);
            }
            _ => {}
        }
        Ok(())
    }

    fn go(&mut self, words: &[&str]) -> Result<()> {
        let game = self.game.clone().context("there is no position")?;
        let go = Go::read(words, game.turn(), self.time_unit)?;
        let stop = Stop::new();
        let named = words.iter().skip_while(|&&word| word != "searchmoves").skip(1);
        let named: Vec<Move> = named.filter_map(|text| game.position().read_move(text).ok()).collect();
        let mut among = if named.is_empty() { game.position().moves() } else { named };
        among.retain(|mv| !self.banned.contains(mv));
        // The book's move is searched like any other, so that it comes with a score and a line.
        if self.uses_book
            && go.is_for_a_game()
            && let Some(mv) = self.computer.book_move(&game, &among, fastrand::u64(..))
        {
            among = vec![mv];
        }
        let time = go.search_time();
        let computer = self.computer.clone().with_threads(self.threads).with_time(time).within(time);
        let computer = computer.with_work(go.depth, go.nodes);
        let events = self.events.clone();
        let signal = stop.clone();
        let is_master = self.level == Level::Master.into();
        std::thread::spawn(move || {
            let mut report = |estimate| {
                events.send(Event::Progress(estimate)).ok();
            };
            let chosen = if is_master {
                computer.analyse(&game, &among, &signal, &mut report).map(|estimate| estimate.best)
            } else {
                computer.play(&game, &among, fastrand::u64(..), &signal)
            };
            events.send(Event::Finished(chosen))
        });
        self.search = Some(Search { go, stop, began: Instant::now(), deadline: None, chosen: None });
        Ok(())
    }

    /// Handles a command that is meant for a search in progress. Returns `false` if the command must still be queued.
    fn interrupt(&mut self, line: &str, is_next: bool, out: &mut dyn Write) -> Result<bool> {
        let search = match &mut self.search {
            Some(search) if is_next && !self.is_batch => search,
            _ => return Ok(false),
        };
        let plain = plain_text(line);
        let command = plain.split_whitespace().next().unwrap_or_default();
        match command {
            "stop" | "quit" => {
                search.go.is_held = false;
                search.deadline = Some(Instant::now());
            }
            "ponderhit" => {
                search.go.is_held = false;
                search.deadline = Instant::now().checked_add(search.go.time);
            }
            "isready" => writeln!(out, "readyok")?,
            "probe" => writeln!(out, "pophash")?,
            _ => return Ok(false),
        }
        Ok(command != "quit")
    }

    /// Stops the search if its time is up, and prints its move when it may. `is_past` says that the input has gone on
    /// or ended, which stops a search that has no end of its own.
    fn answer_if_due(&mut self, is_past: bool, out: &mut dyn Write) -> Result<()> {
        let Some(search) = &mut self.search else { return Ok(()) };
        if (is_past && search.go.is_held) || search.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            search.go.is_held = false;
            search.stop.raise();
        }
        if let Some(chosen) = search.chosen
            && !search.go.is_held
        {
            self.search = None;
            match chosen {
                Some(mv) => writeln!(out, "bestmove {mv}")?,
                None => writeln!(out, "{}", self.no_move())?,
            }
        }
        Ok(())
    }

    fn report(&self, estimate: &Estimate, out: &mut dyn Write) -> Result<()> {
        let score = match estimate.prospect {
            _ if !self.speaks_uci => ucci_score(estimate.score).to_string(),
            Evaluation::Win(moves) => format!("mate {moves}"),
            Evaluation::Loss(moves) => format!("mate -{moves}"),
            Evaluation::Chance(_) => format!("cp {}", estimate.score),
        };
        let time = self.search.as_ref().map_or(0, |search| search.began.elapsed().as_millis());
        let line: String = estimate.line.iter().map(|mv| format!(" {mv}")).collect();
        Ok(writeln!(out, "info depth {} score {score} time {time} nodes {} pv{line}", estimate.depth, estimate.nodes)?)
    }
}

/// Being a horse up scores about 250 in our search, and 100 in UCCI. The score of a won or lost game is left as it is.
fn ucci_score(score: i32) -> i32 {
    if score.abs() < MIN_WINNING_SCORE { score * 100 / 250 } else { score }
}
