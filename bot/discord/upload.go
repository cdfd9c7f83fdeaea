package discord

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"oddbot/bot/chat"
)

const maxDownloads = 4

// upload is a file that waits on Discord's servers.
type upload struct {
	Name string `json:"filename"`
	Size int    `json:"size"`
	URL  string `json:"url"`
}

var (
	errTooLarge   = fmt.Errorf("the file is larger than %d MB", chat.MaxUpload>>20)
	errNoDownload = errors.New("the file could not be fetched from Discord; try again")
)

// download is done at once, as an upload's link expires.
func (c *Client) download(ctx context.Context, file *upload) *chat.Upload {
	if file.Size > chat.MaxUpload {
		return &chat.Upload{Name: file.Name, Err: errTooLarge}
	}
	data, err := c.fetchFile(ctx, file.URL)
	switch {
	case err != nil:
		c.log.Warn().Err(withoutURL(err)).Msg("cannot download an upload")
		return &chat.Upload{Name: file.Name, Err: errNoDownload}
	case len(data) > chat.MaxUpload:
		return &chat.Upload{Name: file.Name, Err: errTooLarge}
	}
	return &chat.Upload{Name: file.Name, Data: data}
}

// fetchFile reads up to one byte more than an upload may have.
func (c *Client) fetchFile(ctx context.Context, url string) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, c.waits.download)
	defer cancel()
	if err := c.downloads.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer c.downloads.Release(1)

	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := c.cdn.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, &refusal{status: response.StatusCode}
	}
	return io.ReadAll(io.LimitReader(response.Body, chat.MaxUpload+1))
}
