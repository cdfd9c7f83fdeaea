package main

import (
	"errors"
	"fmt"
	"os"

	"oddbot/content"
)

func check(files []string) error {
	if len(files) != 1 {
		return errors.New("name one file to check: oddbot check FILE")
	}
	data, err := os.ReadFile(files[0])
	if err != nil {
		return err
	}
	return say(content.Check(files[0], data))
}

func convert(files []string) error {
	if len(files) != 1 {
		return errors.New("name one file to convert: oddbot convert FILE")
	}
	data, err := os.ReadFile(files[0])
	if err != nil {
		return err
	}
	p, warnings, err := content.ReadUpload(files[0], data, content.BuiltIn())
	if err != nil {
		return err
	}
	for _, warning := range warnings {
		fmt.Fprintln(os.Stderr, warning)
	}
	_, err = fmt.Print(p.TOML())
	return err
}
