#!/bin/bash
# Compiles pygame-ce, with SDL and FreeType inside it, into a wheel for Pyodide 314.
# Usage, in an empty folder on Debian: compile_pygame.sh PYGAME_VERSION PLATFORM_TAG OUT_FOLDER
set -euo pipefail
version=$1 platform=$2 out=$3

# Everything that the wheel is compiled from. The sums are SHA-256.
toolchain=(emscripten=4.0.9 clang=21.1.8 lld=21.1.8 python=3.14.8 pip)
python_tools=(unearth==0.19.0 wheel==0.48.0)
sources="
d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277 libsdl2_2.32.4+dfsg.orig.tar.gz
3d807efed04b0b567f2a2dec4f899e90d1527be30f1450ad26215f2cd9956759 libsdl2-image_2.8.8+dfsg.orig.tar.gz
8029c1a0484eda9cabb517ed715989dbcb66c896a2f07e300a196ba81f888fa4 libsdl2-mixer_2.8.1+dfsg.orig.tar.gz
13cc12b24e28323e1ea257630ae6cc7617e3b34fee7ac70c7a81200b89967bf8 libsdl2-ttf_2.24.0+dfsg.orig.tar.gz
686ec73cbf6783b245dd068a09ce807b729ac0f8a46dd70f7867923c32fdf4de freetype_2.13.3+dfsg.orig.tar.xz
86beb797cd73c141299a29b56f7df2b0543fbdc81d428022458329ff694aaa51 pygame_ce-2.5.7.tar.gz"

# Steps go to standard output, and everything that the tools print to standard error.
exec 3>&1 1>&2
step() { echo "  $1" >&3; }

install_toolchain() {
    micromamba create --quiet --yes --prefix "$PWD/toolchain" --override-channels \
        --channel conda-forge "${toolchain[@]}"
    PATH=$PWD/toolchain/bin:$PATH
    pip install --quiet "${python_tools[@]}"
}

unpack() {
    mkdir "$1"
    tar --extract --file "$2" --directory "$1" --strip-components=1
}

# SDL and FreeType come from Debian 13, through lists of our own: the system's stay as they are.
download_sources() {
    local mirror keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    # shellcheck disable=SC2016  # the variable is apt's
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    if [[ -z $mirror ]]; then
        echo "apt knows no Debian mirror: run apt-get update, on Debian"
        exit 1
    fi
    mkdir -p apt/partial
    echo "deb-src [signed-by=$keyring] $mirror trixie main" >sources.list
    local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o Dir::Etc::SourceParts=-
        -o "Dir::State::Lists=$PWD/apt" -o "Dir::Cache=$PWD/apt")
    "${apt[@]}" update
    "${apt[@]}" source --download-only libsdl2 libsdl2-{image,mixer,ttf} freetype
    # "pip download" would try to build the source package for this machine.
    unearth --no-binary --download . "pygame-ce==$version"

    if ! sha256sum --check --quiet <<<"$sources"; then
        echo "the sources that were downloaded are not those that compile_pygame.sh pins"
        exit 1
    fi
    unpack sdl libsdl2_*.orig.tar.gz
    for library in image mixer ttf; do unpack $library libsdl2-${library}_*.orig.tar.gz; done
    unpack freetype freetype_*.orig.tar.xz
    unpack pygame "pygame_ce-$version.tar.gz"
}

# Applies a sed script to a file, and fails if that changes nothing.
edit() {
    sed --in-place=.before --regexp-extended "$2" "$1"
    if cmp --silent "$1" "$1.before"; then
        echo "nothing in $1 matches $2"
        exit 1
    fi
}

configure() {
    # The toolchain's Python headers describe a 64-bit machine.
    cp -r toolchain/include/python3.14 python
    edit python/pyconfig.h 's/^(#define (SIZEOF|ALIGNOF)_(LONG|SIZE_T|VOID_P|UINTPTR_T|PTHREAD_T)) 8/\1 4/'
    edit python/pyconfig.h 's/(MAX_ALIGN_T) 16/\1 8/'
    edit python/pyconfig.h '/^#define (HAVE_GCC_ASM_FOR_|.*UINT128_T|WITH_MIMALLOC|PY_HAVE_PERF)/d'

    local font_drivers='autofit|tt_driver|cff_driver|psaux|psnames|pshinter|sfnt|ft_smooth|ft_raster1'
    edit freetype/include/freetype/config/ftmodule.h "/FT_USE_MODULE/{/ ($font_drivers)_/!d}"

    # In a browser pygame would read only paths. Let it read file objects, as it does on a desktop.
    edit pygame/src_c/rwobject.c 's/^#if __EMSCRIPTEN__$/#if 0/'

    # set_mode would show its black surface, which takes longer than drawing the frame that follows.
    edit pygame/src_c/display.c '/^    SDL_PumpEvents\(\);$/{n;/pg_flip_internal/d}'

    # It would blend and scale a pixel at a time. Let it use its SSE2 code, which emscripten
    # turns into WebAssembly's vector instructions.
    for file in alphablit.c surface_fill.c transform.c; do
        edit pygame/src_c/$file 's/defined\(__EMSCRIPTEN__\)/0/'
    done
    for file in simd_shared.h simd_surface_fill_sse2.c transform.c; do
        edit pygame/src_c/$file 's/SDL_HasSSE2\(\)/1/'
    done
}

