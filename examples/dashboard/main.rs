//! ratatui's widgets on the PC: tabs, a table, a gauge and a chart.

mod view;

use retropc::pc::{Key, Pc, Result};
use view::{Dashboard, JOBS, TABS};

async fn dashboard(pc: Pc) -> Result<()> {
    let (mut terminal, mut state) = (retropc::ratatui::terminal(&pc), Dashboard::default());
    loop {
        terminal.draw(|frame| frame.render_widget(&state, frame.area()))?;
        match pc.key().await? {
            Key::Tab => state.tab = (state.tab + 1) % TABS.len(),
            Key::Up => state.job = state.job.saturating_sub(1),
            Key::Down => state.job = (state.job + 1).min(JOBS.len() - 1),
            Key::Esc => return Ok(()),
            _ => {}
        }
    }
}

fn main() -> std::result::Result<(), retropc::Error> {
    retropc::host::run_in_window(dashboard)
}

#[cfg(test)]
mod tests {
    use retropc::capture::assert_screen;

    use super::dashboard;

    #[test]
    fn the_arrows_choose_a_job_and_tab_shows_its_chart_alone() {
        let keys = "<Down 2><Golden jobs><Tab><Golden chart><Display mda><Tab>";
        assert_screen(dashboard, keys, "examples/dashboard/screens/mda.png");
    }
}
