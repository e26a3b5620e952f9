//! The screen editor.

mod drawing;
mod edits;
mod palette;
mod saving;
mod trials;

use super::canvas::Canvas;
use super::chrome::{
    ACCENT, BAD, Footer, GOOD, LABEL, Message, TEXT, clear_page, counted, dialogs,
};
use super::figure::Figure;
use super::help;
use super::pieces::Piece;
use super::stage::{TITLE, UNNAMED};
use crate::pc::{Input, Key, OrEscaped, Pc, Result, Style};
use crate::programs::wanderer::files::Screen;
use crate::programs::wanderer::files::progress::{Preferences, View};
use crate::programs::wanderer::rules::{Tile, check};
use crate::storage::{DataHome, Document, name_of, parse_number};
use crate::ui::{fit, width};
use crate::video::{Area, Position, at};
use edits::{Change, Edits};

const KEYS: [&str; 2] = [
    "`Tab` piece   `Enter` place   `Ins` pen   `Del` erase   `Ctrl-Z` undo   `Ctrl-Y` redo",
    "`F1` help  `F2` save  `F3` title  `F4` limit  `F5` play  `F6` check  `F7` solve  `Esc` leave",
];

const TOTALS: Position = at(18, 0);

/// The longest title that the original reads.
const TITLE_CHARACTERS: usize = 58;
const LIMIT_DIGITS: usize = u64::MAX.ilog10() as usize + 1;

struct Editor<'a> {
    pc: &'a Pc,
    home: &'a DataHome,
    document: Document,
    /// The screen as it was last read or saved.
    saved: Screen,
    edits: Edits,
    preferences: Preferences,
    cursor: Position,
    brush: Tile,
    pen_down: bool,
    dragged_from: Option<Position>,
    /// Shown until the next input, in place of what the checks say.
    message: Option<Message>,
    canvas: Canvas,
    footer: Footer,
    drawn_piece: Option<usize>,
}

/// Edits `document`. However that ends, unsaved changes are left as its draft.
pub async fn run(pc: &Pc, document: Document, home: &DataHome, liked: Preferences) -> Result<()> {
    clear_page(pc);
    let saved = Screen::to_edit(document.path(), document.saved())?;
    let draft = document.edits().map(|draft| Screen::parse(document.path(), draft)).transpose()?;
    let mut editor = Editor {
        pc,
        home,
        edits: Edits::new(saved.clone()),
        saved,
        document,
        preferences: liked,
        cursor: at(1, 1),
        brush: Tile::DIRT,
        pen_down: false,
        dragged_from: None,
        message: None,
        canvas: Canvas::new(pc, at(0, 0), View::Map),
        footer: Footer::default(),
        drawn_piece: None,
    };
    if let Some(draft) = draft {
        editor.edits.change(Change::Everything(Box::new(draft)));
        editor.say(GOOD, "Your unsaved changes are back. `F2` saves them; `Ctrl-Z` undoes them.");
    }
    editor.run().await
}

impl Editor<'_> {
    async fn run(&mut self) -> Result<()> {
        loop {
            let screen = self.edits.screen();
            self.document.edit((*screen != self.saved).then(|| screen.to_text().into()));
            self.draw();
            let input = self.pc.input().await?;
            self.message = None;
            if !matches!(input, Input::Drag(..)) {
                self.edits.end_stroke();
            }
            match input {
                Input::Click(button, position) => self.click(button, position),
                Input::Drag(button, position) => self.drag(button, position),
                Input::Key(Key::Esc) => {
                    if dialogs(self.pc).may_close(&mut self.document).await? {
                        return Ok(());
                    }
                }
                Input::Key(key) => _ = self.press(key).await.or_escaped()?,
            }
        }
    }

    async fn press(&mut self, key: Key) -> Result<()> {
        match key {
            Key::F(1) | Key::Char('?') => help::show_for_editor(self.pc).await?,
            Key::F(2) | Key::Ctrl('s') => self.save().await?,
            Key::F(3) => self.ask_title().await?,
            Key::F(4) => self.ask_limit().await?,
            Key::F(5) => self.test_play().await?,
            Key::F(6) => self.list_findings().await?,
            Key::F(7) => self.solve().await?,
            Key::F(8) => self.save_copy().await?,
            Key::Ctrl('z') => self.edits.undo(),
            Key::Ctrl('y') => self.edits.redo(),
            Key::Char('"') => {
                Message::new(TEXT, "Type the character to place.").draw(self.pc);
                self.footer = Footer::default();
                if let Key::Char(character) = self.pc.key().await? {
                    self.type_character(character);
                }
            }
            _ => self.draw_with_key(key),
        }
        Ok(())
    }

    async fn ask_title(&mut self) -> Result<()> {
        let old = self.edits.screen().name().unwrap_or_default();
        let room = TITLE_CHARACTERS.max(width(old));
        let title = dialogs(self.pc).ask("Title", "What is the screen called?", old, room).await?;
        self.edits.change(Change::Title(title.trim_end().into()));
        if title.starts_with('#') {
            self.say(TEXT, "A title that begins with # is not shown.");
        }
        Ok(())
    }

    async fn ask_limit(&mut self) -> Result<()> {
        let mut typed = self.edits.screen().limit.to_string();
        let mut question = "How many moves are allowed? 0 is no limit.";
        loop {
            typed = dialogs(self.pc).ask("Move limit", question, &typed, LIMIT_DIGITS).await?;
            let number = if typed.trim().is_empty() { Some(0) } else { parse_number(&typed) };
            if let Some(limit) = number {
                self.edits.change(Change::Limit(limit));
                return Ok(());
            }
            question = "Type a whole number in digits, or 0 for no limit.";
        }
    }

    fn say(&mut self, style: Style, text: &str) {
        self.message = Some(Message::new(style, text));
    }

    fn draw(&mut self) {
        let (pc, screen) = (self.pc, self.edits.screen());
        self.canvas.paint(pc, |cell| Figure::Tile(screen.board.get(cell)));
        self.canvas.show_cursor(pc, self.cursor);
        let piece = Piece::index_of(self.brush);
        if self.drawn_piece.replace(piece) != Some(piece) {
            palette::draw(pc, piece);
        }
        let diamonds = screen.board.count(Tile::DIAMOND) + screen.board.count(Tile::CAGE);
        let limit = match screen.limit {
            0 => "unlimited moves".into(),
            limit => format!("a move limit of {limit}"),
        };
        let totals = format!("{}, {limit}", counted(diamonds, "diamond"));
        pc.write(TOTALS, &fit(&totals, Area::SCREEN.width()), LABEL);
        pc.write(TITLE, &fit(screen.name().unwrap_or(UNNAMED), Area::SCREEN.width()), ACCENT);
        let message = self.message.clone().unwrap_or_else(|| self.first_error());
        self.footer.draw(pc, self.status(), message, KEYS);
    }

    fn status(&self) -> String {
        let name = name_of(self.document.path());
        let unsaved = self.document.edits().map_or("", |_| " (unsaved)");
        let pen = if self.pen_down { " ∙ Pen down" } else { "" };
        let Position { row, column } = self.cursor;
        format!("{name:.28}{unsaved} ∙ Row {}, column {}{pen}", row + 1, column + 1)
    }

    fn first_error(&self) -> Message {
        let findings = check(&self.edits.screen().board);
        match findings.first().filter(|finding| finding.is_error()) {
            Some(error) => Message::new(BAD, format!("{error:#}")),
            None => Message::new(TEXT, "Type a piece's character, or draw with the mouse."),
        }
    }
}
