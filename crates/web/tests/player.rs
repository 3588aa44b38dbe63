//! The requests that the pages make, without a browser.

use std::time::Duration;

use serde_json::{Value, json};
use sparklist_web::{Player, Reply};

fn ask(player: &mut Player, request: Value) -> Reply {
    player.answer(request.to_string().as_bytes())
}

fn lab() -> Player {
    let mut player = Player::new(|| Duration::ZERO);
    ask(&mut player, json!({"open": {"scene": "lab", "seed": 0}}));
    player
}

#[test]
fn a_screen_is_drawn_only_when_a_step_is_due() {
    let mut player = lab();
    ask(&mut player, json!({"input": {"resize": [320, 200]}}));
    let replies = [0.0, 8.0, 17.0].map(|ms| ask(&mut player, json!({"frame": ms})));
    let sizes = replies.each_ref().map(|it| it.picture.as_ref().map(|it| (it.width, it.height)));
    assert_eq!(sizes, [Some((320, 200)), None, Some((320, 200))]);
    assert_eq!(replies[2].json["step"], 2);
}

#[test]
fn a_bad_edit_is_explained_and_the_old_show_goes_on() {
    let mut player = lab();
    ask(&mut player, json!({"startAt": 30}));
    let text = "version = 1\n[[particle]]\nname = 'flake'\nlife = -1";
    for text in [text.to_owned(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
        let reply = ask(&mut player, json!({"edit": {"file": "mine.toml", "text": text}}));
        assert_eq!(reply.json["error"], "mine.toml:4: life must be above 0 s, found -1");
    }

    let status = ask(&mut player, json!({"frame": 0})).json;
    assert_eq!((&status["scene"], &status["step"]), (&json!("lab"), &json!(31)));
}

#[test]
fn the_status_follows_the_keys() {
    let mut player = lab();
    let replies =
        ['7', '\t', 'l', ' '].map(|key| ask(&mut player, json!({"input": {"char": key}})));
    let shown = ["scene", "storage", "view", "paused"].map(|field| &replies[3].json[field]);
    assert_eq!(json!(shown), json!(["snow", "pool", "xray", true]));
}

#[test]
fn a_wrong_request_gets_its_cause() {
    for (request, cause) in [
        (json!({"scene": "hail"}), "no scene called \"hail\""),
        (json!({"storage": "heap"}), "no storage called \"heap\""),
        (json!({"race": {"storage": "heap", "particles": 1000}}), "no storage called \"heap\""),
        (json!({"race": {"storage": "list", "particles": 0}}), "particles must be from 1"),
        (json!({"frame": -1}), "negative"),
    ] {
        let error = &ask(&mut lab(), request).json["error"];
        assert!(error.as_str().is_some_and(|error| error.contains(cause)), "{error}");
    }
}
