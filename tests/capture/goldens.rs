use std::fs;
use std::path::Path;

use crate::support::Sandbox;
use image::{Rgb, RgbImage};
use retropc::capture::{Golden, PictureOptions};
use retropc::video::{Area, Border};

use super::{assert_holds, menu_after, saved};

fn golden(path: &Path) -> Golden {
    Golden::new(path).accepting(false)
}

/// The report when a golden taken after `before`, then edited, meets the screen after `after`.
fn report_with(before: &str, after: &str, edit: impl Fn(&mut RgbImage)) -> String {
    let folder = Sandbox::default();
    let path = saved(&folder, "menu.png", before, PictureOptions::NATIVE);
    let mut picture = image::open(&path).unwrap().into_rgb8();
    edit(&mut picture);
    picture.save(&path).unwrap();
    golden(&path).check(&menu_after(after)).err().map(|error| error.to_string()).unwrap_or_default()
}

fn report(before: &str, after: &str) -> String {
    report_with(before, after, |_| {})
}

#[test]
fn a_golden_saved_again_as_rgb_passes() {
    assert_eq!(report("", ""), "");
}

#[test]
fn the_same_indices_in_another_palette_fail() {
    let folder = Sandbox::default();
    let path = saved(&folder, "menu.png", "<Display ibm5153>", PictureOptions::NATIVE);
    assert_holds(&golden(&path).check(&menu_after("")).unwrap_err().to_string(), &["#C47E00"]);
}

#[test]
fn a_golden_of_any_size_passes_and_keeps_its_size_when_accepted() {
    let folder = Sandbox::default();
    let cropped = PictureOptions { border: Border::Cropped, ..PictureOptions::default() };
    let path = saved(&folder, "menu.png", "", cropped);
    golden(&path).assert(&menu_after(""));
    golden(&path).accepting(true).assert(&menu_after("b"));
    assert_eq!(fs::read(&path).unwrap(), fs::read(saved(&folder, "b.png", "b", cropped)).unwrap());
}

#[test]
fn a_moved_menu_is_shown_as_text_with_attributes() {
    assert_holds(
        &report("", "<Right>"),
        &[
            "menu.png: 5 cells differ\n\nRow 4, columns 10-14\n",
            "  expected |          Play     ",
            "  actual   |           Play    ",
            "\n                      ^^^^^\n",
            r#"column 10: expected "P" 16 Brown on Blue; actual " " 0- blank on Black"#,
            r#"columns 11-13: expected "lay" 16 Brown on Blue; actual "Pla" 16 Brown on Blue"#,
            "RETROPC_ACCEPT=1",
        ],
    );
}

