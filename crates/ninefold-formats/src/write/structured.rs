//! CSV, JSON and XML, in which text needs escaping.

use ninefold::{Cell, Grid};
use quick_xml::escape::escape;
use serde::Serialize;

use super::{Document, layouts};

pub(super) const CSV_HEADER: &str = "puzzle,id,title,comment\n";

pub(super) fn csv(document: &Document<'_>) -> String {
    // A leading apostrophe keeps a spreadsheet from running the text as a formula. The reader strips one.
    let as_text =
        |text: &str| if text.starts_with(['=', '+', '-', '@', '\'']) { format!("'{text}") } else { text.into() };
    let texts = [document.id, document.title, document.comment].map(|text| as_text(text.unwrap_or_default().trim()));
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_field(document.position.grid().puzzle().to_line()).expect("memory takes any text");
    writer.write_record(texts).expect("memory takes any text");
    String::from_utf8_lossy(writer.into_inner().expect("memory takes any text").trim_ascii_end()).into_owned()
}

/// What JSON says of a position, besides its puzzle.
#[derive(Clone, Debug, Serialize)]
pub struct PositionFields {
    /// The givens and entries.
    pub values: Grid,
    /// For each cell, its candidates or its digit.
    pub candidates: Vec<String>,
}

impl From<&Document<'_>> for PositionFields {
    fn from(document: &Document<'_>) -> Self {
        let candidates = document.candidates();
        Self {
            values: *document.position.grid(),
            candidates: Cell::all().map(|cell| candidates[cell].to_string()).collect(),
        }
    }
}

pub(super) fn json(document: &Document<'_>) -> String {
    #[derive(Serialize)]
    struct Object<'a> {
        puzzle: Grid,
        #[serde(flatten)]
        position: Option<PositionFields>,
        #[serde(flatten)]
        texts: std::collections::BTreeMap<&'a str, &'a str>,
    }
    let (position, marks) = (&document.position, document.marks.map(layouts::sukaku));
    let is_played = marks.is_none() && (position.has_bans() || !position.grid().entries().is_empty());
    let texts =
        [("marks", marks.as_deref()), ("id", document.id), ("title", document.title), ("comment", document.comment)];
    let object = Object {
        puzzle: position.grid().puzzle(),
        position: is_played.then(|| document.into()),
        texts: texts.into_iter().filter_map(|(key, text)| Some((key, text?))).collect(),
    };
    serde_json::to_string(&object).expect("JSON holds any text")
}

/// Each game has a folder of its own, since only folders have names.
pub(super) fn open_sudoku(document: &Document<'_>) -> String {
    let (position, grid) = (&document.position, document.position.grid());
    let has_notes = position.has_bans();
    let mut cells = String::with_capacity(6 * Cell::COUNT);
    for (cell, value) in Cell::all().zip(grid.to_values()) {
        let notes = has_notes.then(|| position.candidates(cell).bits().to_string());
        cells.extend([char::from(b'0' + value), '|']);
        cells += notes.as_deref().unwrap_or("0");
        cells += ["|1|", "|0|"][usize::from(grid.is_given(cell))];
    }
    // 0 is playing, and 1 is not started.
    let state = u8::from(!has_notes && grid.entries().is_empty());
    format!(
        "<folder name=\"{}\" created=\"0\"><game created=\"0\" state=\"{state}\" time=\"0\" last_played=\"0\" \
         data=\"version: 3&#10;{cells}\"/></folder>",
        escape(document.title.unwrap_or_default()),
    )
}
