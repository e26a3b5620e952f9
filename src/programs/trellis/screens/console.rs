//! The screen: a status line, the story printed through the teletype, and a line of hints.

use std::collections::VecDeque;

use crate::pc::{Key, Pc, Result, Stop, Style};
use crate::programs::trellis::rules::{Passage, Voice};
use crate::ui::{KeyBar, LineEditor, Pager, width, wrap};
use crate::video::{Area, Attribute, Color, Columns, CursorShape, ROWS, at};

const STATUS_ROW: usize = 0;
const HINT_ROW: usize = ROWS - 1;
const STORY: Area = Area::new(STATUS_ROW + 1..HINT_ROW, 0..Area::SCREEN.right);
/// A character in the last column would make the teletype start a new line by itself.
const TEXT_WIDTH: usize = STORY.width() - 1;
const PROMPT: &str = "> ";
const MAX_LINE: usize = 200;
const MAX_HISTORY: usize = 500;
const MAX_PRINTED_ROWS: usize = 5000;

const BAR: Style = Style::new(Color::White, Color::Blue).in_monochrome(Attribute::REVERSE);
const HEADING: Style = Style::new(Color::Yellow, Color::Black)
    .in_monochrome(Attribute::UNDERLINE.union(Attribute::BRIGHT));
const ASIDE: Style = Style::new(Color::Cyan, Color::Black);
const FAULT: Style = Style::new(Color::LightRed, Color::Black).in_monochrome(Attribute::REVERSE);

const TYPING_HINTS: &str =
    "`HELP`  `UNDO`  `SAVE`  `RESTORE`  `↑↓` earlier commands  `PgUp` look back  `Esc` leave";
const LOOKING_HINTS: &str = "`PgUp` `PgDn` `↑↓` scroll   `Esc` back to the story";
const PAGING_HINTS: &str = "`MORE`   `Space` next page   `Esc` skip to the end";

pub struct Console<'a> {
    pc: &'a Pc,
    /// Wrapped lines that have yet to be printed.
    unprinted: VecDeque<(String, Style)>,
    /// The last rows of the story, for looking back.
    printed: VecDeque<(String, Style)>,
    /// The rows printed since the player last had time to read.
    unread_rows: usize,
    /// Whether a heading may follow with no blank line before it.
    is_spaced: bool,
    editor: LineEditor,
    /// The start of a command, typed while the story was paused.
    typed_ahead: VecDeque<Key>,
    history: VecDeque<String>,
    /// How far back in the history the line is, and what was being typed before going there.
    recalled: (usize, String),
}

impl<'a> Console<'a> {
    pub fn new(pc: &'a Pc) -> Self {
        pc.reset_screen(Columns::Eighty);
        pc.set_print_area(STORY);
        pc.move_cursor(STORY.corner());
        Self {
            pc,
            unprinted: VecDeque::new(),
            printed: VecDeque::new(),
            unread_rows: 0,
            is_spaced: false,
            editor: LineEditor::new(MAX_LINE),
            typed_ahead: VecDeque::new(),
            history: VecDeque::new(),
            recalled: Default::default(),
        }
    }

    pub fn show_status(&self, place: &str, progress: &str) {
        let progress_column = TEXT_WIDTH - width(progress);
        self.pc.clear(Area::row(STATUS_ROW), BAR);
        self.pc.write(at(STATUS_ROW, 1), &format!("{place:.*}", progress_column - 2), BAR);
        self.pc.write(at(STATUS_ROW, progress_column), progress, BAR);
    }

    pub fn tell(&mut self, passages: Vec<Passage>) {
        passages.iter().for_each(|passage| self.say(passage.voice, &passage.text));
    }

    /// Queues a paragraph for [`Console::flush`].
    pub fn say(&mut self, voice: Voice, text: &str) {
        let style = match voice {
            Voice::Story => Style::NORMAL,
            Voice::Heading => HEADING,
            Voice::Aside => ASIDE,
            Voice::Fault => FAULT,
        };
        if voice == Voice::Heading {
            self.leave_space();
        }
        self.unprinted.extend(wrap(text, TEXT_WIDTH).into_iter().map(|line| (line, style)));
        self.is_spaced = text.is_empty();
    }

    /// Prints what has been said, and pauses before any of it scrolls away unread.
    pub async fn flush(&mut self) -> Result<()> {
        let mut is_skipping = false;
        while let Some((line, style)) = self.unprinted.pop_front() {
            if self.unread_rows + 1 >= STORY.height() && !is_skipping {
                is_skipping = self.pause().await? == Key::Esc;
            }
            self.print(line, style);
        }
        Ok(())
    }

