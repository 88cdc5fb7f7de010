//! Finds the parts of a model in a folder that the user names.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use afore_files::RealPath;
use afore_model::{Code, Error, IoContext, Result};

use crate::settings::Pooling;

/// Tried in order when a folder holds several exports. Quantised ones load and run faster.
const PREFERRED_WEIGHTS: [&str; 3] = ["model_quantized.onnx", "model_quint8_avx2.onnx", "model.onnx"];

/// What it takes to run a model in process.
#[derive(Clone)]
pub(crate) struct Files {
    pub weights: PathBuf,
    pub tokenizer: PathBuf,
    pub pooling: Pooling,
}

impl Files {
    pub fn find(folder: &Path, pooling: Option<Pooling>) -> Result<Self> {
        let folder = folder.real_path().at("open", folder)?;
        let tokenizer = folder.join("tokenizer.json");
        if !tokenizer.is_file() {
            return Err(unusable(&folder, "has no tokenizer.json. Copy it from the model's repository."));
        }
        let pooling = pooling.map_or_else(|| stated_pooling(&folder), Ok)?;
        Ok(Self { weights: find_weights(&folder)?, tokenizer, pooling })
    }

    /// Text that changes when any of the files does.
    pub fn identity(&self) -> Result<String> {
        let (weights, tokenizer) = (fingerprint(&self.weights)?, fingerprint(&self.tokenizer)?);
        // Large exports keep their numbers in a second file.
        let external = ["onnx_data", "onnx.data"].map(|ending| fingerprint(&self.weights.with_extension(ending)));
        let external = external.map(Result::unwrap_or_default).join(" ");
        Ok(format!("{} {weights} {external} {tokenizer} {:?}", self.weights.display(), self.pooling))
    }
}

/// A file's size and modification time.
pub(crate) fn fingerprint(path: &Path) -> Result<String> {
    let metadata = fs::metadata(path).at("read", path)?;
    let modified = metadata.modified().at("read the date of", path)?.duration_since(UNIX_EPOCH).unwrap_or_default();
    Ok(format!("{} {}", metadata.len(), modified.as_nanos()))
}

fn find_weights(folder: &Path) -> Result<PathBuf> {
    let mut exports = Vec::new();
    for place in [folder.to_owned(), folder.join("onnx")].iter().filter(|place| place.is_dir()) {
        for entry in fs::read_dir(place).at("read", place)? {
            exports.push(entry.at("read", place)?.path());
        }
    }
    exports.retain(|path| path.extension().is_some_and(|extension| extension == "onnx"));
    let preferred = PREFERRED_WEIGHTS.iter().find_map(|name| exports.iter().find(|path| path.ends_with(name)));
    match (preferred, exports.as_slice()) {
        (Some(path), _) | (None, [path]) => Ok(path.clone()),
        (None, []) => Err(unusable(folder, "has no .onnx file. Put an ONNX export of the model there.")),
        (None, _) => Err(unusable(folder, "has several .onnx files. Name the one to use model.onnx.")),
    }
}

/// Reads the pooling file of sentence-transformers, whose own default is the mean.
fn stated_pooling(folder: &Path) -> Result<Pooling> {
    let path = folder.join("1_Pooling").join("config.json");
    if !path.exists() {
        return Ok(Pooling::Mean);
    }
    let config: serde_json::Value = serde_json::from_str(&afore_files::read_text(&path)?.text).map_err(|cause| {
        unusable(folder, &format!("has a 1_Pooling/config.json that is not JSON ({cause}). Set embedding.pooling."))
    })?;
    if config["pooling_mode_cls_token"] == true || config["pooling_mode"] == "cls" {
        Ok(Pooling::Cls)
    } else if config["pooling_mode_mean_tokens"] == true || config["pooling_mode"] == "mean" {
        Ok(Pooling::Mean)
    } else {
        Err(unusable(folder, "states neither mean nor cls pooling in 1_Pooling/config.json. Set embedding.pooling."))
    }
}

fn unusable(folder: &Path, reason: &str) -> Error {
    Error::new(Code::Config, format!("The model folder {} {reason}", folder.display()))
}
