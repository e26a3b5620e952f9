//! Nothing is lost to a quit, a closed window, a crash or a failed save.

use std::fs;
use std::time::Duration;

use retropc::capture::{Script, Step};
use retropc::pc::{Machine, Setup};
use retropc::programs::frp;
use retropc::storage::Folder;

use crate::game::Game;

const EVENING: &str = "eaaaap3<Enter><F5>am2<Enter><Enter>hd<Enter>5<Enter>";

/// A running FRP that can be dropped as a crash would end it.
struct Running(Machine<'static>);

impl Running {
    fn on(game: &Game) -> Self {
        let folder = Folder::at(game.path(""));
        Self(Machine::start(Setup::default(), async |pc| frp::run(pc, folder).await))
    }

    /// Types `keys`, lets `seconds` pass, and returns the screen.
    fn play(&mut self, keys: &str, seconds: f64) -> String {
        for step in keys.parse::<Script>().unwrap().steps {
            let Step::Input(input) = step else { panic!("{step} is not a key") };
            self.0.send(input);
        }
        self.0.advance_to(self.0.now() + Duration::from_secs_f64(seconds));
        self.0.card().text()
    }
}

#[track_caller]
fn assert_evening_is_back(game: &Game) {
    assert!(game.run("").card.text().contains("Your fight with BARKLING"));
    game.shows(
        "e",
        &["DATE: 4/ 1/ 101", "PRECIP: RAIN", "BOAT SPD: 24/ 16/ 6", "BARKLING In Lair"],
    );
    game.shows("<F5>", &["Hit Points 7 12 12", "Dmg/3D1 3 3 3", "Hit/Dam 2/0", "ROUNDS: 1"]);
    game.shows("<F7>", &["#1 takes 5"]);
}

/// After foundryvtt pf2e 1881.
#[test]
fn the_evening_is_back_after_a_quit_or_a_closed_window() {
    for ending in ["<Esc>eexq", "<Enter>9"] {
        let game = Game::steady();
        game.shows(&format!("{EVENING}{ending}"), &[]);
        assert_evening_is_back(&game);
    }
}

#[test]
fn the_evening_is_back_after_a_crash() {
    let game = Game::steady();
    Running::on(&game).play(&format!(" {EVENING}"), 0.6);
    assert_evening_is_back(&game);
}

#[test]
fn looking_around_writes_nothing() {
    let game = Game::on("quirky");
    let before = game.files();
    game.shows("gxsxntv<Esc>xee1qnoxx<F5>e<F7><Esc><Wait 5s>q", &[]);
    assert!(game.files() == before);
}

#[test]
fn an_open_editors_work_is_on_the_disk_within_a_second_and_refusing_it_puts_the_old_back() {
    for (edit, refusal, file) in [
        ("gs", "xn", "PARM.FRP"),
        ("sf9<Enter>", "xn", "PARM.FRP"),
        ("teali", "xn", "TREAS.FRP"),
        ("ee1<Enter>mire ox<Enter>", "qn", "INDEX1.FRP"),
        ("c<Enter><Up><Right>", "<Ctrl-Z>", "CHRCTRS.CGU"),
    ] {
        let game = Game::steady();
        let contents =
            || game.read(file).into_iter().filter(|&byte| byte != b' ').collect::<Vec<_>>();
        let (before, mut running) = (contents(), Running::on(&game));
        running.play(&format!(" {edit}"), 0.9);
        assert_ne!(contents(), before, "{edit}");
        running.play(refusal, 0.9);
        assert_eq!(contents(), before, "{edit}");
    }
}

#[test]
fn a_monsters_lore_follows_a_new_name_and_goes_with_it() {
    let game = Game::steady();
    game.write("LORE.FRP", r#"{"version":1,"contents":{"MIRE OX":{"morale":"7"}}}"#);
    game.after(&format!("eommire ox<Enter>fen ox{}y", "<Enter>".repeat(11)));
    assert!(game.text("LORE.FRP").contains("FEN OX"));
    game.after("eodfen ox<Enter>y<Enter>");
    assert!(!game.text("LORE.FRP").contains("OX"));
}

/// Also improved-initiative 333: the monsters and their indexes never disagree.
#[test]
fn a_save_that_fails_changes_no_file_and_is_tried_again() {
    let (game, untouched) = (Game::steady(), Game::steady());
    let mut running = Running::on(&game);
    fs::remove_file(game.path("INDEX9.FRP")).unwrap();
    fs::create_dir(game.path("INDEX9.FRP")).unwrap();
    let screen = running.play(&format!(" eoaaab{}y", "<Enter>".repeat(11)), 1.0);
    assert!(screen.contains("Not saved") && screen.contains("INDEX9.FRP"), "{screen}");
    assert!(running.play("<Esc>xxq", 1.0).contains("Leave anyway?"));
    for name in ["MONSTERS.FRP", "INDEX1.FRP"] {
        assert_eq!(game.read(name), untouched.read(name));
    }
    fs::remove_dir(game.path("INDEX9.FRP")).unwrap();
    running.play("n", 11.0);
    drop(running);
    assert!(game.text("MONSTERS.FRP").starts_with("AAB"));
    game.shows("ew", &["1:ASHMOTH"]);
}

#[test]
fn a_damaged_evening_is_set_aside_and_a_newer_one_refused() {
    let game = Game::steady();
    game.shows(EVENING, &[]);
    let saved = game.text("EVENING.JSON");
    let beyond_the_groups = saved.replace("\"current\":0", "\"current\":7");
    game.write("EVENING.JSON", &beyond_the_groups);
    assert!(game.run("").card.text().contains("EVENING.JSON.damaged"));
    assert_eq!(game.text("EVENING.JSON.damaged"), beyond_the_groups);
    game.write("EVENING.JSON", saved.replace("\"version\":2", "\"version\":3"));
    assert!(game.try_run(" ").unwrap_err().to_string().contains("a newer version"));
}

#[test]
fn a_read_only_file_is_named_and_does_not_keep_the_fight_from_being_saved() {
    let game = Game::steady();
    let mut permissions = fs::metadata(game.path("PARM.FRP")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.path("PARM.FRP"), permissions).unwrap();
    let screen = Running::on(&game).play(&format!(" {EVENING}"), 1.0);
    assert!(screen.contains("Not saved.") && screen.contains("PARM.FRP"), "{screen}");
    game.shows("<F5>", &["Hit Points 7 12 12"]);
    assert!(game.try_run(" ea").unwrap_err().to_string().contains("PARM.FRP: cannot write"));
}
