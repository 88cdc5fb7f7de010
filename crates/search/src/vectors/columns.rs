//! The files of a vector index: four columns of fixed width with one slot for each passage, and a small manifest.
//! A sorted index also has a file of clusters, which counts only while the manifest has its checksum.
//!
//! Slots are appended and flushed before the manifest counts them, so a killed writer loses only its last batch. The
//! columns never shrink, which is what makes it safe to map them.

use std::fs::{self, File};
use std::io::{BufWriter, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use afore_model::{IoContext, Result, Time};
use afore_store::{Facets, ItemFlags, Position, create_private_dir};
use memmap2::Mmap;
use serde::{Deserialize, Serialize};

use super::clusters::{Clusters, Vectors};
use super::generations::{self, CLUSTERS, COLUMNS};
use super::quantize;
use crate::disposable::empty_unless_read;
use crate::filter::Filter;

/// Raise these when the files, or the way text is cut into passages, change. Release 0.1.0 knows only the first.
const FORMAT: u32 = 1;
const SORTED_FORMAT: u32 = 2;
const MANIFEST: &str = "manifest.json";
const ENTRY_BYTES: usize = 48;
const SORTING_BUFFER_BYTES: usize = 2 << 20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    format: u32,
    slots: usize,
    /// Codes record each vector's side of this point. Its length is the number of dimensions.
    pub centre: Vec<f32>,
    /// How many vectors the centre is the mean of.
    pub centred_on: usize,
    /// Everything up to here is embedded.
    pub complete: Position,
    /// The rows of the scopes that were left out of that.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<i64>,
    /// How often the index was sorted, which is part of its files' names.
    #[serde(default)]
    generation: u32,
    /// The checksum of the clusters' file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clusters: Option<u64>,
}

/// One passage of one item.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// 0 in a slot that was erased.
    pub row: i64,
    pub facets: Facets,
    /// Of the item's whole text, by which a stale entry is known.
    pub fingerprint: i64,
    /// Of the text that was embedded, by which its vector is used again.
    pub key: i64,
    /// The passage's bytes in the item's text.
    pub span: Range<usize>,
}

impl Entry {
    fn encode(&self) -> Vec<u8> {
        let Facets { traits, scope, time, thread, turn } = self.facets;
        let narrow = [traits.0, scope as u32, thread as u32, turn as u32, self.span.start as u32, self.span.end as u32];
        let wide = [time.0, self.fingerprint, self.key];
        narrow.into_iter().flat_map(u32::to_le_bytes).chain(wide.into_iter().flat_map(i64::to_le_bytes)).collect()
    }

    #[inline]
    fn decode(row: i64, bytes: &[u8]) -> Self {
        let narrow = |field: usize| u32::from_le_bytes(bytes.as_chunks().0[field]);
        let wide = |field: usize| i64::from_le_bytes(bytes.as_chunks().0[3 + field]);
        let (scope, thread, turn) = (narrow(1).into(), narrow(2).into(), narrow(3).into());
        let facets = Facets { traits: ItemFlags(narrow(0)), scope, time: Time(wide(0)), thread, turn };
        Self { row, facets, fingerprint: wide(1), key: wide(2), span: narrow(4) as usize..narrow(5) as usize }
    }
}

/// The index as of one manifest. One that is missing or damaged is simply empty.
#[derive(Default)]
pub struct Columns {
    pub manifest: Manifest,
    folder: PathBuf,
    maps: Vec<Mmap>,
    /// The manifest as read, by which a change is noticed.
    raw: Vec<u8>,
    clusters: OnceLock<Clusters>,
}

impl Columns {
    pub fn open(folder: &Path) -> Self {
        let mut columns = Self::default();
        columns.refresh(folder);
        columns
    }

