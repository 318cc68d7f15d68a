package vorbis

import (
	"encoding/binary"
	"errors"
	"strings"
)

// ErrDamaged is the error for a file that is cut short, or breaks the format.
var ErrDamaged = errors.New("damaged")

// unpack returns the packets of the first stream in an Ogg file, and its length in samples.
func unpack(file string) (packets []string, length int64, err error) {
	const headerSize, lastPage, fullSegment = 27, 4, 255
	var serial string
	var partial strings.Builder // a packet that goes on in the next page
	for ended := false; !ended && file != ""; {
		if len(file) < headerSize || !strings.HasPrefix(file, "OggS") || len(file) < headerSize+int(file[26]) {
			return nil, 0, ErrDamaged
		}
		segments := []byte(file[headerSize:][:file[26]])
		size := headerSize + len(segments)
		for _, n := range segments {
			size += int(n)
		}
		if size > len(file) || checksum(file[:size]) != binary.LittleEndian.Uint32([]byte(file[22:26])) {
			return nil, 0, ErrDamaged
		}
		page := file[:size]
		if file = file[size:]; serial != "" && page[14:18] != serial {
			continue
		}
		serial, ended = page[14:18], page[5]&lastPage != 0
		length = max(length, int64(binary.LittleEndian.Uint64([]byte(page[6:14]))))
		body, end := page[headerSize+len(segments):], 0
		for _, n := range segments {
			if end += int(n); n < fullSegment {
				if partial.WriteString(body[:end]); partial.Len() > 0 { // an empty packet means nothing
					packets = append(packets, partial.String())
				}
				partial.Reset()
				body, end = body[end:], 0
			}
		}
		partial.WriteString(body)
	}
	return packets, length, nil
}

var checksumTable = func() (table [256]uint32) {
	for i := range table {
		sum := uint32(i) << 24
		for range 8 {
			sum = sum<<1 ^ sum>>31*0x04C11DB7
		}
		table[i] = sum
	}
	return table
}()

// checksum returns a page's CRC, in which its own four bytes count as zero. Package
// crc32 takes the bits in the other order.
func checksum(page string) (sum uint32) {
	for i := range len(page) {
		b := page[i]
		if i >= 22 && i < 26 {
			b = 0
		}
		sum = sum<<8 ^ checksumTable[byte(sum>>24)^b]
	}
	return sum
}

// A bitReader reads a packet from the lowest bit of each byte up.
type bitReader struct {
	packet string
	at     int
	ended  bool // whether a read went past the end, and so gave zeros
}

func (r *bitReader) bit() int {
	if r.at>>3 >= len(r.packet) {
		r.ended = true
		return 0
	}
	bit := r.packet[r.at>>3] >> (r.at & 7) & 1
	r.at++
	return int(bit)
}

func (r *bitReader) flag() bool { return r.bit() == 1 }

func (r *bitReader) int(bits int) (n int) {
	for i := range bits {
		n |= r.bit() << i
	}
	return n
}

// need stops the decoder if a rule of the format is broken. See [recoverDamage].
func need(ok bool) {
	if !ok {
		panic(ErrDamaged)
	}
}

// recoverDamage, when deferred, turns a broken rule into an error. A file is full of indexes
// into its own tables, and Go's bounds checks stand in for a test of each.
func recoverDamage(err *error) {
	if recover() != nil {
		*err = ErrDamaged
	}
}
