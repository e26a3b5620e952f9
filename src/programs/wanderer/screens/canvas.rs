//! A framed picture of the board, in which only the cells that change are drawn again.

use super::figure::{Figure, LARGE};
use crate::pc::{Pc, Style};
use crate::programs::wanderer::rules::{HEIGHT, WIDTH};
use crate::video::{Area, Color, CursorShape, Position, Size, at};

/// The cells of the zoomed view.
pub const ZOOMED_CELLS: Size = Size::new(11, 7);

const FRAME: Style = Style::new(Color::Cyan, Color::Black);

pub struct Canvas {
    inside: Area,
    cells: Size,
    zoomed: bool,
    drawn: Vec<Option<Figure>>,
}

impl Canvas {
    /// Draws the frame for the zoomed view or the full map, with its top left at `corner`.
    pub fn new(pc: &Pc, corner: Position, zoomed: bool) -> Self {
        let (cells, cell) = match zoomed {
            true => (ZOOMED_CELLS, LARGE),
            false => (Size::new(WIDTH, HEIGHT), Size::new(1, 1)),
        };
        let size = Size::new(cells.width * cell.width + 2, cells.height * cell.height + 2);
        let frame = Area::sized(corner, size);
        pc.fill(frame, '+', FRAME);
        pc.fill(frame.inset(0, 1), '-', FRAME);
        pc.fill(frame.inset(1, 0), '|', FRAME);
        Self { inside: frame.inset(1, 1), cells, zoomed, drawn: vec![None; cells.area()] }
    }

    /// Shows the figure for each cell, counted from the canvas's top left, and returns whether
    /// any has changed.
    pub fn paint(&mut self, pc: &Pc, figure_at: impl Fn(Position) -> Figure) -> bool {
        let mut changed = false;
        for index in 0..self.drawn.len() {
            let cell = at(index / self.cells.width, index % self.cells.width);
            let figure = figure_at(cell);
            if self.drawn[index].replace(figure) == Some(figure) {
                continue;
            }
            changed = true;
            if self.zoomed {
                let offset = at(cell.row * LARGE.height, cell.column * LARGE.width);
                figure.draw_large(pc, self.on_screen(offset));
            } else {
                figure.draw_small(pc, self.on_screen(cell));
            }
        }
        changed
    }

    /// Puts the cursor on a cell of the full map, which is marked until it is next painted.
    pub fn show_cursor(&mut self, pc: &Pc, cell: Position) {
        pc.restyle(Area::sized(self.on_screen(cell), Size::new(1, 1)), Style::REVERSE);
        pc.move_cursor(self.on_screen(cell));
        pc.set_cursor_shape(CursorShape::Underline);
        self.drawn[cell.row * self.cells.width + cell.column] = None;
    }

    /// The cell of the full map that is at `position` on the screen.
    pub fn cell_at(&self, position: Position) -> Option<Position> {
        let cell = || at(position.row - self.inside.top, position.column - self.inside.left);
        self.inside.contains(position).then(cell)
    }

    fn on_screen(&self, offset: Position) -> Position {
        self.inside.corner().down(offset.row).right(offset.column)
    }
}
