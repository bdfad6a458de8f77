//! CSV, JSON and XML, in which text needs escaping.

use ninefold::{Cell, Grid, Position, Snapshot};
use quick_xml::escape::escape;
use serde::Serialize;

use super::layouts;

pub(super) const CSV_HEADER: &str = "puzzle,id,title,comment\n";

/// OpenSudoku shows the games of a file by folder, so all are in one.
pub(super) const OPEN_SUDOKU_HEADER: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku version=\"2\">\n<folder name=\"Ninefold\" created=\"0\">\n";

pub(super) fn csv(snapshot: &Snapshot) -> String {
    // A leading apostrophe keeps a spreadsheet from running the text as a formula. The reader strips one.
    let as_text =
        |text: &str| if text.starts_with(['=', '+', '-', '@', '\'']) { format!("'{text}") } else { text.into() };
    let texts = layouts::texts(snapshot).map(|text| as_text(text.unwrap_or_default().trim()));
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_field(snapshot.sudoku().givens().to_line()).expect("memory takes any text");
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

impl From<&Snapshot> for PositionFields {
    fn from(snapshot: &Snapshot) -> Self {
        let candidates = snapshot.candidates();
        Self { values: *snapshot.grid(), candidates: Cell::all().map(|cell| candidates[cell].to_string()).collect() }
    }
}

pub(super) fn json(snapshot: &Snapshot) -> String {
    #[derive(Serialize)]
    struct Object<'a> {
        puzzle: Grid,
        #[serde(flatten)]
        position: Option<PositionFields>,
        #[serde(flatten)]
        texts: std::collections::BTreeMap<&'a str, &'a str>,
    }
    let marks = snapshot.sudoku().marks().map(layouts::sukaku);
    let [id, title, comment] = layouts::texts(snapshot);
    let [solution, attempt] = [&snapshot.labels().solution, &snapshot.labels().attempt].map(Option::as_deref);
    let labels = [("marks", marks.as_deref()), ("id", id), ("title", title), ("comment", comment)];
    let texts = labels.into_iter().chain([("solution", solution), ("attempt", attempt)]);
    let object = Object {
        puzzle: *snapshot.sudoku().givens(),
        position: snapshot.is_played().then(|| snapshot.into()),
        texts: texts.filter_map(|(key, text)| Some((key, text?))).collect(),
    };
    serde_json::to_string(&object).expect("JSON holds any text")
}

/// The attribute `title` is ours, and other programs pass over it. An empty one keeps the folder's name from standing in.
pub(super) fn open_sudoku(snapshot: &Snapshot) -> String {
    // The state is 0 while a game is played, and 1 before it is begun. LibreSudoku reads only 81 plain digits.
    let is_begun = layouts::has_bans(snapshot) || !snapshot.grid().entries().is_empty();
    let (state, data) = match is_begun {
        true => (0, open_sudoku_cells(&snapshot.position())),
        false => (1, snapshot.grid().to_string().replace('.', "0")),
    };
    let [_, title, note] = layouts::texts(snapshot).map(|text| escape(text.unwrap_or_default()));
    format!(
        "<game created=\"0\" state=\"{state}\" time=\"0\" last_played=\"0\" data=\"{data}\" note=\"{note}\" title=\"{title}\"/>"
    )
}

fn open_sudoku_cells(position: &Position) -> String {
    let (grid, has_notes, mut cells) = (position.grid(), position.has_bans(), String::from("version: 3&#10;"));
    for (cell, value) in Cell::all().zip(grid.to_values()) {
        let notes = has_notes.then(|| position.candidates(cell).bits().to_string());
        cells.extend([char::from(b'0' + value), '|']);
        cells += notes.as_deref().unwrap_or("0");
        cells += ["|1|", "|0|"][usize::from(grid.is_given(cell))];
    }
    cells
}
