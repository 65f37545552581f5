//! The network's fast form against its plain one, and its file.

use checkers_core::{Color, English, MoveList, Position, Turkish, Variant, VariantName};
use checkers_engine::bundled_weights;
use checkers_engine::evaluation::{LARGEST_PATTERN_NUMBER, Network, View, Weights};

fn check_against_scalar<V: Variant>(file: &[u8]) {
    let weights = Weights::from_bytes::<V>(file).unwrap();
    assert_eq!(weights.to_bytes::<V>(), file);
    let mut network = Network::<V>::new(weights.clone());
    let mut random = fastrand::Rng::with_seed(3);
    let mut position = Position::<V>::start(Color::White);
    for _ in 0..3_000 {
        let score = network.evaluate(&position);
        assert_eq!(score, weights.evaluate(&View::of(&position)), "{position}");
        assert_eq!(score, network.evaluate(&position.colors_swapped()), "{position}");
        position = match random.choice(MoveList::of(&position).iter()) {
            Some(&played) => position.after_unchecked(played),
            None => Position::start(Color::Black),
        };
    }
}

#[test]
fn the_incremental_simd_form_equals_the_scalar_one_for_either_colour() {
    check_against_scalar::<English>(bundled_weights(VariantName::English));
    check_against_scalar::<Turkish>(bundled_weights(VariantName::Turkish));
}

#[test]
fn the_two_forms_are_equal_at_any_width() {
    let mut random = fastrand::Rng::with_seed(1);
    for width in [64, 192] {
        let layer = |length| std::iter::repeat_with(|| random.i16(-200..=200)).take(length).collect();
        let [input, head, output] = Weights::lengths::<Turkish>(width).map(layer);
        check_against_scalar::<Turkish>(&Weights { width, input, head, output }.to_bytes::<Turkish>());
    }
}

fn check_without_patterns<V: Variant>() {
    let whole = Weights::from_bytes::<V>(bundled_weights(V::NAME)).unwrap();
    let mut plain = whole.clone();
    let lengths = Weights::lengths::<V>(plain.width);
    for (layer, length) in [&mut plain.input, &mut plain.head, &mut plain.output].into_iter().zip(lengths) {
        layer.truncate(length);
    }
    let file = plain.to_bytes::<V>();
    assert!(file.starts_with(format!("checkers {} weights 1\n", V::NAME).as_bytes()));
    assert_eq!(Weights::from_bytes::<V>(&file).as_ref(), Ok(&plain));
    assert!(Weights::from_bytes::<V>(&[&file[..], &[0, 0]].concat()).is_err());
    check_against_scalar::<V>(&file);
    // A file that promises patterns must have them, and all of them.
    assert!(Weights::from_bytes::<V>(&whole.to_bytes::<V>()[..file.len()]).is_err());
    let mut short = whole.clone();
    short.input.pop();
    assert!(Weights::from_bytes::<V>(&short.to_bytes::<V>()).is_err());
    // Nor may their sums overflow.
    short.input.push(LARGEST_PATTERN_NUMBER + 1);
    assert!(Weights::from_bytes::<V>(&short.to_bytes::<V>()).is_err());
}

#[test]
fn weights_without_patterns_keep_the_first_format_and_still_judge() {
    check_without_patterns::<English>();
    check_without_patterns::<Turkish>();
}

#[test]
fn turkish_kings_have_heads_of_their_own_only_with_patterns() {
    fn heads<V: Variant>(fen: &str) -> (usize, usize) {
        let view = View::of(&fen.parse::<Position<V>>().unwrap());
        (view.head(), view.head_with_patterns())
    }
    let turkish = ["W:Wa2:Bh7", "W:WKa2:Bh7", "B:WKa2:Bh7", "W:WKa2:BKh7"].map(heads::<Turkish>);
    assert_eq!(turkish, [(0, 0), (0, 4), (0, 5), (0, 6)]);
    assert_eq!(heads::<English>("W:WK29:BK4"), (0, 0));
}

#[test]
fn weights_too_narrow_for_their_patterns_are_refused() {
    let reads = |width| {
        let [input, head, output] = Weights::lengths_with_patterns::<Turkish>(width).map(|length| vec![0; length]);
        Weights::from_bytes::<Turkish>(&Weights { width, input, head, output }.to_bytes::<Turkish>()).is_ok()
    };
    assert_eq!([64, 128].map(reads), [false, true]);
}

#[test]
fn damaged_or_foreign_weights_are_refused() {
    let file = bundled_weights(VariantName::English);
    assert!(Weights::from_bytes::<Turkish>(file).unwrap_err().to_string().contains("not the turkish weights"));
    for length in [0, 27, 28, 29, file.len() - 1, file.len() - 2] {
        assert!(Weights::from_bytes::<English>(&file[..length]).is_err());
    }
}
