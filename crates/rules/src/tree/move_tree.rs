//! A tree in one flat list, so that millions of nodes are small and nothing recurses on its depth.

use std::iter::successors;
use std::num::NonZeroU32;

use super::Annotation;

/// A node of one [`MoveTree`]. It stays valid for the tree's life, even while the node is detached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The node before the first move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index.try_into().unwrap_or(u32::MAX)))
    }

    fn index(self) -> usize {
        self.0.get() as usize - 1
    }
}

#[derive(Clone, Debug)]
struct Node<T> {
    value: Option<T>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
    /// A place in the list of annotations, from 1. Most nodes have none.
    annotation: Option<NonZeroU32>,
}

impl<T> Node<T> {
    fn new(value: Option<T>, parent: Option<NodeId>) -> Self {
        Self { value, parent, first_child: None, last_child: None, next_sibling: None, annotation: None }
    }
}

/// Moves, or the text of moves, with their variations and annotations. The root has no move.
///
/// A method that takes a [`NodeId`] may panic if it is another tree's.
#[derive(Clone, Debug)]
pub struct MoveTree<T> {
    nodes: Vec<Node<T>>,
    annotations: Vec<Annotation>,
}

impl<T> Default for MoveTree<T> {
    fn default() -> Self {
        Self { nodes: vec![Node::new(None, None)], annotations: Vec::new() }
    }
}

impl<T> MoveTree<T> {
    /// The move that leads to a node.
    pub fn value(&self, node: NodeId) -> Option<&T> {
        self.node(node).value.as_ref()
    }

    /// The node before this one.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).parent
    }

    /// The move that continues a node's line.
    pub fn first_child(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).first_child
    }

    /// The next variation of a node's own move.
    pub fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        self.node(node).next_sibling
    }

    /// Every move from a node, in order.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// A node's place among its parent's children, from 0, unless it is the root or detached.
    pub fn place(&self, node: NodeId) -> Option<usize> {
        self.children(self.parent(node)?).position(|child| child == node)
    }

    /// A node, and the first children from there on.
    pub fn line_from(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.first_child(node))
    }

    /// The last node of the line that goes on from this one.
    pub fn line_end(&self, node: NodeId) -> NodeId {
        self.line_from(node).last().unwrap_or(node)
    }

    /// A node, its parent, and so on up to the root.
    pub fn ancestors(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The moves from the root to a node.
    pub fn values_to(&self, node: NodeId) -> Vec<T>
    where
        T: Copy,
    {
        let mut values: Vec<T> = self.ancestors(node).filter_map(|node| self.value(node).copied()).collect();
        values.reverse();
        values
    }

    /// Every node from the root, each before its children and those before its next sibling.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.subtree(NodeId::ROOT)
    }

    /// A node and all that follows it, in the order of [`Self::nodes`].
    pub fn subtree(&self, top: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(top), move |&node| {
            let below_the_top = self.ancestors(node).take_while(|&above| above != top);
            self.first_child(node).or_else(|| below_the_top.filter_map(|above| self.next_sibling(above)).next())
        })
    }

    /// The number of moves in all variations, the main line included.
    pub fn count(&self) -> usize {
        self.nodes().count() - 1
    }

    /// The number of moves that were ever added. Unlike [`Self::count`], this takes no time.
    pub fn added(&self) -> usize {
        self.nodes.len() - 1
    }

    /// Whether there is more than the main line.
    pub fn has_variations(&self) -> bool {
        self.line_from(NodeId::ROOT).any(|node| self.next_sibling(node).is_some())
    }

    /// Adds a move after a node's other children.
    pub fn push(&mut self, parent: NodeId, value: T) -> NodeId {
        let node = NodeId::at(self.nodes.len());
        self.nodes.push(Node::new(Some(value), Some(parent)));
        match self.node_mut(parent).last_child.replace(node) {
            Some(last) => self.node_mut(last).next_sibling = Some(node),
            None => self.node_mut(parent).first_child = Some(node),
        }
        node
    }

    /// Adds moves one after another, and returns their nodes.
    pub fn push_line(&mut self, mut parent: NodeId, values: impl IntoIterator<Item = T>) -> Vec<NodeId> {
        let values = values.into_iter();
        self.nodes.reserve(values.size_hint().0);
        let push = |value| {
            parent = self.push(parent, value);
            parent
        };
        values.map(push).collect()
    }

    /// The child that has this move, if there is one.
    pub fn child_with(&self, parent: NodeId, value: &T) -> Option<NodeId>
    where
        T: PartialEq,
    {
        self.children(parent).find(|&child| self.value(child) == Some(value))
    }

    /// Puts a node at `place` among its parent's children, or with `None` detaches it and all that follows it.
    /// A detached node is kept, and can be put back.
    pub fn set_place(&mut self, node: NodeId, place: Option<usize>) {
        let Some(parent) = self.parent(node) else { return };
        let mut children: Vec<NodeId> = self.children(parent).filter(|&child| child != node).collect();
        if let Some(place) = place {
            children.insert(place.min(children.len()), node);
        }
        self.node_mut(node).next_sibling = None;
        for (at, &child) in children.iter().enumerate() {
            self.node_mut(child).next_sibling = children.get(at + 1).copied();
        }
        self.node_mut(parent).first_child = children.first().copied();
        self.node_mut(parent).last_child = children.last().copied();
    }

    /// What is noted at a node.
    pub fn annotation(&self, node: NodeId) -> &Annotation {
        self.node(node).annotation.map_or(Annotation::NONE, |place| &self.annotations[place.get() as usize - 1])
    }

    /// What is noted at a node, to be changed.
    pub fn annotation_mut(&mut self, node: NodeId) -> &mut Annotation {
        let place = *self.nodes[node.index()].annotation.get_or_insert_with(|| {
            self.annotations.push(Annotation::default());
            NodeId::at(self.annotations.len() - 1).0
        });
        &mut self.annotations[place.get() as usize - 1]
    }

    /// Begins a copy of `source` with other values. It takes the whole list of annotations, since a second list would
    /// cost a large library a fifth of its memory. The source's annotations must not be read afterwards.
    pub(crate) fn taking_annotations_of<Source>(source: &mut MoveTree<Source>) -> Self {
        let mut nodes = Vec::with_capacity(source.nodes.len());
        nodes.push(Node { annotation: source.node(NodeId::ROOT).annotation, ..Node::new(None, None) });
        Self { nodes, annotations: std::mem::take(&mut source.annotations) }
    }

    /// Adds a move to a [copy](Self::taking_annotations_of) of `source`, with the annotation that `original` had there.
    pub(crate) fn push_copy<Source>(
        &mut self,
        parent: NodeId,
        value: T,
        source: &MoveTree<Source>,
        original: NodeId,
    ) -> NodeId {
        let node = self.push(parent, value);
        self.node_mut(node).annotation = source.node(original).annotation;
        node
    }

    /// Adds text to a node's comment. An empty text costs no memory.
    pub(crate) fn add_comment(&mut self, node: NodeId, text: &str) {
        if !text.trim().is_empty() {
            self.annotation_mut(node).add_comment(text);
        }
    }

    fn node(&self, node: NodeId) -> &Node<T> {
        &self.nodes[node.index()]
    }

    fn node_mut(&mut self, node: NodeId) -> &mut Node<T> {
        &mut self.nodes[node.index()]
    }
}
