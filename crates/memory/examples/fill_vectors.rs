//! Gives a generated history its vectors in seconds rather than half an hour, for `bench/run.py scale`.
//!
//! Its messages are made of a few thousand real lines. Each line is embedded once by the default model, and a passage
//! gets the length-weighted sum of its lines' vectors, plus noise. Prints, as JSON, how much of the exact top ten a
//! search of the index finds. With a COUNT, it does the same for a temporary index of at least that many vectors.

use std::error::Error;
use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use afore_embed::{Context, Embedder, Model, Settings};
use afore_model::{Id, Passage, Time};
use afore_search::{Embed, VectorIndex};
use afore_store::{Draft, Durability, Store, fingerprint, replace_file};
use fastrand::Rng;
use rustc_hash::FxHashMap;
use serde_json::{Value, json};

const USAGE: &str = "Usage: fill_vectors MODELS DATA LINES_FILE QUERIES_FILE [COUNT]";
/// The length of the noise beside a unit vector. It stands for the invented identifiers, which make every text differ.
const NOISE: f32 = 0.2;
/// Texts in the temporary store are this many paragraphs, each the size of one passage.
const PARAGRAPHS: u64 = 100;
const PARAGRAPH_BYTES: usize = 400;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// Texts, one on each line of a file, with their real vectors.
struct Lines {
    text: String,
    /// Where each line starts in `text`, and last where `text` ends.
    starts: Vec<usize>,
    vectors: Vec<Vec<f32>>,
}

impl Lines {
    /// The vectors are kept beside the file for the next run.
    fn embed(path: &Path, model: &Model, embedder: &Embedder) -> Outcome<Self> {
        let text = fs::read_to_string(path)?;
        let lines: Vec<&str> = text.split_terminator('\n').collect();
        let cache = path.with_extension(format!("{}-{:x}.f32", model.tag(), fingerprint(&text)));
        if !cache.exists() {
            replace_file(
                &cache,
                &embedder.passages(&lines)?.concat().into_iter().flat_map(f32::to_le_bytes).collect::<Vec<_>>(),
            )?;
        }
        let values: Vec<f32> = fs::read(&cache)?.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
        let dimensions =
            values.len().checked_div(lines.len()).ok_or_else(|| format!("{} is empty.", path.display()))?;
        let starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Ok(Self { vectors: values.chunks(dimensions).map(<[f32]>::to_vec).collect(), starts, text })
    }

    /// The vector of the first line that holds `piece`. A passage may begin or end inside a line.
    fn vector_of(&self, piece: &str) -> Option<&[f32]> {
        let find = |needle: &str| memchr::memmem::find(self.text.as_bytes(), needle.as_bytes());
        let at = find(&format!("\n{piece}\n")).map(|at| at + 1).or_else(|| find(piece))?;
        Some(&self.vectors[self.starts.partition_point(|start| *start <= at) - 1])
    }

    /// The vector of a passage of one to four lines drawn at random.
    fn draw(&self, random: &mut Rng) -> Vec<f32> {
        let drawn = (0..random.usize(1..=4)).map(|_| random.usize(..self.vectors.len()));
        let parts: Vec<_> =
            drawn.map(|line| (self.starts[line + 1] - self.starts[line], &self.vectors[line][..])).collect();
        blend(&parts, random)
    }
}

/// The sum of vectors by their weights, with noise, at unit length.
fn blend(parts: &[(usize, &[f32])], random: &mut Rng) -> Vec<f32> {
    let mut sum = vec![0.0; parts[0].1.len()];
    for (weight, vector) in parts {
        sum.iter_mut().zip(*vector).for_each(|(sum, x)| *sum += *weight as f32 * x);
    }
    let length = |vector: &[f32]| vector.iter().map(|x| x * x).sum::<f32>().sqrt();
    // A uniform variable of width one has a variance of a twelfth.
    let width = NOISE * length(&sum) * (12.0 / sum.len() as f32).sqrt();
    sum.iter_mut().for_each(|x| *x += width * (random.f32() - 0.5));
    let scale = length(&sum).recip();
    sum.into_iter().map(|x| x * scale).collect()
}

