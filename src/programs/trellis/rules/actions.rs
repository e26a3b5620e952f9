//! What commands do when the script leaves them to Trellis.

use super::play::Command;
use super::world::{
    Array, CARRIED, FIXED, NO_EXIT, PLAYER_ROOM, SCORE, TURNS, WEIGHT_CARRIED, WEIGHT_LIMIT,
};
use super::{Play, Voice};
use crate::storage::Diagnostic;

const TOO_DARK: &str = "It is too dark to see anything here.";
const WHICH_WAY: &str = "Say which way: north, east, south, west, up or down.";

const HELP: [&str; 7] = [
    "Type short commands, such as TAKE THE KEY or PUT COIN IN SLOT.",
    "  Moving    NORTH, EAST, SOUTH, WEST, UP and DOWN, or N, E, S, W, U and D",
    "  Looking   LOOK (L), EXAMINE a thing (X), READ, SEARCH, INVENTORY (I)",
    "  Doing     TAKE, DROP, TAKE ALL, OPEN, PUT, GIVE, USE, TALK TO and more",
    "  The game  UNDO, AGAIN (G), SCORE, SAVE, RESTORE, RESTART, QUIT",
    "Full stops join commands: N. TAKE KEY. EXAMINE IT",
    "Your place is kept when you leave.",
];

/// Verbs that need no noun, and their answers.
const IDLE_VERBS: [(&str, &str); 12] = [
    ("WAIT", "Time passes."),
    ("LISTEN", "You hear nothing unexpected."),
    ("SMELL", "You smell nothing unexpected."),
    ("JUMP", "You jump on the spot."),
    ("SAY", "There is no reply."),
    ("TALK", "There is no reply."),
    ("YES", "Nobody was asking."),
    ("NO", "Nobody was asking."),
    ("GO", WHICH_WAY),
    ("ENTER", WHICH_WAY),
    ("LEAVE", WHICH_WAY),
    ("AGAIN", "AGAIN needs a line of its own."),
];

