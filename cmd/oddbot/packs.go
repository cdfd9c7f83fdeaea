package main

import (
	"cmp"
	"fmt"
	"io"
	"os"

	"oddbot/content"
)

// readFile reads a file as /pack add would, at a table with no packs.
func readFile(command string, files []string) (content.Upload, error) {
	if len(files) != 1 {
		return content.Upload{}, fmt.Errorf("name one file to %s: oddbot %[1]s FILE", command)
	}
	data, err := os.ReadFile(files[0])
	if err != nil {
		return content.Upload{}, err
	}
	return content.ReadUpload(files[0], data, content.BuiltIn())
}

func printRemarks(to io.Writer, u content.Upload) {
	for _, remark := range u.Remarks {
		fmt.Fprintln(to, remark)
	}
}

// checkFile fails on a file that can be read only in part, so that a script can rely on it.
func checkFile(files []string) error {
	u, err := readFile("check", files)
	if err := cmp.Or(err, u.Faults()); err != nil {
		return err
	}
	fmt.Printf("%s: %s\n", u.Pack.Name, u.Pack.Summary())
	printRemarks(os.Stdout, u)
	return nil
}

func convert(files []string) error {
	u, err := readFile("convert", files)
	if err != nil {
		return err
	}
	printRemarks(os.Stderr, u)
	_, err = fmt.Print(u.Pack.TOML())
	return err
}
