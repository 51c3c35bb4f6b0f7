//! Small random networks, made on the spot. As each layer is written it is also applied to one
//! input, in the plainest way and in double precision, which gives the answer to expect.
#![allow(dead_code, reason = "each test uses a part")]

use std::io::Write;

use fastrand::Rng;
use go_doc::{Color, Grid, RuleSet, Size};
use go_nn::{Features, Line, Spot, Terms};

/// By point, then by channel.
type Planes = Vec<Vec<f64>>;

pub struct Made {
    pub file: Vec<u8>,
    /// A logit for each point, then the pass's.
    pub policy: Vec<f64>,
    pub ownership: Vec<f64>,
    pub outcome: Vec<f64>,
    pub lead: f64,
}

struct Maker {
    random: Rng,
    file: Vec<u8>,
    version: u32,
    is_text: bool,
    size: Size,
}

pub fn empty_line(size: Size, set: RuleSet) -> Line {
    Line::new(&Grid::new(size), Color::Black, Terms { rules: set.rules(), komi: 6.5 }).unwrap()
}

pub fn random_line(size: Size, random: &mut Rng) -> Line {
    let mut line = empty_line(size, RuleSet::ALL[random.usize(..RuleSet::ALL.len())]);
    for _ in 0..random.usize(..size.area()) {
        line.play(random.choice(line.legal().iter().collect::<Vec<_>>()).unwrap_or(Spot::PASS));
    }
    line
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(vec![], flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

fn sum(a: &Planes, b: &Planes) -> Planes {
    let add = |(a, b): (&Vec<f64>, &Vec<f64>)| a.iter().zip(b).map(|(a, b)| a + b).collect();
    a.iter().zip(b.iter().cycle()).map(add).collect()
}

/// The file depends on the seed and the version alone.
pub fn make(seed: u64, version: u32, is_text: bool, input: &Features) -> Made {
    let mut maker =
        Maker { random: Rng::with_seed(seed), file: vec![], version, is_text, size: input.size };
    let width = [5, 16, 40, 64, 80][maker.random.usize(..5)];
    maker.words(&format!("random {version} 22 19"));
    maker.words(if version >= 13 { "20 20 20 15 40 0.25 150" } else { "" });
    maker.words(if version >= 15 { "0 0 0 0 0 0 0 0" } else { "" });
    maker.words(&format!(
        "trunk 3 {width} 1 1 1 1 {}",
        if version >= 15 { "0 0 0 0 0 0" } else { "" }
    ));
    let at = |point| {
        input.planes.iter().map(|plane| f64::from(plane.contains(Spot::from(point)))).collect()
    };
    let side = [3, 5][maker.random.usize(..2)];
    let stones = maker.convolution(&input.size.points().map(at).collect(), side, width);
    let mut trunk = sum(&stones, &maker.matrix(&vec![input.globals.map(f64::from).into()], width));
    for kind in ["ordinary_block", "gpool_block", "nested_bottleneck_block"] {
        trunk = maker.block(kind, &trunk);
    }
    let tip = maker.norm(&trunk);

    let channels = match version {
        ..12 => 1,
        12..16 => 2,
        _ => 4,
    };
    maker.words(if version >= 17 { "policy 4 0 0 0" } else { "policy" });
    let first = maker.convolution(&tip, 1, 7);
    let (biased, pooled) = maker.pooling(&tip, &first, 1);
    let biased = maker.norm(&biased);
    let moves = maker.convolution(&biased, 1, channels);
    let pass = if version >= 15 {
        let hidden = maker.dense(&pooled, 7);
        let hidden = maker.activation(hidden);
        maker.matrix(&hidden, channels)
    } else {
        maker.matrix(&pooled, channels)
    };

    maker.words(if version >= 17 { "value 0 0 0" } else { "value" });
    let value = maker.convolution(&tip, 1, 18);
    let value = maker.norm(&value);
    let hidden = maker.dense(&maker.pool(&value, false), 21);
    let hidden = maker.activation(hidden);
    let outcome = maker.dense(&hidden, 3).remove(0);
    let score = maker.dense(&hidden, if version >= 9 { 6 } else { 4 });
    let ownership = maker.convolution(&value, 1, 1).iter().map(|point| point[0].tanh()).collect();
    let policy = moves.iter().chain(&pass).map(|point| point[0]).collect();
    let lead = score[0][2] * if version >= 13 { 15.0 } else { 20.0 };
    Made { file: maker.file, policy, ownership, outcome, lead }
}

impl Maker {
    fn words(&mut self, words: &str) {
        words.split_whitespace().for_each(|word| writeln!(self.file, "{word}").unwrap());
    }

    fn floats(&mut self, count: usize, centre: f32, reach: f32) -> Vec<f64> {
        let floats: Vec<f32> =
            (0..count).map(|_| centre + reach * (2.0 * self.random.f32() - 1.0)).collect();
        if self.is_text {
            floats.iter().for_each(|float| write!(self.file, "{float} ").unwrap());
        } else {
            self.file.extend(
                b"@BIN@".iter().copied().chain(floats.iter().flat_map(|f| f.to_le_bytes())),
            );
        }
        self.file.push(b'\n');
        floats.into_iter().map(f64::from).collect()
    }

    fn convolution(&mut self, input: &Planes, side: i8, outputs: usize) -> Planes {
        let (inputs, taps) = (input[0].len(), (side * side) as usize);
        self.words(&format!("convolution {side} {side} {inputs} {outputs} 1 1"));
        let weights =
            self.floats(taps * inputs * outputs, 0.0, (3.0 / (taps * inputs) as f32).sqrt());
        let at = |point| {
            let mut sums = vec![0.0; outputs];
            for (tap, weights) in (0..).zip(weights.chunks(inputs * outputs)) {
                let Some(from) =
                    self.size.offset(point, tap % side - side / 2, tap / side - side / 2)
                else {
                    continue;
                };
                add_product(&mut sums, &input[self.size.index(from)], weights);
            }
            sums
        };
        self.size.points().map(at).collect()
    }

    fn matrix(&mut self, input: &Planes, outputs: usize) -> Planes {
        let inputs = input[0].len();
        self.words(&format!("matrix {inputs} {outputs}"));
        let mut sums = vec![0.0; outputs];
        add_product(
            &mut sums,
            &input[0],
            &self.floats(inputs * outputs, 0.0, (1.0 / inputs as f32).sqrt()),
        );
        vec![sums]
    }

    fn dense(&mut self, input: &Planes, outputs: usize) -> Planes {
        let product = self.matrix(input, outputs);
        self.words(&format!("bias {outputs}"));
        sum(&product, &vec![self.floats(outputs, 0.0, 0.3)])
    }

    fn norm(&mut self, input: &Planes) -> Planes {
        let width = input[0].len();
        self.words(&format!("norm {width} 0.125 1 1"));
        let [mean, variance, scale, bias] =
            [0.0, 1.0, 1.0, 0.0].map(|centre| self.floats(width, centre, 0.4));
        let normal = |(c, x): (usize, &f64)| {
            (x - mean[c]) / (variance[c] + 0.125).sqrt() * scale[c] + bias[c]
        };
        self.activation(
            input.iter().map(|point| point.iter().enumerate().map(normal).collect()).collect(),
        )
    }

    fn activation(&mut self, mut planes: Planes) -> Planes {
        let kind = if self.version >= 11 {
            ["RELU", "MISH", "MISH", "IDENTITY"][self.random.usize(..4)]
        } else {
            ""
        };
        self.words(&format!(
            "activation {}{kind}",
            if kind.is_empty() { "" } else { "ACTIVATION_" }
        ));
        for x in planes.iter_mut().flatten() {
            *x = match kind {
                "MISH" => *x * x.exp().ln_1p().tanh(),
                "IDENTITY" => *x,
                _ => x.max(0.0),
            };
        }
        planes
    }

    fn pool(&self, planes: &Planes, has_maximum: bool) -> Planes {
        let factor = ((planes.len() as f64).sqrt() - 14.0) / 10.0;
        let channel = |c: usize| planes.iter().map(move |point| point[c]);
        let mean = |c| channel(c).sum::<f64>() / planes.len() as f64;
        let third = |c| {
            if has_maximum {
                channel(c).fold(-1.0, f64::max)
            } else {
                mean(c) * (factor * factor - 0.1)
            }
        };
        let all = 0..planes[0].len();
        vec![
            all.clone()
                .map(mean)
                .chain(all.clone().map(|c| mean(c) * factor))
                .chain(all.map(third))
                .collect(),
        ]
    }

    fn pooling(&mut self, input: &Planes, first: &Planes, side: i8) -> (Planes, Planes) {
        let pooled = self.convolution(input, side, 6);
        let pooled = self.norm(&pooled);
        let pooled = self.pool(&pooled, true);
        (sum(first, &self.matrix(&pooled, first[0].len())), pooled)
    }

    fn block(&mut self, kind: &str, trunk: &Planes) -> Planes {
        let is_nested = kind == "nested_bottleneck_block";
        self.words(&format!("{kind} block {}", if is_nested { "2" } else { "" }));
        let (side, width) = (if is_nested { 1 } else { 3 }, self.random.usize(3..50));
        let entry = self.norm(trunk);
        let mut middle = self.convolution(&entry, side, width);
        if kind == "gpool_block" {
            middle = self.pooling(&entry, &middle, side).0;
        }
        for inner in ["gpool_block", "ordinary_block"].into_iter().filter(|_| is_nested) {
            middle = self.block(inner, &middle);
        }
        let middle = self.norm(&middle);
        sum(trunk, &self.convolution(&middle, side, trunk[0].len()))
    }
}

fn add_product(sums: &mut [f64], input: &[f64], weights: &[f64]) {
    for (value, row) in input.iter().zip(weights.chunks(sums.len())) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += value * weight);
    }
}
