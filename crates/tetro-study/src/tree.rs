//! The pages of a chapter, as a tree.

use crate::node::Node;
use std::ops::Range;
use std::rc::Rc;

/// Pages that are alternatives to each other have one parent, or none. The first of them is the main one.
///
/// It is a flat list, in which a page comes before all that follow from it, so that no depth overflows
/// the stack. A page is named by its index in that list. There is always one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree(Vec<(usize, Rc<Node>)>);

impl Tree {
    /// One line.
    pub fn of_line(nodes: impl IntoIterator<Item = Node>) -> Self {
        Self::of_list(nodes.into_iter().enumerate()).unwrap_or_default()
    }

    /// From pages with their depths. `None` unless they are a tree's.
    pub(crate) fn of_list(list: impl Iterator<Item = (usize, Node)>) -> Option<Self> {
        let list: Vec<_> = list.map(|(depth, node)| (depth, Rc::new(node))).collect();
        let is_joined = list.windows(2).all(|pair| pair[1].0 <= pair[0].0 + 1);
        (list.first()?.0 == 0 && is_joined).then_some(Self(list))
    }

    /// Every page, with how many come before it in its line.
    pub fn list(&self) -> impl ExactSizeIterator<Item = (usize, &Node)> {
        self.0.iter().map(|(depth, node)| (*depth, &**node))
    }

    /// A page.
    pub fn node(&self, index: usize) -> &Node {
        &self.0[index].1
    }

    /// A page, to change.
    pub fn node_mut(&mut self, index: usize) -> &mut Node {
        Rc::make_mut(&mut self.0[index].1)
    }

    /// How many pages come before it in its line. On the main line that is its index.
    pub fn depth(&self, index: usize) -> usize {
        self.0[index].0
    }

    /// The main page after this one.
    pub fn next(&self, index: usize) -> Option<usize> {
        self.0.get(index + 1).filter(|(depth, _)| *depth > self.depth(index)).map(|_| index + 1)
    }

    /// The pages that lead to this one, itself, and the main ones after it.
    pub fn line_through(&self, index: usize) -> Vec<usize> {
        let mut line: Vec<_> = std::iter::successors(Some(index), |&it| self.parent(it)).collect();
        line.reverse();
        line.extend(std::iter::successors(self.next(index), |&it| self.next(it)));
        line
    }

    /// A page and its alternatives, the main one first.
    pub fn alternatives(&self, index: usize) -> Vec<usize> {
        let within = self.parent(index).map_or(0..self.0.len(), |parent| self.branch(parent));
        within.filter(|&it| self.depth(it) == self.depth(index)).collect()
    }

    /// Where a line has alternatives: the line's page at each such place.
    pub fn forks(&self, line: &[usize]) -> Vec<usize> {
        let mut is_fork = vec![false; line.len()];
        let mut last_at = Vec::new();
        for (index, &(depth, _)) in self.0.iter().enumerate() {
            last_at.truncate(depth);
            if depth < line.len() && last_at.last() == line[..depth].last() {
                is_fork[depth] |= line[depth] != index;
            }
            last_at.push(index);
        }
        line.iter().zip(is_fork).filter(|(_, is_fork)| *is_fork).map(|(&index, _)| index).collect()
    }

    /// Adds a last alternative to a page, and returns its index.
    pub fn add_alternative(&mut self, index: usize, node: Node) -> usize {
        let place = self.parent(index).map_or(self.0.len(), |parent| self.branch(parent).end);
        self.0.insert(place, (self.depth(index), node.into()));
        place
    }

    /// Puts a page between this one and all that follow from it.
    pub fn insert_after(&mut self, index: usize, node: Node) {
        let later = index + 1..self.branch(index).end;
        self.0[later].iter_mut().for_each(|(depth, _)| *depth += 1);
        self.0.insert(index + 1, (self.depth(index) + 1, node.into()));
    }

    /// Takes one page out of its lines. Returns the page that takes its place, or else the one before.
    pub fn remove_page(&mut self, index: usize) -> usize {
        if self.next(index).is_none() {
            return self.remove_branch(index);
        }
        let later = index + 1..self.branch(index).end;
        self.0[later].iter_mut().for_each(|(depth, _)| *depth -= 1);
        self.0.remove(index);
        index
    }

    /// Removes a page and all that follow from it. Returns its main alternative, or else the page before.
    pub fn remove_branch(&mut self, index: usize) -> usize {
        let parent = self.parent(index);
        self.0.drain(self.branch(index));
        if self.0.is_empty() {
            *self = Self::default();
        }
        parent.map_or(0, |parent| self.next(parent).unwrap_or(parent))
    }

    /// Makes the line through a page the main one, and returns the page's new index.
    pub fn promote(&mut self, index: usize) -> usize {
        let depth = self.depth(index);
        // A page's branch moves within its parent's, so the pages before it keep their indices.
        for page in self.forks(&self.line_through(index)[..=depth]).into_iter().rev() {
            let (first, branch) = (self.alternatives(page)[0], self.branch(page));
            self.0[first..branch.end].rotate_right(branch.len());
        }
        depth
    }

    fn parent(&self, index: usize) -> Option<usize> {
        self.0[..index].iter().rposition(|&(depth, _)| depth < self.depth(index))
    }

    /// A page, and all that follow from it.
    fn branch(&self, index: usize) -> Range<usize> {
        let later = self.0[index + 1..].iter().take_while(|(depth, _)| *depth > self.depth(index));
        index..index + 1 + later.count()
    }
}

impl Default for Tree {
    fn default() -> Self {
        Self(vec![(0, Rc::default())])
    }
}
