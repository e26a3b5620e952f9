//! A framed picture of the board, in which only the cells that change are drawn again.

use super::figure::{Figure, LARGE};
use super::wide;
use crate::pc::{Pc, Style};
use crate::programs::wanderer::files::progress::View;
use crate::programs::wanderer::rules::{HEIGHT, WIDTH};
use crate::video::{Area, Color, CursorShape, Position, Size, at};

/// The cells of the zoomed view.
pub const ZOOMED_CELLS: Size = Size::new(11, 7);

const FRAME: Style = Style::new(Color::Cyan, Color::Black);

pub struct Canvas {
    inside: Area,
    cells: Size,
    view: View,
    drawn: Vec<Option<Figure>>,
}

impl Canvas {
    /// Draws the frame for `view`, with its top left at `corner`.
    pub fn new(pc: &Pc, corner: Position, view: View) -> Self {
        let cells = if view == View::Zoomed { ZOOMED_CELLS } else { Size::new(WIDTH, HEIGHT) };
        let (cell, sides) = (cell_size(view), usize::from(view != View::Wide));
        let size = Size::new(cells.width * cell.width + 2 * sides, cells.height * cell.height + 2);
        let frame = Area::sized(corner, size);
        if view == View::Wide {
            pc.fill(Area::row(frame.top), '▄', wide::ROCK);
            pc.fill(Area::row(frame.bottom - 1), '▀', wide::ROCK);
        } else {
            pc.fill(frame, '+', FRAME);
            pc.fill(frame.inset(0, 1), '-', FRAME);
            pc.fill(frame.inset(1, 0), '|', FRAME);
        }
        Self { inside: frame.inset(1, sides), cells, view, drawn: vec![None; cells.area()] }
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
            let position = self.on_screen(cell);
            match self.view {
                View::Wide => wide::draw(pc, position, figure),
                View::Zoomed => figure.draw_large(pc, position),
                View::Map => figure.draw_small(pc, position),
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

    fn on_screen(&self, cell: Position) -> Position {
        let size = cell_size(self.view);
        self.inside.corner().down(cell.row * size.height).right(cell.column * size.width)
    }
}

fn cell_size(view: View) -> Size {
    match view {
        View::Wide => Size::new(2, 1),
        View::Zoomed => LARGE,
        View::Map => Size::new(1, 1),
    }
}
