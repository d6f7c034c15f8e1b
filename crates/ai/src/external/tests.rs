use super::*;

/// The engine counts the questions that it has been asked. A game is a number, and a new game needs a new engine.
#[derive(Default)]
struct Counting {
    game: u8,
}

impl Protocol for Counting {
    type Game = u8;
    const LINE_END: &'static str = "\n";
    const QUIT_COMMAND: &'static str = "die";

    fn start(&mut self, launcher: &Launcher, game: &u8, _: Duration, _: &Stop) -> Result<Process, Forfeit> {
        self.game = *game;
        launcher.start()
    }

    fn can_continue(&self, game: &u8) -> bool {
        self.game == *game
    }
}

fn counting_engine() -> Host<Counting> {
    let script = "n=0; while read -r line; do [ $line = die ] && exit; n=$((n + 1)); echo $n; done";
    Host::new(Path::new("sh"), ["-c", script], Duration::from_secs(20))
}

fn ask(host: &Host<Counting>, game: u8, question: &str) -> Result<u8, Forfeit> {
    host.ask(&game, &Stop::new(), |process, _| {
        process.send(question);
        process.read_until(host.move_time, &Stop::new(), |line| line.parse().ok())
    })
}

#[test]
fn an_engine_is_kept_until_it_cannot_continue() {
    let host = counting_engine();
    assert_eq!([7, 7, 8, 8].map(|game| ask(&host, game, "count")), [Ok(1), Ok(2), Ok(1), Ok(2)]);
}

#[test]
fn a_question_that_is_dropped_before_it_is_asked_leaves_the_engine_running() {
    let host = counting_engine();
    let stop = Stop::new();
    stop.raise();
    assert_eq!(ask(&host, 0, "count"), Ok(1));
    assert!(host.ask(&0, &stop, |process, _| process.read_until(host.move_time, &stop, |_| Some(()))).is_err());
    assert_eq!(ask(&host, 0, "count"), Ok(2));
}

#[test]
fn an_engine_is_restarted_after_a_fault() {
    let host = counting_engine();
    assert_eq!(
        ["count", "die", "count"].map(|question| ask(&host, 0, question)),
        [Ok(1), Err(Forfeit::Crashed), Ok(1)]
    );
}

#[test]
fn a_missing_program_does_not_start() {
    let folder = tempfile::tempdir().unwrap();
    let host = Host::new(&folder.path().join("missing"), [""; 0], Duration::ZERO);
    assert_eq!(ask(&host, 0, "count"), Err(Forfeit::DidNotStart));
}

#[test]
fn an_interrupted_engine_does_not_forfeit() {
    let stop = Stop::new();
    let choose = || choice_or_forfeit(Err(Forfeit::Hung), &stop, || Ok("fallback"));
    assert!(matches!(choose(), Err(NoChoice::Forfeit(Forfeit::Hung))));
    stop.raise();
    assert!(matches!(choose(), Ok("fallback")));
}

/// An engine that runs each question as a shell command.
fn shell_engine() -> Host<Counting> {
    let script = r#"while read -r line; do [ "$line" = die ] && echo Bye && exit; eval "$line"; done"#;
    Host::new(Path::new("sh"), ["-c", script], Duration::from_secs(20))
}

#[test]
fn a_crash_is_quoted_from_where_the_engine_complained() {
    for (question, quote) in [
        ("exit", "1"),
        ("echo No Book; exit", "No Book"),
        ("printf 'No Net' >&2; exit", "No Net"),
        ("echo No Net >&2; echo Giving Up; exit", "Giving Up | No Net"),
    ] {
        let host = shell_engine();
        assert_eq!([ask(&host, 0, "echo 1"), ask(&host, 0, question)], [Ok(1), Err(Forfeit::Crashed)]);
        assert_eq!(host.last_output().as_deref(), Some(quote));
        assert_eq!((ask(&host, 0, "exit"), host.last_output()), (Err(Forfeit::Crashed), None), "after a restart");
    }
}

#[test]
fn a_flood_on_standard_error_does_not_hold_the_engine_up() {
    assert_eq!(ask(&shell_engine(), 0, "yes | head -n 100000 >&2; echo 1"), Ok(1));
}

#[test]
fn the_last_output_can_be_read_while_the_engine_thinks() {
    let host = shell_engine();
    let quote = host.ask(&0, &Stop::new(), |process, _| {
        process.send("echo Thinking");
        process.read_until(host.move_time, &Stop::new(), |_| Some(()))?;
        Ok(host.last_output())
    });
    assert_eq!(quote, Ok(Some("Thinking".into())));
}

#[test]
fn an_engine_outlives_the_thread_that_started_it() {
    let host = counting_engine();
    let first = std::thread::scope(|scope| scope.spawn(|| ask(&host, 0, "count")).join().unwrap());
    assert_eq!([first, ask(&host, 0, "count")], [Ok(1), Ok(2)]);
}
