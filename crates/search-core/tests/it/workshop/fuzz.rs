//! Seeded fuzzing of the expression language.

use search_core::{
    expression::{Expression, MAX_ESTIMATE},
    heuristic::Estimate,
    puzzle::Puzzle,
    random::Random,
};

use super::evaluator;
use crate::fuzz::{pick, rounds};

/// A valid expression in whole numbers, with its value and how tightly its outermost operator binds.
struct Sample(String, i64, u8);

fn sample(random: &mut Random, depth: u32) -> Sample {
    if depth == 0 || random.below(6) == 0 {
        let number = random.below(12);
        return Sample(number.to_string(), number as i64, 9);
    }
    let [Sample(left, a, left_binds), Sample(right, b, right_binds)] =
        [(); 2].map(|()| sample(random, depth - 1));
    let (operator, binds, value) = match random.below(13) {
        0 => return Sample(format!("max({left},{right})"), a.max(b), 9),
        1 => return Sample(format!("min({left}, {right})"), a.min(b), 9),
        2 => return Sample(format!("-abs({left})"), -a.abs(), 6),
        3 => {
            return Sample(
                format!("if({left},{right},5)"),
                if a != 0 { b } else { 5 },
                9,
            );
        }
        4 if b > 0 => return Sample(format!("floor(({left})/({right}))"), a.div_euclid(b), 9),
        5 if b > 0 => ("%", 5, a.rem_euclid(b)),
        6 if (a * b).abs() < 10_000 => ("*", 5, a * b),
        7 => (" or ", 1, i64::from(a != 0 || b != 0)),
        8 => (" and ", 2, i64::from(a != 0 && b != 0)),
        9 => ("<=", 3, i64::from(a <= b)),
        10 | 11 => ("-", 4, a - b),
        _ => ("+", 4, a + b),
    };
    let operand = |text, needs_brackets| {
        if needs_brackets {
            format!("({text})")
        } else {
            text
        }
    };
    let left = operand(left, left_binds < binds || (left_binds, binds) == (3, 3));
    let right = operand(right, right_binds <= binds);
    Sample(format!("{left}{operator}{right}"), value, binds)
}

#[test]
fn random_expressions_agree_with_integer_arithmetic() {
    let puzzle = Puzzle::EIGHT;
    for seed in 0..rounds(5_000) {
        let Sample(text, value, _) = sample(&mut Random::new(seed), 5);
        let text = format!("500000 + ({text})");
        let expression = Expression::parse(&text, puzzle).expect(&text);
        let h = evaluator(&expression, puzzle).estimate(&puzzle.ordered());
        assert_eq!(i64::from(h), 500_000 + value, "{text}");
    }
}

#[test]
fn damaged_expressions_give_a_value_or_a_place() {
    let intact = [
        "sum ( abs ( row - goal_row ) + abs ( col - goal_col ) )",
        "max ( misplaced , 2 * max ( tile ) , min ( sqrt ( row ) ^ 9 ) )",
        "if ( misplaced > 3 and 1 / 3 < 1 , 1000000000 / 0.000001 , - 1 % 0 )",
        "2 * manhattan",
    ];
    let pieces: Vec<&str> = "( ) , + - * / % ^ ** < <= == = ! & || or . 0 9 .5 1e9 1000000000 sum( max( min( if( sqrt( row tile conflict conflict-pairs patchy zero （ ） ， ２ ～ 。 中 😀 İ \u{0} \u{202E} \n \" <b>"
        .split(' ')
        .collect();
    let (mut accepted, mut refused) = (0, 0);
    for seed in 0..4 * rounds(5_000) {
        let random = &mut Random::new(seed);
        let mut parts: Vec<String> = pick(random, &intact).split(' ').map(String::from).collect();
        for _ in 0..=random.below(3) {
            let part = random.below(parts.len());
            parts[part] = match random.below(8) {
                0 => String::new(),
                1 => parts[part].repeat(random.below(300)),
                2 | 3 => parts[part].clone() + pick(random, &pieces),
                _ => pick(random, &pieces).to_owned(),
            };
        }
        let text = parts.join(pick(random, &[" ", ""]));
        let puzzle = pick(random, &[Puzzle::EIGHT, Puzzle::Magic, Puzzle::Cross]);
        match Expression::parse(&text, puzzle) {
            Ok(expression) => {
                let board = puzzle.random_board(&puzzle.ordered(), seed);
                assert!(evaluator(&expression, puzzle).estimate(&board) <= MAX_ESTIMATE);
                accepted += 1;
            }
            Err(error) => {
                assert!(error.place.end <= text.chars().count(), "{text:?}");
                let shown = error.context(&text).concat() + &error.to_string();
                assert!(
                    shown.len() < 600 && !shown.contains(char::is_control),
                    "{shown:?}"
                );
                refused += 1;
            }
        }
    }
    assert!(
        accepted > rounds(5_000) / 10 && refused > rounds(5_000),
        "{accepted} {refused}"
    );
}
