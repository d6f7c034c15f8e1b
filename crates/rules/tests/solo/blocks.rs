use shiziqi_rules::blocks::Button::*;
use shiziqi_rules::blocks::{Blocks, Button, Clear, Event, Field, Input, Kind, Mode, Options, Piece, Repeat, Spin};
use shiziqi_rules::solo::{Run, SoloGame};

/// A row of the published table: the piece, its turns between the states 0, R, 2 and L, and the kicks.
type Row = (&'static [Kind], [(usize, usize); 2], [(i32, i32); 4]);

const KICKS: [Row; 8] = {
    const JLSTZ: &[Kind] = &[Kind::J, Kind::L, Kind::S, Kind::T, Kind::Z];
    [
        (JLSTZ, [(0, 1), (2, 1)], [(-1, 0), (-1, 1), (0, -2), (-1, -2)]),
        (JLSTZ, [(1, 0), (1, 2)], [(1, 0), (1, -1), (0, 2), (1, 2)]),
        (JLSTZ, [(0, 3), (2, 3)], [(1, 0), (1, 1), (0, -2), (1, -2)]),
        (JLSTZ, [(3, 0), (3, 2)], [(-1, 0), (-1, -1), (0, 2), (-1, 2)]),
        (&[Kind::I], [(0, 1), (3, 2)], [(-2, 0), (1, 0), (-2, -1), (1, 2)]),
        (&[Kind::I], [(1, 0), (2, 3)], [(2, 0), (-1, 0), (2, 1), (-1, -2)]),
        (&[Kind::I], [(1, 2), (0, 3)], [(-1, 0), (2, 0), (-1, 2), (2, -1)]),
        (&[Kind::I], [(2, 1), (3, 0)], [(1, 0), (-2, 0), (1, -2), (-2, 1)]),
    ]
};

fn game(mode: Mode, first_level: u8) -> Blocks {
    Blocks::start(Options { mode, first_level }, 1)
}

fn with(rows: &[&str], piece: Piece) -> Blocks {
    game(Mode::Marathon, 1).set_up(Field::drawn(rows), piece)
}

fn on_the_floor(kind: Kind) -> Blocks {
    let mut game = with(&[], Field::default().dropped(Piece::new(kind)));
    game.tick();
    game
}

fn tap(game: &mut Blocks, button: Button) -> Vec<Event> {
    let events = game.apply(&Input::Press(button));
    game.apply(&Input::Release(button));
    events
}

fn wait(game: &mut Blocks, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.tick()).collect()
}

fn locked(events: Vec<Event>) -> Option<Clear> {
    events.into_iter().find_map(|event| if let Event::Locked(_, clear) = event { Some(clear) } else { None })
}

fn sorted(piece: Piece) -> [(i32, i32); 4] {
    let mut cells = piece.cells();
    cells.sort();
    cells
}

#[test]
fn pieces_appear_flat_side_down_in_rows_21_and_22() {
    assert_eq!(
        Kind::ALL.map(|kind| sorted(Piece::new(kind))),
        [
            [(3, 20), (4, 20), (5, 20), (6, 20)],
            [(4, 20), (4, 21), (5, 20), (5, 21)],
            [(3, 20), (4, 20), (4, 21), (5, 20)],
            [(3, 20), (4, 20), (4, 21), (5, 21)],
            [(3, 21), (4, 20), (4, 21), (5, 20)],
            [(3, 20), (3, 21), (4, 20), (5, 20)],
            [(3, 20), (4, 20), (5, 20), (5, 21)],
        ]
    );
    let turned = |kind| sorted(Field::default().turned(Piece::new(kind), true).unwrap().1);
    assert_eq!(turned(Kind::I), [(5, 18), (5, 19), (5, 20), (5, 21)]);
    assert_eq!(turned(Kind::T), [(4, 19), (4, 20), (4, 21), (5, 20)]);
    assert_eq!(turned(Kind::O), sorted(Piece::new(Kind::O)));
}

#[test]
fn every_kick_of_every_turn_is_taken_where_it_alone_has_room() {
    let mut tried = 0;
    for (kinds, turns, kicks) in KICKS {
        for (&kind, (from, to)) in kinds.iter().flat_map(|kind| turns.map(|turn| (kind, turn))) {
            let piece = Piece { kind, turns: from, corner: (3, 5) };
            for (place, kick) in [(0, 0)].into_iter().chain(kicks).enumerate() {
                let wanted = Piece { turns: to, ..piece }.moved(kick);
                let row = |y| (0..10).map(move |x| if wanted.cells().contains(&(x, y)) { '.' } else { '#' });
                let rows: Vec<String> = (0..14).rev().map(|y| row(y).collect()).collect();
                let field = Field::drawn(&rows.iter().map(String::as_str).collect::<Vec<_>>());
                assert_eq!(field.turned(piece, (from + 1) % 4 == to), Some((place, wanted)));
                tried += 1;
            }
        }
    }
    assert_eq!(tried, 6 * 8 * 5);
}

