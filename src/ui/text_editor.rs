//! Editing many lines of text.

use super::fit;
use crate::pc::{Key, Pc, Style};
use crate::video::{Area, Position, Size, at};

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// The cursor or the typing mode may have changed.
    Moved,
    /// The text may have changed.
    Edited,
    /// There was no room, so nothing changed.
    Refused,
    /// The editor has no use for this key.
    Ignored,
}

/// A sheet of fixed size to type on, as DOS notepads had: the cursor goes anywhere, a word that
/// is typed into the last column moves to the next line, and no key pushes text off an edge.
///
/// | Keys | |
/// |---|---|
/// | Arrows, PgUp, PgDn | Move |
/// | Home, End | To the start or end of the line's text; again, to the margin |
/// | Ctrl-Left, Ctrl-Right | By words |
/// | Ctrl-PgUp, Ctrl-PgDn | To the first or last line |
/// | Ins | Switch between overwriting, as at first, and inserting |
/// | Del, Backspace, Ctrl-End, Alt-D | Delete a character, the rest of the line, or the line |
/// | Del past the text | Bring up as many words from the next line as fit |
/// | Enter, Ctrl-J | Split the line; join the next one to it |
///
/// ```
/// use retropc::pc::Key;
/// use retropc::ui::text_editor::TextEditor;
/// use retropc::video::Size;
///
/// let mut editor = TextEditor::new("one two", Size::new(78, 120), 22);
/// editor.handle(Key::CtrlRight);
/// editor.handle(Key::Enter);
/// assert_eq!(editor.text(), "one\ntwo\n");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextEditor {
    /// Every line of the sheet. Spaces at its end count, if they were typed.
    lines: Vec<Vec<char>>,
    width: usize,
    rows_in_view: usize,
    top: usize,
    cursor: Position,
    inserts: bool,
}

impl TextEditor {
    /// A sheet of `size` with `text` on it, seen `rows_in_view` lines at a time. So that nothing
    /// is lost, longer lines are broken and the sheet grows to hold them all.
    pub fn new(text: &str, size: Size, rows_in_view: usize) -> Self {
        let (width, rows_in_view) = (size.width.max(1), rows_in_view.max(1));
        let broken = text.lines().flat_map(|line| textwrap::wrap(line, width));
        let mut lines = Vec::from_iter(broken.map(|line| line.trim_end().chars().collect()));
        lines.resize(lines.len().max(size.height).max(rows_in_view), Vec::new());
        Self { lines, width, rows_in_view, top: 0, cursor: at(0, 0), inserts: false }
    }

    /// The lines up to the last that has text, each ending in a line feed.
    pub fn text(&self) -> String {
        let lines =
            self.lines.iter().map(|line| String::from_iter(line).trim_end().to_owned() + "\n");
        let text = String::from_iter(lines);
        let text = text.trim_end();
        if text.is_empty() { String::new() } else { format!("{text}\n") }
    }

    /// The cursor's place on the sheet.
    pub fn cursor(&self) -> Position {
        self.cursor
    }

    /// Whether typing inserts, rather than overwrites.
    pub fn inserts(&self) -> bool {
        self.inserts
    }

    /// Empties the sheet, and goes to its top left.
    pub fn clear(&mut self) {
        self.lines.fill(Vec::new());
        (self.top, self.cursor) = (0, at(0, 0));
    }

    /// Applies one key.
    pub fn handle(&mut self, key: Key) -> Effect {
        let effect = if self.move_by(key) { Effect::Moved } else { self.edit(key) };
        let row = self.cursor.row.min(self.lines.len() - 1);
        self.cursor = at(row, self.cursor.column.min(self.width - 1));
        self.top = self.top.clamp((row + 1).saturating_sub(self.rows_in_view), row);
        effect
    }

    /// Draws the lines in view from `corner`, and puts the cursor there.
    pub fn draw(&self, pc: &Pc, corner: Position, style: Style) {
        let view = Area::sized(corner, Size::new(self.width, self.rows_in_view));
        for (row, line) in (view.top..view.bottom).zip(&self.lines[self.top..]) {
            pc.write(at(row, view.left), &fit(&String::from_iter(line), self.width), style);
        }
        pc.move_cursor(corner.down(self.cursor.row - self.top).right(self.cursor.column));
    }

