//! LeetCode 127, Word Ladder.
//!
//! Random words are never neighbours, so each list grows from its first word by single changes.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::*;
use crate::search::Search;

const MAX_LETTERS: usize = 10;
const MAX_WORDS: usize = 5000;
const ALPHABET: RangeInclusive<u8> = b'a'..=b'z';
/// The first word, the last, and the list.
const EDGES: &[(&str, &str, &[&str])] = &[
    ("a", "b", &["b"]),
    ("a", "b", &["c"]),
    ("b", "a", &["a", "b", "c"]),
    ("a", "z", &["z"]),
    ("ab", "cd", &["cd"]),
    ("ab", "cd", &["ad"]),
    ("ab", "cd", &["ad", "cd"]),
    ("ab", "cd", &["cd", "cb", "ab"]),
    ("ab", "ba", &["ba"]),
    ("aaa", "bbb", &["aab", "abb", "bbb"]),
];
/// The lists grow by a word every other case. From this case on, one in `LARGE_EVERY` is full.
const FIRST_LARGE: u64 = 300;
const LARGE_EVERY: u64 = 34;

type Word = Vec<u8>;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(in crate::stress) struct WordLadder {
    begin: Word,
    end: Word,
    list: Vec<Word>,
}

impl Input for WordLadder {
    const NUMBER: u32 = 127;
    const SIGNATURE: Signature = Signature {
        method: "ladderLength",
        parameters: &[
            ("beginWord", Kind::Word),
            ("endWord", Kind::Word),
            ("wordList", Kind::Words),
        ],
        returns: Some(Kind::Number),
    };
    const CASES: u64 = 400;
    const MISTAKES: &[Known<Self>] = &[
        Gives(mistake::COUNTS_MOVES, |words| Answer::Number((words.length(ALPHABET) - 1).max(0))),
        Gives(UNLISTED_END, |words| {
            let list = words.list.iter().chain([&words.end]).cloned().collect();
            Self { list, ..words.clone() }.expected()
        }),
        // With a guard for an end that is not listed, and without.
        Gives(MINUS_ONE, |words| match words.length(ALPHABET) {
            0 if words.list.contains(&words.end) => Answer::Number(-1),
            length => Answer::Number(length),
        }),
        Gives(MINUS_ONE, |words| Answer::of_length(words.ladder(ALPHABET).map(|it| it.len()))),
        Gives(MISSING_LETTER, |words| Answer::Number(words.length(b'a'..=b'y'))),
        Gives(MISSING_LETTER, |words| Answer::Number(words.length(b'b'..=b'z'))),
    ];

    fn hard(index: u64, random: &mut Random) -> Self {
        if let Some(&(begin, end, list)) = EDGES.get(index as usize) {
            let list = list.iter().map(|&word| word.into()).collect();
            return Self { begin: begin.into(), end: end.into(), list };
        }
        let mut letters: Vec<_> = ALPHABET.collect();
        random.shuffle(&mut letters);
        if index >= FIRST_LARGE && index.is_multiple_of(LARGE_EVERY) {
            // One long ladder, or a thicket in which each word has many neighbours.
            return match index / LARGE_EVERY % 3 {
                0 => Self::grown(MAX_LETTERS, &letters, MAX_WORDS, 1, random),
                1 => Self::grown(MAX_LETTERS, &letters[..3], MAX_WORDS, MAX_WORDS, random),
                _ => Self::grown(4, &letters[..9], MAX_WORDS, MAX_WORDS, random),
            };
        }
        // Few letters make many neighbours, and so rival ladders.
        letters.truncate(2 + random.index(4));
        let words = 3 + random.index(index.min(FIRST_LARGE) as usize / 2);
        let length = [1, 2, 3, 3, 4, 4, 5, 5, 7, MAX_LETTERS][random.index(10)];
        let mut ladder = Self::grown(length, &letters, words, [1, 3, 10][random.index(3)], random);
        if random.index(3) == 0 && ladder.list.len() > 1 {
            // A rung is missing, or the end itself.
            let rungs = ladder.ladder(ALPHABET).unwrap_or_default();
            let missing = &rungs[random.index(rungs.len())];
            ladder.list.retain(|word| word != missing);
        }
        ladder
    }

    fn is_allowed(&self) -> bool {
        let mut seen = HashSet::new();
        (1..=MAX_LETTERS).contains(&self.begin.len())
            && (1..=MAX_WORDS).contains(&self.list.len())
            && self.begin != self.end
            && self.list.iter().all(|word| word.len() == self.begin.len() && seen.insert(word))
    }

    fn arguments(&self) -> Vec<String> {
        let json = |word: &Word| json_string(word.escape_ascii());
        vec![json(&self.begin), json(&self.end), json_list(self.list.iter().map(json))]
    }

