"""The terminal's part of the `wizordle` command."""

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.callback(invoke_without_command=True)
def play(context: typer.Context) -> None:
    """Guess the Wizordle in six tries."""
    if context.invoked_subcommand is None:
        typer.echo(context.get_help())
