//! Finding the faults that a player would otherwise find.

use std::ops::RangeInclusive;

use super::{Draft, Report, Sources, read};
use crate::programs::trellis::rules::Game;
use crate::programs::trellis::rules::code::{Expression, Function, Instruction, Operator};
use crate::programs::trellis::rules::world::{
    Array, FIXED, HIDDEN, PLAYER_ROOM, SEES_IN_DARK, TRUE, Value, Variable, WEIGHT_LIMIT,
};
use crate::storage::Diagnostic;

const RESERVED_STORES: RangeInclusive<i32> = 4..=20;
/// Stands for the room of a teleport, or of an exit whose subscript is worked out in play.
const ANYWHERE: usize = 0;

struct Checker<'a> {
    game: &'a Game,
    report: &'a mut Report,
    /// The rooms that each room leads to, at some time.
    ways: Vec<Vec<i32>>,
    /// Whether the script leads to a room that is worked out in play.
    has_unknown_way: bool,
    has_weight_limit: bool,
    line: usize,
}

/// Everything that can be found wrong without playing: errors and then warnings, in the order of files and lines.
pub fn check(sources: &Sources) -> Vec<Diagnostic> {
    let mut report = Report::default();
    let draft = read(sources, &mut report);
    let mut checker = Checker {
        game: &draft.game,
        report: &mut report,
        ways: vec![Vec::new(); draft.rooms.len() + 1],
        has_unknown_way: false,
        has_weight_limit: false,
        line: 1,
    };
    checker.script(&draft);
    checker.objects(&draft);
    checker.rooms(&draft);
    let Report(mut findings) = report;
    findings.sort_by_key(|finding| (finding.severity, finding.path.clone(), finding.line));
    findings.dedup();
    findings
}

