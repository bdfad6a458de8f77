//! `ninefold print`.

use std::{
    fmt::Display,
    io::{self, IsTerminal, Write},
    ops::ControlFlow,
    path::PathBuf,
    time::Duration,
};

use ninefold_formats::Batch;
use ninefold_print::{Book, BookError, Entry, Length, Options, Paper, Phase};

use crate::input::{Inputs, Selection};
use crate::output::{self, Console, Progress, complain, style};
use crate::{files, signals, status::Status};

#[derive(clap::Args)]
pub struct Print {
    /// The file to write, ending in .pdf or .svg, or - for standard output
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,

    /// The kind of file, if its name doesn't say [default for -: pdf]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,

    /// The title at the head of each page
    #[arg(long, value_name = "TEXT", default_value_t = Options::default().title)]
    title: String,

    /// Open with a page for the title and contents
    #[arg(long)]
    title_page: bool,

    /// A line under the title on the title page, which it implies
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,

    /// a4, a5, letter, or a width and a height such as 6x9in or 148x210mm
    #[arg(long, visible_alias = "page-size", value_name = "SIZE", default_value = "a4")]
    paper: Paper,

    /// Puzzles on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = Options::default().per_page)]
    per_page: usize,

    /// The blank edge, such as 15mm or 0.5in [default: 8% of the page's shorter side]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,

    /// More margin on the bound side of each page
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,

    /// Show each empty cell's candidates
    #[arg(long, visible_alias = "candidates")]
    pencil_marks: bool,

    /// Leave out the answer section
    #[arg(long)]
    no_answers: bool,

    /// Leave out the level labels
    #[arg(long)]
    no_levels: bool,

    /// Print a puzzle even if it is equivalent to an earlier one
    #[arg(long)]
    allow_duplicates: bool,

    /// In SVG, draw only this page [default: all, one below another]
    #[arg(long, value_name = "N")]
    page: Option<usize>,

    #[command(flatten)]
    selection: Selection,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Pdf,
    Svg,
}

fn error(message: impl Display) -> Status {
    output::fail(&message.to_string())
}

impl Print {
    pub fn run(&self) -> Status {
        self.print().unwrap_or_else(|status| status)
    }

    fn print(&self) -> Result<Status, Status> {
        let (options, inputs) = (self.options(), Inputs::new(&self.selection));
        let format = self.checked_format(&inputs).map_err(error)?;
        options.check().map_err(error)?;
        // A bar would be drawn over what is being typed.
        let progress = if inputs.is_typed() { Progress::hidden() } else { Progress::start(|| inputs.size()) };
        let book =
            read(inputs, &progress).and_then(|(entries, places)| build_book(entries, &places, options, &progress));
        let written = match &book {
            Ok(book) => self.write_book(book, format, &progress),
            Err(_) => Ok(()),
        };
        // The bar must go before any message, and work that a signal cut short gets no message at all.
        progress.finish();
        signals::yield_to_signal();
        let book = book.map_err(|status| complain(status, "nothing was printed"))?;
        written.map_err(error)?;
        if io::stdout().is_terminal() && !self.is_piped() {
            let name = style::printable(&self.output.to_string_lossy());
            let pages = if self.page.is_some() { 1 } else { book.page_count() };
            let noun = if pages == 1 { "page" } else { "pages" };
            return Ok(output::print(format!("Wrote {name}: {pages} {noun}.\n").as_bytes()));
        }
        Ok(Status::Success)
    }

    /// Draws the book into its file, or onto standard output.
    fn write_book(&self, book: &Book, format: Format, progress: &Progress) -> Result<(), String> {
        let no_such_page = || format!("the book's pages are 1 to {}", book.page_count());
        let page = self.page.map(|page| book.page_svg(page).ok_or_else(no_such_page)).transpose()?;
        let draw = |out: &mut dyn Write| match (format, page) {
            (Format::Pdf, _) => out.write_all(&book.pdf_with_progress(progress_callback(progress))?),
            (Format::Svg, None) => book.write_svg(out, progress_callback(progress)),
            (Format::Svg, Some(page)) => out.write_all(page.as_bytes()),
        };
        let outcome = if self.is_piped() {
            draw(&mut Stdout(Console::new(progress)))
        } else {
            files::replace_with(&self.output, draw)
        };
        outcome.map_err(|cause| format!("{}: {cause}", style::printable(&self.output.to_string_lossy())))
    }

    fn is_piped(&self) -> bool {
        self.output.as_os_str() == "-"
    }

