use std::fs;

use crate::support::Sandbox;
use retropc::capture::PictureOptions;
use retropc::video::Border;

use super::{assert_holds, saved};

/// The exit status, and all that was printed, of `retropc compare a.png b.png`.
fn compare(folder: &Sandbox, more: &[&str]) -> (i32, String) {
    let outcome = folder.retropc(&format!("compare a.png b.png {}", more.join(" ")));
    outcome.map_or_else(|failure| failure, |printed| (0, printed))
}

fn pair(first: &str, second: &str, options: PictureOptions) -> Sandbox {
    let folder = Sandbox::default();
    saved(&folder, "a.png", first, options);
    saved(&folder, "b.png", second, options);
    folder
}

#[test]
fn equal_pictures_print_and_write_nothing() {
    let folder = pair("", "", PictureOptions::NATIVE);
    assert_eq!(compare(&folder, &[]), (0, String::new()));
    assert_eq!(folder.files().len(), 2);
}

#[test]
fn cells_are_read_back_from_every_kind_of_screenshot() {
    for (start, native, border) in [
        ("", true, Border::Cropped),
        ("", false, Border::Shown),
        ("<Display ibm5153>n", true, Border::Shown),
        ("<Display hercules white>", true, Border::Shown),
    ] {
        let options = PictureOptions { native, border, frame: 0 };
        let folder = pair(start, &format!("{start}b"), options);
        let (status, report) = compare(&folder, &[]);
        assert_eq!(status, 1);
        assert_holds(&report, &["Row 4, columns 10-13\n", "expected \"Play\"", "\"Play\" 0F"]);
        assert!(!report.contains(" on #"), "{report}");
        assert!(folder.path("b.diff.png").exists());
    }
}

#[test]
fn masks_count_from_zero_and_hold_both_ends() {
    let folder = pair("", "tb", PictureOptions::NATIVE);
    assert_eq!(compare(&folder, &["--mask", "24", "--mask", "3-4,10-13"]).0, 0);
    assert_holds(&compare(&folder, &["--mask", "4-24,11-79"]).1, &["1 cell differs"]);
    assert_eq!(compare(&folder, &["--mask", "5-4"]).0, 2);
}

#[test]
fn the_picture_never_replaces_an_input() {
    let folder = pair("", "b", PictureOptions::NATIVE);
    assert_eq!(compare(&folder, &["--out", "./a.png"]).0, 2);
    assert_holds(&compare(&folder, &["--out", "c.png"]).1, &["difference: c.png"]);
}

#[test]
fn other_pictures_are_compared_by_pixel_and_other_files_are_named() {
    let folder = Sandbox::default();
    for (name, shade) in [("a.png", 0), ("b.png", 9)] {
        image::GrayImage::from_pixel(3, 2, [shade].into()).save(folder.path(name)).unwrap();
    }
    assert_holds(&compare(&folder, &[]).1, &["6 pixels differ", "actual #090909"]);
    fs::write(folder.path("b.png"), "text").unwrap();
    assert_holds(&compare(&folder, &[]).1, &["b.png: cannot read it as a PNG"]);
}
