//! Listing, reading and splitting a project's documents.

use std::fs;
use std::path::Path;

use afore_files::RealPath;
use afore_model::Code;
use afore_sources::docs::{self, MAX_DOCUMENT_BYTES};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn write(root: &Path, name: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
    fs::write(root.join(name), content).unwrap();
}

fn listed(root: &Path) -> Vec<String> {
    let root = root.real_path().unwrap();
    docs::list(&root)
        .unwrap()
        .files
        .iter()
        .map(|file| file.strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/"))
        .collect()
}

fn outline(name: &str, text: &str) -> Vec<String> {
    let sections = docs::split(Path::new(name), text);
    sections
        .iter()
        .map(|section| format!("{}-{} {}", section.line, section.end_line, section.headings.join(" > ")))
        .collect()
}

#[test]
fn prose_and_configuration_are_listed_and_nothing_else() {
    let root = tempfile::tempdir().unwrap();
    let kept = [
        ".github/workflows/ci.yml",
        "Dockerfile.dev",
        "LICENSE-MIT",
        "README.MD",
        "docs/secrets.md",
        "makefile",
        "run.sh",
        "🦀.txt",
    ];
    let skipped = "src/main.rs Notice.tsx license.py Cargo.lock package-lock.json pnpm-lock.yaml .env .env.json server.pem credentials.json \
                   secrets.yaml target/a.md web/node_modules/b/README.md ignored.md docs/drafts/c.md";
    kept.into_iter().chain(skipped.split(' ')).for_each(|name| write(root.path(), name, "text"));
    write(root.path(), ".gitignore", "ignored.md\ndrafts/\n");
    assert_eq!(listed(root.path()), kept);
    assert_eq!(listed(&root.path().join("docs")), ["secrets.md"]);
}

#[test]
fn an_ignore_file_above_the_repository_does_not_apply_in_it() {
    let home = tempfile::tempdir().unwrap();
    write(home.path(), ".gitignore", "*\n");
    write(home.path(), "build/.git/HEAD", "");
    write(home.path(), "build/a.md", "text");
    assert_eq!(listed(&home.path().join("build")), ["a.md"]);
}

#[test]
fn a_named_file_must_exist_and_be_a_document() {
    let root = tempfile::tempdir().unwrap();
    write(root.path(), ".env", "A=1");
    assert_eq!(docs::list(root.path()).unwrap().warnings.len(), 1);
    write(root.path(), "a.md", "text");
    assert_eq!(docs::list(&root.path().join("a.md")).unwrap().files, [root.path().real_path().unwrap().join("a.md")]);
    assert_eq!(docs::list(&root.path().join(".env")).unwrap_err().code, Code::InvalidInput);
    assert_eq!(docs::list(&root.path().join("b.md")).unwrap_err().code, Code::NotFound);
}

#[cfg(target_os = "linux")]
#[test]
fn odd_names_are_listed_and_links_out_of_the_folder_are_reported() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};
    let parent = tempfile::tempdir().unwrap();
    let root = parent.path().join("project");
    write(parent.path(), "outside.md", "text");
    write(&root, "a\nb.md", "text");
    fs::write(root.join(std::ffi::OsStr::from_bytes(b"\xff.md")), "text").unwrap();
    symlink("../outside.md", root.join("out.md")).unwrap();
    symlink("a\nb.md", root.join("twin.md")).unwrap();
    symlink(".", root.join("loop")).unwrap();
    assert_eq!(listed(&root), ["a\nb.md", "\u{fffd}.md"]);
    assert!(matches!(&docs::list(&root).unwrap().warnings[..], [warning] if warning.contains("out.md")));
}

