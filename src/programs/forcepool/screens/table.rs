//! The pool on the screen: a heading for each stage, and a row of counters for each unit.

use crate::pc::{Input, Pc, Style};
use crate::programs::forcepool::files::{PoolFile, scenario};
use crate::programs::forcepool::rules::{Build, CounterSet, Entry, Factors, Pool, Stage};
use crate::storage::{Document, name_of};
use crate::ui::{KeyBar, List, Response, Theme, fit, width};
use crate::video::{Area, Attribute, Color, at};

const TITLE_ROW: usize = 0;
const LIST: Area = Area::new(2..22, 0..80);
const STATUS_ROW: usize = 22;
const HINTS: [&str; 2] = [
    "`Enter` `+` `-` count  `A` add unit  `U` other unit  `Del` delete  `L` add later set  `T` turn",
    "`F` factors  `N` nation  `C` counters  `W` warnings  `Ctrl-Z` undo  `F2` save  `Esc` leave",
];

const HEADING_COLUMN: usize = 2;
const UNIT_COLUMN: usize = 4;
const UNIT_WIDTH: usize = 25;
const AIR_COLUMN: usize = 38;
const NAVAL_COLUMN: usize = 60;
const MOST_PIPS: usize = 21;

const THEME: Theme = Theme { text: Style::NORMAL, accent: Style::BOLD, ..Theme::BLUE };
const TITLE: Style = Theme::BLUE.text.in_monochrome(Attribute::REVERSE);
const HEADING: Style = Style::new(Color::Yellow, Color::Black)
    .in_monochrome(Attribute::UNDERLINE.union(Attribute::BRIGHT));
const WARNING: Style = Style::new(Color::LightRed, Color::Black);

/// The ink and card of each counter set, in order of number.
const COUNTER_COLORS: [(Color, Color); 8] = [
    (Color::White, Color::Blue),
    (Color::White, Color::Brown),
    (Color::Black, Color::Green),
    (Color::White, Color::Red),
    (Color::White, Color::Black),
    (Color::Black, Color::Cyan),
    (Color::Black, Color::Brown),
    (Color::Black, Color::LightGray),
];

/// A stage's heading, or one of its units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub stage: usize,
    pub build: Option<usize>,
}

impl Place {
    pub fn heading(stage: usize) -> Self {
        Self { stage, build: None }
    }
}

/// The rows, and the chosen one.
pub struct Table {
    rows: Vec<Place>,
    list: List,
    counted: Vec<Factors>,
    /// The first warning or note, and how many more there are.
    findings: String,
}

impl Table {
    pub fn new(file: &PoolFile) -> Self {
        let (rows, counted, findings) = Default::default();
        let mut table = Self { rows, list: List::new(LIST, THEME, [""]), counted, findings };
        table.show(file, Place::heading(0));
        table
    }

    pub fn place(&self) -> Place {
        self.rows[self.list.index().unwrap_or_default()]
    }

    /// Takes in a changed pool, and chooses `place` or the nearest row before it.
    pub fn show(&mut self, file: &PoolFile, place: Place) {
        self.rows.clear();
        for (stage, Stage { builds, .. }) in file.pool.stages.iter().enumerate() {
            self.rows.push(Place::heading(stage));
            self.rows.extend((0..builds.len()).map(|build| Place { stage, build: Some(build) }));
        }
        self.counted = file.pool.counted();
        self.findings = match &file.review()[..] {
            [] => String::new(),
            [only] => format!("{}: {}", only.severity, only.cause),
            [first, others @ ..] => {
                format!("{}: {} (+{})", first.severity, first.cause, others.len())
            }
        };
        // Letters are commands here, so the rows need no text to be found by.
        self.list.set_items(self.rows.iter().map(|_| ""));
        self.list.select(self.rows.partition_point(|&row| row <= place) - 1);
    }

    pub fn handle(&mut self, input: Input) -> bool {
        self.list.handle(input) != Response::Ignored
    }

    pub fn draw(&self, pc: &Pc, pool: &Pool, document: &Document, message: &str) {
        pc.clear(Area::SCREEN, Style::NORMAL);
        draw_title(pc, pool, document);
        self.list.draw_rows(pc, |index, Area { top: row, .. }| {
            let Place { stage, build } = self.rows[index];
            match build {
                Some(build) => draw_build(pc, row, pool.counters, pool.stages[stage].builds[build]),
                None => draw_heading(pc, row, &pool.stages[stage], self.counted[stage]),
            }
            if Some(index) == self.list.index() {
                pc.put(
                    at(row, build.map_or(HEADING_COLUMN, |_| UNIT_COLUMN) - 2),
                    '►',
                    Style::BOLD,
                );
            }
        });
        draw_status(pc, &self.findings, message);
    }
}

fn draw_title(pc: &Pc, pool: &Pool, document: &Document) {
    let (path, unsaved) = (document.path(), document.edits().map_or("", |_| " (unsaved)"));
    let file = format!("{:.16}{unsaved} ", name_of(path));
    let counters = format!("{} counters", pool.counters.name());
    let parts = [Some(pool.nation.name()), Some(&counters), scenario(path)];
    let title = format!(" {}", Vec::from_iter(parts.into_iter().flatten()).join(" · "));
    pc.write(at(TITLE_ROW, 0), &(fit(&title, LIST.width() - width(&file)) + &file), TITLE);
    for (column, arm) in [(AIR_COLUMN, "Air"), (NAVAL_COLUMN, "Naval")] {
        pc.write(at(TITLE_ROW + 1, column - 1), &format!("{arm:>5} total/counted"), Style::NORMAL);
    }
}

fn draw_heading(pc: &Pc, row: usize, stage: &Stage, counted: Factors) {
    let name = match stage.entry {
        Entry::Initial => "Initial builds".into(),
        Entry::Allowable => "Allowable builds".into(),
        Entry::Later(turn) => format!("From {turn} (turn {})", turn.0),
    };
    pc.write(at(row, HEADING_COLUMN), &name, HEADING);
    for (column, declared, counted) in [
        (AIR_COLUMN, stage.declared.air, counted.air),
        (NAVAL_COLUMN, stage.declared.naval, counted.naval),
    ] {
        let (mark, style) = if declared == counted { ("", Style::BOLD) } else { (" !", WARNING) };
        pc.write(at(row, column), &format!("{declared:>10}/{counted}{mark}"), style);
    }
}

fn draw_build(pc: &Pc, row: usize, counters: CounterSet, build: Build) {
    let (ink, card) = COUNTER_COLORS[counters.number() as usize - 1];
    let name = fit(&format!(" {}", build.unit), UNIT_WIDTH);
    let next = pc.write(at(row, UNIT_COLUMN), &name, Style::new(ink, card));
    let next = pc.write(next, &format!("{:4} ", build.count), Style::BOLD);
    let count = build.count as usize;
    let pips = "■ ".repeat(count.min(MOST_PIPS)) + if count > MOST_PIPS { "»" } else { "" };
    let color = if card == Color::Black { Color::LightGray } else { card };
    pc.write(next, &pips, Style::new(color, Color::Black));
}

fn draw_status(pc: &Pc, findings: &str, message: &str) {
    let (text, style) =
        if message.is_empty() { (findings, WARNING) } else { (message, Style::BOLD) };
    pc.write(at(STATUS_ROW, 1), text, style);
    (STATUS_ROW + 1..).zip(HINTS).for_each(|(row, hints)| KeyBar::BLUE.draw(pc, row, hints));
}
