//! `include_dir!` can't tell cargo which folder it read, so a new file would go unnoticed.

fn main() {
    println!("cargo::rerun-if-changed=content");
}
