"""`python -m service` is the `spotscore` command. Unlike that script, it works after its folder has moved."""

from service.cli import main

main()
