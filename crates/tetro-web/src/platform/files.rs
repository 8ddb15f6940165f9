//! Reading the files that the player has given.

use crate::dom::OrLog;
use js_sys::{Array, JsString, Promise, Uint8Array};
use std::ops::Range;
use std::rc::Rc;
use tetro_play::{GivenFile, TextFile};
use wasm_bindgen::prelude::*;
use web_sys::{File, FileReader};

/// Text that stays in JavaScript's memory, to be read a slice at a time.
#[derive(Debug)]
pub struct LongText(pub JsString);

impl TextFile for LongText {
    fn length(&self) -> usize {
        self.0.length() as usize
    }

    fn slice(&self, range: Range<usize>) -> String {
        self.0.slice(range.start as u32, range.end as u32).into()
    }
}

/// Past the limits, a file gives only its name and size.
pub async fn read_files(files: JsValue) -> Vec<GivenFile> {
    let files: Vec<File> = Array::from(&files).iter().map(JsCast::unchecked_into).collect();
    let bytes = files.iter().map(|file| file.size() as u64).sum::<u64>();
    let is_too_much =
        files.len() > GivenFile::MOST_AT_ONCE || bytes > GivenFile::MOST_BYTES_AT_ONCE;
    let mut given = Vec::new();
    for file in files {
        let (name, size, mut text, mut zip) = (file.name(), file.size() as u64, None, None);
        let is_read = !is_too_much && size <= GivenFile::MOST_BYTES;
        if is_read && name.to_ascii_lowercase().ends_with(".zip") {
            zip = file.array_buffer().await.or_log().map(|it| Uint8Array::new(&it).to_vec().into());
        } else if is_read {
            text = read(&file).await.or_log().map(|it| Rc::new(LongText(it.unchecked_into())) as _);
        }
        given.push(GivenFile { name, size, text, zip });
    }
    given
}

/// Unlike `File.text`, a reader honours the byte-order mark of a file saved as UTF-16.
async fn read(file: &File) -> Result<JsValue, JsValue> {
    let reader = FileReader::new()?;
    reader.read_as_text(file)?;
    let loaded = Promise::new(&mut |resolve, reject| {
        reader.set_onload(Some(&resolve));
        reader.set_onerror(Some(&reject));
    });
    loaded.await?;
    reader.result()
}
