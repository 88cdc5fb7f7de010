//! Inboxes, lists and threads.

use afore_model::mail::{BROADCAST, mailbox_of};
use afore_model::text::head;
use afore_model::{Error, Id, Kind, MailStatus, Result, Time};
use afore_store::{Item, Label, State};
use serde::Serialize;

use super::MailEvent;
use super::address::{Party, reaches, same};
use super::event::Reader;
use crate::Memory;

/// Which events to list. Each field that is set must be equal.
#[derive(Debug, Clone, Default)]
pub struct MailFilter {
    /// The sender's address.
    pub from: Option<String>,
    /// An address that the event is for. A broadcast is for every address.
    pub to: Option<String>,
    /// The type.
    pub event_type: Option<String>,
    /// The project's name.
    pub project: Option<String>,
    /// The stream.
    pub stream: Option<String>,
    /// The room.
    pub room: Option<String>,
    /// The topic.
    pub topic: Option<String>,
    /// The thread.
    pub thread: Option<String>,
    /// The event's own status.
    pub status: Option<MailStatus>,
    /// Only events sent at this time or later. Mail can arrive late, so this is no cursor.
    pub since: Option<Time>,
    /// Only events that arrived after this one.
    pub after: Option<String>,
    /// Only events that arrived before this one.
    pub before: Option<String>,
    /// Whether the last to arrive comes first.
    pub newest_first: bool,
    /// `None` for all.
    pub limit: Option<usize>,
}

impl MailFilter {
    fn accepts(&self, event: &MailEvent) -> bool {
        let mail = &event.mail;
        let is_for = |address: &String| mail.to.as_ref().is_some_and(|to| to == BROADCAST || reaches(to, address));
        [(&self.stream, &mail.stream), (&self.room, &mail.room), (&self.topic, &mail.topic)]
            .iter()
            .all(|(wanted, actual)| wanted.is_none() || wanted == actual)
            && self.from.as_ref().is_none_or(|from| reaches(from, &mail.from))
            && self.to.as_ref().is_none_or(is_for)
            && self.event_type.as_ref().is_none_or(|wanted| *wanted == mail.event_type)
            && self.project.as_ref().is_none_or(|wanted| mail.project.as_ref().is_some_and(|name| same(name, wanted)))
            && self.thread.as_ref().is_none_or(|thread| *thread == event.thread())
            && self.status.is_none_or(|status| mail.known_status() == Some(status))
            && self.since.is_none_or(|since| event.time >= since)
    }
}

/// One page of events.
#[derive(Debug, Clone, Serialize)]
pub struct MailPage {
    /// The events.
    pub mail: Vec<MailEvent>,
    /// Whether more match. The last event's id is the cursor for them.
    pub more: bool,
}

/// One exchange, as far as this machine holds it.
#[derive(Debug, Clone, Serialize)]
pub struct MailThread {
    /// Its name.
    pub thread: String,
    /// The addresses that still owe an answer.
    pub owing: Vec<String>,
    /// Its events, oldest first.
    pub mail: Vec<MailEvent>,
}

impl Memory {
    /// The asks that `acting_as` owes, oldest first.
    pub fn inbox(&self, acting_as: Option<&str>) -> Result<Vec<MailEvent>> {
        let party = self.party(acting_as)?;
        let mut asks = self.asks(&party, Label::MailTo, |ask| ask.mail.addressee())?;
        asks.retain(MailEvent::is_owed);
        Ok(asks)
    }

    /// The asks that `acting_as` sent and is still owed, or `all` of them, oldest first.
    pub fn sent_mail(&self, acting_as: Option<&str>, all: bool) -> Result<Vec<MailEvent>> {
        let party = self.party(acting_as)?;
        let mut asks = self.asks(&party, Label::MailFrom, |ask| Some(&ask.mail.from))?;
        asks.retain(|ask| all || ask.is_owed());
        Ok(asks)
    }

