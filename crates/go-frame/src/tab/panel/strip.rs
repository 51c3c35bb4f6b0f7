//! The strip at the bottom: a slider for the whole line, and the moves around the cursor.

use go_doc::Document;
use go_report::figures::{cost_of_move, rough_figure};
use go_session::{Input, Step};
use go_view::{Cost, Figure, Picture, Shape};
use iced::widget::{column, row, slider};
use iced::{Center, Element, Fill};

use super::context::View;
use super::tree::{RADIUS, node_figures};
use crate::command::MovesCommand;
use crate::tab::message::{Message, PanelMessage};
use crate::theme::{self, Look};
use crate::widget::{Icon, card, sense};

/// From move to move, in logical pixels.
const PITCH: f32 = 33.0;
const HEIGHT: f32 = 32.0;

#[derive(Default)]
pub struct Strip {
    /// The depth in the middle, and that of the cursor.
    centre: usize,
    cursor: usize,
}

impl Strip {
    pub fn follow(&mut self, document: &Document) {
        if self.cursor != document.depth() {
            self.cursor = document.depth();
            self.centre = document.depth();
        }
    }

    /// The strip stays still under the pointer when the cursor goes to this depth.
    pub fn stay_for(&mut self, depth: usize) {
        self.cursor = depth;
    }

    fn depths(&self, document: &Document, width: f32) -> std::ops::Range<usize> {
        let fit = (width / PITCH) as usize;
        let end = (self.centre.saturating_sub(fit / 2) + fit).min(document.line().len());
        end.saturating_sub(fit)..end
    }

    pub fn view<'a>(&'a self, view: View<'a>) -> Element<'a, Message> {
        let document = view.session.document();
        let go = |depth: u32| Input::Go(Step::Depth(depth as usize)).into();
        let slider = slider(0..=document.line().len() as u32 - 1, document.depth() as u32, go)
            .style(theme::rail);
        let icon = if view.session.is_autoplaying() { Icon::Pause } else { Icon::Play };
        let autoplay = view.buttons.icon(MovesCommand::Autoplay, icon, Look::Flat).height(24);
        let controls = row![view.buttons.tip(MovesCommand::Autoplay, autoplay), slider]
            .spacing(6)
            .align_y(Center);

        let picture = Picture::new(Fill, HEIGHT, view.ui.scale, move |size, _| {
            self.figures(view, size.width)
        });
        let moves = sense(picture, move |(): &mut (), sensed, shell| {
            if let Some(at) = sensed.cursor.position_in(sensed.bounds)
                && sensed.is_press()
                && let Some(depth) =
                    self.depths(document, sensed.bounds.width).nth((at.x / PITCH) as usize)
            {
                shell.publish(PanelMessage::ClickStrip(depth).into());
            }
        });
        card(column![controls.padding(iced::padding::right(8)), view.is_tall.then_some(moves)])
            .padding([3, 6])
            .into()
    }

    fn figures(&self, view: View<'_>, width: f32) -> Vec<Figure> {
        let document = view.session.document();
        let depths = self.depths(document, width);
        let moves_in = |depths: std::ops::Range<usize>| {
            let nodes = document.line().get(depths).unwrap_or_default();
            nodes.iter().filter(|&&id| document.tree().node(id).played.is_some()).count() as u32
        };
        let after_cursor = document.depth() + 1;
        let mut number = document.position().move_number() + moves_in(after_cursor..depths.start)
            - moves_in(depths.start..after_cursor);
        let mut figures = vec![];
        for (place, depth) in depths.enumerate() {
            number += moves_in(depth..depth + 1);
            let mut own = node_figures(document, document.line()[depth], number, view.ui);
            if let Some(reviewed) =
                view.session.review().shown().and_then(|review| review.move_at(document, depth))
            {
                let cost = cost_of_move(reviewed);
                let (color, centre) = (cost.color(), [RADIUS - 1.0, RADIUS - 2.0]);
                let radius = if cost == Cost::Best { 4.0 } else { 6.5 };
                own.push(Shape::Circle { centre, radius }.filled(color));
                if cost != Cost::Best {
                    let text = rough_figure(reviewed.loss);
                    own.push(Shape::Text { centre, size: 9.0, text }.filled(color.contrasting()));
                }
            }
            let centre = [((place as f32 + 0.5) * PITCH).round(), HEIGHT / 2.0];
            figures.extend(own.into_iter().map(|figure| figure.placed(1.0, centre)));
        }
        figures
    }
}
