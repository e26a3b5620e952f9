//! Splitting a line into names, numbers, strings and symbols.

use std::collections::VecDeque;

/// On one line. This also bounds how deeply a formula can nest.
const MAX_TOKENS: usize = 250;
pub const MAX_WORD: usize = 40;

#[rustfmt::skip]
const SYMBOLS: [&str; 16] =
    ["<>", "<=", ">=", "<", ">", "=", "+", "-", "*", "/", "(", ")", ":", ";", ",", "'"];

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    /// In capitals, with any `%` or `$`.
    Name(String),
    /// Wide enough for the digits of -2147483648.
    Number(i64),
    Text(String),
    Symbol(&'static str),
}

impl Token {
    pub fn signed(number: i64) -> Result<i32, String> {
        number.try_into().map_err(|_| out_of_range())
    }

    pub fn is(&self, spelling: &str) -> bool {
        match self {
            Self::Name(name) => name == spelling,
            Self::Symbol(symbol) => *symbol == spelling,
            Self::Number(_) | Self::Text(_) => false,
        }
    }
}

/// The tokens of a line, up to any REM.
pub fn tokenize(line: &str) -> Result<Vec<Token>, String> {
    let (mut tokens, mut rest) = (Vec::new(), line.trim_start());
    while let Some(first) = rest.chars().next() {
        let length_of =
            |belongs: fn(char) -> bool| rest.len() - rest.trim_start_matches(belongs).len();
        let (token, length) = if first == '"' {
            let length = quoted_length(rest).ok_or("the closing quotation mark is missing")?;
            (Token::Text(rest[1..length - 1].replace("\"\"", "\"")), length)
        } else if first.is_ascii_digit() {
            let length = length_of(|character| character.is_ascii_digit());
            let number: u32 = rest[..length].parse().map_err(|_| out_of_range())?;
            (Token::Number(number.into()), length)
        } else if first.is_alphabetic() {
            let length = length_of(|character| character.is_alphanumeric() || character == '_');
            if rest[..length].chars().count() > MAX_WORD {
                return Err(format!("{rest:.20}... is longer than {MAX_WORD} letters"));
            }
            let length = length + usize::from(rest[length..].starts_with(['%', '$']));
            (Token::Name(rest[..length].to_uppercase()), length)
        } else {
            let symbol = SYMBOLS.into_iter().find(|symbol| rest.starts_with(symbol));
            let symbol =
                symbol.ok_or_else(|| format!("the character {first} has no meaning here"))?;
            (Token::Symbol(symbol), symbol.len())
        };
        if token.is("REM") {
            break;
        }
        tokens.push(token);
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

/// The length of the string that begins `text`, in which two quotation marks stand for one.
fn quoted_length(text: &str) -> Option<usize> {
    let mut length = 0;
    while text[length..].starts_with('"') {
        length += text[length + 1..].find('"')? + 2;
    }
    Some(length)
}

fn out_of_range() -> String {
    format!("numbers run from {} to {}", i32::MIN, i32::MAX)
}

/// What is left of a line.
pub struct Tokens(VecDeque<Token>);

impl Tokens {
    pub fn new(tokens: Vec<Token>) -> Result<Self, String> {
        if tokens.len() > MAX_TOKENS {
            return Err(format!("the line has more than {MAX_TOKENS} words and symbols"));
        }
        Ok(Self(tokens.into()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn peek(&self) -> Option<&Token> {
        self.0.front()
    }

    pub fn take(&mut self) -> Option<Token> {
        self.0.pop_front()
    }

    pub fn next_is(&self, spelling: &str) -> bool {
        self.peek().is_some_and(|token| token.is(spelling))
    }

    pub fn ends_with(&self, spelling: &str) -> bool {
        self.0.back().is_some_and(|token| token.is(spelling))
    }

    pub fn at_statement_end(&self) -> bool {
        self.is_empty() || self.next_is(":") || self.next_is("ELSE")
    }

    /// Takes the next token if it is this one.
    pub fn accept(&mut self, spelling: &str) -> bool {
        self.0.pop_front_if(|token| token.is(spelling)).is_some()
    }

    pub fn expect(&mut self, spelling: &str) -> Result<(), String> {
        if self.accept(spelling) { Ok(()) } else { Err(self.expected(spelling)) }
    }

    pub fn name(&mut self) -> Result<String, String> {
        match self.0.pop_front_if(|token| matches!(token, Token::Name(_))) {
            Some(Token::Name(name)) => Ok(name),
            _ => Err(self.expected("a word")),
        }
    }

    /// The cause of a fault at the next token.
    pub fn expected(&self, wanted: &str) -> String {
        match self.peek() {
            None => format!("expected {wanted} before the end of the line"),
            Some(Token::Name(name)) => format!("expected {wanted}, not {name:.30}"),
            Some(Token::Number(number)) => format!("expected {wanted}, not {number}"),
            Some(Token::Text(text)) => format!("expected {wanted}, not \"{text:.30}\""),
            Some(Token::Symbol(symbol)) => format!("expected {wanted}, not {symbol}"),
        }
    }
}