#[test]
fn each_bag_has_all_seven_and_the_preview_tells_the_truth() {
    let mut game = game(Mode::Slow, 1);
    let mut dealt = Vec::new();
    for _ in 0..70 {
        let preview: Vec<Kind> = game.preview().collect();
        dealt.push(game.piece().kind);
        game = game.clone().set_up(Field::default(), game.piece());
        tap(&mut game, HardDrop);
        assert_eq!((preview.len(), preview[0]), (6, game.piece().kind));
    }
    assert!(dealt.chunks(7).all(|bag| Kind::ALL.iter().all(|kind| bag.contains(kind))));
    assert_ne!(dealt[..7], dealt[7..14]);
}

#[test]
fn a_piece_is_held_once_and_comes_back_unturned_at_the_top() {
    let mut game = game(Mode::Marathon, 1);
    let first = game.piece();
    for button in [TurnRight, Left, SoftDrop, Hold] {
        tap(&mut game, button);
    }
    assert_eq!((game.held(), tap(&mut game, Hold)), (Some(first.kind), vec![]));
    tap(&mut game, HardDrop);
    tap(&mut game, Hold);
    assert_eq!(game.piece(), first);
}

#[test]
fn gravity_follows_the_formula_and_a_soft_drop_is_twenty_times_as_fast() {
    for level in 1..=20 {
        let mut game = game(Mode::Marathon, level);
        let top = game.piece().corner.1;
        let ticks = (1..).find(|_| game.tick().is_empty() && game.piece().corner.1 <= top - 15).unwrap();
        let seconds = (0.8 - 0.007 * f64::from(level - 1)).powi(i32::from(level) - 1);
        assert_eq!(f64::from(ticks), (15.0 * 60.0 * seconds).ceil(), "level {level}");
    }
    let mut game = game(Mode::Marathon, 1);
    game.apply(&Input::Press(SoftDrop));
    wait(&mut game, 30);
    assert_eq!(game.points(), 1 + 10);
    tap(&mut game, HardDrop);
    assert_eq!(game.points(), 11 + 2 * 9);
}

#[test]
fn the_lock_delay_is_half_a_second_and_restarts_fifteen_times() {
    let mut game = on_the_floor(Kind::T);
    assert!(locked(wait(&mut game, 29)).is_none() && locked(wait(&mut game, 1)).is_some());

    let mut game = on_the_floor(Kind::T);
    for button in [Left, Right].into_iter().cycle().take(16) {
        assert!(locked(wait(&mut game, 29)).is_none());
        tap(&mut game, button);
    }
    assert!(locked(wait(&mut game, 1)).is_some());
}

#[test]
fn a_new_lowest_row_restores_the_restarts() {
    let mut game = with(&["#####....."], Piece { kind: Kind::O, turns: 0, corner: (3, 1) });
    game.tick();
    for button in [Left, Right].into_iter().cycle().take(16).chain([Right, Right, SoftDrop]) {
        tap(&mut game, button);
    }
    for button in [Right, Left].into_iter().cycle().take(15) {
        assert!(locked(wait(&mut game, 29)).is_none());
        tap(&mut game, button);
    }
}

#[test]
fn turning_against_a_wall_never_keeps_a_piece_from_landing() {
    for kind in Kind::ALL {
        for (wall, turn) in [(Left, TurnLeft), (Left, TurnRight), (Right, TurnLeft), (Right, TurnRight)] {
            for pace in [1, 7, 20] {
                let mut game = with(&[], Piece::new(kind));
                game.apply(&Input::Press(wall));
                let lands = (0..60 * 30 / pace).any(|_| {
                    tap(&mut game, turn);
                    locked(wait(&mut game, pace)).is_some()
                });
                assert!(lands, "{kind:?} {wall:?} {turn:?} {pace}");
            }
        }
    }
}

#[test]
fn a_held_key_repeats_after_its_delay_and_goes_on_after_a_tap_the_other_way() {
    let mut game = with(&[], Piece { kind: Kind::O, turns: 0, corner: (0, 15) });
    let mut x_after = |inputs: &[Input], ticks| {
        for input in inputs {
            game.apply(input);
        }
        wait(&mut game, ticks);
        game.piece().corner.0
    };
    assert_eq!(x_after(&[Input::Press(Right)], 9), 1);
    // The system's own repeat sends further presses.
    assert_eq!([x_after(&[Input::Press(Right)], 1), x_after(&[], 2), x_after(&[], 2)], [2, 3, 4]);
    assert_eq!(x_after(&[Input::Press(Left)], 4), 3);
    assert_eq!(x_after(&[Input::Release(Left)], 4), 5);
    assert_eq!(x_after(&[Input::SetRepeat(Repeat { delay: 3, interval: 0 }), Input::Press(Left)], 3), 0);
}

