package discordtest

import (
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// Object is a JSON object.
type Object map[string]any

func (o Object) String() string {
	text, err := json.Marshal(o)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// Body is what came with a request.
type Body struct {
	JSON  string
	Files map[string]string // by name
}

// Request is a REST request that arrived, whatever became of it.
type Request struct {
	Line string // "POST /channels/1/messages"
	Body
}

// Fault is a response in place of the usual one.
type Fault struct {
	Match  string // part of a request's Line
	Times  int    // 0 is once
	Status int    // 0 cuts the connection, unless there is a Hold
	Code   int
	Body   string // in place of JSON with the Code
	Header http.Header
	Lost   bool            // the request is carried out first
	Hold   <-chan struct{} // nothing happens until this closes
}

// Fail lines up faults for the next requests that match them.
func (s *Server) Fail(faults ...Fault) {
	defer s.lock()()
	for _, f := range faults {
		s.faults = append(s.faults, &f)
	}
}

// Requests lists the requests so far whose Line contains a text.
func (s *Server) Requests(match string) []Request {
	defer s.lock()()
	return slices.DeleteFunc(slices.Clone(s.requests), func(r Request) bool { return !strings.Contains(r.Line, match) })
}

// handler serves a route with the lock held.
type handler func(*http.Request, Body) (result any, refusal *Fault)

const api = "/api/v10"

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	accept := func(*http.Request, Body) (any, *Fault) { return nil, nil }
	for pattern, h := range map[string]handler{
		"GET /gateway/bot": s.gatewayInfo,
		"GET /applications/@me": func(*http.Request, Body) (any, *Fault) {
			return Object{"id": AppID, "interactions_endpoint_url": s.options.Endpoint}, nil
		},
		"PUT /applications/" + AppID + "/commands":                 register,
		"POST /interactions/{id}/{token}/callback":                 s.callback,
		"POST /webhooks/" + AppID + "/{token}":                     s.followUp,
		"GET /webhooks/" + AppID + "/{token}/messages/@original":   s.original,
		"PATCH /webhooks/" + AppID + "/{token}/messages/@original": s.original,
		"POST /users/@me/channels":                                 openDM,
		"POST /channels/{channel}/messages":                        s.post,
		"PATCH /channels/{channel}/messages/{message}":             s.edit,
		"PUT /channels/{channel}/messages/pins/{message}":          accept,
	} {
		mux.Handle(strings.Replace(pattern, " ", " "+api, 1), s.endpoint(h))
	}
	mux.Handle("/", s.endpoint(func(*http.Request, Body) (any, *Fault) { return nil, &Fault{Status: http.StatusNotFound} }))
	mux.HandleFunc("GET /gateway", s.serveSocket)
	mux.HandleFunc("GET /resume", s.serveSocket)
	mux.HandleFunc("GET /files/{name}", s.serveFile)

	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Host != r.Context().Value(http.LocalAddrContextKey).(net.Addr).String() {
			s.t.Errorf("the bot tried to reach %s", r.Host)
			w.WriteHeader(http.StatusForbidden)
			return
		}
		w.Header().Set("Date", s.now().UTC().Format(http.TimeFormat))
		mux.ServeHTTP(w, r)
	})
}

// register gives the commands ids from 900 up.
func register(_ *http.Request, body Body) (any, *Fault) {
	var commands []Object
	if err := json.Unmarshal([]byte(body.JSON), &commands); err != nil {
		return nil, &Fault{Status: http.StatusBadRequest}
	}
	for i, c := range commands {
		c["id"] = strconv.Itoa(900 + i)
	}
	return commands, nil
}

func (s *Server) endpoint(h handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, err := readBody(r)
		if err != nil {
			return // the bot has gone
		}
		fault := s.arrive(Request{r.Method + " " + strings.TrimPrefix(r.URL.Path, api), body})
		if fault != nil && fault.Hold != nil {
			select {
			case <-fault.Hold:
				fault = nil
			case <-r.Context().Done():
				return
			}
		}
		if r.PathValue("token") == "" && r.Header.Get("Authorization") != "Bot "+Token {
			fault = &Fault{Status: http.StatusUnauthorized}
		}
		var result any
		if fault == nil || fault.Lost {
			var refusal *Fault
			s.mu.Lock()
			result, refusal = h(r, body)
			s.mu.Unlock()
			fault = cmp.Or(fault, refusal)
		}
		switch {
		case fault != nil:
			fault.write(w)
		case result == nil:
			w.WriteHeader(http.StatusNoContent)
		default:
			_ = json.NewEncoder(w).Encode(result) // the bot may have gone
		}
	}
}

// arrive records a request, and spends the first fault that is waiting for it.
func (s *Server) arrive(r Request) *Fault {
	defer s.lock()()
	s.requests = append(s.requests, r)
	for i, f := range s.faults {
		if strings.Contains(r.Line, f.Match) {
			f.Times--
			if f.Times <= 0 {
				s.faults = slices.Delete(s.faults, i, i+1)
			}
			return f
		}
	}
	return nil
}

func (f *Fault) write(w http.ResponseWriter) {
	if f.Status == 0 {
		panic(http.ErrAbortHandler)
	}
	maps.Copy(w.Header(), f.Header)
	w.WriteHeader(f.Status)
	_, _ = io.WriteString(w, cmp.Or(f.Body, Object{"code": f.Code}.String())) // the bot may have gone
}

func readBody(r *http.Request) (Body, error) {
	form, err := r.MultipartReader()
	if err != nil {
		text, err := io.ReadAll(r.Body)
		return Body{JSON: string(text)}, err
	}
	body := Body{Files: map[string]string{}}
	for {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return body, nil
		} else if err != nil {
			return body, err
		}
		data, err := io.ReadAll(part)
		if err != nil {
			return body, err
		}
		if part.FormName() == "payload_json" {
			body.JSON = string(data)
		} else {
			body.Files[part.FileName()] = string(data)
		}
	}
}