    fn options(&self) -> Options {
        Options {
            title: self.title.clone(),
            title_page: self.title_page,
            subtitle: self.subtitle.clone().unwrap_or_default(),
            paper: self.paper,
            margin: self.margin,
            gutter: self.gutter.unwrap_or_default(),
            per_page: self.per_page,
            levels: !self.no_levels,
            answers: !self.no_answers,
            pencil_marks: self.pencil_marks,
            allow_duplicates: self.allow_duplicates,
        }
    }

    /// The kind of file to write, unless there is a reason not to write it.
    fn checked_format(&self, inputs: &Inputs) -> Result<Format, String> {
        let name = self.output.display();
        inputs.check_apart_from((!self.is_piped()).then_some(&self.output))?;
        let named = || clap::ValueEnum::from_str(self.output.extension()?.to_str()?, true).ok();
        match self.format.or_else(named).or(self.is_piped().then_some(Format::Pdf)) {
            None => Err(format!("{name}: end the name with .pdf or .svg, or give --format")),
            Some(Format::Pdf) if self.page.is_some() => Err("--page is only for SVG".into()),
            Some(Format::Pdf) if self.is_piped() && io::stdout().is_terminal() => {
                Err("a terminal can't show a PDF: give -o a file's name".into())
            }
            Some(format) => Ok(format),
        }
    }
}

/// All the puzzles, and where each was read. Every one that can't be printed is reported.
fn read(mut inputs: Inputs, progress: &Progress) -> Result<(Vec<Entry>, Vec<String>), Status> {
    if inputs.is_typed() {
        output::prompt();
    }
    let (mut entries, mut places, mut status) = (Vec::new(), Vec::new(), Status::Success);
    let (mut batch, mut records) = (Batch::with_capacity(256), 0);
    let fault = |status, message: String| progress.suspend(true, || complain(status, &message));
    while let Some(origin) = inputs.read(&mut batch, 256, Duration::ZERO) {
        records += batch.len();
        progress.add_read(batch.len() as u64, origin.bytes);
        if records > Book::MOST_PUZZLES {
            return Err(fault(Status::Error, format!("a book holds up to {} puzzles", Book::MOST_PUZZLES)));
        }
        for record in batch.records() {
            match record {
                Ok(record) => {
                    let place = format!("{}:{}", origin.name, record.line());
                    match Entry::new(record.puzzle()) {
                        Ok(entry) => {
                            entries.push(entry);
                            places.push(place);
                        }
                        Err(cause) => status.raise(fault(Status::Negative, format!("{place}: {cause}"))),
                    }
                }
                Err(bad) => status.raise(fault(Status::Error, format!("{}:{bad}", origin.name))),
            }
            progress.add_answered(1);
        }
        if let Some(failure) = origin.failure {
            status.raise(fault(Status::Error, format!("{}: {failure}", origin.name)));
        }
    }
    // Full grids may be wanted by themselves, but among puzzles they are the answers from the end of a list.
    if !entries.iter().all(Entry::is_solved) {
        for (_, place) in entries.iter().zip(&places).filter(|(entry, _)| entry.is_solved()) {
            let cause = "this is an answer, and no puzzle; `select --rating 0.1-` leaves such grids out";
            status.raise(fault(Status::Negative, format!("{place}: {cause}")));
        }
    }
    if status == Status::Success { Ok((entries, places)) } else { Err(status) }
}

/// Lays out the book, or reports why there can be none, with the place of each duplicate.
fn build_book(entries: Vec<Entry>, places: &[String], options: Options, progress: &Progress) -> Result<Book, Status> {
    Book::new_with_progress(entries, options, progress_callback(progress)).map_err(|cause| {
        progress.finish();
        let BookError::Repeats(repeats) = cause else { return error(cause) };
        for repeat in repeats {
            let (place, original) = (&places[repeat.index], &places[repeat.original]);
            complain(Status::Negative, &format!("{place}: the puzzle is equivalent to the one at {original}"));
        }
        complain(Status::Negative, "drop duplicates with `ninefold select --dedupe`, or give --allow-duplicates")
    })
}

/// Passes the book's reports on to the bar, and breaks off after a signal, so that a draft is removed at once.
fn progress_callback(progress: &Progress) -> impl Fn(ninefold_print::Progress) -> ControlFlow<()> {
    |report| {
        let label = match report.phase {
            Phase::Comparing => "puzzles compared",
            Phase::Typesetting => "pages typeset",
            Phase::Drawing => "pages drawn",
        };
        progress.set_phase(label, report.done as u64, report.total as u64);
        if signals::is_ending() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// Standard output as a writer. The console reports a failure itself, and ends the process.
struct Stdout(Console);

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_stdout(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
