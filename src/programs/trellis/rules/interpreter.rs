//! Running TScript, within limits that no script can get past.

use rand::RngExt;

use super::Play;
use super::code::{Expression, Fact, Function, Instruction, Operator};
use super::story::MAX_LINES;
use super::world::{Array, PLAYER_ROOM, Value};
use crate::storage::Diagnostic;

/// For one command. Each part of a formula is a step, and so is each byte of text handled.
const MAX_STEPS: usize = 1_000_000;
const MAX_CALL_DEPTH: usize = 100;

enum Flow {
    Next,
    Jump(usize),
    Call(usize),
    Return,
    Done,
}

impl Play<'_> {
    /// Runs the ON sections of `room` that match the command, and returns whether one was done.
    pub(super) fn run_handlers(&mut self, room: Option<i32>) -> Result<bool, Diagnostic> {
        for handler in self.game.script.handlers.get(&room).into_iter().flatten() {
            self.steps += 1;
            if handler.matches(&self.command.verb, &self.command.noun)
                && self.run(handler.address)?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Runs each of these sections. DONE ends only the one that it is in.
    pub(super) fn run_all(&mut self, sections: &[usize]) -> Result<(), Diagnostic> {
        for &address in sections {
            if self.ending.is_none() {
                self.run(address)?;
            }
        }
        Ok(())
    }

    pub(super) fn is_out_of_steps(&self) -> bool {
        self.steps > MAX_STEPS
    }

    fn run(&mut self, mut address: usize) -> Result<bool, Diagnostic> {
        let mut callers = Vec::new();
        loop {
            let (line, instruction) = &self.game.script.code[address];
            let fault = |cause| Diagnostic::new("Script", cause).at_line(*line);
            address = match self.perform(instruction).map_err(fault)? {
                Flow::Next => address + 1,
                Flow::Jump(target) => target,
                Flow::Call(_) if callers.len() == MAX_CALL_DEPTH => {
                    return Err(fault(format!("CALLs go more than {MAX_CALL_DEPTH} deep")));
                }
                Flow::Call(target) => {
                    callers.push(address + 1);
                    target
                }
                Flow::Return => match callers.pop() {
                    Some(caller) => caller,
                    None => return Ok(false),
                },
                Flow::Done => return Ok(true),
            };
        }
    }

    fn perform(&mut self, instruction: &Instruction) -> Result<Flow, String> {
        self.steps += 1;
        if self.is_out_of_steps() {
            return Err(format!("still running after {MAX_STEPS} steps; is this an endless loop?"));
        }
        match instruction {
            Instruction::Assign { array, subscript, value } => {
                let subscript = self.evaluate(subscript)?.number();
                let (variable, value) =
                    (self.world.variable(*array, subscript)?, self.evaluate(value)?);
                self.world.admit(variable, &value)?;
                self.must_describe |= variable == PLAYER_ROOM;
                self.set(variable, value);
            }
            Instruction::Move { object, place } => {
                let (object, place) = (self.evaluate(object)?, self.evaluate(place)?);
                self.move_object(self.object(&object)?, place.number());
            }
            Instruction::Print(item) => {
                let item = self.evaluate(item)?;
                self.story.print(&item.to_string());
                if self.story.is_full() {
                    return Err(format!("printed more than the limit of {MAX_LINES} lines"));
                }
            }
            Instruction::JumpUnless(condition, target) => {
                if self.evaluate(condition)?.number() == 0 {
                    return Ok(Flow::Jump(*target));
                }
            }
            Instruction::Jump(target) => return Ok(Flow::Jump(*target)),
            Instruction::Call(name) => return Ok(Flow::Call(self.game.script.procedures[name])),
            Instruction::Return => return Ok(Flow::Return),
            Instruction::Done => return Ok(Flow::Done),
            Instruction::Look => self.must_describe = true,
            Instruction::End(ending) => {
                self.ending = Some(*ending);
                return Ok(Flow::Done);
            }
        }
        Ok(Flow::Next)
    }

    fn evaluate(&mut self, expression: &Expression) -> Result<Value, String> {
        let value = match expression {
            Expression::Literal(value) => value.clone(),
            Expression::Variable(array, subscript) => {
                let subscript = self.evaluate(subscript)?.number();
                self.world.get(self.world.variable(*array, subscript)?).clone()
            }
            Expression::Fact(fact) => self.fact(*fact),
            Expression::Function(function, argument) => {
                let argument = self.evaluate(argument)?;
                self.call(*function, &argument)?
            }
            Expression::Binary(operator, sides) => match (operator, self.evaluate(&sides[0])?) {
                (Operator::And, Value::Number(0)) => false.into(),
                (Operator::Or, left) if left.number() != 0 => true.into(),
                (_, left) => operator.apply(&left, &self.evaluate(&sides[1])?)?,
            },
        };
        self.steps += 1 + value.text().len();
        Ok(value)
    }

    fn fact(&self, fact: Fact) -> Value {
        let command = &self.command;
        match fact {
            Fact::Verb => command.verb.as_str().into(),
            Fact::Noun => command.noun.as_str().into(),
            Fact::Second => command.second.as_str().into(),
            Fact::NounObject => command.object.unwrap_or(0).into(),
            Fact::SecondObject => command.second_object.unwrap_or(0).into(),
            Fact::CanSee => self.world.can_see().into(),
        }
    }

    fn call(&mut self, function: Function, argument: &Value) -> Result<Value, String> {
        Ok(match function {
            Function::Random if argument.number() < 1 => {
                return Err(format!("RND needs a number from 1 up, not {argument}"));
            }
            Function::Random => self.random.random_range(1..=argument.number()).into(),
            Function::Carried => self.world.is_carried(self.object(argument)?).into(),
            Function::Here => self.world.is_in_reach(self.object(argument)?).into(),
            Function::Length => (argument.text().chars().count() as i32).into(),
            Function::Digits => argument.to_string().as_str().into(),
            Function::NumberIn => argument.text().trim().parse().unwrap_or(0).into(),
        })
    }

    fn object(&self, number: &Value) -> Result<i32, String> {
        Ok(self.world.variable(Array::Location, number.number())?.subscript)
    }
}
