package odd

// Known is something as every player may know it. Only Know makes one, so it cannot hold a secret.
type Known[T any] struct{ thing T }

// Know takes the secrets out of something.
func Know[T interface{ Known() T }](thing T) Known[T] { return Known[T]{thing.Known()} }

// Get is the thing itself, without its secrets.
func (k Known[T]) Get() T { return k.thing }
