//! The commands for playing and studying over a network.

use go_net::{Act, Offer};
use go_session::{Input, Remote, RemoteInput};
use go_text::TextId;

use super::spec::{Situation, Spec};
use crate::command::FriendCommand;
use crate::family::Family;
use crate::intent::{DialogRequest, Intent};
use crate::questions;

pub(super) fn spec(command: FriendCommand) -> Spec {
    match command {
        FriendCommand::Invite => Spec::new(TextId::Invite, |at| {
            DialogRequest::Invite(Family::of(at.document().game().rules().row()))
        }),
        FriendCommand::Join => Spec::asking(TextId::Join, DialogRequest::Join(String::new())),
        FriendCommand::Share => Spec::asking(TextId::ShareBoard, DialogRequest::Share)
            .when(|at| at.session.remote().is_none_or(Remote::is_over)),
        FriendCommand::Offer(what) => {
            let label = match what {
                Offer::TakeBack => TextId::TakeBack,
                Offer::Draw => TextId::OfferDraw,
                Offer::Aids => TextId::AskForAids,
                Offer::Rematch => TextId::Rematch,
                Offer::Review => TextId::ReviewTogether,
            };
            Spec::new(label, move |at| offer(at, what)).when(move |at| can_offer(at, what))
        }
        FriendCommand::Leave => Spec::new(TextId::Leave, |at| {
            questions::leave_room(at.session, Intent::NOTHING, at.locale)
        })
        .when(|at| at.session.remote().is_some_and(|remote| !remote.is_over())),
    }
}

/// What the friend has asked for already is granted.
fn offer(at: &Situation, offer: Offer) -> Intent {
    let is_mutual = offer != Offer::TakeBack
        && at
            .session
            .remote()
            .and_then(Remote::game)
            .is_some_and(|game| game.friends_offer == Some(offer));
    let act = if is_mutual { Act::Accept { offer } } else { Act::Offer { offer } };
    at.send(Input::Remote(RemoteInput::Act(act)))
}

fn can_offer(at: &Situation, offer: Offer) -> bool {
    let game = at.session.remote().and_then(Remote::game).filter(|game| game.is_in_step);
    game.is_some_and(|game| {
        game.possible_offers.contains(&offer)
            || offer != Offer::TakeBack && game.friends_offer == Some(offer)
    })
}

/// Whether the board on show is that of a game with a friend, which has not ended.
pub(super) fn is_playing(at: &Situation) -> bool {
    at.session.remote().is_some_and(Remote::is_playing) && !at.session.workspace().is_on_copy()
}
