//! Dice expressions such as `3d6+2d4-1`: the one grammar under hit dice, damage and treasure.
//!
//! ```text
//! sum     = [sign] product {sign product}
//! product = factor {"*" number}
//! factor  = [number] "D" [number | "%"] | number | "(" sum ")"
//! ```

use std::fmt;

use rand::RngExt;

use crate::pc::Random;
use crate::storage::parse_number;

/// The chances that the game master sets are counted in this many.
pub const OUT_OF: i32 = 1000;
/// A die whose sides are not given has this many.
pub const DEFAULT_SIDES: i64 = 8;
/// The most characters in an expression.
pub const MAX_LENGTH: usize = 80;
const MAX_NUMBER: i64 = 1_000_000;
const MAX_DICE: i64 = 10_000;

/// Why some text is not a dice expression.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiceError {
    #[error("expected dice such as 3D6+2")]
    Malformed,
    #[error("a die needs at least one side")]
    NoSides,
    #[error("the limits are {MAX_DICE} dice, numbers of {MAX_NUMBER} and {MAX_LENGTH} characters")]
    TooLarge,
}

/// `count` dice, whose sum is multiplied by `factor`. A subtracted term has a negative factor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Term {
    pub count: i64,
    pub sides: i64,
    pub factor: i64,
}

/// A sum of dice and a constant. It prints as `3D6+1D4*10-1`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    pub terms: Vec<Term>,
    pub modifier: i64,
}

impl Dice {
    /// `count` dice of `sides` sides.
    pub fn new(count: i64, sides: i64) -> Self {
        Self { terms: vec![Term { count: count.min(MAX_DICE), sides, factor: 1 }], modifier: 0 }
    }

    /// Reads text that is one whole expression, in either case and with any spaces.
    /// It may multiply by `x` or `×`.
    pub fn parse(text: &str) -> Result<Self, DiceError> {
        let text = text.replace(['x', 'X', '×'], "*");
        let (dice, rest) = Self::parse_start(&text)?;
        if rest.trim().is_empty() { Ok(dice) } else { Err(DiceError::Malformed) }
    }

    /// Reads the expression that `text` starts with, and returns it with the words after it.
    pub fn parse_start(text: &str) -> Result<(Self, &str), DiceError> {
        if text.chars().count() > MAX_LENGTH {
            return Err(DiceError::TooLarge);
        }
        let mut scanner = Scanner(text);
        let dice = scanner.sum()?;
        let count: i64 = dice.terms.iter().map(|term| term.count).sum();
        if count > MAX_DICE { Err(DiceError::TooLarge) } else { Ok((dice, scanner.0)) }
    }

    /// These dice with `amount` added to the total.
    pub fn plus(self, amount: i64) -> Self {
        Self { modifier: self.modifier + amount, ..self }
    }

    /// The total of one throw.
    pub fn roll(&self, random: &mut Random) -> i64 {
        self.total(|term| (0..term.count).map(|_| die(term.sides, random)).sum())
    }

    /// The lowest total that can come up.
    pub fn minimum(&self) -> i64 {
        self.total(|term| term.count * if term.factor < 0 { term.sides } else { 1 })
    }

    /// The highest total that can come up.
    pub fn maximum(&self) -> i64 {
        self.total(|term| term.count * if term.factor < 0 { 1 } else { term.sides })
    }

    fn total(&self, mut pips: impl FnMut(&Term) -> i64) -> i64 {
        self.terms.iter().map(|term| pips(term) * term.factor).sum::<i64>() + self.modifier
    }

    fn times(mut self, factor: i64) -> Result<Self, DiceError> {
        self.terms.iter_mut().for_each(|term| term.factor *= factor);
        self.modifier *= factor;
        self.checked()
    }

    fn checked(self) -> Result<Self, DiceError> {
        let mut numbers = self.terms.iter().map(|term| term.factor).chain([self.modifier]);
        let fits = numbers.all(|number| number.abs() <= MAX_NUMBER);
        if fits { Ok(self) } else { Err(DiceError::TooLarge) }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Term { count, sides, factor }) in self.terms.iter().enumerate() {
            let plus = if index == 0 { "" } else { "+" };
            write!(formatter, "{}{count}D{sides}", if *factor < 0 { "-" } else { plus })?;
            if factor.abs() != 1 {
                write!(formatter, "*{}", factor.abs())?;
            }
        }
        match self.modifier {
            constant if self.terms.is_empty() => write!(formatter, "{constant}"),
            0 => Ok(()),
            modifier => write!(formatter, "{modifier:+}"),
        }
    }
}

/// One throw of one die.
pub fn die(sides: i64, random: &mut Random) -> i64 {
    random.random_range(1..=sides.max(1))
}

