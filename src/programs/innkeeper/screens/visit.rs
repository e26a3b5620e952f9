//! The state of a visit, its questions, and keeping the character saved.

use super::super::files::{Lodger, Register};
use super::super::rules::dungeon::Ledger;
use super::super::rules::{Character, Dice, as_count};
use super::guests::Guests;
use super::page::{LONGEST_ANSWER, PAGE, Page};
use super::sheet;
use crate::pc::{Key, Pc, Result, Stop};
use crate::storage::{Autosave, parse_number};
use crate::ui::{KeyBar, LineEditor, Ui};
use crate::video::{Color, Columns, CursorShape};

pub const BAR: KeyBar = KeyBar::new(Color::Black, Color::White, Color::Brown);
const KEYS: &str = "`Esc` leave   `F12` settings";
const KEYS_COLUMN: usize = 54;

pub struct Visit {
    pub pc: Pc,
    columns: Columns,
    autosave: Autosave<Option<Lodger>>,
    /// Where the character is kept, once it has a place.
    file: Option<String>,
    /// The answer that the next question comes with.
    ready: String,
    pub page: Page,
    pub register: Register,
    pub dice: Dice,
    pub character: Character,
    pub ledger: Ledger,
}

impl Visit {
    pub fn begin(pc: Pc, register: Register, dice: Dice, columns: Columns) -> Self {
        let (page, autosave) = (Page::new(pc.clone()), register.autosave(&pc));
        let (file, ready, character, ledger) = Default::default();
        Self { pc, columns, autosave, file, ready, page, register, dice, character, ledger }
    }

    /// Sets the screen up for the dialogue.
    pub fn step_inside(&self) {
        self.pc.reset_screen(self.columns);
        self.pc.set_print_area(PAGE);
    }

    /// From now on, the character is kept in `file`.
    pub fn lodge_in(&mut self, file: String) {
        self.file = Some(file);
    }

    /// Saves the character and lets it go, so that there can be another.
    pub fn dismiss(&mut self) {
        self.save_now();
        (self.file, self.character, self.ledger) = Default::default();
        self.autosave.reset(None);
    }

    /// Lets go of a character who has been eaten, and says what has become of the file.
    pub fn bury(&mut self) -> String {
        let lodger = self.lodger();
        self.dismiss();
        match lodger.map(|lodger| lodger.bury(&self.register.0)) {
            Some(Ok(file)) => format!("All that is left is the file {file}."),
            Some(Err(error)) => error.to_string(),
            None => String::new(),
        }
    }

    /// Hands the game as it is now to the autosave.
    pub fn keep(&self) {
        self.autosave.update(&self.lodger());
    }

    pub fn save_now(&self) {
        self.keep();
        _ = self
            .autosave
            .flush()
            .inspect_err(|error| self.pc.alert(&format!("Not saved. {error}")));
    }

    fn lodger(&self) -> Option<Lodger> {
        let (character, ledger) = (self.character.clone(), self.ledger.clone());
        Some(Lodger { file: self.file.clone()?, character, ledger })
    }

    /// Has `answer` typed in at the next question. Typing replaces it.
    pub fn offer(&mut self, answer: impl ToString) {
        self.ready = answer.to_string();
    }

    /// The same, but only for one who has been in the dungeon, and is likely to be in a hurry.
    pub fn offer_regular(&mut self, answer: &str) {
        if self.ledger.trips > 0 {
            self.offer(answer);
        }
    }

    /// Saves at once, and says what has become of the character.
    fn whereabouts(&self) -> String {
        self.keep();
        let name = self.character.name();
        match (self.autosave.flush(), &self.file) {
            (Err(error), _) => format!("{name} is NOT saved: {error}."),
            (Ok(()), Some(file)) => format!("{name} is saved in {}.", self.register.place_of(file)),
            (Ok(()), None) if name.is_empty() => "Nobody is saved before they have a name.".into(),
            (Ok(()), None) => format!("{name} stays as last saved."),
        }
    }

    /// Asks for a line, which comes back in capitals. `hint` goes in the bottom row.
    pub async fn ask(&mut self, question: &str, hint: &str) -> Result<String> {
        self.read_answer(question, hint, None).await
    }

    /// Asks for a saved character, whom the start of a name or the arrows can also pick.
    pub async fn ask_guest(&mut self, question: &str) -> Result<String> {
        let guests = Guests::new(self.register.guests()?);
        self.read_answer(question, &guests.hint(self.has_sheet()), Some(guests)).await
    }

    async fn read_answer(
        &mut self,
        question: &str,
        hint: &str,
        mut guests: Option<Guests>,
    ) -> Result<String> {
        let field = self.page.prompt(question);
        let mut editor =
            LineEditor::new(LONGEST_ANSWER).with_default(&std::mem::take(&mut self.ready));
        self.get_ready(hint);
        loop {
            guests.iter().filter(|_| self.has_sheet()).for_each(|guests| guests.draw(&self.pc));
            self.page.show_typing(field, &editor);
            match (self.pc.key().await?.upper(), &mut guests) {
                (Key::Enter, _) => break,
                (Key::Esc, _) => self.offer_to_leave("Leave the inn?").await?,
                (key, Some(guests)) => guests.handle(key, &mut editor),
                (key, None) => _ = editor.handle(key),
            }
        }
        let typed = editor.text().trim().to_owned();
        let answer = guests.as_ref().and_then(Guests::picked).map_or(typed, str::to_owned);
        self.page.echo(field, &answer);
        Ok(answer)
    }

    /// Asks a question to which anything but Y is no.
    pub async fn says_yes(&mut self, question: &str) -> Result<bool> {
        self.offer_regular("N");
        Ok(self.ask(question, "Y or N; Enter alone is no").await?.starts_with('Y'))
    }

    /// Asks a question to which anything but N is yes.
    pub async fn says_no(&mut self, question: &str) -> Result<bool> {
        self.offer_regular("N");
        let hint = if self.ready.is_empty() { "Y or N; Enter alone is yes" } else { "Y or N" };
        Ok(self.ask(question, hint).await?.starts_with('N'))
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

    /// Waits for any key.
    pub async fn pause(&mut self) -> Result<Key> {
        self.pc.set_cursor_shape(CursorShape::Hidden);
        self.get_ready("Press any key");
        self.pc.key().await
    }

    /// Gives [`Stop::Escaped`] if the player says yes.
    pub async fn offer_to_leave(&self, question: &str) -> Result<()> {
        let ui = Ui::new(&self.pc, sheet::THEME);
        if ui.confirm(question, &self.whereabouts()).await? {
            self.autosave.abandon();
            return Err(Stop::Escaped);
        }
        Ok(())
    }

    fn has_sheet(&self) -> bool {
        self.columns == Columns::Eighty
    }

    /// What comes before every wait at the inn.
    fn get_ready(&self, hint: &str) {
        self.keep();
        if self.has_sheet() {
            sheet::draw_character(&self.pc, &self.character);
            let padded = KEYS_COLUMN + hint.matches('`').count();
            BAR.draw(&self.pc, PAGE.bottom, &format!("{hint:padded$}{KEYS}"));
        } else {
            BAR.draw(&self.pc, PAGE.bottom, hint);
        }
    }
}
