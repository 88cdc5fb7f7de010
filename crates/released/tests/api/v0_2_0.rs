//! Every public item at commit 2b65b1e. Written by `scripts/released_api.py`; never edit it.

fn any<T>() -> T { unreachable!() }

use afore_embed::Context as _;
const _: () = { fn check<'a>() -> afore_embed::Context<'a> { afore_embed::Context { models: any::<&'a std::path::Path>(), home: any::<&'a std::path::Path>(), offline: any::<bool>(), variable: any::<&'a dyn std::ops::Fn(&str) -> Option<String>>() } } };
const _: () = { fn check<'a>(value: &afore_embed::Context<'a>) { let _: *const &'a std::path::Path = &raw const value.models; let _: *const &'a std::path::Path = &raw const value.home; let _: *const bool = &raw const value.offline; let _: *const &'a dyn std::ops::Fn(&str) -> Option<String> = &raw const value.variable; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Unpin>() {} has::<afore_embed::Context<'a>>(); } };

use afore_embed::Embedder as _;
const _: fn(&afore_embed::Embedder, &str) -> afore_model::Result<Vec<f32>> = <afore_embed::Embedder>::query;
const _: fn(&afore_embed::Embedder, &[&str]) -> afore_model::Result<Vec<Vec<f32>>> = <afore_embed::Embedder>::passages;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_embed::Embedder>(); } };

use afore_embed::Model as _;
const _: fn(&afore_embed::Settings, &afore_embed::Context<'_>) -> afore_model::Result<Option<afore_embed::Model>> = <afore_embed::Model>::choose;
const _: for<'borrow> fn(&'borrow afore_embed::Model) -> &'borrow str = <afore_embed::Model>::name;
const _: for<'borrow> fn(&'borrow afore_embed::Model) -> &'borrow str = <afore_embed::Model>::tag;
const _: fn(&afore_embed::Model) -> bool = <afore_embed::Model>::is_ready;
const _: fn(&afore_embed::Model) -> bool = <afore_embed::Model>::is_elsewhere;
const _: fn(&afore_embed::Model) -> bool = <afore_embed::Model>::knows_only_english;
const _: fn(&afore_embed::Model, &mut dyn std::ops::FnMut(u64, u64)) -> afore_model::Result<()> = <afore_embed::Model>::download;
const _: fn(&afore_embed::Model) -> afore_model::Result<afore_embed::Embedder> = <afore_embed::Model>::load;
const _: fn(&afore_embed::Model) -> afore_model::Result<afore_embed::Embedder> = <afore_embed::Model>::load_for_one_query;
const _: fn(&afore_embed::Model) -> (f32, f32) = <afore_embed::Model>::similarity_range;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_embed::Model>(); } };

use afore_embed::Pooling as _;
const _: () = { fn check() -> afore_embed::Pooling { afore_embed::Pooling::Mean {  } } };
const _: () = { fn check() -> afore_embed::Pooling { afore_embed::Pooling::Mean } };
const _: () = { fn check() -> afore_embed::Pooling { afore_embed::Pooling::Cls {  } } };
const _: () = { fn check() -> afore_embed::Pooling { afore_embed::Pooling::Cls } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_embed::Pooling>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_embed::Pooling>(); } };

use afore_embed::Settings as _;
const _: () = { fn check() -> afore_embed::Settings { afore_embed::Settings { model: any::<Option<String>>(), endpoint: any::<Option<String>>(), api_key_variable: any::<Option<String>>(), query_prefix: any::<Option<String>>(), passage_prefix: any::<Option<String>>(), pooling: any::<Option<afore_embed::Pooling>>(), similarity_range: any::<Option<(f32, f32)>>() } } };
const _: () = { fn check(value: &afore_embed::Settings) { let _: *const Option<String> = &raw const value.model; let _: *const Option<String> = &raw const value.endpoint; let _: *const Option<String> = &raw const value.api_key_variable; let _: *const Option<String> = &raw const value.query_prefix; let _: *const Option<String> = &raw const value.passage_prefix; let _: *const Option<afore_embed::Pooling> = &raw const value.pooling; let _: *const Option<(f32, f32)> = &raw const value.similarity_range; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_embed::Settings>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_embed::Settings>(); } };

use afore_files::Decoded as _;
const _: () = { fn check<'a>() -> afore_files::Decoded<'a> { afore_files::Decoded { text: any::<std::borrow::Cow<'a, str>>(), is_lossy: any::<bool>() } } };
const _: () = { fn check<'a>(value: &afore_files::Decoded<'a>) { let _: *const std::borrow::Cow<'a, str> = &raw const value.text; let _: *const bool = &raw const value.is_lossy; } };
const _: () = { fn check<'own>() { let _: fn(&afore_files::Decoded<'own>, &std::path::Path) -> Option<String> = <afore_files::Decoded<'own>>::warning; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_files::Decoded<'a>>(); } };

use afore_files::Flush as _;
const _: () = { fn check() -> afore_files::Flush { afore_files::Flush::Now {  } } };
const _: () = { fn check() -> afore_files::Flush { afore_files::Flush::Now } };
const _: () = { fn check() -> afore_files::Flush { afore_files::Flush::Later {  } } };
const _: () = { fn check() -> afore_files::Flush { afore_files::Flush::Later } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_files::Flush>(); } };

use afore_files::RealPath as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_files::RealPath for Custom { fn real_path(self: &Self) -> std::io::Result<std::path::PathBuf> { any() } }
    const _: fn(&Custom) -> std::io::Result<std::path::PathBuf> = <Custom as afore_files::RealPath>::real_path;
};
const _: () = { fn check(_: &dyn afore_files::RealPath) {} };
const _: () = { fn check() { fn has<Own: ?Sized + afore_files::RealPath>() {} has::<std::path::Path>(); } };

use afore_files::below_home as _;
const _: fn(&str) -> Option<&str> = afore_files::below_home;

use afore_files::create_private_dir as _;
const _: fn(&std::path::Path) -> afore_model::Result<()> = afore_files::create_private_dir;

use afore_files::decode as _;
const _: fn(&[u8]) -> afore_files::Decoded<'_> = afore_files::decode;

use afore_files::decoding as _;
const _: () = { fn check(a0: impl std::io::Read) -> impl std::io::Read { afore_files::decoding(a0) } };

use afore_files::file_number as _;
const _: fn(&std::path::Path, &std::fs::Metadata) -> u64 = afore_files::file_number;

use afore_files::flush_folder as _;
const _: fn(&std::path::Path) -> () = afore_files::flush_folder;

use afore_files::private_file as _;
const _: fn() -> std::fs::OpenOptions = afore_files::private_file;

use afore_files::read_text as _;
const _: fn(&std::path::Path) -> afore_model::Result<afore_files::Decoded<'static>> = afore_files::read_text;

use afore_files::remove_file as _;
const _: fn(&std::path::Path) -> std::io::Result<()> = afore_files::remove_file;

use afore_files::remove_folder as _;
const _: fn(&std::path::Path) -> std::io::Result<()> = afore_files::remove_folder;

use afore_files::rename as _;
const _: fn(&std::path::Path, &std::path::Path) -> std::io::Result<()> = afore_files::rename;

use afore_files::replace as _;
const _: () = { fn check<T>(a0: &std::path::Path, a1: afore_files::Flush, a2: impl std::ops::FnOnce(&mut std::fs::File) -> afore_model::Result<T>) -> afore_model::Result<T> { afore_files::replace::<T>(a0, a1, a2) } };

use afore_files::replace_file as _;
const _: fn(&std::path::Path, &[u8]) -> afore_model::Result<()> = afore_files::replace_file;

use afore_files::replace_file_with as _;
const _: () = { fn check<T>(a0: &std::path::Path, a1: impl std::ops::FnOnce(&mut std::fs::File) -> afore_model::Result<T>) -> afore_model::Result<T> { afore_files::replace_file_with::<T>(a0, a1) } };

use afore_hub::Access as _;
const _: () = { fn check() -> afore_hub::Access { afore_hub::Access::Devices {  } } };
const _: () = { fn check() -> afore_hub::Access { afore_hub::Access::Devices } };
const _: () = { fn check() -> afore_hub::Access { afore_hub::Access::Owner { 0: any::<String>() } } };
const _: () = { fn check() -> afore_hub::Access { afore_hub::Access::Owner(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::Access>(); } };

use afore_hub::Backend as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_hub::Backend for Custom { fn name(self: &Self) -> &'static str { any() } fn memory(self: &Self) -> afore_model::Result<afore_memory::Memory> { any() } fn transact(self: &Self, _: &mut dyn std::ops::FnMut() -> afore_model::Result<()>) -> afore_model::Result<()> { any() } fn index(self: &Self, _: &mut afore_memory::Memory) -> afore_model::Result<()> { any() } fn embed(self: &Self, _: &mut afore_memory::Memory) -> afore_model::Result<()> { any() } fn lend(self: &Self, _: &mut afore_memory::Memory, _: &str, _: &rustc_hash::FxHashSet<i64>) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> { any() } fn entry(self: &Self, _: &str) -> afore_model::Result<Option<Vec<u8>>> { any() } fn entries(self: &Self, _: &str) -> afore_model::Result<Vec<(String, Vec<u8>)>> { any() } fn register(self: &Self, _: &str, _: Option<&[u8]>) -> afore_model::Result<()> { any() } fn register_new(self: &Self, _: &str, _: &[u8]) -> afore_model::Result<bool> { any() } }
    const _: fn(&Custom) -> &'static str = <Custom as afore_hub::Backend>::name;
    const _: fn(&Custom) -> afore_model::Result<afore_memory::Memory> = <Custom as afore_hub::Backend>::memory;
    const _: fn(&Custom, &mut dyn std::ops::FnMut() -> afore_model::Result<()>) -> afore_model::Result<()> = <Custom as afore_hub::Backend>::transact;
    const _: fn(&Custom, &mut afore_memory::Memory) -> afore_model::Result<()> = <Custom as afore_hub::Backend>::index;
    const _: fn(&Custom, &mut afore_memory::Memory) -> afore_model::Result<()> = <Custom as afore_hub::Backend>::embed;
    const _: fn(&Custom, &mut afore_memory::Memory, &str, &rustc_hash::FxHashSet<i64>) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> = <Custom as afore_hub::Backend>::lend;
    const _: fn(&Custom, &[String]) -> afore_model::Result<afore_store::ProjectSet> = <Custom as afore_hub::Backend>::project_set;
    const _: fn(&Custom, &str) -> afore_model::Result<Option<Vec<u8>>> = <Custom as afore_hub::Backend>::entry;
    const _: fn(&Custom, &str) -> afore_model::Result<Vec<(String, Vec<u8>)>> = <Custom as afore_hub::Backend>::entries;
    const _: fn(&Custom, &str, Option<&[u8]>) -> afore_model::Result<()> = <Custom as afore_hub::Backend>::register;
    const _: fn(&Custom, &str, &[u8]) -> afore_model::Result<bool> = <Custom as afore_hub::Backend>::register_new;
};
const _: () = { fn check(_: &dyn afore_hub::Backend) {} };
const _: () = { fn check() { fn has<Own: ?Sized + afore_hub::Backend>() {} has::<afore_hub::Embedded>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_hub::Backend>() {} has::<afore_hub::Postgres>(); } };

use afore_hub::DEFAULT_RATE as _;
const _: () = { fn check() { let _: &u32 = &afore_hub::DEFAULT_RATE; } };

use afore_hub::Embedded as _;
const _: fn(afore_memory::Environment, fn(&mut afore_memory::Memory)) -> afore_model::Result<afore_hub::Embedded> = <afore_hub::Embedded>::open;
const _: () = { fn check() { fn has<Own: ?Sized + afore_hub::Backend + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::Embedded>(); } };

use afore_hub::ErrorResponse as _;
const _: () = { fn check() -> afore_hub::ErrorResponse { afore_hub::ErrorResponse { 0: any::<afore_model::Error>() } } };
const _: () = { fn check() -> afore_hub::ErrorResponse { afore_hub::ErrorResponse(any(), ) } };
const _: () = { fn check(value: &afore_hub::ErrorResponse) { let _: *const afore_model::Error = &raw const value.0; } };
const _: () = { fn check() { fn has<Own: ?Sized + axum::response::IntoResponse + std::convert::From<afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::ErrorResponse>(); } };

use afore_hub::HttpCaller as _;
const _: for<'borrow> fn(&'borrow afore_hub::HttpCaller) -> Option<&'borrow afore_store::Grant> = <afore_hub::HttpCaller>::grant;
const _: () = { async fn check<T: std::marker::Send + 'static>(a0: &afore_hub::HttpCaller, a1: impl std::ops::FnOnce(&mut afore_memory::Memory) -> afore_model::Result<T> + std::marker::Send + 'static) -> afore_model::Result<T, afore_hub::ErrorResponse> { <afore_hub::HttpCaller>::run::<T>(a0, a1).await } };
const _: () = { async fn check(a0: &afore_hub::HttpCaller) -> () { <afore_hub::HttpCaller>::changed(a0).await } };
const _: () = { fn check(a0: &afore_hub::HttpCaller) -> afore_model::Result<impl std::marker::Send + std::marker::Sync, afore_hub::ErrorResponse> { <afore_hub::HttpCaller>::open_stream(a0) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::HttpCaller>(); } };
const _: () = { fn check<S: std::marker::Sync>() { fn has<S: std::marker::Sync, Own: ?Sized + axum::extract::FromRequestParts<S, Rejection = afore_hub::ErrorResponse>>() {} has::<S, afore_hub::HttpCaller>(); } };

use afore_hub::MAX_REQUEST_BYTES as _;
const _: () = { fn check() { let _: &usize = &afore_hub::MAX_REQUEST_BYTES; } };

use afore_hub::Moved as _;
const _: () = { fn check() -> afore_hub::Moved { afore_hub::Moved { records: any::<u64>(), copied: any::<u64>(), passages: any::<u64>(), tokens: any::<u64>() } } };
const _: () = { fn check(value: &afore_hub::Moved) { let _: *const u64 = &raw const value.records; let _: *const u64 = &raw const value.copied; let _: *const u64 = &raw const value.passages; let _: *const u64 = &raw const value.tokens; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::Moved>(); } };

use afore_hub::NewToken as _;
const _: () = { fn check() -> afore_hub::NewToken { afore_hub::NewToken { device: any::<String>(), read_only: any::<bool>(), projects: any::<Vec<String>>(), global: any::<Option<bool>>(), replace: any::<bool>() } } };
const _: () = { fn check(value: &afore_hub::NewToken) { let _: *const String = &raw const value.device; let _: *const bool = &raw const value.read_only; let _: *const Vec<String> = &raw const value.projects; let _: *const Option<bool> = &raw const value.global; let _: *const bool = &raw const value.replace; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::NewToken>(); } };

use afore_hub::Postgres as _;
const _: fn(&str, afore_memory::Environment) -> afore_model::Result<afore_hub::Postgres> = <afore_hub::Postgres>::open;
const _: fn(afore_hub::Postgres, &str) -> afore_model::Result<afore_hub::Postgres> = <afore_hub::Postgres>::with_opensearch;
const _: fn(&afore_hub::Postgres, &afore_memory::Environment, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_hub::Moved> = <afore_hub::Postgres>::take_over;
const _: () = { fn check() { fn has<Own: ?Sized + afore_hub::Backend + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::Postgres>(); } };

use afore_hub::Refusal as _;
const _: () = { fn check() -> afore_hub::Refusal { afore_hub::Refusal { 0: any::<afore_model::Error>() } } };
const _: () = { fn check() -> afore_hub::Refusal { afore_hub::Refusal(any(), ) } };
const _: () = { fn check(value: &afore_hub::Refusal) { let _: *const afore_model::Error = &raw const value.0; } };
const _: () = { fn check() { fn has<Own: ?Sized + axum::response::IntoResponse + std::convert::From<afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::ErrorResponse>(); } };

use afore_hub::Server as _;
const _: () = { fn check(value: &afore_hub::Server) { let _: *const std::net::SocketAddr = &raw const value.address; } };
const _: fn(std::sync::Arc<dyn afore_hub::Backend>, &afore_hub::Settings) -> afore_model::Result<afore_hub::Server> = <afore_hub::Server>::bind;
const _: fn(afore_hub::Server, String) -> afore_hub::Server = <afore_hub::Server>::accepting_earlier_tokens;
const _: fn(&afore_hub::Server) -> String = <afore_hub::Server>::url;
const _: fn(afore_hub::Server, axum::Router) -> afore_model::Result<()> = <afore_hub::Server>::run;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::Server>(); } };

use afore_hub::Settings as _;
const _: () = { fn check() -> afore_hub::Settings { afore_hub::Settings { listen: any::<String>(), access: any::<afore_hub::Access>(), tls: any::<Option<(std::path::PathBuf, std::path::PathBuf)>>(), rate: any::<u32>() } } };
const _: () = { fn check(value: &afore_hub::Settings) { let _: *const String = &raw const value.listen; let _: *const afore_hub::Access = &raw const value.access; let _: *const Option<(std::path::PathBuf, std::path::PathBuf)> = &raw const value.tls; let _: *const u32 = &raw const value.rate; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::Settings>(); } };

use afore_hub::TokenSummary as _;
const _: () = { fn check() -> afore_hub::TokenSummary { afore_hub::TokenSummary { device: any::<String>(), write: any::<bool>(), global: any::<bool>(), projects: any::<Option<Vec<String>>>(), created: any::<afore_model::Time>(), last_sync: any::<Option<afore_model::Time>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_hub::TokenSummary) { let _: *const String = &raw const value.device; let _: *const bool = &raw const value.write; let _: *const bool = &raw const value.global; let _: *const Option<Vec<String>> = &raw const value.projects; let _: *const afore_model::Time = &raw const value.created; let _: *const Option<afore_model::Time> = &raw const value.last_sync; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::TokenSummary>(); } };

use afore_hub::Tokens as _;
const _: () = { fn check<'a>() -> afore_hub::Tokens<'a> { afore_hub::Tokens { 0: any::<&'a dyn afore_hub::Backend>() } } };
const _: () = { fn check<'a>() -> afore_hub::Tokens<'a> { afore_hub::Tokens(any(), ) } };
const _: () = { fn check<'a>(value: &afore_hub::Tokens<'a>) { let _: *const &'a dyn afore_hub::Backend = &raw const value.0; } };
const _: () = { fn check<'own>() { let _: fn(&afore_hub::Tokens<'own>, &afore_hub::NewToken) -> afore_model::Result<(String, afore_hub::TokenSummary)> = <afore_hub::Tokens<'own>>::create; } };
const _: () = { fn check<'own>() { let _: fn(&afore_hub::Tokens<'own>) -> afore_model::Result<Vec<afore_hub::TokenSummary>> = <afore_hub::Tokens<'own>>::list; } };
const _: () = { fn check<'own>() { let _: fn(&afore_hub::Tokens<'own>, &str) -> afore_model::Result<()> = <afore_hub::Tokens<'own>>::revoke; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::Tokens<'a>>(); } };

use afore_hub::Visitor as _;
const _: for<'borrow> fn(&'borrow afore_hub::HttpCaller) -> Option<&'borrow afore_store::Grant> = <afore_hub::HttpCaller>::grant;
const _: () = { async fn check<T: std::marker::Send + 'static>(a0: &afore_hub::HttpCaller, a1: impl std::ops::FnOnce(&mut afore_memory::Memory) -> afore_model::Result<T> + std::marker::Send + 'static) -> afore_model::Result<T, afore_hub::ErrorResponse> { <afore_hub::HttpCaller>::run::<T>(a0, a1).await } };
const _: () = { async fn check(a0: &afore_hub::HttpCaller) -> () { <afore_hub::HttpCaller>::changed(a0).await } };
const _: () = { fn check(a0: &afore_hub::HttpCaller) -> afore_model::Result<impl std::marker::Send + std::marker::Sync, afore_hub::ErrorResponse> { <afore_hub::HttpCaller>::open_stream(a0) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_hub::HttpCaller>(); } };
const _: () = { fn check<S: std::marker::Sync>() { fn has<S: std::marker::Sync, Own: ?Sized + axum::extract::FromRequestParts<S, Rejection = afore_hub::ErrorResponse>>() {} has::<S, afore_hub::HttpCaller>(); } };

use afore_hub::parse_connection_string as _;
const _: fn(&str) -> afore_model::Result<Vec<(String, Vec<u8>)>> = afore_hub::parse_connection_string;

use afore_importers::Artifact as _;
const _: () = { fn check(value: &afore_importers::Artifact) { let _: *const String = &raw const value.former_id; let _: *const Option<afore_model::Time> = &raw const value.time; let _: *const Option<String> = &raw const value.kind; let _: *const Option<String> = &raw const value.creator; let _: *const Option<String> = &raw const value.metadata; let _: *const Vec<u8> = &raw const value.content; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::Artifact>(); } };

use afore_importers::Entry as _;
const _: () = { fn check(value: &afore_importers::Entry) { let _: *const &'static str = &raw const value.store; let _: *const afore_importers::ProjectRef = &raw const value.project; let _: *const Option<afore_importers::ProjectRef> = &raw const value.target_project; let _: *const afore_model::Time = &raw const value.time; let _: *const afore_model::Former = &raw const value.former; let _: *const afore_model::Body = &raw const value.body; let _: *const Option<String> = &raw const value.decoding_warning; } };
const _: () = { fn check<'this>(a0: &'this afore_importers::Entry) -> impl std::iter::Iterator<Item = &'this afore_importers::ProjectRef> { <afore_importers::Entry>::projects(a0) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::Entry>(); } };

use afore_importers::Event as _;
const _: () = { fn check(value: &afore_importers::Event) { let _: *const String = &raw const value.former_id; let _: *const afore_model::Time = &raw const value.time; let _: *const afore_model::Mail = &raw const value.mail; let _: *const Vec<String> = &raw const value.artifacts; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::Event>(); } };

use afore_importers::Host as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_importers::Host for Custom { fn home(self: &Self) -> &std::path::Path { any() } fn resolve(self: &Self, _: &std::path::Path) -> std::path::PathBuf { any() } fn path_in_variable(self: &Self, _: &str) -> Option<std::path::PathBuf> { any() } }
    const _: for<'borrow> fn(&'borrow Custom) -> &'borrow std::path::Path = <Custom as afore_importers::Host>::home;
    const _: fn(&Custom, &std::path::Path) -> std::path::PathBuf = <Custom as afore_importers::Host>::resolve;
    const _: fn(&Custom, &str) -> Option<std::path::PathBuf> = <Custom as afore_importers::Host>::path_in_variable;
};
const _: () = { fn check(_: &dyn afore_importers::Host) {} };

use afore_importers::ImportBatch as _;
const _: () = { fn check(value: &afore_importers::ImportBatch) { let _: *const Vec<afore_importers::Entry> = &raw const value.entries; let _: *const Vec<afore_importers::Artifact> = &raw const value.artifacts; let _: *const Vec<afore_importers::Event> = &raw const value.events; let _: *const Vec<String> = &raw const value.warnings; let _: *const Vec<String> = &raw const value.to_retry; let _: *const afore_importers::Migration = &raw const value.report; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::ImportBatch>(); } };

use afore_importers::LeftBehind as _;
const _: () = { fn check() -> afore_importers::LeftBehind { afore_importers::LeftBehind { what: any::<String>(), count: any::<u64>(), why: any::<String>(), names: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_importers::LeftBehind) { let _: *const String = &raw const value.what; let _: *const u64 = &raw const value.count; let _: *const String = &raw const value.why; let _: *const Vec<String> = &raw const value.names; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::LeftBehind>(); } };

use afore_importers::Migration as _;
const _: () = { fn check() -> afore_importers::Migration { afore_importers::Migration { tool: any::<afore_importers::Peer>(), path: any::<std::path::PathBuf>(), stores: any::<std::collections::BTreeMap<&'static str, afore_importers::Tally>>(), copies: any::<u64>(), owed: any::<std::collections::BTreeMap<String, u64>>(), left_behind: any::<Vec<afore_importers::LeftBehind>>() } } };
const _: () = { fn check(value: &afore_importers::Migration) { let _: *const afore_importers::Peer = &raw const value.tool; let _: *const std::path::PathBuf = &raw const value.path; let _: *const std::collections::BTreeMap<&'static str, afore_importers::Tally> = &raw const value.stores; let _: *const u64 = &raw const value.copies; let _: *const std::collections::BTreeMap<String, u64> = &raw const value.owed; let _: *const Vec<afore_importers::LeftBehind> = &raw const value.left_behind; } };
const _: for<'borrow> fn(&'borrow mut afore_importers::Migration, &'static str) -> &'borrow mut afore_importers::Tally = <afore_importers::Migration>::tally;
const _: fn(&mut afore_importers::Migration, &str, u64, &str) -> () = <afore_importers::Migration>::leave;
const _: fn(&mut afore_importers::Migration, &str, &str, &str) -> () = <afore_importers::Migration>::leave_one;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::Migration>(); } };

use afore_importers::OtherMemory as _;
const _: () = { fn check() -> afore_importers::OtherMemory { afore_importers::OtherMemory { tool: any::<afore_importers::Peer>(), path: any::<std::path::PathBuf>() } } };
const _: () = { fn check(value: &afore_importers::OtherMemory) { let _: *const afore_importers::Peer = &raw const value.tool; let _: *const std::path::PathBuf = &raw const value.path; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::OtherMemory>(); } };

use afore_importers::Peer as _;
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::MemPalace {  } } };
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::MemPalace } };
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::Memnest {  } } };
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::Memnest } };
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::Memoria {  } } };
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::Memoria } };
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::Markdown {  } } };
const _: () = { fn check() -> afore_importers::Peer { afore_importers::Peer::Markdown } };
const _: &[afore_importers::Peer] = <afore_importers::Peer>::ALL;
const _: &[&str] = <afore_importers::Peer>::NAMES;
const _: fn(afore_importers::Peer) -> &'static str = <afore_importers::Peer>::name;
const _: fn(afore_importers::Peer) -> u8 = <afore_importers::Peer>::code;
const _: fn(u8) -> Option<afore_importers::Peer> = <afore_importers::Peer>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_importers::Peer>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_importers::Peer>(); } };

use afore_importers::ProjectRef as _;
const _: () = { fn check() -> afore_importers::ProjectRef { afore_importers::ProjectRef::Global {  } } };
const _: () = { fn check() -> afore_importers::ProjectRef { afore_importers::ProjectRef::Global } };
const _: () = { fn check() -> afore_importers::ProjectRef { afore_importers::ProjectRef::Named { 0: any::<String>() } } };
const _: () = { fn check() -> afore_importers::ProjectRef { afore_importers::ProjectRef::Named(any(), ) } };
const _: () = { fn check() -> afore_importers::ProjectRef { afore_importers::ProjectRef::Folder { 0: any::<String>() } } };
const _: () = { fn check() -> afore_importers::ProjectRef { afore_importers::ProjectRef::Folder(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::ProjectRef>(); } };

use afore_importers::Tally as _;
const _: () = { fn check() -> afore_importers::Tally { afore_importers::Tally { found: any::<u64>(), new: any::<u64>(), updated: any::<u64>(), known: any::<u64>(), forgotten: any::<u64>() } } };
const _: () = { fn check(value: &afore_importers::Tally) { let _: *const u64 = &raw const value.found; let _: *const u64 = &raw const value.new; let _: *const u64 = &raw const value.updated; let _: *const u64 = &raw const value.known; let _: *const u64 = &raw const value.forgotten; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::Tally>(); } };

use afore_importers::Vault as _;
const _: fn(&std::path::Path, &dyn afore_importers::Host) -> afore_model::Result<afore_importers::Vault> = <afore_importers::Vault>::list;
const _: for<'borrow> fn(&'borrow afore_importers::Vault) -> &'borrow [afore_importers::VaultNote] = <afore_importers::Vault>::notes;
const _: fn(&afore_importers::Vault) -> afore_model::Result<()> = <afore_importers::Vault>::require_notes;
const _: () = { fn check(a0: &afore_importers::Vault, a1: impl std::ops::Fn(&afore_importers::VaultNote) -> bool) -> afore_importers::ImportBatch { <afore_importers::Vault>::read(a0, a1) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::Vault>(); } };

use afore_importers::VaultNote as _;
const _: () = { fn check(value: &afore_importers::VaultNote) { let _: *const String = &raw const value.id; let _: *const std::path::PathBuf = &raw const value.path; let _: *const std::path::PathBuf = &raw const value.file; } };
const _: fn(&afore_importers::VaultNote) -> Option<std::path::PathBuf> = <afore_importers::VaultNote>::side_file;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_importers::VaultNote>(); } };

use afore_importers::detect as _;
const _: fn(&std::path::Path) -> Option<afore_importers::Peer> = afore_importers::detect;

use afore_importers::fact_end as _;
const _: fn(&str) -> Option<afore_model::Time> = afore_importers::fact_end;

use afore_importers::local_time as _;
const _: fn(&str) -> Option<afore_model::Time> = afore_importers::local_time;

use afore_importers::other_memories as _;
const _: fn(&dyn afore_importers::Host) -> Vec<afore_importers::OtherMemory> = afore_importers::other_memories;

use afore_importers::read as _;
const _: fn(afore_importers::Peer, &std::path::Path, &dyn afore_importers::Host) -> afore_model::Result<afore_importers::ImportBatch> = afore_importers::read;

use afore_mcp::StdioServer as _;
const _: () = { fn check() -> afore_mcp::StdioServer { afore_mcp::StdioServer { tools: any::<afore_mcp::ToolSet>(), secrets: any::<bool>(), wording: any::<afore_mcp::Wording>(), harness: any::<Option<afore_model::Harness>>(), open: any::<fn() -> afore_model::Result<afore_memory::Memory>>(), after_write: any::<fn(&mut afore_memory::Memory)>() } } };
const _: () = { fn check(value: &afore_mcp::StdioServer) { let _: *const afore_mcp::ToolSet = &raw const value.tools; let _: *const bool = &raw const value.secrets; let _: *const afore_mcp::Wording = &raw const value.wording; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const fn() -> afore_model::Result<afore_memory::Memory> = &raw const value.open; let _: *const fn(&mut afore_memory::Memory) = &raw const value.after_write; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_mcp::StdioServer>(); } };

use afore_mcp::Tool as _;
const _: fn(&afore_mcp::Tool) -> &'static str = <afore_mcp::Tool>::name;
const _: fn(&afore_mcp::Tool) -> rmcp::model::Tool = <afore_mcp::Tool>::listing;
const _: fn(&afore_mcp::Tool, &mut afore_memory::Memory, serde_json::Map<String, serde_json::Value>, afore_mcp::Wording, fn(&mut afore_memory::Memory)) -> afore_model::Result<serde_json::Value> = <afore_mcp::Tool>::call;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_mcp::Tool>(); } };

use afore_mcp::ToolSet as _;
const _: () = { fn check() -> afore_mcp::ToolSet { afore_mcp::ToolSet::Core {  } } };
const _: () = { fn check() -> afore_mcp::ToolSet { afore_mcp::ToolSet::Core } };
const _: () = { fn check() -> afore_mcp::ToolSet { afore_mcp::ToolSet::All {  } } };
const _: () = { fn check() -> afore_mcp::ToolSet { afore_mcp::ToolSet::All } };
const _: () = { fn check() -> afore_mcp::ToolSet { afore_mcp::ToolSet::Mempalace {  } } };
const _: () = { fn check() -> afore_mcp::ToolSet { afore_mcp::ToolSet::Mempalace } };
const _: fn(afore_mcp::ToolSet) -> Vec<&'static afore_mcp::Tool> = <afore_mcp::ToolSet>::tools;
const _: () = { fn check() { fn has<Own: ?Sized + clap::ValueEnum + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_mcp::ToolSet>(); } };

use afore_mcp::Wording as _;
const _: () = { fn check() -> afore_mcp::Wording { afore_mcp::Wording::Json {  } } };
const _: () = { fn check() -> afore_mcp::Wording { afore_mcp::Wording::Json } };
const _: () = { fn check() -> afore_mcp::Wording { afore_mcp::Wording::Compact {  } } };
const _: () = { fn check() -> afore_mcp::Wording { afore_mcp::Wording::Compact } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_mcp::Wording>(); } };

use afore_mcp::routes as _;
const _: fn(afore_mcp::ToolSet) -> axum::Router = afore_mcp::routes;

use afore_mcp::serve as _;
const _: fn(afore_mcp::StdioServer) -> afore_model::Result<()> = afore_mcp::serve;

use afore_mcp::serve_nothing as _;
const _: fn() -> afore_model::Result<()> = afore_mcp::serve_nothing;

use afore_memory::ALL_DEVICES as _;
const _: () = { fn check() { let _: &&str = &afore_memory::ALL_DEVICES; } };

use afore_memory::ActiveDay as _;
const _: () = { fn check() -> afore_memory::ActiveDay { afore_memory::ActiveDay { day: any::<String>(), project: any::<String>(), harness: any::<afore_model::Harness>(), messages: any::<u64>() } } };
const _: () = { fn check(value: &afore_memory::ActiveDay) { let _: *const String = &raw const value.day; let _: *const String = &raw const value.project; let _: *const afore_model::Harness = &raw const value.harness; let _: *const u64 = &raw const value.messages; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ActiveDay>(); } };

use afore_memory::Activity as _;
const _: () = { fn check() -> afore_memory::Activity { afore_memory::Activity { days: any::<Vec<afore_memory::ActiveDay>>(), latest: any::<std::collections::BTreeMap<afore_model::Harness, afore_model::Time>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Activity) { let _: *const Vec<afore_memory::ActiveDay> = &raw const value.days; let _: *const std::collections::BTreeMap<afore_model::Harness, afore_model::Time> = &raw const value.latest; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Activity>(); } };

use afore_memory::Alias as _;
const _: () = { fn check() -> afore_memory::Alias { afore_memory::Alias { id: any::<String>(), author: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::Alias) { let _: *const String = &raw const value.id; let _: *const Option<String> = &raw const value.author; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Alias>(); } };

use afore_memory::Amendment as _;
const _: () = { fn check() -> afore_memory::Amendment { afore_memory::Amendment { text: any::<Option<String>>(), topic: any::<Option<String>>(), project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::Amendment) { let _: *const Option<String> = &raw const value.text; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Amendment>(); } };

use afore_memory::Appended as _;
const _: () = { fn check() -> afore_memory::Appended { afore_memory::Appended { id: any::<afore_model::Id>(), created: any::<bool>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Appended) { let _: *const afore_model::Id = &raw const value.id; let _: *const bool = &raw const value.created; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Appended>(); } };

use afore_memory::ArtifactSaved as _;
const _: () = { fn check() -> afore_memory::ArtifactSaved { afore_memory::ArtifactSaved { attachment: any::<afore_model::Attachment>(), created: any::<bool>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::ArtifactSaved) { let _: *const afore_model::Attachment = &raw const value.attachment; let _: *const bool = &raw const value.created; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ArtifactSaved>(); } };

use afore_memory::AskState as _;
const _: () = { fn check() -> afore_memory::AskState { afore_memory::AskState { owed: any::<bool>(), overdue: any::<bool>(), acknowledged: any::<bool>(), progress: any::<Option<afore_model::MailStatus>>(), answer: any::<Option<afore_model::Id>>(), claimed_by: any::<Option<String>>(), claimed_at: any::<Option<afore_model::Time>>() } } };
const _: () = { fn check(value: &afore_memory::AskState) { let _: *const bool = &raw const value.owed; let _: *const bool = &raw const value.overdue; let _: *const bool = &raw const value.acknowledged; let _: *const Option<afore_model::MailStatus> = &raw const value.progress; let _: *const Option<afore_model::Id> = &raw const value.answer; let _: *const Option<String> = &raw const value.claimed_by; let _: *const Option<afore_model::Time> = &raw const value.claimed_at; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::AskState>(); } };

use afore_memory::BackupPlan as _;
const _: () = { fn check(value: &afore_memory::BackupPlan) { let _: *const std::path::PathBuf = &raw const value.folder; let _: *const usize = &raw const value.keep; } };
const _: fn(&afore_memory::Environment, &std::path::Path, usize) -> afore_model::Result<afore_memory::BackupPlan> = <afore_memory::BackupPlan>::new;
const _: fn(&afore_memory::Environment) -> afore_model::Result<Option<afore_memory::BackupPlan>> = <afore_memory::BackupPlan>::load;
const _: fn(&afore_memory::BackupPlan, &afore_memory::Environment) -> afore_model::Result<()> = <afore_memory::BackupPlan>::save;
const _: fn(&afore_memory::Environment) -> afore_model::Result<()> = <afore_memory::BackupPlan>::remove;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::BackupPlan>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::BackupPlan>(); } };

use afore_memory::BackupReport as _;
const _: () = { fn check() -> afore_memory::BackupReport { afore_memory::BackupReport { folder: any::<std::path::PathBuf>(), time: any::<afore_model::Time>(), records: any::<u64>(), files: any::<Vec<String>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::BackupReport) { let _: *const std::path::PathBuf = &raw const value.folder; let _: *const afore_model::Time = &raw const value.time; let _: *const u64 = &raw const value.records; let _: *const Vec<String> = &raw const value.files; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::BackupReport>(); } };

use afore_memory::Blame as _;
const _: () = { fn check(value: &afore_memory::Blame) { let _: *const Vec<afore_memory::ExplainedChange> = &raw const value.changes; let _: *const bool = &raw const value.more; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Blame>(); } };

use afore_memory::BlameOptions as _;
const _: () = { fn check(value: &afore_memory::BlameOptions) { let _: *const Option<String> = &raw const value.path; let _: *const Option<String> = &raw const value.commit; let _: *const Option<String> = &raw const value.project; let _: *const usize = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::BlameOptions>(); } };

use afore_memory::Brief as _;
const _: () = { fn check() -> afore_memory::Brief { afore_memory::Brief { project: any::<Option<String>>(), text: any::<String>(), omitted: any::<usize>() } } };
const _: () = { fn check(value: &afore_memory::Brief) { let _: *const Option<String> = &raw const value.project; let _: *const String = &raw const value.text; let _: *const usize = &raw const value.omitted; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Brief>(); } };

use afore_memory::BriefOptions as _;
const _: () = { fn check() -> afore_memory::BriefOptions { afore_memory::BriefOptions { project: any::<Option<String>>(), max_bytes: any::<Option<usize>>(), session: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::BriefOptions) { let _: *const Option<String> = &raw const value.project; let _: *const Option<usize> = &raw const value.max_bytes; let _: *const Option<String> = &raw const value.session; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::BriefOptions>(); } };

use afore_memory::BusyFile as _;
const _: () = { fn check(value: &afore_memory::BusyFile) { let _: *const String = &raw const value.path; let _: *const usize = &raw const value.edits; let _: *const usize = &raw const value.sessions; let _: *const Vec<afore_memory::ExplainedChange> = &raw const value.changes; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::BusyFile>(); } };

use afore_memory::CARD_RULE as _;
const _: () = { fn check() { let _: &&str = &afore_memory::CARD_RULE; } };

use afore_memory::CallDiff as _;
const _: () = { fn check(value: &afore_memory::CallDiff) { let _: *const afore_model::Id = &raw const value.id; let _: *const Vec<afore_memory::FileDiff> = &raw const value.files; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::CallDiff>(); } };

use afore_memory::Caller as _;
const _: fn(&afore_store::Grant) -> afore_memory::Caller = <afore_memory::Caller>::remote;
const _: for<'borrow> fn(&'borrow afore_memory::Caller) -> Option<&'borrow afore_store::Grant> = <afore_memory::Caller>::grant;
const _: fn(&afore_memory::Caller) -> bool = <afore_memory::Caller>::is_remote;
const _: fn(&afore_memory::Caller) -> bool = <afore_memory::Caller>::is_agent;
const _: fn(&afore_memory::Caller, &afore_memory::Warning) -> Option<String> = <afore_memory::Caller>::tell;
const _: () = { fn check(a0: &afore_memory::Caller, a1: impl std::iter::IntoIterator<Item = afore_memory::Warning>) -> Vec<String> { <afore_memory::Caller>::tell_all(a0, a1) } };
const _: fn(&afore_memory::Caller, afore_model::Error) -> afore_model::Error = <afore_memory::Caller>::explain;
const _: fn(afore_model::Error) -> afore_model::Error = <afore_memory::Caller>::explain_remotely;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Caller>(); } };

use afore_memory::CaptureQueue as _;
const _: fn(&afore_memory::Environment) -> afore_memory::CaptureQueue = <afore_memory::CaptureQueue>::of;
const _: fn(&afore_memory::CaptureQueue, &afore_memory::CaptureRequest) -> afore_model::Result<()> = <afore_memory::CaptureQueue>::push;
const _: fn(&afore_memory::CaptureQueue) -> afore_model::Result<Option<afore_store::FileLock>> = <afore_memory::CaptureQueue>::claim;
const _: fn(&afore_memory::CaptureQueue) -> bool = <afore_memory::CaptureQueue>::is_empty;
const _: fn(&afore_memory::CaptureQueue) -> afore_model::Result<Vec<afore_memory::CaptureRequest>> = <afore_memory::CaptureQueue>::take;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::CaptureQueue>(); } };

use afore_memory::CaptureRequest as _;
const _: () = { fn check() -> afore_memory::CaptureRequest { afore_memory::CaptureRequest { harness: any::<afore_model::Harness>(), transcript: any::<Option<std::path::PathBuf>>() } } };
const _: () = { fn check(value: &afore_memory::CaptureRequest) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const Option<std::path::PathBuf> = &raw const value.transcript; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::CaptureRequest>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::CaptureRequest>(); } };

use afore_memory::CardView as _;
const _: () = { fn check() -> afore_memory::CardView { afore_memory::CardView { rule: any::<&'static str>(), citation: any::<afore_memory::Citation>(), text: any::<String>(), user_words: any::<Vec<afore_memory::UserWords>>(), words_omitted: any::<usize>(), open_in: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::CardView) { let _: *const &'static str = &raw const value.rule; let _: *const afore_memory::Citation = &raw const value.citation; let _: *const String = &raw const value.text; let _: *const Vec<afore_memory::UserWords> = &raw const value.user_words; let _: *const usize = &raw const value.words_omitted; let _: *const Vec<String> = &raw const value.open_in; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::CardView>(); } };

use afore_memory::Category as _;

use afore_memory::Change as _;
const _: () = { fn check() -> afore_memory::Change { afore_memory::Change::New {  } } };
const _: () = { fn check() -> afore_memory::Change { afore_memory::Change::New } };
const _: () = { fn check() -> afore_memory::Change { afore_memory::Change::Grown {  } } };
const _: () = { fn check() -> afore_memory::Change { afore_memory::Change::Grown } };
const _: () = { fn check() -> afore_memory::Change { afore_memory::Change::Skipped {  } } };
const _: () = { fn check() -> afore_memory::Change { afore_memory::Change::Skipped } };
const _: &[afore_memory::Change] = <afore_memory::Change>::ALL;
const _: &[&str] = <afore_memory::Change>::NAMES;
const _: fn(afore_memory::Change) -> &'static str = <afore_memory::Change>::name;
const _: fn(afore_memory::Change) -> u8 = <afore_memory::Change>::code;
const _: fn(u8) -> Option<afore_memory::Change> = <afore_memory::Change>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::Change>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Change>(); } };

use afore_memory::ChangedFile as _;
const _: () = { fn check(value: &afore_memory::ChangedFile) { let _: *const String = &raw const value.path; let _: *const afore_memory::FileChange = &raw const value.change; let _: *const Option<afore_model::Id> = &raw const value.by; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ChangedFile>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::ChangedFile>(); } };

use afore_memory::Changes as _;
const _: () = { fn check() -> afore_memory::Changes { afore_memory::Changes { kinds: any::<Vec<String>>(), mail: any::<Vec<afore_memory::MailEvent>>(), through: any::<i64>(), more: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Changes) { let _: *const Vec<String> = &raw const value.kinds; let _: *const Vec<afore_memory::MailEvent> = &raw const value.mail; let _: *const i64 = &raw const value.through; let _: *const bool = &raw const value.more; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Changes>(); } };

use afore_memory::Check as _;
const _: () = { fn check() -> afore_memory::Check { afore_memory::Check { name: any::<String>(), verdict: any::<afore_memory::Verdict>(), detail: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::Check) { let _: *const String = &raw const value.name; let _: *const afore_memory::Verdict = &raw const value.verdict; let _: *const String = &raw const value.detail; } };
const _: () = { fn check(a0: &str, a1: afore_memory::Verdict, a2: impl std::convert::Into<String>) -> afore_memory::Check { <afore_memory::Check>::new(a0, a1, a2) } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Check>(); } };

use afore_memory::CheckedHit as _;
const _: () = { fn check(value: &afore_memory::CheckedHit) { let _: *const afore_memory::Hit = &raw const value.hit; let _: *const Option<afore_model::Tool> = &raw const value.call; let _: *const Vec<afore_memory::ChangedFile> = &raw const value.changed_since; let _: *const Option<afore_memory::Neighbour> = &raw const value.request; let _: *const Option<afore_memory::Neighbour> = &raw const value.reply; let _: *const bool = &raw const value.task; let _: *const std::collections::BTreeMap<String, f32> = &raw const value.features; let _: *const Vec<afore_memory::Line> = &raw const value.lines; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::CheckedHit>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::CheckedHit>(); } };

use afore_memory::Citation as _;
const _: () = { fn check() -> afore_memory::Citation { afore_memory::Citation { id: any::<afore_model::Id>(), kind: any::<afore_model::Kind>(), time: any::<afore_model::Time>(), project: any::<String>(), device: any::<String>(), author: any::<String>(), role: any::<Option<afore_model::Role>>(), part: any::<Option<afore_model::Part>>(), harness: any::<Option<afore_model::Harness>>(), session: any::<Option<String>>(), parent_session: any::<Option<String>>(), entry: any::<Option<String>>(), title: any::<Option<String>>(), source: any::<Option<afore_memory::SourceCitation>>(), tool: any::<Option<afore_model::Tool>>(), former_id: any::<Option<String>>(), hub: any::<Option<String>>(), details: any::<Option<afore_memory::Details>>() } } };
const _: () = { fn check(value: &afore_memory::Citation) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Kind = &raw const value.kind; let _: *const afore_model::Time = &raw const value.time; let _: *const String = &raw const value.project; let _: *const String = &raw const value.device; let _: *const String = &raw const value.author; let _: *const Option<afore_model::Role> = &raw const value.role; let _: *const Option<afore_model::Part> = &raw const value.part; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const Option<String> = &raw const value.session; let _: *const Option<String> = &raw const value.parent_session; let _: *const Option<String> = &raw const value.entry; let _: *const Option<String> = &raw const value.title; let _: *const Option<afore_memory::SourceCitation> = &raw const value.source; let _: *const Option<afore_model::Tool> = &raw const value.tool; let _: *const Option<String> = &raw const value.former_id; let _: *const Option<String> = &raw const value.hub; let _: *const Option<afore_memory::Details> = &raw const value.details; } };
const _: fn(&afore_memory::Citation) -> bool = <afore_memory::Citation>::is_automated;
const _: fn(&afore_memory::Citation) -> String = <afore_memory::Citation>::label;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Citation>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Citation>(); } };

use afore_memory::Config as _;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Config>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Config>(); } };

use afore_memory::ConfigFile as _;
const _: fn(&afore_memory::Environment) -> afore_model::Result<afore_memory::ConfigFile> = <afore_memory::ConfigFile>::open;
const _: for<'borrow> fn(&'borrow afore_memory::ConfigFile) -> &'borrow std::path::Path = <afore_memory::ConfigFile>::path;
const _: fn(&afore_memory::ConfigFile) -> afore_model::Result<std::collections::BTreeMap<String, serde_json::Value>> = <afore_memory::ConfigFile>::list;
const _: fn(&afore_memory::ConfigFile, &str) -> afore_model::Result<Option<serde_json::Value>> = <afore_memory::ConfigFile>::get;
const _: fn(&mut afore_memory::ConfigFile, &str, &[String]) -> afore_model::Result<()> = <afore_memory::ConfigFile>::set;
const _: fn(&mut afore_memory::ConfigFile, &str) -> afore_model::Result<()> = <afore_memory::ConfigFile>::unset;
const _: fn(&afore_memory::ConfigFile) -> afore_model::Result<()> = <afore_memory::ConfigFile>::save;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ConfigFile>(); } };

use afore_memory::Connection as _;
const _: () = { fn check() -> afore_memory::Connection { afore_memory::Connection { from: any::<String>(), to: any::<String>(), id: any::<Option<afore_model::Id>>(), label: any::<Option<String>>(), hops: any::<usize>(), notes: any::<u64>() } } };
const _: () = { fn check(value: &afore_memory::Connection) { let _: *const String = &raw const value.from; let _: *const String = &raw const value.to; let _: *const Option<afore_model::Id> = &raw const value.id; let _: *const Option<String> = &raw const value.label; let _: *const usize = &raw const value.hops; let _: *const u64 = &raw const value.notes; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Connection>(); } };

use afore_memory::Contact as _;
const _: () = { fn check() -> afore_memory::Contact { afore_memory::Contact { last_sync: any::<Option<afore_model::Time>>(), failure: any::<Option<String>>(), grant: any::<Option<afore_store::Grant>>(), devices: any::<Vec<afore_memory::Device>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Contact) { let _: *const Option<afore_model::Time> = &raw const value.last_sync; let _: *const Option<String> = &raw const value.failure; let _: *const Option<afore_store::Grant> = &raw const value.grant; let _: *const Vec<afore_memory::Device> = &raw const value.devices; let _: *const Vec<String> = &raw const value.warnings; } };
const _: fn(&afore_memory::Environment, afore_model::Id) -> afore_memory::Contact = <afore_memory::Contact>::load;
const _: fn(&afore_memory::Contact, &afore_memory::Environment, afore_model::Id) -> afore_model::Result<()> = <afore_memory::Contact>::save;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Contact>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Contact>(); } };

use afore_memory::Conversation as _;
const _: () = { fn check() -> afore_memory::Conversation { afore_memory::Conversation { session: any::<afore_memory::SessionSummary>(), parent: any::<Option<afore_memory::SessionSummary>>(), subagents: any::<Vec<afore_memory::Subagent>>(), resume: any::<Option<String>>(), cited: any::<Option<afore_model::Id>>(), offset: any::<usize>(), next_offset: any::<Option<usize>>(), messages: any::<Vec<afore_memory::Utterance>>() } } };
const _: () = { fn check(value: &afore_memory::Conversation) { let _: *const afore_memory::SessionSummary = &raw const value.session; let _: *const Option<afore_memory::SessionSummary> = &raw const value.parent; let _: *const Vec<afore_memory::Subagent> = &raw const value.subagents; let _: *const Option<String> = &raw const value.resume; let _: *const Option<afore_model::Id> = &raw const value.cited; let _: *const usize = &raw const value.offset; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Vec<afore_memory::Utterance> = &raw const value.messages; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Conversation>(); } };

use afore_memory::Counts as _;
const _: () = { fn check(value: &afore_memory::Counts) { let _: *const &'static str = &raw const value.version; let _: *const usize = &raw const value.projects; let _: *const u64 = &raw const value.sessions; let _: *const u64 = &raw const value.subagents; let _: *const u64 = &raw const value.messages; let _: *const u64 = &raw const value.docs; let _: *const u64 = &raw const value.notes; let _: *const u64 = &raw const value.cards; let _: *const u64 = &raw const value.diary_entries; let _: *const u64 = &raw const value.facts; let _: *const std::collections::BTreeMap<afore_model::Harness, afore_memory::HarnessCount> = &raw const value.harnesses; let _: *const u64 = &raw const value.automated; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Counts>(); } };

use afore_memory::Debt as _;
const _: () = { fn check() -> afore_memory::Debt { afore_memory::Debt { id: any::<afore_model::Id>(), from: any::<String>(), to: any::<String>(), overdue: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Debt) { let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.from; let _: *const String = &raw const value.to; let _: *const bool = &raw const value.overdue; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Debt>(); } };

use afore_memory::Details as _;
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Note { 0: any::<afore_memory::NoteDetails>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Note(any(), ) } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Card { done: any::<bool>(), revision: any::<u64>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Diary { agent: any::<String>(), topic: any::<Option<String>>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Fact { subject: any::<String>(), predicate: any::<String>(), object: any::<String>(), from: any::<Option<afore_model::Time>>(), until: any::<Option<afore_model::Time>>(), current: any::<bool>(), provenance: any::<Option<String>>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Link { from: any::<String>(), to: any::<String>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Mail { from: any::<String>(), via: any::<Option<String>>(), to: any::<Option<String>>(), thread: any::<String>(), status: any::<Option<String>>(), owed: any::<bool>(), artifacts: any::<Vec<afore_model::Attachment>>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Artifact { artifact: any::<afore_model::Attachment>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Relayed { 0: any::<serde_json::Map<String, serde_json::Value>>() } } };
const _: () = { fn check() -> afore_memory::Details { afore_memory::Details::Relayed(any(), ) } };
const _: fn(&afore_memory::Details) -> Option<String> = <afore_memory::Details>::caveat;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Details>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Details>(); } };

use afore_memory::Device as _;
const _: () = { fn check() -> afore_memory::Device { afore_memory::Device { name: any::<String>(), last_sync: any::<Option<afore_model::Time>>() } } };
const _: () = { fn check(value: &afore_memory::Device) { let _: *const String = &raw const value.name; let _: *const Option<afore_model::Time> = &raw const value.last_sync; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Device>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Device>(); } };

use afore_memory::Diagnosis as _;
const _: () = { fn check() -> afore_memory::Diagnosis { afore_memory::Diagnosis { ok: any::<bool>(), checks: any::<Vec<afore_memory::Check>>() } } };
const _: () = { fn check(value: &afore_memory::Diagnosis) { let _: *const bool = &raw const value.ok; let _: *const Vec<afore_memory::Check> = &raw const value.checks; } };
const _: fn(afore_memory::Environment) -> afore_memory::Diagnosis = <afore_memory::Diagnosis>::of;
const _: fn(Vec<afore_memory::Check>) -> afore_memory::Diagnosis = <afore_memory::Diagnosis>::from_checks;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Diagnosis>(); } };

use afore_memory::DiffLine as _;
const _: () = { fn check(value: &afore_memory::DiffLine) { let _: *const afore_memory::LineChange = &raw const value.change; let _: *const String = &raw const value.line; let _: *const Vec<(usize, usize)> = &raw const value.highlights; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::DiffLine>(); } };

use afore_memory::Direction as _;
const _: () = { fn check() -> afore_memory::Direction { afore_memory::Direction::Both {  } } };
const _: () = { fn check() -> afore_memory::Direction { afore_memory::Direction::Both } };
const _: () = { fn check() -> afore_memory::Direction { afore_memory::Direction::Outgoing {  } } };
const _: () = { fn check() -> afore_memory::Direction { afore_memory::Direction::Outgoing } };
const _: () = { fn check() -> afore_memory::Direction { afore_memory::Direction::Incoming {  } } };
const _: () = { fn check() -> afore_memory::Direction { afore_memory::Direction::Incoming } };
const _: &[afore_memory::Direction] = <afore_memory::Direction>::ALL;
const _: &[&str] = <afore_memory::Direction>::NAMES;
const _: fn(afore_memory::Direction) -> &'static str = <afore_memory::Direction>::name;
const _: fn(afore_memory::Direction) -> u8 = <afore_memory::Direction>::code;
const _: fn(u8) -> Option<afore_memory::Direction> = <afore_memory::Direction>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::Direction>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Direction>(); } };

use afore_memory::EmbeddingKey as _;
const _: () = { fn check(value: &afore_memory::EmbeddingKey) { let _: *const String = &raw const value.variable; let _: *const bool = &raw const value.is_in_vault; } };
const _: fn(&afore_memory::Environment) -> afore_model::Result<Option<afore_memory::EmbeddingKey>> = <afore_memory::EmbeddingKey>::of;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::EmbeddingKey>(); } };

use afore_memory::Environment as _;
const _: () = { fn check() -> afore_memory::Environment { afore_memory::Environment { data: any::<std::path::PathBuf>(), models: any::<std::path::PathBuf>(), home: any::<std::path::PathBuf>(), cwd: any::<std::path::PathBuf>(), variables: any::<std::collections::HashMap<std::ffi::OsString, std::ffi::OsString>>() } } };
const _: () = { fn check(value: &afore_memory::Environment) { let _: *const std::path::PathBuf = &raw const value.data; let _: *const std::path::PathBuf = &raw const value.models; let _: *const std::path::PathBuf = &raw const value.home; let _: *const std::path::PathBuf = &raw const value.cwd; let _: *const std::collections::HashMap<std::ffi::OsString, std::ffi::OsString> = &raw const value.variables; } };
const _: fn(&afore_memory::Environment, &str) -> Option<std::ffi::OsString> = <afore_memory::Environment>::variable;
const _: fn(&afore_memory::Environment) -> bool = <afore_memory::Environment>::is_offline;
const _: fn(&afore_memory::Environment) -> bool = <afore_memory::Environment>::allows_background;
const _: fn(&afore_memory::Environment) -> std::path::PathBuf = <afore_memory::Environment>::log_file;
const _: fn(&afore_memory::Environment) -> std::path::PathBuf = <afore_memory::Environment>::config_file;
const _: fn(&afore_memory::Environment) -> std::path::PathBuf = <afore_memory::Environment>::store_file;
const _: fn(&afore_memory::Environment, &std::path::Path) -> std::path::PathBuf = <afore_memory::Environment>::absolute;
const _: fn(&afore_memory::Environment) -> std::path::PathBuf = <afore_memory::Environment>::hooks_folder;
const _: fn(&afore_memory::Environment, &str, Option<&str>) -> () = <afore_memory::Environment>::note_outcome;
const _: fn(&afore_memory::Environment) -> Vec<String> = <afore_memory::Environment>::hook_faults;
const _: fn(&afore_memory::Environment, afore_model::Harness) -> Option<afore_model::Time> = <afore_memory::Environment>::last_hook_use;
const _: () = { fn check() { fn has<Own: ?Sized + afore_importers::Host + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Environment>(); } };

use afore_memory::Excerpt as _;
const _: () = { fn check() -> afore_memory::Excerpt { afore_memory::Excerpt { citation: any::<afore_memory::Citation>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::Excerpt) { let _: *const afore_memory::Citation = &raw const value.citation; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Excerpt>(); } };

use afore_memory::ExplainedChange as _;
const _: () = { fn check(value: &afore_memory::ExplainedChange) { let _: *const afore_memory::Hit = &raw const value.edit; let _: *const Option<afore_memory::Hit> = &raw const value.request; let _: *const Option<afore_memory::Hit> = &raw const value.reasoning; let _: *const Option<afore_memory::Hit> = &raw const value.answer; let _: *const usize = &raw const value.edits; let _: *const Vec<String> = &raw const value.files; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ExplainedChange>(); } };

use afore_memory::ExportFormat as _;
const _: () = { fn check() -> afore_memory::ExportFormat { afore_memory::ExportFormat::Jsonl {  } } };
const _: () = { fn check() -> afore_memory::ExportFormat { afore_memory::ExportFormat::Jsonl } };
const _: () = { fn check() -> afore_memory::ExportFormat { afore_memory::ExportFormat::Markdown {  } } };
const _: () = { fn check() -> afore_memory::ExportFormat { afore_memory::ExportFormat::Markdown } };
const _: &[afore_memory::ExportFormat] = <afore_memory::ExportFormat>::ALL;
const _: &[&str] = <afore_memory::ExportFormat>::NAMES;
const _: fn(afore_memory::ExportFormat) -> &'static str = <afore_memory::ExportFormat>::name;
const _: fn(afore_memory::ExportFormat) -> u8 = <afore_memory::ExportFormat>::code;
const _: fn(u8) -> Option<afore_memory::ExportFormat> = <afore_memory::ExportFormat>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::ExportFormat>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::ExportFormat>(); } };

use afore_memory::ExportOptions as _;
const _: () = { fn check() -> afore_memory::ExportOptions { afore_memory::ExportOptions { file: any::<std::path::PathBuf>(), format: any::<Option<afore_memory::ExportFormat>>(), project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::ExportOptions) { let _: *const std::path::PathBuf = &raw const value.file; let _: *const Option<afore_memory::ExportFormat> = &raw const value.format; let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ExportOptions>(); } };

use afore_memory::ExportOutcome as _;
const _: () = { fn check(value: &afore_memory::ExportOutcome) { let _: *const afore_memory::ExportReport = &raw const value.report; let _: *const u64 = &raw const value.skipped; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ExportOutcome>(); } };

use afore_memory::ExportReport as _;
const _: () = { fn check() -> afore_memory::ExportReport { afore_memory::ExportReport { file: any::<std::path::PathBuf>(), format: any::<afore_memory::ExportFormat>(), project: any::<Option<String>>(), records: any::<u64>(), bytes: any::<u64>() } } };
const _: () = { fn check(value: &afore_memory::ExportReport) { let _: *const std::path::PathBuf = &raw const value.file; let _: *const afore_memory::ExportFormat = &raw const value.format; let _: *const Option<String> = &raw const value.project; let _: *const u64 = &raw const value.records; let _: *const u64 = &raw const value.bytes; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ExportReport>(); } };

use afore_memory::ExportedSession as _;
const _: () = { fn check(value: &afore_memory::ExportedSession) { let _: *const String = &raw const value.session; let _: *const usize = &raw const value.entries; let _: *const String = &raw const value.text; } };
const _: fn(&afore_memory::ExportedSession, &std::path::Path) -> afore_model::Result<()> = <afore_memory::ExportedSession>::save;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ExportedSession>(); } };

use afore_memory::ExposedCredential as _;
const _: () = { fn check(value: &afore_memory::ExposedCredential) { let _: *const String = &raw const value.kind; let _: *const std::collections::BTreeSet<String> = &raw const value.hubs; let _: *const Vec<afore_memory::ExposedPlace> = &raw const value.places; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ExposedCredential>(); } };

use afore_memory::ExposedPlace as _;
const _: () = { fn check(value: &afore_memory::ExposedPlace) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Kind = &raw const value.kind; let _: *const String = &raw const value.project; let _: *const afore_model::Time = &raw const value.time; let _: *const String = &raw const value.author; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ExposedPlace>(); } };

use afore_memory::FactList as _;
const _: () = { fn check(value: &afore_memory::FactList) { let _: *const Vec<afore_memory::ListedFact> = &raw const value.facts; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FactList>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_memory::FactList>>() {} has::<afore_memory::Listing>(); } };

use afore_memory::FileChange as _;
const _: () = { fn check() -> afore_memory::FileChange { afore_memory::FileChange::Edited {  } } };
const _: () = { fn check() -> afore_memory::FileChange { afore_memory::FileChange::Edited } };
const _: () = { fn check() -> afore_memory::FileChange { afore_memory::FileChange::Modified {  } } };
const _: () = { fn check() -> afore_memory::FileChange { afore_memory::FileChange::Modified } };
const _: () = { fn check() -> afore_memory::FileChange { afore_memory::FileChange::Removed {  } } };
const _: () = { fn check() -> afore_memory::FileChange { afore_memory::FileChange::Removed } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FileChange>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::FileChange>(); } };

use afore_memory::FileDiff as _;
const _: () = { fn check(value: &afore_memory::FileDiff) { let _: *const String = &raw const value.path; let _: *const Option<String> = &raw const value.moved_to; let _: *const bool = &raw const value.written; let _: *const bool = &raw const value.deleted; let _: *const usize = &raw const value.added; let _: *const usize = &raw const value.removed; let _: *const Vec<Vec<afore_memory::DiffLine>> = &raw const value.hunks; let _: *const usize = &raw const value.omitted; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FileDiff>(); } };

use afore_memory::Fleet as _;
const _: () = { fn check(value: &afore_memory::Fleet) { let _: *const Vec<afore_memory::Hub> = &raw const value.hubs; } };
const _: fn(&afore_memory::Environment) -> afore_model::Result<afore_memory::Fleet> = <afore_memory::Fleet>::load;
const _: () = { fn check<T>(a0: &afore_memory::Environment, a1: impl std::ops::FnOnce(&mut afore_memory::Fleet) -> afore_model::Result<T>) -> afore_model::Result<T> { <afore_memory::Fleet>::change::<T>(a0, a1) } };
const _: for<'borrow> fn(&'borrow afore_memory::Fleet, Option<&str>) -> afore_model::Result<&'borrow afore_memory::Hub> = <afore_memory::Fleet>::hub;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Fleet>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Fleet>(); } };

use afore_memory::FollowedFolder as _;
const _: () = { fn check(value: &afore_memory::FollowedFolder) { let _: *const String = &raw const value.path; let _: *const &'static str = &raw const value.format; let _: *const Option<String> = &raw const value.project; let _: *const bool = &raw const value.exists; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FollowedFolder>(); } };

use afore_memory::ForgetPlan as _;
const _: () = { fn check(value: &afore_memory::ForgetPlan) { let _: *const bool = &raw const value.purge; let _: *const u64 = &raw const value.count; let _: *const std::collections::BTreeMap<&'static str, u64> = &raw const value.kinds; let _: *const Vec<afore_memory::Excerpt> = &raw const value.items; let _: *const usize = &raw const value.more; let _: *const usize = &raw const value.titles; let _: *const Vec<String> = &raw const value.warnings; } };
const _: fn(&afore_memory::ForgetPlan) -> bool = <afore_memory::ForgetPlan>::is_empty;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ForgetPlan>(); } };

use afore_memory::Format as _;
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Harness { 0: any::<afore_model::Harness>() } } };
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Harness(any(), ) } };
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Docs {  } } };
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Docs } };
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Export {  } } };
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Export } };
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Peer { 0: any::<afore_importers::Peer>() } } };
const _: () = { fn check() -> afore_memory::Format { afore_memory::Format::Peer(any(), ) } };
const _: fn() -> Vec<&'static str> = <afore_memory::Format>::names;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::Format>(); } };

use afore_memory::FormatDrift as _;
const _: () = { fn check(value: &afore_memory::FormatDrift) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const Option<String> = &raw const value.harness_version; let _: *const std::collections::BTreeMap<String, u64> = &raw const value.kinds; let _: *const u64 = &raw const value.sources; let _: *const String = &raw const value.path; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FormatDrift>(); } };

use afore_memory::FoundHistory as _;
const _: () = { fn check(value: &afore_memory::FoundHistory) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const usize = &raw const value.files; let _: *const u64 = &raw const value.bytes; let _: *const afore_model::Time = &raw const value.written; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FoundHistory>(); } };

use afore_memory::FullItem as _;
const _: () = { fn check() -> afore_memory::FullItem { afore_memory::FullItem { item: any::<afore_store::Item>(), project: any::<String>(), source: any::<Option<String>>(), body: any::<afore_model::Body>() } } };
const _: () = { fn check(value: &afore_memory::FullItem) { let _: *const afore_store::Item = &raw const value.item; let _: *const String = &raw const value.project; let _: *const Option<String> = &raw const value.source; let _: *const afore_model::Body = &raw const value.body; } };
const _: fn(&afore_memory::FullItem) -> String = <afore_memory::FullItem>::id;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FullItem>(); } };

use afore_memory::FullStatus as _;
const _: () = { fn check(value: &afore_memory::FullStatus) { let _: *const afore_memory::Status = &raw const value.status; let _: *const u64 = &raw const value.automated; let _: *const Vec<afore_memory::FormatDrift> = &raw const value.drift; let _: *const Vec<afore_memory::FollowedFolder> = &raw const value.folders; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FullStatus>(); } };

use afore_memory::FullVersion as _;
const _: () = { fn check(value: &afore_memory::FullVersion) { let _: *const afore_memory::Version = &raw const value.version; let _: *const afore_memory::VersionFields = &raw const value.fields; let _: *const Vec<String> = &raw const value.changes; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::Version> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FullVersion>(); } };

use afore_memory::HOOK_TIMEOUT_MS as _;
const _: () = { fn check() { let _: &u64 = &afore_memory::HOOK_TIMEOUT_MS; } };

use afore_memory::Handoff as _;
const _: () = { fn check(value: &afore_memory::Handoff) { let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.session; let _: *const String = &raw const value.title; let _: *const String = &raw const value.text; let _: *const usize = &raw const value.omitted; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Handoff>(); } };

use afore_memory::Happenings as _;
const _: () = { fn check() -> afore_memory::Happenings { afore_memory::Happenings { kinds: any::<Vec<String>>(), mail: any::<Vec<afore_memory::MailEvent>>(), through: any::<i64>(), more: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Happenings) { let _: *const Vec<String> = &raw const value.kinds; let _: *const Vec<afore_memory::MailEvent> = &raw const value.mail; let _: *const i64 = &raw const value.through; let _: *const bool = &raw const value.more; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Changes>(); } };

use afore_memory::HarnessCount as _;
const _: () = { fn check() -> afore_memory::HarnessCount { afore_memory::HarnessCount { sessions: any::<u64>(), messages: any::<u64>() } } };
const _: () = { fn check(value: &afore_memory::HarnessCount) { let _: *const u64 = &raw const value.sessions; let _: *const u64 = &raw const value.messages; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::HarnessCount>(); } };

use afore_memory::Heading as _;
const _: () = { fn check() -> afore_memory::Heading { afore_memory::Heading { id: any::<afore_model::Id>(), role: any::<Option<afore_model::Role>>(), part: any::<Option<afore_model::Part>>(), time: any::<afore_model::Time>(), offset: any::<usize>() } } };
const _: () = { fn check(value: &afore_memory::Heading) { let _: *const afore_model::Id = &raw const value.id; let _: *const Option<afore_model::Role> = &raw const value.role; let _: *const Option<afore_model::Part> = &raw const value.part; let _: *const afore_model::Time = &raw const value.time; let _: *const usize = &raw const value.offset; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Heading>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Heading>(); } };

use afore_memory::Highlight as _;
const _: () = { fn check(value: &afore_memory::Highlight) { let _: *const &'static str = &raw const value.kind; let _: *const String = &raw const value.heading; let _: *const Vec<String> = &raw const value.lines; let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.command; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Highlight>(); } };

use afore_memory::Highlights as _;
const _: () = { fn check(value: &afore_memory::Highlights) { let _: *const Option<String> = &raw const value.project; let _: *const bool = &raw const value.is_here; let _: *const Vec<afore_memory::Highlight> = &raw const value.highlights; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Highlights>(); } };

use afore_memory::Hit as _;
const _: () = { fn check() -> afore_memory::Hit { afore_memory::Hit { citation: any::<afore_memory::Citation>(), text: any::<String>(), highlights: any::<Vec<(usize, usize)>>(), offset: any::<usize>(), total_chars: any::<usize>(), score: any::<f32>(), confidence: any::<f32>(), copies: any::<u32>(), explain: any::<Option<afore_search::Signals>>() } } };
const _: () = { fn check(value: &afore_memory::Hit) { let _: *const afore_memory::Citation = &raw const value.citation; let _: *const String = &raw const value.text; let _: *const Vec<(usize, usize)> = &raw const value.highlights; let _: *const usize = &raw const value.offset; let _: *const usize = &raw const value.total_chars; let _: *const f32 = &raw const value.score; let _: *const f32 = &raw const value.confidence; let _: *const u32 = &raw const value.copies; let _: *const Option<afore_search::Signals> = &raw const value.explain; } };
const _: fn(&afore_memory::Hit) -> bool = <afore_memory::Hit>::is_clipped;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Hit>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Hit>(); } };

use afore_memory::HookEvent as _;
const _: () = { fn check() -> afore_memory::HookEvent { afore_memory::HookEvent { harness: any::<afore_model::Harness>(), session: any::<String>(), transcript: any::<Option<std::path::PathBuf>>(), is_subagent: any::<bool>(), moment: any::<afore_memory::Moment>() } } };
const _: () = { fn check(value: &afore_memory::HookEvent) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const String = &raw const value.session; let _: *const Option<std::path::PathBuf> = &raw const value.transcript; let _: *const bool = &raw const value.is_subagent; let _: *const afore_memory::Moment = &raw const value.moment; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::HookEvent>(); } };

use afore_memory::Hooks as _;
const _: fn(afore_memory::Environment) -> afore_model::Result<afore_memory::Hooks> = <afore_memory::Hooks>::load;
const _: fn(afore_memory::Hooks, std::path::PathBuf) -> afore_memory::Hooks = <afore_memory::Hooks>::in_folder;
const _: fn(&afore_memory::Hooks) -> std::time::Duration = <afore_memory::Hooks>::timeout;
const _: fn(&afore_memory::Hooks) -> bool = <afore_memory::Hooks>::captures;
const _: fn(&afore_memory::Hooks, &afore_memory::HookEvent) -> Option<afore_memory::CaptureRequest> = <afore_memory::Hooks>::capture_for;
const _: fn(&afore_memory::Hooks, &afore_memory::HookEvent) -> afore_model::Result<afore_memory::Reaction> = <afore_memory::Hooks>::react;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Hooks>(); } };

use afore_memory::Hot as _;
const _: () = { fn check() -> afore_memory::Hot { afore_memory::Hot { project: any::<Option<String>>(), lines: any::<Vec<afore_memory::HotLine>>(), evicted: any::<Vec<afore_memory::HotLine>>(), used: any::<usize>(), budget: any::<usize>() } } };
const _: () = { fn check(value: &afore_memory::Hot) { let _: *const Option<String> = &raw const value.project; let _: *const Vec<afore_memory::HotLine> = &raw const value.lines; let _: *const Vec<afore_memory::HotLine> = &raw const value.evicted; let _: *const usize = &raw const value.used; let _: *const usize = &raw const value.budget; } };
const _: fn(&afore_memory::Hot) -> String = <afore_memory::Hot>::to_markdown;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Hot>(); } };

use afore_memory::HotChanges as _;
const _: () = { fn check() -> afore_memory::HotChanges { afore_memory::HotChanges { added: any::<u64>(), revised: any::<u64>(), unpinned: any::<u64>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::HotChanges) { let _: *const u64 = &raw const value.added; let _: *const u64 = &raw const value.revised; let _: *const u64 = &raw const value.unpinned; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::HotChanges>(); } };

use afore_memory::HotLine as _;
const _: () = { fn check() -> afore_memory::HotLine { afore_memory::HotLine { id: any::<afore_model::Id>(), revision: any::<u64>(), project: any::<String>(), priority: any::<u8>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::HotLine) { let _: *const afore_model::Id = &raw const value.id; let _: *const u64 = &raw const value.revision; let _: *const String = &raw const value.project; let _: *const u8 = &raw const value.priority; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::HotLine>(); } };

use afore_memory::Hotspots as _;
const _: () = { fn check(value: &afore_memory::Hotspots) { let _: *const Vec<afore_memory::RecurringError> = &raw const value.errors; let _: *const Vec<afore_memory::BusyFile> = &raw const value.files; let _: *const usize = &raw const value.sessions; let _: *const bool = &raw const value.more; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Hotspots>(); } };

use afore_memory::Hub as _;
const _: () = { fn check() -> afore_memory::Hub { afore_memory::Hub { name: any::<String>(), id: any::<afore_model::Id>(), url: any::<String>(), token: any::<String>(), ca: any::<Option<std::path::PathBuf>>(), share_new: any::<bool>(), subscriptions: any::<Option<Vec<String>>>() } } };
const _: () = { fn check(value: &afore_memory::Hub) { let _: *const String = &raw const value.name; let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.url; let _: *const String = &raw const value.token; let _: *const Option<std::path::PathBuf> = &raw const value.ca; let _: *const bool = &raw const value.share_new; let _: *const Option<Vec<String>> = &raw const value.subscriptions; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Hub>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Hub>(); } };

use afore_memory::HubStatus as _;
const _: () = { fn check() -> afore_memory::HubStatus { afore_memory::HubStatus { name: any::<String>(), url: any::<String>(), device: any::<Option<String>>(), last_sync: any::<Option<afore_model::Time>>(), unsent: any::<u64>(), failure: any::<Option<String>>(), share_new: any::<bool>(), subscriptions: any::<Option<Vec<String>>>(), devices: any::<Vec<afore_memory::Device>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::HubStatus) { let _: *const String = &raw const value.name; let _: *const String = &raw const value.url; let _: *const Option<String> = &raw const value.device; let _: *const Option<afore_model::Time> = &raw const value.last_sync; let _: *const u64 = &raw const value.unsent; let _: *const Option<String> = &raw const value.failure; let _: *const bool = &raw const value.share_new; let _: *const Option<Vec<String>> = &raw const value.subscriptions; let _: *const Vec<afore_memory::Device> = &raw const value.devices; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::HubStatus>(); } };

use afore_memory::ImportOptions as _;
const _: () = { fn check() -> afore_memory::ImportOptions { afore_memory::ImportOptions { paths: any::<Vec<std::path::PathBuf>>(), format: any::<Option<afore_memory::Format>>(), project: any::<Option<String>>(), session: any::<Option<String>>(), since: any::<Option<String>>(), min_messages: any::<usize>(), min_assistant_chars: any::<usize>(), dry_run: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::ImportOptions) { let _: *const Vec<std::path::PathBuf> = &raw const value.paths; let _: *const Option<afore_memory::Format> = &raw const value.format; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.session; let _: *const Option<String> = &raw const value.since; let _: *const usize = &raw const value.min_messages; let _: *const usize = &raw const value.min_assistant_chars; let _: *const bool = &raw const value.dry_run; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ImportOptions>(); } };

use afore_memory::ImportOutcome as _;
const _: () = { fn check(value: &afore_memory::ImportOutcome) { let _: *const afore_memory::ImportReport = &raw const value.report; let _: *const u64 = &raw const value.automated_new; let _: *const u64 = &raw const value.corrected; let _: *const u64 = &raw const value.sessions_corrected; let _: *const Vec<afore_memory::FormatDrift> = &raw const value.drift; let _: *const Option<afore_model::Error> = &raw const value.error; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::ImportReport> + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ImportOutcome>(); } };

use afore_memory::ImportReport as _;
const _: () = { fn check() -> afore_memory::ImportReport { afore_memory::ImportReport { dry_run: any::<bool>(), sessions_new: any::<u64>(), sessions_grown: any::<u64>(), sessions_skipped: any::<u64>(), subagents_new: any::<u64>(), messages: any::<u64>(), revised: any::<u64>(), documents: any::<u64>(), sections: any::<u64>(), records: any::<u64>(), records_known: any::<u64>(), files: any::<u64>(), files_unchanged: any::<u64>(), masked: any::<u64>(), clipped: any::<u64>(), damaged: any::<u64>(), unknown: any::<std::collections::BTreeMap<String, u64>>(), sessions: any::<Vec<afore_memory::SessionChange>>(), migrations: any::<Vec<afore_importers::Migration>>(), warnings: any::<Vec<String>>(), problems: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::ImportReport) { let _: *const bool = &raw const value.dry_run; let _: *const u64 = &raw const value.sessions_new; let _: *const u64 = &raw const value.sessions_grown; let _: *const u64 = &raw const value.sessions_skipped; let _: *const u64 = &raw const value.subagents_new; let _: *const u64 = &raw const value.messages; let _: *const u64 = &raw const value.revised; let _: *const u64 = &raw const value.documents; let _: *const u64 = &raw const value.sections; let _: *const u64 = &raw const value.records; let _: *const u64 = &raw const value.records_known; let _: *const u64 = &raw const value.files; let _: *const u64 = &raw const value.files_unchanged; let _: *const u64 = &raw const value.masked; let _: *const u64 = &raw const value.clipped; let _: *const u64 = &raw const value.damaged; let _: *const std::collections::BTreeMap<String, u64> = &raw const value.unknown; let _: *const Vec<afore_memory::SessionChange> = &raw const value.sessions; let _: *const Vec<afore_importers::Migration> = &raw const value.migrations; let _: *const Vec<String> = &raw const value.warnings; let _: *const Vec<String> = &raw const value.problems; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ImportReport>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_memory::ImportReport>>() {} has::<afore_memory::ImportOutcome>(); } };

use afore_memory::IndexOptions as _;
const _: () = { fn check() -> afore_memory::IndexOptions { afore_memory::IndexOptions { rebuild: any::<bool>(), reembed: any::<bool>(), background: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::IndexOptions) { let _: *const bool = &raw const value.rebuild; let _: *const bool = &raw const value.reembed; let _: *const bool = &raw const value.background; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::IndexOptions>(); } };

use afore_memory::IndexReport as _;
const _: () = { fn check() -> afore_memory::IndexReport { afore_memory::IndexReport { indexed: any::<u64>(), embedded: any::<u64>(), pending: any::<u64>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::IndexReport) { let _: *const u64 = &raw const value.indexed; let _: *const u64 = &raw const value.embedded; let _: *const u64 = &raw const value.pending; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::IndexReport>(); } };

use afore_memory::IndexState as _;

use afore_memory::Kept as _;
const _: () = { fn check() -> afore_memory::Kept { afore_memory::Kept { citation: any::<afore_memory::Citation>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::Kept) { let _: *const afore_memory::Citation = &raw const value.citation; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Kept>(); } };

use afore_memory::KnownFix as _;
const _: () = { fn check(value: &afore_memory::KnownFix) { let _: *const afore_memory::Hit = &raw const value.error; let _: *const Vec<afore_memory::Hit> = &raw const value.steps; let _: *const bool = &raw const value.verified; let _: *const bool = &raw const value.same; let _: *const Option<String> = &raw const value.command; let _: *const Vec<String> = &raw const value.summary; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::KnownFix>(); } };

use afore_memory::KnownFixes as _;
const _: () = { fn check(value: &afore_memory::KnownFixes) { let _: *const Vec<afore_memory::KnownFix> = &raw const value.fixes; let _: *const Option<String> = &raw const value.project; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::KnownFixes>(); } };

use afore_memory::Launch as _;
const _: () = { fn check(value: &afore_memory::Launch) { let _: *const String = &raw const value.command; let _: *const Vec<String> = &raw const value.words; let _: *const Option<std::path::PathBuf> = &raw const value.folder; let _: *const Option<String> = &raw const value.obstacle; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Launch>(); } };

use afore_memory::LeftBehind as _;

use afore_memory::Lender as _;
const _: () = { fn check(value: afore_memory::Lender) -> fn(&afore_memory::Environment, &afore_memory::Hub, &str, &[i64]) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> { value } };

use afore_memory::Letter as _;
const _: () = { fn check() -> afore_memory::Letter { afore_memory::Letter { acting_as: any::<Option<String>>(), text: any::<String>(), event_type: any::<Option<String>>(), branch: any::<Option<String>>(), base_commit: any::<Option<String>>(), metadata: any::<Option<String>>(), artifacts: any::<Vec<afore_memory::NewArtifact>>(), key: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::Letter) { let _: *const Option<String> = &raw const value.acting_as; let _: *const String = &raw const value.text; let _: *const Option<String> = &raw const value.event_type; let _: *const Option<String> = &raw const value.branch; let _: *const Option<String> = &raw const value.base_commit; let _: *const Option<String> = &raw const value.metadata; let _: *const Vec<afore_memory::NewArtifact> = &raw const value.artifacts; let _: *const Option<String> = &raw const value.key; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Letter>(); } };

use afore_memory::Line as _;
const _: () = { fn check(value: &afore_memory::Line) { let _: *const usize = &raw const value.number; let _: *const String = &raw const value.text; let _: *const bool = &raw const value.matched; let _: *const Vec<(usize, usize)> = &raw const value.highlights; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Line>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Line>(); } };

use afore_memory::LineChange as _;
const _: () = { fn check() -> afore_memory::LineChange { afore_memory::LineChange::Same {  } } };
const _: () = { fn check() -> afore_memory::LineChange { afore_memory::LineChange::Same } };
const _: () = { fn check() -> afore_memory::LineChange { afore_memory::LineChange::Added {  } } };
const _: () = { fn check() -> afore_memory::LineChange { afore_memory::LineChange::Added } };
const _: () = { fn check() -> afore_memory::LineChange { afore_memory::LineChange::Removed {  } } };
const _: () = { fn check() -> afore_memory::LineChange { afore_memory::LineChange::Removed } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::LineChange>(); } };

use afore_memory::LinkEnd as _;
const _: () = { fn check<'a>() -> afore_memory::LinkEnd<'a> { afore_memory::LinkEnd { project: any::<Option<&'a str>>(), topic: any::<&'a str>(), item: any::<Option<afore_model::Id>>() } } };
const _: () = { fn check<'a>(value: &afore_memory::LinkEnd<'a>) { let _: *const Option<&'a str> = &raw const value.project; let _: *const &'a str = &raw const value.topic; let _: *const Option<afore_model::Id> = &raw const value.item; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::LinkEnd<'a>>(); } };

use afore_memory::ListOptions as _;
const _: () = { fn check() -> afore_memory::ListOptions { afore_memory::ListOptions { project: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), offset: any::<usize>(), limit: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_memory::ListOptions) { let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const usize = &raw const value.offset; let _: *const Option<usize> = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ListOptions>(); } };

use afore_memory::ListedFact as _;
const _: () = { fn check(value: &afore_memory::ListedFact) { let _: *const afore_memory::Kept = &raw const value.item; let _: *const u64 = &raw const value.revision; let _: *const Option<String> = &raw const value.first_day; let _: *const Option<String> = &raw const value.last_day; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ListedFact>(); } };

use afore_memory::ListedSession as _;
const _: () = { fn check(value: &afore_memory::ListedSession) { let _: *const afore_memory::SessionSummary = &raw const value.summary; let _: *const afore_memory::SessionMarks = &raw const value.marks; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ListedSession>(); } };

use afore_memory::Listing as _;
const _: () = { fn check() -> afore_memory::Listing { afore_memory::Listing { items: any::<Vec<afore_memory::Kept>>(), next_offset: any::<Option<usize>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Listing) { let _: *const Vec<afore_memory::Kept> = &raw const value.items; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::FactList> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Listing>(); } };

use afore_memory::Log as _;
const _: () = { fn check(value: &afore_memory::Log) { let _: *const Vec<afore_memory::LoggedDay> = &raw const value.days; let _: *const Option<String> = &raw const value.next_until; let _: *const Option<String> = &raw const value.project; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Log>(); } };

use afore_memory::LogOptions as _;
const _: () = { fn check(value: &afore_memory::LogOptions) { let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.device; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const Option<usize> = &raw const value.days; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::LogOptions>(); } };

use afore_memory::LoggedDay as _;
const _: () = { fn check(value: &afore_memory::LoggedDay) { let _: *const String = &raw const value.date; let _: *const Vec<afore_memory::LoggedSession> = &raw const value.sessions; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::LoggedDay>(); } };

use afore_memory::LoggedSession as _;
const _: () = { fn check(value: &afore_memory::LoggedSession) { let _: *const String = &raw const value.id; let _: *const afore_model::Id = &raw const value.item; let _: *const String = &raw const value.project; let _: *const String = &raw const value.device; let _: *const afore_model::Harness = &raw const value.harness; let _: *const String = &raw const value.title; let _: *const Option<String> = &raw const value.branch; let _: *const afore_model::Time = &raw const value.started; let _: *const Vec<String> = &raw const value.requests; let _: *const Vec<String> = &raw const value.changed; let _: *const Vec<String> = &raw const value.commits; let _: *const Vec<String> = &raw const value.failing; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::LoggedSession>(); } };

use afore_memory::MAX_ARTIFACT_BYTES as _;
const _: () = { fn check() { let _: &usize = &afore_memory::MAX_ARTIFACT_BYTES; } };

use afore_memory::MAX_MAIL_BYTES as _;
const _: () = { fn check() { let _: &usize = &afore_memory::MAX_MAIL_BYTES; } };

use afore_memory::MAX_SECRET_BYTES as _;

use afore_memory::MailEvent as _;
const _: () = { fn check(value: &afore_memory::MailEvent) { let _: *const afore_model::Id = &raw const value.id; let _: *const i64 = &raw const value.arrival; let _: *const afore_model::Time = &raw const value.time; let _: *const Option<String> = &raw const value.via; let _: *const afore_model::Mail = &raw const value.mail; let _: *const Option<afore_memory::AskState> = &raw const value.standing; } };
const _: fn(&afore_memory::MailEvent) -> String = <afore_memory::MailEvent>::sender;
const _: fn(&afore_memory::MailEvent) -> String = <afore_memory::MailEvent>::thread;
const _: fn(&afore_memory::MailEvent) -> bool = <afore_memory::MailEvent>::is_owed;
const _: fn(&afore_memory::MailEvent) -> String = <afore_memory::MailEvent>::state;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::MailEvent>(); } };

use afore_memory::MailFilter as _;
const _: () = { fn check() -> afore_memory::MailFilter { afore_memory::MailFilter { from: any::<Option<String>>(), to: any::<Option<String>>(), event_type: any::<Option<String>>(), project: any::<Option<String>>(), stream: any::<Option<String>>(), room: any::<Option<String>>(), topic: any::<Option<String>>(), thread: any::<Option<String>>(), status: any::<Option<afore_model::MailStatus>>(), since: any::<Option<afore_model::Time>>(), after: any::<Option<String>>(), before: any::<Option<String>>(), newest_first: any::<bool>(), limit: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_memory::MailFilter) { let _: *const Option<String> = &raw const value.from; let _: *const Option<String> = &raw const value.to; let _: *const Option<String> = &raw const value.event_type; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.stream; let _: *const Option<String> = &raw const value.room; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.thread; let _: *const Option<afore_model::MailStatus> = &raw const value.status; let _: *const Option<afore_model::Time> = &raw const value.since; let _: *const Option<String> = &raw const value.after; let _: *const Option<String> = &raw const value.before; let _: *const bool = &raw const value.newest_first; let _: *const Option<usize> = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::MailFilter>(); } };

use afore_memory::MailPage as _;
const _: () = { fn check() -> afore_memory::MailPage { afore_memory::MailPage { mail: any::<Vec<afore_memory::MailEvent>>(), more: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::MailPage) { let _: *const Vec<afore_memory::MailEvent> = &raw const value.mail; let _: *const bool = &raw const value.more; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::MailPage>(); } };

use afore_memory::MailThread as _;
const _: () = { fn check() -> afore_memory::MailThread { afore_memory::MailThread { thread: any::<String>(), owing: any::<Vec<String>>(), mail: any::<Vec<afore_memory::MailEvent>>() } } };
const _: () = { fn check(value: &afore_memory::MailThread) { let _: *const String = &raw const value.thread; let _: *const Vec<String> = &raw const value.owing; let _: *const Vec<afore_memory::MailEvent> = &raw const value.mail; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::MailThread>(); } };

use afore_memory::MarkedConversation as _;
const _: () = { fn check(value: &afore_memory::MarkedConversation) { let _: *const afore_memory::Conversation = &raw const value.conversation; let _: *const afore_memory::SessionMarks = &raw const value.marks; let _: *const Option<afore_model::Id> = &raw const value.task; let _: *const Vec<afore_memory::CallDiff> = &raw const value.diffs; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::MarkedConversation>(); } };

use afore_memory::Match as _;
const _: () = { fn check() -> afore_memory::Match { afore_memory::Match::Good {  } } };
const _: () = { fn check() -> afore_memory::Match { afore_memory::Match::Good } };
const _: () = { fn check() -> afore_memory::Match { afore_memory::Match::Weak {  } } };
const _: () = { fn check() -> afore_memory::Match { afore_memory::Match::Weak } };
const _: () = { fn check() -> afore_memory::Match { afore_memory::Match::None {  } } };
const _: () = { fn check() -> afore_memory::Match { afore_memory::Match::None } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Match>(); } };

use afore_memory::MeaningStatus as _;
const _: () = { fn check() -> afore_memory::MeaningStatus { afore_memory::MeaningStatus { model: any::<Option<String>>(), ready: any::<bool>(), passages: any::<u64>(), pending: any::<u64>(), running: any::<bool>(), failure: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::MeaningStatus) { let _: *const Option<String> = &raw const value.model; let _: *const bool = &raw const value.ready; let _: *const u64 = &raw const value.passages; let _: *const u64 = &raw const value.pending; let _: *const bool = &raw const value.running; let _: *const Option<String> = &raw const value.failure; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::MeaningStatus>(); } };

use afore_memory::Memory as _;
const _: fn(&afore_memory::Memory, &[String]) -> afore_model::Result<afore_store::ProjectSet> = <afore_memory::Memory>::project_set;
const _: fn(&afore_memory::Memory, &[String]) -> afore_model::Result<rustc_hash::FxHashSet<afore_model::Id>> = <afore_memory::Memory>::subscribed_scopes;
const _: fn(&afore_memory::Memory, &[String]) -> afore_model::Result<Vec<String>> = <afore_memory::Memory>::unknown_projects;
const _: fn(&afore_memory::Memory) -> afore_model::Result<rustc_hash::FxHashSet<afore_model::Id>> = <afore_memory::Memory>::private_scopes;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<rustc_hash::FxHashSet<afore_model::Id>> = <afore_memory::Memory>::withhold_private;
const _: fn(&afore_memory::Memory, i64, bool) -> afore_model::Result<afore_memory::Changes> = <afore_memory::Memory>::changes_after;
const _: fn(&afore_memory::Memory, std::ops::RangeInclusive<i64>) -> afore_model::Result<(Vec<afore_memory::MailEvent>, i64)> = <afore_memory::Memory>::mail_in;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<afore_memory::HubStatus>> = <afore_memory::Memory>::hub_statuses;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<String>> = <afore_memory::Memory>::device_names;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<String>> = <afore_memory::Memory>::fleet_devices;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<afore_memory::Hub>> = <afore_memory::Memory>::partly_held_hubs;
const _: fn(&afore_memory::Memory, &str) -> bool = <afore_memory::Memory>::may_show_project;
const _: fn(&afore_memory::Hub, &[afore_memory::Shared]) -> Option<String> = <afore_memory::Memory>::withheld;
const _: fn(&mut afore_memory::Memory, &afore_memory::Hub) -> afore_model::Result<Vec<afore_memory::Shared>> = <afore_memory::Memory>::shared_with;
const _: fn(&afore_memory::Memory, Option<&afore_store::Grant>) -> afore_model::Result<Vec<afore_memory::Sharing>> = <afore_memory::Memory>::sharing;
const _: fn(&afore_memory::Memory, &mut afore_memory::Fleet, &[String], Option<afore_model::Id>) -> afore_model::Result<()> = <afore_memory::Memory>::bind;
const _: fn(&afore_memory::Memory, &[String]) -> afore_model::Result<Vec<String>> = <afore_memory::Memory>::projects_within;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<bool> = <afore_memory::Memory>::is_withheld;
const _: fn(&afore_memory::Memory) -> Vec<String> = <afore_memory::Memory>::not_fetched;
const _: fn(&afore_memory::Memory, &afore_memory::Hub, afore_model::Id) -> bool = <afore_memory::Memory>::is_same_hub;
const _: fn(&afore_memory::Memory, &afore_memory::Hub, afore_model::Id) -> afore_model::Result<()> = <afore_memory::Memory>::replace_hub;
const _: fn(&afore_memory::Memory, &mut afore_memory::Fleet, Option<afore_model::Id>) -> afore_model::Result<()> = <afore_memory::Memory>::set_default_hub;
const _: fn(&mut afore_memory::Memory, &mut afore_memory::Fleet, afore_model::Id) -> afore_model::Result<()> = <afore_memory::Memory>::leave;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<String> = <afore_memory::Memory>::project_name;
const _: fn(&mut afore_memory::Memory, &afore_memory::ForgetPlan) -> afore_model::Result<()> = <afore_memory::Memory>::forget;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::ForgetPlan> = <afore_memory::Memory>::plan_trashing_mistake;
const _: fn(&afore_memory::Memory, &afore_memory::Selection, bool) -> afore_model::Result<afore_memory::ForgetPlan> = <afore_memory::Memory>::plan_forgetting;
const _: fn(&afore_memory::Memory, &afore_memory::Selection, bool, bool, Option<u64>) -> afore_model::Result<afore_memory::ForgetPlan> = <afore_memory::Memory>::plan_forgetting_as_seen;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<afore_memory::Scrub> = <afore_memory::Memory>::scrub_if_due;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<afore_memory::Scrub> = <afore_memory::Memory>::finish_erasing;
const _: fn(&afore_memory::Memory, usize, Option<usize>) -> afore_model::Result<afore_memory::Trash> = <afore_memory::Memory>::trash;
const _: fn(&afore_memory::Memory, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Trash> = <afore_memory::Memory>::list_trash;
const _: fn(&mut afore_memory::Memory, Option<&[String]>) -> afore_model::Result<afore_memory::Untrashed> = <afore_memory::Memory>::untrash;
const _: fn(&afore_memory::Memory) -> afore_model::Result<afore_memory::ForgetPlan> = <afore_memory::Memory>::plan_emptying_trash;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<Vec<afore_memory::FullVersion>> = <afore_memory::Memory>::versions;
const _: fn(&mut afore_memory::Memory, &afore_memory::Question) -> afore_model::Result<afore_memory::SearchAnswer> = <afore_memory::Memory>::answer;
const _: fn(&mut afore_memory::Memory, &afore_memory::Question) -> afore_model::Result<(afore_memory::SearchAnswer, Vec<afore_memory::Warning>)> = <afore_memory::Memory>::answer_with_warnings;
const _: fn(&afore_memory::Memory, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Activity> = <afore_memory::Memory>::activity;
const _: fn(&afore_memory::Memory, &str, Option<usize>, usize) -> afore_model::Result<afore_memory::Conversation> = <afore_memory::Memory>::conversation;
const _: fn(&afore_memory::Memory, &str, Option<usize>, usize) -> afore_model::Result<afore_memory::MarkedConversation> = <afore_memory::Memory>::marked_conversation;
const _: fn(&mut afore_memory::Memory, &afore_memory::SearchOptions) -> afore_model::Result<afore_memory::SearchResults> = <afore_memory::Memory>::search;
const _: fn(&mut afore_memory::Memory, &afore_memory::SearchOptions, Option<rustc_hash::FxHashSet<i64>>) -> afore_model::Result<afore_memory::SearchResults> = <afore_memory::Memory>::search_among;
const _: fn(&afore_memory::Memory, &afore_memory::SessionOptions) -> afore_model::Result<afore_memory::SessionList> = <afore_memory::Memory>::sessions;
const _: fn(&afore_memory::Memory, &afore_memory::SessionOptions, bool) -> afore_model::Result<afore_memory::SessionPage> = <afore_memory::Memory>::session_page;
const _: fn(&afore_memory::Memory, &afore_memory::ShowOptions) -> afore_model::Result<afore_memory::Shown> = <afore_memory::Memory>::show;
const _: fn(&afore_memory::Memory, &afore_memory::ShowOptions, afore_memory::View, Option<usize>) -> afore_model::Result<afore_memory::Shown> = <afore_memory::Memory>::show_view;
const _: fn(&afore_memory::Memory, &afore_memory::BriefOptions) -> afore_model::Result<afore_memory::Brief> = <afore_memory::Memory>::brief;
const _: fn(&afore_memory::Memory, &afore_memory::BriefOptions) -> afore_model::Result<afore_memory::Brief> = <afore_memory::Memory>::brief_with_guidance;
const _: fn(&mut afore_memory::Memory, &[afore_memory::CaptureRequest]) -> afore_model::Result<()> = <afore_memory::Memory>::capture;
const _: fn(&afore_memory::Memory, &afore_memory::ListOptions, Option<afore_memory::ToldKind>) -> afore_model::Result<afore_memory::ToldList> = <afore_memory::Memory>::told;
const _: fn(&mut afore_memory::Memory, &str, afore_model::Harness) -> afore_model::Result<afore_memory::Brief> = <afore_memory::Memory>::preview_brief;
const _: fn(&afore_memory::Memory, &afore_memory::BriefOptions, afore_model::Harness) -> afore_model::Result<afore_memory::Brief> = <afore_memory::Memory>::preview_session_start;
const _: fn(&afore_memory::Memory, &std::path::Path) -> afore_model::Result<afore_memory::BackupReport> = <afore_memory::Memory>::backup;
const _: fn(&afore_memory::Memory, &afore_memory::ExportOptions) -> afore_model::Result<afore_memory::ExportReport> = <afore_memory::Memory>::export;
const _: fn(&afore_memory::Memory, &afore_memory::ExportOptions) -> afore_model::Result<afore_memory::ExportOutcome> = <afore_memory::Memory>::export_sound;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<Option<afore_memory::BackupReport>> = <afore_memory::Memory>::back_up_if_due;
const _: fn(&afore_memory::Memory) -> afore_model::Result<afore_memory::Survey> = <afore_memory::Memory>::sources;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<afore_memory::FollowedFolder>> = <afore_memory::Memory>::followed_folders;
const _: fn(&mut afore_memory::Memory, &std::path::Path) -> afore_model::Result<Vec<afore_memory::FollowedFolder>> = <afore_memory::Memory>::unfollow;
const _: fn(&mut afore_memory::Memory, &afore_memory::ImportOptions, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_memory::ImportReport> = <afore_memory::Memory>::import;
const _: fn(&mut afore_memory::Memory, &afore_memory::ImportOptions, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_memory::ImportOutcome> = <afore_memory::Memory>::import_and_mend;
const _: fn(&mut afore_memory::Memory, Option<usize>, Option<usize>) -> () = <afore_memory::Memory>::set_import_minimums;
const _: fn(&afore_memory::Memory, &str, &rustc_hash::FxHashSet<i64>) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> = <afore_memory::Memory>::stored_vectors;
const _: fn(&mut afore_memory::Memory, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<Vec<String>> = <afore_memory::Memory>::index_received;
const _: fn(&mut afore_memory::Memory, afore_memory::IndexOptions, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_memory::IndexReport> = <afore_memory::Memory>::index;
const _: fn(&mut afore_memory::Memory, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_memory::RebuildReport> = <afore_memory::Memory>::rebuild;
const _: fn(&afore_memory::Memory) -> afore_model::Result<u64> = <afore_memory::Memory>::unindexed_records;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<bool> = <afore_memory::Memory>::has_background_work;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<Option<(String, std::sync::Arc<afore_embed::Embedder>)>> = <afore_memory::Memory>::passage_embedder;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Option<String>> = <afore_memory::Memory>::model_tag;
const _: fn(&afore_memory::Memory) -> afore_model::Result<afore_memory::StatusReport> = <afore_memory::Memory>::status_report;
const _: fn(&afore_memory::Memory) -> afore_model::Result<afore_memory::Diagnosis> = <afore_memory::Memory>::diagnose;
const _: fn(&afore_memory::Memory) -> afore_model::Result<afore_memory::Status> = <afore_memory::Memory>::status;
const _: fn(&afore_memory::Memory) -> afore_model::Result<afore_memory::FullStatus> = <afore_memory::Memory>::full_status;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<String> = <afore_memory::Memory>::full_address;
const _: fn(&mut afore_memory::Memory, afore_memory::NewEvent) -> afore_model::Result<afore_memory::Appended> = <afore_memory::Memory>::append_event;
const _: fn(&mut afore_memory::Memory, Vec<afore_memory::NewEvent>) -> afore_model::Result<Vec<afore_memory::Appended>> = <afore_memory::Memory>::append_events;
const _: fn(&mut afore_memory::Memory, afore_memory::NewArtifact, bool) -> afore_model::Result<afore_memory::ArtifactSaved> = <afore_memory::Memory>::put_artifact;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::StoredArtifact> = <afore_memory::Memory>::artifact;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_model::Attachment> = <afore_memory::Memory>::attachment;
const _: fn(&afore_memory::Memory, Option<&str>) -> afore_model::Result<Vec<afore_memory::MailEvent>> = <afore_memory::Memory>::inbox;
const _: fn(&afore_memory::Memory, Option<&str>, bool) -> afore_model::Result<Vec<afore_memory::MailEvent>> = <afore_memory::Memory>::sent_mail;
const _: fn(&afore_memory::Memory, &afore_memory::MailFilter) -> afore_model::Result<afore_memory::MailPage> = <afore_memory::Memory>::list_mail;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::MailThread> = <afore_memory::Memory>::mail_thread;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::MailEvent> = <afore_memory::Memory>::mail_event;
const _: fn(&mut afore_memory::Memory, &str, Option<afore_model::MailStatus>, afore_memory::Letter) -> afore_model::Result<afore_memory::Sent> = <afore_memory::Memory>::reply_to_mail;
const _: fn(&mut afore_memory::Memory, &str, Option<&str>, Option<&str>) -> afore_model::Result<afore_memory::Sent> = <afore_memory::Memory>::redirect_mail;
const _: fn(&mut afore_memory::Memory, afore_memory::Routing, afore_memory::Letter) -> afore_model::Result<afore_memory::Sent> = <afore_memory::Memory>::send_mail;
const _: fn(&afore_memory::Memory, &afore_memory::WaitOptions) -> afore_model::Result<afore_memory::Waited> = <afore_memory::Memory>::wait_for_mail;
const _: fn(&afore_memory::Memory, Option<&str>, usize, usize) -> afore_model::Result<afore_memory::ThreadList> = <afore_memory::Memory>::mail_threads;
const _: fn(&afore_memory::Memory, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::ThreadList> = <afore_memory::Memory>::list_threads;
const _: fn(afore_memory::Environment) -> afore_model::Result<afore_memory::Memory> = <afore_memory::Memory>::open;
const _: fn(afore_memory::Environment, afore_store::Store) -> afore_model::Result<afore_memory::Memory> = <afore_memory::Memory>::on_store;
const _: fn(afore_memory::Memory) -> afore_memory::Memory = <afore_memory::Memory>::serving;
const _: fn(afore_memory::Memory, afore_memory::Lender) -> afore_memory::Memory = <afore_memory::Memory>::fetching_vectors;
const _: fn(afore_memory::Memory, std::sync::Arc<dyn afore_search::SharedIndex>) -> afore_memory::Memory = <afore_memory::Memory>::with_shared_index;
const _: fn(afore_memory::Memory, &str) -> afore_memory::Memory = <afore_memory::Memory>::for_agent;
const _: fn(&mut afore_memory::Memory) -> () = <afore_memory::Memory>::sign_as_page;
const _: fn(&mut afore_memory::Memory, &afore_store::Grant) -> afore_model::Result<()> = <afore_memory::Memory>::visit;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<()> = <afore_memory::Memory>::end_visit;
const _: fn(&afore_memory::Memory) -> afore_model::Result<()> = <afore_memory::Memory>::erase_caches;
const _: fn(&mut afore_memory::Memory, &str, Option<String>) -> () = <afore_memory::Memory>::visit_as_agent;
const _: fn(&mut afore_memory::Memory, Vec<String>) -> () = <afore_memory::Memory>::set_hosted_devices;
const _: for<'borrow> fn(&'borrow afore_memory::Memory) -> &'borrow afore_memory::Caller = <afore_memory::Memory>::caller;
const _: for<'borrow> fn(&'borrow afore_memory::Memory) -> &'borrow str = <afore_memory::Memory>::device;
const _: fn(&afore_memory::Memory) -> bool = <afore_memory::Memory>::is_current;
const _: fn(&afore_memory::Memory) -> Option<String> = <afore_memory::Memory>::damage_warning;
const _: for<'borrow> fn(&'borrow afore_memory::Memory) -> &'borrow afore_memory::Environment = <afore_memory::Memory>::environment;
const _: for<'borrow> fn(&'borrow mut afore_memory::Memory) -> &'borrow mut afore_store::Store = <afore_memory::Memory>::store;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<String> = <afore_memory::Memory>::project_called;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<String> = <afore_memory::Memory>::masked;
const _: fn(&afore_memory::Memory, &[afore_model::Kind], Option<&str>, Option<&str>) -> afore_model::Result<Vec<afore_memory::FullItem>> = <afore_memory::Memory>::full_items;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::FullItem> = <afore_memory::Memory>::full_item;
const _: fn(&afore_memory::Memory, &[afore_model::Kind], Option<&str>, Option<&str>) -> afore_model::Result<Vec<afore_memory::FullItem>> = <afore_memory::Memory>::shelved;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::FullItem> = <afore_memory::Memory>::shelved_item;
const _: fn(&afore_memory::Memory, &afore_memory::FullItem) -> afore_model::Result<(String, afore_model::Time)> = <afore_memory::Memory>::provenance;
const _: fn(&afore_memory::Memory, &afore_memory::FullItem) -> afore_model::Result<Vec<i64>> = <afore_memory::Memory>::rows_within;
const _: fn(&mut afore_memory::Memory, afore_memory::Alias, &str, afore_model::Body) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::save_as;
const _: fn(&mut afore_memory::Memory, &str, &afore_memory::Amendment) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::amend;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<afore_memory::ProjectSummary>> = <afore_memory::Memory>::projects;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<afore_memory::ProjectPrivacy>> = <afore_memory::Memory>::project_privacy;
const _: fn(&mut afore_memory::Memory, &str, afore_memory::PrivacyChange) -> afore_model::Result<afore_memory::ProjectPrivacy> = <afore_memory::Memory>::set_privacy;
const _: fn(&mut afore_memory::Memory, &str, afore_memory::Upload<'_>) -> afore_model::Result<afore_memory::ProjectPrivacy> = <afore_memory::Memory>::set_upload;
const _: fn(&mut afore_memory::Memory, &str, &str) -> afore_model::Result<afore_memory::ProjectSummary> = <afore_memory::Memory>::rename_project;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<afore_memory::MergeSuggestion>> = <afore_memory::Memory>::merge_suggestions;
const _: fn(&mut afore_memory::Memory, &str, &str) -> afore_model::Result<()> = <afore_memory::Memory>::keep_projects_apart;
const _: fn(&mut afore_memory::Memory, &str, &str) -> afore_model::Result<afore_memory::ProjectSummary> = <afore_memory::Memory>::merge_projects;
const _: fn(&mut afore_memory::Memory, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<Vec<String>> = <afore_memory::Memory>::absorb;
const _: fn(afore_memory::Memory, afore_memory::Lender) -> afore_memory::Memory = <afore_memory::Memory>::borrowing;
const _: fn(&afore_memory::Memory, i64, bool) -> afore_model::Result<afore_memory::Changes> = <afore_memory::Memory>::happenings;
const _: fn(&mut afore_memory::Memory, afore_memory::Alias, &str, afore_model::Body) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::keep_as;
const _: fn(&afore_memory::Memory, &str, &rustc_hash::FxHashSet<i64>) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> = <afore_memory::Memory>::lend_vectors;
const _: fn(&mut afore_memory::Memory, &str, &str, Option<&str>, Option<&str>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::save_card;
const _: fn(&mut afore_memory::Memory, &str, &str, Option<&str>, Option<&str>, Option<u64>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::save_card_at;
const _: fn(&mut afore_memory::Memory, &str, &str, Option<u64>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::revise_card;
const _: fn(&mut afore_memory::Memory, Option<&str>, bool, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Listing> = <afore_memory::Memory>::cards;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::CardView> = <afore_memory::Memory>::card;
const _: fn(&mut afore_memory::Memory, &str, &str) -> afore_model::Result<afore_memory::CardView> = <afore_memory::Memory>::open_card;
const _: fn(&mut afore_memory::Memory, &str, Option<&str>) -> afore_model::Result<afore_memory::CardView> = <afore_memory::Memory>::close_card;
const _: fn(&mut afore_memory::Memory, &str, bool) -> afore_model::Result<afore_memory::CardView> = <afore_memory::Memory>::set_card_done;
const _: fn(&mut afore_memory::Memory, &str, bool, Option<u64>) -> afore_model::Result<afore_memory::CardView> = <afore_memory::Memory>::set_card_done_at;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<Vec<afore_memory::CardView>> = <afore_memory::Memory>::open_cards;
const _: fn(&afore_memory::Memory, &str, Option<&str>) -> afore_model::Result<String> = <afore_memory::Memory>::card_id;
const _: fn(&mut afore_memory::Memory, &str, Option<&str>, Option<&str>, Option<&str>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::write_diary;
const _: fn(&afore_memory::Memory, Option<&str>, Option<&str>, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Listing> = <afore_memory::Memory>::diary;
const _: fn(&mut afore_memory::Memory, &afore_memory::Statement) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::add_fact;
const _: fn(&mut afore_memory::Memory, &afore_memory::Statement) -> afore_model::Result<afore_memory::Listing> = <afore_memory::Memory>::end_fact;
const _: fn(&mut afore_memory::Memory, &afore_memory::Statement) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::supersede_fact;
const _: fn(&mut afore_memory::Memory, &afore_memory::Statement, Option<&str>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::replace_fact;
const _: fn(&mut afore_memory::Memory, &str, Option<u64>, &afore_memory::Statement) -> afore_model::Result<afore_memory::Listing> = <afore_memory::Memory>::end_period;
const _: fn(&mut afore_memory::Memory, &str, Option<u64>, &afore_memory::Statement) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::change_period;
const _: fn(&afore_memory::Memory, [Option<&str>; 3], Option<&str>, afore_memory::Direction, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::FactList> = <afore_memory::Memory>::fact_list;
const _: fn(&afore_memory::Memory, afore_memory::Listing) -> afore_model::Result<afore_memory::FactList> = <afore_memory::Memory>::with_fact_revisions;
const _: fn(&afore_memory::Memory, Option<&str>, Option<&str>, afore_memory::Direction, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Listing> = <afore_memory::Memory>::facts;
const _: fn(&afore_memory::Memory, [Option<&str>; 3], Option<&str>, afore_memory::Direction, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Listing> = <afore_memory::Memory>::facts_like;
const _: fn(&mut afore_memory::Memory, &str, Option<&str>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::promote;
const _: fn(&mut afore_memory::Memory, &str, &str, Option<&str>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::link;
const _: fn(&mut afore_memory::Memory, [afore_memory::LinkEnd<'_>; 2], Option<&str>, Option<afore_memory::Alias>) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::link_ends;
const _: fn(&afore_memory::Memory, Option<&str>, usize) -> afore_model::Result<Vec<afore_memory::Connection>> = <afore_memory::Memory>::links;
const _: fn(&afore_memory::Memory, &[afore_model::Link]) -> afore_model::Result<Vec<Option<[String; 2]>>> = <afore_memory::Memory>::projects_of;
const _: fn(&afore_memory::Memory, Option<&str>) -> afore_model::Result<afore_memory::Hot> = <afore_memory::Memory>::hot;
const _: fn(&afore_memory::Memory, Option<&str>) -> afore_model::Result<afore_memory::Hot> = <afore_memory::Memory>::hot_to_edit;
const _: fn(&mut afore_memory::Memory, &str) -> afore_model::Result<afore_memory::HotChanges> = <afore_memory::Memory>::apply_hot;
const _: fn(&mut afore_memory::Memory, &str, Option<&str>) -> afore_model::Result<afore_memory::HotChanges> = <afore_memory::Memory>::apply_hot_in;
const _: fn(&afore_memory::Memory, &afore_memory::NoteFilter, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Listing> = <afore_memory::Memory>::notes;
const _: fn(&afore_memory::Memory, Option<&str>) -> afore_model::Result<Vec<afore_memory::TopicCount>> = <afore_memory::Memory>::topics;
const _: fn(&mut afore_memory::Memory, &afore_memory::NewNote) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::remember;
const _: fn(&mut afore_memory::Memory, &afore_memory::NewNote, afore_memory::SaveIf) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::remember_if;
const _: fn(&mut afore_memory::Memory, &str, &afore_memory::NoteChange) -> afore_model::Result<afore_memory::Saved> = <afore_memory::Memory>::revise;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<Vec<(afore_model::Id, f32)>> = <afore_memory::Memory>::notes_like;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<bool> = <afore_memory::Memory>::holds_secret;
const _: fn(&mut afore_memory::Memory, &str, &str, bool) -> afore_model::Result<afore_memory::SecretSaved> = <afore_memory::Memory>::set_secret;
const _: fn(&mut afore_memory::Memory, bool) -> afore_model::Result<afore_memory::SecretScan> = <afore_memory::Memory>::scan_for_secrets;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<zeroize::Zeroizing<String>> = <afore_memory::Memory>::secret;
const _: fn(&afore_memory::Memory) -> afore_model::Result<Vec<afore_memory::SecretName>> = <afore_memory::Memory>::secrets;
const _: fn(&mut afore_memory::Memory, &str) -> afore_model::Result<()> = <afore_memory::Memory>::delete_secret;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::Outline> = <afore_memory::Memory>::outline;
const _: fn(&afore_memory::Memory, &afore_memory::LogOptions) -> afore_model::Result<afore_memory::Log> = <afore_memory::Memory>::log;
const _: fn(&afore_memory::Memory, &str, Option<usize>) -> afore_model::Result<afore_memory::Handoff> = <afore_memory::Memory>::handoff;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_model::Id> = <afore_memory::Memory>::last_session_of;
const _: fn(&afore_memory::Memory, &afore_memory::Handoff, afore_model::Harness, &[String]) -> afore_model::Result<afore_memory::Launch> = <afore_memory::Memory>::carry_on;
const _: fn(&afore_memory::Memory, &str) -> afore_model::Result<afore_memory::Launch> = <afore_memory::Memory>::resume;
const _: fn(&mut afore_memory::Memory, &str, Option<&str>, usize) -> afore_model::Result<afore_memory::KnownFixes> = <afore_memory::Memory>::fixes;
const _: fn(&afore_memory::Memory, &str, Option<&str>, usize) -> afore_model::Result<afore_memory::WorkingCommands> = <afore_memory::Memory>::how;
const _: fn(&afore_memory::Memory, &afore_memory::ListOptions) -> afore_model::Result<afore_memory::Hotspots> = <afore_memory::Memory>::hotspots;
const _: fn(&mut afore_memory::Memory, &afore_memory::BlameOptions) -> afore_model::Result<afore_memory::Blame> = <afore_memory::Memory>::blame;
const _: fn(&afore_memory::Memory, &str, bool) -> afore_model::Result<afore_memory::ExportedSession> = <afore_memory::Memory>::export_session;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Unpin>() {} has::<afore_memory::Memory>(); } };

use afore_memory::MergeSuggestion as _;
const _: () = { fn check(value: &afore_memory::MergeSuggestion) { let _: *const String = &raw const value.from; let _: *const String = &raw const value.into; let _: *const String = &raw const value.reason; let _: *const String = &raw const value.command; let _: *const String = &raw const value.dismiss; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::MergeSuggestion>(); } };

use afore_memory::Migration as _;

use afore_memory::Mode as _;

use afore_memory::Moment as _;
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Started {  } } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Started } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Resumed {  } } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Resumed } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Compacted {  } } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Compacted } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Prompt { 0: any::<String>() } } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Prompt(any(), ) } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::BeforeTool { 0: any::<afore_memory::ToolCall>() } } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::BeforeTool(any(), ) } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::AfterTool { 0: any::<afore_memory::ToolCall>() } } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::AfterTool(any(), ) } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Pause {  } } };
const _: () = { fn check() -> afore_memory::Moment { afore_memory::Moment::Pause } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Moment>(); } };

use afore_memory::Neighbour as _;
const _: () = { fn check(value: &afore_memory::Neighbour) { let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Neighbour>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Neighbour>(); } };

use afore_memory::NewArtifact as _;
const _: () = { fn check() -> afore_memory::NewArtifact { afore_memory::NewArtifact { id: any::<Option<afore_model::Id>>(), time: any::<Option<afore_model::Time>>(), name: any::<Option<String>>(), kind: any::<Option<String>>(), creator: any::<Option<String>>(), metadata: any::<Option<String>>(), former_id: any::<Option<String>>(), content: any::<Vec<u8>>() } } };
const _: () = { fn check(value: &afore_memory::NewArtifact) { let _: *const Option<afore_model::Id> = &raw const value.id; let _: *const Option<afore_model::Time> = &raw const value.time; let _: *const Option<String> = &raw const value.name; let _: *const Option<String> = &raw const value.kind; let _: *const Option<String> = &raw const value.creator; let _: *const Option<String> = &raw const value.metadata; let _: *const Option<String> = &raw const value.former_id; let _: *const Vec<u8> = &raw const value.content; } };
const _: fn(&std::path::Path) -> afore_model::Result<afore_memory::NewArtifact> = <afore_memory::NewArtifact>::from_file;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NewArtifact>(); } };

use afore_memory::NewEvent as _;
const _: () = { fn check() -> afore_memory::NewEvent { afore_memory::NewEvent { id: any::<Option<afore_model::Id>>(), time: any::<Option<afore_model::Time>>(), mail: any::<afore_model::Mail>() } } };
const _: () = { fn check(value: &afore_memory::NewEvent) { let _: *const Option<afore_model::Id> = &raw const value.id; let _: *const Option<afore_model::Time> = &raw const value.time; let _: *const afore_model::Mail = &raw const value.mail; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NewEvent>(); } };

use afore_memory::NewNote as _;
const _: () = { fn check() -> afore_memory::NewNote { afore_memory::NewNote { fields: any::<afore_memory::NoteFields>(), project: any::<Option<String>>(), supersedes: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::NewNote) { let _: *const afore_memory::NoteFields = &raw const value.fields; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.supersedes; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NewNote>(); } };

use afore_memory::NextStep as _;
const _: () = { fn check(value: &afore_memory::NextStep) { let _: *const String = &raw const value.command; let _: *const String = &raw const value.purpose; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NextStep>(); } };

use afore_memory::NoteChange as _;
const _: () = { fn check() -> afore_memory::NoteChange { afore_memory::NoteChange { fields: any::<afore_memory::NoteFields>(), append: any::<Option<String>>(), retract: any::<Option<String>>(), expected_revision: any::<Option<u64>>() } } };
const _: () = { fn check(value: &afore_memory::NoteChange) { let _: *const afore_memory::NoteFields = &raw const value.fields; let _: *const Option<String> = &raw const value.append; let _: *const Option<String> = &raw const value.retract; let _: *const Option<u64> = &raw const value.expected_revision; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NoteChange>(); } };

use afore_memory::NoteDetails as _;
const _: () = { fn check() -> afore_memory::NoteDetails { afore_memory::NoteDetails { note_kind: any::<afore_model::NoteKind>(), revision: any::<u64>(), topic: any::<Option<String>>(), tags: any::<Vec<String>>(), priority: any::<Option<u8>>(), refs: any::<Vec<afore_model::Id>>(), supersedes: any::<Option<afore_model::Id>>(), superseded_by: any::<Option<afore_model::Id>>(), retracted: any::<Option<String>>(), provenance: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::NoteDetails) { let _: *const afore_model::NoteKind = &raw const value.note_kind; let _: *const u64 = &raw const value.revision; let _: *const Option<String> = &raw const value.topic; let _: *const Vec<String> = &raw const value.tags; let _: *const Option<u8> = &raw const value.priority; let _: *const Vec<afore_model::Id> = &raw const value.refs; let _: *const Option<afore_model::Id> = &raw const value.supersedes; let _: *const Option<afore_model::Id> = &raw const value.superseded_by; let _: *const Option<String> = &raw const value.retracted; let _: *const Option<String> = &raw const value.provenance; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NoteDetails>(); } };

use afore_memory::NoteFields as _;
const _: () = { fn check() -> afore_memory::NoteFields { afore_memory::NoteFields { text: any::<Option<String>>(), kind: any::<Option<afore_model::NoteKind>>(), topic: any::<Option<String>>(), tags: any::<Option<Vec<String>>>(), refs: any::<Vec<String>>(), pin: any::<Option<bool>>(), priority: any::<Option<usize>>(), source: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::NoteFields) { let _: *const Option<String> = &raw const value.text; let _: *const Option<afore_model::NoteKind> = &raw const value.kind; let _: *const Option<String> = &raw const value.topic; let _: *const Option<Vec<String>> = &raw const value.tags; let _: *const Vec<String> = &raw const value.refs; let _: *const Option<bool> = &raw const value.pin; let _: *const Option<usize> = &raw const value.priority; let _: *const Option<String> = &raw const value.source; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NoteFields>(); } };

use afore_memory::NoteFilter as _;
const _: () = { fn check() -> afore_memory::NoteFilter { afore_memory::NoteFilter { kind: any::<Option<afore_model::NoteKind>>(), topic: any::<Option<String>>(), tags: any::<Vec<String>>(), include_retired: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::NoteFilter) { let _: *const Option<afore_model::NoteKind> = &raw const value.kind; let _: *const Option<String> = &raw const value.topic; let _: *const Vec<String> = &raw const value.tags; let _: *const bool = &raw const value.include_retired; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::NoteFilter>(); } };

use afore_memory::OtherMemory as _;

use afore_memory::Outline as _;
const _: () = { fn check(value: &afore_memory::Outline) { let _: *const Vec<afore_memory::OutlinedExchange> = &raw const value.exchanges; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Outline>(); } };

use afore_memory::OutlinedExchange as _;
const _: () = { fn check(value: &afore_memory::OutlinedExchange) { let _: *const afore_model::Id = &raw const value.id; let _: *const usize = &raw const value.offset; let _: *const afore_model::Time = &raw const value.time; let _: *const Option<String> = &raw const value.request; let _: *const usize = &raw const value.steps; let _: *const Vec<String> = &raw const value.changed; let _: *const usize = &raw const value.commits; let _: *const bool = &raw const value.failing; let _: *const bool = &raw const value.interrupted; let _: *const bool = &raw const value.abandoned; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::OutlinedExchange>(); } };

use afore_memory::OwedAsk as _;
const _: () = { fn check() -> afore_memory::OwedAsk { afore_memory::OwedAsk { id: any::<afore_model::Id>(), from: any::<String>(), to: any::<String>(), overdue: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::OwedAsk) { let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.from; let _: *const String = &raw const value.to; let _: *const bool = &raw const value.overdue; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Debt>(); } };

use afore_memory::Peer as _;

use afore_memory::PrivacyChange as _;
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Seal {  } } };
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Seal } };
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Unseal {  } } };
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Unseal } };
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Exclude {  } } };
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Exclude } };
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Include {  } } };
const _: () = { fn check() -> afore_memory::PrivacyChange { afore_memory::PrivacyChange::Include } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::PrivacyChange>(); } };

use afore_memory::Progress as _;
const _: () = { fn check() -> afore_memory::Progress { afore_memory::Progress::Reading { done: any::<u64>(), total: any::<u64>() } } };
const _: () = { fn check() -> afore_memory::Progress { afore_memory::Progress::Indexing { left: any::<u64>() } } };
const _: () = { fn check() -> afore_memory::Progress { afore_memory::Progress::Syncing { done: any::<u64>(), total: any::<u64>() } } };
const _: () = { fn check() -> afore_memory::Progress { afore_memory::Progress::Downloading { done: any::<u64>(), total: any::<u64>() } } };
const _: () = { fn check() -> afore_memory::Progress { afore_memory::Progress::Embedding { left: any::<u64>() } } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Progress>(); } };

use afore_memory::ProjectPrivacy as _;
const _: () = { fn check(value: &afore_memory::ProjectPrivacy) { let _: *const Option<afore_model::Id> = &raw const value.id; let _: *const String = &raw const value.project; let _: *const bool = &raw const value.sealed; let _: *const bool = &raw const value.excluded; let _: *const bool = &raw const value.kept_local; let _: *const Vec<String> = &raw const value.hubs; let _: *const Vec<String> = &raw const value.warnings; } };
const _: fn(&afore_memory::ProjectPrivacy) -> bool = <afore_memory::ProjectPrivacy>::is_private;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ProjectPrivacy>(); } };

use afore_memory::ProjectSummary as _;
const _: () = { fn check() -> afore_memory::ProjectSummary { afore_memory::ProjectSummary { id: any::<afore_model::Id>(), name: any::<String>(), sessions: any::<u64>(), updated: any::<Option<afore_model::Time>>(), folders: any::<Vec<String>>(), current: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::ProjectSummary) { let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.name; let _: *const u64 = &raw const value.sessions; let _: *const Option<afore_model::Time> = &raw const value.updated; let _: *const Vec<String> = &raw const value.folders; let _: *const bool = &raw const value.current; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ProjectSummary>(); } };

use afore_memory::Question as _;
const _: () = { fn check(value: &afore_memory::Question) { let _: *const afore_memory::SearchOptions = &raw const value.options; let _: *const Option<String> = &raw const value.device; let _: *const Option<String> = &raw const value.topic; let _: *const bool = &raw const value.all_words; let _: *const bool = &raw const value.regex; let _: *const bool = &raw const value.sessions_only; let _: *const Option<(usize, usize)> = &raw const value.context_lines; let _: *const Option<std::time::Duration> = &raw const value.scan_time; } };
const _: fn(&afore_memory::Question) -> bool = <afore_memory::Question>::is_listing;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::convert::From<afore_memory::SearchOptions> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Question>(); } };

use afore_memory::Reaction as _;
const _: () = { fn check() -> afore_memory::Reaction { afore_memory::Reaction { standing: any::<Option<String>>(), context: any::<Option<String>>(), notice: any::<Option<String>>(), refusal: any::<Option<afore_memory::Refusal>>() } } };
const _: () = { fn check(value: &afore_memory::Reaction) { let _: *const Option<String> = &raw const value.standing; let _: *const Option<String> = &raw const value.context; let _: *const Option<String> = &raw const value.notice; let _: *const Option<afore_memory::Refusal> = &raw const value.refusal; } };
const _: fn(&str) -> afore_memory::Reaction = <afore_memory::Reaction>::unavailable;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Reaction>(); } };

use afore_memory::RebuildReport as _;
const _: () = { fn check(value: &afore_memory::RebuildReport) { let _: *const afore_store::Rebuilt = &raw const value.tables; let _: *const afore_memory::IndexReport = &raw const value.indexes; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::RebuildReport>(); } };

use afore_memory::RecurringError as _;
const _: () = { fn check(value: &afore_memory::RecurringError) { let _: *const String = &raw const value.line; let _: *const usize = &raw const value.failures; let _: *const usize = &raw const value.sessions; let _: *const afore_memory::Hit = &raw const value.last; let _: *const Option<afore_memory::KnownFix> = &raw const value.fix; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::RecurringError>(); } };

use afore_memory::Refusal as _;
const _: () = { fn check() -> afore_memory::Refusal { afore_memory::Refusal { reason: any::<String>(), ask: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Refusal) { let _: *const String = &raw const value.reason; let _: *const bool = &raw const value.ask; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Refusal>(); } };

use afore_memory::Relation as _;
const _: () = { fn check() -> afore_memory::Relation { afore_memory::Relation::Duplicate {  } } };
const _: () = { fn check() -> afore_memory::Relation { afore_memory::Relation::Duplicate } };
const _: () = { fn check() -> afore_memory::Relation { afore_memory::Relation::Contradiction {  } } };
const _: () = { fn check() -> afore_memory::Relation { afore_memory::Relation::Contradiction } };
const _: &[afore_memory::Relation] = <afore_memory::Relation>::ALL;
const _: &[&str] = <afore_memory::Relation>::NAMES;
const _: fn(afore_memory::Relation) -> &'static str = <afore_memory::Relation>::name;
const _: fn(afore_memory::Relation) -> u8 = <afore_memory::Relation>::code;
const _: fn(u8) -> Option<afore_memory::Relation> = <afore_memory::Relation>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::Relation>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Relation>(); } };

use afore_memory::RestoreReport as _;
const _: () = { fn check() -> afore_memory::RestoreReport { afore_memory::RestoreReport { time: any::<afore_model::Time>(), records: any::<u64>(), files: any::<Vec<String>>(), replaced: any::<Option<std::path::PathBuf>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::RestoreReport) { let _: *const afore_model::Time = &raw const value.time; let _: *const u64 = &raw const value.records; let _: *const Vec<String> = &raw const value.files; let _: *const Option<std::path::PathBuf> = &raw const value.replaced; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::RestoreReport>(); } };

use afore_memory::Routing as _;
const _: () = { fn check() -> afore_memory::Routing { afore_memory::Routing { to: any::<Vec<String>>(), thread: any::<Option<String>>(), project: any::<Option<String>>(), topic: any::<Option<String>>(), due: any::<Option<String>>(), notice: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Routing) { let _: *const Vec<String> = &raw const value.to; let _: *const Option<String> = &raw const value.thread; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.due; let _: *const bool = &raw const value.notice; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Routing>(); } };

use afore_memory::SalvageReport as _;
const _: () = { fn check(value: &afore_memory::SalvageReport) { let _: *const std::path::PathBuf = &raw const value.folder; let _: *const u64 = &raw const value.recovered; let _: *const u64 = &raw const value.lost; let _: *const Vec<String> = &raw const value.files; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SalvageReport>(); } };

use afore_memory::SaveIf as _;
const _: () = { fn check() -> afore_memory::SaveIf { afore_memory::SaveIf::Always {  } } };
const _: () = { fn check() -> afore_memory::SaveIf { afore_memory::SaveIf::Always } };
const _: () = { fn check() -> afore_memory::SaveIf { afore_memory::SaveIf::New {  } } };
const _: () = { fn check() -> afore_memory::SaveIf { afore_memory::SaveIf::New } };
const _: () = { fn check() -> afore_memory::SaveIf { afore_memory::SaveIf::Revision { 0: any::<u64>() } } };
const _: () = { fn check() -> afore_memory::SaveIf { afore_memory::SaveIf::Revision(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SaveIf>(); } };

use afore_memory::Saved as _;
const _: () = { fn check() -> afore_memory::Saved { afore_memory::Saved { citation: any::<afore_memory::Citation>(), created: any::<bool>(), similar: any::<Vec<afore_memory::Similar>>(), rules: any::<Vec<afore_memory::Kept>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Saved) { let _: *const afore_memory::Citation = &raw const value.citation; let _: *const bool = &raw const value.created; let _: *const Vec<afore_memory::Similar> = &raw const value.similar; let _: *const Vec<afore_memory::Kept> = &raw const value.rules; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Saved>(); } };

use afore_memory::SavedItem as _;
const _: () = { fn check() -> afore_memory::SavedItem { afore_memory::SavedItem { citation: any::<afore_memory::Citation>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::SavedItem) { let _: *const afore_memory::Citation = &raw const value.citation; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Kept>(); } };

use afore_memory::Scrub as _;
const _: () = { fn check() -> afore_memory::Scrub { afore_memory::Scrub { unfinished: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::Scrub) { let _: *const Option<String> = &raw const value.unfinished; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Scrub>(); } };

use afore_memory::SearchAnswer as _;
const _: () = { fn check(value: &afore_memory::SearchAnswer) { let _: *const Vec<afore_memory::CheckedHit> = &raw const value.hits; let _: *const afore_memory::Match = &raw const value.verdict; let _: *const Vec<String> = &raw const value.missing_words; let _: *const Vec<afore_memory::Hit> = &raw const value.retractions; let _: *const bool = &raw const value.partial; let _: *const afore_search::Mode = &raw const value.mode; let _: *const std::collections::BTreeMap<String, String> = &raw const value.corrections; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Option<String> = &raw const value.project; let _: *const Option<usize> = &raw const value.elsewhere; let _: *const Vec<String> = &raw const value.warnings; } };
const _: fn(&mut afore_memory::SearchAnswer, &str) -> () = <afore_memory::SearchAnswer>::judge;
const _: fn(&afore_memory::SearchAnswer, &str) -> usize = <afore_memory::SearchAnswer>::strong_hits;
const _: fn(&afore_memory::SearchAnswer) -> Vec<String> = <afore_memory::SearchAnswer>::doubts;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SearchAnswer>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_memory::SearchAnswer>>() {} has::<afore_memory::SearchResults>(); } };

use afore_memory::SearchOptions as _;
const _: () = { fn check() -> afore_memory::SearchOptions { afore_memory::SearchOptions { query: any::<String>(), mode: any::<afore_search::Mode>(), project: any::<Option<String>>(), kinds: any::<Vec<afore_search::Category>>(), tags: any::<Vec<String>>(), role: any::<Option<afore_model::Role>>(), harness: any::<Option<afore_model::Harness>>(), session: any::<Option<String>>(), file: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), offset: any::<usize>(), limit: any::<usize>(), explain: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::SearchOptions) { let _: *const String = &raw const value.query; let _: *const afore_search::Mode = &raw const value.mode; let _: *const Option<String> = &raw const value.project; let _: *const Vec<afore_search::Category> = &raw const value.kinds; let _: *const Vec<String> = &raw const value.tags; let _: *const Option<afore_model::Role> = &raw const value.role; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const Option<String> = &raw const value.session; let _: *const Option<String> = &raw const value.file; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const usize = &raw const value.offset; let _: *const usize = &raw const value.limit; let _: *const bool = &raw const value.explain; } };
const _: () = { fn check(a0: impl std::convert::Into<String>) -> afore_memory::SearchOptions { <afore_memory::SearchOptions>::new(a0) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SearchOptions>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_memory::SearchOptions>>() {} has::<afore_memory::Question>(); } };

use afore_memory::SearchResults as _;
const _: () = { fn check() -> afore_memory::SearchResults { afore_memory::SearchResults { hits: any::<Vec<afore_memory::Hit>>(), partial: any::<bool>(), mode: any::<afore_search::Mode>(), corrections: any::<std::collections::BTreeMap<String, String>>(), next_offset: any::<Option<usize>>(), project: any::<Option<String>>(), elsewhere: any::<Option<usize>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::SearchResults) { let _: *const Vec<afore_memory::Hit> = &raw const value.hits; let _: *const bool = &raw const value.partial; let _: *const afore_search::Mode = &raw const value.mode; let _: *const std::collections::BTreeMap<String, String> = &raw const value.corrections; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Option<String> = &raw const value.project; let _: *const Option<usize> = &raw const value.elsewhere; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::SearchAnswer> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SearchResults>(); } };

use afore_memory::SecretName as _;
const _: () = { fn check() -> afore_memory::SecretName { afore_memory::SecretName { name: any::<String>(), updated: any::<afore_model::Time>() } } };
const _: () = { fn check(value: &afore_memory::SecretName) { let _: *const String = &raw const value.name; let _: *const afore_model::Time = &raw const value.updated; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SecretName>(); } };

use afore_memory::SecretSaved as _;
const _: () = { fn check() -> afore_memory::SecretSaved { afore_memory::SecretSaved { name: any::<String>(), created: any::<bool>(), masked: any::<u64>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::SecretSaved) { let _: *const String = &raw const value.name; let _: *const bool = &raw const value.created; let _: *const u64 = &raw const value.masked; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SecretSaved>(); } };

use afore_memory::SecretScan as _;
const _: () = { fn check(value: &afore_memory::SecretScan) { let _: *const bool = &raw const value.preview; let _: *const u64 = &raw const value.scanned; let _: *const u64 = &raw const value.items; let _: *const u64 = &raw const value.masked; let _: *const Vec<afore_memory::ExposedCredential> = &raw const value.credentials; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SecretScan>(); } };

use afore_memory::Selection as _;
const _: () = { fn check() -> afore_memory::Selection { afore_memory::Selection { ids: any::<Vec<String>>(), session: any::<Option<String>>(), project: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), search: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::Selection) { let _: *const Vec<String> = &raw const value.ids; let _: *const Option<String> = &raw const value.session; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const Option<String> = &raw const value.search; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Selection>(); } };

use afore_memory::Sent as _;
const _: () = { fn check() -> afore_memory::Sent { afore_memory::Sent { id: any::<afore_model::Id>(), thread: any::<String>(), created: any::<bool>(), mail: any::<Vec<afore_memory::MailEvent>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Sent) { let _: *const afore_model::Id = &raw const value.id; let _: *const String = &raw const value.thread; let _: *const bool = &raw const value.created; let _: *const Vec<afore_memory::MailEvent> = &raw const value.mail; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Sent>(); } };

use afore_memory::SessionChange as _;
const _: () = { fn check() -> afore_memory::SessionChange { afore_memory::SessionChange { id: any::<String>(), harness: any::<afore_model::Harness>(), project: any::<String>(), status: any::<afore_memory::Change>(), reason: any::<Option<&'static str>>(), messages: any::<u64>(), subagent: any::<bool>(), path: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::SessionChange) { let _: *const String = &raw const value.id; let _: *const afore_model::Harness = &raw const value.harness; let _: *const String = &raw const value.project; let _: *const afore_memory::Change = &raw const value.status; let _: *const Option<&'static str> = &raw const value.reason; let _: *const u64 = &raw const value.messages; let _: *const bool = &raw const value.subagent; let _: *const String = &raw const value.path; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SessionChange>(); } };

use afore_memory::SessionList as _;
const _: () = { fn check() -> afore_memory::SessionList { afore_memory::SessionList { sessions: any::<Vec<afore_memory::SessionSummary>>(), next_offset: any::<Option<usize>>(), project: any::<Option<String>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::SessionList) { let _: *const Vec<afore_memory::SessionSummary> = &raw const value.sessions; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Option<String> = &raw const value.project; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::SessionPage> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SessionList>(); } };

use afore_memory::SessionMarks as _;
const _: () = { fn check(value: &afore_memory::SessionMarks) { let _: *const bool = &raw const value.automated; let _: *const bool = &raw const value.interrupted; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SessionMarks>(); } };

use afore_memory::SessionOptions as _;
const _: () = { fn check() -> afore_memory::SessionOptions { afore_memory::SessionOptions { project: any::<Option<String>>(), harness: any::<Option<afore_model::Harness>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), offset: any::<usize>(), limit: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_memory::SessionOptions) { let _: *const Option<String> = &raw const value.project; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const usize = &raw const value.offset; let _: *const Option<usize> = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SessionOptions>(); } };

use afore_memory::SessionPage as _;
const _: () = { fn check(value: &afore_memory::SessionPage) { let _: *const Vec<afore_memory::ListedSession> = &raw const value.sessions; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Option<String> = &raw const value.project; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SessionPage>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_memory::SessionPage>>() {} has::<afore_memory::SessionList>(); } };

use afore_memory::SessionSummary as _;
const _: () = { fn check() -> afore_memory::SessionSummary { afore_memory::SessionSummary { id: any::<String>(), item: any::<afore_model::Id>(), harness: any::<afore_model::Harness>(), project: any::<String>(), title: any::<String>(), started: any::<afore_model::Time>(), updated: any::<afore_model::Time>(), messages: any::<u64>(), device: any::<String>(), cwd: any::<Option<String>>(), forked_from: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::SessionSummary) { let _: *const String = &raw const value.id; let _: *const afore_model::Id = &raw const value.item; let _: *const afore_model::Harness = &raw const value.harness; let _: *const String = &raw const value.project; let _: *const String = &raw const value.title; let _: *const afore_model::Time = &raw const value.started; let _: *const afore_model::Time = &raw const value.updated; let _: *const u64 = &raw const value.messages; let _: *const String = &raw const value.device; let _: *const Option<String> = &raw const value.cwd; let _: *const Option<String> = &raw const value.forked_from; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SessionSummary>(); } };

use afore_memory::SetupState as _;
const _: () = { fn check(value: &afore_memory::SetupState) { let _: *const Vec<afore_model::Harness> = &raw const value.set_up; let _: *const Vec<afore_model::Harness> = &raw const value.not_set_up; let _: *const Vec<String> = &raw const value.faults; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SetupState>(); } };

use afore_memory::Shared as _;
const _: () = { fn check() -> afore_memory::Shared { afore_memory::Shared { series: any::<afore_store::Series>(), remote_length: any::<Option<i64>>(), is_due: any::<bool>(), is_allowed: any::<bool>(), is_mail: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Shared) { let _: *const afore_store::Series = &raw const value.series; let _: *const Option<i64> = &raw const value.remote_length; let _: *const bool = &raw const value.is_due; let _: *const bool = &raw const value.is_allowed; let _: *const bool = &raw const value.is_mail; } };
const _: fn(&afore_memory::Shared) -> u64 = <afore_memory::Shared>::unsent;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Shared>(); } };

use afore_memory::Sharing as _;
const _: () = { fn check() -> afore_memory::Sharing { afore_memory::Sharing { project: any::<String>(), hubs: any::<Vec<String>>(), records: any::<u64>(), kept_local: any::<bool>(), left: any::<Vec<afore_model::Id>>(), is_allowed: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Sharing) { let _: *const String = &raw const value.project; let _: *const Vec<String> = &raw const value.hubs; let _: *const u64 = &raw const value.records; let _: *const bool = &raw const value.kept_local; let _: *const Vec<afore_model::Id> = &raw const value.left; let _: *const bool = &raw const value.is_allowed; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Sharing>(); } };

use afore_memory::Shelved as _;
const _: () = { fn check() -> afore_memory::Shelved { afore_memory::Shelved { item: any::<afore_store::Item>(), project: any::<String>(), source: any::<Option<String>>(), body: any::<afore_model::Body>() } } };
const _: () = { fn check(value: &afore_memory::Shelved) { let _: *const afore_store::Item = &raw const value.item; let _: *const String = &raw const value.project; let _: *const Option<String> = &raw const value.source; let _: *const afore_model::Body = &raw const value.body; } };
const _: fn(&afore_memory::FullItem) -> String = <afore_memory::FullItem>::id;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::FullItem>(); } };

use afore_memory::ShowOptions as _;
const _: () = { fn check() -> afore_memory::ShowOptions { afore_memory::ShowOptions { id: any::<String>(), before: any::<usize>(), after: any::<usize>(), offset: any::<usize>(), max_chars: any::<Option<usize>>(), history: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::ShowOptions) { let _: *const String = &raw const value.id; let _: *const usize = &raw const value.before; let _: *const usize = &raw const value.after; let _: *const usize = &raw const value.offset; let _: *const Option<usize> = &raw const value.max_chars; let _: *const bool = &raw const value.history; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ShowOptions>(); } };

use afore_memory::Shown as _;
const _: () = { fn check() -> afore_memory::Shown { afore_memory::Shown { citation: any::<afore_memory::Citation>(), text: any::<String>(), offset: any::<usize>(), next_offset: any::<Option<usize>>(), total_chars: any::<usize>(), messages: any::<Vec<afore_memory::Heading>>(), abandoned: any::<bool>(), subagents: any::<Vec<String>>(), backlinks: any::<Vec<afore_model::Id>>(), history: any::<Vec<afore_memory::Version>>(), resume: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::Shown) { let _: *const afore_memory::Citation = &raw const value.citation; let _: *const String = &raw const value.text; let _: *const usize = &raw const value.offset; let _: *const Option<usize> = &raw const value.next_offset; let _: *const usize = &raw const value.total_chars; let _: *const Vec<afore_memory::Heading> = &raw const value.messages; let _: *const bool = &raw const value.abandoned; let _: *const Vec<String> = &raw const value.subagents; let _: *const Vec<afore_model::Id> = &raw const value.backlinks; let _: *const Vec<afore_memory::Version> = &raw const value.history; let _: *const Option<String> = &raw const value.resume; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Shown>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Shown>(); } };

use afore_memory::Signals as _;

use afore_memory::Similar as _;
const _: () = { fn check() -> afore_memory::Similar { afore_memory::Similar { id: any::<afore_model::Id>(), relation: any::<afore_memory::Relation>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::Similar) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_memory::Relation = &raw const value.relation; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Similar>(); } };

use afore_memory::SourceCitation as _;
const _: () = { fn check() -> afore_memory::SourceCitation { afore_memory::SourceCitation { path: any::<String>(), line: any::<Option<u64>>(), end_line: any::<Option<u64>>(), exists: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::SourceCitation) { let _: *const String = &raw const value.path; let _: *const Option<u64> = &raw const value.line; let _: *const Option<u64> = &raw const value.end_line; let _: *const bool = &raw const value.exists; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SourceCitation>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::SourceCitation>(); } };

use afore_memory::SourceSummary as _;
const _: () = { fn check(value: &afore_memory::SourceSummary) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const &'static str = &raw const value.name; let _: *const &'static str = &raw const value.checked; let _: *const &'static str = &raw const value.wiring; let _: *const bool = &raw const value.needs_path; let _: *const Vec<std::path::PathBuf> = &raw const value.places; let _: *const u64 = &raw const value.files; let _: *const u64 = &raw const value.bytes; let _: *const u64 = &raw const value.unread; let _: *const u64 = &raw const value.sessions; let _: *const u64 = &raw const value.messages; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::SourceSummary>(); } };

use afore_memory::Standing as _;
const _: () = { fn check() -> afore_memory::Standing { afore_memory::Standing { owed: any::<bool>(), overdue: any::<bool>(), acknowledged: any::<bool>(), progress: any::<Option<afore_model::MailStatus>>(), answer: any::<Option<afore_model::Id>>(), claimed_by: any::<Option<String>>(), claimed_at: any::<Option<afore_model::Time>>() } } };
const _: () = { fn check(value: &afore_memory::Standing) { let _: *const bool = &raw const value.owed; let _: *const bool = &raw const value.overdue; let _: *const bool = &raw const value.acknowledged; let _: *const Option<afore_model::MailStatus> = &raw const value.progress; let _: *const Option<afore_model::Id> = &raw const value.answer; let _: *const Option<String> = &raw const value.claimed_by; let _: *const Option<afore_model::Time> = &raw const value.claimed_at; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::AskState>(); } };

use afore_memory::Statement as _;
const _: () = { fn check() -> afore_memory::Statement { afore_memory::Statement { subject: any::<String>(), predicate: any::<String>(), object: any::<String>(), from: any::<Option<String>>(), until: any::<Option<String>>(), source: any::<Option<String>>(), project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_memory::Statement) { let _: *const String = &raw const value.subject; let _: *const String = &raw const value.predicate; let _: *const String = &raw const value.object; let _: *const Option<String> = &raw const value.from; let _: *const Option<String> = &raw const value.until; let _: *const Option<String> = &raw const value.source; let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Statement>(); } };

use afore_memory::Status as _;
const _: () = { fn check() -> afore_memory::Status { afore_memory::Status { version: any::<&'static str>(), device: any::<String>(), data: any::<std::path::PathBuf>(), bytes: any::<u64>(), project: any::<Option<String>>(), projects: any::<usize>(), sessions: any::<u64>(), subagents: any::<u64>(), messages: any::<u64>(), docs: any::<u64>(), notes: any::<u64>(), cards: any::<u64>(), diary_entries: any::<u64>(), facts: any::<u64>(), harnesses: any::<std::collections::BTreeMap<afore_model::Harness, afore_memory::HarnessCount>>(), last_import: any::<Option<afore_model::Time>>(), keywords: any::<afore_search::IndexState>(), meaning: any::<afore_memory::MeaningStatus>(), hubs: any::<Vec<afore_memory::HubStatus>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Status) { let _: *const &'static str = &raw const value.version; let _: *const String = &raw const value.device; let _: *const std::path::PathBuf = &raw const value.data; let _: *const u64 = &raw const value.bytes; let _: *const Option<String> = &raw const value.project; let _: *const usize = &raw const value.projects; let _: *const u64 = &raw const value.sessions; let _: *const u64 = &raw const value.subagents; let _: *const u64 = &raw const value.messages; let _: *const u64 = &raw const value.docs; let _: *const u64 = &raw const value.notes; let _: *const u64 = &raw const value.cards; let _: *const u64 = &raw const value.diary_entries; let _: *const u64 = &raw const value.facts; let _: *const std::collections::BTreeMap<afore_model::Harness, afore_memory::HarnessCount> = &raw const value.harnesses; let _: *const Option<afore_model::Time> = &raw const value.last_import; let _: *const afore_search::IndexState = &raw const value.keywords; let _: *const afore_memory::MeaningStatus = &raw const value.meaning; let _: *const Vec<afore_memory::HubStatus> = &raw const value.hubs; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Status>(); } };

use afore_memory::StatusReport as _;
const _: () = { fn check() -> afore_memory::StatusReport { afore_memory::StatusReport::Whole { 0: any::<Box<afore_memory::FullStatus>>() } } };
const _: () = { fn check() -> afore_memory::StatusReport { afore_memory::StatusReport::Whole(any(), ) } };
const _: () = { fn check() -> afore_memory::StatusReport { afore_memory::StatusReport::Counts { 0: any::<afore_memory::Counts>() } } };
const _: () = { fn check() -> afore_memory::StatusReport { afore_memory::StatusReport::Counts(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::StatusReport>(); } };

use afore_memory::StoredArtifact as _;
const _: () = { fn check() -> afore_memory::StoredArtifact { afore_memory::StoredArtifact { id: any::<afore_model::Id>(), time: any::<afore_model::Time>(), artifact: any::<afore_model::Artifact>() } } };
const _: () = { fn check(value: &afore_memory::StoredArtifact) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Time = &raw const value.time; let _: *const afore_model::Artifact = &raw const value.artifact; } };
const _: fn(&afore_memory::StoredArtifact) -> serde_json::Value = <afore_memory::StoredArtifact>::description;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::StoredArtifact>(); } };

use afore_memory::Subagent as _;
const _: () = { fn check() -> afore_memory::Subagent { afore_memory::Subagent { session: any::<afore_memory::SessionSummary>(), after: any::<usize>() } } };
const _: () = { fn check(value: &afore_memory::Subagent) { let _: *const afore_memory::SessionSummary = &raw const value.session; let _: *const usize = &raw const value.after; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Subagent>(); } };

use afore_memory::Survey as _;
const _: () = { fn check(value: &afore_memory::Survey) { let _: *const Vec<afore_memory::SourceSummary> = &raw const value.sources; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Survey>(); } };

use afore_memory::Tally as _;

use afore_memory::ThreadList as _;
const _: () = { fn check() -> afore_memory::ThreadList { afore_memory::ThreadList { threads: any::<Vec<afore_memory::ThreadSummary>>(), next_offset: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_memory::ThreadList) { let _: *const Vec<afore_memory::ThreadSummary> = &raw const value.threads; let _: *const Option<usize> = &raw const value.next_offset; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ThreadList>(); } };

use afore_memory::ThreadSummary as _;
const _: () = { fn check() -> afore_memory::ThreadSummary { afore_memory::ThreadSummary { thread: any::<String>(), subject: any::<String>(), project: any::<Option<String>>(), addresses: any::<std::collections::BTreeSet<String>>(), events: any::<usize>(), updated: any::<afore_model::Time>(), owed: any::<Vec<afore_memory::Debt>>() } } };
const _: () = { fn check(value: &afore_memory::ThreadSummary) { let _: *const String = &raw const value.thread; let _: *const String = &raw const value.subject; let _: *const Option<String> = &raw const value.project; let _: *const std::collections::BTreeSet<String> = &raw const value.addresses; let _: *const usize = &raw const value.events; let _: *const afore_model::Time = &raw const value.updated; let _: *const Vec<afore_memory::Debt> = &raw const value.owed; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ThreadSummary>(); } };

use afore_memory::Told as _;
const _: () = { fn check(value: &afore_memory::Told) { let _: *const afore_model::Time = &raw const value.time; let _: *const afore_memory::ToldKind = &raw const value.kind; let _: *const afore_model::Harness = &raw const value.harness; let _: *const afore_model::Id = &raw const value.session; let _: *const Option<String> = &raw const value.title; let _: *const bool = &raw const value.subagent; let _: *const Option<String> = &raw const value.project; let _: *const usize = &raw const value.bytes; let _: *const Vec<afore_memory::Hit> = &raw const value.cited; let _: *const usize = &raw const value.forgotten; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Told>(); } };

use afore_memory::ToldKind as _;
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Briefing {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Briefing } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Pinned {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Pinned } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Card {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Card } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::CardList {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::CardList } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Fix {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Fix } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Recall {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Recall } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::LastSession {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::LastSession } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Mail {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::Mail } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToSearch {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToSearch } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToCard {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToCard } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToDiary {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToDiary } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToPromote {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::NudgeToPromote } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::SaveWarning {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::SaveWarning } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::SaveStopped {  } } };
const _: () = { fn check() -> afore_memory::ToldKind { afore_memory::ToldKind::SaveStopped } };
const _: &[afore_memory::ToldKind] = <afore_memory::ToldKind>::ALL;
const _: &[&str] = <afore_memory::ToldKind>::NAMES;
const _: fn(afore_memory::ToldKind) -> &'static str = <afore_memory::ToldKind>::name;
const _: fn(afore_memory::ToldKind) -> u8 = <afore_memory::ToldKind>::code;
const _: fn(u8) -> Option<afore_memory::ToldKind> = <afore_memory::ToldKind>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::ToldKind>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::ToldKind>(); } };

use afore_memory::ToldList as _;
const _: () = { fn check(value: &afore_memory::ToldList) { let _: *const Vec<afore_memory::Told> = &raw const value.told; let _: *const bool = &raw const value.recorded; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ToldList>(); } };

use afore_memory::ToolCall as _;
const _: fn(&str, serde_json::Value) -> afore_memory::ToolCall = <afore_memory::ToolCall>::new;
const _: fn(afore_memory::ToolCall, &str, Option<bool>) -> afore_memory::ToolCall = <afore_memory::ToolCall>::ended;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::ToolCall>(); } };

use afore_memory::ToolRefusal as _;
const _: () = { fn check() -> afore_memory::ToolRefusal { afore_memory::ToolRefusal { reason: any::<String>(), ask: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::ToolRefusal) { let _: *const String = &raw const value.reason; let _: *const bool = &raw const value.ask; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Refusal>(); } };

use afore_memory::TopicCount as _;
const _: () = { fn check() -> afore_memory::TopicCount { afore_memory::TopicCount { project: any::<String>(), topic: any::<Option<String>>(), notes: any::<u64>() } } };
const _: () = { fn check(value: &afore_memory::TopicCount) { let _: *const String = &raw const value.project; let _: *const Option<String> = &raw const value.topic; let _: *const u64 = &raw const value.notes; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::TopicCount>(); } };

use afore_memory::Trash as _;
const _: () = { fn check() -> afore_memory::Trash { afore_memory::Trash { items: any::<Vec<afore_memory::Trashed>>(), next_offset: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_memory::Trash) { let _: *const Vec<afore_memory::Trashed> = &raw const value.items; let _: *const Option<usize> = &raw const value.next_offset; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Trash>(); } };

use afore_memory::Trashed as _;
const _: () = { fn check() -> afore_memory::Trashed { afore_memory::Trashed { excerpt: any::<afore_memory::Excerpt>(), forgotten: any::<afore_model::Time>() } } };
const _: () = { fn check(value: &afore_memory::Trashed) { let _: *const afore_memory::Excerpt = &raw const value.excerpt; let _: *const afore_model::Time = &raw const value.forgotten; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Trashed>(); } };

use afore_memory::Untrashed as _;
const _: () = { fn check() -> afore_memory::Untrashed { afore_memory::Untrashed { restored: any::<Vec<afore_model::Id>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_memory::Untrashed) { let _: *const Vec<afore_model::Id> = &raw const value.restored; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Untrashed>(); } };

use afore_memory::Upload as _;
const _: () = { fn check<'a>() -> afore_memory::Upload<'a> { afore_memory::Upload::Nowhere {  } } };
const _: () = { fn check<'a>() -> afore_memory::Upload<'a> { afore_memory::Upload::Nowhere } };
const _: () = { fn check<'a>() -> afore_memory::Upload<'a> { afore_memory::Upload::To { 0: any::<Option<&'a str>>() } } };
const _: () = { fn check<'a>() -> afore_memory::Upload<'a> { afore_memory::Upload::To(any(), ) } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Upload<'a>>(); } };

use afore_memory::UserWords as _;
const _: () = { fn check() -> afore_memory::UserWords { afore_memory::UserWords { id: any::<afore_model::Id>(), time: any::<afore_model::Time>(), text: any::<String>(), clipped: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::UserWords) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Time = &raw const value.time; let _: *const String = &raw const value.text; let _: *const bool = &raw const value.clipped; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::UserWords>(); } };

use afore_memory::Utterance as _;
const _: () = { fn check() -> afore_memory::Utterance { afore_memory::Utterance { id: any::<afore_model::Id>(), role: any::<afore_model::Role>(), part: any::<afore_model::Part>(), time: any::<afore_model::Time>(), text: any::<String>(), clipped: any::<bool>(), tool: any::<Option<afore_model::Tool>>(), abandoned: any::<bool>() } } };
const _: () = { fn check(value: &afore_memory::Utterance) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Role = &raw const value.role; let _: *const afore_model::Part = &raw const value.part; let _: *const afore_model::Time = &raw const value.time; let _: *const String = &raw const value.text; let _: *const bool = &raw const value.clipped; let _: *const Option<afore_model::Tool> = &raw const value.tool; let _: *const bool = &raw const value.abandoned; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Utterance>(); } };

use afore_memory::VectorFetcher as _;
const _: () = { fn check(value: afore_memory::VectorFetcher) -> fn(&afore_memory::Environment, &afore_memory::Hub, &str, &[i64]) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> { value } };

use afore_memory::Verdict as _;
const _: () = { fn check() -> afore_memory::Verdict { afore_memory::Verdict::Ok {  } } };
const _: () = { fn check() -> afore_memory::Verdict { afore_memory::Verdict::Ok } };
const _: () = { fn check() -> afore_memory::Verdict { afore_memory::Verdict::Warning {  } } };
const _: () = { fn check() -> afore_memory::Verdict { afore_memory::Verdict::Warning } };
const _: () = { fn check() -> afore_memory::Verdict { afore_memory::Verdict::Failed {  } } };
const _: () = { fn check() -> afore_memory::Verdict { afore_memory::Verdict::Failed } };
const _: &[afore_memory::Verdict] = <afore_memory::Verdict>::ALL;
const _: &[&str] = <afore_memory::Verdict>::NAMES;
const _: fn(afore_memory::Verdict) -> &'static str = <afore_memory::Verdict>::name;
const _: fn(afore_memory::Verdict) -> u8 = <afore_memory::Verdict>::code;
const _: fn(u8) -> Option<afore_memory::Verdict> = <afore_memory::Verdict>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::Verdict>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Verdict>(); } };

use afore_memory::Version as _;
const _: () = { fn check() -> afore_memory::Version { afore_memory::Version { revision: any::<u64>(), time: any::<afore_model::Time>(), author: any::<String>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_memory::Version) { let _: *const u64 = &raw const value.revision; let _: *const afore_model::Time = &raw const value.time; let _: *const String = &raw const value.author; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Version>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::Version>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_memory::Version>>() {} has::<afore_memory::FullVersion>(); } };

use afore_memory::VersionFields as _;
const _: () = { fn check(value: &afore_memory::VersionFields) { let _: *const Option<afore_model::NoteKind> = &raw const value.note_kind; let _: *const Option<String> = &raw const value.topic; let _: *const Option<Vec<String>> = &raw const value.tags; let _: *const Option<u8> = &raw const value.priority; let _: *const Vec<afore_model::Id> = &raw const value.refs; let _: *const Option<String> = &raw const value.retracted; let _: *const Option<String> = &raw const value.provenance; let _: *const Option<String> = &raw const value.title; let _: *const Option<bool> = &raw const value.done; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::VersionFields>(); } };

use afore_memory::View as _;
const _: () = { fn check() -> afore_memory::View { afore_memory::View::Full {  } } };
const _: () = { fn check() -> afore_memory::View { afore_memory::View::Full } };
const _: () = { fn check() -> afore_memory::View { afore_memory::View::Outline {  } } };
const _: () = { fn check() -> afore_memory::View { afore_memory::View::Outline } };
const _: () = { fn check() -> afore_memory::View { afore_memory::View::Dialogue {  } } };
const _: () = { fn check() -> afore_memory::View { afore_memory::View::Dialogue } };
const _: &[afore_memory::View] = <afore_memory::View>::ALL;
const _: &[&str] = <afore_memory::View>::NAMES;
const _: fn(afore_memory::View) -> &'static str = <afore_memory::View>::name;
const _: fn(afore_memory::View) -> u8 = <afore_memory::View>::code;
const _: fn(u8) -> Option<afore_memory::View> = <afore_memory::View>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_memory::View>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_memory::View>(); } };

use afore_memory::WaitOptions as _;
const _: () = { fn check() -> afore_memory::WaitOptions { afore_memory::WaitOptions { acting_as: any::<Option<String>>(), thread: any::<Option<String>>(), after: any::<Option<String>>(), timeout: any::<std::time::Duration>() } } };
const _: () = { fn check(value: &afore_memory::WaitOptions) { let _: *const Option<String> = &raw const value.acting_as; let _: *const Option<String> = &raw const value.thread; let _: *const Option<String> = &raw const value.after; let _: *const std::time::Duration = &raw const value.timeout; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::WaitOptions>(); } };

use afore_memory::Waited as _;
const _: () = { fn check() -> afore_memory::Waited { afore_memory::Waited { mail: any::<Vec<afore_memory::MailEvent>>(), timed_out: any::<bool>(), cursor: any::<Option<afore_model::Id>>() } } };
const _: () = { fn check(value: &afore_memory::Waited) { let _: *const Vec<afore_memory::MailEvent> = &raw const value.mail; let _: *const bool = &raw const value.timed_out; let _: *const Option<afore_model::Id> = &raw const value.cursor; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Waited>(); } };

use afore_memory::Warning as _;
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::UnknownProject { advice: any::<String>() } } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::IndexBehind {  } } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::IndexBehind } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::SharedIndexBehind {  } } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::SharedIndexBehind } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::ScanStopped {  } } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::ScanStopped } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::KeywordsOnly { 0: any::<afore_model::Error>() } } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::KeywordsOnly(any(), ) } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::LocalFault { 0: any::<String>() } } };
const _: () = { fn check() -> afore_memory::Warning { afore_memory::Warning::LocalFault(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Warning>(); } };

use afore_memory::Welcome as _;
const _: () = { fn check(value: &afore_memory::Welcome) { let _: *const std::collections::BTreeMap<afore_model::Harness, afore_memory::HarnessCount> = &raw const value.stored; let _: *const u64 = &raw const value.other_items; let _: *const Vec<afore_memory::FoundHistory> = &raw const value.found; let _: *const bool = &raw const value.importing; let _: *const afore_memory::SetupState = &raw const value.setup; let _: *const afore_memory::Highlights = &raw const value.history; let _: *const Vec<afore_memory::NextStep> = &raw const value.next_steps; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::Welcome>(); } };

use afore_memory::WorkingCommand as _;
const _: () = { fn check(value: &afore_memory::WorkingCommand) { let _: *const String = &raw const value.command; let _: *const &'static str = &raw const value.purpose; let _: *const Option<String> = &raw const value.folder; let _: *const bool = &raw const value.harmful; let _: *const u32 = &raw const value.runs; let _: *const u32 = &raw const value.failures; let _: *const u32 = &raw const value.sessions; let _: *const afore_memory::Hit = &raw const value.last; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::WorkingCommand>(); } };

use afore_memory::WorkingCommands as _;
const _: () = { fn check(value: &afore_memory::WorkingCommands) { let _: *const Vec<afore_memory::WorkingCommand> = &raw const value.commands; let _: *const Option<String> = &raw const value.project; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_memory::WorkingCommands>(); } };

use afore_memory::fact_end as _;

use afore_memory::framed as _;
const _: fn(&str) -> String = afore_memory::framed;

use afore_memory::json_for_model as _;
const _: fn(&serde_json::Value) -> String = afore_memory::json_for_model;

use afore_memory::local_time as _;

use afore_memory::markdown_to_html as _;
const _: fn(&str) -> String = afore_memory::markdown_to_html;

use afore_memory::other_memories as _;
const _: fn(&afore_memory::Environment) -> Vec<afore_importers::OtherMemory> = afore_memory::other_memories;

use afore_memory::parse_duration as _;
const _: fn(&str) -> afore_model::Result<std::time::Duration> = afore_memory::parse_duration;

use afore_memory::read_text as _;

use afore_memory::restore as _;
const _: fn(&afore_memory::Environment, &std::path::Path, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_memory::RestoreReport> = afore_memory::restore;

use afore_memory::salvage as _;
const _: fn(&afore_memory::Environment, &std::path::Path, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_memory::SalvageReport> = afore_memory::salvage;

use afore_memory::secret_from_bytes as _;

use afore_memory::welcome as _;
const _: fn(&afore_memory::Environment, afore_memory::SetupState) -> afore_model::Result<afore_memory::Welcome> = afore_memory::welcome;

use afore_minilm::Encoder as _;
const _: () = { fn check<T: afore_minilm::Tensors>() { let _: fn(T, afore_minilm::Kernel) -> std::io::Result<afore_minilm::Encoder<T>> = <afore_minilm::Encoder<T>>::streaming; } };
const _: () = { fn check<T: afore_minilm::Tensors>() { let _: fn(T, afore_minilm::Kernel) -> std::io::Result<afore_minilm::Encoder<T>> = <afore_minilm::Encoder<T>>::resident; } };
const _: () = { fn check<T: afore_minilm::Tensors>() { let _: fn(&afore_minilm::Encoder<T>, &[u32]) -> std::io::Result<Vec<f32>> = <afore_minilm::Encoder<T>>::run; } };
const _: () = { fn check<T: std::marker::Send>() { fn has<T: std::marker::Send, Own: ?Sized + std::marker::Send>() {} has::<T, afore_minilm::Encoder<T>>(); } };
const _: () = { fn check<T: std::marker::Sync>() { fn has<T: std::marker::Sync, Own: ?Sized + std::marker::Sync>() {} has::<T, afore_minilm::Encoder<T>>(); } };
const _: () = { fn check<T: std::marker::Unpin>() { fn has<T: std::marker::Unpin, Own: ?Sized + std::marker::Unpin>() {} has::<T, afore_minilm::Encoder<T>>(); } };

use afore_minilm::Kernel as _;
const _: () = { fn check() -> impl std::iter::Iterator<Item = afore_minilm::Kernel> { <afore_minilm::Kernel>::available() } };
const _: fn(afore_minilm::Kernel) -> &'static str = <afore_minilm::Kernel>::name;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_minilm::Kernel>(); } };

use afore_minilm::Tensors as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_minilm::Tensors for Custom { fn read(self: &Self, _: &str, _: usize, _: &mut [u8]) -> std::io::Result<()> { any() } }
    const _: fn(&Custom, &str, usize, &mut [u8]) -> std::io::Result<()> = <Custom as afore_minilm::Tensors>::read;
};
const _: () = { fn check(_: &dyn afore_minilm::Tensors) {} };

use afore_minilm::WIDTH as _;
const _: () = { fn check() { let _: &usize = &afore_minilm::WIDTH; } };

use afore_model::Artifact as _;
const _: () = { fn check() -> afore_model::Artifact { afore_model::Artifact { name: any::<Option<String>>(), kind: any::<String>(), creator: any::<String>(), metadata: any::<Option<String>>(), former_id: any::<Option<String>>(), sha256: any::<String>(), content: any::<Vec<u8>>() } } };
const _: () = { fn check(value: &afore_model::Artifact) { let _: *const Option<String> = &raw const value.name; let _: *const String = &raw const value.kind; let _: *const String = &raw const value.creator; let _: *const Option<String> = &raw const value.metadata; let _: *const Option<String> = &raw const value.former_id; let _: *const String = &raw const value.sha256; let _: *const Vec<u8> = &raw const value.content; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Artifact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Artifact>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Artifact>(); } };

use afore_model::Attachment as _;
const _: () = { fn check() -> afore_model::Attachment { afore_model::Attachment { id: any::<afore_model::Id>(), name: any::<Option<String>>(), bytes: any::<u64>(), sha256: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Attachment) { let _: *const afore_model::Id = &raw const value.id; let _: *const Option<String> = &raw const value.name; let _: *const u64 = &raw const value.bytes; let _: *const String = &raw const value.sha256; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Attachment>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Attachment>(); } };

use afore_model::Body as _;
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Scope { 0: any::<afore_model::Scope>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Scope(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Session { 0: any::<afore_model::Session>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Session(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::SourceFile { 0: any::<afore_model::SourceFile>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::SourceFile(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Message { 0: any::<afore_model::Message>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Message(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Passage { 0: any::<afore_model::Passage>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Passage(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Note { 0: any::<afore_model::Note>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Note(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Card { 0: any::<afore_model::Card>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Card(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Opening { 0: any::<afore_model::Opening>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Opening(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Diary { 0: any::<afore_model::Diary>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Diary(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Fact { 0: any::<afore_model::Fact>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Fact(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Link { 0: any::<afore_model::Link>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Link(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Mail { 0: any::<afore_model::Mail>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Mail(any(), ) } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Artifact { 0: any::<afore_model::Artifact>() } } };
const _: () = { fn check() -> afore_model::Body { afore_model::Body::Artifact(any(), ) } };
const _: fn(&afore_model::Body) -> afore_model::Kind = <afore_model::Body>::kind;
const _: () = { fn check<'de, D: serde::de::Deserializer<'de>>(a0: afore_model::Kind, a1: D) -> afore_model::Result<Option<afore_model::Body>, D::Error> { <afore_model::Body>::deserialize::<D>(a0, a1) } };
const _: fn(&afore_model::Body) -> Vec<u8> = <afore_model::Body>::encode;
const _: fn(afore_model::Kind, &[u8]) -> afore_model::Result<Option<afore_model::Body>> = <afore_model::Body>::decode;
const _: for<'borrow> fn(&'borrow afore_model::Body) -> std::borrow::Cow<'borrow, str> = <afore_model::Body>::text;
const _: for<'borrow> fn(&'borrow afore_model::Body) -> Option<&'borrow afore_model::Former> = <afore_model::Body>::former;
const _: fn(&mut afore_model::Body, Option<afore_model::Former>) -> () = <afore_model::Body>::set_former;
const _: for<'borrow> fn(&'borrow afore_model::Body) -> Option<std::borrow::Cow<'borrow, str>> = <afore_model::Body>::heading;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::convert::From<afore_model::Artifact> + std::convert::From<afore_model::Card> + std::convert::From<afore_model::Diary> + std::convert::From<afore_model::Fact> + std::convert::From<afore_model::Link> + std::convert::From<afore_model::Mail> + std::convert::From<afore_model::Message> + std::convert::From<afore_model::Note> + std::convert::From<afore_model::Opening> + std::convert::From<afore_model::Passage> + std::convert::From<afore_model::Scope> + std::convert::From<afore_model::Session> + std::convert::From<afore_model::SourceFile> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Body>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Scope>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Session>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::SourceFile>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Message>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Passage>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Note>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Card>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Opening>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Diary>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Fact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Link>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Mail>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>() {} has::<afore_model::Artifact>(); } };

use afore_model::Card as _;
const _: () = { fn check() -> afore_model::Card { afore_model::Card { title: any::<String>(), done: any::<bool>(), former: any::<Option<afore_model::Former>>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Card) { let _: *const String = &raw const value.title; let _: *const bool = &raw const value.done; let _: *const Option<afore_model::Former> = &raw const value.former; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Card>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Card>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Card>(); } };

use afore_model::Clock as _;
const _: () = { fn check() -> afore_model::Clock { afore_model::Clock { 0: any::<i64>() } } };
const _: () = { fn check() -> afore_model::Clock { afore_model::Clock(any(), ) } };
const _: () = { fn check(value: &afore_model::Clock) { let _: *const i64 = &raw const value.0; } };
const _: fn(afore_model::Clock, afore_model::Time) -> afore_model::Clock = <afore_model::Clock>::resumed;
const _: fn(afore_model::Clock, afore_model::Clock) -> afore_model::Clock = <afore_model::Clock>::overruling;
const _: fn(afore_model::Clock, afore_model::Time) -> afore_model::Clock = <afore_model::Clock>::tick;
const _: fn(afore_model::Clock) -> afore_model::Time = <afore_model::Clock>::time;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Clock>(); } };

use afore_model::Code as _;
const _: () = { fn check() -> afore_model::Code { afore_model::Code::InvalidInput {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::InvalidInput } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::NotFound {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::NotFound } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Ambiguous {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Ambiguous } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Conflict {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Conflict } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::TooLarge {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::TooLarge } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Config {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Config } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Busy {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Busy } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::DiskFull {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::DiskFull } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Io {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Io } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Corrupt {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Corrupt } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::ForeignStore {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::ForeignStore } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::StoreTooNew {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::StoreTooNew } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Unhealthy {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Unhealthy } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Internal {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Internal } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Unauthorized {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Unauthorized } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Forbidden {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Forbidden } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Unreachable {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::Unreachable } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::RateLimited {  } } };
const _: () = { fn check() -> afore_model::Code { afore_model::Code::RateLimited } };
const _: &[afore_model::Code] = <afore_model::Code>::ALL;
const _: &[&str] = <afore_model::Code>::NAMES;
const _: fn(afore_model::Code) -> &'static str = <afore_model::Code>::name;
const _: fn(afore_model::Code) -> u8 = <afore_model::Code>::code;
const _: fn(u8) -> Option<afore_model::Code> = <afore_model::Code>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::Code>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Code>(); } };

use afore_model::Diary as _;
const _: () = { fn check() -> afore_model::Diary { afore_model::Diary { agent: any::<String>(), topic: any::<Option<String>>(), former: any::<Option<afore_model::Former>>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Diary) { let _: *const String = &raw const value.agent; let _: *const Option<String> = &raw const value.topic; let _: *const Option<afore_model::Former> = &raw const value.former; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Diary>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Diary>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Diary>(); } };

use afore_model::Envelope as _;
const _: () = { fn check() -> afore_model::Envelope { afore_model::Envelope { id: any::<afore_model::Id>(), item: any::<afore_model::Id>(), scope: any::<afore_model::Id>(), kind: any::<String>(), version: any::<u32>(), author: any::<String>(), time: any::<afore_model::Time>(), clock: any::<afore_model::Clock>() } } };
const _: () = { fn check(value: &afore_model::Envelope) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Id = &raw const value.item; let _: *const afore_model::Id = &raw const value.scope; let _: *const String = &raw const value.kind; let _: *const u32 = &raw const value.version; let _: *const String = &raw const value.author; let _: *const afore_model::Time = &raw const value.time; let _: *const afore_model::Clock = &raw const value.clock; } };
const _: u32 = <afore_model::Envelope>::VERSION;
const _: fn(&afore_model::Envelope) -> Option<afore_model::Kind> = <afore_model::Envelope>::known_kind;
const _: for<'borrow> fn(&'borrow afore_model::Envelope) -> &'borrow str = <afore_model::Envelope>::device;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Envelope>(); } };

use afore_model::Error as _;
const _: () = { fn check() -> afore_model::Error { afore_model::Error { code: any::<afore_model::Code>(), message: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Error) { let _: *const afore_model::Code = &raw const value.code; let _: *const String = &raw const value.message; } };
const _: () = { fn check(a0: afore_model::Code, a1: impl std::convert::Into<String>) -> afore_model::Error { <afore_model::Error>::new(a0, a1) } };
const _: () = { fn check(a0: impl std::convert::Into<String>) -> afore_model::Error { <afore_model::Error>::invalid(a0) } };
const _: () = { fn check(a0: impl std::convert::Into<String>) -> afore_model::Error { <afore_model::Error>::not_found(a0) } };
const _: fn(&str, &std::path::Path, &std::io::Error) -> afore_model::Error = <afore_model::Error>::io;
const _: fn(&afore_model::Error) -> String = <afore_model::Error>::for_log;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::error::Error + std::fmt::Debug + std::fmt::Display + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Error>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Error>(); } };

use afore_model::Fact as _;
const _: () = { fn check() -> afore_model::Fact { afore_model::Fact { subject: any::<String>(), predicate: any::<String>(), object: any::<String>(), from: any::<Option<afore_model::Time>>(), until: any::<Option<afore_model::Time>>(), source: any::<Option<String>>(), former: any::<Option<afore_model::Former>>() } } };
const _: () = { fn check(value: &afore_model::Fact) { let _: *const String = &raw const value.subject; let _: *const String = &raw const value.predicate; let _: *const String = &raw const value.object; let _: *const Option<afore_model::Time> = &raw const value.from; let _: *const Option<afore_model::Time> = &raw const value.until; let _: *const Option<String> = &raw const value.source; let _: *const Option<afore_model::Former> = &raw const value.former; } };
const _: fn(&afore_model::Fact, afore_model::Time) -> bool = <afore_model::Fact>::holds_at;
const _: fn(&afore_model::Fact) -> String = <afore_model::Fact>::sentence;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Fact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Fact>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Fact>(); } };

use afore_model::FileUse as _;
const _: () = { fn check() -> afore_model::FileUse { afore_model::FileUse { path: any::<String>(), changed: any::<bool>() } } };
const _: () = { fn check(value: &afore_model::FileUse) { let _: *const String = &raw const value.path; let _: *const bool = &raw const value.changed; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::FileUse>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::FileUse>(); } };

use afore_model::Former as _;
const _: () = { fn check() -> afore_model::Former { afore_model::Former { id: any::<String>(), aliases: any::<Vec<String>>(), author: any::<Option<String>>(), changed: any::<afore_model::Time>(), checksum: any::<u32>(), session: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_model::Former) { let _: *const String = &raw const value.id; let _: *const Vec<String> = &raw const value.aliases; let _: *const Option<String> = &raw const value.author; let _: *const afore_model::Time = &raw const value.changed; let _: *const u32 = &raw const value.checksum; let _: *const Option<String> = &raw const value.session; } };
const _: fn(&str) -> afore_model::Id = <afore_model::Former>::item_id;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Former>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Former>(); } };

use afore_model::Harness as _;
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Pi {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Pi } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::OpenCode {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::OpenCode } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Claude {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Claude } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Codex {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Codex } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Gemini {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Gemini } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::CopilotCli {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::CopilotCli } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::QwenCode {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::QwenCode } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::KiloCode {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::KiloCode } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Droid {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Droid } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::OpenClaw {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::OpenClaw } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::OhMyPi {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::OhMyPi } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Goose {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Goose } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Crush {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Crush } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Continue {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Continue } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Zed {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Zed } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Kiro {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Kiro } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Hermes {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Hermes } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Amp {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Amp } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Antigravity {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Antigravity } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Aider {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Aider } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Kimi {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Kimi } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Vibe {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Vibe } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Grok {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Grok } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::ChatGpt {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::ChatGpt } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::ClaudeAi {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::ClaudeAi } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Slack {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Slack } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Open {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Open } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Cursor {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Cursor } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::VsCodeCopilot {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::VsCodeCopilot } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Cline {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::Cline } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::RooCode {  } } };
const _: () = { fn check() -> afore_model::Harness { afore_model::Harness::RooCode } };
const _: &[afore_model::Harness] = <afore_model::Harness>::ALL;
const _: &[&str] = <afore_model::Harness>::NAMES;
const _: fn(afore_model::Harness) -> &'static str = <afore_model::Harness>::name;
const _: fn(afore_model::Harness) -> u8 = <afore_model::Harness>::code;
const _: fn(u8) -> Option<afore_model::Harness> = <afore_model::Harness>::from_code;
const _: fn(afore_model::Harness) -> &'static str = <afore_model::Harness>::display_name;
const _: afore_model::Harness = <afore_model::Harness>::PREVIEWED;
const _: fn(afore_model::Harness) -> bool = <afore_model::Harness>::shortens_ids_in_file_names;
const _: fn(afore_model::Harness, &str) -> afore_model::Id = <afore_model::Harness>::session_id;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::Harness>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Harness>(); } };

use afore_model::Id as _;
const _: () = { fn check() -> afore_model::Id { afore_model::Id { 0: any::<[u8; 16]>() } } };
const _: () = { fn check() -> afore_model::Id { afore_model::Id(any(), ) } };
const _: () = { fn check(value: &afore_model::Id) { let _: *const [u8; 16] = &raw const value.0; } };
const _: usize = <afore_model::Id>::SHORT;
const _: afore_model::Id = <afore_model::Id>::GLOBAL;
const _: fn() -> afore_model::Id = <afore_model::Id>::random;
const _: fn(&str, &[&[u8]]) -> afore_model::Id = <afore_model::Id>::derive;
const _: fn(&afore_model::Id) -> String = <afore_model::Id>::short;
const _: fn(&str) -> Option<(afore_model::Id, afore_model::Id)> = <afore_model::Id>::range_of_prefix;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::Id>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Id>(); } };

use afore_model::IoContext as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl<T> afore_model::IoContext<T> for Custom { fn at(self: Self, _: &str, _: &std::path::Path) -> afore_model::Result<T> { any() } }
    const _: () = { fn check<T>() { let _: fn(Custom, &str, &std::path::Path) -> afore_model::Result<T> = <Custom as afore_model::IoContext<T>>::at; } };
};
const _: () = { fn check<T>(_: &dyn afore_model::IoContext<T>) {} };
const _: () = { fn check<T>() { fn has<T, Own: ?Sized + afore_model::IoContext<T>>() {} has::<T, std::io::Result<T>>(); } };

use afore_model::Kind as _;
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Scope {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Scope } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Session {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Session } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::SourceFile {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::SourceFile } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Message {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Message } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Passage {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Passage } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Trash {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Trash } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Restore {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Restore } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Purge {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Purge } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Note {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Note } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Card {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Card } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Opening {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Opening } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Diary {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Diary } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Fact {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Fact } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Link {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Link } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Mail {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Mail } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Artifact {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Artifact } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Erase {  } } };
const _: () = { fn check() -> afore_model::Kind { afore_model::Kind::Erase } };
const _: &[afore_model::Kind] = <afore_model::Kind>::ALL;
const _: &[&str] = <afore_model::Kind>::NAMES;
const _: fn(afore_model::Kind) -> &'static str = <afore_model::Kind>::name;
const _: fn(afore_model::Kind) -> u8 = <afore_model::Kind>::code;
const _: fn(u8) -> Option<afore_model::Kind> = <afore_model::Kind>::from_code;
const _: fn(afore_model::Kind) -> bool = <afore_model::Kind>::is_marker;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::Kind>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Kind>(); } };

use afore_model::Link as _;
const _: () = { fn check() -> afore_model::Link { afore_model::Link { from: any::<afore_model::Topic>(), to: any::<afore_model::Topic>(), label: any::<Option<String>>(), former: any::<Option<afore_model::Former>>() } } };
const _: () = { fn check(value: &afore_model::Link) { let _: *const afore_model::Topic = &raw const value.from; let _: *const afore_model::Topic = &raw const value.to; let _: *const Option<String> = &raw const value.label; let _: *const Option<afore_model::Former> = &raw const value.former; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Link>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Link>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Link>(); } };

use afore_model::Mail as _;
const _: () = { fn check() -> afore_model::Mail { afore_model::Mail { from: any::<String>(), to: any::<Option<String>>(), event_type: any::<String>(), thread: any::<Option<String>>(), status: any::<Option<String>>(), reply_to: any::<Option<afore_model::Id>>(), project: any::<Option<String>>(), project_id: any::<Option<afore_model::Id>>(), stream: any::<Option<String>>(), room: any::<Option<String>>(), topic: any::<Option<String>>(), branch: any::<Option<String>>(), base_commit: any::<Option<String>>(), due: any::<Option<afore_model::Time>>(), metadata: any::<Option<String>>(), artifacts: any::<Vec<afore_model::Attachment>>(), former_id: any::<Option<String>>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Mail) { let _: *const String = &raw const value.from; let _: *const Option<String> = &raw const value.to; let _: *const String = &raw const value.event_type; let _: *const Option<String> = &raw const value.thread; let _: *const Option<String> = &raw const value.status; let _: *const Option<afore_model::Id> = &raw const value.reply_to; let _: *const Option<String> = &raw const value.project; let _: *const Option<afore_model::Id> = &raw const value.project_id; let _: *const Option<String> = &raw const value.stream; let _: *const Option<String> = &raw const value.room; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.branch; let _: *const Option<String> = &raw const value.base_commit; let _: *const Option<afore_model::Time> = &raw const value.due; let _: *const Option<String> = &raw const value.metadata; let _: *const Vec<afore_model::Attachment> = &raw const value.artifacts; let _: *const Option<String> = &raw const value.former_id; let _: *const String = &raw const value.text; } };
const _: fn(&afore_model::Mail) -> Option<afore_model::MailStatus> = <afore_model::Mail>::known_status;
const _: for<'borrow> fn(&'borrow afore_model::Mail) -> Option<&'borrow str> = <afore_model::Mail>::addressee;
const _: fn(&afore_model::Mail) -> bool = <afore_model::Mail>::is_ask;
const _: fn(&afore_model::Mail, afore_model::Id) -> String = <afore_model::Mail>::thread_or;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Mail>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Mail>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Mail>(); } };

use afore_model::MailStatus as _;
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Open {  } } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Open } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Claimed {  } } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Claimed } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Ready {  } } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Ready } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Applied {  } } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Applied } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Superseded {  } } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Superseded } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Failed {  } } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Failed } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Blocked {  } } };
const _: () = { fn check() -> afore_model::MailStatus { afore_model::MailStatus::Blocked } };
const _: &[afore_model::MailStatus] = <afore_model::MailStatus>::ALL;
const _: &[&str] = <afore_model::MailStatus>::NAMES;
const _: fn(afore_model::MailStatus) -> &'static str = <afore_model::MailStatus>::name;
const _: fn(afore_model::MailStatus) -> u8 = <afore_model::MailStatus>::code;
const _: fn(u8) -> Option<afore_model::MailStatus> = <afore_model::MailStatus>::from_code;
const _: fn(afore_model::MailStatus) -> bool = <afore_model::MailStatus>::is_terminal;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::MailStatus>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::MailStatus>(); } };

use afore_model::Message as _;
const _: () = { fn check() -> afore_model::Message { afore_model::Message { session: any::<afore_model::Id>(), parent: any::<Option<afore_model::Id>>(), role: any::<afore_model::Role>(), part: any::<afore_model::Part>(), entry: any::<Option<String>>(), file: any::<afore_model::Id>(), line: any::<Option<u64>>(), tool: any::<Option<afore_model::Tool>>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Message) { let _: *const afore_model::Id = &raw const value.session; let _: *const Option<afore_model::Id> = &raw const value.parent; let _: *const afore_model::Role = &raw const value.role; let _: *const afore_model::Part = &raw const value.part; let _: *const Option<String> = &raw const value.entry; let _: *const afore_model::Id = &raw const value.file; let _: *const Option<u64> = &raw const value.line; let _: *const Option<afore_model::Tool> = &raw const value.tool; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Message>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Message>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Message>(); } };

use afore_model::Note as _;
const _: () = { fn check() -> afore_model::Note { afore_model::Note { kind: any::<afore_model::NoteKind>(), topic: any::<Option<String>>(), tags: any::<Vec<String>>(), refs: any::<Vec<afore_model::Id>>(), supersedes: any::<Option<afore_model::Id>>(), retracted: any::<Option<String>>(), pin: any::<Option<u8>>(), source: any::<Option<String>>(), former: any::<Option<afore_model::Former>>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Note) { let _: *const afore_model::NoteKind = &raw const value.kind; let _: *const Option<String> = &raw const value.topic; let _: *const Vec<String> = &raw const value.tags; let _: *const Vec<afore_model::Id> = &raw const value.refs; let _: *const Option<afore_model::Id> = &raw const value.supersedes; let _: *const Option<String> = &raw const value.retracted; let _: *const Option<u8> = &raw const value.pin; let _: *const Option<String> = &raw const value.source; let _: *const Option<afore_model::Former> = &raw const value.former; let _: *const String = &raw const value.text; } };
const _: fn(String) -> afore_model::Note = <afore_model::Note>::new;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Note>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Note>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Note>(); } };

use afore_model::NoteKind as _;
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Record {  } } };
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Record } };
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Fact {  } } };
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Fact } };
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Rule {  } } };
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Rule } };
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Procedure {  } } };
const _: () = { fn check() -> afore_model::NoteKind { afore_model::NoteKind::Procedure } };
const _: &[afore_model::NoteKind] = <afore_model::NoteKind>::ALL;
const _: &[&str] = <afore_model::NoteKind>::NAMES;
const _: fn(afore_model::NoteKind) -> &'static str = <afore_model::NoteKind>::name;
const _: fn(afore_model::NoteKind) -> u8 = <afore_model::NoteKind>::code;
const _: fn(u8) -> Option<afore_model::NoteKind> = <afore_model::NoteKind>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::NoteKind>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::NoteKind>(); } };

use afore_model::Opening as _;
const _: () = { fn check() -> afore_model::Opening { afore_model::Opening { card: any::<afore_model::Id>(), session: any::<String>(), closed: any::<Option<afore_model::Time>>() } } };
const _: () = { fn check(value: &afore_model::Opening) { let _: *const afore_model::Id = &raw const value.card; let _: *const String = &raw const value.session; let _: *const Option<afore_model::Time> = &raw const value.closed; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Opening>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Opening>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Opening>(); } };

use afore_model::Part as _;
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Text {  } } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Text } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Reasoning {  } } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Reasoning } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::ToolCall {  } } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::ToolCall } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::ToolResult {  } } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::ToolResult } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Shell {  } } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Shell } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Summary {  } } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Summary } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Context {  } } };
const _: () = { fn check() -> afore_model::Part { afore_model::Part::Context } };
const _: &[afore_model::Part] = <afore_model::Part>::ALL;
const _: &[&str] = <afore_model::Part>::NAMES;
const _: fn(afore_model::Part) -> &'static str = <afore_model::Part>::name;
const _: fn(afore_model::Part) -> u8 = <afore_model::Part>::code;
const _: fn(u8) -> Option<afore_model::Part> = <afore_model::Part>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::Part>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Part>(); } };

use afore_model::Passage as _;
const _: () = { fn check() -> afore_model::Passage { afore_model::Passage { file: any::<afore_model::Id>(), heading: any::<String>(), line: any::<u64>(), end_line: any::<u64>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_model::Passage) { let _: *const afore_model::Id = &raw const value.file; let _: *const String = &raw const value.heading; let _: *const u64 = &raw const value.line; let _: *const u64 = &raw const value.end_line; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Passage>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Passage>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Passage>>() {} has::<afore_model::Body>(); } };

use afore_model::Record as _;
const _: () = { fn check() -> afore_model::Record { afore_model::Record { envelope: any::<afore_model::Envelope>(), body: any::<afore_model::Body>() } } };
const _: () = { fn check(value: &afore_model::Record) { let _: *const afore_model::Envelope = &raw const value.envelope; let _: *const afore_model::Body = &raw const value.body; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Record>(); } };

use afore_model::Result as _;
const _: () = { fn check<T, E>(value: afore_model::Result<T, E>) -> std::result::Result<T, E> { value } };

use afore_model::Role as _;
const _: () = { fn check() -> afore_model::Role { afore_model::Role::User {  } } };
const _: () = { fn check() -> afore_model::Role { afore_model::Role::User } };
const _: () = { fn check() -> afore_model::Role { afore_model::Role::Assistant {  } } };
const _: () = { fn check() -> afore_model::Role { afore_model::Role::Assistant } };
const _: () = { fn check() -> afore_model::Role { afore_model::Role::Tool {  } } };
const _: () = { fn check() -> afore_model::Role { afore_model::Role::Tool } };
const _: &[afore_model::Role] = <afore_model::Role>::ALL;
const _: &[&str] = <afore_model::Role>::NAMES;
const _: fn(afore_model::Role) -> &'static str = <afore_model::Role>::name;
const _: fn(afore_model::Role) -> u8 = <afore_model::Role>::code;
const _: fn(u8) -> Option<afore_model::Role> = <afore_model::Role>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::Role>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Role>(); } };

use afore_model::Scope as _;
const _: () = { fn check() -> afore_model::Scope { afore_model::Scope { project: any::<afore_model::Id>(), name: any::<String>(), named: any::<bool>(), key: any::<String>(), device: any::<String>(), root: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_model::Scope) { let _: *const afore_model::Id = &raw const value.project; let _: *const String = &raw const value.name; let _: *const bool = &raw const value.named; let _: *const String = &raw const value.key; let _: *const String = &raw const value.device; let _: *const Option<String> = &raw const value.root; } };
const _: fn(&afore_model::Scope) -> [afore_model::Id; 2] = <afore_model::Scope>::ids;
const _: fn(&afore_model::Scope) -> afore_model::Scope = <afore_model::Scope>::removed;
const _: fn(&afore_model::Scope) -> bool = <afore_model::Scope>::is_removed;
const _: fn(&afore_model::Scope, &str) -> bool = <afore_model::Scope>::answers_to;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Scope>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Scope>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Scope>>() {} has::<afore_model::Body>(); } };

use afore_model::Session as _;
const _: () = { fn check() -> afore_model::Session { afore_model::Session { harness: any::<afore_model::Harness>(), native: any::<String>(), cwd: any::<Option<String>>(), title: any::<Option<String>>(), branch: any::<Option<String>>(), parent: any::<Option<afore_model::Id>>(), forked_from: any::<Option<afore_model::Id>>() } } };
const _: () = { fn check(value: &afore_model::Session) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const String = &raw const value.native; let _: *const Option<String> = &raw const value.cwd; let _: *const Option<String> = &raw const value.title; let _: *const Option<String> = &raw const value.branch; let _: *const Option<afore_model::Id> = &raw const value.parent; let _: *const Option<afore_model::Id> = &raw const value.forked_from; } };
const _: &str = <afore_model::Session>::FORGOTTEN_TITLE;
const _: afore_model::Id = <afore_model::Session>::PROGRAM;
const _: fn(&afore_model::Session) -> bool = <afore_model::Session>::is_automated;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Session>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Session>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Session>>() {} has::<afore_model::Body>(); } };

use afore_model::SourceFile as _;
const _: () = { fn check() -> afore_model::SourceFile { afore_model::SourceFile { path: any::<String>(), session: any::<Option<afore_model::Id>>() } } };
const _: () = { fn check(value: &afore_model::SourceFile) { let _: *const String = &raw const value.path; let _: *const Option<afore_model::Id> = &raw const value.session; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::SourceFile>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::SourceFile>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::SourceFile>>() {} has::<afore_model::Body>(); } };

use afore_model::Time as _;
const _: () = { fn check() -> afore_model::Time { afore_model::Time { 0: any::<i64>() } } };
const _: () = { fn check() -> afore_model::Time { afore_model::Time(any(), ) } };
const _: () = { fn check(value: &afore_model::Time) { let _: *const i64 = &raw const value.0; } };
const _: fn() -> afore_model::Time = <afore_model::Time>::now;
const _: fn(&str) -> Option<afore_model::Time> = <afore_model::Time>::parse;
const _: fn(afore_model::Time, &jiff::tz::TimeZone) -> jiff::ZonedDateTime = <afore_model::Time>::in_zone;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::convert::From<jiff::Timestamp> + std::convert::From<std::time::SystemTime> + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Time>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Time>(); } };

use afore_model::Tool as _;
const _: () = { fn check() -> afore_model::Tool { afore_model::Tool { name: any::<String>(), call: any::<Option<String>>(), command: any::<Option<String>>(), files: any::<Vec<afore_model::FileUse>>(), failed: any::<bool>() } } };
const _: () = { fn check(value: &afore_model::Tool) { let _: *const String = &raw const value.name; let _: *const Option<String> = &raw const value.call; let _: *const Option<String> = &raw const value.command; let _: *const Vec<afore_model::FileUse> = &raw const value.files; let _: *const bool = &raw const value.failed; } };
const _: fn() -> afore_model::Tool = <afore_model::Tool>::interruption;
const _: fn(&afore_model::Tool) -> bool = <afore_model::Tool>::is_interruption;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Tool>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Tool>(); } };

use afore_model::Topic as _;
const _: () = { fn check() -> afore_model::Topic { afore_model::Topic { scope: any::<afore_model::Id>(), name: any::<String>(), item: any::<Option<afore_model::Id>>() } } };
const _: () = { fn check(value: &afore_model::Topic) { let _: *const afore_model::Id = &raw const value.scope; let _: *const String = &raw const value.name; let _: *const Option<afore_model::Id> = &raw const value.item; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Topic>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Topic>(); } };

use afore_model::harness_registry as _;

use afore_model::mail::ANY_HARNESS as _;
const _: () = { fn check() { let _: &&str = &afore_model::mail::ANY_HARNESS; } };

use afore_model::mail::Artifact as _;
const _: () = { fn check() -> afore_model::mail::Artifact { afore_model::mail::Artifact { name: any::<Option<String>>(), kind: any::<String>(), creator: any::<String>(), metadata: any::<Option<String>>(), former_id: any::<Option<String>>(), sha256: any::<String>(), content: any::<Vec<u8>>() } } };
const _: () = { fn check(value: &afore_model::mail::Artifact) { let _: *const Option<String> = &raw const value.name; let _: *const String = &raw const value.kind; let _: *const String = &raw const value.creator; let _: *const Option<String> = &raw const value.metadata; let _: *const Option<String> = &raw const value.former_id; let _: *const String = &raw const value.sha256; let _: *const Vec<u8> = &raw const value.content; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Artifact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Artifact>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Artifact>(); } };

use afore_model::mail::Attachment as _;
const _: () = { fn check() -> afore_model::mail::Attachment { afore_model::mail::Attachment { id: any::<afore_model::Id>(), name: any::<Option<String>>(), bytes: any::<u64>(), sha256: any::<String>() } } };
const _: () = { fn check(value: &afore_model::mail::Attachment) { let _: *const afore_model::Id = &raw const value.id; let _: *const Option<String> = &raw const value.name; let _: *const u64 = &raw const value.bytes; let _: *const String = &raw const value.sha256; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Attachment>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Attachment>(); } };

use afore_model::mail::BROADCAST as _;
const _: () = { fn check() { let _: &&str = &afore_model::mail::BROADCAST; } };

use afore_model::mail::Mail as _;
const _: () = { fn check() -> afore_model::mail::Mail { afore_model::mail::Mail { from: any::<String>(), to: any::<Option<String>>(), event_type: any::<String>(), thread: any::<Option<String>>(), status: any::<Option<String>>(), reply_to: any::<Option<afore_model::Id>>(), project: any::<Option<String>>(), project_id: any::<Option<afore_model::Id>>(), stream: any::<Option<String>>(), room: any::<Option<String>>(), topic: any::<Option<String>>(), branch: any::<Option<String>>(), base_commit: any::<Option<String>>(), due: any::<Option<afore_model::Time>>(), metadata: any::<Option<String>>(), artifacts: any::<Vec<afore_model::Attachment>>(), former_id: any::<Option<String>>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_model::mail::Mail) { let _: *const String = &raw const value.from; let _: *const Option<String> = &raw const value.to; let _: *const String = &raw const value.event_type; let _: *const Option<String> = &raw const value.thread; let _: *const Option<String> = &raw const value.status; let _: *const Option<afore_model::Id> = &raw const value.reply_to; let _: *const Option<String> = &raw const value.project; let _: *const Option<afore_model::Id> = &raw const value.project_id; let _: *const Option<String> = &raw const value.stream; let _: *const Option<String> = &raw const value.room; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.branch; let _: *const Option<String> = &raw const value.base_commit; let _: *const Option<afore_model::Time> = &raw const value.due; let _: *const Option<String> = &raw const value.metadata; let _: *const Vec<afore_model::Attachment> = &raw const value.artifacts; let _: *const Option<String> = &raw const value.former_id; let _: *const String = &raw const value.text; } };
const _: fn(&afore_model::Mail) -> Option<afore_model::MailStatus> = <afore_model::Mail>::known_status;
const _: for<'borrow> fn(&'borrow afore_model::Mail) -> Option<&'borrow str> = <afore_model::Mail>::addressee;
const _: fn(&afore_model::Mail) -> bool = <afore_model::Mail>::is_ask;
const _: fn(&afore_model::Mail, afore_model::Id) -> String = <afore_model::Mail>::thread_or;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::convert::TryFrom<afore_model::Body, Error = afore_model::Error> + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Mail>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_model::Mail>>() {} has::<afore_model::Body>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Mail>(); } };

use afore_model::mail::MailStatus as _;
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Open {  } } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Open } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Claimed {  } } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Claimed } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Ready {  } } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Ready } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Applied {  } } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Applied } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Superseded {  } } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Superseded } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Failed {  } } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Failed } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Blocked {  } } };
const _: () = { fn check() -> afore_model::mail::MailStatus { afore_model::mail::MailStatus::Blocked } };
const _: &[afore_model::MailStatus] = <afore_model::MailStatus>::ALL;
const _: &[&str] = <afore_model::MailStatus>::NAMES;
const _: fn(afore_model::MailStatus) -> &'static str = <afore_model::MailStatus>::name;
const _: fn(afore_model::MailStatus) -> u8 = <afore_model::MailStatus>::code;
const _: fn(u8) -> Option<afore_model::MailStatus> = <afore_model::MailStatus>::from_code;
const _: fn(afore_model::MailStatus) -> bool = <afore_model::MailStatus>::is_terminal;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_model::MailStatus>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::MailStatus>(); } };

use afore_model::mail::PROJECT as _;
const _: () = { fn check() { let _: &afore_model::Id = &afore_model::mail::PROJECT; } };

use afore_model::mail::device_of as _;
const _: fn(&str) -> Option<&str> = afore_model::mail::device_of;

use afore_model::mail::mailbox_of as _;
const _: fn(&str) -> String = afore_model::mail::mailbox_of;

use afore_model::mail::scope_of as _;
const _: fn(&str) -> afore_model::Id = afore_model::mail::scope_of;

use afore_model::name_key as _;
const _: fn(&str) -> String = afore_model::name_key;

use afore_model::named_enum as _;

use afore_model::parse_by_name as _;

use afore_model::schemars as _;

use afore_model::spelled_enum as _;

use afore_model::text::after_bullet as _;
const _: fn(&str) -> Option<&str> = afore_model::text::after_bullet;

use afore_model::text::counted as _;
const _: () = { fn check(a0: impl std::convert::TryInto<u64>, a1: &str) -> String { afore_model::text::counted(a0, a1) } };

use afore_model::text::head as _;
const _: fn(&str, usize) -> &str = afore_model::text::head;

use afore_model::text::head_bytes as _;
const _: fn(&str, usize) -> &str = afore_model::text::head_bytes;

use afore_model::text::one_line as _;
const _: fn(&str, usize) -> String = afore_model::text::one_line;

use afore_model::time::DAY as _;
const _: () = { fn check() { let _: &i64 = &afore_model::time::DAY; } };

use afore_model::time::Period as _;
const _: () = { fn check() -> afore_model::time::Period { afore_model::time::Period { first: any::<afore_model::Time>(), last: any::<afore_model::Time>() } } };
const _: () = { fn check(value: &afore_model::time::Period) { let _: *const afore_model::Time = &raw const value.first; let _: *const afore_model::Time = &raw const value.last; } };
const _: fn(jiff::civil::Date, jiff::Span, &jiff::tz::TimeZone) -> Option<afore_model::time::Period> = <afore_model::time::Period>::starting;
const _: fn(&str, &jiff::ZonedDateTime) -> afore_model::Result<afore_model::time::Period> = <afore_model::time::Period>::parse;
const _: fn(&afore_model::time::Period, afore_model::Time) -> bool = <afore_model::time::Period>::contains;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::time::Period>(); } };

use afore_model::time::Time as _;
const _: () = { fn check() -> afore_model::time::Time { afore_model::time::Time { 0: any::<i64>() } } };
const _: () = { fn check() -> afore_model::time::Time { afore_model::time::Time(any(), ) } };
const _: () = { fn check(value: &afore_model::time::Time) { let _: *const i64 = &raw const value.0; } };
const _: fn() -> afore_model::Time = <afore_model::Time>::now;
const _: fn(&str) -> Option<afore_model::Time> = <afore_model::Time>::parse;
const _: fn(afore_model::Time, &jiff::tz::TimeZone) -> jiff::ZonedDateTime = <afore_model::Time>::in_zone;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::convert::From<jiff::Timestamp> + std::convert::From<std::time::SystemTime> + std::default::Default + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_model::Time>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_model::Time>(); } };

use afore_model::time::local_zone as _;
const _: fn() -> jiff::tz::TimeZone = afore_model::time::local_zone;

use afore_model::validity::day_ending as _;
const _: fn(afore_model::Time, &jiff::tz::TimeZone) -> Option<jiff::civil::Date> = afore_model::validity::day_ending;

use afore_model::validity::day_starting as _;
const _: fn(afore_model::Time, &jiff::tz::TimeZone) -> Option<jiff::civil::Date> = afore_model::validity::day_starting;

use afore_net::Agent as _;

use afore_net::Network as _;
const _: () = { fn check(a0: impl std::ops::Fn(&[&str]) -> Option<String>) -> afore_net::Network { <afore_net::Network>::new(a0) } };
const _: fn(afore_net::Network, &std::path::Path) -> afore_net::Network = <afore_net::Network>::trusting;
const _: fn(&afore_net::Network, &ureq::http::Uri, bool) -> afore_model::Result<ureq::config::ConfigBuilder<ureq::typestate::AgentScope>> = <afore_net::Network>::client;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_net::Network>(); } };

use afore_net::Request as _;

use afore_net::VARIABLES as _;
const _: () = { fn check() { let _: &[&str; 10] = &afore_net::VARIABLES; } };

use afore_net::cryptography as _;
const _: fn() -> std::sync::Arc<rustls::crypto::CryptoProvider> = afore_net::cryptography;

use afore_net::displayed as _;
const _: fn(&ureq::http::Uri) -> String = afore_net::displayed;

use afore_net::is_https as _;
const _: fn(&ureq::http::Uri) -> bool = afore_net::is_https;

use afore_net::is_this_machine as _;
const _: fn(&str) -> bool = afore_net::is_this_machine;

use afore_net::parse_url as _;
const _: fn(&str, &str) -> afore_model::Result<ureq::http::Uri> = afore_net::parse_url;

use afore_operations::AddFact as _;
const _: () = { fn check() -> afore_operations::AddFact { afore_operations::AddFact { key: any::<afore_operations::FactKey>(), object: any::<String>(), from: any::<Option<String>>(), until: any::<Option<String>>(), source: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::AddFact) { let _: *const afore_operations::FactKey = &raw const value.key; let _: *const String = &raw const value.object; let _: *const Option<String> = &raw const value.from; let _: *const Option<String> = &raw const value.until; let _: *const Option<String> = &raw const value.source; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::AddFact>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::AddFact>(); } };

use afore_operations::AddLink as _;
const _: () = { fn check() -> afore_operations::AddLink { afore_operations::AddLink { from: any::<String>(), to: any::<String>(), label: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::AddLink) { let _: *const String = &raw const value.from; let _: *const String = &raw const value.to; let _: *const Option<String> = &raw const value.label; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::AddLink>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::AddLink>(); } };

use afore_operations::Asks as _;
const _: () = { fn check(value: &afore_operations::Asks) { let _: *const Vec<afore_memory::MailEvent> = &raw const value.mail; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Asks>(); } };

use afore_operations::AttachedFile as _;
const _: () = { fn check(value: &afore_operations::AttachedFile) { let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Time = &raw const value.time; let _: *const Option<String> = &raw const value.name; let _: *const String = &raw const value.kind; let _: *const String = &raw const value.creator; let _: *const usize = &raw const value.bytes; let _: *const String = &raw const value.sha256; let _: *const Vec<u8> = &raw const value.content; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::AttachedFile>(); } };

use afore_operations::CardList as _;
const _: () = { fn check(value: &afore_operations::CardList) { let _: *const Vec<afore_memory::Kept> = &raw const value.cards; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::ItemList + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::Listing> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::CardList>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_operations::CardList>>() {} has::<afore_memory::Listing>(); } };

use afore_operations::CardTarget as _;
const _: () = { fn check() -> afore_operations::CardTarget { afore_operations::CardTarget { id: any::<String>(), project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::CardTarget) { let _: *const String = &raw const value.id; let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::CardTarget>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::CardTarget>(); } };

use afore_operations::CardToChange as _;
const _: () = { fn check() -> afore_operations::CardToChange { afore_operations::CardToChange { target: any::<afore_operations::CardTarget>(), expect_revision: any::<Option<u64>>() } } };
const _: () = { fn check(value: &afore_operations::CardToChange) { let _: *const afore_operations::CardTarget = &raw const value.target; let _: *const Option<u64> = &raw const value.expect_revision; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::CardToChange>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::CardToChange>(); } };

use afore_operations::Choice as _;
const _: () = { fn check<T>() -> afore_operations::Choice<T> { afore_operations::Choice { 0: any::<T>() } } };
const _: () = { fn check<T>() -> afore_operations::Choice<T> { afore_operations::Choice(any(), ) } };
const _: () = { fn check<T>(value: &afore_operations::Choice<T>) { let _: *const T = &raw const value.0; } };
const _: () = { fn check<T>() { let _: fn(afore_operations::Choice<T>) -> T = <afore_operations::Choice<T>>::get; } };
const _: () = { fn check<T: std::marker::Send>() { fn has<T: std::marker::Send, Own: ?Sized + std::marker::Send>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: std::marker::Sync>() { fn has<T: std::marker::Sync, Own: ?Sized + std::marker::Sync>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: std::marker::Unpin>() { fn has<T: std::marker::Unpin, Own: ?Sized + std::marker::Unpin>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: std::fmt::Debug>() { fn has<T: std::fmt::Debug, Own: ?Sized + std::fmt::Debug>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: std::clone::Clone>() { fn has<T: std::clone::Clone, Own: ?Sized + std::clone::Clone>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: std::marker::Copy>() { fn has<T: std::marker::Copy, Own: ?Sized + std::marker::Copy>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: std::cmp::PartialEq>() { fn has<T: std::cmp::PartialEq, Own: ?Sized + std::cmp::PartialEq>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: std::cmp::Eq>() { fn has<T: std::cmp::Eq, Own: ?Sized + std::cmp::Eq>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<'de, T: afore_operations::Choices>() { fn has<'de, T: afore_operations::Choices, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<T, afore_operations::Choice<T>>(); } };
const _: () = { fn check<T: afore_operations::Choices>() { fn has<T: afore_operations::Choices, Own: ?Sized + clap::builder::ValueParserFactory<Parser = clap::builder::ValueParser> + schemars::JsonSchema>() {} has::<T, afore_operations::Choice<T>>(); } };

use afore_operations::Choices as _;
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_memory::Direction>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_model::Harness>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_model::MailStatus>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_search::Mode>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_memory::View>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_model::NoteKind>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_model::Role>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_memory::ToldKind>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_search::Category>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices>() {} has::<afore_operations::PrivacyAction>(); } };

use afore_operations::CloseCard as _;
const _: () = { fn check() -> afore_operations::CloseCard { afore_operations::CloseCard { card: any::<afore_operations::CardTarget>(), session: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::CloseCard) { let _: *const afore_operations::CardTarget = &raw const value.card; let _: *const Option<String> = &raw const value.session; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::CloseCard>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::CloseCard>(); } };

use afore_operations::DeleteSecret as _;
const _: () = { fn check() -> afore_operations::DeleteSecret { afore_operations::DeleteSecret { name: any::<String>() } } };
const _: () = { fn check(value: &afore_operations::DeleteSecret) { let _: *const String = &raw const value.name; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::SecretDeleted> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::DeleteSecret>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::DeleteSecret>(); } };

use afore_operations::Diagnose as _;
const _: () = { fn check() -> afore_operations::Diagnose { afore_operations::Diagnose {  } } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Diagnosis> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Diagnose>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Diagnose>(); } };

use afore_operations::Dialect as _;
const _: () = { fn check() -> afore_operations::Dialect { afore_operations::Dialect::ToolCall {  } } };
const _: () = { fn check() -> afore_operations::Dialect { afore_operations::Dialect::ToolCall } };
const _: () = { fn check() -> afore_operations::Dialect { afore_operations::Dialect::Query {  } } };
const _: () = { fn check() -> afore_operations::Dialect { afore_operations::Dialect::Query } };
const _: () = { fn check() -> afore_operations::Dialect { afore_operations::Dialect::Body {  } } };
const _: () = { fn check() -> afore_operations::Dialect { afore_operations::Dialect::Body } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Dialect>(); } };

use afore_operations::DiaryEntries as _;
const _: () = { fn check(value: &afore_operations::DiaryEntries) { let _: *const Vec<afore_memory::Kept> = &raw const value.entries; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::ItemList + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::Listing> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::DiaryEntries>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_operations::DiaryEntries>>() {} has::<afore_memory::Listing>(); } };

use afore_operations::EndFact as _;
const _: () = { fn check() -> afore_operations::EndFact { afore_operations::EndFact { key: any::<afore_operations::FactKey>(), object: any::<Option<String>>(), until: any::<Option<String>>(), period: any::<afore_operations::FactPeriod>() } } };
const _: () = { fn check(value: &afore_operations::EndFact) { let _: *const afore_operations::FactKey = &raw const value.key; let _: *const Option<String> = &raw const value.object; let _: *const Option<String> = &raw const value.until; let _: *const afore_operations::FactPeriod = &raw const value.period; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::FactList> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::EndFact>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::EndFact>(); } };

use afore_operations::FactKey as _;
const _: () = { fn check() -> afore_operations::FactKey { afore_operations::FactKey { subject: any::<String>(), predicate: any::<String>(), project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::FactKey) { let _: *const String = &raw const value.subject; let _: *const String = &raw const value.predicate; let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::FactKey>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::FactKey>(); } };

use afore_operations::FactPeriod as _;
const _: () = { fn check() -> afore_operations::FactPeriod { afore_operations::FactPeriod { id: any::<Option<String>>(), expect_revision: any::<Option<u64>>() } } };
const _: () = { fn check(value: &afore_operations::FactPeriod) { let _: *const Option<String> = &raw const value.id; let _: *const Option<u64> = &raw const value.expect_revision; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::FactPeriod>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::FactPeriod>(); } };

use afore_operations::Field as _;
const _: () = { fn check(value: &afore_operations::Field) { let _: *const String = &raw const value.key; let _: *const String = &raw const value.name; let _: *const Vec<String> = &raw const value.aliases; let _: *const afore_operations::FieldType = &raw const value.value_type; let _: *const Vec<String> = &raw const value.choices; let _: *const String = &raw const value.description; let _: *const bool = &raw const value.required; let _: *const Option<serde_json::Value> = &raw const value.default; } };
const _: fn(&afore_operations::Field, &str) -> bool = <afore_operations::Field>::is_called;
const _: fn(&afore_operations::Field) -> serde_json::Value = <afore_operations::Field>::schema;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Field>(); } };

use afore_operations::FieldType as _;
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Text {  } } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Text } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Integer {  } } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Integer } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Number {  } } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Number } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Flag {  } } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::Flag } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::List {  } } };
const _: () = { fn check() -> afore_operations::FieldType { afore_operations::FieldType::List } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::FieldType>(); } };

use afore_operations::Fields as _;
const _: () = { fn check(value: &afore_operations::Fields) { let _: *const String = &raw const value.description; } };
const _: () = { fn check<R: schemars::JsonSchema>() -> afore_operations::Fields { <afore_operations::Fields>::of::<R>() } };
const _: () = { fn check<'this>(a0: &'this afore_operations::Fields) -> impl std::iter::Iterator<Item = &'this afore_operations::Field> { <afore_operations::Fields>::iter(a0) } };
const _: fn(&afore_operations::Fields, &str) -> bool = <afore_operations::Fields>::accepts;
const _: fn(afore_operations::Fields, afore_operations::PageSize) -> afore_operations::Fields = <afore_operations::Fields>::paged;
const _: fn(afore_operations::Fields, &str) -> afore_operations::Fields = <afore_operations::Fields>::requiring;
const _: () = { fn check(a0: afore_operations::Fields, a1: &str, a2: impl std::convert::Into<serde_json::Value>) -> afore_operations::Fields { <afore_operations::Fields>::default_to(a0, a1, a2) } };
const _: fn(afore_operations::Fields, &str, &str) -> afore_operations::Fields = <afore_operations::Fields>::spelling;
const _: fn(afore_operations::Fields, &[&str]) -> afore_operations::Fields = <afore_operations::Fields>::without;
const _: fn(afore_operations::Fields, &[&'static str]) -> afore_operations::Fields = <afore_operations::Fields>::ignoring;
const _: fn(&afore_operations::Fields, Vec<(String, String)>) -> afore_model::Result<serde_json::Map<String, serde_json::Value>> = <afore_operations::Fields>::read_query;
const _: fn(&afore_operations::Fields, &[u8]) -> afore_model::Result<serde_json::Map<String, serde_json::Value>> = <afore_operations::Fields>::read_body;
const _: () = { fn check(a0: &afore_operations::Fields, a1: afore_operations::Dialect, a2: impl std::iter::IntoIterator<Item = (String, serde_json::Value)>) -> afore_model::Result<serde_json::Map<String, serde_json::Value>> { <afore_operations::Fields>::read(a0, a1, a2) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Fields>(); } };

use afore_operations::FindCommands as _;
const _: () = { fn check() -> afore_operations::FindCommands { afore_operations::FindCommands { words: any::<String>(), project: any::<Option<String>>(), limit: any::<usize>() } } };
const _: () = { fn check(value: &afore_operations::FindCommands) { let _: *const String = &raw const value.words; let _: *const Option<String> = &raw const value.project; let _: *const usize = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::WorkingCommands> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::FindCommands>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::FindCommands>(); } };

use afore_operations::FindFixes as _;
const _: () = { fn check() -> afore_operations::FindFixes { afore_operations::FindFixes { error: any::<String>(), project: any::<Option<String>>(), limit: any::<usize>() } } };
const _: () = { fn check(value: &afore_operations::FindFixes) { let _: *const String = &raw const value.error; let _: *const Option<String> = &raw const value.project; let _: *const usize = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::KnownFixes> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::FindFixes>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::FindFixes>(); } };

use afore_operations::Forget as _;
const _: () = { fn check() -> afore_operations::Forget { afore_operations::Forget { ids: any::<Vec<String>>(), session: any::<Option<String>>(), project: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), search: any::<Option<String>>(), purge: any::<bool>(), from_trash: any::<bool>(), expect_revision: any::<Option<u64>>(), yes: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::Forget) { let _: *const Vec<String> = &raw const value.ids; let _: *const Option<String> = &raw const value.session; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const Option<String> = &raw const value.search; let _: *const bool = &raw const value.purge; let _: *const bool = &raw const value.from_trash; let _: *const Option<u64> = &raw const value.expect_revision; let _: *const bool = &raw const value.yes; } };
const _: fn(afore_operations::Forget, &afore_memory::Memory) -> afore_model::Result<afore_memory::ForgetPlan> = <afore_operations::Forget>::plan;
const _: fn(&afore_operations::Forget) -> bool = <afore_operations::Forget>::is_confirmed;
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Forgotten> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Forget>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Forget>(); } };

use afore_operations::Forgotten as _;
const _: () = { fn check() -> afore_operations::Forgotten { afore_operations::Forgotten { plan: any::<afore_memory::ForgetPlan>(), preview: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::Forgotten) { let _: *const afore_memory::ForgetPlan = &raw const value.plan; let _: *const bool = &raw const value.preview; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Forgotten>(); } };

use afore_operations::GetSecret as _;
const _: () = { fn check() -> afore_operations::GetSecret { afore_operations::GetSecret { name: any::<String>() } } };
const _: () = { fn check(value: &afore_operations::GetSecret) { let _: *const String = &raw const value.name; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Secret> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::GetSecret>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::GetSecret>(); } };

use afore_operations::ItemList as _;
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::ItemList>() {} has::<afore_operations::NoteList>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::ItemList>() {} has::<afore_operations::CardList>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::ItemList>() {} has::<afore_operations::DiaryEntries>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::ItemList>() {} has::<afore_memory::FactList>(); } };

use afore_operations::LetterFields as _;
const _: () = { fn check() -> afore_operations::LetterFields { afore_operations::LetterFields { acting_as: any::<Option<String>>(), artifacts: any::<Vec<afore_memory::NewArtifact>>(), files: any::<Vec<String>>(), patch: any::<Option<String>>(), key: any::<Option<String>>(), event_type: any::<Option<String>>(), branch: any::<Option<String>>(), base_commit: any::<Option<String>>(), metadata: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::LetterFields) { let _: *const Option<String> = &raw const value.acting_as; let _: *const Vec<afore_memory::NewArtifact> = &raw const value.artifacts; let _: *const Vec<String> = &raw const value.files; let _: *const Option<String> = &raw const value.patch; let _: *const Option<String> = &raw const value.key; let _: *const Option<String> = &raw const value.event_type; let _: *const Option<String> = &raw const value.branch; let _: *const Option<String> = &raw const value.base_commit; let _: *const Option<String> = &raw const value.metadata; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::LetterFields>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::LetterFields>(); } };

use afore_operations::LinkList as _;
const _: () = { fn check(value: &afore_operations::LinkList) { let _: *const Vec<afore_memory::Connection> = &raw const value.links; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::LinkList>(); } };

use afore_operations::ListCards as _;
const _: () = { fn check() -> afore_operations::ListCards { afore_operations::ListCards { about: any::<Option<String>>(), all: any::<bool>(), list: any::<afore_operations::ListFilter>() } } };
const _: () = { fn check(value: &afore_operations::ListCards) { let _: *const Option<String> = &raw const value.about; let _: *const bool = &raw const value.all; let _: *const afore_operations::ListFilter = &raw const value.list; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::CardList> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListCards>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListCards>(); } };

use afore_operations::ListFacts as _;
const _: () = { fn check() -> afore_operations::ListFacts { afore_operations::ListFacts { entity: any::<Option<String>>(), predicate: any::<Option<String>>(), object: any::<Option<String>>(), as_of: any::<Option<String>>(), direction: any::<Option<afore_operations::Choice<afore_memory::Direction>>>(), list: any::<afore_operations::ListFilter>() } } };
const _: () = { fn check(value: &afore_operations::ListFacts) { let _: *const Option<String> = &raw const value.entity; let _: *const Option<String> = &raw const value.predicate; let _: *const Option<String> = &raw const value.object; let _: *const Option<String> = &raw const value.as_of; let _: *const Option<afore_operations::Choice<afore_memory::Direction>> = &raw const value.direction; let _: *const afore_operations::ListFilter = &raw const value.list; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::FactList> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListFacts>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListFacts>(); } };

use afore_operations::ListFilter as _;
const _: () = { fn check() -> afore_operations::ListFilter { afore_operations::ListFilter { project: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), page: any::<afore_operations::Paging>() } } };
const _: () = { fn check(value: &afore_operations::ListFilter) { let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const afore_operations::Paging = &raw const value.page; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListFilter>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListFilter>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_operations::ListFilter>>() {} has::<afore_memory::ListOptions>(); } };

use afore_operations::ListLinks as _;
const _: () = { fn check() -> afore_operations::ListLinks { afore_operations::ListLinks { start: any::<Option<String>>(), hops: any::<usize>() } } };
const _: () = { fn check(value: &afore_operations::ListLinks) { let _: *const Option<String> = &raw const value.start; let _: *const usize = &raw const value.hops; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::LinkList> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListLinks>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListLinks>(); } };

use afore_operations::ListNotes as _;
const _: () = { fn check() -> afore_operations::ListNotes { afore_operations::ListNotes { kind: any::<Option<afore_operations::Choice<afore_model::NoteKind>>>(), topic: any::<Option<String>>(), tag: any::<Vec<String>>(), all: any::<bool>(), list: any::<afore_operations::ListFilter>() } } };
const _: () = { fn check(value: &afore_operations::ListNotes) { let _: *const Option<afore_operations::Choice<afore_model::NoteKind>> = &raw const value.kind; let _: *const Option<String> = &raw const value.topic; let _: *const Vec<String> = &raw const value.tag; let _: *const bool = &raw const value.all; let _: *const afore_operations::ListFilter = &raw const value.list; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::NoteList> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListNotes>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListNotes>(); } };

use afore_operations::ListProjects as _;
const _: () = { fn check() -> afore_operations::ListProjects { afore_operations::ListProjects {  } } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::ProjectList> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListProjects>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListProjects>(); } };

use afore_operations::ListSecrets as _;
const _: () = { fn check() -> afore_operations::ListSecrets { afore_operations::ListSecrets {  } } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::SecretList> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListSecrets>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListSecrets>(); } };

use afore_operations::ListSentMail as _;
const _: () = { fn check() -> afore_operations::ListSentMail { afore_operations::ListSentMail { acting_as: any::<Option<String>>(), all: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::ListSentMail) { let _: *const Option<String> = &raw const value.acting_as; let _: *const bool = &raw const value.all; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Asks> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListSentMail>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListSentMail>(); } };

use afore_operations::ListSessions as _;
const _: () = { fn check() -> afore_operations::ListSessions { afore_operations::ListSessions { project: any::<Option<String>>(), harness: any::<Option<afore_operations::Choice<afore_model::Harness>>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), automated: any::<bool>(), page: any::<afore_operations::Paging>() } } };
const _: () = { fn check(value: &afore_operations::ListSessions) { let _: *const Option<String> = &raw const value.project; let _: *const Option<afore_operations::Choice<afore_model::Harness>> = &raw const value.harness; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const bool = &raw const value.automated; let _: *const afore_operations::Paging = &raw const value.page; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SessionPage> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListSessions>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListSessions>(); } };

use afore_operations::ListThreads as _;
const _: () = { fn check() -> afore_operations::ListThreads { afore_operations::ListThreads { project: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), page: any::<afore_operations::Paging>() } } };
const _: () = { fn check(value: &afore_operations::ListThreads) { let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const afore_operations::Paging = &raw const value.page; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::ThreadList> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListThreads>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListThreads>(); } };

use afore_operations::ListTold as _;
const _: () = { fn check() -> afore_operations::ListTold { afore_operations::ListTold { kind: any::<Option<afore_operations::Choice<afore_memory::ToldKind>>>(), filter: any::<afore_operations::ListFilter>() } } };
const _: () = { fn check(value: &afore_operations::ListTold) { let _: *const Option<afore_operations::Choice<afore_memory::ToldKind>> = &raw const value.kind; let _: *const afore_operations::ListFilter = &raw const value.filter; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::ToldList> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListTold>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListTold>(); } };

use afore_operations::ListTopics as _;
const _: () = { fn check() -> afore_operations::ListTopics { afore_operations::ListTopics { project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::ListTopics) { let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::TopicList> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListTopics>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListTopics>(); } };

use afore_operations::ListTrash as _;
const _: () = { fn check() -> afore_operations::ListTrash { afore_operations::ListTrash { since: any::<Option<String>>(), until: any::<Option<String>>(), page: any::<afore_operations::Paging>() } } };
const _: () = { fn check(value: &afore_operations::ListTrash) { let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const afore_operations::Paging = &raw const value.page; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Trash> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ListTrash>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ListTrash>(); } };

use afore_operations::NoteLabels as _;
const _: () = { fn check() -> afore_operations::NoteLabels { afore_operations::NoteLabels { kind: any::<Option<afore_operations::Choice<afore_model::NoteKind>>>(), topic: any::<Option<String>>(), tags: any::<Option<Vec<String>>>(), refs: any::<Vec<String>>(), pin: any::<Option<bool>>(), priority: any::<Option<usize>>(), source: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::NoteLabels) { let _: *const Option<afore_operations::Choice<afore_model::NoteKind>> = &raw const value.kind; let _: *const Option<String> = &raw const value.topic; let _: *const Option<Vec<String>> = &raw const value.tags; let _: *const Vec<String> = &raw const value.refs; let _: *const Option<bool> = &raw const value.pin; let _: *const Option<usize> = &raw const value.priority; let _: *const Option<String> = &raw const value.source; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::NoteLabels>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::NoteLabels>(); } };

use afore_operations::NoteList as _;
const _: () = { fn check(value: &afore_operations::NoteList) { let _: *const Vec<afore_memory::Kept> = &raw const value.notes; let _: *const Option<usize> = &raw const value.next_offset; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::ItemList + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::convert::From<afore_memory::Listing> + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::NoteList>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + std::convert::From<afore_operations::NoteList>>() {} has::<afore_memory::Listing>(); } };

use afore_operations::NoteTarget as _;
const _: () = { fn check() -> afore_operations::NoteTarget { afore_operations::NoteTarget { id: any::<String>(), expect_revision: any::<Option<u64>>() } } };
const _: () = { fn check(value: &afore_operations::NoteTarget) { let _: *const String = &raw const value.id; let _: *const Option<u64> = &raw const value.expect_revision; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::NoteTarget>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::NoteTarget>(); } };

use afore_operations::OpenCard as _;
const _: () = { fn check() -> afore_operations::OpenCard { afore_operations::OpenCard { card: any::<afore_operations::CardTarget>(), session: any::<String>() } } };
const _: () = { fn check(value: &afore_operations::OpenCard) { let _: *const afore_operations::CardTarget = &raw const value.card; let _: *const String = &raw const value.session; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::OpenCard>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::OpenCard>(); } };

use afore_operations::Operation as _;
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::SaveCard>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::CardList>>() {} has::<afore_operations::ListCards>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView>>() {} has::<afore_operations::ShowCard>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView>>() {} has::<afore_operations::OpenCard>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView>>() {} has::<afore_operations::CloseCard>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::ReviseCard>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView>>() {} has::<afore_operations::SetCardDone>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::WriteDiary>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::DiaryEntries>>() {} has::<afore_operations::ReadDiary>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::AddFact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::SupersedeFact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::FactList>>() {} has::<afore_operations::EndFact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::FactList>>() {} has::<afore_operations::ListFacts>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Forgotten>>() {} has::<afore_operations::Forget>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Trash>>() {} has::<afore_operations::ListTrash>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Untrashed>>() {} has::<afore_operations::Restore>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SearchAnswer>>() {} has::<afore_operations::Search>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::ShownWithVersions>>() {} has::<afore_operations::Show>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SessionPage>>() {} has::<afore_operations::ListSessions>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::MarkedConversation>>() {} has::<afore_operations::ReadConversation>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::AddLink>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::LinkList>>() {} has::<afore_operations::ListLinks>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Sent>>() {} has::<afore_operations::SendMail>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Sent>>() {} has::<afore_operations::ReplyToMail>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Sent>>() {} has::<afore_operations::RedirectMail>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Asks>>() {} has::<afore_operations::ReadInbox>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Asks>>() {} has::<afore_operations::ListSentMail>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::ThreadList>>() {} has::<afore_operations::ListThreads>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::MailThread>>() {} has::<afore_operations::ReadThread>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::AttachedFile>>() {} has::<afore_operations::ReadArtifact>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::Remember>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved>>() {} has::<afore_operations::Revise>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::NoteList>>() {} has::<afore_operations::ListNotes>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::TopicList>>() {} has::<afore_operations::ListTopics>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Hot>>() {} has::<afore_operations::ReadHot>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::StatusReport>>() {} has::<afore_operations::ReadStatus>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Diagnosis>>() {} has::<afore_operations::Diagnose>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::ProjectList>>() {} has::<afore_operations::ListProjects>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Activity>>() {} has::<afore_operations::ReadActivity>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Hotspots>>() {} has::<afore_operations::ReadHotspots>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::ToldList>>() {} has::<afore_operations::ListTold>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Brief>>() {} has::<afore_operations::ReadBrief>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Brief>>() {} has::<afore_operations::PreviewBrief>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::ProjectPrivacy>>() {} has::<afore_operations::SetPrivacy>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SecretSaved>>() {} has::<afore_operations::SetSecret>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Secret>>() {} has::<afore_operations::GetSecret>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::SecretList>>() {} has::<afore_operations::ListSecrets>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::SecretDeleted>>() {} has::<afore_operations::DeleteSecret>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SecretScan>>() {} has::<afore_operations::ScanSecrets>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Log>>() {} has::<afore_operations::ReadLog>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Outline>>() {} has::<afore_operations::ReadOutline>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Handoff>>() {} has::<afore_operations::ReadHandoff>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::KnownFixes>>() {} has::<afore_operations::FindFixes>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::WorkingCommands>>() {} has::<afore_operations::FindCommands>(); } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Blame>>() {} has::<afore_operations::ReadBlame>(); } };

use afore_operations::PageSize as _;
const _: () = { fn check() -> afore_operations::PageSize { afore_operations::PageSize { default: any::<u64>(), largest: any::<u64>() } } };
const _: () = { fn check(value: &afore_operations::PageSize) { let _: *const u64 = &raw const value.default; let _: *const u64 = &raw const value.largest; } };
const _: afore_operations::PageSize = <afore_operations::PageSize>::HTTP;
const _: afore_operations::PageSize = <afore_operations::PageSize>::MCP;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::PageSize>(); } };

use afore_operations::Paging as _;
const _: () = { fn check() -> afore_operations::Paging { afore_operations::Paging { limit: any::<Option<usize>>(), offset: any::<usize>() } } };
const _: () = { fn check(value: &afore_operations::Paging) { let _: *const Option<usize> = &raw const value.limit; let _: *const usize = &raw const value.offset; } };
const _: () = { fn check() { fn has<Own: ?Sized + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Paging>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Paging>(); } };

use afore_operations::PreviewBrief as _;
const _: () = { fn check() -> afore_operations::PreviewBrief { afore_operations::PreviewBrief { project: any::<Option<String>>(), harness: any::<Option<afore_operations::Choice<afore_model::Harness>>>(), max_bytes: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_operations::PreviewBrief) { let _: *const Option<String> = &raw const value.project; let _: *const Option<afore_operations::Choice<afore_model::Harness>> = &raw const value.harness; let _: *const Option<usize> = &raw const value.max_bytes; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Brief> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::PreviewBrief>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::PreviewBrief>(); } };

use afore_operations::PrivacyAction as _;
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Seal {  } } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Seal } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Unseal {  } } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Unseal } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Exclude {  } } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Exclude } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Include {  } } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Include } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::KeepLocal {  } } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::KeepLocal } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Bind {  } } };
const _: () = { fn check() -> afore_operations::PrivacyAction { afore_operations::PrivacyAction::Bind } };
const _: &[afore_operations::PrivacyAction] = <afore_operations::PrivacyAction>::ALL;
const _: &[&str] = <afore_operations::PrivacyAction>::NAMES;
const _: fn(afore_operations::PrivacyAction) -> &'static str = <afore_operations::PrivacyAction>::name;
const _: fn(afore_operations::PrivacyAction) -> u8 = <afore_operations::PrivacyAction>::code;
const _: fn(u8) -> Option<afore_operations::PrivacyAction> = <afore_operations::PrivacyAction>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Choices + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_operations::PrivacyAction>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::PrivacyAction>(); } };

use afore_operations::ProjectList as _;
const _: () = { fn check(value: &afore_operations::ProjectList) { let _: *const Vec<afore_memory::ProjectSummary> = &raw const value.projects; let _: *const Vec<afore_memory::MergeSuggestion> = &raw const value.suggestions; let _: *const Vec<afore_memory::ProjectPrivacy> = &raw const value.privacy; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ProjectList>(); } };

use afore_operations::ReadActivity as _;
const _: () = { fn check() -> afore_operations::ReadActivity { afore_operations::ReadActivity { project: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::ReadActivity) { let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Activity> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadActivity>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadActivity>(); } };

use afore_operations::ReadArtifact as _;
const _: () = { fn check() -> afore_operations::ReadArtifact { afore_operations::ReadArtifact { id: any::<String>() } } };
const _: () = { fn check(value: &afore_operations::ReadArtifact) { let _: *const String = &raw const value.id; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::AttachedFile> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadArtifact>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadArtifact>(); } };

use afore_operations::ReadBlame as _;
const _: () = { fn check() -> afore_operations::ReadBlame { afore_operations::ReadBlame { path: any::<Option<String>>(), commit: any::<Option<String>>(), project: any::<Option<String>>(), limit: any::<usize>() } } };
const _: () = { fn check(value: &afore_operations::ReadBlame) { let _: *const Option<String> = &raw const value.path; let _: *const Option<String> = &raw const value.commit; let _: *const Option<String> = &raw const value.project; let _: *const usize = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Blame> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadBlame>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadBlame>(); } };

use afore_operations::ReadBrief as _;
const _: () = { fn check() -> afore_operations::ReadBrief { afore_operations::ReadBrief { project: any::<Option<String>>(), max_bytes: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_operations::ReadBrief) { let _: *const Option<String> = &raw const value.project; let _: *const Option<usize> = &raw const value.max_bytes; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Brief> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadBrief>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadBrief>(); } };

use afore_operations::ReadConversation as _;
const _: () = { fn check() -> afore_operations::ReadConversation { afore_operations::ReadConversation { id: any::<String>(), offset: any::<Option<usize>>(), limit: any::<usize>() } } };
const _: () = { fn check(value: &afore_operations::ReadConversation) { let _: *const String = &raw const value.id; let _: *const Option<usize> = &raw const value.offset; let _: *const usize = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::MarkedConversation> + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadConversation>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadConversation>(); } };

use afore_operations::ReadDiary as _;
const _: () = { fn check() -> afore_operations::ReadDiary { afore_operations::ReadDiary { agent: any::<Option<String>>(), topic: any::<Option<String>>(), list: any::<afore_operations::ListFilter>() } } };
const _: () = { fn check(value: &afore_operations::ReadDiary) { let _: *const Option<String> = &raw const value.agent; let _: *const Option<String> = &raw const value.topic; let _: *const afore_operations::ListFilter = &raw const value.list; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::DiaryEntries> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadDiary>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadDiary>(); } };

use afore_operations::ReadHandoff as _;
const _: () = { fn check() -> afore_operations::ReadHandoff { afore_operations::ReadHandoff { session: any::<String>(), project: any::<Option<String>>(), max_bytes: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_operations::ReadHandoff) { let _: *const String = &raw const value.session; let _: *const Option<String> = &raw const value.project; let _: *const Option<usize> = &raw const value.max_bytes; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Handoff> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadHandoff>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadHandoff>(); } };

use afore_operations::ReadHot as _;
const _: () = { fn check() -> afore_operations::ReadHot { afore_operations::ReadHot { project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::ReadHot) { let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Hot> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadHot>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadHot>(); } };

use afore_operations::ReadHotspots as _;
const _: () = { fn check() -> afore_operations::ReadHotspots { afore_operations::ReadHotspots { project: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), limit: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_operations::ReadHotspots) { let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const Option<usize> = &raw const value.limit; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Hotspots> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadHotspots>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadHotspots>(); } };

use afore_operations::ReadInbox as _;
const _: () = { fn check() -> afore_operations::ReadInbox { afore_operations::ReadInbox { acting_as: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::ReadInbox) { let _: *const Option<String> = &raw const value.acting_as; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::Asks> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadInbox>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadInbox>(); } };

use afore_operations::ReadLog as _;
const _: () = { fn check() -> afore_operations::ReadLog { afore_operations::ReadLog { project: any::<Option<String>>(), device: any::<Option<String>>(), harness: any::<Option<afore_operations::Choice<afore_model::Harness>>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), days: any::<Option<usize>>() } } };
const _: () = { fn check(value: &afore_operations::ReadLog) { let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.device; let _: *const Option<afore_operations::Choice<afore_model::Harness>> = &raw const value.harness; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const Option<usize> = &raw const value.days; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Log> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadLog>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadLog>(); } };

use afore_operations::ReadOutline as _;
const _: () = { fn check() -> afore_operations::ReadOutline { afore_operations::ReadOutline { id: any::<String>() } } };
const _: () = { fn check(value: &afore_operations::ReadOutline) { let _: *const String = &raw const value.id; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Outline> + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadOutline>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadOutline>(); } };

use afore_operations::ReadStatus as _;
const _: () = { fn check() -> afore_operations::ReadStatus { afore_operations::ReadStatus {  } } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::StatusReport> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadStatus>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadStatus>(); } };

use afore_operations::ReadThread as _;
const _: () = { fn check() -> afore_operations::ReadThread { afore_operations::ReadThread { id: any::<String>() } } };
const _: () = { fn check(value: &afore_operations::ReadThread) { let _: *const String = &raw const value.id; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::MailThread> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReadThread>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReadThread>(); } };

use afore_operations::RedirectMail as _;
const _: () = { fn check() -> afore_operations::RedirectMail { afore_operations::RedirectMail { id: any::<String>(), to: any::<Option<String>>(), acting_as: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::RedirectMail) { let _: *const String = &raw const value.id; let _: *const Option<String> = &raw const value.to; let _: *const Option<String> = &raw const value.acting_as; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Sent> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::RedirectMail>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::RedirectMail>(); } };

use afore_operations::Remember as _;
const _: () = { fn check() -> afore_operations::Remember { afore_operations::Remember { text: any::<String>(), project: any::<Option<String>>(), supersedes: any::<Option<String>>(), expect_revision: any::<Option<u64>>(), if_new: any::<bool>(), labels: any::<afore_operations::NoteLabels>() } } };
const _: () = { fn check(value: &afore_operations::Remember) { let _: *const String = &raw const value.text; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.supersedes; let _: *const Option<u64> = &raw const value.expect_revision; let _: *const bool = &raw const value.if_new; let _: *const afore_operations::NoteLabels = &raw const value.labels; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Remember>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Remember>(); } };

use afore_operations::ReplyToMail as _;
const _: () = { fn check() -> afore_operations::ReplyToMail { afore_operations::ReplyToMail { id: any::<String>(), text: any::<Option<String>>(), status: any::<Option<afore_operations::Choice<afore_model::MailStatus>>>(), letter: any::<afore_operations::LetterFields>() } } };
const _: () = { fn check(value: &afore_operations::ReplyToMail) { let _: *const String = &raw const value.id; let _: *const Option<String> = &raw const value.text; let _: *const Option<afore_operations::Choice<afore_model::MailStatus>> = &raw const value.status; let _: *const afore_operations::LetterFields = &raw const value.letter; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Sent> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReplyToMail>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReplyToMail>(); } };

use afore_operations::Restore as _;
const _: () = { fn check() -> afore_operations::Restore { afore_operations::Restore { ids: any::<Option<Vec<String>>>(), all: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::Restore) { let _: *const Option<Vec<String>> = &raw const value.ids; let _: *const bool = &raw const value.all; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Untrashed> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Restore>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Restore>(); } };

use afore_operations::Revise as _;
const _: () = { fn check() -> afore_operations::Revise { afore_operations::Revise { target: any::<afore_operations::NoteTarget>(), text: any::<Option<String>>(), append: any::<Option<String>>(), retract: any::<Option<String>>(), labels: any::<afore_operations::NoteLabels>() } } };
const _: () = { fn check(value: &afore_operations::Revise) { let _: *const afore_operations::NoteTarget = &raw const value.target; let _: *const Option<String> = &raw const value.text; let _: *const Option<String> = &raw const value.append; let _: *const Option<String> = &raw const value.retract; let _: *const afore_operations::NoteLabels = &raw const value.labels; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Revise>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Revise>(); } };

use afore_operations::ReviseCard as _;
const _: () = { fn check() -> afore_operations::ReviseCard { afore_operations::ReviseCard { card: any::<afore_operations::CardToChange>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_operations::ReviseCard) { let _: *const afore_operations::CardToChange = &raw const value.card; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ReviseCard>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ReviseCard>(); } };

use afore_operations::SaveCard as _;
const _: () = { fn check() -> afore_operations::SaveCard { afore_operations::SaveCard { title: any::<String>(), text: any::<String>(), project: any::<Option<String>>(), session: any::<Option<String>>(), expect_revision: any::<Option<u64>>() } } };
const _: () = { fn check(value: &afore_operations::SaveCard) { let _: *const String = &raw const value.title; let _: *const String = &raw const value.text; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.session; let _: *const Option<u64> = &raw const value.expect_revision; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SaveCard>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::SaveCard>(); } };

use afore_operations::ScanSecrets as _;
const _: () = { fn check(value: &afore_operations::ScanSecrets) { let _: *const bool = &raw const value.yes; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SecretScan> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ScanSecrets>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ScanSecrets>(); } };

use afore_operations::Search as _;
const _: () = { fn check() -> afore_operations::Search { afore_operations::Search { query: any::<String>(), mode: any::<Option<afore_operations::Choice<afore_search::Mode>>>(), all_words: any::<bool>(), regex: any::<bool>(), project: any::<Option<String>>(), kind: any::<Vec<afore_operations::Choice<afore_search::Category>>>(), tag: any::<Vec<String>>(), topic: any::<Option<String>>(), device: any::<Option<String>>(), role: any::<Option<afore_operations::Choice<afore_model::Role>>>(), harness: any::<Option<afore_operations::Choice<afore_model::Harness>>>(), session: any::<Option<String>>(), file: any::<Option<String>>(), since: any::<Option<String>>(), until: any::<Option<String>>(), limit: any::<usize>(), offset: any::<usize>(), sessions_only: any::<bool>(), context: any::<Option<usize>>(), before_context: any::<Option<usize>>(), after_context: any::<Option<usize>>(), explain: any::<bool>(), local: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::Search) { let _: *const String = &raw const value.query; let _: *const Option<afore_operations::Choice<afore_search::Mode>> = &raw const value.mode; let _: *const bool = &raw const value.all_words; let _: *const bool = &raw const value.regex; let _: *const Option<String> = &raw const value.project; let _: *const Vec<afore_operations::Choice<afore_search::Category>> = &raw const value.kind; let _: *const Vec<String> = &raw const value.tag; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.device; let _: *const Option<afore_operations::Choice<afore_model::Role>> = &raw const value.role; let _: *const Option<afore_operations::Choice<afore_model::Harness>> = &raw const value.harness; let _: *const Option<String> = &raw const value.session; let _: *const Option<String> = &raw const value.file; let _: *const Option<String> = &raw const value.since; let _: *const Option<String> = &raw const value.until; let _: *const usize = &raw const value.limit; let _: *const usize = &raw const value.offset; let _: *const bool = &raw const value.sessions_only; let _: *const Option<usize> = &raw const value.context; let _: *const Option<usize> = &raw const value.before_context; let _: *const Option<usize> = &raw const value.after_context; let _: *const bool = &raw const value.explain; let _: *const bool = &raw const value.local; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SearchAnswer> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Search>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Search>(); } };

use afore_operations::Secret as _;
const _: () = { fn check(value: &afore_operations::Secret) { let _: *const String = &raw const value.name; let _: *const zeroize::Zeroizing<String> = &raw const value.value; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Secret>(); } };

use afore_operations::SecretDeleted as _;
const _: () = { fn check(value: &afore_operations::SecretDeleted) { let _: *const String = &raw const value.name; let _: *const bool = &raw const value.deleted; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SecretDeleted>(); } };

use afore_operations::SecretList as _;
const _: () = { fn check(value: &afore_operations::SecretList) { let _: *const Vec<afore_memory::SecretName> = &raw const value.secrets; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SecretList>(); } };

use afore_operations::SendMail as _;
const _: () = { fn check() -> afore_operations::SendMail { afore_operations::SendMail { text: any::<String>(), to: any::<Vec<String>>(), all: any::<bool>(), notice: any::<bool>(), thread: any::<Option<String>>(), project: any::<Option<String>>(), topic: any::<Option<String>>(), due: any::<Option<String>>(), letter: any::<afore_operations::LetterFields>() } } };
const _: () = { fn check(value: &afore_operations::SendMail) { let _: *const String = &raw const value.text; let _: *const Vec<String> = &raw const value.to; let _: *const bool = &raw const value.all; let _: *const bool = &raw const value.notice; let _: *const Option<String> = &raw const value.thread; let _: *const Option<String> = &raw const value.project; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.due; let _: *const afore_operations::LetterFields = &raw const value.letter; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Sent> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SendMail>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::SendMail>(); } };

use afore_operations::SetCardDone as _;
const _: () = { fn check() -> afore_operations::SetCardDone { afore_operations::SetCardDone { card: any::<afore_operations::CardToChange>(), done: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::SetCardDone) { let _: *const afore_operations::CardToChange = &raw const value.card; let _: *const bool = &raw const value.done; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView> + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SetCardDone>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::SetCardDone>(); } };

use afore_operations::SetPrivacy as _;
const _: () = { fn check() -> afore_operations::SetPrivacy { afore_operations::SetPrivacy { project: any::<String>(), change: any::<afore_operations::Choice<afore_operations::PrivacyAction>>(), hub: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::SetPrivacy) { let _: *const String = &raw const value.project; let _: *const afore_operations::Choice<afore_operations::PrivacyAction> = &raw const value.change; let _: *const Option<String> = &raw const value.hub; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::ProjectPrivacy> + schemars::JsonSchema + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SetPrivacy>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::SetPrivacy>(); } };

use afore_operations::SetSecret as _;
const _: () = { fn check() -> afore_operations::SetSecret { afore_operations::SetSecret { name: any::<String>(), value: any::<zeroize::Zeroizing<String>>(), yes: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::SetSecret) { let _: *const String = &raw const value.name; let _: *const zeroize::Zeroizing<String> = &raw const value.value; let _: *const bool = &raw const value.yes; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::SecretSaved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SetSecret>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::SetSecret>(); } };

use afore_operations::Show as _;
const _: () = { fn check() -> afore_operations::Show { afore_operations::Show { id: any::<String>(), view: any::<Option<afore_operations::Choice<afore_memory::View>>>(), tail: any::<Option<usize>>(), before: any::<Option<usize>>(), after: any::<Option<usize>>(), offset: any::<usize>(), max_chars: any::<Option<usize>>(), history: any::<bool>(), local: any::<bool>() } } };
const _: () = { fn check(value: &afore_operations::Show) { let _: *const String = &raw const value.id; let _: *const Option<afore_operations::Choice<afore_memory::View>> = &raw const value.view; let _: *const Option<usize> = &raw const value.tail; let _: *const Option<usize> = &raw const value.before; let _: *const Option<usize> = &raw const value.after; let _: *const usize = &raw const value.offset; let _: *const Option<usize> = &raw const value.max_chars; let _: *const bool = &raw const value.history; let _: *const bool = &raw const value.local; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_operations::ShownWithVersions> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::Show>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::Show>(); } };

use afore_operations::ShowCard as _;
const _: () = { fn check() -> afore_operations::ShowCard { afore_operations::ShowCard { card: any::<afore_operations::CardTarget>() } } };
const _: () = { fn check(value: &afore_operations::ShowCard) { let _: *const afore_operations::CardTarget = &raw const value.card; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::CardView> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::ShowCard>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::ShowCard>(); } };

use afore_operations::ShownWithVersions as _;
const _: () = { fn check(value: &afore_operations::ShownWithVersions) { let _: *const afore_memory::Shown = &raw const value.shown; let _: *const Vec<afore_memory::FullVersion> = &raw const value.history; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::ops::Deref<Target = afore_memory::Shown>>() {} has::<afore_operations::ShownWithVersions>(); } };

use afore_operations::SupersedeFact as _;
const _: () = { fn check() -> afore_operations::SupersedeFact { afore_operations::SupersedeFact { key: any::<afore_operations::FactKey>(), object: any::<String>(), from: any::<Option<String>>(), until: any::<Option<String>>(), source: any::<Option<String>>(), period: any::<afore_operations::FactPeriod>() } } };
const _: () = { fn check(value: &afore_operations::SupersedeFact) { let _: *const afore_operations::FactKey = &raw const value.key; let _: *const String = &raw const value.object; let _: *const Option<String> = &raw const value.from; let _: *const Option<String> = &raw const value.until; let _: *const Option<String> = &raw const value.source; let _: *const afore_operations::FactPeriod = &raw const value.period; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::SupersedeFact>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::SupersedeFact>(); } };

use afore_operations::TopicList as _;
const _: () = { fn check(value: &afore_operations::TopicList) { let _: *const Vec<afore_memory::TopicCount> = &raw const value.topics; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::TopicList>(); } };

use afore_operations::WriteDiary as _;
const _: () = { fn check() -> afore_operations::WriteDiary { afore_operations::WriteDiary { text: any::<String>(), agent: any::<Option<String>>(), topic: any::<Option<String>>(), project: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_operations::WriteDiary) { let _: *const String = &raw const value.text; let _: *const Option<String> = &raw const value.agent; let _: *const Option<String> = &raw const value.topic; let _: *const Option<String> = &raw const value.project; } };
const _: () = { fn check() { fn has<Own: ?Sized + afore_operations::Operation<Response = afore_memory::Saved> + clap::Args + clap::FromArgMatches + schemars::JsonSchema + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_operations::WriteDiary>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_operations::WriteDiary>(); } };

use afore_operations::request as _;
const _: () = { fn check<R: serde::de::DeserializeOwned>(a0: serde_json::Map<String, serde_json::Value>) -> afore_model::Result<R> { afore_operations::request::<R>(a0) } };

use afore_redact::Cleaned as _;
const _: () = { fn check<'a>() -> afore_redact::Cleaned<'a> { afore_redact::Cleaned { text: any::<std::borrow::Cow<'a, str>>(), secrets: any::<usize>(), private: any::<usize>() } } };
const _: () = { fn check<'a>(value: &afore_redact::Cleaned<'a>) { let _: *const std::borrow::Cow<'a, str> = &raw const value.text; let _: *const usize = &raw const value.secrets; let _: *const usize = &raw const value.private; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_redact::Cleaned<'a>>(); } };

use afore_redact::Redactor as _;
const _: fn(&[String]) -> afore_model::Result<afore_redact::Redactor> = <afore_redact::Redactor>::new;
const _: fn(afore_redact::Redactor, Vec<String>) -> afore_redact::Redactor = <afore_redact::Redactor>::with_values;
const _: fn(&afore_redact::Redactor, &str) -> bool = <afore_redact::Redactor>::holds_value;
const _: fn(&afore_redact::Redactor, &str, bool) -> String = <afore_redact::Redactor>::mask_values;
const _: () = { fn check<'a>(a0: &afore_redact::Redactor, a1: &'a str) -> afore_redact::Cleaned<'a> { <afore_redact::Redactor>::clean(a0, a1) } };
const _: () = { fn check<'a>(a0: &afore_redact::Redactor, a1: &'a str) -> afore_redact::Cleaned<'a> { <afore_redact::Redactor>::clean_keeping_lines(a0, a1) } };
const _: () = { fn check<'a>(a0: &afore_redact::Redactor, a1: &'a str, a2: bool, a3: impl std::ops::FnMut(&'static str, &str)) -> std::borrow::Cow<'a, str> { <afore_redact::Redactor>::mask_secrets(a0, a1, a2, a3) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_redact::Redactor>(); } };

use afore_search::Category as _;
const _: () = { fn check() -> afore_search::Category { afore_search::Category::Kind { 0: any::<afore_model::Kind>() } } };
const _: () = { fn check() -> afore_search::Category { afore_search::Category::Kind(any(), ) } };
const _: () = { fn check() -> afore_search::Category { afore_search::Category::Part { 0: any::<afore_model::Part>() } } };
const _: () = { fn check() -> afore_search::Category { afore_search::Category::Part(any(), ) } };
const _: () = { fn check() -> afore_search::Category { afore_search::Category::Note { 0: any::<afore_model::NoteKind>() } } };
const _: () = { fn check() -> afore_search::Category { afore_search::Category::Note(any(), ) } };
const _: () = { fn check() -> impl std::iter::Iterator<Item = afore_search::Category> { <afore_search::Category>::all() } };
const _: fn(afore_search::Category) -> &'static str = <afore_search::Category>::name;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_search::Category>(); } };

use afore_search::Embed as _;
const _: () = { fn check<'a>(value: afore_search::Embed<'a>) -> &'a mut dyn std::ops::FnMut(&[&str]) -> afore_model::Result<Vec<Vec<f32>>> { value } };

use afore_search::Engine as _;
const _: fn(&std::path::Path) -> afore_search::Engine = <afore_search::Engine>::new;
const _: fn(&mut afore_search::Engine, std::sync::Arc<dyn afore_search::SharedIndex>) -> () = <afore_search::Engine>::share;
const _: for<'borrow> fn(&'borrow afore_search::Engine) -> Option<&'borrow dyn afore_search::SharedIndex> = <afore_search::Engine>::shared;
const _: fn(&mut afore_search::Engine) -> () = <afore_search::Engine>::forget_tail;
const _: for<'borrow> fn(&'borrow afore_search::Engine) -> &'borrow afore_search::KeywordIndex = <afore_search::Engine>::keywords;
const _: fn(&mut afore_search::Engine, &afore_store::Tables) -> afore_model::Result<u64> = <afore_search::Engine>::behind;
const _: fn(&afore_search::Engine) -> bool = <afore_search::Engine>::needs_mending;
const _: fn(&mut afore_search::Engine, &afore_store::Tables, &afore_search::Request<'_>) -> afore_model::Result<afore_search::Results> = <afore_search::Engine>::search;
const _: fn(&mut afore_search::Engine, &afore_store::Tables, &afore_search::Request<'_>, Option<afore_search::InContext>) -> afore_model::Result<afore_search::Results> = <afore_search::Engine>::search_from;
const _: fn(&mut afore_search::Engine, &afore_store::Tables, &afore_search::Request<'_>, &afore_search::Hints) -> afore_model::Result<(afore_search::Results, Vec<afore_search::Features>)> = <afore_search::Engine>::search_with;
const _: fn(&mut afore_search::Engine, &afore_store::Tables, &afore_search::Request<'_>) -> afore_model::Result<(Vec<(afore_store::Item, afore_model::Body)>, bool)> = <afore_search::Engine>::matches;
const _: fn(&mut afore_search::Engine, &afore_store::Tables, &afore_search::Request<'_>, &[&str]) -> afore_model::Result<Vec<String>> = <afore_search::Engine>::missing_words;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Engine>(); } };

use afore_search::EntryMaker as _;
const _: u32 = <afore_search::EntryMaker>::FORMAT;
const _: fn(&mut afore_search::EntryMaker, &afore_store::Tables, afore_store::Item, &afore_model::Body) -> afore_model::Result<afore_search::IndexEntry> = <afore_search::EntryMaker>::make;
const _: () = { fn check(a0: &mut afore_search::EntryMaker, a1: &afore_store::Tables, a2: &afore_store::Item, a3: &afore_model::Body, a4: impl std::ops::FnMut(&str)) -> afore_model::Result<u32> { <afore_search::EntryMaker>::each_token(a0, a1, a2, a3, a4) } };
const _: fn(u32) -> u32 = <afore_search::EntryMaker>::rounded;
const _: () = { fn check() { fn has<Own: ?Sized + std::default::Default + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::EntryMaker>(); } };

use afore_search::Extent as _;
const _: () = { fn check() -> afore_search::Extent { afore_search::Extent { through: any::<i64>(), items: any::<u64>(), tokens: any::<u64>(), traits: any::<Vec<afore_store::ItemFlags>>() } } };
const _: () = { fn check(value: &afore_search::Extent) { let _: *const i64 = &raw const value.through; let _: *const u64 = &raw const value.items; let _: *const u64 = &raw const value.tokens; let _: *const Vec<afore_store::ItemFlags> = &raw const value.traits; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Extent>(); } };

use afore_search::Features as _;
const _: fn(&afore_search::Features) -> std::collections::BTreeMap<String, f32> = <afore_search::Features>::named;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Features>(); } };

use afore_search::Filter as _;
const _: () = { fn check() -> afore_search::Filter { afore_search::Filter { categories: any::<Vec<afore_search::Category>>(), role: any::<Option<afore_model::Role>>(), harness: any::<Option<afore_model::Harness>>(), since: any::<Option<afore_model::Time>>(), until: any::<Option<afore_model::Time>>(), scopes: any::<Option<rustc_hash::FxHashSet<i64>>>(), threads: any::<Option<rustc_hash::FxHashSet<i64>>>(), items: any::<Option<rustc_hash::FxHashSet<i64>>>() } } };
const _: () = { fn check(value: &afore_search::Filter) { let _: *const Vec<afore_search::Category> = &raw const value.categories; let _: *const Option<afore_model::Role> = &raw const value.role; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const Option<afore_model::Time> = &raw const value.since; let _: *const Option<afore_model::Time> = &raw const value.until; let _: *const Option<rustc_hash::FxHashSet<i64>> = &raw const value.scopes; let _: *const Option<rustc_hash::FxHashSet<i64>> = &raw const value.threads; let _: *const Option<rustc_hash::FxHashSet<i64>> = &raw const value.items; } };
const _: fn(&afore_search::Filter, i64, &afore_store::Facets) -> bool = <afore_search::Filter>::accepts;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Filter>(); } };

use afore_search::Found as _;
const _: () = { fn check() -> afore_search::Found { afore_search::Found { item: any::<afore_store::Item>(), body: any::<afore_model::Body>(), snippet: any::<afore_search::Snippet>(), score: any::<f32>(), confidence: any::<f32>(), signals: any::<Option<afore_search::Signals>>(), copies: any::<u32>() } } };
const _: () = { fn check(value: &afore_search::Found) { let _: *const afore_store::Item = &raw const value.item; let _: *const afore_model::Body = &raw const value.body; let _: *const afore_search::Snippet = &raw const value.snippet; let _: *const f32 = &raw const value.score; let _: *const f32 = &raw const value.confidence; let _: *const Option<afore_search::Signals> = &raw const value.signals; let _: *const u32 = &raw const value.copies; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Found>(); } };

use afore_search::Hints as _;
const _: () = { fn check(value: &afore_search::Hints) { let _: *const Option<afore_search::InContext> = &raw const value.in_context; let _: *const rustc_hash::FxHashMap<i64, f32> = &raw const value.fixes; let _: *const afore_search::Matching = &raw const value.matching; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Hints>(); } };

use afore_search::InContext as _;
const _: () = { fn check() -> afore_search::InContext { afore_search::InContext { thread: any::<i64>(), since: any::<Option<afore_model::Time>>() } } };
const _: () = { fn check(value: &afore_search::InContext) { let _: *const i64 = &raw const value.thread; let _: *const Option<afore_model::Time> = &raw const value.since; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::InContext>(); } };

use afore_search::IndexEntry as _;
const _: () = { fn check() -> afore_search::IndexEntry { afore_search::IndexEntry { item: any::<afore_store::Item>(), scope: any::<afore_model::Id>(), thread: any::<Option<afore_model::Id>>(), length: any::<u32>(), terms: any::<rustc_hash::FxHashMap<String, u32>>() } } };
const _: () = { fn check(value: &afore_search::IndexEntry) { let _: *const afore_store::Item = &raw const value.item; let _: *const afore_model::Id = &raw const value.scope; let _: *const Option<afore_model::Id> = &raw const value.thread; let _: *const u32 = &raw const value.length; let _: *const rustc_hash::FxHashMap<String, u32> = &raw const value.terms; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::IndexEntry>(); } };

use afore_search::IndexFilter as _;
const _: () = { fn check() -> afore_search::IndexFilter { afore_search::IndexFilter { traits: any::<Vec<afore_store::ItemFlags>>(), scopes: any::<Option<Vec<afore_model::Id>>>(), threads: any::<Option<Vec<afore_model::Id>>>(), items: any::<Option<Vec<afore_model::Id>>>(), since: any::<Option<afore_model::Time>>(), until: any::<Option<afore_model::Time>>() } } };
const _: () = { fn check(value: &afore_search::IndexFilter) { let _: *const Vec<afore_store::ItemFlags> = &raw const value.traits; let _: *const Option<Vec<afore_model::Id>> = &raw const value.scopes; let _: *const Option<Vec<afore_model::Id>> = &raw const value.threads; let _: *const Option<Vec<afore_model::Id>> = &raw const value.items; let _: *const Option<afore_model::Time> = &raw const value.since; let _: *const Option<afore_model::Time> = &raw const value.until; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::IndexFilter>(); } };

use afore_search::IndexState as _;
const _: () = { fn check() -> afore_search::IndexState { afore_search::IndexState { indexed: any::<u64>(), behind: any::<u64>() } } };
const _: () = { fn check(value: &afore_search::IndexState) { let _: *const u64 = &raw const value.indexed; let _: *const u64 = &raw const value.behind; } };
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::IndexState>(); } };

use afore_search::Indexer as _;
const _: fn(&mut afore_search::Indexer, &afore_store::Tables, &mut dyn std::ops::FnMut(u64)) -> afore_model::Result<()> = <afore_search::Indexer>::catch_up;
const _: fn(&mut afore_search::Indexer, &afore_store::Tables, i64, &afore_search::WrittenTexts) -> afore_model::Result<()> = <afore_search::Indexer>::catch_up_to;
const _: fn(afore_search::Indexer) -> afore_model::Result<()> = <afore_search::Indexer>::finish;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Indexer>(); } };

use afore_search::KeywordIndex as _;
const _: fn(&afore_search::KeywordIndex, &afore_store::Tables, std::time::Duration) -> afore_model::Result<Option<afore_search::Indexer>> = <afore_search::KeywordIndex>::indexer;
const _: fn(&afore_search::KeywordIndex, &afore_store::Tables, std::time::Duration, &mut dyn std::ops::FnMut(u64)) -> afore_model::Result<()> = <afore_search::KeywordIndex>::rebuild;
const _: fn(&afore_search::KeywordIndex, &afore_store::Tables, std::time::Duration) -> afore_model::Result<()> = <afore_search::KeywordIndex>::expunge;
const _: fn(&afore_search::KeywordIndex, &afore_store::Tables, u64) -> afore_model::Result<bool> = <afore_search::KeywordIndex>::claims_to_lack_fewer;
const _: fn() -> afore_model::Error = <afore_search::KeywordIndex>::busy;
const _: fn(&std::path::Path) -> afore_search::KeywordIndex = <afore_search::KeywordIndex>::at;
const _: fn(&afore_search::KeywordIndex, &afore_store::Tables) -> afore_model::Result<afore_search::IndexState> = <afore_search::KeywordIndex>::state;
const _: fn(&afore_search::KeywordIndex) -> afore_model::Result<Vec<String>> = <afore_search::KeywordIndex>::damaged_files;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::KeywordIndex>(); } };

use afore_search::Matching as _;
const _: () = { fn check(value: &afore_search::Matching) { let _: *const bool = &raw const value.all_words; let _: *const bool = &raw const value.sessions_only; let _: *const Option<afore_search::Pattern> = &raw const value.pattern; let _: *const Option<std::time::Instant> = &raw const value.deadline; } };
const _: fn(&afore_search::Matching, &afore_store::Facets) -> bool = <afore_search::Matching>::admits;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Matching>(); } };

use afore_search::Meaning as _;
const _: () = { fn check<'a>() -> afore_search::Meaning<'a> { afore_search::Meaning { index: any::<&'a afore_search::VectorIndex>(), vector: any::<&'a [f32]>(), range: any::<(f32, f32)>() } } };
const _: () = { fn check<'a>(value: &afore_search::Meaning<'a>) { let _: *const &'a afore_search::VectorIndex = &raw const value.index; let _: *const &'a [f32] = &raw const value.vector; let _: *const (f32, f32) = &raw const value.range; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Meaning<'a>>(); } };

use afore_search::Mode as _;
const _: () = { fn check() -> afore_search::Mode { afore_search::Mode::Auto {  } } };
const _: () = { fn check() -> afore_search::Mode { afore_search::Mode::Auto } };
const _: () = { fn check() -> afore_search::Mode { afore_search::Mode::Keyword {  } } };
const _: () = { fn check() -> afore_search::Mode { afore_search::Mode::Keyword } };
const _: () = { fn check() -> afore_search::Mode { afore_search::Mode::Literal {  } } };
const _: () = { fn check() -> afore_search::Mode { afore_search::Mode::Literal } };
const _: &[afore_search::Mode] = <afore_search::Mode>::ALL;
const _: &[&str] = <afore_search::Mode>::NAMES;
const _: fn(afore_search::Mode) -> &'static str = <afore_search::Mode>::name;
const _: fn(afore_search::Mode) -> u8 = <afore_search::Mode>::code;
const _: fn(u8) -> Option<afore_search::Mode> = <afore_search::Mode>::from_code;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::fmt::Display + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin + std::str::FromStr<Err = afore_model::Error>>() {} has::<afore_search::Mode>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_search::Mode>(); } };

use afore_search::NearPassage as _;
const _: () = { fn check() -> afore_search::NearPassage { afore_search::NearPassage { item: any::<afore_model::Id>(), similarity: any::<f32>(), fingerprint: any::<i64>(), span: any::<std::ops::Range<usize>>() } } };
const _: () = { fn check(value: &afore_search::NearPassage) { let _: *const afore_model::Id = &raw const value.item; let _: *const f32 = &raw const value.similarity; let _: *const i64 = &raw const value.fingerprint; let _: *const std::ops::Range<usize> = &raw const value.span; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::NearPassage>(); } };

use afore_search::Pattern as _;
const _: fn(&str) -> afore_model::Result<afore_search::Pattern> = <afore_search::Pattern>::literal;
const _: fn(&str) -> afore_model::Result<afore_search::Pattern> = <afore_search::Pattern>::regex;
const _: () = { fn check<'a>(a0: &'a afore_search::Pattern, a1: &'a str) -> impl std::iter::Iterator<Item = std::ops::Range<usize>> + 'a { <afore_search::Pattern>::matches(a0, a1) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Pattern>(); } };

use afore_search::Request as _;
const _: () = { fn check<'a>() -> afore_search::Request<'a> { afore_search::Request { query: any::<&'a str>(), mode: any::<afore_search::Mode>(), meaning: any::<Option<afore_search::Meaning<'a>>>(), filter: any::<&'a afore_search::Filter>(), preferred: any::<&'a rustc_hash::FxHashSet<i64>>(), offset: any::<usize>(), limit: any::<usize>(), now: any::<afore_model::Time>() } } };
const _: () = { fn check<'a>(value: &afore_search::Request<'a>) { let _: *const &'a str = &raw const value.query; let _: *const afore_search::Mode = &raw const value.mode; let _: *const Option<afore_search::Meaning<'a>> = &raw const value.meaning; let _: *const &'a afore_search::Filter = &raw const value.filter; let _: *const &'a rustc_hash::FxHashSet<i64> = &raw const value.preferred; let _: *const usize = &raw const value.offset; let _: *const usize = &raw const value.limit; let _: *const afore_model::Time = &raw const value.now; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Request<'a>>(); } };

use afore_search::Results as _;
const _: () = { fn check() -> afore_search::Results { afore_search::Results { found: any::<Vec<afore_search::Found>>(), more: any::<bool>(), partial: any::<bool>(), corrections: any::<Vec<(String, String)>>() } } };
const _: () = { fn check(value: &afore_search::Results) { let _: *const Vec<afore_search::Found> = &raw const value.found; let _: *const bool = &raw const value.more; let _: *const bool = &raw const value.partial; let _: *const Vec<(String, String)> = &raw const value.corrections; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Results>(); } };

use afore_search::Selection as _;
const _: () = { fn check<'a>() { let _: fn(&afore_search::Selection<'a>) -> &'a [afore_search::Term] = <afore_search::Selection<'a>>::terms; } };
const _: () = { fn check<'a>() { let _: fn(&afore_search::Selection<'a>, u64) -> bool = <afore_search::Selection<'a>>::is_match; } };
const _: () = { fn check<'a>() { let _: fn(&afore_search::Selection<'a>, usize, u32, u32) -> f32 = <afore_search::Selection<'a>>::score; } };
const _: () = { fn check<'a>() { let _: fn(&afore_search::Selection<'a>, afore_store::ItemFlags, i64, i64) -> Option<f32> = <afore_search::Selection<'a>>::weight; } };
const _: () = { fn check<'a>() { let _: fn(&afore_search::Selection<'a>, i64, f32) -> bool = <afore_search::Selection<'a>>::may_keep; } };
const _: () = { fn check<'a>() { let _: fn(&mut afore_search::Selection<'a>, i64, afore_store::Facets, f32, u64) -> () = <afore_search::Selection<'a>>::offer; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Selection<'a>>(); } };

use afore_search::SharedIndex as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_search::SharedIndex for Custom { fn extent(self: &Self) -> afore_model::Result<afore_search::Extent> { any() } fn count(self: &Self, _: &[afore_search::Term]) -> afore_model::Result<Vec<u64>> { any() } fn has_vectors(self: &Self, _: &str) -> afore_model::Result<bool> { any() } fn vector_state(self: &Self, _: &str) -> afore_model::Result<afore_search::VectorState> { any() } fn nearest(self: &Self, _: &[f32], _: &afore_search::IndexFilter, _: usize) -> afore_model::Result<Vec<afore_search::NearPassage>> { any() } fn measure(self: &Self, _: &[f32], _: &[afore_model::Id]) -> afore_model::Result<Vec<afore_search::NearPassage>> { any() } }
    const _: fn(&Custom) -> afore_model::Result<afore_search::Extent> = <Custom as afore_search::SharedIndex>::extent;
    const _: fn(&Custom, &[afore_search::Term]) -> afore_model::Result<Vec<u64>> = <Custom as afore_search::SharedIndex>::count;
    const _: fn(&Custom, &afore_search::WordSearch<'_>) -> afore_model::Result<Vec<afore_search::WordMatch>> = <Custom as afore_search::SharedIndex>::best;
    const _: fn(&Custom, &mut afore_search::Selection<'_>) -> Option<afore_model::Result<()>> = <Custom as afore_search::SharedIndex>::select;
    const _: fn(&Custom, &str) -> afore_model::Result<bool> = <Custom as afore_search::SharedIndex>::has_vectors;
    const _: fn(&Custom, &str) -> afore_model::Result<afore_search::VectorState> = <Custom as afore_search::SharedIndex>::vector_state;
    const _: fn(&Custom, &[f32], &afore_search::IndexFilter, usize) -> afore_model::Result<Vec<afore_search::NearPassage>> = <Custom as afore_search::SharedIndex>::nearest;
    const _: fn(&Custom, &[f32], &[afore_model::Id]) -> afore_model::Result<Vec<afore_search::NearPassage>> = <Custom as afore_search::SharedIndex>::measure;
    const _: fn(&Custom, &afore_store::Tables) -> afore_model::Result<Option<std::sync::Arc<dyn afore_search::SharedIndex>>> = <Custom as afore_search::SharedIndex>::for_search;
    const _: fn(&Custom) -> Option<std::sync::Arc<dyn afore_search::SharedIndex>> = <Custom as afore_search::SharedIndex>::stand_in;
};
const _: () = { fn check(_: &dyn afore_search::SharedIndex) {} };

use afore_search::Sieve as _;
const _: () = { fn check() -> afore_search::Sieve { afore_search::Sieve { traits: any::<Vec<afore_store::ItemFlags>>(), scopes: any::<Option<Vec<afore_model::Id>>>(), threads: any::<Option<Vec<afore_model::Id>>>(), items: any::<Option<Vec<afore_model::Id>>>(), since: any::<Option<afore_model::Time>>(), until: any::<Option<afore_model::Time>>() } } };
const _: () = { fn check(value: &afore_search::Sieve) { let _: *const Vec<afore_store::ItemFlags> = &raw const value.traits; let _: *const Option<Vec<afore_model::Id>> = &raw const value.scopes; let _: *const Option<Vec<afore_model::Id>> = &raw const value.threads; let _: *const Option<Vec<afore_model::Id>> = &raw const value.items; let _: *const Option<afore_model::Time> = &raw const value.since; let _: *const Option<afore_model::Time> = &raw const value.until; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::IndexFilter>(); } };

use afore_search::Signals as _;
const _: () = { fn check() -> afore_search::Signals { afore_search::Signals { keywords: any::<f32>(), meaning: any::<f32>(), context: any::<f32>(), session: any::<f32>(), exact: any::<f32>(), kind: any::<f32>(), project: any::<f32>(), date: any::<f32>(), recency: any::<f32>(), variety: any::<f32>() } } };
const _: () = { fn check(value: &afore_search::Signals) { let _: *const f32 = &raw const value.keywords; let _: *const f32 = &raw const value.meaning; let _: *const f32 = &raw const value.context; let _: *const f32 = &raw const value.session; let _: *const f32 = &raw const value.exact; let _: *const f32 = &raw const value.kind; let _: *const f32 = &raw const value.project; let _: *const f32 = &raw const value.date; let _: *const f32 = &raw const value.recency; let _: *const f32 = &raw const value.variety; } };
const _: fn(&afore_search::Signals) -> f32 = <afore_search::Signals>::score;
const _: () = { fn check() { fn has<Own: ?Sized + schemars::JsonSchema + serde::Serialize + std::clone::Clone + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Signals>(); } };

use afore_search::Snippet as _;
const _: () = { fn check() -> afore_search::Snippet { afore_search::Snippet { text: any::<String>(), highlights: any::<Vec<std::ops::Range<usize>>>(), offset: any::<usize>(), total_chars: any::<usize>() } } };
const _: () = { fn check(value: &afore_search::Snippet) { let _: *const String = &raw const value.text; let _: *const Vec<std::ops::Range<usize>> = &raw const value.highlights; let _: *const usize = &raw const value.offset; let _: *const usize = &raw const value.total_chars; } };
const _: fn(&str) -> afore_search::Snippet = <afore_search::Snippet>::opening;
const _: () = { fn check(a0: &str, a1: std::ops::Range<usize>, a2: impl std::iter::IntoIterator<Item = std::ops::Range<usize>>) -> afore_search::Snippet { <afore_search::Snippet>::around(a0, a1, a2) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Snippet>(); } };

use afore_search::Term as _;
const _: () = { fn check() -> afore_search::Term { afore_search::Term { spellings: any::<std::collections::BTreeSet<String>>(), prefix: any::<Option<String>>(), typed: any::<Option<String>>(), weight: any::<f32>(), required: any::<bool>() } } };
const _: () = { fn check(value: &afore_search::Term) { let _: *const std::collections::BTreeSet<String> = &raw const value.spellings; let _: *const Option<String> = &raw const value.prefix; let _: *const Option<String> = &raw const value.typed; let _: *const f32 = &raw const value.weight; let _: *const bool = &raw const value.required; } };
const _: fn(&afore_search::Term, &str) -> bool = <afore_search::Term>::accepts;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::Term>(); } };

use afore_search::VectorIndex as _;
const _: fn(&std::path::Path, &str) -> afore_search::VectorIndex = <afore_search::VectorIndex>::at;
const _: fn(afore_search::VectorIndex, Vec<i64>) -> afore_search::VectorIndex = <afore_search::VectorIndex>::leaving_out;
const _: fn(&std::path::Path) -> Vec<afore_search::VectorIndex> = <afore_search::VectorIndex>::all;
const _: fn(&afore_search::VectorIndex) -> bool = <afore_search::VectorIndex>::is_empty;
const _: fn(&afore_search::VectorIndex, &afore_store::Tables) -> afore_model::Result<afore_search::VectorState> = <afore_search::VectorIndex>::state;
const _: () = { fn check(a0: &afore_search::VectorIndex, a1: &afore_store::Tables, a2: impl std::ops::FnOnce() -> afore_model::Result<u64>) -> afore_model::Result<afore_search::VectorState> { <afore_search::VectorIndex>::estimated_state(a0, a1, a2) } };
const _: fn(&afore_search::VectorIndex, &afore_store::Tables) -> afore_model::Result<bool> = <afore_search::VectorIndex>::is_behind;
const _: fn(&afore_search::VectorIndex, &afore_store::Tables, &rustc_hash::FxHashSet<i64>) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> = <afore_search::VectorIndex>::stored_vectors;
const _: fn(&afore_search::VectorIndex, &afore_store::Tables, &rustc_hash::FxHashSet<i64>) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> = <afore_search::VectorIndex>::lend;
const _: fn(&afore_search::VectorIndex) -> String = <afore_search::VectorIndex>::model;
const _: () = { fn check(a0: &afore_search::VectorIndex) -> impl std::ops::Fn(i64) -> Option<Vec<f32>> { <afore_search::VectorIndex>::by_key(a0) } };
const _: fn(&afore_search::VectorIndex, &[f32], usize) -> f32 = <afore_search::VectorIndex>::recall;
const _: fn(&afore_search::VectorIndex, std::time::Duration) -> afore_model::Result<Option<afore_store::FileLock>> = <afore_search::VectorIndex>::claim;
const _: fn(&afore_search::VectorIndex, &afore_store::Tables, afore_search::Embed<'_>, &mut dyn std::ops::FnMut(u64) -> std::ops::ControlFlow<()>) -> afore_model::Result<u64> = <afore_search::VectorIndex>::update;
const _: fn(&afore_search::VectorIndex, &afore_store::Tables, &mut dyn std::ops::FnMut(&[(i64, i64)]) -> rustc_hash::FxHashMap<i64, Vec<u8>>, afore_search::Embed<'_>, &mut dyn std::ops::FnMut(u64) -> std::ops::ControlFlow<()>) -> afore_model::Result<u64> = <afore_search::VectorIndex>::update_fetching;
const _: fn(&afore_search::VectorIndex, &afore_store::Tables, &mut dyn std::ops::FnMut(&[(i64, i64)]) -> rustc_hash::FxHashMap<i64, Vec<u8>>, afore_search::Embed<'_>, &mut dyn std::ops::FnMut(u64) -> std::ops::ControlFlow<()>) -> afore_model::Result<u64> = <afore_search::VectorIndex>::update_borrowing;
const _: fn(&afore_search::VectorIndex, &afore_store::Tables, &rustc_hash::FxHashSet<i64>) -> afore_model::Result<()> = <afore_search::VectorIndex>::erase_stale;
const _: fn(&afore_search::VectorIndex) -> afore_model::Result<()> = <afore_search::VectorIndex>::distrust;
const _: fn(&afore_search::VectorIndex) -> afore_model::Result<()> = <afore_search::VectorIndex>::erase_damaged;
const _: fn(&afore_search::VectorIndex) -> afore_model::Result<()> = <afore_search::VectorIndex>::remove;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::VectorIndex>(); } };

use afore_search::VectorState as _;
const _: () = { fn check() -> afore_search::VectorState { afore_search::VectorState { passages: any::<u64>(), pending: any::<u64>() } } };
const _: () = { fn check(value: &afore_search::VectorState) { let _: *const u64 = &raw const value.passages; let _: *const u64 = &raw const value.pending; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::VectorState>(); } };

use afore_search::WordMatch as _;
const _: () = { fn check() -> afore_search::WordMatch { afore_search::WordMatch { item: any::<afore_model::Id>(), length: any::<u32>(), terms: any::<u64>(), counts: any::<Vec<(String, u32)>>() } } };
const _: () = { fn check(value: &afore_search::WordMatch) { let _: *const afore_model::Id = &raw const value.item; let _: *const u32 = &raw const value.length; let _: *const u64 = &raw const value.terms; let _: *const Vec<(String, u32)> = &raw const value.counts; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::WordMatch>(); } };

use afore_search::WordSearch as _;
const _: () = { fn check<'a>() -> afore_search::WordSearch<'a> { afore_search::WordSearch { terms: any::<&'a [afore_search::Term]>(), weights: any::<&'a [f32]>(), required: any::<u64>(), divisor: any::<(f32, f32)>(), sieve: any::<afore_search::IndexFilter>(), trait_weights: any::<Vec<f32>>(), preferred_scopes: any::<(Vec<afore_model::Id>, f32)>(), preferred_times: any::<(Vec<std::ops::Range<i64>>, f32)>(), pool: any::<usize>(), also: any::<Vec<afore_model::Id>>() } } };
const _: () = { fn check<'a>(value: &afore_search::WordSearch<'a>) { let _: *const &'a [afore_search::Term] = &raw const value.terms; let _: *const &'a [f32] = &raw const value.weights; let _: *const u64 = &raw const value.required; let _: *const (f32, f32) = &raw const value.divisor; let _: *const afore_search::IndexFilter = &raw const value.sieve; let _: *const Vec<f32> = &raw const value.trait_weights; let _: *const (Vec<afore_model::Id>, f32) = &raw const value.preferred_scopes; let _: *const (Vec<std::ops::Range<i64>>, f32) = &raw const value.preferred_times; let _: *const usize = &raw const value.pool; let _: *const Vec<afore_model::Id> = &raw const value.also; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::WordSearch<'a>>(); } };

use afore_search::WrittenTexts as _;
const _: fn(&mut afore_search::WrittenTexts, afore_store::Draft) -> () = <afore_search::WrittenTexts>::keep;
const _: fn(&afore_search::WrittenTexts) -> usize = <afore_search::WrittenTexts>::bytes;
const _: () = { fn check() { fn has<Own: ?Sized + std::default::Default + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_search::WrittenTexts>(); } };

use afore_search::is_other_than_english as _;
const _: fn(&str) -> bool = afore_search::is_other_than_english;

use afore_search::is_pasted_error as _;
const _: fn(&str) -> bool = afore_search::is_pasted_error;

use afore_search::lead_of as _;
const _: fn(&afore_store::Tables, &afore_store::Item, &afore_model::Body) -> afore_model::Result<Option<afore_store::Item>> = afore_search::lead_of;

use afore_search::passages as _;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Vec<(std::ops::Range<usize>, String)>> = afore_search::passages;

use afore_search::stored_vector as _;
const _: fn(&[f32]) -> Vec<u8> = afore_search::stored_vector;

use afore_search::subject_terms as _;
const _: fn(&str) -> std::collections::BTreeSet<String> = afore_search::subject_terms;

use afore_shell::Command as _;
const _: () = { fn check<'a>() -> afore_shell::Command<'a> { afore_shell::Command { assignments: any::<Vec<afore_shell::Word<'a>>>(), words: any::<Vec<afore_shell::Word<'a>>>(), outputs: any::<Vec<String>>(), has_document: any::<bool>(), joint: any::<afore_shell::Joint>() } } };
const _: () = { fn check<'a>(value: &afore_shell::Command<'a>) { let _: *const Vec<afore_shell::Word<'a>> = &raw const value.assignments; let _: *const Vec<afore_shell::Word<'a>> = &raw const value.words; let _: *const Vec<String> = &raw const value.outputs; let _: *const bool = &raw const value.has_document; let _: *const afore_shell::Joint = &raw const value.joint; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_shell::Command<'a>>(); } };

use afore_shell::Joint as _;
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Sequence {  } } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Sequence } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::And {  } } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::And } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Or {  } } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Or } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Pipe {  } } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Pipe } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Background {  } } };
const _: () = { fn check() -> afore_shell::Joint { afore_shell::Joint::Background } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_shell::Joint>(); } };

use afore_shell::Script as _;
const _: () = { fn check<'a>() -> afore_shell::Script<'a> { afore_shell::Script { commands: any::<Vec<afore_shell::Command<'a>>>(), is_complete: any::<bool>() } } };
const _: () = { fn check<'a>(value: &afore_shell::Script<'a>) { let _: *const Vec<afore_shell::Command<'a>> = &raw const value.commands; let _: *const bool = &raw const value.is_complete; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_shell::Script<'a>>(); } };

use afore_shell::Word as _;
const _: () = { fn check<'a>() -> afore_shell::Word<'a> { afore_shell::Word { written: any::<&'a str>(), value: any::<String>() } } };
const _: () = { fn check<'a>(value: &afore_shell::Word<'a>) { let _: *const &'a str = &raw const value.written; let _: *const String = &raw const value.value; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_shell::Word<'a>>(); } };

use afore_shell::parse as _;
const _: fn(&str) -> afore_shell::Script<'_> = afore_shell::parse;

use afore_shell::powershell_word as _;
const _: fn(&str) -> String = afore_shell::powershell_word;

use afore_sources::Checked as _;
const _: () = { fn check() -> afore_sources::Checked { afore_sources::Checked::RealProgram {  } } };
const _: () = { fn check() -> afore_sources::Checked { afore_sources::Checked::RealProgram } };
const _: () = { fn check() -> afore_sources::Checked { afore_sources::Checked::RealFiles {  } } };
const _: () = { fn check() -> afore_sources::Checked { afore_sources::Checked::RealFiles } };
const _: () = { fn check() -> afore_sources::Checked { afore_sources::Checked::InventedFiles {  } } };
const _: () = { fn check() -> afore_sources::Checked { afore_sources::Checked::InventedFiles } };
const _: fn(afore_sources::Checked) -> &'static str = <afore_sources::Checked>::name;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Checked>(); } };

use afore_sources::Chunk as _;
const _: () = { fn check() -> afore_sources::Chunk { afore_sources::Chunk { session: any::<afore_sources::SessionInfo>(), path: any::<std::path::PathBuf>(), entries: any::<Vec<afore_sources::Entry>>() } } };
const _: () = { fn check(value: &afore_sources::Chunk) { let _: *const afore_sources::SessionInfo = &raw const value.session; let _: *const std::path::PathBuf = &raw const value.path; let _: *const Vec<afore_sources::Entry> = &raw const value.entries; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Chunk>(); } };

use afore_sources::Definition as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_sources::Definition for Custom { fn places(self: &Self) -> afore_sources::Places { any() } fn reader(self: &Self) -> afore_sources::Reader { any() } }
    const _: fn(&Custom) -> afore_sources::Places = <Custom as afore_sources::Definition>::places;
    const _: fn(&Custom) -> afore_sources::Reader = <Custom as afore_sources::Definition>::reader;
    const _: fn(&Custom) -> afore_sources::Checked = <Custom as afore_sources::Definition>::checked;
    const _: fn(&Custom) -> Option<&'static str> = <Custom as afore_sources::Definition>::program;
    const _: fn(&Custom) -> Option<&'static str> = <Custom as afore_sources::Definition>::session_variable;
    const _: fn(&Custom) -> &'static [&'static str] = <Custom as afore_sources::Definition>::aliases;
    const _: fn(&Custom) -> afore_sources::Vocabulary = <Custom as afore_sources::Definition>::vocabulary;
    const _: () = { fn check<'a>(a0: &Custom, a1: &'a str, a2: Option<&'a str>) -> Option<Vec<&'a str>> { <Custom as afore_sources::Definition>::resume_arguments(a0, a1, a2) } };
    const _: fn(&Custom) -> Option<&'static [&'static str]> = <Custom as afore_sources::Definition>::prompt_arguments;
    const _: fn(&Custom) -> Option<&'static afore_sources::dialect::Dialect> = <Custom as afore_sources::Definition>::dialect;
    const _: fn(&Custom, &afore_sources::dialect::Call<'_>) -> bool = <Custom as afore_sources::Definition>::is_caller;
    const _: fn(&Custom) -> Option<afore_sources::LookAlike> = <Custom as afore_sources::Definition>::look_alike;
    const _: fn(&Custom) -> Option<&'static afore_sources::setup::Setup> = <Custom as afore_sources::Definition>::setup;
    const _: fn(&Custom) -> u32 = <Custom as afore_sources::Definition>::version;
    const _: fn(&Custom, &afore_sources::Entry) -> Option<Vec<afore_sources::Entry>> = <Custom as afore_sources::Definition>::correct;
    const _: fn(&Custom, Option<&str>, &str) -> bool = <Custom as afore_sources::Definition>::is_automated;
};
const _: () = { fn check(_: &dyn afore_sources::Definition) {} };

use afore_sources::Discovery as _;
const _: () = { fn check() -> afore_sources::Discovery { afore_sources::Discovery { sources: any::<Vec<afore_sources::Source>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_sources::Discovery) { let _: *const Vec<afore_sources::Source> = &raw const value.sources; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Discovery>(); } };

use afore_sources::Drift as _;
const _: () = { fn check(value: &afore_sources::Drift) { let _: *const std::collections::BTreeMap<String, u64> = &raw const value.kinds; let _: *const Option<String> = &raw const value.harness_version; } };
const _: fn(&afore_sources::Drift) -> bool = <afore_sources::Drift>::is_empty;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Drift>(); } };

use afore_sources::Effect as _;
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::OwnTool { 0: any::<String>() } } };
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::OwnTool(any(), ) } };
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::OwnCommand { 0: any::<String>() } } };
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::OwnCommand(any(), ) } };
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::ChangesFiles {  } } };
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::ChangesFiles } };
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::Other {  } } };
const _: () = { fn check() -> afore_sources::Effect { afore_sources::Effect::Other } };
const _: fn(&str, &serde_json::Value) -> afore_sources::Effect = <afore_sources::Effect>::of;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Effect>(); } };

use afore_sources::Entry as _;
const _: () = { fn check() -> afore_sources::Entry { afore_sources::Entry { key: any::<afore_model::Id>(), parent: any::<Option<afore_model::Id>>(), native: any::<Option<String>>(), line: any::<Option<u64>>(), time: any::<afore_model::Time>(), role: any::<afore_model::Role>(), part: any::<afore_model::Part>(), tool: any::<Option<afore_model::Tool>>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_sources::Entry) { let _: *const afore_model::Id = &raw const value.key; let _: *const Option<afore_model::Id> = &raw const value.parent; let _: *const Option<String> = &raw const value.native; let _: *const Option<u64> = &raw const value.line; let _: *const afore_model::Time = &raw const value.time; let _: *const afore_model::Role = &raw const value.role; let _: *const afore_model::Part = &raw const value.part; let _: *const Option<afore_model::Tool> = &raw const value.tool; let _: *const String = &raw const value.text; } };
const _: fn(afore_model::Id) -> afore_model::Id = <afore_sources::Entry>::split_key;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Entry>(); } };

use afore_sources::FolderChange as _;
const _: () = { fn check(value: &afore_sources::FolderChange) { let _: *const u64 = &raw const value.line; let _: *const String = &raw const value.folder; } };
const _: fn(&afore_sources::FolderChange, &str) -> String = <afore_sources::FolderChange>::sequel_of;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::FolderChange>(); } };

use afore_sources::LookAlike as _;
const _: () = { fn check(value: &afore_sources::LookAlike) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const bool = &raw const value.shares_keys; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::LookAlike>(); } };

use afore_sources::MAX_LINE_BYTES as _;
const _: () = { fn check() { let _: &usize = &afore_sources::MAX_LINE_BYTES; } };

use afore_sources::Outcome as _;
const _: () = { fn check() -> afore_sources::Outcome { afore_sources::Outcome { cursor: any::<Vec<u8>>(), harness: any::<Option<afore_model::Harness>>(), from_start: any::<bool>(), damaged: any::<u64>(), unknown: any::<std::collections::BTreeMap<String, u64>>(), barren: any::<Option<String>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_sources::Outcome) { let _: *const Vec<u8> = &raw const value.cursor; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const bool = &raw const value.from_start; let _: *const u64 = &raw const value.damaged; let _: *const std::collections::BTreeMap<String, u64> = &raw const value.unknown; let _: *const Option<String> = &raw const value.barren; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Outcome>(); } };

use afore_sources::Places as _;
const _: () = { fn check(value: &afore_sources::Places) { let _: *const Option<&'static str> = &raw const value.worktrees; } };
const _: fn(afore_sources::Places) -> bool = <afore_sources::Places>::are_unknown;
const _: () = { fn check(a0: afore_sources::Places) -> impl std::iter::Iterator<Item = &'static str> { <afore_sources::Places>::variables(a0) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Places>(); } };

use afore_sources::Reader as _;
const _: fn(&afore_sources::Reader) -> bool = <afore_sources::Reader>::yields_whole_sessions;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Reader>(); } };

use afore_sources::SessionInfo as _;
const _: () = { fn check() -> afore_sources::SessionInfo { afore_sources::SessionInfo { harness: any::<afore_model::Harness>(), native: any::<String>(), started: any::<afore_model::Time>(), cwd: any::<Option<String>>(), title: any::<Option<String>>(), branch: any::<Option<String>>(), remote: any::<Option<String>>(), parent: any::<Option<String>>(), forked_from: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_sources::SessionInfo) { let _: *const afore_model::Harness = &raw const value.harness; let _: *const String = &raw const value.native; let _: *const afore_model::Time = &raw const value.started; let _: *const Option<String> = &raw const value.cwd; let _: *const Option<String> = &raw const value.title; let _: *const Option<String> = &raw const value.branch; let _: *const Option<String> = &raw const value.remote; let _: *const Option<String> = &raw const value.parent; let _: *const Option<String> = &raw const value.forked_from; } };
const _: &str = <afore_sources::SessionInfo>::PROGRAM;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::SessionInfo>(); } };

use afore_sources::Sink as _;
const _: () = { fn check<'a>(value: afore_sources::Sink<'a>) -> &'a mut dyn std::ops::FnMut(afore_sources::Chunk) -> afore_model::Result<()> { value } };

use afore_sources::Source as _;
const _: () = { fn check() -> afore_sources::Source { afore_sources::Source { path: any::<std::path::PathBuf>(), harness: any::<Option<afore_model::Harness>>(), stamp: any::<u64>(), size: any::<u64>(), modified: any::<afore_model::Time>() } } };
const _: () = { fn check(value: &afore_sources::Source) { let _: *const std::path::PathBuf = &raw const value.path; let _: *const Option<afore_model::Harness> = &raw const value.harness; let _: *const u64 = &raw const value.stamp; let _: *const u64 = &raw const value.size; let _: *const afore_model::Time = &raw const value.modified; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Source>(); } };

use afore_sources::Vocabulary as _;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::Vocabulary>(); } };

use afore_sources::dialect::Answer as _;
const _: () = { fn check<'a>() -> afore_sources::dialect::Answer<'a> { afore_sources::dialect::Answer { standing: any::<Option<&'a str>>(), context: any::<Option<&'a str>>(), notice: any::<Option<&'a str>>(), refusal: any::<Option<afore_sources::dialect::Denial<'a>>>() } } };
const _: () = { fn check<'a>(value: &afore_sources::dialect::Answer<'a>) { let _: *const Option<&'a str> = &raw const value.standing; let _: *const Option<&'a str> = &raw const value.context; let _: *const Option<&'a str> = &raw const value.notice; let _: *const Option<afore_sources::dialect::Denial<'a>> = &raw const value.refusal; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::dialect::Answer<'a>>(); } };

use afore_sources::dialect::Briefing as _;
const _: () = { fn check() -> afore_sources::dialect::Briefing { afore_sources::dialect::Briefing::AtStart {  } } };
const _: () = { fn check() -> afore_sources::dialect::Briefing { afore_sources::dialect::Briefing::AtStart } };
const _: () = { fn check() -> afore_sources::dialect::Briefing { afore_sources::dialect::Briefing::AtFirstPrompt {  } } };
const _: () = { fn check() -> afore_sources::dialect::Briefing { afore_sources::dialect::Briefing::AtFirstPrompt } };
const _: () = { fn check() -> afore_sources::dialect::Briefing { afore_sources::dialect::Briefing::InSystemPrompt { keeps_cards: any::<bool>() } } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::dialect::Briefing>(); } };

use afore_sources::dialect::Call as _;
const _: () = { fn check<'a>() -> afore_sources::dialect::Call<'a> { afore_sources::dialect::Call { event: any::<&'a serde_json::Value>(), has_variable: any::<&'a dyn std::ops::Fn(&str) -> bool>() } } };
const _: () = { fn check<'a>(value: &afore_sources::dialect::Call<'a>) { let _: *const &'a serde_json::Value = &raw const value.event; let _: *const &'a dyn std::ops::Fn(&str) -> bool = &raw const value.has_variable; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Unpin>() {} has::<afore_sources::dialect::Call<'a>>(); } };

use afore_sources::dialect::Denial as _;
const _: () = { fn check<'a>() -> afore_sources::dialect::Denial<'a> { afore_sources::dialect::Denial { reason: any::<&'a str>(), ask: any::<bool>() } } };
const _: () = { fn check<'a>(value: &afore_sources::dialect::Denial<'a>) { let _: *const &'a str = &raw const value.reason; let _: *const bool = &raw const value.ask; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::dialect::Denial<'a>>(); } };

use afore_sources::dialect::Dialect as _;
const _: () = { fn check(value: &afore_sources::dialect::Dialect) { let _: *const &'static [afore_sources::dialect::Event] = &raw const value.events; let _: *const fn(&serde_json::Value) -> afore_sources::dialect::Report<'_> = &raw const value.read; let _: *const fn(&str, &afore_sources::dialect::Answer<'_>) -> serde_json::Value = &raw const value.write; let _: *const bool = &raw const value.has_adapter; let _: *const afore_sources::dialect::Briefing = &raw const value.briefing; let _: *const usize = &raw const value.max_bytes; let _: *const bool = &raw const value.can_ask; let _: *const bool = &raw const value.marks_subagents; let _: *const Option<fn(&str) -> bool> = &raw const value.shows_compaction; } };
const _: fn(&afore_sources::dialect::Dialect, afore_sources::dialect::Occasion) -> bool = <afore_sources::dialect::Dialect>::has;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::dialect::Dialect>(); } };

use afore_sources::dialect::Event as _;
const _: () = { fn check(value: &afore_sources::dialect::Event) { let _: *const &'static str = &raw const value.name; let _: *const afore_sources::dialect::Occasion = &raw const value.occasion; let _: *const Option<&'static str> = &raw const value.tools; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::dialect::Event>(); } };

use afore_sources::dialect::MAX_ANSWER_BYTES as _;
const _: () = { fn check() { let _: &usize = &afore_sources::dialect::MAX_ANSWER_BYTES; } };

use afore_sources::dialect::Occasion as _;
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::SessionStart {  } } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::SessionStart } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::SubagentStart {  } } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::SubagentStart } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::Prompt {  } } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::Prompt } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::BeforeTool {  } } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::BeforeTool } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::AfterTool {  } } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::AfterTool } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::Pause {  } } };
const _: () = { fn check() -> afore_sources::dialect::Occasion { afore_sources::dialect::Occasion::Pause } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::dialect::Occasion>(); } };

use afore_sources::dialect::Report as _;
const _: () = { fn check<'a>(value: &afore_sources::dialect::Report<'a>) { let _: *const Option<&'a str> = &raw const value.event; let _: *const Option<&'a str> = &raw const value.session; let _: *const Option<&'a str> = &raw const value.transcript; let _: *const Option<&'a str> = &raw const value.cwd; let _: *const bool = &raw const value.is_subagent; let _: *const bool = &raw const value.is_resumed; let _: *const bool = &raw const value.is_compacted; let _: *const Option<&'a str> = &raw const value.prompt; let _: *const Option<&'a str> = &raw const value.tool; let _: *const &'a serde_json::Value = &raw const value.input; let _: *const Option<bool> = &raw const value.has_failed; let _: *const [Option<&'a str>; 2] = &raw const value.printed; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::dialect::Report<'a>>(); } };

use afore_sources::discover as _;
const _: fn(&std::path::Path, Option<afore_model::Harness>) -> afore_model::Result<afore_sources::Discovery> = afore_sources::discover;

use afore_sources::discover_home as _;
const _: fn(&std::path::Path, &dyn std::ops::Fn(&str) -> Option<std::ffi::OsString>) -> afore_sources::Discovery = afore_sources::discover_home;

use afore_sources::discover_in_project as _;
const _: fn(&std::path::Path) -> Vec<afore_sources::Source> = afore_sources::discover_in_project;

use afore_sources::docs::LineNumbers as _;
const _: () = { fn check() -> afore_sources::docs::LineNumbers { afore_sources::docs::LineNumbers::Kept {  } } };
const _: () = { fn check() -> afore_sources::docs::LineNumbers { afore_sources::docs::LineNumbers::Kept } };
const _: () = { fn check() -> afore_sources::docs::LineNumbers { afore_sources::docs::LineNumbers::Unused {  } } };
const _: () = { fn check() -> afore_sources::docs::LineNumbers { afore_sources::docs::LineNumbers::Unused } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::docs::LineNumbers>(); } };

use afore_sources::docs::Listing as _;
const _: () = { fn check() -> afore_sources::docs::Listing { afore_sources::docs::Listing { files: any::<Vec<std::path::PathBuf>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_sources::docs::Listing) { let _: *const Vec<std::path::PathBuf> = &raw const value.files; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::docs::Listing>(); } };

use afore_sources::docs::MAX_DOCUMENT_BYTES as _;
const _: () = { fn check() { let _: &u64 = &afore_sources::docs::MAX_DOCUMENT_BYTES; } };

use afore_sources::docs::Prose as _;
const _: () = { fn check(value: &afore_sources::docs::Prose) { let _: *const String = &raw const value.text; let _: *const bool = &raw const value.had_data; let _: *const Option<String> = &raw const value.warning; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::docs::Prose>(); } };

use afore_sources::docs::Section as _;
const _: () = { fn check() -> afore_sources::docs::Section { afore_sources::docs::Section { headings: any::<Vec<String>>(), line: any::<u64>(), end_line: any::<u64>(), text: any::<String>() } } };
const _: () = { fn check(value: &afore_sources::docs::Section) { let _: *const Vec<String> = &raw const value.headings; let _: *const u64 = &raw const value.line; let _: *const u64 = &raw const value.end_line; let _: *const String = &raw const value.text; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::docs::Section>(); } };

use afore_sources::docs::is_conflict_copy as _;
const _: fn(&std::path::Path) -> bool = afore_sources::docs::is_conflict_copy;

use afore_sources::docs::is_tool_folder as _;
const _: fn(&std::path::Path) -> bool = afore_sources::docs::is_tool_folder;

use afore_sources::docs::list as _;
const _: fn(&std::path::Path) -> afore_model::Result<afore_sources::docs::Listing> = afore_sources::docs::list;

use afore_sources::docs::read as _;
const _: fn(&std::path::Path) -> afore_model::Result<String> = afore_sources::docs::read;

use afore_sources::docs::read_decoded as _;
const _: fn(&std::path::Path) -> afore_model::Result<afore_files::Decoded<'static>> = afore_sources::docs::read_decoded;

use afore_sources::docs::read_prose as _;
const _: fn(&std::path::Path, afore_sources::docs::LineNumbers) -> afore_model::Result<afore_sources::docs::Prose> = afore_sources::docs::read_prose;

use afore_sources::docs::split as _;
const _: fn(&std::path::Path, &str) -> Vec<afore_sources::docs::Section> = afore_sources::docs::split;

use afore_sources::harness::caller as _;
const _: fn(&afore_sources::dialect::Call<'_>) -> Option<afore_model::Harness> = afore_sources::harness::caller;

use afore_sources::harness::is_relayed as _;
const _: fn(&str) -> bool = afore_sources::harness::is_relayed;

use afore_sources::harness::named as _;
const _: fn(&str) -> Option<afore_model::Harness> = afore_sources::harness::named;

use afore_sources::harness::of as _;
const _: fn(afore_model::Harness) -> &'static dyn afore_sources::Definition = afore_sources::harness::of;

use afore_sources::harness::of_client as _;
const _: fn(&str) -> Option<afore_model::Harness> = afore_sources::harness::of_client;

use afore_sources::harness::resume_command as _;
const _: fn(afore_model::Harness, &str, Option<&str>) -> Vec<String> = afore_sources::harness::resume_command;

use afore_sources::oldest_first as _;
const _: fn(&mut [afore_sources::Source]) -> () = afore_sources::oldest_first;

use afore_sources::parse_json as _;
const _: fn(&[u8]) -> serde_json::Result<(serde_json::Value, bool)> = afore_sources::parse_json;

use afore_sources::read as _;
const _: fn(&afore_sources::Source, Option<&[u8]>, afore_sources::Sink<'_>) -> afore_model::Result<afore_sources::Outcome> = afore_sources::read;

use afore_sources::read_as as _;
const _: fn(afore_model::Harness, &afore_sources::Source, Option<&[u8]>, &mut dyn std::ops::FnMut(afore_sources::Chunk, &[afore_sources::FolderChange]) -> afore_model::Result<()>) -> afore_model::Result<(afore_sources::Outcome, afore_sources::Drift)> = afore_sources::read_as;

use afore_sources::read_noting_drift as _;
const _: fn(&afore_sources::Source, Option<&[u8]>, afore_sources::Sink<'_>) -> afore_model::Result<(afore_sources::Outcome, afore_sources::Drift)> = afore_sources::read_noting_drift;

use afore_sources::read_noting_folders as _;
const _: fn(&afore_sources::Source, Option<&[u8]>, &mut dyn std::ops::FnMut(afore_sources::Chunk, &[afore_sources::FolderChange]) -> afore_model::Result<()>) -> afore_model::Result<(afore_sources::Outcome, afore_sources::Drift)> = afore_sources::read_noting_folders;

use afore_sources::resume_command as _;
const _: fn(afore_model::Harness, &str, Option<&str>) -> Vec<String> = afore_sources::resume_command;

use afore_sources::setup::Activity as _;
const _: () = { fn check(value: afore_sources::setup::Activity) -> fn(&std::path::Path) -> afore_model::Result<Vec<(String, afore_model::Time, afore_model::Time)>> { value } };

use afore_sources::setup::Adapter as _;
const _: () = { fn check(value: &afore_sources::setup::Adapter) { let _: *const &'static str = &raw const value.path; let _: *const &'static str = &raw const value.source; let _: *const &'static str = &raw const value.export; let _: *const bool = &raw const value.lists_tools; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Adapter>(); } };

use afore_sources::setup::Addition as _;
const _: () = { fn check() -> afore_sources::setup::Addition { afore_sources::setup::Addition::Hooks { timeout: any::<fn(&str) -> u32>() } } };
const _: () = { fn check() -> afore_sources::setup::Addition { afore_sources::setup::Addition::FlatHooks { timeout: any::<u32>() } } };
const _: () = { fn check() -> afore_sources::setup::Addition { afore_sources::setup::Addition::Server { 0: any::<&'static [(&'static str, afore_sources::setup::Field)]>() } } };
const _: () = { fn check() -> afore_sources::setup::Addition { afore_sources::setup::Addition::Server(any(), ) } };
const _: () = { fn check() -> afore_sources::setup::Addition { afore_sources::setup::Addition::Permission { 0: any::<&'static str>() } } };
const _: () = { fn check() -> afore_sources::setup::Addition { afore_sources::setup::Addition::Permission(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Addition>(); } };

use afore_sources::setup::Additions as _;
const _: () = { fn check() -> afore_sources::setup::Additions { afore_sources::setup::Additions::Json { 0: any::<&'static [afore_sources::setup::Addition]>() } } };
const _: () = { fn check() -> afore_sources::setup::Additions { afore_sources::setup::Additions::Json(any(), ) } };
const _: () = { fn check() -> afore_sources::setup::Additions { afore_sources::setup::Additions::TomlServer { 0: any::<&'static [(&'static str, afore_sources::setup::Field)]>() } } };
const _: () = { fn check() -> afore_sources::setup::Additions { afore_sources::setup::Additions::TomlServer(any(), ) } };
const _: () = { fn check() -> afore_sources::setup::Additions { afore_sources::setup::Additions::Server { 0: any::<afore_sources::setup::ServerEntry>() } } };
const _: () = { fn check() -> afore_sources::setup::Additions { afore_sources::setup::Additions::Server(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Additions>(); } };

use afore_sources::setup::CommandFiles as _;
const _: () = { fn check(value: afore_sources::setup::CommandFiles) -> fn(&afore_sources::setup::SlashCommand<'_>) -> Vec<(String, String)> { value } };

use afore_sources::setup::Field as _;
const _: () = { fn check() -> afore_sources::setup::Field { afore_sources::setup::Field::Flag { 0: any::<bool>() } } };
const _: () = { fn check() -> afore_sources::setup::Field { afore_sources::setup::Field::Flag(any(), ) } };
const _: () = { fn check() -> afore_sources::setup::Field { afore_sources::setup::Field::Text { 0: any::<&'static str>() } } };
const _: () = { fn check() -> afore_sources::setup::Field { afore_sources::setup::Field::Text(any(), ) } };
const _: () = { fn check() -> afore_sources::setup::Field { afore_sources::setup::Field::List { 0: any::<&'static [&'static str]>() } } };
const _: () = { fn check() -> afore_sources::setup::Field { afore_sources::setup::Field::List(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Field>(); } };

use afore_sources::setup::Folder as _;
const _: () = { fn check(value: &afore_sources::setup::Folder) { let _: *const &'static str = &raw const value.usual; let _: *const &'static str = &raw const value.variable; let _: *const Option<&'static str> = &raw const value.below; } };
const _: () = { const fn check(a0: &'static str) -> afore_sources::setup::Folder { <afore_sources::setup::Folder>::home(a0) } };
const _: () = { const fn check(a0: &'static str, a1: &'static str) -> afore_sources::setup::Folder { <afore_sources::setup::Folder>::config(a0, a1) } };
const _: () = { const fn check(a0: afore_sources::setup::Folder, a1: &'static str) -> afore_sources::setup::Folder { <afore_sources::setup::Folder>::moved_by(a0, a1) } };
const _: () = { const fn check(a0: afore_sources::setup::Folder, a1: &'static str, a2: &'static str) -> afore_sources::setup::Folder { <afore_sources::setup::Folder>::moved_below(a0, a1, a2) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Folder>(); } };

use afore_sources::setup::MARK as _;
const _: () = { fn check() { let _: &&str = &afore_sources::setup::MARK; } };

use afore_sources::setup::ServerEntry as _;
const _: () = { fn check(value: &afore_sources::setup::ServerEntry) { let _: *const &'static [&'static str] = &raw const value.within; let _: *const bool = &raw const value.is_list; let _: *const &'static str = &raw const value.program; let _: *const Option<&'static str> = &raw const value.arguments; let _: *const &'static str = &raw const value.variables; let _: *const &'static [(&'static str, afore_sources::setup::Field)] = &raw const value.fields; let _: *const bool = &raw const value.needs_file; } };
const _: afore_sources::setup::ServerEntry = <afore_sources::setup::ServerEntry>::USUAL;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::ServerEntry>(); } };

use afore_sources::setup::SettingsFile as _;
const _: () = { fn check(value: &afore_sources::setup::SettingsFile) { let _: *const fn(&std::path::Path, bool) -> std::path::PathBuf = &raw const value.path; let _: *const afore_sources::setup::Additions = &raw const value.content; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::SettingsFile>(); } };

use afore_sources::setup::Setup as _;
const _: () = { fn check(value: &afore_sources::setup::Setup) { let _: *const afore_sources::setup::Folder = &raw const value.folder; let _: *const Option<afore_sources::setup::Folder> = &raw const value.data_folder; let _: *const &'static [afore_sources::setup::SettingsFile] = &raw const value.files; let _: *const Option<&'static str> = &raw const value.skills; let _: *const Option<afore_sources::setup::Adapter> = &raw const value.adapter; let _: *const Option<afore_sources::setup::CommandFiles> = &raw const value.command_files; let _: *const Option<afore_sources::setup::Switch> = &raw const value.hooks_switch; let _: *const afore_sources::setup::Variables = &raw const value.variables; let _: *const Option<afore_sources::setup::Trust> = &raw const value.trust; let _: *const Option<afore_sources::setup::Activity> = &raw const value.activity; let _: *const afore_sources::setup::WindowsShell = &raw const value.windows_shell; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Setup>(); } };

use afore_sources::setup::SlashCommand as _;
const _: () = { fn check<'a>() -> afore_sources::setup::SlashCommand<'a> { afore_sources::setup::SlashCommand { name: any::<&'a str>(), description: any::<&'a str>(), body: any::<&'a str>() } } };
const _: () = { fn check<'a>(value: &afore_sources::setup::SlashCommand<'a>) { let _: *const &'a str = &raw const value.name; let _: *const &'a str = &raw const value.description; let _: *const &'a str = &raw const value.body; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::SlashCommand<'a>>(); } };

use afore_sources::setup::Switch as _;
const _: () = { fn check(value: &afore_sources::setup::Switch) { let _: *const &'static str = &raw const value.file; let _: *const &'static str = &raw const value.pointer; let _: *const bool = &raw const value.off; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Switch>(); } };

use afore_sources::setup::Trust as _;
const _: () = { fn check(value: &afore_sources::setup::Trust) { let _: *const &'static str = &raw const value.file; let _: *const &'static str = &raw const value.advice; let _: *const &'static str = &raw const value.complaint; let _: *const &'static [&'static str] = &raw const value.arguments; let _: *const fn(&std::path::Path, &serde_json::Value) -> Vec<serde_json::Value> = &raw const value.question; let _: *const fn(&serde_json::Value) -> bool = &raw const value.is_answer; let _: *const fn(&serde_json::Value) -> Vec<&str> = &raw const value.skipped_commands; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Trust>(); } };

use afore_sources::setup::Variables as _;
const _: () = { fn check() -> afore_sources::setup::Variables { afore_sources::setup::Variables::Inherited {  } } };
const _: () = { fn check() -> afore_sources::setup::Variables { afore_sources::setup::Variables::Inherited } };
const _: () = { fn check() -> afore_sources::setup::Variables { afore_sources::setup::Variables::Listed {  } } };
const _: () = { fn check() -> afore_sources::setup::Variables { afore_sources::setup::Variables::Listed } };
const _: () = { fn check() -> afore_sources::setup::Variables { afore_sources::setup::Variables::Referenced {  } } };
const _: () = { fn check() -> afore_sources::setup::Variables { afore_sources::setup::Variables::Referenced } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::Variables>(); } };

use afore_sources::setup::WindowsShell as _;
const _: () = { fn check() -> afore_sources::setup::WindowsShell { afore_sources::setup::WindowsShell::Bash {  } } };
const _: () = { fn check() -> afore_sources::setup::WindowsShell { afore_sources::setup::WindowsShell::Bash } };
const _: () = { fn check() -> afore_sources::setup::WindowsShell { afore_sources::setup::WindowsShell::PowerShell {  } } };
const _: () = { fn check() -> afore_sources::setup::WindowsShell { afore_sources::setup::WindowsShell::PowerShell } };
const _: () = { fn check() -> afore_sources::setup::WindowsShell { afore_sources::setup::WindowsShell::Cmd {  } } };
const _: () = { fn check() -> afore_sources::setup::WindowsShell { afore_sources::setup::WindowsShell::Cmd } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sources::setup::WindowsShell>(); } };

use afore_sources::setup::by_system as _;
const _: () = { const fn check(a0: &'static str, a1: &'static str, a2: &'static str) -> &'static str { afore_sources::setup::by_system(a0, a1, a2) } };

use afore_sources::shell_command as _;
const _: fn(&str, &serde_json::Value) -> Option<String> = afore_sources::shell_command;

use afore_steps::Action as _;
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Shell {  } } };
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Shell } };
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Edit {  } } };
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Edit } };
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Read {  } } };
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Read } };
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Other {  } } };
const _: () = { fn check() -> afore_steps::Action { afore_steps::Action::Other } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Action>(); } };

use afore_steps::Commit as _;
const _: () = { fn check(value: &afore_steps::Commit) { let _: *const usize = &raw const value.step; let _: *const Option<String> = &raw const value.hash; let _: *const Option<String> = &raw const value.branch; let _: *const String = &raw const value.subject; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Commit>(); } };

use afore_steps::Directive as _;
const _: () = { fn check(value: &afore_steps::Directive) { let _: *const usize = &raw const value.message; let _: *const String = &raw const value.text; let _: *const bool = &raw const value.is_standing; let _: *const Option<String> = &raw const value.refused; let _: *const Vec<usize> = &raw const value.evidence; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Directive>(); } };

use afore_steps::ErrorPattern as _;
const _: fn(&str) -> Option<afore_steps::ErrorPattern> = <afore_steps::ErrorPattern>::of;
const _: fn(afore_steps::ErrorPattern) -> Option<afore_steps::ErrorPattern> = <afore_steps::ErrorPattern>::specific;
const _: () = { fn check(a0: &afore_steps::ErrorPattern) -> impl std::iter::Iterator<Item = String> { <afore_steps::ErrorPattern>::queries(a0) } };
const _: fn(&afore_steps::ErrorPattern, &str) -> afore_steps::Likeness = <afore_steps::ErrorPattern>::likeness;
const _: fn(&afore_steps::ErrorPattern, &str) -> bool = <afore_steps::ErrorPattern>::is_wholly_in;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::ErrorPattern>(); } };

use afore_steps::Exchange as _;
const _: () = { fn check(value: &afore_steps::Exchange) { let _: *const Option<usize> = &raw const value.request; let _: *const std::ops::Range<usize> = &raw const value.messages; let _: *const std::ops::Range<usize> = &raw const value.steps; let _: *const Option<usize> = &raw const value.last_words; let _: *const bool = &raw const value.is_answered; let _: *const bool = &raw const value.is_interrupted; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Exchange>(); } };

use afore_steps::FileFate as _;
const _: () = { fn check() -> afore_steps::FileFate { afore_steps::FileFate::Edited {  } } };
const _: () = { fn check() -> afore_steps::FileFate { afore_steps::FileFate::Edited } };
const _: () = { fn check() -> afore_steps::FileFate { afore_steps::FileFate::Written {  } } };
const _: () = { fn check() -> afore_steps::FileFate { afore_steps::FileFate::Written } };
const _: () = { fn check() -> afore_steps::FileFate { afore_steps::FileFate::Deleted {  } } };
const _: () = { fn check() -> afore_steps::FileFate { afore_steps::FileFate::Deleted } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::FileFate>(); } };

use afore_steps::Fix as _;
const _: () = { fn check(value: &afore_steps::Fix) { let _: *const Vec<usize> = &raw const value.steps; let _: *const Vec<usize> = &raw const value.remedies; let _: *const Option<usize> = &raw const value.explanation; let _: *const Option<usize> = &raw const value.passed; let _: *const bool = &raw const value.is_direct; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Fix>(); } };

use afore_steps::Invocation as _;
const _: () = { fn check(value: &afore_steps::Invocation) { let _: *const String = &raw const value.text; let _: *const String = &raw const value.stem; let _: *const String = &raw const value.task; let _: *const Vec<String> = &raw const value.operands; let _: *const afore_steps::Purpose = &raw const value.purpose; let _: *const Option<String> = &raw const value.folder; let _: *const bool = &raw const value.is_harmful; let _: *const bool = &raw const value.is_repeatable; let _: *const bool = &raw const value.decides_status; } };
const _: fn(&afore_steps::Invocation) -> bool = <afore_steps::Invocation>::is_narrowed;
const _: fn(&afore_steps::Invocation) -> bool = <afore_steps::Invocation>::is_routine;
const _: fn(&afore_steps::Invocation, &afore_steps::Invocation) -> bool = <afore_steps::Invocation>::covers;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Invocation>(); } };

use afore_steps::Likeness as _;
const _: () = { fn check(value: &afore_steps::Likeness) { let _: *const f32 = &raw const value.share; let _: *const bool = &raw const value.is_same; let _: *const String = &raw const value.line; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Likeness>(); } };

use afore_steps::Outcome as _;
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Passed {  } } };
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Passed } };
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Failed {  } } };
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Failed } };
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Refused {  } } };
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Refused } };
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Unknown {  } } };
const _: () = { fn check() -> afore_steps::Outcome { afore_steps::Outcome::Unknown } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Outcome>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_steps::Outcome>(); } };

use afore_steps::Output as _;
const _: () = { fn check(value: &afore_steps::Output) { let _: *const String = &raw const value.text; let _: *const afore_steps::Outcome = &raw const value.outcome; } };
const _: fn(&str, bool, &[afore_steps::Invocation]) -> afore_steps::Output = <afore_steps::Output>::read;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Output>(); } };

use afore_steps::Purpose as _;
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Test {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Test } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Lint {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Lint } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Types {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Types } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Build {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Build } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Format {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Format } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Install {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Install } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Versioning {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Versioning } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Housekeeping {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Housekeeping } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Other {  } } };
const _: () = { fn check() -> afore_steps::Purpose { afore_steps::Purpose::Other } };
const _: fn(afore_steps::Purpose) -> bool = <afore_steps::Purpose>::is_check;
const _: fn(afore_steps::Purpose) -> &'static str = <afore_steps::Purpose>::name;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Purpose>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_steps::Purpose>(); } };

use afore_steps::RULES_VERSION as _;
const _: () = { fn check() { let _: &u32 = &afore_steps::RULES_VERSION; } };

use afore_steps::Replacement as _;
const _: () = { fn check(value: &afore_steps::Replacement) { let _: *const String = &raw const value.old; let _: *const String = &raw const value.new; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Replacement>(); } };

use afore_steps::Rewrite as _;
const _: () = { fn check(value: &afore_steps::Rewrite) { let _: *const String = &raw const value.path; let _: *const Option<String> = &raw const value.moved_to; let _: *const afore_steps::FileFate = &raw const value.fate; let _: *const Vec<afore_steps::Replacement> = &raw const value.replacements; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Rewrite>(); } };

use afore_steps::Skimmer as _;
const _: fn(bool) -> afore_steps::Skimmer = <afore_steps::Skimmer>::new;
const _: fn(&mut afore_steps::Skimmer) -> bool = <afore_steps::Skimmer>::needs_result;
const _: fn(&mut afore_steps::Skimmer, afore_model::Message) -> () = <afore_steps::Skimmer>::push;
const _: fn(afore_steps::Skimmer) -> afore_steps::Timeline = <afore_steps::Skimmer>::finish;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Skimmer>(); } };

use afore_steps::Step as _;
const _: () = { fn check(value: &afore_steps::Step) { let _: *const usize = &raw const value.call; let _: *const Option<usize> = &raw const value.result; let _: *const afore_steps::Action = &raw const value.action; let _: *const Vec<afore_steps::Invocation> = &raw const value.invocations; let _: *const afore_steps::Outcome = &raw const value.outcome; } };
const _: () = { fn check<'this>(a0: &'this afore_steps::Step) -> impl std::iter::Iterator<Item = &'this afore_steps::Invocation> + std::clone::Clone { <afore_steps::Step>::subjects(a0) } };
const _: fn(&afore_steps::Step) -> bool = <afore_steps::Step>::is_check;
const _: fn(&afore_steps::Step) -> bool = <afore_steps::Step>::is_change;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Step>(); } };

use afore_steps::Timeline as _;
const _: () = { fn check(value: &afore_steps::Timeline) { let _: *const Vec<afore_model::Message> = &raw const value.messages; let _: *const Vec<afore_steps::Exchange> = &raw const value.exchanges; let _: *const Vec<afore_steps::Step> = &raw const value.steps; } };
const _: fn(&afore_steps::Timeline, std::ops::Range<usize>) -> Vec<afore_steps::Commit> = <afore_steps::Timeline>::commits;
const _: fn(&afore_steps::Timeline) -> Option<String> = <afore_steps::Timeline>::last_branch;
const _: fn(&afore_steps::Timeline) -> Vec<afore_steps::Directive> = <afore_steps::Timeline>::directives;
const _: fn(&afore_steps::Timeline, usize, &afore_steps::ErrorPattern) -> Option<afore_steps::Fix> = <afore_steps::Timeline>::fix_of;
const _: fn(Vec<afore_model::Message>) -> afore_steps::Timeline = <afore_steps::Timeline>::new;
const _: fn(Vec<afore_model::Message>) -> afore_steps::Timeline = <afore_steps::Timeline>::continuing;
const _: fn(&afore_steps::Timeline, &afore_steps::Step) -> bool = <afore_steps::Timeline>::is_plan;
const _: for<'borrow> fn(&'borrow afore_steps::Timeline, usize) -> Option<&'borrow afore_steps::Exchange> = <afore_steps::Timeline>::exchange_of;
const _: fn(&afore_steps::Timeline, usize) -> Option<usize> = <afore_steps::Timeline>::step_of;
const _: fn(&afore_steps::Timeline, usize) -> bool = <afore_steps::Timeline>::is_report;
const _: fn(&afore_steps::Timeline, &afore_steps::Step) -> String = <afore_steps::Timeline>::output_of;
const _: () = { fn check<'this>(a0: &'this afore_steps::Timeline, a1: &afore_steps::Step) -> impl std::iter::Iterator<Item = &'this str> { <afore_steps::Timeline>::files_changed_by(a0, a1) } };
const _: for<'borrow> fn(&'borrow afore_steps::Timeline, std::ops::Range<usize>) -> Vec<(&'borrow str, usize)> = <afore_steps::Timeline>::files_changed;
const _: fn(&afore_steps::Timeline, usize) -> Option<usize> = <afore_steps::Timeline>::words_before;
const _: fn(&afore_steps::Timeline) -> Vec<afore_steps::Todo> = <afore_steps::Timeline>::open_todos;
const _: for<'borrow> fn(&'borrow afore_steps::Timeline, std::ops::Range<usize>) -> Vec<&'borrow afore_steps::Step> = <afore_steps::Timeline>::failing_checks;
const _: fn(&afore_steps::Timeline) -> std::ops::Range<usize> = <afore_steps::Timeline>::steps_since_commit;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Timeline>(); } };

use afore_steps::Todo as _;
const _: () = { fn check(value: &afore_steps::Todo) { let _: *const String = &raw const value.text; let _: *const String = &raw const value.status; let _: *const usize = &raw const value.call; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_steps::Todo>(); } };

use afore_steps::added_lines as _;
const _: fn(&str) -> Vec<String> = afore_steps::added_lines;

use afore_steps::argument as _;
const _: () = { fn check<'a>(a0: &'a str, a1: &str) -> Option<&'a str> { afore_steps::argument(a0, a1) } };

use afore_steps::has_clean_tally as _;
const _: fn(&str) -> bool = afore_steps::has_clean_tally;

use afore_steps::invocations as _;
const _: fn(&str) -> Vec<afore_steps::Invocation> = afore_steps::invocations;

use afore_steps::is_error_message as _;
const _: fn(&str) -> bool = afore_steps::is_error_message;

use afore_steps::printed_text as _;
const _: fn(&str) -> String = afore_steps::printed_text;

use afore_steps::relative_path as _;
const _: fn(&str, Option<&str>) -> Option<String> = afore_steps::relative_path;

use afore_steps::rewrites as _;
const _: fn(&afore_model::Message) -> Vec<afore_steps::Rewrite> = afore_steps::rewrites;

use afore_steps::tally as _;
const _: fn(&str) -> Option<&str> = afore_steps::tally;

use afore_steps::telling_lines as _;
const _: fn(&str) -> Vec<&str> = afore_steps::telling_lines;

use afore_store::Bulk as _;
const _: fn(&afore_store::Bulk, std::time::Instant) -> bool = <afore_store::Bulk>::should_give_way;
const _: fn(&mut afore_store::Bulk, &afore_store::Tables) -> () = <afore_store::Bulk>::after_commit;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Bulk>(); } };

use afore_store::CacheSize as _;
const _: () = { fn check() { fn has<Own: ?Sized + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::CacheSize>(); } };

use afore_store::Cell as _;
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Null {  } } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Null } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Integer { 0: any::<i64>() } } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Integer(any(), ) } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Text { 0: any::<String>() } } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Text(any(), ) } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Bytes { 0: any::<Vec<u8>>() } } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Bytes(any(), ) } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Integers { 0: any::<Vec<i64>>() } } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Integers(any(), ) } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Ids { 0: any::<Vec<afore_model::Id>>() } } };
const _: () = { fn check() -> afore_store::Cell { afore_store::Cell::Ids(any(), ) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Cell>(); } };

use afore_store::Changes as _;
const _: () = { fn check() -> afore_store::Changes { afore_store::Changes { touched: any::<Vec<i64>>(), added: any::<std::ops::RangeInclusive<i64>>() } } };
const _: () = { fn check(value: &afore_store::Changes) { let _: *const Vec<i64> = &raw const value.touched; let _: *const std::ops::RangeInclusive<i64> = &raw const value.added; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Changes>(); } };

use afore_store::Cursor as _;
const _: () = { fn check() -> afore_store::Cursor { afore_store::Cursor { path: any::<String>(), stamp: any::<i64>(), settings: any::<i64>(), position: any::<Vec<u8>>(), damaged: any::<i64>(), unknown: any::<i64>(), problem: any::<Option<String>>() } } };
const _: () = { fn check(value: &afore_store::Cursor) { let _: *const String = &raw const value.path; let _: *const i64 = &raw const value.stamp; let _: *const i64 = &raw const value.settings; let _: *const Vec<u8> = &raw const value.position; let _: *const i64 = &raw const value.damaged; let _: *const i64 = &raw const value.unknown; let _: *const Option<String> = &raw const value.problem; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Cursor>(); } };

use afore_store::Database as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_store::Database for Custom { fn session(self: &Self) -> Box<dyn afore_store::Session> { any() } }
    const _: fn(&Custom) -> Box<dyn afore_store::Session> = <Custom as afore_store::Database>::session;
};
const _: () = { fn check(_: &dyn afore_store::Database) {} };

use afore_store::Draft as _;
const _: () = { fn check(value: &afore_store::Draft) { let _: *const afore_model::Id = &raw const value.item; let _: *const afore_model::Time = &raw const value.time; } };
const _: () = { fn check(a0: afore_model::Id, a1: afore_model::Time, a2: impl std::convert::Into<afore_model::Body>) -> afore_store::Draft { <afore_store::Draft>::new(a0, a1, a2) } };
const _: for<'borrow> fn(&'borrow afore_store::Draft) -> &'borrow afore_model::Body = <afore_store::Draft>::body;
const _: fn(afore_store::Draft) -> afore_model::Body = <afore_store::Draft>::into_body;
const _: fn(&afore_store::Draft) -> i64 = <afore_store::Draft>::fingerprint;
const _: fn(&afore_store::Draft, &afore_store::Item) -> bool = <afore_store::Draft>::repeats;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Draft>(); } };

use afore_store::Durability as _;
const _: () = { fn check() -> afore_store::Durability { afore_store::Durability::Now {  } } };
const _: () = { fn check() -> afore_store::Durability { afore_store::Durability::Now } };
const _: () = { fn check() -> afore_store::Durability { afore_store::Durability::Later {  } } };
const _: () = { fn check() -> afore_store::Durability { afore_store::Durability::Later } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Durability>(); } };

use afore_store::Erasures as _;
const _: () = { fn check(value: &afore_store::Erasures) { let _: *const Vec<(i64, afore_model::Id, Option<afore_model::Kind>)> = &raw const value.items; } };
const _: fn(&afore_store::Erasures, afore_model::Kind) -> bool = <afore_store::Erasures>::has;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Erasures>(); } };

use afore_store::Facets as _;
const _: () = { fn check() -> afore_store::Facets { afore_store::Facets { traits: any::<afore_store::ItemFlags>(), scope: any::<i64>(), time: any::<afore_model::Time>(), thread: any::<i64>(), turn: any::<i64>() } } };
const _: () = { fn check(value: &afore_store::Facets) { let _: *const afore_store::ItemFlags = &raw const value.traits; let _: *const i64 = &raw const value.scope; let _: *const afore_model::Time = &raw const value.time; let _: *const i64 = &raw const value.thread; let _: *const i64 = &raw const value.turn; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Facets>(); } };

use afore_store::FileLock as _;
const _: fn(&std::path::Path, std::time::Duration) -> afore_model::Result<Option<afore_store::FileLock>> = <afore_store::FileLock>::acquire;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::FileLock>(); } };

use afore_store::FileMention as _;
const _: () = { fn check() -> afore_store::FileMention { afore_store::FileMention { item: any::<afore_store::Item>(), path: any::<String>(), changed: any::<bool>() } } };
const _: () = { fn check(value: &afore_store::FileMention) { let _: *const afore_store::Item = &raw const value.item; let _: *const String = &raw const value.path; let _: *const bool = &raw const value.changed; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::FileMention>(); } };

use afore_store::Gap as _;
const _: () = { fn check() -> afore_store::Gap { afore_store::Gap { item: any::<afore_model::Id>(), digest: any::<[u8; 32]>() } } };
const _: () = { fn check(value: &afore_store::Gap) { let _: *const afore_model::Id = &raw const value.item; let _: *const [u8; 32] = &raw const value.digest; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Gap>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::Gap>(); } };

use afore_store::Grant as _;
const _: () = { fn check() -> afore_store::Grant { afore_store::Grant { device: any::<String>(), write: any::<bool>(), global: any::<bool>(), projects: any::<Option<afore_store::ProjectSet>>() } } };
const _: () = { fn check(value: &afore_store::Grant) { let _: *const String = &raw const value.device; let _: *const bool = &raw const value.write; let _: *const bool = &raw const value.global; let _: *const Option<afore_store::ProjectSet> = &raw const value.projects; } };
const _: fn(&afore_store::Grant, afore_model::Id, Option<&afore_model::Scope>) -> bool = <afore_store::Grant>::may_read;
const _: fn(&afore_store::Grant, afore_model::Id, Option<&afore_model::Scope>) -> bool = <afore_store::Grant>::may_write;
const _: fn(&afore_store::Grant) -> bool = <afore_store::Grant>::is_unrestricted;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Grant>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::Grant>(); } };

use afore_store::Imprint as _;
const _: () = { fn check(value: &afore_store::Imprint) { let _: *const afore_model::Id = &raw const value.item; let _: *const Vec<i64> = &raw const value.sought; let _: *const Vec<i64> = &raw const value.telling; let _: *const Vec<i64> = &raw const value.faint; } };
const _: fn(afore_model::Id, &[afore_model::Body], &[&str]) -> afore_store::Imprint = <afore_store::Imprint>::of;
const _: fn(char) -> bool = <afore_store::Imprint>::is_inside_word;
const _: fn(&afore_model::Body, &str) -> bool = <afore_store::Imprint>::is_heading;
const _: () = { fn check(a0: &str, a1: impl std::ops::FnMut(i64, std::ops::RangeInclusive<usize>)) -> () { <afore_store::Imprint>::each_hash(a0, a1) } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Imprint>(); } };

use afore_store::Item as _;
const _: () = { fn check() -> afore_store::Item { afore_store::Item { row: any::<i64>(), id: any::<afore_model::Id>(), record: any::<i64>(), state: any::<afore_store::State>(), facets: any::<afore_store::Facets>(), parent: any::<Option<i64>>(), fingerprint: any::<i64>() } } };
const _: () = { fn check(value: &afore_store::Item) { let _: *const i64 = &raw const value.row; let _: *const afore_model::Id = &raw const value.id; let _: *const i64 = &raw const value.record; let _: *const afore_store::State = &raw const value.state; let _: *const afore_store::Facets = &raw const value.facets; let _: *const Option<i64> = &raw const value.parent; let _: *const i64 = &raw const value.fingerprint; } };
const _: fn(&afore_store::Item) -> afore_model::Result<afore_model::Kind> = <afore_store::Item>::kind;
const _: fn(&afore_store::Item) -> bool = <afore_store::Item>::is_findable;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Item>(); } };

use afore_store::ItemFlags as _;
const _: () = { fn check() -> afore_store::ItemFlags { afore_store::ItemFlags { 0: any::<u32>() } } };
const _: () = { fn check() -> afore_store::ItemFlags { afore_store::ItemFlags(any(), ) } };
const _: () = { fn check(value: &afore_store::ItemFlags) { let _: *const u32 = &raw const value.0; } };
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Kind> = <afore_store::ItemFlags>::kind;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Role> = <afore_store::ItemFlags>::role;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Part> = <afore_store::ItemFlags>::part;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::NoteKind> = <afore_store::ItemFlags>::note_kind;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Harness> = <afore_store::ItemFlags>::harness;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_subagent;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_automated;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_prose;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_searchable;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::ItemFlags>(); } };

use afore_store::Journal as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_store::Journal for Custom { fn begin(self: &Self) -> afore_model::Result<Box<dyn afore_store::JournalEntry + '_>> { any() } }
    const _: for<'borrow> fn(&'borrow Custom) -> afore_model::Result<Box<dyn afore_store::JournalEntry + 'borrow>> = <Custom as afore_store::Journal>::begin;
};
const _: () = { fn check(_: &dyn afore_store::Journal) {} };

use afore_store::JournalEntry as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_store::JournalEntry for Custom { fn publish(self: &mut Self, _: &afore_store::Writer<'_>, _: &[i64]) -> afore_model::Result<()> { any() } }
    const _: fn(&mut Custom, &afore_store::Writer<'_>, &[i64]) -> afore_model::Result<()> = <Custom as afore_store::JournalEntry>::publish;
};
const _: () = { fn check(_: &dyn afore_store::JournalEntry) {} };

use afore_store::Label as _;
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Kind { 0: any::<afore_model::Kind>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Kind(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Tag { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Tag(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Topic { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Topic(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Pinned {  } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Pinned } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Rule {  } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Rule } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Refers { 0: any::<afore_model::Id>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Refers(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Supersedes { 0: any::<afore_model::Id>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Supersedes(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Text { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Text(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Title { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Title(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Session { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Session(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Entity { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Entity(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::MailTo { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::MailTo(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::MailFrom { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::MailFrom(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Thread { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Thread(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Answers { 0: any::<afore_model::Id>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Answers(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Carries { 0: any::<afore_model::Id>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Carries(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Formerly { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Formerly(any(), ) } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Copies { 0: any::<&'a str>() } } };
const _: () = { fn check<'a>() -> afore_store::Label<'a> { afore_store::Label::Copies(any(), ) } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Label<'a>>(); } };

use afore_store::Lane as _;
const _: () = { fn check() -> afore_store::Lane { afore_store::Lane::Scope { 0: any::<afore_model::Id>() } } };
const _: () = { fn check() -> afore_store::Lane { afore_store::Lane::Scope(any(), ) } };
const _: () = { fn check() -> afore_store::Lane { afore_store::Lane::Mail {  } } };
const _: () = { fn check() -> afore_store::Lane { afore_store::Lane::Mail } };
const _: () = { fn check() -> afore_store::Lane { afore_store::Lane::Everything {  } } };
const _: () = { fn check() -> afore_store::Lane { afore_store::Lane::Everything } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Lane>(); } };

use afore_store::Mark as _;
const _: () = { fn check() -> afore_store::Mark { afore_store::Mark { length: any::<i64>(), hash: any::<[u8; 32]>() } } };
const _: () = { fn check(value: &afore_store::Mark) { let _: *const i64 = &raw const value.length; let _: *const [u8; 32] = &raw const value.hash; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Mark>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::Mark>(); } };

use afore_store::News as _;
const _: () = { fn check(value: &afore_store::News) { let _: *const afore_model::Id = &raw const value.scope; let _: *const Option<afore_model::Scope> = &raw const value.first; let _: *const String = &raw const value.kind; let _: *const i64 = &raw const value.newest; let _: *const bool = &raw const value.revises; } };
const _: fn(&afore_store::News, &afore_store::Grant) -> bool = <afore_store::News>::concerns;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::News>(); } };

use afore_store::OpenedRun as _;
const _: () = { fn check<'a>(value: &afore_store::OpenedRun<'a>) { let _: *const &'a afore_store::Run = &raw const value.run; } };
const _: () = { fn check<'own, 'this>(a0: &'this afore_store::OpenedRun<'own>) -> impl std::iter::Iterator<Item = (&'this afore_model::Envelope, Option<&'this afore_model::Body>)> { <afore_store::OpenedRun<'own>>::records(a0) } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::OpenedRun<'a>>(); } };

use afore_store::Origin as _;
const _: () = { fn check(value: afore_store::Origin) -> [u8; 32] { value } };

use afore_store::Packed as _;
const _: () = { fn check(value: &afore_store::Packed) { let _: *const afore_model::Id = &raw const value.item; let _: *const Option<Vec<u8>> = &raw const value.payload; } };
const _: fn(&afore_store::Packed) -> Option<afore_store::Gap> = <afore_store::Packed>::gap;
const _: fn(&afore_store::Packed) -> bool = <afore_store::Packed>::is_link;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Packed>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::Packed>(); } };

use afore_store::PlacedMessage as _;
const _: () = { fn check(value: &afore_store::PlacedMessage) { let _: *const afore_store::Item = &raw const value.item; let _: *const Option<usize> = &raw const value.follows; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::PlacedMessage>(); } };

use afore_store::Position as _;
const _: () = { fn check() -> afore_store::Position { afore_store::Position { arrival: any::<i64>(), witness: any::<afore_model::Id>() } } };
const _: () = { fn check(value: &afore_store::Position) { let _: *const i64 = &raw const value.arrival; let _: *const afore_model::Id = &raw const value.witness; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Position>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::Position>(); } };

use afore_store::ProjectSet as _;
const _: () = { fn check() -> afore_store::ProjectSet { afore_store::ProjectSet { names: any::<Vec<String>>(), ids: any::<Vec<afore_model::Id>>(), awaited: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_store::ProjectSet) { let _: *const Vec<String> = &raw const value.names; let _: *const Vec<afore_model::Id> = &raw const value.ids; let _: *const Vec<String> = &raw const value.awaited; } };
const _: fn(&afore_store::ProjectSet, &afore_model::Scope) -> bool = <afore_store::ProjectSet>::covers;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::ProjectSet>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::ProjectSet>(); } };

use afore_store::Rebuilt as _;
const _: () = { fn check(value: &afore_store::Rebuilt) { let _: *const u64 = &raw const value.records; let _: *const u64 = &raw const value.items_before; let _: *const u64 = &raw const value.items; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Rebuilt>(); } };

use afore_store::Receipt as _;
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Stored {  } } };
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Stored } };
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Behind {  } } };
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Behind } };
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Ahead {  } } };
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Ahead } };
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Unsigned {  } } };
const _: () = { fn check() -> afore_store::Receipt { afore_store::Receipt::Unsigned } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Receipt>(); } };

use afore_store::Revision as _;
const _: () = { fn check() -> afore_store::Revision { afore_store::Revision { envelope: any::<afore_model::Envelope>(), body: any::<afore_model::Body>() } } };
const _: () = { fn check(value: &afore_store::Revision) { let _: *const afore_model::Envelope = &raw const value.envelope; let _: *const afore_model::Body = &raw const value.body; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Revision>(); } };

use afore_store::Run as _;
const _: () = { fn check(value: &afore_store::Run) { let _: *const afore_store::SeriesId = &raw const value.series; let _: *const i64 = &raw const value.start; let _: *const Vec<afore_store::Packed> = &raw const value.records; } };
const _: fn(afore_model::Id, Vec<Vec<afore_store::Packed>>) -> Vec<afore_store::Run> = <afore_store::Run>::repeating;
const _: fn(&afore_store::Run) -> bool = <afore_store::Run>::is_copy;
const _: fn(&afore_store::Run) -> i64 = <afore_store::Run>::end;
const _: fn(&afore_store::Run) -> usize = <afore_store::Run>::bytes;
const _: for<'borrow> fn(&'borrow afore_store::Run) -> afore_model::Result<afore_store::OpenedRun<'borrow>> = <afore_store::Run>::open;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Run>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::Run>(); } };

use afore_store::Salvaged as _;
const _: () = { fn check(value: &afore_store::Salvaged) { let _: *const u64 = &raw const value.recovered; let _: *const u64 = &raw const value.lost; let _: *const bool = &raw const value.has_all_settings; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Salvaged>(); } };

use afore_store::ScopeRow as _;
const _: () = { fn check() -> afore_store::ScopeRow { afore_store::ScopeRow { row: any::<i64>(), id: any::<afore_model::Id>(), clock: any::<afore_model::Clock>(), scope: any::<afore_model::Scope>() } } };
const _: () = { fn check(value: &afore_store::ScopeRow) { let _: *const i64 = &raw const value.row; let _: *const afore_model::Id = &raw const value.id; let _: *const afore_model::Clock = &raw const value.clock; let _: *const afore_model::Scope = &raw const value.scope; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::ScopeRow>(); } };

use afore_store::Series as _;
const _: () = { fn check() -> afore_store::Series { afore_store::Series { id: any::<afore_store::SeriesId>(), head: any::<afore_store::Mark>(), source: any::<Option<afore_model::Id>>() } } };
const _: () = { fn check(value: &afore_store::Series) { let _: *const afore_store::SeriesId = &raw const value.id; let _: *const afore_store::Mark = &raw const value.head; let _: *const Option<afore_model::Id> = &raw const value.source; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Series>(); } };

use afore_store::SeriesId as _;
const _: () = { fn check() -> afore_store::SeriesId { afore_store::SeriesId { origin: any::<afore_store::Origin>(), scope: any::<afore_model::Id>() } } };
const _: () = { fn check(value: &afore_store::SeriesId) { let _: *const afore_store::Origin = &raw const value.origin; let _: *const afore_model::Id = &raw const value.scope; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::Ord + std::cmp::PartialEq + std::cmp::PartialOrd + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::SeriesId>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::SeriesId>(); } };

use afore_store::Session as _;
const _: () = {
    #[derive(Debug)] struct Custom; impl afore_store::Session for Custom { fn rows(self: &mut Self, _: &str, _: &[afore_store::Cell]) -> afore_model::Result<Vec<Vec<afore_store::Cell>>> { any() } fn add(self: &mut Self, _: &'static str, _: Vec<afore_store::Cell>) -> afore_model::Result<()> { any() } fn begin_reading(self: &mut Self) -> afore_model::Result<()> { any() } fn begin_writing(self: &mut Self, _: afore_store::Lane) -> afore_model::Result<()> { any() } fn take_everything(self: &mut Self) -> afore_model::Result<()> { any() } fn take_filing(self: &mut Self) -> afore_model::Result<()> { any() } fn reserve_arrivals(self: &mut Self, _: usize) -> afore_model::Result<Vec<i64>> { any() } fn commit(self: &mut Self, _: &[afore_model::Id]) -> afore_model::Result<()> { any() } fn roll_back(self: &mut Self) -> () { any() } fn settled_arrival(self: &mut Self) -> afore_model::Result<i64> { any() } }
    const _: fn(&mut Custom, &str, &[afore_store::Cell]) -> afore_model::Result<Vec<Vec<afore_store::Cell>>> = <Custom as afore_store::Session>::rows;
    const _: fn(&mut Custom, &'static str, Vec<afore_store::Cell>) -> afore_model::Result<()> = <Custom as afore_store::Session>::add;
    const _: fn(&mut Custom) -> afore_model::Result<()> = <Custom as afore_store::Session>::begin_reading;
    const _: fn(&mut Custom, afore_store::Lane) -> afore_model::Result<()> = <Custom as afore_store::Session>::begin_writing;
    const _: fn(&mut Custom) -> afore_model::Result<()> = <Custom as afore_store::Session>::take_everything;
    const _: fn(&mut Custom) -> afore_model::Result<()> = <Custom as afore_store::Session>::take_filing;
    const _: fn(&mut Custom, usize) -> afore_model::Result<Vec<i64>> = <Custom as afore_store::Session>::reserve_arrivals;
    const _: fn(&mut Custom, &[afore_model::Id]) -> afore_model::Result<()> = <Custom as afore_store::Session>::commit;
    const _: fn(&mut Custom) -> () = <Custom as afore_store::Session>::roll_back;
    const _: fn(&mut Custom) -> afore_model::Result<i64> = <Custom as afore_store::Session>::settled_arrival;
};
const _: () = { fn check(_: &dyn afore_store::Session) {} };

use afore_store::SessionRow as _;
const _: () = { fn check() -> afore_store::SessionRow { afore_store::SessionRow { item: any::<afore_store::Item>(), updated: any::<afore_model::Time>() } } };
const _: () = { fn check(value: &afore_store::SessionRow) { let _: *const afore_store::Item = &raw const value.item; let _: *const afore_model::Time = &raw const value.updated; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::SessionRow>(); } };

use afore_store::SharedDatabase as _;
const _: fn(std::sync::Arc<dyn afore_store::Database>) -> afore_store::SharedDatabase = <afore_store::SharedDatabase>::new;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::SharedDatabase>(); } };

use afore_store::Shrinkage as _;
const _: () = { fn check(value: &afore_store::Shrinkage) { let _: *const u64 = &raw const value.had; let _: *const u64 = &raw const value.has; let _: *const std::path::PathBuf = &raw const value.file; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Shrinkage>(); } };

use afore_store::State as _;
const _: () = { fn check() -> afore_store::State { afore_store::State::Live {  } } };
const _: () = { fn check() -> afore_store::State { afore_store::State::Live } };
const _: () = { fn check() -> afore_store::State { afore_store::State::Trashed {  } } };
const _: () = { fn check() -> afore_store::State { afore_store::State::Trashed } };
const _: () = { fn check() -> afore_store::State { afore_store::State::Retired {  } } };
const _: () = { fn check() -> afore_store::State { afore_store::State::Retired } };
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::State>(); } };

use afore_store::Store as _;
const _: fn(&mut afore_store::Store, &afore_store::Grant) -> afore_model::Result<()> = <afore_store::Store>::limit_to;
const _: fn(&mut afore_store::Store, &afore_store::Grant, std::collections::BTreeSet<afore_model::Id>, i64) -> afore_model::Result<()> = <afore_store::Store>::limit_to_all_but;
const _: fn(&mut afore_store::Store) -> afore_model::Result<()> = <afore_store::Store>::lift_limit;
const _: () = { fn check<T>(a0: &mut afore_store::Store, a1: &afore_store::Tables, a2: impl std::ops::FnOnce(&afore_store::Tables) -> afore_model::Result<T>) -> afore_model::Result<T> { <afore_store::Store>::replace_with::<T>(a0, a1, a2) } };
const _: fn(&std::path::Path) -> afore_model::Result<afore_store::Store> = <afore_store::Store>::open;
const _: fn(&afore_store::SharedDatabase) -> afore_store::Store = <afore_store::Store>::on;
const _: fn(&afore_store::Store) -> afore_model::Result<afore_store::Store> = <afore_store::Store>::open_another;
const _: fn(&afore_store::Store) -> bool = <afore_store::Store>::is_read_only;
const _: fn(&afore_store::Store) -> afore_model::Result<()> = <afore_store::Store>::refuse_if_read_only;
const _: fn(&mut afore_store::Store) -> afore_model::Result<()> = <afore_store::Store>::shorten_lock_timeout;
const _: () = { fn check(a0: &mut afore_store::Store, a1: impl std::ops::FnOnce() -> String) -> afore_model::Result<String> { <afore_store::Store>::remembered_device(a0, a1) } };
const _: fn(&mut afore_store::Store) -> afore_model::Result<()> = <afore_store::Store>::take_new_origin;
const _: fn(&mut afore_store::Store) -> afore_model::Result<afore_store::Origin> = <afore_store::Store>::next_origin;
const _: fn(&mut afore_store::Store, &mut dyn std::ops::FnMut(u64)) -> afore_model::Result<afore_store::Rebuilt> = <afore_store::Store>::rebuild;
const _: fn(&mut afore_store::Store, afore_store::SeriesId, i64) -> afore_model::Result<()> = <afore_store::Store>::split_series;
const _: fn(&mut afore_store::Store, afore_model::Id, afore_store::SeriesId, (afore_store::Mark, afore_store::Mark), &rustc_hash::FxHashMap<i64, &afore_model::Error>) -> afore_model::Result<bool> = <afore_store::Store>::set_refused_apart;
const _: fn(&mut afore_store::Store, afore_model::Id, &afore_store::Grant) -> afore_model::Result<()> = <afore_store::Store>::withdraw_forbidden_markers;
const _: fn(&afore_store::Store, afore_model::Id) -> afore_model::Result<Vec<String>> = <afore_store::Store>::recent_withdrawals;
const _: fn(&mut afore_store::Store, &str, &[u8]) -> afore_model::Result<()> = <afore_store::Store>::register_lightly;
const _: fn(&mut afore_store::Store) -> afore_model::Result<()> = <afore_store::Store>::review_shared;
const _: fn(&mut afore_store::Store, &std::path::Path) -> afore_model::Result<afore_store::Salvaged> = <afore_store::Store>::salvage;
const _: fn(&mut afore_store::Store, &afore_store::Erasures, std::time::Duration) -> afore_model::Result<()> = <afore_store::Store>::scrub;
const _: fn(&mut afore_store::Store, &afore_store::Erasures) -> afore_model::Result<()> = <afore_store::Store>::finish_scrub;
const _: () = { fn check<T>(a0: &mut afore_store::Store, a1: afore_store::Durability, a2: impl std::ops::FnOnce(&mut afore_store::Writer<'_>) -> afore_model::Result<T>) -> afore_model::Result<T> { <afore_store::Store>::write::<T>(a0, a1, a2) } };
const _: () = { fn check<T>(a0: &mut afore_store::Store, a1: afore_store::Lane, a2: afore_store::Durability, a3: impl std::ops::FnOnce(&mut afore_store::Writer<'_>) -> afore_model::Result<T>) -> afore_model::Result<T> { <afore_store::Store>::write_in::<T>(a0, a1, a2, a3) } };
const _: () = { fn check<T>(a0: &mut afore_store::Store, a1: &[afore_store::OpenedRun<'_>], a2: impl std::ops::FnOnce(&mut afore_store::Writer<'_>) -> afore_model::Result<T>) -> afore_model::Result<T> { <afore_store::Store>::write_runs::<T>(a0, a1, a2) } };
const _: fn(&mut afore_store::Store, std::sync::Arc<dyn afore_store::Journal>) -> afore_model::Result<()> = <afore_store::Store>::write_through;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Unpin + std::ops::Deref<Target = afore_store::Tables>>() {} has::<afore_store::Store>(); } };

use afore_store::Tables as _;
const _: fn(&afore_store::Tables) -> bool = <afore_store::Tables>::is_limited;
const _: fn(&afore_store::Tables) -> bool = <afore_store::Tables>::is_visiting;
const _: fn(&afore_store::Tables, std::ops::RangeInclusive<i64>) -> afore_model::Result<Vec<String>> = <afore_store::Tables>::kinds_arrived;
const _: fn(&afore_store::Tables, afore_model::Id) -> afore_model::Result<Option<afore_model::Scope>> = <afore_store::Tables>::first_of_scope;
const _: fn(&afore_store::Tables) -> afore_model::Result<rustc_hash::FxHashMap<afore_model::Id, afore_model::Result<afore_model::Scope>>> = <afore_store::Tables>::firsts_of_scopes;
const _: () = { fn check<'a>(a0: &afore_store::Tables, a1: &afore_store::Grant, a2: impl std::iter::IntoIterator<Item = (&'a afore_model::Envelope, Option<&'a afore_model::Body>)>) -> afore_model::Result<()> { <afore_store::Tables>::admit(a0, a1, a2) } };
const _: fn(&afore_store::Tables, &afore_store::Grant, &afore_store::OpenedRun<'_>) -> afore_model::Result<Vec<(i64, afore_model::Error)>> = <afore_store::Tables>::refusals;
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::FnMut(&afore_model::Envelope, Option<&[u8]>) -> afore_model::Result<()>) -> afore_model::Result<()> { <afore_store::Tables>::each_record(a0, a1) } };
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::FnMut(&afore_model::Envelope, Option<&[u8]>) -> afore_model::Result<()>) -> afore_model::Result<()> { <afore_store::Tables>::each_sound_record(a0, a1) } };
const _: fn(&afore_store::Tables, &std::path::Path) -> afore_model::Result<afore_store::Tables> = <afore_store::Tables>::copy_to;
const _: fn(&afore_store::Tables) -> afore_model::Result<afore_store::Bulk> = <afore_store::Tables>::begin_bulk;
const _: fn(&afore_store::Tables) -> bool = <afore_store::Tables>::is_in_bulk;
const _: fn(&afore_store::Tables) -> afore_model::Result<()> = <afore_store::Tables>::checkpoint;
const _: fn(&afore_store::Tables, &afore_store::Tables) -> afore_model::Result<u64> = <afore_store::Tables>::lacks_of;
const _: fn(&afore_store::Tables) -> afore_model::Result<u64> = <afore_store::Tables>::erased_count;
const _: fn(&afore_store::Tables, &afore_store::Tables) -> afore_model::Result<bool> = <afore_store::Tables>::has_erased_more_than;
const _: fn(&afore_store::Tables) -> afore_model::Result<rustc_hash::FxHashMap<String, (i64, i64)>> = <afore_store::Tables>::source_stamps;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Option<afore_store::Cursor>> = <afore_store::Tables>::cursor;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<afore_store::Cursor>> = <afore_store::Tables>::troubled_cursors;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<u32> = <afore_store::Tables>::mended_version;
const _: fn(&afore_store::Tables) -> afore_model::Result<Option<afore_model::Time>> = <afore_store::Tables>::last_import;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Option<afore_model::Body>> = <afore_store::Tables>::sound_body;
const _: fn(&afore_store::Tables) -> usize = <afore_store::Tables>::skipped;
const _: fn(&afore_store::Tables) -> () = <afore_store::Tables>::reset_skipped;
const _: fn(&afore_store::Tables, bool) -> afore_model::Result<bool> = <afore_store::Tables>::hide_damaged;
const _: fn(&afore_store::Tables) -> afore_model::Result<()> = <afore_store::Tables>::unhide_damaged;
const _: fn(&afore_store::Tables, afore_store::SeriesId, i64) -> afore_model::Result<Option<afore_store::Run>> = <afore_store::Tables>::sound_run_after;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Option<Vec<u8>>> = <afore_store::Tables>::erasure_state;
const _: fn(&afore_store::Tables, afore_model::Id) -> afore_model::Result<bool> = <afore_store::Tables>::was_rewritten;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<bool> = <afore_store::Tables>::has_erased_since;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_model::Id>> = <afore_store::Tables>::rewritten_since;
const _: () = { fn check(a0: &afore_store::Tables, a1: i64, a2: impl std::ops::Fn(&[u8]) -> bool) -> afore_model::Result<Vec<afore_store::Item>> { <afore_store::Tables>::items_holding_since(a0, a1, a2) } };
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::FnMut(i64, afore_model::Id, afore_model::Body) -> afore_model::Result<()>) -> afore_model::Result<u64> { <afore_store::Tables>::each_version(a0, a1) } };
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_model::Id>> = <afore_store::Tables>::hubs_holding;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Option<Vec<u8>>> = <afore_store::Tables>::folder_state;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Vec<Vec<u8>>> = <afore_store::Tables>::folder_states;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::document_files;
const _: fn(&afore_store::Tables, afore_model::Id) -> afore_model::Result<Option<(afore_model::Id, i64)>> = <afore_store::Tables>::purge_record;
const _: fn(&afore_store::Tables, i64, bool) -> afore_model::Result<Vec<(afore_model::Id, afore_model::Id)>> = <afore_store::Tables>::unannounced_purges;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<(afore_store::SeriesId, afore_store::Gap)>> = <afore_store::Tables>::gaps;
const _: fn(&afore_store::Tables, afore_store::Gap) -> afore_model::Result<Option<afore_store::Run>> = <afore_store::Tables>::copy_for;
const _: fn(&afore_store::Tables, &afore_store::Packed) -> afore_model::Result<Option<(afore_store::SeriesId, afore_store::Run)>> = <afore_store::Tables>::filling;
const _: fn(&std::path::Path) -> Option<u64> = <afore_store::Tables>::noted_length;
const _: fn(&afore_store::Tables) -> afore_model::Result<Option<afore_store::Shrinkage>> = <afore_store::Tables>::shrinkage;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_store::Imprint>> = <afore_store::Tables>::imprints;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Vec<afore_model::Body>> = <afore_store::Tables>::versions_read_here;
const _: fn(&afore_store::Tables, &afore_store::Item, &afore_store::Imprint) -> afore_model::Result<()> = <afore_store::Tables>::keep_imprint;
const _: fn(&afore_store::Tables, afore_model::Id) -> afore_model::Result<Option<afore_store::Item>> = <afore_store::Tables>::find;
const _: fn(&afore_store::Tables, &[afore_model::Id]) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::find_all;
const _: fn(&afore_store::Tables, &[i64]) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::items_at;
const _: fn(&afore_store::Tables, &str, u32) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::find_by_prefix;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Option<afore_store::Item>> = <afore_store::Tables>::item;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::items_in;
const _: () = { fn check(a0: &afore_store::Tables, a1: i64, a2: impl std::ops::Fn(&afore_store::Item) -> bool) -> afore_model::Result<Option<afore_store::Item>> { <afore_store::Tables>::last_item_in(a0, a1, a2) } };
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<afore_model::Body> = <afore_store::Tables>::body;
const _: () = { fn check<T: std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>(a0: &afore_store::Tables, a1: &afore_store::Item) -> afore_model::Result<T> { <afore_store::Tables>::body_as::<T>(a0, a1) } };
const _: () = { fn check<T: std::convert::TryFrom<afore_model::Body, Error = afore_model::Error>>(a0: &afore_store::Tables, a1: afore_model::Id) -> afore_model::Result<Option<T>> { <afore_store::Tables>::find_as::<T>(a0, a1) } };
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Vec<afore_store::Revision>> = <afore_store::Tables>::history;
const _: () = { fn check<'a>(a0: &afore_store::Tables, a1: &afore_store::Item, a2: &'a afore_model::Body) -> afore_model::Result<std::borrow::Cow<'a, str>> { <afore_store::Tables>::shown_text(a0, a1, a2) } };
const _: () = { fn check<'a>(a0: &afore_store::Tables, a1: &afore_store::Item, a2: &'a afore_model::Body) -> afore_model::Result<std::borrow::Cow<'a, str>> { <afore_store::Tables>::searchable_text(a0, a1, a2) } };
const _: () = { fn check(a0: &afore_store::Tables, a1: std::ops::RangeInclusive<i64>, a2: bool, a3: impl std::ops::Fn(&afore_store::Item) -> bool, a4: impl std::ops::FnMut(afore_store::Item, afore_model::Body) -> afore_model::Result<bool>) -> afore_model::Result<()> { <afore_store::Tables>::scan(a0, a1, a2, a3, a4) } };
const _: () = { fn check(a0: &afore_store::Tables, a1: std::ops::RangeInclusive<i64>, a2: impl std::ops::FnMut(afore_store::Item)) -> afore_model::Result<()> { <afore_store::Tables>::each_item(a0, a1, a2) } };
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<(afore_store::ItemFlags, u64)>> = <afore_store::Tables>::census;
const _: fn(&afore_store::Tables, i64, i64) -> afore_model::Result<Vec<(afore_store::Run, Option<afore_model::Id>)>> = <afore_store::Tables>::runs_between;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Option<afore_model::Id>> = <afore_store::Tables>::scope_id;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Option<afore_model::Id>> = <afore_store::Tables>::thread_id;
const _: fn(&afore_store::Tables, &[i64]) -> afore_model::Result<Vec<afore_model::Id>> = <afore_store::Tables>::scope_ids;
const _: fn(&afore_store::Tables, &[i64]) -> afore_model::Result<Vec<afore_model::Id>> = <afore_store::Tables>::thread_ids;
const _: fn(&afore_store::Tables, afore_store::Label<'_>) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::labelled;
const _: fn(&afore_store::Tables, afore_store::Label<'_>) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::labelled_in_any_state;
const _: fn(&afore_store::Tables, &str, usize) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::notes_resembling;
const _: fn(&afore_store::Tables, &afore_model::Body) -> afore_model::Result<bool> = <afore_store::Tables>::has_original;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<bool> = <afore_store::Tables>::is_session_purged;
const _: fn(&afore_store::Tables, &afore_model::Session) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::copies_of;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<u64> = <afore_store::Tables>::revision;
const _: fn(&afore_store::Tables, &afore_store::Grant, &mut afore_store::Run, bool) -> afore_model::Result<()> = <afore_store::Tables>::withhold_links;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Option<Vec<u8>>> = <afore_store::Tables>::local_value;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<afore_model::Envelope> = <afore_store::Tables>::attributed;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<afore_model::Envelope> = <afore_store::Tables>::envelope;
const _: () = { fn check(a0: &afore_store::Tables, a1: afore_store::Label<'_>, a2: std::ops::RangeInclusive<i64>, a3: bool, a4: impl std::ops::FnMut(afore_store::Item) -> afore_model::Result<bool>) -> afore_model::Result<()> { <afore_store::Tables>::each_labelled(a0, a1, a2, a3, a4) } };
const _: fn(&afore_store::Tables, afore_store::SeriesId, &str) -> afore_model::Result<bool> = <afore_store::Tables>::is_all_by;
const _: fn(&afore_store::Tables) -> afore_model::Result<i64> = <afore_store::Tables>::last_mail_arrival;
const _: fn(&afore_store::Tables, &afore_store::Item, afore_model::Id) -> afore_model::Result<bool> = <afore_store::Tables>::is_filed_in;
const _: fn(&afore_store::Tables, afore_model::Id) -> afore_model::Result<Option<afore_model::Kind>> = <afore_store::Tables>::marker;
const _: fn(&afore_store::Tables) -> afore_model::Result<bool> = <afore_store::Tables>::has_markers;
const _: fn(&afore_store::Tables, &str, Option<afore_model::Time>, Option<afore_model::Time>) -> afore_model::Result<Vec<i64>> = <afore_store::Tables>::rows_from_device;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::retired_notes;
const _: fn(&afore_store::Tables, &afore_store::Item, u32) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::calls_before;
const _: fn(&afore_store::Tables, &afore_store::Item, u32) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::results_after;
const _: fn(&afore_store::Tables, &str, afore_model::Time, u32) -> afore_model::Result<Vec<afore_store::FileMention>> = <afore_store::Tables>::changes_after;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_store::News>> = <afore_store::Tables>::news_after;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_store::PlacedMessage>> = <afore_store::Tables>::messages_in_order;
const _: fn(&afore_store::Tables) -> afore_model::Result<afore_store::Origin> = <afore_store::Tables>::origin;
const _: fn(&afore_store::Tables) -> afore_model::Result<afore_store::CacheSize> = <afore_store::Tables>::shrink_cache;
const _: fn(&afore_store::Tables, afore_store::CacheSize) -> afore_model::Result<()> = <afore_store::Tables>::restore_cache;
const _: fn(&afore_store::Tables) -> afore_model::Result<i64> = <afore_store::Tables>::last_arrival;
const _: fn(&afore_store::Tables) -> afore_model::Result<i64> = <afore_store::Tables>::settled_arrival;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<u64> = <afore_store::Tables>::records_after;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<u64> = <afore_store::Tables>::bytes_after;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<afore_store::Position> = <afore_store::Tables>::position;
const _: fn(&afore_store::Tables, afore_store::Position) -> afore_model::Result<bool> = <afore_store::Tables>::has_passed;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<afore_store::Position> = <afore_store::Tables>::index_position;
const _: fn(&afore_store::Tables, afore_store::Position) -> afore_model::Result<bool> = <afore_store::Tables>::can_resume_index;
const _: fn(&afore_store::Tables, i64, i64) -> afore_model::Result<afore_store::Changes> = <afore_store::Tables>::changes;
const _: fn(&std::path::Path) -> afore_model::Result<afore_store::Tables> = <afore_store::Tables>::open_read_only;
const _: fn(&afore_store::Tables, &[i64], bool) -> afore_model::Result<()> = <afore_store::Tables>::read_ahead;
const _: fn(&afore_store::Tables, afore_model::Id) -> afore_model::Result<rustc_hash::FxHashMap<afore_store::SeriesId, i64>> = <afore_store::Tables>::remote_lengths;
const _: fn(&afore_store::Tables, afore_model::Id, afore_store::Origin) -> afore_model::Result<Option<afore_store::Voucher>> = <afore_store::Tables>::voucher;
const _: fn(&afore_store::Tables) -> afore_model::Result<rustc_hash::FxHashMap<(afore_model::Id, afore_store::Origin), String>> = <afore_store::Tables>::vouched_devices;
const _: fn(&afore_store::Tables, afore_store::Origin) -> afore_model::Result<bool> = <afore_store::Tables>::has_signed_as;
const _: fn(&afore_store::Tables, afore_model::Id, afore_model::Id) -> afore_model::Result<bool> = <afore_store::Tables>::is_declared_to;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Option<afore_model::Id>> = <afore_store::Tables>::source_of;
const _: fn(&afore_store::Tables, afore_model::Id, i64) -> afore_model::Result<Option<afore_model::Id>> = <afore_store::Tables>::scope_if_held_by;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Option<Vec<u8>>> = <afore_store::Tables>::registered;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Vec<(String, Vec<u8>)>> = <afore_store::Tables>::registry;
const _: fn(&afore_store::Tables, afore_store::SeriesId, &str, &rustc_hash::FxHashSet<afore_store::SeriesId>) -> afore_model::Result<Vec<Vec<afore_store::Packed>>> = <afore_store::Tables>::unheard_changes;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<afore_store::Series>> = <afore_store::Tables>::all_series;
const _: fn(&afore_store::Tables, afore_store::SeriesId) -> afore_model::Result<Vec<afore_store::Mark>> = <afore_store::Tables>::marks;
const _: fn(&afore_store::Tables, afore_store::SeriesId, afore_store::Mark) -> afore_model::Result<bool> = <afore_store::Tables>::has_mark;
const _: fn(&afore_store::Tables, afore_store::SeriesId, i64) -> afore_model::Result<Option<afore_store::Run>> = <afore_store::Tables>::run_after;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<afore_store::ScopeRow>> = <afore_store::Tables>::scopes;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<(i64, u64, afore_model::Time)>> = <afore_store::Tables>::activity_by_scope;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<i64>> = <afore_store::Tables>::automated_scopes;
const _: fn(&afore_store::Tables, i64, &str) -> afore_model::Result<Option<i64>> = <afore_store::Tables>::scope_named_since;
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<(afore_store::Item, afore_model::Time)>> = <afore_store::Tables>::trashed;
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::Fn(&[u8]) -> bool) -> afore_model::Result<Vec<afore_store::Item>> { <afore_store::Tables>::items_holding(a0, a1) } };
const _: () = { fn check(a0: &afore_store::Tables, a1: i64, a2: impl std::ops::FnMut(afore_store::Item)) -> afore_model::Result<()> { <afore_store::Tables>::each_follower(a0, a1, a2) } };
const _: fn(&afore_store::Tables) -> afore_model::Result<bool> = <afore_store::Tables>::is_scrub_due;
const _: fn(&afore_store::Tables) -> afore_model::Result<afore_store::Erasures> = <afore_store::Tables>::erasures;
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::FnMut(afore_store::SessionRow) -> afore_model::Result<bool>) -> afore_model::Result<()> { <afore_store::Tables>::recent_sessions(a0, a1) } };
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::Fn(i64) -> bool, a2: impl std::ops::FnMut(afore_store::SessionRow) -> afore_model::Result<bool>) -> afore_model::Result<()> { <afore_store::Tables>::recent_sessions_in(a0, a1, a2) } };
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::FnMut(afore_store::SessionRow) -> afore_model::Result<bool>) -> afore_model::Result<()> { <afore_store::Tables>::recent_sessions_with_automated(a0, a1) } };
const _: fn(&afore_store::Tables) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::all_sessions;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Option<afore_store::SessionRow>> = <afore_store::Tables>::session_of;
const _: fn(&afore_store::Tables, &str, u32) -> afore_model::Result<Vec<(String, afore_store::Item)>> = <afore_store::Tables>::sessions_named;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::subagents_of;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::source_files_of;
const _: fn(&afore_store::Tables, afore_model::Id) -> afore_model::Result<Option<i64>> = <afore_store::Tables>::thread_row;
const _: fn(&afore_store::Tables, i64, usize) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::opening_messages;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Option<afore_store::Item>> = <afore_store::Tables>::opening_prompt;
const _: fn(&afore_store::Tables, i64, Option<afore_model::Role>, usize) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::first_texts;
const _: fn(&afore_store::Tables, i64, afore_model::Time, afore_model::Time) -> afore_model::Result<bool> = <afore_store::Tables>::has_messages_between;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Option<afore_store::Item>> = <afore_store::Tables>::message_before;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<u64> = <afore_store::Tables>::message_count;
const _: fn(&afore_store::Tables, i64, u32) -> afore_model::Result<Vec<(String, bool)>> = <afore_store::Tables>::files_touched;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Vec<afore_store::FileMention>> = <afore_store::Tables>::file_mentions;
const _: fn(&afore_store::Tables, &str) -> afore_model::Result<Vec<afore_store::FileMention>> = <afore_store::Tables>::changes_under;
const _: () = { fn check(a0: &afore_store::Tables, a1: impl std::ops::Fn(i64) -> bool) -> afore_model::Result<Vec<(i64, i64)>> { <afore_store::Tables>::session_threads(a0, a1) } };
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Option<i64>> = <afore_store::Tables>::session_end;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Vec<i64>> = <afore_store::Tables>::threads_grown_since;
const _: fn(&afore_store::Tables, i64) -> afore_model::Result<Option<Vec<i64>>> = <afore_store::Tables>::threads_changed_since;
const _: fn(&afore_store::Tables, &afore_store::Item, u32) -> afore_model::Result<Vec<afore_store::Item>> = <afore_store::Tables>::prompts_before;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Option<afore_store::Item>> = <afore_store::Tables>::closing_answer;
const _: fn(&afore_store::Tables, &afore_store::Item) -> afore_model::Result<Option<afore_store::Item>> = <afore_store::Tables>::other_half_of_step;
const _: for<'borrow> fn(&'borrow afore_store::Tables) -> &'borrow std::path::Path = <afore_store::Tables>::path;
const _: fn(&afore_store::Tables) -> bool = <afore_store::Tables>::is_shared;
const _: () = { fn check<T>(a0: &afore_store::Tables, a1: impl std::ops::FnOnce() -> afore_model::Result<T>) -> afore_model::Result<T> { <afore_store::Tables>::snapshot::<T>(a0, a1) } };
const _: fn(&afore_store::Tables) -> afore_model::Result<afore_store::Verification> = <afore_store::Tables>::verify;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Unpin>() {} has::<afore_store::Tables>(); } };

use afore_store::Traits as _;
const _: () = { fn check() -> afore_store::Traits { afore_store::Traits { 0: any::<u32>() } } };
const _: () = { fn check() -> afore_store::Traits { afore_store::Traits(any(), ) } };
const _: () = { fn check(value: &afore_store::Traits) { let _: *const u32 = &raw const value.0; } };
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Kind> = <afore_store::ItemFlags>::kind;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Role> = <afore_store::ItemFlags>::role;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Part> = <afore_store::ItemFlags>::part;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::NoteKind> = <afore_store::ItemFlags>::note_kind;
const _: fn(afore_store::ItemFlags) -> Option<afore_model::Harness> = <afore_store::ItemFlags>::harness;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_subagent;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_automated;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_prose;
const _: fn(afore_store::ItemFlags) -> bool = <afore_store::ItemFlags>::is_searchable;
const _: () = { fn check() { fn has<Own: ?Sized + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::default::Default + std::fmt::Debug + std::hash::Hash + std::marker::Copy + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::ItemFlags>(); } };

use afore_store::VOCABULARY as _;
const _: () = { fn check() { let _: &u32 = &afore_store::VOCABULARY; } };

use afore_store::Verification as _;
const _: () = { fn check() -> afore_store::Verification { afore_store::Verification { records: any::<u64>(), faults: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_store::Verification) { let _: *const u64 = &raw const value.records; let _: *const Vec<String> = &raw const value.faults; } };
const _: () = { fn check() { fn has<Own: ?Sized + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Verification>(); } };

use afore_store::Voucher as _;
const _: () = { fn check() -> afore_store::Voucher { afore_store::Voucher { origin: any::<afore_store::Origin>(), device: any::<String>(), proof: any::<[u8; 32]>() } } };
const _: () = { fn check(value: &afore_store::Voucher) { let _: *const afore_store::Origin = &raw const value.origin; let _: *const String = &raw const value.device; let _: *const [u8; 32] = &raw const value.proof; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::cmp::Eq + std::cmp::PartialEq + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_store::Voucher>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_store::Voucher>(); } };

use afore_store::Writer as _;
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &afore_store::Cursor) -> afore_model::Result<()> = <afore_store::Writer<'own>>::save_cursor; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &str) -> afore_model::Result<()> = <afore_store::Writer<'own>>::remove_cursor; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &str, u32) -> afore_model::Result<()> = <afore_store::Writer<'own>>::note_mended; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, afore_model::Time) -> afore_model::Result<()> = <afore_store::Writer<'own>>::note_import; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &str, Option<&[u8]>) -> afore_model::Result<()> = <afore_store::Writer<'own>>::set_erasure_state; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &str, &[u8]) -> afore_model::Result<()> = <afore_store::Writer<'own>>::set_folder_state; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &str) -> afore_model::Result<()> = <afore_store::Writer<'own>>::remove_folder_states; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, &[(afore_model::Id, afore_model::Id)], &str) -> afore_model::Result<()> = <afore_store::Writer<'own>>::announce_purges; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, afore_model::Id, afore_model::Id) -> afore_model::Result<()> = <afore_store::Writer<'own>>::note_forked_message; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, afore_store::Gap) -> afore_model::Result<()> = <afore_store::Writer<'own>>::note_damaged; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, &afore_store::Tables) -> afore_model::Result<()> = <afore_store::Writer<'own>>::adopt_erasures; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &str, Option<&[u8]>) -> afore_model::Result<()> = <afore_store::Writer<'own>>::set_local_value; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &afore_store::OpenedRun<'_>) -> afore_model::Result<afore_store::Receipt> = <afore_store::Writer<'own>>::receipt_for; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, &afore_store::OpenedRun<'_>, afore_model::Id) -> afore_model::Result<afore_store::Receipt> = <afore_store::Writer<'own>>::receive; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, &afore_store::Packed) -> afore_model::Result<bool> = <afore_store::Writer<'own>>::fill_privately; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, &afore_model::Envelope, Option<&[u8]>) -> afore_model::Result<bool> = <afore_store::Writer<'own>>::adopt; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, afore_model::Id, afore_store::SeriesId, i64) -> afore_model::Result<()> = <afore_store::Writer<'own>>::set_remote_length; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, afore_model::Id, &afore_store::Voucher) -> afore_model::Result<()> = <afore_store::Writer<'own>>::keep_voucher; } };
const _: () = { fn check<'own>() { let _: fn(&afore_store::Writer<'own>, &str, Option<&[u8]>) -> afore_model::Result<()> = <afore_store::Writer<'own>>::register; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, &afore_store::Draft, afore_model::Id, &str) -> afore_model::Result<bool> = <afore_store::Writer<'own>>::put; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, Option<&afore_store::Item>, &afore_store::Draft, afore_model::Id, &str) -> afore_model::Result<bool> = <afore_store::Writer<'own>>::put_over; } };
const _: () = { fn check<'own>() { let _: fn(&mut afore_store::Writer<'own>, &afore_store::Item, afore_model::Kind, &str) -> afore_model::Result<()> = <afore_store::Writer<'own>>::mark; } };
const _: () = { fn check<'own>(a0: &mut afore_store::Writer<'own>, a1: afore_model::Id, a2: impl std::ops::Fn(&mut afore_model::Body) -> bool, a3: &str) -> afore_model::Result<bool> { <afore_store::Writer<'own>>::rewrite(a0, a1, a2, a3) } };
const _: () = { fn check<'own>(a0: &mut afore_store::Writer<'own>, a1: afore_model::Id, a2: impl std::ops::Fn(&afore_model::Envelope, &mut afore_model::Body) -> bool, a3: &str) -> afore_model::Result<bool> { <afore_store::Writer<'own>>::rewrite_versions(a0, a1, a2, a3) } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Unpin>() {} has::<afore_store::Writer<'a>>(); } };
const _: () = { fn check<'own>() { fn has<Own: ?Sized + std::ops::Deref<Target = afore_store::Tables>>() {} has::<afore_store::Writer<'own>>(); } };

use afore_store::create_private_dir as _;

use afore_store::fingerprint as _;
const _: fn(&str) -> i64 = afore_store::fingerprint;

use afore_store::private_file as _;

use afore_store::replace_file as _;

use afore_store::replace_file_with as _;

use afore_sync::Call as _;
const _: () = { fn check(value: afore_sync::Call) -> afore_sync::Extended<afore_sync::Request, afore_sync::Resume> { value } };

use afore_sync::Client as _;
const _: () = { fn check<'a>() { let _: fn(&afore_memory::Environment, &'a afore_memory::Hub) -> afore_model::Result<afore_sync::Client<'a>> = <afore_sync::Client<'a>>::new; } };
const _: () = { fn check<'a>() { let _: fn(&afore_sync::Client<'a>, &afore_sync::Request) -> afore_model::Result<afore_sync::Response> = <afore_sync::Client<'a>>::sync; } };
const _: () = { fn check<'a>() { fn has<'a, Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::Client<'a>>(); } };

use afore_sync::Extended as _;
const _: () = { fn check<M, E>() -> afore_sync::Extended<M, E> { afore_sync::Extended { message: any::<M>(), extension: any::<Option<E>>() } } };
const _: () = { fn check<M, E>(value: &afore_sync::Extended<M, E>) { let _: *const M = &raw const value.message; let _: *const Option<E> = &raw const value.extension; } };
const _: () = { fn check<M: serde::de::DeserializeOwned, E: serde::de::DeserializeOwned>() { let _: fn(&[u8]) -> afore_model::Result<afore_sync::Extended<M, E>> = <afore_sync::Extended<M, E>>::decode; } };
const _: fn(&afore_sync::Extended<afore_sync::Request, afore_sync::Resume>) -> bool = <afore_sync::Extended<afore_sync::Request, afore_sync::Resume>>::is_greeting;
const _: () = { fn check<M: std::marker::Send, E: std::marker::Send>() { fn has<M: std::marker::Send, E: std::marker::Send, Own: ?Sized + std::marker::Send>() {} has::<M, E, afore_sync::Extended<M, E>>(); } };
const _: () = { fn check<M: std::marker::Sync, E: std::marker::Sync>() { fn has<M: std::marker::Sync, E: std::marker::Sync, Own: ?Sized + std::marker::Sync>() {} has::<M, E, afore_sync::Extended<M, E>>(); } };
const _: () = { fn check<M: std::marker::Unpin, E: std::marker::Unpin>() { fn has<M: std::marker::Unpin, E: std::marker::Unpin, Own: ?Sized + std::marker::Unpin>() {} has::<M, E, afore_sync::Extended<M, E>>(); } };
const _: () = { fn check<M: std::fmt::Debug, E: std::fmt::Debug>() { fn has<M: std::fmt::Debug, E: std::fmt::Debug, Own: ?Sized + std::fmt::Debug>() {} has::<M, E, afore_sync::Extended<M, E>>(); } };
const _: () = { fn check<M: std::clone::Clone, E: std::clone::Clone>() { fn has<M: std::clone::Clone, E: std::clone::Clone, Own: ?Sized + std::clone::Clone>() {} has::<M, E, afore_sync::Extended<M, E>>(); } };
const _: () = { fn check<M: serde::Serialize, E: serde::Serialize>() { fn has<M: serde::Serialize, E: serde::Serialize, Own: ?Sized + serde::Serialize>() {} has::<M, E, afore_sync::Extended<M, E>>(); } };

use afore_sync::HubReport as _;
const _: () = { fn check() -> afore_sync::HubReport { afore_sync::HubReport { hub: any::<String>(), sent: any::<u64>(), received: any::<u64>(), unsent: any::<u64>(), round_trips: any::<u64>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_sync::HubReport) { let _: *const String = &raw const value.hub; let _: *const u64 = &raw const value.sent; let _: *const u64 = &raw const value.received; let _: *const u64 = &raw const value.unsent; let _: *const u64 = &raw const value.round_trips; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::HubReport>(); } };

use afore_sync::Identity as _;
const _: () = { fn check(value: &afore_sync::Identity) { let _: *const afore_model::Id = &raw const value.id; } };
const _: fn() -> afore_sync::Identity = <afore_sync::Identity>::random;
const _: fn(&afore_sync::Identity, afore_store::Origin, &str) -> afore_store::Voucher = <afore_sync::Identity>::vouch;
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::Identity>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_sync::Identity>(); } };

use afore_sync::InStep as _;
const _: () = { fn check(value: &afore_sync::InStep) { let _: *const afore_model::Id = &raw const value.checkpoint; let _: *const Vec<afore_model::Id> = &raw const value.changed; let _: *const Option<afore_model::Id> = &raw const value.roster; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::InStep>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_sync::InStep>(); } };

use afore_sync::MAX_BODY_BYTES as _;
const _: () = { fn check() { let _: &usize = &afore_sync::MAX_BODY_BYTES; } };

use afore_sync::Reply as _;
const _: () = { fn check(value: afore_sync::Reply) -> afore_sync::Extended<afore_sync::Response, afore_sync::InStep> { value } };

use afore_sync::Request as _;
const _: () = { fn check() -> afore_sync::Request { afore_sync::Request { origin: any::<afore_store::Origin>(), greeting: any::<bool>(), heads: any::<Vec<(afore_store::SeriesId, afore_store::Mark)>>(), runs: any::<Vec<afore_store::Run>>(), vouchers: any::<Vec<afore_store::Voucher>>(), subscriptions: any::<Option<Vec<String>>>(), inspect: any::<Vec<afore_store::SeriesId>>() } } };
const _: () = { fn check(value: &afore_sync::Request) { let _: *const afore_store::Origin = &raw const value.origin; let _: *const bool = &raw const value.greeting; let _: *const Vec<(afore_store::SeriesId, afore_store::Mark)> = &raw const value.heads; let _: *const Vec<afore_store::Run> = &raw const value.runs; let _: *const Vec<afore_store::Voucher> = &raw const value.vouchers; let _: *const Option<Vec<String>> = &raw const value.subscriptions; let _: *const Vec<afore_store::SeriesId> = &raw const value.inspect; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::Request>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_sync::Request>(); } };

use afore_sync::Response as _;
const _: () = { fn check() -> afore_sync::Response { afore_sync::Response { hub: any::<afore_model::Id>(), grant: any::<Option<afore_store::Grant>>(), devices: any::<Vec<afore_memory::Device>>(), stored: any::<u64>(), refused: any::<Vec<(afore_store::SeriesId, afore_model::Error)>>(), standings: any::<Vec<_>>(), marks: any::<Vec<(afore_store::SeriesId, Vec<afore_store::Mark>)>>(), runs: any::<Vec<afore_store::Run>>(), vouchers: any::<Vec<afore_store::Voucher>>(), left: any::<u64>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_sync::Response) { let _: *const afore_model::Id = &raw const value.hub; let _: *const Option<afore_store::Grant> = &raw const value.grant; let _: *const Vec<afore_memory::Device> = &raw const value.devices; let _: *const u64 = &raw const value.stored; let _: *const Vec<(afore_store::SeriesId, afore_model::Error)> = &raw const value.refused; let _: *const Vec<_> = &raw const value.standings; let _: *const Vec<(afore_store::SeriesId, Vec<afore_store::Mark>)> = &raw const value.marks; let _: *const Vec<afore_store::Run> = &raw const value.runs; let _: *const Vec<afore_store::Voucher> = &raw const value.vouchers; let _: *const u64 = &raw const value.left; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::Response>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_sync::Response>(); } };

use afore_sync::Resume as _;
const _: () = { fn check(value: &afore_sync::Resume) { let _: *const Option<afore_model::Id> = &raw const value.checkpoint; let _: *const Option<afore_model::Id> = &raw const value.roster; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::Resume>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_sync::Resume>(); } };

use afore_sync::SyncReport as _;
const _: () = { fn check() -> afore_sync::SyncReport { afore_sync::SyncReport { sent: any::<u64>(), received: any::<u64>(), unsent: any::<u64>(), hubs: any::<Vec<afore_sync::HubReport>>(), warnings: any::<Vec<String>>() } } };
const _: () = { fn check(value: &afore_sync::SyncReport) { let _: *const u64 = &raw const value.sent; let _: *const u64 = &raw const value.received; let _: *const u64 = &raw const value.unsent; let _: *const Vec<afore_sync::HubReport> = &raw const value.hubs; let _: *const Vec<String> = &raw const value.warnings; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::default::Default + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::SyncReport>(); } };

use afore_sync::VectorRequest as _;
const _: () = { fn check() -> afore_sync::VectorRequest { afore_sync::VectorRequest { model: any::<String>(), keys: any::<Vec<i64>>() } } };
const _: () = { fn check(value: &afore_sync::VectorRequest) { let _: *const String = &raw const value.model; let _: *const Vec<i64> = &raw const value.keys; } };
const _: () = { fn check() { fn has<Own: ?Sized + serde::Serialize + std::clone::Clone + std::fmt::Debug + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_sync::VectorRequest>(); } };
const _: () = { fn check<'de>() { fn has<'de, Own: ?Sized + serde::de::Deserialize<'de>>() {} has::<afore_sync::VectorRequest>(); } };

use afore_sync::Vectors as _;
const _: () = { fn check(value: afore_sync::Vectors) -> rustc_hash::FxHashMap<i64, serde_bytes::ByteBuf> { value } };

use afore_sync::answer as _;
const _: fn(&mut afore_memory::Memory, &afore_sync::Identity, &afore_store::Grant, &afore_sync::Request) -> afore_model::Result<afore_sync::Response> = afore_sync::answer;

use afore_sync::answer_call as _;
const _: fn(&mut afore_memory::Memory, &afore_sync::Identity, &afore_store::Grant, afore_sync::Call) -> afore_model::Result<afore_sync::Reply> = afore_sync::answer_call;

use afore_sync::borrow_vectors as _;
const _: fn(&afore_memory::Environment, &afore_memory::Hub, &str, &[i64]) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> = afore_sync::borrow_vectors;

use afore_sync::decode as _;
const _: () = { fn check<T: serde::de::DeserializeOwned>(a0: &[u8]) -> afore_model::Result<T> { afore_sync::decode::<T>(a0) } };

use afore_sync::encode as _;
const _: () = { fn check(a0: &impl serde::Serialize) -> afore_model::Result<Vec<u8>> { afore_sync::encode(a0) } };

use afore_sync::exchange_calls as _;
const _: fn(&mut afore_memory::Memory, &afore_memory::Hub, &mut dyn std::ops::FnMut(&afore_sync::Call) -> afore_model::Result<afore_sync::Reply>, &mut afore_sync::HubReport, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<()> = afore_sync::exchange_calls;

use afore_sync::exchange_with as _;
const _: fn(&mut afore_memory::Memory, &afore_memory::Hub, &mut dyn std::ops::FnMut(&afore_sync::Request) -> afore_model::Result<afore_sync::Response>, &mut afore_sync::HubReport, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<()> = afore_sync::exchange_with;

use afore_sync::fetch_vectors as _;
const _: fn(&afore_memory::Environment, &afore_memory::Hub, &str, &[i64]) -> afore_model::Result<rustc_hash::FxHashMap<i64, Vec<u8>>> = afore_sync::fetch_vectors;

use afore_sync::follow as _;
const _: fn(&afore_memory::Environment, fn(&mut afore_memory::Memory)) -> ! = afore_sync::follow;

use afore_sync::is_queued as _;
const _: fn(&afore_memory::Environment) -> bool = afore_sync::is_queued;

use afore_sync::remote::answer as _;
const _: fn(&mut afore_memory::Memory, &afore_memory::Question) -> afore_model::Result<afore_memory::SearchAnswer> = afore_sync::remote::answer;

use afore_sync::remote::search as _;
const _: fn(&mut afore_memory::Memory, &afore_memory::SearchOptions) -> afore_model::Result<afore_memory::SearchResults> = afore_sync::remote::search;

use afore_sync::remote::show as _;
const _: fn(&mut afore_memory::Memory, &afore_memory::ShowOptions) -> afore_model::Result<afore_memory::Shown> = afore_sync::remote::show;

use afore_sync::remote::show_view as _;
const _: fn(&mut afore_memory::Memory, &afore_memory::ShowOptions, afore_memory::View, Option<usize>) -> afore_model::Result<afore_memory::Shown> = afore_sync::remote::show_view;

use afore_sync::sync as _;
const _: fn(&mut afore_memory::Memory, Option<&str>, &mut dyn std::ops::FnMut(afore_memory::Progress)) -> afore_model::Result<afore_sync::SyncReport> = afore_sync::sync;

use afore_sync::sync_unless_queued as _;
const _: fn(&mut afore_memory::Memory) -> afore_model::Result<afore_sync::SyncReport> = afore_sync::sync_unless_queued;

use afore_vault::MAX_SECRET_BYTES as _;
const _: () = { fn check() { let _: &usize = &afore_vault::MAX_SECRET_BYTES; } };

use afore_vault::SHORTEST_MASKED as _;
const _: () = { fn check() { let _: &usize = &afore_vault::SHORTEST_MASKED; } };

use afore_vault::VAULT_FILES as _;
const _: () = { fn check() { let _: &[&str; 2] = &afore_vault::VAULT_FILES; } };

use afore_vault::Vault as _;
const _: fn(&std::path::Path) -> afore_model::Result<afore_vault::Vault> = <afore_vault::Vault>::load;
const _: () = { fn check<'this>(a0: &'this afore_vault::Vault) -> impl std::iter::Iterator<Item = (&'this str, afore_model::Time)> { <afore_vault::Vault>::names(a0) } };
const _: fn(&afore_vault::Vault, &str) -> Option<afore_model::Time> = <afore_vault::Vault>::deleted;
const _: fn(&afore_vault::Vault, &str) -> afore_model::Result<zeroize::Zeroizing<String>> = <afore_vault::Vault>::get;
const _: () = { fn check(a0: &afore_vault::Vault) -> impl std::iter::Iterator<Item = afore_model::Result<zeroize::Zeroizing<String>>> { <afore_vault::Vault>::values(a0) } };
const _: fn(afore_vault::Vault, &str, &str) -> afore_model::Result<bool> = <afore_vault::Vault>::set;
const _: fn(afore_vault::Vault, &str) -> afore_model::Result<()> = <afore_vault::Vault>::delete;
const _: () = { fn check() { fn has<Own: ?Sized + std::marker::Send + std::marker::Sync + std::marker::Unpin>() {} has::<afore_vault::Vault>(); } };

use afore_vault::check_secret as _;
const _: fn(&str, &str) -> afore_model::Result<()> = afore_vault::check_secret;

use afore_vault::secret_from_bytes as _;
const _: fn(&[u8]) -> afore_model::Result<zeroize::Zeroizing<String>> = afore_vault::secret_from_bytes;

use afore_vault::spellings as _;
const _: fn(&str) -> Vec<String> = afore_vault::spellings;
