package keeper

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/kubedrome/kubedrome/internal/socket"
)

func (k *keeper) answer(ctx context.Context, request ssh.NewChannel) {
	channel, requests, err := request.Accept()
	if err != nil {
		return
	}
	defer channel.Close()
	go ssh.DiscardRequests(requests)
	kind, about := request.ChannelType(), string(request.ExtraData())
	if kind == Socket {
		socket.Carry(channel, "unix", socketPath(about))
		return
	}
	answer, err := k.do(ctx, kind, about, channel)
	if err != nil {
		answer.Error = err.Error()
	}
	_, _ = io.Copy(io.Discard, channel)
	_ = json.NewEncoder(channel).Encode(answer) // The server has gone.
}

func (k *keeper) do(ctx context.Context, kind, about string, body io.Reader) (answer Answer, err error) {
	switch kind {
	case State:
		_, err := os.Stat(about)
		answer.Token, answer.Filled = k.ward.state().token, !errors.Is(err, os.ErrNotExist)
	case Fill:
		err = fill(about, body)
	case Start:
		var order Order
		if err = json.NewDecoder(body).Decode(&order); err == nil {
			answer.Token, err = k.ward.start(ctx, order, k.lead)
		}
	case Marks:
		var names []string
		if err = json.NewDecoder(body).Decode(&names); err == nil {
			err = setMarks(about, names)
		}
	case Stop:
		err = k.ward.stop()
		answer.Size = k.ward.weigh()
	case Weigh:
		answer.Size = k.ward.weigh()
	case Reach:
		if conn, err := (&net.Dialer{Timeout: 2 * time.Second}).DialContext(ctx, "tcp", about); err == nil {
			answer.Reached = true
			conn.Close()
		}
	default:
		err = fmt.Errorf("there is no request %q", kind)
	}
	return answer, err
}
