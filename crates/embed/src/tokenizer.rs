//! Splits text into the numbered tokens that a model reads.

use std::path::Path;

use afore_model::{Code, Error, Result};
use tokenizers::{
    DecoderWrapper, Model, ModelWrapper, NormalizerWrapper, PostProcessorWrapper, PreTokenizerWrapper, TokenizerImpl,
    TruncationParams,
};

use crate::pieces::Pieces;
use crate::word_pieces::WordPieces;

/// The longest input, start and end marks included.
const MAX_TOKENS: usize = 256;
/// Far more than that many tokens of real text take. The library would split all of a huge text before cutting it.
const MAX_TEXT_BYTES: usize = MAX_TOKENS * 64;

type Steps<M> = TokenizerImpl<M, NormalizerWrapper, PreTokenizerWrapper, PostProcessorWrapper, DecoderWrapper>;

pub(crate) enum Tokenizer {
    WordPiece(Box<Steps<WordPieces>>),
    Unigram(Box<Steps<Pieces>>),
    Other(Box<Steps<ModelWrapper>>),
}

impl Tokenizer {
    pub fn load(path: &Path) -> Result<Self> {
        let json = afore_files::read_text(path)?.text;
        // If the file is at fault, the last attempt says so.
        let tokenizer = if let Ok(steps) = serde_json::from_str(&json) {
            limited(steps).map(Self::WordPiece)
        } else if let Ok(steps) = serde_json::from_str(&json) {
            limited(steps).map(Self::Unigram)
        } else {
            json.parse().and_then(|any: tokenizers::Tokenizer| limited(any.into_inner())).map(Self::Other)
        };
        tokenizer.map_err(|cause| {
            let message = format!("Could not load {}: {cause}. Replace it with the model's own copy.", path.display());
            Error::new(Code::Corrupt, message)
        })
    }

    pub fn encode(&self, text: &str) -> Result<Vec<u32>> {
        let text = &text[..text.floor_char_boundary(MAX_TEXT_BYTES)];
        let encoding = match self {
            Self::WordPiece(steps) => steps.encode_fast(text, true),
            Self::Unigram(steps) => steps.encode_fast(text, true),
            Self::Other(steps) => steps.encode_fast(text, true),
        };
        let encoding = encoding.map_err(|cause| {
            Error::new(Code::Config, format!("The model's tokenizer failed: {cause}. Choose another model."))
        })?;
        Ok(encoding.get_ids().to_vec())
    }
}

fn limited<M: Model>(mut steps: Steps<M>) -> tokenizers::Result<Box<Steps<M>>> {
    let truncation = TruncationParams { max_length: MAX_TOKENS, ..TruncationParams::default() };
    steps.with_padding(None).with_truncation(Some(truncation))?;
    Ok(Box::new(steps))
}
