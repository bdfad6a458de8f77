//! `bindgen WASM FOLDER`: the part of the wasm-bindgen command that we need, which builds in a fraction of its time.

fn main() -> anyhow::Result<()> {
    let [_, wasm, folder] = &std::env::args_os().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: bindgen WASM FOLDER");
    };
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .out_name("ninefold")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)
}
