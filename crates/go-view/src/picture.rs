//! Any small drawing as a widget: icons, the stones on the cards, the variation tree.

use std::cell::RefCell;

use iced::advanced::image::{FilterMethod, Handle, Image, Renderer as _};
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Layout, Widget, layout, renderer};
use iced::{Element, Length, Rectangle, Renderer, Size, Theme, mouse};

use crate::canvas::{Area, Bitmap, Canvas};
use crate::{Figure, Rgba, Shape, Style, Surface, wood};

/// Draws an image pixel for pixel on an area of the window.
pub(crate) fn draw_pixels(
    renderer: &mut Renderer,
    handle: &Handle,
    area: Area,
    scale: f32,
    clip: Rectangle,
) {
    // The software renderer truncates positions, so each is set just past its whole pixel.
    let [x, y] = area.start.map(|pixel| (pixel as f32 + 0.02) / scale);
    let [width, height] = area.extent().map(|pixels| pixels as f32 / scale);
    let image = Image::new(handle.clone()).filter_method(FilterMethod::Nearest).snap(true);
    renderer.draw_image(image, Rectangle { x, y, width, height }, clip);
}

type Figures<'a> = Box<dyn Fn(Size, Rgba) -> Vec<Figure> + 'a>;

/// Figures painted at the screen's resolution, and painted again only when they change.
pub struct Picture<'a> {
    size: Size<Length>,
    scale: f32,
    figures: Figures<'a>,
}

type Painted = RefCell<Option<(Vec<Figure>, Area, Handle)>>;

impl<'a> Picture<'a> {
    /// `figures` is given the size in logical pixels and the colour of the text around it.
    pub fn new(
        width: impl Into<Length>,
        height: impl Into<Length>,
        scale: f32,
        figures: impl Fn(Size, Rgba) -> Vec<Figure> + 'a,
    ) -> Self {
        Self { size: Size::new(width.into(), height.into()), scale, figures: Box::new(figures) }
    }
}

impl<Message> Widget<Message, Theme, Renderer> for Picture<'_> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Painted>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Painted::default())
    }

    fn size(&self) -> Size<Length> {
        self.size
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, self.size.width, self.size.height)
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let physical = layout.bounds() * self.scale;
        let area = Area::of([physical.width.round() as u32, physical.height.round() as u32]);
        if area.extent().contains(&0) {
            return;
        }
        let figures = (self.figures)(layout.bounds().size(), style.text_color.into());
        let mut painted = tree.state.downcast_ref::<Painted>().borrow_mut();
        let kept = painted.take().filter(|old| old.0 == figures && old.1 == area);
        let (_, _, handle) = painted.insert(kept.unwrap_or_else(|| {
            let mut canvas = Canvas::new(area);
            figures
                .iter()
                .for_each(|figure| canvas.draw(&figure.clone().placed(self.scale, [0.0; 2])));
            (figures, area, canvas.bitmap(area).into())
        }));
        let origin = [physical.x.round() as i32, physical.y.round() as i32];
        draw_pixels(renderer, handle, area.moved(origin), self.scale, *viewport);
    }
}

impl<'a, Message> From<Picture<'a>> for Element<'a, Message> {
    fn from(picture: Picture<'a>) -> Self {
        Element::new(picture)
    }
}

/// The window's icon: two stones on a corner of wood, as in `assets/igo.svg`.
pub fn app_icon(side: u32) -> Bitmap {
    let style = Style::WOOD;
    let mut canvas = wood::paint([side; 2], &style, side as f32 * 0.18);
    let line = |from, to| Shape::Polyline(vec![from, to]).stroked(style.line(), 0.03);
    let stone = |centre, color: Rgba| {
        Shape::Stone { centre, radius: 0.23, surface: Surface::Wood }.filled(color)
    };
    let lines = [0.32, 0.68].map(|at| [line([at, 0.08], [at, 0.92]), line([0.08, at], [0.92, at])]);
    let stones = [stone([0.32, 0.68], style.stones.black), stone([0.68, 0.32], style.stones.white)];
    for figure in lines.into_iter().flatten().chain(stones) {
        canvas.draw(&figure.placed(side as f32, [0.0; 2]));
    }
    canvas.bitmap(canvas.area())
}