    /// Edits the command until Enter.
    /// Esc empties the line, and on an empty one gives [`Stop::Escaped`].
    pub async fn read_line(&mut self) -> Result<String> {
        self.leave_space();
        self.flush().await?;
        self.show_hints(TYPING_HINTS, CursorShape::Underline);
        let start = at(self.pc.cursor().row, STORY.left);
        let field = self.pc.write(start, PROMPT, Style::BOLD);
        let line = loop {
            self.editor.draw(self.pc, field, STORY.right - field.column, Style::BOLD);
            let key = match self.typed_ahead.pop_front() {
                Some(key) => key,
                None => self.key().await?,
            };
            match key {
                Key::Enter => break self.editor.text(),
                Key::Esc if self.editor.text().is_empty() => return Err(Stop::Escaped),
                Key::Esc => self.editor.set_text(""),
                Key::Up => self.recall(self.recalled.0 + 1),
                Key::Down => self.recall(self.recalled.0.saturating_sub(1)),
                key => _ = self.editor.handle(key),
            }
        };
        self.accept(&line);
        Ok(line)
    }

    pub async fn wait_to_leave(&self) -> Result<()> {
        self.show_hints("`THE END`   Press any key", CursorShape::Hidden);
        self.key().await.map(drop)
    }

    /// The next key, after any looking back that begins with PgUp.
    async fn key(&self) -> Result<Key> {
        loop {
            let key = match self.pc.key().await? {
                Key::PgUp if self.printed.len() >= STORY.height() => self.look_back().await?,
                Key::PgUp => None,
                key => Some(key),
            };
            if let Some(key) = key {
                return Ok(key);
            }
        }
    }

    /// Scrolls until Esc or the end of the story, or until a key is typed, which it returns.
    async fn look_back(&self) -> Result<Option<Key>> {
        let beneath = self.pc.save_screen();
        // The last row is the one that is being typed on.
        let rows = self.printed.len() + 1;
        let mut pager = Pager::new(rows, STORY.height());
        pager.scroll_to(rows);
        pager.handle(Key::PgUp);
        self.show_hints(LOOKING_HINTS, CursorShape::Hidden);
        let mut typed = None;
        while pager.visible().end < rows && typed.is_none() {
            self.pc.clear(STORY, Style::NORMAL);
            for (row, (line, style)) in self.printed.range(pager.visible()).enumerate() {
                self.pc.write(STORY.corner().down(row), line, *style);
            }
            match self.pc.key().await? {
                Key::Esc => break,
                key if pager.handle(key) => {}
                key => typed = Some(key),
            }
        }
        self.pc.restore_screen(&beneath);
        Ok(typed)
    }

    /// Echoes a finished line, and remembers it.
    fn accept(&mut self, line: &str) {
        self.unread_rows = 0;
        for row in wrap(&format!("{PROMPT}{line}"), TEXT_WIDTH) {
            self.print(row, Style::BOLD);
        }
        if !line.trim().is_empty() && self.history.front().is_none_or(|last| last != line) {
            self.history.push_front(line.into());
            self.history.truncate(MAX_HISTORY);
        }
        (self.editor, self.recalled) = (LineEditor::new(MAX_LINE), Default::default());
        self.is_spaced = false;
    }

    fn recall(&mut self, age: usize) {
        let (present, draft) = &mut self.recalled;
        if *present == 0 {
            *draft = self.editor.text();
        }
        if let Some(line) = age.checked_sub(1).map_or(Some(&*draft), |back| self.history.get(back))
        {
            self.editor.set_text(line);
            *present = age;
        }
    }

    /// Any key turns the page, and one that begins a command is kept for it.
    async fn pause(&mut self) -> Result<Key> {
        self.show_hints(PAGING_HINTS, CursorShape::Hidden);
        let key = self.key().await?;
        let is_begun = !self.typed_ahead.is_empty() && key != Key::Esc;
        if is_begun || matches!(key, Key::Char(letter) if letter != ' ') {
            self.typed_ahead.push_back(key);
        }
        self.unread_rows = 0;
        Ok(key)
    }

    fn leave_space(&mut self) {
        if !self.is_spaced {
            self.say(Voice::Story, "");
        }
    }

    fn print(&mut self, line: String, style: Style) {
        // The teletype keeps the style of the cells that it prints on.
        let row = self.pc.cursor().row;
        self.pc.clear(Area::row(row), Style::NORMAL);
        self.pc.move_cursor(at(row, STORY.left));
        self.pc.restyle(Area::new(row..row + 1, 0..width(&line)), style);
        self.pc.print(&format!("{line}\r\n"));
        self.pc.clear(Area::row(self.pc.cursor().row), Style::NORMAL);
        self.unread_rows += 1;
        self.printed.push_back((line, style));
        self.printed.drain(..self.printed.len().saturating_sub(MAX_PRINTED_ROWS));
    }

    fn show_hints(&self, hints: &str, cursor: CursorShape) {
        KeyBar::BLUE.draw(self.pc, HINT_ROW, hints);
        self.pc.set_cursor_shape(cursor);
    }
}
