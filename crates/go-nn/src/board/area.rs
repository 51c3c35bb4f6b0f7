//! What each side owns for certain, by Benson's algorithm, and what it would own if play stopped.

use go_doc::{ByColor, Color};

use super::{Board, Spots};

impl Board {
    /// The chains that live even if their owner always passes, with the territory that is as safe.
    pub fn pass_alive(&self, color: Color, allows_suicide: bool) -> Spots {
        let own = self.stones[color];
        let open = self.empty | self.stones[color.opponent()];
        let inland = open - own.around();
        // Without suicide, the opponent's stones inside an eye cannot make it any less of one.
        let must_touch = if allows_suicide { open } else { self.empty };
        let (alive, _) = self.two_eyed(color, must_touch, Spots::NONE);
        if alive.is_empty() {
            return Spots::NONE;
        }
        let enclosed = open - ((own - alive).around() & open).flood(open);
        let is_safe = |region: &Spots| {
            region.meets(self.empty)
                && (!(*region & inland).exceeds(1) || (*region - self.empty).is_empty())
        };
        enclosed.parts().filter(is_safe).fold(alive, |area, region| area | region)
    }

    /// The chains with two eyes, and the regions that may be those eyes. A region is an eye of a
    /// chain that borders all its points in `must_touch`, unless it has a point in `outside`.
    pub fn two_eyed(&self, color: Color, must_touch: Spots, outside: Spots) -> (Spots, Spots) {
        let own = self.stones[color];
        let open = self.empty | self.stones[color.opponent()];
        let inland = open - own.around();
        let mut eyes = open - ((inland & must_touch) | outside).flood(open);
        let mut alive = own;
        loop {
            let (mut one_eye, mut two_eyes) = (Spots::NONE, Spots::NONE);
            for eye in eyes.parts().filter(|eye| eye.meets(self.empty)) {
                let mut walls = eye.around() & alive;
                while let Some(seed) = walls.first() {
                    let chain = Spots::from(seed).flood(own);
                    if ((eye & must_touch) - chain.around()).is_empty() {
                        two_eyes |= one_eye & chain;
                        one_eye |= chain;
                    }
                    walls -= chain;
                }
            }
            if two_eyes.is_empty() {
                return (Spots::NONE, Spots::NONE);
            }
            if two_eyes == alive {
                return (alive, eyes);
            }
            eyes -= ((alive - two_eyes).around() & eyes).flood(eyes);
            alive = two_eyes;
        }
    }

    /// Each side's stones and the empty points that only it reaches, once stones inside
    /// pass-alive territory have been given to its owner.
    pub fn area(&self, allows_suicide: bool) -> ByColor<Spots> {
        let mut certain = ByColor::from_fn(|color| self.pass_alive(color, allows_suicide));
        certain.black -= certain.white;
        let reached =
            ByColor::from_fn(|color| self.liberties(self.stones[color]).flood(self.empty));
        ByColor::from_fn(|color| {
            let held = self.stones[color] | (reached[color] - reached[color.opponent()]);
            certain[color] | (held - certain[color.opponent()])
        })
    }
}
