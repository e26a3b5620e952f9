//! Places and rectangles on the screen.

/// The rows of cells in every BIOS mode.
pub const ROWS: usize = 25;

/// The width of the screen. Monochrome cards have only 80 columns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Columns {
    /// BIOS mode 1, with every dot twice as wide.
    Forty,
    /// BIOS mode 3 or 7.
    #[default]
    Eighty,
}

/// A cell's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// Rows from the top.
    pub row: usize,
    /// Columns from the left.
    pub column: usize,
}

/// The cell at `row` and `column`, in the order of BASIC's `LOCATE` but counted from 0.
pub const fn at(row: usize, column: usize) -> Position {
    Position { row, column }
}

impl Position {
    /// The position `rows` further down.
    pub const fn down(self, rows: usize) -> Self {
        at(self.row + rows, self.column)
    }

    /// The position `columns` further right.
    pub const fn right(self, columns: usize) -> Self {
        at(self.row, self.column + columns)
    }
}

/// A width and a height, in cells or in dots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    /// Left to right.
    pub width: usize,
    /// Top to bottom.
    pub height: usize,
}

impl Size {
    /// `width` by `height`.
    pub const fn new(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// Width times height.
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// This many things that are each of size `each`.
    pub const fn times(self, each: Self) -> Self {
        Self::new(self.width * each.width, self.height * each.height)
    }

    /// The smallest size that holds either.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.width.max(other.width), self.height.max(other.height))
    }
}

/// A rectangle, in cells or in dots. Its bottom and right edges are outside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// The first row.
    pub top: usize,
    /// The first column.
    pub left: usize,
    /// The row after the last.
    pub bottom: usize,
    /// The column after the last.
    pub right: usize,
}

impl Area {
    /// The whole 80x25 screen.
    pub const SCREEN: Self = Self::new(0..ROWS, 0..80);

    /// The rectangle that covers these rows and columns.
    pub const fn new(rows: std::ops::Range<usize>, columns: std::ops::Range<usize>) -> Self {
        Self { top: rows.start, left: columns.start, bottom: rows.end, right: columns.end }
    }

    /// The rectangle of this size with its top left at `corner`.
    pub const fn sized(corner: Position, size: Size) -> Self {
        let Position { row, column } = corner;
        Self::new(row..row + size.height, column..column + size.width)
    }

    /// One whole row of the screen.
    pub const fn row(row: usize) -> Self {
        Self::new(row..row + 1, 0..Self::SCREEN.right)
    }

    /// The top left position.
    pub const fn corner(self) -> Position {
        at(self.top, self.left)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.right.saturating_sub(self.left)
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.bottom.saturating_sub(self.top)
    }

    /// The width and the height.
    pub const fn size(self) -> Size {
        Size::new(self.width(), self.height())
    }

    /// Whether `position` is inside.
    pub fn contains(self, position: Position) -> bool {
        (self.top..self.bottom).contains(&position.row)
            && (self.left..self.right).contains(&position.column)
    }

    /// This rectangle less a margin on all four sides.
    pub const fn inset(self, rows: usize, columns: usize) -> Self {
        Self::new(
            self.top + rows..self.bottom.saturating_sub(rows),
            self.left + columns..self.right.saturating_sub(columns),
        )
    }

    /// A rectangle of `size` in the middle of this one.
    pub const fn centered(self, size: Size) -> Self {
        let row = self.top + self.height().saturating_sub(size.height) / 2;
        let column = self.left + self.width().saturating_sub(size.width) / 2;
        Self::sized(at(row, column), size)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        Self::new(
            self.top.min(other.top)..self.bottom.max(other.bottom),
            self.left.min(other.left)..self.right.max(other.right),
        )
    }

    /// The part of this rectangle that is inside `bounds`.
    pub fn intersection(self, bounds: Self) -> Self {
        let (top, left) = (self.top.max(bounds.top), self.left.max(bounds.left));
        let (top, left) = (top.min(bounds.bottom), left.min(bounds.right));
        Self::new(
            top..self.bottom.clamp(top, bounds.bottom),
            left..self.right.clamp(left, bounds.right),
        )
    }

    /// This rectangle with a margin on all four sides, as far as 0.
    pub(crate) const fn outset(self, margin: Size) -> Self {
        Self::new(
            self.top.saturating_sub(margin.height)..self.bottom + margin.height,
            self.left.saturating_sub(margin.width)..self.right + margin.width,
        )
    }

    /// The same rectangle in units of which `unit` make one, and moved by `corner` of them.
    pub(crate) const fn scaled(self, unit: Size, corner: Position) -> Self {
        let corner = corner.down(self.top * unit.height).right(self.left * unit.width);
        Self::sized(corner, self.size().times(unit))
    }

    /// The same rectangle, where `origin` is 0.
    pub(crate) const fn counted_from(self, origin: Position) -> Self {
        Self::sized(at(self.top - origin.row, self.left - origin.column), self.size())
    }

    /// The indices of each of its rows, in a picture `stride` wide.
    pub(crate) fn lines(self, stride: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
        (self.top..self.bottom).map(move |row| row * stride + self.left..row * stride + self.right)
    }

    /// Every position inside, in reading order.
    pub fn positions(self) -> impl Iterator<Item = Position> {
        (self.top..self.bottom)
            .flat_map(move |row| (self.left..self.right).map(move |column| at(row, column)))
    }
}
