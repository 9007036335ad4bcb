# Fetches Debian source packages into the folder $sources. A script that sources this one sets that
# variable, and `set -e`.
# shellcheck shell=bash disable=SC2154,SC2164

# apt-get with the source packages of this machine's Debian mirrors, and with lists of its own.
apt_sources() {
  apt-get -qq -o Dir::Etc::SourceList="$sources/apt/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt" -o APT::Sandbox::User="$(id -un)" "$@"
}

# Downloads those lists. It must come before `fetch`.
list_sources() {
  local release
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  mkdir -p "$sources/apt/lists/partial"
  # shellcheck disable=SC2016
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Component: main' |
    grep -E " $release(-security|-updates)? " | sort -u >"$sources/apt/sources.list"
  apt_sources update
}

# fetch FOLDER PACKAGE [PART]: unpacks the source of a package into $sources/FOLDER, or only its folder PART.
fetch() (
  [[ ! -d $sources/$1 ]] || return 0
  local download=$sources/download
  rm -rf "$download" && mkdir "$download" && cd "$download"
  apt_sources source --download-only "$2" >/dev/null
  if (($# == 3)); then
    mkdir unpacked && tar -xf ./*.orig.tar.xz -C unpacked --strip-components 1 --wildcards "*/$3"
  else
    dpkg-source --no-check --extract ./*.dsc unpacked >/dev/null # apt has checked it.
  fi
  mv unpacked "$sources/$1" && rm -r "$download"
)
