use crate::{Color, Grid, Point};

/// A chain of stones, or a connected space of empty points.
pub(crate) struct Region {
    pub stone: Option<Color>,
    pub points: Vec<Point>,
    /// The regions that touch this one.
    pub borders: Vec<usize>,
}

/// A board divided into chains and spaces.
pub(crate) struct Regions<'a> {
    pub grid: &'a Grid,
    pub all: Vec<Region>,
    labels: Vec<usize>,
}

impl<'a> Regions<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let size = grid.size();
        let mut labels = vec![usize::MAX; size.area()];
        let mut all: Vec<Region> = vec![];
        for start in size.points() {
            if labels[size.index(start)] == usize::MAX {
                let stone = grid.get(start);
                let points = reach(start, |p| size.neighbours(p).filter(|&n| grid.get(n) == stone));
                points.iter().for_each(|&point| labels[size.index(point)] = all.len());
                all.push(Region { stone, points, borders: vec![] });
            }
        }
        for (index, region) in all.iter_mut().enumerate() {
            let around = region.points.iter().flat_map(|&point| size.neighbours(point));
            region.borders =
                around.map(|p| labels[size.index(p)]).filter(|&r| r != index).collect();
            region.borders.sort_unstable();
            region.borders.dedup();
        }
        Self { grid, all, labels }
    }

    pub fn at(&self, point: Point) -> usize {
        self.labels[self.grid.size().index(point)]
    }

    /// The colour of a chain, or of the only side that borders a space.
    pub fn owner(&self, region: usize) -> Option<Color> {
        let region = &self.all[region];
        region.stone.or_else(|| {
            let mut colors = region.borders.iter().filter_map(|&border| self.all[border].stone);
            let first = colors.next()?;
            colors.all(|color| color == first).then_some(first)
        })
    }

    /// The regions next to this one that have the same owner.
    pub fn allies(&self, region: usize) -> impl Iterator<Item = usize> + '_ {
        let owner = self.owner(region);
        self.all[region].borders.iter().copied().filter(move |&other| self.owner(other) == owner)
    }
}

/// Everything that can be reached from `start` by repeating a step.
pub(crate) fn reach<T: Copy + Ord, I: IntoIterator<Item = T>>(
    start: T,
    step: impl Fn(T) -> I,
) -> Vec<T> {
    let mut seen = std::collections::BTreeSet::from([start]);
    let mut pending = vec![start];
    while let Some(item) = pending.pop() {
        pending.extend(step(item).into_iter().filter(|&next| seen.insert(next)));
    }
    seen.into_iter().collect()
}
