//! Listening, and the layers around the routes.

use std::net::{SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use afore_model::{Code, Error, Result};
use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::middleware::from_fn_with_state;
use axum::routing::get;
use axum_server::Handle;
use axum_server::tls_rustls::RustlsConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::backend::Backend;
use crate::error_response::ErrorResponse;
use crate::host::Host;
use crate::returning::{self, EarlierTokens, Peer};
use crate::settings::{Access, MAX_REQUEST_BYTES, Settings};
use crate::{api, gate, monitoring, page, request_log};

/// How long requests may take to finish once the server is told to stop.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(2);

/// A server that has its port and is ready to answer.
pub struct Server {
    /// Where it listens.
    pub address: SocketAddr,
    listener: TcpListener,
    tls: Option<RustlsConfig>,
    host: Arc<Host>,
    earlier: Option<EarlierTokens>,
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
            earlier: None,
        })
    }

    /// Has the local page also accept any token that starts with `key`, but only from this user's own programs on this
    /// machine, and only where the system can tell whose they are.
    #[must_use]
    pub fn accepting_earlier_tokens(mut self, key: String) -> Self {
        if let Access::Owner(current) = &self.host.access {
            self.earlier = Some(EarlierTokens { key, current: current.clone(), port: self.address.port() });
        }
        self
    }

    /// Its own address as a URL.
    pub fn url(&self) -> String {
        format!("{}://{}", if self.tls.is_some() { "https" } else { "http" }, self.address)
    }

    /// Answers until the process is told to stop. The `further` routes are behind the tokens too.
    pub fn run(self, further: Router) -> Result<()> {
        let failed = |cause: std::io::Error| Error::new(Code::Io, format!("The server failed: {cause}."));
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build().map_err(failed)?;
        let mut router = routes(&self.host, further);
        if let Some(earlier) = self.earlier {
            router = router.layer(from_fn_with_state(Arc::new(earlier), returning::renew));
        }
        let service = router.into_make_service_with_connect_info::<Peer>();
        let served = runtime.block_on(async {
            let handle = Handle::new();
            let stopping = stop_on_signal(handle.clone());
            tokio::spawn(async {
                if let Err(cause) = stopping.await {
                    tracing::warn!(%cause, "cannot listen for signals, so requests will not finish before a stop");
                }
            });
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
        runtime.shutdown_timeout(SHUTDOWN_TIMEOUT);
        served.map_err(failed)
    }
}

fn routes(host: &Arc<Host>, further: Router) -> Router {
    let guarded = api::routes()
        .merge(further)
        .fallback(async || ErrorResponse(Error::not_found("There is no such route. The JSON API is under /v1/.")))
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(from_fn_with_state(Arc::clone(host), gate::guard));
    let open = Router::new()
        .route("/health", get(monitoring::health))
        .route("/healthz", get(monitoring::health))
        .with_state(Arc::clone(host));
    let all = open.merge(page::routes()).merge(guarded);
    request_log::traced(all.layer(from_fn_with_state(Arc::clone(host), gate::outer)))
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
    #[cfg(windows)]
    {
        use tokio::signal::windows::{ctrl_break, ctrl_close};
        let (mut broken, mut closed) = (ctrl_break()?, ctrl_close()?);
        tokio::select! {
            _ = broken.recv() => {}
            _ = closed.recv() => {}
            _ = tokio::signal::ctrl_c() => {}
        }
    }
    handle.graceful_shutdown(Some(SHUTDOWN_TIMEOUT));
    Ok(())
}
