use std::collections::BTreeSet;

use super::Lesson;
use crate::Limits;
use crate::replay::Language;
use crate::replay::phrases::topics;
use crate::sudoku::{Board, Walkthrough, examples};

fn hint(board: &str) -> Walkthrough {
    board.parse::<Board>().unwrap().hint(&Limits::new())
}

#[test]
fn every_name_and_reason_is_said_in_both_languages() {
    let mut unsaid = BTreeSet::from_iter(topics(Language::English)["hints"].keys().cloned());
    unsaid.retain(|key| key.starts_with("name.") || key.starts_with("why."));
    // The deepest chains take long, and are worded as the others are.
    for example in examples().filter(|example| !example.technique.starts_with("nested")) {
        let walkthrough = example.walk();
        let step = example.step(&walkthrough);
        for &language in Language::ALL {
            let lesson = Lesson::new(&walkthrough, language);
            let is_russian =
                lesson.reason(step).chars().any(|letter| ('а'..='я').contains(&letter));
            assert_eq!(is_russian, language == Language::Russian);
            assert!(lesson.text(false).contains(&lesson.headline(step)));
        }
        unsaid.remove(&format!("name.{}", step.technique));
        unsaid.remove(&format!("why.{}", step.wording));
    }
    // No example needs these: an easier step has always come first.
    let rare = |key: &String| {
        ["nested", "trial", "X-c", "either-way-places"].iter().any(|word| key.contains(word))
    };
    assert_eq!(unsaid.into_iter().find(|key| !rare(key)), None);
}

#[test]
fn a_chain_that_branches_goes_on_from_its_causes() {
    let example = examples().find(|example| example.technique == "Nishio").unwrap();
    let walkthrough = example.walk();
    let chains = Lesson::new(&walkthrough, Language::English).chains(example.step(&walkthrough));
    let branching = [
        "(2,6)=6 → (0,8)≠6 → (0,2)=6 → (3,2)≠6",
        "(2,6)=6 → (3,6)≠6",
        "(3,2)≠6, (3,6)≠6 → (3,4)=6",
    ];
    assert_eq!(chains, [&branching[..], &["(2,6)=6 → (2,5)≠6 → (1,4)=6 → (3,4)≠6"]]);
}

#[test]
fn a_wrong_entry_is_named_and_marked() {
    let walkthrough = hint("1134341221434321");
    let text = Lesson::new(&walkthrough, Language::English).text(false);
    let sentence = "The board breaks the rules: 1 is more than once in row 0, at (0,0) and (0,1). \
        If there is just one mistake, it is the 1 in (0,1).";
    assert_eq!(text.lines().next(), Some(sentence));
    assert!(text.contains("0 | 1 [1]| 3  4 |"));
}

#[test]
fn symbols_stay_text_in_the_page_and_keep_their_case() {
    let board: Board = "1..4.41.2..3.32.".parse().unwrap();
    let board = board.with_symbols("a </script> c d".parse().unwrap()).unwrap();
    let walkthrough = board.hints(&Limits::new());
    let lesson = Lesson::new(&walkthrough, Language::English);
    assert_eq!(
        lesson.headline(&walkthrough.steps()[0]),
        "Hidden single (1.2): put </script> in (0,1)"
    );
    assert_eq!(lesson.html().matches("</script>").count(), 2);
}
