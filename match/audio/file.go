package audio

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/puzzles/puzzles/match/audio/internal/vorbis"
)

const saveAgain = "Save it again from a sound editor, as WAV (PCM) or Ogg Vorbis."

var errDamaged = mistake("is damaged or cut short", saveAgain)

// fileSource goes by what a file holds, whatever its name.
func fileSource(data string) (src source, err error) {
	switch {
	case len(data) > MaxFileSize:
		return src, mistake(fmt.Sprintf("is larger than the limit of %d MiB", MaxFileSize>>20), "Shorten it, or save it as Ogg Vorbis.")
	case strings.HasPrefix(data, "OggS"):
		src, err = oggSource(data)
	case strings.HasPrefix(data, "RIFF") && len(data) >= 12 && data[8:12] == "WAVE":
		src, err = wavSource(data[12:])
	default:
		return src, mistake("is not a WAV or Ogg file", saveAgain)
	}
	if err == nil && (src.rate < 4000 || src.rate > 192000) {
		err = mistake(fmt.Sprintf("has %d samples a second, not 4000 to 192000", src.rate), saveAgain)
	}
	return src, err
}

func oggSource(data string) (source, error) {
	d, err := vorbis.New(data)
	switch {
	case errors.Is(err, vorbis.ErrUnsupported):
		return source{}, mistake("is a kind of Ogg file that cannot be played, such as Opus", saveAgain)
	case err != nil:
		return source{}, errDamaged
	}
	return source{rate: d.Rate, seconds: float64(d.Length) / float64(d.Rate), rewind: d.Rewind, next: func() []float32 {
		samples, _ := d.Next() // the checksums hold, so a fault is the encoder's, and ends the sound
		return samples
	}}, nil
}

// The encodings of a WAV file.
const wavIntegers, wavFloats, wavExtensible = 1, 3, 0xFFFE

func wavSource(chunks string) (source, error) {
	format, data := wavChunk(chunks, "fmt "), wavChunk(chunks, "data")
	if len(format) < 16 || data == "" {
		return source{}, errDamaged
	}
	encoding, channels, rate, bits := number(format[:2]), int(number(format[2:4])), int(number(format[4:8])), int(number(format[14:16]))
	if encoding == wavExtensible && len(format) >= 26 {
		encoding = number(format[24:26])
	}
	width := (bits + 7) / 8
	read := wavReader(encoding, width)
	if read == nil || channels < 1 || channels > 8 {
		return source{}, mistake("is a kind of WAV file that cannot be played, such as a compressed one", saveAgain)
	}
	const blockSize = 4096
	frames := len(data) / (channels * width)
	return blocks(rate, frames, (frames+blockSize-1)/blockSize, func(block int) []float32 {
		samples, rest := make([]float32, min(blockSize, frames-block*blockSize)), data[block*blockSize*channels*width:]
		for i := range len(samples) * channels {
			samples[i/channels] += read(number(rest[i*width:][:width])) / float32(channels)
		}
		return samples
	}), nil
}

// wavChunk returns the body of a chunk, or "" if that is not all there.
func wavChunk(chunks, id string) string {
	const unknownSize = 0x7F000000 // or more, from a program that wrote to a pipe
	for len(chunks) >= 8 {
		size, body := number(chunks[4:8]), chunks[8:]
		switch {
		case chunks[:4] == id && size >= unknownSize:
			return body
		case size > uint64(len(body)):
			return ""
		case chunks[:4] == id:
			return body[:size]
		}
		chunks = body[min(size+size%2, uint64(len(body))):]
	}
	return ""
}

// wavReader returns the function that turns the bits of a sample into its value, or nil.
func wavReader(encoding uint64, width int) func(uint64) float32 {
	switch {
	case encoding == wavIntegers && width == 1:
		return func(n uint64) float32 { return float32(n)/128 - 1 }
	case encoding == wavIntegers && width >= 2 && width <= 4:
		return func(n uint64) float32 { return float32(int32(n<<(32-8*width))) / (1 << 31) }
	case encoding == wavFloats && width == 4:
		return func(n uint64) float32 { return math.Float32frombits(uint32(n)) }
	case encoding == wavFloats && width == 8:
		return func(n uint64) float32 { return float32(math.Float64frombits(n)) }
	}
	return nil
}

// number reads up to eight bytes, the lowest first.
func number(bytes string) uint64 {
	var padded [8]byte
	copy(padded[:], bytes)
	return binary.LittleEndian.Uint64(padded[:])
}

// WAV returns samples as the content of a 16-bit WAV file.
func WAV(samples []float32) []byte {
	order, size := binary.LittleEndian, uint32(2*len(samples))
	file := append(order.AppendUint32([]byte("RIFF"), 36+size), "WAVEfmt "...)
	file, _ = binary.Append(file, order, struct { // its size is fixed
		size                 uint32
		encoding, channels   uint16
		rate, bytesPerSecond uint32
		frameSize, bits      uint16
	}{16, wavIntegers, 1, Rate, 2 * Rate, 2, 16})
	file = order.AppendUint32(append(file, "data"...), size)
	for _, sample := range samples {
		file = order.AppendUint16(file, uint16(int16(min(max(sample, -1), 1)*math.MaxInt16)))
	}
	return file
}
