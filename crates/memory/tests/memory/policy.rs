//! The privacy policy: what a sync would offer a hub, and what agents reach, whatever happens to names and files.

use std::fs;

use afore_model::Id;
use afore_store::Grant;
use afore_testing::Endpoint;

use crate::fixture::*;

fn hub() -> Hub {
    Hub { name: "team".into(), id: Id::derive("hub", &[]), share_new: true, ..Hub::default() }
}

fn join(machine: &Machine) {
    let push = |fleet: &mut Fleet| {
        fleet.hubs.push(hub());
        Ok(())
    };
    Fleet::change(&machine.environment(), push).unwrap();
}

fn bind(machine: &Machine, project: &str, hub: Option<Id>) -> Result<()> {
    Fleet::change(&machine.environment(), |fleet| machine.open().bind(fleet, &[project.into()], hub))
}

fn set(machine: &Machine, project: &str, change: PrivacyChange) -> ProjectPrivacy {
    machine.open().set_privacy(project, change).unwrap()
}

/// A machine that has joined a hub, with a note in the folders `payroll` and `api`.
fn office() -> Machine {
    let machine = Machine::new();
    save_in(&machine, "payroll", "salary heron");
    save_in(&machine, "api", "routes heron");
    join(&machine);
    machine
}

fn save_in(machine: &Machine, folder: &str, words: &str) -> Saved {
    let folder = machine.home.join(folder);
    fs::create_dir_all(&folder).unwrap();
    machine.remember(note(words).project(folder.to_str().unwrap())).unwrap()
}

/// Whether a sync would send a record that holds `word`.
fn is_sent(machine: &Machine, word: &str) -> bool {
    let mut memory = machine.open();
    let shared = memory.shared_with(&hub()).unwrap();
    let mut is_sent = false;
    let visit = |envelope: &afore_model::Envelope, body: Option<&[u8]>| {
        is_sent |= shared.iter().any(|it| it.series.id.scope == envelope.scope && it.unsent() > 0)
            && body.is_some_and(|body| body.windows(word.len()).any(|bytes| bytes == word.as_bytes()));
        Ok(())
    };
    memory.store().each_record(visit).unwrap();
    is_sent
}

fn agent_finds(machine: &Machine, word: &str) -> bool {
    let options = SearchOptions { project: some("all"), ..keywords(word) };
    !machine.open().for_agent("claude").search(&options).unwrap().hits.is_empty()
}

#[test]
fn a_seal_outlasts_renames_merges_restores_and_lost_files() {
    let events: [fn(&Machine); 6] = [
        |machine| drop(machine.open().rename_project("payroll", "wages").unwrap()),
        |machine| drop(machine.open().merge_projects("payroll", "api").unwrap()),
        |machine| drop(machine.restore(machine.root.join("backup")).unwrap()),
        |machine| fs::remove_file(machine.data.join("config.toml")).unwrap(),
        |machine| write(&machine.data.join("policy"), "torn"),
        |machine| drop(save_in(machine, "payroll/2025", "salary again")),
    ];
    for (number, event) in events.iter().enumerate() {
        for is_listed in [true, false] {
            let machine = office();
            machine.configure("# nothing yet");
            machine.open().backup(&machine.root.join("backup")).unwrap();
            assert!(is_sent(&machine, "salary") && agent_finds(&machine, "salary"));
            match is_listed {
                true => machine.configure("[privacy]\nsealed_projects = ['payroll']"),
                false => drop(set(&machine, "payroll", PrivacyChange::Seal)),
            }
            assert!(is_sent(&machine, "routes"));
            event(&machine);
            assert!(!is_sent(&machine, "salary") && !agent_finds(&machine, "salary"), "{number} {is_listed}");
        }
    }
}

#[test]
fn a_seal_covers_later_clones_and_forks_but_no_other_repository() {
    let machine = office();
    for name in ["ledger", "shop"] {
        let folder = machine.home.join(name);
        machine.git(&machine.home, &["init", name]);
        machine.git(&folder, &["commit", "--allow-empty", "-m", name]);
        machine.git(&folder, &["remote", "add", "origin", &format!("git@example.com:acme/{name}.git")]);
    }
    save_in(&machine, "ledger", "sums");
    set(&machine, "ledger", PrivacyChange::Seal);
    machine.git(&machine.home, &["clone", "ledger", "copy"]);
    machine.git(&machine.home, &["clone", "ledger", "fork"]);
    machine.git(&machine.home.join("fork"), &["remote", "set-url", "origin", "git@example.com:ann/ledger.git"]);
    let notes = [("copy", "otters"), ("fork", "cranes"), ("fork", "egrets"), ("shop", "plovers")];
    notes.iter().for_each(|(folder, word)| drop(save_in(&machine, folder, word)));
    assert_eq!(notes.map(|(_, word)| is_sent(&machine, word)), [false, false, false, true]);
}

