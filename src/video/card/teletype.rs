//! The BIOS's teletype, INT 10h function 0Eh (IBM PC BIOS listing).

use super::Card;
use crate::video::{Area, Cell, at};

impl Card {
    /// Prints one byte at the cursor as the BIOS does, wrapping and scrolling within `area`,
    /// which for the BIOS is [`Card::area`].
    ///
    /// Backspace, line feed and carriage return move the cursor. BEL does nothing, as the card
    /// has no speaker. Every other byte is a glyph, and the cell keeps its attribute.
    pub fn teletype(&mut self, byte: u8, area: Area) {
        // The BIOS waits for the retrace before it touches memory.
        let (area, snows) = (area.intersection(self.area()), std::mem::take(&mut self.snows));
        let mut cursor =
            self.cursor().filter(|&cursor| area.contains(cursor)).unwrap_or(area.corner());
        match byte {
            0x07 => {}
            0x08 => cursor.column = cursor.column.saturating_sub(1).max(area.left),
            b'\n' => cursor.row += 1,
            b'\r' => cursor.column = area.left,
            glyph => {
                self.set_cell(cursor, Cell { glyph, ..self.cell(cursor).unwrap_or_default() });
                cursor.column += 1;
                if cursor.column >= area.right {
                    cursor = at(cursor.row + 1, area.left);
                }
            }
        }
        if cursor.row >= area.bottom {
            cursor.row = cursor.row.saturating_sub(1);
            self.scroll_up(area, self.cell(cursor).unwrap_or_default().attribute);
        }
        self.move_cursor(cursor);
        self.snows = snows;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::video::{Adapter, Attribute};

    fn print(card: &mut Card, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| card.teletype(byte, Area::SCREEN));
    }

    #[test]
    fn four_codes_control_and_the_rest_are_glyphs() {
        let mut card = Card::new(Adapter::Cga);
        print(&mut card, b"\x08ab\x08\x07\nc\r\t");
        assert!(card.text().starts_with("ab\n○c\n\n"), "{card:?}");
        assert_eq!(card.cursor(), Some(at(1, 1)));
    }

    #[test]
    fn the_last_cell_scrolls_at_once_with_the_attribute_at_the_start_of_its_row() {
        let mut card = Card::new(Adapter::Cga);
        card.set_cell(at(24, 0), Cell::new(' ', Attribute::REVERSE));
        card.set_cell(at(24, 79), Cell::new(' ', Attribute::BOLD));
        card.move_cursor(at(24, 79));
        print(&mut card, b"z");
        assert_eq!(card.cell(at(23, 79)), Some(Cell::new('z', Attribute::BOLD)));
        assert_eq!(card.cell(at(24, 40)), Some(Cell::new(' ', Attribute::REVERSE)));
        assert_eq!(card.cursor(), Some(at(24, 0)));
    }
}
