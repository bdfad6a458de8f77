//! `ninefold completions` and `ninefold man`, which are made from the definitions of the options.

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;

use crate::Arguments;
use crate::output;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Completions {
    /// The shell to complete for
    #[arg(ignore_case = true)]
    shell: Shell,
}

#[derive(clap::Args)]
pub struct Manual {
    /// The command to describe [default: ninefold itself]
    command: Option<String>,
}

impl Completions {
    pub fn run(&self) -> Status {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Arguments::command(), "ninefold", &mut script);
        output::print(&script)
    }
}

impl Manual {
    pub fn run(&self) -> Status {
        let mut root = Arguments::command().disable_help_subcommand(true);
        // This gives each command its full name, such as `ninefold-solve`.
        root.build();
        let Some(command) = self.command.as_ref().map_or(Some(&root), |name| root.find_subcommand(name)) else {
            return output::fail("there is no such command; `ninefold --help` lists them");
        };
        let mut page = Vec::new();
        Man::new(command.clone()).render(&mut page).expect("memory takes any text");
        output::print(&page)
    }
}
