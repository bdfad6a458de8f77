//! Decodes UTF-16 that starts with a byte order mark, and passes any other bytes on.
//!
//! A library for this brings the tables of every legacy encoding, which would be a quarter of the browser game.

use std::collections::VecDeque;
use std::io::{self, Read};

type ByteOrder = fn([u8; 2]) -> u16;

pub(super) struct Decoder<R> {
    source: R,
    is_sniffed: bool,
    order: Option<ByteOrder>,
    /// Bytes of the source that are not decoded yet.
    held: Vec<u8>,
    ready: VecDeque<u8>,
}

impl<R: Read> Decoder<R> {
    pub(super) const fn new(source: R) -> Self {
        Self { source, is_sniffed: false, order: None, held: Vec::new(), ready: VecDeque::new() }
    }

    /// Reads the source once, with `buffer` as scratch space, and says whether it goes on.
    fn hold(&mut self, buffer: &mut [u8]) -> io::Result<bool> {
        let count = self.source.read(buffer)?;
        self.held.extend(&buffer[..count]);
        Ok(count > 0)
    }

    fn sniff(&mut self) -> io::Result<()> {
        while self.held.len() < 2 && self.hold(&mut [0])? {}
        match self.held[..] {
            [0xff, 0xfe] => self.order = Some(u16::from_le_bytes),
            [0xfe, 0xff] => self.order = Some(u16::from_be_bytes),
            _ => self.ready.extend(&self.held),
        }
        self.held.clear();
        self.is_sniffed = true;
        Ok(())
    }

    /// Decodes the whole characters that are held. At the end, a broken one is a replacement character.
    fn decode(&mut self, order: ByteOrder, goes_on: bool) {
        let mut units: Vec<u16> = self.held.as_chunks().0.iter().copied().map(order).collect();
        units.pop_if(|last| goes_on && (0xd800..0xdc00).contains(last));
        self.held.drain(..2 * units.len());
        units.extend((!goes_on && self.held.pop().is_some()).then_some(0xfffd));
        self.ready.extend(String::from_utf16_lossy(&units).as_bytes());
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if !self.is_sniffed {
            self.sniff()?;
        }
        let mut goes_on = !buffer.is_empty();
        while self.ready.is_empty() && goes_on {
            let Some(order) = self.order else { return self.source.read(buffer) };
            goes_on = self.hold(buffer)?;
            self.decode(order, goes_on);
        }
        self.ready.read(buffer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8], piece: usize) -> Vec<u8> {
        let (mut decoder, mut buffer, mut text) = (Decoder::new(bytes), vec![0; piece], Vec::new());
        while let count @ 1.. = decoder.read(&mut buffer).unwrap() {
            text.extend(&buffer[..count]);
        }
        text
    }

    #[test]
    fn characters_survive_any_size_of_read() {
        let text = "1é数🎲🎲9";
        let units = || "\u{feff}".encode_utf16().chain(text.encode_utf16());
        let [little, big] =
            [u16::to_le_bytes, u16::to_be_bytes].map(|order| units().flat_map(order).collect::<Vec<_>>());
        for piece in 1..20 {
            for bytes in [&little[..], &big[..], text.as_bytes()] {
                assert_eq!(decoded(bytes, piece), text.as_bytes());
            }
            assert_eq!(decoded(b"\xff\xfe1\0\x3c\xd8", piece), "1\u{fffd}".as_bytes());
            assert_eq!(decoded(b"\xff\xfe1\x002", piece), "1\u{fffd}".as_bytes());
            assert_eq!(decoded(b"\xff", piece), b"\xff");
        }
    }
}