#[test]
fn promoting_and_exporting_say_that_sealed_text_may_leave() {
    let machine = office();
    let saved = save_in(&machine, "payroll", "round half up");
    set(&machine, "payroll", PrivacyChange::Seal);
    let promoted = machine.open().promote(json!(saved)["id"].as_str().unwrap(), None).unwrap();
    assert_contains(&promoted.warnings.join(" "), "payroll stays on this machine");
    assert_eq!((is_sent(&machine, "round half up"), is_sent(&machine, "payroll")), (true, false));
    let exported = machine.open().export_sound(&to_file("all.jsonl")).unwrap();
    assert_eq!(exported.warnings.len(), 1);
    assert_contains(&exported.warnings[0], "It holds payroll");
}

#[test]
fn a_seal_ends_with_its_entry_or_with_unseal_and_only_a_person_ends_it() {
    let (machine, sealing) = (office(), "[privacy]\n# wages\nsealed_projects = ['payroll', 'other']");
    machine.configure(sealing);
    assert!(!is_sent(&machine, "salary"));
    machine.configure("");
    assert!(is_sent(&machine, "salary"));

    machine.configure(sealing);
    machine.open().rename_project("payroll", "wages").unwrap();
    machine.open().for_agent("claude").set_privacy("wages", PrivacyChange::Unseal).refused(Code::Forbidden);
    assert!(!set(&machine, "wages", PrivacyChange::Unseal).sealed);
    assert!(is_sent(&machine, "salary"));
    let left = fs::read_to_string(machine.data.join("config.toml")).unwrap();
    assert_contains(&left, "# wages");
    assert_lacks(&left, "payroll");
    assert_contains(&machine.diagnosis()["checks"][0].to_string(), "has matched nothing");
}

#[test]
fn a_seal_stops_an_earlier_binding_and_yields_to_a_later_one() {
    let machine = office();
    bind(&machine, "payroll", Some(hub().id)).unwrap();
    set(&machine, "payroll", PrivacyChange::Seal);
    assert_contains(&save_in(&machine, "payroll", "bonus").warnings[0], "payroll is sealed");
    assert!(!is_sent(&machine, "salary"));
    bind(&machine, "payroll", Some(hub().id)).unwrap();
    assert!(is_sent(&machine, "salary") && !agent_finds(&machine, "salary"));
}

#[test]
fn a_link_in_the_trash_stays_here_with_its_private_topic() {
    let machine = office();
    let id = machine.open().link("api:auth", "payroll:layoffs", None).id();
    machine.forget(by_ids(&[&id])).unwrap();
    set(&machine, "payroll", PrivacyChange::Seal);
    assert!(!is_sent(&machine, "layoffs") && is_sent(&machine, "routes"));
    assert_eq!(machine.open().links(None, 1).unwrap(), []);
    assert_contains(&machine.open().trash(0, None).json().to_string(), "layoffs");
}

#[test]
fn mail_leaves_out_a_withheld_projects_name_however_it_is_stored() {
    let machine = office();
    set(&machine, "payroll", PrivacyChange::Seal);
    let append = |project: &str| {
        let mail = afore_model::Mail {
            from: "pi@here".into(),
            event_type: "notice".into(),
            project: some(project),
            stream: Some(format!("project/{project}")),
            text: "kingfisher".into(),
            ..default()
        };
        machine.open().append_event(NewEvent { mail, ..default() }).unwrap().warnings.concat()
    };
    assert_contains(&append("payroll"), "leaves out its name");
    assert_eq!(append("api"), "");
    let routing = Routing { to: vec!["*".into()], project: some("payroll"), ..default() };
    let sent = machine.open().send_mail(routing, Letter { text: "osprey".into(), ..default() }).unwrap();
    assert_contains(&sent.warnings.concat(), "leaves out its name");
    let sent = ["kingfisher", "osprey", "project/api", "payroll"].map(|word| is_sent(&machine, word));
    assert_eq!(sent, [true, true, true, false]);
}

