//! The `waterbake` command.

fn main() -> std::process::ExitCode {
    waterbake::run_command_line()
}
