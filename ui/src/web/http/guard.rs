//! What every request must pass, and what every answer carries.

use std::sync::Arc;

use axum::Extension;
use axum::body::{Body, to_bytes};
use axum::extract::{self, Request, State};
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use tokio::time::timeout;

use super::browser::{Browser, Connection, host_header};
use super::uploads;
use crate::text::Lang;
use crate::web::limits::{BODY_BYTES, HEADER_BYTES, REQUEST_WITHIN, UPLOAD_BYTES};
use crate::web::site;
use parlor_node::hosting::Door;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
                      form-action 'self'; base-uri 'none'; frame-ancestors 'none'; connect-src 'self'";

pub(super) async fn guard(
    State(door): State<Arc<Door>>,
    Extension(connection): Extension<Connection>,
    request: Request,
    next: Next,
) -> Response {
    let query = extract::Query::try_from_uri(request.uri()).unwrap_or_default().0;
    let browser = Browser::new(&door, connection, request.headers(), query);
    let host = host_header(request.headers());
    let mut policy = POLICY.to_owned();
    let mut response = if site::is_ours(&door.site, host, browser.connection.local) {
        let origin = format!("{}://{host}", door.site.scheme());
        // Older Safari doesn't take a socket for 'self'.
        policy = format!("{policy} {}", origin.replacen("http", "ws", 1));
        let is_upload = uploads::is_upload(&door, &browser, request.uri().path());
        match check(&browser, &origin, request, if is_upload { UPLOAD_BYTES } else { BODY_BYTES }).await {
            Ok(request) => next.run(request).await,
            Err((status, message)) => (status, message(browser.language)).into_response(),
        }
    } else {
        (StatusCode::FORBIDDEN, browser.language.foreign_host()).into_response()
    };
    let headers: [(HeaderName, &str); 5] = [
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::X_FRAME_OPTIONS, "DENY"),
        // With no-referrer, a browser would hide a form's origin too.
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    for (name, value) in headers {
        if let Ok(value) = HeaderValue::from_str(value) {
            response.headers_mut().entry(name).or_insert(value);
        }
    }
    response
}

type Refusal = (StatusCode, fn(Lang) -> String);

/// Gives the request with its body read, and its `Browser` beside it.
async fn check(
    browser: &Browser,
    origin: &str,
    request: Request,
    body_bytes: usize,
) -> Result<Request, Refusal> {
    let (mut parts, body) = request.into_parts();
    // The connection's buffer bounds them too, but only roughly.
    let header_bytes: usize =
        parts.headers.iter().map(|(name, value)| name.as_str().len() + value.len()).sum();
    if header_bytes > HEADER_BYTES {
        return Err((StatusCode::REQUEST_HEADER_FIELDS_TOO_LARGE, Lang::request_too_large));
    }
    let is_foreign = |theirs: &HeaderValue| !theirs.as_bytes().eq_ignore_ascii_case(origin.as_bytes());
    if parts.headers.get_all(header::ORIGIN).iter().any(is_foreign) {
        return Err((StatusCode::FORBIDDEN, Lang::foreign_origin));
    }
    let body = match timeout(REQUEST_WITHIN, to_bytes(body, body_bytes)).await {
        Ok(Ok(body)) => body,
        Ok(Err(_)) => return Err((StatusCode::PAYLOAD_TOO_LARGE, Lang::request_too_large)),
        Err(_) => return Err((StatusCode::REQUEST_TIMEOUT, Lang::request_too_slow)),
    };
    parts.extensions.insert(browser.clone());
    Ok(Request::from_parts(parts, Body::from(body)))
}