#[test]
fn one_flipped_dot_is_found() {
    let report = report_with("", "", |picture| picture.put_pixel(119, 51, Rgb([0xAA, 0x55, 0])));
    assert_holds(&report, &["1 cell differs", r#""P" 16 Brown on Blue, 1 dot unlike the font"#]);
}

#[test]
fn a_bright_cell_is_read_as_a_full_block() {
    let report = report_with("", "", |picture| {
        (0..64).for_each(|dot| picture.put_pixel(32 + dot % 8, 12 + dot / 8, Rgb([0xFF; 3])));
    });
    assert_holds(&report, &[r#"column 0: expected "█" -F solid White"#]);
}

#[test]
fn a_wrong_brown_is_named() {
    let report = report_with("", "", |picture| {
        picture.pixels_mut().filter(|pixel| pixel[1] == 0x55).for_each(|pixel| pixel[1] = 0xAA);
    });
    assert_holds(&report, &[r#"expected "Play" 1- #AAAA00 on Blue; actual "Play" 16 Brown"#]);
}

#[test]
fn border_cursor_font_and_card_are_told_apart() {
    assert_holds(&report("", "e"), &["the border differs", "expected #000000, actual #AA0000"]);
    assert_holds(&report("", "be"), &["4 cells and the border differ"]);
    assert_holds(&report("", "c"), &[r#"actual " " 07 LightGray on Black, under the cursor"#]);
    assert_holds(&report("", "<Display thin>"), &[r#"actual "Play" 16 Brown on Blue, thin font"#]);
    assert_holds(&report("", "<Display mda>"), &["sizes differ", "720x350 pixels: 80x25 mono"]);
    assert_holds(
        &report("<Display mda amber>", "<Display mda amber>b"),
        &[r#""Play" 01 normal on black, underlined; actual "Play" 0F bright on black"#],
    );
}

#[test]
fn a_mask_hides_its_own_cells_and_no_others() {
    let folder = Sandbox::default();
    let path = saved(&folder, "menu.png", "", PictureOptions::NATIVE);
    golden(&path).mask(Area::new(24..25, 75..80)).assert(&menu_after("t"));
    let narrower = golden(&path).mask(Area::new(24..25, 76..80)).check(&menu_after("t"));
    assert_holds(&narrower.unwrap_err().to_string(), &["1 cell differs", "Row 24, column 75\n"]);
}

#[test]
fn another_frame_shows_the_other_blink_phase() {
    let folder = Sandbox::default();
    let dark = PictureOptions { frame: 16, ..PictureOptions::NATIVE };
    let path = saved(&folder, "menu.png", "f", dark);
    golden(&path).frame(16).assert(&menu_after("f"));
    assert!(golden(&path).check(&menu_after("f")).is_err());
}

#[test]
fn the_picture_has_three_panels_and_goes_once_the_test_passes() {
    let folder = Sandbox::default();
    let path = saved(&folder, "menu.png", "", PictureOptions::NATIVE);
    golden(&path).check(&menu_after("b")).unwrap_err();
    let picture_path = folder.path("menu.diff.png");
    let picture = image::open(&picture_path).unwrap().into_rgb8();
    let dot_of_p = |panel: u32| picture.get_pixel(112, (14 + 224) * panel + 14 + 44).0;
    assert_eq!([0, 1, 2].map(dot_of_p), [[0xAA, 0x55, 0], [0xFF; 3], [0xFF, 0xFF, 0x55]]);
    golden(&path).assert(&menu_after(""));
    assert!(!picture_path.exists());
}

#[test]
fn a_missing_golden_fails_until_it_is_accepted() {
    let folder = Sandbox::default();
    let path = folder.path("new/menu.png");
    let report = golden(&path).check(&menu_after("")).unwrap_err().to_string();
    assert_holds(&report, &["no such golden", "          Play"]);
    assert!(!path.exists());
    golden(&path).accepting(true).assert(&menu_after(""));
    assert_eq!(image::image_dimensions(&path).unwrap(), (704, 224));
}

#[test]
fn accepting_leaves_alone_an_equal_golden_and_an_unreadable_one() {
    let folder = Sandbox::default();
    let path = saved(&folder, "menu.png", "", PictureOptions::NATIVE);
    image::open(&path).unwrap().into_rgba16().save(&path).unwrap();
    for (content, passes) in [(fs::read(&path).unwrap(), true), (b"not a picture".into(), false)] {
        fs::write(&path, &content).unwrap();
        assert_eq!(golden(&path).accepting(true).check(&menu_after("")).is_ok(), passes);
        assert_eq!(fs::read(&path).unwrap(), content);
    }
}

#[test]
fn a_golden_sees_what_blinks_and_what_has_stopped() {
    let folder = Sandbox::default();
    let path = folder.path("menu.png");
    for (accepted, other) in [("", "f"), ("f", "")] {
        golden(&path).accepting(true).assert(&menu_after(accepted));
        golden(&path).assert(&menu_after(accepted).card);
        let report = golden(&path).check(&menu_after(other)).unwrap_err().to_string();
        assert_holds(&report, &["4 cells differ in blinking", "Row 4, columns 10-13"]);
    }
}
