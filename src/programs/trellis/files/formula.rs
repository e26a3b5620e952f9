//! Reading TScript's formulas. Types are checked and constants worked out on the way.

use rustc_hash::FxHashMap;

use super::tokens::{Token, Tokens};
use crate::programs::trellis::rules::code::{Expression, Fact, Function, Operator};
use crate::programs::trellis::rules::world::{Array, Value};

/// From the loosest binding to the tightest.
const LEVELS: [&[(&str, Operator)]; 5] = [
    &[("OR", Operator::Or)],
    &[("AND", Operator::And)],
    &[
        ("=", Operator::Equal),
        ("<>", Operator::Unequal),
        ("<", Operator::Less),
        (">", Operator::Greater),
        ("<=", Operator::AtMost),
        (">=", Operator::AtLeast),
    ],
    &[("+", Operator::Add), ("-", Operator::Subtract)],
    &[
        ("*", Operator::Multiply),
        ("/", Operator::Divide),
        ("DIV", Operator::Divide),
        ("MOD", Operator::Remainder),
    ],
];
const COMPARISON_LEVEL: usize = 2;

const FACTS: [(&str, Fact); 6] = [
    ("VERB$", Fact::Verb),
    ("NOUN$", Fact::Noun),
    ("SECOND$", Fact::Second),
    ("NOUN%", Fact::NounObject),
    ("SECOND%", Fact::SecondObject),
    ("CANSEE%", Fact::CanSee),
];

const FUNCTIONS: [(&str, Function); 6] = [
    ("RND", Function::Random),
    ("CARRIED", Function::Carried),
    ("HERE", Function::Here),
    ("LEN", Function::Length),
    ("STR$", Function::Digits),
    ("VAL", Function::NumberIn),
];

pub type Constants = FxHashMap<String, Value>;

/// Reads formulas from the front of a line.
pub struct Formulas<'a> {
    pub tokens: &'a mut Tokens,
    pub constants: &'a Constants,
}

impl Formulas<'_> {
    pub fn any(&mut self) -> Result<Expression, String> {
        self.binding_from(0)
    }

    pub fn number(&mut self) -> Result<Expression, String> {
        of_type(self.any()?, false)
    }

    /// What may be stored in `array`.
    pub fn value_for(&mut self, array: Array) -> Result<Expression, String> {
        of_type(self.any()?, array.holds_text())
    }

    pub fn constant(&mut self) -> Result<Value, String> {
        self.any()?.constant().cloned().ok_or("expected a value that cannot change".into())
    }

    pub fn subscript(&mut self, array: Array) -> Result<Expression, String> {
        if array.has_subscript() { of_type(self.bracketed()?, false) } else { Ok(literal(0)) }
    }

    fn binding_from(&mut self, loosest: usize) -> Result<Expression, String> {
        let mut left = self.operand()?;
        while let Some((level, operator)) = self.operator(loosest) {
            let right = self.binding_from(level + 1)?;
            let takes_text = level == COMPARISON_LEVEL || operator == Operator::Add;
            let is_text = takes_text && left.is_text();
            left = combine(operator, of_type(left, is_text)?, of_type(right, is_text)?);
        }
        Ok(left)
    }

    fn operator(&mut self, loosest: usize) -> Option<(usize, Operator)> {
        (loosest..LEVELS.len()).find_map(|level| {
            let found = LEVELS[level].iter().find(|(spelling, _)| self.tokens.accept(spelling));
            found.map(|&(_, operator)| (level, operator))
        })
    }

    fn operand(&mut self) -> Result<Expression, String> {
        if self.tokens.next_is("(") {
            return self.bracketed();
        }
        if self.tokens.accept("NOT") {
            let negated = of_type(self.binding_from(COMPARISON_LEVEL)?, false)?;
            return Ok(combine(Operator::Equal, negated, literal(0)));
        }
        let is_negative = self.tokens.accept("-");
        if is_negative && !matches!(self.tokens.peek(), Some(Token::Number(_))) {
            return Ok(combine(Operator::Subtract, literal(0), of_type(self.operand()?, false)?));
        }
        match self.tokens.take() {
            Some(Token::Number(digits)) => {
                Token::signed(if is_negative { -digits } else { digits }).map(literal)
            }
            Some(Token::Text(text)) => Value::limited_text(&text).map(literal),
            Some(Token::Name(name)) => self.named(&name),
            Some(Token::Symbol(symbol)) => Err(format!("expected a value, not {symbol}")),
            None => Err(self.tokens.expected("a value")),
        }
    }

    fn named(&mut self, name: &str) -> Result<Expression, String> {
        if let Some(array) = Array::named(name) {
            return Ok(Expression::Variable(array, self.subscript(array)?.into()));
        }
        if let Some(function) = look_up(&FUNCTIONS, name).filter(|_| self.tokens.next_is("(")) {
            let takes_text = matches!(function, Function::Length | Function::NumberIn);
            let argument = of_type(self.bracketed()?, takes_text)?;
            return Ok(Expression::Function(function, argument.into()));
        }
        let constant = || self.constants.get(name).cloned().map(literal);
        look_up(&FACTS, name).map(Expression::Fact).or_else(constant).ok_or_else(|| {
            format!("{name:.30} is not a variable, an object or a CONST from further up")
        })
    }

    fn bracketed(&mut self) -> Result<Expression, String> {
        self.tokens.expect("(")?;
        let inside = self.any()?;
        self.tokens.expect(")").map(|()| inside)
    }
}

pub fn literal(value: impl Into<Value>) -> Expression {
    Expression::Literal(value.into())
}

fn look_up<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|&&(spelling, _)| spelling == name).map(|&(_, meaning)| meaning)
}

fn of_type(expression: Expression, is_text: bool) -> Result<Expression, String> {
    match (expression.is_text(), is_text) {
        (true, false) => Err("expected a number, not text".into()),
        (false, true) => Err("expected text, not a number; STR$(n) makes text of one".into()),
        _ => Ok(expression),
    }
}

/// A sum of constants that goes wrong is left as it is, for the checker or the player to meet.
fn combine(operator: Operator, left: Expression, right: Expression) -> Expression {
    let constants = left.constant().zip(right.constant()).filter(|(left, _)| !left.is_text());
    match constants.map(|(left, right)| operator.apply(left, right)) {
        Some(Ok(value)) => literal(value),
        _ => Expression::Binary(operator, Box::new([left, right])),
    }
}
