//! The Rooms and Objects files: a count, and then that many numbered records.

use super::tokens::{Token, Tokens, tokenize};
use super::{Report, content_lines};
use crate::programs::trellis::rules::world::{
    Array, CARRIED, FIXED, HIDDEN, TRUE, Value, Variable, WEIGHT_CARRIED, World,
};
use crate::storage::parse_number;

const MAX_RECORDS: usize = 10_000;
/// Stands for a line with nothing to say.
const NOTHING: &str = "-";

pub struct Layout {
    file: &'static str,
    fewest: usize,
    /// The fewest lines between the first and the last, and what a record needs in all.
    middle_lines: usize,
    needs: &'static str,
}

pub const ROOMS: Layout = Layout {
    file: "Rooms",
    fewest: 1,
    middle_lines: 1,
    needs: "a room needs three lines: [number] name, its description, and L with its exits",
};

pub const OBJECTS: Layout = Layout {
    file: "Objects",
    fewest: 0,
    middle_lines: 2,
    needs: "an object needs four lines: [number] NAME, a short and a long description, and its place",
};

pub struct Record {
    pub first_line: usize,
    pub last_line: usize,
    name: String,
    middle: Vec<String>,
    last: String,
}

/// The records of a file, in the order of their numbers.
pub fn split(layout: &Layout, text: &str, report: &mut Report) -> Vec<Record> {
    let Layout { file, fewest, .. } = *layout;
    let lines: Vec<_> = content_lines(text).collect();
    let mut groups = lines.chunk_by(|_, &(_, line)| heading(line).is_none()).peekable();
    let opening = groups.next_if(|group| heading(group[0].1).is_none()).unwrap_or_default();
    let mut records = Vec::new();
    for group in groups {
        let ((first_line, first), (last_line, last)) = (group[0], group[group.len() - 1]);
        if records.len() == MAX_RECORDS {
            report.fault(file, first_line, format!("this is past the limit of {MAX_RECORDS}"));
            break;
        }
        let (number, name) = heading(first).unwrap_or_default();
        let mut record = Record {
            first_line,
            last_line,
            name: name.into(),
            middle: vec![],
            last: String::new(),
        };
        if group.len() < layout.middle_lines + 2 {
            report.fault(file, first_line, layout.needs);
        } else {
            record.middle = group[1..group.len() - 1].iter().map(|line| line.1.into()).collect();
            record.last = last.into();
        }
        records.push((number, record));
    }
    let (count, kind) = (records.len(), file.to_lowercase());
    let (count_line, stated) = opening.first().copied().unwrap_or((1, ""));
    match parse_number::<usize>(stated) {
        None => report.fault(file, count_line, format!("expected the number of {kind} first")),
        Some(stated) if stated != count => {
            report.fault(
                file,
                count_line,
                format!("this says {stated} {kind}, but {count} follow"),
            );
        }
        Some(_) if count < fewest => report.fault(file, count_line, "a game needs a room"),
        Some(_) => {}
    }
    if let Some(&(line, _)) = opening.get(1) {
        report.fault(file, line, "expected a number in square brackets, such as [1]");
    }
    records.sort_by_key(|&(number, _)| number);
    let mut expected = 1;
    for (number, record) in &records {
        if *number != expected {
            let cause = format!("expected [{expected}]: use each number from 1 up, once");
            report.fault(file, record.first_line, cause);
        }
        expected = number.saturating_add(1);
    }
    records.into_iter().map(|(_, record)| record).collect()
}

pub fn read_rooms(rooms: &[Record], world: &mut World, report: &mut Report) {
    for (room, record) in (1..).zip(rooms) {
        let texts = [(Array::Name, record.name.clone()), (Array::Room, record.middle.join(" "))];
        record.read(&ROOMS, room, texts, world, report, |word, tokens| {
            let initial = |exit: &Array| exit.word()[..1] == *word;
            match Array::exit(word).or(Array::EXITS.into_iter().find(initial)) {
                Some(exit) => Ok((exit, number_after(word, tokens)?)),
                None if word == "L" || word == "LIGHT" => Ok((Array::Light, TRUE)),
                None => Err(format!("expected L or an exit such as N=2, not {word:.30}")),
            }
        });
    }
}

