//! The search tree, and the PUCT rule that walks it.

use std::f32::consts::FRAC_2_PI;

use go_doc::{Action, Size};
use go_nn::Spot;

use super::leaf::{Leaf, Value};
use crate::Candidate;

/// About 150 MB on 19x19. A search stops when it has this many.
pub(super) const MOST_NODES: usize = 200_000;
const EXPLORATION: f32 = 1.05;
/// How much worse than its parent an untried move is taken to be, once the likely ones are tried.
const UNTRIED_PENALTY: f32 = 0.22;
const LONGEST_LINE: usize = 24;

/// What the search maximises: winning, and also points, which keep its play sensible when the
/// result is all but certain.
#[derive(Debug, Clone, Copy)]
pub(super) struct Utility {
    /// The lead that the root's side expects. Points count most around it.
    pub centre: f32,
    pub side: f32,
}

impl Utility {
    pub fn new(size: Size, centre: f32) -> Self {
        Self { centre, side: (size.area() as f32).sqrt() }
    }

    fn of(self, value: Value) -> f32 {
        let points = |lead: f32, scale: f32| FRAC_2_PI * (lead / (scale * self.side)).atan();
        value.result + 0.1 * points(value.lead, 2.0) + 0.35 * points(value.lead - self.centre, 0.75)
    }

    fn at_depth(self, depth: usize) -> Self {
        Self { centre: if depth.is_multiple_of(2) { self.centre } else { -self.centre }, ..self }
    }
}

#[derive(Clone, Copy)]
struct Edge {
    spot: Spot,
    prior: f32,
    /// Zero until the move is tried; the root is nobody's child.
    child: u32,
}

#[derive(Default)]
struct Node {
    /// Zero until the network has spoken.
    visits: u32,
    /// Descents through here that have not come back.
    in_flight: u32,
    own: Value,
    mean: Value,
    /// Of `mean`, for the side to move here.
    utility: f32,
    edges: Vec<Edge>,
}

/// One way from the root to a position that needs a value.
#[derive(Default)]
pub(super) struct Descent {
    nodes: Vec<u32>,
    pub moves: Vec<Spot>,
}

pub(super) enum Arrival {
    Unevaluated,
    /// The game is over here, and the value is known.
    Ended,
    /// Another thread is evaluating this position.
    Taken,
}

pub(super) struct Tree {
    nodes: Vec<Node>,
    utility: Utility,
}

impl Tree {
    pub fn new(size: Size) -> Self {
        Self { nodes: vec![Node::default()], utility: Utility::new(size, 0.0) }
    }

    pub fn visits(&self) -> u32 {
        self.nodes[0].visits
    }

    pub fn value(&self) -> Value {
        self.nodes[0].mean
    }

    pub fn is_full(&self) -> bool {
        self.nodes.len() >= MOST_NODES || self.visits() >= 50 * MOST_NODES as u32
    }

    fn tried(&self, node: usize) -> impl Iterator<Item = (&Edge, &Node)> {
        let edges = self.nodes[node].edges.iter().filter(|edge| edge.child != 0);
        edges
            .map(|edge| (edge, &self.nodes[edge.child as usize]))
            .filter(|(_, child)| child.visits > 0)
    }

    /// Keeps only what follows these moves.
    pub fn advance(&mut self, moves: &[Spot]) {
        let step = |node: usize, spot: &Spot| {
            self.tried(node)
                .find(|(edge, _)| edge.spot == *spot)
                .map(|(edge, _)| edge.child as usize)
        };
        let root = moves.iter().try_fold(0, step);
        let mut kept =
            vec![root.map(|root| std::mem::take(&mut self.nodes[root])).unwrap_or_default()];
        let mut next = 0;
        while next < kept.len() {
            let mut edges = std::mem::take(&mut kept[next].edges);
            for edge in edges.iter_mut().filter(|edge| edge.child != 0) {
                kept.push(std::mem::take(&mut self.nodes[edge.child as usize]));
                edge.child = kept.len() as u32 - 1;
            }
            kept[next].edges = edges;
            next += 1;
        }
        self.nodes = kept;
    }

