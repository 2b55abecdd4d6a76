# Sourced by the scripts beside it.

# Installs those of the named Debian or Ubuntu packages that are missing.
install_packages() {
    dpkg -s "$@" >/dev/null 2>&1 && return
    local as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    $as_root apt-get update -qq
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# Makes a conda-forge environment in a folder; further arguments name its packages.
conda_forge() {
    command -v micromamba >/dev/null || { echo "This needs micromamba, to get Python from conda-forge." >&2; return 1; }
    micromamba create --quiet --yes --override-channels --channel conda-forge --prefix "$@"
}