    /// Costs one small read if nothing has changed.
    pub fn refresh(&mut self, folder: &Path) {
        let path = folder.join(MANIFEST);
        let raw = empty_unless_read(&path, fs::read(&path));
        if raw != self.raw || folder != self.folder {
            let mapped = if raw.is_empty() { Ok(Default::default()) } else { Self::map(folder, &raw) };
            // The index may have been sorted, and these files removed, since the manifest was read.
            if mapped.is_err() && fs::read(&path).is_ok_and(|now| now != raw) {
                return self.refresh(folder);
            }
            let (manifest, maps) = empty_unless_read(folder, mapped);
            *self = Self { manifest, folder: folder.to_owned(), maps, raw, clusters: OnceLock::new() };
        }
    }

    #[expect(unsafe_code, reason = "the files never shrink, and any bytes in them are valid")]
    fn map(folder: &Path, raw: &[u8]) -> std::io::Result<(Manifest, Vec<Mmap>)> {
        let manifest: Manifest = serde_json::from_slice(raw)?;
        if ![FORMAT, SORTED_FORMAT].contains(&manifest.format) {
            tracing::debug!(format = manifest.format, "the vectors are in another format");
            return Ok(Default::default());
        }
        let columns = COLUMNS.into_iter().zip(widths(manifest.centre.len())).filter(|_| manifest.slots > 0);
        let maps = columns.map(|(name, width)| {
            let map = unsafe { Mmap::map(&File::open(generations::path(folder, name, manifest.generation))?) }?;
            let is_whole = map.len() >= manifest.slots.saturating_mul(width);
            if is_whole { Ok(map) } else { Err(std::io::Error::other(format!("the file `{name}` is cut short"))) }
        });
        let maps = maps.collect::<std::io::Result<_>>()?;
        Ok((manifest, maps))
    }

    pub fn len(&self) -> usize {
        self.manifest.slots
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn rows(&self) -> impl Iterator<Item = i64> {
        self.cells(0, 0..self.len()).as_chunks().0.iter().map(|row| u32::from_le_bytes(*row).into())
    }

    pub fn entry(&self, slot: usize) -> Entry {
        let row = u32::from_le_bytes(self.cells(0, slot..slot + 1).as_chunks().0[0]);
        Entry::decode(row.into(), self.cells(1, slot..slot + 1))
    }

    /// Tells whether a slot is not erased and passes `filter`.
    pub fn passing(&self, filter: &Filter) -> impl Fn(&usize) -> bool + Copy {
        let rows = self.cells(0, 0..self.len()).as_chunks().0;
        let entries = self.cells(1, 0..self.len()).as_chunks::<ENTRY_BYTES>().0;
        move |slot| {
            let entry = Entry::decode(u32::from_le_bytes(rows[*slot]).into(), &entries[*slot]);
            entry.row != 0 && filter.accepts(entry.row, &entry.facets)
        }
    }

    pub fn codes(&self, slots: Range<usize>) -> &[u8] {
        self.cells(2, slots)
    }

    pub fn vector(&self, slot: usize) -> &[u8] {
        self.cells(3, slot..slot + 1)
    }

    pub fn vectors(&self) -> Vectors<'_> {
        Vectors { bytes: self.cells(3, 0..self.len()), centre: &self.manifest.centre }
    }

    /// Read on first use. They hold no slot if their file is missing or damaged.
    pub fn clusters(&self) -> &Clusters {
        self.clusters.get_or_init(|| {
            let Some(checksum) = self.manifest.clusters else { return Clusters::default() };
            let path = generations::path(&self.folder, CLUSTERS, self.manifest.generation);
            Clusters::decode(empty_unless_read(&path, fs::read(&path)), checksum, self.vectors()).unwrap_or_else(|| {
                tracing::debug!("the clusters do not fit the vectors, so all are compared");
                Clusters::default()
            })
        })
    }

