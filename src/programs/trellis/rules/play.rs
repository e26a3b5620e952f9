//! A game in progress: typed lines go in, and story comes out.

use std::collections::VecDeque;

use super::story::Story;
use super::vocabulary::clauses_of;
use super::world::{Array, Journal, PLAYER_ROOM, SCORE, TURNS, Value, Variable, World};
use super::{Game, Passage, Voice};
use crate::pc::Random;
use crate::storage::Diagnostic;

/// UNDO forgets its oldest turns beyond about this much memory. A usual turn takes 100 bytes.
const MAX_UNDO_BYTES: usize = 16 << 20;

/// How a script finished the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// END: the player is asked whether to play again.
    End,
    /// STOP: the player is not.
    Stop,
}

/// A command that needs more than the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Save under this name, which may be empty.
    Save(String),
    /// Go back to the save of this name, which may be empty.
    Restore(String),
    /// Begin again.
    Restart,
    /// Leave.
    Quit,
}

/// Keywords, each empty if it was not typed, and the objects in reach that the nouns name.
#[derive(Clone, Default)]
pub(super) struct Command {
    pub verb: String,
    pub noun: String,
    pub second: String,
    pub object: Option<i32>,
    pub second_object: Option<i32>,
}

/// One player's way through a game.
pub struct Play<'a> {
    pub(super) game: &'a Game,
    pub(super) world: World,
    pub(super) random: Random,
    pub(super) story: Story,
    pub(super) command: Command,
    pub(super) steps: usize,
    pub(super) must_describe: bool,
    pub(super) ending: Option<Ending>,
    /// The verb that a noun on its own would complete.
    pub(super) open_verb: Option<String>,
    /// The noun that IT stands for.
    pub(super) last_noun: String,
    /// Where BACK leads.
    pub(super) last_room: Option<i32>,
    last_line: String,
    journal: Journal,
    history: VecDeque<Journal>,
    history_bytes: usize,
}

impl<'a> Play<'a> {
    /// Begins `game`, or goes on from a saved world.
    pub fn new(game: &'a Game, random: Random, saved: Option<World>) -> Self {
        let mut play = Self {
            game,
            world: game.world.clone(),
            random,
            story: Story::default(),
            command: Command::default(),
            steps: 0,
            must_describe: false,
            ending: None,
            open_verb: None,
            last_noun: String::new(),
            last_room: None,
            last_line: String::new(),
            journal: Journal::default(),
            history: VecDeque::new(),
            history_bytes: 0,
        };
        match saved {
            Some(world) => play.restore(&world),
            None => play.restart(),
        }
        (play.history, play.history_bytes) = Default::default();
        play
    }

    /// Carries out the commands in a typed line, up to the first that is not understood.
    pub fn enter(&mut self, line: &str) -> Option<Request> {
        let vocabulary = &self.game.vocabulary;
        let mut clauses = self.commands_in(line);
        match clauses.as_slice() {
            [] if line.contains('?') => clauses = clauses_of("HELP"),
            [only] if vocabulary.keywords(only) == Ok(vec!["AGAIN"]) => {
                clauses = self.commands_in(&self.last_line);
            }
            [] => {}
            _ => self.last_line = line.into(),
        }
        if clauses.is_empty() {
            self.story.say(Voice::Aside, "Type a command, such as LOOK, or HELP for a list.");
        }
        let (mut request, mut verb) = (None, self.open_verb.take());
        for (index, words) in clauses.iter().enumerate() {
            let is_alone = words.len() == 1;
            // A save's name runs to the end of the line, full stops and all.
            let name =
                || if is_alone { String::new() } else { clauses[index..].concat()[1..].join(" ") };
            request = match vocabulary.meaning(&words[0]).unwrap_or_default() {
                "SAVE" => Some(Request::Save(name())),
                "RESTORE" => Some(Request::Restore(name())),
                "RESTART" => Some(Request::Restart),
                "QUIT" => Some(Request::Quit),
                "UNDO" => {
                    self.undo();
                    continue;
                }
                "YES" if is_alone && self.ending.is_some() => Some(Request::Restart),
                "NO" | "NORTH" if is_alone && self.ending.is_some() => Some(Request::Quit),
                _ => None,
            };
            if request.is_some() || self.ending.is_some() || !self.obey(words, verb.take()) {
                break;
            }
            verb = Some(self.command.verb.clone());
        }
        self.commit();
        request
    }

