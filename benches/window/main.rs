//! The real window under Xvfb, beside DOSBox at its prompt. It needs Linux, `xvfb` and `dosbox`.

#[cfg(target_os = "linux")]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod measure;
#[cfg(target_os = "linux")]
#[path = "../../tests/support/mod.rs"]
pub mod support;

fn main() {
    #[cfg(target_os = "linux")]
    measure::run();
}
