package facts

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"path"
	"strings"
)

// The limits of a zip. The Go vulnerability database has 4,300 records in 18 MB.
const (
	maxZipFiles    = 100_000
	maxZipBytes    = 256 << 20
	maxRecordBytes = 8 << 20
)

// IsZip reports whether a file starts as a zip does.
func IsZip(content string) bool { return strings.HasPrefix(content, "PK") }

// eachZippedRecord reads each JSON file of a zip as a record. Any damage is an
// error, since a zip that is not whole must not pass for one with fewer records.
func eachZippedRecord(content string, read func(name string, record []byte)) error {
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	if err != nil {
		return fmt.Errorf("it is cut off or damaged (%w)", err)
	}
	files, err := recordFiles(archive)
	if err != nil {
		return err
	}
	for _, file := range files {
		record, err := unzip(file)
		if err != nil {
			return fmt.Errorf("it is damaged at %.100q (%w)", file.Name, err)
		}
		read(fmt.Sprintf("%.100q", file.Name), bytes.TrimPrefix(record, []byte("\uFEFF")))
	}
	return nil
}

// recordFiles checks the limits before anything is unpacked. The sizes can be
// trusted, because package zip fails a file that outgrows the size it declares.
func recordFiles(archive *zip.Reader) (files []*zip.File, err error) {
	if len(archive.File) > maxZipFiles {
		return nil, fmt.Errorf("it has more than the limit of %d files", maxZipFiles)
	}
	var total uint64
	for _, file := range archive.File {
		if !isRecordName(file.Name) {
			continue
		}
		if file.UncompressedSize64 > maxRecordBytes {
			return nil, fmt.Errorf("its %.100q is larger than the limit of %d MiB for a record", file.Name, maxRecordBytes>>20)
		}
		if total += file.UncompressedSize64; total > maxZipBytes {
			return nil, fmt.Errorf("it unpacks to more than the limit of %d MiB", maxZipBytes>>20)
		}
		files = append(files, file)
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("expected %s, but the zip has no .json file of a record", expectedAdvisories)
	}
	return files, nil
}

func isRecordName(name string) bool {
	name = strings.ReplaceAll(name, `\`, "/")           // as PowerShell writes them
	isIndex := path.Base(path.Dir(name)) == "index"     // the Go database's lists of its records
	isHidden := strings.HasPrefix(path.Base(name), ".") // macOS adds ._NAME beside each file
	return strings.EqualFold(path.Ext(name), ".json") && !isIndex && !isHidden
}

func unzip(file *zip.File) ([]byte, error) {
	reader, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	return io.ReadAll(reader)
}