#[test]
fn a_hard_drop_that_comes_just_too_late_spares_the_next_piece() {
    let mut game = on_the_floor(Kind::T);
    wait(&mut game, 32);
    assert_eq!(tap(&mut game, HardDrop), []);
    wait(&mut game, 4);
    assert!(locked(tap(&mut game, HardDrop)).is_some());
    assert!(locked(wait(&mut game, 60)).is_none());
}

#[test]
fn t_spins_are_told_by_their_corners_and_their_kick() {
    let spin = |rows: &[&str], turns, corner, buttons: &[Button]| {
        let mut game = with(rows, Piece { kind: Kind::T, turns, corner });
        for &button in buttons {
            assert_eq!(tap(&mut game, button).len(), 1);
        }
        let clear = locked(tap(&mut game, HardDrop)).unwrap();
        (clear.spin, clear.rows.len(), clear.points)
    };
    let slot = ["####......", "###...####", "####.#####"];
    assert_eq!(spin(&slot, 1, (3, 0), &[TurnRight]), (Spin::Full, 2, 1200));
    assert_eq!(spin(&slot, 2, (3, 0), &[]), (Spin::None, 2, 300));
    assert_eq!(spin(&[".#########"], 0, (0, 0), &[TurnRight]), (Spin::Mini, 1, 200));
    let triple = ["##........", "#.........", "#.########", "#..#######", "#.########"];
    assert_eq!(spin(&triple, 0, (1, 2), &[TurnRight]), (Spin::Full, 3, 1600));
    // Only one corner beside the point is filled, but it took the fifth kick.
    let fifth = ["##........", "#.........", "#.########", "#..#######", "#..#######"];
    assert_eq!(spin(&fifth, 0, (1, 2), &[TurnRight]), (Spin::Full, 2, 1200));
}

#[test]
fn the_game_ends_when_a_piece_has_no_room_or_locks_above_the_field() {
    let mut game = with(&["...####..."; 21], Piece { kind: Kind::O, turns: 0, corner: (0, 5) });
    tap(&mut game, HardDrop);
    assert!(game.is_over());
    for (height, is_over) in [(19, false), (20, true)] {
        let mut game = with(&vec!["##........"; height], Piece { kind: Kind::O, turns: 0, corner: (0, 21) });
        tap(&mut game, HardDrop);
        assert_eq!(game.is_over(), is_over);
    }
}

#[test]
fn each_mode_has_its_own_end_and_levels() {
    let four_lines = |game: Blocks| {
        let mut game =
            game.set_up(Field::drawn(&[".#########"; 4]), Piece { kind: Kind::I, turns: 1, corner: (-2, 0) });
        tap(&mut game, HardDrop);
        game
    };
    let after = |mode, times| (0..times).fold(game(mode, 1), |game, _| four_lines(game));
    assert_eq!([9, 10].map(|times| after(Mode::FortyLines, times).is_over()), [false, true]);
    assert_eq!([49, 50].map(|times| after(Mode::Marathon, times).is_over()), [false, true]);
    assert_eq!([2, 3, 49].map(|times| after(Mode::Marathon, times).level()), [1, 2, 20]);
    assert_eq!((after(Mode::Slow, 60).level(), after(Mode::Slow, 60).is_over()), (1, false));
    assert_eq!(after(Mode::FortyLines, 9).score(), None);

    let mut run = Run::<Blocks>::new(Options { mode: Mode::TwoMinutes, first_level: 1 }, 1);
    while !run.is_over() {
        run.tick();
    }
    assert_eq!(run.record().ticks(), 7200);
}

#[test]
fn nothing_moves_before_the_next_change_is_due_and_something_does_then() {
    for level in [1, 4, 9, 20] {
        let mut game = game(Mode::Marathon, level);
        for _ in 0..200 {
            let seen = |game: &Blocks| (game.piece(), game.lock_progress());
            let before = seen(&game);
            let quiet = game.ticks_to_a_change() - 1;
            assert_eq!((wait(&mut game, quiet), seen(&game)), (vec![], before));
            game.tick();
            assert!(seen(&game) != before || game.is_over());
        }
    }
}

#[test]
fn random_presses_replay_exactly() {
    let mut rng = fastrand::Rng::with_seed(3);
    for seed in 0..40 {
        let mut run = Run::<Blocks>::new(Options { mode: Mode::Marathon, first_level: rng.u8(..25) }, seed);
        while !run.is_over() {
            let button = rng.choice(Button::ALL).unwrap();
            let repeat = Repeat { delay: rng.u8(..20), interval: rng.u8(..4) };
            let input = rng.choice([Input::Press(button), Input::Release(button), Input::SetRepeat(repeat)]).unwrap();
            assert_eq!(input.to_string().parse(), Ok(input));
            run.apply(input);
            for _ in 0..rng.u8(..12) {
                run.tick();
            }
        }
        assert_eq!(Run::replay(run.record().clone()).game(), run.game());
    }
}
