//! What is legal in a force pool, but probably not meant.

use std::fmt;

use super::{CounterSet, Entry, Nation, Pool, Stage};

/// How much a finding matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// The file cannot be opened.
    Error,
    /// Probably a slip.
    Warning,
    /// Possibly on purpose.
    Note,
}

/// Something to tell a file's author. It prints as `warning: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// How much it matters.
    pub severity: Severity,
    /// The line, from 1.
    pub line: Option<usize>,
    /// What was found.
    pub cause: String,
}

impl Severity {
    pub(crate) fn at(self, line: impl Into<Option<usize>>, cause: impl Into<String>) -> Finding {
        Finding { severity: self, line: line.into(), cause: cause.into() }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", format!("{:?}", self.severity).to_lowercase(), self.cause)
    }
}

impl Pool {
    /// The warnings and notes that this pool deserves.
    pub fn review(&self) -> Vec<Finding> {
        let mut findings = Vec::from_iter(self.review_owner());
        let mut previous = Entry::Initial;
        for (stage, counted) in self.stages.iter().zip(self.counted()) {
            if let (Entry::Later(earlier), Entry::Later(turn)) = (previous, stage.entry)
                && turn < earlier
            {
                let cause = format!("the set for {turn} comes after the one for {earlier}");
                findings.push(Severity::Warning.at(stage.line, cause));
            }
            previous = stage.entry;
            for (arm, declared, counted) in [
                ("air", stage.declared.air, counted.air),
                ("naval", stage.declared.naval, counted.naval),
            ] {
                if declared != counted {
                    let cause = format!("{declared} {arm} factors are declared, {counted} counted");
                    findings.push(Severity::Note.at(stage.line, cause));
                }
            }
            self.review_builds(stage, &mut findings);
        }
        findings
    }

    fn review_owner(&self) -> Option<Finding> {
        let (nation, usual) = (self.nation.name(), CounterSet::usual_for(self.nation));
        let cause = if matches!(self.nation, Nation::OCEAN | Nation::NOBODY) {
            format!("{nation} is not a country, and should have no force pool")
        } else if usual != self.counters {
            format!("{nation} has {} counters rather than {}", self.counters.name(), usual.name())
        } else {
            return None;
        };
        Some(Severity::Warning.at(self.line, cause))
    }

    fn review_builds(&self, stage: &Stage, findings: &mut Vec<Finding>) {
        for (index, build) in stage.builds.iter().enumerate() {
            let mut warn = |cause| findings.push(Severity::Warning.at(build.line, cause));
            if build.unit.owner.is_some_and(|owner| owner != self.nation) {
                warn(format!("{} is not a counter of {}", build.unit, self.nation.name()));
            }
            if stage.builds[..index].iter().any(|earlier| earlier.unit == build.unit) {
                warn(format!("{} is listed twice in the same builds", build.unit));
            }
        }
    }
}
