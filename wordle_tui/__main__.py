import sys

from wordle_tui.cli import main

sys.exit(main())
