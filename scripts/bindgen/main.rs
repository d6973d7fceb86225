//! Writes `shim.js` and `shim_bg.wasm` for a compiled module. wasm-bindgen's own command takes minutes to build.

use std::{env::args_os, error::Error};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &args_os().collect::<Vec<_>>()[..] else {
        return Err("give a module and a folder".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("shim").web(true)?.typescript(true).omit_default_module_path(true);
    Ok(bindgen.generate(folder)?)
}
