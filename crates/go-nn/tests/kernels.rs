//! Every kernel against plain arithmetic, on random networks.

mod support;

use std::sync::Arc;

use fastrand::Rng;
use go_doc::{Grid, RuleSet, Size};
use go_nn::{Encoder, Evaluation, Evaluator, Kernel, Line, Network, Precision, Spot, Symmetry};
use support::{empty_line, gzip, make, random_line};

fn softmax(logits: &[f64]) -> Vec<f64> {
    let total: f64 = logits.iter().map(|logit| logit.exp()).sum();
    logits.iter().map(|logit| logit.exp() / total).collect()
}

fn any_network(seed: u64) -> Arc<Network> {
    let input = Encoder::default().encode(&empty_line(Size::new(2, 2).unwrap(), RuleSet::Chinese));
    Arc::new(Network::from_bytes(&make(seed, 15, false, &input).file).unwrap())
}

fn both_precisions() -> impl Iterator<Item = Kernel> {
    Kernel::available().flat_map(|kernel| [kernel, kernel.exact()])
}

fn tolerance(kernel: Kernel) -> f32 {
    if kernel.precision() == Precision::Fast { 1e-2 } else { 2e-4 }
}

fn assert_close(a: &Evaluation, b: &Evaluation, kernel: Kernel) {
    let all = |e: &Evaluation| [&e.policy[..], &e.ownership, &[e.win, e.lead / 20.0]].concat();
    assert_eq!(a.legal, b.legal);
    assert!(
        all(a).iter().zip(all(b)).all(|(a, b)| (a - b).abs() < tolerance(kernel)),
        "{kernel:?}\n{a:?}\n{b:?}"
    );
}

#[test]
fn every_kernel_and_version_agrees_with_plain_arithmetic() {
    let sizes =
        [(19, 19), (2, 2), (9, 9), (13, 5), (4, 17), (8, 8), (3, 19), (11, 12), (7, 6), (5, 5)];
    println!("kernels: {:?}", Kernel::available().map(Kernel::name).collect::<Vec<_>>());
    for (version, (width, height)) in (8..=17).zip(sizes) {
        let (seed, size) = (u64::from(version), Size::new(width, height).unwrap());
        let line = random_line(size, &mut Rng::with_seed(seed));
        let input = Encoder::default().encode(&line);
        let made = make(seed, version, version % 2 == 1, &input);
        let network = Arc::new(Network::from_bytes(&gzip(&made.file)).unwrap());
        for kernel in both_precisions() {
            let found = Evaluator::new(network.clone(), kernel).evaluate(&line, Symmetry::IDENTITY);
            let near = |found: f32, expected: f64| {
                assert!(
                    (found - expected as f32).abs() < tolerance(kernel),
                    "{kernel:?}, version {version}: {found} {expected}"
                );
            };
            let index = |spot: Spot| spot.point().map_or(size.area(), |point| size.index(point));
            let logits: Vec<f64> =
                found.moves().map(|(spot, _)| made.policy[index(spot)]).collect();
            found
                .moves()
                .zip(softmax(&logits))
                .for_each(|((_, found), expected)| near(found, expected));
            for (point, &expected) in size.points().zip(&made.ownership) {
                near(found.ownership[Spot::from(point).index()], expected);
            }
            near(found.win / (found.win + found.loss), softmax(&made.outcome[..2])[0]);
            near(found.lead / (1.0 - found.no_result) / 20.0, made.lead / 20.0);
        }
    }
}

#[test]
fn a_batch_of_mixed_sizes_gives_what_single_evaluations_do() {
    let (network, mut random) = (any_network(1), Rng::with_seed(1));
    let sizes =
        [(9, 9); 7].into_iter().chain([(19, 19); 3]).chain([(3, 4); 11]).chain([(13, 13); 4]);
    let lines: Vec<Line> =
        sizes.map(|(w, h)| random_line(Size::new(w, h).unwrap(), &mut random)).collect();
    let mut reference = Evaluator::new(network.clone(), Kernel::PORTABLE);
    let inputs: Vec<_> =
        lines.iter().map(|line| (reference.encode(line), Symmetry::new(random.u8(..)))).collect();
    for kernel in both_precisions() {
        let mut outputs = vec![Evaluation::default(); inputs.len()];
        let mut evaluator = Evaluator::new(network.clone(), kernel);
        evaluator.evaluate_batch(&inputs, &mut outputs);
        for ((line, (_, symmetry)), output) in lines.iter().zip(&inputs).zip(&outputs) {
            assert_close(output, &reference.evaluate(line, *symmetry), kernel);
            assert_eq!(*output, evaluator.evaluate(line, *symmetry));
        }
    }
}

#[test]
fn a_symmetry_is_the_same_as_turning_the_board() {
    let mut evaluator = Evaluator::new(any_network(2), Kernel::fastest().exact());
    let size = Size::new(7, 10).unwrap();
    let played = random_line(size, &mut Rng::with_seed(3));
    let turned_by = |symmetry: Symmetry| {
        let mut grid = Grid::new(symmetry.size(size));
        for color in go_doc::Color::BOTH {
            let points = played.board().stones(color).iter().filter_map(Spot::point);
            points.for_each(|point| grid.set(symmetry.point(point, size), Some(color)));
        }
        Line::new(&grid, played.turn(), played.terms()).unwrap()
    };
    for symmetry in Symmetry::all() {
        let found = evaluator.evaluate(&turned_by(Symmetry::IDENTITY), symmetry);
        let expected = evaluator.evaluate(&turned_by(symmetry), Symmetry::IDENTITY);
        for point in size.points() {
            let (here, there) =
                (Spot::from(point).index(), Spot::from(symmetry.point(point, size)).index());
            assert!((found.policy[here] - expected.policy[there]).abs() < 1e-4);
            assert!((found.ownership[here] - expected.ownership[there]).abs() < 1e-4);
        }
    }
}

#[test]
fn an_evaluation_allocates_nothing() {
    let mut evaluator = Evaluator::new(any_network(3), Kernel::fastest());
    let lines = [4, 5, 6].map(|seed| random_line(Size::NINETEEN, &mut Rng::with_seed(seed)));
    let used = allocation_counter::measure(|| {
        lines.iter().for_each(|line| _ = evaluator.evaluate(line, Symmetry::new(5)));
    });
    assert_eq!(used.count_total, 0);
}
