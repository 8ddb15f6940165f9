#![no_main]

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use tetro_study::Study;

// The input is also taken as what a code unpacks to, since chance would never get past the checksum.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = Study::parse(&String::from_utf8_lossy(bytes));
    let zipped = miniz_oxide::deflate::compress_to_vec_zlib(bytes, 0);
    let Ok(study) = Study::parse(&format!("STUDY1.{}", BASE64_URL_SAFE_NO_PAD.encode(zipped)))
    else {
        return;
    };
    if let Ok(code) = study.code() {
        assert_eq!(Study::parse(&code).as_ref(), Ok(&study));
    }
    let mut chapter = (*study.chapters[0]).clone();
    let page = bytes.len() % chapter.tree.list().len();
    chapter.standing(&[chapter.tree.node(page)]);
    chapter.attempt();
    tetro_play::Drawing::png(chapter.tree.node(page)).encode();
    if let Some(&step) = chapter.moves(chapter.tree.node(page)).last() {
        let page = chapter.play(page, step);
        chapter.tree.promote(page);
    }
});
