//! The server for the page.

use std::fs;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::num::NonZeroU32;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Context;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::get;
use include_dir::{Dir, File};
use percent_encoding::percent_decode_str;
use tokio::net::TcpListener;
use tower_http::compression::CompressionLayer;
use tower_http::services::ServeDir;

use crate::page::{self, EMBEDDED, PageBuilder};
use crate::{Adventure, model};

const RESPONSE_HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; \
         font-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    // File names carry no hash, so a cached script could meet a newer wasm module.
    (header::CACHE_CONTROL, "no-cache"),
];

/// Where the page's files come from.
#[derive(Clone, Debug)]
pub enum Site {
    /// The page inside the binary.
    Embedded,
    /// A folder on disk.
    Folder(PathBuf),
}

#[derive(Debug, clap::Args)]
pub(crate) struct Options {
    /// The port to listen on; 0 picks a free one
    #[arg(long, default_value_t = 8642)]
    port: u16,
    /// The address to listen on
    #[arg(long, value_name = "IP", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,
    /// Also answer requests for this host name (repeats)
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// Serve this folder instead of the page inside the binary
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    #[command(flatten)]
    model: model::Options,
    /// The most requests to the model that pages may make in a minute
    #[arg(long, value_name = "N", default_value = "120", help_heading = "Model")]
    rate: NonZeroU32,
}

/// Serves `site` to requests addressed to loopback, or to one of `hosts`.
///
/// The host `0.0.0.0` or `::` stands for every IP address.
pub fn router(site: Site, hosts: Vec<String>) -> Router {
    guarded(files(site), hosts)
}

fn files(site: Site) -> Router {
    match site {
        Site::Embedded => {
            Router::new().fallback(get(async |uri: Uri, headers: HeaderMap| file_from(&EMBEDDED, uri.path(), &headers)))
        }
        Site::Folder(folder) => Router::new().fallback_service(ServeDir::new(folder).precompressed_br()),
    }
}

fn guarded(routes: Router, hosts: Vec<String>) -> Router {
    routes.layer(CompressionLayer::new()).layer(middleware::from_fn_with_state(Arc::from(hosts), guard))
}

/// Serves the site's front page with the model's name written into it.
fn front_page(site: &Site, model: &str) -> anyhow::Result<Router> {
    let page = match site {
        Site::Embedded => EMBEDDED.get_file("index.html").and_then(File::contents_utf8).unwrap_or_default().into(),
        Site::Folder(folder) => fs::read_to_string(folder.join("index.html")).context("cannot read index.html")?,
    };
    let name = model.replace('&', "&amp;").replace('"', "&quot;");
    let page = get(Html(page.replacen("<html", &format!("<html data-model=\"{name}\""), 1)));
    Ok(Router::new().route("/", page.clone()).route("/index.html", page))
}

pub(crate) fn run(options: Options, adventures: &[Adventure], builder: Option<&dyn PageBuilder>) -> anyhow::Result<()> {
    let Options { port, host, allow_host: mut hosts, site, model, rate } = options;
    let client = model.client()?;
    let site = page::find(site, builder)?;
    hosts.push(host.to_string());
    let mut routes = files(site.clone());
    if let Some(client) = client {
        if hosts.len() > 1 || !host.is_loopback() {
            eprintln!("warning: whoever can reach this server can play with your model, at your cost");
        }
        routes = routes.merge(front_page(&site, client.name())?).merge(model::relay::router(client, adventures, rate));
    }
    tokio::runtime::Runtime::new()?.block_on(async {
        let wanted = SocketAddr::new(host, port);
        let listener = TcpListener::bind(wanted)
            .await
            .with_context(|| format!("cannot listen on {wanted} (`--port 0` picks a free port)"))?;
        let mut address = listener.local_addr()?;
        if host.is_unspecified() {
            address.set_ip(Ipv4Addr::LOCALHOST.into());
        }
        println!("Party of Two is at http://{address}/");
        Ok(axum::serve(listener, guarded(routes, hosts)).await?)
    })
}

