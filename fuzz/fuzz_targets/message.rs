//! Each line is a message for the host or the guest, as in go-net's `version-1.txt`.
#![no_main]

use std::time::{Duration, Instant};

use go_doc::{Color, Field, GameTree, Size};
use go_net::{Ends, Guest, Host, Invitation, Key, Message, Room, Secret, Terms};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = String::from_utf8_lossy(bytes).parse::<Invitation>();

    // The keys and the code are those of the transcript, so that its proofs and seals hold.
    let mut tree = GameTree::new(Size::new(5, 5).unwrap());
    tree.info_mut().set(Field::Rules, "Chinese");
    tree.info_mut().set(Field::Komi, "0.5");
    let terms = Terms::of(&tree, None, Color::Black, "Ann");
    let invitation: Invitation = "2000-0000-0000-000V".parse().unwrap();
    let mut guest = Guest::joining(Secret([2; 32]), "Bob", Some(invitation.code));
    let mut host = Host::inviting(Secret([1; 32]), terms, true);
    let mut now = Instant::now();
    host.open_door(invitation, now);
    let ends = Ends { host: Key([0; 32]), guest: Key([1; 32]) };
    host.connected(0, ends, now);
    guest.connected(0, ends, now);

    for line in bytes.split(|&byte| byte == b'\n') {
        let (room, json): (&mut dyn Room, _) = match line.strip_prefix(b"host ") {
            Some(json) => (&mut guest, json),
            None => (&mut host, line.strip_prefix(b"guest ").unwrap_or(line)),
        };
        let message = Message::decode(json);
        if let Ok(message) = &message {
            assert_eq!(Message::decode(&message.encode()[4..]).as_ref(), Ok(message));
        }
        now += Duration::from_millis(300);
        room.receive(0, message, now);
        room.poll(now);
        room.view();
    }
});