    fn move_by(&mut self, key: Key) -> bool {
        let (Position { row, column }, page) = (self.cursor, self.rows_in_view);
        let (line, last_row) = (&self.lines[row], self.lines.len() - 1);
        let starts_word =
            |&index: &usize| line[index] != ' ' && (index == 0 || line[index - 1] == ' ');
        let mut words = (0..line.len()).filter(starts_word);
        self.cursor = match key {
            Key::Up => at(row.saturating_sub(1), column),
            Key::Down => at(row + 1, column),
            Key::Left => at(row, column.saturating_sub(1)),
            Key::Right => at(row, column + 1),
            Key::Home => at(row, words.next().filter(|&first| first != column).unwrap_or(0)),
            Key::End => at(row, if column == line.len() { self.width } else { line.len() }),
            Key::CtrlLeft => at(row, words.rfind(|&start| start < column).unwrap_or(0)),
            Key::CtrlRight => {
                at(row, words.find(|&start| start > column).unwrap_or(column.max(line.len())))
            }
            Key::PgUp if self.top >= page => {
                self.top -= page;
                at(row - page, column)
            }
            Key::PgDn if self.top + 2 * page <= self.lines.len() => {
                self.top += page;
                at(row + page, column)
            }
            Key::PgUp | Key::CtrlPgUp => at(0, column),
            Key::PgDn | Key::CtrlPgDn => at(last_row, column),
            Key::Ins => {
                self.inserts = !self.inserts;
                self.cursor
            }
            _ => return false,
        };
        true
    }

    fn edit(&mut self, key: Key) -> Effect {
        let Position { row, column } = self.cursor;
        let had_room = match key {
            Key::Char(character) => self.type_character(character),
            Key::Enter => self.split_line(),
            Key::Ctrl('j') => self.join_lines(),
            Key::Backspace if column == 0 => false,
            Key::Backspace => {
                self.cursor.column -= 1;
                self.delete(column - 1)
            }
            Key::Del if column >= self.lines[row].len() => self.bring_up_words(),
            Key::Del => self.delete(column),
            Key::CtrlEnd => {
                self.lines[row].resize(column, ' ');
                true
            }
            Key::Alt('d') => {
                self.remove_line(row);
                true
            }
            _ => return Effect::Ignored,
        };
        if had_room { Effect::Edited } else { Effect::Refused }
    }

    fn delete(&mut self, column: usize) -> bool {
        let line = &mut self.lines[self.cursor.row];
        line.drain(column.min(line.len())..line.len().min(column + 1));
        true
    }

    fn type_character(&mut self, character: char) -> bool {
        let Position { row, column } = self.cursor;
        let is_at_edge = column + 1 == self.width;
        let has_next_line = row + 1 < self.lines.len()
            && (!self.inserts || self.lines.last().is_some_and(|last| is_blank(last)));
        let line = &mut self.lines[row];
        if is_at_edge && !has_next_line && line.len() == self.width {
            return false;
        } else if !self.inserts && column < line.len() {
            line[column] = character;
        } else if line.len() < self.width {
            line.resize(line.len().max(column), ' ');
            line.insert(column, character);
        } else {
            return false;
        }
        self.cursor.column += 1;
        if is_at_edge && has_next_line {
            self.wrap_word();
        }
        true
    }

    /// Takes the word that ends a full line to the start of the next, unless it is the whole line.
    fn wrap_word(&mut self) {
        let row = self.cursor.row;
        let line = &mut self.lines[row];
        let word = line.split_off(
            line.iter().rposition(|&cell| cell == ' ').map_or(self.width, |gap| gap + 1),
        );
        self.cursor = at(row + 1, word.len());
        if self.inserts {
            self.lines.pop();
            self.lines.insert(row + 1, word);
        } else {
            let next = &mut self.lines[row + 1];
            next.splice(..word.len().min(next.len()), word);
        }
    }

    fn bring_up_words(&mut self) -> bool {
        let row = self.cursor.row;
        let Some([line, next]) = self.lines[row..].first_chunk() else { return true };
        if is_blank(line) || is_blank(next) {
            return true;
        }
        let [line, next] = [line, next].map(String::from_iter);
        let joined = Vec::from_iter(format!("{} {}", line.trim_end(), next.trim()).chars());
        let ends_word = |&end: &usize| joined.get(end).is_none_or(|&cell| cell == ' ');
        let end = (0..=self.width.min(joined.len())).rfind(ends_word).unwrap_or(0);
        self.lines[row] = joined[..end].into();
        self.lines[row + 1] =
            joined[end..].iter().copied().skip_while(|&cell| cell == ' ').collect();
        if end == joined.len() {
            self.remove_line(row + 1);
        }
        true
    }

