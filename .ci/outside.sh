# Read by the scripts that try installs. It moves to an empty folder outside the checkout.
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# The installs share their dependencies' builds, and one puzzle needs no optimisation.
export CARGO_TARGET_DIR=$root/target/installs
export CARGO_PROFILE_RELEASE_OPT_LEVEL=0 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16

font_licence=$root/crates/ninefold-print/fonts/OFL.txt

# The puzzle in the README's example.
puzzle=.6...4........65288...1....1.....9...5.672.1...6.....5....2...17493........8...6.
solution=567284193314796528892513647123458976958672314476139285685927431749361852231845769
