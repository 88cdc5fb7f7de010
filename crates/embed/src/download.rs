//! Fetches a preset's files and keeps them true to their checksums.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use afore_files::Flush;
use afore_model::{Code, Error, IoContext, Result};
use afore_net::Network;
use sha2::{Digest, Sha256};
use ureq::Body;
use ureq::http::{Response, StatusCode, Uri};

use crate::folder::fingerprint;
use crate::preset::{PinnedFile, Preset};
use crate::settings::Context;

const DEFAULT_HUB: &str = "https://huggingface.co";
const STALL_TIMEOUT: Duration = Duration::from_secs(30);
const LOCK_POLL: Duration = Duration::from_millis(100);

/// A preset's place on disk and the way to fill it.
#[derive(Clone)]
pub(crate) struct Download {
    pub preset: &'static Preset,
    folder: PathBuf,
    hub: String,
    offline: bool,
    network: Network,
}

impl Download {
    pub fn new(preset: &'static Preset, context: &Context) -> Self {
        Self {
            preset,
            folder: context.models.join(preset.name),
            hub: context.first_set(&["HF_ENDPOINT"]).unwrap_or_else(|| DEFAULT_HUB.into()),
            offline: context.offline,
            network: Network::new(|names| context.first_set(names)),
        }
    }

    pub fn path(&self, file: &PinnedFile) -> PathBuf {
        self.folder.join(file.name())
    }

    fn beside(&self, file: &PinnedFile, suffix: &str) -> PathBuf {
        self.folder.join(format!("{}.{suffix}", file.name()))
    }

    fn has(&self, file: &PinnedFile) -> bool {
        size_of(&self.path(file)) == file.size
    }

    pub fn is_complete(&self) -> bool {
        self.preset.files().iter().all(|file| self.has(file))
    }

    /// Fetches the files that are missing.
    pub fn run(&self, progress: &mut dyn FnMut(u64, u64)) -> Result<()> {
        if self.is_complete() {
            return Ok(());
        }
        if self.offline {
            let message = format!(
                "The {} model is not downloaded, and AFORE_OFFLINE forbids downloads. Unset it, or {}.",
                self.preset.name,
                self.manual_advice()
            );
            return Err(Error::not_found(message));
        }
        fs::create_dir_all(&self.folder).at("create", &self.folder)?;
        let total = self.preset.files().iter().map(|file| file.size).sum();
        let _lock = self.lock(&mut |done| progress(done, total))?;
        let mut done = 0;
        for file in self.preset.files() {
            if !self.has(file) {
                let partial = self.beside(file, "part");
                tracing::debug!(path = %partial.display(), bytes = file.size, "downloading");
                self.fetch(file, &partial, &mut |received| progress(done + received, total))?;
            }
            done += file.size;
            progress(done, total);
        }
        Ok(())
    }