    fn split_line(&mut self) -> bool {
        let Position { row, column } = self.cursor;
        if row + 1 == self.lines.len() || self.lines.pop_if(|last| is_blank(last)).is_none() {
            return false;
        }
        let line = &mut self.lines[row];
        let rest = line.split_off(column.min(line.len()));
        line.truncate(text_length(line));
        self.lines.insert(row + 1, rest);
        self.cursor = at(row + 1, 0);
        true
    }

    fn join_lines(&mut self) -> bool {
        let row = self.cursor.row;
        let Some([line, next]) = self.lines[row..].first_chunk() else { return false };
        let joined = if line.is_empty() { next.clone() } else { [&line[..], next].join(&' ') };
        let fits = joined.len() <= self.width || next.is_empty();
        if fits {
            self.lines[row] = joined;
            self.remove_line(row + 1);
        }
        fits
    }

    fn remove_line(&mut self, row: usize) {
        self.lines.remove(row);
        self.lines.push(Vec::new());
    }
}

fn text_length(line: &[char]) -> usize {
    line.iter().rposition(|&cell| cell != ' ').map_or(0, |last| last + 1)
}

fn is_blank(line: &[char]) -> bool {
    text_length(line) == 0
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::sample::select;
    use proptest::{prop_assert, proptest};

    use super::{Effect, Size, TextEditor, at};

    const SIZE: Size = Size::new(10, 7);

    /// An editor after `keys`, which spaces separate, and what the last one did.
    fn after(text: &str, keys: &str) -> (TextEditor, Option<Effect>) {
        let mut editor = TextEditor::new(text, SIZE, 2);
        let effects =
            Vec::from_iter(keys.split(' ').map(|key| editor.handle(key.parse().unwrap())));
        (editor, effects.last().copied())
    }

    #[test]
    fn keys_edit_the_text() {
        for (keys, expected) in [
            ("x", "xb cd\nef\n"),
            ("<Ins> x", "xab cd\nef\n"),
            ("<Down> <Down> <Right> x", "ab cd\nef\n x\n"),
            ("<Del> <End> <Backspace>", "b c\nef\n"),
            ("<Ctrl-Right> <Ctrl-End>", "ab\nef\n"),
            ("<Right> <Enter>", "a\nb cd\nef\n"),
            ("<Ctrl-J>", "ab cd ef\n"),
            ("<End> <Del>", "ab cd ef\n"),
            ("<End> <Right> w x y z", "ab cd\nwxyz\n"),
            ("<Ins> <End> <Right> w x y z", "ab cd\nwxyz\nef\n"),
            ("<Alt-D>", "ef\n"),
        ] {
            assert_eq!(after("ab cd\nef", keys).0.text(), expected, "{keys}");
        }
    }

    #[test]
    fn keys_move_the_cursor() {
        for (keys, expected) in [
            ("<Up> <Left>", at(0, 0)),
            ("<Home>", at(0, 1)),
            ("<Home> <Home>", at(0, 0)),
            ("<End>", at(0, 6)),
            ("<End> <End> <Right>", at(0, 9)),
            ("<End> <Ctrl-Left>", at(0, 4)),
            ("<PgDn> <PgDn>", at(4, 0)),
            ("<PgDn> <PgDn> <PgDn>", at(6, 0)),
            ("<Ctrl-PgDn> <PgUp>", at(4, 0)),
        ] {
            assert_eq!(after(" ab cd", keys).0.cursor(), expected, "{keys}");
        }
    }

    #[test]
    fn no_key_pushes_text_off_the_sheet() {
        let full = "0123456789\n".repeat(SIZE.height);
        for keys in ["<Ins> x", "<Enter>", "<Ctrl-J>"] {
            let (editor, effect) = after(&full, keys);
            assert_eq!((editor.text(), effect), (full.clone(), Some(Effect::Refused)), "{keys}");
        }
    }

    #[test]
    fn a_text_too_big_for_the_sheet_is_kept_whole() {
        let editor = TextEditor::new(&"one two three\n".repeat(9), SIZE, 2);
        assert_eq!(editor.text(), "one two\nthree\n".repeat(9));
    }

    proptest! {
        #[test]
        fn any_keys_stay_on_the_sheet(keys in vec(select(&[
            "x", "<Space>", "<Enter>", "<Ins>", "<Del>", "<Backspace>", "<End>", "<Up>", "<PgUp>",
            "<PgDn>", "<Ctrl-Left>", "<Ctrl-Right>", "<Ctrl-End>", "<Ctrl-J>", "<Alt-D>",
        ]), 1..200)) {
            let text = after("", &keys.join(" ")).0.text();
            prop_assert!(text.lines().count() <= SIZE.height);
            prop_assert!(text.lines().all(|line| line.len() <= SIZE.width && !line.ends_with(' ')));
        }
    }
}
