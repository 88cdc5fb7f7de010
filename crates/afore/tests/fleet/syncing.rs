//! What travels, and what a person is told.

use super::*;

#[test]
fn history_reaches_another_machine_with_its_device_and_path() {
    let hub = Hub::start();
    let (laptop, desk) = (hub.device("laptop", &[]), hub.device("desk", &[]));
    let source = laptop.save(&Transcript::new("one").user("Why does the kiln crack?").assistant("It cools too fast."));
    laptop.json(&["import"]);
    let unsent = laptop.json(&["status"])["hubs"][0]["unsent"].as_u64().unwrap();
    assert!(unsent > 2);
    assert_eq!((sync(&laptop), sync(&desk)), ([unsent, 0], [0, unsent]));
    assert_eq!(laptop.json(&["status"])["hubs"][0]["unsent"], 0);

    // A missing file removes nothing.
    std::fs::remove_file(source).unwrap();
    laptop.json(&["import"]);
    for machine in [&laptop, &desk] {
        let idle = &machine.json(&["sync"])["hubs"][0];
        assert_eq!([&idle["sent"], &idle["received"], &idle["round_trips"]], [0, 0, 1]);
    }
    let hit = desk.only("kiln");
    assert_eq!((text(&hit["device"]), &hit["source"]["exists"]), ("laptop", &false.into()));

    laptop.import(&[Transcript::new("old").on("2019-03-01").user("The glaze ran")]);
    sync(&laptop);
    sync(&desk);
    assert_contains(text(&desk.only("glaze")["time"]), "2019-03-01");
    desk.assert_healthy();
}

#[test]
fn edits_forgetting_and_purges_travel_and_nothing_comes_back() {
    let hub = Hub::start();
    let [laptop, desk, asleep] = ["laptop", "desk", "asleep"].map(|name| hub.device(name, &[]));
    let [edited, trashed, purged] =
        ["first words", "passing thought", "zqxjkv blunder"].map(|note| remember(&laptop, "api", note));
    for machine in [&laptop, &desk, &asleep] {
        sync(machine);
    }
    asleep.json(&["note", "revise", &purged, "zqxjkv again"]);
    desk.json(&["note", "revise", &edited, "second words"]);
    desk.json(&["forget", &trashed]);
    desk.json(&["forget", &purged, "--purge"]);
    for machine in [&desk, &asleep, &laptop, &desk] {
        sync(machine);
    }
    let holds_text = |machine: &Machine| {
        let files = walkdir::WalkDir::new(&machine.data).into_iter().flatten();
        files
            .filter_map(|file| std::fs::read(file.path()).ok())
            .any(|bytes| bytes.windows(6).any(|word| word == b"zqxjkv"))
    };
    for machine in [&laptop, &desk, &asleep] {
        assert_eq!(notes(machine), ["second words"]);
        assert!(!holds_text(machine));
    }
    eventually("the hub's files are scrubbed", || !holds_text(&hub.machine));
}

#[test]
fn offline_everything_works_and_waits() {
    let mut hub = Hub::start();
    let laptop = hub.device("laptop", &[]);
    hub.kill();
    remember(&laptop, "api", "written on a train");
    assert_contains(&laptop.refuses(&["sync"], "unreachable"), "nothing here is lost");
    assert_contains(&laptop.printed(&["status"]), "2 records unsent. Could not reach");
    assert_eq!(laptop.search("train", &[]).len(), 1);

    hub.resume();
    assert_eq!(sync(&laptop), [2, 0]);
    assert!(laptop.json(&["status"])["hubs"][0]["failure"].is_null());
}

#[test]
fn a_wrong_address_or_token_joins_nothing() {
    let (hub, laptop) = (Hub::start(), Machine::new());
    let token = hub.token("laptop", &[]);
    laptop.refuses(&["connect", &hub.url, "--token", &format!("{token}0")], "unauthorized");
    laptop.refuses(&["connect", &hub.url], "invalid_input");
    laptop.refuses(&["connect", hub.address(), "--token", &token], "config");
    laptop.refuses(&["connect", &format!("{}/elsewhere", hub.url), "--token", &token], "not_found");
    assert_contains(&laptop.refuses(&["sync"], "not_found"), "afore connect");
}

#[test]
fn a_hub_serves_tls_to_those_who_trust_its_certificate() {
    let machine = Machine::new();
    let [certificate, key] = ["hub.pem", "hub.key"].map(|name| machine.root.join(name).display().to_string());
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 1 -subj /CN=hub \
                   -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE";
    let made = machine
        .program("openssl")
        .args(request.split_whitespace())
        .args(["-out", &certificate, "-keyout", &key])
        .output();
    assert!(made.expect("openssl makes the certificate").status.success());
    let (hub, laptop) = (Hub::on(machine, &["--tls-cert", &certificate, "--tls-key", &key]), Machine::new());
    let connect = ["connect", &hub.url, "--token", &hub.token("laptop", &[])];
    assert_contains(&laptop.refuses(&connect, "unreachable"), "--ca");
    laptop.json(&[&connect[..], &["--ca", &certificate]].concat());
    remember(&laptop, "api", "sent in private");
    assert_eq!(sync(&laptop), [2, 0]);
}

#[test]
fn a_machine_takes_vectors_from_the_hub_rather_than_embed_again() {
    let (endpoint, mut host) = (Endpoint::start(), Machine::new());
    endpoint.serve(&host, "straight");
    host.variables.push(("AFORE_BACKGROUND", "1".into()));
    let hub = Hub::on(host, &[]);
    let (laptop, desk) = (hub.device("laptop", &[]), hub.device("desk", &[]));
    let sessions: Vec<_> =
        (0..20).map(|n| Transcript::new(&format!("s{n}")).user(&format!("The kitten sleeps on mat {n}"))).collect();
    laptop.import(&sessions);
    sync(&laptop);
    sync(&desk);
    endpoint.serve(&desk, "straight");
    eventually("the hub has embedded, and lends", || {
        endpoint.take_texts();
        let embedded = desk.json(&["index", "--reembed"])["embedded"].as_u64().unwrap();
        // The first text is embedded here, to learn the model's dimensions.
        embedded >= 20 && endpoint.take_texts().len() == 1
    });
    assert_eq!(desk.json(&["search", "sleeping kitten"])["mode"], "auto");
}
