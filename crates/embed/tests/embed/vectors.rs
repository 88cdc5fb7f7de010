use afore_embed::{Model, Pooling, Settings};

use crate::support::{choose, dot, named, real_model, test_models};

/// The texts and vectors written by `tests/reference.py`.
fn reference() -> Vec<(String, Vec<f32>)> {
    let parse = |line: &str| {
        let (text, codes) = line.split_once('\t').unwrap();
        let vector: Vec<_> = hex::decode(codes).unwrap().iter().map(|code| f32::from(code.cast_signed())).collect();
        let length = dot(&vector, &vector).sqrt();
        (serde_json::from_str(text).unwrap(), vector.iter().map(|value| value / length).collect())
    };
    include_str!("../fixtures/reference.tsv").lines().map(parse).collect()
}

fn assert_agreement(model: &Model, least: f32) {
    let reference = reference();
    let texts: Vec<_> = reference.iter().map(|(text, _)| text.as_str()).collect();
    let vectors = model.load().unwrap().passages(&texts).unwrap();
    assert_eq!(vectors.len(), 12);
    for ((text, expected), vector) in reference.iter().zip(vectors) {
        let cosine = dot(expected, &vector);
        println!("{cosine:.4} {text:.40}");
        assert!(cosine > least, "{cosine} for {text}");
        assert!((dot(&vector, &vector) - 1.0).abs() < 1e-4);
    }
}

#[test]
#[ignore = "needs the default model"]
fn the_default_agrees_with_the_reference_as_far_as_int8_allows() {
    let model = real_model("minilm");
    assert_agreement(&model, 0.96);
}

#[test]
#[ignore = "needs AFORE_FP32_MODEL"]
fn full_precision_weights_give_the_reference_vectors() {
    let folder = std::env::var("AFORE_FP32_MODEL").expect("a folder with the 90 MB model.onnx and tokenizer.json");
    assert_agreement(&choose(&named(&folder), &test_models(), &[]).unwrap(), 0.9998);
}

#[test]
#[ignore = "needs the default model"]
fn a_text_has_one_vector_however_it_is_embedded() {
    let model = real_model("minilm");
    let embedder = model.load().unwrap();
    let alone = model.load_for_one_query().unwrap().query("the build is broken").unwrap();
    assert_eq!(embedder.passages(&["ok", "the build is broken", &"word ".repeat(100_000)]).unwrap()[1], alone);
    assert!(embedder.passages(&[]).unwrap().is_empty());
}

/// The same files in a folder are run by rten, which made the vectors that earlier releases stored. One value that is
/// rounded the other way moves an int8 model's vector a little, as running it on another processor does.
#[test]
#[ignore = "needs the default model"]
fn the_default_gives_the_vectors_of_its_onnx_graph() {
    let (preset, reference) = (real_model("minilm"), reference());
    let texts: Vec<_> = reference.iter().map(|(text, _)| text.as_str()).collect();
    let graph = choose(&named("~/minilm"), &test_models(), &[]).unwrap().load().unwrap().passages(&texts).unwrap();
    let ours = preset.load().unwrap().passages(&texts).unwrap();
    let cosines: Vec<_> = ours.iter().zip(&graph).map(|(ours, graph)| dot(ours, graph)).collect();
    println!("{cosines:?}");
    assert!(cosines.iter().all(|cosine| *cosine > 0.99), "{cosines:?}");
    assert!(cosines.iter().any(|cosine| *cosine > 0.99999), "{cosines:?}");
}

#[test]
#[ignore = "needs the default model"]
fn a_folder_model_follows_its_prefixes_and_pooling() {
    let preset = real_model("minilm");
    let expected = preset.load().unwrap().query("query: red fox").unwrap();
    let folder = Settings { query_prefix: Some("query: ".into()), ..named("~/minilm") };
    let embed =
        |settings: &Settings| choose(settings, &test_models(), &[]).unwrap().load().unwrap().query("red fox").unwrap();
    assert!(dot(&embed(&folder), &expected) > 0.99);
    let first_token = dot(&embed(&Settings { pooling: Some(Pooling::Cls), ..folder }), &expected);
    assert!((0.2..0.9).contains(&first_token), "{first_token}");
}

#[test]
#[ignore = "needs the multilingual model"]
fn the_multilingual_preset_matches_across_languages() {
    let model = real_model("multilingual");
    let embedder = model.load().unwrap();
    let pairs = [
        ("The database connection timed out.", "数据库连接超时了。"),
        ("I forgot my password again.", "Ich habe schon wieder mein Passwort vergessen."),
        ("We release the new version on Friday.", "Publicamos la nueva versión el viernes."),
        ("The disk is almost full.", "Диск почти заполнен."),
        ("Please make the button larger.", "ボタンをもっと大きくしてください。"),
        ("The tests are too slow.", "Les tests sont trop lents."),
    ];
    let passages = embedder.passages(&pairs.map(|(_, translation)| translation)).unwrap();
    for (own, (english, _)) in pairs.iter().enumerate() {
        let query = embedder.query(english).unwrap();
        let mut cosines: Vec<_> = passages.iter().map(|passage| dot(&query, passage)).collect();
        let translation = cosines.remove(own);
        println!("{translation:.2} against {cosines:.2?}");
        assert!(translation > model.similarity_range().1 && cosines.iter().all(|&other| other < 0.5), "{english}");
    }
}

#[test]
#[ignore = "needs the multilingual model"]
fn loading_the_multilingual_preset_in_part_changes_no_vector() {
    let preset = real_model("multilingual");
    // A folder's weights are loaded whole, and with byte fallback its tokenizer is the library's own. This
    // vocabulary has no pieces for bytes, so the setting changes nothing else.
    let (folder, files) = (tempfile::tempdir_in(test_models()).unwrap(), test_models().join("multilingual"));
    std::fs::hard_link(files.join("model_quint8_avx2.onnx"), folder.path().join("model.onnx")).unwrap();
    let tokenizer = std::fs::read_to_string(files.join("tokenizer.json")).unwrap();
    let changed = tokenizer.replace(r#""type":"Unigram","#, r#""type":"Unigram","byte_fallback":true,"#);
    assert!(changed.len() > tokenizer.len() && !tokenizer.contains("<0x"));
    std::fs::write(folder.path().join("tokenizer.json"), changed).unwrap();
    let whole = choose(&named(folder.path().to_str().unwrap()), &test_models(), &[]).unwrap();

    let (reference, unspaced) = (reference(), "数据库连接超时了".repeat(100));
    let odd = ["", "a <mask> b </s> ＜unk＞", "𓀀𓀁 ﬁ ① ǅ\u{200b}x", "Диск почти заполнен. डिस्क भर गई है", &unspaced];
    let texts: Vec<_> = reference.iter().map(|(text, _)| text.as_str()).chain(odd).collect();
    let expected = whole.load().unwrap().passages(&texts).unwrap();
    assert!(preset.load().unwrap().passages(&texts).unwrap() == expected);
    assert!(preset.load_for_one_query().unwrap().query(texts[0]).unwrap() == expected[0]);
}
