from mvm_desktop.cli import main

raise SystemExit(main())
