use shiziqi_rules::solo::SoloGame;
use shiziqi_rules::tour::{Board, Construction, Event, Input, NoTour, Options, Tour, count_tours};

fn board(rows: usize, columns: usize, closed: bool) -> Board {
    Board { rows, columns, closed }
}

fn start(board: Board, squares: &[usize]) -> Tour {
    let mut tour = Tour::start(board.try_into().unwrap(), 0);
    for &square in squares {
        assert_eq!(tour.apply(&Input::Visit(square)), [Event::Visited]);
    }
    tour
}

/// Reads the printed numbers, and uses nothing of the crate's. Returns whether the tour is closed.
fn check_numbers(text: &str, rows: usize, columns: usize) -> bool {
    let mut places = vec![None; rows * columns];
    assert_eq!(text.lines().count(), rows);
    for (y, line) in text.lines().enumerate() {
        assert_eq!(line.split(' ').count(), columns);
        for (x, number) in line.split(' ').enumerate() {
            assert!(places[number.parse::<usize>().unwrap() - 1].replace((x as i64, y as i64)).is_none());
        }
    }
    let places: Vec<(i64, i64)> = places.into_iter().flatten().collect();
    let is_a_move = |a: (i64, i64), b: (i64, i64)| (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2) == 5;
    assert!(places.windows(2).all(|pair| is_a_move(pair[0], pair[1])), "{rows}x{columns}");
    is_a_move(places[0], places[places.len() - 1])
}

fn has_tour(rows: usize, columns: usize, closed: bool) -> bool {
    let (m, n) = (rows.min(columns), rows.max(columns));
    if closed {
        !(m % 2 == 1 && n % 2 == 1 || [1, 2, 4].contains(&m) || m == 3 && [4, 6, 8].contains(&n))
    } else {
        n == 1 || m > 2 && ![(3, 3), (3, 5), (3, 6), (4, 4)].contains(&(m, n))
    }
}

fn check_board(rows: usize, columns: usize) {
    for closed in [false, true] {
        let built = Construction::new(board(rows, columns, closed));
        assert_eq!(built.is_ok(), has_tour(rows, columns, closed), "{rows}x{columns} {closed}");
        if let Ok(built) = built {
            assert_eq!(check_numbers(&built.numbers(" "), rows, columns), closed, "{rows}x{columns}");
        }
    }
}

/// Tries every move in turn.
fn can_finish(tour: &Tour) -> bool {
    tour.is_over()
        || tour.moves().into_iter().any(|square| {
            let mut next = tour.clone();
            next.apply(&Input::Visit(square));
            can_finish(&next)
        })
}

#[test]
fn every_board_up_to_60_by_60_has_its_tour_or_is_known_to_have_none() {
    for rows in 1..=60 {
        for columns in 1..=60 {
            check_board(rows, columns);
        }
    }
}

#[test]
fn long_narrow_boards_and_large_odd_ones_have_their_tours() {
    for (rows, columns) in [(3, 1002), (1001, 3), (4, 1000), (999, 4), (5, 998), (997, 5), (13, 700), (201, 199)] {
        check_board(rows, columns);
    }
}

#[test]
fn each_board_without_a_tour_has_its_reason() {
    for (rows, columns, closed, reason) in [
        (2, 9, false, NoTour::TooNarrow),
        (0, 9, false, NoTour::TooNarrow),
        (3, 3, false, NoTour::UnreachableCentre),
        (7, 9, true, NoTour::OddSquares),
        (50, 4, true, NoTour::FourWide),
        (8, 3, true, NoTour::TooSmall),
        (2001, 2000, true, NoTour::TooLarge),
        (usize::MAX, usize::MAX, false, NoTour::TooLarge),
    ] {
        assert_eq!(Construction::new(board(rows, columns, closed)).err(), Some(reason));
    }
}

#[test]
fn the_search_counts_the_published_numbers_of_tours() {
    for (rows, columns, closed, count) in [
        (3, 10, true, 16),
        (3, 12, true, 176),
        (5, 6, true, 8),
        (5, 8, true, 44_202),
        (6, 6, true, 9_862),
        (5, 5, false, 1_728),
        (3, 6, true, 0),
        (3, 8, true, 0),
        (4, 8, true, 0),
        (3, 5, false, 0),
        (3, 6, false, 0),
        (4, 4, false, 0),
    ] {
        assert_eq!(count_tours(board(rows, columns, closed)), count, "{rows}x{columns}");
    }
}

#[test]
fn the_starts_that_work_are_the_known_ones() {
    let starts = |board: Board| -> Vec<usize> {
        (0..board.squares()).filter(|&square| start(board, &[square]).outlook().sound_length == 1).collect()
    };
    assert_eq!(starts(board(6, 6, false)).len(), 36);
    assert_eq!(starts(board(7, 7, false)), Vec::from_iter((0..49).step_by(2)));
    assert_eq!(starts(board(4, 5, false)), [0, 1, 2, 3, 4, 15, 16, 17, 18, 19]);
    assert_eq!(starts(board(3, 7, false)), [0, 2, 4, 6, 8, 12, 14, 16, 18, 20]);
}

#[test]
fn the_last_point_that_can_be_finished_is_the_one_that_trying_every_move_finds() {
    let mut rng = fastrand::Rng::with_seed(1);
    for board in [board(3, 4, false), board(4, 5, false), board(3, 7, false), board(5, 5, false), board(3, 10, true)] {
        for _ in 0..12 {
            // A few good moves first keep the plain search short.
            let good = start(board, &[]).outlook().tour;
            let mut tour = start(board, &good[..board.squares().saturating_sub(20)]);
            while let Some(square) = rng.choice(tour.moves()) {
                tour.apply(&Input::Visit(square));
            }
            let sound = tour.outlook().sound_length;
            assert!(can_finish(&start(board, &tour.path()[..sound])));
            assert!(tour.is_over() || !can_finish(&start(board, &tour.path()[..sound + 1])));
        }
    }
}

#[test]
fn hints_finish_every_board_of_the_ladder_after_any_wandering() {
    let mut rng = fastrand::Rng::with_seed(2);
    for options in Options::ladder() {
        let mut tour = Tour::start(options, 0);
        while !tour.is_over() {
            if let Some(square) = rng.choice(tour.moves()) {
                tour.apply(&Input::Visit(square));
            }
            let outlook = tour.outlook();
            tour.apply(&Input::BackTo(outlook.sound_length));
            if let Some(&hint) = outlook.tour.get(outlook.sound_length) {
                assert_eq!(tour.apply(&Input::Visit(hint)), [Event::Visited]);
            }
        }
        assert_eq!(tour.score().unwrap().value, tour.take_backs());
    }
}

#[test]
fn a_refused_move_changes_nothing_and_a_given_start_stays() {
    let mut tour = start(board(5, 5, false), &[0, 7]);
    let before = tour.clone();
    assert_eq!(tour.apply(&Input::Visit(0)), [Event::AlreadyVisited]);
    assert_eq!(tour.apply(&Input::Visit(8)), [Event::NotALeap]);
    assert_eq!(tour.apply(&Input::Visit(usize::MAX)), [Event::NotALeap]);
    assert_eq!(tour.apply(&Input::BackTo(9)), []);
    assert_eq!(tour, before);

    let mut daily = Tour::start(board(6, 6, false).try_into().unwrap(), 20260301);
    assert_eq!(daily.apply(&Input::BackTo(0)), []);
    assert_eq!(daily.outlook().sound_length, 1);
}
