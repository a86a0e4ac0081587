// Package migrations holds the database's schema. Add files; never change one that was released.
package migrations

import "embed"

// FS holds the migrations, for goose.
//
//go:embed *.sql
var FS embed.FS