pub fn read_objects(objects: &[Record], world: &mut World, report: &mut Report) {
    for (object, record) in (1..).zip(objects) {
        let name = record.name.to_uppercase();
        if name.is_empty() || !name.chars().all(char::is_alphanumeric) {
            report.fault(OBJECTS.file, record.first_line, "an object's name must be one word");
        }
        let (short, long) = record.middle.split_at(record.middle.len().min(1));
        let texts = [
            (Array::Object, name),
            (Array::List, short.concat()),
            (Array::Examine, long.join(" ")),
        ];
        world.set(Array::Location.at(object), HIDDEN.into());
        record.read(&OBJECTS, object, texts, world, report, |word, tokens| match word {
            "ROOM" | "LOCATION" => Ok((Array::Location, number_after(word, tokens)?)),
            "CARRIED" => Ok((Array::Location, CARRIED)),
            "HIDDEN" => Ok((Array::Location, HIDDEN)),
            "WEIGHT" => Ok((Array::Weight, number_after(word, tokens)?)),
            "FIXED" => Ok((Array::Weight, FIXED)),
            _ => Err(format!("expected Room=, Carried, Hidden, Weight= or Fixed, not {word:.30}")),
        });
    }
    let weights = world.objects_at(CARRIED).map(|object| world.number(Array::Weight.at(object)));
    let carried = weights.fold(0, i32::saturating_add);
    world.set(WEIGHT_CARRIED, carried.into());
}

impl Record {
    /// Stores `texts`, and whatever `setting` makes of each word on the last line.
    fn read(
        &self,
        layout: &Layout,
        number: i32,
        texts: impl IntoIterator<Item = (Array, String)>,
        world: &mut World,
        report: &mut Report,
        setting: impl Fn(&str, &mut Tokens) -> Result<(Array, i32), String>,
    ) {
        for (array, text) in texts {
            let text = Value::limited_text(if text == NOTHING { "" } else { &text });
            if let Some(text) = report.keep(layout.file, self.first_line, text) {
                world.set(array.at(number), text);
            }
        }
        let outcome = read_settings(&self.last, |word, tokens| {
            let (array, value) = setting(word, tokens)?;
            let variable: Variable = array.at(number);
            world.set(variable, value.into());
            Ok(variable)
        });
        report.keep(layout.file, self.last_line, outcome);
    }
}

/// Hands each word of a line such as `L N=2, E3` to `apply`, which names what it set.
fn read_settings(
    line: &str,
    mut apply: impl FnMut(&str, &mut Tokens) -> Result<Variable, String>,
) -> Result<(), String> {
    let mut spaced = String::new();
    for character in line.chars().filter(|_| line != NOTHING) {
        if character.is_ascii_digit() && spaced.ends_with(char::is_alphabetic) {
            spaced.push(' ');
        }
        spaced.push(if "=:,;%".contains(character) { ' ' } else { character });
    }
    let (mut tokens, mut given) = (Tokens::new(tokenize(&spaced)?)?, Vec::new());
    while !tokens.is_empty() {
        let variable = apply(&tokens.name()?, &mut tokens)?;
        if given.contains(&variable) {
            return Err(format!("{variable} is given twice"));
        }
        given.push(variable);
    }
    Ok(())
}

fn number_after(word: &str, tokens: &mut Tokens) -> Result<i32, String> {
    let sign = if tokens.accept("-") { -1 } else { 1 };
    match tokens.take() {
        Some(Token::Number(digits)) => Token::signed(sign * digits),
        _ => Err(format!("expected a number after {word}")),
    }
}

/// The parts of a line such as `[3] Cellar`.
fn heading(line: &str) -> Option<(usize, &str)> {
    let (number, name) = line.strip_prefix('[')?.split_once(']')?;
    Some((parse_number(number)?, name.trim()))
}
