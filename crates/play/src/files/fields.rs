//! A stored file's content as a tree, so that fields from a later release and another window's changes can be kept.

use std::fmt;

use ron::value::RawValue;
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};

#[derive(Clone, PartialEq)]
pub enum Node {
    Struct(Vec<(String, Node)>),
    List(Vec<Node>),
    /// Anything else, as its text.
    Value(String),
}

impl Node {
    /// `text` is one RON value, whose nesting has been checked.
    pub fn parse(text: &str) -> Self {
        if let Ok(Fields(fields)) = ron::from_str(text) {
            Self::Struct(fields.into_iter().map(|(name, value)| (name, Self::parse(value.get_ron()))).collect())
        } else if let Ok(items) = ron::from_str::<Vec<Box<RawValue>>>(text) {
            Self::List(items.iter().map(|item| Self::parse(item.get_ron())).collect())
        } else {
            Self::Value(text.trim().into())
        }
    }

    /// The node as RON, with a line for each field.
    pub fn text(&self, depth: usize) -> String {
        match self {
            Self::Struct(fields) if fields.is_empty() => "()".into(),
            Self::Struct(fields) => {
                let indent = "    ".repeat(depth);
                let lines =
                    fields.iter().map(|(name, value)| format!("{indent}    {name}: {},\n", value.text(depth + 1)));
                format!("(\n{}{indent})", lines.collect::<String>())
            }
            Self::List(items) => {
                format!("[{}]", items.iter().map(|item| item.text(depth)).collect::<Vec<_>>().join(", "))
            }
            Self::Value(text) => text.clone(),
        }
    }

    /// Removes the innermost field that holds this line of [`Self::text`], counted from 1. Returns whether there is one.
    pub fn remove_field_at(&mut self, line: usize) -> bool {
        let Self::Struct(fields) = self else { return false };
        let mut first = 2;
        for (index, (_, value)) in fields.iter_mut().enumerate() {
            let height = value.text(0).lines().count();
            if (first..first + height).contains(&line) {
                if !value.remove_field_at(line - first + 1) {
                    fields.remove(index);
                }
                return true;
            }
            first += height;
        }
        false
    }

    /// Makes the changes that lead from `before` to `after`, and no others.
    pub fn apply(&mut self, before: &Self, after: &Self) {
        match (&mut *self, before, after) {
            _ if before == after => {}
            (Self::Struct(fields), Self::Struct(old), Self::Struct(new)) => {
                fields.retain(|(name, _)| field(old, name).is_none() || field(new, name).is_some());
                for (name, value) in new {
                    match (fields.iter_mut().find(|(own, _)| own == name), field(old, name)) {
                        (_, Some(old)) if old == value => {}
                        (Some((_, own)), Some(old)) => own.apply(old, value),
                        (Some((_, own)), None) => *own = value.clone(),
                        (None, _) => fields.push((name.clone(), value.clone())),
                    }
                }
            }
            (Self::List(items), Self::List(old), Self::List(new)) if items.len() == old.len() => {
                let changed = |item: &Self| {
                    let Some(index) = old.iter().position(|old| old.key() == item.key()) else { return item.clone() };
                    let mut own = items[index].clone();
                    own.apply(&old[index], item);
                    own
                };
                *items = new.iter().map(changed).collect();
            }
            _ => *self = after.clone(),
        }
    }

    /// What tells an item of a list from the others: its first field, such as a profile's id.
    fn key(&self) -> &Self {
        match self {
            Self::Struct(fields) => fields.first().map_or(self, |(_, value)| value),
            _ => self,
        }
    }
}

fn field<'a>(fields: &'a [(String, Node)], name: &str) -> Option<&'a Node> {
    fields.iter().find(|(own, _)| own == name).map(|(_, value)| value)
}

/// Any struct's fields, unparsed.
struct Fields(Vec<(String, Box<RawValue>)>);

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("", &[], FieldsVisitor)
    }
}

struct FieldsVisitor;

impl<'de> Visitor<'de> for FieldsVisitor {
    type Value = Fields;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a struct")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Fields, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Fields)
    }
}
