//! Counts for Prometheus, in its text format. Labels hold routes and statuses, never a user's text.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use afore_model::{Code, Error};
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;

use crate::{Refusal, Tokens, Visitor};

const BUCKETS: [f64; 8] = [0.005, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0, f64::INFINITY];

#[derive(Default)]
pub struct Metrics {
    routes: Mutex<BTreeMap<String, Route>>,
    received: AtomicU64,
    sent: AtomicU64,
    /// Each open stream holds a clone.
    streams: Arc<()>,
}

#[derive(Default)]
struct Route {
    statuses: BTreeMap<u16, u64>,
    within: [u64; BUCKETS.len()],
    seconds: f64,
}

impl Metrics {
    pub fn count_request(&self, route: &str, status: StatusCode, took: Duration) {
        let mut routes = self.routes.lock().unwrap_or_else(PoisonError::into_inner);
        let (route, seconds) = (routes.entry(route.to_owned()).or_default(), took.as_secs_f64());
        *route.statuses.entry(status.as_u16()).or_default() += 1;
        route.within.iter_mut().zip(BUCKETS).for_each(|(count, bound)| *count += u64::from(seconds <= bound));
        route.seconds += seconds;
    }

    pub fn count_records(&self, received: u64, sent: u64) {
        self.received.fetch_add(received, Ordering::Relaxed);
        self.sent.fetch_add(sent, Ordering::Relaxed);
    }

    pub fn count_stream(&self) -> Arc<()> {
        Arc::clone(&self.streams)
    }

    fn render(&self, records: u64, devices: u64) -> Result<String, std::fmt::Error> {
        let mut text = String::new();
        for (name, kind, help, value) in [
            ("records", "gauge", "Records in the log.", records),
            ("devices", "gauge", "Devices with a token.", devices),
            ("streams", "gauge", "Open event streams.", Arc::strong_count(&self.streams) as u64 - 1),
            ("sync_received_total", "counter", "Records taken from devices.", self.received.load(Ordering::Relaxed)),
            ("sync_sent_total", "counter", "Records sent to devices.", self.sent.load(Ordering::Relaxed)),
        ] {
            writeln!(text, "# HELP afore_{name} {help}\n# TYPE afore_{name} {kind}\nafore_{name} {value}")?;
        }
        let routes = self.routes.lock().unwrap_or_else(PoisonError::into_inner);
        writeln!(text, "# HELP afore_requests_total Requests answered.\n# TYPE afore_requests_total counter")?;
        for (name, route) in routes.iter() {
            for (status, count) in &route.statuses {
                writeln!(text, "afore_requests_total{{route={name:?},status=\"{status}\"}} {count}")?;
            }
        }
        writeln!(text, "# HELP afore_request_seconds Time to answer.\n# TYPE afore_request_seconds histogram")?;
        for (name, Route { within, seconds, .. }) in routes.iter() {
            for (count, bound) in within.iter().zip(BUCKETS) {
                let bound = if bound.is_finite() { bound.to_string() } else { "+Inf".to_owned() };
                writeln!(text, "afore_request_seconds_bucket{{route={name:?},le=\"{bound}\"}} {count}")?;
            }
            writeln!(text, "afore_request_seconds_sum{{route={name:?}}} {seconds}")?;
            writeln!(text, "afore_request_seconds_count{{route={name:?}}} {}", within[BUCKETS.len() - 1])?;
        }
        Ok(text)
    }
}

pub async fn metrics(visitor: Visitor) -> Result<impl IntoResponse, Refusal> {
    if visitor.grant().is_some_and(|grant| grant.projects.is_some()) {
        return Err(Error::new(
            Code::Forbidden,
            "Metrics cover all projects. Use a token that is not limited to some.",
        )
        .into());
    }
    let (host, records) = (&visitor.host, visitor.host.changes.borrow().unsigned_abs());
    let devices = host.blocking(|host| Tokens(&*host.backend).list()).await?.len() as u64;
    let text = host.metrics.render(records, devices).unwrap_or_default();
    Ok(([(header::CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")], text))
}
