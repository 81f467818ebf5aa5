//! A word ladder: change one letter at a time, through real words, and list every shortest way.

use fewest::Outcome;
use fewest::search::{Search, ShortestPaths};

const WORDS: &str = "bold bolt card care cart cold colt cord core corm gold hard harm hold \
                     ward ware warm wart wild wold word wore work worm zinc";

fn differ_by_one_letter(word: &str, other: &str) -> bool {
    word.chars().count() == other.chars().count()
        && word.chars().zip(other.chars()).filter(|(letter, other)| letter != other).count() == 1
}

pub(crate) fn ladders(from: &'static str, to: &str) -> Outcome<ShortestPaths<&'static str>> {
    let rungs = |&word: &&'static str| {
        WORDS.split_whitespace().filter(move |other| differ_by_one_letter(word, other))
    };
    Search::new([from], rungs).shortest_paths(|&word| word == to)
}

pub(crate) fn main() {
    for (from, to) in [("cold", "warm"), ("cold", "zinc")] {
        match ladders(from, to) {
            Outcome::Found(ladders) => {
                println!(
                    "{from} to {to}: {} ways in {} steps",
                    ladders.total(),
                    ladders.distance()
                );
                ladders.for_each(|ladder| println!("  {}", ladder.states().join(" > ")));
            }
            Outcome::NoPath(_) => println!("{from} to {to}: no ladder"),
            Outcome::GaveUp(limit) => println!("{from} to {to}: {limit}"),
        }
    }
}
