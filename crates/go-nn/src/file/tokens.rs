//! The words and the blocks of numbers that a network file is made of.

use std::io::{self, BufRead};
use std::ops::RangeInclusive;
use std::str::FromStr;

use super::LoadError;

const LONGEST_WORD: usize = 200;
const MOST_BLANKS: usize = 1000;
const BINARY_MARK: &[u8; 5] = b"@BIN@";
/// About 5 GB once packed. KataGo's b28c512nbt has a quarter as many.
const MOST_WEIGHTS: usize = 300_000_000;

pub(super) struct Tokens<R> {
    reader: R,
    word: Vec<u8>,
    /// The layer being read, for errors.
    layer: String,
    weights: usize,
    /// Weights beyond this many are checked and dropped.
    keep: usize,
}

impl<R: BufRead> Tokens<R> {
    pub fn new(reader: R, keep: usize) -> Self {
        Self { reader, word: vec![], layer: "the header".into(), weights: 0, keep }
    }

    pub fn kept_all(&self) -> bool {
        self.weights <= self.keep
    }

    pub fn corrupt(&self, cause: impl Into<String>) -> LoadError {
        LoadError::Corrupt { layer: self.layer.clone(), cause: cause.into() }
    }

    fn failure(&self, error: io::Error) -> LoadError {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => LoadError::Cut { layer: self.layer.clone() },
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => {
                self.corrupt(error.to_string())
            }
            _ => LoadError::Io(error),
        }
    }

    fn peek(&mut self) -> Result<Option<u8>, LoadError> {
        match self.reader.fill_buf() {
            Ok(bytes) => Ok(bytes.first().copied()),
            Err(error) => Err(self.failure(error)),
        }
    }

    /// The first byte that is not white space.
    fn skip_blanks(&mut self) -> Result<Option<u8>, LoadError> {
        for _ in 0..MOST_BLANKS {
            match self.peek()? {
                Some(byte) if byte.is_ascii_whitespace() => self.reader.consume(1),
                other => return Ok(other),
            }
        }
        Err(self.corrupt("it is blank"))
    }

    pub fn word(&mut self) -> Result<&str, LoadError> {
        if self.skip_blanks()?.is_none() {
            return Err(LoadError::Cut { layer: self.layer.clone() });
        }
        self.word.clear();
        while let Some(byte) = self.peek()?.filter(|byte| !byte.is_ascii_whitespace()) {
            if !byte.is_ascii_graphic() || self.word.len() == LONGEST_WORD {
                return Err(self.corrupt("a name or a number was expected"));
            }
            self.word.push(byte);
            self.reader.consume(1);
        }
        Ok(str::from_utf8(&self.word).unwrap_or_default())
    }

    /// Reads the name with which a layer starts.
    pub fn begin_layer(&mut self) -> Result<(), LoadError> {
        self.layer = self.word()?.to_owned();
        Ok(())
    }

    pub fn number<T: FromStr>(&mut self) -> Result<T, LoadError> {
        self.word()?.parse().map_err(|_| {
            self.corrupt(format!("\"{}\" is not the number expected", self.word.escape_ascii()))
        })
    }

    pub fn finite(&mut self) -> Result<f32, LoadError> {
        let number: f32 = self.number()?;
        number.is_finite().then_some(number).ok_or_else(|| self.corrupt("a number is not finite"))
    }

    /// A count of `what`, which is refused outside the range.
    pub fn count(&mut self, what: &str, range: RangeInclusive<usize>) -> Result<usize, LoadError> {
        match self.number()? {
            count if range.contains(&count) => Ok(count),
            count if count > *range.end() => Err(LoadError::TooLarge(format!(
                "{} has {count} {what}, and the limit is {}",
                self.layer,
                range.end()
            ))),
            count => Err(self.corrupt(format!("it has {count} {what}"))),
        }
    }

    /// A block of weights, in binary or as text. It is empty once weights are no longer kept.
    pub fn weights(&mut self, count: usize) -> Result<Vec<f32>, LoadError> {
        self.weights += count;
        if self.weights > MOST_WEIGHTS {
            return Err(LoadError::TooLarge(format!("it has over {MOST_WEIGHTS} weights")));
        }
        let is_binary = self.skip_blanks()? == Some(BINARY_MARK[0]);
        if is_binary {
            let mut mark = [0; BINARY_MARK.len()];
            self.reader.read_exact(&mut mark).map_err(|error| self.failure(error))?;
            if &mark != BINARY_MARK {
                return Err(self.corrupt("the mark before its weights is wrong"));
            }
        }
        let mut kept = Vec::with_capacity(if self.kept_all() { count } else { 0 });
        let (mut bytes, mut numbers) = ([[0; 4]; 2048], [0.0; 2048]);
        for start in (0..count).step_by(numbers.len()) {
            let length = numbers.len().min(count - start);
            let (bytes, numbers) = (&mut bytes[..length], &mut numbers[..length]);
            if is_binary {
                let read = self.reader.read_exact(bytes.as_flattened_mut());
                read.map_err(|error| self.failure(error))?;
                numbers
                    .iter_mut()
                    .zip(bytes)
                    .for_each(|(to, from)| *to = f32::from_le_bytes(*from));
            } else {
                numbers.iter_mut().try_for_each(|to| self.number().map(|number| *to = number))?;
            }
            if !numbers.iter().fold(true, |all, number| all & number.is_finite()) {
                return Err(self.corrupt("a weight is not finite"));
            }
            if self.kept_all() {
                // Subnormal products are very slow on some processors.
                kept.extend(numbers.iter().map(|&n| if n.abs() < 1e-20 { 0.0 } else { n }));
            }
        }
        Ok(kept)
    }

    /// Reads to the end, which makes gzip compare its checksum.
    pub fn finish(&mut self) -> Result<(), LoadError> {
        self.layer = "its last bytes".into();
        self.skip_blanks()?.map_or(Ok(()), |_| Err(self.corrupt("more follows the last layer")))
    }
}