#[test]
fn keep_local_covers_subfolders_links_and_merges_and_outlasts_the_list_of_hubs() {
    let mut machine = office();
    save_in(&machine, "payroll/2024", "older year");
    machine.open().link("api:auth", "payroll:layoffs", None).unwrap();
    bind(&machine, "payroll", None).unwrap();
    machine.open().link("api:auth", "payroll:raises", None).unwrap();
    assert_contains(&save_in(&machine, "payroll/2025", "newer year").warnings[0], "kept local");
    machine.open().merge_projects("api", "payroll").unwrap();
    machine.remember(note("merged words").project("payroll")).unwrap();
    machine.cwd = machine.home.join("payroll/drafts");
    fs::create_dir(&machine.cwd).unwrap();
    machine.remember(note("draft words")).unwrap();

    write(&machine.data.join("hubs.json"), "{\"hubs\": [");
    assert_eq!(machine.search("salary").len(), 1);
    fs::remove_file(machine.data.join("hubs.json")).unwrap();
    join(&machine);
    for word in ["salary", "older", "newer", "layoffs", "raises", "merged", "draft words"] {
        assert!(!is_sent(&machine, word), "{word}");
    }
    assert!(is_sent(&machine, "routes"));
    assert_eq!(machine.open().links(None, 1).unwrap().len(), 2);
}

#[test]
fn a_backup_carries_the_policy_to_a_new_machine_and_the_file_carries_it_to_a_new_store() {
    let (old, new) = (office(), Machine::new());
    bind(&old, "payroll", None).unwrap();
    set(&old, "api", PrivacyChange::Seal);
    old.open().backup(&old.root.join("backup")).unwrap();
    new.restore(old.root.join("backup")).unwrap();
    join(&new);
    assert!(!is_sent(&new, "heron"));

    let rebuilt = Machine::new();
    write(&rebuilt.data.join("policy"), fs::read(old.data.join("policy")).unwrap());
    join(&rebuilt);
    rebuilt.remember(note("routes").project(old.home.join("api").to_str().unwrap())).unwrap();
    assert!(!is_sent(&rebuilt, "routes"));
}

#[test]
fn nothing_is_uploaded_once_no_copy_of_the_policy_is_sound() {
    let machine = office();
    write(&machine.data.join("policy"), "torn");
    assert_eq!(machine.open().shared_with(&hub()).unwrap_err().code, Code::Corrupt);
    set(&machine, "payroll", PrivacyChange::Seal);
    assert!(is_sent(&machine, "routes"));
}

#[test]
fn an_excluded_project_takes_nothing_until_it_is_included() {
    let mut machine = office();
    let refusal = machine.open().set_privacy("./missing", PrivacyChange::Exclude).refused(Code::NotFound);
    assert_contains(&refusal, "There is no folder");
    assert!(set(&machine, "payroll", PrivacyChange::Exclude).excluded);
    machine.open().rename_project("payroll", "wages").unwrap();
    machine.cwd = machine.home.join("payroll");
    machine.import(&[Transcript::new("s").at(&machine.cwd).user("bonus talk")]);
    assert_eq!(machine.found("bonus").len(), 0);
    assert_contains(&machine.remember(note("bonus")).refused(Code::Forbidden), "excluded");
    assert_eq!(bind(&machine, "wages", Some(hub().id)).unwrap_err().code, Code::InvalidInput);
    assert!(!is_sent(&machine, "salary"));
    let told = machine.open().preview_session_start(&default(), Harness::Claude).unwrap().text;
    assert_contains(&told, "this conversation is not stored");

    set(&machine, "wages", PrivacyChange::Include);
    machine.import(&[]);
    assert_eq!(machine.found("bonus").len(), 1);
}

#[test]
fn a_first_sync_that_has_not_finished_is_mentioned_in_search_and_the_briefing() {
    let machine = office();
    assert_contains(&machine.open().search(&keywords("osprey")).unwrap().warnings[0], "first sync with team");
    assert_contains(&machine.briefing(), "first sync with team");
    let synced = Contact { last_sync: Some(afore_model::Time::now()), ..Contact::default() };
    synced.save(&machine.environment(), hub().id).unwrap();
    assert_eq!(machine.open().search(&keywords("osprey")).unwrap().warnings.len(), 0);
}

