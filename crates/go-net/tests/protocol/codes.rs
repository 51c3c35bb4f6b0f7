use go_net::{Code, CodeError, Invitation, Way};

fn ways() -> [Way; 6] {
    [
        Way::PublicRelay(0),
        Way::PublicRelay(3),
        Way::OwnRelay("https://relay.example.org".into()),
        Way::OwnRelay("http://10.0.0.1:3340".into()),
        Way::Direct("192.168.1.7:40000".parse().unwrap()),
        Way::Direct("[fd00::7]:40000".parse().unwrap()),
    ]
}

#[test]
fn a_code_survives_what_messengers_and_typists_do_to_it() {
    for way in ways() {
        let invitation = Invitation { code: Code::random(), way };
        let clean = invitation.to_string();
        let (code, address) = clean.split_at(19);
        let full_width: String =
            clean.chars().map(|c| char::from_u32(c as u32 + 0xFEE0).unwrap()).collect();
        let forms = [
            clean.clone(),
            clean.to_lowercase(),
            clean.to_uppercase(),
            full_width,
            format!("{}{address}", code.replace('-', "")),
            format!(" {} {address}\r\n", code.replace('-', " ")),
            format!("\u{FEFF}{}{address}", code.replace('-', "\u{2013}\u{200B}")),
            format!("{}{address}", code.replace('0', "O").replace('1', "l")),
            format!("Shall we? My code is “{clean}”. See you!"),
            format!("ann@example.org wrote: {clean}."),
            format!("来下棋吧：{clean}，等你"),
        ];
        for form in forms {
            assert_eq!(form.parse(), Ok(invitation.clone()), "{form}");
        }
    }
}

#[test]
fn one_wrong_character_or_two_swapped_are_always_noticed() {
    for _ in 0..20 {
        let code = Invitation { code: Code::random(), way: Way::PublicRelay(1) }.to_string();
        let letters: Vec<char> = code.replace('-', "").chars().collect();
        let check = |typed: Vec<char>| {
            let parsed = String::from_iter(&typed).parse::<Invitation>();
            assert!(typed == letters || parsed == Err(CodeError::Mistyped), "{code}: {typed:?}");
        };
        for place in 0..16 {
            for letter in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars() {
                let mut typed = letters.clone();
                typed[place] = letter;
                check(typed);
            }
            for other in 0..16 {
                let mut typed = letters.clone();
                typed.swap(place, other);
                check(typed);
            }
        }
    }
}

#[test]
fn what_is_no_code_is_refused_with_its_cause() {
    let direct = Invitation { code: Code::random(), way: ways()[4].clone() }.to_string();
    let parse = |text: &str| text.parse::<Invitation>().unwrap_err();
    assert_eq!(parse(""), CodeError::Length);
    assert_eq!(parse(&direct[..18]), CodeError::Length);
    assert_eq!(parse(&direct[1..]), CodeError::Length);
    assert_eq!(parse(&direct[..19]), CodeError::Address);
    assert_eq!(parse(&direct[..direct.len() - 6]), CodeError::Address);
    assert_eq!(parse(&"围".repeat(100_000)), CodeError::Length);
}