/// Embeds all that is pending in `store`, and measures the index.
fn fill(store: &Store, index: &VectorIndex, embed: Embed, queries: &[Vec<f32>]) -> Outcome<Value> {
    let _claim = index.claim(std::time::Duration::ZERO)?.ok_or("Another process is embedding in this folder.")?;
    index.update(store, embed, &mut |_| ControlFlow::Continue(()))?;
    let recall = queries.iter().map(|query| f64::from(index.recall(query, 10))).sum::<f64>() / queries.len() as f64;
    Ok(json!({"vectors": index.state(store)?.passages, "recall": recall}))
}

fn fill_history(data: &Path, tag: &str, lines: &Lines, embedder: &Embedder, queries: &[Vec<f32>]) -> Outcome<Value> {
    let (mut known, mut random) = (FxHashMap::<String, Option<&[f32]>>::default(), Rng::with_seed(1));
    let mut vector = |text: &str| {
        // A short reply comes after the end of the turn before it, so there may be two invented endings.
        let pieces = text.split('\n').map(|piece| piece.rsplit_once(" item_").map_or(piece, |(real, _)| real).trim());
        let mut part = |piece: &str| {
            Some((piece.len() + 1, (*known.entry(piece.to_owned()).or_insert_with(|| lines.vector_of(piece)))?))
        };
        let parts: Vec<_> = pieces.filter_map(&mut part).collect();
        // Masking a secret makes a line that the file lacks.
        if parts.is_empty() { embedder.query(text) } else { Ok(blend(&parts, &mut random)) }
    };
    let store = Store::open(&data.join("afore.db"))?;
    fill(&store, &VectorIndex::at(data, tag), &mut |texts| texts.iter().map(|text| vector(text)).collect(), queries)
}

/// The store holds only placeholders, a few long ones being far quicker to write than a million short ones.
fn fill_temporary(count: u64, lines: &Lines, queries: &[Vec<f32>]) -> Outcome<Value> {
    let (folder, file, mut random) = (tempfile::tempdir()?, Id::random(), Rng::with_seed(2));
    let (mut store, padding) = (Store::open(&folder.path().join("afore.db"))?, "x".repeat(PARAGRAPH_BYTES));
    let mut drafts = (0..count.div_ceil(PARAGRAPHS)).map(|item| {
        let text = (0..PARAGRAPHS).map(|paragraph| format!("{item}-{paragraph}{padding}\n\n")).collect();
        Draft::new(
            Id::random(),
            Time(item as i64),
            Passage { file, heading: String::new(), line: 1, end_line: 1, text },
        )
    });
    store.write(Durability::Later, |writer| {
        drafts.try_for_each(|draft| writer.put(&draft, file, "cli@bench").map(drop))
    })?;
    let mut embed = |texts: &[&str]| Ok(texts.iter().map(|_| lines.draw(&mut random)).collect());
    let report = fill(&store, &VectorIndex::at(folder.path(), "drawn"), &mut embed, queries)?;
    if report["vectors"].as_u64() < Some(count) {
        return Err(format!("Only {} vectors were made. Raise PARAGRAPH_BYTES.", report["vectors"]).into());
    }
    Ok(report)
}

fn main() -> Outcome<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [models, data, lines, queries, rest @ ..] = &arguments[..] else { return Err(USAGE.into()) };
    let count: Option<u64> = rest.first().map(|count| count.parse()).transpose()?;
    let models = Path::new(models);
    let context = Context { models, home: models, offline: true, variable: &|_| None };
    let model = Model::choose(&Settings::default(), &context)?.ok_or("There is no default model.")?;
    let embedder = model.load()?;
    let lines = Lines::embed(lines.as_ref(), &model, &embedder)?;
    let queries =
        fs::read_to_string(queries)?.lines().map(|query| embedder.query(query)).collect::<Result<Vec<_>, _>>()?;
    std::thread::scope(|scope| {
        let (lines, queries) = (&lines, &queries);
        let temporary = count.map(|count| scope.spawn(move || fill_temporary(count, lines, queries)));
        let history = fill_history(data.as_ref(), model.tag(), lines, &embedder, queries)?;
        let temporary =
            temporary.map(|thread| thread.join().expect("the thread has reported its panic")).transpose()?;
        println!("{}", json!({"lines": lines.vectors.len(), "history": history, "temporary": temporary}));
        Ok(())
    })
}
