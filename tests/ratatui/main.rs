//! ratatui's widgets on the PC.

#[path = "../support/mod.rs"]
pub mod support;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::{Paragraph, Widget};
use retropc::capture::{Golden, Remark, Runner};
use retropc::pc::Pc;
use retropc::video::at;
use support::{Sandbox, assert_shows};

/// A buffer that is larger than the screen, with `span` in its last row.
fn buffer_with(span: Span<'_>) -> Buffer {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 100, 30));
    span.render(Rect::new(90, 29, 10, 1), &mut buffer);
    buffer
}

#[test]
fn a_buffers_golden_sees_colour_ticks_and_stand_ins_anywhere_in_it() {
    let sandbox = Sandbox::default();
    let golden = |accepting| Golden::new(sandbox.path("a.png")).accepting(accepting);
    golden(true).assert(&buffer_with("✓".green()));
    golden(false).assert(&buffer_with("✓".green()));
    for (span, told) in [
        ("✓".red(), r#"column 90: expected "√" 02 Green on Black; actual "√" 04 Red"#),
        ("✗".green(), r#"actual "x""#),
        ("北".green(), "the font has no 北"),
    ] {
        assert_shows(&golden(false).check(&buffer_with(span)).unwrap_err().to_string(), told);
    }
}

#[test]
fn a_terminal_redraws_what_changes_and_places_the_cursor() {
    let program = async |pc: Pc| {
        let mut terminal = retropc::ratatui::terminal(&pc);
        for text in ["abcd", "北c"] {
            terminal.draw(|frame| {
                frame.render_widget(Paragraph::new(text), frame.area());
                frame.set_cursor_position((7, 2));
            })?;
        }
        pc.key().await.map(drop)
    };
    let capture = Runner::new().run(program, &"".parse().unwrap()).unwrap();
    assert_eq!(capture.card.text().trim(), "? c");
    assert_eq!(capture.card.visible_cursor(), Some(at(2, 7)));
    assert_eq!(capture.remarks, [Remark::StandIn('北')]);
}
