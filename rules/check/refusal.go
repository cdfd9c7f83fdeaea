// Package check has the Refusal, which is an error for users, and the checks on what they type or upload.
package check

import (
	"errors"
	"fmt"

	"oddbot/rules/words"
)

// Refusal is an error for whoever asked: a sentence with the cause and the way on.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refuse formats a Refusal.
func Refuse(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }

// In says where each fault in err was found.
func In(where string, err error) error {
	var faults []error
	for _, fault := range Faults(err) {
		faults = append(faults, fmt.Errorf("%s: %w", words.Clip(where, MaxName), fault))
	}
	return errors.Join(faults...)
}

// Faults lists the separate faults in err.
func Faults(err error) []error {
	joined, ok := err.(interface{ Unwrap() []error })
	if err == nil {
		return nil
	} else if !ok {
		return []error{err}
	}
	var faults []error
	for _, inner := range joined.Unwrap() {
		faults = append(faults, Faults(inner)...)
	}
	return faults
}
