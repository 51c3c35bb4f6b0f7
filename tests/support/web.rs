//! A web server on loopback that stands in for Online-Go and Fox.
#![allow(dead_code, reason = "each test uses a part")]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};

/// A status and a body, or `None` to stay silent.
pub type Answer = Option<(u16, String)>;

pub struct Web {
    pub address: String,
    asked: Arc<Mutex<Vec<String>>>,
}

impl Web {
    /// `answer` is given each request's path and query.
    pub fn serve(mut answer: impl FnMut(&str) -> Answer + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = format!("http://{}", listener.local_addr().unwrap());
        let asked = Arc::new(Mutex::new(vec![]));
        let log = asked.clone();
        std::thread::spawn(move || {
            let mut kept_waiting = vec![];
            for mut stream in listener.incoming().flatten() {
                let lines = BufReader::new(&stream).lines().map_while(Result::ok);
                let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
                assert!(
                    head.iter().any(|line| line.to_lowercase().starts_with("user-agent: igo/"))
                );
                let path = head[0].split(' ').nth(1).unwrap();
                log.lock().unwrap().push(path.to_owned());
                let Some((status, body)) = answer(path) else {
                    kept_waiting.push(stream);
                    continue;
                };
                let length = body.len();
                _ = write!(
                    stream,
                    "HTTP/1.1 {status} X\r\nContent-Length: {length}\r\nConnection: close\r\n\r\n{body}"
                );
            }
        });
        Self { address, asked }
    }

    /// The requests since the last call.
    pub fn take_requests(&self) -> Vec<String> {
        std::mem::take(&mut self.asked.lock().unwrap())
    }
}

pub fn game(id: u32) -> String {
    format!("(;SZ[9]PB[ann]PW[Player {id}]RE[B+R]RU[Japanese]KM[6.5]\n(;B[ee]\n(;W[cc]\n)))")
}

/// Online-Go, where ann has played the games from 1 to `newest`. A page has three.
pub fn online_go(path: &str, newest: u32) -> Answer {
    let number_after = |before: &str| -> Option<u32> {
        path.split_once(before)?.1.split(['/', '&']).next()?.parse().ok()
    };
    let body = if path.eq_ignore_ascii_case("/api/v1/players?username=ann") {
        r#"{"count":1,"results":[{"id":77,"username":"ann"}]}"#.into()
    } else if path.starts_with("/api/v1/players?") {
        r#"{"count":0,"results":[]}"#.into()
    } else if path.starts_with("/api/v1/players/77/games/?") {
        let page = number_after("&page=").unwrap_or(1);
        let ids = (1..=newest).rev().skip(3 * (page as usize - 1)).take(3);
        let results: Vec<String> = ids.map(|id| format!(r#"{{"id":{id}}}"#)).collect();
        // The real host is named, and must not be asked.
        let next = format!(
            r#""https://unreachable.invalid/api/v1/players/77/games/?a=b&page={}""#,
            page + 1
        );
        let next = if 3 * page < newest { &next } else { "null" };
        format!(r#"{{"count":{newest},"next":{next},"results":[{}]}}"#, results.join(","))
    } else {
        match number_after("/api/v1/games/") {
            Some(id) if id <= newest => game(id),
            _ => return Some((404, String::new())),
        }
    };
    Some((200, body))
}
