//! What one device may ask of one process, so that it cannot crowd out the others.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use afore_model::{Code, Error, Result};
use rustc_hash::FxHashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A device that was quiet may spend this many seconds' worth at once.
const BURST_SECONDS: f64 = 5.0;
/// Further requests wait.
const REQUESTS_AT_ONCE: usize = 8;
const STREAMS: usize = 32;

pub struct Rates {
    per_second: f64,
    devices: Mutex<FxHashMap<String, Arc<Allowance>>>,
}

pub struct Allowance {
    /// Requests left, as of when.
    bucket: Mutex<(f64, Instant)>,
    requests: Semaphore,
    streams: Arc<Semaphore>,
}

impl Rates {
    pub fn new(per_second: u32) -> Self {
        Self { per_second: per_second.into(), devices: Mutex::default() }
    }

    /// Counts one request.
    pub fn spend(&self, device: &str) -> Result<Arc<Allowance>> {
        let (rate, burst) = (self.per_second, self.per_second * BURST_SECONDS);
        let fresh = || Allowance {
            bucket: Mutex::new((burst, Instant::now())),
            requests: Semaphore::new(REQUESTS_AT_ONCE),
            streams: Arc::new(Semaphore::new(STREAMS)),
        };
        let mut devices = self.devices.lock().unwrap_or_else(PoisonError::into_inner);
        let allowance = devices.entry(device.to_owned()).or_insert_with(|| Arc::new(fresh()));
        let mut bucket = allowance.bucket.lock().unwrap_or_else(PoisonError::into_inner);
        let left = burst.min(bucket.0 + bucket.1.elapsed().as_secs_f64() * rate);
        if left < 1.0 {
            return Err(Error::new(
                Code::RateLimited,
                format!("A device may make {rate} requests a second. Wait, then try again."),
            ));
        }
        *bucket = (left - 1.0, Instant::now());
        Ok(Arc::clone(allowance))
    }
}

impl Allowance {
    /// Waits until few enough of the device's requests are in flight.
    pub async fn turn(&self) -> impl Sized {
        self.requests.acquire().await
    }

    pub fn stream(&self) -> Result<OwnedSemaphorePermit> {
        let message = || format!("A device may hold {STREAMS} streams open. Close one, then try again.");
        Arc::clone(&self.streams).try_acquire_owned().map_err(|_| Error::new(Code::RateLimited, message()))
    }
}
