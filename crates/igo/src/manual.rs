//! `igo completions` and `igo man`, both made from the table of arguments.

use std::path::Path;
use std::{fs, io};

use clap::{Arg, ArgAction, CommandFactory, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;

use crate::arguments::{Arguments, Command};
use crate::{Failure, records};

/// clap's script offers options where a file belongs, and splits names at their spaces.
const FILES_IN_BASH: &str = r#"
_igo_or_files() {
    _igo "$@"
    [[ $2 == -* ]] && return
    case $COMP_CWORD:$3 in
        1:*)
            compopt -o filenames 2>/dev/null
            mapfile -t COMPREPLY < <(compgen -W "${COMPREPLY[*]}" -X '[-[]*'; compgen -f -- "$2") ;;
        2:library | 2:fetch | 2:completions | 2:help) ;;
        *) COMPREPLY=() ;;
    esac
}
complete -F _igo_or_files -o bashdefault -o default igo"#;

const END_OF_MAIN_PAGE: &str = r".SH ENVIRONMENT
.TP
.B IGO_HOME
A folder for the settings, recovery files and library, in place of those below.
.TP
.B ICED_BACKEND
\fBtiny\-skia\fR draws in software, and \fBwgpu\fR with the GPU.
.SH FILES
.TP
.I ~/.config/igo/settings.toml
The settings.
.TP
.I ~/.local/share/igo
The library, recovery files, downloaded networks and logs.
.SH EXAMPLES
.TP
.B igo game.sgf
Open a record in the window.
.TP
.B igo review game.sgf \-\-network auto \-o report.html
Explain its mistakes, with the best network that is installed.
";

pub fn completions(shell: Shell) -> Result<(), Failure> {
    match shell {
        Shell::Bash => records::print(script(shell, Arguments::command()) + FILES_IN_BASH),
        Shell::Zsh => records::print(script_for_zsh()),
        _ => records::print(script(shell, Arguments::command())),
    }
}

fn script(shell: Shell, mut command: clap::Command) -> String {
    let mut script = vec![];
    clap_complete::generate(shell, &mut command, "igo", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

/// clap's script would take a command for the first file. So it is made for the commands alone,
/// and files are then offered beside them, and after any word that is not one.
fn script_for_zsh() -> String {
    let tab = Arg::new("tab").long("tab").action(ArgAction::SetTrue);
    let igo = clap::Command::new("igo").version(env!("CARGO_PKG_VERSION")).arg(tab);
    script(Shell::Zsh, Command::augment_subcommands(igo))
        .replacen(":: :_igo_commands", ":: :{_igo_commands; _files}", 1)
        .replacen(
            "        esac\n    ;;\nesac\n}",
            "(*) _files ;;\n        esac\n    ;;\nesac\n}",
            1,
        )
}

pub fn write_pages(folder: &Path) -> Result<(), Failure> {
    let mut igo = Arguments::command().after_help(None).disable_help_subcommand(true);
    igo.build();
    fs::create_dir_all(folder)
        .and_then(|()| write_page(&igo, END_OF_MAIN_PAGE, folder))
        .map_err(|error| records::about(folder, error))
}

fn write_page(command: &clap::Command, end: &str, folder: &Path) -> io::Result<()> {
    let man = Man::new(command.clone()).source(concat!("Igo ", env!("CARGO_PKG_VERSION")));
    let mut page = vec![];
    man.render(&mut page)?;
    page.extend(end.as_bytes());
    fs::write(folder.join(man.get_filename()), page)?;
    for subcommand in command.get_subcommands() {
        write_page(subcommand, ".SH SEE ALSO\n.BR igo (1)\n", folder)?;
    }
    Ok(())
}
