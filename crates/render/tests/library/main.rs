//! The program on the page about using the crates as a library.

include!("program.rs");

#[test]
fn the_page_has_this_program_and_it_saves_a_fountain() {
    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/library.md");
    assert!(std::fs::read_to_string(page).unwrap().contains(include_str!("program.rs")));

    std::env::set_current_dir(env!("CARGO_TARGET_TMPDIR")).unwrap();
    _ = std::fs::remove_file("fountain.png");
    main().unwrap();
    let file = std::io::Cursor::new(std::fs::read("fountain.png").unwrap());
    let (mut reader, mut bytes) =
        (png::Decoder::new(file).read_info().unwrap(), vec![0; 800 * 600 * 3]);
    reader.next_frame(&mut bytes).unwrap();
    // The newest drop has risen by about 260/60 pixels from (400, 590).
    let pixel = &bytes[3 * (586 * 800 + 400)..][..3];
    assert!(pixel[1] > 180 && pixel[2] > 230, "{pixel:?}");
}