impl Checker<'_> {
    fn rooms(&mut self, draft: &Draft) {
        let world = &self.game.world;
        for (room, record) in (1..).zip(&draft.rooms) {
            for exit in Array::EXITS.map(|exit| exit.at(room)) {
                self.report.keep("Rooms", record.last_line, world.admit(exit, world.get(exit)));
                self.ways[room as usize].push(world.number(exit));
            }
        }
        let mut is_reached = vec![false; self.ways.len()];
        let mut unvisited = self.ways[ANYWHERE].clone();
        if !self.game.script.start.iter().any(|&address| self.places_player(address)) {
            unvisited.push(1);
        }
        while let Some(room) = unvisited.pop() {
            if world.rooms().contains(&room) && !is_reached[room as usize] {
                is_reached[room as usize] = true;
                unvisited.extend(&self.ways[room as usize]);
            }
        }
        for (room, record) in (1..).zip(&draft.rooms).filter(|&(room, _)| !is_reached[room]) {
            if self.has_unknown_way {
                let cause = format!("room {room} is unreachable, unless a formula leads there");
                self.report.warn("Rooms", record.first_line, cause);
            } else {
                let cause =
                    format!("room {room} is unreachable: no way leads there from the start");
                self.report.fault("Rooms", record.first_line, cause);
            }
        }
    }

    /// Whether the START section at `address` moves the player before it makes any choice.
    fn places_player(&self, address: usize) -> bool {
        for (_, instruction) in &self.game.script.code[address..] {
            match instruction {
                Instruction::Assign { array: Array::Store, subscript, value }
                    if subscript.constant() == Some(&PLAYER_ROOM.subscript.into()) =>
                {
                    let is_room = |room| self.game.world.admit(PLAYER_ROOM, room).is_ok();
                    return value.constant().is_none_or(is_room);
                }
                Instruction::JumpUnless(..) | Instruction::Return | Instruction::Done => break,
                _ => {}
            }
        }
        false
    }

    fn objects(&mut self, draft: &Draft) {
        let world = &self.game.world;
        for (object, record) in (1..).zip(&draft.objects) {
            let name = world.text(Array::Object.at(object));
            self.report.keep("Objects", record.first_line, self.keyword(name));
            let place = self.place(world.number(Array::Location.at(object)));
            self.report.keep("Objects", record.last_line, place);
            let weight = world.number(Array::Weight.at(object));
            if (1..FIXED).contains(&weight) && !self.has_weight_limit {
                let cause = "this cannot be taken, as the script sets no limit in Store%(1)";
                self.report.warn("Objects", record.last_line, cause);
            }
        }
    }

    fn script(&mut self, draft: &Draft) {
        for (line, keyword) in &draft.handled_words {
            self.report.keep("Script", *line, self.keyword(keyword));
        }
        for (line, instruction) in &self.game.script.code {
            self.line = *line;
            match instruction {
                Instruction::Assign { array, subscript, value } => {
                    self.assignment(*array, subscript, value);
                }
                Instruction::Move { object, place } => {
                    self.assignment(Array::Location, object, place);
                }
                Instruction::Print(formula) | Instruction::JumpUnless(formula, _) => {
                    self.formula(formula);
                }
                _ => {}
            }
        }
    }

    fn assignment(&mut self, array: Array, subscript: &Expression, value: &Expression) {
        let variable = self.variable(array, subscript);
        self.formula(value);
        let (value, is_exit) = (value.constant(), Array::EXITS.contains(&array));
        self.has_weight_limit |= variable == Some(WEIGHT_LIMIT);
        if is_exit || variable == Some(PLAYER_ROOM) {
            let from =
                variable.filter(|_| is_exit).map_or(ANYWHERE, |exit| exit.subscript as usize);
            self.ways[from].extend(value.map(Value::number));
            self.has_unknown_way |= value.is_none();
        }
        if array == Array::Store
            && variable.is_some_and(|store| RESERVED_STORES.contains(&store.subscript))
        {
            self.warn("Store%(4) to Store%(20) are reserved; use 21 to 100");
        }
        let Some(value) = value else { return };
        if let Some(variable) = variable {
            self.keep(self.game.world.admit(variable, value));
        }
        if array == Array::Object {
            self.keep(self.keyword(value.text()));
        } else if let (Array::Location, Err(cause)) = (array, self.place(value.number())) {
            self.warn(&cause);
        } else if (array == Array::Light || variable == Some(SEES_IN_DARK))
            && ![TRUE, 0].contains(&value.number())
        {
            self.warn(&format!("{value} counts as TRUE here, but -1 or 0 is expected"));
        }
    }

    fn formula(&mut self, formula: &Expression) {
        match formula {
            Expression::Literal(_) | Expression::Fact(_) => {}
            Expression::Variable(array, subscript) => _ = self.variable(*array, subscript),
            Expression::Function(Function::Carried | Function::Here, object) => {
                self.variable(Array::Location, object);
            }
            Expression::Function(_, argument) => self.formula(argument),
            Expression::Binary(operator, sides) => {
                sides.iter().for_each(|side| self.formula(side));
                match (operator, &**sides) {
                    (_, [Expression::Literal(left), Expression::Literal(right)]) => {
                        self.keep(operator.apply(left, right));
                    }
                    (Operator::Divide | Operator::Remainder, [_, Expression::Literal(divisor)]) => {
                        self.keep(operator.apply(&0.into(), divisor));
                    }
                    (
                        Operator::Equal | Operator::Unequal,
                        [Expression::Fact(_), Expression::Literal(word)],
                    ) if !word.text().is_empty() => _ = self.keep(self.keyword(word.text())),
                    _ => {}
                }
            }
        }
    }

    /// The variable meant, if its subscript is a constant and a good one.
    fn variable(&mut self, array: Array, subscript: &Expression) -> Option<Variable> {
        self.formula(subscript);
        self.keep(self.game.world.variable(array, subscript.constant()?.number()))
    }

    fn keyword(&self, word: &str) -> Result<(), String> {
        let vocabulary = &self.game.vocabulary;
        match vocabulary.meaning(&word.to_uppercase()) {
            _ if vocabulary.is_keyword(word) => Ok(()),
            Some(keyword) => Err(format!("{word:.40} is not a keyword; it stands for {keyword}")),
            None => Err(format!("{word:.40} is missing from Words")),
        }
    }

    fn place(&self, place: i32) -> Result<(), String> {
        let is_real = (HIDDEN..=*self.game.world.rooms().end()).contains(&place);
        if is_real { Ok(()) } else { Err(format!("there is no room {place} to put it in")) }
    }

    fn keep<T>(&mut self, outcome: Result<T, String>) -> Option<T> {
        self.report.keep("Script", self.line, outcome)
    }

    fn warn(&mut self, cause: &str) {
        self.report.warn("Script", self.line, cause);
    }
}
