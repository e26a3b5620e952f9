//! Copies of video memory: bare, as `.BIN` art is, or behind the header of BASIC's `BSAVE`.

use super::text::END_OF_FILE;
use crate::programs::show::artwork::{Artwork, screen_columns};
use crate::video::{Cell, Columns, ROWS};

/// A page of 40 columns, without and with the BIOS's padding.
const NARROW_PAGE_BYTES: [usize; 2] = [2000, 2048];
const PAGE_BYTES: usize = 4096;
const CGA_MEMORY_BYTES: usize = 16384;
const VISIBLE_BYTES: usize = 4000;

/// The width that art editors give a `.BIN` file.
const ART_COLUMNS: usize = 160;

const BSAVE_MARK: u8 = 0xFD;
const BSAVE_HEADER_BYTES: usize = 7;
/// The EGA and VGA have their graphics here, and never text.
const GRAPHICS_MEMORY: std::ops::Range<usize> = 0xA0000..0xB0000;
/// The CGA's two banks of 8,000 bytes, without and with the gap between them.
const CGA_GRAPHICS_BYTES: [usize; 2] = [16000, 16192];
const VIDEO_MEMORY: std::ops::Range<usize> = 0xB0000..0xC0000;

pub(super) fn has_screen_size(file: &[u8]) -> bool {
    let length = file.len() - usize::from(file.len() % 2 == 1 && file.ends_with(&[END_OF_FILE]));
    NARROW_PAGE_BYTES.contains(&length)
        || [VISIBLE_BYTES, PAGE_BYTES, CGA_MEMORY_BYTES].contains(&length)
}

/// Character and attribute pairs. Unless `columns` is given, their number decides the width.
pub(super) fn from_pairs(file: &[u8], columns: Option<usize>) -> Result<Artwork, String> {
    let (pairs, [] | [END_OF_FILE]) = file.as_chunks::<2>() else {
        return Err("it has an odd number of bytes, and a cell takes two".into());
    };
    let mut cells: Vec<Cell> = bytemuck::cast_slice(pairs).to_vec();
    let (bytes, eighty) = (size_of_val(pairs), screen_columns(Columns::Eighty));
    let mode = match columns {
        None if NARROW_PAGE_BYTES.contains(&bytes) => Columns::Forty,
        None if bytes <= PAGE_BYTES || bytes == CGA_MEMORY_BYTES => Columns::Eighty,
        None if cells.len() % ART_COLUMNS == eighty => {
            return Artwork::new(cells, eighty, Columns::Eighty);
        }
        _ => return Artwork::new(cells, columns.unwrap_or(ART_COLUMNS), Columns::Eighty),
    };
    cells.truncate(ROWS * screen_columns(mode));
    Artwork::new(cells, screen_columns(mode), mode)
}

pub(super) fn is_bsave(file: &[u8], extension: &str) -> bool {
    // A bare dump can start with the same bytes by chance, but then its size gives it away.
    let holds_data = |length| file.len() >= BSAVE_HEADER_BYTES + length && length > 0;
    extension == "bsv"
        || header(file).is_some_and(|(address, length)| {
            (GRAPHICS_MEMORY.start..VIDEO_MEMORY.end).contains(&address)
                && (holds_data(length) || !has_screen_size(file))
        })
}

/// The page that `BLOAD` would fill, with the data at its own place in it.
pub(super) fn from_bsave(file: &[u8], columns: Option<usize>) -> Result<Artwork, String> {
    let (address, length) = header(file).ok_or("it does not start with a BSAVE header")?;
    let data = &file[BSAVE_HEADER_BYTES..];
    let data = data.get(..length).ok_or_else(|| {
        format!(
            "it is cut short: its BSAVE header counts {length} bytes, but {} follow",
            data.len()
        )
    })?;
    if is_graphics(address, data) {
        return Err("it is a BSAVE of a graphics screen, and only text modes are shown".into());
    }
    let is_narrow_page =
        NARROW_PAGE_BYTES.contains(&length) && address.is_multiple_of(length.next_power_of_two());
    if is_narrow_page {
        return from_pairs(data, columns);
    }
    // A screen that was saved from an array has the array's address.
    let start = if VIDEO_MEMORY.contains(&address) { address % PAGE_BYTES } else { 0 };
    let mut page = [Cell::BLANK; VISIBLE_BYTES / size_of::<Cell>()];
    let memory: &mut [u8] = bytemuck::cast_slice_mut(&mut page);
    memory.iter_mut().skip(start).zip(data).for_each(|(byte, loaded)| *byte = *loaded);
    from_pairs(memory, columns)
}

/// In text, characters and attributes take turns. In graphics, even and odd bytes are alike.
fn is_graphics(address: usize, data: &[u8]) -> bool {
    let alternates = || {
        let (mut excess, mut cells) = ([0_i32; 256], 0);
        for &[even, odd] in data[..VISIBLE_BYTES].as_chunks().0.iter().filter(|&&it| it != [0, 0]) {
            excess[usize::from(even)] += 1;
            excess[usize::from(odd)] -= 1;
            cells += 1;
        }
        excess.iter().map(|count| count.abs()).sum::<i32>() > cells
    };
    GRAPHICS_MEMORY.contains(&address)
        || CGA_GRAPHICS_BYTES.contains(&data.len())
        || data.len() > PAGE_BYTES + 1 && !alternates()
}

/// The address and the length in a `BSAVE` header.
fn header(file: &[u8]) -> Option<(usize, usize)> {
    let [BSAVE_MARK, words @ ..] = file.first_chunk::<BSAVE_HEADER_BYTES>()? else { return None };
    let [segment, offset, length] =
        [0, 2, 4].map(|index| usize::from(u16::from_le_bytes([words[index], words[index + 1]])));
    Some((segment * 16 + offset, length))
}
