//! Ready-made pop-up dialogs. Each puts the screen back as it found it.

use std::ops::Range;

use super::{
    LineEditor, Lines, List, Pager, Response, Theme, draw_box, width, wrap, write_centered,
    write_marked,
};
use crate::pc::{Input, Key, Pc, Result, SavedScreen, Stop};
use crate::video::{Area, Card, CursorShape, Size, at};

/// Longer lines than this are hard to read.
const PROSE_WIDTH: usize = 60;

/// Dialogs in one theme. Esc at any that asks for something gives [`Stop::Escaped`].
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub(super) pc: &'a Pc,
    theme: Theme,
}

/// A box over the screen, which goes when this is dropped.
struct PopUp<'a> {
    pc: &'a Pc,
    inside: Area,
    beneath: Option<SavedScreen>,
}

impl PopUp<'_> {
    /// Reads the next input. If the run is over the box stays, to be seen in a last screenshot.
    async fn input(&mut self) -> Result<Input> {
        self.pc.input().await.inspect_err(|_| self.beneath = None)
    }

    async fn key(&mut self) -> Result<Key> {
        self.pc.key().await.inspect_err(|_| self.beneath = None)
    }
}

impl Drop for PopUp<'_> {
    fn drop(&mut self) {
        if let Some(beneath) = &self.beneath {
            self.pc.restore_screen(beneath);
        }
    }
}

impl<'a> Ui<'a> {
    /// Dialogs on `pc`.
    pub fn new(pc: &'a Pc, theme: Theme) -> Self {
        Self { pc, theme }
    }

    /// Draws an empty box with a title above and key hints below, and returns its inside.
    /// In `hints`, backticks mark the keys.
    pub fn panel(&self, area: Area, title: &str, hints: &str) -> Area {
        let Self { pc, theme } = *self;
        pc.clear(area, theme.text);
        draw_box(pc, area, Lines::Double, theme.frame);
        if !title.is_empty() {
            write_centered(
                pc,
                area,
                &format!(" {title:.*} ", area.width().saturating_sub(4)),
                theme.accent,
            );
        }
        if !hints.is_empty() {
            let left = area.centered(Size::new(marked_width(hints) + 2, 1)).left;
            write_marked(
                pc,
                at(area.bottom - 1, left),
                &format!(" {hints} "),
                theme.text,
                theme.accent,
            );
        }
        area.inset(1, 2)
    }

    /// Shows `text` until a key is pressed.
    pub async fn notice(&self, title: &str, text: &str) -> Result<()> {
        self.message(title, text, "Press any key", Size::default()).key().await.map(drop)
    }

    /// Asks until the answer is Y or N. Esc is N.
    pub async fn confirm(&self, title: &str, question: &str) -> Result<bool> {
        let mut pop_up = self.message(title, question, "`Y` yes  `N` no", Size::default());
        loop {
            match pop_up.key().await?.upper() {
                Key::Char('Y') => return Ok(true),
                Key::Char('N') | Key::Esc => return Ok(false),
                _ => {}
            }
        }
    }

    /// Asks for a line of at most `limit` characters.
    pub async fn ask(
        &self,
        title: &str,
        question: &str,
        default: &str,
        limit: usize,
    ) -> Result<String> {
        let field = Size::new(PROSE_WIDTH.min(limit + 1), 2);
        let mut pop_up = self.message(title, question, "`Enter` accept  `Esc` cancel", field);
        let (inside, mut editor) = (pop_up.inside, LineEditor::new(limit).with_default(default));
        self.pc.set_cursor_shape(CursorShape::Underline);
        loop {
            editor.draw(
                self.pc,
                at(inside.bottom - 2, inside.left),
                inside.width().min(limit + 1),
                self.theme.selected,
            );
            match pop_up.key().await? {
                Key::Enter => return Ok(editor.text()),
                Key::Esc => return Err(Stop::Escaped),
                key => _ = editor.handle(key),
            }
        }
    }

    /// Asks for one of `items`, starting on `first`. Typing finds an item by its start.
    pub async fn choose(
        &self,
        title: &str,
        items: &[impl AsRef<str>],
        first: usize,
    ) -> Result<usize> {
        let widest = items.iter().map(|item| width(item.as_ref())).max().unwrap_or(0);
        let mut pop_up = self.pop_up(
            title,
            "`↑↓` `Enter` choose  `Esc` back",
            Size::new(widest + 2, items.len().min(19)),
        );
        let area = Area { right: pop_up.inside.right + 1, ..pop_up.inside };
        let mut list =
            List::new(area, self.theme, items.iter().map(|it| format!(" {}", it.as_ref())));
        list.select(first);
        loop {
            list.draw(self.pc);
            let input = pop_up.input().await?;
            match (list.handle(input), list.index()) {
                (Response::Chosen | Response::Pointed, Some(index)) => return Ok(index),
                _ if input == Input::Key(Key::Esc) => return Err(Stop::Escaped),
                _ => {}
            }
        }
    }

    /// Shows `lines` full screen from line `top`, or their end if there are fewer, and scrolls
    /// them as a [`Pager`] does. Backticks mark words to stand out.
    pub async fn read(&self, title: &str, lines: &[impl AsRef<str>], top: usize) -> Result<()> {
        let Self { pc, theme } = *self;
        let screen = pc.with_card(Card::area);
        let mut pager = Pager::new(lines.len(), screen.inset(1, 2).height());
        pager.scroll_to(top);
        let draw = |visible: Range<usize>| {
            pc.set_cursor_shape(CursorShape::Hidden);
            let inside = self.panel(screen, title, "`↑↓` `PgUp` `PgDn` scroll  `Esc` back");
            for (row, line) in lines[visible.clone()].iter().enumerate() {
                let mut cells = 0;
                let fits = |&character: &char| {
                    cells += usize::from(character != '`');
                    cells <= inside.width()
                };
                let shown: String = line.as_ref().chars().take_while(fits).collect();
                write_marked(pc, inside.corner().down(row), &shown, theme.text, theme.accent);
            }
            if visible.start > 0 {
                pc.put(at(inside.top, inside.right + 1), '▲', theme.accent);
            }
            if visible.end < lines.len() {
                pc.put(at(inside.bottom - 1, inside.right + 1), '▼', theme.accent);
            }
        };
        pager.run(pc, draw).await
    }

    /// A pop-up with `text` between blank rows, and `room` left under it.
    fn message(&self, title: &str, text: &str, hints: &str, room: Size) -> PopUp<'a> {
        let lines = wrap(text, PROSE_WIDTH.min(self.pc.with_card(Card::columns).saturating_sub(4)));
        let widest = lines.iter().map(|line| width(line)).fold(room.width, usize::max);
        let pop_up = self.pop_up(title, hints, Size::new(widest, lines.len() + 2 + room.height));
        for (row, line) in (1..pop_up.inside.height() - room.height).zip(&lines) {
            self.pc.write(pop_up.inside.corner().down(row), line, self.theme.text);
        }
        pop_up
    }

    fn pop_up(&self, title: &str, hints: &str, inside: Size) -> PopUp<'a> {
        let (screen, beneath) = (self.pc.with_card(Card::area), Some(self.pc.save_screen()));
        let wide = inside.width.max(width(title) + 2).max(marked_width(hints) + 2) + 4;
        let size = Size::new(wide.min(screen.width()), (inside.height + 2).min(screen.height()));
        self.pc.set_cursor_shape(CursorShape::Hidden);
        PopUp { pc: self.pc, inside: self.panel(screen.centered(size), title, hints), beneath }
    }
}

fn marked_width(text: &str) -> usize {
    text.split('`').map(width).sum()
}
