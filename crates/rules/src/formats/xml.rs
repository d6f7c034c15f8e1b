//! XML records.

use roxmltree::{Document, Node};

use super::{FormatError, find_marker};
use crate::GameError;

/// The parser compares each attribute with the others of its element, and each namespace with the others in force.
/// No record needs many of either.
const MAX_ATTRIBUTES: usize = 200;
const MAX_NAMESPACES: usize = 50;

/// Where a text's XML begins, after any title, if it has this root element. `root` is `<` and a name in lower case.
pub fn start_of(text: &str, root: &str) -> Option<usize> {
    let root_at = find_marker(text, root)?;
    Some(text[..root_at].find("<?").unwrap_or(root_at))
}

/// Parses the XML that begins at `start`. `format` is what an error calls it.
pub fn parse<'a, E: From<FormatError>>(
    text: &'a str,
    start: usize,
    format: &'static str,
) -> Result<Document<'a>, GameError<E>> {
    if is_too_wide(&text[start..]) {
        return Err(GameError::with_no_line(FormatError::Damaged(format).into()));
    }
    Document::parse(&text[start..]).map_err(|error| GameError {
        line: text[..start].matches('\n').count() + error.pos().row as usize,
        cause: FormatError::Damaged(format).into(),
    })
}

/// No `<` can stand in a tag, so all of an element's attributes lie between two of them.
fn is_too_wide(xml: &str) -> bool {
    let attributes = |piece: &str| piece.split('=').filter(|rest| rest.trim_start().starts_with(['"', '\''])).count();
    xml.split('<').any(|piece| piece.len() > MAX_ATTRIBUTES && attributes(piece) > MAX_ATTRIBUTES)
        || xml.matches("xmlns").nth(MAX_NAMESPACES).is_some()
}

/// An element's children of one name, in any letter case.
pub fn children<'a, 'text>(parent: Node<'a, 'text>, name: &'static str) -> impl Iterator<Item = Node<'a, 'text>> {
    parent.children().filter(move |child| child.tag_name().name().eq_ignore_ascii_case(name))
}

/// The text in an element's first child of this name, or nothing.
pub fn child_text<'a>(parent: Node<'a, '_>, name: &'static str) -> &'a str {
    children(parent, name).next().and_then(|child| child.text()).unwrap_or_default().trim()
}

/// An attribute's value, or nothing. Its name may be in any letter case.
pub fn attribute<'a>(element: Node<'a, '_>, name: &str) -> &'a str {
    element
        .attributes()
        .find(|attribute| attribute.name().eq_ignore_ascii_case(name))
        .map_or("", |found| found.value().trim())
}
