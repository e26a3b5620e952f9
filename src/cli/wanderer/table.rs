//! The solver's results on a folder of screens, as a Markdown table.

use std::path::Path;
use std::time::Instant;

use super::solving::Effort;
use crate::Error;
use crate::cli::print;
use crate::programs::wanderer::files::collection::Collection;
use crate::programs::wanderer::solver::Verdict;

/// Solves each screen from its board alone, and prints its row at once. Par is only compared.
pub fn print_table(folder: &Path, effort: &Effort) -> Result<(), Error> {
    let collection = Collection::read_folder(folder)?;
    print("| Screen | Moves | Par | Million positions | Seconds |\n|---|---|---|---|---|\n")?;
    let (mut won, mut ratios) = (0, Vec::new());
    for level in &collection.levels {
        let Ok(puzzle) = &level.puzzle else {
            print(&format!("| {} | cannot be played | | | |\n", level.number))?;
            continue;
        };
        let (started, par) = (Instant::now(), puzzle.par.as_ref().map(Vec::len));
        let (verdict, positions) = effort.solve(&puzzle.start)?;
        let moves = match verdict {
            Verdict::Solved(moves) => {
                won += 1;
                ratios.extend(par.map(|par| moves.len() as f64 / par as f64));
                moves.len().to_string()
            }
            Verdict::Impossible => "impossible".into(),
            Verdict::NotFound => "not found".into(),
        };
        let par = par.map(|par| par.to_string()).unwrap_or_default();
        let (millions, seconds) = (positions as f64 / 1e6, started.elapsed().as_secs_f64());
        print(&format!("| {} | {moves} | {par} | {millions:.1} | {seconds:.1} |\n", level.number))?;
    }
    let lengths = median(ratios).map(|ratio| format!(", in {ratio:.2} times par at the median"));
    print(&format!("\nWon {won} of {}{}.\n", collection.levels.len(), lengths.unwrap_or_default()))
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    let last = values.len().checked_sub(1)?;
    Some(values[last / 2].midpoint(values[last.div_ceil(2)]))
}
