package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"maps"
	"os"
	"slices"
	"time"
)

// pack writes the site as one archive, to unpack on any static host.
func (s *site) pack() error {
	const name = "dist/dogleg-site.zip"
	files := map[string][]byte{"index.html": s.index}
	for file, content := range s.files {
		files["dist/"+file] = content
	}
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		// The real time, because hosts use it to tell browsers that a file has changed.
		header := &zip.FileHeader{Name: file, Method: zip.Deflate, Modified: time.Now()}
		header.SetMode(0o644)
		entry, err := writer.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(files[file]); err != nil {
			return err
		}
	}
	if err := writer.Close(); err != nil {
		return err
	}
	if err := os.WriteFile(name, archive.Bytes(), 0o666); err != nil {
		return err
	}
	fmt.Println("Wrote", name)
	return nil
}
