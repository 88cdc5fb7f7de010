//! Turns features into a score and a confidence.

use std::ops::Range;
use std::sync::LazyLock;

use serde::Serialize;

use super::features::{FEATURES, Feature, Features, Group};

/// Why a hit ranks where it does. The evidence is summed, then multiplied by the factors.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, schemars::JsonSchema)]
pub struct Signals {
    /// Evidence: its own words, and how close together they stand.
    pub keywords: f32,
    /// Evidence: how near its best passage is in meaning. Estimated for text that is not embedded.
    pub meaning: f32,
    /// Evidence: the other half of its step, the turns around it, and its part in the fix of an error.
    pub context: f32,
    /// Evidence: how well its session as a whole matches.
    pub session: f32,
    /// Factor: whether it holds an identifier, or the whole query, exactly.
    pub exact: f32,
    /// Factor: what kind of text it is and how long, for this kind of query.
    pub kind: f32,
    /// Factor: whether it is from the current project.
    pub project: f32,
    /// Factor: how near it is to a date that the query names.
    pub date: f32,
    /// Factor: how recent it is. Very low for what the asking agent still has in its own context.
    pub recency: f32,
    /// Factor: lower for each better hit from the same session.
    pub variety: f32,
}

impl Signals {
    /// The hit's score.
    pub fn score(&self) -> f32 {
        let factors = self.exact * self.kind * self.project * self.date * self.recency * self.variety;
        (self.keywords + self.meaning + self.context + self.session) * factors
    }
}

/// In a large history nearly every answer shares words with its question, so the fit gives little to one that shares
/// none. Among a few notes that is common, and a clear match in meaning is worth this much confidence by itself.
const BY_MEANING_ALONE: f32 = 0.6;

/// A weight for each feature.
pub struct Model(Features);

impl Model {
    /// The weights that were fitted for searches by meaning too, or by keywords alone.
    pub fn get(has_meaning: bool) -> &'static Self {
        static MODELS: LazyLock<[Model; 2]> = LazyLock::new(|| [2, 1].map(Model::from_column));
        &MODELS[usize::from(has_meaning)]
    }

    /// The file has a line for each feature, in order.
    fn from_column(column: usize) -> Self {
        let mut weights = Features::NONE;
        for (weight, row) in weights.0.iter_mut().zip(rows()) {
            *weight = row
                .split_whitespace()
                .nth(column)
                .and_then(|number| number.parse().ok())
                .expect("a test reads the weights");
        }
        Self(weights)
    }

    /// Sets the evidence and the fitted factors of `signals`.
    pub fn weigh(&self, features: &Features, signals: &mut Signals) {
        let [keywords, meaning, context, session, exact, kind, _] = self.sums(features);
        *signals = Signals { keywords, meaning, context, session, exact: exact.exp(), kind: kind.exp(), ..*signals };
    }

    /// From 0 to 1: how likely it is that the hit answers the query, or stands next to what does.
    pub fn confidence(&self, features: &Features) -> f32 {
        let fitted = 1.0 / (1.0 + (-self.sums(features)[Group::Confidence as usize]).exp());
        fitted.max(BY_MEANING_ALONE * features[Feature::Near])
    }

    fn sums(&self, features: &Features) -> [f32; 7] {
        let products = |range: Range<usize>| self.0.0[range.clone()].iter().zip(&features.0[range]);
        std::array::from_fn(|group| {
            products(GROUP_STARTS[group]..GROUP_STARTS[group + 1])
                .fold(0.0, |sum, (weight, value)| sum + weight * value)
        })
    }
}

/// Where each group's features start, and where the last group's end.
const GROUP_STARTS: [usize; 8] = {
    let (mut starts, mut at) = ([0; 8], 0);
    while at < FEATURES.len() {
        assert!(at == 0 || FEATURES[at - 1].1 as usize <= FEATURES[at].1 as usize);
        starts[FEATURES[at].1 as usize + 1] = at + 1;
        at += 1;
    }
    starts
};

fn rows() -> impl Iterator<Item = &'static str> {
    include_str!("weights.txt").lines().filter(|line| line.starts_with(char::is_alphabetic))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_name_every_feature_in_order_and_no_evidence_counts_against() {
        let names: Vec<&str> = rows().filter_map(|row| row.split(' ').next()).collect();
        assert_eq!(names, FEATURES.iter().map(|(name, _)| *name).collect::<Vec<_>>());
        for model in [true, false].map(Model::get) {
            for ((name, group), weight) in FEATURES.iter().zip(model.0.0) {
                assert!(weight >= 0.0 || matches!(group, Group::Kind | Group::Confidence), "{name}");
            }
        }
    }
}