    /// Whether a slot is erased, or holds a vector of unit length that agrees with its code.
    pub fn is_sound(&self, slot: usize) -> bool {
        let vector = quantize::from_bytes(self.vector(slot));
        let is_erased = self.entry(slot).row == 0;
        if is_erased {
            return self.vector(slot).iter().all(|byte| *byte == 0);
        }
        (0.5..2.0).contains(&vector.iter().map(|x| x * x).sum::<f32>())
            && quantize::to_code(&vector, &self.manifest.centre) == self.codes(slot..slot + 1)
    }

    fn cells(&self, column: usize, slots: Range<usize>) -> &[u8] {
        let width = widths(self.manifest.centre.len())[column];
        self.maps.get(column).map_or(&[], |map| &map[slots.start * width..slots.end * width])
    }

    /// Adds passages with their 8-bit vectors. The caller holds the write lock, as for every change below.
    pub fn append(&mut self, passages: &[(Entry, Vec<u8>)]) -> Result<()> {
        let mut manifest = self.manifest.clone();
        if let Some((_, first)) = passages.first().filter(|_| self.is_empty()) {
            manifest.centre = vec![0.0; quantize::from_bytes(first).len()];
        }
        let mut cells: [Vec<u8>; 4] = Default::default();
        for (entry, vector) in passages {
            cells[0].extend((entry.row as u32).to_le_bytes());
            cells[1].extend(entry.encode());
            cells[2].extend(quantize::to_code(&quantize::from_bytes(vector), &manifest.centre));
            cells[3].extend(vector);
        }
        create_private_dir(&self.folder)?;
        for (column, (cells, width)) in cells.iter().zip(widths(manifest.centre.len())).enumerate() {
            self.overwrite(column, [(manifest.slots * width, cells.as_slice())])?;
        }
        manifest.slots += passages.len();
        self.save(manifest)
    }

    /// Writes the index anew with its slots in the order of `groups`, less those that are erased by now.
    ///
    /// Slots get other numbers, so the caller also holds the right to embed, and keeps no number.
    pub fn sort(&mut self, mut groups: Vec<Vec<usize>>) -> Result<()> {
        for slots in &mut groups {
            slots.retain(|slot| self.entry(*slot).row != 0);
            // An agent searches one project, which can then pass over the others.
            slots.sort_by_cached_key(|slot| self.entry(*slot).facets.scope);
        }
        self.remove_leftovers()?;
        let outcome = self.write_sorted(&groups).and_then(|manifest| self.save(manifest));
        outcome.and(self.remove_leftovers())
    }

    fn write_sorted(&self, groups: &[Vec<usize>]) -> Result<Manifest> {
        let clusters = Clusters::of(groups, self.vectors(), |slot| self.entry(slot).facets.scope);
        let generation = self.manifest.generation + 1;
        for (column, name) in COLUMNS.into_iter().enumerate() {
            self.write(name, generation, |file| {
                let mut file = BufWriter::with_capacity(SORTING_BUFFER_BYTES, file);
                groups.iter().flatten().try_for_each(|slot| file.write_all(self.cells(column, *slot..slot + 1)))?;
                file.flush()
            })?;
        }
        let checksum = self.write_clusters(&clusters, generation)?;
        afore_files::flush_folder(&self.folder);
        let (slots, centred_on) = (clusters.end(), self.manifest.centred_on.min(clusters.end()));
        Ok(Manifest { slots, centred_on, generation, clusters: Some(checksum), ..self.manifest.clone() })
    }

    /// In place like the columns, so that a crash leaves no draft with what is erased later. Returns the checksum.
    fn write_clusters(&self, clusters: &Clusters, generation: u32) -> Result<u64> {
        let (bytes, checksum) = clusters.encode();
        self.write(CLUSTERS, generation, |file| {
            file.write_all(&bytes).and_then(|()| file.set_len(bytes.len() as u64))
        })?;
        Ok(checksum)
    }

    /// Removes what an interrupted sort left behind.
    pub fn remove_leftovers(&mut self) -> Result<()> {
        self.refresh(&self.folder.clone());
        generations::remove_others(&self.folder, self.manifest.generation)
    }

