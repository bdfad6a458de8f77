//! Runs the commands that the README and the manual show.
//!
//! A command is a line of an `sh` block, an indented line, or a line after `$ ` in a `console` block. There the lines
//! below it are its output, in which `...` stands for any number of lines. It must succeed, unless its comment says
//! `exit status N`. Each page's commands run in order, in a folder of their own that has a copy of `examples`.

use std::fs;
use std::path::{Path, PathBuf};

use crate::play::window::Window;
use crate::support::*;

#[derive(Debug)]
struct Example {
    command: String,
    output: Option<Vec<String>>,
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(root().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

/// Each page's name and text.
fn pages() -> Vec<(String, String)> {
    let manual = files_in("docs").filter(|path| path.extension().is_some_and(|end| end == "md"));
    let read = |path: PathBuf| {
        let text = fs::read_to_string(&path).unwrap().replace("cargo run --release -- ", "ninefold ");
        (path.file_name().unwrap().to_string_lossy().into_owned(), text)
    };
    manual.chain([root().join("README.md")]).map(read).collect()
}

fn examples(page: &str) -> Vec<Example> {
    let (mut examples, mut block) = (Vec::<Example>::new(), None);
    for line in page.replace("\\\n", "").lines() {
        match (line.strip_prefix("```"), block.as_deref()) {
            (Some(language), None) => block = Some(language.to_owned()),
            (Some(_), Some(_)) => block = None,
            (None, Some("console")) => match line.strip_prefix("$ ") {
                Some(command) => examples.push(Example { command: command.into(), output: Some(Vec::new()) }),
                None => examples.last_mut().and_then(|last| last.output.as_mut()).expect("a command").push(line.into()),
            },
            (None, Some("sh" | "bash" | "")) => examples.push(Example { command: line.into(), output: None }),
            (None, None) if line.starts_with("    ") => examples.push(Example { command: line.into(), output: None }),
            (None, _) => {}
        }
    }
    let runs_ninefold =
        |command: &str| command.split(['|', '&']).any(|part| part.trim_start().starts_with("ninefold "));
    examples.retain(|example| runs_ninefold(&example.command));
    examples
}

fn matches(shown: &[String], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.iter().all(|line| line.is_empty()),
        Some((gap, rest)) if gap == "..." => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        Some((line, rest)) => {
            printed.first().is_some_and(|first| first.trim_end() == line) && matches(rest, &printed[1..])
        }
    }
}

fn try_out(name: &str, folder: &Path, Example { command, output }: &Example) {
    if command.contains("ninefold play") {
        return assert_eq!(
            Window::of_shell(folder, command).sees("q Quit").press("q").ends(),
            Some(0),
            "{name}: {command}"
        );
    }
    let status = command.split_once("exit status ").map_or(0, |(_, rest)| rest[..1].parse().unwrap());
    let run = Run::from(shell(folder, &format!("set -o pipefail; exec 2>&1; {command}")).output().unwrap());
    let is_as_shown = output.as_ref().is_none_or(|shown| matches(shown, &run.rows()));
    assert!(run.status == status && is_as_shown, "{name}: {command}\ngave status {} and:\n{}", run.status, run.stdout);
}

#[test]
fn the_commands_do_what_the_pages_show() {
    let mut tried = Vec::new();
    for (name, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("examples")).unwrap();
        for file in files_in("examples") {
            fs::copy(&file, folder.path().join("examples").join(file.file_name().unwrap())).unwrap();
        }
        for example in examples(&page) {
            try_out(&name, folder.path(), &example);
            tried.push((name.clone(), example.output.is_some()));
        }
    }
    for page in ["README.md", "commands.md", "generating.md", "printing.md", "terminal-game.md"] {
        assert!(tried.iter().any(|(name, _)| name == page), "no command was found in {page}");
    }
    assert!(tried.iter().any(|&(_, shows_output)| shows_output));
}

/// These are often incomplete, so their names and options are checked up to the first placeholder.
#[test]
fn the_commands_named_in_sentences_exist() {
    let mut checked = 0;
    for (name, page) in pages() {
        let prose: String = page.split("```").step_by(2).collect();
        for mention in prose.split('`').skip(1).step_by(2).filter_map(|code| code.strip_prefix("ninefold ")) {
            let is_literal =
                |word: &&str| !word.starts_with(|first: char| first.is_uppercase() || "[|<>".contains(first));
            let mut words: Vec<&str> = mention.split_whitespace().take_while(is_literal).collect();
            if words.len() < mention.split_whitespace().count() {
                words.pop_if(|last| last.starts_with('-'));
            }
            words.push("--help");
            assert_eq!(run(&words).status, 0, "{name}: ninefold {mention}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn output_that_differs_is_noticed() {
    let [Example { output: Some(shown), .. }] = &examples("```console\n$ ninefold count\n1\n...\n4\n```")[..] else {
        panic!("the command was not found");
    };
    assert!(matches(shown, &["1", "2", "3", "4"]) && matches(shown, &["1", "4", ""]));
    assert!(!matches(shown, &["1", "5"]) && !matches(shown, &["1", "4", "5"]) && !matches(shown, &["4"]));
}
