# Sourced by scripts/setup: the harness that the tests run on. Its makers publish it as one executable, in a Python wheel.
# Each platform's folder gets that executable in runtime/, and its packages as an ordinary node_modules/.

HARNESS_WHEEL=deepseek-harness-runtime-bin==0.2.1rc2
declare -A WHEEL_SHA256=(
  [manylinux_2_28_x86_64]=0a0a4eb85a22cd9339972e6a5ced77a27ec791353a5b220e3e10b8cdbbdeca39
  [win_amd64]=d38c18f5117859feedaaa791a0eea37b8644bc187118e7e6f3afa231a5381cb7
)

# fetch_wheel PLATFORM FOLDER
fetch_wheel() {
  python3 -m pip --version &>/dev/null || system_packages python3-pip
  python3 -m pip download -q --no-deps --only-binary :all: --platform "$1" --dest "$2/wheel" --require-hashes \
    --requirement <(echo "$HARNESS_WHEEL --hash=sha256:${WHEEL_SHA256[$1]}")
  python3 -m zipfile --extract "$2"/wheel/*.whl "$2/wheel"
  mv "$2/wheel/deepseek_harness_runtime/runtime" "$2"
  rm -r "$2/wheel"
  chmod +x "$2"/runtime/deepseek-harness-*
}

# prepare_unpacking FOLDER URL: a DSH_HOME whose profile has the row that copies the packages out. URL names FOLDER to the harness.
prepare_unpacking() {
  mkdir -p "$1/home/profiles/headless"
  cp "$checkout/scripts/unpack-harness.mjs" "$1/home/profiles/headless"
  node -p 'JSON.stringify([{ insert: [{ id: "unpack", name: process.argv[1] }] }])' \
    "$2/home/profiles/headless/unpack-harness.mjs" >"$1/home/unpack.yml"
}

UNPACKING_ENV=(DSH_HOME=home DSH_TELEMETRY_DISABLED=1 DEEPSEEK_BASE_URL=http://127.0.0.1:9)
UNPACKING_ARGS=(--profile headless --patch home/unpack.yml unpack)

install_harness() (
  fetch_wheel manylinux_2_28_x86_64 "$1"
  cd "$1"
  prepare_unpacking . "file://$1"
  env "${UNPACKING_ENV[@]}" timeout 600 runtime/*-linux-x64 "${UNPACKING_ARGS[@]}"
  install -D runtime/*-rg node_modules/@vscode/ripgrep-linux-x64/bin/rg
  rm -r home
)

install_windows_harness() (
  fetch_wheel win_amd64 "$1"
  cd "$1"
  prepare_unpacking . "file:///Z:$1"
  mkdir prefix
  as_root cp -a "$cache"/wine/prefix/{*.reg,.update-timestamp,dosdevices} prefix
  as_root cp -as "$cache/wine/prefix/drive_c" prefix
  # Windows Node cannot write to a Unix pipe.
  in_wine "$cache/wine" "$1" env "${UNPACKING_ENV[@]}" /usr/lib/wine/wine64 runtime/*-win-x64.exe "${UNPACKING_ARGS[@]}" &>home/log ||
    { cat home/log && exit 1; }
  as_root install -D runtime/*-rg.exe node_modules/@vscode/ripgrep-win32-x64/bin/rg.exe
  as_root rm -rf home prefix run
)