/// A whole number between two others, which may come in either order, ends included.
pub fn between(one: i64, other: i64, random: &mut Random) -> i64 {
    random.random_range(one.min(other)..=one.max(other))
}

/// Whether something with `chances` in `out_of` happens.
pub fn happens(chances: i32, out_of: i32, random: &mut Random) -> bool {
    die(out_of.into(), random) <= chances.into()
}

/// Any one of `entries`, each as likely as the next.
pub fn one_of<'a, T, const N: usize>(entries: &'a [T; N], random: &mut Random) -> &'a T {
    &entries[die(N as i64, random) as usize - 1]
}

/// ROLL ANY DICE: the modifier goes on each die, and no die counts for less than 1.
pub fn each_modified(count: i32, sides: i32, modifier: i32, random: &mut Random) -> i64 {
    (0..count).map(|_| (die(sides.into(), random) + i64::from(modifier)).max(1)).sum()
}

/// The text that is still to be read.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a>(pub &'a str);

impl Scanner<'_> {
    /// Steps over `word`, in either case, if it comes next.
    pub fn take(&mut self, word: &str) -> bool {
        let next = self.0.trim_start().split_at_checked(word.len());
        let found = next.filter(|(start, _)| start.eq_ignore_ascii_case(word));
        found.inspect(|(_, rest)| self.0 = rest).is_some()
    }

    /// Steps over a whole number, if one comes next. Commas may part its thousands.
    pub fn number(&mut self) -> Result<i64, DiceError> {
        let text = self.0.trim_start();
        let run = |of: fn(char) -> bool| &text[..text.len() - text.trim_start_matches(of).len()];
        let grouped = run(|letter| letter.is_ascii_digit() || letter == ',').trim_end_matches(',');
        let mut spellings = [grouped, run(|letter| letter.is_ascii_digit())].into_iter();
        let found = spellings.find_map(|digits| Some((digits, parse_number::<f64>(digits)?)));
        let (digits, number) = found.ok_or(DiceError::Malformed)?;
        self.0 = &text[digits.len()..];
        Some(number as i64).filter(|&number| number <= MAX_NUMBER).ok_or(DiceError::TooLarge)
    }

    /// Reads a part that may be absent, and steps back if it is.
    fn optional<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, DiceError>,
    ) -> Result<Option<T>, DiceError> {
        let start = *self;
        match read(self) {
            Err(DiceError::Malformed) => {
                *self = start;
                Ok(None)
            }
            other => other.map(Some),
        }
    }

    fn expect(&mut self, word: &str) -> Result<(), DiceError> {
        if self.take(word) { Ok(()) } else { Err(DiceError::Malformed) }
    }

    fn sum(&mut self) -> Result<Dice, DiceError> {
        let sign = self.sign().unwrap_or(1);
        let mut sum = self.product()?.times(sign)?;
        let signed = |scanner: &mut Self| {
            let sign = scanner.sign()?;
            scanner.product()?.times(sign)
        };
        while let Some(next) = self.optional(signed)? {
            sum.terms.extend(next.terms);
            sum = sum.plus(next.modifier).checked()?;
        }
        Ok(sum)
    }

    fn sign(&mut self) -> Result<i64, DiceError> {
        if self.take("-") { Ok(-1) } else { self.expect("+").map(|()| 1) }
    }

    fn product(&mut self) -> Result<Dice, DiceError> {
        let mut product = self.factor()?;
        let multiplier = |scanner: &mut Self| scanner.expect("*").and_then(|()| scanner.number());
        while let Some(factor) = self.optional(multiplier)? {
            product = product.times(factor)?;
        }
        Ok(product)
    }

    fn factor(&mut self) -> Result<Dice, DiceError> {
        if self.take("(") {
            let inner = self.sum()?;
            return self.expect(")").map(|()| inner);
        }
        let count = self.optional(Self::number)?;
        match (count, self.optional(Self::sides)?) {
            (_, Some(0)) => Err(DiceError::NoSides),
            (count, Some(sides)) => {
                let term = Term { count: count.unwrap_or(1), sides, factor: 1 };
                Ok(Dice { terms: vec![term], modifier: 0 })
            }
            (Some(constant), None) => Ok(Dice::default().plus(constant)),
            (None, None) => Err(DiceError::Malformed),
        }
    }

    fn sides(&mut self) -> Result<i64, DiceError> {
        self.expect("D")?;
        // A D that begins a word, as in `2 Darts`, is not a die.
        if self.0.starts_with(char::is_alphabetic) {
            return Err(DiceError::Malformed);
        }
        if self.take("%") {
            return Ok(100);
        }
        Ok(self.optional(Self::number)?.unwrap_or(DEFAULT_SIDES))
    }
}
