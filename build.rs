//! Links the command at a fixed address on Linux. Relocating the tables of its window and GPU
//! crates at every start would take longer than converting a picture does.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