    fn expected(&self) -> Answer {
        Answer::Number(self.length(ALPHABET))
    }

    fn evidence(&self, voice: Voice) -> String {
        match self.ladder(ALPHABET) {
            Some(ladder) => voice.path(ladder.iter().map(|word| word.escape_ascii())),
            None if self.list.contains(&self.end) => voice.cut_off(),
            None => voice
                .line("No path: endWord is not in the list.", "Пути нет: endWord нет в списке."),
        }
    }

    fn size(&self) -> usize {
        self.list.len()
    }

    /// Takes out a run of words, a place from every word, or the first or last rung of the ladder.
    fn simplified(&self, parts: usize, mut index: usize) -> Option<Self> {
        if let Some(run) = Runs::new(self.size(), parts).take(&mut index) {
            return Some(Self { list: without(&self.list, run), ..self.clone() });
        }
        if let Some(place) = Runs::new(self.begin.len(), usize::MAX).take(&mut index) {
            let (cut, mut seen) = (|word: &Word| without(word, place.clone()), HashSet::new());
            let list = self.list.iter().map(cut).filter(|word| seen.insert(word.clone())).collect();
            return Some(Self { begin: cut(&self.begin), end: cut(&self.end), list });
        }
        let ladder = self.ladder(ALPHABET)?;
        let rungs = (ladder.len() - 1).div_ceil(parts);
        let (begin, end) =
            *[(rungs, ladder.len() - 1), (0, ladder.len() - 1 - rungs)].get(index)?;
        Some(Self { begin: ladder[begin].clone(), end: ladder[end].clone(), ..self.clone() })
    }

    fn probes() -> Vec<Probe<Self>> {
        let letters: Vec<_> = ALPHABET.collect();
        let ladder = |words| Self::grown(6, &letters, words, 1, &mut Random::new(0, 0));
        vec![Probe::of_size(ladder(100), ladder(1600), 16.0)]
    }
}

impl WordLadder {
    /// Up to `words` words, each a change to one of the latest `reach`. The end is the last.
    fn grown(
        length: usize,
        letters: &[u8],
        words: usize,
        reach: usize,
        random: &mut Random,
    ) -> Self {
        let begin: Word = (0..length).map(|_| letters[random.index(letters.len())]).collect();
        let (mut list, mut seen) = (vec![begin.clone()], HashSet::from([begin.clone()]));
        let (mut tries, mut place) = (0, 0);
        while list.len() < 2 || (list.len() <= words && tries < 20 * words) {
            let mut word = list[list.len() - 1 - random.index(reach.min(list.len()))].clone();
            // Changing one place twice running would leave a short cut.
            place = (place + 1 + random.index(length.max(2) - 1)) % length;
            word[place] = letters[random.index(letters.len())];
            list.extend(seen.insert(word.clone()).then_some(word));
            tries += 1;
        }
        let end = list[list.len() - 1].clone();
        if list.len() > MAX_WORDS || random.index(2) == 0 {
            list.remove(0);
        }
        random.shuffle(&mut list);
        Self { begin, end, list }
    }

    /// A shortest ladder, if a change may bring in only `letters`.
    fn ladder(&self, letters: RangeInclusive<u8>) -> Option<Vec<Word>> {
        let mut alike = foldhash::HashMap::<_, Vec<&Word>>::default();
        let blanked = |word: &Word, place| (place, without(word, place..place + 1));
        for word in &self.list {
            for place in (0..word.len()).filter(|&place| letters.contains(&word[place])) {
                alike.entry(blanked(word, place)).or_default().push(word);
            }
        }
        let changes = |&word: &&Word| {
            let groups = (0..word.len()).filter_map(|place| alike.get(&blanked(word, place)));
            groups.flatten().copied().collect::<Vec<_>>()
        };
        let path = Search::new([&self.begin], changes).solve(|&word| *word == self.end).found()?;
        Some(path.into_states().into_iter().cloned().collect())
    }

    fn length(&self, letters: RangeInclusive<u8>) -> i64 {
        self.ladder(letters).map_or(0, |ladder| ladder.len() as i64)
    }
}

const UNLISTED_END: Mistake = Mistake::new(
    "unlisted_end",
    "it reaches an endWord that is not in wordList. Return 0 at once in that case",
    "программа доходит до endWord, которого нет в wordList. В этом случае сразу возвращайте 0",
);
const MINUS_ONE: Mistake = Mistake::new(
    "minus_one",
    "it returns -1 when there is no ladder. This problem wants 0",
    "когда цепочки нет, программа возвращает -1. В этой задаче нужен 0",
);
const MISSING_LETTER: Mistake = Mistake::new(
    "missing_letter",
    "it never tries a, or never z. Look at the bounds of the loop over the letters",
    "программа не пробует букву a или z. Проверьте границы цикла по буквам",
);