    /// Gives the root a fresh evaluation and list of moves, and keeps what is known of those.
    pub fn plant(&mut self, leaf: &Leaf) {
        let old = std::mem::take(&mut self.nodes[0].edges);
        let child = |spot| old.iter().find(|edge| edge.spot == spot).map_or(0, |edge| edge.child);
        let edges =
            leaf.moves.iter().map(|&(spot, prior)| Edge { spot, prior, child: child(spot) });
        self.nodes[0] = Node { own: leaf.value, edges: edges.collect(), ..Node::default() };
        self.refresh(0, self.utility);
        self.utility.centre = 0.8 * self.value().lead;
        let mut pending = vec![(0, 0)];
        while let Some((index, depth)) = pending.pop() {
            let node = &mut self.nodes[index];
            node.utility = self.utility.at_depth(depth).of(node.mean);
            pending.extend(self.tried(index).map(|(edge, _)| (edge.child as usize, depth + 1)));
        }
    }

    /// Walks to the most promising position. `first` forces the move at the root.
    pub fn descend(&mut self, descent: &mut Descent, first: Option<Spot>) -> Arrival {
        descent.nodes.clear();
        descent.moves.clear();
        let mut index = 0;
        loop {
            descent.nodes.push(index as u32);
            let node = &mut self.nodes[index];
            node.in_flight += 1;
            match (node.visits, node.in_flight) {
                (0, 1) => return Arrival::Unevaluated,
                (0, _) => return Arrival::Taken,
                _ if node.edges.is_empty() => return Arrival::Ended,
                _ => {}
            }
            let forced = node.edges.iter().position(|edge| index == 0 && Some(edge.spot) == first);
            let (chosen, fresh) = (forced.unwrap_or_else(|| self.select(index)), self.nodes.len());
            let edge = &mut self.nodes[index].edges[chosen];
            descent.moves.push(edge.spot);
            if edge.child == 0 {
                edge.child = fresh as u32;
            }
            index = edge.child as usize;
            if index == fresh {
                self.nodes.push(Node::default());
            }
        }
    }

    fn select(&self, index: usize) -> usize {
        let node = &self.nodes[index];
        let tried: f32 = self.tried(index).map(|(edge, _)| edge.prior).sum();
        let penalty = if index == 0 { UNTRIED_PENALTY / 2.0 } else { UNTRIED_PENALTY };
        let untried = node.utility - penalty * tried.sqrt();
        let visits = (node.visits + node.in_flight - 2) as f32;
        let exploration = (EXPLORATION + 0.45 * (visits / 500.0).ln_1p()) * (visits + 0.01).sqrt();
        let mut best = (f32::MIN, 0);
        for (place, edge) in node.edges.iter().enumerate() {
            let child = Some(&self.nodes[edge.child as usize]).filter(|_| edge.child != 0);
            let (utility, weight) = match child {
                Some(child) if child.visits > 0 => {
                    // Descents in flight count as losses, which sends other threads elsewhere.
                    let weight = (child.visits + child.in_flight) as f32;
                    (
                        (-child.utility * child.visits as f32 - child.in_flight as f32) / weight,
                        weight,
                    )
                }
                Some(child) if child.in_flight > 0 => (-10.0, 1.0),
                _ => (untried, 0.0),
            };
            let urgency = utility + exploration * edge.prior / (1.0 + weight);
            if urgency > best.0 {
                best = (urgency, place);
            }
        }
        best.1
    }

    /// Ends a descent that found nothing.
    pub fn abandon(&mut self, descent: &Descent) {
        descent.nodes.iter().for_each(|&index| self.nodes[index as usize].in_flight -= 1);
    }

    /// Ends a descent with its position's value. An ended game needs no leaf a second time.
    pub fn back_up(&mut self, descent: &Descent, leaf: Option<&Leaf>) {
        self.abandon(descent);
        for (depth, &index) in descent.nodes.iter().enumerate().rev() {
            let (utility, node) = (self.utility.at_depth(depth), &mut self.nodes[index as usize]);
            match leaf {
                _ if depth < descent.moves.len() => self.refresh(index as usize, utility),
                Some(Leaf { value, moves, .. }) => {
                    node.edges =
                        moves.iter().map(|&(spot, prior)| Edge { spot, prior, child: 0 }).collect();
                    (node.own, node.mean, node.utility) = (*value, *value, utility.of(*value));
                    node.visits = 1;
                }
                None => node.visits += 1,
            }
        }
    }