fn file_from(site: &Dir<'static>, path: &str, request: &HeaderMap) -> Response {
    let mut path = percent_decode_str(path.trim_start_matches('/')).decode_utf8_lossy().into_owned();
    if path.is_empty() || path.ends_with('/') {
        path.push_str("index.html");
    }
    let Some(file) = site.get_file(&path) else { return StatusCode::NOT_FOUND.into_response() };
    let mime = mime_guess::from_path(&path).first_raw().unwrap_or("application/octet-stream");
    let headers = [(header::CONTENT_TYPE, mime), (header::VARY, "accept-encoding")];
    match site.get_file(path + ".br").filter(|_| accepts_brotli(request)) {
        Some(packed) => (headers, [(header::CONTENT_ENCODING, "br")], packed.contents()).into_response(),
        None => (headers, file.contents()).into_response(),
    }
}

fn accepts_brotli(request: &HeaderMap) -> bool {
    let offers = request.get_all(header::ACCEPT_ENCODING).iter().filter_map(|offers| offers.to_str().ok());
    offers.flat_map(|offers| offers.split(',')).any(|offer| {
        let (coding, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        coding.trim() == "br" && weight.contains(|digit| ('1'..='9').contains(&digit))
    })
}

/// Turns away other sites' names, which is how DNS rebinding reaches a loopback server.
async fn guard(State(hosts): State<Arc<[String]>>, request: Request, next: Next) -> Response {
    let authority = request.headers().get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let mut response = if authority.is_some_and(|authority| answers_to(&hosts, authority.host())) {
        next.run(request).await
    } else {
        (StatusCode::FORBIDDEN, "Unknown host name. Start the server with --allow-host NAME to use it.\n")
            .into_response()
    };
    response.headers_mut().extend(RESPONSE_HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn answers_to(hosts: &[String], name: &str) -> bool {
    match name.trim_matches(['[', ']']).parse::<IpAddr>() {
        Ok(ip) => {
            let mut allowed = hosts.iter().filter_map(|host| host.parse::<IpAddr>().ok());
            ip.is_loopback() || allowed.any(|allowed| allowed == ip || allowed.is_unspecified())
        }
        Err(_) => name.eq_ignore_ascii_case("localhost") || hosts.iter().any(|host| host.eq_ignore_ascii_case(name)),
    }
}

#[cfg(test)]
mod tests {
    use include_dir::DirEntry;

    use super::*;

    static SITE: Dir<'_> = Dir::new(
        "",
        &[
            DirEntry::File(File::new("index.html", b"<p>")),
            DirEntry::File(File::new("my game.wasm", b"\0asm")),
            DirEntry::File(File::new("my game.wasm.br", b"packed")),
        ],
    );

    fn fetch(path: &str, encodings: &'static str) -> Response {
        file_from(&SITE, path, &HeaderMap::from_iter([(header::ACCEPT_ENCODING, HeaderValue::from_static(encodings))]))
    }

    #[test]
    fn embedded_files_have_their_types() {
        assert_eq!(fetch("/", "br").headers()[header::CONTENT_TYPE], "text/html");
        assert_eq!(fetch("/my%20game.wasm", "br").headers()[header::CONTENT_TYPE], "application/wasm");
        assert_eq!(fetch("/absent.js", "br").status(), StatusCode::NOT_FOUND);
    }

    #[test]
    fn a_brotli_copy_goes_only_to_those_who_accept_it() {
        for (offers, is_packed) in [("gzip, br, zstd", true), ("br;q=0.5", true), ("br; q=0.0", false), ("gzip", false)]
        {
            assert_eq!(fetch("/my%20game.wasm", offers).headers().contains_key(header::CONTENT_ENCODING), is_packed);
        }
    }

    #[test]
    fn listening_everywhere_admits_addresses_but_not_names() {
        let (loopback, everywhere) = (["127.0.0.1".to_owned()], ["0.0.0.0".to_owned()]);
        assert!(answers_to(&loopback, "[::1]") && answers_to(&loopback, "LocalHost"));
        assert!(!answers_to(&loopback, "192.0.2.7") && !answers_to(&loopback, "localhost.example"));
        assert!(answers_to(&everywhere, "192.0.2.7") && !answers_to(&everywhere, "table.example"));
    }
}
