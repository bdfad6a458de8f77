//! Turns a stream that may be gzip data or UTF-16 into UTF-8.

use std::{
    borrow::Cow,
    io::{self, BufRead, BufReader, Read},
    sync::Arc,
    sync::atomic::{AtomicU64, Ordering},
};

use flate2::bufread::GzDecoder;

#[cfg(feature = "utf-16")]
pub(super) type Decoded<R> = encoding_rs_io::DecodeReaderBytes<Unpacked<R>, Vec<u8>>;
#[cfg(not(feature = "utf-16"))]
pub(super) type Decoded<R> = Unpacked<R>;

/// The text, and how many bytes of `source` have been read for it. Nothing is read yet.
pub(super) fn open<R: Read>(source: R) -> (Decoded<R>, ByteCounter) {
    let counter = ByteCounter::default();
    // The buffer is only for looking at the first byte. It is so small that the later, large reads bypass it.
    let plain = BufReader::with_capacity(16, Counted(source, counter.clone()));
    let text = Unpacked { plain: Some(plain), gzip: None, is_sniffed: false };
    // Only text with a UTF-16 byte order mark is decoded. Any other bytes pass through as they are, without a copy.
    #[cfg(feature = "utf-16")]
    let text = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).build(text);
    (text, counter)
}

/// As [`String::from_utf8_lossy`], but far quicker for bytes that need no repair.
pub(super) fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}

/// What a file that starts with these bytes is, if it is not text.
pub(super) fn binary_kind(start: &[u8]) -> Option<&'static str> {
    match start {
        [b'P', b'K', 3, 4, ..] => Some("a workbook or zip archive; save the sheet as CSV, or unpack the archive"),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Some("a workbook or document; save it as CSV or plain text"),
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] | [b'G', b'I', b'F', b'8', ..] => Some(IMAGE),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(IMAGE),
        [b'%', b'P', b'D', b'F', ..] => Some("a PDF; type the puzzle in as text"),
        _ => start.contains(&0).then_some("binary data"),
    }
}

const IMAGE: &str = "an image; type the puzzle in as text";

#[derive(Clone, Default)]
pub(super) struct ByteCounter(Arc<AtomicU64>);

impl ByteCounter {
    pub(super) fn bytes(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}

struct Counted<R>(R, ByteCounter);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer).inspect(|&count| _ = self.1.0.fetch_add(count as u64, Ordering::Relaxed))
    }
}

/// Holds the source as `plain` or as `gzip`.
pub(super) struct Unpacked<R> {
    plain: Option<BufReader<Counted<R>>>,
    gzip: Option<GzDecoder<BufReader<BufReader<Counted<R>>>>>,
    is_sniffed: bool,
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if let (Some(plain), false) = (&mut self.plain, self.is_sniffed) {
            // No text starts with gzip's first byte.
            if plain.fill_buf()?.first() == Some(&0x1f) {
                self.gzip = self.plain.take().map(|plain| GzDecoder::new(BufReader::with_capacity(32 << 10, plain)));
            }
            self.is_sniffed = true;
        }
        while let Some(member) = &mut self.gzip {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let has_next = skip_zeros(member.get_mut())?;
            self.gzip = self.gzip.take().filter(|_| has_next).map(|member| GzDecoder::new(member.into_inner()));
        }
        self.plain.as_mut().map_or(Ok(0), |plain| plain.read(buffer))
    }
}

/// Passes over the zeros with which tapes and some tools pad a gzip member, and says whether another member follows.
fn skip_zeros(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let rest = source.fill_buf()?;
        match rest.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!rest.is_empty()),
            zeros => source.consume(zeros),
        }
    }
}