    /// Averages a node's children. Those that are clearly worse than the rest count for less,
    /// since they were visited only to explore.
    fn refresh(&mut self, index: usize, utility: Utility) {
        let own = self.nodes[index].own;
        let visits: u32 = self.tried(index).map(|(_, child)| child.visits).sum();
        let plain: f32 =
            self.tried(index).map(|(_, child)| -child.utility * child.visits as f32).sum();
        let (mut sum, mut total) = (Value::default(), 0.0);
        for (_, child) in self.tried(index) {
            let count = child.visits as f32;
            let surprise = (-child.utility - plain / visits as f32) * 3.0 * count.sqrt().sqrt();
            let weight = count * (1.0 + surprise / (1.0 + surprise.abs())).max(1e-3);
            sum.result -= weight * child.mean.result;
            sum.lead -= weight * child.mean.lead;
            sum.deviation += weight * child.mean.deviation;
            total += weight;
        }
        let (scale, all) = (visits as f32 / total.max(1e-6), visits as f32 + 1.0);
        let result = (own.result + scale * sum.result) / all;
        let deviation = (own.deviation + scale * sum.deviation) / all;
        let mean = Value { result, lead: (own.lead + scale * sum.lead) / all, deviation };
        let node = &mut self.nodes[index];
        (node.visits, node.mean, node.utility) = (visits + 1, mean, utility.of(mean));
    }

    /// The visits that a move at the root has had or is having; `None` if it is not one.
    pub fn effort(&self, spot: Spot) -> Option<u32> {
        let edge = self.nodes[0].edges.iter().find(|edge| edge.spot == spot)?;
        let child = &self.nodes[edge.child as usize];
        Some(if edge.child == 0 { 0 } else { child.visits + child.in_flight })
    }

    /// By how many visits the favourite at the root leads.
    pub fn margin(&self) -> u32 {
        let top_two = |(first, second): (u32, u32), visits: u32| {
            (first.max(visits), second.max(first.min(visits)))
        };
        let (first, second) = self.tried(0).map(|(_, child)| child.visits).fold((0, 0), top_two);
        first - second
    }

    /// The tried moves at the root: first the best that is well explored, then by visits.
    pub fn candidates(&self) -> Vec<Candidate> {
        let mut tried: Vec<_> = self.tried(0).collect();
        tried.sort_by(|a, b| b.1.visits.cmp(&a.1.visits).then(a.1.utility.total_cmp(&b.1.utility)));
        let most = tried.first().map_or(0, |(_, child)| child.visits);
        let assured =
            |place: &usize| -tried[*place].1.utility - 0.7 / (tried[*place].1.visits as f32).sqrt();
        let explored = (0..tried.len()).take_while(|&place| tried[place].1.visits * 4 >= most);
        if let Some(best) = explored.max_by(|a, b| assured(a).total_cmp(&assured(b))) {
            tried[..=best].rotate_right(1);
        }
        let favourite = |edge: &Edge| {
            let replies = self.tried(edge.child as usize);
            replies.min_by_key(|(_, child)| std::cmp::Reverse(child.visits)).map(|(edge, _)| *edge)
        };
        let candidate = |(edge, child): (&Edge, &Node)| Candidate {
            action: edge.spot.into(),
            visits: child.visits,
            win_rate: ((1.0 - child.mean.result) / 2.0).clamp(0.0, 1.0),
            lead: Some(-child.mean.lead),
            deviation: Some(child.mean.deviation),
            prior: edge.prior,
            line: std::iter::successors(Some(*edge), favourite)
                .take(LONGEST_LINE)
                .map(|edge| Action::from(edge.spot))
                .collect(),
            ownership: vec![],
        };
        tried.into_iter().map(candidate).collect()
    }
}
