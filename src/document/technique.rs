//! The object that describes a technique.

use serde::{Deserialize, Serialize};

use crate::logic::{Strategy, Technique};
use crate::words::Language;

/// A [`Technique`], described in one language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TechniqueRecord {
    /// Its English name, which options take.
    pub technique: String,
    /// Its number, which never changes.
    pub id: u8,
    /// Its name in the language.
    pub name: String,
    /// The English name of its family, which options take.
    pub family: String,
    /// The name of its family in the language.
    pub family_name: String,
    /// The other names that it answers to.
    pub aliases: Vec<String>,
    /// The strategies that try it.
    pub strategies: Vec<String>,
    /// A paragraph that teaches it.
    pub lesson: String,
}

impl TechniqueRecord {
    /// The record of `technique`.
    pub fn new(technique: Technique, language: &Language) -> Self {
        let family = technique.family().name();
        let strategies = Strategy::ALL.iter().filter(|strategy| strategy.cost(technique).is_some());
        Self {
            technique: technique.name().into(),
            id: technique.id(),
            name: language.technique(technique).into(),
            family: family.into(),
            family_name: language.term("family", family).into(),
            aliases: technique.aliases().iter().copied().map(String::from).collect(),
            strategies: strategies.map(Strategy::to_string).collect(),
            lesson: language.lesson(technique).into(),
        }
    }

    /// Every technique: those of the coach in the order in which it tries them, then the others.
    pub fn all(language: &Language) -> impl Iterator<Item = Self> {
        let others = Technique::ALL.iter().filter(|&&other| Strategy::COACH.cost(other).is_none());
        let techniques = Strategy::COACH.techniques().chain(others.copied());
        techniques.map(|technique| Self::new(technique, language))
    }
}
