//! The `retropc` command.

fn main() -> std::process::ExitCode {
    retropc::cli::main()
}
