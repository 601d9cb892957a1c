#!/bin/bash
# Double-click this file. It sets Spotscore up the first time, and opens its page.

fail() {
  echo
  read -r -p "Press Return to close this window. "
  exit 1
}

[[ $0 != */* ]] || cd "${0%/*}" || fail
if [ ! -e bootstrap.py ]; then
  echo "Put this file back in Spotscore's folder, and start it there. An alias of it can go anywhere."
  fail
fi

# Never plain python3: on a Mac, that is Apple's offer to install its developer tools.
for python in python3.{14,13,12,11} .venv/bin/python ""; do
  "$python" -c "import venv" 2>/dev/null && break
done
if [ -z "$python" ]; then
  echo "Spotscore needs Python 3.11 to 3.14."
  echo "Install Python 3.13 from the macOS installer at https://www.python.org/downloads/macos/ and start again."
  fail
fi

"$python" bootstrap.py || fail
echo "Leave this window open while you play."
.venv/bin/python -m service serve "$@" || fail
