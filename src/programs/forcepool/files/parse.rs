//! Reading a force-pool file.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::pool_file::{Layout, PoolFile, Record};
use super::text::{Units, body, fields};
use crate::programs::forcepool::rules::{
    Build, CounterSet, Entry, Factors, MAX_COUNT, MAX_FACTORS, MAX_LINES, MAX_SETS, Nation, Pool,
    Stage, Turn,
};
use crate::storage::{Diagnostic, Severity, lines_with_ends, number_in, parse_number};

/// A number's name, and the values that it may have.
type Field = (&'static str, RangeInclusive<u32>);

const TYPES: Field = ("the number of unit types", 0..=MAX_LINES);
const AIR: Field = ("the air factors", 0..=MAX_FACTORS);
const NAVAL: Field = ("the naval factors", 0..=MAX_FACTORS);

/// Reads a force-pool file, or gives its errors. Reading goes on past a bad value unless the
/// meaning of later lines depends on it.
pub fn parse(bytes: &[u8]) -> Result<PoolFile, Vec<Diagnostic>> {
    let not_text = || vec![Severity::Error.of("this is not a text file").at_line(1)];
    let (units, text) = Units::decode(bytes).ok_or_else(not_text)?;
    let body = body(&text);
    let mut reader = Reader { unread: &text[body.clone()], ..Reader::default() };
    let Some((pool, sets_line)) = reader.pool().filter(|_| reader.errors.is_empty()) else {
        return Err(reader.errors);
    };
    let layout = Layout {
        units,
        mark: text[..body.start].into(),
        sets_line,
        rest: text[body.end - reader.unread.len()..].into(),
        surplus_line: reader.surplus_line(),
        records: reader.records,
    };
    Ok(PoolFile { pool, layout: Rc::new(layout) })
}

#[derive(Default)]
struct Reader<'a> {
    unread: &'a str,
    /// The line read last.
    line: usize,
    records: BTreeMap<usize, Record>,
    errors: Vec<Diagnostic>,
}

impl Reader<'_> {
    /// The pool, and the line that gives the number of later sets.
    fn pool(&mut self) -> Option<(Pool, usize)> {
        let [nation, counters] = self.record([
            ("the nation", 0..=Nation::all().last()?.number()),
            ("the counter set", 1..=CounterSet::all().last()?.number()),
        ])?;
        let (line, counters) = (self.line, CounterSet::numbered(counters?)?);
        let mut headers = Vec::new();
        for entry in [Entry::Initial, Entry::Allowable] {
            let [types, air, naval] = self.record([TYPES, AIR, NAVAL])?;
            headers.push((self.stage(entry, air, naval), types?));
        }
        let [sets] = self.record([("the number of later sets", 0..=MAX_SETS)])?;
        let sets_line = self.line;
        for _ in 0..sets? {
            let [turn, types, air, naval] =
                self.record([("the turn", 0..=Turn::LAST.0), TYPES, AIR, NAVAL])?;
            let entry = Entry::Later(Turn(turn.unwrap_or_default()));
            headers.push((self.stage(entry, air, naval), types?));
        }
        let mut stages = Vec::new();
        for (stage, types) in headers {
            stages.push(Stage { builds: self.builds(types, counters)?, ..stage });
        }
        Some((Pool { nation: Nation::numbered(nation?)?, counters, stages, line }, sets_line))
    }

    fn stage(&self, entry: Entry, air: Option<u32>, naval: Option<u32>) -> Stage {
        let declared = Factors { air: air.unwrap_or_default(), naval: naval.unwrap_or_default() };
        Stage { entry, declared, builds: Vec::new(), line: Some(self.line) }
    }

    fn builds(&mut self, types: u32, counters: CounterSet) -> Option<Vec<Build>> {
        let (mut builds, last_type) = (Vec::new(), counters.units().count() as u32);
        for _ in 0..types {
            if let [Some(unit), Some(count)] =
                self.record([("the unit type", 1..=last_type), ("the count", 0..=MAX_COUNT)])?
            {
                builds.push(Build { unit: counters.unit(unit)?, count, line: Some(self.line) });
            }
        }
        Some(builds)
    }

    /// The numbers on the next line that has any, with `None` for each bad one.
    fn record<const N: usize>(&mut self, wanted: [Field; N]) -> Option<[Option<u32>; N]> {
        let expected = || wanted.each_ref().map(|(name, _)| *name).join(", ");
        let Some(text) = self.next_line(N) else {
            self.error(format!("the file ends where it should give {}", expected()));
            return None;
        };
        let found: Vec<_> = fields(&text).map(|(_, field)| field).take(N + 1).collect();
        let has_extra = found.get(N).is_some_and(|extra| parse_number::<f64>(extra).is_some());
        if found.len() < N || has_extra {
            let amount = if has_extra { "many" } else { "few" };
            self.error(format!("too {amount} numbers; this line should give {}", expected()));
            return Some([None; N]);
        }
        Some(std::array::from_fn(|index| self.number(found[index], &wanted[index])))
    }

    fn number(&mut self, field: &str, (name, range): &Field) -> Option<u32> {
        number_in(field, range.clone()).map_err(|cause| self.error(format!("{name} {cause}"))).ok()
    }

    fn next_line(&mut self, numbers: usize) -> Option<String> {
        let mut skipped = 0;
        for text in lines_with_ends(self.unread) {
            self.line += 1;
            if fields(text).next().is_some() {
                let above = self.unread[..skipped].into();
                self.records.insert(self.line, Record { above, text: text.into(), numbers });
                self.unread = &self.unread[skipped + text.len()..];
                return Some(text.into());
            }
            skipped += text.len();
        }
        None
    }

    fn surplus_line(&self) -> Option<usize> {
        let mut numbers = 0;
        let surplus = lines_with_ends(self.unread).position(|line| {
            numbers +=
                fields(line).take_while(|(_, field)| parse_number::<i64>(field).is_some()).count();
            numbers > 1
        });
        surplus.map(|index| self.line + 1 + index)
    }

    fn error(&mut self, cause: String) {
        self.errors.push(Severity::Error.of(cause).at_line(self.line.max(1)));
    }
}
