//! Times a model: `embed_speed MODELS_FOLDER MODEL [FILE]`, where the file holds one passage on each line.

use std::error::Error;
use std::path::Path;
use std::time::Instant;

use afore_embed::{Context, Model, Settings};

const QUERY: &str = "why did we move the session cache out of redis?";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [models, name, passages @ ..] = arguments.as_slice() else {
        return Err("Usage: embed_speed MODELS_FOLDER MODEL [FILE]".into());
    };
    let models = Path::new(models);
    let context = Context { models, home: models, offline: false, variable: &|name| std::env::var(name).ok() };
    let settings = Settings { model: Some(name.clone()), ..Settings::default() };
    let model = Model::choose(&settings, &context)?.ok_or("Name a model.")?;
    model.download(&mut |_, _| {})?;

    let start = Instant::now();
    model.load_for_one_query()?.query(QUERY)?;
    println!("load for one query, and that query: {:.1?}", start.elapsed());

    let start = Instant::now();
    let embedder = model.load()?;
    let load = start.elapsed();
    let mut queries = Vec::new();
    for _ in 0..21 {
        let start = Instant::now();
        embedder.query(QUERY)?;
        queries.push(start.elapsed());
    }
    queries.sort();
    println!("load {load:.1?}, median query {:.1?}", queries[queries.len() / 2]);

    for file in passages {
        let text = std::fs::read_to_string(file)?;
        let lines: Vec<_> = text.lines().collect();
        let start = Instant::now();
        embedder.passages(&lines)?;
        println!("{file}: {:.0} passages a second", lines.len() as f64 / start.elapsed().as_secs_f64());
    }
    Ok(())
}
