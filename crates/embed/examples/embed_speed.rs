//! Times a model, and prints seconds as JSON: `embed_speed MODELS_FOLDER MODEL QUERY [FILE]`.
//!
//! The file holds one passage on each line, as a JSON string. Their vectors are written beside it, as 32-bit floats.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Instant;

use afore_embed::{Context, Model, Settings};
use serde_json::json;

const REPEATS: usize = 21;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn timed<T>(work: impl FnOnce() -> afore_model::Result<T>) -> Outcome<(T, f64)> {
    let start = Instant::now();
    Ok((work()?, start.elapsed().as_secs_f64()))
}

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [models, name, query, rest @ ..] = arguments.as_slice() else {
        return Err("Usage: embed_speed MODELS_FOLDER MODEL QUERY [FILE]".into());
    };
    let models = Path::new(models);
    let context = Context { models, home: models, offline: false, variable: &|name| std::env::var(name).ok() };
    let settings = Settings { model: Some(name.clone()), ..Settings::default() };
    let model = Model::choose(&settings, &context)?.ok_or("Name a model.")?;
    model.download(&mut |_, _| {})?;

    let (_, first_query) = timed(|| model.load_for_one_query()?.query(query))?;
    let (embedder, load) = timed(|| model.load())?;
    let mut queries = (0..REPEATS).map(|_| Ok(timed(|| embedder.query(query))?.1)).collect::<Outcome<Vec<_>>>()?;
    queries.sort_by(f64::total_cmp);
    let instructions = afore_minilm::Kernel::available().next().map(afore_minilm::Kernel::name);
    let mut report =
        json!({"instructions": instructions, "first_query": first_query, "load": load, "query": queries[REPEATS / 2]});

    if let Some(file) = rest.first().map(Path::new) {
        let texts = fs::read_to_string(file)?.lines().map(serde_json::from_str).collect::<Result<Vec<String>, _>>()?;
        let (vectors, seconds) = timed(|| embedder.passages(&texts.iter().map(String::as_str).collect::<Vec<_>>()))?;
        let bytes: Vec<u8> = vectors.into_iter().flatten().flat_map(f32::to_le_bytes).collect();
        fs::write(file.with_extension("f32"), bytes)?;
        report["passages"] = seconds.into();
    }
    println!("{report}");
    Ok(())
}