impl Play<'_> {
    /// Carries out the command, and returns whether it made enough sense to take a turn.
    pub(super) fn act(&mut self) -> Result<bool, Diagnostic> {
        let command = self.command.clone();
        let place = match (command.verb.as_str(), command.noun.as_str()) {
            ("TAKE", "ALL") if self.world.can_see() => self.world.room(),
            ("DROP", "ALL") => CARRIED,
            _ => return self.act_once(),
        };
        let wanted = |&object: &i32| {
            Some(object) != command.second_object
                && !self.world.text(Array::List.at(object)).is_empty()
                && self.world.number(Array::Weight.at(object)) != FIXED
        };
        let objects: Vec<_> = self.world.objects_at(place).filter(wanted).collect();
        if objects.is_empty() {
            self.tell(&format!("There is nothing to {}.", command.verb.to_lowercase()));
        }
        for &object in &objects {
            if self.ending.is_none() && !self.is_out_of_steps() && self.world.is_in_reach(object) {
                let noun = self.world.text(Array::Object.at(object)).to_owned();
                self.story.print(&format!("{}: ", self.world.text(Array::List.at(object))));
                let verb = command.verb.clone();
                self.command = Command { verb, noun, object: Some(object), ..Command::default() };
                self.act_once()?;
            }
        }
        Ok(!objects.is_empty())
    }

    /// Puts an object somewhere, and keeps the carried weight right.
    pub(super) fn move_object(&mut self, object: i32, place: i32) {
        let gained = i32::from(place == CARRIED) - i32::from(self.world.is_carried(object));
        let change = self.world.number(Array::Weight.at(object)).saturating_mul(gained);
        self.set(WEIGHT_CARRIED, self.world.number(WEIGHT_CARRIED).saturating_add(change));
        self.set(Array::Location.at(object), place);
    }

    pub(super) fn describe_room(&mut self) {
        self.must_describe = false;
        let (world, room) = (&self.world, self.world.room());
        if !world.can_see() {
            return self.tell(TOO_DARK);
        }
        self.story.say(Voice::Heading, world.text(Array::Name.at(room)));
        self.story.say(Voice::Story, world.text(Array::Room.at(room)));
        let exits: Vec<_> = self.open_exits().into_iter().map(Array::word).collect();
        if let Some(objects) = self.list(room) {
            self.tell(&format!("You can see {objects}."));
        }
        if !exits.is_empty() {
            self.story.say(Voice::Aside, &format!("Exits: {}.", exits.join(", ").to_lowercase()));
        }
    }

    fn act_once(&mut self) -> Result<bool, Diagnostic> {
        let Command { verb, noun, object, .. } = self.command.clone();
        let is_absent = object.is_none() && self.game.object_names.contains(&noun);
        if self.run_handlers(Some(self.world.room()))? || !is_absent && self.run_handlers(None)? {
            return Ok(true);
        }
        if let Some(exit) = Array::exit(&verb) {
            return self.go(exit).map(|()| true);
        }
        if let ("LEAVE", None, [only]) = (verb.as_str(), object, self.open_exits().as_slice()) {
            self.command.verb = only.word().to_uppercase();
            return self.act_once();
        }
        let idle = IDLE_VERBS.iter().find(|&&(idle, _)| idle == verb).map(|&(_, answer)| answer);
        match (verb.as_str(), object, idle) {
            ("LOOK", ..) => self.must_describe = true,
            ("INVENTORY", ..) => {
                self.tell(&format!("You have {}.", self.list(CARRIED).unwrap_or("nothing".into())));
            }
            ("SCORE", ..) => self.tell_score(),
            ("HELP", ..) => HELP.iter().for_each(|line| self.story.say(Voice::Aside, line)),
            ("TAKE", Some(object), _) => self.take(object),
            ("DROP" | "THROW", Some(object), _) if self.world.is_carried(object) => {
                self.move_object(object, self.world.room());
                self.tell("Dropped.");
            }
            ("EXAMINE" | "READ" | "SEARCH", Some(object), _)
                if !self.world.text(Array::Examine.at(object)).is_empty() =>
            {
                self.story.say(Voice::Story, self.world.text(Array::Examine.at(object)));
            }
            (.., Some(answer)) if !is_absent || verb == "GO" => self.tell(answer),
            _ => return Ok(self.refuse(&verb, &noun, is_absent)),
        }
        Ok(true)
    }

    /// Answers a command that does nothing, and returns whether trying it took a turn.
    fn refuse(&mut self, verb: &str, noun: &str, is_absent: bool) -> bool {
        let word = verb.to_lowercase();
        let is_looking = matches!(verb, "EXAMINE" | "READ" | "SEARCH");
        let (answer, took_time) = match verb {
            "" => ("I don't understand that.".into(), false),
            _ if noun.is_empty() && self.is_thing(verb) => {
                (format!("Say what to do with it, such as EXAMINE {verb}."), false)
            }
            _ if noun.is_empty() && !self.game.vocabulary.standard.contains(verb) => {
                ("Nothing happens.".into(), true)
            }
            _ if noun.is_empty() => {
                self.open_verb = Some(verb.into());
                (format!("What do you want to {word}?"), false)
            }
            "DROP" | "THROW" => ("You don't have that.".into(), false),
            _ if (is_absent || is_looking || verb == "TAKE") && !self.world.can_see() => {
                (TOO_DARK.into(), false)
            }
            _ if is_absent => ("You can't see that here.".into(), false),
            _ if noun == "ALL" => ("Try one thing at a time.".into(), false),
            _ if is_looking => ("You notice nothing special.".into(), true),
            "TAKE" | "OPEN" | "CLOSE" | "LOCK" | "UNLOCK" | "EAT" | "DRINK" | "WEAR" | "CLIMB"
            | "LIGHT" | "FILL" => (format!("You can't {word} that."), true),
            _ => ("That gets you nowhere.".into(), true),
        };
        self.tell(&answer);
        took_time
    }

    fn open_exits(&self) -> Vec<Array> {
        let is_open = |exit: &Array| self.world.number(exit.at(self.world.room())) != NO_EXIT;
        Array::EXITS.into_iter().filter(is_open).collect()
    }

    fn go(&mut self, exit: Array) -> Result<(), Diagnostic> {
        let exit = exit.at(self.world.room());
        let destination = self.world.get(exit).clone();
        // A script cannot make a bad exit, so this one is as the Rooms file has it.
        self.world.admit(exit, &destination).map_err(|cause| {
            Diagnostic::new("Rooms", cause).at_line(self.game.exit_line(exit.subscript))
        })?;
        if destination.number() == NO_EXIT {
            self.tell("You can't go that way.");
        } else {
            self.set(PLAYER_ROOM, destination);
            self.must_describe = true;
        }
        Ok(())
    }

    fn take(&mut self, object: i32) {
        let [weight, carried, limit] = [Array::Weight.at(object), WEIGHT_CARRIED, WEIGHT_LIMIT]
            .map(|variable| i64::from(self.world.number(variable)));
        if self.world.is_carried(object) {
            self.tell("You already have that.");
        } else if weight == i64::from(FIXED) {
            self.tell("You can't take that.");
        } else if weight > limit {
            self.tell("That is too heavy to lift.");
        } else if carried + weight > limit {
            self.tell("That is too much to carry. You will have to drop something first.");
        } else {
            self.move_object(object, CARRIED);
            self.tell("Taken.");
        }
    }

    fn tell_score(&mut self) {
        let (score, turns) = (self.world.number(SCORE), self.world.number(TURNS));
        let turns = format!("{turns} turn{}", if turns == 1 { "" } else { "s" });
        self.tell(&if self.game.script.keeps_score {
            format!("You have scored {score} in {turns}.")
        } else {
            format!("This game keeps no score. You have taken {turns}.")
        });
    }

    /// The objects at `place` that have a short description, as in "a, b and c".
    fn list(&self, place: i32) -> Option<String> {
        let names = self.world.objects_at(place).map(|each| self.world.text(Array::List.at(each)));
        let names: Vec<_> = names.filter(|name| !name.is_empty()).collect();
        Some(match names.split_last()? {
            (last, []) => last.to_string(),
            (last, others) => format!("{} and {last}", others.join(", ")),
        })
    }

    pub(super) fn tell(&mut self, text: &str) {
        self.story.say(Voice::Story, text);
    }
}
