//! The order of the layers in a file, by model version.

use std::io::BufRead;
use std::ops::RangeInclusive;

use super::LoadError;
use super::model::{Block, Dense, Filter, Model, Norm, PolicyHead, Pooling, Scales, ValueHead};
use super::tokens::Tokens;
use crate::Features;
use crate::kernels::Activation;

const VERSIONS: RangeInclusive<u32> = 8..=17;
const CHANNELS: RangeInclusive<usize> = 1..=2048;
const MOST_BLOCKS: usize = 500;
const DEEPEST_NESTING: usize = 3;

type Parsed<T> = Result<T, LoadError>;

pub(super) fn parse(tokens: &mut Tokens<impl BufRead>) -> Parsed<Model> {
    let header = tokens.word().map(str::to_owned).and_then(|name| Ok((name, tokens.number()?)));
    let (name, version) = header.map_err(|error| match error {
        LoadError::Io(_) => error,
        _ => LoadError::NotANetwork,
    })?;
    if !(1..100).contains(&version) {
        return Err(LoadError::NotANetwork);
    }
    if !VERSIONS.contains(&version) {
        let (oldest, newest) = VERSIONS.into_inner();
        return unsupported(format!("model version {version}, only {oldest} to {newest}"));
    }
    Parser { tokens, version, blocks: 0 }.model(name)
}

fn unsupported<T>(what: impl Into<String>) -> Parsed<T> {
    Err(LoadError::Unsupported(what.into()))
}

struct Parser<'a, R> {
    tokens: &'a mut Tokens<R>,
    version: u32,
    blocks: usize,
}