    /// Waits for any other downloader, passing on its progress. The system frees the lock of a killed process.
    fn lock(&self, progress: &mut dyn FnMut(u64)) -> Result<File> {
        let path = self.folder.join(".lock");
        let lock = File::create(&path).at("create", &path)?;
        let received =
            |file| if self.has(file) { file.size } else { size_of(&self.beside(file, "part")).min(file.size) };
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(cause)) => return Err(Error::io("lock", &path, &cause)),
                Err(TryLockError::WouldBlock) => progress(self.preset.files().map(received).iter().sum()),
            }
            std::thread::sleep(LOCK_POLL);
        }
    }

    /// Completes `partial` and puts it in place. After a failure, what arrived stays for the next run to go on from.
    fn fetch(&self, file: &PinnedFile, partial: &Path, progress: &mut dyn FnMut(u64)) -> Result<()> {
        let mut may_start_over = size_of(partial) > 0;
        loop {
            let before = size_of(partial);
            let outcome = if before < file.size { self.transfer(file, partial, progress) } else { Ok(()) };
            match outcome {
                Err(error) if size_of(partial) <= before => return Err(error),
                Err(error) => tracing::debug!(error = %error.for_log(), "a download broke off, and is resumed"),
                Ok(()) if sha256(partial).at("read", partial)? == file.sha256 => {
                    return afore_files::rename(partial, &self.path(file)).at("rename", partial);
                }
                Ok(()) => {
                    fs::remove_file(partial).at("remove", partial)?;
                    // The damage may have been in what an earlier run left.
                    if !std::mem::take(&mut may_start_over) {
                        return Err(self.failed(
                            file,
                            Code::Corrupt,
                            &"what arrived does not have the expected checksum",
                        ));
                    }
                }
            }
        }
    }

    /// Adds to `partial` what one response brings.
    fn transfer(&self, file: &PinnedFile, partial: &Path, progress: &mut dyn FnMut(u64)) -> Result<()> {
        let kept = size_of(partial);
        let response = self.request(file, kept)?;
        // A server may ignore the range and send the whole file.
        let mut received = if response.status() == StatusCode::PARTIAL_CONTENT { kept } else { 0 };
        let is_other_file = response.body().content_length().is_some_and(|length| length != file.size - received);
        // One byte too many is enough to fail the checksum, and an endless body cannot fill the disk.
        let mut body = response.into_body().into_reader().take(file.size - received + 1);
        // Windows does not shorten a file that is open only for appending.
        let mut output =
            File::options().create(true).write(true).truncate(false).open(partial).at("create", partial)?;
        output.set_len(received).and_then(|()| output.seek(SeekFrom::End(0))).at("write", partial)?;
        let mut buffer = vec![0; 1 << 16];
        loop {
            match body.read(&mut buffer) {
                Ok(0) => return output.sync_all().at("write", partial),
                Ok(count) => {
                    output.write_all(&buffer[..count]).at("write", partial)?;
                    received += count as u64;
                    progress(received.min(file.size));
                }
                Err(cause) => {
                    if is_other_file {
                        fs::remove_file(partial).at("remove", partial)?;
                    }
                    return Err(self.failed(file, Code::Io, &cause));
                }
            }
        }
    }

    /// Asks for the file from byte `start` on. Some mirrors keep only the main branch, which the checksum makes safe.
    fn request(&self, file: &PinnedFile, start: u64) -> Result<Response<Body>> {
        let (pinned, latest) = (self.url(file, self.preset.revision)?, self.url(file, "main")?);
        let agent = self.network.client(&pinned, true)?.timeout_per_read(Some(STALL_TIMEOUT)).build().new_agent();
        let get = |url| match start {
            0 => agent.get(url).call(),
            _ => agent.get(url).header("range", format!("bytes={start}-")).call(),
        };
        let response = match get(&pinned) {
            Err(ureq::Error::StatusCode(403 | 404)) => get(&latest),
            response => response,
        };
        response.map_err(|cause| self.failed(file, Code::Io, &cause))
    }

    fn url(&self, file: &PinnedFile, revision: &str) -> Result<Uri> {
        let url =
            format!("{}/{}/resolve/{revision}/{}", self.hub.trim_end_matches('/'), self.preset.repository, file.path);
        afore_net::parse_url(&url, "HF_ENDPOINT")
    }

    fn failed(&self, file: &PinnedFile, code: Code, cause: &dyn std::fmt::Display) -> Error {
        let url =
            self.url(file, self.preset.revision).map_or_else(|_| file.path.into(), |url| afore_net::displayed(&url));
        Error::new(code, format!("Could not download {url}: {cause}. Try again, or {}.", self.manual_advice()))
    }

    /// Checks the files against their checksums. A damaged one is moved aside, so that the next download replaces it.
    ///
    /// Hashing is too slow for every search, so a file that passed is trusted until its size or date changes, unless
    /// `thorough` is set.
    pub fn verify(&self, thorough: bool) -> Result<()> {
        for file in self.preset.files() {
            let (path, receipt) = (self.path(file), self.beside(file, "checked"));
            if !path.exists() {
                let name = self.preset.name;
                return Err(Error::not_found(format!(
                    "The {name} model is not downloaded. Run `afore index` to get it."
                )));
            }
            let state = format!("{} {}", file.sha256, fingerprint(&path)?);
            if !thorough && fs::read(&receipt).is_ok_and(|checked| checked == state.as_bytes()) {
                continue;
            }
            if sha256(&path).at("read", &path)? != file.sha256 {
                let advice = match fs::rename(&path, self.beside(file, "damaged")) {
                    Ok(()) => "Run `afore index` to download it again.",
                    Err(cause) => {
                        tracing::warn!(path = %path.display(), %cause, "could not move a damaged model file aside");
                        "Replace it, or remove it and run `afore index`."
                    }
                };
                return Err(Error::new(
                    Code::Corrupt,
                    format!("The model file {} is damaged. {advice}", path.display()),
                ));
            }
            // In a read-only folder the file is simply hashed each time.
            let noted = afore_files::replace(&receipt, Flush::Later, |file| {
                file.write_all(state.as_bytes()).at("write", &receipt)
            });
            if let Err(error) = noted {
                tracing::debug!(error = %error.for_log(), "could not note that a model file was checked");
            }
        }
        Ok(())
    }

    fn manual_advice(&self) -> String {
        let Preset { weights, tokenizer, repository, .. } = self.preset;
        format!("put {} and {} from {repository} in {}", weights.name(), tokenizer.name(), self.folder.display())
    }
}

fn size_of(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |metadata| metadata.len())
}

fn sha256(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher, mut buffer) = (File::open(path)?, Sha256::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hex::encode(hasher.finalize())),
            count => hasher.update(&buffer[..count]),
        }
    }
}
