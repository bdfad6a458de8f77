//! Shell completions and man pages.

use crate::support::*;

#[test]
fn completions_know_the_commands_and_their_options() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let run = run(&["completions", shell]);
        assert!(run.status == 0 && run.stdout.contains("minimize") && run.stdout.contains("dedupe"), "{shell}");
    }
}

#[test]
fn there_is_a_man_page_for_the_whole_and_for_each_command() {
    assert!(run(&["man"]).stdout.contains("ninefold\\-solve(1)"));
    let page = run(&["man", "solve"]).stdout;
    assert!(page.contains(".TH ninefold-solve 1") && page.contains("\\-\\-any"), "{page}");
    assert_eq!(run(&["man", "solv"]).status, 2);
}