    /// Fills these slots with zeroes, and takes them out of the clusters.
    pub fn erase(&mut self, slots: &[usize]) -> Result<()> {
        self.remove_leftovers()?;
        // A damaged file of clusters may still hold their traces, and is emptied.
        let touches = |clusters: &Clusters| slots.iter().any(|slot| *slot < clusters.end() || clusters.end() == 0);
        if self.manifest.clusters.is_some() && touches(self.clusters()) {
            let clusters = self.clusters().without(slots, self.vectors());
            let checksum = self.write_clusters(&clusters, self.manifest.generation)?;
            self.save(Manifest { clusters: Some(checksum), ..self.manifest.clone() })?;
        }
        // Rows go last, so that a slot which looks erased is.
        for (column, width) in
            widths(self.manifest.centre.len()).into_iter().enumerate().rev().filter(|_| !slots.is_empty())
        {
            let zeroes = vec![0; width];
            self.overwrite(column, slots.iter().map(|slot| (slot * width, zeroes.as_slice())))?;
        }
        Ok(())
    }

    /// Moves the centre to the mean of all vectors and writes the codes again. One person's texts all lean the same
    /// way, so without this many bits would be alike in every code. Interrupted, it costs a little recall until redone.
    pub fn recentre(&mut self) -> Result<()> {
        let vectors = || (0..self.len()).map(|slot| quantize::from_bytes(self.vector(slot)));
        let mut centre = vec![0.0; self.manifest.centre.len()];
        vectors().for_each(|vector| centre.iter_mut().zip(vector).for_each(|(sum, x)| *sum += x / self.len() as f32));
        let is_erased = self.rows().map(|row| row == 0);
        let code = |(vector, is_erased): (Vec<f32>, bool)| {
            quantize::to_code(if is_erased { &centre } else { &vector }, &centre)
        };
        self.overwrite(2, [(0, vectors().zip(is_erased).flat_map(code).collect::<Vec<_>>().as_slice())])?;
        self.save(Manifest { centre, centred_on: self.len(), ..self.manifest.clone() })
    }

    /// [`Self::mark_complete`], but for the scopes in these rows.
    pub fn mark_complete_without(&mut self, position: Position, left_out: &[i64]) -> Result<()> {
        self.manifest.left_out = left_out.to_vec();
        self.mark_complete(position)
    }

    pub fn mark_complete(&mut self, complete: Position) -> Result<()> {
        create_private_dir(&self.folder)?;
        self.save(Manifest { complete, ..self.manifest.clone() })
    }

    fn save(&mut self, manifest: Manifest) -> Result<()> {
        let format = if manifest.generation == 0 { FORMAT } else { SORTED_FORMAT };
        let json = serde_json::to_vec(&Manifest { format, ..manifest }).expect("a manifest is plain data");
        afore_files::replace_file(&self.folder.join(MANIFEST), &json)?;
        self.refresh(&self.folder.clone());
        Ok(())
    }

    fn overwrite<'a>(&self, column: usize, pieces: impl IntoIterator<Item = (usize, &'a [u8])>) -> Result<()> {
        self.write(COLUMNS[column], self.manifest.generation, |file| {
            pieces.into_iter().try_for_each(|(offset, bytes)| {
                file.seek(SeekFrom::Start(offset as u64))?;
                file.write_all(bytes)
            })
        })
    }

    fn write(&self, name: &str, generation: u32, change: impl FnOnce(&mut File) -> std::io::Result<()>) -> Result<()> {
        let path = generations::path(&self.folder, name, generation);
        let opened = File::options().create(true).write(true).truncate(false).open(&path);
        opened.and_then(|mut file| change(&mut file).and_then(|()| file.sync_data())).at("write", &path)
    }
}

fn widths(dimensions: usize) -> [usize; 4] {
    [4, ENTRY_BYTES, quantize::code_bytes(dimensions), quantize::vector_bytes(dimensions)]
}