    /// Begins again. UNDO takes this back.
    pub fn restart(&mut self) {
        let game = self.game;
        self.adopt(&game.world);
        self.story.say(Voice::Heading, &game.title);
        game.introduction.iter().for_each(|paragraph| self.story.say(Voice::Story, paragraph));
        (self.command, self.steps) = Default::default();
        let outcome = self.run_all(&game.script.start);
        self.report(outcome);
        self.set(PLAYER_ROOM, self.world.room());
        if self.ending.is_none() {
            self.describe_room();
        }
        self.commit();
    }

    /// Goes on from a saved world. UNDO takes this back.
    pub fn restore(&mut self, saved: &World) {
        self.adopt(saved);
        self.describe_room();
        self.commit();
    }

    /// Removes and returns what has been said.
    pub fn take_story(&mut self) -> Vec<Passage> {
        std::mem::take(&mut self.story).split_off(0)
    }

    /// How the game has ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// The world to save. Once the game has ended, it is the one before the last line typed.
    pub fn position(&self) -> World {
        let mut world = self.world.clone();
        for (&variable, value) in self.ending.and(self.history.back()).into_iter().flatten() {
            world.set(variable, value.clone());
        }
        world
    }

    /// The two ends of the status line.
    pub fn status(&self) -> (&str, String) {
        let world = &self.world;
        let place =
            if world.can_see() { world.text(Array::Name.at(world.room())) } else { "Darkness" };
        let score = self.game.script.keeps_score.then(|| format!("Score {}   ", world.get(SCORE)));
        (place, format!("{}Turns {}", score.unwrap_or_default(), world.get(TURNS)))
    }

    pub(super) fn set(&mut self, variable: Variable, value: impl Into<Value>) {
        let value = value.into();
        if *self.world.get(variable) != value {
            let old = self.world.set(variable, value);
            self.journal.entry(variable).or_insert(old);
        }
    }

    /// Carries out one command, and returns whether to go on to the next.
    fn obey(&mut self, words: &[String], last_verb: Option<String>) -> bool {
        if !self.understand(words, last_verb) {
            return false;
        }
        let (could_see, first_room) = (self.world.can_see(), self.world.room());
        self.steps = 0;
        let outcome = self.act();
        let took_time = self.report(outcome) == Some(true);
        let (mark, room) = (self.story.mark(), self.world.room());
        if room != first_room {
            self.last_room = Some(first_room);
        }
        let mut go_on = took_time;
        if took_time && !matches!(self.command.verb.as_str(), "HELP" | "SCORE") {
            self.set(TURNS, self.world.number(TURNS).saturating_add(1));
            let outcome = self.run_all(&self.game.script.each_turn);
            go_on = self.report(outcome).is_some();
        }
        if self.ending.is_none() && (self.must_describe || self.world.can_see() != could_see) {
            // EACH TURN may light or alter the room, yet what it prints happens in there.
            let later = (self.world.room() == room).then(|| self.story.split_off(mark));
            self.describe_room();
            self.story.append(later.unwrap_or_default());
        }
        go_on
    }

    fn report<T>(&mut self, outcome: Result<T, Diagnostic>) -> Option<T> {
        outcome.inspect_err(|fault| self.story.say(Voice::Fault, &fault.to_string())).ok()
    }

    fn adopt(&mut self, other: &World) {
        let changes: Vec<_> =
            other.differences(&self.world).map(|(each, value)| (each, value.clone())).collect();
        changes.into_iter().for_each(|(variable, value)| self.set(variable, value));
        self.ending = None;
    }

    fn commit(&mut self) {
        let journal = std::mem::take(&mut self.journal);
        if !journal.is_empty() {
            while self.history_bytes > MAX_UNDO_BYTES {
                self.history_bytes -= self.history.pop_front().as_ref().map_or(0, bytes_in);
            }
            self.history_bytes += bytes_in(&journal);
            self.history.push_back(journal);
        }
    }

    fn undo(&mut self) {
        self.commit();
        let Some(journal) = self.history.pop_back() else {
            return self.story.say(Voice::Aside, "There is nothing to undo.");
        };
        self.history_bytes -= bytes_in(&journal);
        for (variable, value) in journal {
            self.world.set(variable, value);
        }
        self.ending = None;
        self.story.say(Voice::Aside, "Undone.");
        self.describe_room();
    }
}

fn bytes_in(journal: &Journal) -> usize {
    let entries = journal.values().map(|value| size_of::<(Variable, Value)>() + value.text().len());
    size_of::<Journal>() + entries.sum::<usize>()
}
