//! What is legal in a force pool, but probably not meant.

use super::{CounterSet, Entry, Nation, Pool, Stage};
use crate::storage::{Diagnostic, Severity};

impl Pool {
    /// The warnings and notes that this pool deserves.
    pub fn review(&self) -> Vec<Diagnostic> {
        let mut findings = Vec::from_iter(self.review_owner());
        let mut previous = Entry::Initial;
        for (stage, counted) in self.stages.iter().zip(self.counted()) {
            if let (Entry::Later(earlier), Entry::Later(turn)) = (previous, stage.entry)
                && turn < earlier
            {
                let cause = format!("the set for {turn} comes after the one for {earlier}");
                findings.push(Severity::Warning.of(cause).at_line(stage.line));
            }
            previous = stage.entry;
            for (arm, declared, counted) in [
                ("air", stage.declared.air, counted.air),
                ("naval", stage.declared.naval, counted.naval),
            ] {
                if declared != counted {
                    let cause = format!("{declared} {arm} factors are declared, {counted} counted");
                    findings.push(Severity::Note.of(cause).at_line(stage.line));
                }
            }
            self.review_builds(stage, &mut findings);
        }
        findings
    }

    fn review_owner(&self) -> Option<Diagnostic> {
        let (nation, usual) = (self.nation.name(), CounterSet::usual_for(self.nation));
        let cause = if matches!(self.nation, Nation::OCEAN | Nation::NOBODY) {
            format!("{nation} is not a country, and should have no force pool")
        } else if usual != self.counters {
            format!("{nation} has {} counters rather than {}", self.counters.name(), usual.name())
        } else {
            return None;
        };
        Some(Severity::Warning.of(cause).at_line(self.line))
    }

    fn review_builds(&self, stage: &Stage, findings: &mut Vec<Diagnostic>) {
        for (index, build) in stage.builds.iter().enumerate() {
            let mut warn = |cause| findings.push(Severity::Warning.of(cause).at_line(build.line));
            if build.unit.owner.is_some_and(|owner| owner != self.nation) {
                warn(format!("{} is not a counter of {}", build.unit, self.nation.name()));
            }
            if stage.builds[..index].iter().any(|earlier| earlier.unit == build.unit) {
                warn(format!("{} is listed twice in the same builds", build.unit));
            }
        }
    }
}