#[test]
fn files_read_alike_in_the_usual_encodings_and_others_are_refused() {
    let root = tempfile::tempdir().unwrap();
    let read = |bytes: &[u8]| {
        write(root.path(), "a.md", bytes);
        docs::read(&root.path().join("a.md")).map_err(|error| error.code)
    };
    for bytes in [&b"a\xc3\xa9"[..], b"\xef\xbb\xbfa\xc3\xa9", b"\xff\xfea\0\xe9\0", b"\xfe\xff\0a\0\xe9"] {
        assert_eq!(read(bytes), Ok("aé".into()));
    }
    assert_eq!(read(b"a\xe9"), Err(Code::InvalidInput));
    assert!(docs::read_decoded(&root.path().join("a.md")).unwrap().is_lossy);
    assert_eq!(read(b"\x89PNG\0\0"), Err(Code::InvalidInput));
    assert_eq!(read(&vec![b'a'; MAX_DOCUMENT_BYTES as usize + 1]), Err(Code::TooLarge));
}

#[test]
fn markdown_splits_at_real_headings_only() {
    let text = "---\n# comment\ntitle: x\n---\n\n# One `a`\n```sh\n# not\n```\n> # quoted\n\nTwo\n---\n\n### Three\n## Four\nend";
    let expected = ["1-4 ", "6-10 One a", "12-13 One a > Two", "15-15 One a > Two > Three", "16-17 One a > Four"];
    assert_eq!(outline("a.md", text), expected);
    assert_eq!(outline("a.md", &format!("\u{feff}{}", text.replace('\n', "\r\n"))), expected);
    assert_eq!(outline("a.sh", text), ["1-17 "]);
}

#[test]
fn restructured_text_splits_at_underlined_titles() {
    let text = "=====\n Top\n=====\nintro\n\nOne\n---\n\n----\n\nDeep\n~~~~\n::\n\n  No\n  --\n\nTwo\n---\n";
    assert_eq!(outline("a.rst", text), ["1-4 Top", "6-9 Top > One", "11-16 Top > One > Deep", "18-19 Top > Two"]);
}

#[test]
fn toml_and_ini_split_at_tables() {
    let text = "a = [\n[1]\n]\n\n# about b\n[b.c] # note\ns = \"\"\"\n[no]\n\"\"\"\nt = \"[\"\n[[d]]\n";
    assert_eq!(outline("a.toml", text), ["1-3 ", "5-10 b.c", "11-11 d"]);
    assert_eq!(outline("a.ini", "[one]\na = it's [\n[two]\n"), ["1-2 one", "3-3 two"]);
}

#[test]
fn a_long_section_splits_between_paragraphs_or_else_between_lines() {
    let line = format!("{}\n", "x".repeat(299));
    assert_eq!(
        outline("a.md", &format!("# T\n{}\n{}", line.repeat(4), line.repeat(8))),
        ["1-5 T", "7-12 T", "13-14 T"]
    );
}

#[rustfmt::skip]
const PIECES: &[&str] = &["\n", "\n", "\n\n", "\r\n", "\r", " ", "\t", "# ", "## é", "---", "====", "+++", "```", "> ", "- ", "[a]", "[", "'''", "word", "\u{feff}", "LONG"];

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn every_filled_line_lands_in_exactly_one_section_verbatim(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..60),
        name in prop::sample::select(&["a.md", "a.rst", "a.toml", "a.ini", "a.txt"][..]),
    ) {
        let text = pieces.concat().replace("LONG", &"é".repeat(400));
        let mut found = Vec::new();
        for section in docs::split(Path::new(name), &text) {
            prop_assert!(text.contains(&section.text));
            prop_assert!(section.text.len() <= 2000 || section.line == section.end_line);
            prop_assert_eq!(section.text.lines().count() as u64, section.end_line - section.line + 1);
            found.extend((section.line..).zip(section.text.lines().map(str::to_owned)));
        }
        found.retain(|(_, line)| !line.trim().is_empty());
        let expected: Vec<_> = (1..).zip(text.lines().map(str::to_owned)).filter(|(_, line)| !line.trim().is_empty()).collect();
        prop_assert_eq!(found, expected);
    }
}
