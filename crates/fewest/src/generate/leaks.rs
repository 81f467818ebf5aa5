//! The test that no single feature gives a label away.

/// Guessing is right half of the time.
const MOST_ACCURACY: f64 = 0.55;

/// Fails if a threshold on one of the `features` tells two equally large samples apart.
pub(crate) fn assert_alike<Item>(
    yes: &[Item],
    no: &[Item],
    features: impl Fn(&Item) -> Vec<usize>,
    what: &str,
) {
    let [yes, no] = [yes, no].map(|items| items.iter().map(&features).collect::<Vec<_>>());
    let accuracy = |feature: usize| {
        let most = yes.iter().chain(&no).map(|it| it[feature]).max().unwrap();
        let below =
            |items: &[Vec<usize>], limit| items.iter().filter(|it| it[feature] <= limit).count();
        let gap = (0..=most).map(|limit| below(&yes, limit).abs_diff(below(&no, limit))).max();
        0.5 + gap.unwrap() as f64 / (yes.len() + no.len()) as f64
    };
    let accuracies: Vec<f64> = (0..yes[0].len()).map(accuracy).collect();
    assert!(accuracies.iter().all(|&it| it < MOST_ACCURACY), "{what}: {accuracies:.3?}");
}
