package drive

import (
	"context"
	"fmt"
	"net/url"
)

// Password is that of every account that Enrol makes.
const Password = "correct horse battery"

// Enrol makes an account by a link, and leaves this browser signed in to it.
func (s *Server) Enrol(ctx context.Context, link, name, username string) error {
	address, err := url.Parse(link)
	if err == nil {
		_, err = s.Post(ctx, address.Path, url.Values{"name": {name}, "username": {username}, "password": {Password}})
	}
	return err
}

// NewClass returns the path of a new class, and its join link.
func (s *Server) NewClass(ctx context.Context, name string) (path, link string, err error) {
	page, err := s.Post(ctx, "/classes", url.Values{"name": {name}})
	if err != nil {
		return "", "", err
	} else if link = page.Words("#join .shareable"); link == "" {
		return "", "", fmt.Errorf("the new class has no join link: %s", page.Words("main"))
	}
	return page.Path, link, nil
}