#[test]
fn settings_are_checked_before_they_are_written_and_comments_stay() {
    let machine = Machine::new();
    machine.configure("# mine\n[memory]\n# small\nhot_chars = 100 # for now\n");
    let change = |key: &str, words: &[&str]| {
        let mut file = ConfigFile::open(&machine.environment())?;
        file.set(key, &words.iter().map(|word| (*word).to_owned()).collect::<Vec<_>>())?;
        file.save()
    };
    change("memory.hot_chars", &["200"]).unwrap();
    change("search.agent_scope", &["all"]).unwrap();
    change("privacy.sealed_projects", &["2025"]).unwrap();
    change("hooks.nudges.diary", &["false"]).unwrap();
    let written = fs::read_to_string(machine.data.join("config.toml")).unwrap();
    assert_contains(&written, "# mine\n[memory]\n# small\nhot_chars = 200 # for now\n");
    let mistakes = [
        ("memory.hot", "1"),
        ("memory", "1"),
        ("memory.hot_chars", "many"),
        ("privacy.mask", "("),
        ("import.exclude_paths", "[a"),
    ];
    for (key, word) in mistakes {
        assert!(change(key, &[word]).is_err(), "{key}");
    }
    assert_eq!(fs::read_to_string(machine.data.join("config.toml")).unwrap(), written);

    let mut file = ConfigFile::open(&machine.environment()).unwrap();
    assert_eq!(file.get("privacy.sealed_projects").unwrap(), Some(json!(["2025"])));
    file.unset("memory.hot_chars").unwrap();
    assert_eq!(file.get("memory.hot_chars").unwrap(), Some(json!(5000)));
    assert_eq!(file.get("embedding.endpoint").unwrap(), None);
}

/// The three ways to make `payroll` private, each with the way to undo it.
const CHOICES: [[fn(&Machine); 2]; 3] = [
    [|it| drop(set(it, "payroll", PrivacyChange::Seal)), |it| drop(set(it, "payroll", PrivacyChange::Unseal))],
    [|it| drop(set(it, "payroll", PrivacyChange::Exclude)), |it| drop(set(it, "payroll", PrivacyChange::Include))],
    [|it| bind(it, "payroll", None).unwrap(), |it| bind(it, "payroll", Some(hub().id)).unwrap()],
];

/// Has the machine embed with a server elsewhere, for which `endpoint` stands in as the proxy.
fn with_distant_server(machine: &Machine, endpoint: &Endpoint) -> Memory {
    machine.configure("[embedding]\nendpoint = 'http://embeddings.invalid'\nmodel = 'straight'");
    let mut environment = machine.environment();
    environment.variables.insert("http_proxy".into(), endpoint.url.clone().into());
    Memory::open(environment).unwrap()
}

#[test]
fn an_embedding_server_elsewhere_gets_nothing_private_until_that_is_undone() {
    for [choose, undo] in CHOICES {
        let (mut machine, endpoint) = (office(), Endpoint::start());
        choose(&machine);
        let mut memory = with_distant_server(&machine, &endpoint);
        assert_eq!(memory.index(default(), &mut |_| {}).unwrap().pending, 0);
        assert_eq!(endpoint.take_texts(), ["routes heron"]);
        assert!(!memory.has_background_work().unwrap());
        assert_eq!(memory.status().json()["meaning"]["pending"], 0);

        let question = SearchOptions { mode: Mode::Auto, ..keywords("salary heron") };
        memory.search(&question).unwrap();
        assert_eq!(endpoint.take_texts(), ["salary heron"]);
        machine.cwd = machine.home.join("payroll");
        assert_contains(
            &with_distant_server(&machine, &endpoint).search(&question).json()["hits"].to_string(),
            "salary",
        );
        assert_eq!(endpoint.take_texts(), NOTHING);

        undo(&machine);
        let mut memory = with_distant_server(&machine, &endpoint);
        assert!(memory.has_background_work().unwrap());
        memory.index(default(), &mut |_| {}).unwrap();
        assert_eq!(endpoint.take_texts(), ["salary heron"]);
    }
}

#[test]
fn a_seal_stops_embedding_that_is_under_way_but_not_on_this_machine() {
    let (machine, endpoint) = (office(), Endpoint::start());
    let mut batches = 0;
    let mut seal_before_second = |progress| {
        batches += u32::from(matches!(progress, Progress::Embedding { .. }));
        if batches == 2 {
            set(&machine, "payroll", PrivacyChange::Seal);
        }
    };
    with_distant_server(&machine, &endpoint).index(default(), &mut seal_before_second).unwrap();
    assert_eq!(endpoint.take_texts(), ["routes heron"]);

    machine.configure(&format!("[embedding]\nendpoint = '{}'\nmodel = 'straight'", endpoint.url));
    machine.index().unwrap();
    assert_eq!(sorted(endpoint.take_texts()), ["routes heron", "salary heron"]);
}

