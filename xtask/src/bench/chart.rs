//! A bar chart, in SVG, of how many times as fast as the fastest peer each row was.

use std::time::Duration;

/// Measures are in pixels.
const WIDTH: f64 = 760.0;
const AXIS_START: f64 = 170.0;
const AXIS_LENGTH: f64 = 470.0;
const TOP: f64 = 84.0;
const ROW: f64 = 20.0;

const GOAL: f64 = 10.0;

/// The chart has a background of its own, since a page's theme need not be the system's.
const STYLE: &str = "text{font:13px system-ui,sans-serif;fill:#1f2328}.bold{font-weight:600}.note{fill:#59636e}\
    .figure{paint-order:stroke;stroke:#fff;stroke-width:4px}.ground{fill:#fff}.command{fill:#0969da}\
    .library{fill:#a5cdf7}.rule{stroke:#d1d9e0}.goal{stroke:#bc4c00;stroke-width:1.5;stroke-dasharray:5 3}\
    @media(prefers-color-scheme:dark){text{fill:#f0f6fc}.note{fill:#9198a1}.figure{stroke:#0d1117}\
    .ground{fill:#0d1117}.command{fill:#4493f8}.library{fill:#24497a}.rule{stroke:#3d444d}.goal{stroke:#f0883e}}";

/// One row. Its names must need no escapes in XML.
pub struct Bar {
    pub group: &'static str,
    pub name: String,
    /// The ratio for the whole process.
    pub command: f64,
    /// The ratio for the library call alone.
    pub library: Option<f64>,
}

/// How many times as fast as the fastest of `peers` we are, if any has a result.
pub fn ratio(peers: impl IntoIterator<Item = Option<Duration>>, ours: Duration) -> Option<f64> {
    peers.into_iter().flatten().min().map(|fastest| fastest.div_duration_f64(ours))
}

/// A logarithmic axis between two powers of ten.
struct Axis {
    lowest: i32,
    highest: i32,
}

impl Axis {
    fn of(bars: &[Bar]) -> Self {
        let powers = || bars.iter().flat_map(|bar| bar.library.into_iter().chain([bar.command])).map(f64::log10);
        Self {
            lowest: powers().fold(0.0, f64::min).floor() as i32,
            highest: powers().fold(2.0, f64::max).ceil() as i32,
        }
    }

    fn x(&self, ratio: f64) -> f64 {
        AXIS_START + AXIS_LENGTH * (ratio.log10() - f64::from(self.lowest)) / f64::from(self.highest - self.lowest)
    }

    /// Bars start at 1x, so one that is behind its peer points left.
    fn bar(&self, class: &str, ratio: f64, y: f64) -> String {
        let (start, end) = (self.x(ratio.min(1.0)), self.x(ratio.max(1.0)));
        rectangle(class, start, y, end - start)
    }

    fn rule(&self, class: &str, ratio: f64, bottom: f64) -> String {
        format!(r#"<path class="{class}" d="M{:.1} {}V{bottom}"/>"#, self.x(ratio), TOP - 8.0)
    }
}

pub fn svg(bars: &[Bar]) -> String {
    let axis = Axis::of(bars);
    let (mut shapes, mut words, mut y) = (Vec::new(), Vec::new(), TOP);
    for group in bars.chunk_by(|a, b| a.group == b.group) {
        y += ROW / 2.0;
        words.push(text("bold", "start", 16.0, y, group[0].group));
        for bar in group {
            y += ROW;
            shapes.extend(bar.library.map(|ratio| axis.bar("library", ratio, y)));
            shapes.push(axis.bar("command", bar.command, y));
            let figures = times(bar.command) + &bar.library.map_or(String::new(), |call| format!(" ({})", times(call)));
            // Figures stand clear of the goal's line.
            let end = axis.x(bar.command.max(bar.library.unwrap_or(GOAL)).max(GOAL));
            words.push(text("note", "end", AXIS_START - 8.0, y, &bar.name));
            words.push(text("figure", "start", end + 6.0, y, &figures));
        }
        y += ROW;
    }
    let (bottom, height) = (y - ROW / 2.0, y + 24.0);
    let ticks = || (axis.lowest..=axis.highest).map(|power| 10_f64.powi(power));
    words.extend(ticks().map(|ratio| text("note", "middle", axis.x(ratio), bottom + 18.0, &format!("{ratio}x"))));
    words.push(text("bold", "middle", axis.x(GOAL), TOP - 14.0, &times(GOAL)));

    let title = "Times as fast as the fastest peer, on one thread";
    let head = [
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" role="img">"#
        ),
        format!(
            r#"<title>{title}</title><style>{STYLE}</style><rect class="ground" width="100%" height="100%" rx="8"/>"#
        ),
        text("bold", "start", 16.0, 26.0, title),
        rectangle("command", 16.0, 48.0, 14.0) + &text("note", "start", 36.0, 48.0, "the whole command"),
        rectangle("library", 180.0, 48.0, 14.0) + &text("note", "start", 200.0, 48.0, "(the library call)"),
    ];
    let rules = ticks().map(|ratio| axis.rule("rule", ratio, bottom));
    let layers = head.into_iter().chain(rules).chain(shapes).chain([axis.rule("goal", GOAL, bottom)]).chain(words);
    layers.map(|layer| layer + "\n").collect::<String>() + "</svg>\n"
}

fn times(ratio: f64) -> String {
    if ratio < GOAL { format!("{ratio:.1}x") } else { format!("{ratio:.0}x") }
}

/// `y` is the baseline of the text beside it.
fn rectangle(class: &str, x: f64, y: f64, width: f64) -> String {
    format!(r#"<rect class="{class}" x="{x:.1}" y="{}" width="{width:.1}" height="14" rx="2"/>"#, y - 11.5)
}

fn text(class: &str, anchor: &str, x: f64, y: f64, text: &str) -> String {
    format!(r#"<text class="{class}" text-anchor="{anchor}" x="{x:.1}" y="{y}">{text}</text>"#)
}
