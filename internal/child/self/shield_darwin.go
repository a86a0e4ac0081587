package self

// Shield is for a jail, which macOS does not have.
func Shield() error { return nil }
