//! Whoever made a request, once the token is checked.

use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, Instant};

use afore_memory::Memory;
use afore_model::{Code, Error, Result};
use afore_store::Grant;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use crate::Refusal;
use crate::host::Host;
use crate::rates::Allowance;

/// A request that lasts longer has its token checked again.
const TRUSTED_FOR: Duration = Duration::from_millis(100);
/// A stream that hears nothing looks again after this long, and so notices that its token has ended.
const QUIET: Duration = Duration::from_secs(15);

/// The caller of a route. Extract it, then [`Self::run`] the work.
#[derive(Clone)]
pub struct Visitor {
    pub(crate) host: Arc<Host>,
    pub(crate) allowance: Arc<Allowance>,
    token: String,
    grant: Option<Grant>,
    checked: Instant,
    /// The newest arrival that [`Self::changed`] has told of.
    heard: Arc<AtomicI64>,
}

impl Visitor {
    pub(crate) async fn admit(host: Arc<Host>, token: String) -> Result<Self> {
        let grant = crate::gate::grant_of(&host, token.clone()).await?;
        let allowance = host.rates.spend(grant.as_ref().map_or("", |grant| &grant.device))?;
        let heard = Arc::new(AtomicI64::new(*host.changes.borrow()));
        Ok(Self { host, allowance, token, grant, checked: Instant::now(), heard })
    }

    /// What the token allows; `None` on the local page, which may do everything.
    pub fn grant(&self) -> Option<&Grant> {
        self.grant.as_ref()
    }

    /// Runs `work` on a memory that sees and writes only what the token allows.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Memory) -> Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        if self.checked.elapsed() > TRUSTED_FOR {
            crate::gate::grant_of(&self.host, self.token.clone()).await?;
        }
        Ok(self.host.run(self.grant.clone(), work).await?)
    }

    /// Returns when records may have arrived since the request began or this last returned.
    pub async fn changed(&self) {
        let (mut changes, heard) = (self.host.changes.clone(), self.heard.load(Ordering::Relaxed));
        let _ = tokio::time::timeout(QUIET, async { changes.wait_for(|last| *last != heard).await.map(drop) }).await;
        self.heard.store(*changes.borrow(), Ordering::Relaxed);
    }

    /// Counts a stream against the device's limit until the result is dropped.
    pub fn open_stream(&self) -> Result<impl Send + Sync + use<>, Refusal> {
        Ok((self.allowance.stream()?, self.host.metrics.count_stream()))
    }
}

impl<S: Sync> FromRequestParts<S> for Visitor {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let unguarded = || Error::new(Code::Internal, "This route is not behind the token check.").into();
        parts.extensions.get().cloned().ok_or_else(unguarded)
    }
}
