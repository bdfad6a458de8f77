//! Ratings, on puzzles whose numbers are well known and against the rater that takes one step at a time.

mod generated;

use ninefold::logic::Improper;
use ninefold::{Grid, Position, Proper, Rater, Rating, Solver};

const ESCARGOT: &str = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
const EASTER_MONSTER: &str = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1";

fn full(line: &str) -> String {
    let ratings = Rater::default().rate(&line.parse::<Grid>().unwrap()).unwrap();
    format!("{}/{}/{} {}", ratings.rating, ratings.pearl, ratings.diamond, ratings.hardest.name())
}

#[test]
fn famous_puzzles_have_their_known_ratings() {
    assert!(full(ESCARGOT).starts_with("10.5/1.2/1.2 nested"), "{}", full(ESCARGOT));
    assert_eq!(full(EASTER_MONSTER), "11.6/11.6/10.8 nested-forcing-net");
}

#[test]
fn a_rating_stops_when_it_is_not_wanted() {
    let (mut rater, puzzle) = (Rater::default(), ESCARGOT.parse::<Grid>().unwrap());
    assert_eq!(rater.rate_while(&Proper::new(&puzzle).unwrap(), &|| false), None);
    assert_eq!(
        rater.rate_while(&Proper::new(&puzzle).unwrap(), &|| true),
        Some(Rater::default().rate(&puzzle).unwrap())
    );
}

#[test]
fn taking_steps_together_changes_no_rating() {
    let (mut quick, mut stepwise, mut chains) = (Rater::default(), Rater::stepwise(), 0);
    for puzzle in generated::puzzles(None).take(400) {
        let ratings = quick.rate(&puzzle).unwrap();
        assert_eq!(Ok(ratings), stepwise.rate(&puzzle), "{puzzle}");
        assert!(ratings.diamond <= ratings.pearl && ratings.pearl <= ratings.rating);
        chains += usize::from(ratings.rating >= Rating::from_tenths(65));

        let just_below = Rating::from_tenths(ratings.rating.tenths() - 1);
        assert_eq!(quick.rate_up_to(&Proper::new(&puzzle).unwrap(), ratings.rating), Some(ratings));
        assert_eq!(quick.rate_up_to(&Proper::new(&puzzle).unwrap(), just_below), None);
        assert_eq!(quick.rate(&Position::new(puzzle).all_candidates()).map(|marks| marks.rating), Ok(ratings.rating));
    }
    assert!(chains > 50);
}

#[test]
fn the_shortcuts_in_nested_nets_change_no_rating() {
    let (mut quick, mut stepwise) = (Rater::default(), Rater::stepwise());
    for line in [ESCARGOT, EASTER_MONSTER] {
        let puzzle: Grid = line.parse().unwrap();
        assert_eq!(quick.rate(&puzzle), stepwise.rate(&puzzle), "{puzzle}");
    }
}

#[test]
fn only_a_proper_puzzle_gets_a_number() {
    assert_eq!(Rater::default().rate(&Grid::EMPTY), Err(Improper::Multiple));
    let solved = Solver::Fast.any(&Grid::EMPTY).unwrap().to_givens();
    assert_eq!(full(&solved.to_string()), "0.0/0.0/0.0 none");
}

#[test]
fn a_rating_has_one_decimal() {
    assert_eq!(["7", " 7.2", "11.90"].map(|text| text.parse::<Rating>().unwrap().tenths()), [70, 72, 119]);
    assert!(["7.25", "-1", "21", "nan", ""].iter().all(|text| text.parse::<Rating>().is_err()));
}
