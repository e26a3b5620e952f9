//! A pool with the text that it came from, and writing the one into the other.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::text::{LINE_ENDS, Units, fields};
use crate::programs::forcepool::rules::{Entry, Factors, Pool};
use crate::storage::{Diagnostic, Severity, lines_with_ends, parse_number};

/// A force-pool file in memory.
#[derive(Clone, Debug)]
pub struct PoolFile {
    /// What the file means.
    pub pool: Pool,
    pub(super) layout: Rc<Layout>,
}

/// The file as it was read.
#[derive(Debug)]
pub(super) struct Layout {
    pub units: Units,
    pub mark: String,
    /// The lines of numbers, by line number.
    pub records: BTreeMap<usize, Record>,
    /// The line that gives the number of later sets.
    pub sets_line: usize,
    /// Everything after the last record.
    pub rest: String,
    /// The first line in `rest` that is more than the one unexplained number.
    pub surplus_line: Option<usize>,
}

#[derive(Debug)]
pub(super) struct Record {
    /// The comments and blank lines above it.
    pub above: String,
    pub text: String,
    pub numbers: usize,
}

impl PoolFile {
    /// The warnings and notes about the file, in order of line.
    pub fn review(&self) -> Vec<Diagnostic> {
        let cause = "this line is left over; a count in the header may be too low";
        let mut findings = self.pool.review();
        findings
            .extend(self.layout.surplus_line.map(|line| Severity::Warning.of(cause).at_line(line)));
        findings.sort_by_key(|finding| finding.line);
        findings
    }

    /// The file: every byte as it was read, but for the numbers and lines that have changed.
    pub fn to_bytes(&self) -> Vec<u8> {
        let (layout, records) = (&*self.layout, self.records());
        let line_end = layout.line_end();
        let (mut above, last_comments) =
            layout.comments(&records.iter().filter_map(|&(line, _)| line).collect());
        let mut text = layout.mark.clone();
        for (line, numbers) in records {
            match line.and_then(|line| above.remove(&line).zip(layout.records.get(&line))) {
                Some((above, record)) => text += &(above + &record.with(&numbers)),
                None => text += &Vec::from_iter(numbers.iter().map(u32::to_string)).join(" "),
            }
            if !text.ends_with(LINE_ENDS) {
                text += line_end;
            }
        }
        text += &last_comments;
        if layout.records.values().next_back().is_some_and(|last| !last.text.ends_with(LINE_ENDS)) {
            text.truncate(text.trim_end_matches(LINE_ENDS).len());
        }
        layout.units.encode(&(text + &layout.rest))
    }

    /// Each line of numbers to write, with the line that it was read from.
    fn records(&self) -> Vec<(Option<usize>, Vec<u32>)> {
        let pool = &self.pool;
        let mut records =
            vec![(Some(pool.line), vec![pool.nation.number(), pool.counters.number()])];
        for stage in &pool.stages {
            let (types, Factors { air, naval }) = (stage.builds.len() as u32, stage.declared);
            records.push(match stage.entry {
                Entry::Later(turn) => (stage.line, vec![turn.0, types, air, naval]),
                _ => (stage.line, vec![types, air, naval]),
            });
            if stage.entry == Entry::Allowable {
                records.push((Some(self.layout.sets_line), vec![pool.later_sets().count() as u32]));
            }
        }
        for build in pool.stages.iter().flat_map(|stage| &stage.builds) {
            let unit = pool.counters.number_of(build.unit).unwrap_or_default();
            records.push((build.line, vec![unit, build.count]));
        }
        records
    }
}

impl Layout {
    fn line_end(&self) -> &str {
        let first =
            self.records.values().next().and_then(|record| lines_with_ends(&record.text).next());
        first.map_or("\r\n", |line| line.trim_start_matches(|part| !LINE_ENDS.contains(&part)))
    }

    /// The comments to write above each line in `kept`, and after the last. Those of a deleted
    /// line pass to the next.
    fn comments(&self, kept: &BTreeSet<usize>) -> (BTreeMap<usize, String>, String) {
        let (mut above, mut pending) = (BTreeMap::new(), String::new());
        for (line, record) in &self.records {
            pending += &record.above;
            if kept.contains(line) {
                above.insert(*line, std::mem::take(&mut pending));
            } else if let Some(remark) = record.remark() {
                let mark = if remark.starts_with('#') { "" } else { "# " };
                pending += &[mark, remark, self.line_end()].concat();
            }
        }
        (above, pending)
    }
}

impl Record {
    /// The line with these numbers in it. One that has not changed keeps its spelling.
    fn with(&self, numbers: &[u32]) -> String {
        let (mut text, mut copied) = (String::new(), 0);
        for ((offset, field), &number) in fields(&self.text).zip(numbers) {
            if parse_number(field) != Some(number) {
                text += &format!("{}{number}", &self.text[copied..offset]);
                copied = offset + field.len();
            }
        }
        text + &self.text[copied..]
    }

    /// What follows the numbers.
    fn remark(&self) -> Option<&str> {
        let words = fields(&self.text).nth(self.numbers).map(|(offset, _)| offset);
        Some(self.text[words.or(self.text.find('#'))?..].trim_end_matches(LINE_ENDS))
    }
}
