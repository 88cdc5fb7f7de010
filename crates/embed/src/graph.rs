//! Runs any BERT-style ONNX export, through rten.

use std::fmt::Display;
use std::path::Path;
use std::sync::Arc;

use afore_model::{Code, Error, Result};
use rten::{ModelOptions, NodeId, RunOptions, ThreadPool, Value};

use crate::settings::Pooling;
use crate::vector;
use crate::word_table::{Layout, WordTable};

pub(crate) struct Graph {
    graph: rten::Model,
    inputs: Vec<(NodeId, Input)>,
    word_table: Option<(NodeId, WordTable)>,
    output: NodeId,
    pooling: Pooling,
}

#[derive(Clone, Copy)]
enum Input {
    Tokens,
    Mask,
    Segments,
}

thread_local! {
    /// A text is too short to gain from several cores, so each caller keeps rten to one.
    static ONE_CORE: Arc<ThreadPool> = Arc::new(ThreadPool::with_num_threads(1));
}

impl Graph {
    pub fn load(path: &Path, pooling: Pooling, word_table: Option<Layout>, prepack: bool) -> Result<Self> {
        let mut options = ModelOptions::with_all_ops();
        options.prepack_weights(prepack);
        let parts = word_table.map(|layout| WordTable::take_out(path, layout));
        let (graph, word_table) = match parts.transpose().map_err(|cause| unreadable(path, cause))? {
            Some((table, rest)) => (options.load(rest), Some(table)),
            None => (options.load_file(path), None),
        };
        let graph = graph.map_err(|cause| unreadable(path, cause))?;
        let word_table = word_table.map(|table| graph.node_id(table.layout.name).map(|id| (id, table)));
        let word_table = word_table.transpose().map_err(incompatible)?;
        let others = graph.input_ids().iter().filter(|id| word_table.as_ref().is_none_or(|(table, _)| table != *id));
        let inputs = others.map(|&id| match graph.node_info(id).and_then(|node| node.name()) {
            Some("input_ids") => Ok((id, Input::Tokens)),
            Some("attention_mask") => Ok((id, Input::Mask)),
            Some("token_type_ids") => Ok((id, Input::Segments)),
            other => Err(incompatible(format!("it asks for the input {}", other.unwrap_or_default()))),
        });
        let inputs = inputs.collect::<Result<_>>()?;
        let output = graph.find_node("sentence_embedding").or(graph.output_ids().first().copied());
        let output = output.ok_or_else(|| incompatible("it has no output"))?;
        Ok(Self { graph, inputs, word_table, output, pooling })
    }

    /// The text's vector, of any length.
    pub fn run(&self, tokens: &[u32]) -> Result<Option<Vec<f32>>> {
        let tokens: Vec<_> = tokens.iter().map(|token| token.cast_signed()).collect();
        let inputs = self.inputs.iter().map(|&(id, input)| {
            let values = match input {
                Input::Tokens if self.word_table.is_some() => (0..).take(tokens.len()).collect(),
                Input::Tokens => tokens.clone(),
                Input::Mask => vec![1; tokens.len()],
                Input::Segments => vec![0; tokens.len()],
            };
            Ok((id, Value::from_shape([1, tokens.len()], values).map_err(incompatible)?.into()))
        });
        let rows = self.word_table.iter().map(|(id, table)| {
            let rows = table.rows(&tokens).map_err(incompatible)?;
            Ok((*id, Value::from_shape([tokens.len(), table.layout.width], rows).map_err(incompatible)?.into()))
        });
        let inputs = inputs.chain(rows).collect::<Result<_>>()?;
        let options = RunOptions::default().with_thread_pool(Some(ONE_CORE.with(Arc::clone)));
        let [output] = self.graph.run_n(inputs, [self.output], Some(options)).map_err(incompatible)?;
        Ok(self.pool(output))
    }

    fn pool(&self, output: Value) -> Option<Vec<f32>> {
        if let Ok((_, pooled)) = output.clone().into_shape_vec::<f32, 2>() {
            return Some(pooled);
        }
        let ([_, _, width], states) = output.into_shape_vec::<f32, 3>().ok()?;
        match self.pooling {
            Pooling::Mean => (width > 0).then(|| vector::sum_rows(&states, width)),
            Pooling::Cls => states.get(..width).map(<[f32]>::to_vec),
        }
    }
}

pub(crate) fn unreadable(path: &Path, cause: impl Display) -> Error {
    let message = format!("Could not load {}: {cause}. Replace it with a BERT-style ONNX export.", path.display());
    Error::new(Code::Corrupt, message)
}

pub(crate) fn incompatible(cause: impl Display) -> Error {
    Error::new(Code::Config, format!("The sentence model cannot be run: {cause}. Choose another in embedding.model."))
}