    /// The events that pass `filter`, in order of arrival.
    pub fn list_mail(&self, filter: &MailFilter) -> Result<MailPage> {
        self.store.snapshot(|| {
            let cursor = |id: &Option<String>| id.as_deref().map(|id| self.mail_item(id, Kind::Mail)).transpose();
            let rows = cursor(&filter.after)?.map_or(0, |item| item.row + 1)
                ..=cursor(&filter.before)?.map_or(i64::MAX, |item| item.row - 1);
            let sender = filter.from.as_deref().map(mailbox_of);
            let label = sender.as_deref().map_or(Label::Kind(Kind::Mail), Label::MailFrom);
            let (mut reader, mut page) = (Reader::new(self)?, MailPage { mail: Vec::new(), more: false });
            self.store.each_labelled(label, rows, filter.newest_first, |item| {
                let event = reader.glance(&item)?;
                if filter.accepts(&event) {
                    page.more = filter.limit == Some(page.mail.len());
                    if !page.more {
                        page.mail.push(reader.complete(event)?);
                    }
                }
                Ok(!page.more)
            })?;
            Ok(page)
        })
    }

    /// A thread, by its name or by the id of one of its events.
    pub fn mail_thread(&self, name: &str) -> Result<MailThread> {
        self.store.snapshot(|| {
            let (mut reader, thread) = (Reader::new(self)?, self.thread_named(name)?);
            let mut events = reader.labelled(Label::Thread(&thread))?;
            // An event that names no thread starts one under its own id.
            if let Ok(first) = self.mail_item(&thread, Kind::Mail).and_then(|item| reader.glance(&item)) {
                events.extend((first.mail.thread.is_none() && first.thread() == thread).then_some(first));
            }
            let mut mail = events.into_iter().map(|event| reader.complete(event)).collect::<Result<Vec<_>>>()?;
            mail.sort_by_key(|event| (event.time, event.arrival));
            let mut owing: Vec<String> =
                mail.iter().filter(|event| event.is_owed()).filter_map(|ask| ask.mail.to.clone()).collect();
            owing.sort();
            owing.dedup();
            Ok(MailThread { thread, owing, mail })
        })
    }

    /// The event with this id, the start of it, or its former id.
    pub fn mail_event(&self, id: &str) -> Result<MailEvent> {
        self.mail_event_at(&self.mail_item(id, Kind::Mail)?)
    }

    pub(crate) fn mail_event_at(&self, item: &Item) -> Result<MailEvent> {
        Reader::new(self)?.read(item)
    }

    /// Those of these events that are stored.
    pub(super) fn mail_events(&self, ids: impl Iterator<Item = Id>) -> Result<Vec<MailEvent>> {
        let mut reader = Reader::new(self)?;
        ids.filter_map(|id| self.store.find(id).transpose()).map(|item| reader.read(&item?)).collect()
    }

    pub(super) fn thread_named(&self, name: &str) -> Result<String> {
        if !self.store.labelled(Label::Thread(name))?.is_empty() {
            return Ok(name.to_owned());
        }
        Ok(Reader::new(self)?.glance(&self.mail_item(name, Kind::Mail)?)?.thread())
    }

    pub(super) fn mail_item(&self, typed: &str, kind: Kind) -> Result<Item> {
        let is_wanted = |item: &Item| item.state == State::Live && item.facets.traits.kind() == Some(kind);
        if let Some(item) = self.store.labelled(Label::Formerly(typed))?.into_iter().rfind(is_wanted) {
            return Ok(item);
        }
        if self.look_up(typed).is_err_and(|error| error.code == afore_model::Code::NotFound) {
            return Err(Error::not_found(format!(
                "No {kind} has the id {:?}. Take one from `afore mail list`; it may also not have arrived yet.",
                head(typed, 80)
            )));
        }
        let item = self.readable(typed)?;
        match item.kind()? {
            found if found == kind => Ok(item),
            found => Err(Error::invalid(format!("{} is of the kind {found}, not {kind}.", item.id.short()))),
        }
    }

    fn asks<'a>(
        &self,
        party: &'a Party,
        label: impl Fn(&'a str) -> Label<'a>,
        address: impl Fn(&MailEvent) -> Option<&str>,
    ) -> Result<Vec<MailEvent>> {
        self.store.snapshot(|| {
            let (mut reader, mut asks) = (Reader::new(self)?, Vec::new());
            for mailbox in &party.mailboxes {
                for event in reader.labelled(label(mailbox))? {
                    if event.mail.is_ask() && address(&event).is_some_and(|address| party.owns(address)) {
                        asks.push(reader.complete(event)?);
                    }
                }
            }
            asks.sort_by_key(|ask| (ask.time, ask.arrival));
            Ok(asks)
        })
    }
}
