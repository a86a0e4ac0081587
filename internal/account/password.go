package account

import (
	"context"
	"crypto/rand"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/alexedwards/argon2id"
	"golang.org/x/text/secure/precis"

	"github.com/kubedrome/kubedrome/internal/prose"
)

// Lengths, in characters.
const (
	ShortestPassword, LongestPassword = 10, 200
	LongestName                       = 80
)

// cost is OWASP's setting for argon2id. Each hash records its own, so it can be raised.
var cost = &argon2id.Params{Memory: 19 << 10, Iterations: 2, Parallelism: 1, SaltLength: 16, KeyLength: 32}

// nobodys is checked in place of the hash of an account that does not exist.
var nobodys = sync.OnceValue(func() string {
	hash, _ := argon2id.CreateHash(rand.Text(), cost) // It fails only if crypto/rand does, which panics instead.
	return hash
})

// Passwords and names go through PRECIS, so that an accent counts the same however a keyboard composes it.

func matches(password, hash string) bool {
	known := hash != ""
	if !known {
		hash = nobodys()
	}
	password, _ = precis.OpaqueString.String(password) // One that fails was never set.
	same, _ := argon2id.ComparePasswordAndHash(password, hash)
	return same && known
}

func (a *Accounts) hash(ctx context.Context, from Caller, password string) (hash string, err error) {
	if n := utf8.RuneCountInString(password); n < ShortestPassword || n > LongestPassword {
		return "", prose.Refuse("A password has from %d to %d characters, and this has %d.", ShortestPassword, LongestPassword, n)
	}
	if password, err = precis.OpaqueString.String(password); err != nil {
		return "", prose.Refusal("A password cannot have a tab, a line break or an invisible character.")
	}
	// The caller has shown a link or a password, and so does not wait behind guessers.
	err = a.throttle.inTurn(ctx, "setting at "+from.Address, func() error {
		hash, err = argon2id.CreateHash(password, cost)
		return err
	})
	return hash, err
}

// CleanUsername is as it is stored, in lower case.
func CleanUsername(typed string) (string, error) {
	username, err := precis.UsernameCaseMapped.String(strings.TrimSpace(typed))
	if err != nil || username == "" || utf8.RuneCountInString(username) > LongestName {
		return "", prose.Refuse("A username has from 1 to %d letters, digits or marks such as . and @, and no space.", LongestName)
	}
	return username, nil
}

// CleanName tidies the spaces in the name of a person or a class.
func CleanName(typed string) (string, error) {
	name, err := precis.Nickname.String(strings.Join(strings.Fields(typed), " "))
	if err != nil || utf8.RuneCountInString(name) > LongestName {
		return "", prose.Refuse("A name has from 1 to %d characters, and no invisible ones.", LongestName)
	}
	return name, nil
}
