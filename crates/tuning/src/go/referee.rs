//! Checks against another program that speaks GTP: legal moves and captures, and the winners of finished games.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use fastrand::Rng;
use shiziqi_ai::go::{Computer, Ownership};
use shiziqi_ai::{Level, Opponent, Step, Stop};
use shiziqi_rules::go::{Go, Move, Point, Points, Position, RuleSet};
use shiziqi_rules::{Game, Side};

/// The boards that the games take turns on.
const SIZES: [u8; 10] = [9, 9, 9, 13, 9, 9, 13, 9, 9, 19];

#[derive(clap::Args)]
pub struct RefereeArgs {
    /// How many games
    #[arg(long)]
    games: usize,
    /// Another seed gives other games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Use Japanese rules, which the program must be set to as well
    #[arg(long)]
    japanese: bool,
    /// The program and its arguments
    #[arg(required = true, last = true)]
    command: Vec<String>,
}

#[derive(clap::Args)]
pub struct CountArgs {
    /// Count the games as the low steps leave them. Without this, Hard plays on from their first pass
    #[arg(long)]
    unfinished: bool,
    #[command(flatten)]
    referee: RefereeArgs,
}

struct Referee {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Referee {
    fn start(command: &[String]) -> Result<Self> {
        let mut launch = Command::new(&command[0]);
        launch.args(&command[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = launch.spawn().with_context(|| format!("cannot start {}", command[0]))?;
        let input = process.stdin.take().context("it has no input")?;
        let output = BufReader::new(process.stdout.take().context("it has no output")?);
        Ok(Self { process, input, output })
    }

    fn ask(&mut self, command: &str) -> Result<String> {
        self.input.write_all(format!("{command}\n").as_bytes())?;
        let lines = (&mut self.output).lines().map_while(Result::ok).take_while(|line| !line.trim().is_empty());
        let reply = lines.collect::<Vec<_>>().join(" ");
        Ok(reply.strip_prefix('=').with_context(|| format!("it answered {command:?} with {reply:?}"))?.trim().into())
    }

    fn points(&mut self, command: &str) -> Result<Points> {
        Ok(self.ask(command)?.split_whitespace().filter_map(Point::named).collect())
    }

    fn begin(&mut self, size: u8, is_japanese: bool) -> Result<Go> {
        let game =
            Go::new(Position::empty(size), if is_japanese { RuleSet::Japanese } else { RuleSet::Chinese }.into());
        for command in [format!("boardsize {size}"), "clear_board".into(), format!("komi {}", game.rules().komi)] {
            self.ask(&command)?;
        }
        Ok(game)
    }

    fn play(&mut self, game: &mut Go, mv: Move) -> Result<()> {
        self.ask(&format!("play {} {mv}", game.turn()))?;
        Ok(game.apply(mv)?)
    }
}

impl Drop for Referee {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// Plays random games, and fails at the first position where the legal moves or the stones differ.
pub fn check_rules(args: &RefereeArgs) -> Result<()> {
    let mut referee = Referee::start(&args.command)?;
    let mut rng = Rng::with_seed(args.seed);
    let mut positions = 0;
    let mut repetitions = 0;
    // Small boards have far more kos and longer cycles.
    for size in [3, 4, 5, 5, 7, 9, 9, 9, 13, 19].into_iter().cycle().take(args.games) {
        let mut game = referee.begin(size, args.japanese)?;
        while game.move_count() < 2 * usize::from(size).pow(2) && game.outcome().is_none() && !game.is_counting() {
            let position = game.position();
            let legal: Points = game.actions().into_iter().filter_map(Move::point).collect();
            let theirs = referee.points(&format!("all_legal {}", game.turn()))?;
            ensure!(
                legal == theirs,
                "at {position}, only we allow {} and only it allows {}",
                legal - theirs,
                theirs - legal
            );
            for side in Side::ALL {
                let stones = referee.points(&format!("list_stones {side}"))?;
                let captures = referee.ask(&format!("captures {side}"))?.parse()?;
                ensure!((stones, captures) == (position.stones(side), game.captures(side)), "it differs at {position}");
            }
            positions += 1;
            repetitions += (position.vacant() - legal)
                .iter()
                .filter(|&point| position.after(point).stone_at(point).is_some())
                .count();
            referee.play(&mut game, rng.choice(legal.iter().collect::<Vec<_>>()).into())?;
        }
    }
    println!("{} games agree: {positions} positions, with {repetitions} moves refused as ko or superko", args.games);
    Ok(())
}

/// Has steps play to two passes, and compares the winner by our dead stones with the program's.
///
/// A program's own score may expect play to go on, so its dead stones are counted too.
pub fn check_counts(CountArgs { unfinished, referee: args }: &CountArgs) -> Result<()> {
    let mut referee = Referee::start(&args.command)?;
    let mut rng = Rng::with_seed(args.seed);
    let mut same_winners = [0; 2];
    let mut same_scores = [0; 2];
    for size in SIZES.into_iter().cycle().take(args.games) {
        let mut game = referee.begin(size, args.japanese)?;
        let mut computer = Computer::of(Step::nearest(rng.u8(3..=12).into()));
        while !game.is_counting() {
            if game.outcome().is_some() {
                bail!("a game ended in a cycle; try another seed");
            }
            let seed = rng.u64(..);
            let mut mv = computer.choose(&game, seed, &Stop::new())?;
            // A low step passes over fights that it does not see.
            if mv == Move::Pass && !unfinished {
                computer = Computer::new(Level::Hard);
                mv = computer.choose(&game, seed, &Stop::new())?;
            }
            referee.play(&mut game, mv)?;
        }
        let dead = Ownership::of(&game, &Stop::new()).dead(&game);
        let ours = game.count(dead).result();
        let theirs = [referee.ask("final_score")?, game.count(referee.points("final_status_list dead")?).result()];
        for (at, result) in theirs.iter().enumerate() {
            same_winners[at] += usize::from(ours.get(..1) == result.get(..1));
            same_scores[at] += usize::from(ours == *result);
        }
        if theirs.iter().any(|result| ours != *result) {
            eprintln!("{ours} against {}: {} dead:{dead}", theirs.join(" and "), game.position());
        }
    }
    for ((basis, winners), scores) in ["score", "dead stones"].into_iter().zip(same_winners).zip(same_scores) {
        println!("by its {basis}, of {} games, {winners} have the same winner and {scores} the same score", args.games);
    }
    Ok(())
}
