"""Where `stand-or-flee` and `python -m game` begin."""

INTERRUPTED = 130


def main() -> None:
    """Run the command line. Ctrl+C ends it quietly, even while it is still loading."""
    try:
        from game import cli

        cli.main()
    except KeyboardInterrupt:
        raise SystemExit(INTERRUPTED) from None


if __name__ == "__main__":
    main()
