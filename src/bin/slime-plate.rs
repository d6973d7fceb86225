//! The `slime-plate` command. Its parts live in the library, whose private table of options they need.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    slime_plate::cli::main()
}

/// There is no command for wasm, but a build for it with the default features should not fail.
#[cfg(target_arch = "wasm32")]
fn main() {}
