//! Reads KataGo's network files, binary or text, compressed or not.

pub(crate) mod model;
mod parser;
mod tokens;

use std::io::{self, BufRead, BufReader, Read, Seek};

use flate2::bufread::MultiGzDecoder;

use model::Model;
use tokens::Tokens;

/// A file with more weights is checked to its end before they are kept, so that a bad one never
/// takes more than 64 MB.
const WEIGHTS_ON_TRUST: usize = 16 << 20;
const BUFFER: usize = 1 << 17;

#[derive(Debug, thiserror::Error)]
pub enum LoadError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("this is not a network in KataGo's format")]
    NotANetwork,
    #[error("the network is cut short in {layer}")]
    Cut { layer: String },
    #[error("the network is corrupt in {layer}: {cause}")]
    Corrupt { layer: String, cause: String },
    #[error("the network is too large: {0}")]
    TooLarge(String),
    #[error("Igo cannot run networks with {0}")]
    Unsupported(String),
    #[error(
        "this is a transformer network, like KataGo's newest, which Igo cannot run; take a \
         convolutional one, such as b10c128, b18c384nbt or b28c512nbt"
    )]
    Transformer,
}

pub(crate) fn read(mut source: impl Read + Seek) -> Result<Model, LoadError> {
    if let Some(model) = read_keeping(&mut source, WEIGHTS_ON_TRUST)? {
        return Ok(model);
    }
    source.rewind()?;
    read_keeping(&mut source, usize::MAX)?.ok_or(LoadError::NotANetwork)
}

/// `None` if the file is sound but has more weights than `keep`.
fn read_keeping(source: &mut impl Read, keep: usize) -> Result<Option<Model>, LoadError> {
    let mut source = BufReader::with_capacity(BUFFER, source);
    let is_compressed = source.fill_buf()?.starts_with(&[0x1F, 0x8B]);
    let plain: Box<dyn Read> =
        if is_compressed { Box::new(MultiGzDecoder::new(source)) } else { Box::new(source) };
    let mut tokens = Tokens::new(BufReader::with_capacity(BUFFER, plain), keep);
    let model = parser::parse(&mut tokens)?;
    tokens.finish()?;
    Ok(tokens.kept_all().then_some(model))
}
