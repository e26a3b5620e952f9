//! Plain ratatui, which knows nothing of the PC.

use ratatui::prelude::*;
use ratatui::widgets::{
    Axis, Block, BorderType, Chart, Dataset, Gauge, GraphType, Row, Table, TableState, Tabs,
};

pub const TABS: [&str; 2] = ["Jobs", "Load"];

/// Each with the part of it that is done, and whether it is well.
pub const JOBS: [(&str, u16, bool); 4] = [
    ("Format drive B", 100, true),
    ("Back up the ledger", 72, true),
    ("Print the invoices", 35, false),
    ("Dial the board", 8, true),
];

#[derive(Default)]
pub struct Dashboard {
    pub tab: usize,
    pub job: usize,
}

impl Widget for &Dashboard {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let table_height = if self.tab == 0 { JOBS.len() as u16 + 3 } else { 0 };
        let heights = [1, table_height, 3].map(Constraint::Length).into_iter();
        let [tabs, table, gauge, chart] =
            area.layout(&Layout::vertical(heights.chain([Constraint::Fill(1)])));
        buffer.set_style(area, Style::new().white().on_blue());
        Tabs::new(TABS).select(self.tab).render(tabs, buffer);
        self.render_table(table, buffer);
        let done = Gauge::default().percent(JOBS[self.job].1).gauge_style(Color::LightGreen);
        done.use_unicode(true).block(framed(JOBS[self.job].0)).render(gauge, buffer);
        self.render_chart(chart, buffer);
    }
}

impl Dashboard {
    fn render_table(&self, area: Rect, buffer: &mut Buffer) {
        let rows = JOBS.map(|(name, done, is_well)| {
            let state =
                if is_well { "✓ running".light_green() } else { "✗ jammed".light_red() };
            Row::new([name.into(), format!("{done:3}%").into(), state])
        });
        let table = Table::new(rows, [Constraint::Fill(1); 3])
            .header(Row::new(["Job", "Done", "State"]).light_yellow().underlined())
            .row_highlight_style(Style::new().black().on_gray())
            .highlight_symbol("▶ ")
            .block(framed("Queue"));
        StatefulWidget::render(table, area, buffer, &mut TableState::new().with_selected(self.job));
    }

    fn render_chart(&self, area: Rect, buffer: &mut Buffer) {
        let load =
            |second: f64| (second, 50.0 + 45.0 * (second * (self.job + 1) as f64 / 12.0).sin());
        let points = Vec::from_iter((0..=60).map(f64::from).map(load));
        let line =
            Dataset::default().graph_type(GraphType::Line).marker(symbols::Marker::HalfBlock);
        Chart::new(vec![line.light_yellow().data(&points)])
            .x_axis(Axis::default().bounds([0.0, 60.0]).labels(["0 s", "30 s", "60 s"]))
            .y_axis(Axis::default().bounds([0.0, 100.0]).labels(["0", "50", "100"]))
            .block(framed("Load"))
            .on_blue()
            .render(area, buffer);
    }
}

fn framed(title: &str) -> Block<'_> {
    Block::bordered().border_type(BorderType::Rounded).border_style(Color::LightCyan).title(title)
}
