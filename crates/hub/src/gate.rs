//! What every request passes before it reaches a route.

use std::future::ready;
use std::sync::Arc;
use std::time::{Duration, Instant};

use afore_model::{Code, Error, Result};
use afore_store::Grant;
use axum::extract::{MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderName, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;

use crate::host::Host;
use crate::{Access, MAX_REQUEST_BYTES, Refusal, Tokens, Visitor};

const DISCARD_PATIENCE: Duration = Duration::from_secs(5);

/// For all routes: refuses a foreign host name on the local page, and counts the request.
pub async fn outer(State(host): State<Arc<Host>>, request: Request, next: Next) -> Response {
    let (started, route) = (Instant::now(), request.extensions().get::<MatchedPath>().cloned());
    // Another site could point its own name at this machine, but not make the browser send an address in its place.
    let is_direct =
        |name: &str| name == "localhost" || name.trim_matches(['[', ']']).parse::<std::net::IpAddr>().is_ok();
    let authority = text(&request, header::HOST).and_then(|name| name.parse::<Authority>().ok());
    let response = match host.access {
        Access::Owner(_) if !authority.is_some_and(|authority| is_direct(authority.host())) => {
            Refusal(Error::new(Code::Forbidden, "Open this page by the address that `afore ui` printed."))
                .into_response()
        }
        _ => next.run(request).await,
    };
    host.metrics.count_request(
        route.as_ref().map_or("other", MatchedPath::as_str),
        response.status(),
        started.elapsed(),
    );
    response
}

/// For all routes but the page's files and `/health`: checks the token, the rate and the body's size.
pub async fn guard(State(host): State<Arc<Host>>, mut request: Request, next: Next) -> Result<Response, Refusal> {
    let visitor = match admit(host, text(&request, header::AUTHORIZATION).map(str::to_owned)).await {
        Ok(visitor) => visitor,
        Err(refusal) => {
            // A client that is cut off while it sends would see a broken connection, and never this answer.
            let discard = request.into_body().into_data_stream().take_while(|chunk| ready(chunk.is_ok())).count();
            let _ = tokio::time::timeout(DISCARD_PATIENCE, discard).await;
            return Err(refusal.into());
        }
    };
    let limit = if request.uri().path() == "/v1/sync" { afore_sync::MAX_BODY_BYTES } else { MAX_REQUEST_BYTES };
    if text(&request, header::CONTENT_LENGTH).and_then(|length| length.parse::<u64>().ok()) > Some(limit as u64) {
        return Err(
            Error::new(Code::TooLarge, format!("A body may hold up to {limit} bytes. Nothing was stored.")).into()
        );
    }
    let allowance = Arc::clone(&visitor.allowance);
    let _turn = allowance.turn().await;
    request.extensions_mut().insert(visitor);
    Ok(next.run(request).await)
}

async fn admit(host: Arc<Host>, authorization: Option<String>) -> Result<Visitor> {
    match authorization.as_deref().and_then(|value| value.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
            Visitor::admit(host, token.trim().to_owned()).await
        }
        _ => Err(Error::new(Code::Unauthorized, "Send a token, as `Authorization: Bearer TOKEN`.")),
    }
}

/// What `token` allows; `None` if it is the local page's.
pub async fn grant_of(host: &Arc<Host>, token: String) -> Result<Option<Grant>> {
    let refusal = |advice| Error::new(Code::Unauthorized, format!("The token is unknown or revoked. {advice}."));
    match &host.access {
        Access::Owner(own) if blake3::hash(own.as_bytes()) == blake3::hash(token.as_bytes()) => Ok(None),
        Access::Owner(_) => Err(refusal("Open the address that `afore ui` printed")),
        Access::Devices => {
            let grant = host.blocking(move |host| Tokens(&*host.backend).grant_of(&token)).await?;
            grant.map(Some).ok_or_else(|| refusal("`afore token create DEVICE`, on the hub, makes one"))
        }
    }
}

fn text(request: &Request, name: HeaderName) -> Option<&str> {
    request.headers().get(name)?.to_str().ok()
}