pyodide_abi=(-fPIC -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)

# Compiles the files named on standard input, with the arguments as further flags.
compile() {
    xargs -P "$(nproc)" -n 12 emcc -c -O2 -w -DNDEBUG "${pyodide_abi[@]}" \
        -Isdl/include -Ifreetype/include -Iimage/include -Imixer/include "$@"
}

compile_libraries() {
    echo sdl/src/*.c sdl/src/*/emscripten/*.c sdl/src/{audio,sensor,video}/dummy/*.c \
        sdl/src/{atomic,audio,cpuinfo,events,file,haptic,joystick,libm,locale,misc}/*.c \
        sdl/src/{power,render,sensor,stdlib,thread,timer,video}/*.c \
        sdl/src/{audio/disk,loadso/dlopen,render/opengles2,render/software}/*.c \
        sdl/src/{thread/generic,timer/unix,video/yuv2rgb}/*.c ttf/SDL_ttf.c \
        toolchain/lib/emscripten-*/system/lib/html5/dom_pk_codes.c | compile
    echo freetype/src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,synth,system}.c \
        freetype/src/{autofit/autofit,cache/ftcache,cff/cff,gzip/ftgzip,psaux/psaux}.c \
        freetype/src/{pshinter/pshinter,psnames/psnames,raster/raster,sfnt/sfnt}.c \
        freetype/src/{smooth/smooth,truetype/truetype}.c | compile -DFT2_BUILD_LIBRARY
    echo image/src/IMG*.c | compile -DUSE_STBIMAGE -DLOAD_BMP -DLOAD_JPG -DLOAD_PNG
    echo mixer/src/*.c mixer/src/codecs/{load_*,mp3utils,music_ogg_stb,music_wav}.c |
        compile -Imixer/src -Imixer/src/codecs -DMUSIC_WAV -DMUSIC_OGG -DOGG_USE_STB
}

# With BUILD_STATIC, base.c includes every other module. NO_SDL2 leaves out the Cython ones.
compile_pygame() {
    local version_macros
    mapfile -t version_macros < <(python pygame/buildconfig/get_version.py --macros)
    echo pygame/src_c/{base,bitmask,rotozoom,SDL_gfx/SDL_gfxPrimitives}.c \
        pygame/src_c/simd_{surface_fill,transform}_{avx2,sse2}.c |
        compile -Ipython -Ipygame/src_c -Ittf -DBUILD_STATIC -DNO_SDL2 -msimd128 -msse2 \
            "${version_macros[@]}"
}

pack_wheel() {
    local metadata=wheel/pygame_ce-$version.dist-info
    mkdir -p "$metadata"
    cp -r pygame/src_py wheel/pygame
    rm -r wheel/pygame/{__briefcase,__pyinstaller,*.ico,*.icns,*_mac.bmp,{.,_sdl2}/meson.build}
    # Linking at -O1 skips wasm-opt: conda-forge's is too old for this emcc. The vector code of
    # each of pygame's modules has its own copy of a few helpers.
    emcc -O1 "${pyodide_abi[@]}" -sSIDE_MODULE=2 -sEXPORTED_FUNCTIONS=_PyInit_base \
        -Wl,-Bsymbolic,--allow-multiple-definition -Wno-version-check \
        ./*.o -o wheel/pygame/base.cpython-314-wasm32-emscripten.so
    cp pygame/PKG-INFO "$metadata/METADATA"
    printf '%s\n' "Wheel-Version: 1.0" "Root-Is-Purelib: false" "Tag: cp314-cp314-$platform" \
        >"$metadata/WHEEL"
    wheel pack wheel --dest-dir "$out"
}

step "1/5 installing emscripten from conda-forge"
install_toolchain
step "2/5 downloading the sources"
download_sources
configure
step "3/5 compiling SDL and FreeType"
compile_libraries
step "4/5 compiling pygame-ce"
compile_pygame
step "5/5 linking"
pack_wheel
