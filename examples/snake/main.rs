//! A small game with its screenshot tests.
//!
//!     cargo run --example snake
//!     cargo test --example snake

mod game;

#[cfg(feature = "window")]
fn main() -> Result<(), retropc::Error> {
    retropc::host::run_in_window(game::snake)
}

/// With no window, plays a few moves and prints the screen.
#[cfg(not(feature = "window"))]
fn main() -> Result<(), retropc::Error> {
    let capture = retropc::capture::Runner::new().run(game::snake, &"<Up><Wait 0.5s>".parse()?)?;
    print!("{}", capture.card.text());
    Ok(())
}

#[cfg(test)]
mod tests {
    use retropc::capture::{Golden, Runner, assert_no_unused_goldens, assert_screen};
    use retropc::video::{Adapter, Area};

    use super::game::snake;

    #[test]
    fn the_game_waits_for_a_key() {
        assert_screen(snake, "<Wait 10s>", "examples/snake/screens/start.png");
    }

    #[test]
    fn eating_makes_the_snake_grow() {
        assert_screen(
            snake,
            "<Right><Wait 1.05s><Up><Wait 0.3s>",
            "examples/snake/screens/fed.png",
        );
    }

    #[test]
    fn the_wall_ends_the_game_on_a_monochrome_card() -> Result<(), retropc::Error> {
        let capture = Runner::new().adapter(Adapter::Mda).run(snake, &"<Up><Wait 5s>".parse()?)?;
        let score = Area::new(0..1, 70..80);
        Golden::new("examples/snake/screens/crash.png").mask(score).assert(&capture);
        Ok(())
    }

    #[test]
    fn every_golden_is_used() {
        assert_no_unused_goldens("examples/snake/screens");
    }
}
