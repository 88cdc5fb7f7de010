//! The models that afore can download, each pinned to exact files.

use crate::word_table::Layout;

/// A model known by a short name, which is also its folder's name.
pub(crate) struct Preset {
    pub name: &'static str,
    pub repository: &'static str,
    /// The commit that has the files.
    pub revision: &'static str,
    pub weights: PinnedFile,
    pub tokenizer: PinnedFile,
    pub similarity_range: (f32, f32),
    pub knows_only_english: bool,
    pub form: Form,
}

/// What is known of a model's weights that makes it quicker to load.
#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// They are those that `afore_minilm` is written for.
    MiniLm,
    /// Most of them are a table of word vectors, which can stay on disk.
    LargeTable(Layout),
    Unknown,
}

/// One file of a repository.
pub(crate) struct PinnedFile {
    pub path: &'static str,
    pub size: u64,
    pub sha256: &'static str,
}

impl Preset {
    pub fn files(&self) -> [&PinnedFile; 2] {
        [&self.tokenizer, &self.weights]
    }
}

impl PinnedFile {
    /// The file's name without the repository's folders.
    pub fn name(&self) -> &'static str {
        self.path.rsplit('/').next().unwrap_or(self.path)
    }
}

/// The first is the default.
pub(crate) static PRESETS: [Preset; 2] = [
    Preset {
        name: "minilm",
        repository: "Xenova/all-MiniLM-L6-v2",
        revision: "751bff37182d3f1213fa05d7196b954e230abad9",
        weights: PinnedFile {
            path: "onnx/model_quantized.onnx",
            size: 22_972_370,
            sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
        },
        tokenizer: PinnedFile {
            path: "tokenizer.json",
            size: 711_661,
            sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
        },
        similarity_range: (0.15, 0.65),
        knows_only_english: true,
        form: Form::MiniLm,
    },
    Preset {
        name: "multilingual",
        repository: "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
        revision: "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
        weights: PinnedFile {
            path: "onnx/model_quint8_avx2.onnx",
            size: 118_453_870,
            sha256: "98a01d88b7de996cdea58c32ca71208c09968d143798814b2ea09d3439dc334f",
        },
        tokenizer: PinnedFile {
            path: "tokenizer.json",
            size: 9_081_518,
            sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
        },
        similarity_range: (0.2, 0.7),
        knows_only_english: false,
        form: Form::LargeTable(Layout { name: "embeddings.word_embeddings.weight_quantized", width: 384 }),
    },
];