#[test]
fn a_remote_caller_is_served_nothing_private_whatever_its_token_allows() {
    for ([choose, undo], is_limited) in CHOICES.into_iter().flat_map(|choice| [(choice, false), (choice, true)]) {
        let machine = office();
        let (mut memory, id) = (machine.open(), text(&machine.search("salary")[0]["id"]).to_owned());
        let projects = is_limited.then(|| memory.project_set(&["api".into(), "payroll".into()]).unwrap());
        let grant = Grant { device: "desk".into(), write: true, global: true, projects };
        let mut served = || {
            memory.visit(&grant).unwrap();
            (memory.search(&keywords("heron")).unwrap().hits.len(), memory.show(&item(&id)).is_ok())
        };
        assert_eq!(served(), (2, true));
        choose(&machine);
        assert_eq!(served(), (1, false));
        assert_eq!(machine.search("heron").len(), 2);
        undo(&machine);
        assert_eq!(served(), (2, true));
    }
}

#[test]
fn an_export_carries_the_choices_for_its_projects_and_no_others() {
    for [choose, undo] in CHOICES {
        let (old, new) = (office(), Machine::new());
        choose(&old);
        old.open().export(&ExportOptions { project: some("api"), ..to_file("api.jsonl") }).unwrap();
        let open = fs::read_to_string(old.home.join("api.jsonl")).unwrap();
        assert!(!open.contains("payroll") && !open.contains("policy"));

        old.open().export(&to_file("all.jsonl")).unwrap();
        let file = old.home.join("all.jsonl");
        assert!(fs::read_to_string(&file).unwrap().starts_with("{\"afore_export\":1,"));
        new.import_with(ImportOptions { dry_run: true, ..from_path(&file) }).unwrap();
        join(&new);
        assert!(!new.data.join("policy").exists());
        assert_contains(&new.import_with(from_path(&file)).unwrap().warnings[0], "is now so here too");
        let states = |machine: &Machine| machine.open().project_privacy().json();
        assert_eq!(states(&new), states(&old));
        assert!(!is_sent(&new, "salary") && is_sent(&new, "routes"));

        undo(&old);
        old.open().export(&to_file("all.jsonl")).unwrap();
        new.import_with(from_path(&file)).unwrap();
        assert!(!is_sent(&new, "salary"));
        undo(&new);
        assert!(is_sent(&new, "salary"));
    }
}

#[test]
fn what_follows_a_change_into_a_private_folder_is_as_private() {
    for (number, [choose, undo]) in CHOICES.into_iter().enumerate() {
        let machine = office();
        let (api, payroll) = (machine.home.join("api"), machine.home.join("payroll"));
        choose(&machine);
        let session = Transcript::new("s").at(&api).user("plover first").at(&payroll).user("bonus talk");
        machine.import(std::slice::from_ref(&session));
        let session = session.at(&api).assistant("bonus recalled");
        append(&machine.home.join(format!(".claude/projects/-code/{}.jsonl", session.id)), &session.lines()[2]);
        machine.import(&[]);
        assert!(is_sent(&machine, "plover") && !is_sent(&machine, "bonus"), "{number}");
        assert_eq!(machine.found("bonus").len(), [2, 0, 2][number]);
        assert_eq!(agent_finds(&machine, "bonus"), number == 2);
        assert_lacks(&machine.open().for_agent("claude").show(&item(&session.id)).unwrap().text, "bonus");
        undo(&machine);
        machine.import(&[]);
        assert_eq!(machine.found("bonus").len(), 2);
        machine.assert_healthy();
    }
}

#[test]
fn a_seal_follows_a_folder_without_git_when_it_is_moved() {
    let machine = office();
    if machine.home.metadata().unwrap().created().is_err() {
        return eprintln!("skipped: this file system keeps no creation times");
    }
    set(&machine, "payroll", PrivacyChange::Seal);
    for (from, to, word) in [("payroll", "wages", "otters"), ("wages", "money", "cranes")] {
        fs::rename(machine.home.join(from), machine.home.join(to)).unwrap();
        save_in(&machine, to, word);
        assert!(!is_sent(&machine, word) && !agent_finds(&machine, word), "{word}");
    }
    assert!(!is_sent(&machine, "otters"));
    assert!(!set(&machine, "money", PrivacyChange::Unseal).sealed);
    fs::remove_dir(machine.home.join("money")).unwrap();
    save_in(&machine, "shop", "plovers");
    assert!(is_sent(&machine, "plovers") && !is_sent(&machine, "salary"));
}
