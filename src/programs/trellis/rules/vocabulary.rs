//! Turning what the player types into keywords.

use rustc_hash::{FxHashMap, FxHashSet};

/// Words that add nothing to a command, unless they stand alone or a game makes keywords of them.
#[rustfmt::skip]
const FILLERS: [&str; 38] = [
    "A", "ABOUT", "AN", "AROUND", "AT", "BACK", "BEHIND", "BUT", "BY", "EXCEPT", "FOR", "FROM",
    "HIS", "I", "IN", "INSIDE", "INTO", "MY", "NEAR", "OF", "OFF", "ON", "ONTO", "OUT", "OVER",
    "PLEASE", "ROUND", "SOME", "THE", "THIS", "THROUGH", "TO", "TOWARDS", "UNDER", "USING", "WITH",
    "YOU", "YOUR",
];

/// The keyword for each word, and for each phrase of two words.
#[derive(Debug, Default)]
pub struct Vocabulary {
    pub meanings: FxHashMap<String, String>,
    /// The keywords that every game has.
    pub standard: FxHashSet<String>,
}

/// The words of `text` in capitals, without punctuation.
pub fn words_of(text: &str) -> Vec<String> {
    let text = text.to_uppercase().replace('\'', "");
    let words = text.split(|character: char| !character.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The words of each command in a typed line.
pub fn clauses_of(line: &str) -> Vec<Vec<String>> {
    let line = line.to_uppercase().replace("MR.", "MR ").replace("MRS.", "MRS ");
    let mut clauses = Vec::new();
    for words in line.split(['.', ',', ';']).map(words_of) {
        let parts = words.split(|word| word == "AND" || word == "THEN");
        clauses.extend(parts.filter(|part| !part.is_empty()).map(<[String]>::to_vec));
    }
    clauses
}

impl Vocabulary {
    pub fn meaning(&self, word: &str) -> Option<&str> {
        self.meanings.get(word).map(String::as_str)
    }

    /// Whether a command can hold `word` as it stands. A number stands for itself.
    pub fn is_keyword(&self, word: &str) -> bool {
        self.meaning(word).map_or_else(|| is_number(word), |keyword| keyword == word)
    }

    /// The keywords of one command, or else the word that is not known.
    pub fn keywords<'a>(&'a self, mut words: &'a [String]) -> Result<Vec<&'a str>, &'a str> {
        let mut keywords = Vec::new();
        // As in TURN THE LAMP ON.
        if let [first, middle @ .., last] = words
            && let Some(verb) = self.phrase(first, last)
            && middle.first().is_none_or(|second| self.phrase(first, second).is_none())
        {
            keywords.push(verb);
            words = middle;
        }
        let mut is_topic = false;
        while let [word, rest @ ..] = words {
            words = rest;
            is_topic |= word == "ABOUT" || keywords.first() == Some(&"SAY");
            let (next, meaning) = (rest.first(), self.meaning(word));
            // As in GO BACK, but not GO BACK NORTH or PUT IT BACK.
            let stands_alone = next.is_none() && matches!(keywords[..], [] | ["GO"]);
            let keyword = if let Some(phrase) = next.and_then(|next| self.phrase(word, next)) {
                words = &rest[1..];
                phrase
            } else if self.is_filler(word) && !stands_alone {
                continue;
            } else if let Some(keyword) = meaning {
                keyword
            } else if !is_number(word)
                && !keywords.is_empty()
                && next.is_some_and(|next| !self.is_filler(next))
            {
                // An adjective, as in TAKE THE RUSTY KEY.
                continue;
            } else if is_number(word) || is_topic && !keywords.is_empty() {
                word
            } else {
                return Err(word);
            };
            // Two names for one thing, as in EXAMINE BICYCLE BASKET, count once.
            if keywords.len() < 2 || keywords.last() != Some(&keyword) {
                keywords.push(keyword);
            }
        }
        Ok(keywords)
    }

    fn phrase(&self, first: &str, second: &str) -> Option<&str> {
        self.meaning(&format!("{first} {second}"))
    }

    fn is_filler(&self, word: &str) -> bool {
        FILLERS.contains(&word) && (!self.is_keyword(word) || self.standard.contains(word))
    }
}

fn is_number(word: &str) -> bool {
    word.parse::<u32>().is_ok()
}