impl<R: BufRead> Parser<'_, R> {
    fn model(&mut self, name: String) -> Parsed<Model> {
        self.channels(Some(Features::PLANES))?;
        self.channels(Some(Features::GLOBALS))?;
        let scales = self.scales()?;
        if self.version >= 15 {
            self.zeros(1, "inputs for a player's rank")?;
            self.zeros(7, "options newer than Igo")?;
        }
        self.tokens.begin_layer()?;
        let count = self.tokens.count("blocks", 1..=MOST_BLOCKS)?;
        let width = self.channels(None)?;
        // The other widths are repeated by the layers themselves.
        (0..4).try_for_each(|_| self.tokens.number::<i32>().map(drop))?;
        if self.version >= 15 {
            // Only transformers have another normalisation at the end of the trunk.
            if self.tokens.number::<i32>()? != 0 {
                return Err(LoadError::Transformer);
            }
            self.zeros(5, "options newer than Igo")?;
        }
        Ok(Model {
            name,
            version: self.version,
            scales,
            planes: self.filter(&[1, 3, 5, 7], Features::PLANES, Some(width))?,
            globals: self.matrix(Features::GLOBALS, Some(width))?,
            blocks: (0..count).map(|_| self.block(width, 0)).collect::<Parsed<_>>()?,
            tip: self.norm(width)?,
            policy: self.policy_head(width)?,
            value: self.value_head(width)?,
        })
    }

    fn scales(&mut self) -> Parsed<Scales> {
        let mut values = [20.0, 20.0, 20.0, 20.0, 40.0, 0.25, 30.0];
        if self.version >= 13 {
            values.iter_mut().try_for_each(|to| self.tokens.finite().map(|value| *to = value))?;
        }
        let [_, score, deviation, lead, variance_time, value_error, score_error] = values;
        Ok(Scales { score, deviation, lead, variance_time, value_error, score_error })
    }

    fn block(&mut self, width: usize, depth: usize) -> Parsed<Block> {
        self.blocks += 1;
        if self.blocks > MOST_BLOCKS || depth == DEEPEST_NESTING {
            return Err(LoadError::TooLarge("it has too many blocks".into()));
        }
        let (is_pooled, is_nested) = match self.tokens.word()? {
            "ordinary_block" => (false, false),
            "gpool_block" => (true, false),
            "nested_bottleneck_block" => (false, true),
            kind if kind.starts_with("transformer") => return Err(LoadError::Transformer),
            kind if kind.ends_with("_block") => return unsupported(format!("a {kind}")),
            _ => return Err(self.tokens.corrupt("no block follows it")),
        };
        self.tokens.begin_layer()?;
        let count = if is_nested { self.tokens.count("blocks", 1..=MOST_BLOCKS)? } else { 0 };
        let entry = self.norm(width)?;
        let first = self.filter(&[1, 3], width, None)?;
        let pooling = is_pooled.then(|| self.pooling(width, &first)).transpose()?;
        let inner = (0..count).map(|_| self.block(first.outputs, depth + 1));
        Ok(Block {
            inner: inner.collect::<Parsed<_>>()?,
            middle: self.norm(first.outputs)?,
            last: self.filter(&[1, 3], first.outputs, Some(width))?,
            entry,
            first,
            pooling,
        })
    }

    fn pooling(&mut self, width: usize, beside: &Filter) -> Parsed<Pooling> {
        let filter = self.filter(&[beside.side], width, None)?;
        let norm = self.norm(filter.outputs)?;
        let to_bias = self.matrix(3 * filter.outputs, Some(beside.outputs))?;
        Ok(Pooling { filter, norm, to_bias })
    }

    fn policy_head(&mut self, width: usize) -> Parsed<PolicyHead> {
        self.tokens.begin_layer()?;
        if self.version >= 17 {
            self.channels(None)?;
            self.zeros(3, "a newer policy head")?;
        }
        let filter = self.filter(&[1, 3], width, None)?;
        let pooling = self.pooling(width, &filter)?;
        let norm = self.norm(filter.outputs)?;
        let moves = self.filter(&[1], filter.outputs, None)?;
        let mut inputs = pooling.to_bias.inputs;
        let mut pass = vec![];
        if self.version >= 15 {
            let hidden = self.dense(inputs, None)?;
            inputs = hidden.filter.outputs;
            pass.push(Dense { activation: self.activation()?, ..hidden });
        }
        let last = self.matrix(inputs, Some(moves.outputs))?;
        let bias = vec![0.0; last.outputs];
        pass.push(Dense { filter: last, bias, activation: Activation::Identity });
        Ok(PolicyHead { filter, pooling, norm, moves, pass })
    }

    fn value_head(&mut self, width: usize) -> Parsed<ValueHead> {
        self.tokens.begin_layer()?;
        if self.version >= 17 {
            self.zeros(3, "a newer value head")?;
        }
        let filter = self.filter(&[1, 3], width, None)?;
        let norm = self.norm(filter.outputs)?;
        let hidden = self.dense(3 * filter.outputs, None)?;
        let hidden = Dense { activation: self.activation()?, ..hidden };
        let scores = if self.version >= 9 { 6 } else { 4 };
        Ok(ValueHead {
            outcome: self.dense(hidden.filter.outputs, Some(3))?,
            score: self.dense(hidden.filter.outputs, Some(scores))?,
            ownership: self.filter(&[1], filter.outputs, Some(1))?,
            filter,
            norm,
            hidden,
        })
    }

    fn filter(&mut self, sides: &[usize], inputs: usize, outputs: Option<usize>) -> Parsed<Filter> {
        self.tokens.begin_layer()?;
        let (side, columns): (usize, usize) = (self.tokens.number()?, self.tokens.number()?);
        if side != columns || !sides.contains(&side) {
            return unsupported(format!("a {side}x{columns} convolution in that place"));
        }
        let (inputs, outputs) = (self.channels(Some(inputs))?, self.channels(outputs)?);
        if [self.tokens.number::<i32>()?, self.tokens.number()?] != [1, 1] {
            return unsupported("dilated convolutions");
        }
        let weights = self.tokens.weights(side * side * inputs * outputs)?;
        Ok(Filter { side, inputs, outputs, weights })
    }

    fn matrix(&mut self, inputs: usize, outputs: Option<usize>) -> Parsed<Filter> {
        self.tokens.begin_layer()?;
        let (inputs, outputs) = (self.channels(Some(inputs))?, self.channels(outputs)?);
        Ok(Filter { side: 1, inputs, outputs, weights: self.tokens.weights(inputs * outputs)? })
    }

    fn dense(&mut self, inputs: usize, outputs: Option<usize>) -> Parsed<Dense> {
        let filter = self.matrix(inputs, outputs)?;
        self.tokens.begin_layer()?;
        self.channels(Some(filter.outputs))?;
        let bias = self.tokens.weights(filter.outputs)?;
        Ok(Dense { filter, bias, activation: Activation::Identity })
    }

    fn norm(&mut self, width: usize) -> Parsed<Norm> {
        self.tokens.begin_layer()?;
        self.channels(Some(width))?;
        let epsilon = self.tokens.finite()?;
        let [has_scale, has_bias] = [self.tokens.number::<u8>()?, self.tokens.number()?];
        let (mean, variance) = (self.tokens.weights(width)?, self.tokens.weights(width)?);
        let mut scale = if has_scale != 0 { self.tokens.weights(width)? } else { vec![1.0; width] };
        let mut bias = if has_bias != 0 { self.tokens.weights(width)? } else { vec![0.0; width] };
        for ((scale, bias), (mean, variance)) in
            scale.iter_mut().zip(&mut bias).zip(mean.iter().zip(variance))
        {
            *scale /= (variance + epsilon).sqrt();
            *bias -= *scale * mean;
            if !bias.is_finite() {
                return Err(self.tokens.corrupt("a variance is not positive"));
            }
        }
        Ok(Norm { scale, bias, activation: self.activation()? })
    }

    fn activation(&mut self) -> Parsed<Activation> {
        self.tokens.begin_layer()?;
        if self.version < 11 {
            return Ok(Activation::Relu);
        }
        match self.tokens.word()? {
            "ACTIVATION_IDENTITY" => Ok(Activation::Identity),
            "ACTIVATION_RELU" => Ok(Activation::Relu),
            "ACTIVATION_MISH" => Ok(Activation::Mish),
            other => unsupported(format!("the activation {other}")),
        }
    }

    fn channels(&mut self, expected: Option<usize>) -> Parsed<usize> {
        let most = expected.unwrap_or(0).max(*CHANNELS.end());
        match (self.tokens.count("channels", *CHANNELS.start()..=most)?, expected) {
            (count, Some(expected)) if count != expected => {
                Err(self.tokens.corrupt(format!("it has {count} channels in place of {expected}")))
            }
            (count, _) => Ok(count),
        }
    }

    /// Fields that later versions of KataGo set to ask for something new.
    fn zeros(&mut self, count: usize, otherwise: &str) -> Parsed<()> {
        (0..count).try_for_each(|_| match self.tokens.number::<i32>()? {
            0 => Ok(()),
            _ => unsupported(otherwise),
        })
    }
}
