//! The `slime-plate` command. Its parts live in the library, whose private table of options they need.

fn main() -> std::process::ExitCode {
    slime_plate::cli::main()
}
