//! HTTPS, from a given certificate and key.

use std::path::Path;
use std::sync::Arc;

use parlor_node::FileError;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::ServerConfig;
use tokio_rustls::rustls::crypto::ring;
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::failure::Failure;
use crate::text::Lang;
use crate::web::site::Hosting;

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let text = std::fs::read(path).map_err(|error| FileError::Io(path.to_owned(), error))?;
    // Notepad puts it there.
    Ok(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text).to_vec())
}

pub(in crate::web) fn tls(lang: Lang, hosting: &Hosting) -> Result<Option<TlsAcceptor>, Failure> {
    let (Some(cert), Some(key)) = (&hosting.cert, &hosting.key) else { return Ok(None) };
    let chain = Result::<Vec<_>, _>::from_iter(CertificateDer::pem_slice_iter(&read(cert)?));
    let chain = chain.ok().filter(|chain| !chain.is_empty());
    let chain = chain.ok_or_else(|| lang.not_a_certificate(cert.display()))?;
    let secret = PrivateKeyDer::from_pem_slice(&read(key)?).map_err(|_| lang.not_a_key(key.display()))?;
    #[expect(
        deprecated,
        reason = "It lacks post-quantum key exchange, but the node's noise builds it already"
    )]
    let provider = ring::default_provider();
    let config = ServerConfig::builder_with_provider(provider.into())
        .with_safe_default_protocol_versions()
        .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, secret));
    let config = config.map_err(|error| lang.key_does_not_fit(key.display(), cert.display(), error))?;
    Ok(Some(Arc::new(config).into()))
}
