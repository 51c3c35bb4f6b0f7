//! How a room on the network stands, in words.

use go_net::{Door, Ending, Farewell, Offer, Route, Status, View};
use go_text::{Locale, Phrase, TextId};

use crate::intent::Note;
use crate::widget::clipped;

pub fn friend(view: &View) -> String {
    clipped(&view.friend, 24)
}

/// The name of the person who has control of a shared board.
pub fn leader(view: &View) -> String {
    let roster = view.board.as_ref().map(|board| &board.roster);
    let guest = roster.and_then(|it| it.guests.iter().find(|guest| guest.id == it.control));
    guest.map_or_else(|| friend(view), |guest| clipped(&guest.name, 24))
}

/// The state of the connection, in a few words.
pub fn status(view: &View, locale: Locale) -> Note {
    let name = &friend(view);
    let plain = |text| Note::plain(locale.get(text));
    match &view.status {
        Status::Ended(why) => Note::alert(ending(why, name, locale)),
        Status::Connected(Route::Direct) => plain(TextId::ConnectedDirectly),
        Status::Connected(Route::Relay) => plain(TextId::ConnectedByRelay),
        Status::Knocking => plain(TextId::Knocking),
        _ if view.is_relay_down && !matches!(view.door, Door::Open(_)) => {
            Note::alert(locale.get(TextId::RelayDown))
        }
        Status::Connecting => plain(TextId::Connecting),
        Status::Waiting if view.board.is_some() => plain(TextId::WaitingForGuests),
        Status::Waiting => plain(TextId::WaitingForFriend),
        Status::Away => Note::alert(locale.say(Phrase::FriendAway { name })),
    }
}

pub fn ending(ending: &Ending, name: &str, locale: Locale) -> String {
    let name = &name;
    let text = match ending {
        Ending::Told(Farewell::Left) => return locale.say(Phrase::FriendLeft { name }),
        Ending::Told(Farewell::Declined) => return locale.say(Phrase::FriendDeclined { name }),
        Ending::Gave(Farewell::Removed) => return locale.say(Phrase::GuestRemoved { name }),
        Ending::Failed(cause) => return locale.say(Phrase::LinkFailed { cause }),
        Ending::Told(Farewell::Used) => TextId::CodeUsed,
        Ending::Told(Farewell::Refused) => TextId::NotLetIn,
        Ending::Told(Farewell::Removed) => TextId::YouWereRemoved,
        Ending::Told(Farewell::Full) => TextId::BoardIsFull,
        Ending::Told(Farewell::Version) | Ending::Gave(Farewell::Version) => TextId::OtherVersion,
        Ending::Told(Farewell::Foul | Farewell::Flood) => TextId::EndedByOtherSide,
        Ending::Gave(Farewell::Foul) => TextId::EndedForFoul,
        Ending::Gave(Farewell::Flood) => TextId::EndedForFlood,
        Ending::Gave(_) => TextId::YouLeft,
        Ending::NoAnswer => TextId::NoAnswer,
        Ending::RelayDown => TextId::RelayDownAdvice,
        Ending::RelayForbidden => TextId::RelayForbidden,
    };
    locale.get(text).into()
}

/// What the friend asks for.
pub fn request(offer: Offer, is_go: bool, name: &str, locale: Locale) -> String {
    let name = &name;
    locale.say(match offer {
        Offer::TakeBack => Phrase::AsksTakeBack { name },
        Offer::Draw if is_go => Phrase::AsksNoResult { name },
        Offer::Draw => Phrase::AsksDraw { name },
        Offer::Aids => Phrase::AsksAids { name },
        Offer::Rematch => Phrase::AsksRematch { name },
        Offer::Review => Phrase::AsksReview { name },
    })
}
