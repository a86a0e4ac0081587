package account

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"github.com/kubedrome/kubedrome/internal/metrics"
	"github.com/kubedrome/kubedrome/internal/prose"
	"github.com/kubedrome/kubedrome/internal/store"
)

// Provider is an OpenID Connect provider. It is looked up when it is first needed, so that passwords work while it is down.
type Provider struct {
	Issuer, ClientID, ClientSecret string

	found atomic.Pointer[oidc.Provider]
}

func withClient(ctx context.Context) context.Context {
	return oidc.ClientContext(ctx, &http.Client{Timeout: 15 * time.Second})
}

// Discover returns why the provider cannot be used, or nil.
func (p *Provider) Discover(ctx context.Context) error {
	if p.found.Load() != nil {
		return nil
	}
	found, err := oidc.NewProvider(withClient(ctx), p.Issuer)
	if err == nil {
		p.found.Store(found)
	}
	return err
}

func (p *Provider) config(ctx context.Context, callback string) (*oauth2.Config, error) {
	if err := p.Discover(ctx); err != nil {
		return nil, failed(err)
	}
	return &oauth2.Config{ClientID: p.ClientID, ClientSecret: p.ClientSecret, Endpoint: p.found.Load().Endpoint(), RedirectURL: callback,
		Scopes: []string{oidc.ScopeOpenID, "profile", "email"}}, nil
}

// Flow ties the provider's answer to the browser that asked. Link is the token of the link that it came by, if any.
type Flow struct {
	State, Nonce, Verifier, Link string
}

func (f Flow) String() string {
	return url.Values{"state": {f.State}, "nonce": {f.Nonce}, "verifier": {f.Verifier}, "link": {f.Link}}.Encode()
}

// ParseFlow gives one that matches no answer, for anything but a Flow's String.
func ParseFlow(text string) Flow {
	values, _ := url.ParseQuery(text)
	return Flow{values.Get("state"), values.Get("nonce"), values.Get("verifier"), values.Get("link")}
}

// Begin returns where to send the browser.
func (p *Provider) Begin(ctx context.Context, callback, link string) (string, Flow, error) {
	config, err := p.config(ctx, callback)
	if err != nil {
		return "", Flow{}, err
	}
	flow := Flow{State: rand.Text(), Nonce: rand.Text(), Verifier: oauth2.GenerateVerifier(), Link: link}
	return config.AuthCodeURL(flow.State, oidc.Nonce(flow.Nonce), oauth2.S256ChallengeOption(flow.Verifier)), flow, nil
}

// identify goes by the subject, and never by an address or a name, which some providers let their users choose.
func (p *Provider) identify(ctx context.Context, callback string, flow Flow, answer url.Values) (account store.Account, _ error) {
	if flow.State == "" || answer.Get("state") != flow.State {
		return account, prose.Refusal("This sign-in did not begin in this browser, or took too long. Try again.")
	} else if answer.Has("error") {
		return account, failed(fmt.Errorf("the provider answered %.100q", answer.Get("error")))
	}
	config, err := p.config(ctx, callback)
	if err != nil {
		return account, err
	}
	tokens, err := config.Exchange(withClient(ctx), answer.Get("code"), oauth2.VerifierOption(flow.Verifier))
	if refused, ok := errors.AsType[*oauth2.RetrieveError](err); ok {
		// Its own words may repeat the code or our secret.
		return account, failed(fmt.Errorf("the provider refused the code: %s %.100q", refused.Response.Status, refused.ErrorCode))
	} else if err != nil {
		return account, failed(err)
	}
	raw, _ := tokens.Extra("id_token").(string) // Verify refuses an empty one.
	token, err := p.found.Load().Verifier(&oidc.Config{ClientID: p.ClientID}).Verify(withClient(ctx), raw)
	if err != nil {
		return account, failed(err)
	} else if token.Nonce != flow.Nonce || token.Subject == "" {
		return account, failed(errors.New("the token has another nonce, or no subject"))
	}
	var claims struct {
		Name     string `json:"name"`
		Email    string `json:"email"`
		Username string `json:"preferred_username"`
	}
	if err := token.Claims(&claims); err != nil {
		return account, failed(err)
	}
	// These are only shown, so one that will not do gives way to the next.
	clean := func(text string) string { name, _ := CleanName(text); return name }
	account.Username = strings.ToLower(cmp.Or(clean(claims.Email), clean(claims.Username), clean(token.Subject)))
	account.Name, account.Identity = cmp.Or(clean(claims.Name), account.Username, "Unnamed"), token.Issuer+" "+token.Subject
	return account, nil
}

func failed(err error) error {
	slog.Warn("single sign-on failed", "error", err)
	metrics.SignIns.WithLabelValues("provider").Inc()
	return prose.Refusal("Single sign-on did not work. The server's log says why.")
}

// SignInWith takes the provider's answer. Someone new needs a link. If they had an account, the link is left for them to accept.
func (a *Accounts) SignInWith(ctx context.Context, from Caller, callback string, flow Flow, answer url.Values) (_ Session, linkLeft bool, _ error) {
	account, err := a.Provider.identify(ctx, callback, flow, answer)
	if err != nil {
		return Session{}, false, err
	}
	var session Session
	person, err := a.store.PersonKnownAs(ctx, account.Identity)
	switch {
	case err == nil:
		session, err = a.begin(ctx, person.ID, from)
		return session, flow.Link != "", err
	case !errors.Is(err, store.ErrNotFound):
	case flow.Link == "":
		err = prose.Refusal("You have no account here yet. Open the join link that your instructor gave you.")
	default:
		session, err = a.enrol(ctx, from, flow.Link, account)
	}
	return session, false, err
}
