// Package release says which Turnpost is running.
package release

import (
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"runtime/debug"
	"strings"
	"sync"
)

// version is set by the linker in "make dist".
var version string

// Version is what "make dist" was given, or else what the go command made of
// the module's tag or the checkout's commit.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); version == "" && ok {
		return info.Main.Version
	}
	return version
}

// ID is the same for two programs only if they were built from the same source.
func ID() string { return id() }

var id = sync.OnceValue(func() string { return identify(Version(), os.Executable) })

// identify adds the program's checksum to a version that many sources share:
// that of a checkout with changes, or of a build that knows of no commit.
func identify(version string, executable func() (string, error)) string {
	if version != "" && version != "(devel)" && version != "dev" && !strings.HasSuffix(version, "dirty") {
		return version
	}
	sum, err := checksum(executable)
	if err != nil {
		// A turn is not worth failing over this. Its replay is only the stricter.
		return strings.TrimSpace(version + " build unknown")
	}
	return strings.TrimSpace(fmt.Sprintf("%s build %08x", version, sum))
}

// headSize takes in the build ID that the linker puts at a program's start, which is a hash of all the rest.
const headSize = 256 << 10

// checksum is a CRC, as each turn pays for it and nobody gains by forging it.
func checksum(executable func() (string, error)) (uint32, error) {
	path, err := executable()
	if err != nil {
		return 0, err
	}
	program, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer program.Close()
	sum := crc32.NewIEEE()
	_, err = io.Copy(sum, io.LimitReader(program, headSize))
	return sum.Sum32(), err
}
