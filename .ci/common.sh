# Read by each script in this folder, so that any of them runs alone.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD

# Nothing is edited between builds here, and nothing is debugged.
export CARGO_INCREMENTAL=0 CARGO_PROFILE_QUICK_DEBUG=false CARGO_PROFILE_DEV_DEBUG=false

# Built together with the command, so that both use one optimised engine. Link-time optimisation would take minutes.
xtask() {
  cargo build --quiet --locked --profile quick --package xtask --package ninefold-cli
  target/quick/xtask "$@"
}
