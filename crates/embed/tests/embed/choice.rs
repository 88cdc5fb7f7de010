use std::fs;
use std::path::Path;

use afore_embed::{Context, Model, Settings};
use afore_model::Code;

use crate::support::{choose, named};

#[test]
fn none_turns_meaning_off() {
    let context = Context { models: Path::new("m"), home: Path::new("h"), offline: true, variable: &|_| None };
    assert!(Model::choose(&named("none"), &context).unwrap().is_none());
}

#[test]
fn the_default_has_one_tag_wherever_it_is_kept() {
    let here = choose(&Settings::default(), Path::new("here"), &[]).unwrap();
    assert_eq!(here.name(), "minilm");
    assert_eq!(here.tag(), choose(&named("minilm"), Path::new("there"), &[]).unwrap().tag());
}

#[test]
fn whatever_changes_the_vectors_changes_the_tag() {
    let models = tempfile::tempdir().unwrap();
    let folder = models.path().join("my model");
    fs::create_dir_all(folder.join("1_Pooling")).unwrap();
    fs::write(folder.join("tokenizer.json"), "{}").unwrap();
    let served = |model, url: &str| Settings { endpoint: Some(url.into()), ..named(model) };
    let tag = |settings: Settings| choose(&settings, models.path(), &[]).unwrap().tag().to_owned();
    let mut tags = vec![
        tag(named("minilm")),
        tag(named("multilingual")),
        tag(Settings { query_prefix: Some("x".into()), ..named("minilm") }),
        tag(Settings { passage_prefix: Some("x".into()), ..named("minilm") }),
        tag(served("org/a:b", "http://one.test")),
        tag(served("org/a/b", "http://one.test")),
        tag(served("org/a:b", "http://two.test")),
    ];
    let pooling = r#"{"pooling_mode_cls_token": true}"#;
    for (file, content) in [("model.onnx", "a"), ("model.onnx", "bb"), ("1_Pooling/config.json", pooling)] {
        fs::write(folder.join(file), content).unwrap();
        tags.push(tag(named("~/my model")));
    }
    for tag in &tags {
        assert!(tag.chars().all(|c| c.is_ascii_alphanumeric() || c == '-'), "{tag}");
        assert_eq!(tags.iter().filter(|other| *other == tag).count(), 1, "{tag}");
    }
}

#[test]
fn wrong_settings_say_what_to_change() {
    let models = tempfile::tempdir().unwrap();
    fs::create_dir(models.path().join("empty")).unwrap();
    for (settings, advice) in [
        (named("minilmm"), "minilm, multilingual, none or a folder"),
        (named("empty"), "has no tokenizer.json"),
        (Settings { endpoint: Some("http://one.test".into()), ..Settings::default() }, "needs embedding.model"),
        (Settings { endpoint: Some("one.test:80".into()), ..named("m") }, "starts with http://"),
        (Settings { similarity_range: Some((0.9, 0.7)), ..Settings::default() }, "two rising cosines"),
    ] {
        let error = choose(&settings, models.path(), &[]).unwrap_err();
        assert_eq!(error.code, Code::Config);
        assert!(error.message.contains(advice), "{error}");
    }
}
