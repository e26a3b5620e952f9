//! The Words file: on each line a keyword, and then its synonyms.

use rustc_hash::FxHashMap;

use super::tokens::MAX_WORD;
use super::{Report, content_lines};
use crate::programs::trellis::rules::vocabulary::{Vocabulary, words_of};

const STANDARD_WORDS: &str = include_str!("standard_words.txt");

/// A game's words on top of the standard ones.
pub fn read(text: &str, report: &mut Report) -> Vocabulary {
    let mut meanings = meanings_in(STANDARD_WORDS, report);
    let standard = meanings.values().cloned().collect();
    meanings.extend(meanings_in(text, report));
    Vocabulary { meanings, standard }
}

fn meanings_in(text: &str, report: &mut Report) -> FxHashMap<String, String> {
    let mut meanings = FxHashMap::default();
    for (line, text) in content_lines(text) {
        let mut fault = |cause: String| report.fault("Words", line, cause);
        let entries = text.split([',', ';', ':', '=']).map(words_of);
        let entries: Vec<_> = entries.filter(|words| !words.is_empty()).collect();
        let Some([keyword]) = entries.first().map(Vec::as_slice) else {
            fault("expected a keyword of one word, with commas between it and its synonyms".into());
            continue;
        };
        for words in &entries {
            let entry = words.join(" ");
            if words.len() > 2 {
                fault(format!("{entry:.40} has more than two words"));
            } else if let Some(other) = meanings.get(&entry).filter(|other| *other != keyword) {
                fault(format!("{entry:.40} already means {other:.40}"));
            } else if entry.chars().count() > MAX_WORD {
                fault(format!("{entry:.20}... is longer than {MAX_WORD} letters"));
                break;
            } else {
                meanings.insert(entry, keyword.clone());
            }
        }
    }
    meanings
}
