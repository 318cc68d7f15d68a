package store

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"

	"github.com/puzzles/puzzles/cmd/internal/system/textfile"
)

const secretFile, secretVersion = "secret.json", 1

type storedSecret struct {
	Version int    `json:"version"`
	Secret  string `json:"secret"`
}

// Key returns what proves to a server that two sends are from one player. No other server gets the same.
// Servers store it, so the way in which it is made must never change.
func (o Outbox) Key(server string) string {
	return fmt.Sprintf("%x", sha256.Sum256([]byte(o.st.secret()+"\n"+server)))
}

// secretOn returns a disk's secret, and makes one if there is none. One that cannot be stored lasts for this run.
func secretOn(disk Disk) string {
	var stored storedSecret
	data, err := disk.Read(secretFile)
	_ = json.Unmarshal([]byte(textfile.Decode(data)), &stored) // a damaged one is of no use to anyone
	if stored.Version == secretVersion && stored.Secret != "" {
		return stored.Secret
	}
	// This generator is ChaCha8, seeded by the system; crypto/rand would only make a page larger.
	secret := fmt.Sprintf("%016x%016x", rand.Uint64(), rand.Uint64())
	if stored.Version <= secretVersion && (err == nil || errors.Is(err, fs.ErrNotExist)) {
		data, _ := json.Marshal(storedSecret{secretVersion, secret})
		_ = disk.Write(secretFile, append(data, '\n'))
	}
	return secret
}
