package discord

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"

	"oddbot/bot/chat"
	"oddbot/content/giveway"
)

// payload is the body of a request. The zero value is none.
type payload struct {
	json  any
	files []chat.File
}

// closingSize is room for what follows a form's last file, which would otherwise have the whole body copied.
const closingSize = 100

// encode makes bytes, so that every attempt can send the same ones.
func (p payload) encode() (contentType string, data []byte, err error) {
	if p.json == nil {
		return "", nil, nil
	}
	data, err = json.Marshal(p.json)
	if err != nil || len(p.files) == 0 {
		return "application/json", data, err
	}

	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	if err := form.WriteField("payload_json", string(data)); err != nil {
		return "", nil, err
	}
	for i, file := range p.files {
		part, err := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		if err == nil {
			body.Grow(len(file.Data) + closingSize)
			_, err = giveway.Writer(part).Write(file.Data)
		}
		if err != nil {
			return "", nil, err
		}
	}
	err = form.Close()
	return form.FormDataContentType(), body.Bytes(), err
}
