"""The commands. Each imports what it needs only when it runs, so that the window opens quickly."""

import typer

from game.cli import (
    check,
    demo,
    export,
    network,
    new,
    play,
    replay,
    rules,
    run,
    sandbox,
    simulate,
    verify,
)
from game.cli.output import fail, safe_output
from game.content.problems import BadFile

app = typer.Typer(
    help="Stand or Flee, a tabletop skirmish game. With no command, it opens the title screen.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(play.title)
app.command()(play.play)
app.command()(network.host)
app.command()(network.join)
app.command()(demo.demo)
app.command()(sandbox.sandbox)
app.command()(rules.rules)
app.command()(run.run)
app.command()(replay.replay)
app.command()(verify.verify)
app.command()(export.export)
app.command()(simulate.simulate)
app.command()(check.check)
app.command()(new.new)


def main() -> None:
    """Run the command line."""
    with safe_output():
        try:
            app(prog_name="stand-or-flee")
        except BadFile as bad:
            fail(str(bad))
