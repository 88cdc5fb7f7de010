//! Listening, and the table of routes.

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use afore_model::{Code, Error, Result};
use axum::extract::{DefaultBodyLimit, State};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
use axum::{Json, Router};
use axum_server::Handle;
use axum_server::tls_rustls::RustlsConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde_json::{Value, json};

use crate::host::Host;
use crate::{Backend, Refusal, api, events, gate, metrics, page, syncing};

/// The most that the body of any request but a sync may hold.
pub const MAX_REQUEST_BYTES: usize = 16 << 20;
/// Requests a second that one device may keep up.
pub const DEFAULT_RATE: u32 = 200;
/// How long requests may take to finish once the server is told to stop.
const FAREWELL: Duration = Duration::from_secs(2);

/// Who may come in.
#[derive(Debug, Clone)]
pub enum Access {
    /// A hub: each device with its own token.
    Devices,
    /// The local page: whoever has this one token, as the person at this machine.
    Owner(String),
}

/// How to serve.
#[derive(Debug, Clone)]
pub struct Settings {
    /// `HOST:PORT`, or a port on the loopback interface. Port 0 picks a free one.
    pub listen: String,
    /// Who may come in.
    pub access: Access,
    /// The PEM files of a certificate chain and its key.
    pub tls: Option<(PathBuf, PathBuf)>,
    /// Requests a second that one device may keep up.
    pub rate: u32,
}

/// A server that has its port and is ready to answer.
pub struct Server {
    /// Where it listens.
    pub address: SocketAddr,
    listener: TcpListener,
    tls: Option<RustlsConfig>,
    host: Arc<Host>,
}

impl Server {
    /// Takes the port.
    pub fn bind(backend: Arc<dyn Backend>, settings: &Settings) -> Result<Self> {
        let tls = settings.tls.as_ref().map(tls_config).transpose()?;
        let listen = match settings.listen.trim_start_matches(':').parse::<u16>() {
            Ok(port) => format!("127.0.0.1:{port}"),
            Err(_) => settings.listen.clone(),
        };
        let unusable = |cause: std::io::Error| {
            Error::new(Code::Io, format!("Could not listen on {listen}: {cause}. Give --listen a free HOST:PORT."))
        };
        let listener = TcpListener::bind(&listen).map_err(unusable)?;
        listener.set_nonblocking(true).map_err(unusable)?;
        Ok(Self {
            address: listener.local_addr().map_err(unusable)?,
            host: Host::start(backend, settings)?,
            listener,
            tls,
        })
    }

    /// Its own address as a URL.
    pub fn url(&self) -> String {
        format!("{}://{}", if self.tls.is_some() { "https" } else { "http" }, self.address)
    }

    /// Answers until the process is told to stop. The `further` routes are behind the tokens too.
    pub fn run(self, further: Router) -> Result<()> {
        let failed = |cause: std::io::Error| Error::new(Code::Io, format!("The server failed: {cause}."));
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build().map_err(failed)?;
        let service = routes(&self.host, further).into_make_service();
        let served = runtime.block_on(async {
            let handle = Handle::new();
            tokio::spawn(stop_on_signal(handle.clone()));
            let server =
                axum_server::from_tcp(self.listener)?.acceptor(axum_server::accept::NoDelayAcceptor).handle(handle);
            match self.tls {
                Some(tls) => {
                    server
                        .map(|plain| axum_server::tls_rustls::RustlsAcceptor::new(tls).acceptor(plain))
                        .serve(service)
                        .await
                }
                None => server.serve(service).await,
            }
        });
        runtime.shutdown_timeout(FAREWELL);
        served.map_err(failed)
    }
}

fn routes(host: &Arc<Host>, further: Router) -> Router {
    let guarded = Router::new()
        .route("/v1/sync", post(syncing::sync))
        .route("/v1/vectors", post(syncing::vectors))
        .route("/v1/devices", get(syncing::devices))
        .route("/v1/events", get(events::events))
        .route("/metrics", get(metrics::metrics))
        .merge(api::routes())
        .merge(further)
        .fallback(async || Refusal(Error::not_found("There is no such route. The JSON API is under /v1/.")))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(from_fn_with_state(Arc::clone(host), gate::guard));
    let open = Router::new().route("/health", get(health)).route("/healthz", get(health)).with_state(Arc::clone(host));
    open.merge(page::routes()).merge(guarded).layer(from_fn_with_state(Arc::clone(host), gate::outer))
}

/// Anyone may ask, so the answer says no more than whether the storage responds.
async fn health(State(host): State<Arc<Host>>) -> Result<Json<Value>, Refusal> {
    let probed = host.blocking(|host| host.backend.entry("identity")).await;
    probed.map_err(|_| Error::new(Code::Unreachable, "The hub cannot use its storage."))?;
    Ok(Json(json!({ "ok": true })))
}

fn tls_config((chain, key): &(PathBuf, PathBuf)) -> Result<RustlsConfig> {
    let unusable = |path: &PathBuf, cause: &dyn std::fmt::Display| {
        Error::new(Code::Config, format!("Could not use {} for TLS: {cause}. It must be a PEM file.", path.display()))
    };
    let certificates =
        CertificateDer::pem_file_iter(chain).and_then(Iterator::collect).map_err(|cause| unusable(chain, &cause))?;
    let secret = PrivateKeyDer::from_pem_file(key).map_err(|cause| unusable(key, &cause))?;
    let config = rustls::ServerConfig::builder_with_provider(afore_net::cryptography())
        .with_safe_default_protocol_versions()
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(certificates, secret))
        .map_err(|cause| unusable(chain, &cause))?;
    Ok(RustlsConfig::from_config(Arc::new(config)))
}

async fn stop_on_signal(handle: Handle<SocketAddr>) -> std::io::Result<()> {
    #[cfg(unix)]
    {
        let mut terminate = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
        tokio::select! {
            _ = terminate.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await?;
    handle.graceful_shutdown(Some(FAREWELL));
    Ok(())
}
