//! Glyphs for the lines, blocks and symbols that terminal programs draw with.

/// The dots of a braille pattern, which are bits of its code, that are in each half of the cell.
const UPPER_DOTS: u32 = 0b0001_1011;
const LOWER_DOTS: u32 = 0b1110_0100;

/// A character of the font that means what `character` does.
pub(super) fn lookalike(character: char) -> Option<char> {
    line(character).or_else(|| block(character)).or_else(|| symbol(character))
}

/// Thick lines become double ones, and the others single.
fn line(character: char) -> Option<char> {
    Some(match character {
        '━' | '┅' | '┉' | '╍' | '╸' | '╺' => '═',
        '┃' | '┇' | '┋' | '╏' | '╹' | '╻' => '║',
        '┄' | '┈' | '╌' | '╴' | '╶' | '╼' | '╾' => '─',
        '┆' | '┊' | '╎' | '╵' | '╷' | '╽' | '╿' => '│',
        '┍' | '┎' | '╭' => '┌',
        '┏' => '╔',
        '┑' | '┒' | '╮' => '┐',
        '┓' => '╗',
        '┕' | '┖' | '╰' => '└',
        '┗' => '╚',
        '┙' | '┚' | '╯' => '┘',
        '┛' => '╝',
        '┝'..='┢' => '├',
        '┣' => '╠',
        '┥'..='┪' => '┤',
        '┫' => '╣',
        '┭'..='┲' => '┬',
        '┳' => '╦',
        '┵'..='┺' => '┴',
        '┻' => '╩',
        '┽'..='╊' => '┼',
        '╋' => '╬',
        '╱' => '/',
        '╲' => '\\',
        '╳' => 'X',
        _ => return None,
    })
}

fn block(character: char) -> Option<char> {
    Some(match character {
        '▁' | '▂' => '_',
        '▃' | '▅' | '▖' | '▗' => '▄',
        '▔' | '▘' | '▝' => '▀',
        '▕' => '▐',
        '▏' | '▎' | '▍' | '▋' => '▌',
        '▆' | '▇' | '▉' | '▊' | '▙' | '▛' | '▜' | '▟' => '█',
        '▚' | '▞' => '▒',
        '⠀'..='⣿' => {
            match [UPPER_DOTS, LOWER_DOTS].map(|dots| u32::from(character) & dots != 0) {
                [false, false] => ' ',
                [true, false] => '▀',
                [false, true] => '▄',
                [true, true] => '█',
            }
        }
        _ => return None,
    })
}

fn symbol(character: char) -> Option<char> {
    Some(match character {
        '✓' | '✔' | '☑' => '√',
        '✗' | '✘' | '✕' | '✖' | '☒' | '×' => 'x',
        '▶' | '▸' | '❯' | '➤' => '►',
        '◀' | '◂' | '❮' => '◄',
        '▴' | '△' => '▲',
        '▾' | '▽' => '▼',
        '⇒' | '➜' | '➔' => '→',
        '⇐' => '←',
        '●' | '⬤' => '•',
        '◯' | '◦' | '☐' | '□' => '○',
        '◉' => '◙',
        '◆' | '◇' => '♦',
        '▪' | '◼' => '■',
        '★' | '✱' => '*',
        '⚠' => '‼',
        '❤' => '♥',
        '⋅' => '∙',
        'β' | 'ẞ' => 'ß',
        'μ' => 'µ',
        'ϕ' | '∅' => 'φ',
        '∑' => 'Σ',
        _ => return None,
    })
}
