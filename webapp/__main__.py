"""`python -m webapp` is the `truthify` command."""

from webapp.cli import main

main(prog_name="truthify")
