//! Finding what the keywords of a command mean, here and now.

use super::Play;
use super::play::Command;
use super::vocabulary::{clauses_of, words_of};
use super::world::Array;

impl Play<'_> {
    /// Makes a command of `words`, or says why not. A noun on its own takes `last_verb`.
    pub(super) fn understand(&mut self, words: &[String], last_verb: Option<String>) -> bool {
        let way_back = self.way_back();
        let mut keywords = match self.game.vocabulary.keywords(words) {
            Ok(keywords) => keywords,
            Err(unknown) => {
                self.explain_unknown(unknown, unknown == words[0]);
                return false;
            }
        };
        match (keywords.as_slice(), &last_verb) {
            (&[noun], Some(verb)) if self.is_thing(noun) => keywords.insert(0, verb),
            (&["GO" | "CLIMB", way, ..], _) if Array::exit(way).is_some() => _ = keywords.remove(0),
            (&["BACK"] | &["GO", "BACK"], _) => keywords = vec![&way_back],
            (&["LOOK", _, ..], _) => keywords[0] = "EXAMINE",
            _ => {}
        }
        let [verb, noun, second] = std::array::from_fn(|place| match keywords.get(place) {
            Some(&"IT") if place > 0 => self.last_noun.clone(),
            keyword => keyword.copied().unwrap_or_default().to_owned(),
        });
        if self.game.object_names.contains(&noun) {
            self.last_noun.clone_from(&noun);
        }
        let world = &self.world;
        let in_reach = |name| world.first_named(name, world.in_reach());
        // Of two objects with one name, TAKE means the one that is not yet carried.
        let to_take = world.first_named(&noun, world.in_view()).filter(|_| verb == "TAKE");
        let (object, second_object) = (to_take.or(in_reach(&noun)), in_reach(&second));
        self.command = Command { verb, noun, second, object, second_object };
        true
    }

    /// The commands in a typed line. `PELL, GIVE ME THE KEY` is `TALK PELL ABOUT KEY`.
    pub(super) fn commands_in(&self, line: &str) -> Vec<Vec<String>> {
        let vocabulary = &self.game.vocabulary;
        let is_listener = |(name, _): &(&str, &str)| {
            let words = words_of(name);
            let keywords = vocabulary.keywords(&words).unwrap_or_default();
            !keywords.is_empty() && keywords.iter().all(|it| self.game.object_names.contains(*it))
        };
        // After a question such as "Take what?", names with commas between are its answer.
        match line.split_once(',').filter(|_| self.open_verb.is_none()).filter(is_listener) {
            None => clauses_of(line),
            Some((listener, rest)) => {
                let (speech, later) = rest.split_once(['.', ';']).unwrap_or((rest, ""));
                let is_topic = |word: &String| {
                    vocabulary.meaning(word).is_some_and(|it| !vocabulary.standard.contains(it))
                };
                let topic = words_of(speech).into_iter().rfind(is_topic).unwrap_or_default();
                clauses_of(&format!("TALK {listener} ABOUT {topic}. {later}"))
            }
        }
    }

    pub(super) fn is_thing(&self, keyword: &str) -> bool {
        matches!(keyword, "ALL" | "IT" | "ME") || self.game.object_names.contains(keyword)
    }

    /// The direction of the room that the player was in before, or else plain GO.
    fn way_back(&self) -> String {
        let leads_back =
            |exit: &Array| Some(self.world.number(exit.at(self.world.room()))) == self.last_room;
        Array::EXITS.into_iter().find(leads_back).map_or("GO", Array::word).to_uppercase()
    }

    /// A word that the game itself has just used deserves better than not being known.
    fn explain_unknown(&mut self, word: &str, is_verb: bool) {
        let world = &self.world;
        let texts = world.in_reach().map(|object| Array::Examine.at(object));
        let is_in_sight = texts.chain([Array::Room.at(world.room())]).any(|text| {
            let is_same = |used: &String| used.trim_end_matches('S') == word.trim_end_matches('S');
            words_of(world.text(text)).iter().any(is_same)
        });
        let word = word.to_lowercase();
        self.tell(&if is_verb {
            format!("I don't know the word \"{word}\". Begin with a verb, or type HELP.")
        } else if is_in_sight {
            format!("You won't need the word \"{word}\" in this game.")
        } else {
            format!("I don't know the word \"{word}\".")
        });
    }
}
