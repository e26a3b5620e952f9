//! TScript once it has been read: flat instructions with jumps, so nesting costs no stack.

use rustc_hash::FxHashMap;

use super::Ending;
use super::world::{Array, Value};

#[derive(Debug, Default)]
pub struct Script {
    /// Each instruction after the number of its line.
    pub code: Vec<(usize, Instruction)>,
    pub start: Vec<usize>,
    pub each_turn: Vec<usize>,
    /// The ON sections of each room, and under `None` those for anywhere.
    pub handlers: FxHashMap<Option<i32>, Vec<Handler>>,
    pub procedures: FxHashMap<String, usize>,
    pub keeps_score: bool,
}

/// An ON section. An empty list of keywords matches any.
#[derive(Clone, Debug)]
pub struct Handler {
    pub verbs: Vec<String>,
    pub nouns: Vec<String>,
    pub address: usize,
}

impl Handler {
    pub fn matches(&self, verb: &str, noun: &str) -> bool {
        [(&self.verbs, verb), (&self.nouns, noun)]
            .iter()
            .all(|(keywords, typed)| keywords.is_empty() || keywords.iter().any(|one| one == typed))
    }
}

#[derive(Debug)]
pub enum Instruction {
    Assign { array: Array, subscript: Expression, value: Expression },
    Move { object: Expression, place: Expression },
    Print(Expression),
    JumpUnless(Expression, usize),
    Jump(usize),
    Call(String),
    Return,
    Done,
    Look,
    End(Ending),
}

/// A formula. The limit on the length of a line bounds its depth.
#[derive(Debug)]
pub enum Expression {
    Literal(Value),
    Variable(Array, Box<Self>),
    Fact(Fact),
    Function(Function, Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
}

impl Expression {
    pub fn is_text(&self) -> bool {
        match self {
            Self::Literal(value) => value.is_text(),
            Self::Variable(array, _) => array.holds_text(),
            Self::Fact(fact) => matches!(fact, Fact::Verb | Fact::Noun | Fact::Second),
            Self::Function(function, _) => *function == Function::Digits,
            Self::Binary(operator, sides) => *operator == Operator::Add && sides[1].is_text(),
        }
    }

    pub fn constant(&self) -> Option<&Value> {
        if let Self::Literal(value) = self { Some(value) } else { None }
    }
}

/// Something that a script can read and not set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    Verb,
    Noun,
    Second,
    NounObject,
    SecondObject,
    CanSee,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Function {
    Random,
    Carried,
    Here,
    Length,
    Digits,
    NumberIn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    Greater,
    AtMost,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    pub fn apply(self, left: &Value, right: &Value) -> Result<Value, String> {
        let (first, second) = (left.number(), right.number());
        let in_range = |result: Option<i32>| {
            result.map(Value::from).ok_or_else(|| "overflow: the result is too big to store".into())
        };
        match self {
            Self::Or => Ok((first != 0 || second != 0).into()),
            Self::And => Ok((first != 0 && second != 0).into()),
            Self::Equal => Ok((left == right).into()),
            Self::Unequal => Ok((left != right).into()),
            Self::Less => Ok((left < right).into()),
            Self::Greater => Ok((left > right).into()),
            Self::AtMost => Ok((left <= right).into()),
            Self::AtLeast => Ok((left >= right).into()),
            Self::Add if left.is_text() => Value::limited_text(&format!("{left}{right}")),
            Self::Add => in_range(first.checked_add(second)),
            Self::Subtract => in_range(first.checked_sub(second)),
            Self::Multiply => in_range(first.checked_mul(second)),
            Self::Divide | Self::Remainder if second == 0 => Err("division by zero".into()),
            Self::Divide => in_range(first.checked_div(second)),
            Self::Remainder => Ok(first.wrapping_rem(second).into()),
        }
    }
}
