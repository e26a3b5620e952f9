//! The state of a visit, its questions, and keeping the character saved.

use std::time::Duration;

use super::super::files::{Guest, Register};
use super::super::rules::{Character, Dice, as_count, parse_number};
use super::page::{LONGEST_ANSWER, PAGE, Page};
use super::sheet;
use crate::pc::{Key, Pc, Result, Stop, Style};
use crate::storage::Diagnostic;
use crate::ui::{LineEditor, Ui, wrap, write_marked};
use crate::video::{Area, Attribute, Color, Columns, CursorShape, Position, at};

const STATUS_ROW: Area = Area::row(PAGE.bottom);
const STATUS: Style = Style::new(Color::Black, Color::Brown);
const STATUS_KEY: Style = Style::new(Color::White, Color::Brown).in_monochrome(Attribute::REVERSE);
const KEYS: &str = "`Esc` leave   `F12` settings";
const KEYS_PLACE: Position = at(STATUS_ROW.top, 55);
const ANY_KEY: &str = "Press any key";

const IDLE_BEFORE_SAVING: Duration = Duration::from_millis(300);

/// The file that the character belongs in.
struct Lodging {
    file: String,
    /// The character as the file last had it.
    saved: Option<Character>,
}

pub struct Visit {
    pc: Pc,
    columns: Columns,
    lodging: Option<Lodging>,
    save_failed: bool,
    pub page: Page,
    pub register: Register,
    pub dice: Dice,
    pub character: Character,
    /// Shown in place of the character sheet while one of them is being asked for.
    pub guests: Option<Vec<Guest>>,
}

impl Visit {
    pub fn begin(pc: Pc, register: Register, dice: Dice, columns: Columns) -> Self {
        pc.reset_screen(columns);
        let (page, character) = (Page::new(pc.clone()), Character::default());
        let (lodging, save_failed, guests) = (None, false, None);
        Self { pc, columns, lodging, save_failed, page, register, dice, character, guests }
    }

    /// From now on, the character is kept in `file`.
    pub fn lodge_in(&mut self, file: String) {
        self.lodging = Some(Lodging { file, saved: None });
    }

    /// Saves the character if it has changed, and returns where it is if it has a file yet.
    pub fn save(&mut self) -> std::result::Result<Option<String>, Diagnostic> {
        let Some(Lodging { file, saved }) = &mut self.lodging else { return Ok(None) };
        if saved.as_ref() != Some(&self.character) {
            self.register.write(file, &self.character)?;
            *saved = Some(self.character.clone());
        }
        Ok(Some(self.register.place_of(file)))
    }

    /// Asks for a line, which comes back in capitals. `hint` goes in the bottom row.
    pub async fn ask(&mut self, question: &str, hint: &str) -> Result<String> {
        let field = self.page.prompt(question);
        let mut editor = LineEditor::new(LONGEST_ANSWER);
        self.draw_surroundings(hint);
        loop {
            if let Some(guests) = self.guests.as_ref().filter(|_| self.has_sheet()) {
                sheet::draw_guests(&self.pc, guests, editor.text().trim());
            }
            self.page.show_typing(field, &editor);
            match self.key(hint).await? {
                Key::Enter => break,
                Key::Esc if self.confirm_leaving().await? => return Err(Stop::Escaped),
                key => _ = editor.handle(key.upper()),
            }
        }
        let answer = editor.text().trim().to_owned();
        self.page.echo(field, &answer);
        Ok(answer)
    }

    /// Asks a question to which anything but Y is no.
    pub async fn says_yes(&mut self, question: &str) -> Result<bool> {
        Ok(self.ask(question, "Y or N; Enter alone is no").await?.starts_with('Y'))
    }

    /// Asks a question to which anything but N is yes.
    pub async fn says_no(&mut self, question: &str) -> Result<bool> {
        Ok(self.ask(question, "Y or N; Enter alone is yes").await?.starts_with('N'))
    }

    /// Asks until the answer is a number, with only `again` as the question after the first time.
    pub async fn ask_number(&mut self, question: &str, again: &str, hint: &str) -> Result<f64> {
        let mut question = question;
        loop {
            match parse_number(&self.ask(question, hint).await?) {
                Some(number) => return Ok(number),
                None => self.page.say("?REENTER"),
            }
            question = again;
        }
    }

    /// Asks until the answer is a whole number, from 0 to `most` if there is such a limit.
    pub async fn ask_count(&mut self, question: &str, most: Option<u32>) -> Result<u32> {
        let hint = most.map_or("A whole number; 0 for none".into(), |most| {
            format!("A whole number from 0 to {most}")
        });
        loop {
            let count = as_count(self.ask_number(question, question, &hint).await?);
            if let Some(count) = count.filter(|&count| most.is_none_or(|most| count <= most)) {
                return Ok(count);
            }
        }
    }

    /// Saves the character, and waits for any key.
    pub async fn pause(&mut self) -> Result<Key> {
        self.pc.set_cursor_shape(CursorShape::Hidden);
        self.draw_surroundings(ANY_KEY);
        self.save_quietly(ANY_KEY);
        self.pc.key().await
    }

    /// The next key. If it does not come at once, there is time to save.
    async fn key(&mut self, hint: &str) -> Result<Key> {
        if let Some(key) = self.pc.key_before(self.pc.now() + IDLE_BEFORE_SAVING).await? {
            return Ok(key);
        }
        self.save_quietly(hint);
        self.pc.key().await
    }

    /// A failure takes the place of `hint`, and its cause is told on leaving.
    fn save_quietly(&mut self, hint: &str) {
        self.save_failed = self.save().is_err();
        self.draw_status(hint);
    }

    async fn confirm_leaving(&mut self) -> Result<bool> {
        let name = self.character.name().to_owned();
        let fate = match self.save() {
            Ok(Some(place)) => format!("{name} is saved in {place}."),
            Ok(None) if name.is_empty() => "Nobody is saved before they have a name.".into(),
            Ok(None) => format!("{name} stays as last saved."),
            Err(error) => format!("{name} is NOT saved: {error}."),
        };
        Ui::new(&self.pc, sheet::THEME).confirm("Leave the inn?", &fate).await
    }

    /// The hint for a saved character's name. With no sheet to list them, it has those that fit.
    pub fn guest_hint(&self) -> String {
        let names: Vec<_> = self.guests.iter().flatten().map(|guest| guest.name.as_str()).collect();
        if self.has_sheet() || names.is_empty() {
            return "A saved character's name".into();
        }
        wrap(&format!("Saved: {}", names.join(", ")), PAGE.width() - 1).swap_remove(0)
    }

    fn has_sheet(&self) -> bool {
        self.columns == Columns::Eighty
    }

    fn draw_surroundings(&self, hint: &str) {
        self.draw_status(hint);
        if self.has_sheet() {
            sheet::draw_character(&self.pc, &self.character);
        }
    }

    fn draw_status(&self, hint: &str) {
        self.pc.clear(STATUS_ROW, STATUS);
        let hint = if self.save_failed { "`Saving has failed!` Leave to see why" } else { hint };
        write_marked(&self.pc, STATUS_ROW.corner().right(1), hint, STATUS, STATUS_KEY);
        if self.has_sheet() {
            write_marked(&self.pc, KEYS_PLACE, KEYS, STATUS, STATUS_KEY);
        }
    }
}
